//! Instructions. Each puts its operands at the end of the arena's list. The verifier checks their types.

use smallvec::SmallVec;

use super::Parser;
use super::constant::expression_op;
use super::heads::{Head, Key};
use super::lexer::Kind;
use crate::TypeKind;
use crate::arena::{
    Access, BinaryOp, CastOp, FIRST_INT_PREDICATE, Flags, ForeignOp, InstructionData, Op, Ordering, Span, TypeId,
    UpdateOp,
};
use crate::fault::{Fault, Result, ensure};

#[inline(always)]
fn flag(word: &[u8]) -> Option<Flags> {
    Some(match word {
        b"nuw" => Flags::NUW,
        b"nsw" | b"nusw" => Flags::NSW,
        b"inbounds" => Flags::IN_BOUNDS.union(Flags::NSW),
        b"exact" => Flags::EXACT,
        b"disjoint" => Flags::DISJOINT,
        b"nneg" => Flags::NON_NEGATIVE,
        b"samesign" => Flags::SAME_SIGN,
        b"nonnull" => Flags::NON_NULL,
        b"fast" => Flags::FAST_MATH,
        b"reassoc" => Flags::REASSOCIATE,
        b"nnan" => Flags::NO_NANS,
        b"ninf" => Flags::NO_INFS,
        b"nsz" => Flags::NO_SIGNED_ZEROS,
        b"arcp" => Flags::RECIPROCAL,
        b"contract" => Flags::CONTRACT,
        b"afn" => Flags::APPROXIMATE,
        _ => return None,
    })
}

fn allowed_flags(op: Op) -> Flags {
    use BinaryOp::*;
    match op {
        Op::Binary(Add | Sub | Mul | Shl) | Op::Cast(CastOp::Trunc) => Flags::NUW | Flags::NSW,
        Op::Binary(UDiv | SDiv | LShr | AShr) => Flags::EXACT,
        Op::Binary(Or) => Flags::DISJOINT,
        Op::Binary(FAdd | FSub | FMul | FDiv | FRem) | Op::FNeg | Op::FCmp(_) | Op::Select => Flags::FAST_MATH,
        Op::Cast(CastOp::FTrunc | CastOp::FExt | CastOp::SignedToF) => Flags::FAST_MATH,
        Op::Cast(CastOp::UnsignedToF) => Flags::NON_NEGATIVE | Flags::FAST_MATH,
        Op::Cast(CastOp::ZExt) => Flags::NON_NEGATIVE,
        Op::Cast(CastOp::AddressSpace) => Flags::NON_NULL,
        Op::ICmp(_) => Flags::SAME_SIGN,
        Op::ElementPointer(_) => Flags::NUW | Flags::NSW | Flags::IN_BOUNDS,
        _ => Flags::empty(),
    }
}

impl Parser<'_, '_> {
    #[inline(always)]
    pub(super) fn flags(&mut self, op: Op) -> Flags {
        // Most often a type comes next, such as `i32`, `ptr` or `float`.
        match self.word() {
            [] | [b'i' | b'p', _] | [b'i' | b'p', _, _] | [b'f', _, _, _, _] => Flags::empty(),
            _ => self.flag_words(op),
        }
    }

    fn flag_words(&mut self, op: Op) -> Flags {
        let (allowed, is_address, mut flags) = (allowed_flags(op), matches!(op, Op::ElementPointer(_)), Flags::empty());
        // One flag has a word for addresses, and another for numbers.
        let meaning = |word: &[u8]| {
            flag(word).filter(|&flag| allowed.contains(flag) && (flag != Flags::NSW || is_address == (word == b"nusw")))
        };
        while let Some(flag) = self.eat_named(meaning) {
            flags |= flag;
        }
        flags
    }

    pub(super) fn fast_math_flags(&mut self) -> Flags {
        self.flags(Op::FNeg)
    }

