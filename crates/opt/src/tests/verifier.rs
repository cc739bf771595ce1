//! The verifier of the generic IR, which these tests rely on: each kind of damage to a sound body gets its own message.

use rgc_ir::Block;
use rgc_ir::generic::{
    Access, AddressSpace, AtomicOp, Body, FloatCondition, Function, Inst, IntCondition, MathFunction, Op, PackedOp,
    SignatureId, StackSlot, Value, verify, verify_canonical,
};

use super::notation::Expressions;
use super::read;

/// Canonical as it is. Its blocks are numbered in this order.
const SOUND: &str = "
    define i32 @f(i32 %x) {
    entry:
      br label %header
    header:
      %i = phi i32 [ 0, %entry ], [ %next, %latch ]
      %next = add i32 %i, 1
      %again = icmp ult i32 %next, %x
      br i1 %again, label %latch, label %exit
    latch:
      br label %header
    exit:
      %square = mul i32 %next, %next
      ret i32 %square
    }";

fn block(number: u32) -> Block {
    Block::from_u32(number)
}

fn find(body: &Body, op: Op) -> Value {
    body.insts.keys().find(|&value| body[value].op == op).expect("the operation is there")
}

fn set_argument(body: &mut Body, user: Op, index: usize, value: Value) {
    let user = find(body, user);
    body[user].args[index] = value;
}

fn set_terminator(body: &mut Body, number: u32, op: Op, args: &[Value]) {
    let last = body.terminator(block(number));
    body[last] = Inst::new(op, 0, args);
}

fn add_block_ending_in(body: &mut Body, op: Op, args: &[Value]) -> Block {
    let added = body.add_block();
    body.append(added, Inst::new(op, 0, args));
    added
}

/// Ends the block with a branch on a new condition, whose other side is `target`.
fn add_branch(body: &mut Body, number: u32, target: Block) {
    let (x, last) = (find(body, Op::Param(0)), body.blocks[block(number)].insts.pop().expect("a jump"));
    let condition = body.append(block(number), Inst::new(Op::ICmp(IntCondition::Eq), 1, &[x, x]));
    body[last] = Inst::new(Op::Branch, 0, &[condition]);
    body.blocks[block(number)].insts.push(last);
    body.add_edge(block(number), target);
}

