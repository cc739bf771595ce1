//! The instructions of a section. Most are kept only as text, which is a tenth of their decoded size.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::Range;

use rgc_isa::{Decoded, Target, display_dual};

#[derive(Clone, Copy, Default)]
struct Line {
    offset: u64,
    /// In the text of all lines.
    text_start: usize,
    text_length: u32,
    size: u8,
}

impl Line {
    fn bytes(&self) -> Range<u64> {
        self.offset..self.offset + u64::from(self.size)
    }
}

#[derive(Default)]
pub struct Instructions {
    /// In the order of their offsets.
    lines: Vec<Line>,
    text: String,
    /// Those whose text may come to name a symbol, by offset.
    pub symbolic: BTreeMap<u64, Box<Decoded>>,
}

/// Earlier lines by a hash of their first dword. Waits, hints and unrolled loops repeat, and are decoded once.
pub struct Repeats(Vec<Option<(Line, bool)>>);

impl Repeats {
    pub fn for_size(bytes: usize) -> Self {
        Repeats(vec![None; (bytes / 8).clamp(1, 1 << 14).next_power_of_two()])
    }

    fn slot(&mut self, section: &[u8], offset: u64) -> Option<&mut Option<(Line, bool)>> {
        let first = u32::from_le_bytes(*section[offset as usize..].first_chunk()?);
        let index = (first.wrapping_mul(0x9e37_79b9) >> 16) as usize & (self.0.len() - 1);
        Some(&mut self.0[index])
    }

    /// Notes the last line, whose text must follow from its own bytes and the wave size.
    pub fn note(&mut self, code: &Instructions, section: &[u8], target: &Target) {
        if let Some(&line) = code.lines.last()
            && let Some(slot) = self.slot(section, line.offset)
        {
            *slot = Some((line, target.is_wave64()));
        }
    }

    /// Adds the line at `offset` if one like it has been noted, and returns its size.
    pub fn repeat(&mut self, code: &mut Instructions, section: &[u8], offset: u64, target: &Target) -> Option<u64> {
        let (line, is_wave64) = (*self.slot(section, offset)?)?;
        let earlier = &section[line.offset as usize..][..line.size.into()];
        (is_wave64 == target.is_wave64() && section[offset as usize..].starts_with(earlier)).then(|| {
            code.lines.push(Line { offset, ..line });
            line.size.into()
        })
    }
}

impl Instructions {
    pub fn push(&mut self, offset: u64, decoded: &Decoded, target: &Target) {
        let text_start = self.text.len();
        let written = match &decoded.dual {
            Some(second) => write!(self.text, "{}", display_dual(&decoded.inst, second, target)),
            None => decoded.inst.display(target).write_to(&mut self.text),
        };
        written.expect("a string takes any text");
        let text_length = (self.text.len() - text_start) as u32;
        self.lines.push(Line { offset, text_start, text_length, size: decoded.size as u8 });
    }

    /// The bytes and the text of each instruction that starts at `offset` or later.
    pub fn starting_from(&self, offset: u64) -> impl Iterator<Item = (Range<u64>, &str)> {
        let (_, lines) = self.split_at(offset);
        lines.iter().map(|line| (line.bytes(), &self.text[line.text_start..][..line.text_length as usize]))
    }

    pub fn is_inside_one(&self, offset: u64) -> bool {
        let (before, _) = self.split_at(offset);
        before.last().is_some_and(|line| line.bytes().end > offset)
    }

    /// The lines that start before `offset`, and the others.
    fn split_at(&self, offset: u64) -> (&[Line], &[Line]) {
        self.lines.split_at(self.lines.partition_point(|line| line.offset < offset))
    }
}
