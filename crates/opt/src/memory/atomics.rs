//! Lets one lane do an atomic operation for the whole wave, when all lanes have the same address, and makes loads of
//! those that change nothing.

use rgc_ir::Block;
use rgc_ir::cfg::Cfg;
use rgc_ir::generic::lanes::{Divergence, Uniformity, WaveOrder};
use rgc_ir::generic::{
    AccessFlags, AddressSpace, AtomicOp, Body, Build, Convention, Cursor, Function, Inst, IntCondition, Intrinsic, Op,
    Ordering, Stage, Value, low_mask,
};

use crate::cfg;

/// How far up the dominator tree a test of the lane's number is looked for.
const MAX_CLIMB: usize = 16;
const ROW_LANES: u32 = 16;
const DPP_ROW_SHIFT_RIGHT: u64 = 0x110;

/// A release needs its write, for others to synchronize with.
pub fn replace_idempotent_atomics(body: &mut Body) {
    for value in body.insts.keys() {
        let inst = &body[value];
        let Op::Atomic(_, access) = inst.op else { continue };
        let changes_nothing = inst.bits >= 8
            && operation(inst)
                .is_some_and(|(_, neutral)| body.as_constant(inst.args[1]) == Some(neutral & low_mask(inst.bits)));
        if changes_nothing
            && matches!(access.ordering, Ordering::Relaxed | Ordering::Acquire)
            && matches!(access.space, AddressSpace::Global | AddressSpace::Lds | AddressSpace::Flat)
            && !access.flags.contains(AccessFlags::VOLATILE)
        {
            body[value].op = Op::Load(access);
            body[value].args.truncate(1);
        }
    }
}

pub fn combine_atomics(body: &mut Body, function: &Function) {
    // Helper lanes would be counted, and a callable function may run in a pixel shader.
    let convention = function.signature.convention;
    let may_combine = convention.is_entry() && convention != Convention::Shader(Stage::Pixel);
    if !may_combine || !body.listed().any(|(_, inst)| is_candidate(inst)) {
        return;
    }
    cfg::prune(body);
    cfg::normalize(body);
    let order = WaveOrder::new(body);
    let divergence = Divergence::new(body, function, &order, |_| true);
    let mut chosen = Vec::new();
    for (block, data) in body.blocks.iter().filter(|&(block, _)| !seems_one_lane(body, &order, block)) {
        // Going backwards moves each instruction to a new block only once.
        for (index, &value) in data.insts.iter().enumerate().rev().filter(|&(_, &value)| is_candidate(&body[value])) {
            let [is_same_address, is_same_amount] =
                [0, 1].map(|arg| divergence.class_at(&order, body[value].args[arg], block) != Uniformity::Divergent);
            let needs_scan = !is_same_amount || matches!(body[value].op, Op::Atomic(AtomicOp::Xor, _));
            let can_scan = function.target.has_dpp() && (is_same_amount || body[value].bits == 32);
            if is_same_address && (can_scan || !needs_scan) {
                chosen.push((block, index, is_same_amount));
            }
        }
    }
    for (block, index, is_same_amount) in chosen {
        combine(body, function, block, index, is_same_amount);
    }
    cfg::prune(body);
}

