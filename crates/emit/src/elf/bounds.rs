//! The symbols with which a linker marks the ends of sections, and the arrays of constructors between such symbols.

use super::{ElfObject, Relocation, SectionRef, SymbolPlace};

const FUNCTION_ARRAYS: [&str; 2] = [".init_array", ".fini_array"];

/// The section that a symbol of this name marks the start or the end of, and whether it is the end.
pub(crate) fn section_bounded_by(symbol: &str) -> Option<(&str, bool)> {
    Some(match symbol {
        "__init_array_start" | "__init_array_end" => (FUNCTION_ARRAYS[0], symbol.ends_with("end")),
        "__fini_array_start" | "__fini_array_end" => (FUNCTION_ARRAYS[1], symbol.ends_with("end")),
        _ if let Some(section) = symbol.strip_prefix("__start_") => (section, false),
        _ => (symbol.strip_prefix("__stop_")?, true),
    })
}

impl ElfObject {
    pub(super) fn define_section_bounds(&mut self) {
        for symbol in self.symbols.values_mut().filter(|symbol| symbol.place == SymbolPlace::Undefined) {
            let Some((name, is_end)) = section_bounded_by(&symbol.name) else { continue };
            if let Some((section, contents)) = self.sections.iter().find(|(_, section)| section.name == name) {
                symbol.place = SymbolPlace::Section { section, offset: if is_end { contents.size() } else { 0 } };
            }
        }
    }

    /// Joins the sections `.init_array.PRIORITY` in that order, with the one that has no priority last.
    pub(super) fn merge_function_arrays(&mut self) {
        for array in FUNCTION_ARRAYS {
            let priority = |name: &str| match name.strip_prefix(array)? {
                "" => Some(u64::MAX),
                suffix => suffix.strip_prefix('.')?.parse().ok(),
            };
            let parts = self.sections.iter().filter_map(|(id, section)| Some((priority(&section.name)?, id)));
            let mut parts: Vec<(u64, SectionRef)> = parts.collect();
            parts.sort_unstable();
            let Some((&(_, whole), rest)) = parts.split_first() else { continue };
            rest.iter().for_each(|&(_, part)| self.move_to_end(part, whole));
            self.sections[whole].name = array.to_owned();
        }
    }

    fn move_to_end(&mut self, part: SectionRef, whole: SectionRef) {
        let [from, to] = self.sections.get_disjoint_mut([part, whole]).expect("they differ");
        let start = to.align_to(from.align);
        to.bytes.append(&mut from.bytes);
        to.relocations.extend(from.relocations.drain(..).map(|it| Relocation { offset: it.offset + start, ..it }));
        from.name = format!(".data{}", from.name);
        for symbol in self.symbols.values_mut() {
            if let SymbolPlace::Section { section, offset } = &mut symbol.place
                && *section == part
            {
                (*section, *offset) = (whole, *offset + start);
            }
        }
    }
}
