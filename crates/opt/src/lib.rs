//! The middle end: what happens to the generic IR between reading it and selecting instructions.

mod cfg;
mod dead_code;
mod freeze;
mod indexing;
mod inline;
mod loops;
mod memory;
mod motion;
mod simplify;
#[cfg(test)]
mod tests;
mod variables;
mod variation;

pub use cfg::canonicalize_cfg;

use rgc_ir::Result;
use rgc_ir::generic::{Body, Function, Interface, Module};

use cfg::Shape;
use dead_code::remove_dead_code;
use loops::Unrolling;
use memory::{Addressing, Aliases, Indices};
use simplify::Simplified;
use variation::Variations;

/// How often promotion and unrolling get to feed each other.
const MAX_ROUNDS: u32 = 4;

/// Inlines calls, and drops the bodies of internal functions that nothing uses.
pub fn optimize_module(module: &mut Module, optimize: bool) -> Result<()> {
    inline::inline_calls(module, optimize);
    Ok(())
}

/// Runs before legalization. Leaves no `Switch` and no unreachable block.
pub fn early(body: &mut Body, interface: &Interface, function: &Function, optimize: bool) {
    cfg::lower_switches(body);
    cfg::prune(body);
    // Device libraries guard their code for other GPUs with tests of constant globals. It must go at every level.
    if memory::fold_constant_loads(body, interface) {
        tidy(body, function);
    }
    if !optimize {
        freeze::define_frozen_values(body);
        return remove_dead_code(body);
    }
    cfg::join_blocks(body);
    // Variables on the stack are the mark of input that no optimiser has seen.
    if resolve_pointers(body, function) {
        optimize_raw_input(body, function);
    }
    freeze::define_frozen_values(body);
    if memory::combine_atomics(body, function) {
        cfg::prune(body);
    }
}

/// Names address spaces and promotes stack slots. Returns whether any slot was promoted.
fn resolve_pointers(body: &mut Body, function: &Function) -> bool {
    for round in 0..MAX_ROUNDS {
        memory::infer_address_spaces(body, function);
        remove_dead_code(body);
        if !memory::promote_slots(body, function, Indices::Constant) {
            return round > 0;
        }
    }
    remove_dead_code(body);
    true
}

fn optimize_raw_input(body: &mut Body, function: &Function) {
    let (mut shape, variations) = tidy(body, function);
    // What only the body of a loop needs should not be copied with its test.
    motion::sink(body, &shape, &variations);
    let is_rotated = loops::rotate_loops(body, &shape);
    if is_rotated {
        (shape, _) = tidy(body, function);
    }
    for round in 0..MAX_ROUNDS {
        // Whoever rotated the loops has also decided how far to unroll them.
        let eagerness = match round {
            _ if !is_rotated => Unrolling::ForArrays,
            0 => Unrolling::AlsoPartial,
            _ => Unrolling::Complete,
        };
        let is_unrolled = loops::unroll_loops(body, &shape, eagerness);
        if is_unrolled {
            (shape, _) = tidy(body, function);
        }
        if resolve_pointers(body, function) {
            (shape, _) = tidy(body, function);
        } else if !is_unrolled {
            break;
        }
    }
}

/// Simplifies instructions and control flow, for as long as branches fold.
fn tidy(body: &mut Body, function: &Function) -> (Shape, Variations) {
    for _ in 0..MAX_ROUNDS {
        let (shape, mut variations) = straighten(body, function);
        if !simplify::simplify(body, function, &shape, &mut variations).found_constant_branch {
            break;
        }
    }
    remove_dead_code(body);
    straighten(body, function)
}

fn straighten(body: &mut Body, function: &Function) -> (Shape, Variations) {
    cfg::prune(body);
    cfg::join_blocks(body);
    let mut shape = Shape::establish(body);
    let mut variations = Variations::compute(body, function, &shape);
    if cfg::flatten(body, &mut variations) {
        shape = Shape::establish(body);
    }
    (shape, variations)
}

/// Runs after legalization, and keeps the body legal.
pub fn late(body: &mut Body, interface: &Interface, function: &Function, optimize: bool) {
    if !optimize {
        return;
    }
    let mut is_promoted = false;
    if memory::has_stack_slots(body) {
        cfg::prune(body);
        remove_dead_code(body);
        is_promoted = memory::promote_slots(body, function, Indices::Any);
        remove_dead_code(body);
    }
    let (mut shape, mut variations) = straighten(body, function);
    if indexing::expand_indices(body, &variations) {
        variations = Variations::compute(body, function, &shape);
    }
    let aliases = Aliases::compute(body, interface, function);
    memory::mark_unchanging_loads(body, interface, function, &shape, &aliases);
    let Simplified { mut known, found_constant_branch } = simplify::simplify(body, function, &shape, &mut variations);
    if found_constant_branch {
        (shape, variations) = straighten(body, function);
    }
    known.record_globals(body, interface);
    loops::narrow_phis(body, function, &mut known, &mut variations);

    let mut addressing = Addressing::new(body, function, &shape, &mut known, &mut variations);
    addressing.share_bases();
    addressing.widen_scalar_loads();
    let is_forwarded =
        memory::merge_accesses(addressing.body, function, &aliases, addressing.known, addressing.variations);
    addressing.anchor_far_offsets();
    // What was in memory has come into view.
    if is_promoted || is_forwarded {
        freeze::define_frozen_values(body);
    }

    if !shape.loops.all.is_empty() {
        remove_dead_code(body);
        motion::hoist_invariants(body, &shape);
        loops::reduce_strength(body, &shape, &known, &variations);
    }
    simplify::simplify_and_narrow(body, function, &shape, &mut variations, known);
    motion::sink(body, &shape, &variations);
}
