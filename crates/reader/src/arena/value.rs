//! Whatever can be an operand.

use std::borrow::Cow;

use super::{
    Block, BlockId, GlobalValue, Handle, Instruction, Ir, Metadata, MetadataId, Op, ShortTypeId, Span, SymbolId, Text,
    Type, TypeId, TypeKind,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ValueId {
    /// A parameter or the result of an instruction.
    Local(u32),
    Block(BlockId),
    Symbol(SymbolId),
    /// The commonest constants need no table.
    Number(ShortTypeId, u32),
    Undefined(TypeId),
    /// Any other.
    Constant(u32),
    Expression(u32),
    /// Stands for a local value or block until the end of its function has been read.
    Forward(u32),
}

/// A constant is always kept as the first of these that can express it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Constant {
    /// `undef` or `poison`.
    Undefined,
    /// The bits of an integer or float.
    Number(u64),
    /// The same as a range of [`Ir::words`], from the lowest.
    Wide(Span),
    Zero,
    Splat(ValueId),
    /// The bytes of an array of numbers.
    Data(Text),
    Aggregate(Span),
    Assembly {
        text: Text,
        constraints: Text,
        has_side_effects: bool,
    },
    Metadata(MetadataId),
    /// One that means nothing on a GPU, by its keyword.
    Foreign(Text),
}

pub struct InlineAsm<'c> {
    pub text: Cow<'c, str>,
    pub constraints: Cow<'c, str>,
    pub has_side_effects: bool,
}

