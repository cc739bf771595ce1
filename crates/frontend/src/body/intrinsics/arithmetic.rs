//! Generic intrinsics on numbers and vectors that become several operations.

use rgc_ir::Result;
use rgc_ir::generic::{Args, Build, Flags, FloatCondition, IntCondition, MathFunction, Op, Value};
use rgc_isa::Opcode;

use super::Call;
use crate::body::lanes::{Emitter, Pieces, Vector, single};
use crate::layout::{Kind, Shape};

/// Computes a result of two fields lane by lane.
fn each_lane_pair(call: &Call, compute: impl Fn(&[Value]) -> [Value; 2]) -> Pieces {
    let lanes: Vec<[Value; 2]> = (0..call.shape().lanes).map(|lane| compute(&call.lanes(lane))).collect();
    (0..2).flat_map(|field| call.b.gather(call.results[field].shape, |lane| lanes[lane as usize][field])).collect()
}

/// For narrow numbers, the exact result fits a register.
fn narrow_overflow(b: &Emitter, op: Op, args: &[Value], signed: bool) -> [Value; 2] {
    let exact = b.binary(op, b.resize(args[0], 32, signed), b.resize(args[1], 32, signed));
    let result = b.extract(exact, 0, b.bits(args[0]));
    [result, b.icmp(IntCondition::Ne, b.resize(result, 32, signed), exact)]
}

pub fn unsigned_overflow(call: &Call, op: Op) -> Result<Pieces> {
    let b = call.b;
    Ok(each_lane_pair(call, |args| {
        let (x, y) = (args[0], args[1]);
        if b.bits(x) == 1 || (b.bits(x) <= 16 && op == Op::Mul) {
            return narrow_overflow(b, op, args, false);
        }
        let result = b.binary(op, x, y);
        let overflow = match op {
            Op::Add => b.icmp(IntCondition::Ult, result, x),
            Op::Sub => b.icmp(IntCondition::Ult, x, y),
            _ => b.icmp(IntCondition::Ne, b.binary(Op::UMulHigh, x, y), 0),
        };
        [result, overflow]
    }))
}

pub fn signed_overflow(call: &Call, op: Op) -> Result<Pieces> {
    let b = call.b;
    Ok(each_lane_pair(call, |args| {
        let (x, y) = (args[0], args[1]);
        if b.bits(x) < 16 || (b.bits(x) == 16 && op == Op::Mul) {
            return narrow_overflow(b, op, args, true);
        }
        let result = b.binary(op, x, y);
        let can_saturate = matches!(b.bits(x), 16 | 32) && b.target.supports(Opcode::V_ADD_NC_I32);
        let overflow = match op {
            Op::Add if can_saturate => b.icmp(IntCondition::Ne, result, b.binary(Op::SAddSat, x, y)),
            Op::Sub if can_saturate => b.icmp(IntCondition::Ne, result, b.binary(Op::SSubSat, x, y)),
            Op::Add => b.xor(b.icmp(IntCondition::Slt, result, x), b.icmp(IntCondition::Slt, y, 0)),
            Op::Sub => b.xor(b.icmp(IntCondition::Slt, result, x), b.icmp(IntCondition::Sgt, y, 0)),
            _ => b.icmp(IntCondition::Ne, b.binary(Op::SMulHigh, x, y), b.ashr(result, b.bits(x) - 1)),
        };
        [result, overflow]
    }))
}

/// `undo` is the right shift that restores the input unless bits were lost.
pub fn saturating_shift(call: &Call, undo: Op) -> Result<Pieces> {
    let (b, bits) = (call.b, call.shape().bits);
    if bits == 1 {
        return Ok(call.args[0].pieces.clone());
    }
    Ok(call.each_lane(|args| {
        let (value, amount) = (args[0], b.resize(args[1], 32, false));
        let shifted = b.shl(value, amount);
        let ones = b.not(b.constant(0, bits));
        let limit = if undo == Op::AShr { b.xor(b.ashr(value, bits - 1), b.lshr(ones, 1)) } else { ones };
        b.select(b.icmp(IntCondition::Eq, b.op(undo, bits, &[shifted, amount]), value), shifted, limit)
    }))
}

pub fn high_product(call: &Call, op: Op) -> Result<Pieces> {
    let (b, bits) = (call.b, call.shape().bits);
    let widen = |value| b.resize(value, 32, op == Op::SMulHigh);
    Ok(call.each_lane(|args| match bits {
        ..=16 => b.extract(b.mul(widen(args[0]), widen(args[1])), bits, bits),
        _ => b.binary(op, args[0], args[1]),
    }))
}

fn three_way(call: &Call, less: IntCondition) -> Pieces {
    let (b, bits) = (call.b, call.shape().bits);
    call.each_lane(|args| {
        let holds = |condition| b.scalar(Op::ICmp(condition), Flags::empty(), 1, Args::from_slice(args));
        b.select(holds(less), b.sext(b.constant(1, 1), bits), b.zext(holds(less.swapped()), bits))
    })
}

