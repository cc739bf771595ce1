//! LLVM's scalar types, with their values as bit patterns.

use std::fmt;

use rustc_apfloat::ieee::{BFloat, Double, Half, Single};
use rustc_apfloat::{Float, FloatConvert};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Type {
    Int(u32),
    Half,
    Bfloat,
    Float,
    Double,
}

/// Evaluates `$body` with `$format` as the soft-float type of a [`Type`].
macro_rules! with_format {
    ($ty:expr, $format:ident => $body:expr) => {
        match $ty {
            Type::Half => with_format!(@ Half, $format => $body),
            Type::Bfloat => with_format!(@ BFloat, $format => $body),
            Type::Float => with_format!(@ Single, $format => $body),
            Type::Double => with_format!(@ Double, $format => $body),
            Type::Int(_) => unreachable!("not a float"),
        }
    };
    (@ $actual:ty, $format:ident => $body:expr) => {{
        type $format = $actual;
        $body
    }};
}

pub fn mask(bits: u32) -> u128 {
    u128::MAX >> (128 - bits)
}

pub fn signed(value: u128, bits: u32) -> i128 {
    (value as i128) << (128 - bits) >> (128 - bits)
}

impl Type {
    pub fn bits(self) -> u32 {
        match self {
            Type::Int(bits) => bits,
            _ => with_format!(self, F => F::BITS as u32),
        }
    }

    pub fn is_float(self) -> bool {
        !matches!(self, Type::Int(_))
    }

    pub fn decode(self, pattern: u128) -> f64 {
        let wide: Double = with_format!(self, F => F::from_bits(pattern).convert(&mut false).value);
        f64::from_bits(wide.to_bits() as u64)
    }

    /// Rounds to nearest.
    pub fn encode(self, value: f64) -> u128 {
        let wide = Double::from_bits(value.to_bits().into());
        with_format!(self, F => FloatConvert::<F>::convert(wide, &mut false).value.to_bits())
    }

    pub fn encode_integer(self, magnitude: u128, is_negative: bool) -> u128 {
        with_format!(self, F => F::from_u128(magnitude).value.to_bits()) | u128::from(is_negative) << (self.bits() - 1)
    }

    pub fn fused_multiply_add(self, a: u128, b: u128, c: u128) -> u128 {
        with_format!(self, F => F::from_bits(a).mul_add(F::from_bits(b), F::from_bits(c)).value.to_bits())
    }

    pub fn is_denormal(self, pattern: u128) -> bool {
        self.is_float() && with_format!(self, F => F::from_bits(pattern).is_denormal())
    }

    pub fn edges(self) -> Vec<u128> {
        let (all, top) = (mask(self.bits()), 1 << (self.bits() - 1));
        if !self.is_float() {
            return [0, 1, 2, 3, 7, all, all - 1, top, top - 1, top + 1, 1 << 31, 1 << 32, mask(32), 1 << 64]
                .map(|edge| edge & all)
                .into();
        }
        let infinity = self.encode(f64::INFINITY);
        let smallest_normal = 1 << infinity.trailing_zeros();
        let numbers = [0.5, 1.0, 1.5, 2.5, 3.0, f64::NAN].map(|number| self.encode(number));
        let patterns =
            [0, 1, smallest_normal - 1, smallest_normal, infinity - 1, infinity, infinity + 1, numbers[0] - 1];
        patterns.into_iter().chain(numbers).flat_map(|edge| [edge, edge | top]).collect()
    }

    /// Numbers of every size, many of them with long runs of equal bits.
    pub fn sample(self, random: &mut fastrand::Rng) -> u128 {
        let bits = self.bits();
        let mut pattern = random.u128(..) & mask(bits);
        let run = mask(random.u32(1..=bits)) & !(mask(random.u32(1..=bits)) >> 1);
        match random.u8(..4) {
            0 => pattern |= run,
            1 => pattern &= !run,
            _ => {}
        }
        match self {
            Type::Int(_) if random.u8(..4) == 0 => (pattern >> random.u32(..bits)).wrapping_neg() & mask(bits),
            Type::Int(_) => pattern >> random.u32(..bits),
            _ if random.bool() => pattern,
            _ => {
                let fraction = pattern & (mask(self.encode(f64::INFINITY).trailing_zeros()) | 1 << (bits - 1));
                let largest = if random.bool() { 8 } else { 130 };
                self.encode(2f64.powi(random.i32(-4..largest))) | fraction
            }
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Type::Int(bits) => write!(f, "i{bits}"),
            Type::Half => f.write_str("half"),
            Type::Bfloat => f.write_str("bfloat"),
            Type::Float => f.write_str("float"),
            Type::Double => f.write_str("double"),
        }
    }
}
