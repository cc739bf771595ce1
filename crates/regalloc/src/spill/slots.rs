//! Where spilled values live. Slots mirror the groups that coalescing would form in registers, so the parts of a
//! tuple lie side by side, and a phi shares a slot with its sources if it can.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rgc_ir::machine::{Function, Op, Temp};
use rustc_hash::FxHashMap;

use crate::liveness::{LivePosition, LiveSpan};
use crate::plan::groups::{GroupColumn, Piece, ValueGroups};

pub struct Slots {
    groups: ValueGroups,
    /// Each access so far. Its number stands in its instruction until [`Slots::pack`] has found the slot.
    accesses: Vec<(GroupColumn, LivePosition)>,
}

impl Slots {
    pub fn new(groups: ValueGroups) -> Self {
        Slots { groups, accesses: Vec::new() }
    }

    /// The first column of the piece of its group that one access of up to `widest` dwords should cover.
    pub fn chunk(&self, place: GroupColumn, widest: usize) -> Option<GroupColumn> {
        let group = self.groups.get(place.group);
        (widest > 1 && group.width() > 1).then(|| place.plus(-((place.column - group.first_column()) % widest as i16)))
    }

    pub fn of(&self, value: Temp) -> GroupColumn {
        self.groups.find(value)
    }

    /// A slot that is used at one position only.
    pub fn temporary(&mut self, at: LivePosition) -> GroupColumn {
        let place = self.groups.add_empty();
        self.groups.add(place.group, Piece { column: 0, span: LiveSpan { start: at, end: at + 1 } });
        place
    }

    pub fn access(&mut self, place: GroupColumn, at: LivePosition) -> u32 {
        self.accesses.push((place, at));
        self.accesses.len() as u32 - 1
    }

    /// Numbers the slots so that groups that are never live together share them. Returns how many there are.
    /// The accesses are the instructions whose operands are in the pool from `first_added` on.
    pub fn pack(&self, func: &mut Function, first_added: u32, first_slot: u32) -> u32 {
        let mut order: Vec<usize> = (0..self.accesses.len()).collect();
        order.sort_unstable_by_key(|&access| self.accesses[access].0.group.index());
        let mut tenants: Vec<(LiveSpan, &[usize])> = Vec::new();
        for accesses in order.chunk_by(|&a, &b| self.accesses[a].0.group == self.accesses[b].0.group) {
            let hull = self.groups.get(self.accesses[accesses[0]].0.group).hull();
            let widen =
                |hull: LiveSpan, at: LivePosition| LiveSpan { start: hull.start.min(at), end: hull.end.max(at + 1) };
            tenants.push((accesses.iter().map(|&access| self.accesses[access].1).fold(hull, widen), accesses));
        }
        tenants.sort_by_key(|&(hull, _)| hull);
        let mut vacant: FxHashMap<i16, BinaryHeap<Reverse<(LivePosition, u32)>>> = FxHashMap::default();
        let (mut numbers, mut count) = (vec![0; self.accesses.len()], 0);
        for (hull, accesses) in tenants {
            let group = self.groups.get(self.accesses[accesses[0]].0.group);
            let same_width = vacant.entry(group.width()).or_default();
            let first = match same_width.peek() {
                Some(&Reverse((end, first))) if end < hull.start => same_width.pop().map_or(first, |_| first),
                _ => {
                    count += group.width() as u32;
                    count - group.width() as u32
                }
            };
            same_width.push(Reverse((hull.end, first)));
            for &access in accesses {
                numbers[access] = first + (self.accesses[access].0.column - group.first_column()) as u32;
            }
        }
        for inst in func.blocks.values_mut().flat_map(|data| &mut data.insts) {
            if let Op::Spill(access) | Op::Reload(access) = &mut inst.op
                && inst.first_slot >= first_added
            {
                *access = first_slot + numbers[*access as usize];
            }
        }
        count
    }
}
