//! Addressing modes for 64-bit pointers.

use rgc_ir::generic::{Access, AddressSpace, Flags, Inst, Intrinsic, Op, Value, sign_extend};
use rgc_ir::machine::Dword;
use rgc_isa::{Feature, OffsetRange};

use super::AddressOperands;
use crate::select::Selector;
use crate::select::alu::ADD;
use crate::select::build::{Derived, constant_pair};
use crate::select::survey::Notes;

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
            let adds = matches!(inst.op, Op::PtrAdd | Op::Add) && !self.body.is_stepped_pointer(result.base)
                || matches!(inst.op, Op::Or) && inst.flags.contains(Flags::DISJOINT);
            let Some(constant) = inst.args.get(1).and_then(|&arg| self.body.as_constant(arg)).filter(|_| adds) else {
                return result;
            };
            let step = sign_extend(constant, inst.bits);
            let rises = step >= 0 && (matches!(inst.op, Op::Or) || inst.flags.contains(Flags::NUW));
            let is_in_bounds = matches!(inst.op, Op::PtrAdd) && inst.flags.contains(Flags::NSW);
            result.offset = result.offset.wrapping_add(step);
            result.is_exact &= rises || is_in_bounds;
            result.only_rises &= rises;
            // Apertures are aligned to 4 GiB.
            result.is_in_bounds &= is_in_bounds || matches!(inst.op, Op::Or) && constant >> 32 == 0;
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

    /// The base alone picks the aperture of a flat address, so it must point into the same object.
    pub(super) fn flat_address(&mut self, pointer: Value, space: AddressSpace, extra: u32) -> AddressOperands {
        let is_flat = space == AddressSpace::Flat;
        let displaced = Some(self.displace_wide(pointer)).filter(|displaced| displaced.is_in_bounds || !is_flat);
        let Displaced { base, offset, .. } = displaced.unwrap_or(Displaced::by_nothing(pointer));
        let (held, rest) = split_offset(offset.wrapping_add(extra.into()), self.target.limits().flat_offset);
        let (held, rest) = if is_flat && rest != 0 { (0, held + rest) } else { (held, rest) };
        self.address_in_vgprs(base, held, rest)
    }

    /// With no scalar base to split off, an access that takes in no constant reads the sum that others may need too.
    pub(super) fn is_whole_in_vgprs(&self, pointer: Value) -> bool {
        let base = self.displace(pointer).base;
        !self.is_uniform(base) && self.as_base_and_offset(base).is_none()
    }

    pub(super) fn address_in_vgprs(&mut self, base: Value, held: i64, rest: i64) -> AddressOperands {
        let address = self.wide_pointer(base);
        let address = self.displaced_pair(address, rest);
        AddressOperands::new(&[&address.map(|dword| self.in_tuple(dword)), &[Dword::Off]], held)
    }

    pub(super) fn global_address(&mut self, pointer: Value, extra: u32) -> AddressOperands {
        self.global_address_within(pointer, extra, self.target.limits().global_offset)
    }

    pub(super) fn global_address_within(&mut self, pointer: Value, extra: u32, range: OffsetRange) -> AddressOperands {
        let Displaced { base, offset, .. } = self.displace_wide(pointer);
        let (held, rest) = split_offset(offset.wrapping_add(extra.into()), range);
        let parts = self.as_base_and_offset(base).filter(|_| self.body[base].bits == 64);
        let (scalar, vector, rest) = match parts {
            Some((base, offset)) if self.in_scalar_unit(base) && !self.in_scalar_unit(offset) => {
                let index = self.dword(offset);
                // One vector addition is shorter than two scalar ones, if it cannot overflow.
                match (0..1 << 31).contains(&rest) && self.fits_in(offset, 31, false) {
                    true => (self.pair(base), self.displaced_dword(index, rest), 0),
                    false => (self.pair(base), index, rest),
                }
            }
            // The vector operand takes a move anyway.
            Some((base, offset)) if self.in_scalar_unit(base) && rest == 0 && self.preheader().is_none() => {
                (self.pair(base), self.dword(offset), 0)
            }
            _ if !self.in_scalar_unit(base) => return self.address_in_vgprs(base, held, rest),
            _ => match u32::try_from(rest) {
                Ok(rest) => (self.wide_pointer(base), Dword::Const(rest), 0),
                Err(_) => (self.wide_pointer(base), Dword::Const(0), rest),
            },
        };
        let scalar = self.displaced_pair(scalar, rest);
        AddressOperands::new(&[&[self.in_vgpr(vector)], &scalar.map(|dword| self.in_sgpr(dword))], held)
    }

    /// For an access that is sure to fold the sums in its address: which operand that is, and the values that it reads.
    #[inline]
    pub(in crate::select) fn address_parts(&self, inst: &Inst) -> Option<(usize, [Value; 2])> {
        let access = match inst.op {
            Op::Load(access) | Op::Store(access) | Op::Atomic(_, access) => access,
            Op::Intrinsic(Intrinsic::TransposingLoad(opcode)) => Intrinsic::transposing_access(opcode),
            Op::Intrinsic(Intrinsic::FillLds(fill)) if !fill.from_buffer && !self.is_whole_in_vgprs(inst.args[0]) => {
                Access::plain(AddressSpace::Global, 0)
            }
            Op::Intrinsic(Intrinsic::Buffer(_)) => return Some((2, [self.displace(inst.args[2]).base; 2])),
            _ => return None,
        };
        let Displaced { base, offset, .. } = self.displace(inst.args[0]);
        match access.space {
            AddressSpace::Lds => Some((0, [self.without_variable(base).0; 2])),
            AddressSpace::Global | AddressSpace::Constant if offset % 4 == 0 || !self.is_uniform(base) => {
                let is_split = |&(base, offset): &(Value, Value)| {
                    !self.is_marked(base, Notes::VECTOR)
                        && !self.is_uniform(offset)
                        && self.target.has(Feature::GlobalInstructions)
                };
                Some((0, self.as_base_and_offset(base).filter(is_split).map_or([base; 2], Into::into)))
            }
            _ => None,
        }
    }
}
