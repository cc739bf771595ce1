//! Constants, with the expressions that any LLVM since 7 has had.

use smallvec::SmallVec;

use super::Parser;
use super::lexer::{Kind, Name};
use crate::arena::{BinaryOp, CastOp, Constant, Flags, Op, Properties, SymbolId, TypeId, TypeKind, ValueId};
use crate::fault::{Fault, Result, ensure};
use crate::limits::MAX_NESTING;

/// A constant whose bracket is open.
#[derive(Clone, Copy)]
enum Form {
    Vector,
    Array,
    Struct { is_packed: bool },
    Splat,
    Expression(Op, Flags),
}

#[derive(Clone, Copy)]
struct Open {
    form: Form,
    /// `None` where the text does not say which type to expect.
    ty: Option<TypeId>,
    offset: u32,
    /// The index of its first member among those of all open constants.
    first: usize,
}

impl<'s> Parser<'s, '_> {
    #[cold]
    pub(super) fn not_of_type(&self, ty: TypeId) -> Fault {
        self.expected(&format!("a value of type `{}`", self.ir.handle(ty)))
    }

    pub(super) fn typed_constant(&mut self) -> Result<ValueId> {
        let ty = self.ty()?;
        self.constant(ty)
    }

    #[inline(never)]
    pub(super) fn constant(&mut self, ty: TypeId) -> Result<ValueId> {
        match self.token.kind {
            Kind::Integer => self.integer(ty),
            Kind::Less => self.repeated_constant(ty, b'>'),
            _ if self.word() == b"splat" => self.repeated_constant(ty, b')'),
            _ => self.other_simple_constant(ty)?.map_or_else(|| self.nested_constant(Some(ty)), Ok),
        }
    }

    /// A text has few vectors, such as the masks of its shuffles, and each many times.
    #[inline(never)]
    fn repeated_constant(&mut self, ty: TypeId, close: u8) -> Result<ValueId> {
        const LONGEST: usize = 2048;
        let (source, start) = (self.names.source, self.token.start as usize);
        let length = memchr::memchr(close, &source[start..source.len().min(start + LONGEST)]);
        let Some(end) = length.map(|length| start + length + 1) else { return self.nested_constant(Some(ty)) };
        if let Some(&value) = self.names.vectors.get(&(&source[start..end], ty)) {
            self.token.skip_to(end);
            self.token.advance();
            return Ok(value);
        }
        let value = self.nested_constant(Some(ty))?;
        if source.get(end..self.token.start as usize).is_some_and(|rest| rest.trim_ascii().is_empty()) {
            self.names.vectors.insert((&source[start..end], ty), value);
        }
        Ok(value)
    }

    /// One that has no other inside.
    #[inline(always)]
    fn simple_constant(&mut self, ty: TypeId) -> Result<Option<ValueId>> {
        if self.at(Kind::Integer) { self.integer(ty).map(Some) } else { self.other_simple_constant(ty) }
    }

    #[inline(never)]
    fn other_simple_constant(&mut self, ty: TypeId) -> Result<Option<ValueId>> {
        let kind = self.ir.types.kind(ty);
        let is_data = !matches!(kind, TypeKind::Label | TypeKind::Metadata | TypeKind::Function { .. });
        let value = match (self.token.kind, self.word()) {
            (_, [b's' | b'u', b'0', b'x', _, ..]) => return self.integer(ty).map(Some),
            (Kind::Float, _) | (_, [b'f', b'0', b'x', ..]) => return self.float(ty).map(Some),
            (Kind::Global, _) => return Ok(Some(ValueId::Symbol(self.symbol(ty)?))),
            (_, b"undef" | b"poison") if is_data => self.ir.constant(ty, Constant::Undefined),
            (_, b"zeroinitializer") if is_data => self.ir.zero(ty),
            (_, b"null") if matches!(kind, TypeKind::Pointer(_)) => self.ir.zero(ty),
            (_, b"none") if ty == TypeId::TOKEN => self.ir.zero(ty),
            (_, word @ (b"true" | b"false")) if ty == TypeId::I1 => self.ir.number(ty, (word == b"true").into()),
            (_, b"undef" | b"poison" | b"zeroinitializer" | b"null" | b"none" | b"true" | b"false") => {
                return Err(Fault::invalid(format_args!("this is not a value of type `{}`", self.ir.handle(ty)))
                    .at(self.token.start));
            }
            (_, b"c") => return self.string_constant(ty).map(Some),
            (_, b"blockaddress" | b"dso_local_equivalent" | b"no_cfi" | b"ptrauth") => {
                return self.foreign_constant(ty).map(Some);
            }
            _ => return Ok(None),
        };
        self.token.advance();
        Ok(Some(value))
    }

    fn string_constant(&mut self, ty: TypeId) -> Result<ValueId> {
        let offset = self.token.start;
        self.token.advance();
        let bytes = self.string()?;
        let own = self.ir.types.array(TypeId::I8, bytes.len() as u64)?;
        self.check_type(own, ty, offset)?;
        Ok(self.ir.data(ty, &bytes))
    }

    fn foreign_constant(&mut self, ty: TypeId) -> Result<ValueId> {
        ensure(self.ir.handle(ty).is_pointer(), "this constant must be a pointer")?;
        let keyword = self.ir.text.intern(self.token.text);
        self.token.advance();
        if !self.eat(Kind::Global) {
            self.skip_parens()?;
        }
        Ok(self.ir.constant(ty, Constant::Foreign(keyword)))
    }

    /// A use of a function, variable or alias, whose address has the type `ty`.
    pub(super) fn symbol(&mut self, ty: TypeId) -> Result<SymbolId> {
        let (name, offset) = (self.token.as_name(), self.token.start);
        if !self.ir.handle(ty).is_pointer() {
            return Err(Fault::invalid(format_args!("@{name} is a pointer, not `{}`", self.ir.handle(ty))).at(offset));
        }
        self.token.advance();
        let symbol = self.symbol_called(name, ty, offset);
        self.check_type(self.ir.symbols[symbol].ty, ty, offset)?;
        Ok(symbol)
    }

    pub(super) fn symbol_called(&mut self, name: Name<'s>, ty: TypeId, offset: u32) -> SymbolId {
        *self.names.symbols.entry(name).or_insert_with_key(|name| {
            let text = if let Name::Text(text) = name { &**text } else { &[] };
            let symbol = self.ir.add_symbol(self.names.unit, text, ty, offset);
            match self.ir.symbols[symbol].intrinsic.is_some() || self.ir.symbols[symbol].legacy.is_some() {
                true => {
                    self.ir.symbols[symbol].properties |= Properties::IMPLICIT;
                    self.names.implicit.push(symbol);
                }
                false => self.names.pending += 1,
            }
            symbol
        })
    }

    #[inline]
    pub(super) fn check_type(&self, actual: TypeId, expected: TypeId, offset: u32) -> Result<()> {
        if actual == expected { Ok(()) } else { Err(self.wrong_type(actual, expected).at(offset)) }
    }

    #[cold]
    fn wrong_type(&self, actual: TypeId, expected: TypeId) -> Fault {
        Fault::invalid(format_args!(
            "this has the type `{}`, not `{}`",
            self.ir.handle(actual),
            self.ir.handle(expected)
        ))
    }

    /// Without a type, it must be an expression.
    #[inline(never)]
    pub(super) fn nested_constant(&mut self, mut ty: Option<TypeId>) -> Result<ValueId> {
        let mut stack = SmallVec::<[Open; 2]>::new();
        let mut members = SmallVec::<[ValueId; 16]>::new();
        loop {
            if stack.len() == MAX_NESTING {
                return Err(Fault::too_deep().at(self.token.start));
            }
            let offset = self.token.start;
            stack.push(Open { form: self.open_constant(ty)?, ty, offset, first: members.len() });
            // Goes on until a member turns out to be nested too.
            while let Some(&open) = stack.last() {
                if self.has_member(open.form, members.len() - open.first)? {
                    let member_type = self.ty()?;
                    match self.simple_constant(member_type)? {
                        Some(member) => members.push(member),
                        None => {
                            ty = Some(member_type);
                            break;
                        }
                    }
                    continue;
                }
                let value = self.close_constant(open, &members[open.first..]).map_err(|fault| fault.at(open.offset))?;
                stack.pop();
                if stack.is_empty() {
                    return Ok(value);
                }
                members.truncate(open.first);
                members.push(value);
            }
        }
    }

    fn open_constant(&mut self, ty: Option<TypeId>) -> Result<Form> {
        if ty.is_some() {
            if self.eat(Kind::OpenBracket) {
                return Ok(Form::Array);
            }
            let is_packed = self.eat(Kind::Less);
            match (self.eat(Kind::OpenBrace), is_packed) {
                (true, _) => return Ok(Form::Struct { is_packed }),
                (false, true) => return Ok(Form::Vector),
                (false, false) => {}
            }
        }
        let form = match self.eat_named(expression_op) {
            None if ty.is_some() && self.eat_word(b"splat") => Form::Splat,
            None => return Err(self.expected("a value")),
            Some(Op::ICmp(_)) => Form::Expression(self.int_predicate()?, Flags::empty()),
            Some(Op::FCmp(_)) => Form::Expression(self.float_predicate()?, Flags::empty()),
            Some(op) => Form::Expression(op, self.flags(op)),
        };
        if let Form::Expression(Op::ElementPointer(_), flags) = form {
            if self.eat_word(b"inrange") {
                self.skip_parens()?;
            }
            self.expect(Kind::OpenParen)?;
            let element = self.ty()?;
            self.expect(Kind::Comma)?;
            return Ok(Form::Expression(Op::ElementPointer(element), flags));
        }
        self.expect(Kind::OpenParen)?;
        Ok(form)
    }

    /// Whether a member follows the `count` that have been read. If so, it is next.
    fn has_member(&mut self, form: Form, count: usize) -> Result<bool> {
        Ok(match (form, count) {
            (Form::Array, 0) => !self.at(Kind::CloseBracket),
            (Form::Struct { .. }, 0) => !self.at(Kind::CloseBrace),
            (_, 0) => true,
            (Form::Splat | Form::Expression(Op::Cast(_) | Op::ExtractValue(_), _), _)
            | (Form::Expression(Op::InsertValue(_), _), 2) => false,
            (Form::Expression(Op::ElementPointer(_), _), _) if self.eat(Kind::Comma) => {
                self.eat_word(b"inrange");
                true
            }
            _ => self.eat(Kind::Comma),
        })
    }

    fn close_constant(&mut self, open: Open, members: &[ValueId]) -> Result<ValueId> {
        match open.form {
            Form::Vector => self.expect(Kind::Greater)?,
            Form::Array => self.expect(Kind::CloseBracket)?,
            Form::Struct { is_packed } => self.close_struct(is_packed)?,
            Form::Splat => self.expect(Kind::CloseParen)?,
            Form::Expression(op, flags) => return self.close_expression(op, flags, open, members),
        }
        let ty = open.ty.expect("only an expression has no type");
        let (expected, count) = (self.ir.types.members(ty), members.len() as u64);
        let mut types = members.iter().map(|&member| self.ir.type_of(member));
        let fits = match (open.form, self.ir.types.kind(ty)) {
            (Form::Struct { is_packed }, TypeKind::Struct { is_packed: own, .. }) => {
                is_packed == own && types.eq(expected.iter().copied())
            }
            (Form::Array, TypeKind::Array { element, length }) => length == count && types.all(|ty| ty == element),
            (Form::Vector, TypeKind::Vector { element, lanes, is_scalable: false }) => {
                u64::from(lanes) == count && types.all(|ty| ty == element)
            }
            (Form::Splat, TypeKind::Vector { element, .. }) => types.all(|ty| ty == element),
            _ => false,
        };
        match fits {
            true => Ok(self.ir.aggregate(ty, members)),
            false => Err(Fault::invalid(format_args!("this constant does not fit the type `{}`", self.ir.handle(ty)))),
        }
    }

    fn close_expression(&mut self, mut op: Op, flags: Flags, open: Open, operands: &[ValueId]) -> Result<ValueId> {
        let count = match &mut op {
            Op::Cast(_) | Op::FNeg => 1,
            Op::ExtractValue(indices) => {
                *indices = self.indices()?;
                1
            }
            Op::InsertValue(indices) => {
                *indices = self.indices()?;
                2
            }
            Op::Select | Op::InsertElement | Op::Shuffle => 3,
            Op::ElementPointer(_) => operands.len(),
            _ => 2,
        };
        ensure(operands.len() == count, "this expression has the wrong number of operands")?;
        let types: SmallVec<[TypeId; 4]> = operands.iter().map(|&operand| self.ir.type_of(operand)).collect();
        let ty = match op {
            Op::Cast(_) => self.expect_word(b"to").and_then(|()| self.ty())?,
            _ => self.result_of(op, &types)?,
        };
        self.expect(Kind::CloseParen)?;
        self.check_type(ty, open.ty.unwrap_or(ty), open.offset)?;
        self.ir.constant_expression(op, flags, ty, operands)
    }
}

/// What a variant holds is filled in later.
pub fn expression_op(word: &[u8]) -> Option<Op> {
    Some(match word {
        b"getelementptr" => Op::ElementPointer(TypeId::VOID),
        b"extractelement" => Op::ExtractElement,
        b"insertelement" => Op::InsertElement,
        b"shufflevector" => Op::Shuffle,
        b"extractvalue" => Op::ExtractValue(Default::default()),
        b"insertvalue" => Op::InsertValue(Default::default()),
        b"icmp" => Op::ICmp(0),
        b"fcmp" => Op::FCmp(0),
        b"select" => Op::Select,
        b"fneg" => Op::FNeg,
        _ => return BinaryOp::named(word).map(Op::Binary).or_else(|| CastOp::named(word).map(Op::Cast)),
    })
}
