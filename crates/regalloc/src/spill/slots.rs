//! Where spilled values live. Parts of one result lie side by side, and a phi shares a slot with its sources if it can.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rgc_ir::machine::{Function, Op, Temp};
use rustc_hash::FxHashMap;

use crate::liveness::{Liveness, Span};
use crate::plan::groups::{Groups, Piece, Place};
use crate::view::{Position, View};

pub struct Slots {
    groups: Groups,
    /// Each access so far. Its number stands in its instruction until [`Slots::pack`] has found the slot.
    accesses: Vec<(Place, Position)>,
}

impl Slots {
    pub fn new(func: &Function, view: &View, live: &Liveness) -> Self {
        let mut groups = Groups::new(live, func.temps.len());
        for def in view.sites.iter().flat_map(|site| view.defs(site)).filter(|def| def.width > 1) {
            for ((before, from), (after, to)) in def.members(func).zip(def.members(func).skip(1)) {
                groups.join(groups.find(before).plus((to - from).into()), groups.find(after), def.width);
            }
        }
        for block in view.flow(func).blocks() {
            for phi in view.phis(block).iter().filter(|phi| live.is_read(phi.result(func))) {
                let sources =
                    (0..view.flow(func).preds(block).len()).rev().map(|pred| func.slots[phi.source_slot(pred)]);
                for source in sources.filter_map(|slot| slot.temp()) {
                    groups.join(groups.find(phi.result(func)), groups.find(source), 1);
                }
            }
        }
        Slots { groups, accesses: Vec::new() }
    }

    pub fn of(&self, value: Temp) -> Place {
        self.groups.find(value)
    }

    /// A slot that is used at one position only.
    pub fn temporary(&mut self, at: Position) -> Place {
        let place = self.groups.add_empty();
        self.groups[place.group].add(Piece { column: 0, span: Span { start: at, end: at + 1 } });
        place
    }

    pub fn access(&mut self, place: Place, at: Position) -> u32 {
        self.accesses.push((place, at));
        self.accesses.len() as u32 - 1
    }

    /// Numbers the slots so that groups that are never live together share them. Returns how many there are.
    pub fn pack(self, func: &mut Function, view: &View) -> u32 {
        let mut order: Vec<usize> = (0..self.accesses.len()).collect();
        order.sort_unstable_by_key(|&access| self.accesses[access].0.group.index());
        let mut tenants: Vec<(Span, &[usize])> = Vec::new();
        for accesses in order.chunk_by(|&a, &b| self.accesses[a].0.group == self.accesses[b].0.group) {
            let hull = self.groups[self.accesses[accesses[0]].0.group].hull();
            let widen = |hull: Span, at: Position| Span { start: hull.start.min(at), end: hull.end.max(at + 1) };
            tenants.push((accesses.iter().map(|&access| self.accesses[access].1).fold(hull, widen), accesses));
        }
        tenants.sort_by_key(|&(hull, _)| hull);
        let mut vacant: FxHashMap<i16, BinaryHeap<Reverse<(Position, u32)>>> = FxHashMap::default();
        let (mut numbers, mut count) = (vec![0; self.accesses.len()], 0);
        for (hull, accesses) in tenants {
            let group = &self.groups[self.accesses[accesses[0]].0.group];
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
                && func.slots[inst.first_slot as usize].temp().is_some_and(|temp| func.temps[temp] == view.bank)
            {
                *access = numbers[*access as usize];
            }
        }
        count
    }
}
