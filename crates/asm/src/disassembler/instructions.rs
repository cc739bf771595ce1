//! The instructions of a section. Most are kept only as text, which is a tenth of their decoded size.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::Range;

use rgc_isa::{Decoded, Target, display_dual};

struct Line {
    bytes: Range<u64>,
    /// Where its text ends in that of all lines.
    text_end: usize,
}

#[derive(Default)]
pub struct Instructions {
    /// In the order of their offsets.
    lines: Vec<Line>,
    text: String,
    /// Those whose text may come to name a symbol, by offset.
    pub symbolic: BTreeMap<u64, Box<Decoded>>,
}

impl Instructions {
    /// Makes room for typical code of this size.
    pub fn reserve(&mut self, bytes: usize) {
        self.lines.reserve(bytes / 5);
        self.text.reserve(bytes * 7);
    }

    pub fn push(&mut self, offset: u64, decoded: &Decoded, target: &Target) {
        let written = match &decoded.dual {
            Some(second) => write!(self.text, "{}", display_dual(&decoded.inst, second, target)),
            None => decoded.inst.display(target).write_to(&mut self.text),
        };
        written.expect("a string takes any text");
        self.lines.push(Line { bytes: offset..offset + decoded.size as u64, text_end: self.text.len() });
    }

    /// The bytes and the text of each instruction that starts at `offset` or later.
    pub fn starting_from(&self, offset: u64) -> impl Iterator<Item = (Range<u64>, &str)> {
        let (before, lines) = self.split_at(offset);
        lines.iter().scan(before.last().map_or(0, |line| line.text_end), |start, line| {
            Some((line.bytes.clone(), &self.text[std::mem::replace(start, line.text_end)..line.text_end]))
        })
    }

    pub fn is_inside_one(&self, offset: u64) -> bool {
        let (before, _) = self.split_at(offset);
        before.last().is_some_and(|line| line.bytes.end > offset)
    }

    /// The lines that start before `offset`, and the others.
    fn split_at(&self, offset: u64) -> (&[Line], &[Line]) {
        self.lines.split_at(self.lines.partition_point(|line| line.bytes.start < offset))
    }
}
