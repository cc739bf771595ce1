//! `ET_DYN` files, which a runtime loads. Every symbol binds to its definition in the file.

use cranelift_entity::SecondaryMap;
use object::write::StringId;
use object::write::elf::{ProgramHeader, Rel, SectionHeader, SectionIndex, Sym, Writer};
use object::{Endianness, elf};
use rgc_ir::generic::Visibility;
use rgc_ir::{Diagnostic, Result};

use super::{
    Binding, ElfObject, ElfSymbol, Relocation, RelocationKind, SectionKind, SectionRef, SymbolKind, SymbolPlace,
    SymbolRef,
};

/// Undefined symbols that Mesa's loader resolves.
const LOADER_SYMBOLS: [&str; 2] = ["SCRATCH_RSRC_DWORD0", "SCRATCH_RSRC_DWORD1"];
const R_AMDGPU_RELATIVE64: u32 = 13;
const PAGE: u64 = 0x1000;
const RELA_SIZE: u64 = 24;
const SYMBOL_SIZE: u64 = 24;
/// The file header's own segment, three loaded ones, the dynamic section and the note.
const MAX_SEGMENTS: usize = 6;

/// Where a section lies in the file and in memory.
#[derive(Clone, Copy, Default)]
struct FileExtent {
    offset: u64,
    address: u64,
}

/// The places of everything but the tables that end the file.
#[derive(Default)]
struct FileLayout {
    order: Vec<SectionRef>,
    sections: SecondaryMap<SectionRef, FileExtent>,
    symbols: u64,
    hash: u64,
    strings: u64,
    strings_size: u64,
    relocations: u64,
    dynamic: FileExtent,
    segments: Vec<ProgramHeader>,
}

impl ElfObject {
    pub fn write_linked(mut self) -> Result<Vec<u8>> {
        self.merge_function_arrays();
        self.define_section_bounds();
        self.check_defined()?;
        self.add_offset_table();
        let exported: Vec<SymbolRef> = self.symbols.keys().filter(|&id| self.symbols[id].is_dynamic()).collect();
        let mut dynamic_numbers = SecondaryMap::new();
        let deferred = self.sections.keys().flat_map(|id| self.relocations_in(id, true)).count();

        let mut file = Vec::new();
        let mut writer = Writer::new(Endianness::Little, true, &mut file);
        writer.reserve_null_dynamic_symbol_index();
        writer.require_dynstr();
        let mut dynamic_names = Vec::with_capacity(exported.len());
        for &id in &exported {
            dynamic_numbers[id] = writer.reserve_dynamic_symbol_index().0;
            dynamic_names.push(writer.add_dynamic_string(self.symbols[id].name.as_bytes()));
        }
        let dynamic_table = writer.reserve_dynsym_section_index();
        writer.reserve_hash_section_index();
        writer.reserve_dynstr_section_index();
        writer.reserve_dynamic_section_index();
        let relocation_table = (deferred > 0).then(|| {
            writer.reserve_section_index();
            writer.add_section_name(b".rela.dyn")
        });
        let layout = self.lay_out(&mut writer, exported.len() as u32, deferred);
        let mut indices = SecondaryMap::with_default(SectionIndex(0));
        let mut section_names = Vec::with_capacity(layout.order.len());
        for &id in &layout.order {
            indices[id] = writer.reserve_section_index();
            section_names.push(writer.add_section_name(self.sections[id].name.as_bytes()));
        }
        let entry = |id: SymbolRef, name: StringId| {
            self.symbols[id].entry(name, |section| (indices[section], layout.sections[section].address))
        };
        let (symbols, locals) = self.locals_first();
        writer.reserve_null_symbol_index();
        let entries: Vec<Sym> = (symbols.iter())
            .map(|&id| {
                let entry = entry(id, writer.add_string(self.symbols[id].name.as_bytes()));
                writer.reserve_symbol_index(entry.section);
                entry
            })
            .collect();
        super::reserve_tail(&mut writer);

        writer.write_file_header(&self.file_header(elf::ET_DYN)).map_err(super::write_error)?;
        layout.segments.iter().for_each(|segment| writer.write_program_header(segment));
        writer.write_null_dynamic_symbol();
        exported.iter().zip(dynamic_names).for_each(|(&id, name)| writer.write_dynamic_symbol(&entry(id, name)));
        let chains = exported.len() as u32 + 1;
        writer.write_hash(chains, chains, |number| {
            Some(elf::hash(self.symbols[exported[number.checked_sub(1)? as usize]].name.as_bytes()))
        });
        writer.write_dynstr();
        writer.pad_until(layout.relocations as usize);
        for &id in &layout.order {
            for relocation in self.relocations_in(id, true) {
                writer.write_relocation(true, &self.defer(relocation, id, &layout, &dynamic_numbers));
            }
        }
        let (before, after) = layout.order.split_at(self.writable_start(&layout.order));
        self.write_sections(&mut writer, before, &layout);
        writer.pad_until(layout.dynamic.offset as usize);
        dynamic_entries(&layout, deferred).into_iter().for_each(|(tag, value)| writer.write_dynamic(tag, value));
        self.write_sections(&mut writer, after, &layout);
        super::write_tail(&mut writer, &entries, locals, |writer| {
            writer.write_dynsym_section_header(layout.symbols, 1);
            writer.write_hash_section_header(layout.hash);
            writer.write_dynstr_section_header(layout.strings);
            writer.write_dynamic_section_header(layout.dynamic.address);
            if let Some(name) = relocation_table {
                writer.write_section_header(&relocation_header(name, dynamic_table, layout.relocations, deferred));
            }
            for (&id, &name) in layout.order.iter().zip(&section_names) {
                let FileExtent { offset, address } = layout.sections[id];
                writer.write_section_header(&self.sections[id].header(name, address, offset as usize));
            }
        });
        Ok(file)
    }

