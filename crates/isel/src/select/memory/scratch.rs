//! Addressing private memory.

use rgc_ir::generic::{Flags, Op, Value};
use rgc_ir::machine::{Dword, Effects, Scratch};
use rgc_isa::Opcode::{self, *};
use rgc_isa::{Feature, OffsetRange, Reg};

use super::AddressOperands;
use super::address::{non_negative, split_offset};
use crate::select::Selector;
use crate::select::alu::ADD;
use crate::select::build::physical;

/// A private address in three optional parts.
#[derive(Clone, Copy)]
pub struct StackPlace {
    /// The stack or frame pointer.
    pub register: Option<Reg>,
    pub index: Option<Dword>,
    pub offset: i64,
}

impl StackPlace {
    pub fn at(register: Option<Reg>, offset: u32) -> Self {
        StackPlace { register, index: None, offset: offset.into() }
    }
}

impl Selector<'_> {
    pub(super) fn private_address(&mut self, pointer: Value, extra: u32) -> AddressOperands {
        let displaced = self.displace(pointer);
        let in_frame = |this: &Self, value: Value| match this.body[value].op {
            Op::StackAddress(slot) => this.slot_offset(slot).map(i64::from),
            _ => None,
        };
        // The hardware checks the register on its own, so it must not be negative.
        let is_safe_base = |this: &Self, base, only_rises: bool| only_rises || this.fits_in(base, 31, false);
        let (inst, frame) = (&self.body[displaced.base], self.out.frame.base);
        let indexed = (inst.op == Op::PtrAdd).then(|| in_frame(self, inst.args[0])).flatten();
        let mut place = match (in_frame(self, displaced.base), indexed) {
            (Some(slot), _) => StackPlace { register: frame, index: None, offset: slot + displaced.offset },
            (_, Some(slot))
                if displaced.offset >= 0 && is_safe_base(self, inst.args[1], inst.flags.contains(Flags::NUW)) =>
            {
                StackPlace { register: frame, index: Some(self.dword(inst.args[1])), offset: slot + displaced.offset }
            }
            _ if displaced.offset >= 0 && is_safe_base(self, displaced.base, displaced.only_rises) => {
                StackPlace { register: None, index: Some(self.dword(displaced.base)), offset: displaced.offset }
            }
            _ => StackPlace { register: None, index: Some(self.dword(pointer)), offset: 0 },
        };
        place.offset += i64::from(extra);
        self.stack_address(place)
    }

    fn stack_address(&mut self, mut place: StackPlace) -> AddressOperands {
        if let Some(Dword::Const(constant)) = place.index {
            (place.index, place.offset) = (None, place.offset + i64::from(constant));
        }
        let limits = self.target.limits();
        let Scratch::Buffer(descriptor) = self.out.frame.scratch else {
            return self.flat_scratch_address(place, non_negative(limits.scratch_offset));
        };
        let (held, rest) =
            if place.offset < 0 { (0, place.offset) } else { split_offset(place.offset, limits.buffer_offset) };
        let index = match place.index {
            None if rest == 0 => Dword::Off,
            index => {
                let sum = self.displaced_dword(index.unwrap_or(Dword::Const(0)), rest);
                self.in_vgpr(sum)
            }
        };
        let wave_offset = place.register.map_or(Dword::Const(0), Dword::Physical);
        let mut address = AddressOperands::new(&[&[index], &physical(descriptor, 4), &[wave_offset]], held);
        address.flags.set(rgc_isa::Flags::OFFEN, index != Dword::Off);
        address
    }

    fn flat_scratch_address(&mut self, place: StackPlace, range: OffsetRange) -> AddressOperands {
        let (held, rest) = if place.offset < 0 { (0, place.offset) } else { split_offset(place.offset, range) };
        let base = match (place.register.map(Dword::Physical), place.index) {
            (Some(register), Some(index)) => Some(self.alu(ADD, register, index)),
            (register, index) => register.or(index),
        };
        let operands = match base.map(|base| self.displaced_dword(base, rest)) {
            None if rest == 0 && self.target.has(Feature::ScratchAnyAddress) => [Dword::Off, Dword::Off],
            None => [Dword::Off, self.in_sgpr(Dword::Const(rest as u32))],
            Some(base) if self.is_vector(base) => [base, Dword::Off],
            Some(base @ Dword::Physical(_)) => [Dword::Off, base],
            Some(base) => [Dword::Off, self.in_sgpr(base)],
        };
        AddressOperands::new(&[&operands[..1], &operands[1..]], held)
    }

    pub(in crate::select) fn load_from_stack(&mut self, place: StackPlace) -> Dword {
        let (address, loaded) = (self.stack_address(place), self.temp(self.vector_bank()));
        self.emit_access(self.for_stack(SCRATCH_LOAD_B32, BUFFER_LOAD_B32), &[&[loaded]], &address, &[]);
        self.set_effects(Effects::READS_SCRATCH);
        loaded
    }

    pub(in crate::select) fn store_to_stack(&mut self, place: StackPlace, dword: Dword) {
        let (address, data) = (self.stack_address(place), self.in_tuple(dword));
        self.emit_access(self.for_stack(SCRATCH_STORE_B32, BUFFER_STORE_B32), &[], &address, &[&[data]]);
        self.set_effects(Effects::WRITES_SCRATCH);
    }

    fn for_stack(&self, flat: Opcode, buffer: Opcode) -> Opcode {
        if matches!(self.out.frame.scratch, Scratch::Buffer(_)) { buffer } else { flat }
    }
}
