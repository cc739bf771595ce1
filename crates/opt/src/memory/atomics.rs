//! Lets one lane do an atomic addition for the whole wave, when all lanes add the same amount at the same address.

use rgc_ir::Block;
use rgc_ir::generic::{
    AccessFlags, AddressSpace, AtomicOp, Body, Builder, Convention, Effect, Function, Inst, IntCondition, Intrinsic,
    Op, Passing, Stage, Value,
};

/// How deep an address or amount is searched for something that differs between lanes.
const MAX_DEPTH: u32 = 6;

/// Returns whether anything changed.
pub fn combine_atomics(body: &mut Body, function: &Function) -> bool {
    // Helper lanes would be counted, and a callable function may run in a pixel shader.
    let convention = function.signature.convention;
    if !convention.is_entry() || convention == Convention::Shader(Stage::Pixel) {
        return false;
    }
    let block_count = body.blocks.len();
    for block in body.blocks.keys() {
        // Going backwards moves each instruction to a new block only once.
        for index in (0..body.blocks[block].insts.len()).rev() {
            if can_combine(body, function, body.blocks[block].insts[index]) && !seems_one_lane(body, block) {
                combine(body, function, block, index);
            }
        }
    }
    body.blocks.len() > block_count
}

fn can_combine(body: &Body, function: &Function, value: Value) -> bool {
    let inst = &body[value];
    let Op::Atomic(AtomicOp::Add | AtomicOp::Sub, access) = inst.op else { return false };
    matches!(access.space, AddressSpace::Global | AddressSpace::Lds)
        && matches!(inst.bits, 32 | 64)
        && !access.flags.contains(AccessFlags::VOLATILE)
        && inst.args.iter().all(|&arg| is_uniform(body, function, arg, MAX_DEPTH))
}

/// Unlike an estimate of variation, this is never wrong when it says yes.
fn is_uniform(body: &Body, function: &Function, value: Value, depth: u32) -> bool {
    let inst = &body[value];
    match inst.op {
        Op::Param(index) => function.signature.params[index as usize].passing != Passing::Vgpr,
        Op::Intrinsic(intrinsic) => matches!(intrinsic, Intrinsic::WorkgroupId(_)),
        Op::Phi | Op::Undef | Op::Freeze => false,
        op => {
            let is_plain = op.effect() == Effect::Pure && inst.args.len() <= 3;
            is_plain && inst.args.iter().all(|&arg| depth > 0 && is_uniform(body, function, arg, depth - 1))
        }
    }
}

/// Whether the block is guarded like `if (id == 0)`, which leaves nothing to combine.
fn seems_one_lane(body: &Body, block: Block) -> bool {
    let [pred] = body.blocks[block].preds[..] else { return false };
    let branch = &body[body.terminator(pred)];
    if branch.op != Op::Branch {
        return false;
    }
    let test = &body[branch.args[0]];
    let enters_if = if body.blocks[pred].succs[0] == block { IntCondition::Eq } else { IntCondition::Ne };
    test.op == Op::ICmp(enters_if) && !matches!(body[test.args[0]].op, Op::Load(_) | Op::Atomic(..))
}

fn combine(body: &mut Body, function: &Function, block: Block, index: usize) {
    let rest = body.blocks[block].insts.split_off(index);
    let atomic = body[rest[0]].clone();
    let (leader, join) = (body.add_block(), body.add_block());
    body.move_succs(block, join);
    let (zero, undefined) = (body.constant(0, 32), body.undef(atomic.bits));
    let mut builder = Builder { body, block, origin: atomic.origin };

    let (rank, count) = count_lanes(&mut builder, function.target.wave_size());
    let is_first = builder.icmp(IntCondition::Eq, rank, zero);
    builder.branch(is_first, leader, join);

    builder.block = leader;
    let total = times(&mut builder, atomic.args[1], count);
    let before = builder.emit(atomic.op, atomic.bits, &[atomic.args[0], total]);
    builder.jump(join);

    builder.block = join;
    let before = builder.emit(Op::Phi, atomic.bits, &[undefined, before]);
    let before = builder.emit(Op::Intrinsic(Intrinsic::ReadFirstLane), atomic.bits, &[before]);
    let share = times(&mut builder, atomic.args[1], rank);
    let op = if matches!(atomic.op, Op::Atomic(AtomicOp::Add, _)) { Op::Add } else { Op::Sub };
    body[rest[0]] = Inst { origin: atomic.origin, ..Inst::new(op, atomic.bits, &[before, share]) };
    body.blocks[join].insts.extend(rest);
}

/// The number of active lanes below each lane, and of all active lanes.
fn count_lanes(builder: &mut Builder, wave_size: u32) -> (Value, Value) {
    let (truth, mut rank) = (builder.body.constant(1, 1), builder.body.constant(0, 32));
    let active = builder.emit(Op::Intrinsic(Intrinsic::Ballot), wave_size, &[truth]);
    let mut count = rank;
    let halves = [(0, Intrinsic::MaskedBitCountLow), (32, Intrinsic::MaskedBitCountHigh)];
    for (offset, below) in halves.into_iter().filter(|&(offset, _)| offset < wave_size) {
        let half = builder.emit(Op::Extract(offset), 32, &[active]);
        rank = builder.emit(Op::Intrinsic(below), 32, &[half, rank]);
        let lanes = builder.emit(Op::PopCount, 32, &[half]);
        count = builder.binary(Op::Add, count, lanes);
    }
    (rank, count)
}

fn times(builder: &mut Builder, amount: Value, lanes: Value) -> Value {
    let bits = builder.body[amount].bits;
    let lanes = if bits == 32 { lanes } else { builder.emit(Op::ZExt, bits, &[lanes]) };
    builder.binary(Op::Mul, lanes, amount)
}
