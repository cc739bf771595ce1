//! What one program is made of. Each uses a random few of the types and features, so that they meet densely.

use clap::ValueEnum;
use fastrand::Rng;

use crate::fuzz::types::{Float, Scalar};

/// A part of LLVM IR that programs may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Feature {
    OddWidths,
    WideIntegers,
    Half,
    Bfloat,
    Double,
    Vectors,
    Division,
    FloatRemainder,
    Intrinsics,
    GpuIntrinsics,
    Branches,
    Loops,
    Switches,
    Jumps,
    Irreducible,
    Lds,
    Stack,
    Arrays,
    Aggregates,
    Flat,
    Tables,
    MemoryIntrinsics,
    Atomics,
    Barriers,
    Calls,
    Pressure,
    Unoptimised,
}

impl Feature {
    /// The share of programs that use it.
    fn percent(self) -> u32 {
        use Feature::*;
        match self {
            Branches | Loops => 75,
            Intrinsics | Jumps => 60,
            Vectors => 45,
            Half | Switches | Division => 35,
            Double | Lds | Stack => 25,
            OddWidths | Irreducible | GpuIntrinsics | Atomics => 20,
            Arrays | Calls | Flat | MemoryIntrinsics | Pressure => 15,
            Aggregates | WideIntegers | Bfloat | Tables | Unoptimised => 10,
            Barriers | FloatRemainder => 6,
        }
    }
}

pub struct Style {
    features: Vec<Feature>,
    pub int_widths: Vec<u32>,
    pub floats: Vec<Float>,
    pub vector_lengths: Vec<u32>,
    /// The share of expressions that are built from uniform values alone.
    pub uniform_percent: u32,
}

impl Style {
    pub fn random(rng: &mut Rng, without: &[Feature]) -> Style {
        let mut features = Feature::value_variants().to_vec();
        features.retain(|feature| rng.u32(..100) < feature.percent() && !without.contains(feature));
        let mut pick = |feature: Option<Feature>, choices: &[u32]| {
            feature.is_none_or(|feature| features.contains(&feature)).then(|| choices[rng.usize(..choices.len())])
        };
        let int_widths = [
            Some(32),
            pick(None, &[1, 8, 16, 32, 64]),
            pick(None, &[8, 16, 32, 64]),
            pick(Some(Feature::OddWidths), &[2, 3, 4, 7, 9, 12, 15, 17, 24, 24, 31, 33, 40, 48, 48, 63]),
            pick(Some(Feature::WideIntegers), &[65, 96, 127, 128, 128, 128]),
        ];
        let vector_lengths =
            [&[2, 2, 3, 4][..], &[1, 2, 3, 4, 4, 5, 7, 8, 16]].map(|lengths| pick(Some(Feature::Vectors), lengths));
        let formats = [(Feature::Half, Float::Half), (Feature::Bfloat, Float::Bf16), (Feature::Double, Float::Double)];
        let floats = formats.iter().filter(|(feature, _)| features.contains(feature)).map(|&(_, float)| float);
        Style {
            int_widths: int_widths.into_iter().flatten().collect(),
            floats: floats.chain(rng.bool().then_some(Float::Single)).collect(),
            vector_lengths: vector_lengths.into_iter().flatten().collect(),
            uniform_percent: [5, 30, 50, 80][rng.usize(..4)],
            features,
        }
    }

    pub fn has(&self, feature: Feature) -> bool {
        self.features.contains(&feature)
    }

    pub fn elements(&self) -> Vec<Scalar> {
        let ints = self.int_widths.iter().map(|&bits| Scalar::Int(bits));
        ints.chain(self.floats.iter().map(|&float| Scalar::Float(float))).collect()
    }
}
