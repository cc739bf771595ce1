//! What one program is made of. Each has its theme's topics and a random few of the others, so that they meet densely.

use fastrand::Rng;

use crate::fuzz::types::Float::{self, Bf16, Double, Half, Single};
use crate::fuzz::types::Scalar;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Promises,
    Floats,
    Lanes,
    Linkage,
    Pixels,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Integers,
    Reals,
    Mixed,
    Pairs,
    Vectors,
    Poison,
    Twins,
    Addresses,
    Memory,
    Buffers,
    Lanes,
    Assembly,
    Branches,
    Loops,
    Calls,
    /// Variables in LDS and in global memory, and several kernels.
    Variables,
    Modules,
    Pressure,
    Atomics,
    Unoptimised,
}

/// The share of each theme's programs that have a topic.
const PERCENTS: [(Topic, [u32; 5]); 20] = [
    (Topic::Integers, [100, 15, 70, 40, 50]),
    (Topic::Reals, [5, 100, 25, 15, 50]),
    (Topic::Mixed, [0, 30, 3, 3, 10]),
    (Topic::Pairs, [0, 30, 3, 3, 3]),
    (Topic::Vectors, [25, 50, 10, 15, 10]),
    (Topic::Poison, [40, 5, 10, 5, 0]),
    (Topic::Twins, [80, 40, 50, 10, 30]),
    (Topic::Addresses, [20, 0, 0, 10, 0]),
    (Topic::Memory, [50, 5, 15, 100, 40]),
    (Topic::Buffers, [10, 0, 35, 5, 0]),
    (Topic::Lanes, [3, 10, 85, 15, 100]),
    (Topic::Assembly, [0, 0, 15, 40, 10]),
    (Topic::Branches, [80, 60, 85, 50, 80]),
    (Topic::Loops, [40, 20, 70, 25, 50]),
    (Topic::Calls, [35, 35, 15, 100, 0]),
    (Topic::Variables, [20, 25, 5, 100, 0]),
    (Topic::Modules, [0, 50, 0, 60, 0]),
    (Topic::Atomics, [10, 0, 20, 25, 25]),
    (Topic::Unoptimised, [12, 5, 15, 10, 10]),
    (Topic::Pressure, [5, 20, 10, 10, 15]),
];

pub struct Style {
    topics: Vec<Topic>,
    pub int_widths: Vec<u32>,
    pub floats: Vec<Float>,
    pub vector_length: u32,
    /// The shares of expressions that are uniform, of promises that are tried, and of floats that are tame.
    pub uniform_percent: u32,
    pub promise_percent: u32,
    pub tame_percent: u32,
    /// The share of intermediate results that others may read too. Few let more patterns match.
    pub shared_percent: u32,
    /// Whether the modes and flags are those of a game's shaders, under which most can be folded.
    pub is_relaxed: bool,
}

impl Style {
    pub fn random(theme: Theme, rng: &mut Rng) -> Style {
        let topics = PERCENTS.iter().filter(|(_, percents)| rng.u32(..100) < percents[theme as usize]);
        let topics: Vec<_> = topics.map(|&(topic, _)| topic).collect();
        let is_relaxed = topics.contains(&Topic::Reals) && rng.u32(..3) == 0;
        let mut pick = |choices: &[u32]| choices[rng.usize(..choices.len())];
        let int_widths = vec![32, pick(&[8, 16, 32, 64, 64]), pick(&[1, 8, 16, 16, 32, 32, 32, 64, 5, 12, 24, 40])];
        let formats: [&[Float]; 5] = [&[Single], &[Single, Half], &[Half], &[Single, Double], &[Single, Bf16]];
        Style {
            topics,
            int_widths,
            floats: formats[pick(&[0, 0, 0, 1, 1, 1, 1, 2, 3, 4]) as usize].into(),
            vector_length: pick(&[2, 2, 2, 3, 4]),
            uniform_percent: pick(&[0, 15, 30, 60]),
            promise_percent: if is_relaxed { 95 } else { pick(&[10, 40, 70, 95]) },
            tame_percent: if is_relaxed { 100 } else { pick(&[0, 0, 50, 100]) },
            shared_percent: pick(&[10, 30, 100]),
            is_relaxed,
        }
    }

    pub fn has(&self, topic: Topic) -> bool {
        self.topics.contains(&topic)
    }

    pub fn elements(&self) -> Vec<Scalar> {
        let has_ints = self.has(Topic::Integers) || !self.has(Topic::Reals);
        let ints = self.int_widths.iter().filter(|_| has_ints).map(|&bits| Scalar::Int(bits));
        let floats = self.floats.iter().filter(|_| self.has(Topic::Reals)).map(|&float| Scalar::Float(float));
        ints.chain(floats.clone()).chain(floats).collect()
    }
}
