//! Lays out an ELF file's sections in memory and applies its relocations.

use std::ops::Range;

use object::elf::{ET_REL, SHF_ALLOC, SHF_EXECINSTR, SHF_WRITE};
use object::read::elf::{ElfSymbol64, FileHeader, SectionHeader, Sym};
use object::{
    LittleEndian, Object, ObjectSection, ObjectSymbol, ObjectSymbolTable, Relocation, RelocationFlags,
    RelocationTarget, SymbolSection,
};
use rustc_hash::FxHashMap;

use super::{Elf, LoadError};
use crate::address_map::{IMAGE, SCRATCH_DESCRIPTOR_BASE, UNDEFINED_SYMBOLS};

/// The address of the image's first byte.
pub const IMAGE_BASE: u64 = IMAGE;
const MAX_IMAGE_SIZE: u64 = 1 << 30;
const SHN_AMDGPU_LDS: u16 = 0xff00;

const R_ABS32_LO: u32 = 1;
const R_ABS32_HI: u32 = 2;
const R_ABS64: u32 = 3;
const R_REL32: u32 = 4;
const R_REL64: u32 = 5;
const R_ABS32: u32 = 6;
const R_GOTPCREL: u32 = 7;
const R_GOTPCREL32_LO: u32 = 8;
const R_GOTPCREL32_HI: u32 = 9;
const R_REL32_LO: u32 = 10;
const R_REL32_HI: u32 = 11;
const R_RELATIVE64: u32 = 13;
const R_REL16: u32 = 14;

type FileSymbol<'data, 'file> = ElfSymbol64<'data, 'file, LittleEndian>;

#[derive(Default)]
pub(super) struct LoadedImage {
    pub bytes: Vec<u8>,
    pub executable: Vec<Range<usize>>,
    pub writable: Vec<Range<usize>>,
    pub undefined: Vec<(String, u64)>,
    /// What to add to a symbol's value to get its offset in the image, by section index.
    section_bias: Vec<Option<u64>>,
    /// Addresses made up for symbols outside the image: LDS variables and undefined names.
    external: FxHashMap<String, u64>,
    lds_end: u64,
    /// The address of the table entry that holds each address.
    global_offset_table: FxHashMap<u64, u64>,
}

impl LoadedImage {
    pub fn build(elf: &Elf) -> Result<Self, LoadError> {
        let relocatable = elf.elf_header().e_type(LittleEndian) == ET_REL;
        let mut image = Self { section_bias: vec![None; elf.elf_section_table().len()], ..Self::default() };
        image.place_sections(elf, relocatable)?;
        if relocatable {
            for section in elf.sections() {
                let Some(start) = image.section_bias[section.index().0] else { continue };
                for (offset, relocation) in section.relocations() {
                    image.relocate(start.wrapping_add(offset), &relocation, elf.symbol_table())?;
                }
            }
        } else {
            for (offset, relocation) in elf.dynamic_relocations().into_iter().flatten() {
                image.relocate(offset, &relocation, elf.dynamic_symbol_table())?;
            }
        }
        Ok(image)
    }

    pub fn offset_of(&self, symbol: &FileSymbol) -> Option<usize> {
        let bias = (*self.section_bias.get(symbol.section_index()?.0)?)?;
        Some(bias.wrapping_add(symbol.address()) as usize)
    }

    fn place_sections(&mut self, elf: &Elf, relocatable: bool) -> Result<(), LoadError> {
        let (mut size, mut contents) = (0u64, Vec::new());
        for section in elf.sections() {
            let has = |flag: u32| section.elf_section_header().sh_flags(LittleEndian) & u64::from(flag) != 0;
            if !has(SHF_ALLOC) {
                continue;
            }
            let packed = size.next_multiple_of(section.align().clamp(4, MAX_IMAGE_SIZE));
            let start = if relocatable { packed } else { section.address() };
            let end = start.saturating_add(section.size());
            if end > MAX_IMAGE_SIZE {
                return Err(LoadError::Invalid("its sections take more than 1 GiB".into()));
            }
            let range = start as usize..end as usize;
            size = size.max(end);
            contents.push((range.start, section.data()?));
            self.section_bias[section.index().0] = Some(if relocatable { start } else { 0 });
            if has(SHF_EXECINSTR) {
                self.executable.push(range);
            } else if has(SHF_WRITE) {
                self.writable.push(range);
            }
        }
        // One zeroed allocation, whose pages cost nothing until they are written: a tiny file can claim a huge `.bss`.
        self.bytes = vec![0; size as usize];
        for (start, data) in contents {
            self.bytes[start..][..data.len()].copy_from_slice(data);
        }
        Ok(())
    }

