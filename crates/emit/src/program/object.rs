//! A program as sections, symbols and relocations.

use cranelift_entity::SecondaryMap;
use gimli::write::RelocationTarget;
use rgc_ir::generic::{self, FunctionId, GlobalId, Linkage, Os, StoredPointer, SymbolId, Visibility};
use rustc_hash::FxHashMap;

use super::pal::PalNote;
use super::{DESCRIPTOR_ALIGN, Program, S_NOP, aliases, binding_of, variables};
use crate::descriptor::KernelDescriptor;
use crate::elf::{
    Binding, ElfObject, ElfSymbol, Relocation, RelocationKind, Section, SectionKind, SectionRef, SymbolKind,
    SymbolPlace, SymbolRef,
};

const NT_AMD_HSA_ISA_NAME: u32 = 11;
const NT_AMD_PAL_METADATA: u32 = 12;
const NT_AMDGPU_METADATA: u32 = 32;

struct ObjectBuilder<'a> {
    program: &'a Program<'a>,
    object: ElfObject,
    sections: FxHashMap<&'a str, SectionRef>,
    functions: SecondaryMap<FunctionId, Option<SymbolRef>>,
    globals: SecondaryMap<GlobalId, Option<SymbolRef>>,
}

impl Program<'_> {
    pub fn to_object(&self) -> ElfObject {
        let (interface, target) = (self.interface, &self.interface.target);
        let flags = if interface.os == Os::Hsa { target.elf_flags() } else { target.legacy_elf_flags() };
        let object = ElfObject::new(interface.os, interface.code_object_version, flags);
        let mut builder = ObjectBuilder {
            program: self,
            object,
            sections: FxHashMap::default(),
            functions: SecondaryMap::new(),
            globals: SecondaryMap::new(),
        };
        builder.add_code();
        // tinygrad's loader takes the descriptor from the start of `.rodata`.
        builder.add_descriptors();
        builder.add_variables();
        builder.add_settings();
        builder.add_debug_sections();
        builder.object
    }
}

impl<'a> ObjectBuilder<'a> {
    fn section(&mut self, name: &'a str, kind: SectionKind) -> SectionRef {
        *self.sections.entry(name).or_insert_with(|| self.object.sections.push(Section::new(name, kind)))
    }

    /// The symbol, which is undefined when first named.
    fn symbol(&mut self, id: SymbolId) -> SymbolRef {
        let known = match id {
            SymbolId::Function(function) => &mut self.functions[function],
            SymbolId::Global(global) => &mut self.globals[global],
        };
        *known.get_or_insert_with(|| {
            let generic::Symbol { name, linkage, visibility, .. } =
                crate::symbols::symbol_of(self.program.interface, id);
            self.object.symbols.push(ElfSymbol {
                binding: binding_of(*linkage),
                visibility: *visibility,
                place: if *linkage == Linkage::Elsewhere { SymbolPlace::Elsewhere } else { SymbolPlace::Undefined },
                ..ElfSymbol::undefined(name)
            })
        })
    }

    fn define(&mut self, id: SymbolId, kind: SymbolKind, place: SymbolPlace, size: u64) {
        let symbol = self.symbol(id);
        let symbol = &mut self.object.symbols[symbol];
        (symbol.kind, symbol.place, symbol.size) = (kind, place, size);
    }

    fn relocate(&mut self, section: SectionRef, offset: u64, kind: RelocationKind, id: SymbolId, addend: i64) {
        let symbol = self.symbol(id);
        self.object.sections[section].relocations.push(Relocation { offset, kind, symbol, addend });
    }

    fn add_code(&mut self) {
        self.section(".text", SectionKind::Code);
        for function in &self.program.functions {
            let section = self.section(self.program.sections.of_function(function.code.id), SectionKind::Code);
            let (text, code) = (&mut self.object.sections[section], &function.code);
            pad_code(text, function.align(), S_NOP, 0);
            text.bytes.extend_from_slice(&function.source.attributes.prefix);
            let offset = text.size();
            text.bytes.extend_from_slice(&code.bytes);
            self.define(
                SymbolId::Function(code.id),
                SymbolKind::Function,
                SymbolPlace::Section { section, offset },
                code.bytes.len() as u64,
            );
            for used in &code.symbol_uses {
                self.relocate(section, offset + u64::from(used.offset), used.kind, used.symbol, used.addend);
            }
        }
        let Some(padding) = self.program.padding() else { return };
        for name in self.program.sections.with_code() {
            pad_code(&mut self.object.sections[self.sections[name]], padding.align, padding.word, padding.words);
        }
    }