pub fn signed_three_way(call: &Call) -> Result<Pieces> {
    Ok(three_way(call, IntCondition::Slt))
}

pub fn unsigned_three_way(call: &Call) -> Result<Pieces> {
    Ok(three_way(call, IntCondition::Ult))
}

/// The first argument, if it is a float that the GPU can compute with.
fn float_argument<'a>(call: &'a Call) -> Result<&'a [Vector]> {
    if call.args[0].shape.bits <= 64 { Ok(&call.args[..1]) } else { Err(call.refusal()) }
}

pub fn frexp(call: &Call) -> Result<Pieces> {
    let (b, value, shape) = (call.b, float_argument(call)?, call.results[1].shape);
    let wide = Shape { bits: 32, ..shape };
    let exponent = Vector { shape: wide, pieces: b.lanewise(Op::FrexpExponent, call.flags, wide, value) };
    let mut pieces = call.apply(Op::FrexpMantissa, value).pieces;
    pieces.extend(b.gather(shape, |lane| b.resize(b.lane(&exponent, lane), shape.bits, true)));
    Ok(pieces)
}

pub fn sine_and_cosine(call: &Call) -> Result<Pieces> {
    if call.shape().bits > 32 {
        return Err(call.refusal());
    }
    Ok([MathFunction::Sin, MathFunction::Cos]
        .into_iter()
        .flat_map(|function| call.apply(Op::Math(function), &call.args).pieces)
        .collect())
}

/// An infinity has no fraction.
pub fn fraction_and_whole(call: &Call) -> Result<Pieces> {
    const INFINITIES: u16 = 0x204;
    let (b, shape, value) = (call.b, call.shape(), &float_argument(call)?[0]);
    let whole = call.apply(Op::FTrunc, &call.args);
    let difference = call.apply(Op::FSub, &[value.clone(), whole.clone()]);
    let is_infinite =
        b.lanewise(Op::IsClass(INFINITIES), Flags::empty(), Shape { kind: Kind::Int, bits: 1, ..shape }, &call.args);
    let pieces = b.gather(shape, |lane| b.select(b.not(is_infinite[lane as usize]), b.lane(&difference, lane), 0));
    let mut fields = call.apply(Op::CopySign, &[Vector { shape, pieces }, value.clone()]).pieces;
    fields.extend(whole.pieces);
    Ok(fields)
}

pub fn lane_numbers(call: &Call) -> Result<Pieces> {
    Ok(call.b.gather(call.shape(), |lane| call.b.constant(lane.into(), call.shape().bits)))
}

pub fn is_class(call: &Call) -> Result<Pieces> {
    Ok(call.b.lanewise(Op::IsClass(call.immediate(1) as u16), Flags::empty(), call.shape(), float_argument(call)?))
}

pub fn round_to_integer(call: &Call, round: Op) -> Result<Pieces> {
    Ok(call.b.lanewise(Op::FToSigned, Flags::empty(), call.shape(), &[call.apply(round, float_argument(call)?)]))
}

/// Rounds to nearest, and steps back by one where that went the wrong way.
pub fn directed_truncation(call: &Call) -> Result<Pieces> {
    let (b, from, to) = (call.b, float_argument(call)?[0].shape, call.shape());
    let mode = call.inst.operand(1).as_metadata().and_then(|mode| mode.as_string()).unwrap_or_default();
    let wrong_way = match &*mode {
        _ if to.kind != Kind::Float => return Err(call.refusal()),
        "round.tonearest" => return Ok(b.lanewise(Op::FConvert, call.flags, to, &call.args)),
        "round.upward" => FloatCondition::LESS,
        "round.downward" | "round.towardzero" => FloatCondition::GREATER,
        _ => return Err(call.refusal()),
    };
    Ok(call.each_lane(|args| {
        let nearest = b.op(Op::FConvert, to.bits, args);
        let back = b.op(Op::FConvert, from.bits, &[nearest]);
        if mode == "round.towardzero" {
            return b.sub(nearest, b.zext(b.fcmp(wrong_way, b.fabs(back), b.fabs(args[0])), to.bits));
        }
        let away_from_zero = b.or(b.ashr(nearest, to.bits - 1), 1);
        let step = if wrong_way == FloatCondition::LESS { Op::Add } else { Op::Sub };
        b.select(b.fcmp(wrong_way, back, args[0]), b.binary(step, nearest, away_from_zero), nearest)
    }))
}