    fn check_defined(&self) -> Result<()> {
        let loaded = self.sections.values().filter(|section| section.kind != SectionKind::Unloaded);
        for relocation in loaded.flat_map(|section| &section.relocations) {
            let symbol = &self.symbols[relocation.symbol];
            let may_be_missing = symbol.binding == Binding::Weak || LOADER_SYMBOLS.contains(&symbol.name.as_str());
            let has_address = matches!(symbol.place, SymbolPlace::Section { .. });
            if symbol.place == SymbolPlace::Undefined && !may_be_missing {
                return Err(super::undefined_symbol(&symbol.name));
            }
            if has_address
                && !symbol.is_dynamic()
                && relocation.kind != RelocationKind::Abs64
                && !relocation.kind.is_relative()
            {
                return Err(Diagnostic::invalid(format!(
                    "the loader cannot supply half the address of `{}`",
                    symbol.name
                )));
            }
            if !has_address && relocation.kind.is_relative() && !relocation.kind.is_through_table() {
                return Err(Diagnostic::invalid(format!("`{}` has no address relative to the code", symbol.name)));
            }
        }
        Ok(())
    }

    /// Turns references through the global offset table into plain ones to its entries.
    fn add_offset_table(&mut self) {
        let mut entries: SecondaryMap<SymbolRef, Option<SymbolRef>> = SecondaryMap::new();
        for id in self.sections.keys() {
            let mut relocations = std::mem::take(&mut self.sections[id].relocations);
            for relocation in relocations.iter_mut().filter(|relocation| relocation.kind.is_through_table()) {
                let symbol = relocation.symbol;
                relocation.symbol = *entries[symbol].get_or_insert_with(|| self.add_offset_table_entry(symbol));
                relocation.kind = match relocation.kind {
                    RelocationKind::GotRel32Low => RelocationKind::Rel32Low,
                    _ => RelocationKind::Rel32High,
                };
            }
            self.sections[id].relocations.append(&mut relocations);
        }
    }

    fn add_offset_table_entry(&mut self, symbol: SymbolRef) -> SymbolRef {
        let section = self.section(".got", SectionKind::Data);
        let table = &mut self.sections[section];
        let offset = table.align_to(8);
        table.append_zeros(8);
        table.relocations.push(Relocation { offset, kind: RelocationKind::Abs64, symbol, addend: 0 });
        let (kind, binding, place) = (SymbolKind::Object, Binding::Local, SymbolPlace::Section { section, offset });
        let name = format!("{}@got", self.symbols[symbol].name);
        self.symbols.push(ElfSymbol { name, kind, binding, visibility: Visibility::Default, place, size: 8 })
    }

    /// Those that are left to the loader, or the others.
    fn relocations_in(&self, section: SectionRef, deferred: bool) -> impl Iterator<Item = &Relocation> {
        let (section, is_loaded) = (&self.sections[section], self.sections[section].kind != SectionKind::Unloaded);
        section.relocations.iter().filter(move |relocation| (is_loaded && self.is_deferred(relocation)) == deferred)
    }

