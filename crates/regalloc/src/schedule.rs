//! Orders the instructions of each block.

use rgc_ir::machine::Function;

use crate::Budget;

/// Keeps the order that selection chose.
pub fn schedule(_: &mut Function, _: &Budget) {}
