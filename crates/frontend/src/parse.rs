//! From bytes to a verified LLVM module, or to a message that says what the bytes are instead.

use rgc_ir::{Diagnostic, Position, Result};

use crate::llvm::{Context, Module};
use crate::{Source, limits, source_map};

/// Goes before the text, on its first line: without a layout, LLVM fills in wrong alignments. The text's own wins.
const LAYOUT_PREFIX: &str = "target datalayout = \"e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-\
p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-\
v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9\" ";

/// What only a newer LLVM writes.
const NEWER_SYNTAX: [&str; 3] = ["triple = \"amdgpu", " denormal_fpenv(", " f0x"];
pub const NEWER_HINT: &str = "rgc reads the IR of LLVM 22 and older, not that of a newer LLVM";

/// One parsed source.
pub struct Unit<'c> {
    pub source: Source<'c>,
    pub module: Module<'c>,
    pub triple: String,
    /// Only what the other units use is taken from a library.
    pub is_library: bool,
}

pub fn parse<'c>(context: &'c Context, source: Source<'c>, is_library: bool) -> Result<Unit<'c>> {
    if source.bytes.len() > limits::MAX_INPUT_BYTES {
        return Err(limits::exceeded("the input", limits::MAX_INPUT_BYTES >> 20, "MiB"));
    }
    let module = match as_text(source.bytes) {
        Some(text) => parse_text(context, text)?,
        None if is_library => {
            let module = Module::parse_lazily(context, source.bytes).map_err(|message| bitcode_error(&message))?;
            return Ok(Unit { source, triple: module.take_triple(), module, is_library });
        }
        None => Module::parse(context, source.bytes).map_err(|message| bitcode_error(&message))?,
    };
    // Without a triple, the verifier lets through an `alloca` in the flat address space, which rgc accepts.
    let triple = module.take_triple();
    module
        .verify()
        .or_else(|message| if module.strip_debug_info() { module.verify() } else { Err(message) })
        .map_err(|message| verifier_error(&module, source.bytes, &message))?;
    Ok(Unit { source, module, triple, is_library })
}

/// The text without its byte-order mark, unless the input is bitcode.
pub fn as_text(bytes: &[u8]) -> Option<&[u8]> {
    let is_bitcode = bytes.starts_with(b"BC\xc0\xde") || bytes.starts_with(b"\xde\xc0\x17\x0b");
    (!is_bitcode).then(|| bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))
}

fn parse_text<'c>(context: &'c Context, text: &[u8]) -> Result<Module<'c>> {
    if let Some(error) = foreign_binary(text) {
        return Err(error);
    }
    if text.trim_ascii().is_empty() {
        return Err(Diagnostic::invalid("the input is empty").with_hint("the step that wrote it may have failed"));
    }
    limits::check_text(text)?;
    Module::parse(context, &[LAYOUT_PREFIX.as_bytes(), text].concat()).map_err(|message| syntax_error(text, &message))
}

fn foreign_binary(bytes: &[u8]) -> Option<Diagnostic> {
    let (what, hint) = match bytes {
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [1..=127, 0, 1..=127, 0, ..] | [0, 1..=127, 0, 1..=127, ..] => {
            ("UTF-16 text", "save it as UTF-8")
        }
        [0x7f, b'E', b'L', b'F', ..] => ("an ELF file", "`rgc disasm` and `rgc run` take code objects"),
        [0x03, 0x02, 0x23, 0x07, ..] => ("SPIR-V", "translate it to LLVM IR first"),
        [b'B', b'C'] | [b'B', b'C', 0xc0] => ("truncated bitcode", "write the file again"),
        _ => return None,
    };
    Some(not_ir(what).with_hint(hint))
}

fn not_ir(what: &str) -> Diagnostic {
    Diagnostic::invalid(format!("this is {what}, not LLVM IR that rgc can read"))
}

fn contains(text: &[u8], needle: &str) -> bool {
    memchr::memmem::find(text, needle.as_bytes()).is_some()
}

fn syntax_error(text: &[u8], message: &str) -> Diagnostic {
    let first_line = message.lines().next().unwrap_or_default();
    let (place, cause) = first_line.split_once("error: ").unwrap_or(("", first_line));
    if cause.starts_with("expected top-level entity") && !contains(text, "define ") {
        if contains(text, "#version") {
            return not_ir("GLSL source").with_hint("a driver's front end must turn it into LLVM IR first");
        }
        if text.contains(&0) {
            return not_ir("binary data");
        }
    }
    let is_newer = NEWER_SYNTAX.iter().any(|mark| contains(text, mark));
    let error = if is_newer { Diagnostic::unsupported(cause) } else { Diagnostic::invalid(cause) };
    let mut numbers = place.split(':').filter_map(|number| number.parse::<u32>().ok());
    let (Some(line), Some(column)) = (numbers.next(), numbers.next()) else { return error };
    let column = if line == 1 { column.saturating_sub(LAYOUT_PREFIX.len() as u32).max(1) } else { column };
    let mut error = error.with_position(Position { line, column });
    if let Some(function) = source_map::function_around(text, line) {
        error = error.in_function(&function);
    }
    if cause.contains("constexprs are no longer supported") {
        error.with_hint("pass bitcode, in which LLVM upgrades old constant expressions")
    } else if is_newer || is_unknown_keyword(text, line, column) {
        error.with_hint(NEWER_HINT)
    } else {
        error
    }
}

/// Whether a word or a newer spelling of a float stands at the position, as it does where syntax has been added.
fn is_unknown_keyword(text: &[u8], line: u32, column: u32) -> bool {
    let line = text.split(|&byte| byte == b'\n').nth(line as usize - 1).unwrap_or_default();
    matches!(line.get(column as usize - 1..), Some([b'a'..=b'z', ..] | [b'+' | b'-', b'a'..=b'z', ..]))
}

fn bitcode_error(message: &str) -> Diagnostic {
    let cause = message.split_once("error: ").map_or(message, |(_, cause)| cause).trim();
    let producer =
        cause.split_once("Producer: 'LLVM").and_then(|(_, rest)| rest.split('.').next()?.parse::<u32>().ok());
    if producer.is_some_and(|version| version > 22) {
        return Diagnostic::unsupported(format!("this bitcode comes from a newer LLVM than 22: {cause}"));
    }
    Diagnostic::invalid(format!("the bitcode is truncated or corrupt: {cause}"))
}

/// The verifier gives a sentence and then prints the instructions concerned.
fn verifier_error(module: &Module, bytes: &[u8], message: &str) -> Diagnostic {
    let mut lines = message.lines();
    let sentence = lines.next().unwrap_or_default().trim_end_matches('!');
    let details: Vec<&str> = lines.take_while(|line| !line.starts_with(char::is_uppercase)).map(str::trim).collect();
    // Newer versions of LLVM have changed the types of some.
    let error = match sentence.starts_with("Intrinsic has incorrect") && message.contains("@llvm.amdgcn.") {
        true => Diagnostic::unsupported(format!("invalid IR for LLVM 22: {sentence}")),
        false => Diagnostic::invalid(format!("invalid IR: {sentence}")),
    };
    let culprit = details.iter().rev().find_map(|printed| source_map::find_printed(module, bytes, printed));
    match culprit {
        Some((function, Some(position))) => error.in_function(&function).with_position(position),
        Some((function, None)) => error.in_function(&function).with_hint(details.join("\n")),
        None if details.is_empty() => error,
        None => error.with_hint(details.join("\n")),
    }
}
