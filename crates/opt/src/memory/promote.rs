//! Keeps stack slots in registers.
//!
//! A slot is cut wherever an access begins or ends, and each piece becomes a variable. A small array with variable
//! indices is cut into its elements, which selects choose among.

use cranelift_entity::{EntityRef, SecondaryMap};
use rgc_ir::generic::{
    AddressSpace, Args, Body, Build, Cursor, Function, IntCondition, KnownBits, Op, Replacements, StackSlot,
    StackSlotData, Value, sign_extend,
};

use crate::variables::{LocalVariable, Variables};

/// How many selects the variable indices into one slot may cost, and how large such a slot may be.
const MAX_SELECTS: u32 = 96;
const MAX_INDEXED_BYTES: u32 = 64;
const MAX_BYTES: u32 = 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SlotIndices {
    Constant,
    Any,
}

#[derive(Clone, Copy)]
struct Pointer {
    slot: StackSlot,
    /// The constant part.
    offset: i64,
    /// The variable part, if there is one, is a multiple of two to this power.
    stride_log2: Option<u32>,
}

#[derive(Clone, Default)]
struct SlotUsage {
    escapes: bool,
    is_used: bool,
    cuts: Vec<u32>,
    selects: u32,
    /// The variable that holds the bytes from each cut to the next.
    pieces: Vec<LocalVariable>,
}

impl Pointer {
    /// The offsets at which an access of this size may begin.
    fn starts(self, size: u32, slot_size: u32) -> impl Iterator<Item = u32> + Clone {
        let last = i64::from(slot_size) - i64::from(size);
        let (range, step) = match self.stride_log2 {
            Some(log2) => (self.offset.rem_euclid(1 << log2)..=last, 1 << log2),
            None => (self.offset.max(0)..=self.offset.min(last), 1),
        };
        range.step_by(step).map(|start| start as u32)
    }
}

struct Promoter {
    pointers: Vec<Option<Pointer>>,
    usages: SecondaryMap<StackSlot, SlotUsage>,
    variables: Variables,
    replacements: Replacements,
}

pub fn has_stack_slots(body: &Body) -> bool {
    body.stack_slots.values().any(|slot| slot.size != 0)
}

/// Returns whether any slot was promoted. Slots that are no longer needed get the size 0. Needs blocks in reverse
/// postorder.
pub fn promote_slots(body: &mut Body, function: &Function, indices: SlotIndices) -> bool {
    if !has_stack_slots(body) {
        return false;
    }
    let (usages, variables, replacements) = Default::default();
    let mut promoter = Promoter { pointers: vec![None; body.insts.len()], usages, variables, replacements };
    promoter.survey(body, (indices == SlotIndices::Any).then(|| KnownBits::compute(body, function)).as_ref());
    let mut changed = false;
    for slot in body.stack_slots.keys() {
        let usage = &mut promoter.usages[slot];
        usage.escapes |= usage.selects > MAX_SELECTS;
        if !usage.escapes {
            usage.cuts.sort_unstable();
            usage.cuts.dedup();
            usage.pieces =
                usage.cuts.windows(2).map(|cuts| promoter.variables.declare((cuts[1] - cuts[0]) * 8)).collect();
            changed |= usage.is_used;
        }
    }
    if changed {
        promoter.rewrite(body);
    }
    for (_, data) in body.stack_slots.iter_mut().filter(|(slot, _)| !promoter.usages[*slot].escapes) {
        *data = StackSlotData::new(0, 0);
    }
    if changed {
        promoter.variables.resolve(body, promoter.replacements);
    }
    changed
}

/// The number of bytes that a plain private load or store moves.
fn access_size(body: &Body, value: Value) -> Option<u32> {
    let inst = &body[value];
    let (access, bits) = match inst.op {
        Op::Load(access) => (access, inst.bits),
        Op::Store(access) => (access, body[inst.args[1]].bits),
        _ => return None,
    };
    (access.is_simple() && access.space == AddressSpace::Private && bits.is_multiple_of(8)).then_some(bits / 8)
}

impl Promoter {
    fn survey(&mut self, body: &Body, known: Option<&KnownBits>) {
        for leaf in body.leaves() {
            if let Op::StackAddress(slot) = body[leaf].op {
                self.pointers[leaf.index()] = Some(Pointer { slot, offset: 0, stride_log2: None });
            }
        }
        for &value in body.blocks.values().flat_map(|block| &block.insts) {
            let inst = &body[value];
            for (index, arg) in inst.args.iter().enumerate().filter(|_| inst.op != Op::Phi) {
                let Some(pointer) = self.pointers[arg.index()] else { continue };
                let is_understood = match inst.op {
                    _ if index != 0 => false,
                    Op::PtrAdd => {
                        self.pointers[value.index()] = advance(body, pointer, inst.args[1], known);
                        self.pointers[value.index()].is_some()
                    }
                    _ => access_size(body, value).is_some_and(|size| self.note_access(body, pointer, size)),
                };
                self.usages[pointer.slot].escapes |= !is_understood;
            }
        }
        for arg in body.blocks.keys().flat_map(|block| body.phis(block)).flat_map(|&phi| &body[phi].args) {
            if let Some(pointer) = self.pointers[arg.index()] {
                self.usages[pointer.slot].escapes = true;
            }
        }
    }

