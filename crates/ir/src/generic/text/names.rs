//! Symbols go by their names, which are unique in a module.

use std::fmt::Display;

use rustc_hash::FxHashMap;

use crate::Result;
use crate::generic::{FunctionId, GlobalId, Interface, SymbolId};
use crate::text::{Name, Reader};

impl Interface {
    pub fn display_symbol(&self, symbol: SymbolId) -> impl Display {
        Name(match symbol {
            SymbolId::Function(id) => &self.functions[id].symbol.name,
            SymbolId::Global(id) => &self.globals[id].symbol.name,
        })
    }
}

#[derive(Default)]
pub struct SymbolNames(FxHashMap<String, SymbolId>);

impl SymbolNames {
    pub fn new(interface: &Interface) -> Self {
        let functions = interface.functions.iter().map(|(id, function)| (&function.symbol, SymbolId::Function(id)));
        let globals = interface.globals.iter().map(|(id, global)| (&global.symbol, SymbolId::Global(id)));
        SymbolNames(functions.chain(globals).map(|(symbol, id)| (symbol.name.clone(), id)).collect())
    }

    /// Reads a name that must be new.
    pub(super) fn declare(&mut self, reader: &mut Reader, symbol: SymbolId) -> Result<String> {
        let (start, name) = (reader.mark(), reader.name()?);
        match self.0.insert(name.clone(), symbol) {
            Some(_) => Err(reader.error_at(start, "this name is declared twice")),
            None => Ok(name),
        }
    }

    pub fn read(&self, reader: &mut Reader) -> Result<SymbolId> {
        let (start, name) = (reader.mark(), reader.name()?);
        self.0.get(&name).copied().ok_or_else(|| reader.error_at(start, "this name is not declared"))
    }

    pub fn read_function(&self, reader: &mut Reader) -> Result<FunctionId> {
        match (reader.mark(), self.read(reader)?) {
            (_, SymbolId::Function(id)) => Ok(id),
            (start, SymbolId::Global(_)) => Err(reader.error_at(start, "this is not a function")),
        }
    }

    pub fn read_global(&self, reader: &mut Reader) -> Result<GlobalId> {
        match (reader.mark(), self.read(reader)?) {
            (_, SymbolId::Global(id)) => Ok(id),
            (start, SymbolId::Function(_)) => Err(reader.error_at(start, "this is not a variable")),
        }
    }
}
