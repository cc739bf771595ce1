//! Comparisons and class tests.

use super::{AluFunction, AluType, DenormalMode, for_float, split_type};
use crate::float::Float;

const LESS: u64 = 1;
const EQUAL: u64 = 2;
const GREATER: u64 = 4;
const UNORDERED: u64 = 8;

pub fn named(name: &str) -> Option<AluFunction> {
    let (predicate, operand) = split_type(name.strip_prefix("cmp_").or_else(|| name.strip_prefix("cmpx_"))?)?;
    if predicate == "class" {
        return for_float!(operand, class(), None);
    }
    let accepted = outcomes(predicate)?;
    Some(for_float!(operand, floats(accepted), integers(operand, accepted)))
}

/// The outcomes of comparing two numbers for which a predicate holds.
fn outcomes(predicate: &str) -> Option<u64> {
    Some(match predicate {
        "f" => 0,
        "lt" => LESS,
        "eq" => EQUAL,
        "le" => LESS | EQUAL,
        "gt" => GREATER,
        "lg" | "ne" => LESS | GREATER,
        "ge" => GREATER | EQUAL,
        "o" => LESS | EQUAL | GREATER,
        "u" => UNORDERED,
        "t" | "tru" => LESS | EQUAL | GREATER | UNORDERED,
        _ => !outcomes(predicate.strip_prefix('n')?)?,
    })
}

#[inline]
fn holds<T: PartialOrd>(accepted: u64, a: T, b: T) -> u64 {
    let ordered = u64::from(a < b) * LESS + u64::from(a == b) * EQUAL + u64::from(a > b) * GREATER;
    u64::from(accepted & if ordered == 0 { UNORDERED } else { ordered } != 0)
}

/// Whether an integer predicate such as `lt` holds; `None` for an unknown one.
pub fn integer_predicate(predicate: &str, operand: AluType) -> Option<impl Fn(u64, u64) -> bool + use<>> {
    let (accepted, flip) = (outcomes(predicate)?, order_flip(operand));
    Some(move |a, b| holds(accepted, a ^ flip, b ^ flip) != 0)
}

/// With their top bits flipped, signed numbers sort as unsigned ones.
fn order_flip(operand: AluType) -> u64 {
    u64::from(operand.is_signed()) << 63
}

fn integers(operand: AluType, accepted: u64) -> AluFunction {
    let flip = order_flip(operand);
    AluFunction::lanewise(AluType::Mask, &[operand; 2], move |a, b, _| holds(accepted, a ^ flip, b ^ flip))
}

fn floats<F: Float>(accepted: u64) -> AluFunction {
    AluFunction::lanewise(AluType::Mask, &[AluType::of::<F>(); 2], move |a, b, _| {
        holds(accepted, F::value(a), F::value(b))
    })
}

fn class<F: Float>() -> Option<AluFunction> {
    let test = |value: u64, classes: u64, _| {
        let magnitude = match value & !F::SIGN {
            0 => 0,
            bits if F::exponent(bits) == 0 => 1,
            bits if bits < F::INFINITY => 2,
            _ => 3,
        };
        let class = match value {
            _ if F::is_nan(value) => u64::from(!F::is_signalling(value)),
            _ if value & F::SIGN != 0 => 5 - magnitude,
            _ => 6 + magnitude,
        };
        classes >> class & 1
    };
    let classes = if F::BITS == 16 { AluType::U16 } else { AluType::U32 };
    Some(AluFunction::lanewise(AluType::Mask, &[AluType::of::<F>(), classes], test).with_denormals(DenormalMode::Keep))
}
