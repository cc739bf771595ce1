//! Intrinsics that see the whole wave.

use rgc_ir::Result;
use rgc_ir::generic::{Args, Build, Flags, FloatCondition, IntCondition, Intrinsic, Op, Value};
use rgc_isa::{Feature, Opcode};

use super::Call;
use crate::body::INT_CONDITIONS;
use crate::body::lanes::{Emitter, Pieces, Vector, single};
use crate::layout::{Kind, Shape};

fn lanes_where(b: &Emitter, condition: Value) -> Value {
    b.intrinsic(Intrinsic::Ballot, b.target.wave_size(), &[condition])
}

fn finish_mask(call: &Call, condition: Value) -> Pieces {
    call.finish(call.b.resize(lanes_where(call.b, condition), call.result_bits(), false))
}

pub fn size(call: &Call) -> Result<Pieces> {
    Ok(single(call.b.constant(call.b.target.wave_size().into(), 32)))
}

pub fn ballot(call: &Call) -> Result<Pieces> {
    Ok(finish_mask(call, call.value(0)))
}

pub fn add_to_mask(call: &Call) -> Result<Pieces> {
    let lanes = call.b.resize(lanes_where(call.b, call.value(0)), call.result_bits(), false);
    Ok(single(call.b.binary(Op::Or, lanes, call.value(1))))
}

pub fn inverse_ballot(call: &Call) -> Result<Pieces> {
    let mask = call.b.resize(call.value(0), call.b.target.wave_size(), false);
    Ok(call.emit(Op::Intrinsic(Intrinsic::InverseBallot), &[mask]))
}

fn comparison(call: &Call, op: Option<Op>, kind: Kind) -> Result<Pieces> {
    let shape = call.args[0].shape;
    if shape.lanes != 1 || shape.kind != kind || shape.bits > 64 {
        return Err(call.refusal());
    }
    // LLVM leaves the result of an unknown predicate undefined.
    let Some(op) = op else { return Ok(call.finish(call.b.undef(call.result_bits()))) };
    Ok(finish_mask(
        call,
        call.b.lanewise(op, call.flags, Shape { kind: Kind::Int, bits: 1, lanes: 1 }, &call.args[..2])[0],
    ))
}

pub fn integer_comparison(call: &Call) -> Result<Pieces> {
    let condition =
        INT_CONDITIONS.get((call.immediate(2) as usize).wrapping_sub(rgc_reader::FIRST_INT_PREDICATE.into()));
    comparison(call, condition.copied().map(Op::ICmp), Kind::Int)
}

pub fn float_comparison(call: &Call) -> Result<Pieces> {
    let condition = u8::try_from(call.immediate(2)).ok().and_then(FloatCondition::from_bits);
    comparison(call, condition.map(Op::FCmp), Kind::Float)
}

pub fn move_dpp(call: &Call) -> Result<Pieces> {
    let mut args = call.values();
    args.insert(0, args[0]);
    Ok(call.move_lanes(Intrinsic::UpdateDpp, 0b11, args))
}

pub fn scheduling_barrier(call: &Call) -> Result<Pieces> {
    Ok(call.emit(Op::Intrinsic(Intrinsic::SchedulingBarrier), &[call.b.constant(0, 32)]))
}

pub fn active_lanes(b: &Emitter) -> Value {
    b.zext(lanes_where(b, b.constant(1, 1)), 64)
}

pub fn lane_id(b: &Emitter) -> Value {
    let all = b.constant(u64::MAX, 32);
    let low = b.intrinsic(Intrinsic::MaskedBitCountLow, 32, &[all, b.constant(0, 32)]);
    if b.target.is_wave64() { b.intrinsic(Intrinsic::MaskedBitCountHigh, 32, &[all, low]) } else { low }
}

