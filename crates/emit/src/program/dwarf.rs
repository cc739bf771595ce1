//! Line tables and subprograms, inlined ones too, in DWARF 4.

use gimli::write::{
    Address, AttributeValue, DwarfUnit, EndianVec, FileId, LineProgram, LineString, Range, RangeList, RelocateWriter,
    Relocation, Sections, UnitEntryId,
};
use gimli::{DwAt, DwTag, Encoding, Format, LineEncoding, LittleEndian, SectionId};
use rgc_ir::generic::{SourcePlace, SourcePlaces};
use rustc_hash::FxHashMap;

use super::{Finished, Program};

const ENCODING: Encoding = Encoding { address_size: 8, format: Format::Dwarf32, version: 4 };

/// In its relocations, a symbol is an index into the program's functions.
#[derive(Clone)]
pub struct DebugSection {
    pub bytes: EndianVec<LittleEndian>,
    pub relocations: Vec<Relocation>,
}

impl RelocateWriter for DebugSection {
    type Writer = EndianVec<LittleEndian>;

    fn writer(&self) -> &Self::Writer {
        &self.bytes
    }

    fn writer_mut(&mut self) -> &mut Self::Writer {
        &mut self.bytes
    }

    fn relocate(&mut self, relocation: Relocation) {
        self.relocations.push(relocation);
    }
}

impl Program<'_> {
    /// None without debug information.
    pub(super) fn debug_sections(&self) -> Vec<(SectionId, DebugSection)> {
        let source = &self.interface.source;
        let described = || self.functions.iter().enumerate().filter(|(_, function)| !function.code.places.is_empty());
        let Some((_, first)) = described().next() else { return Vec::new() };
        let mut unit = Unit::new(source, first.own_place().file);
        let extents = described().map(|(symbol, function)| unit.add_function(symbol, function)).collect();
        // Its `low_pc` is the base of every list of ranges, and so must stay 0.
        unit.set_range_list(unit.dwarf.unit.root(), extents);

        let mut sections = Sections::new(DebugSection { bytes: EndianVec::new(LittleEndian), relocations: Vec::new() });
        unit.dwarf.write(&mut sections).expect("no name has a NUL, and no range is empty");
        let Sections { debug_abbrev, debug_info, debug_line, debug_ranges, .. } = sections;
        vec![
            (SectionId::DebugAbbrev, debug_abbrev.0),
            (SectionId::DebugInfo, debug_info.0),
            (SectionId::DebugRanges, debug_ranges.0),
            (SectionId::DebugLine, debug_line.0),
        ]
    }

    /// The names of the files that the code comes from. In assembly, the first is file 1.
    pub(super) fn source_files(&self) -> Vec<u32> {
        let (source, mut seen) = (&self.interface.source, rustc_hash::FxHashSet::default());
        let places = self.functions.iter().flat_map(|function| &function.code.places);
        let files = places.flat_map(|&(_, number)| source.outwards(number)).map(|place| place.file);
        files.filter(|&file| seen.insert(file)).collect()
    }
}

impl Finished<'_> {
    fn own_place(&self) -> SourcePlace {
        let source = &self.interface.source;
        let number = source.number_of(self.source.symbol.origin).unwrap_or(self.code.places[0].1);
        source.outwards(number).last().copied().unwrap_or_default()
    }
}

/// DWARF's strings end at a NUL, and its list of files at an empty name.
pub fn name_for_dwarf(name: &str) -> String {
    if name.is_empty() { "?".into() } else { name.replace('\0', "\u{fffd}") }
}

struct Unit<'a> {
    source: &'a SourcePlaces,
    dwarf: DwarfUnit,
    files: FxHashMap<u32, FileId>,
    /// By the name of the function.
    abstract_entries: FxHashMap<u32, UnitEntryId>,
}

/// A function, or a call that was inlined into it, and the code that it covers.
struct Frame {
    entry: UnitEntryId,
    extents: Vec<std::ops::Range<u32>>,
}

impl<'a> Unit<'a> {
    fn new(source: &'a SourcePlaces, main_file: u32) -> Self {
        let (files, abstract_entries) = Default::default();
        let mut unit = Unit { source, dwarf: DwarfUnit::new(ENCODING), files, abstract_entries };
        let [folder, name] = [".", source.name(main_file)].map(|text| LineString::String(name_for_dwarf(text).into()));
        let steps = LineEncoding { minimum_instruction_length: 4, ..LineEncoding::default() };
        unit.dwarf.unit.line_program = LineProgram::new(ENCODING, steps, folder, None, name, None);
        let root = unit.dwarf.unit.root();
        unit.set_text(root, gimli::DW_AT_producer, concat!("rgc ", env!("CARGO_PKG_VERSION")));
        unit.set_text(root, gimli::DW_AT_name, source.name(main_file));
        unit.set(root, gimli::DW_AT_low_pc, AttributeValue::Address(Address::Constant(0)));
        unit
    }

    fn set(&mut self, entry: UnitEntryId, name: DwAt, value: AttributeValue) {
        self.dwarf.unit.get_mut(entry).set(name, value);
    }

