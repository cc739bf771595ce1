//! Joins values into groups, those first whose copies would cost most.

use std::cmp::Reverse;

use rgc_ir::Block;
use rgc_ir::machine::{Bank, Dword, Temp};
use smallvec::SmallVec;

use super::groups::{Piece, Place};
use super::{Gap, Planner};
use crate::edits::Point;
use crate::liveness::Span;
use crate::view::{Operand, Position, Site};
use rgc_ir::machine::{RegIndex, RegSet};

/// A source that must be brought together at `read`.
#[derive(Clone, Copy)]
struct Tuple<'a> {
    /// Its number in the view.
    number: usize,
    operand: &'a Operand,
    read: Position,
}

impl<'a> Planner<'a> {
    pub(super) fn join_results(&mut self) {
        self.view.sites.iter().for_each(|site| self.join_results_of(site));
    }

    pub(super) fn pin_fixed(&mut self) {
        self.view.flow(self.func).blocks().for_each(|block| self.pin_branch(block));
        self.view.sites.iter().filter(|site| site.has_fixed).for_each(|site| self.pin(site));
    }

    pub(super) fn join_sources(&mut self) {
        let view = self.view;
        let mut blocks: Vec<Block> = view.flow(self.func).blocks().collect();
        blocks.sort_by_key(|&block| Reverse(self.func.blocks[block].loop_depth));
        for blocks in blocks.chunk_by(|&a, &b| self.func.blocks[a].loop_depth == self.func.blocks[b].loop_depth) {
            blocks.iter().for_each(|&block| self.join_phis(block));
            blocks.iter().for_each(|&block| self.join_tuples(block));
        }
        if view.bank != Bank::Sgpr {
            view.sites.iter().for_each(|site| self.join_accumulator(site));
        }
    }

    fn sources(&self, site: &Site) -> impl Iterator<Item = Tuple<'a>> + use<'a> {
        let (view, read) = (self.view, site.read);
        site.use_range().map(move |number| Tuple { number, operand: &view.operands[number], read })
    }

    /// Makes one group of each definition and the source that is tied to it.
    fn join_results_of(&mut self, site: &Site) {
        for number in site.def_range() {
            let def = &self.view.operands[number];
            if def.width == 1 && def.tie.is_none() {
                self.draft.rooms[number] =
                    def.slots(self.func)[0].temp().map(|temp| Place { group: temp.into(), column: 0 });
                continue;
            }
            let Some((first, first_offset)) = def.members(self.func).next() else { continue };
            let others = def.members(self.func).skip(1).map(|(temp, offset)| (temp, (offset - first_offset).into()));
            self.draft.groups.join_fresh(first, others);
            let room = Place { group: first.into(), column: -i16::from(first_offset) };
            for (_, offset) in def.slots(self.func).iter().zip(0..).filter(|(slot, _)| slot.temp().is_none()) {
                self.keep_free(room.plus(offset), site.write());
            }
            self.draft.groups[room.group].align(room.column, def.align.ilog2() as u8);
            self.draft.rooms[number] = Some(room);
            if let Some(tuple) = def.tie.and_then(|source| self.sources(site).nth(source.into())) {
                self.fill(tuple, room);
            }
        }
    }

    /// Strays go home just before a branch, so no value that leaves the block may have its home in the branch's operand.
    fn pin_branch(&mut self, block: Block) {
        let branch = self
            .view
            .sites_in(block)
            .last()
            .filter(|site| site.has_fixed && site.index == Point::exit(self.func, block).index);
        let Some(site) = branch.filter(|_| !self.view.flow(self.func).succs(block).is_empty()) else { return };
        let is_local = |temp| {
            let hull = self.draft.groups[self.draft.groups.find(temp).group].hull();
            self.view.start(block) <= hull.start && hull.end <= site.write()
        };
        if self.view.uses(site).iter().flat_map(|source| source.temps(self.func)).all(is_local) {
            self.pin(site);
        }
        self.reserve_sources(site);
    }

