//! The sections while they grow.

use std::ops::Range;

use rgc_emit::elf::{ElfObject, Section, SectionKind, SectionRef};
use rustc_hash::FxHashMap;

use super::{Result, SourceFault};

/// Over all sections: far above real use, and small enough to fail quickly.
const MAX_BYTES: u64 = 1 << 28;
const MAX_SECTIONS: usize = 0xf000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SectionOffset {
    pub section: usize,
    pub offset: u64,
}

struct SectionEntry {
    section: Section,
    /// A section that nothing was put in, not even a label, is left out.
    is_used: bool,
    in_object: Option<SectionRef>,
}

pub struct OpenSections {
    entries: Vec<SectionEntry>,
    by_name: FxHashMap<String, usize>,
    current: usize,
    total_bytes: u64,
}

impl Default for OpenSections {
    fn default() -> Self {
        let mut sections = Self { entries: Vec::new(), by_name: FxHashMap::default(), current: 0, total_bytes: 0 };
        sections.add(".text", SectionKind::Code);
        sections
    }
}

/// The kind of a section whose directive gives no flags.
pub fn usual_kind(name: &str) -> SectionKind {
    SectionKind::by_name(name).unwrap_or(SectionKind::Unloaded)
}

impl OpenSections {
    fn add(&mut self, name: &str, kind: SectionKind) -> usize {
        let align = if kind == SectionKind::Code { 4 } else { 1 };
        let section = Section { align, ..Section::new(name, kind) };
        self.by_name.insert(name.to_owned(), self.entries.len());
        self.entries.push(SectionEntry { section, is_used: false, in_object: None });
        self.entries.len() - 1
    }

    pub fn switch_to(&mut self, name: &str, kind: SectionKind, span: &Range<usize>) -> Result {
        self.current = match self.by_name.get(name) {
            Some(&known) => known,
            None if self.entries.len() < MAX_SECTIONS => self.add(name, kind),
            None => return Err(SourceFault::invalid(span, format!("more than {MAX_SECTIONS} sections"))),
        };
        Ok(())
    }

    fn section(&self) -> &Section {
        &self.entries[self.current].section
    }

    pub fn kind(&self) -> SectionKind {
        self.section().kind
    }

    /// Debug information is dropped, since the directives that make its line tables are.
    pub fn is_discarding(&self) -> bool {
        self.section().name.starts_with(".debug_")
    }

    pub fn here(&mut self) -> SectionOffset {
        self.entries[self.current].is_used = true;
        SectionOffset { section: self.current, offset: self.section().size() }
    }

    /// Appends `count` copies of `bytes`.
    pub fn append(&mut self, bytes: &[u8], count: u64, span: &Range<usize>) -> Result {
        let size = count.saturating_mul(bytes.len() as u64);
        self.reserve(size, span)?;
        let SectionEntry { section, is_used, .. } = &mut self.entries[self.current];
        *is_used |= size != 0;
        match section.kind {
            _ if bytes.iter().all(|&byte| byte == 0) => section.append_zeros(size),
            SectionKind::Zeroed => {
                return Err(SourceFault::invalid(span, format!("`{}` can hold only zeros", section.name)));
            }
            _ if count == 1 => section.bytes.extend_from_slice(bytes),
            _ => section.bytes.extend(bytes.iter().cycle().take(size as usize)),
        }
        Ok(())
    }

    fn reserve(&mut self, size: u64, span: &Range<usize>) -> Result {
        self.total_bytes = self.total_bytes.saturating_add(size);
        match self.total_bytes <= MAX_BYTES {
            true => Ok(()),
            false => Err(SourceFault::invalid(span, format!("the sections exceed {} MiB", MAX_BYTES >> 20))),
        }
    }

    /// Pads with zeros up to a whole number of `fill`s, then with those.
    pub fn align(&mut self, alignment: u64, fill: &[u8], span: &Range<usize>) -> Result {
        let (size, growth) = (self.section().size(), alignment.saturating_sub(self.section().align));
        self.reserve(growth, span)?;
        self.entries[self.current].section.align += growth;
        let gap = size.next_multiple_of(alignment) - size;
        self.append(&[0], gap % fill.len() as u64, span)?;
        self.append(fill, gap / fill.len() as u64, span)
    }

    pub fn overwrite(&mut self, at: SectionOffset, bytes: &[u8]) {
        self.entries[at.section].section.bytes[at.offset as usize..][..bytes.len()].copy_from_slice(bytes);
    }

    pub fn move_into(&mut self, object: &mut ElfObject) {
        for entry in self.entries.iter_mut().filter(|entry| entry.is_used) {
            let bytes = std::mem::take(&mut entry.section.bytes);
            entry.in_object = Some(object.sections.push(Section { bytes, ..entry.section.clone() }));
        }
    }

    /// After [`Self::move_into`].
    pub fn in_object(&self, at: SectionOffset) -> SectionRef {
        self.entries[at.section].in_object.expect("a section with a location in it is used")
    }
}
