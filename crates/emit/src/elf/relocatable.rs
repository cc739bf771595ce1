//! `ET_REL` files, for a linker to finish.

use cranelift_entity::{EntityRef, SecondaryMap};
use object::write::elf::{Rel, Writer};
use object::{Endianness, elf};
use rgc_ir::Result;
use rgc_ir::generic::Os;

use super::{ElfObject, SectionKind, write_error};

impl ElfObject {
    pub fn write_relocatable(mut self) -> Result<Vec<u8>> {
        // The loaders of Mesa and PAL expect addends in the fields themselves.
        let has_addends = self.os == Os::Hsa;
        if !has_addends {
            self.store_addends();
        }
        let prefix = if has_addends { ".rela" } else { ".rel" };
        let relocated: Vec<_> = (self.sections.iter())
            .filter(|(_, section)| !section.relocations.is_empty())
            .map(|(id, section)| (id, section, format!("{prefix}{}", section.name)))
            .collect();
        let (symbols, locals) = self.locals_first();

        let mut file = Vec::new();
        let mut writer = Writer::new(Endianness::Little, true, &mut file);
        writer.reserve_file_header();
        let placed: Vec<_> = (self.sections.values())
            .map(|section| {
                let name = writer.add_section_name(section.name.as_bytes());
                (name, writer.reserve_section_index(), writer.reserve(section.bytes.len(), section.align as usize))
            })
            .collect();
        let tables: Vec<_> = (relocated.iter())
            .map(|(_, section, name)| {
                writer.reserve_section_index();
                let offset = writer.reserve_relocations(section.relocations.len(), has_addends);
                (writer.add_section_name(name.as_bytes()), offset)
            })
            .collect();
        let mut numbers = SecondaryMap::new();
        let mut entries = Vec::with_capacity(symbols.len());
        writer.reserve_null_symbol_index();
        for &id in &symbols {
            let symbol = &self.symbols[id];
            let entry = symbol.entry(writer.add_string(symbol.name.as_bytes()), |id| (placed[id.index()].1, 0));
            numbers[id] = writer.reserve_symbol_index(entry.section).0;
            entries.push(entry);
        }
        let symbol_table = super::reserve_tail(&mut writer);

        writer.write_file_header(&self.file_header(elf::ET_REL)).map_err(write_error)?;
        for (section, &(_, _, offset)) in self.sections.values().zip(&placed) {
            if section.kind != SectionKind::Zeroed {
                writer.pad_until(offset);
                writer.write(&section.bytes);
            }
        }
        for (&(_, section, _), &(_, offset)) in relocated.iter().zip(&tables) {
            writer.pad_until(offset);
            for relocation in &section.relocations {
                let (r_offset, r_addend) = (relocation.offset, relocation.addend);
                let entry =
                    Rel { r_offset, r_sym: numbers[relocation.symbol], r_type: relocation.kind as u32, r_addend };
                writer.write_relocation(has_addends, &entry);
            }
        }
        super::write_tail(&mut writer, &entries, locals, |writer| {
            for (section, &(name, _, offset)) in self.sections.values().zip(&placed) {
                writer.write_section_header(&section.header(name, 0, offset));
            }
            for (&(id, section, _), &(name, offset)) in relocated.iter().zip(&tables) {
                let (index, count) = (placed[id.index()].1, section.relocations.len());
                writer.write_relocation_section_header(name, index, symbol_table, offset, count, has_addends);
            }
        });
        Ok(file)
    }

    fn store_addends(&mut self) {
        for section in self.sections.values_mut() {
            for relocation in &section.relocations {
                relocation.store(&mut section.bytes, relocation.addend as u64);
            }
        }
    }
}
