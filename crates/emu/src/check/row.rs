//! A row of the tables of wait states.

use rgc_isa::{Feature, Target};

use super::regs::Regs;
use super::step::Step;

/// There is a hazard where `first` and `then` give sets that meet, and fewer than `states` lie between.
pub struct Spacing {
    pub name: &'static str,
    pub feature: Feature,
    pub first: fn(&Step) -> Regs,
    pub then: fn(&Step) -> Regs,
    pub states: States,
}

pub enum States {
    Fixed(u32),
    /// At most the number, by a function of the first and the second instruction.
    UpTo(u32, fn(&Step, &Step, &Target) -> u32),
}

pub const fn row(
    name: &'static str,
    feature: Feature,
    first: fn(&Step) -> Regs,
    then: fn(&Step) -> Regs,
    states: States,
) -> Spacing {
    Spacing { name, feature, first, then, states }
}

/// The vector registers that any instruction but an MFMA reads.
pub fn vector_sources(step: &Step) -> Regs {
    (step.sources & Regs::VECTOR).when(!step.is_matrix())
}

pub fn vector_writes(step: &Step) -> Regs {
    (step.writes & Regs::VECTOR).when(!step.is_matrix())
}