    fn note_access(&mut self, body: &Body, pointer: Pointer, size: u32) -> bool {
        let (usage, slot_size) = (&mut self.usages[pointer.slot], body.stack_slots[pointer.slot].size);
        let is_indexed = pointer.stride_log2.is_some();
        if slot_size > if is_indexed { MAX_INDEXED_BYTES } else { MAX_BYTES }
            || pointer.stride_log2.is_some_and(|log2| size > 1 << log2)
        {
            return false;
        }
        usage.is_used = true;
        for start in pointer.starts(size, slot_size) {
            usage.cuts.extend([start, start + size]);
            usage.selects += u32::from(is_indexed) * size.div_ceil(4);
        }
        true
    }

    fn promoted(&self, address: Value) -> Option<Pointer> {
        self.pointers[address.index()].filter(|pointer| !self.usages[pointer.slot].escapes)
    }

    fn rewrite(&mut self, body: &mut Body) {
        // The variable part of each pointer.
        let mut indices: SecondaryMap<Value, Option<Value>> = SecondaryMap::new();
        for block in body.blocks.keys() {
            for value in std::mem::take(&mut body.blocks[block].insts) {
                let Some(pointer) = body[value].args.first().and_then(|&address| self.promoted(address)) else {
                    body.blocks[block].insts.push(value);
                    continue;
                };
                let (index, operand) = (indices[body[value].args[0]], body[value].args.get(1).copied());
                let (size, origin) = (access_size(body, value), body[value].origin);
                let cursor = &Cursor::new(body, block).with_origin(origin);
                match (size, operand) {
                    (Some(size), Some(data)) => self.store(cursor, pointer, index, size, data),
                    (Some(size), None) => {
                        let loaded = self.load(cursor, pointer, index, size);
                        self.replacements.insert(value, loaded);
                    }
                    (None, step) => {
                        let step = step.filter(|&step| cursor.as_constant(step).is_none());
                        indices[value] = [index, step].into_iter().flatten().reduce(|a, b| cursor.add(a, b));
                    }
                }
            }
        }
    }

    /// The variables within these bytes, each with its offset and width in bits.
    fn pieces(&self, slot: StackSlot, start: u32, size: u32) -> impl Iterator<Item = (LocalVariable, u32, u32)> {
        let SlotUsage { cuts, pieces, .. } = &self.usages[slot];
        let indices = cuts.partition_point(|&cut| cut < start)..cuts.partition_point(|&cut| cut < start + size);
        indices.map(move |index| (pieces[index], (cuts[index] - start) * 8, (cuts[index + 1] - cuts[index]) * 8))
    }

    fn load(&self, cursor: &Cursor, pointer: Pointer, index: Option<Value>, size: u32) -> Value {
        let (slot_size, mut result) = (cursor.body().stack_slots[pointer.slot].size, None);
        for start in pointer.starts(size, slot_size) {
            let pieces = self.pieces(pointer.slot, start, size);
            let whole = cursor.concat(&pieces.map(|(piece, ..)| self.variables.read(cursor, piece)).collect::<Args>());
            result = Some(match (result, index) {
                (Some(other), Some(index)) => cursor.select(is_at(cursor, pointer, index, start), whole, other),
                _ => whole,
            });
        }
        result.unwrap_or_else(|| cursor.undef(size * 8))
    }

    fn store(&self, cursor: &Cursor, pointer: Pointer, index: Option<Value>, size: u32, data: Value) {
        let slot_size = cursor.body().stack_slots[pointer.slot].size;
        for start in pointer.starts(size, slot_size) {
            let is_here = index.map(|index| is_at(cursor, pointer, index, start));
            for (piece, offset, bits) in self.pieces(pointer.slot, start, size) {
                let mut part = cursor.extract(data, offset, bits);
                if let Some(is_here) = is_here {
                    part = cursor.select(is_here, part, self.variables.read(cursor, piece));
                }
                self.variables.write(cursor, piece, part);
            }
        }
    }
}

fn is_at(cursor: &Cursor, pointer: Pointer, index: Value, start: u32) -> Value {
    cursor.icmp(IntCondition::Eq, index, (i64::from(start) - pointer.offset) as u64)
}

fn advance(body: &Body, pointer: Pointer, step: Value, known: Option<&KnownBits>) -> Option<Pointer> {
    if let Some(step) = body.as_constant(step) {
        return Some(Pointer { offset: sign_extend((pointer.offset as u64).wrapping_add(step), 32), ..pointer });
    }
    let log2 = known?[step].trailing_zeros().min(MAX_INDEXED_BYTES.ilog2());
    Some(Pointer { stride_log2: Some(pointer.stride_log2.map_or(log2, |other| other.min(log2))), ..pointer })
}
