//! A program as text that LLVM's assembler turns into the same sections.

use std::fmt::{self, Display, Formatter};

use cranelift_entity::EntityRef;
use rgc_ir::generic::{Global, Os, Symbol, SymbolId, Visibility};
use rustc_hash::FxHashSet;

use super::yaml::Document;
use super::{DESCRIPTOR_ALIGN, Finished, Program, binding_of, section_for};
use crate::elf::{Binding, SectionKind};

const BYTES_PER_LINE: usize = 16;

/// Displays a name, in quotes unless it is an identifier.
pub struct SymbolName<'a>(pub &'a str);

impl Display for SymbolName<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let starts_as_word = self
            .0
            .strip_prefix('.')
            .unwrap_or(self.0)
            .starts_with(|first: char| first.is_ascii_alphabetic() || first == '_');
        if starts_as_word
            && self.0.chars().all(|character| character.is_ascii_alphanumeric() || "_.$".contains(character))
        {
            return f.write_str(self.0);
        }
        let escaped = self.0.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('\r', "\\r");
        write!(f, "\"{escaped}\"")
    }
}

/// Needs functions that were finished with their listings.
impl Display for Program<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let interface = self.interface;
        if interface.os == Os::Hsa {
            writeln!(f, "\t.amdgcn_target \"{}\"", self.triple_and_target())?;
            writeln!(f, "\t.amdhsa_code_object_version {}", interface.code_object_version)?;
        }
        if interface.os == Os::Mesa {
            writeln!(f, "\t.section\t.AMDGPU.config,\"\",@progbits")?;
            self.functions
                .iter()
                .flat_map(Finished::mesa_config)
                .try_for_each(|word| writeln!(f, "\t.long\t{word}"))?;
        }
        writeln!(f, "\t.text")?;
        self.functions.iter().try_for_each(|function| write_function(f, function))?;
        if let Some(padding) = self.padding() {
            writeln!(f, "\t.p2alignl {}, {:#x}", padding.align.ilog2(), padding.word)?;
            writeln!(f, "\t.fill {}, 4, {:#x}", padding.words, padding.word)?;
        }
        for kernel in self.kernels() {
            writeln!(f, "\n\t.section\t.rodata,\"a\",@progbits\n\t.p2align\t{}, 0x0", DESCRIPTOR_ALIGN.ilog2())?;
            writeln!(f, "\t.amdhsa_kernel {}\n{}\t.end_amdhsa_kernel", SymbolName(kernel.name()), kernel.descriptor())?;
        }
        self.variables().try_for_each(|(_, global)| self.write_variable(f, global))?;
        self.write_external_symbols(f)?;
        if interface.os != Os::Hsa {
            writeln!(f, "\t.amd_amdgpu_isa \"{}\"", self.triple_and_target())?;
        }
        match interface.os {
            Os::Hsa => writeln!(f, "\n\t.amdgpu_metadata\n{}\t.end_amdgpu_metadata", Document(&self.hsa_metadata())),
            Os::Pal => {
                writeln!(f, "\n\t.amdgpu_pal_metadata\n{}\t.end_amdgpu_pal_metadata", Document(&self.pal_metadata()))
            }
            Os::Mesa => Ok(()),
        }
    }
}

impl Program<'_> {
    fn write_variable(&self, f: &mut Formatter<'_>, global: &Global) -> fmt::Result {
        let (name, (section, kind)) = (SymbolName(&global.symbol.name), section_for(global));
        let attributes = match kind {
            SectionKind::ReadOnly => "\"a\",@progbits",
            SectionKind::Zeroed => "\"aw\",@nobits",
            _ => "\"aw\",@progbits",
        };
        writeln!(f, "\n\t.section\t{section},{attributes}")?;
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
                SymbolName(&crate::symbol_of(self.interface, pointer.symbol).name),
                pointer.addend
            )?;
            done = pointer.offset + 8;
        }
        write_bytes(f, bytes, done, global.size)?;
        writeln!(f, "\t.size\t{name}, {}", global.size)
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
        let in_data = self.variables().flat_map(|(_, global)| global.pointers.iter().map(|pointer| pointer.symbol));
        let named =
            in_code.chain(in_data).filter(|&id| written.insert(id)).map(|id| crate::symbol_of(self.interface, id));
        named.filter(|symbol| !symbol.is_defined).try_for_each(|symbol| write_linkage(f, symbol))
    }
}

fn write_function(f: &mut Formatter<'_>, function: &Finished) -> fmt::Result {
    let (name, number) = (SymbolName(function.name()), function.code.id.index());
    write_linkage(f, &function.source.symbol)?;
    writeln!(f, "\t.p2align\t{}\n\t.type\t{name},@function\n{name}:\n; %bb.0:", function.align().ilog2())?;
    writeln!(f, "{}.Lfunc_end{number}:\n\t.size\t{name}, .Lfunc_end{number}-{name}", function.code.listing.text)?;
    let statistics = function.statistics();
    writeln!(
        f,
        "; codeLenInByte = {}\n; TotalNumSgprs: {}\n; NumVgprs: {}",
        statistics.code_bytes, statistics.sgprs, statistics.vgprs
    )?;
    writeln!(f, "; ScratchSize: {}\n; Occupancy: {}\n", statistics.scratch_bytes, statistics.occupancy)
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
