//! Checks that a body is well-formed SSA and that its widths agree.

use cranelift_entity::SecondaryMap;
use rgc_isa::{Opcode, OperandInfo, Target};

use super::{Access, AtomicOp, Body, Function, ImageOp, Inst, Intrinsic, MathFunction, Op, Value, low_mask};
use crate::cfg::Dominators;
use crate::{Block, Diagnostic, Origin, Result};

/// Safe on whatever the text form can say.
pub fn verify(body: &Body, function: &Function) -> Result<()> {
    let finding = verify_edges(body).and_then(|()| verify_slots(body)).and_then(|()| verify_leaves(body, function));
    finding.and_then(|()| verify_insts(body, function)).map_err(|fault| fault.in_function(&function.symbol.name))
}

fn fault(message: impl std::fmt::Display, origin: Origin) -> Result<()> {
    Err(Diagnostic::internal(format!("bad generic IR: {message}")).at(origin))
}

fn verify_slots(body: &Body) -> Result<()> {
    let missing =
        body.stack_slots.values().filter_map(|slot| slot.overlays).find(|&slot| !body.stack_slots.is_valid(slot));
    missing.map_or(Ok(()), |slot| fault(format!("there is no {slot}"), Origin::UNKNOWN))
}

fn verify_edges(body: &Body) -> Result<()> {
    let (mut leaving, mut entering) = (Vec::new(), Vec::new());
    for (block, data) in &body.blocks {
        leaving.extend(data.succs.iter().map(|&succ| (block, succ)));
        entering.extend(data.preds.iter().map(|&pred| (pred, block)));
        let Some(last) = data.insts.last().map(|&value| &body[value]) else {
            return fault(format!("{block} is empty"), Origin::UNKNOWN);
        };
        let expected = match last.op {
            Op::Jump => 1,
            Op::Branch => 2,
            Op::Switch => last.args.len().max(1),
            Op::Return | Op::Unreachable => 0,
            _ => return fault(format!("{block} has no terminator"), last.origin),
        };
        if data.succs.len() != expected {
            return fault(format!("{block} has {} successors, not {expected}", data.succs.len()), last.origin);
        }
    }
    leaving.sort_unstable();
    entering.sort_unstable();
    if leaving != entering {
        return fault("predecessors and successors disagree", Origin::UNKNOWN);
    }
    if body.blocks[Block::ENTRY].preds.is_empty() {
        Ok(())
    } else {
        fault("the entry block has a predecessor", Origin::UNKNOWN)
    }
}

fn verify_leaves(body: &Body, function: &Function) -> Result<()> {
    let is_sound = |&leaf: &Value| {
        let bits = body[leaf].bits;
        match body[leaf].op {
            Op::Const(constant) => bits <= 64 && constant <= low_mask(bits),
            Op::Param(index) => function.signature.params.get(index as usize).is_some_and(|param| param.bits == bits),
            Op::StackAddress(slot) => body.stack_slots.is_valid(slot) && bits == 32,
            _ => true,
        }
    };
    match body.leaves().find(|leaf| !is_sound(leaf)) {
        Some(leaf) => fault(format!("there is no {:?} of {} bits", body[leaf].op, body[leaf].bits), Origin::UNKNOWN),
        None => Ok(()),
    }
}

fn verify_insts(body: &Body, function: &Function) -> Result<()> {
    let mut places: SecondaryMap<Value, Option<(Block, usize)>> = SecondaryMap::new();
    for (block, data) in &body.blocks {
        for (index, &value) in data.insts.iter().enumerate() {
            if places[value].replace((block, index)).is_some() {
                return fault(format!("{value} is listed twice"), body[value].origin);
            }
        }
    }
    let dominators = Dominators::new(body);
    let is_available = |value: Value, block: Block, index: usize| match places[value] {
        _ if !dominators.is_reachable(block) => true,
        Some((home, position)) if home == block => position < index,
        Some((home, _)) => dominators.dominates(home, block),
        None => body[value].op.is_leaf(),
    };
    for (block, data) in &body.blocks {
        let phi_count = body.phis(block).len();
        for (index, &value) in data.insts.iter().enumerate() {
            let inst = &body[value];
            let fault = |what: &str| fault(format!("{value} ({}) in {block} {what}", inst.op.mnemonic()), inst.origin);
            let is_phi = inst.op == Op::Phi;
            let is_last = index + 1 == data.insts.len();
            if inst.op.is_leaf() || is_phi != (index < phi_count) || inst.op.is_terminator() != is_last {
                return fault("is out of place");
            }
            if is_phi && inst.args.len() != data.preds.len() {
                return fault("needs one argument per predecessor");
            }
            for (position, &arg) in inst.args.iter().enumerate() {
                let (at, before) = if is_phi { (data.preds[position], usize::MAX) } else { (block, index) };
                if !is_available(arg, at, before) || body[arg].bits == 0 {
                    return fault(&format!("uses {arg}, which is not defined there"));
                }
            }
            if inst.op == Op::Switch && inst.args.iter().skip(1).any(|&case| body.as_constant(case).is_none()) {
                return fault("has a case that is not a constant");
            }
            if !names_what_exists(body, function, inst.op) {
                return fault("names something that does not exist");
            }
            let widths: Vec<u32> = inst.args.iter().map(|&arg| body[arg].bits).collect();
            if !widths_agree(body, function, inst, &widths) {
                return fault(&format!("makes {} bits from {widths:?}", inst.bits));
            }
        }
    }
    Ok(())
}