    fn pin(&mut self, site: &Site) {
        let operands = self.view.defs(site).iter().chain(self.view.uses(site));
        for (operand, base) in operands.filter_map(|operand| Some((operand, operand.fixed?))) {
            for (temp, offset) in operand.members(self.func) {
                self.try_place(self.draft.groups.find(temp), base + RegIndex::from(offset));
            }
        }
        self.reserve_sources(site);
    }

    fn reserve_sources(&mut self, site: &Site) {
        for (operand, base) in self.view.uses(site).iter().filter_map(|operand| Some((operand, operand.fixed?))) {
            self.draft.timeline.take_all(RegSet::run(base, operand.width), site.read);
        }
    }

    fn join_phis(&mut self, block: Block) {
        let flow = self.view.flow(self.func);
        // The last predecessor of a loop's header is the one inside the loop.
        for pred in (0..flow.preds(block).len()).rev() {
            for phi in self.view.phis(block) {
                let (result, source) = (phi.result(self.func), self.func.slots[phi.source_slot(pred)].temp());
                if let Some(source) = source.filter(|_| self.live.is_read(result)) {
                    self.unite(self.draft.groups.find(result), self.draft.groups.find(source), 1);
                }
            }
        }
    }

    fn join_tuples(&mut self, block: Block) {
        for &site in self.view.sites_in(block).iter().filter(|site| !site.is_plain) {
            let is_free = |operand: &Operand| operand.width > 1 && operand.tie.is_none() && operand.fixed.is_none();
            for tuple in self.sources(&site).filter(|tuple| is_free(tuple.operand)) {
                let missing = self.gather(tuple);
                self.draft.gaps.extend((missing != 0).then_some(Gap { block, site, operand: tuple.number, missing }));
            }
        }
    }

    fn join_accumulator(&mut self, site: &Site) {
        let Some(source) = self.view.uses(site).iter().find(|source| source.is_accumulator) else { return };
        let first = |operand: &Operand| operand.slots(self.func)[0].temp().map(|temp| self.draft.groups.find(temp));
        if let (Some(result), Some(source)) = (first(&self.view.defs(site)[0]), first(source)) {
            self.unite(result, source, 1);
        }
    }

    /// Tries to give two places the same register.
    fn unite(&mut self, a: Place, b: Place, needed_width: u8) -> bool {
        match (self.is_placed(a), self.is_placed(b)) {
            (false, false) => self.draft.groups.join(a, b, needed_width),
            (true, _) => self.register(a).is_some_and(|reg| self.try_place(b, reg)),
            (false, true) => self.unite(b, a, needed_width),
        }
    }

    fn keep_free(&mut self, place: Place, at: Position) {
        let span = Span { start: at, end: at + 1 };
        match self.register(place) {
            Some(reg) => self.draft.timeline.take(reg, span),
            None if self.draft.groups[place.group].is_taken(place.column, at) => {}
            None => self.draft.groups[place.group].add(Piece { column: place.column, span }),
        }
    }

    /// Finds room for a tuple around as many of its values as possible. Returns a bit for each of the others.
    fn gather(&mut self, tuple: Tuple) -> u64 {
        let operand = tuple.operand;
        let mut starts: SmallVec<[(Place, u8); 8]> = SmallVec::new();
        for (temp, offset) in operand.members(self.func) {
            let start = self.draft.groups.find(temp).plus(-i16::from(offset));
            match starts.iter_mut().find(|(known, _)| self.coincide(*known, start)) {
                Some((_, votes)) => *votes += 1,
                None => starts.push((start, 1)),
            }
        }
        let is_complete = starts[0].1 == operand.width;
        let usable = starts.iter().filter(|&&(start, _)| self.can_start(tuple, start, is_complete));
        let best =
            usable.rev().max_by_key(|&&(start, votes)| (self.promise(tuple, start, votes), self.is_placed(start)));
        let room = best.map(|&(start, _)| start).unwrap_or_else(|| {
            self.draft.origins.push(None);
            self.draft.groups.add_empty()
        });
        self.draft.groups[room.group].align(room.column, operand.align.ilog2() as u8);
        if is_complete && room == starts[0].0 {
            self.draft.rooms[tuple.number] = Some(room);
            return 0;
        }
        self.fill(tuple, room)
    }

