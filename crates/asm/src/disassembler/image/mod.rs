//! What an ELF file holds, sorted by section and offset.

mod references;

use std::collections::BTreeMap;

use object::read::elf::{ElfFile64, ElfSection64, ElfSymbol64, FileHeader, SectionHeader};
use object::{LittleEndian, Object, ObjectSection, ObjectSymbol, elf};
use rgc_emit::RegisterList;
use rgc_emit::descriptor::{Field, KernelDescriptor};

use rgc_emit::elf::{Binding, SectionKind, SymbolKind, SymbolPlace};
use rgc_ir::generic::{Os, Visibility};
use rgc_ir::{Diagnostic, Result};
use rgc_isa::{Gpu, Target};
use rmpv::Value;
use rustc_hash::{FxHashMap, FxHashSet};

pub use self::references::SymbolReference;
use super::instructions::Instructions;
use crate::{ISA_NAME_NOTE, MAX_METADATA_DEPTH, METADATA_NOTE, PAL_REGISTERS_NOTE, Settings};

const SHN_AMDGPU_LDS: u16 = 0xff00;

pub type InputElf<'a> = ElfFile64<'a, LittleEndian>;

#[derive(Clone)]
pub struct ImageSymbol {
    pub name: String,
    pub kind: SymbolKind,
    pub binding: Binding,
    pub visibility: Visibility,
    pub size: u64,
    /// `None` for a label in a section.
    pub place: Option<SymbolPlace>,
}

impl ImageSymbol {
    pub fn label(name: String) -> Self {
        let (kind, binding, visibility) = (SymbolKind::Unknown, Binding::Local, Visibility::Default);
        Self { name, kind, binding, visibility, size: 0, place: None }
    }
}

pub struct ImageSection<'a> {
    pub name: String,
    pub kind: SectionKind,
    pub address: u64,
    pub align: u64,
    pub size: u64,
    /// Empty in a zeroed section.
    pub bytes: &'a [u8],
    pub symbols: BTreeMap<u64, Vec<ImageSymbol>>,
    pub references: BTreeMap<u64, SymbolReference>,
    pub code: Instructions,
}

pub struct ObjectImage<'a> {
    pub target: Target,
    pub os: Os,
    pub code_object_version: u32,
    pub is_linked: bool,
    /// By their index in the file.
    pub sections: BTreeMap<usize, ImageSection<'a>>,
    /// Undefined, absolute and LDS symbols.
    pub elsewhere: Vec<ImageSymbol>,
    pub metadata: Vec<Value>,
    pub wave_sizes: FxHashMap<String, u32>,
    pub pal_registers: Option<RegisterList>,
    pub isa_name: Option<&'a str>,
    /// The names in use, and the number of labels made up.
    pub names: FxHashSet<String>,
    pub label_count: usize,
    pub lines: rgc_objects::SourceLines,
}

pub fn malformed(error: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::invalid(format!("not a valid code object: {error}"))
}

/// The GPU and the settings that an ELF file records.
pub fn target_of(bytes: &[u8]) -> Result<Target> {
    Ok(system_and_target(&InputElf::parse(bytes).map_err(malformed)?)?.1)
}

fn system_and_target(file: &InputElf) -> Result<(Os, Target)> {
    let header = file.elf_header();
    if header.e_machine(LittleEndian) != elf::EM_AMDGPU {
        return Err(malformed("it is not for an AMD GPU"));
    }
    let os = match header.e_ident.os_abi {
        64 => Os::Hsa,
        65 => Os::Pal,
        66 => Os::Mesa,
        _ => Os::None,
    };
    let flags = header.e_flags(LittleEndian);
    let target = match os {
        Os::Hsa => Target::from_elf_flags(flags),
        _ => Gpu::from_elf_machine(flags as u8).map(Target::new),
    };
    let unknown = || Diagnostic::unsupported(format!("the GPU with ELF number {:#x} is not supported", flags as u8));
    Ok((os, target.ok_or_else(unknown)?))
}

