//! Constant offsets that are too large for an instruction.

use rgc_ir::generic::{AddressSpace, Inst, Op, Value};
use rustc_hash::FxHashMap;

use super::{Addressing, MAX_OFFSET};
use crate::memory::{access_of, is_unchanging_load, split_offset};

const MAX_LDS_OFFSET: i64 = 0xffff;

impl Addressing<'_> {
    /// The offsets that the instruction for this access can hold, where splitting larger ones is worth sharing.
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
        let mut far = Vec::new();
        for &user in self.body.blocks.values().flat_map(|block| &block.insts) {
            if let Some((min, max)) = self.offset_range(&self.body[user]) {
                let (base, offset) = split_offset(self.body, self.body[user].args[0]);
                if !(min..=max).contains(&offset) && offset.unsigned_abs() < 1 << 48 {
                    far.push((base, offset, user, min, max));
                }
            }
        }
        if far.is_empty() {
            return;
        }
        far.sort_unstable();
        let mut anchors = FxHashMap::default();
        let mut current = None;
        for (base, offset, user, min, max) in far {
            let reaches = |&(other, anchor): &(Value, i64)| other == base && (min..=max).contains(&(offset - anchor));
            current = current.filter(reaches).or(Some((base, offset - min)));
            anchors.extend(current.map(|(_, anchor)| (user, anchor)));
        }
        self.rewrite(|this, user| {
            if let Some(&anchor) = access_of(this.body[user].op).and_then(|_| anchors.get(&user)) {
                let (base, offset) = split_offset(this.body, this.body[user].args[0]);
                let anchored = this.advance(base, anchor);
                this.body[user].args[0] = this.with_constant(Op::PtrAdd, anchored, offset - anchor);
            }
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