fn names_what_exists(body: &Body, function: &Function, op: Op) -> bool {
    match op {
        Op::Call(signature) => body.call_signatures.is_valid(signature),
        Op::InlineAsm(asm) => body.inline_asm.is_valid(asm),
        Op::Refuse(refusal) => body.refusals.is_valid(refusal),
        Op::ReadVariable(_) | Op::WriteVariable(_) => false,
        Op::DynamicAlloca { align_log2 } => align_log2 <= 32,
        Op::Machine(opcode, _) | Op::Intrinsic(Intrinsic::Matrix(opcode, _)) => {
            !opcode.class().is_scalar() && !opcode.class().is_memory() && function.target.supports(opcode)
        }
        Op::Intrinsic(Intrinsic::TransposingLoad(opcode)) => opcode.name().contains("_tr_"),
        Op::Intrinsic(Intrinsic::Control(opcode)) => opcode.class().is_scalar() && opcode.info().defs().is_empty(),
        Op::Intrinsic(Intrinsic::WorkitemId(axis) | Intrinsic::WorkgroupId(axis)) => axis < 3,
        _ => true,
    }
}

fn widths_agree(body: &Body, function: &Function, inst: &Inst, widths: &[u32]) -> bool {
    use Op::*;
    let bits = inst.bits;
    let alike = |count: usize| widths.len() == count && widths.iter().all(|&width| width == bits);
    let is_float = |bits: u32| matches!(bits, 16 | 32 | 64);
    let floats = |count: usize| alike(count) && is_float(bits);
    let pointer = |access: Access| access.space.pointer_bits();
    match inst.op {
        Phi => alike(widths.len()),
        Select => widths == [1, bits, bits],
        Extract(offset) => matches!(*widths, [from] if bits > 1 && offset.saturating_add(bits) <= from),
        Concat => widths.iter().map(|&width| u64::from(width)).sum::<u64>() == bits.into() && !widths.contains(&1),
        ZExt | SExt => matches!(*widths, [from] if from < bits),
        Freeze | LoopResult | Abs | LeadingZeros | TrailingZeros | PopCount | BitReverse | ByteSwap => alike(1),
        Add | Sub | Mul | UMulHigh | SMulHigh | UDiv | SDiv | URem | SRem | And | Or | Xor => alike(2),
        UMin | UMax | SMin | SMax | UAddSat | USubSat | SAddSat | SSubSat => alike(2),
        Shl | LShr | AShr => widths == [bits, 32],
        FunnelShl | FunnelShr => widths == [bits, bits, 32],
        PtrAdd => widths == [bits, if bits > 64 { 32 } else { bits }],
        ICmp(_) => matches!(*widths, [left, right] if left == right && bits == 1),
        AddrSpaceCast { from, to } => widths == [from.pointer_bits()] && bits == to.pointer_bits(),

        FAdd | FSub | FMul | FDiv | FRem | MinNum | MaxNum | Minimum | Maximum | MinimumNum | MaximumNum => floats(2),
        CopySign | Math(MathFunction::Pow) => floats(2),
        FNeg | FAbs | Floor | Ceil | FTrunc | RoundEven | Round | Canonicalize | Sqrt | FrexpMantissa => floats(1),
        Math(_) => floats(1),
        Fma | FMulAdd => floats(3),
        Ldexp => widths == [bits, 32] && is_float(bits),
        FCmp(_) => matches!(*widths, [left, right] if left == right && is_float(left) && bits == 1),
        IsClass(_) => matches!(*widths, [from] if is_float(from) && bits == 1),
        FrexpExponent => matches!(*widths, [from] if is_float(from) && bits == 32),
        FConvert => matches!(*widths, [from] if is_float(from) && is_float(bits) && from != bits),
        FToBfloat => matches!(*widths, [from] if is_float(from) && bits == 16),
        FToSigned | FToUnsigned | FToSignedSat | FToUnsignedSat => matches!(*widths, [from] if is_float(from)),
        SignedToF | UnsignedToF => widths.len() == 1 && is_float(bits),
        Packed(_) => (1..=3).any(alike) && bits == 32,

        Load(access) => widths == [pointer(access)] && bits > 0 && bits.is_multiple_of(8),
        Store(access) => matches!(*widths, [to, data] if to == pointer(access) && data.is_multiple_of(8) && bits == 0),
        Atomic(AtomicOp::CompareSwap, access) => widths == [pointer(access), bits, bits],
        Atomic(_, access) => widths == [pointer(access), bits],
        MemCopy(to, from) | MemMove(to, from) => {
            matches!(*widths, [a, b, _] if [a, b] == [to, from].map(pointer) && bits == 0)
        }
        MemSet(access) => matches!(*widths, [to, _, _] if to == pointer(access) && bits == 0),
        DynamicAlloca { .. } => widths == [32] && bits == 32,
        Call(signature) => {
            let signature = &body.call_signatures[signature];
            let expected = std::iter::once(64).chain(signature.params.iter().map(|param| param.bits));
            expected.eq(widths.iter().copied()) && bits as usize == 32 * signature.results.len()
        }
        InlineAsm(asm) => {
            let outputs = body.inline_asm[asm].output_bits.iter();
            outputs.map(|&bits| u64::from(bits).next_multiple_of(32)).sum::<u64>() == bits.into()
        }
        Machine(opcode, asked) | Intrinsic(self::Intrinsic::Matrix(opcode, asked))
            if opcode.has_choice_of_formats() =>
        {
            let [a, b] = [0, 2].map(|field| 32 * u32::from(rgc_isa::factor_dwords(asked.broadcast[field])));
            (widths == [a, b, bits] || widths == [a, b, bits, 32, 32])
                && bits == 32 * u32::from(opcode.info().defs()[0].dwords(&function.target))
        }
        Intrinsic(self::Intrinsic::TransposingLoad(opcode)) => {
            widths == [self::Intrinsic::transposing_access(opcode).space.pointer_bits()]
                && bits == 32 * u32::from(opcode.info().defs()[0].dwords(&function.target))
        }
        Machine(opcode, _) | Intrinsic(self::Intrinsic::Matrix(opcode, _)) => {
            suits_opcode(opcode, bits, widths, &function.target)
        }
        Intrinsic(intrinsic) => {
            intrinsic.describe().signature.admits(body, inst)
                && !matches!(intrinsic, self::Intrinsic::Image(op) if !suits_image(op, widths))
        }

        Branch => widths == [1] && bits == 0,
        Switch => matches!(widths.first(), Some(32 | 64)) && widths.iter().all(|&width| width == widths[0]),
        Return => widths.len() == function.signature.results.len(),
        Jump | Unreachable | Fence(_) | Refuse(_) => widths.is_empty() && bits == 0,
        _ => true,
    }
}

