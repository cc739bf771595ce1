//! A program as text that LLVM's assembler turns into the same sections.

use std::fmt::{self, Display, Formatter};

use cranelift_entity::EntityRef;
use gimli::SectionId;
use gimli::write::RelocationTarget;
use rgc_ir::generic::{Global, GlobalId, Os, Symbol, SymbolId, Visibility};
use rustc_hash::{FxHashMap, FxHashSet};

use super::dwarf::name_for_dwarf;
use super::pal::PalNote;
use super::yaml::Document;
use super::{DESCRIPTOR_ALIGN, Finished, Program, aliases, binding_of, variables};
use crate::elf::{Binding, SectionKind};
use crate::symbols::SymbolName;

const BYTES_PER_LINE: usize = 16;

/// Needs functions that were finished with their listings.
impl Display for Program<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let interface = self.interface;
        if interface.os == Os::Hsa {
            writeln!(f, "\t.amdgcn_target \"{}\"", self.triple_and_target())?;
            writeln!(f, "\t.amdhsa_code_object_version {}", interface.code_object_version)?;
        }
        if interface.os.has_mesa_loader() {
            writeln!(f, "\t.section\t.AMDGPU.config,\"\",@progbits")?;
            self.functions
                .iter()
                .flat_map(Finished::mesa_config)
                .try_for_each(|word| writeln!(f, "\t.long\t{word}"))?;
        }
        if !interface.assembly.is_empty() {
            writeln!(f, "\t.text\n{}", interface.assembly)?;
        }
        writeln!(f, "\t.text")?;
        self.write_code(f)?;
        for kernel in self.kernels() {
            writeln!(f, "\n\t.section\t.rodata,\"a\",@progbits\n\t.p2align\t{}, 0x0", DESCRIPTOR_ALIGN.ilog2())?;
            writeln!(f, "\t.amdhsa_kernel {}\n{}\t.end_amdhsa_kernel", SymbolName(kernel.name()), kernel.descriptor())?;
        }
        variables(interface).try_for_each(|(id, global)| self.write_variable(f, id, global))?;
        for (_, global, pointer) in aliases(interface) {
            let (name, aliasee) =
                (SymbolName(&global.symbol.name), crate::symbols::symbol_of(interface, pointer.symbol));
            write_linkage(f, &global.symbol)?;
            writeln!(f, "\t.type\t{name},@object\n\t.set\t{name}, {}{:+}", SymbolName(&aliasee.name), pointer.addend)?;
            writeln!(f, "\t.size\t{name}, {}", global.size)?;
        }
        self.write_external_symbols(f)?;
        self.write_debug_sections(f)?;
        if interface.os != Os::Hsa {
            writeln!(f, "\t.amd_amdgpu_isa \"{}\"", self.triple_and_target())?;
        }
        match &self.pal_note {
            Some(PalNote::Document(document)) => {
                writeln!(f, "\n\t.amdgpu_pal_metadata\n{}\t.end_amdgpu_pal_metadata", Document(document))
            }
            Some(PalNote::Registers(list)) => writeln!(f, "{list}"),
            None if interface.os == Os::Hsa => {
                writeln!(f, "\n\t.amdgpu_metadata\n{}\t.end_amdgpu_metadata", Document(&self.hsa_metadata()))
            }
            None => Ok(()),
        }
    }
}

impl Program<'_> {
    fn write_code(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut current = ".text";
        let mut switch = |f: &mut Formatter<'_>, section| match std::mem::replace(&mut current, section) == section {
            true => Ok(()),
            false => write_section(f, section, SectionKind::Code),
        };
        let mut files = FxHashMap::default();
        for (number, name) in (1..).zip(self.source_files()) {
            writeln!(f, "\t.file\t{number} {}", Quoted(&name_for_dwarf(self.interface.source.name(name))))?;
            files.insert(name, number);
        }
        for function in &self.functions {
            switch(f, self.sections.of_function(function.code.id))?;
            write_function(f, function, &files)?;
        }
        let Some(padding) = self.padding() else { return Ok(()) };
        self.sections.with_code().try_for_each(|section| {
            switch(f, section)?;
            writeln!(f, "\t.p2alignl {}, {:#x}", padding.align.ilog2(), padding.word)?;
            writeln!(f, "\t.fill {}, 4, {:#x}", padding.words, padding.word)
        })
    }

    fn write_variable(&self, f: &mut Formatter<'_>, id: GlobalId, global: &Global) -> fmt::Result {
        let (name, (section, kind)) = (SymbolName(&global.symbol.name), self.sections.of_variable(id));
        write_section(f, section, kind)?;
        write_linkage(f, &global.symbol)?;
        writeln!(f, "\t.p2align\t{}, 0x0\n\t.type\t{name},@object\n{name}:", global.align_log2)?;
        let bytes = if kind == SectionKind::Zeroed { &[] } else { global.bytes.as_slice() };
        let mut pointers = global.pointers.clone();
        pointers.sort_by_key(|pointer| pointer.offset);
        let mut done = 0;
        for pointer in pointers {
            write_bytes(f, bytes, done, pointer.offset)?;
            writeln!(
                f,
                "\t.quad\t{}{:+}",
                SymbolName(&crate::symbols::symbol_of(self.interface, pointer.symbol).name),
                pointer.addend
            )?;
            done = pointer.offset + 8;
        }
        write_bytes(f, bytes, done, global.size)?;
        writeln!(f, "\t.size\t{name}, {}", global.size)
    }

    /// The assembler makes the line table from the `.loc` directives.
    fn write_debug_sections(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (id, mut contents) in self.debug_sections() {
            write_section(f, id.name(), SectionKind::Unloaded)?;
            if id == SectionId::DebugLine {
                continue;
            }
            let (bytes, mut done) = (contents.bytes.slice(), 0);
            contents.relocations.sort_by_key(|relocation| relocation.offset);
            for relocation in &contents.relocations {
                write_bytes(f, bytes, done, relocation.offset as u64)?;
                let name = match relocation.target {
                    RelocationTarget::Symbol(index) => self.functions[index].name(),
                    RelocationTarget::Section(other) => other.name(),
                };
                let directive = if relocation.size == 8 { "quad" } else { "long" };
                writeln!(f, "\t.{directive}\t{}{:+}", SymbolName(name), relocation.addend)?;
                done = relocation.offset as u64 + u64::from(relocation.size);
            }
            write_bytes(f, bytes, done, bytes.len() as u64)?;
        }
        Ok(())
    }

    fn write_external_symbols(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut written = FxHashSet::default();
        for (id, global) in self.lds_symbols() {
            written.insert(SymbolId::Global(id));
            write_linkage(f, &global.symbol)?;
            writeln!(
                f,
                "\t.amdgpu_lds {}, {}, {}",
                SymbolName(&global.symbol.name),
                global.size,
                1u64 << global.align_log2
            )?;
        }
        let in_code =
            self.functions.iter().flat_map(|function| function.code.symbol_uses.iter().map(|used| used.symbol));
        let in_data =
            variables(self.interface).flat_map(|(_, global)| global.pointers.iter().map(|pointer| pointer.symbol));
        let named = in_code
            .chain(in_data)
            .filter(|&id| written.insert(id))
            .map(|id| crate::symbols::symbol_of(self.interface, id));
        named.filter(|symbol| !symbol.is_defined).try_for_each(|symbol| write_linkage(f, symbol))
    }
}