    fn set_text(&mut self, entry: UnitEntryId, name: DwAt, text: &str) {
        self.set(entry, name, AttributeValue::String(name_for_dwarf(text).into()));
    }

    fn set_ranges(&mut self, entry: UnitEntryId, ranges: Vec<Range>) {
        if let [Range::StartLength { begin, length }] = ranges[..] {
            self.set(entry, gimli::DW_AT_low_pc, AttributeValue::Address(begin));
            return self.set(entry, gimli::DW_AT_high_pc, AttributeValue::Udata(length));
        }
        self.set_range_list(entry, ranges);
    }

    fn set_range_list(&mut self, entry: UnitEntryId, ranges: Vec<Range>) {
        let list = self.dwarf.unit.ranges.add(RangeList(ranges));
        self.set(entry, gimli::DW_AT_ranges, AttributeValue::RangeListRef(list));
    }

    fn add_named(&mut self, tag: DwTag, name: u32) -> UnitEntryId {
        let entry = self.dwarf.unit.add(self.dwarf.unit.root(), tag);
        self.set_text(entry, gimli::DW_AT_name, self.source.name(name));
        entry
    }

    /// Files are numbered as they are first asked for, which must be the order of [`Program::source_files`].
    fn file(&mut self, name: u32) -> FileId {
        let lines = &mut self.dwarf.unit.line_program;
        *self.files.entry(name).or_insert_with(|| {
            let path = LineString::String(name_for_dwarf(self.source.name(name)).into());
            lines.add_file(path, lines.default_directory(), None)
        })
    }

    /// Returns the range of its code.
    fn add_function(&mut self, symbol: usize, function: &Finished) -> Range {
        let (source, places, size) = (self.source, &function.code.places, function.code.bytes.len() as u32);
        let address = |offset: u32| Address::Symbol { symbol, addend: offset.into() };
        let range =
            |code: std::ops::Range<u32>| Range::StartLength { begin: address(code.start), length: code.len() as u64 };
        let own = function.own_place();
        let entry = self.add_named(gimli::DW_TAG_subprogram, own.function);
        self.set_text(entry, gimli::DW_AT_linkage_name, function.name());
        self.set_ranges(entry, vec![range(0..size)]);

        self.dwarf.unit.line_program.begin_sequence(Some(address(0)));
        let (mut frames, mut children) = (vec![Frame { entry, extents: Vec::new() }], FxHashMap::default());
        let ends = places.iter().skip(1).map(|&(offset, _)| offset).chain([size]);
        for (&(start, number), end) in places.iter().zip(ends) {
            let chain: smallvec::SmallVec<[_; 8]> = source.outwards(number).collect();
            chain.iter().for_each(|place| _ = self.file(place.file));
            self.add_row(start, chain[0]);
            // What rgc has inlined itself does not know its call.
            let is_own = chain[chain.len() - 1].function == own.function;
            let mut parent = 0;
            for (depth, inner) in chain[..chain.len() - usize::from(is_own)].iter().enumerate().rev() {
                parent = *children.entry((parent, inner.inlined_at, inner.function)).or_insert_with(|| {
                    let entry = self.add_inlined(frames[parent].entry, inner.function, chain.get(depth + 1).copied());
                    frames.push(Frame { entry, extents: Vec::new() });
                    frames.len() - 1
                });
                match frames[parent].extents.last_mut() {
                    Some(last) if last.end == start => last.end = end,
                    _ => frames[parent].extents.push(start..end),
                }
            }
        }
        self.dwarf.unit.line_program.end_sequence(size.into());
        for Frame { entry, extents } in frames.into_iter().skip(1) {
            self.set_ranges(entry, extents.into_iter().map(range).collect());
        }
        range(0..size)
    }

    fn add_row(&mut self, offset: u32, place: &SourcePlace) {
        let file = self.file(place.file);
        let row = self.dwarf.unit.line_program.row();
        (row.address_offset, row.file, row.line, row.column) =
            (offset.into(), file, place.line.into(), place.column.into());
        self.dwarf.unit.line_program.generate_row();
    }

    fn add_inlined(&mut self, parent: UnitEntryId, function: u32, call: Option<&SourcePlace>) -> UnitEntryId {
        let origin = self.abstract_entries.get(&function).copied().unwrap_or_else(|| {
            let origin = self.add_named(gimli::DW_TAG_subprogram, function);
            self.set(origin, gimli::DW_AT_inline, AttributeValue::Inline(gimli::DW_INL_inlined));
            *self.abstract_entries.entry(function).or_insert(origin)
        });
        let entry = self.dwarf.unit.add(parent, gimli::DW_TAG_inlined_subroutine);
        self.set(entry, gimli::DW_AT_abstract_origin, AttributeValue::UnitRef(origin));
        if let Some(call) = call {
            let file = self.file(call.file);
            self.set(entry, gimli::DW_AT_call_file, AttributeValue::FileIndex(Some(file)));
            self.set(entry, gimli::DW_AT_call_line, AttributeValue::Udata(call.line.into()));
            self.set(entry, gimli::DW_AT_call_column, AttributeValue::Udata(call.column.into()));
        }
        entry
    }
}