    pub(super) fn int_predicate(&mut self) -> Result<Op> {
        let names = ["eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle"];
        let index = self
            .expect_named("a predicate such as `eq`", |word| names.iter().position(|name| name.as_bytes() == word))?;
        Ok(Op::ICmp(FIRST_INT_PREDICATE + index as u8))
    }

    pub(super) fn float_predicate(&mut self) -> Result<Op> {
        let names = [
            "false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une",
            "true",
        ];
        let index = self
            .expect_named("a predicate such as `oeq`", |word| names.iter().position(|name| name.as_bytes() == word))?;
        Ok(Op::FCmp(index as u8))
    }

    #[inline(never)]
    pub(super) fn operand_of(&mut self, ty: TypeId) -> Result<()> {
        let value = self.value(ty)?;
        self.ir.operands.push(value);
        Ok(())
    }

    /// A type and a value.
    #[inline(never)]
    pub(super) fn operand(&mut self) -> Result<TypeId> {
        let ty = self.ty()?;
        let value = self.value(ty)?;
        self.ir.operands.push(value);
        Ok(ty)
    }

    #[inline(always)]
    fn next_operand(&mut self) -> Result<TypeId> {
        self.expect(Kind::Comma)?;
        self.operand()
    }

    pub(super) fn block_operand(&mut self) -> Result<()> {
        self.expect_word(b"label")?;
        self.operand_of(TypeId::LABEL)
    }

    /// It starts at `offset`, which is that of this token or lies after it.
    #[inline(always)]
    pub(super) fn instruction(&mut self, offset: usize) -> Result<InstructionData> {
        let key = match self.names.source[offset..].first_chunk() {
            Some(b"call " | b"tail ") => return self.call(offset),
            Some([b'p', b'h', b'i', ..] | [b'b', b'r', ..]) => None,
            _ => Key::at(self.names.source, offset),
        };
        let head = if let Some(key) = key
            && let Some(head) = self.heads.find(key)
        {
            self.token.skip_to(offset + key.text.len());
            self.token.advance_expecting(b'%');
            head
        } else {
            self.start_at(offset);
            let Some(head) = self.head()? else { return self.other_instruction() };
            if let Some(key) = key.filter(|key| offset + key.text.len() == self.token.start as usize) {
                self.heads.note(key, head);
            }
            head
        };
        let first = self.value(head.operand_type)?;
        self.ir.operands.push(first);
        self.after_first_value(head)
    }

    /// Moves on to the token at `offset`, unless that is this one.
    #[inline(always)]
    pub(super) fn start_at(&mut self, offset: usize) {
        if offset != self.token.start as usize {
            self.token.advance();
        }
    }

    /// Of a computation, a load or a store. It depends on nothing but its text.
    #[inline(never)]
    fn head(&mut self) -> Result<Option<Head>> {
        const PLAIN: Access = Access { align_log2: 0, ordering: None, scope: 0 };
        let op = match self.word() {
            b"phi" | b"br" => return Ok(None),
            b"load" => Op::Load(PLAIN),
            b"store" => Op::Store(PLAIN),
            b"bitinsert" => Op::InsertBits,
            b"freeze" => Op::Freeze,
            word if let Some(op) = expression_op(word) => op,
            _ => return Ok(None),
        };
        self.token.advance();
        let is_access = matches!(op, Op::Load(_) | Op::Store(_));
        let is_atomic = is_access && self.eat_word(b"atomic");
        let flags = if is_access { self.access_flags() } else { self.flags(op) };
        let mut head = Head { op, flags, is_atomic, operand_type: TypeId::VOID, loaded: TypeId::VOID };
        match op {
            Op::ICmp(_) => head.op = self.int_predicate()?,
            Op::FCmp(_) => head.op = self.float_predicate()?,
            Op::ElementPointer(_) | Op::Load(_) => {
                let ty = self.ty()?;
                self.expect(Kind::Comma)?;
                if is_access { head.loaded = ty } else { head.op = Op::ElementPointer(ty) }
            }
            // Those on a conversion from an integer promise nothing that rgc uses.
            Op::Cast(CastOp::SignedToF | CastOp::UnsignedToF) => head.flags -= Flags::FAST_MATH,
            _ => {}
        }
        Ok(Some(Head { operand_type: self.ty()?, ..head }))
    }

