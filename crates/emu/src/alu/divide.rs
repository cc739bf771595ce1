//! The helpers of correctly rounded division, and of trigonometric range reduction.

use super::AluType::{F64, Mask, U32};
use super::{AluFunction, AluType, Batch, DenormalMode};
use crate::float::{self, Float, power_of_two};

/// The first 1,201 bits of 2/π.
const TWO_OVER_PI: [u64; 19] = [
    0xa2f9836e4e441529,
    0xfc2757d1f534ddc0,
    0xdb6295993c439041,
    0xfe5163abdebbc561,
    0xb7246e3a424dd2e0,
    0x06492eea09d1921c,
    0xfe1deb1cb129a73e,
    0xe88235f52ebb4484,
    0xe99c7026b45f7e41,
    0x3991d639835339f4,
    0x9c845f8bbdf9283b,
    0x1ff897ffde05980f,
    0xef2f118b5a0a6d1f,
    0x6d367ecf27cb09b7,
    0x4f463f669e5fea2d,
    0x7527bac7ebe5f17b,
    0x3d0739f78a5292ea,
    0x6bfb5fb11f8d5d08,
    0x56033046fc7b0000,
];

pub fn named<F: Float>(operation: &str) -> Option<AluFunction> {
    let t = AluType::of::<F>();
    Some(match operation {
        "div_scale" => AluFunction::new(t, &[t; 3], |batch| batch.map_with_flag(scale_operand::<F>)),
        "div_fmas" => AluFunction::new(t, &[t, t, t, Mask], scale_back::<F>).with_denormals(DenormalMode::KeepInputs),
        "div_fixup" | "div_fixup_legacy" => AluFunction::lanewise(t, &[t; 3], fix_up::<F>),
        "trig_preop" => AluFunction::lanewise(F64, &[F64, U32], |a, segment, _| two_over_pi_segment(a, segment)),
        _ => return None,
    })
}

/// The exponent by which operands are scaled.
fn step<F: Float>() -> i32 {
    2 * F::BITS as i32
}

/// Moves a numerator or denominator to where the iteration meets no denormal. The flag says that only one of the two
/// moves, so that the quotient must be scaled back.
fn scale_operand<F: Float>(operand: u64, denominator: u64, numerator: u64) -> (u64, bool) {
    let (n, d) = (F::value(numerator), F::value(denominator));
    if n == 0.0 || d == 0.0 {
        return (F::nearest(f64::NAN), true);
    }
    let is_tiny = |value: f64| value.abs() < power_of_two(1 - F::BIAS);
    let huge_gap = if F::BITS == 32 { 96 } else { 768 };
    let gap = F::exponent(numerator) - F::exponent(denominator);
    let (numerator_steps, denominator_steps) = match (is_tiny(1.0 / d), is_tiny(n / d) || gap <= 1 - F::BIAS) {
        _ if gap >= huge_gap => (0, 1),
        _ if F::exponent(denominator) == 0 => (1, 1),
        (true, true) => (0, -1),
        (true, false) => (-1, -1),
        (false, true) => (1, 0),
        _ if F::exponent(numerator) <= F::MANTISSA_BITS as i32 + 1 => (1, 1),
        _ => (0, 0),
    };
    let steps = if operand == denominator { denominator_steps } else { numerator_steps };
    (F::nearest(F::value(operand) * power_of_two(steps * step::<F>())), numerator_steps != denominator_steps)
}

fn scale_back<F: Float>(batch: &mut Batch) {
    for lane in 0..batch.lanes {
        let [a, b, c] = [0, 1, 2].map(|source| F::value(batch.sources[source][lane]));
        let sum = F::fused(a, b, c);
        batch.result[lane] = F::nearest(match batch.sources[3][lane] {
            0 => sum,
            _ if c.abs() >= 2.0 => sum * power_of_two(step::<F>()),
            _ if F::NARROW.is_some() => sum * power_of_two(-step::<F>()),
            _ => shrink_rounding_once(sum, a.mul_add(b, c - sum), step::<F>()),
        });
    }
}

/// `(sum + error) / 2^exponent`: where `sum` alone lies halfway between two denormals, `error` decides.
fn shrink_rounding_once(sum: f64, error: f64, exponent: i32) -> f64 {
    let shrink = |value: f64| value * power_of_two(-exponent);
    let is_tie = (sum - shrink(sum) * power_of_two(exponent)).abs() == power_of_two(exponent - 1075);
    shrink(match error {
        _ if is_tie && error > 0.0 => sum.next_up(),
        _ if is_tie && error < 0.0 => sum.next_down(),
        _ => sum,
    })
}

fn fix_up<F: Float>(quotient: u64, denominator: u64, numerator: u64) -> u64 {
    let (n, d) = (F::value(numerator), F::value(denominator));
    if n == 0.0 || d == 0.0 || !n.is_finite() || !d.is_finite() {
        return F::nearest(n / d);
    }
    let magnitude = match quotient & !F::SIGN {
        _ if F::exponent(numerator) - F::exponent(denominator) < -F::BIAS - F::MANTISSA_BITS as i32 => 0,
        magnitude => magnitude.min(F::INFINITY),
    };
    magnitude | (numerator ^ denominator) & F::SIGN
}

fn two_over_pi_segment(angle: u64, segment: u64) -> u64 {
    let exponent = i64::from(<f64 as Float>::exponent(angle));
    let skipped = 53 * (segment & 31) as i64 + (exponent - 1077).max(0);
    let word = |index: i64| u128::from(TWO_OVER_PI.get(index as usize).copied().unwrap_or(0));
    let bits = (word(skipped / 64) << 64 | word(skipped / 64 + 1)) << (skipped % 64) >> (128 - 53);
    float::scale(bits as f64, -53 - skipped + if exponent >= 1968 { 128 } else { 0 }).to_bits()
}
