//! Bounds on the input, far above real use, that keep time and memory in check.

use std::fmt::Display;

pub const MAX_INPUT_BYTES: usize = 256 << 20;
pub const MAX_NESTING: usize = 2000;
pub const MAX_VECTOR_LANES: u32 = 4096;
pub const MAX_INTEGER_BITS: u32 = 4096;
/// Enough for the widest integer. Converting a number takes quadratic time.
pub const MAX_DIGITS: usize = 4096;
/// Of those with a value, in one list. Each question about an attribute goes through them.
pub const MAX_ATTRIBUTES: usize = 256;
pub const MAX_ATTRIBUTE_GROUPS: usize = 16;

pub fn exceeded(what: impl Display, limit: impl Display, unit: &str) -> String {
    format!("{what} exceeds the limit of {limit} {unit}")
}
