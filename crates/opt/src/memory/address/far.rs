//! Constant offsets that are too large for an instruction.

use rgc_ir::generic::{AddressSpace, Inst, Op, Value};

use super::{Addressing, MAX_OFFSET};
use crate::memory::{access_of, split_offset};
use crate::mobility::is_unchanging_load;

const MAX_LDS_OFFSET: i64 = 0xffff;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct FarAccess {
    base: Value,
    offset: i64,
    /// What the instruction can hold.
    min: i64,
    max: i64,
    /// The part of the offset that goes into the base.
    anchor: i64,
}

impl Addressing<'_> {
    /// The offsets that the instruction for this access can hold, where splitting larger ones is worth sharing.
    #[inline]
    fn offset_range(&self, inst: &Inst) -> Option<(i64, i64)> {
        let access = access_of(inst.op)?;
        let is_scalar = is_unchanging_load(inst.op) && inst.bits >= 32 && !self.variations[inst.args[0]].is_divergent;
        let limits = self.function.target.limits();
        let range = match access.space {
            AddressSpace::Lds => return Some((0, MAX_LDS_OFFSET)),
            AddressSpace::Global | AddressSpace::Constant if !is_scalar => limits.global_offset,
            _ => return None,
        };
        (range.max > 0).then_some((range.min.into(), range.max.into()))
    }

    /// Gives accesses whose constants do not fit in an instruction a nearer base, which their neighbours share.
    pub fn anchor_far_offsets(&mut self) {
        let mut far = self.find(|_, user| {
            let (min, max) = self.offset_range(user)?;
            let (base, offset) = split_offset(self.body, user.args[0]);
            let is_far = !(min..=max).contains(&offset) && offset.unsigned_abs() < 1 << 48;
            is_far.then_some(FarAccess { base, offset, min, max, anchor: 0 })
        });
        let mut sorted: Vec<_> = far.iter_mut().map(|chosen| &mut chosen.detail).collect();
        sorted.sort_unstable();
        let mut current = None;
        for FarAccess { base, offset, min, max, anchor } in sorted {
            let reaches =
                |&(other, anchor): &(Value, i64)| other == *base && (*min..=*max).contains(&(*offset - anchor));
            *anchor = current.insert(current.filter(reaches).unwrap_or((*base, *offset - *min))).1;
        }
        self.rewrite(far, |this, user, FarAccess { base, offset, anchor, .. }| {
            let anchored = this.advance(base, anchor);
            this.body[user].args[0] = this.with_constant(Op::PtrAdd, anchored, offset - anchor);
        });
    }

    /// Adds to an address without losing its form of a uniform base and a 32-bit offset.
    fn advance(&mut self, address: Value, distance: i64) -> Value {
        let (Op::PtrAdd, &[base, extended]) = (self.body[address].op, &self.body[address].args[..]) else {
            return self.with_constant(Op::PtrAdd, address, distance);
        };
        let is_offset = self.body[extended].op == Op::ZExt && self.body[self.body[extended].args[0]].bits == 32;
        let bits = self.body[address].bits;
        if !is_offset || self.variations[base].is_divergent {
            return self.with_constant(Op::PtrAdd, address, distance);
        }
        let offset = self.body[extended].args[0];
        if distance >= 0 && self.known[offset].max.saturating_add(distance as u64) <= MAX_OFFSET {
            let offset = self.with_constant(Op::Add, offset, distance);
            let extended = self.emit(Op::ZExt, bits, &[offset]);
            return self.emit(Op::PtrAdd, bits, &[base, extended]);
        }
        let base = self.with_constant(Op::PtrAdd, base, distance);
        self.emit(Op::PtrAdd, bits, &[base, extended])
    }
}
