//! What operations on floats mean on the GPU, in the host's arithmetic.

use rgc_ir::generic::{Denormals, Flags, FloatCondition, Op, PackedOp};

use super::integers::{mask, signed};

pub fn fraction_bits(bits: u32) -> u32 {
    match bits {
        16 => 10,
        32 => 23,
        _ => 52,
    }
}

pub fn sign(bits: u32) -> u128 {
    1 << (bits - 1)
}

pub fn infinity(bits: u32) -> u128 {
    mask(bits - 1) - mask(fraction_bits(bits))
}

pub fn is_nan(pattern: u128, bits: u32) -> bool {
    pattern & mask(bits - 1) > infinity(bits)
}

pub fn is_signalling(pattern: u128, bits: u32) -> bool {
    is_nan(pattern, bits) && pattern >> (fraction_bits(bits) - 1) & 1 == 0
}

fn flushed(pattern: u128, bits: u32) -> u128 {
    if pattern & infinity(bits) == 0 { pattern & sign(bits) } else { pattern }
}

fn power(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}

fn exponent_of(number: f64) -> i32 {
    (number.to_bits() >> 52 & 0x7ff) as i32 - 1023
}

fn decode(pattern: u128, bits: u32) -> f64 {
    match bits {
        16 => {
            let magnitude = match ((pattern >> 10 & 31) as i32, (pattern & 0x3ff) as f64) {
                (0, fraction) => fraction * power(-24),
                (31, 0.0) => f64::INFINITY,
                (31, _) => f64::NAN,
                (exponent, fraction) => (1024.0 + fraction) * power(exponent - 25),
            };
            if pattern & 0x8000 == 0 { magnitude } else { -magnitude }
        }
        32 => f32::from_bits(pattern as u32).into(),
        _ => f64::from_bits(pattern as u64),
    }
}

/// Rounds to nearest. All NaNs become one quiet NaN.
pub fn encode(number: f64, bits: u32) -> u128 {
    match bits {
        _ if number.is_nan() => mask(bits - 1),
        16 => {
            let exponent = exponent_of(number).clamp(-14, 16);
            let steps = (number.abs() * power(10 - exponent)).round_ties_even().min(2048.0) as u128;
            (steps + 1024 * (exponent + 14) as u128).min(infinity(16)) | u128::from(number.is_sign_negative()) << 15
        }
        32 => (number as f32).to_bits().into(),
        _ => number.to_bits().into(),
    }
}

/// Multiplies by a power of two, rounding only in the last step.
fn scale(number: f64, exponent: i128) -> f64 {
    if number == 0.0 || !number.is_finite() {
        return number;
    }
    let lift = if number.abs() < 1.0 { 512 } else { -512 };
    let own = exponent_of(number * power(lift));
    let (fraction, total) = (number * power(lift) * power(-own), exponent + i128::from(own - lift));
    let total = total.clamp(-1200, 1200) as i32;
    fraction * power(total / 2) * power(total - total / 2)
}

/// The operations whose result is a float.
pub fn gives_float(op: Op) -> bool {
    use Op::*;
    matches!(op, FAdd | FSub | FMul | FDiv | Fma | FMulAdd | FNeg | FAbs | CopySign | MinNum | MaxNum | Ldexp)
        || matches!(op, Floor | Ceil | FTrunc | RoundEven | Canonicalize | FConvert | SignedToF | UnsignedToF)
}

pub fn covers(op: Op) -> bool {
    gives_float(op) || matches!(op, Op::FCmp(_) | Op::FToSigned | Op::FToUnsigned | Op::Packed(_) | Op::IsClass(_))
}

