//! The section that each function and variable goes into.

use cranelift_entity::SecondaryMap;
use rgc_ir::generic::{FunctionId, Global, GlobalId, Symbol};
use rgc_ir::{Diagnostic, Result};
use rustc_hash::FxHashMap;

use super::Finished;
use crate::elf::SectionKind;

const MAX_SECTIONS: usize = 0xf000;

/// The starts of names that belong to the container, or to a kind of section that rgc does not write.
const RESERVED: [&str; 15] = [
    ".note",
    ".preinit_array",
    ".tdata",
    ".tbss",
    ".symtab",
    ".strtab",
    ".shstrtab",
    ".dyn",
    ".hash",
    ".rel",
    ".got",
    ".debug",
    ".llvm.",
    ".AMDGPU.config",
    ".AMDGPU.disasm",
];

#[derive(Default)]
pub struct Sections<'a> {
    all: Vec<(&'a str, SectionKind)>,
    by_name: FxHashMap<&'a str, usize>,
    functions: SecondaryMap<FunctionId, usize>,
    variables: SecondaryMap<GlobalId, usize>,
}

impl<'a> Sections<'a> {
    pub fn new(functions: &[Finished<'a>], variables: impl Iterator<Item = (GlobalId, &'a Global)>) -> Result<Self> {
        let mut sections = Sections::default();
        for Finished { source, code, .. } in functions {
            sections.functions[code.id] = sections.add(&source.symbol, (".text", SectionKind::Code))?;
        }
        for (id, global) in variables {
            sections.variables[id] = sections.add(&global.symbol, usual_section(global))?;
        }
        Ok(sections)
    }

    pub fn of_function(&self, id: FunctionId) -> &'a str {
        self.all[self.functions[id]].0
    }

    pub fn of_variable(&self, id: GlobalId) -> (&'a str, SectionKind) {
        self.all[self.variables[id]]
    }

    pub fn with_code(&self) -> impl Iterator<Item = &'a str> {
        self.all.iter().filter(|(_, kind)| *kind == SectionKind::Code).map(|&(name, _)| name)
    }

    fn add(&mut self, symbol: &'a Symbol, (usual, needed): (&'a str, SectionKind)) -> Result<usize> {
        use SectionKind::*;
        let name = symbol.section.as_deref().unwrap_or(usual);
        let refuse = |why| {
            let message = format!("@{} cannot stand in the section `{name}`, {why}", symbol.name);
            Err(Diagnostic::unsupported(message).at(symbol.origin))
        };
        let index = *self.by_name.entry(name).or_insert(self.all.len());
        if index == self.all.len() {
            if RESERVED.iter().any(|start| name.starts_with(start))
                || name.contains(|c: char| c.is_control() || "\"\\".contains(c))
            {
                return refuse("whose name is reserved or cannot be written");
            }
            if index == MAX_SECTIONS {
                return refuse("as there are too many");
            }
            self.all.push((name, SectionKind::by_name(name).unwrap_or(if needed == Zeroed { Data } else { needed })));
        }
        let kind = &mut self.all[index].1;
        match (*kind, needed) {
            (own, _) if own == needed => {}
            (Data, ReadOnly | Zeroed) | (Unloaded, ReadOnly | Data | Zeroed) => {}
            (ReadOnly, Data | Zeroed) if SectionKind::by_name(name).is_none() => *kind = Data,
            _ => return refuse("which holds another kind of contents"),
        }
        Ok(index)
    }
}

fn usual_section(global: &Global) -> (&'static str, SectionKind) {
    match (global.is_read_only, global.pointers.is_empty()) {
        (true, true) => (".rodata", SectionKind::ReadOnly),
        // The loader writes the addresses.
        (true, false) => (".data.rel.ro", SectionKind::Data),
        (false, true) if global.bytes.iter().all(|&byte| byte == 0) => (".bss", SectionKind::Zeroed),
        (false, _) => (".data", SectionKind::Data),
    }
}