    fn address_of(&mut self, symbol: &FileSymbol) -> Result<u64, LoadError> {
        if let Some(offset) = self.offset_of(symbol) {
            return Ok(IMAGE_BASE.wrapping_add(offset as u64));
        }
        if symbol.section() == SymbolSection::Absolute {
            return Ok(symbol.address());
        }
        let name = symbol.name()?;
        if let Some(&address) = self.external.get(name) {
            return Ok(address);
        }
        let address = match name {
            _ if symbol.elf_symbol().st_shndx(LittleEndian) == SHN_AMDGPU_LDS => {
                // The value of an LDS symbol is its alignment.
                let start = self.lds_end.next_multiple_of(symbol.address().clamp(1, 1 << 16));
                self.lds_end = start + symbol.size().min(1 << 32);
                start
            }
            // Mesa's loader fills in the first two words of the scratch descriptor.
            "SCRATCH_RSRC_DWORD0" => SCRATCH_DESCRIPTOR_BASE & 0xffff_ffff,
            "SCRATCH_RSRC_DWORD1" => SCRATCH_DESCRIPTOR_BASE >> 32,
            _ if symbol.is_weak() => 0,
            _ => {
                let address = UNDEFINED_SYMBOLS + ((self.undefined.len() as u64) << 16);
                self.undefined.push((name.to_owned(), address));
                address
            }
        };
        self.external.insert(name.to_owned(), address);
        Ok(address)
    }

    fn table_entry(&mut self, address: u64) -> u64 {
        *self.global_offset_table.entry(address).or_insert_with(|| {
            let offset = self.bytes.len().next_multiple_of(8);
            self.bytes.resize(offset, 0);
            self.bytes.extend(address.to_le_bytes());
            IMAGE_BASE + offset as u64
        })
    }

    fn relocate<'data: 'file, 'file>(
        &mut self,
        offset: u64,
        relocation: &Relocation,
        symbols: Option<impl ObjectSymbolTable<'data, Symbol = FileSymbol<'data, 'file>>>,
    ) -> Result<(), LoadError> {
        let RelocationFlags::Elf { r_type: kind @ 1.. } = relocation.flags() else { return Ok(()) };
        let size = match kind {
            R_ABS64 | R_REL64 | R_RELATIVE64 => 8,
            R_REL16 => 2,
            _ => 4,
        };
        let field = offset as usize..(offset as usize).saturating_add(size);
        let old = self.bytes.get(field.clone());
        let old = old.ok_or_else(|| LoadError::Invalid("a relocation lies outside its section".into()))?;
        let stored = old.iter().rev().fold(0, |value, &byte| value << 8 | i64::from(byte));
        let unused_bits = 64 - 8 * size;
        let addend = match relocation.has_implicit_addend() {
            true => stored << unused_bits >> unused_bits,
            false => relocation.addend(),
        };
        let symbol = match (relocation.target(), symbols) {
            (RelocationTarget::Symbol(index), Some(symbols)) => self.address_of(&symbols.symbol_by_index(index)?)?,
            _ => 0,
        };
        let target = match kind {
            R_GOTPCREL | R_GOTPCREL32_LO | R_GOTPCREL32_HI => self.table_entry(symbol),
            R_RELATIVE64 => IMAGE_BASE,
            _ => symbol,
        };
        let absolute = target.wrapping_add_signed(addend);
        let relative = absolute.wrapping_sub(IMAGE_BASE + offset);
        let value = match kind {
            R_ABS32_LO | R_ABS32 | R_ABS64 | R_RELATIVE64 => absolute,
            R_ABS32_HI => absolute >> 32,
            R_REL32 | R_REL64 | R_REL32_LO | R_GOTPCREL | R_GOTPCREL32_LO => relative,
            R_REL32_HI | R_GOTPCREL32_HI => relative >> 32,
            R_REL16 => relative.wrapping_sub(4) >> 2,
            _ => return Err(LoadError::Invalid(format!("unknown relocation type {kind}"))),
        };
        self.bytes[field].copy_from_slice(&value.to_le_bytes()[..size]);
        Ok(())
    }
}
