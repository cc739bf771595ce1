//! The hash table of value numbering.

use cranelift_entity::packed_option::PackedOption;
use rgc_ir::generic::{Body, Inst, Op, Value};

/// Open addressing. The instructions themselves are the keys.
#[derive(Default)]
pub struct Table {
    slots: Vec<PackedOption<Value>>,
    /// How many more values fit.
    room: usize,
    shift: u32,
}

#[inline]
pub fn commutes(op: Op) -> bool {
    use Op::*;
    matches!(op, Add | Mul | UMulHigh | SMulHigh | And | Or | Xor | UMin | UMax | SMin | SMax | UAddSat | FAdd | FMul)
}

/// Its high bits are the best.
#[inline(always)]
fn hash(inst: &Inst, epoch: u32) -> u64 {
    const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
    let number = |value: Value| u64::from(value.as_u32());
    let of_args = match inst.args[..] {
        // Only extractions often differ in nothing but the operation's own fields.
        [only] if let Op::Extract(offset) = inst.op => number(only) | u64::from(offset) << 22,
        [left, right] => number(left.min(right)) | number(left.max(right)) << 22,
        ref args => args.iter().fold(0, |hash: u64, &arg| (hash.rotate_left(27) ^ number(arg)).wrapping_mul(MIXER)),
    };
    (of_args ^ u64::from(epoch) << 44).wrapping_mul(MIXER)
}

#[inline(always)]
fn is_equal(left: &Inst, right: &Inst) -> bool {
    left.op == right.op
        && left.bits == right.bits
        && match (&left.args[..], &right.args[..]) {
            ([a, b], [c, d]) => (a, b) == (c, d) || (a, b) == (d, c) && commutes(left.op),
            (left, right) => left.iter().eq(right),
        }
}

impl Table {
    /// Empties it, and makes room for about so many values.
    pub fn reset(&mut self, count: usize) {
        let size = (2 * count + 16).next_power_of_two();
        self.slots.clear();
        self.slots.resize(size, None.into());
        (self.room, self.shift) = (size / 4 * 3, 64 - size.ilog2());
    }

    /// Finds an equal instruction of the same epoch, and the slot where `inst` would go instead.
    #[inline(always)]
    pub fn find(
        &self,
        body: &Body,
        inst: &Inst,
        epoch: u32,
        epoch_of: impl Fn(Value) -> u32,
    ) -> (usize, Option<Value>) {
        let mut index = (hash(inst, epoch) >> self.shift) as usize;
        loop {
            match self.slots[index].expand() {
                Some(other) if !is_equal(&body[other], inst) || epoch_of(other) != epoch => {
                    index = (index + 1) & (self.slots.len() - 1);
                }
                found => return (index, found),
            }
        }
    }

    /// Returns whether the table must grow.
    #[inline(always)]
    pub fn insert(&mut self, slot: usize, value: Value) -> bool {
        self.slots[slot] = value.into();
        self.room -= 1;
        self.room == 0
    }

    #[cold]
    pub fn grow(&mut self, body: &Body, epoch_of: impl Fn(Value) -> u32) {
        let values: Vec<Value> = self.slots.iter().filter_map(|slot| slot.expand()).collect();
        self.reset(2 * values.len());
        for value in values {
            let (slot, _) = self.find(body, &body[value], epoch_of(value), &epoch_of);
            self.insert(slot, value);
        }
    }
}
