//! What the bytes of an input are, and places in them.

use memchr::memmem;
use rgc_ir::Position;

use crate::producer::producer_version;

/// The LLVM that rgc reads all of. It understands what is known of later ones.
pub const REFERENCE_VERSION: u32 = 22;

#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub name: &'a str,
    pub bytes: &'a [u8],
}

impl<'a> Source<'a> {
    /// The text without its byte-order mark, unless the input is bitcode.
    pub fn text(self) -> Option<&'a [u8]> {
        let is_bitcode = self.bytes.starts_with(b"BC\xc0\xde") || self.bytes.starts_with(b"\xde\xc0\x17\x0b");
        (!is_bitcode).then(|| self.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(self.bytes))
    }

    /// Whether it shows that an LLVM later than [`REFERENCE_VERSION`] wrote it.
    pub(crate) fn is_newer(self) -> bool {
        match self.text() {
            Some(text) => is_newer_text(text),
            None => producer_version(self.bytes) > Some(REFERENCE_VERSION),
        }
    }
}

pub fn is_newer_text(text: &[u8]) -> bool {
    // ROCm's clang has syntax of its own, whatever its version.
    const MARKS: [&str; 4] = ["triple = \"amdgpu", " denormal_fpenv(", " f0x", "AMD clang version "];
    let is_later_clang = memmem::find_iter(text, "clang version ").any(|at| {
        let digits = text[at + "clang version ".len()..].iter().take(4).take_while(|byte| byte.is_ascii_digit());
        digits.fold(0, |version, digit| version * 10 + u32::from(digit - b'0')) > REFERENCE_VERSION
    });
    is_later_clang || MARKS.iter().any(|mark| contains(text, mark))
}

fn contains(text: &[u8], needle: &str) -> bool {
    memmem::find(text, needle.as_bytes()).is_some()
}

/// What text that does not parse is instead, if that shows, and what to do about it.
pub fn foreign_format(bytes: &[u8]) -> Option<(&'static str, &'static str)> {
    Some(match bytes {
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [1..=127, 0, 1..=127, 0, ..] | [0, 1..=127, 0, 1..=127, ..] => {
            ("UTF-16 text", "save it as UTF-8")
        }
        [0x7f, b'E', b'L', b'F', ..] => ("an ELF file", "`rgc disasm` and `rgc run` take code objects"),
        [0x03, 0x02, 0x23, 0x07, ..] => ("SPIR-V", "translate it to LLVM IR first"),
        [b'B', b'C'] | [b'B', b'C', 0xc0] => ("truncated bitcode", "write the file again"),
        _ if contains(bytes, "define ") => return None,
        _ if contains(bytes, "#version") => ("GLSL source", "a driver's front end must turn it into LLVM IR first"),
        _ if bytes.contains(&0) => ("binary data", "rgc takes LLVM IR, as text or bitcode"),
        _ => return None,
    })
}

/// The offsets at which the lines of a text start.
pub struct Lines(Vec<u32>);

impl Lines {
    pub fn new(text: &[u8]) -> Self {
        Lines([0].into_iter().chain(memchr::memchr_iter(b'\n', text).map(|at| at as u32 + 1)).collect())
    }

    pub fn position(&self, offset: u32) -> Position {
        let line = self.0.partition_point(|&start| start <= offset);
        Position { line: line as u32, column: offset - self.0[line - 1] + 1 }
    }
}