/// A boolean stands for a lane mask, and one more than the sources for an implicit `vcc`.
fn suits_opcode(opcode: Opcode, bits: u32, widths: &[u32], target: &Target) -> bool {
    let fills =
        |(&bits, operand): (&u32, &OperandInfo)| bits == 1 || bits.div_ceil(32) == operand.dwords(target).into();
    let (result, sources) = (opcode.info().defs().first(), opcode.info().srcs());
    result.is_some_and(|result| fills((&bits, result)))
        && (1..=sources.len() + 1).contains(&widths.len())
        && widths.iter().zip(sources).all(fills)
}

fn suits_image(op: ImageOp, widths: &[u32]) -> bool {
    let (descriptors, layout) = (op.descriptors(widths.len()), op.argument_counts());
    let least = layout.leading + layout.gradients + 1;
    let addresses = widths.get(layout.data + usize::from(layout.has_mask)..descriptors.start).unwrap_or_default();
    (least..least + 5).contains(&addresses.len())
        && addresses.iter().all(|bits| matches!(bits, 16 | 32))
        && matches!(widths[descriptors], [128 | 256] | [128 | 256, 128])
}

/// Checks the shape of control flow that instruction selection relies on.
pub fn verify_canonical(body: &Body, function: &Function) -> Result<()> {
    verify_shape(body).map_err(|fault| fault.in_function(&function.symbol.name))
}

fn verify_shape(body: &Body) -> Result<()> {
    let dominators = Dominators::new(body);
    let mut is_passed: SecondaryMap<Block, bool> = SecondaryMap::new();
    let mut returns = 0;
    if dominators.reverse_postorder().len() != body.blocks.len() {
        return fault("a block is unreachable", Origin::UNKNOWN);
    }
    for &block in dominators.reverse_postorder() {
        let (data, terminator) = (&body.blocks[block], &body[body.terminator(block)]);
        let is_header = data.preds.iter().any(|&pred| !is_passed[pred]);
        let is_natural =
            matches!(data.preds[..], [first, last] if is_passed[first] && dominators.dominates(block, last));
        let is_join = |&succ: &Block| body.blocks[succ].preds.len() > 1 || !body.phis(succ).is_empty();
        returns += u32::from(terminator.op == Op::Return);
        let what = match terminator.op {
            _ if is_header && !is_natural => "heads a cycle that lacks one preheader and one latch",
            Op::Switch => "ends in a switch",
            Op::Branch if body.as_constant(terminator.args[0]).is_some() => "branches on a constant",
            Op::Branch if data.succs.iter().any(is_join) => "has a critical edge",
            Op::Return if returns > 1 => "has a second return",
            _ => {
                is_passed[block] = true;
                continue;
            }
        };
        return fault(format!("{block} {what}"), terminator.origin);
    }
    Ok(())
}
