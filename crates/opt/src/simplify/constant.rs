//! What operations give for constants.

use std::cmp::Ordering;

use rgc_ir::generic::{FloatCondition, FloatMode, IntCondition, Op, low_mask, sign_extend};
use rustc_apfloat::ieee::{Double, Half, Single};
use rustc_apfloat::{Float, FloatConvert, Round, Status};

/// The bits above the width are arbitrary.
pub fn evaluate_binary(op: Op, bits: u32, left: u64, right: u64) -> Option<u64> {
    let (signed_left, signed_right) = (sign_extend(left, bits), sign_extend(right, bits));
    let amount = (right % u64::from(bits)) as u32;
    Some(match op {
        Op::Add | Op::PtrAdd => left.wrapping_add(right),
        Op::Sub => left.wrapping_sub(right),
        Op::Mul => left.wrapping_mul(right),
        Op::UMulHigh => ((u128::from(left) * u128::from(right)) >> bits) as u64,
        Op::SMulHigh => ((i128::from(signed_left) * i128::from(signed_right)) >> bits) as u64,
        Op::UDiv => left.checked_div(right)?,
        Op::URem => left.checked_rem(right)?,
        Op::SDiv => signed_left.checked_div(signed_right)? as u64,
        Op::SRem => signed_left.checked_rem(signed_right)? as u64,
        Op::And => left & right,
        Op::Or => left | right,
        Op::Xor => left ^ right,
        Op::Shl => left << amount,
        Op::LShr => left >> amount,
        Op::AShr => (signed_left >> amount) as u64,
        Op::UMin => left.min(right),
        Op::UMax => left.max(right),
        Op::SMin => signed_left.min(signed_right) as u64,
        Op::SMax => signed_left.max(signed_right) as u64,
        Op::UAddSat => left.saturating_add(right).min(low_mask(bits)),
        Op::USubSat => left.saturating_sub(right),
        _ => return None,
    })
}

pub fn evaluate_unary(op: Op, bits: u32, value: u64) -> Option<u64> {
    Some(match op {
        Op::Abs => sign_extend(value, bits).unsigned_abs(),
        Op::LeadingZeros if value != 0 => (value << (64 - bits)).leading_zeros().into(),
        Op::TrailingZeros if value != 0 => value.trailing_zeros().into(),
        Op::PopCount => value.count_ones().into(),
        Op::BitReverse => value.reverse_bits() >> (64 - bits),
        Op::ByteSwap => value.swap_bytes() >> (64 - bits),
        _ => return None,
    })
}

pub fn evaluate_comparison(condition: IntCondition, bits: u32, left: u64, right: u64) -> bool {
    use IntCondition::*;
    let order =
        if condition.is_signed() { sign_extend(left, bits).cmp(&sign_extend(right, bits)) } else { left.cmp(&right) };
    match condition {
        Eq => order.is_eq(),
        Ne => order.is_ne(),
        Ult | Slt => order.is_lt(),
        Ule | Sle => order.is_le(),
        Ugt | Sgt => order.is_gt(),
        Uge | Sge => order.is_ge(),
    }
}

macro_rules! for_width {
    ($bits:expr, $float:ident => $body:expr) => {
        match $bits {
            16 => {
                type $float = Half;
                $body
            }
            32 => {
                type $float = Single;
                $body
            }
            64 => {
                type $float = Double;
                $body
            }
            _ => None,
        }
    };
}

/// Gives nothing where the GPU may differ from IEEE 754: for NaNs, and for denormals that the mode may flush.
pub fn evaluate_float(op: Op, bits: u32, from_bits: u32, args: &[u64], mode: FloatMode) -> Option<u64> {
    match op {
        Op::SignedToF => {
            for_width!(bits, F => encode(F::from_i128(sign_extend(args[0], from_bits).into()).value, mode))
        }
        Op::UnsignedToF => for_width!(bits, F => encode(F::from_u128(args[0].into()).value, mode)),
        Op::FConvert => for_width!(from_bits, From => for_width!(bits, To => {
            encode::<To>(decode::<From>(args[0], mode)?.convert(&mut false).value, mode)
        })),
        _ => for_width!(from_bits, F => evaluate_in::<F>(op, bits, args, mode)),
    }
}

fn is_portable<F: Float>(value: F, mode: FloatMode) -> bool {
    // A result can round up to the smallest normal number from a value that is flushed.
    !value.is_nan() && (!mode.may_flush(F::BITS as u32) || value.is_zero() || value.abs() > F::smallest_normalized())
}

fn decode<F: Float>(pattern: u64, mode: FloatMode) -> Option<F> {
    Some(F::from_bits(pattern.into())).filter(|&value| is_portable(value, mode))
}

fn encode<F: Float>(value: F, mode: FloatMode) -> Option<u64> {
    is_portable(value, mode).then(|| value.to_bits() as u64)
}

fn evaluate_in<F: Float>(op: Op, bits: u32, args: &[u64], mode: FloatMode) -> Option<u64> {
    let arg = |index: usize| decode::<F>(args[index], mode);
    let first = arg(0)?;
    let result = match op {
        Op::FAdd => (first + arg(1)?).value,
        Op::FSub => (first - arg(1)?).value,
        Op::FMul => (first * arg(1)?).value,
        Op::FDiv => (first / arg(1)?).value,
        Op::Fma | Op::FMulAdd => first.mul_add(arg(1)?, arg(2)?).value,
        Op::MinNum => first.minimum(arg(1)?),
        Op::MaxNum => first.maximum(arg(1)?),
        Op::Ldexp => first.scalbn(args[1] as i32),
        Op::Canonicalize => first,
        Op::Floor => first.round_to_integral(Round::TowardNegative).value,
        Op::Ceil => first.round_to_integral(Round::TowardPositive).value,
        Op::FTrunc => first.round_to_integral(Round::TowardZero).value,
        Op::RoundEven => first.round_to_integral(Round::NearestTiesToEven).value,
        Op::FToSigned | Op::FToUnsigned => {
            let width = bits as usize;
            let integer =
                if op == Op::FToSigned { first.to_i128(width).map(|n| n as u128) } else { first.to_u128(width) };
            return (!integer.status.contains(Status::INVALID_OP)).then_some(integer.value as u64);
        }
        Op::FCmp(condition) => {
            let outcome = match first.partial_cmp(&arg(1)?)? {
                Ordering::Less => FloatCondition::LESS,
                Ordering::Equal => FloatCondition::EQUAL,
                Ordering::Greater => FloatCondition::GREATER,
            };
            return Some(condition.contains(outcome).into());
        }
        _ => return None,
    };
    encode(result, mode)
}
