//! Addressing modes for 64-bit pointers.

use rgc_ir::generic::{AddressSpace, Flags, Op, Value, sign_extend};
use rgc_ir::machine::Dword;
use rgc_isa::{Feature, OffsetRange};

use super::{Address, FLAT, GLOBAL};
use crate::select::Selector;
use crate::select::alu::ADD;
use crate::select::build::{Derived, constant_pair};

/// A pointer as a base and a constant.
pub struct Displaced {
    pub base: Value,
    pub offset: i64,
    /// The pointer is the base plus the offset as whole numbers, with the base unsigned: nothing wraps round.
    pub is_exact: bool,
    /// No addition wraps as an unsigned one, so the base is at most the pointer.
    pub only_rises: bool,
    /// The base points into the same object.
    pub is_in_bounds: bool,
}

impl Displaced {
    fn by_nothing(pointer: Value) -> Self {
        Displaced { base: pointer, offset: 0, is_exact: true, only_rises: true, is_in_bounds: true }
    }
}

/// Splits an offset into a part that the field holds and a round rest, which neighbouring accesses can share.
pub fn split_offset(offset: i64, range: OffsetRange) -> (i64, i64) {
    if range.contains(offset) {
        return (offset, 0);
    }
    let span = i64::from(range.max) - i64::from(range.min) + 1;
    let held = (offset.wrapping_sub(range.min.into())).rem_euclid(span) + i64::from(range.min);
    (held, offset.wrapping_sub(held))
}

pub fn non_negative(range: OffsetRange) -> OffsetRange {
    OffsetRange { min: 0, ..range }
}

impl Selector<'_> {
    pub(super) fn displace(&self, pointer: Value) -> Displaced {
        let mut result = Displaced::by_nothing(pointer);
        loop {
            let inst = &self.body[result.base];
            let adds =
                matches!(inst.op, Op::PtrAdd | Op::Add) || inst.op == Op::Or && inst.flags.contains(Flags::DISJOINT);
            let Some(constant) = inst.args.get(1).and_then(|&arg| self.body.as_constant(arg)).filter(|_| adds) else {
                return result;
            };
            let step = sign_extend(constant, inst.bits);
            let rises = step >= 0 && (inst.op == Op::Or || inst.flags.contains(Flags::NUW));
            let is_in_bounds = inst.op == Op::PtrAdd && inst.flags.contains(Flags::NSW);
            result.offset = result.offset.wrapping_add(step);
            result.is_exact &= rises || is_in_bounds;
            result.only_rises &= rises;
            // Apertures are aligned to 4 GiB.
            result.is_in_bounds &= is_in_bounds || inst.op == Op::Or && constant >> 32 == 0;
            result.base = inst.args[0];
        }
    }

    /// A base that is the same in all lanes, and an unsigned 32-bit offset.
    pub(super) fn as_base_and_offset(&self, pointer: Value) -> Option<(Value, Value)> {
        let inst = &self.body[pointer];
        let (Op::PtrAdd | Op::Add, &[a, b]) = (inst.op, &inst.args[..]) else { return None };
        [(a, b), (b, a)].into_iter().find(|&(base, offset)| self.is_uniform(base) && self.fits_in(offset, 32, false))
    }

    /// `base + constant`, computed once per block.
    pub(super) fn displaced_pair(&mut self, base: [Dword; 2], constant: i64) -> [Dword; 2] {
        match constant {
            0 => base,
            _ => self.derive(Derived::Sum(base, constant), |this| this.add_64(base, constant_pair(constant as u64))),
        }
    }

    pub(super) fn displaced_dword(&mut self, base: Dword, constant: i64) -> Dword {
        match constant {
            0 => base,
            _ => self.derive_one(Derived::Sum([base, Dword::Off], constant), |this| {
                this.alu_const(ADD, base, constant as u32)
            }),
        }
    }

    pub(super) fn wide_pointer(&mut self, pointer: Value) -> [Dword; 2] {
        match self.body[pointer].bits {
            32 => [self.dword(pointer), Dword::Const(self.function.attributes.address_high_bits)],
            _ => self.pair(pointer),
        }
    }

    /// Like [`displace`](Self::displace), but a 32-bit pointer must not wrap before it is widened.
    pub(super) fn displace_wide(&self, pointer: Value) -> Displaced {
        let displaced = self.displace(pointer);
        if self.body[pointer].bits == 64 || displaced.is_exact { displaced } else { Displaced::by_nothing(pointer) }
    }

    pub(super) fn wide_address(&mut self, pointer: Value, space: AddressSpace, extra: u32) -> Address {
        let limits = self.target.limits();
        let Displaced { mut base, mut offset, is_in_bounds, .. } = self.displace_wide(pointer);
        if space == AddressSpace::Flat || !self.target.has(Feature::GlobalInstructions) {
            // The base alone picks the aperture, so it must point into the same object.
            if space == AddressSpace::Flat && !is_in_bounds {
                (base, offset) = (pointer, 0);
            }
            let (held, rest) = split_offset(offset.wrapping_add(extra.into()), limits.flat_offset);
            let (held, rest) = if space == AddressSpace::Flat && rest != 0 { (0, held + rest) } else { (held, rest) };
            let address = self.wide_pointer(base);
            let address = self.displaced_pair(address, rest);
            return Address::new(&FLAT, &[&self.in_vgprs(&address), &[Dword::Off]], held);
        }
        let (held, rest) = split_offset(offset.wrapping_add(extra.into()), limits.global_offset);
        let whole = self.wide_pointer(base);
        let parts = self.as_base_and_offset(base).filter(|_| self.body[base].bits == 64);
        let (scalar, vector, rest) = match parts {
            _ if self.all_scalar(&whole) => match u32::try_from(rest) {
                Ok(rest) => (whole, Dword::Const(rest), 0),
                Err(_) => (whole, Dword::Const(0), rest),
            },
            Some((base, offset)) if self.in_scalar_unit(base) => {
                let index = self.dword(offset);
                // One vector addition is shorter than two scalar ones, if it cannot overflow.
                match self.fits_in(offset, 31, false) && (0..1 << 31).contains(&rest) {
                    true => (self.pair(base), self.displaced_dword(index, rest), 0),
                    false => (self.pair(base), index, rest),
                }
            }
            _ => {
                let address = self.displaced_pair(whole, rest);
                return Address::new(&GLOBAL, &[&self.in_vgprs(&address), &[Dword::Off]], held);
            }
        };
        let scalar = self.displaced_pair(scalar, rest);
        Address::new(&GLOBAL, &[&[self.in_vgpr(vector)], &self.in_sgprs(&scalar)], held)
    }
}
