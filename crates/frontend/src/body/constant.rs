//! Constants as operands.

use rgc_ir::generic::{Args, Build, Op, SymbolId};
use rgc_ir::{Diagnostic, Result};

use super::Translator;
use super::lanes::{Pieces, single};
use crate::layout::Shape;
use crate::llvm::{TypeKind, Val, ValueKind};

impl<'c> Translator<'_, '_, 'c> {
    pub(super) fn constant(&mut self, constant: Val<'c>) -> Result<Pieces> {
        use ValueKind::*;
        let (b, ty) = (self.b, constant.ty());
        match constant.kind() {
            LLVMConstantIntValueKind | LLVMConstantFPValueKind if ty.kind() != TypeKind::LLVMVectorTypeKind => {
                self.number(constant)
            }
            LLVMUndefValueValueKind | LLVMPoisonValueKind => self.each_piece(ty, |bits| b.undef(bits)),
            LLVMConstantAggregateZeroValueKind | LLVMConstantPointerNullValueKind => {
                self.each_piece(ty, |bits| b.constant(0, bits))
            }
            LLVMConstantIntValueKind
            | LLVMConstantFPValueKind
            | LLVMConstantVectorValueKind
            | LLVMConstantDataVectorValueKind => {
                let shape = Shape::of(ty)?;
                let lanes = (0..shape.lanes).map(|lane| self.scalar(constant.aggregate_element(lane)));
                let lanes: Args = lanes.collect::<Result<_>>()?;
                Ok(b.gather(shape, |lane| lanes[lane as usize]))
            }
            LLVMConstantArrayValueKind | LLVMConstantDataArrayValueKind => self.members(constant, ty.length() as u32),
            LLVMConstantStructValueKind => self.members(constant, constant.operand_count()),
            LLVMGlobalAliasValueKind if !self.module.may_be_overridden(constant) => self.pieces(constant.aliasee()),
            LLVMFunctionValueKind | LLVMGlobalVariableValueKind | LLVMGlobalAliasValueKind => {
                let op = match self.module.symbol(constant)? {
                    SymbolId::Function(id) => Op::FunctionAddress(id),
                    SymbolId::Global(id) => Op::GlobalAddress(id),
                };
                Ok(single(b.body_mut().leaf(op, Shape::of(ty)?.bits)))
            }
            LLVMConstantExprValueKind => self.operation(constant, constant.expression_opcode()),
            _ => Err(Diagnostic::unsupported(format!("the operand `{constant}` is not supported"))),
        }
    }

    fn number(&self, constant: Val<'c>) -> Result<Pieces> {
        let (b, bits) = (self.b, Shape::of(constant.ty())?.bits);
        if let Some(number) = constant.as_integer() {
            return Ok(single(b.constant(number, bits)));
        }
        let words: Args = constant.words(bits).map(|word| b.constant(word, bits.min(64))).collect();
        Ok(single(b.extract(b.concat(&words), 0, bits)))
    }

    fn members(&mut self, aggregate: Val<'c>, count: u32) -> Result<Pieces> {
        // This checks the size.
        self.module.layouts.leaves(aggregate.ty())?;
        let mut pieces = Pieces::new();
        for index in 0..count {
            pieces.extend(self.pieces(aggregate.aggregate_element(index))?);
        }
        Ok(pieces)
    }
}
