//! Instructions that give addresses.

use rgc_ir::generic::{AddressSpace, Build, Flags, Op, StackSlotData, Value, low_mask};
use rgc_ir::{Diagnostic, Result};
use rgc_reader::{Attachment, Flags as Written, Instruction, TypeKind, Val};
use smallvec::SmallVec;

use super::Translator;
use super::lanes::{Emitter, Pieces, Vector, single};
use crate::layout::{Layouts, Shape};
use crate::limits::{self, MAX_OBJECT_BYTES};

/// What a `getelementptr` adds to its base.
pub struct ElementOffset<'c> {
    pub constant: i64,
    /// The other indices, each with the bytes that one step of it adds.
    pub scaled: SmallVec<[(Val<'c>, u64); 2]>,
    /// Adding the constant last changes the order of the additions.
    is_reordered: bool,
}

impl<'c> Layouts<'c> {
    pub fn element_offset(&self, gep: Instruction<'c>) -> Result<ElementOffset<'c>> {
        let mut offset = ElementOffset { constant: 0, scaled: SmallVec::new(), is_reordered: false };
        let mut ty = gep.element_type();
        for (position, index) in gep.operands().enumerate().skip(1) {
            let stride = match ty.kind() {
                _ if position == 1 => self.of(ty)?.size,
                TypeKind::Struct { .. } => {
                    let field =
                        self.member(ty, index.as_splat_integer().expect("the verifier admits only constants"))?;
                    (ty, offset.constant) = (field.ty, offset.constant.wrapping_add(field.offset as i64));
                    continue;
                }
                kind => {
                    let (element, layout) = self.element(ty)?;
                    ty = element;
                    if let TypeKind::Vector { .. } = kind { (Shape::of(element)?.bits / 8).into() } else { layout.size }
                }
            };
            if let Some(steps) = index.as_signed_integer() {
                offset.constant = offset.constant.wrapping_add(steps.wrapping_mul(stride as i64));
            } else {
                offset.is_reordered |= offset.constant != 0;
                offset.scaled.push((index, stride));
            }
        }
        Ok(offset)
    }
}

impl<'c> Translator<'_, '_, 'c> {
    pub(super) fn element_address(&mut self, gep: Instruction<'c>) -> Result<Pieces> {
        let (b, shape, base) = (self.b, Shape::of(gep.ty())?, self.vector(gep.operand(0))?);
        if shape.space() == Some(AddressSpace::BufferResource) {
            return Err(Diagnostic::unsupported("`getelementptr` on a buffer resource is not supported"));
        }
        let offset = self.layouts.element_offset(gep)?;
        let mut indices = SmallVec::<[(Vector, u64); 2]>::new();
        for &(index, stride) in &offset.scaled {
            indices.push((self.vector(index)?, stride));
        }
        let mut flags = Flags::empty();
        flags.set(Flags::NUW, gep.flags.contains(Written::NUW));
        flags.set(Flags::NSW, gep.flags.intersects(Written::NSW | Written::IN_BOUNDS));
        // Without the constant, a partial sum may lie outside the object.
        let mut sum_flags = if offset.is_reordered && !flags.contains(Flags::NUW) { Flags::empty() } else { flags };
        if !gep.flags.contains(Written::IN_BOUNDS) {
            sum_flags -= Flags::NSW;
        }
        let is_uniform = offset.scaled.len() <= 1 && gep.metadata(Attachment::Uniform).is_some();
        sum_flags.set(Flags::UNIFORM, is_uniform);
        let bits = if shape.bits == 64 { 64 } else { 32 };
        Ok(b.gather(shape, |lane| {
            let steps = indices
                .iter()
                .map(|(index, stride)| b.scale(b.resize(b.lane(index, lane), bits, true), *stride, flags));
            let address = steps.fold(b.lane(&base, lane), |address, step| b.advance(address, step, sum_flags));
            b.advance(address, b.constant(offset.constant as u64, bits), sum_flags)
        }))
    }

    pub(super) fn alloca(&mut self, inst: Instruction<'c>, align_log2: u8) -> Result<Pieces> {
        let (b, element_size) = (self.b, self.layouts.of(inst.element_type())?.size);
        let count = self.scalar(inst.operand(0))?;
        let address = match b.as_constant(count).filter(|_| !self.flow.may_repeat()) {
            Some(count) => self.stack_slot(element_size.saturating_mul(count), align_log2)?,
            None => b.op(Op::DynamicAlloca { align_log2 }, 32, &[b.mul(b.resize(count, 32, false), element_size)]),
        };
        match Shape::of(inst.ty())?.space() {
            Some(AddressSpace::Private) => Ok(single(address)),
            Some(AddressSpace::Flat) => Ok(single(b.stack_to_flat(address))),
            _ => Err(Diagnostic::invalid("an `alloca` must be in address space 5").with_hint("add `, addrspace(5)`")),
        }
    }

    pub(super) fn stack_slot(&self, size: u64, align_log2: u8) -> Result<Value> {
        if size.max(1 << align_log2) > MAX_OBJECT_BYTES {
            return Err(limits::exceeded("a variable on the stack", MAX_OBJECT_BYTES >> 20, "MiB"));
        }
        let mut body = self.b.body_mut();
        let slot = body.stack_slots.push(StackSlotData::new(size as u32, align_log2));
        Ok(body.leaf(Op::StackAddress(slot), 32))
    }
}

impl Emitter<'_> {
    fn scale(&self, index: Value, stride: u64, flags: Flags) -> Value {
        let bits = self.bits(index);
        match stride & low_mask(bits) {
            stride if stride.is_power_of_two() => {
                self.flagged(Op::Shl, bits, flags, &[index, self.constant(stride.ilog2().into(), 32)])
            }
            stride => self.flagged(Op::Mul, bits, flags, &[index, self.constant(stride, bits)]),
        }
    }

    pub fn stack_to_flat(&self, address: Value) -> Value {
        self.flagged(
            Op::AddrSpaceCast { from: AddressSpace::Private, to: AddressSpace::Flat },
            64,
            Flags::NONZERO,
            &[address],
        )
    }

    /// [`Flags::NONZERO`] promises that the pointer is not null.
    pub fn cast_address(&self, pointer: &Vector, result: Shape, flags: Flags) -> Pieces {
        let (from, to) = pointer.shape.space().zip(result.space()).expect("the verifier admits only pointers");
        self.gather(result, |lane| match (from, to, self.lane(pointer, lane)) {
            (_, _, value) if from == to => value,
            (AddressSpace::BufferResource, AddressSpace::BufferFat, resource) => {
                self.concat(&[self.constant(0, 32), resource])
            }
            (_, _, value) => self.flagged(Op::AddrSpaceCast { from, to }, result.bits, flags, &[value]),
        })
    }
}
