//! Bounds on what is lowered, beside those of the reader.

use std::fmt::Display;

use rgc_ir::Diagnostic;
pub use rgc_reader::limits::MAX_INTEGER_BITS;

/// For a value held in registers, such as a loaded array.
pub const MAX_VALUE_BYTES: u64 = 64 << 10;
/// For one variable on the stack.
pub const MAX_OBJECT_BYTES: u64 = 1 << 30;
/// On average over a module, beyond a fixed allowance.
pub const PIECES_PER_INSTRUCTION: usize = 32;

pub fn exceeded(what: impl Display, limit: impl Display, unit: &str) -> Diagnostic {
    Diagnostic::unsupported(rgc_reader::limits::exceeded(what, limit, unit))
}
