//! Floating-point formats and rounding. Values are computed in `f64` and rounded once to their format.

use std::cmp::Ordering;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rounding {
    NearestEven,
    Up,
    Down,
    TowardZero,
}

/// How a format spends its highest codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Specials {
    Ieee,
    /// No infinity; all ones is the NaN.
    NanOnly,
    /// No infinity and no negative zero, whose code is the NaN.
    NanForNegativeZero,
    /// Every code is a finite number.
    None,
}

/// A binary format of at most 32 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    exponent_bits: u32,
    mantissa_bits: u32,
    specials: Specials,
}

impl Format {
    pub const F32: Self = Self::new(8, 23, Specials::Ieee);
    pub const F16: Self = Self::new(5, 10, Specials::Ieee);
    pub const BF16: Self = Self::new(8, 7, Specials::Ieee);
    pub const FP8: Self = Self::new(4, 3, Specials::NanOnly);
    pub const BF8: Self = Self::new(5, 2, Specials::Ieee);
    pub const FP8_FNUZ: Self = Self::new(4, 3, Specials::NanForNegativeZero);
    pub const BF8_FNUZ: Self = Self::new(5, 2, Specials::NanForNegativeZero);
    pub const FP6: Self = Self::new(2, 3, Specials::None);
    pub const BF6: Self = Self::new(3, 2, Specials::None);
    pub const FP4: Self = Self::new(2, 1, Specials::None);

    const fn new(exponent_bits: u32, mantissa_bits: u32, specials: Specials) -> Self {
        Self { exponent_bits, mantissa_bits, specials }
    }

    pub const fn bits(self) -> u32 {
        1 + self.exponent_bits + self.mantissa_bits
    }

    pub const fn mantissa_bits(self) -> u32 {
        self.mantissa_bits
    }

    const fn sign(self) -> u32 {
        1 << (self.bits() - 1)
    }

    const fn bias(self) -> i32 {
        (1 << (self.exponent_bits - 1)) - 1 + matches!(self.specials, Specials::NanForNegativeZero) as i32
    }

    /// The code that follows the largest finite one: infinity, or the NaN where there is no infinity.
    const fn overflow(self) -> u32 {
        match self.specials {
            Specials::Ieee => self.sign() - (1 << self.mantissa_bits),
            Specials::NanOnly => self.sign() - 1,
            Specials::NanForNegativeZero | Specials::None => self.sign(),
        }
    }

    #[inline]
    pub fn decode(self, bits: u32) -> f64 {
        let (negative, magnitude) = (bits & self.sign() != 0, bits & (self.sign() - 1));
        let (exponent, mantissa) = (magnitude >> self.mantissa_bits, magnitude & ((1 << self.mantissa_bits) - 1));
        let value = match self.specials {
            Specials::Ieee if magnitude == self.overflow() => f64::INFINITY,
            Specials::NanForNegativeZero if negative && magnitude == 0 => f64::NAN,
            _ if magnitude >= self.overflow() => {
                f64::from_bits(0x7ff8 << 48 | u64::from(mantissa) << (52 - self.mantissa_bits))
            }
            _ => {
                let significand = mantissa | u32::from(exponent != 0) << self.mantissa_bits;
                f64::from(significand) * power_of_two(exponent.max(1) as i32 - self.bias() - self.mantissa_bits as i32)
            }
        };
        if negative { -value } else { value }
    }

    #[inline]
    pub fn encode(self, value: f64, rounding: Rounding) -> u32 {
        let negative = value.is_sign_negative();
        let magnitude = match value {
            _ if value.is_finite() => self.round_magnitude(value.abs(), rounding, negative),
            _ if value.is_nan() && self.specials == Specials::Ieee => {
                let payload = (value.to_bits() << 12 >> (64 - self.mantissa_bits)) as u32;
                self.overflow() | 1 << (self.mantissa_bits - 1) | payload
            }
            _ => self.overflow(),
        };
        let magnitude = if self.specials == Specials::None { magnitude.min(self.sign() - 1) } else { magnitude };
        let signed = negative && (magnitude != 0 || self.specials != Specials::NanForNegativeZero);
        magnitude | if signed { self.sign() } else { 0 }
    }

    /// `value`, brought within the finite numbers of the format.
    pub fn saturate(self, value: f64) -> f64 {
        let largest = self.decode(self.overflow() - 1);
        value.clamp(-largest, largest)
    }

