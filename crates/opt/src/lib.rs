//! The middle end: what happens to the generic IR between reading it and selecting instructions.

mod cfg;
mod dead_code;
mod known_bits;
mod memory;
mod motion;
mod simplify;
mod variation;

pub use cfg::canonicalize_cfg;
pub use known_bits::{Bits, KnownBits};

use rgc_ir::generic::{Body, Function, Interface, Module};
use rgc_ir::{Block, Origin, Result};

use cfg::Shape;
use dead_code::remove_dead_code;
use memory::{Addressing, Aliases};
use variation::Variations;

pub fn optimize_module(_module: &mut Module, _optimize: bool) -> Result<()> {
    Ok(())
}

/// Runs before legalization. Leaves no `Switch` and no unreachable block.
pub fn early(body: &mut Body, _interface: &Interface, function: &Function, optimize: bool) {
    cfg::lower_switches(body);
    cfg::prune(body);
    if optimize {
        memory::infer_address_spaces(body, function);
    }
    remove_dead_code(body);
}

/// Runs after legalization, and keeps the body legal.
pub fn late(body: &mut Body, interface: &Interface, function: &Function, optimize: bool) {
    if !optimize {
        return;
    }
    cfg::prune(body);
    cfg::join_blocks(body);
    remove_dead_code(body);
    let mut shape = Shape::establish(body);
    if body.blocks.len() > 1 && cfg::flatten(body, &mut Variations::compute(body, function, &shape)) {
        shape = Shape::establish(body);
    }
    let aliases = Aliases::compute(body, interface, function);
    memory::mark_unchanging_loads(body, interface, function, &shape, &aliases);
    let simplified = simplify::simplify(body, function, &shape.dominators);
    if simplified.found_constant_branch {
        shape = Shape::establish(body);
    }
    improve_accesses(body, function, &shape, &aliases, simplified.known);
    remove_dead_code(body);
    motion::hoist_invariants(body, &shape);
    simplify::simplify_and_narrow(body, function, &shape.dominators);
    if body.blocks.len() > 1 {
        remove_dead_code(body);
        motion::sink(body, &shape, &Variations::compute(body, function, &shape));
    }
}

fn improve_accesses(body: &mut Body, function: &Function, shape: &Shape, aliases: &Aliases, mut known: KnownBits) {
    let (known, variations) = (&mut known, &mut Variations::compute(body, function, shape));
    let mut addressing =
        Addressing { body, function, shape, known, variations, block: Block::ENTRY, origin: Origin::UNKNOWN };
    addressing.share_bases();
    memory::merge_accesses(addressing.body, function, aliases, addressing.known, addressing.variations);
    addressing.anchor_far_offsets();
}
