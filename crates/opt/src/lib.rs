//! The middle end: what happens to the generic IR between reading it and selecting instructions.

mod cfg;
mod dead_code;
mod inline;
mod known_bits;
mod loops;
mod memory;
mod motion;
mod simplify;
mod variables;
mod variation;

pub use cfg::canonicalize_cfg;
pub use known_bits::{Bits, KnownBits};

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
    if !optimize {
        return remove_dead_code(body);
    }
    cfg::join_blocks(body);
    memory::fold_constant_loads(body, interface);
    // Variables on the stack are the mark of input that no optimiser has seen.
    if resolve_pointers(body, function) {
        optimize_raw_input(body, function);
    }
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
    let mut shape = tidy(body, function);
    // What only the body of a loop needs should not be copied with its test.
    motion::sink(body, &shape, &Variations::compute(body, function, &shape));
    let is_rotated = loops::rotate_loops(body, &shape);
    if is_rotated {
        shape = tidy(body, function);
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
            shape = tidy(body, function);
        }
        if resolve_pointers(body, function) {
            shape = tidy(body, function);
        } else if !is_unrolled {
            break;
        }
    }
}

/// Simplifies instructions and control flow, for as long as branches fold.
fn tidy(body: &mut Body, function: &Function) -> Shape {
    for _ in 0..MAX_ROUNDS {
        let shape = straighten(body, function);
        if !simplify::simplify(body, function, &shape).found_constant_branch {
            break;
        }
    }
    straighten(body, function)
}

fn straighten(body: &mut Body, function: &Function) -> Shape {
    cfg::prune(body);
    cfg::join_blocks(body);
    remove_dead_code(body);
    let shape = Shape::establish(body);
    let is_changed = body.blocks.len() > 1 && cfg::flatten(body, &mut Variations::compute(body, function, &shape));
    if is_changed { Shape::establish(body) } else { shape }
}

/// Runs after legalization, and keeps the body legal.
pub fn late(body: &mut Body, interface: &Interface, function: &Function, optimize: bool) {
    if !optimize {
        return;
    }
    let mut shape = straighten(body, function);
    if memory::promote_slots(body, function, Indices::Any) {
        remove_dead_code(body);
    }
    let aliases = Aliases::compute(body, interface, function);
    memory::mark_unchanging_loads(body, interface, function, &shape, &aliases);
    let Simplified { mut known, found_constant_branch } = simplify::simplify(body, function, &shape);
    if found_constant_branch {
        shape = straighten(body, function);
    }
    known.record_globals(body, interface);
    loops::narrow_phis(body, function, &mut known);
    let mut variations = Variations::compute(body, function, &shape);
    let mut addressing = Addressing::new(body, function, &shape, &mut known, &mut variations);
    addressing.share_bases();
    addressing.widen_scalar_loads();
    memory::merge_accesses(addressing.body, function, &aliases, addressing.known, addressing.variations);
    addressing.anchor_far_offsets();
    remove_dead_code(body);
    motion::hoist_invariants(body, &shape);
    loops::reduce_strength(body, &shape, &known, &variations);
    simplify::simplify_and_narrow(body, function, &shape, known);
    if body.blocks.len() > 1 {
        remove_dead_code(body);
        motion::sink(body, &shape, &Variations::compute(body, function, &shape));
    }
}