    /// Whether only the loader knows the value.
    fn is_deferred(&self, relocation: &Relocation) -> bool {
        let symbol = &self.symbols[relocation.symbol];
        match symbol.place {
            SymbolPlace::Absolute(_) => false,
            SymbolPlace::Undefined => symbol.binding != Binding::Weak,
            SymbolPlace::Elsewhere => true,
            SymbolPlace::Section { .. } | SymbolPlace::Lds { .. } => !relocation.kind.is_relative(),
        }
    }

    fn defer(
        &self,
        relocation: &Relocation,
        within: SectionRef,
        layout: &FileLayout,
        numbers: &SecondaryMap<SymbolRef, u32>,
    ) -> Rel {
        let r_offset = layout.sections[within].address + relocation.offset;
        match (self.symbols[relocation.symbol].place, relocation.kind) {
            (SymbolPlace::Section { .. }, RelocationKind::Abs64) => {
                let r_addend = self.target_of(relocation, layout) as i64;
                Rel { r_offset, r_sym: 0, r_type: R_AMDGPU_RELATIVE64, r_addend }
            }
            (_, kind) => {
                Rel { r_offset, r_sym: numbers[relocation.symbol], r_type: kind as u32, r_addend: relocation.addend }
            }
        }
    }

    fn target_of(&self, relocation: &Relocation, layout: &FileLayout) -> u64 {
        let address = match self.symbols[relocation.symbol].place {
            SymbolPlace::Section { section, offset } => layout.sections[section].address + offset,
            SymbolPlace::Absolute(value) => value,
            SymbolPlace::Undefined | SymbolPlace::Elsewhere | SymbolPlace::Lds { .. } => 0,
        };
        address.wrapping_add_signed(relocation.addend)
    }

    fn write_sections(&self, writer: &mut Writer, sections: &[SectionRef], layout: &FileLayout) {
        for &id in sections.iter().filter(|&&id| self.sections[id].kind != SectionKind::Zeroed) {
            let FileExtent { offset, address } = layout.sections[id];
            let mut bytes = self.sections[id].bytes.clone();
            for relocation in self.relocations_in(id, false) {
                let origin = if relocation.kind.is_relative() { address + relocation.offset } else { 0 };
                let value = self.target_of(relocation, layout).wrapping_sub(origin);
                let is_high = matches!(relocation.kind, RelocationKind::Abs32High | RelocationKind::Rel32High);
                relocation.store(&mut bytes, if is_high { value >> 32 } else { value });
            }
            writer.pad_until(offset as usize);
            writer.write(&bytes);
        }
    }

    fn writable_start(&self, order: &[SectionRef]) -> usize {
        order.partition_point(|&id| self.sections[id].kind < SectionKind::Data)
    }