fn write_section(f: &mut Formatter<'_>, name: &str, kind: SectionKind) -> fmt::Result {
    writeln!(f, "\n\t.section\t{},{}", SymbolName(name), kind.attributes())
}

/// `files` has the number of each `.file`.
fn write_function(f: &mut Formatter<'_>, function: &Finished, files: &FxHashMap<u32, u32>) -> fmt::Result {
    let (name, number) = (SymbolName(function.name()), function.code.id.index());
    write_linkage(f, &function.source.symbol)?;
    writeln!(f, "\t.p2align\t{}\n\t.type\t{name},@function", function.align().ilog2())?;
    let prefix = &function.source.attributes.prefix;
    write_bytes(f, prefix, 0, prefix.len() as u64)?;
    writeln!(f, "{name}:\n; %bb.0:")?;
    write_instructions(f, function, files)?;
    writeln!(f, ".Lfunc_end{number}:\n\t.size\t{name}, .Lfunc_end{number}-{name}")?;
    let statistics = function.statistics();
    writeln!(
        f,
        "; codeLenInByte = {}\n; TotalNumSgprs: {}\n; NumVgprs: {}",
        statistics.code_bytes, statistics.sgprs, statistics.vgprs
    )?;
    writeln!(f, "; ScratchSize: {}\n; Occupancy: {}\n", statistics.scratch_bytes, statistics.occupancy)
}

fn write_instructions(f: &mut Formatter<'_>, function: &Finished, files: &FxHashMap<u32, u32>) -> fmt::Result {
    let (listing, mut places) = (&function.code.listing, function.code.places.iter().peekable());
    if places.peek().is_none() {
        return f.write_str(&listing.text);
    }
    listing.lines().try_for_each(|(line, offset)| {
        let starting = places.next_if(|&&(start, _)| Some(start) == offset);
        if let Some(place) = starting.and_then(|&(_, number)| function.interface.source.place(number)) {
            // LLVM's assembler keeps 16 bits of a column.
            writeln!(f, "\t.loc\t{} {} {}", files[&place.file], place.line, place.column.min(u16::MAX.into()))?;
        }
        f.write_str(line)
    })
}

/// A string of the assembler's, with octal escapes.
struct Quoted<'a>(&'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("\"")?;
        self.0.bytes().try_for_each(|byte| match byte {
            b' '..=b'~' if !b"\"\\".contains(&byte) => write!(f, "{}", char::from(byte)),
            _ => write!(f, "\\{byte:03o}"),
        })?;
        f.write_str("\"")
    }
}

fn write_linkage(f: &mut Formatter<'_>, symbol: &Symbol) -> fmt::Result {
    let visibility = match symbol.visibility {
        Visibility::Default => None,
        Visibility::Protected => Some("protected"),
        Visibility::Hidden => Some("hidden"),
    };
    let binding = match binding_of(symbol.linkage) {
        Binding::Local => None,
        Binding::Global => Some("globl"),
        Binding::Weak => Some("weak"),
    };
    visibility
        .into_iter()
        .chain(binding)
        .try_for_each(|directive| writeln!(f, "\t.{directive}\t{}", SymbolName(&symbol.name)))
}

/// The bytes from `start` to `end` of contents that go on with zeros.
fn write_bytes(f: &mut Formatter<'_>, contents: &[u8], start: u64, end: u64) -> fmt::Result {
    let stored = &contents[contents.len().min(start as usize)..contents.len().min(end as usize)];
    for line in stored.chunks(BYTES_PER_LINE) {
        let numbers: Vec<String> = line.iter().map(u8::to_string).collect();
        writeln!(f, "\t.byte\t{}", numbers.join(", "))?;
    }
    match end - start - stored.len() as u64 {
        0 => Ok(()),
        zeros => writeln!(f, "\t.zero\t{zeros}"),
    }
}