/// Where `ds_bpermute_b32` stays in its half of the wave, the distinct source lanes are read one by one.
pub fn shuffle(call: &Call) -> Result<Pieces> {
    let (b, bits) = (call.b, call.result_bits().next_multiple_of(32));
    let (value, source) = (b.widen(call.value(0), bits), call.value(1));
    let reaches_all = !b.target.is_wave64() || b.target.has(Feature::FullWaveBpermute);
    if reaches_all && b.target.supports(Opcode::DS_BPERMUTE_B32) {
        let fetch =
            |offset| b.intrinsic(Intrinsic::DsBackwardPermute, 32, &[b.shl(source, 2), b.extract(value, offset, 32)]);
        return Ok(call.finish(b.concat(&(0..bits).step_by(32).map(fetch).collect::<Args>())));
    }
    let [result, _] = b.repeat([b.constant(0, bits), lanes_where(b, b.constant(1, 1))], |[result, waiting]| {
        let wanted = b.intrinsic(Intrinsic::ReadLane, 32, &[source, first_lane(b, waiting)]);
        let is_served = b.icmp(IntCondition::Eq, source, wanted);
        let waiting = b.and(waiting, b.not(lanes_where(b, is_served)));
        let result = b.select(is_served, b.intrinsic(Intrinsic::ReadLane, bits, &[value, wanted]), result);
        ([result, waiting], b.icmp(IntCondition::Ne, waiting, 0))
    });
    Ok(call.finish(result))
}

fn first_lane(b: &Emitter, lanes: Value) -> Value {
    b.extract(b.flagged(Op::TrailingZeros, b.bits(lanes), Flags::NONZERO, &[lanes]), 0, 32)
}

/// A mask with runs of `run` set bits, one run in every `period` bits.
fn stripes(run: u32, period: u32) -> u64 {
    (0..64).filter(|bit| bit % period < run).map(|bit| 1 << bit).sum()
}

/// The lowest bit of each quad says whether any of its bits is set.
fn any_in_quad(call: &Call) -> Result<Value> {
    if !matches!(call.result_bits(), 32 | 64) || call.shape().lanes != 1 {
        return Err(call.refusal());
    }
    let b = call.b;
    Ok(b.and([1, 2].into_iter().fold(call.value(0), |mask, by| b.or(mask, b.lshr(mask, by))), stripes(1, 4)))
}

pub fn whole_quads(call: &Call) -> Result<Pieces> {
    Ok(single(call.b.mul(any_in_quad(call)?, 0b1111)))
}

pub fn quad_mask(call: &Call) -> Result<Pieces> {
    let b = call.b;
    let runs = [1, 2, 4, 8].into_iter().filter(|run| 8 * run <= call.result_bits());
    Ok(single(
        runs.fold(any_in_quad(call)?, |mask, run| b.and(b.or(mask, b.lshr(mask, 3 * run)), stripes(2 * run, 8 * run))),
    ))
}

pub fn double_each_bit(call: &Call) -> Result<Pieces> {
    let b = call.b;
    let spread = |mask, run: u32| b.and(b.or(mask, b.shl(mask, run)), stripes(run, 2 * run));
    Ok(single(b.mul([16, 8, 4, 2, 1].into_iter().fold(b.zext(call.value(0), 64), spread), 0b11)))
}

/// Visits the active lanes one by one.
pub fn reduce(call: &Call, op: Op) -> Result<Pieces> {
    let (b, shape, value) = (call.b, call.shape(), call.value(0));
    let is_float = matches!(op, Op::FAdd | Op::FSub | Op::MinNum | Op::MaxNum);
    if shape.lanes != 1 || !matches!(shape.bits, 32 | 64) || is_float != (shape.kind == Kind::Float) {
        return Err(call.refusal());
    }
    let start = match op {
        Op::Add | Op::Sub | Op::Xor | Op::FSub => b.constant(0, shape.bits),
        Op::FAdd => b.float(-0.0, shape.bits),
        _ => b.intrinsic(Intrinsic::ReadFirstLane, shape.bits, &[value]),
    };
    let [total, _] = b.repeat([start, lanes_where(b, b.constant(1, 1))], |[total, remaining]| {
        let args = [total, b.intrinsic(Intrinsic::ReadLane, shape.bits, &[value, first_lane(b, remaining)])];
        let total = call.apply(op, &args.map(|arg| Vector { shape, pieces: single(arg) })).pieces[0];
        let remaining = b.and(remaining, b.sub(remaining, 1));
        ([total, remaining], b.icmp(IntCondition::Ne, remaining, 0))
    });
    Ok(single(total))
}
