//! Finds instructions in the text again. LLVM keeps no positions, so they are counted, and only when asked for.

use rgc_ir::generic::Interface;
use rgc_ir::{Origin, Position};
use rustc_hash::FxHashMap;

use crate::llvm::Module;
use crate::parse::as_text;

/// The positions of a module's origins in one of its sources.
pub struct SourceMap {
    /// Sorted by origin.
    positions: Vec<(u32, Position)>,
}

impl SourceMap {
    pub fn new(bytes: &[u8], interface: &Interface) -> Self {
        let definitions = scan(as_text(bytes).unwrap_or_default());
        let functions = interface.functions.values().map(|function| (&function.symbol, function.source_instructions));
        let globals = interface.globals.values().map(|global| (&global.symbol, 0));
        let mut positions = Vec::new();
        for (symbol, count) in functions.chain(globals).filter(|(symbol, _)| symbol.origin != Origin::UNKNOWN) {
            let Some(definition) = definitions.get(&symbol.name) else { continue };
            positions.extend((0..=count).map(|index| (symbol.origin.0 + index, definition.position(index, count))));
        }
        positions.sort_unstable_by_key(|&(origin, _)| origin);
        SourceMap { positions }
    }

    /// `None` for bitcode, and for what another source defines.
    pub fn position(&self, origin: Origin) -> Option<Position> {
        let index = self.positions.binary_search_by_key(&origin.0, |&(origin, _)| origin).ok()?;
        Some(self.positions[index].1)
    }
}

/// The position of a symbol's definition or declaration, then those of its instructions.
struct Definition(Vec<Position>);

impl Definition {
    /// Falls back on the definition itself when LLVM saw another number of instructions than the scan did.
    fn position(&self, index: u32, count: u32) -> Position {
        self.0[if self.0.len() == count as usize + 1 { index as usize } else { 0 }]
    }
}

/// Each line without its indentation and comment, and where it starts.
fn lines(text: &[u8]) -> impl Iterator<Item = (&[u8], Position)> {
    text.split(|&byte| byte == b'\n').zip(1..).map(|(line, number)| {
        let code = line.trim_ascii_start();
        let position = Position { line: number, column: (line.len() - code.len()) as u32 + 1 };
        let mut quoted = false;
        let comment = code.iter().position(|&byte| {
            quoted ^= byte == b'"';
            byte == b';' && !quoted
        });
        (code[..comment.unwrap_or(code.len())].trim_ascii_end(), position)
    })
}

fn scan(text: &[u8]) -> FxHashMap<String, Definition> {
    let mut definitions = FxHashMap::default();
    let mut lines = lines(text);
    while let Some((line, position)) = lines.next() {
        let is_definition = line.starts_with(b"define ");
        if !(is_definition || line.starts_with(b"declare ") || line.starts_with(b"@")) {
            continue;
        }
        let mut positions = vec![position];
        if is_definition && !line.ends_with(b"}") {
            let mut in_switch = false;
            for (line, position) in lines.by_ref().take_while(|(line, _)| !line.starts_with(b"}")) {
                if !in_switch && is_instruction(line) {
                    positions.push(position);
                }
                in_switch = (in_switch || line.starts_with(b"switch ")) && !line.contains(&b']');
            }
        }
        definitions.insert(symbol_name(line), Definition(positions));
    }
    definitions
}

fn is_instruction(line: &[u8]) -> bool {
    let is_debug_call = memchr::memmem::find(line, b"@llvm.dbg.").is_some();
    !(line.is_empty() || line == b"{" || line.ends_with(b":") || line.starts_with(b"#dbg_") || is_debug_call)
}

/// The name after the line's first `@`.
fn symbol_name(line: &[u8]) -> String {
    let rest = line.splitn(2, |&byte| byte == b'@').nth(1).unwrap_or_default();
    let Some(quoted) = rest.strip_prefix(b"\"") else {
        let is_plain = |byte: &&u8| byte.is_ascii_alphanumeric() || b"-$._".contains(byte);
        return rest.iter().take_while(is_plain).map(|&byte| char::from(byte)).collect();
    };
    let mut name = Vec::new();
    let mut rest = quoted.split(|&byte| byte == b'"').next().unwrap_or_default();
    while let [first, tail @ ..] = rest {
        let escaped = tail.get(..2).and_then(|digits| u8::from_str_radix(str::from_utf8(digits).ok()?, 16).ok());
        let (byte, length) = match escaped {
            Some(byte) if *first == b'\\' => (byte, 3),
            _ => (*first, if rest.starts_with(b"\\\\") { 2 } else { 1 }),
        };
        name.push(byte);
        rest = &rest[length..];
    }
    String::from_utf8_lossy(&name).into_owned()
}

/// The position of a symbol (`index` 0) or of one of its `count` instructions (counted from 1).
pub fn locate(bytes: &[u8], symbol: &str, index: u32, count: u32) -> Option<Position> {
    Some(scan(as_text(bytes)?).get(symbol)?.position(index, count))
}

pub fn position_at(text: &[u8], offset: usize) -> Position {
    let line_start = memchr::memrchr(b'\n', &text[..offset]).map_or(0, |newline| newline + 1);
    let line = memchr::memchr_iter(b'\n', &text[..offset]).count();
    Position { line: line as u32 + 1, column: (offset - line_start) as u32 + 1 }
}

/// The function whose body holds a line.
pub fn function_around(text: &[u8], line: u32) -> Option<String> {
    let bounds =
        lines(text).take(line as usize).filter(|(line, _)| line.starts_with(b"define ") || line.starts_with(b"}"));
    let (bound, _) = bounds.filter(|(text, position)| position.line < line || text.starts_with(b"define ")).last()?;
    bound.starts_with(b"define ").then(|| symbol_name(bound))
}

/// The function and position of the one instruction that prints as `printed`.
pub fn find_printed(module: &Module, bytes: &[u8], printed: &str) -> Option<(String, Option<Position>)> {
    // Printing an instruction takes time in proportion to the module.
    const MAX_PRINTED: usize = 2000;
    let instructions = module.functions().flat_map(|function| {
        function
            .blocks()
            .flat_map(|block| block.instructions())
            .zip(1..)
            .map(move |(inst, index)| (function, inst, index))
    });
    let result_name = printed.strip_prefix('%').and_then(|rest| rest.split(' ').next()).unwrap_or_default();
    let result_name = if result_name.starts_with(|first: char| first.is_ascii_digit()) { "" } else { result_name };
    let candidates = instructions.filter(|(_, inst, _)| inst.name() == result_name).take(MAX_PRINTED);
    let mut matches = candidates.filter(|(_, inst, _)| inst.to_string() == printed);
    let (function, _, index) = matches.next().filter(|_| matches.next().is_none())?;
    let count = function.blocks().flat_map(|block| block.instructions()).count() as u32;
    Some((function.name().into_owned(), locate(bytes, &function.name(), index, count)))
}
