//! The initial bytes of global variables.

use rgc_ir::generic::{StoredPointer, SymbolId, sign_extend};
use rgc_ir::{Diagnostic, Result};

use crate::importer::Importer;
use crate::layout::{Form, Layout, Shape};
use crate::limits::{self, MAX_OBJECT_BYTES};
use crate::llvm::{Opcode, TypeKind, Val, ValueKind};

#[derive(Default)]
pub struct Image {
    /// Without trailing zeros, where the initialiser says `zeroinitializer` or `undef`.
    pub bytes: Vec<u8>,
    pub pointers: Vec<StoredPointer>,
}

impl Image {
    fn reserve(&mut self, offset: u64, length: usize) -> Result<&mut [u8]> {
        if offset.saturating_add(length as u64) > MAX_OBJECT_BYTES {
            return Err(limits::exceeded("the initialiser", MAX_OBJECT_BYTES >> 20, "MiB"));
        }
        let range = offset as usize..offset as usize + length;
        self.bytes.resize(self.bytes.len().max(range.end), 0);
        Ok(&mut self.bytes[range])
    }

    /// All `size` bytes of `what`, which can hold no address.
    pub fn into_plain_bytes(mut self, size: u64, what: &str) -> Result<Vec<u8>> {
        if !self.pointers.is_empty() {
            return Err(Diagnostic::unsupported(format!("an address in {what} is not supported")));
        }
        self.reserve(size, 0)?;
        Ok(self.bytes)
    }

    /// Writes a number at any bit, into bytes that are still zero.
    fn write_number(&mut self, offset: u64, first_bit: u32, bits: u32, words: impl Iterator<Item = u64>) -> Result<()> {
        let bytes = self.reserve(offset + u64::from(first_bit / 8), (first_bit % 8 + bits).div_ceil(8) as usize)?;
        for (word, start) in words.zip((0..).step_by(8)) {
            let shifted = (u128::from(word) << (first_bit % 8)).to_le_bytes();
            bytes[start..].iter_mut().zip(shifted).for_each(|(byte, part)| *byte |= part);
        }
        Ok(())
    }
}

/// A symbol's address plus a number, or only a number.
struct Address(Option<SymbolId>, i64);

impl<'c> Importer<'c> {
    pub fn write_constant(&mut self, image: &mut Image, offset: u64, constant: Val<'c>, layout: &Layout) -> Result<()> {
        use ValueKind::*;
        match (constant.kind(), &layout.form) {
            (LLVMUndefValueValueKind | LLVMPoisonValueKind | LLVMConstantAggregateZeroValueKind, _) => {}
            (LLVMConstantDataArrayValueKind | LLVMConstantDataVectorValueKind, _) => {
                let data = constant.raw_data();
                image.reserve(offset, data.len())?.copy_from_slice(data);
            }
            (_, Form::Array(..) | Form::Struct(_)) => {
                for index in 0..constant.operand_count() {
                    let member = layout.member(index.into());
                    self.write_constant(image, offset + member.offset, constant.operand(index), &member.layout)?;
                }
            }
            (LLVMConstantExprValueKind, &Form::Simple(shape)) => self.write_lane(image, offset, 0, constant, shape)?,
            (_, &Form::Simple(shape)) => {
                let is_vector = constant.ty().kind() == TypeKind::LLVMVectorTypeKind;
                for lane in 0..shape.lanes {
                    let element = if is_vector { constant.aggregate_element(lane) } else { constant };
                    self.write_lane(image, offset, lane * shape.bits, element, Shape { lanes: 1, ..shape })?;
                }
            }
        }
        Ok(())
    }

    fn write_lane(
        &mut self,
        image: &mut Image,
        offset: u64,
        first_bit: u32,
        constant: Val<'c>,
        shape: Shape,
    ) -> Result<()> {
        if matches!(constant.kind(), ValueKind::LLVMConstantIntValueKind | ValueKind::LLVMConstantFPValueKind) {
            return image.write_number(offset, first_bit, shape.bits, constant.words(shape.bits));
        }
        match self.address(constant)? {
            Some(Address(None, 0)) => Ok(()),
            Some(Address(None, number)) if shape.bits <= 64 => {
                image.write_number(offset, first_bit, shape.bits, [number as u64].into_iter())
            }
            Some(Address(Some(symbol), addend)) if shape.total_bits() == 64 => {
                let offset = offset + u64::from(first_bit / 8);
                image.pointers.push(StoredPointer { offset, symbol, addend });
                image.reserve(offset, 8).map(drop)
            }
            _ => Err(Diagnostic::unsupported(format!("`{constant}` is not supported in an initialiser"))),
        }
    }

    /// `None` for an expression that no relocation can express.
    fn address(&mut self, constant: Val<'c>) -> Result<Option<Address>> {
        use ValueKind::*;
        Ok(match constant.kind() {
            LLVMUndefValueValueKind | LLVMPoisonValueKind | LLVMConstantPointerNullValueKind => Some(Address(None, 0)),
            LLVMConstantIntValueKind => constant.as_integer().map(|number| Address(None, number as i64)),
            LLVMGlobalAliasValueKind if !self.may_be_overridden(constant) => self.address(constant.aliasee())?,
            LLVMFunctionValueKind | LLVMGlobalVariableValueKind | LLVMGlobalAliasValueKind => {
                Some(Address(Some(self.symbol(constant)?), 0))
            }
            LLVMConstantExprValueKind => self.expression_address(constant)?,
            _ => None,
        })
    }

    fn expression_address(&mut self, expression: Val<'c>) -> Result<Option<Address>> {
        let Some(Address(symbol, base)) = self.address(expression.operand(0))? else { return Ok(None) };
        let (from, to) = (Shape::of(expression.operand(0).ty())?, Shape::of(expression.ty())?);
        let offset = match expression.expression_opcode() {
            _ if from.lanes != 1 || to.lanes != 1 => None,
            // The null pointer of LDS and of private memory has all bits set.
            Opcode::LLVMAddrSpaceCast if (symbol, base, from.bits, to.bits) == (None, 0, 64, 32) => {
                Some(u32::MAX.into())
            }
            Opcode::LLVMAddrSpaceCast => (from.bits == to.bits).then_some(0),
            Opcode::LLVMBitCast | Opcode::LLVMPtrToInt | Opcode::LLVMIntToPtr => {
                (from.bits == to.bits || (symbol.is_none() && from.bits < to.bits)).then_some(0)
            }
            Opcode::LLVMAdd => expression.operand(1).as_integer().map(|number| sign_extend(number, to.bits)),
            Opcode::LLVMGetElementPtr => {
                let offset = self.element_offset(expression)?;
                offset.scaled.is_empty().then_some(offset.constant)
            }
            _ => None,
        };
        Ok(offset.map(|offset| Address(symbol, base.wrapping_add(offset))))
    }
}
