//! Fields that hold an address, shown as a symbol.

use std::fmt::{self, Display, Formatter};

use object::{
    LittleEndian, Object, ObjectSection, ObjectSymbol, ObjectSymbolTable, Relocation, RelocationFlags, RelocationTarget,
};
use rgc_emit::SymbolName;
use rgc_emit::elf::{RelocationKind, SectionKind};
use rgc_ir::{Diagnostic, Result};

use super::{ImageSymbol, InputElf, ObjectImage, malformed};
use crate::VARIANTS;

/// What a linker leaves of an absolute address within the file.
const R_AMDGPU_RELATIVE64: u32 = 13;

#[derive(Clone)]
pub struct SymbolReference {
    name: String,
    variant: &'static str,
    addend: i64,
    /// Of the field, in bytes.
    pub size: u64,
}

impl SymbolReference {
    pub fn new(name: String, kind: u32, addend: i64) -> Option<Self> {
        let &(variant, _, size) = VARIANTS.iter().find(|&&(_, known, _)| known as u32 == kind)?;
        Some(Self { name, variant, addend, size: size as u64 })
    }
}

impl Display for SymbolReference {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}{}{}", SymbolName(&self.name), if self.variant.is_empty() { "" } else { "@" }, self.variant)?;
        if self.addend == 0 { Ok(()) } else { write!(f, "{:+}", self.addend) }
    }
}

impl ObjectImage<'_> {
    /// The name of a symbol at `offset` in a section, which is made up if there is none.
    pub fn label(&mut self, section: usize, offset: u64) -> Option<String> {
        self.label_where(section, offset, |_| true)
    }

    pub fn label_where(&mut self, section: usize, offset: u64, suits: fn(&&ImageSymbol) -> bool) -> Option<String> {
        let section = self.sections.get_mut(&section).filter(|section| offset <= section.size)?;
        let symbols = section.symbols.entry(offset).or_default();
        while !symbols.iter().any(|symbol| suits(&symbol)) {
            let name = format!(".L{}", self.label_count);
            self.label_count += 1;
            if !self.names.contains(&name) {
                symbols.push(ImageSymbol::label(name));
            }
        }
        symbols.iter().find(suits).map(|symbol| symbol.name.clone())
    }

    /// In a linked file, the loaded section that holds `address`, and the offset in it.
    pub fn locate(&self, address: u64) -> Option<(usize, u64)> {
        let mut loaded = self.sections.iter().filter(|(_, section)| section.kind != SectionKind::Unloaded);
        loaded.find_map(|(&index, section)| {
            Some((index, section.offset_of(address).filter(|&offset| offset < section.size)?))
        })
    }

    pub(super) fn read_relocations(&mut self, file: &InputElf) -> Result<()> {
        for section in
            file.sections().filter(|section| self.sections.contains_key(&section.index().0)).collect::<Vec<_>>()
        {
            for (offset, relocation) in section.relocations() {
                self.add_relocation((section.index().0, offset), &relocation, file.symbol_table())?;
            }
        }
        for (address, relocation) in
            file.dynamic_relocations().into_iter().flatten().filter(|_| self.is_linked).collect::<Vec<_>>()
        {
            let at = self.locate(address).ok_or_else(|| malformed("a relocation lies in no section"))?;
            self.add_relocation(at, &relocation, file.dynamic_symbol_table())?;
        }
        Ok(())
    }

    fn add_relocation(
        &mut self,
        (section, offset): (usize, u64),
        relocation: &Relocation,
        symbols: Option<object::read::elf::ElfSymbolTable64<LittleEndian>>,
    ) -> Result<()> {
        let RelocationFlags::Elf { r_type } = relocation.flags() else { return Ok(()) };
        let stored = self.sections[&section].bytes.get(offset as usize..).and_then(<[u8]>::first_chunk);
        let stored = i32::from_le_bytes(*stored.ok_or_else(|| malformed("a relocation lies outside its section"))?);
        let addend = if relocation.has_implicit_addend() { stored.into() } else { relocation.addend() };
        let reference = match (relocation.target(), symbols) {
            _ if r_type == R_AMDGPU_RELATIVE64 => {
                let name = self.locate(addend as u64).and_then(|(section, offset)| self.label(section, offset));
                name.and_then(|name| SymbolReference::new(name, RelocationKind::Abs64 as u32, 0))
            }
            (RelocationTarget::Symbol(index), Some(symbols)) => {
                let symbol = symbols.symbol_by_index(index).map_err(malformed)?;
                let name = match symbol.section_index().filter(|_| symbol.is_local()) {
                    Some(home) => self.label(home.0, symbol.address()),
                    None => symbol.name().ok().map(str::to_owned),
                };
                name.and_then(|name| SymbolReference::new(name, r_type, addend))
            }
            _ => None,
        };
        let reference = reference
            .ok_or_else(|| Diagnostic::unsupported(format!("a relocation of type {r_type} cannot be shown")))?;
        self.sections
            .get_mut(&section)
            .into_iter()
            .for_each(|section| drop(section.references.insert(offset, reference.clone())));
        Ok(())
    }
}
