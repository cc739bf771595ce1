//! The middle end: what happens to the generic IR between reading it and selecting instructions.

mod cfg;
mod dead_code;
mod known_bits;

pub use cfg::canonicalize_cfg;
pub use known_bits::{Bits, KnownBits};

use rgc_ir::Result;
use rgc_ir::generic::{Body, Function, Interface, Module};

pub fn optimize_module(_module: &mut Module, _optimize: bool) -> Result<()> {
    Ok(())
}

/// Runs before legalization. Leaves no `Switch` and no unreachable block.
pub fn early(body: &mut Body, _interface: &Interface, _function: &Function, _optimize: bool) {
    cfg::lower_switches(body);
    cfg::prune(body);
}

/// Runs after legalization, and keeps the body legal.
pub fn late(_body: &mut Body, _interface: &Interface, _function: &Function, _optimize: bool) {}
