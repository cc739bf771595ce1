//! A pair of instructions that needs wait states between them.

use rgc_isa::{Feature, Target};

use crate::node::Node;

pub struct WaitStateRow {
    pub feature: Feature,
    pub first: fn(&Node) -> bool,
    pub then: fn(&Node) -> bool,
    /// The most that `states` returns.
    pub window: u8,
    pub states: fn(&Node, &Node, &Target) -> u8,
}

pub fn states_if(applies: bool, states: u8) -> u8 {
    if applies { states } else { 0 }
}

pub fn touches_result(first: &Node, then: &Node) -> bool {
    first.writes.vectors.iter().any(|&span| then.touches_vector(span))
}
