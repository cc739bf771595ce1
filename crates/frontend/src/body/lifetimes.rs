//! Finds the stack slots that `llvm.lifetime.start` and `llvm.lifetime.end` show never to be alive together.

use std::cmp::Reverse;

use cranelift_entity::{EntityRef, SecondaryMap};
use rgc_ir::Block;
use rgc_ir::generic::{Body, Op, StackSlot, Value};

/// Only the largest slots are shared: as many as a mask has bits.
const MAX_SLOTS: usize = 64;

#[derive(Default)]
pub struct Lifetimes {
    /// Those of one block are in their order. `true` starts a lifetime.
    markers: Vec<(Block, StackSlot, bool)>,
    /// A marker names memory through a cast or a sum, so any slot may be meant.
    is_unclear: bool,
}

impl Lifetimes {
    pub fn mark(&mut self, body: &Body, block: Block, pointer: Value, starts: bool) {
        match body[pointer].op {
            Op::StackAddress(slot) => self.markers.push((block, slot, starts)),
            Op::Undef | Op::DynamicAlloca { .. } => {}
            _ => self.is_unclear = true,
        }
    }

    /// Sets each slot's `overlays`.
    pub fn find_overlays(&self, body: &mut Body) {
        // A slot that is never started is alive from the entry on.
        let mut slots: Vec<_> = self.markers.iter().filter(|marker| marker.2).map(|marker| marker.1).collect();
        slots.sort_unstable_by_key(|&slot| (Reverse(body.stack_slots[slot].size), slot.index()));
        slots.dedup();
        slots.truncate(MAX_SLOTS);
        if slots.len() < 2 || self.is_unclear {
            return;
        }
        let alive_at_start = self.alive_at_starts(body, &slots);
        // The first slot of each group, its members, and what is alive where they start.
        let mut groups: Vec<(StackSlot, u64, u64)> = Vec::new();
        for (number, (slot, alive)) in slots.into_iter().zip(alive_at_start).enumerate() {
            match groups.iter_mut().find(|(_, members, others)| members & alive == 0 && others >> number & 1 == 0) {
                Some((first, members, others)) => {
                    (*members, *others) = (*members | 1 << number, *others | alive);
                    body.stack_slots[slot].overlays = Some(*first);
                }
                None => groups.push((slot, 1 << number, alive)),
            }
        }
    }

    /// For each slot, a bit for each that may be alive where it starts.
    fn alive_at_starts(&self, body: &Body, slots: &[StackSlot]) -> Vec<u64> {
        let mut numbers: SecondaryMap<StackSlot, Option<usize>> = SecondaryMap::new();
        slots.iter().enumerate().for_each(|(number, &slot)| numbers[slot] = Some(number));
        let mut markers: SecondaryMap<Block, Vec<(usize, bool)>> = SecondaryMap::new();
        for &(block, slot, starts) in &self.markers {
            markers[block].extend(numbers[slot].map(|number| (number, starts)));
        }
        let (mut at_starts, mut on_entry) = (vec![0; slots.len()], vec![None; body.blocks.len()]);
        let mut pending = vec![Block::ENTRY];
        while let Some(block) = pending.pop() {
            let mut alive: u64 = on_entry[block.index()].unwrap_or(0);
            for &(number, starts) in &markers[block] {
                at_starts[number] |= if starts { alive } else { 0 };
                alive = alive & !(1 << number) | u64::from(starts) << number;
            }
            for &succ in &body.blocks[block].succs {
                let merged = Some(on_entry[succ.index()].unwrap_or(0) | alive);
                if std::mem::replace(&mut on_entry[succ.index()], merged) != merged {
                    pending.push(succ);
                }
            }
        }
        at_starts
    }
}
