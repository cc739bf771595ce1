//! Lets one lane do an atomic operation for the whole wave, when all lanes have the same address.

use rgc_ir::Block;
use rgc_ir::generic::{
    AccessFlags, AddressSpace, AtomicOp, Body, Builder, Convention, Effect, Function, Inst, IntCondition, Intrinsic,
    Op, Passing, Stage, Value,
};

/// How deep an address or amount is searched for something that differs between lanes.
const MAX_DEPTH: u32 = 6;
const ROW_LANES: u32 = 16;
const DPP_ROW_SHIFT_RIGHT: u64 = 0x110;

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
    let Op::Atomic(_, access) = inst.op else { return false };
    matches!(access.space, AddressSpace::Global | AddressSpace::Lds)
        && (inst.bits == 32 || inst.bits == 64 && is_uniform(body, function, inst.args[1], MAX_DEPTH))
        && !access.flags.contains(AccessFlags::VOLATILE)
        && operation(inst).is_some()
        && is_uniform(body, function, inst.args[0], MAX_DEPTH)
}

/// How the amounts of two lanes combine, and the amount that changes nothing.
fn operation(atomic: &Inst) -> Option<(Op, u64)> {
    let Op::Atomic(kind, _) = atomic.op else { return None };
    let sign = 1 << (atomic.bits - 1);
    Some(match kind {
        AtomicOp::Add | AtomicOp::Sub => (Op::Add, 0),
        AtomicOp::And => (Op::And, u64::MAX),
        AtomicOp::Or => (Op::Or, 0),
        AtomicOp::Xor => (Op::Xor, 0),
        AtomicOp::UMin => (Op::UMin, u64::MAX),
        AtomicOp::UMax => (Op::UMax, 0),
        AtomicOp::SMin => (Op::SMin, sign - 1),
        AtomicOp::SMax => (Op::SMax, sign),
        _ => return None,
    })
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

/// What the lanes bring together: all of them, and those below each lane.
struct Amounts {
    total: Value,
    below: Value,
}

fn combine(body: &mut Body, function: &Function, block: Block, index: usize) {
    let rest = body.blocks[block].insts.split_off(index);
    let atomic = body[rest[0]].clone();
    let (op, identity) = operation(&atomic).expect("it can be combined");
    let (amount, wave_size) = (atomic.args[1], function.target.wave_size());
    let is_same_amount = is_uniform(body, function, amount, MAX_DEPTH);
    let (leader, join) = (body.add_block(), body.add_block());
    body.move_succs(block, join);
    let (zero, undefined, identity) =
        (body.constant(0, 32), body.undef(atomic.bits), body.constant(identity, atomic.bits));
    let mut builder = Builder { body, block, origin: atomic.origin };

    let truth = builder.body.constant(1, 1);
    let active = builder.emit(Op::Intrinsic(Intrinsic::Ballot), wave_size, &[truth]);
    let (rank, count) = count_lanes(&mut builder, active);
    let is_first = builder.icmp(IntCondition::Eq, rank, zero);
    let amounts = match op {
        Op::Add if is_same_amount => {
            Amounts { total: times(&mut builder, amount, count), below: times(&mut builder, amount, rank) }
        }
        _ if is_same_amount && op != Op::Xor => {
            Amounts { total: amount, below: builder.select(is_first, identity, amount) }
        }
        _ => scan(&mut builder, op, identity, amount, wave_size),
    };
    builder.branch(is_first, leader, join);

    builder.block = leader;
    let before = builder.emit(atomic.op, atomic.bits, &[atomic.args[0], amounts.total]);
    builder.jump(join);

    builder.block = join;
    let before = builder.emit(Op::Phi, atomic.bits, &[undefined, before]);
    let before = builder.emit(Op::Intrinsic(Intrinsic::ReadFirstLane), atomic.bits, &[before]);
    let op = if matches!(atomic.op, Op::Atomic(AtomicOp::Sub, _)) { Op::Sub } else { op };
    body[rest[0]] = Inst { origin: atomic.origin, ..Inst::new(op, atomic.bits, &[before, amounts.below]) };
    body.blocks[join].insts.extend(rest);
}

/// Combines the lanes within each row by DPP, with all lanes on, and then the rows.
fn scan(builder: &mut Builder, op: Op, identity: Value, amount: Value, wave_size: u32) -> Amounts {
    let bits = builder.body[amount].bits;
    let call = |builder: &mut Builder, intrinsic, args: &[Value]| builder.emit(Op::Intrinsic(intrinsic), bits, args);
    let from_below = |builder: &mut Builder, value: Value, distance: u64| {
        let (control, all) =
            (builder.body.constant(DPP_ROW_SHIFT_RIGHT + distance, 32), builder.body.constant(0xf, 32));
        let writes_zero = builder.body.constant(0, 1);
        call(builder, Intrinsic::UpdateDpp, &[identity, value, control, all, all, writes_zero])
    };
    let mut in_row = call(builder, Intrinsic::SetInactive, &[amount, identity]);
    for distance in [1, 2, 4, 8] {
        let shifted = from_below(builder, in_row, distance);
        in_row = builder.binary(op, shifted, in_row);
    }
    let below_in_row = from_below(builder, in_row, 1);
    let last_lanes = (ROW_LANES - 1..wave_size).step_by(ROW_LANES as usize);
    let last_lanes: Vec<Value> = last_lanes.map(|last| builder.body.constant(last.into(), 32)).collect();
    let rows: Vec<Value> = last_lanes.iter().map(|&last| call(builder, Intrinsic::ReadLane, &[in_row, last])).collect();
    let below_in_row = call(builder, Intrinsic::WholeWave, &[below_in_row]);
    let all_lanes = builder.body.constant(u64::MAX, wave_size);
    let (lane, _) = count_lanes(builder, all_lanes);
    let (mut total, mut rows_below) = (identity, identity);
    for (last, row) in last_lanes.into_iter().zip(rows) {
        let row = call(builder, Intrinsic::WholeWave, &[row]);
        total = if total == identity { row } else { builder.binary(op, total, row) };
        let is_above = builder.icmp(IntCondition::Ugt, lane, last);
        rows_below = builder.select(is_above, total, rows_below);
    }
    Amounts { total, below: builder.binary(op, rows_below, below_in_row) }
}

/// The number of lanes in `mask` below each lane, and of all lanes in it.
fn count_lanes(builder: &mut Builder, mask: Value) -> (Value, Value) {
    let (wave_size, mut rank) = (builder.body[mask].bits, builder.body.constant(0, 32));
    let mut count = rank;
    let halves = [(0, Intrinsic::MaskedBitCountLow), (32, Intrinsic::MaskedBitCountHigh)];
    for (offset, below) in halves.into_iter().filter(|&(offset, _)| offset < wave_size) {
        let half = builder.emit(Op::Extract(offset), 32, &[mask]);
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
