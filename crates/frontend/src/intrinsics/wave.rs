//! Intrinsics that see the whole wave.

use rgc_ir::generic::{Build, FloatCondition, IntCondition, Intrinsic, Op, Value};
use rgc_ir::{Diagnostic, Result};

use super::Call;
use crate::body::lanes::{Emitter, Pieces, Vector, single};
use crate::body::{FIRST_INT_PREDICATE, INT_CONDITIONS};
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

pub fn inverse_ballot(call: &Call) -> Result<Pieces> {
    let mask = call.b.resize(call.value(0), call.b.target.wave_size(), false);
    Ok(call.emit(Op::Intrinsic(Intrinsic::InverseBallot), &[mask]))
}

fn comparison(call: &Call, op: Option<Op>, kind: Kind) -> Result<Pieces> {
    let shape = call.args[0].shape;
    let op = op.filter(|_| shape.lanes == 1 && shape.kind == kind && shape.bits <= 64).ok_or_else(|| call.refusal())?;
    Ok(finish_mask(
        call,
        call.b.lanewise(op, call.flags, Shape { kind: Kind::Int, bits: 1, lanes: 1 }, &call.args[..2])[0],
    ))
}

pub fn integer_comparison(call: &Call) -> Result<Pieces> {
    let condition = INT_CONDITIONS.get((call.immediate(2) as usize).wrapping_sub(FIRST_INT_PREDICATE));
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
    Ok(call.emit(Op::Intrinsic(Intrinsic::SchedulingBarrier), &[]))
}

pub fn read_register(call: &Call) -> Result<Pieces> {
    let b = call.b;
    let name = call.inst.operand(0).node_operand(0).and_then(|name| name.as_metadata_string()).unwrap_or_default();
    let offset = match (&*name, call.result_bits()) {
        ("exec", 64) | ("exec_lo", 32) => 0,
        ("exec_hi", 32) => 32,
        (_, bits) => {
            return Err(Diagnostic::unsupported(format!(
                "reading {bits} bits of the register `{name}` is not supported"
            )));
        }
    };
    let active = b.zext(lanes_where(b, b.constant(1, 1)), 64);
    Ok(call.finish(b.extract(active, offset, call.result_bits())))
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
        let lane = b.extract(b.unary(Op::TrailingZeros, remaining), 0, 32);
        let args = [total, b.intrinsic(Intrinsic::ReadLane, shape.bits, &[value, lane])];
        let total = call.apply(op, &args.map(|arg| Vector { shape, pieces: single(arg) })).pieces[0];
        let remaining = b.and(remaining, b.sub(remaining, 1));
        ([total, remaining], b.icmp(IntCondition::Ne, remaining, 0))
    });
    Ok(single(total))
}
