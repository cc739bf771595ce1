//! What every program is given: one buffer with a section for each sort of number, and a few scalars.

use std::sync::LazyLock;

use fastrand::Rng;

use crate::fuzz::types::{Float, Scalar, Type, random_int};

/// The arguments after the buffers. The first is zero, which no compiler knows.
pub const ARGUMENTS: [u32; 4] = [0, 0xffff_fffe, 5, 0x9e37_79b1];

pub const SECTION_LENGTH: u32 = 256;

#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    /// Edge values and random ones.
    Any,
    /// Integers from -2 to 1.
    NearZero,
    /// The two greatest and the two least signed integers.
    NearOverflow,
    /// Floats of few bits, with which arithmetic is exact.
    Tame,
    /// Floats of every exponent, and many denormals.
    Wide,
    /// Floats whose sums with halves lie just beside a tie between two halves.
    Ties,
}

impl Sort {
    pub const INTEGERS: [Sort; 3] = [Sort::Any, Sort::NearZero, Sort::NearOverflow];
    pub const REALS: [Sort; 4] = [Sort::Any, Sort::Tame, Sort::Wide, Sort::Ties];

    pub fn random(self, element: Scalar, rng: &mut Rng) -> u64 {
        let bits = Type::scalar(element).bits();
        let sign = if rng.u32(..3) == 0 { -1.0 } else { 1.0 };
        let value = match (element, self) {
            (Scalar::Float(float), Sort::Tame) => float.encode(sign * f64::from(rng.u32(..5)) / 2.0),
            (Scalar::Float(float), Sort::Wide) if rng.u32(..4) == 0 => {
                rng.u64(..) & float.encode(-0.0) | rng.u64(..1024)
            }
            // From here down, the rounding error of a number is denormal.
            (Scalar::Float(Float::Single), Sort::Wide) if rng.u32(..3) == 0 => rng.u64(23 << 23..27 << 23),
            (Scalar::Float(_), Sort::Wide) => rng.u64(..),
            (Scalar::Float(Float::Half), Sort::Ties) => Float::Half.encode(sign * (1.0 + rng.f64())),
            (Scalar::Float(float), Sort::Ties) => {
                float.encode(sign * f64::from(rng.u32(1..8)) / 2048.0 + (rng.f64() - 0.5) / f64::from(1 << 27))
            }
            (Scalar::Float(float), _) => float.random(rng),
            (_, Sort::NearZero) => rng.u64(..4).wrapping_sub(2),
            (_, Sort::NearOverflow) => (rng.u64(..4) + (1 << (bits - 1))).wrapping_sub(2),
            _ => random_int(bits, rng) as u64,
        };
        value & u64::MAX >> (64 - bits)
    }
}

/// The widest come first, so that all are aligned.
fn sections() -> impl Iterator<Item = (Type, Sort)> {
    let floats = [Float::Double, Float::Single, Float::Half, Float::Bf16].map(Scalar::Float);
    let reals = floats.into_iter().flat_map(|element| Sort::REALS.map(|sort| (Type::scalar(element), sort)));
    reals.chain([64, 32, 16, 8].into_iter().flat_map(|bits| Sort::INTEGERS.map(|sort| (Type::int(bits), sort))))
}

/// Where the numbers of one sort start.
pub fn section(ty: Type, sort: Sort) -> u32 {
    sections().take_while(|&section| section != (ty, sort)).map(|(ty, _)| ty.bytes() * SECTION_LENGTH).sum()
}

pub static BYTES: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let (mut rng, mut bytes) = (Rng::with_seed(2), Vec::new());
    for (ty, sort) in sections() {
        for _ in 0..SECTION_LENGTH {
            bytes.extend(&sort.random(ty.element, &mut rng).to_le_bytes()[..ty.bytes() as usize]);
        }
    }
    bytes
});
