//! Sections, symbols and relocations, written as a relocatable or a linked ELF file.

mod bounds;
mod linked;
mod relocatable;

use cranelift_entity::{PrimaryMap, entity_impl};
use object::elf;
use object::write::StringId;
use object::write::elf::{FileHeader, SectionHeader, SectionIndex, Sym, Writer};
use rgc_ir::Diagnostic;
use rgc_ir::generic::{Os, Visibility};

pub(crate) use self::bounds::section_bounded_by;

const SHN_AMDGPU_LDS: u16 = 0xff00;

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SectionRef(u32);
entity_impl!(SectionRef, "section");

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SymbolRef(u32);
entity_impl!(SymbolRef, "symbol");

/// In the order in which a linked file lays its sections out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SectionKind {
    Note,
    ReadOnly,
    Code,
    Data,
    /// Writable, and not stored in the file.
    Zeroed,
    /// Stored in the file, but not loaded.
    Unloaded,
}

impl SectionKind {
    /// The kind that a section's name implies.
    pub fn by_name(name: &str) -> Option<Self> {
        match name.strip_prefix('.')?.split('.').next()? {
            "text" => Some(Self::Code),
            "rodata" => Some(Self::ReadOnly),
            "data" | "init_array" | "fini_array" => Some(Self::Data),
            "bss" => Some(Self::Zeroed),
            "llvmbc" | "llvmcmd" => Some(Self::Unloaded),
            _ => name.starts_with(".AMDGPU.comment.").then_some(Self::Unloaded),
        }
    }

