//! What input needs that no optimiser has seen: stack slots in registers, and loops rotated and unrolled.

use rgc_ir::generic::lanes::Variations;
use rgc_ir::generic::{Body, Function, KnownBits};

use crate::dead_code::remove_dead_code;
use crate::loops::{self, Unrolling};
use crate::memory::{self, SlotIndices};
use crate::simplify::Sweep;
use crate::{cfg, motion};

/// How often promotion and unrolling get to feed each other, and simplifying and the folding of branches.
const MAX_ROUNDS: u32 = 4;

/// Names address spaces and promotes stack slots. Returns whether any slot was promoted.
pub fn resolve_pointers(body: &mut Body, function: &Function) -> bool {
    for round in 0..MAX_ROUNDS {
        memory::infer_address_spaces(body, function);
        if round == 0 && !memory::has_stack_slots(body) {
            return false;
        }
        remove_dead_code(body);
        if !memory::promote_slots(body, function, SlotIndices::Constant) {
            return round > 0;
        }
    }
    true
}

pub fn optimize_loops(body: &mut Body, function: &Function) {
    let variations = tidy(body, function);
    // What only the body of a loop needs should not be copied with its test.
    let analyses = body.cfg();
    motion::sink(body, &analyses, &variations);
    let is_rotated = loops::rotate_loops(body, &analyses);
    if is_rotated {
        tidy(body, function);
    }
    for round in 0..MAX_ROUNDS {
        // Whoever rotated the loops has also decided how far to unroll them.
        let eagerness = match round {
            _ if !is_rotated => Unrolling::ForArrays,
            0 => Unrolling::AlsoPartial,
            _ => Unrolling::Complete,
        };
        let is_unrolled = loops::unroll_loops(body, eagerness);
        if is_unrolled {
            tidy(body, function);
        }
        if resolve_pointers(body, function) {
            tidy(body, function);
        } else if !is_unrolled {
            break;
        }
    }
}

/// Simplifies instructions and control flow, for as long as branches fold. Leaves a canonical graph.
pub fn tidy(body: &mut Body, function: &Function) -> Variations {
    for _ in 0..MAX_ROUNDS {
        let mut variations = cfg::straighten(body, function);
        let mut known = KnownBits::of_leaves(body, function);
        let analyses = body.cfg();
        if !Sweep::First.run(body, &analyses, function, &mut known, &mut variations) {
            break;
        }
    }
    remove_dead_code(body);
    cfg::straighten(body, function)
}