    /// Rounds away from zero if the part that is lost, plus `random` as a fraction of 2^32, makes a whole step.
    pub fn encode_stochastically(self, value: f64, random: u32) -> u32 {
        let away = if value.is_sign_negative() { Rounding::Down } else { Rounding::Up };
        let [near, far] = [Rounding::TowardZero, away].map(|rounding| self.encode(value, rounding));
        let lost = (value - self.decode(near)) / (self.decode(far) - self.decode(near));
        match lost + f64::from(random) * power_of_two(-32) {
            sum if sum >= 1.0 => far,
            _ if self.saturate(value) != value => self.encode(value, Rounding::NearestEven),
            _ => near,
        }
    }

    #[inline]
    fn round_magnitude(self, magnitude: f64, rounding: Rounding, negative: bool) -> u32 {
        let (exponent, mantissa) = ((magnitude.to_bits() >> 52) as i32, magnitude.to_bits() << 12 >> 12);
        let significand = mantissa | u64::from(exponent != 0) << 52;
        let biased = exponent - 1023 + self.bias();
        let dropped = (52 - self.mantissa_bits as i32 + (1 - biased).max(0)).min(60);
        let (kept, rest, half) = (significand >> dropped, significand & ((1 << dropped) - 1), 1 << (dropped - 1));
        let away = rounding == if negative { Rounding::Down } else { Rounding::Up };
        let increment = match rounding {
            Rounding::NearestEven => rest + (kept & 1) > half,
            _ => away && rest != 0,
        };
        let code = (((biased - 1).max(0) as u64) << self.mantissa_bits) + kept + u64::from(increment);
        let largest = self.overflow() - u32::from(rounding != Rounding::NearestEven && !away);
        code.min(u64::from(largest)) as u32
    }
}

/// `2^exponent`, for an exponent of a normal number.
#[inline]
pub fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}

/// `value * 2^exponent`, rounded once.
pub fn scale(value: f64, exponent: i64) -> f64 {
    if value == 0.0 || !value.is_finite() {
        return value;
    }
    let (mantissa, own) = split(value);
    match (i64::from(own) + exponent).clamp(-1100, 1025) as i32 {
        total @ 0.. => mantissa * 4.0 * power_of_two(total - 2),
        total => mantissa * power_of_two(total + 100) * power_of_two(-100),
    }
}

/// The mantissa in [0.5, 1) and the exponent; zeros, infinities and NaNs are their own mantissa.
pub fn split(value: f64) -> (f64, i32) {
    if value == 0.0 || !value.is_finite() {
        return (value, 0);
    }
    let shift = if value.is_subnormal() { 64 } else { 0 };
    let bits = (value * power_of_two(shift)).to_bits();
    (f64::from_bits(bits & !(0x7ff << 52) | 1022 << 52), (bits >> 52 & 0x7ff) as i32 - 1022 - shift)
}

/// `a + b`, with an odd last bit when the sum is inexact, so that rounding it to a narrower format rounds once.
#[inline]
pub fn sum_to_odd(a: f64, b: f64) -> f64 {
    let sum = a + b;
    let b_part = sum - a;
    let error = (a - (sum - b_part)) + (b - b_part);
    match error.partial_cmp(&0.0) {
        Some(Ordering::Greater) if sum.to_bits() & 1 == 0 => sum.next_up(),
        Some(Ordering::Less) if sum.to_bits() & 1 == 0 => sum.next_down(),
        _ => sum,
    }
}

/// One of the three formats that the ALU computes in, as it lies in a lane.
pub trait Float: 'static {
    const BITS: u32;
    const MANTISSA_BITS: u32;
    /// `None` for `f64` itself.
    const NARROW: Option<Format>;
    const SIGN: u64 = 1 << (Self::BITS - 1);
    const QUIET: u64 = 1 << (Self::MANTISSA_BITS - 1);
    const INFINITY: u64 = Self::SIGN - (1 << Self::MANTISSA_BITS);
    const BIAS: i32 = (1 << (Self::BITS - Self::MANTISSA_BITS - 2)) - 1;

    fn value(bits: u64) -> f64;
    fn nearest(value: f64) -> u64;

    /// `a * b + c`, with enough precision to be rounded to this format once.
    #[inline]
    fn fused(a: f64, b: f64, c: f64) -> f64 {
        sum_to_odd(a * b, c)
    }

    #[inline]
    fn exponent(bits: u64) -> i32 {
        ((bits & Self::INFINITY) >> Self::MANTISSA_BITS) as i32
    }

    #[inline]
    fn is_nan(bits: u64) -> bool {
        bits & (Self::SIGN - 1) > Self::INFINITY
    }

    #[inline]
    fn is_signalling(bits: u64) -> bool {
        Self::is_nan(bits) && bits & Self::QUIET == 0
    }

    #[inline]
    fn flush(bits: u64) -> u64 {
        if bits & Self::INFINITY == 0 { bits & Self::SIGN } else { bits }
    }
}