pub enum ValueKind<'c> {
    /// A parameter or an instruction.
    Local(Instruction<'c>),
    Expression(Instruction<'c>),
    Symbol(GlobalValue<'c>),
    Undefined,
    /// An integer or a float, whose bits [`Val::words`] gives.
    Number,
    /// Of any type that is not a number.
    Zero,
    /// The bytes of an array of numbers.
    Data(&'c [u8]),
    /// A vector, array or struct, whose members [`Val::member`] gives.
    Aggregate,
    Assembly(InlineAsm<'c>),
    Metadata(Metadata<'c>),
    /// By its keyword.
    Other(Cow<'c, str>),
}

impl Ir {
    #[inline(always)]
    pub(crate) fn type_of(&self, value: ValueId) -> TypeId {
        match value {
            ValueId::Number(ty, _) => ty.into(),
            ValueId::Undefined(ty) => ty,
            ValueId::Local(index) => self.instructions[index as usize].ty,
            ValueId::Constant(index) => self.constants[index].0,
            ValueId::Symbol(symbol) => self.symbols[symbol].ty,
            ValueId::Expression(index) => self.expressions[index].ty,
            ValueId::Block(_) => TypeId::LABEL,
            ValueId::Forward(_) => TypeId::VOID,
        }
    }

    #[inline]
    pub(crate) fn constant_of(&self, value: ValueId) -> Option<Constant> {
        match value {
            ValueId::Number(_, bits) => Some(Constant::Number(bits.into())),
            ValueId::Undefined(_) => Some(Constant::Undefined),
            ValueId::Constant(index) => Some(self.constants[index].1),
            _ => None,
        }
    }
}

pub type Val<'c> = Handle<'c, ValueId>;

impl<'c> Val<'c> {
    #[inline]
    pub fn ty(self) -> Type<'c> {
        self.ir.handle(self.ir.type_of(self.id))
    }

    #[inline]
    pub(crate) fn constant(self) -> Option<Constant> {
        self.ir.constant_of(self.id)
    }

    #[inline]
    pub fn kind(self) -> ValueKind<'c> {
        let ir = self.ir;
        match self.id {
            ValueId::Local(index) => ValueKind::Local(ir.instruction(index)),
            ValueId::Expression(index) => ValueKind::Expression(ir.expression(index)),
            ValueId::Symbol(symbol) => ValueKind::Symbol(ir.handle(symbol)),
            ValueId::Block(_) | ValueId::Forward(_) => ValueKind::Other("label".into()),
            ValueId::Number(..) => ValueKind::Number,
            ValueId::Undefined(_) => ValueKind::Undefined,
            ValueId::Constant(index) => match ir.constants[index].1 {
                Constant::Undefined => ValueKind::Undefined,
                Constant::Number(_) | Constant::Wide(_) => ValueKind::Number,
                Constant::Zero => ValueKind::Zero,
                Constant::Data(bytes) => ValueKind::Data(&ir.text[bytes]),
                Constant::Splat(_) | Constant::Aggregate(_) => ValueKind::Aggregate,
                Constant::Assembly { text, constraints, has_side_effects } => ValueKind::Assembly(InlineAsm {
                    text: ir.string(text),
                    constraints: ir.string(constraints),
                    has_side_effects,
                }),
                Constant::Metadata(node) => ValueKind::Metadata(ir.handle(node)),
                Constant::Foreign(keyword) => ValueKind::Other(ir.string(keyword)),
            },
        }
    }

    /// Of a parameter or an instruction. Those of one function are consecutive.
    #[inline]
    pub fn local_number(self) -> Option<u32> {
        if let ValueId::Local(index) = self.id { Some(index) } else { None }
    }

    #[inline]
    pub fn as_symbol(self) -> Option<GlobalValue<'c>> {
        if let ValueId::Symbol(symbol) = self.id { Some(self.ir.handle(symbol)) } else { None }
    }

    pub fn as_block(self) -> Option<Block<'c>> {
        if let ValueId::Block(block) = self.id { Some(self.ir.handle(block)) } else { None }
    }

    pub fn as_metadata(self) -> Option<Metadata<'c>> {
        if let Constant::Metadata(node) = self.constant()? { Some(self.ir.handle(node)) } else { None }
    }

    pub fn is_undefined(self) -> bool {
        self.constant() == Some(Constant::Undefined)
    }

    pub(crate) fn is_zero(self) -> bool {
        matches!(self.constant(), Some(Constant::Zero | Constant::Number(0)))
    }

    pub(crate) fn is_number(self) -> bool {
        matches!(self.constant(), Some(Constant::Number(_) | Constant::Wide(_)))
    }

    /// The value of an integer constant of at most 64 bits.
    #[inline]
    pub fn as_integer(self) -> Option<u64> {
        match (self.constant()?, self.ty().kind()) {
            (Constant::Number(number), TypeKind::Integer(..=64) | TypeKind::Byte(..=64)) => Some(number),
            _ => None,
        }
    }

    pub fn as_signed_integer(self) -> Option<i64> {
        let (number, unused) = (self.as_integer()?, 64 - self.ty().bits()?);
        Some((number << unused) as i64 >> unused)
    }

    /// The same as [`Self::as_integer`], and also for a vector of one such integer in every lane.
    pub fn as_splat_integer(self) -> Option<u64> {
        match self.constant()? {
            Constant::Zero => Some(0),
            Constant::Splat(lane) => self.ir.handle(lane).as_integer(),
            _ => self.as_integer(),
        }
    }

    /// The bits of a number, from the lowest.
    pub fn words(self) -> impl Iterator<Item = u64> {
        let (low, all) = match self.constant() {
            Some(Constant::Number(low)) => (Some(low), &[][..]),
            Some(Constant::Wide(all)) => (None, &self.ir.words[all]),
            _ => (None, &[][..]),
        };
        let count = self.ty().bits().unwrap_or(0).div_ceil(64) as usize;
        low.into_iter().chain(all.iter().copied()).chain(std::iter::repeat(0)).take(count)
    }

    /// Of a [`ValueKind::Aggregate`]. Any other value has none.
    pub fn members(self) -> impl ExactSizeIterator<Item = Self> + Clone {
        let count = match self.constant() {
            Some(Constant::Splat(_)) => self.ty().lanes().map_or(0, |(lanes, _)| lanes),
            Some(Constant::Aggregate(members)) => members.len() as u32,
            _ => 0,
        };
        (0..count).map(move |index| self.member(index))
    }

    /// Of a [`ValueKind::Aggregate`].
    #[inline]
    pub fn member(self, index: u32) -> Self {
        match self.constant() {
            Some(Constant::Splat(lane)) => self.ir.handle(lane),
            Some(Constant::Aggregate(members)) => self.ir.handle(self.ir.members[members][index as usize]),
            _ => self,
        }
    }

    /// Of the mask of a `shufflevector`; `None` for poison.
    pub fn mask_element(self, index: u32) -> Option<u32> {
        self.member(index).as_splat_integer().map(|lane| lane as u32)
    }

    /// What a constant is a cast of, if it is one.
    pub fn without_casts(mut self) -> Self {
        while let ValueKind::Expression(cast) = self.kind()
            && matches!(cast.op, Op::Cast(_))
        {
            self = cast.operand(0);
        }
        self
    }

    /// The constants that this one is made of: its members, its operands, or what an alias stands for.
    pub fn parts(self) -> impl Iterator<Item = Self> {
        let ir = self.ir;
        let parts = match self.id {
            ValueId::Expression(index) => &ir.members[ir.expressions[index].operands],
            ValueId::Symbol(symbol) if ir.handle(symbol).is_alias() => ir.symbols[symbol].contents.as_slice(),
            ValueId::Constant(index) => match &ir.constants[index].1 {
                Constant::Splat(lane) => std::slice::from_ref(lane),
                Constant::Aggregate(members) => &ir.members[*members],
                _ => &[],
            },
            _ => &[],
        };
        parts.iter().map(|&part| ir.handle(part))
    }
}
