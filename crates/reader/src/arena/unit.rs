//! What one source says about itself as a whole.

use std::borrow::Cow;

use super::{DataLayout, GlobalKind, GlobalValue, Handle, Ir, Metadata, Span, SymbolId, Text};

pub struct UnitData {
    name: String,
    pub is_library: bool,
    pub triple: String,
    pub layout: DataLayout,
    /// `module asm`, with a line break after each part.
    pub assembly: Vec<u8>,
    /// In the order of their declarations.
    pub symbols: Vec<SymbolId>,
    /// Each name with its offset and a list of nodes. A name may come more than once.
    pub named_metadata: Vec<(Text, u32, Span)>,
}

impl UnitData {
    pub fn new(name: &str, is_library: bool) -> Self {
        UnitData {
            name: name.to_owned(),
            is_library,
            triple: String::new(),
            layout: DataLayout::amdgpu(),
            assembly: Vec::new(),
            symbols: Vec::new(),
            named_metadata: Vec::new(),
        }
    }
}

impl Ir {
    /// The inputs and then the libraries.
    pub fn units(&self) -> impl Iterator<Item = Unit<'_>> + Clone {
        (0..self.units.len()).map(|index| self.handle(index))
    }
}

pub type Unit<'c> = Handle<'c, usize>;

impl<'c> Unit<'c> {
    pub(crate) fn data(self) -> &'c UnitData {
        &self.ir.units[self.id]
    }

    pub fn index(self) -> usize {
        self.id
    }

    pub fn name(self) -> &'c str {
        &self.data().name
    }

    /// Of a library, only what the inputs may reach has been read.
    pub fn is_library(self) -> bool {
        self.data().is_library
    }

    pub fn triple(self) -> &'c str {
        &self.data().triple
    }

    /// By its own data layout.
    pub fn pointer_bits(self, address_space: u32) -> u32 {
        self.data().layout.pointer(address_space).bits
    }

    /// Those from 10 on that any unit has pointers to.
    pub fn unusual_address_spaces(self) -> impl Iterator<Item = u32> {
        self.ir.types.unusual_address_spaces()
    }

    pub fn assembly(self) -> &'c [u8] {
        self.data().assembly.trim_ascii()
    }

    pub(crate) fn all_symbols(self) -> impl Iterator<Item = GlobalValue<'c>> + Clone {
        self.data().symbols.iter().map(move |&symbol| self.ir.handle(symbol))
    }

    pub fn symbols(self, kind: GlobalKind) -> impl Iterator<Item = GlobalValue<'c>> + Clone {
        self.all_symbols().filter(move |symbol| symbol.kind == kind)
    }

    /// The nodes of a named list, each with the offset of that list.
    pub(crate) fn placed_metadata(self, name: &str) -> impl Iterator<Item = (u32, Metadata<'c>)> {
        let ir = self.ir;
        let lists = self.data().named_metadata.iter().filter(move |(own, ..)| ir.text[*own] == *name.as_bytes());
        lists.flat_map(move |&(_, offset, nodes)| {
            ir.metadata_lists[nodes].iter().map(move |&node| (offset, ir.handle(node)))
        })
    }

    pub fn named_metadata(self, name: &str) -> impl Iterator<Item = Metadata<'c>> {
        self.placed_metadata(name).map(|(_, node)| node)
    }

    /// The name and the value of each module flag.
    pub fn flags(self) -> impl Iterator<Item = (Cow<'c, str>, Metadata<'c>)> {
        self.named_metadata("llvm.module.flags")
            .filter_map(|flag| Some((flag.operand(1)?.as_string()?, flag.operand(2)?)))
    }
}