    #[inline(never)]
    fn other_instruction(&mut self) -> Result<InstructionData> {
        let parse: fn(&mut Self) -> Result<InstructionData> = match self.word() {
            b"call" | b"tail" | b"musttail" | b"notail" => return self.call(self.token.start as usize),
            b"br" => Self::branch,
            b"phi" => Self::phi,
            b"ret" => Self::ret,
            b"alloca" => Self::alloca,
            b"switch" => Self::switch,
            b"fence" => Self::fence,
            b"atomicrmw" => Self::update,
            b"cmpxchg" => Self::compare_swap,
            b"va_arg" => Self::va_arg,
            b"bitextract" => Self::extract_bits,
            b"unreachable" => |_| Ok(plain(Op::Unreachable, TypeId::VOID)),
            _ => {
                let op = self.expect_named("an instruction", ForeignOp::named)?;
                if matches!(op, ForeignOp::Invoke) {
                    return self.branching_call(op).map(|(call, ty)| plain(Op::Invoke(self.ir.calls.push(call)), ty));
                }
                return Ok(plain(Op::Foreign(op), self.foreign_instruction(op)?));
            }
        };
        self.token.advance();
        parse(self)
    }

    #[inline(always)]
    fn after_first_value(&mut self, head: Head) -> Result<InstructionData> {
        let Head { mut op, operand_type: first, .. } = head;
        let ty = match &mut op {
            Op::Binary(_) | Op::ICmp(_) | Op::FCmp(_) => {
                if !self.at(Kind::Comma) {
                    return Err(self.missing(Kind::Comma));
                }
                self.token.advance_expecting(b'%');
                let second = self.value(first)?;
                self.ir.operands.push(second);
                if matches!(op, Op::Binary(_)) { first } else { self.result_of(op, &[first])? }
            }
            Op::Load(access) => {
                *access = self.plain_access(head.loaded, head.is_atomic)?;
                head.loaded
            }
            Op::Store(access) => {
                self.next_operand()?;
                *access = self.plain_access(first, head.is_atomic)?;
                TypeId::VOID
            }
            Op::Cast(_) => {
                self.expect_word(b"to")?;
                self.ty()?
            }
            Op::ElementPointer(_) => {
                let mut types = SmallVec::<[TypeId; 4]>::from_slice(&[first]);
                while self.eat(Kind::Comma) {
                    types.push(self.operand()?);
                }
                self.result_of(op, &types)?
            }
            Op::ExtractElement => {
                self.next_operand()?;
                self.result_of(Op::ExtractElement, &[first])?
            }
            Op::Select | Op::InsertElement | Op::Shuffle | Op::InsertBits => {
                let types = [first, self.next_operand()?, self.next_operand()?];
                self.result_of(op, &types)?
            }
            Op::ExtractValue(indices) => {
                *indices = self.indices()?;
                self.result_of(op, &[first])?
            }
            Op::InsertValue(indices) => {
                self.next_operand()?;
                *indices = self.indices()?;
                first
            }
            _ => first,
        };
        Ok(InstructionData::new(op, head.flags, ty))
    }