/// Squares and multiplies.
pub fn integer_power(call: &Call) -> Result<Pieces> {
    let (b, shape) = (call.b, float_argument(call)?[0].shape);
    if call.args[1].shape.bits > 64 {
        return Err(call.refusal());
    }
    let lane = Shape { lanes: 1, ..shape };
    let apply = |op, x, y| call.apply(op, &[x, y].map(|arg| Vector { shape: lane, pieces: single(arg) })).pieces[0];
    let one = if shape.kind == Kind::Bfloat { b.high_half(b.float(1.0, 32)) } else { b.float(1.0, shape.bits) };
    let multiply = |x, y| apply(Op::FMul, x, y);
    let reciprocal = |x| apply(Op::FDiv, one, x);
    Ok(call.each_lane(|args| {
        let exponent = b.sext(args[1], b.bits(args[1]).next_multiple_of(32));
        if let Some(exponent) = b.as_constant(b.sext(exponent, 64)) {
            let magnitude = (exponent as i64).unsigned_abs();
            let Some(top) = magnitude.checked_ilog2() else { return one };
            let step = |power, bit: u32| match multiply(power, power) {
                square if magnitude >> bit & 1 != 0 => multiply(square, args[0]),
                square => square,
            };
            let power = (0..top).rev().fold(args[0], step);
            return if (exponent as i64) < 0 { reciprocal(power) } else { power };
        }
        let [power, ..] = b.repeat([one, args[0], b.unary(Op::Abs, exponent)], |[power, square, rest]| {
            let next = [
                b.select(b.extract(rest, 0, 1), multiply(power, square), power),
                multiply(square, square),
                b.lshr(rest, 1),
            ];
            (next, b.icmp(IntCondition::Ne, next[2], 0))
        });
        b.select(b.icmp(IntCondition::Slt, exponent, 0), reciprocal(power), power)
    }))
}

pub fn reduce(call: &Call, op: Op) -> Result<Pieces> {
    let (b, mut vector) = (call.b, call.args[call.args.len() - 1].clone());
    if vector.shape.kind == Kind::Float && vector.shape.bits > 64 {
        return Err(call.refusal());
    }
    let slice = |vector: &Vector, first: u32, lanes: u32| {
        let shape = Shape { lanes, ..vector.shape };
        Vector { shape, pieces: b.gather(shape, |lane| b.lane(vector, first + lane)) }
    };
    let start = (call.args.len() == 2).then(|| call.args[0].clone());
    let is_ordered = start.is_some() && !call.flags.contains(Flags::REASSOCIATE);
    let mut terms: Vec<Vector> = start.into_iter().collect();
    while vector.shape.lanes > 1 && !is_ordered {
        let half = vector.shape.lanes / 2;
        terms.extend((vector.shape.lanes % 2 == 1).then(|| slice(&vector, 2 * half, 1)));
        vector = call.apply(op, &[slice(&vector, 0, half), slice(&vector, half, half)]);
    }
    terms.extend((0..vector.shape.lanes).map(|lane| slice(&vector, lane, 1)));
    Ok(terms.into_iter().reduce(|total, term| call.apply(op, &[total, term])).expect("a vector has a lane").pieces)
}

pub fn subvector(call: &Call) -> Result<Pieces> {
    Ok(call.b.gather(call.shape(), |lane| call.b.lane(&call.args[0], call.immediate(1) as u32 + lane)))
}

pub fn with_subvector(call: &Call) -> Result<Pieces> {
    let (b, part) = (call.b, &call.args[1]);
    Ok(b.gather(call.shape(), |lane| match lane.checked_sub(call.immediate(2) as u32) {
        Some(inner) if inner < part.shape.lanes => b.lane(part, inner),
        _ => b.lane(&call.args[0], lane),
    }))
}

pub fn reverse(call: &Call) -> Result<Pieces> {
    Ok(call.b.gather(call.shape(), |lane| call.b.lane(&call.args[0], call.shape().lanes - 1 - lane)))
}

pub fn is_constant(call: &Call) -> Result<Pieces> {
    let b = call.b;
    Ok(single(b.constant(call.args[0].pieces.iter().all(|&piece| b.as_constant(piece).is_some()).into(), 1)))
}

/// `llvm.fmuladd` where it may not be fused for being that.
pub fn multiply_then_add(call: &Call) -> Result<Pieces> {
    let product = call.apply(Op::FMul, &call.args[..2]);
    Ok(call.apply(Op::FAdd, &[product, call.args[2].clone()]).pieces)
}

impl Call<'_, '_, '_> {
    /// Between floats, of which one travels as an integer.
    pub(super) fn convert_float(&self) -> Result<Pieces> {
        let shapes = [self.args[0].shape, self.shape()];
        match shapes.iter().all(|shape| shape.lanes == 1 && shape.bits <= 64 && shape.kind != Kind::Bfloat) {
            true if shapes[0].bits == shapes[1].bits => Ok(self.finish(self.value(0))),
            true => Ok(self.emit(Op::FConvert, &[self.value(0)])),
            false => Err(self.refusal()),
        }
    }
}
