//! Bounds on the input, far above real use, that keep time and memory in check.

use memchr::memmem;
use rgc_ir::{Diagnostic, Result};
use rustc_hash::FxHashMap;

use crate::source_map::position_at;

pub const MAX_INPUT_BYTES: usize = 256 << 20;
pub const MAX_NESTING: usize = 2000;
pub const MAX_VECTOR_LANES: u32 = 4096;
pub const MAX_INTEGER_BITS: u32 = 4096;
/// Enough for the widest integer. LLVM's lexer takes quadratic time over a number.
const MAX_DIGITS: usize = 4096;
/// For a value held in registers, such as a loaded array.
pub const MAX_VALUE_BYTES: u64 = 64 << 10;
/// For one variable on the stack, or one with an initialiser other than zero.
pub const MAX_OBJECT_BYTES: u64 = 1 << 30;

pub fn exceeded(what: impl std::fmt::Display, limit: impl std::fmt::Display, unit: &str) -> Diagnostic {
    Diagnostic::unsupported(format!("{what} exceeds the limit of {limit} {unit}"))
}

/// Finds what LLVM's parser would spend too much time or memory on.
pub fn check_text(text: &[u8]) -> Result<()> {
    check_named_types(text)?;
    let may_have_long_number = text.chunks_exact(MAX_DIGITS / 2).any(|chunk| chunk.iter().all(u8::is_ascii_hexdigit));
    let may_have_long_vector = memchr::memchr_iter(b'<', text).any(|at| opens_long_vector(&text[at..]));
    if !may_have_long_number && !may_have_long_vector && !may_nest_too_deeply(text) {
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
            b'0'..=b'9' => match text[at..].iter().take_while(|byte| byte.is_ascii_hexdigit()).count() {
                digits @ ..=MAX_DIGITS => at += digits - 1,
                _ => return fail(exceeded("this number", MAX_DIGITS, "digits")),
            },
            _ if opens(byte) && depth == MAX_NESTING => return fail(exceeded("nesting", MAX_NESTING, "levels")),
            _ => depth = (depth + usize::from(opens(byte))).saturating_sub(closes(byte).into()),
        }
        at += 1;
    }
    Ok(())
}

/// For each named type, LLVM's parser walks all those inside it.
fn check_named_types(text: &[u8]) -> Result<()> {
    const DEFINES: &[u8] = b" = type ";
    if text.len() < MAX_NESTING * DEFINES.len() || memmem::find_iter(text, DEFINES).nth(MAX_NESTING).is_none() {
        return Ok(());
    }
    let mut depths: FxHashMap<&[u8], usize> = FxHashMap::default();
    for line in text.split(|&byte| byte == b'\n') {
        let Some(at) = memmem::find(line, DEFINES) else { continue };
        let words = line[at..].split(|&byte| opens(byte) || closes(byte) || byte == b',' || byte.is_ascii_whitespace());
        let depth = 1 + words.filter_map(|word| depths.get(word)).max().unwrap_or(&0);
        if depth > MAX_NESTING {
            let position = position_at(text, line.as_ptr().addr() - text.as_ptr().addr());
            return Err(exceeded("nesting", MAX_NESTING, "levels").with_position(position));
        }
        depths.insert(line[..at].trim_ascii(), depth);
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
    let inside = text[1..].trim_ascii_start();
    let digits = inside.strip_prefix(b"vscale x ").unwrap_or(inside).iter().take_while(|byte| byte.is_ascii_digit());
    digits.fold(0u32, |lanes, digit| lanes.saturating_mul(10).saturating_add((digit - b'0').into())) > MAX_VECTOR_LANES
}