#[inline]
fn is_candidate(inst: &Inst) -> bool {
    let Op::Atomic(_, access) = inst.op else { return false };
    matches!(access.space, AddressSpace::Global | AddressSpace::Lds)
        && matches!(inst.bits, 32 | 64)
        && !access.flags.contains(AccessFlags::VOLATILE)
        && operation(inst).is_some()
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

/// Whether the block is guarded like `if (id == 0)`, which leaves nothing to combine.
fn seems_one_lane(body: &Body, cfg: &Cfg, block: Block) -> bool {
    use Intrinsic::{MaskedBitCountHigh, MaskedBitCountLow};
    let is_lane = |&value: &Value| matches!(body[value].op, Op::Intrinsic(MaskedBitCountLow | MaskedBitCountHigh));
    let mut above = std::iter::successors(Some(block), |&below| cfg.dominators.idom(below)).take(MAX_CLIMB);
    equal_on_entry(body, block).is_some_and(|sides| !matches!(body[sides[0]].op, Op::Load(_) | Op::Atomic(..)))
        || above.any(|block| equal_on_entry(body, block).is_some_and(|sides| sides.iter().any(is_lane)))
}

/// The two values that the only branch into the block has found equal.
fn equal_on_entry(body: &Body, block: Block) -> Option<&[Value]> {
    let [pred] = body.blocks[block].preds[..] else { return None };
    let [if_true, _] = body.blocks[pred].succs[..] else { return None };
    let test = &body[body[body.terminator(pred)].args[0]];
    let enters_if = if if_true == block { IntCondition::Eq } else { IntCondition::Ne };
    (test.op == Op::ICmp(enters_if)).then_some(&test.args)
}

/// What the lanes bring together: all of them, and those below each lane.
struct Amounts {
    total: Value,
    below: Value,
}

fn combine(body: &mut Body, function: &Function, block: Block, index: usize, is_same_amount: bool) {
    let rest = body.blocks[block].insts.split_off(index);
    let atomic = body[rest[0]].clone();
    let (op, identity) = operation(&atomic).expect("it can be combined");
    let (amount, bits, wave_size) = (atomic.args[1], atomic.bits, function.target.wave_size());
    let (leader, join) = (body.add_block(), body.add_block());
    body.move_succs(block, join);
    let b = &Cursor::new(body, block).with_origin(atomic.origin);
    let identity = b.constant(identity, bits);

    let active = b.intrinsic(Intrinsic::Ballot, wave_size, &[b.constant(1, 1)]);
    let (rank, count) = count_lanes(b, active);
    let is_first = b.icmp(IntCondition::Eq, rank, 0);
    let times = |lanes| b.mul(b.zext(lanes, bits), amount);
    let amounts = match op {
        Op::Add if is_same_amount => Amounts { total: times(count), below: times(rank) },
        _ if is_same_amount && op != Op::Xor => Amounts { total: amount, below: b.select(is_first, identity, amount) },
        _ => scan(b, op, identity, amount, wave_size),
    };
    b.branch(is_first, leader, join);

    b.block.set(leader);
    let before = b.op(atomic.op, bits, &[atomic.args[0], amounts.total]);
    b.jump(join);

    b.block.set(join);
    let before = b.intrinsic(Intrinsic::ReadFirstLane, bits, &[b.phi(bits, &[b.undef(bits), before])]);
    let op = if matches!(atomic.op, Op::Atomic(AtomicOp::Sub, _)) { Op::Sub } else { op };
    body[rest[0]] = Inst { origin: atomic.origin, ..Inst::new(op, bits, &[before, amounts.below]) };
    body.blocks[join].insts.extend(rest);
}

/// Combines the lanes within each row by DPP, with all lanes on, and then the rows.
fn scan(b: &Cursor, op: Op, identity: Value, amount: Value, wave_size: u32) -> Amounts {
    let call = |intrinsic, args: &[Value]| b.intrinsic(intrinsic, b.bits(amount), args);
    let from_below = |value: Value, distance: u64| {
        let (control, all) = (b.constant(DPP_ROW_SHIFT_RIGHT + distance, 32), b.constant(0xf, 32));
        let writes_zero = b.constant(0, 1);
        call(Intrinsic::UpdateDpp, &[identity, value, control, all, all, writes_zero])
    };
    let own = call(Intrinsic::SetInactive, &[amount, identity]);
    let in_row = [1, 2, 4, 8].into_iter().fold(own, |sum, distance| b.binary(op, from_below(sum, distance), sum));
    let below_in_row = from_below(in_row, 1);
    let last_lanes = (ROW_LANES - 1..wave_size).step_by(ROW_LANES as usize);
    let row_ending_at = |last: u32| (last, call(Intrinsic::ReadLane, &[in_row, b.constant(last.into(), 32)]));
    let rows: Vec<_> = last_lanes.map(row_ending_at).collect();
    let below_in_row = call(Intrinsic::WholeWave, &[below_in_row]);
    let (lane, _) = count_lanes(b, b.constant(u64::MAX, wave_size));
    let (mut total, mut rows_below) = (identity, identity);
    for (last, row) in rows {
        let row = call(Intrinsic::WholeWave, &[row]);
        total = if total == identity { row } else { b.binary(op, total, row) };
        rows_below = b.select(b.icmp(IntCondition::Ugt, lane, last), total, rows_below);
    }
    Amounts { total, below: b.binary(op, rows_below, below_in_row) }
}

/// The number of lanes in `mask` below each lane, and of all lanes in it.
fn count_lanes(b: &Cursor, mask: Value) -> (Value, Value) {
    let [mut rank, mut count] = [b.constant(0, 32); 2];
    let halves = [(0, Intrinsic::MaskedBitCountLow), (32, Intrinsic::MaskedBitCountHigh)];
    for (offset, below) in halves.into_iter().filter(|&(offset, _)| offset < b.bits(mask)) {
        let half = b.extract(mask, offset, 32);
        rank = b.intrinsic(below, 32, &[half, rank]);
        count = b.add(count, b.unary(Op::PopCount, half));
    }
    (rank, count)
}
