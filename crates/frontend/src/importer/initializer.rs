//! The initial bytes of global variables.

use rgc_ir::generic::growth::MAX_DATA_BYTES;
use rgc_ir::generic::{StoredPointer, SymbolId, sign_extend};
use rgc_ir::{Diagnostic, Result};
use rgc_reader::{BinaryOp, CastOp, Instruction, Op, Val, ValueKind};

use super::Importer;
use crate::body::Symbols;
use crate::layout::Shape;
use crate::limits;

#[derive(Default)]
pub struct Image {
    /// Without trailing zeros, where the initialiser says `zeroinitializer` or `undef`.
    pub bytes: Vec<u8>,
    pub pointers: Vec<StoredPointer>,
}

impl Image {
    fn reserve(&mut self, offset: u64, length: usize) -> Result<&mut [u8]> {
        check_size(offset.saturating_add(length as u64))?;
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
        let bytes =
            self.reserve(offset.saturating_add((first_bit / 8).into()), (first_bit % 8 + bits).div_ceil(8) as usize)?;
        for (word, start) in words.zip((0..).step_by(8)) {
            let shifted = (u128::from(word) << (first_bit % 8)).to_le_bytes();
            bytes[start..].iter_mut().zip(shifted).for_each(|(byte, part)| *byte |= part);
        }
        Ok(())
    }
}

fn check_size(bytes: u64) -> Result<()> {
    if bytes > MAX_DATA_BYTES {
        Err(limits::exceeded("the initialised data", MAX_DATA_BYTES >> 20, "MiB"))
    } else {
        Ok(())
    }
}

/// A symbol's address plus a number, or only a number.
struct Address(Option<SymbolId>, i64);

impl<'c> Importer<'c> {
    pub fn write_constant(&mut self, image: &mut Image, offset: u64, constant: Val<'c>) -> Result<()> {
        let mut stack = vec![(offset, constant)];
        while let Some((offset, constant)) = stack.pop() {
            match constant.kind() {
                ValueKind::Undefined | ValueKind::Zero => {}
                ValueKind::Data(data) => image.reserve(offset, data.len())?.copy_from_slice(data),
                ValueKind::Aggregate if !constant.ty().is_vector() => {
                    for index in (0..constant.members().len() as u32).rev() {
                        let member = self.layouts.member(constant.ty(), index.into())?;
                        stack.push((offset.saturating_add(member.offset), constant.member(index)));
                    }
                }
                ValueKind::Aggregate => {
                    let shape = Shape::of(constant.ty())?;
                    for (element, lane) in constant.members().zip(0..) {
                        self.write_lane(image, offset, lane * shape.bits, element, Shape { lanes: 1, ..shape })?;
                    }
                }
                _ => self.write_lane(image, offset, 0, constant, Shape::of(constant.ty())?)?,
            }
        }
        self.initialised_bytes += image.bytes.len() as u64;
        check_size(self.initialised_bytes)
    }

    fn write_lane(
        &mut self,
        image: &mut Image,
        offset: u64,
        first_bit: u32,
        constant: Val<'c>,
        shape: Shape,
    ) -> Result<()> {
        if matches!(constant.kind(), ValueKind::Number) {
            return image.write_number(offset, first_bit, shape.bits, constant.words());
        }
        match self.address(constant)? {
            Some(Address(None, 0)) => Ok(()),
            Some(Address(None, number)) if shape.bits <= 64 => {
                image.write_number(offset, first_bit, shape.bits, [number as u64].into_iter())
            }
            Some(Address(Some(symbol), addend)) if shape.total_bits() == 64 => {
                let offset = offset.saturating_add((first_bit / 8).into());
                image.pointers.push(StoredPointer { offset, symbol, addend });
                image.reserve(offset, 8).map(drop)
            }
            _ => {
                let what = match constant.kind() {
                    ValueKind::Expression(expression) => format!("this `{}`", expression.op.name()),
                    ValueKind::Other(keyword) => format!("`{keyword}`"),
                    _ => format!("an address of type `{}`", constant.ty()),
                };
                Err(Diagnostic::unsupported(format!("{what} is not supported in an initialiser")))
            }
        }
    }

    /// `None` for an expression that no relocation can express.
    fn address(&mut self, mut constant: Val<'c>) -> Result<Option<Address>> {
        let mut expressions = Vec::new();
        let base = loop {
            constant = match constant.kind() {
                ValueKind::Undefined | ValueKind::Zero => break Some(Address(None, 0)),
                ValueKind::Symbol(symbol) => match self.aliasee(symbol) {
                    Some(aliasee) => aliasee,
                    None if let Some(address) = self.place(symbol)? => {
                        break Some(Address(None, address.into()));
                    }
                    None => match self.symbol(symbol)? {
                        SymbolId::Global(id) if let Some(address) = self.interface.globals[id].fixed_address => {
                            break Some(Address(None, address.into()));
                        }
                        other => break Some(Address(Some(other), 0)),
                    },
                },
                ValueKind::Expression(expression) => {
                    expressions.push(expression);
                    expression.operand(0)
                }
                _ => break constant.as_integer().map(|number| Address(None, number as i64)),
            };
        };
        let apply = |address: Option<Address>, expression| {
            address.map_or(Ok(None), |address| self.moved_address(address, expression))
        };
        expressions.into_iter().rev().try_fold(base, apply)
    }

    fn moved_address(&self, Address(symbol, base): Address, expression: Instruction<'c>) -> Result<Option<Address>> {
        let (from, to) = (Shape::of(expression.operand(0).ty())?, Shape::of(expression.ty())?);
        let offset = match expression.op {
            _ if from.lanes != 1 || to.lanes != 1 => None,
            // The null pointer of LDS and of private memory has all bits set.
            Op::Cast(CastOp::AddressSpace) if (symbol, base, from.bits, to.bits) == (None, 0, 64, 32) => {
                Some(u32::MAX.into())
            }
            Op::Cast(CastOp::AddressSpace) => (from.bits == to.bits).then_some(0),
            Op::Cast(CastOp::Bitcast | CastOp::PtrToInt | CastOp::IntToPtr) => {
                (from.bits == to.bits || (symbol.is_none() && from.bits < to.bits)).then_some(0)
            }
            Op::Binary(BinaryOp::Add) => expression.operand(1).as_integer().map(|number| sign_extend(number, to.bits)),
            Op::ElementPointer(_) => {
                let offset = self.layouts.element_offset(expression)?;
                offset.scaled.is_empty().then_some(offset.constant)
            }
            _ => None,
        };
        Ok(offset.map(|offset| Address(symbol, base.wrapping_add(offset))))
    }
}