    fn coincide(&self, a: Place, b: Place) -> bool {
        a == b || self.register(a).is_some_and(|reg| self.register(b) == Some(reg))
    }

    /// How many of the tuple's values may end up in place if it starts at `start`.
    fn promise(&self, tuple: Tuple, start: Place, votes: u8) -> (usize, u8) {
        let may_follow = |&(temp, offset): &(Temp, u8)| {
            let (place, wanted) = (self.draft.groups.find(temp), start.plus(offset.into()));
            self.coincide(place, wanted)
                || !self.is_placed(place) && self.register(wanted).is_none_or(|reg| self.fits(place, reg))
        };
        let is_contested = votes < tuple.operand.width;
        (tuple.operand.members(self.func).filter(|member| is_contested && may_follow(member)).count(), votes)
    }

    fn can_start(&self, tuple: Tuple, start: Place, is_complete: bool) -> bool {
        let Operand { width, align, .. } = *tuple.operand;
        let is_legal = match self.is_placed(start) {
            true => self.register(start).is_some_and(|base| self.file.holds(base, width, align)),
            false => self.draft.groups[start.group].can_align(start.column, align.ilog2() as u8),
        };
        is_legal && (is_complete || self.leaves_room(tuple, start))
    }

    /// Whether every register of a tuple at `start` is free or already holds the right value.
    fn leaves_room(&self, tuple: Tuple, start: Place) -> bool {
        let taken = self.register(start).map(|base| (base, self.draft.timeline.taken_at(tuple.read)));
        tuple.operand.slots(self.func).iter().zip(0..).all(|(slot, offset)| match slot.value() {
            Dword::Undef => true,
            Dword::Temp(temp) if self.coincide(self.draft.groups.find(temp), start.plus(offset)) => true,
            _ => match taken {
                Some((base, taken)) => !taken.contains(base + offset as RegIndex),
                None => !self.draft.groups[start.group].is_taken(start.column + offset, tuple.read),
            },
        })
    }

    /// Brings the tuple's values to `room` where it can, and keeps the other registers free for copies.
    /// Returns a bit for each copy.
    fn fill(&mut self, tuple: Tuple, mut room: Place) -> u64 {
        let mut missing: SmallVec<[i16; 8]> = SmallVec::new();
        for (slot, offset) in tuple.operand.slots(self.func).iter().zip(0..) {
            let is_in_place = slot.temp().map(|temp| self.draft.groups.find(temp)).is_some_and(|place| {
                self.coincide(place, room.plus(offset))
                    || !self.is_placed(place)
                        && (self.draft.groups[place.group].width() == 1 || self.leaves_room(tuple, place.plus(-offset)))
                        && self.unite(room.plus(offset), place, tuple.operand.width)
            });
            room = self.draft.groups.refresh(room);
            // A trailing or leading hole must still lie within the file.
            let is_end = tuple.operand.tie.is_none() && (offset == 0 || offset + 1 == tuple.operand.width.into());
            if !is_in_place && (slot.value() != Dword::Undef || is_end) {
                missing.push(offset);
            }
        }
        missing.iter().for_each(|&offset| self.keep_free(room.plus(offset), tuple.read));
        self.draft.rooms[tuple.number] = Some(room);
        let copies = missing
            .into_iter()
            .filter(|&offset| tuple.operand.slots(self.func)[offset as usize].value() != Dword::Undef);
        copies.fold(0, |bits, offset| bits | 1_u64.unbounded_shl(offset as u32))
    }
}
