//! Functions, variables and aliases.

use std::borrow::Cow;
use std::ops::{Deref, Range};

use bitflags::bitflags;
use cranelift_entity::{EntityRef, entity_impl};

use super::{
    Attachment, AttributeList, Attributes, Handle, Holder, Instruction, Ir, Keyword, Metadata, Op, Site, Span, Text,
    Type, TypeId, Unit, Val, ValueId, words,
};
use crate::intrinsics::{self, Intrinsic, Legacy};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SymbolId(u32);
entity_impl!(SymbolId, "symbol");

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct BlockId(u32);
entity_impl!(BlockId, "block");

words! {
    Linkage {
        External b"external" ExternalWeak b"extern_weak" AvailableExternally b"available_externally"
        LinkOnce b"linkonce" LinkOnceOdr b"linkonce_odr" Weak b"weak" WeakOdr b"weak_odr" Common b"common"
        Appending b"appending" Internal b"internal" Private b"private"
    }
}

impl Linkage {
    pub fn is_local(self) -> bool {
        matches!(self, Linkage::Internal | Linkage::Private)
    }
}

words! {
    Visibility { Default b"default" Protected b"protected" Hidden b"hidden" }
}

words! {
    ComdatKind {
        Any b"any" ExactMatch b"exactmatch" Largest b"largest" NoDeduplicate b"nodeduplicate" SameSize b"samesize"
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GlobalKind {
    /// Named, and not yet declared.
    Pending,
    Function,
    Variable,
    Alias,
    IndirectFunction,
}

bitflags! {
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub struct Properties: u16 {
        const DEFINED = 1;
        const CONSTANT = 1 << 1;
        const THREAD_LOCAL = 1 << 2;
        const EXTERNALLY_INITIALIZED = 1 << 3;
        /// Nothing in its module depends on its address.
        const UNNAMED_ADDRESS = 1 << 4;
        const PROLOGUE = 1 << 5;
        const COLLECTOR = 1 << 6;
        const CALLED = 1 << 7;
        /// Something other than a call of it names it.
        const ADDRESS_TAKEN = 1 << 8;
        /// It has been put in [`Ir::wanted`].
        const WANTED = 1 << 9;
        /// It is an intrinsic that is called without a declaration, so each call has a type of its own.
        const IMPLICIT = 1 << 10;
        /// Its name starts with `llvm.`.
        const RESERVED = 1 << 11;
    }
}

pub struct SymbolData {
    pub kind: GlobalKind,
    pub linkage: Linkage,
    pub visibility: Visibility,
    pub comdat: Option<ComdatKind>,
    pub properties: Properties,
    /// LLVM's number for it.
    pub convention: u32,
    pub intrinsic: Option<Intrinsic>,
    pub site: Site,
    pub(crate) legacy: Option<Legacy>,
    pub(crate) unit: u32,
    pub(crate) name: Text,
    /// Of its address.
    pub(crate) ty: TypeId,
    pub(crate) value_type: TypeId,
    pub(crate) align_log2: Option<u8>,
    pub(crate) section: Text,
    pub(crate) attributes: AttributeList,
    pub(crate) attachments: Span,
    /// A variable's initialiser, what an alias stands for, or a function's prefix.
    pub(crate) contents: Option<ValueId>,
    /// The parameters and instructions. A library's function has none until it is wanted.
    pub(crate) locals: Span,
    pub(crate) blocks: Span,
}

/// The lengths of the tables before a body was appended to them.
#[derive(Clone, Copy)]
pub struct BodyStart {
    locals: usize,
    blocks: usize,
    operands: usize,
}

impl Ir {
    /// `ty` is that of its address.
    pub(crate) fn add_symbol(&mut self, unit: usize, name: &[u8], ty: TypeId, offset: u32) -> SymbolId {
        let reserved = name.strip_prefix(b"llvm.");
        let (intrinsic, legacy) = reserved.map_or((None, None), intrinsics::identify);
        let name = self.text.push(name);
        self.symbols.push(SymbolData {
            kind: GlobalKind::Pending,
            linkage: Linkage::External,
            visibility: Visibility::Default,
            comdat: None,
            properties: if reserved.is_some() { Properties::RESERVED } else { Properties::empty() },
            convention: 0,
            intrinsic,
            site: Site::at(offset),
            legacy,
            unit: unit as u32,
            name,
            ty,
            value_type: TypeId::VOID,
            align_log2: None,
            section: Text::default(),
            attributes: AttributeList::default(),
            attachments: Span::default(),
            contents: None,
            locals: Span::default(),
            blocks: Span::default(),
        })
    }

    /// Gives a symbol its kind, and the next place in its unit.
    pub(crate) fn declare(&mut self, symbol: SymbolId, kind: GlobalKind, value_type: TypeId) -> &mut SymbolData {
        let data = &mut self.symbols[symbol];
        (data.kind, data.value_type) = (kind, value_type);
        self.units[data.unit as usize].symbols.push(symbol);
        data
    }

    pub(crate) fn set_contents(&mut self, symbol: SymbolId, contents: ValueId) {
        self.note_use(contents);
        self.symbols[symbol].contents = Some(contents);
    }

    pub(crate) fn want(&mut self, symbol: SymbolId) {
        let properties = &mut self.symbols[symbol].properties;
        if !properties.intersects(Properties::WANTED | Properties::RESERVED) {
            properties.insert(Properties::WANTED);
            self.wanted.push(symbol);
        }
    }

    #[inline]
    pub(crate) fn note_use(&mut self, value: ValueId) {
        self.note(value, Properties::ADDRESS_TAKEN);
    }

    #[inline]
    fn note(&mut self, value: ValueId, how: Properties) {
        if let ValueId::Symbol(symbol) = value {
            self.symbols[symbol].properties |= how;
            self.want(symbol);
        }
    }

    pub(crate) fn start_body(&self) -> BodyStart {
        BodyStart { locals: self.instructions.len(), blocks: self.blocks.len(), operands: self.operands.len() }
    }

    /// The block that the instructions appended from now on go into.
    pub(crate) fn start_block(&mut self) -> ValueId {
        self.blocks.push(Span::new(self.instructions.len(), self.instructions.len()));
        ValueId::Block(BlockId::new(self.blocks.len() - 1))
    }

    pub(crate) fn finish_block(&mut self) {
        if let Some(block) = self.blocks.last_mut() {
            block.end = self.instructions.len() as u32;
        }
    }

    /// `forwards` says what each [`ValueId::Forward`] in the body stands for.
    pub(crate) fn finish_body(&mut self, function: SymbolId, start: BodyStart, forwards: &[ValueId]) {
        let mut names_symbols = Vec::new();
        for (operand, index) in self.operands[start.operands..].iter_mut().zip(start.operands..) {
            match *operand {
                ValueId::Forward(forward) => *operand = forwards[forward as usize],
                ValueId::Symbol(_) => names_symbols.push(index as u32),
                _ => {}
            }
        }
        let mut user = start.locals;
        for index in names_symbols {
            user += self.instructions[user..].iter().take_while(|data| data.operands.end <= index).count();
            let is_callee = self
                .instructions
                .get(user)
                .is_some_and(|data| matches!(data.op, Op::Call(_) | Op::Foreign(_)) && data.operands.end == index + 1);
            self.note(
                self.operands[index as usize],
                if is_callee { Properties::CALLED } else { Properties::ADDRESS_TAKEN },
            );
        }
        let data = &mut self.symbols[function];
        data.locals = Span::new(start.locals, self.instructions.len());
        data.blocks = Span::new(start.blocks, self.blocks.len());
    }
}

pub type GlobalValue<'c> = Handle<'c, SymbolId>;

impl Deref for GlobalValue<'_> {
    type Target = SymbolData;

    #[inline]
    fn deref(&self) -> &SymbolData {
        &self.ir.symbols[self.id]
    }
}

impl<'c> GlobalValue<'c> {
    pub fn raw_name(self) -> &'c [u8] {
        &self.ir.text[self.name]
    }

    /// Empty if it has only a number.
    pub fn name(self) -> Cow<'c, str> {
        self.ir.string(self.name)
    }

    pub fn unit(self) -> Unit<'c> {
        self.ir.handle(self.unit as usize)
    }

    pub fn address(self) -> Val<'c> {
        self.ir.handle(ValueId::Symbol(self.id))
    }

    /// The type of the function, or of what the variable holds.
    pub fn value_type(self) -> Type<'c> {
        self.ir.handle(self.value_type)
    }

    #[inline]
    pub fn has(self, properties: Properties) -> bool {
        self.properties.intersects(properties)
    }

    pub fn is_function(self) -> bool {
        self.kind == GlobalKind::Function
    }

    pub fn is_variable(self) -> bool {
        self.kind == GlobalKind::Variable
    }

    pub fn is_alias(self) -> bool {
        self.kind == GlobalKind::Alias
    }

    pub fn is_declaration(self) -> bool {
        !self.has(Properties::DEFINED)
    }

    /// Whether it is defined here, and not as a copy of a definition elsewhere.
    pub fn is_original(self) -> bool {
        !self.is_declaration() && self.linkage != Linkage::AvailableExternally
    }

    /// A variable's initialiser, what an alias stands for, or a function's prefix.
    pub fn contents(self) -> Option<Val<'c>> {
        self.contents.map(|contents| self.ir.handle(contents))
    }

    pub fn align_log2(self) -> Option<u8> {
        self.align_log2.or_else(|| Some(self.attributes().number(Holder::Function, Keyword::Align)?.ilog2() as u8))
    }

    pub fn section(self) -> Option<Cow<'c, str>> {
        (!self.section.is_empty()).then(|| self.ir.string(self.section))
    }

    pub fn attributes(self) -> Attributes<'c> {
        Attributes::new(self.ir, self.attributes)
    }

    pub fn attachments(self) -> impl Iterator<Item = (Attachment, Metadata<'c>)> {
        self.ir.attached(self.attachments)
    }

    pub fn metadata(self, kind: Attachment) -> Option<Metadata<'c>> {
        self.attachments().find(|&(own, _)| own == kind).map(|(_, node)| node)
    }

    /// The symbol that its `!associated` names.
    pub fn associated(self) -> Option<Self> {
        self.metadata(Attachment::Associated)?.operand(0)?.as_value()?.without_casts().as_symbol()
    }

    /// What [`Val::local_number`] gives for its parameters and then its instructions.
    pub fn local_numbers(self) -> Range<u32> {
        self.locals.start..self.locals.end
    }

    /// Empty if it has none, or if the function has no body.
    pub fn param_name(self, index: u32) -> Cow<'c, str> {
        match self.local_numbers().nth(index as usize).map(|local| self.ir.instruction(local).op) {
            Some(Op::Param(name)) => self.ir.string(name),
            _ => "".into(),
        }
    }

    pub fn blocks(self) -> impl ExactSizeIterator<Item = Block<'c>> + Clone {
        self.blocks.range().map(move |index| self.ir.handle(BlockId::new(index)))
    }

    pub fn instructions(self) -> impl ExactSizeIterator<Item = Instruction<'c>> {
        let first = self.blocks().next().map_or(self.locals.end, |entry| entry.local_numbers().start);
        (first..self.locals.end).map(move |index| self.ir.instruction(index))
    }
}

pub type Block<'c> = Handle<'c, BlockId>;

impl<'c> Block<'c> {
    /// Those of one function are consecutive.
    #[inline]
    pub fn number(self) -> usize {
        self.id.index()
    }

    /// What [`Val::local_number`] gives for its instructions.
    #[inline]
    pub fn local_numbers(self) -> Range<u32> {
        let span = self.ir.blocks[self.number()];
        span.start..span.end
    }

    /// Each with its local number.
    pub fn instructions(self) -> impl Iterator<Item = (u32, Instruction<'c>)> {
        self.ir.instructions_in(self.local_numbers())
    }

    pub fn terminator(self) -> Instruction<'c> {
        self.ir.instruction(self.local_numbers().end - 1)
    }
}