/// The result in IEEE mode, and whether it is poison. `from` is the width of the first argument.
pub fn evaluate(op: Op, flags: Flags, bits: u32, from: u32, args: [u128; 3], mode: Denormals) -> (u128, bool) {
    let flushes_inputs = matches!(mode, Denormals::Flushed | Denormals::InputsFlushed);
    let number = |index: usize| decode(if flushes_inputs { flushed(args[index], from) } else { args[index] }, from);
    let integer = |exact: i128| if bits == 32 { (exact as f32).into() } else { exact as f64 };
    let [a, b, _] = args;
    let result = match op {
        Op::FNeg => return (a ^ sign(bits), false),
        Op::FAbs => return (a & !sign(bits), false),
        Op::CopySign => return (a & !sign(bits) | b & sign(bits), false),
        Op::Packed(packed) => {
            let half = |at: u32| evaluate(unpacked(packed), flags, 16, 16, args.map(|arg| arg >> at & 0xffff), mode).0;
            return (half(0) | half(16) << 16, false);
        }
        Op::FCmp(condition) => {
            let (x, y) = (number(0), number(1));
            let holds = condition.contains(FloatCondition::LESS) && x < y
                || condition.contains(FloatCondition::EQUAL) && x == y
                || condition.contains(FloatCondition::GREATER) && x > y
                || condition.contains(FloatCondition::UNORDERED) && (x.is_nan() || y.is_nan());
            return (holds.into(), flags.contains(Flags::NO_NANS) && (x.is_nan() || y.is_nan()));
        }
        Op::IsClass(classes) => {
            let magnitude = a & !sign(from);
            let size = [1, infinity(from) & infinity(from).wrapping_neg(), infinity(from)]
                .iter()
                .filter(|&&least| magnitude >= least)
                .count();
            let class = match () {
                _ if is_nan(a, from) => usize::from(!is_signalling(a, from)),
                _ if a == magnitude => 6 + size,
                _ => 5 - size,
            };
            return ((classes >> class & 1).into(), false);
        }
        Op::FToSigned | Op::FToUnsigned => {
            let (whole, bias) = (number(0) as i128, if op == Op::FToSigned { sign(bits) as i128 } else { 0 });
            return (whole as u128, number(0).is_nan() || !(-bias..=mask(bits) as i128 - bias).contains(&whole));
        }
        Op::SignedToF => integer(signed(a, from)),
        Op::UnsignedToF => integer(a as i128),
        Op::FAdd => number(0) + number(1),
        Op::FSub => number(0) - number(1),
        Op::FMul => number(0) * number(1),
        Op::FDiv => number(0) / number(1),
        Op::Fma | Op::FMulAdd if bits == 32 => (number(0) as f32).mul_add(number(1) as f32, number(2) as f32).into(),
        Op::Fma | Op::FMulAdd => number(0).mul_add(number(1), number(2)),
        Op::MinNum | Op::MaxNum if is_signalling(a, bits) || is_signalling(b, bits) => f64::NAN,
        Op::MinNum | Op::MaxNum => match (number(0), number(1)) {
            (x, y) if y.is_nan() || !x.is_nan() && x.total_cmp(&y).is_lt() == (op == Op::MinNum) => x,
            (_, y) => y,
        },
        Op::Ldexp => scale(number(0), signed(b, 32)),
        Op::Floor => number(0).floor(),
        Op::Ceil => number(0).ceil(),
        Op::FTrunc => number(0).trunc(),
        Op::RoundEven => number(0).round_ties_even(),
        Op::Canonicalize | Op::FConvert => number(0),
        _ => panic!("{op:?} has no meaning here"),
    };
    let pattern = encode(result, bits);
    let flushes_results = matches!(mode, Denormals::Flushed | Denormals::ResultsFlushed);
    (if flushes_results { flushed(pattern, bits) } else { pattern }, flags.contains(Flags::NO_NANS) && result.is_nan())
}

fn unpacked(op: PackedOp) -> Op {
    match op {
        PackedOp::FAdd => Op::FAdd,
        PackedOp::FMul => Op::FMul,
        PackedOp::Fma => Op::Fma,
        PackedOp::FNeg => Op::FNeg,
        PackedOp::FAbs => Op::FAbs,
        PackedOp::Canonicalize => Op::Canonicalize,
        _ => panic!("{op:?} has no meaning here"),
    }
}