    /// Of anything but a cast, from the types of the operands.
    #[inline(always)]
    pub(super) fn result_of(&mut self, op: Op, operands: &[TypeId]) -> Result<TypeId> {
        let first = self.ir.handle(operands[0]);
        Ok(match op {
            Op::ICmp(_) | Op::FCmp(_) => self.ir.types.with_lanes_of(TypeId::I1, first.id),
            Op::Select => operands[1],
            Op::ExtractElement => first.scalar().id,
            Op::Shuffle => {
                let element = first.scalar().id;
                ensure(first.is_vector(), "`shufflevector` takes vectors")?;
                self.ir.types.with_lanes_of(element, operands[2])
            }
            Op::ExtractValue(indices) => {
                let member = self.ir.indices[indices].iter().try_fold(first, |ty, &index| ty.member(index.into()));
                member.ok_or_else(|| Fault::invalid(format_args!("`{first}` has no such member")))?.id
            }
            Op::ElementPointer(element) => {
                let pointer = first.scalar().id;
                ensure(first.scalar().is_pointer(), "the base of `getelementptr` must be a pointer")?;
                if operands.len() > 1 {
                    self.require_size(element)?;
                }
                let vector = operands.iter().find(|&&ty| self.ir.handle(ty).is_vector());
                vector.map_or(pointer, |&vector| self.ir.types.with_lanes_of(pointer, vector))
            }
            _ => first.id,
        })
    }

    /// Of an `extractvalue` or `insertvalue`.
    pub(super) fn indices(&mut self) -> Result<Span> {
        let mut indices = SmallVec::<[u32; 4]>::new();
        self.expect(Kind::Comma)?;
        self.separated(Kind::Comma, |parser| parser.small_unsigned().map(|index| indices.push(index)))?;
        Ok(self.ir.indices.push(&indices))
    }

    fn extract_bits(&mut self) -> Result<InstructionData> {
        let ty = self.ty()?;
        self.next_operand()?;
        self.next_operand()?;
        Ok(plain(Op::ExtractBits, ty))
    }

    fn va_arg(&mut self) -> Result<InstructionData> {
        self.operand()?;
        self.expect(Kind::Comma)?;
        Ok(plain(Op::VaArg, self.ty()?))
    }

    fn ret(&mut self) -> Result<InstructionData> {
        match self.result_type()? {
            TypeId::VOID => {}
            ty => self.operand_of(ty)?,
        }
        Ok(plain(Op::Return, TypeId::VOID))
    }

    fn branch(&mut self) -> Result<InstructionData> {
        if self.operand()? != TypeId::LABEL {
            for _ in 0..2 {
                self.expect(Kind::Comma)?;
                self.block_operand()?;
            }
        }
        Ok(plain(Op::Branch, TypeId::VOID))
    }

    fn switch(&mut self) -> Result<InstructionData> {
        self.operand()?;
        self.expect(Kind::Comma)?;
        self.block_operand()?;
        self.expect(Kind::OpenBracket)?;
        while !self.eat(Kind::CloseBracket) {
            self.operand()?;
            self.expect(Kind::Comma)?;
            self.block_operand()?;
        }
        Ok(plain(Op::Switch, TypeId::VOID))
    }

    fn phi(&mut self) -> Result<InstructionData> {
        let (flags, ty) = (self.fast_math_flags(), self.ty()?);
        if self.at(Kind::OpenBracket) {
            self.separated(Kind::Comma, |parser| {
                parser.expect(Kind::OpenBracket)?;
                parser.operand_of(ty)?;
                parser.expect(Kind::Comma)?;
                parser.operand_of(TypeId::LABEL)?;
                parser.expect(Kind::CloseBracket)
            })?;
        }
        Ok(InstructionData::new(Op::Phi, flags, ty))
    }

    fn alloca(&mut self) -> Result<InstructionData> {
        self.eat_word(b"inalloca");
        self.eat_word(b"swifterror");
        let element = self.ty()?;
        let (mut align_log2, mut space) = (None, 0);
        let mut goes_on = self.eat(Kind::Comma);
        if goes_on && !matches!(self.word(), b"align" | b"addrspace") {
            self.operand()?;
            goes_on = self.eat(Kind::Comma);
        } else {
            let one = self.ir.number(TypeId::I32, 1);
            self.ir.operands.push(one);
        }
        if goes_on && self.eat_word(b"align") {
            align_log2 = Some(self.alignment()?);
            goes_on = self.eat(Kind::Comma);
        }
        // With an alignment of its own, a struct may be defined further down.
        let may_wait = self.names.pending > 0
            && matches!(
                self.ir.types.kind(element),
                TypeKind::Struct { .. } | TypeKind::Array { .. } | TypeKind::Opaque { .. }
            );
        let align_log2 = match align_log2 {
            Some(given) if may_wait => given,
            given => given.unwrap_or(self.alignments(element)?[1]),
        };
        if goes_on {
            space = self.address_space()?.ok_or_else(|| self.expected("`align` or `addrspace`"))?;
        }
        Ok(plain(Op::Alloca { element, align_log2 }, self.ir.types.pointer(space)))
    }

