//! Bounds on the input, far above real use, that keep time and memory in check.

use rgc_ir::{Diagnostic, Result};

use crate::source_map::position_at;

pub const MAX_INPUT_BYTES: usize = 256 << 20;
pub const MAX_NESTING: usize = 2000;
pub const MAX_VECTOR_LANES: u32 = 4096;
pub const MAX_INTEGER_BITS: u32 = 4096;
/// For a value held in registers, such as a loaded array.
pub const MAX_VALUE_BYTES: u64 = 64 << 10;
/// For one variable on the stack, or one with an initialiser other than zero.
pub const MAX_OBJECT_BYTES: u64 = 1 << 30;

pub fn exceeded(what: impl std::fmt::Display, limit: impl std::fmt::Display, unit: &str) -> Diagnostic {
    Diagnostic::invalid(format!("{what} exceeds the limit of {limit} {unit}"))
}

/// Finds what LLVM's parser would spend too much time or memory on.
pub fn check_text(text: &[u8]) -> Result<()> {
    if !may_nest_too_deeply(text) && !memchr::memchr_iter(b'<', text).any(|at| opens_long_vector(&text[at..])) {
        return Ok(());
    }
    let mut depth = 0usize;
    let mut at = 0;
    while let Some(&byte) = text.get(at) {
        let fail = |error: Diagnostic| Err(error.with_position(position_at(text, at)));
        let skip_past = |end| at + 1 + memchr::memchr(end, &text[at + 1..]).unwrap_or(text.len());
        match byte {
            b'"' => at = skip_past(b'"'),
            b';' => at = skip_past(b'\n'),
            b'<' if opens_long_vector(&text[at..]) => {
                return fail(exceeded("this vector", MAX_VECTOR_LANES, "elements"));
            }
            _ if opens(byte) && depth == MAX_NESTING => return fail(exceeded("nesting", MAX_NESTING, "levels")),
            _ => depth = (depth + usize::from(opens(byte))).saturating_sub(closes(byte).into()),
        }
        at += 1;
    }
    Ok(())
}

fn opens(byte: u8) -> bool {
    (byte == b'(') | (byte == b'[') | (byte == b'{') | (byte == b'<')
}

fn closes(byte: u8) -> bool {
    (byte == b')') | (byte == b']') | (byte == b'}') | (byte == b'>')
}

/// A quick count that takes brackets in strings and comments for real ones.
fn may_nest_too_deeply(text: &[u8]) -> bool {
    const CHUNK: usize = 96;
    let mut depth = 0usize;
    text.chunks(CHUNK).any(|chunk| {
        let change: i8 = chunk.iter().fold(0, |sum, &byte| sum + i8::from(opens(byte)) - i8::from(closes(byte)));
        depth = depth.saturating_add_signed(change.into());
        depth + CHUNK > MAX_NESTING
    })
}

fn opens_long_vector(text: &[u8]) -> bool {
    let digits = text[1..].trim_ascii_start().iter().take_while(|byte| byte.is_ascii_digit());
    digits.fold(0u32, |lanes, digit| lanes.saturating_mul(10).saturating_add((digit - b'0').into())) > MAX_VECTOR_LANES
}
