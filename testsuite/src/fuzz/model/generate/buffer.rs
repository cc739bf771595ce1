//! Buffer accesses whose offsets wrap or leave the bounds.

use super::Generator;
use crate::fuzz::model::input;
use crate::fuzz::model::promise::Promises;
use crate::fuzz::model::tree::{Buffer, INPUT, Op, Operand, Route, SLICE_BYTES, WORK};
use crate::fuzz::types::{I32, Type};

impl Generator {
    /// An offset near zero or near the buffer's end, on either side.
    fn buffer_offset(&mut self, records: u32) -> Operand {
        let index = if self.is_uniform || self.chance(70) { self.near_zero(I32) } else { self.thread() };
        let (scale, centre) = (self.pick(&[2, 2, 3, 4]), self.pick(&[0, 0, records, 4u32.wrapping_neg()]));
        // llc merges accesses whose offsets wrap.
        let centre = if self.is_for_llc() { records.max(32) } else { centre };
        let offset = self.with_constant("shl", index, scale);
        let offset = if centre == 0 { offset } else { self.with_constant("add", offset, centre.into()) };
        if self.is_for_llc() || self.chance(70) {
            return offset;
        }
        // The constant is inside a sum that may wrap.
        let small = self.near_zero(I32);
        let scaled = self.with_constant("shl", small, 3);
        let marked = self.with_constant("or", scaled, 4);
        self.apply("add", I32, vec![offset, marked])
    }

    fn fits_buffer(ty: Type) -> bool {
        Self::stored(ty) == ty && (ty.bits() == 32 || ty.length.is_none() && ty.bits() < 32)
    }

    fn buffer(&mut self, bytes: u32, ty: Type, is_writable: bool) -> Buffer {
        let scalar = if is_writable || ty.bits() < 32 { Route::Words } else { Route::Scalar };
        Buffer { bytes, route: self.pick(&[Route::Resource, Route::Resource, Route::Words, Route::Fat, scalar]) }
    }

    fn input_buffer(&mut self, ty: Type) -> (Operand, u32) {
        let start = input::section(ty.element_type(), self.sort(ty));
        (self.plus(Operand::Object(INPUT), start as i32), self.pick(&[4, 8, 16, 40, 128]))
    }

    pub(super) fn buffer_load(&mut self, ty: Type) -> Option<Operand> {
        if !Self::fits_buffer(ty) {
            return None;
        }
        let (base, records) = self.input_buffer(ty);
        let offset = self.buffer_offset(records);
        let buffer = self.buffer(records, ty, false);
        Some(self.compute(ty, Op::BufferLoad(buffer), Promises::NONE, vec![base, offset]))
    }

    /// Neighbouring accesses, which invite merging. A thread's own slice needs a descriptor for each lane.
    pub(super) fn buffer_run(&mut self) {
        let ty = Some(self.any_type()).filter(|&ty| Self::fits_buffer(ty)).unwrap_or(I32);
        self.choose_uniformity();
        let is_writable = self.function().is_entry && self.chance(40);
        let (base, records, first) = match is_writable {
            true if self.chance(25) => (self.slice(WORK), 16, self.buffer_offset(16)),
            true => {
                let (thread, shift) = (self.thread(), self.pick(&[0, 4u32.wrapping_neg(), 8u32.wrapping_neg()]));
                let shift = if self.is_for_llc() { 0 } else { shift };
                let own = self.with_constant("mul", thread, SLICE_BYTES.into());
                (Operand::Object(WORK), 4 * self.rng.u32(1..200), self.with_constant("add", own, shift.into()))
            }
            false => {
                let (base, records) = self.input_buffer(ty);
                (base, records, self.buffer_offset(records))
            }
        };
        let buffer = self.buffer(records, ty, is_writable);
        for step in 0..self.rng.u32(2..5).min(SLICE_BYTES / ty.bytes()) {
            let offset = if step == 0 {
                first.clone()
            } else {
                self.with_constant("add", first.clone(), (step * ty.bytes()).into())
            };
            if is_writable && self.chance(75) {
                let value = self.leaf(ty);
                self.effect(Op::BufferStore(buffer), Promises::NONE, vec![base.clone(), offset, value]);
            } else {
                let value = self.compute(ty, Op::BufferLoad(buffer), Promises::NONE, vec![base.clone(), offset]);
                self.keep(value);
            }
        }
    }
}