    #[inline(always)]
    fn access_flags(&mut self) -> Flags {
        let mut flags = Flags::empty();
        flags.set(Flags::VOLATILE, self.eat_word(b"volatile"));
        flags.set(Flags::ELEMENTWISE, self.eat_word(b"elementwise"));
        flags
    }

    fn ordering(&mut self) -> Result<Ordering> {
        self.expect_named("an ordering such as `monotonic`", Ordering::named)
    }

    /// The scope and the ordering. The alignment is still to be filled in.
    fn atomic_access(&mut self) -> Result<Access> {
        let scope = if self.eat_word(b"syncscope") { Access::scope_named(&self.in_parens(Self::string)?) } else { 0 };
        Ok(Access { align_log2: 0, ordering: Some(self.ordering()?), scope })
    }

    #[inline(always)]
    fn given_alignment(&mut self) -> Result<Option<u8>> {
        if !self.at(Kind::Comma) {
            return Ok(None);
        }
        let is_usual = self.token.skip_text(b"align ");
        self.token.advance();
        if !is_usual {
            self.expect_word(b"align")?;
        }
        self.alignment().map(Some)
    }

    /// What follows the operands of a load or store.
    #[inline(always)]
    fn plain_access(&mut self, ty: TypeId, is_atomic: bool) -> Result<Access> {
        let access = if is_atomic { self.atomic_access()? } else { Access { align_log2: 0, ordering: None, scope: 0 } };
        let align_log2 = match self.given_alignment()? {
            Some(given) => self.require_size(ty).map(|()| given)?,
            None if is_atomic => return Err(Fault::invalid("an atomic load or store must have an alignment")),
            None => self.alignments(ty)?[0],
        };
        Ok(Access { align_log2, ..access })
    }

    fn fence(&mut self) -> Result<InstructionData> {
        Ok(plain(Op::Fence(self.atomic_access()?), TypeId::VOID))
    }

    /// Without one, an update is aligned to its size.
    fn update_alignment(&mut self, ty: TypeId) -> Result<u8> {
        let size = self.layout().bits(&self.ir.types, ty).unwrap_or(0).div_ceil(8);
        Ok(self.given_alignment()?.unwrap_or(size.max(1).ilog2() as u8))
    }

    fn update(&mut self) -> Result<InstructionData> {
        let (flags, op) = (self.access_flags(), self.expect_named("an operation such as `add`", UpdateOp::named)?);
        self.operand()?;
        let (ty, access) = (self.next_operand()?, self.atomic_access()?);
        Ok(InstructionData::new(Op::Update(op, Access { align_log2: self.update_alignment(ty)?, ..access }), flags, ty))
    }

    fn compare_swap(&mut self) -> Result<InstructionData> {
        self.eat_word(b"weak");
        let flags = self.access_flags();
        self.operand()?;
        let (ty, _) = (self.next_operand()?, self.next_operand()?);
        let (access, failure) = (self.atomic_access()?, self.ordering()?);
        let op = Op::CompareSwap(Access { align_log2: self.update_alignment(ty)?, ..access }, failure);
        Ok(InstructionData::new(op, flags, self.ir.types.structure(&[ty, TypeId::I1], false)?))
    }
}

fn plain(op: Op, ty: TypeId) -> InstructionData {
    InstructionData::new(op, Flags::empty(), ty)
}