    /// Reserves the three segments: tables and constants, code, and what is writable.
    fn lay_out(&self, writer: &mut Writer, dynamic_symbols: u32, deferred: usize) -> FileLayout {
        let mut layout = FileLayout { order: self.sections.keys().collect(), ..FileLayout::default() };
        layout.order.sort_by_key(|&id| self.sections[id].kind);
        let of_kind = |kind| self.sections.iter().filter(move |(_, section)| section.kind == kind);
        let has_code = of_kind(SectionKind::Code).any(|(_, section)| section.size() > 0);
        let note = of_kind(SectionKind::Note).next();
        let segment_count = MAX_SEGMENTS - usize::from(!has_code) - usize::from(note.is_none());
        let page = self.sections.values().map(|section| section.align).fold(PAGE, u64::max);

        writer.reserve_file_header();
        let headers = writer.reserved_len() as u64;
        writer.reserve_program_headers(segment_count as u32);
        let end = |writer: &Writer| writer.reserved_len() as u64;
        layout.segments.push(segment(elf::PT_PHDR, elf::PF_R, headers..end(writer), 0, 8));
        layout.symbols = writer.reserve_dynsym() as u64;
        layout.hash = writer.reserve_hash(dynamic_symbols + 1, dynamic_symbols + 1) as u64;
        layout.strings = writer.reserve_dynstr() as u64;
        layout.strings_size = writer.dynstr_len() as u64;
        layout.relocations = writer.reserve_relocations(deferred, true) as u64;

        // Each segment lies a page further from its place in the file, so that no two share a page.
        let place = |layout: &mut FileLayout, writer: &mut Writer, kind, shift: u64| {
            let mut start = None;
            for (id, section) in of_kind(kind) {
                let offset = writer.reserve(section.bytes.len(), section.align as usize) as u64;
                let address = if kind == SectionKind::Unloaded { 0 } else { offset + shift };
                layout.sections[id] = FileExtent { offset, address };
                start.get_or_insert(offset);
            }
            start.unwrap_or_default()..end(writer)
        };
        let notes = place(&mut layout, writer, SectionKind::Note, 0);
        place(&mut layout, writer, SectionKind::ReadOnly, 0);
        layout.segments.push(segment(elf::PT_LOAD, elf::PF_R, 0..end(writer), 0, page));
        let code = place(&mut layout, writer, SectionKind::Code, page);
        if has_code {
            layout.segments.push(segment(elf::PT_LOAD, elf::PF_R | elf::PF_X, code, page, page));
        }
        let offset = writer.reserve_dynamic(dynamic_entries(&layout, deferred).len()) as u64;
        layout.dynamic = FileExtent { offset, address: offset + 2 * page };
        let dynamic = segment(elf::PT_DYNAMIC, elf::PF_R | elf::PF_W, offset..end(writer), 2 * page, 8);
        place(&mut layout, writer, SectionKind::Data, 2 * page);
        let mut writable = segment(elf::PT_LOAD, elf::PF_R | elf::PF_W, offset..end(writer), 2 * page, page);
        for (id, section) in of_kind(SectionKind::Zeroed) {
            let address = (writable.p_vaddr + writable.p_memsz).next_multiple_of(section.align);
            layout.sections[id] = FileExtent { offset: end(writer), address };
            writable.p_memsz = address + section.size() - writable.p_vaddr;
        }
        layout.segments.extend([writable, dynamic]);
        layout.segments.extend(note.map(|_| segment(elf::PT_NOTE, elf::PF_R, notes, 0, 4)));
        place(&mut layout, writer, SectionKind::Unloaded, 0);
        layout
    }
}

impl ElfSymbol {
    fn is_dynamic(&self) -> bool {
        let is_exported = self.binding != Binding::Local && self.visibility != Visibility::Hidden;
        is_exported || matches!(self.place, SymbolPlace::Undefined | SymbolPlace::Elsewhere | SymbolPlace::Lds { .. })
    }
}

impl RelocationKind {
    pub(crate) fn is_relative(self) -> bool {
        !matches!(self, Self::Abs32 | Self::Abs32Low | Self::Abs32High | Self::Abs64)
    }

    fn is_through_table(self) -> bool {
        matches!(self, Self::GotRel32Low | Self::GotRel32High)
    }
}

fn segment(p_type: u32, p_flags: u32, file: std::ops::Range<u64>, shift: u64, p_align: u64) -> ProgramHeader {
    let (p_offset, p_vaddr, size) = (file.start, file.start + shift, file.end - file.start);
    ProgramHeader { p_type, p_flags, p_offset, p_vaddr, p_paddr: p_vaddr, p_filesz: size, p_memsz: size, p_align }
}

fn dynamic_entries(layout: &FileLayout, relocations: usize) -> Vec<(u32, u64)> {
    let mut entries = vec![
        (elf::DT_SYMTAB, layout.symbols),
        (elf::DT_SYMENT, SYMBOL_SIZE),
        (elf::DT_STRTAB, layout.strings),
        (elf::DT_STRSZ, layout.strings_size),
        (elf::DT_HASH, layout.hash),
    ];
    if relocations > 0 {
        let size = relocations as u64 * RELA_SIZE;
        entries.extend([(elf::DT_RELA, layout.relocations), (elf::DT_RELASZ, size), (elf::DT_RELAENT, RELA_SIZE)]);
    }
    entries.push((elf::DT_NULL, 0));
    entries
}

fn relocation_header(name: StringId, symbols: SectionIndex, offset: u64, count: usize) -> SectionHeader {
    SectionHeader {
        name: Some(name),
        sh_type: elf::SHT_RELA,
        sh_flags: elf::SHF_ALLOC.into(),
        sh_addr: offset,
        sh_offset: offset,
        sh_size: count as u64 * RELA_SIZE,
        sh_link: symbols.0,
        sh_info: 0,
        sh_addralign: 8,
        sh_entsize: RELA_SIZE,
    }
}