impl<'a> ObjectImage<'a> {
    pub fn read(bytes: &'a [u8], settings: &Settings) -> Result<Self> {
        let file = InputElf::parse(bytes).map_err(malformed)?;
        let header = file.elf_header();
        let (os, target) = system_and_target(&file)?;
        let (sections, elsewhere, metadata, wave_sizes, isa_name, names, label_count) = Default::default();
        let (code_object_version, is_linked) =
            (u32::from(header.e_ident.abi_version) + 2, header.e_type(LittleEndian) != elf::ET_REL);
        let mut image = Self {
            target,
            os,
            code_object_version,
            is_linked,
            pal_registers: None,
            sections,
            elsewhere,
            metadata,
            wave_sizes,
            isa_name,
            names,
            label_count,
            lines: rgc_objects::SourceLines::read(bytes),
        };
        file.sections().try_for_each(|section| image.add_section(&section, bytes))?;
        let symbols = if file.symbols().next().is_some() { file.symbols() } else { file.dynamic_symbols() };
        symbols.into_iter().try_for_each(|symbol| image.add_symbol(&symbol))?;
        image.read_relocations(&file)?;
        image.settle_wave_sizes(settings)?;
        Ok(image)
    }

    fn add_section(&mut self, section: &ElfSection64<'a, '_, LittleEndian>, file: &'a [u8]) -> Result<()> {
        let (header, name) = (section.elf_section_header(), section.name().map_err(malformed)?);
        let has = |flag: u32| header.sh_flags(LittleEndian) & u64::from(flag) != 0;
        let kind = match header.sh_type(LittleEndian) {
            elf::SHT_NOTE => return self.add_notes(header, file),
            elf::SHT_NOBITS if name != ".relro_padding" => SectionKind::Zeroed,
            elf::SHT_PROGBITS if has(elf::SHF_EXECINSTR) => SectionKind::Code,
            elf::SHT_PROGBITS if has(elf::SHF_WRITE) => SectionKind::Data,
            elf::SHT_PROGBITS if has(elf::SHF_ALLOC) => SectionKind::ReadOnly,
            elf::SHT_PROGBITS if name == ".AMDGPU.config" => SectionKind::Unloaded,
            _ => return Ok(()),
        };
        let (bytes, (symbols, references, code)) = (section.data().map_err(malformed)?, Default::default());
        let (name, address, align, size) = (name.to_owned(), section.address(), section.align(), section.size());
        if address.checked_add(size).is_none_or(|end| end > u64::MAX / 2) {
            return Err(malformed("a section lies outside the address space"));
        }
        self.sections.insert(
            section.index().0,
            ImageSection { name, kind, address, align, size, bytes, symbols, references, code },
        );
        Ok(())
    }

    fn add_notes(&mut self, header: &elf::SectionHeader64<LittleEndian>, file: &'a [u8]) -> Result<()> {
        let Some(mut notes) = header.notes(LittleEndian, file).map_err(malformed)? else { return Ok(()) };
        while let Some(note) = notes.next().map_err(malformed)? {
            match (std::str::from_utf8(note.name()).unwrap_or_default(), note.n_type(LittleEndian)) {
                METADATA_NOTE => {
                    // The decoder counts each level twice.
                    let value = rmpv::decode::read_value_with_max_depth(&mut note.desc(), 2 * MAX_METADATA_DEPTH);
                    self.metadata.push(value.map_err(malformed)?);
                }
                PAL_REGISTERS_NOTE if note.desc().len() >= 8 => {
                    let words: Vec<u32> =
                        note.desc().as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect();
                    self.pal_registers = Some(words.as_chunks().0.iter().copied().collect());
                }
                ISA_NAME_NOTE => self.isa_name = std::str::from_utf8(note.desc()).ok(),
                _ => {}
            }
        }
        Ok(())
    }