    /// What follows the name in a `.section` directive.
    pub fn attributes(self) -> &'static str {
        match self {
            Self::Code => "\"ax\",@progbits",
            Self::ReadOnly | Self::Note => "\"a\",@progbits",
            Self::Data => "\"aw\",@progbits",
            Self::Zeroed => "\"aw\",@nobits",
            Self::Unloaded => "\"\",@progbits",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Section {
    pub name: String,
    pub kind: SectionKind,
    pub align: u64,
    /// Empty in a zeroed section.
    pub bytes: Vec<u8>,
    /// The size of a zeroed section.
    pub zeros: u64,
    pub relocations: Vec<Relocation>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binding {
    Local,
    Global,
    Weak,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolKind {
    Unknown,
    Function,
    Object,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolPlace {
    Undefined,
    /// Undefined, and for the loader to find.
    Elsewhere,
    Section {
        section: SectionRef,
        offset: u64,
    },
    Absolute(u64),
    /// An LDS variable, to which the loader gives an address.
    Lds {
        align: u64,
    },
}

#[derive(Clone, Debug)]
pub struct ElfSymbol {
    pub name: String,
    pub kind: SymbolKind,
    pub binding: Binding,
    pub visibility: Visibility,
    pub place: SymbolPlace,
    pub size: u64,
}

/// The values are those of `R_AMDGPU_*`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelocationKind {
    Abs32Low = 1,
    Abs32High = 2,
    Abs64 = 3,
    Rel32 = 4,
    Rel64 = 5,
    Abs32 = 6,
    GotRel32Low = 8,
    GotRel32High = 9,
    Rel32Low = 10,
    Rel32High = 11,
}

#[derive(Clone, Copy, Debug)]
pub struct Relocation {
    pub offset: u64,
    pub kind: RelocationKind,
    pub symbol: SymbolRef,
    pub addend: i64,
}

#[derive(Clone, Debug)]
pub struct ElfObject {
    pub os: Os,
    pub code_object_version: u32,
    /// `e_flags`: the GPU and its settings.
    pub flags: u32,
    pub sections: PrimaryMap<SectionRef, Section>,
    pub symbols: PrimaryMap<SymbolRef, ElfSymbol>,
}

impl ElfObject {
    pub fn new(os: Os, code_object_version: u32, flags: u32) -> Self {
        ElfObject { os, code_object_version, flags, sections: PrimaryMap::new(), symbols: PrimaryMap::new() }
    }

    /// The section of this name, which is added if it is new.
    pub fn section(&mut self, name: &str, kind: SectionKind) -> SectionRef {
        let known = self.sections.iter().find(|(_, section)| section.name == name).map(|(id, _)| id);
        known.unwrap_or_else(|| self.sections.push(Section::new(name, kind)))
    }

    /// Appends an entry to `.note`.
    pub fn add_note(&mut self, owner: &str, kind: u32, contents: &[u8]) {
        let id = self.section(".note", SectionKind::Note);
        let section = &mut self.sections[id];
        section.align_to(4);
        let header = [owner.len() as u32 + 1, contents.len() as u32, kind];
        section.bytes.extend(header.into_iter().flat_map(u32::to_le_bytes));
        section.bytes.extend(owner.bytes().chain([0]));
        section.align_to(4);
        section.bytes.extend_from_slice(contents);
        section.align_to(4);
    }

    fn file_header(&self, e_type: u16) -> FileHeader {
        let (os_abi, abi_version) = match self.os {
            Os::Hsa => (64, self.code_object_version as u8 - 2),
            Os::Pal => (65, 0),
            Os::Mesa => (66, 0),
            Os::None => (elf::ELFOSABI_NONE, 0),
        };
        FileHeader { os_abi, abi_version, e_type, e_machine: elf::EM_AMDGPU, e_entry: 0, e_flags: self.flags }
    }

    /// The symbols in the order that ELF demands, and how many of them are local.
    fn locals_first(&self) -> (Vec<SymbolRef>, usize) {
        let (mut order, others): (Vec<_>, Vec<_>) =
            self.symbols.keys().partition(|&symbol| self.symbols[symbol].binding == Binding::Local);
        let locals = order.len();
        order.extend(others);
        (order, locals)
    }
}

impl Section {
    pub fn new(name: &str, kind: SectionKind) -> Self {
        Section { name: name.to_owned(), kind, align: 1, bytes: Vec::new(), zeros: 0, relocations: Vec::new() }
    }

    pub fn size(&self) -> u64 {
        self.bytes.len() as u64 + self.zeros
    }

    pub fn append_zeros(&mut self, count: u64) {
        match self.kind {
            SectionKind::Zeroed => self.zeros += count,
            _ => self.bytes.resize(self.bytes.len() + count as usize, 0),
        }
    }

    /// Pads with zeros, and returns the new size.
    pub fn align_to(&mut self, align: u64) -> u64 {
        self.align = self.align.max(align);
        self.append_zeros(self.size().next_multiple_of(align) - self.size());
        self.size()
    }

    fn data_type(&self) -> u32 {
        let arrays = [(".init_array", elf::SHT_INIT_ARRAY), (".fini_array", elf::SHT_FINI_ARRAY)];
        arrays.into_iter().find(|(name, _)| self.name.starts_with(name)).map_or(elf::SHT_PROGBITS, |(_, kind)| kind)
    }

    fn header(&self, name: StringId, address: u64, offset: usize) -> SectionHeader {
        let (sh_type, flags) = match self.kind {
            SectionKind::Note => (elf::SHT_NOTE, elf::SHF_ALLOC),
            SectionKind::ReadOnly => (elf::SHT_PROGBITS, elf::SHF_ALLOC),
            SectionKind::Code => (elf::SHT_PROGBITS, elf::SHF_ALLOC | elf::SHF_EXECINSTR),
            SectionKind::Data => (self.data_type(), elf::SHF_ALLOC | elf::SHF_WRITE),
            SectionKind::Zeroed => (elf::SHT_NOBITS, elf::SHF_ALLOC | elf::SHF_WRITE),
            SectionKind::Unloaded => (elf::SHT_PROGBITS, 0),
        };
        SectionHeader {
            name: Some(name),
            sh_type,
            sh_flags: flags.into(),
            sh_addr: address,
            sh_offset: offset as u64,
            sh_size: self.size(),
            sh_link: 0,
            sh_info: 0,
            sh_addralign: self.align,
            sh_entsize: 0,
        }
    }
}

impl ElfSymbol {
    pub fn undefined(name: impl Into<String>) -> Self {
        let (kind, binding, visibility) = (SymbolKind::Unknown, Binding::Global, Visibility::Default);
        ElfSymbol { name: name.into(), kind, binding, visibility, place: SymbolPlace::Undefined, size: 0 }
    }

    /// `locate` gives a section's index and address.
    fn entry(&self, name: StringId, locate: impl Fn(SectionRef) -> (SectionIndex, u64)) -> Sym {
        let (section, st_shndx, st_value) = match self.place {
            SymbolPlace::Undefined | SymbolPlace::Elsewhere => (None, elf::SHN_UNDEF, 0),
            SymbolPlace::Absolute(value) => (None, elf::SHN_ABS, value),
            SymbolPlace::Lds { align } => (None, SHN_AMDGPU_LDS, align),
            SymbolPlace::Section { section, offset } => {
                let (index, address) = locate(section);
                (Some(index), 0, address + offset)
            }
        };
        let binding = match self.binding {
            Binding::Local => elf::STB_LOCAL,
            Binding::Global => elf::STB_GLOBAL,
            Binding::Weak => elf::STB_WEAK,
        };
        let kind = match self.kind {
            SymbolKind::Unknown => elf::STT_NOTYPE,
            SymbolKind::Function => elf::STT_FUNC,
            SymbolKind::Object => elf::STT_OBJECT,
        };
        let st_other = match self.visibility {
            Visibility::Default => elf::STV_DEFAULT,
            Visibility::Protected => elf::STV_PROTECTED,
            Visibility::Hidden => elf::STV_HIDDEN,
        };
        Sym {
            name: Some(name),
            section,
            st_info: binding << 4 | kind,
            st_other,
            st_shndx,
            st_value,
            st_size: self.size,
        }
    }
}

impl Relocation {
    /// Writes `value` into the field that this relocation names.
    fn store(&self, bytes: &mut [u8], value: u64) {
        let size = if matches!(self.kind, RelocationKind::Abs64 | RelocationKind::Rel64) { 8 } else { 4 };
        bytes[self.offset as usize..][..size].copy_from_slice(&value.to_le_bytes()[..size]);
    }
}

pub(crate) fn undefined_symbol(name: &str) -> Diagnostic {
    Diagnostic::invalid(format!("undefined symbol `{name}`"))
        .with_hint("link the file that defines it, or write a relocatable object with -filetype=obj")
}

fn write_error(error: object::write::Error) -> Diagnostic {
    Diagnostic::unsupported(format!("cannot write the ELF file: {error}"))
}

/// Reserves what ends both kinds of file: the symbol table, the string tables and the section headers.
fn reserve_tail(writer: &mut Writer) -> SectionIndex {
    let symbol_table = writer.reserve_symtab_section_index();
    writer.require_strtab();
    writer.reserve_strtab_section_index();
    writer.reserve_shstrtab_section_index();
    writer.reserve_symtab();
    writer.reserve_strtab();
    writer.reserve_shstrtab();
    writer.reserve_section_headers();
    symbol_table
}

fn write_tail(writer: &mut Writer, symbols: &[Sym], locals: usize, write_other_headers: impl FnOnce(&mut Writer)) {
    writer.write_null_symbol();
    symbols.iter().for_each(|symbol| writer.write_symbol(symbol));
    writer.write_strtab();
    writer.write_shstrtab();
    writer.write_null_section_header();
    write_other_headers(writer);
    writer.write_symtab_section_header(locals as u32 + 1);
    writer.write_strtab_section_header();
    writer.write_shstrtab_section_header();
}