pub struct Half;

impl Float for Half {
    const BITS: u32 = 16;
    const MANTISSA_BITS: u32 = 10;
    const NARROW: Option<Format> = Some(Format::F16);

    fn value(bits: u64) -> f64 {
        Format::F16.decode(bits as u32)
    }

    fn nearest(value: f64) -> u64 {
        Format::F16.encode(value, Rounding::NearestEven).into()
    }
}

impl Float for f32 {
    const BITS: u32 = 32;
    const MANTISSA_BITS: u32 = 23;
    const NARROW: Option<Format> = Some(Format::F32);

    #[inline]
    fn value(bits: u64) -> f64 {
        f32::from_bits(bits as u32).into()
    }

    #[inline]
    fn nearest(value: f64) -> u64 {
        (value as f32).to_bits().into()
    }
}

impl Float for f64 {
    const BITS: u32 = 64;
    const MANTISSA_BITS: u32 = 52;
    const NARROW: Option<Format> = None;

    #[inline]
    fn value(bits: u64) -> f64 {
        f64::from_bits(bits)
    }

    #[inline]
    fn nearest(value: f64) -> u64 {
        value.to_bits()
    }

    #[inline]
    fn fused(a: f64, b: f64, c: f64) -> f64 {
        a.mul_add(b, c)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sixteen_bit_formats_agree_with_the_half_crate() {
        for bits in 0..=u16::MAX {
            let expected = half::f16::from_bits(bits).to_f64();
            assert!(Format::F16.decode(bits.into()).to_bits() == expected.to_bits() || expected.is_nan());
        }
        for value in (0..=u32::MAX).step_by(0x1000 * 7).map(f32::from_bits).filter(|value| !value.is_nan()) {
            let encode = |format: Format| format.encode(value.into(), Rounding::NearestEven);
            assert_eq!(encode(Format::F16), u32::from(half::f16::from_f32(value).to_bits()), "{value}");
            assert_eq!(encode(Format::BF16), u32::from(half::bf16::from_f32(value).to_bits()), "{value}");
            assert_eq!(encode(Format::F32), value.to_bits());
        }
    }

    #[test]
    fn directed_rounding_stops_short_of_infinity() {
        assert_eq!(Format::F16.encode(1e9, Rounding::TowardZero), 0x7bff);
        assert_eq!(Format::F16.encode(-1e9, Rounding::Up), 0xfbff);
        assert_eq!(Format::F16.encode(1e9, Rounding::Up), 0x7c00);
        assert_eq!(Format::F16.encode(1e-30, Rounding::Up), 1);
    }

    #[test]
    fn eight_bit_formats_have_their_ranges() {
        assert_eq!(Format::FP8.decode(0x7e), 448.0);
        assert_eq!(Format::FP8_FNUZ.decode(0x7f), 240.0);
        assert_eq!(Format::BF8_FNUZ.decode(0x7f), 57344.0);
        assert!(Format::FP8_FNUZ.decode(0x80).is_nan());
        assert_eq!(Format::FP8_FNUZ.encode(-0.0, Rounding::NearestEven), 0);
    }

    #[test]
    fn a_fused_f32_result_is_rounded_once() {
        let (a, b, c) = (1.0 + 2f32.powi(-12), 1.0 + 2f32.powi(-12), 2f32.powi(-100));
        let fused = <f32 as Float>::fused(a.into(), b.into(), c.into());
        assert_eq!(fused as f32, a.mul_add(b, c));
        assert_ne!(fused as f32, (f64::from(a) * f64::from(b) + f64::from(c)) as f32);
    }

    #[test]
    fn scaling_reaches_both_ends_of_the_range() {
        assert_eq!(scale(f64::from_bits(1), 2097), power_of_two(1023));
        assert_eq!(scale(1.5, -1074), f64::from_bits(2));
        assert_eq!(scale(1.0, 1024), f64::INFINITY);
        assert_eq!(scale(f64::MAX, i32::MIN.into()), 0.0);
    }
}