    fn add_symbol(&mut self, entry: &ElfSymbol64<'a, '_, LittleEndian>) -> Result<()> {
        let (raw, name) = (entry.elf_symbol(), entry.name().map_err(malformed)?);
        let kind = match raw.st_type() {
            elf::STT_FUNC => SymbolKind::Function,
            elf::STT_OBJECT => SymbolKind::Object,
            elf::STT_NOTYPE => SymbolKind::Unknown,
            _ => return Ok(()),
        };
        let binding = if entry.is_weak() {
            Binding::Weak
        } else if entry.is_local() {
            Binding::Local
        } else {
            Binding::Global
        };
        let visibility = match raw.st_visibility() {
            elf::STV_PROTECTED => Visibility::Protected,
            elf::STV_HIDDEN => Visibility::Hidden,
            _ => Visibility::Default,
        };
        let place = match raw.st_shndx.get(LittleEndian) {
            elf::SHN_UNDEF => Some(SymbolPlace::Undefined),
            elf::SHN_ABS if binding == Binding::Local => return Ok(()),
            elf::SHN_ABS => Some(SymbolPlace::Absolute(entry.address())),
            SHN_AMDGPU_LDS => Some(SymbolPlace::Lds { align: entry.address() }),
            _ => None,
        };
        // Linking can bring together local symbols of the same name.
        if name.is_empty() || !self.names.insert(name.to_owned()) && binding == Binding::Local {
            return Ok(());
        }
        let symbol = ImageSymbol { name: name.to_owned(), kind, binding, visibility, place, size: entry.size() };
        match entry.section_index().and_then(|index| self.sections.get_mut(&index.0)) {
            Some(section) => section
                .offset_of(entry.address())
                .into_iter()
                .for_each(|offset| section.symbols.entry(offset).or_default().push(symbol.clone())),
            None if place.is_some() => self.elsewhere.push(symbol),
            None => {}
        }
        Ok(())
    }

    /// A function that the file says nothing about has the wave size that all others share, or else the usual one.
    fn settle_wave_sizes(&mut self, settings: &Settings) -> Result<()> {
        if !settings.features.contains("wavefrontsize") {
            self.metadata.iter().for_each(|metadata| collect_wave_sizes(metadata, &mut self.wave_sizes));
            for section in self.sections.values() {
                for (name, bytes) in section.symbols.keys().filter_map(|&offset| section.descriptor_at(offset)) {
                    let is_wave32 = KernelDescriptor::from_bytes(bytes, self.target).get(Field::Wave32) != 0;
                    self.wave_sizes.insert(name.to_owned(), if is_wave32 { 32 } else { 64 });
                }
            }
        }
        let shared = self.wave_sizes.values().min().and_then(|&lanes| self.target.with_wave_size(lanes).ok());
        let target = shared.unwrap_or(self.target).with_features(settings.features);
        self.target = target.map_err(|error| Diagnostic::invalid(error.to_string()))?;
        Ok(())
    }
}

/// Adds the name and the wave size of each kernel and shader in the metadata.
fn collect_wave_sizes(value: &Value, sizes: &mut FxHashMap<String, u32>) {
    if let Some((name, lanes)) = value[".name"].as_str().zip(value[".wavefront_size"].as_u64()) {
        sizes.insert(name.to_owned(), lanes as u32);
    }
    match value {
        Value::Array(items) => items.iter().for_each(|item| collect_wave_sizes(item, sizes)),
        Value::Map(entries) => entries.iter().for_each(|(_, item)| collect_wave_sizes(item, sizes)),
        _ => {}
    }
}

impl<'a> ImageSection<'a> {
    /// The end of the section counts as part of it.
    pub fn offset_of(&self, address: u64) -> Option<u64> {
        address.checked_sub(self.address).filter(|&offset| offset <= self.size)
    }

    /// The bytes from `offset` to the next symbol, or to the end.
    pub fn room_at(&self, offset: u64) -> u64 {
        self.symbols.range(offset + 1..).next().map_or(self.size, |(&next, _)| next) - offset
    }

    /// The name of the kernel whose descriptor starts at `offset`, and the descriptor.
    pub fn descriptor_at(&self, offset: u64) -> Option<(&str, &'a [u8; KernelDescriptor::SIZE])> {
        let name = self.symbols.get(&offset)?.iter().find_map(|symbol| symbol.name.strip_suffix(".kd"))?;
        Some((name, self.bytes.get(offset as usize..)?.get(..self.room_at(offset) as usize)?.first_chunk()?))
    }
}
