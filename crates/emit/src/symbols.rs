//! How code and assembly refer to symbols.

use std::fmt::{self, Display, Formatter};

use rgc_ir::Result;
use rgc_ir::generic::{Interface, Linkage, Symbol, SymbolId, Visibility};

use crate::elf;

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

pub fn symbol_of(interface: &Interface, id: SymbolId) -> &Symbol {
    match id {
        SymbolId::Function(function) => &interface.functions[function].symbol,
        SymbolId::Global(global) => &interface.globals[global].symbol,
    }
}

/// Whether the code must find the symbol through the global offset table: it may end up outside the code object, or nowhere.
pub fn needs_offset_table(interface: &Interface, id: SymbolId) -> Result<bool> {
    let symbol = symbol_of(interface, id);
    let may_be_missing = !symbol.is_defined && matches!(symbol.linkage, Linkage::Weak | Linkage::Elsewhere);
    let is_found = symbol.is_defined || may_be_missing || elf::section_bounded_by(&symbol.name).is_some();
    // The module's own assembly may define it. If not, linking says so.
    if interface.is_linked && !is_found && interface.assembly.is_empty() {
        return Err(elf::undefined_symbol(&symbol.name));
    }
    let is_preemptible = symbol.visibility == Visibility::Default && symbol.linkage != Linkage::Internal;
    Ok(may_be_missing || (is_preemptible && !interface.is_linked))
}
