//! Makes constants, each in one canonical form, and folds the expressions that LLVM's reader folds.

use super::Ir;
use super::instruction::{BinaryOp, CastOp, Flags, InstructionData, Op};
use super::types::{TypeId, TypeKind};
use super::value::{Constant, ValueId};
use crate::fault::Result;
use crate::verify;

impl Ir {
    #[inline]
    pub(crate) fn constant(&mut self, ty: TypeId, constant: Constant) -> ValueId {
        ValueId::Constant(self.constants.intern((ty, constant)))
    }

    pub(crate) fn zero(&mut self, ty: TypeId) -> ValueId {
        self.constant(ty, if self.handle(ty).bits().is_some() { Constant::Number(0) } else { Constant::Zero })
    }

    /// An integer or float, whose bits beyond its width are dropped.
    #[inline]
    pub(crate) fn number(&mut self, ty: TypeId, bits: u64) -> ValueId {
        let unused = 64u32.saturating_sub(self.handle(ty).bits().unwrap_or(64));
        self.constant(ty, Constant::Number(bits << unused >> unused))
    }

    /// The same from as many words as the width takes.
    pub(crate) fn wide_number(&mut self, ty: TypeId, words: &mut [u64]) -> ValueId {
        let unused = self.handle(ty).bits().unwrap_or(0).wrapping_neg() % 64;
        if let Some(highest) = words.last_mut() {
            *highest &= u64::MAX >> unused;
        }
        if words[1..].iter().all(|&word| word == 0) {
            return self.constant(ty, Constant::Number(words[0]));
        }
        let words = self.words.intern(words);
        self.constant(ty, Constant::Wide(words))
    }

    /// An array of numbers.
    pub(crate) fn data(&mut self, ty: TypeId, bytes: &[u8]) -> ValueId {
        let constant =
            if bytes.iter().all(|&byte| byte == 0) { Constant::Zero } else { Constant::Data(self.text.intern(bytes)) };
        self.constant(ty, constant)
    }

    /// A vector, array or struct, from members of the right types. One member serves all lanes of a vector.
    pub(crate) fn aggregate(&mut self, ty: TypeId, members: &[ValueId]) -> ValueId {
        let values = || members.iter().map(|&member| self.handle(member));
        if values().all(|member| member.is_zero()) {
            return self.constant(ty, Constant::Zero);
        }
        if values().all(|member| member.is_undefined()) {
            return self.constant(ty, Constant::Undefined);
        }
        if let TypeKind::Array { element, .. } = self.types.kind(ty)
            && let Some(bits @ (8 | 16 | 32 | 64)) = self.handle(element).bits()
            && values().all(|member| member.is_number())
        {
            let bytes = |word: u64| word.to_le_bytes().into_iter().take(bits as usize / 8);
            let bytes: Vec<u8> = values().flat_map(|member| member.words()).flat_map(bytes).collect();
            return self.data(ty, &bytes);
        }
        members.iter().for_each(|&member| self.note_use(member));
        let constant = match self.handle(ty).is_vector() && members.iter().all(|&member| member == members[0]) {
            true => Constant::Splat(members[0]),
            false => Constant::Aggregate(self.members.intern(members)),
        };
        self.constant(ty, constant)
    }

    pub(crate) fn constant_expression(&mut self, op: Op, flags: Flags, ty: TypeId, operands: &[ValueId]) -> Result<ValueId> {
        let mut data = InstructionData::new(op, flags | Flags::CONSTANT, ty);
        data.operands = self.members.intern(operands);
        let index = self.expressions.intern(data);
        verify::types(self.expression(index))?;
        if let Some(folded) = self.fold(op, ty, operands) {
            return Ok(folded);
        }
        if op == Op::Cast(CastOp::AddressSpace)
            && let ValueId::Expression(inner) = operands[0]
            && self.expressions[inner].op == op
        {
            let original = self.expression(inner).operand(0);
            return if original.ty().id == ty { Ok(original.id) } else { self.constant_expression(op, flags, ty, &[original.id]) };
        }
        operands.iter().for_each(|&operand| self.note_use(operand));
        Ok(ValueId::Expression(index))
    }

    fn fold(&mut self, op: Op, ty: TypeId, operands: &[ValueId]) -> Option<ValueId> {
        let first = self.handle(operands[0]);
        let number = |index: usize| match self.constant_of(*operands.get(index)?)? {
            Constant::Number(number) if self.handle(ty).bits()? <= 64 => Some(number),
            _ => None,
        };
        let has_zero_after = || operands[1..].iter().all(|&operand| self.handle(operand).is_zero());
        let bits = match op {
            Op::Cast(CastOp::Bitcast) if first.ty().id == ty => return Some(first.id),
            Op::Cast(CastOp::Bitcast | CastOp::Trunc | CastOp::AddressSpace | CastOp::PtrToInt | CastOp::IntToPtr)
            | Op::ElementPointer(_)
            | Op::Binary(BinaryOp::Add | BinaryOp::Sub)
                if first.is_undefined() =>
            {
                return Some(self.constant(ty, Constant::Undefined));
            }
            Op::Cast(CastOp::AddressSpace) => return None,
            Op::Cast(_) if first.is_zero() => return Some(self.zero(ty)),
            Op::Cast(CastOp::Bitcast | CastOp::Trunc | CastOp::ZExt) => number(0)?,
            Op::ElementPointer(_) | Op::Binary(BinaryOp::Add | BinaryOp::Sub | BinaryOp::Xor)
                if has_zero_after() && first.ty().id == ty =>
            {
                return Some(first.id);
            }
            Op::Binary(BinaryOp::Add) => number(0)?.wrapping_add(number(1)?),
            Op::Binary(BinaryOp::Sub) => number(0)?.wrapping_sub(number(1)?),
            Op::Binary(BinaryOp::Xor) => number(0)? ^ number(1)?,
            Op::ExtractElement => {
                let lane = self.handle(operands[1]).as_integer().filter(|&lane| lane < first.members().len() as u64)?;
                return Some(first.member(lane as u32).id);
            }
            _ => return None,
        };
        Some(self.number(ty, bits))
    }
}
