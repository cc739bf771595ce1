//! Makes constant expressions, and folds those that LLVM's reader folds.

use crate::arena::{BinaryOp, CastOp, Constant, Flags, InstructionData, Ir, Op, TypeId, ValueId};
use crate::fault::Result;
use crate::verify;

impl Ir {
    pub(crate) fn constant_expression(
        &mut self,
        op: Op,
        flags: Flags,
        ty: TypeId,
        operands: &[ValueId],
    ) -> Result<ValueId> {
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
            return if original.ty().id == ty {
                Ok(original.id)
            } else {
                self.constant_expression(op, flags, ty, &[original.id])
            };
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
