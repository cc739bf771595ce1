//! The hash table of value numbering.

use std::hash::{Hash, Hasher};

use rgc_ir::generic::{Body, Inst, Op, Value};
use rustc_hash::FxHasher;

#[derive(Clone, Copy, Default)]
struct Slot {
    /// Zero when the slot is free.
    hash: u32,
    epoch: u32,
    value: u32,
}

pub struct Place {
    index: usize,
    hash: u32,
    epoch: u32,
}

pub struct Table {
    slots: Vec<Slot>,
    used: usize,
}

pub fn commutes(op: Op) -> bool {
    use Op::*;
    matches!(op, Add | Mul | UMulHigh | SMulHigh | And | Or | Xor | UMin | UMax | SMin | SMax | UAddSat | FAdd | FMul)
}

fn hash(inst: &Inst, epoch: u32) -> u32 {
    let mut hasher = FxHasher::default();
    // Only extractions often differ in nothing but the operation's own fields.
    let offset = if let Op::Extract(offset) = inst.op { offset } else { 0 };
    (std::mem::discriminant(&inst.op), inst.bits ^ epoch << 8 ^ offset << 16).hash(&mut hasher);
    match inst.args[..] {
        [left, right] => (left.min(right), left.max(right)).hash(&mut hasher),
        _ => inst.args.iter().for_each(|arg| arg.hash(&mut hasher)),
    }
    hasher.finish() as u32 | 1 << 31
}

fn is_equal(left: &Inst, right: &Inst) -> bool {
    (left.op, left.bits) == (right.op, right.bits)
        && (left.args == right.args || commutes(left.op) && left.args.iter().eq(right.args.iter().rev()))
}

impl Table {
    pub fn with_capacity(count: usize) -> Self {
        Table { slots: vec![Slot::default(); (count * 3 / 2 + 16).next_power_of_two()], used: 0 }
    }

    /// Finds an equal instruction of the same epoch, and the place where `value` would go instead.
    #[inline]
    pub fn find(&self, body: &Body, value: Value, epoch: u32) -> (Place, Option<Value>) {
        let hash = hash(&body[value], epoch);
        let index = self.probe(hash, |slot| {
            (slot.hash, slot.epoch) == (hash, epoch) && is_equal(&body[Value::from_u32(slot.value)], &body[value])
        });
        let found = self.slots[index];
        (Place { index, hash, epoch }, (found.hash != 0).then(|| Value::from_u32(found.value)))
    }

    #[inline]
    pub fn insert(&mut self, Place { index, hash, epoch }: Place, value: Value) {
        self.used += usize::from(self.slots[index].hash == 0);
        self.slots[index] = Slot { hash, epoch, value: value.as_u32() };
        if self.used * 4 > self.slots.len() * 3 {
            self.grow();
        }
    }

    #[inline(always)]
    fn probe(&self, hash: u32, matches: impl Fn(Slot) -> bool) -> usize {
        let mask = self.slots.len() - 1;
        let mut index = hash as usize & mask;
        while self.slots[index].hash != 0 && !matches(self.slots[index]) {
            index = (index + 1) & mask;
        }
        index
    }

    fn grow(&mut self) {
        let larger = vec![Slot::default(); self.slots.len() * 2];
        for slot in std::mem::replace(&mut self.slots, larger).into_iter().filter(|slot| slot.hash != 0) {
            let index = self.probe(slot.hash, |_| false);
            self.slots[index] = slot;
        }
    }
}