    fn add_descriptors(&mut self) {
        for kernel in self.program.kernels() {
            let section = self.section(".rodata", SectionKind::ReadOnly);
            let offset = self.object.sections[section].align_to(DESCRIPTOR_ALIGN);
            self.object.sections[section].bytes.extend(kernel.descriptor().to_bytes());
            let id = SymbolId::Function(kernel.code.id);
            self.relocate(
                section,
                offset + KernelDescriptor::ENTRY_OFFSET,
                RelocationKind::Rel64,
                id,
                KernelDescriptor::ENTRY_OFFSET as i64,
            );
            let code = self.symbol(id);
            let code = &mut self.object.symbols[code];
            let (name, place) = (format!("{}.kd", code.name), SymbolPlace::Section { section, offset });
            let descriptor =
                ElfSymbol { name, kind: SymbolKind::Object, place, size: KernelDescriptor::SIZE as u64, ..*code };
            // The distance to the code is fixed at link time, so nothing may take the code's place.
            if code.visibility == Visibility::Default {
                code.visibility = Visibility::Protected;
            }
            self.object.symbols.push(descriptor);
        }
    }

    fn add_variables(&mut self) {
        for (id, global) in variables(self.program.interface) {
            let (name, kind) = self.program.sections.of_variable(id);
            let section = self.section(name, kind);
            let data = &mut self.object.sections[section];
            let offset = data.align_to(1 << global.align_log2);
            if kind != SectionKind::Zeroed {
                data.bytes.extend_from_slice(&global.bytes);
            }
            data.append_zeros(offset + global.size - data.size());
            self.define(
                SymbolId::Global(id),
                SymbolKind::Object,
                SymbolPlace::Section { section, offset },
                global.size,
            );
            for pointer in &global.pointers {
                self.relocate(section, offset + pointer.offset, RelocationKind::Abs64, pointer.symbol, pointer.addend);
            }
        }
        for (id, global, StoredPointer { symbol, addend, .. }) in aliases(self.program.interface) {
            let aliasee = self.symbol(symbol);
            if let SymbolPlace::Section { section, offset } = self.object.symbols[aliasee].place {
                let place = SymbolPlace::Section { section, offset: offset.wrapping_add_signed(addend) };
                self.define(SymbolId::Global(id), SymbolKind::Object, place, global.size);
            }
        }
        for (id, global) in self.program.lds_symbols() {
            self.define(
                SymbolId::Global(id),
                SymbolKind::Object,
                SymbolPlace::Lds { align: 1 << global.align_log2 },
                global.size,
            );
        }
    }

    fn add_settings(&mut self) {
        let program = self.program;
        if program.interface.os != Os::Hsa {
            self.object.add_note("AMD", NT_AMD_HSA_ISA_NAME, program.triple_and_target().as_bytes());
        }
        for function in &program.functions {
            if program.interface.os.has_mesa_loader() {
                self.unloaded(".AMDGPU.config").extend(function.mesa_config().into_iter().flat_map(u32::to_le_bytes));
            }
            if let Some(dump) = &function.code.dump {
                let text = self.unloaded(".AMDGPU.disasm");
                [function.name().as_bytes(), b":\n", dump].iter().for_each(|part| text.extend_from_slice(part));
            }
        }
        match &program.pal_note {
            Some(PalNote::Document(document)) => self.add_metadata(document),
            Some(PalNote::Registers(list)) => self.object.add_note("AMD", NT_AMD_PAL_METADATA, &list.to_bytes()),
            None if program.interface.os == Os::Hsa => self.add_metadata(&program.hsa_metadata()),
            None => {}
        }
    }

    fn add_debug_sections(&mut self) {
        let (sections, mut starts) = (self.program.debug_sections(), FxHashMap::default());
        for (id, contents) in &sections {
            self.unloaded(id.name()).extend_from_slice(contents.bytes.slice());
            let place = SymbolPlace::Section { section: self.sections[id.name()], offset: 0 };
            let start = ElfSymbol { binding: Binding::Local, place, ..ElfSymbol::undefined(id.name()) };
            starts.insert(*id, self.object.symbols.push(start));
        }
        for (id, contents) in sections {
            for relocation in contents.relocations {
                let symbol = match relocation.target {
                    RelocationTarget::Symbol(index) => {
                        self.symbol(SymbolId::Function(self.program.functions[index].code.id))
                    }
                    RelocationTarget::Section(other) => starts[&other],
                };
                let kind = if relocation.size == 8 { RelocationKind::Abs64 } else { RelocationKind::Abs32 };
                let relocation =
                    Relocation { offset: relocation.offset as u64, kind, symbol, addend: relocation.addend };
                self.object.sections[self.sections[id.name()]].relocations.push(relocation);
            }
        }
    }

    fn unloaded(&mut self, name: &'a str) -> &mut Vec<u8> {
        let section = self.section(name, SectionKind::Unloaded);
        &mut self.object.sections[section].bytes
    }

    fn add_metadata(&mut self, metadata: &rmpv::Value) {
        let mut bytes = Vec::new();
        rmpv::encode::write_value(&mut bytes, metadata).expect("a vector takes any bytes");
        self.object.add_note("AMDGPU", NT_AMDGPU_METADATA, &bytes);
    }
}

/// Fills up to `align` with `word`, and adds `extra` more.
fn pad_code(section: &mut Section, align: u64, word: u32, extra: u64) {
    let words = (section.size().next_multiple_of(align) - section.size()) / 4 + extra;
    section.bytes.extend((0..words).flat_map(|_| word.to_le_bytes()));
    section.align = section.align.max(align);
}