type Damage = (&'static str, fn(&mut Body));

/// With `is_canonical`, only the stricter verifier may object.
fn check(damages: &[Damage], is_canonical: bool) {
    let module = read(SOUND);
    let (id, function) = module.interface.functions.iter().next().expect("a function");
    let sound = module.bodies[id].as_ref().expect("a body");
    verify(sound, function).and(verify_canonical(sound, function)).expect("it is sound");
    for (expected, damage) in damages {
        let mut body = sound.clone();
        damage(&mut body);
        let mut outcome = verify(&body, function);
        if is_canonical {
            outcome.expect(expected);
            outcome = verify_canonical(&body, function);
        }
        let message = format!("{:?}", outcome.expect_err(expected));
        assert!(message.contains(expected), "{message} does not say `{expected}`");
    }
}

#[test]
fn edges() {
    let damages: [Damage; 7] = [
        ("bb2 is empty", |body| body.blocks[block(2)].insts.clear()),
        ("bb3 has no terminator", |body| _ = body.blocks[block(3)].insts.pop()),
        ("bb1 has 2 successors, not 1", |body| set_terminator(body, 1, Op::Jump, &[])),
        ("bb2 has 1 successors, not 0", |body| set_terminator(body, 2, Op::Unreachable, &[])),
        ("predecessors and successors disagree", |body| body.blocks[block(3)].preds.clear()),
        ("predecessors and successors disagree", |body| body.blocks[block(3)].preds.push(block(1))),
        ("the entry block has a predecessor", |body| add_branch(body, 2, Block::ENTRY)),
    ];
    check(&damages, false);
}

#[test]
fn leaves() {
    let damages: [Damage; 5] = [
        ("no Const(256) of 8 bits", |body| _ = body.leaf(Op::Const(256), 8)),
        ("no Const(0) of 65 bits", |body| _ = body.leaf(Op::Const(0), 65)),
        ("no Param(1) of 32 bits", |body| _ = body.leaf(Op::Param(1), 32)),
        ("no Param(0) of 16 bits", |body| _ = body.leaf(Op::Param(0), 16)),
        ("no StackAddress", |body| _ = body.leaf(Op::StackAddress(StackSlot::from_u32(0)), 32)),
    ];
    check(&damages, false);
}

#[test]
fn places() {
    let damages: [Damage; 11] = [
        ("is listed twice", |body| {
            let sum = find(body, Op::Add);
            body.blocks[block(3)].insts.insert(0, sum);
        }),
        ("(undef) in bb3 is out of place", |body| {
            let leaf = body.undef(32);
            body.blocks[block(3)].insts.insert(0, leaf);
        }),
        ("(phi) in bb1 is out of place", |body| {
            let x = find(body, Op::Param(0));
            let early = body.insts.push(Inst::new(Op::Freeze, 32, &[x]));
            body.blocks[block(1)].insts.insert(0, early);
        }),
        ("(jump) in bb2 is out of place", |body| _ = body.append(block(2), Inst::new(Op::Jump, 0, &[]))),
        ("needs one argument per predecessor", |body| {
            let phi = find(body, Op::Phi);
            body[phi].args.pop();
        }),
        // Its own result, one from a later block, one from the wrong side of a loop, and one that stands in no block.
        ("(add) in bb1 uses", |body| set_argument(body, Op::Add, 0, find(body, Op::Add))),
        ("(add) in bb1 uses", |body| set_argument(body, Op::Add, 0, find(body, Op::Mul))),
        ("(phi) in bb1 uses", |body| set_argument(body, Op::Phi, 0, find(body, Op::Add))),
        ("(return) in bb3 uses", |body| _ = body.blocks[block(3)].insts.remove(0)),
        ("(return) in bb3 uses", |body| set_argument(body, Op::Return, 0, body.terminator(Block::ENTRY))),
        ("has a case that is not a constant", |body| set_terminator(body, 1, Op::Switch, &[find(body, Op::Add); 2])),
    ];
    check(&damages, false);
}

#[test]
fn terminators() {
    let damages: [Damage; 4] = [
        ("(branch) in bb1 makes", |body| set_argument(body, Op::Branch, 0, find(body, Op::Add))),
        ("(return) in bb3 makes", |body| set_terminator(body, 3, Op::Return, &[])),
        ("(jump) in bb2 makes", |body| set_terminator(body, 2, Op::Jump, &[find(body, Op::Add)])),
        ("(switch) in bb1 makes", |body| {
            let args = [find(body, Op::Add), body.constant(1, 64)];
            set_terminator(body, 1, Op::Switch, &args);
        }),
    ];
    check(&damages, false);
}

#[test]
fn canonical_shape() {
    let damages: [Damage; 7] = [
        ("a block is unreachable", |body| _ = add_block_ending_in(body, Op::Unreachable, &[])),
        ("bb1 heads a cycle that lacks one preheader", |body| {
            let phi = find(body, Op::Phi);
            body.blocks[block(1)].preds.swap(0, 1);
            body[phi].args.swap(0, 1);
        }),
        ("bb1 heads a cycle that lacks one preheader and one latch", |body| {
            let phi = find(body, Op::Phi);
            add_branch(body, 2, block(1));
            body[phi].args.push(phi);
        }),
        ("bb1 ends in a switch", |body| {
            let args = [find(body, Op::Add), body.constant(1, 32)];
            set_terminator(body, 1, Op::Switch, &args);
        }),
        ("bb1 branches on a constant", |body| {
            let truth = body.constant(1, 1);
            set_argument(body, Op::Branch, 0, truth);
        }),
        ("bb1 has a critical edge", |body| add_branch(body, 2, block(3))),
        ("has a second return", |body| {
            let x = find(body, Op::Param(0));
            let (second, rest) = (add_block_ending_in(body, Op::Return, &[x]), body.split_off(Block::ENTRY, 0));
            body.append(Block::ENTRY, Inst::new(Op::Jump, 0, &[]));
            body.add_edge(Block::ENTRY, rest);
            add_branch(body, 0, second);
        }),
    ];
    check(&damages, true);
}

fn accepts(function: &Function, op: Op, bits: u32, widths: &[u32]) -> bool {
    let mut body = Body::default();
    body.call_signatures.push(function.signature.clone());
    let (entry, args) = (body.add_block(), widths.iter().map(|&bits| body.undef(bits)).collect::<Vec<_>>());
    body.append(entry, Inst::new(op, bits, &args));
    body.append(entry, Inst::new(Op::Unreachable, 0, &[]));
    verify(&body, function).is_ok()
}

/// Each row is sound, and no longer so with an argument more, or with another width in one of the first `strict` places.
/// The result has the first place.
#[test]
fn widths() {
    use {AddressSpace::*, Op::*};
    let function = Expressions::parse("x:16", 32).function;
    let (global, lds) = (Access::plain(Global, 2), Access::plain(Lds, 2));
    let rows: &[(&[Op], &[u32], usize)] = &[
        (&[Select], &[8, 1, 8, 8], 4),
        (&[Extract(8)], &[8, 16], 2),
        (&[Concat], &[24, 8, 16], 3),
        (&[ZExt, SExt], &[8, 7], 1),
        (&[Freeze, LoopResult, Abs, LeadingZeros, TrailingZeros, PopCount, BitReverse, ByteSwap], &[16, 16], 2),
        (&[Add, Sub, Mul, UMulHigh, SMulHigh, UDiv, SDiv, URem, SRem, And, Or, Xor, PtrAdd], &[64, 64, 64], 3),
        (&[UMin, UMax, SMin, SMax, UAddSat, USubSat, SAddSat, SSubSat], &[8, 8, 8], 3),
        (&[Shl, LShr, AShr, Ldexp], &[16, 16, 32], 3),
        (&[FunnelShl, FunnelShr], &[8, 8, 8, 32], 4),
        (&[PtrAdd], &[160, 160, 32], 3),
        (&[ICmp(IntCondition::Eq), FCmp(FloatCondition::LESS)], &[1, 16, 16], 3),
        (&[AddrSpaceCast { from: Lds, to: Flat }, FConvert], &[64, 32], 2),
        (&[FAdd, FSub, FMul, FDiv, FRem, MinNum, MaxNum, Minimum, Maximum, MinimumNum, MaximumNum], &[16, 16, 16], 3),
        (&[CopySign, Math(MathFunction::Pow), Packed(PackedOp::Add)], &[32, 32, 32], 3),
        (&[FNeg, FAbs, Floor, Ceil, FTrunc, RoundEven, Round, Canonicalize, Sqrt, FrexpMantissa], &[64, 64], 2),
        (&[Math(MathFunction::Exp), FrexpExponent, DynamicAlloca { align_log2: 2 }], &[32, 32], 2),
        (&[Fma, FMulAdd], &[16, 16, 16, 16], 4),
        (&[IsClass(3)], &[1, 32], 2),
        (&[FToBfloat], &[16, 32], 2),
        (&[SignedToF, UnsignedToF], &[16, 24], 1),
        (&[Load(global)], &[24, 64], 2),
        (&[Store(lds)], &[0, 32, 8], 3),
        (&[Atomic(AtomicOp::Add, lds)], &[64, 32, 64], 3),
        (&[Atomic(AtomicOp::CompareSwap, global)], &[32, 64, 32, 32], 4),
        (&[MemCopy(lds, global), MemMove(lds, global)], &[0, 32, 64, 32], 3),
        (&[MemSet(lds)], &[0, 32, 8, 64], 2),
        (&[Fence(global)], &[0], 1),
        (&[Call(SignatureId::from_u32(0))], &[32, 64, 16], 3),
    ];
    for &(ops, widths, strict) in rows {
        for &op in ops {
            let accepts = |widths: &[u32]| accepts(&function, op, widths[0], &widths[1..]);
            assert!(accepts(widths), "{op:?} of {widths:?}");
            assert!(!accepts(&[widths, &[8]].concat()), "{op:?} takes an argument more");
            for place in 0..strict {
                let mut other = widths.to_vec();
                other[place] = if op == Extract(8) && place == 0 { 9 } else { 7 };
                assert!(!accepts(&other), "{op:?} of {other:?}");
            }
        }
    }
    let buffer = Expressions::parse("(buffer({}) x)", 32);
    let others: [(Op, u32, &[u32]); 7] = [
        (buffer.body[buffer.results()[0]].op, 32, &[128, 32, 64, 32, 32, 32]),
        (Extract(0), 1, &[8]),
        (Concat, 8, &[1, 7]),
        (FAdd, 8, &[8, 8]),
        (FConvert, 32, &[32]),
        (FToSigned, 32, &[8]),
        (Packed(PackedOp::Add), 16, &[16, 16]),
    ];
    for (op, bits, widths) in others {
        assert!(!accepts(&function, op, bits, widths), "{op:?} of {widths:?}");
    }
}
