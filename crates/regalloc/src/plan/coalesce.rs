//! Joins values into groups, those first whose copies would cost most.

use std::cmp::Reverse;

use rgc_ir::machine::{Dword, Op, RegIndex, RegSet, Temp};
use smallvec::SmallVec;

use super::groups::{GroupAlignment, GroupColumn, Piece};
use super::{Gap, Planner};
use crate::liveness::{LivePosition, LiveSpan};
use crate::view::{BankOperand, Phi, Site};

/// A source that must be brought together at `read`.
#[derive(Clone, Copy)]
struct Tuple<'a> {
    /// Its number in the view.
    number: usize,
    operand: &'a BankOperand,
    read: LivePosition,
}

fn only(at: LivePosition) -> LiveSpan {
    LiveSpan { start: at, end: at + 1 }
}

impl Planner<'_> {
    /// Makes one group of each definition that is not loose and the source that is tied to it.
    #[inline(never)]
    pub(super) fn join_results(&mut self) {
        let view = self.view;
        for site in view.sites.iter() {
            for (number, def) in site.def_range().zip(view.defs(site)).filter(|(_, def)| !def.is_loose()) {
                let slots = def.slots(self.func);
                let room = self.draft.groups.join_fresh(self.live, slots, def.align);
                if slots.iter().any(|slot| slot.temp().is_none()) {
                    self.draft.doubts.push(site.read);
                    for (_, offset) in slots.iter().zip(0..).filter(|(slot, _)| slot.temp().is_none()) {
                        self.keep_free(room.plus(offset), site.write());
                    }
                }
                self.draft.rooms[number] = Some(room);
                if let Some(number) = def.tie.map(|source| site.use_range().start + usize::from(source)) {
                    self.fill(Tuple { number, operand: &view.operands[number], read: site.read }, room);
                }
            }
        }
    }

    /// Where a clause of loads may be replayed, a result that overwrites an address of the clause breaks it with a nop.
    /// So in loops the results take their registers from the start of the clause.
    #[inline(never)]
    pub(super) fn protect_clauses(&mut self) {
        let (func, view) = (self.func, self.view);
        let is_load = |site: &Site| {
            matches!(view.defs(site), [def] if def.width > 1 && def.tie.is_none() && !def.is_early)
                && matches!(site.inst(func).op, Op::Hardware(opcode) if opcode.class().is_vmem())
                && func.blocks[site.block].loop_depth > 0
        };
        let clauses = view.sites.chunk_by(|a, b| a.read + 2 == b.read && is_load(a) && is_load(b));
        for clause in clauses.filter(|clause| clause.len() > 1) {
            for site in clause {
                let Some(room) = self.draft.rooms[site.def_range().start] else { continue };
                let span = LiveSpan { start: clause[0].read, end: site.write() };
                for offset in 0..view.defs(site)[0].width {
                    self.draft.groups.add(room.group, Piece { column: room.column + i16::from(offset), span });
                }
            }
        }
    }

    pub(super) fn reserve_clobbers(&mut self) {
        for clobbers in &self.view.clobbers {
            let site = &clobbers.site;
            let span =
                LiveSpan { start: if clobbers.is_early { site.read } else { site.write() }, end: site.write() + 1 };
            let reachable = self.file.allowed | self.file.beyond_allowed();
            (clobbers.regs & reachable).iter().for_each(|reg| self.draft.timeline.take(reg, span));
            // A call's results arrive in registers that it overwrites.
            let results = self.view.defs(site).iter().filter(|def| def.fixed.is_some() && !clobbers.is_early);
            for temp in results.flat_map(|def| def.temps(self.func)) {
                self.draft.groups.delay(self.draft.groups.find(temp), site.write());
            }
        }
    }

    pub(super) fn pin_fixed(&mut self) {
        let (func, flow) = (self.func, self.view.flow(self.func));
        let fixed = self.view.sites.iter().filter(|site| site.has_fixed);
        let is_branch = |site: &&Site| site.inst(func).op.is_terminator() && !flow.succs(site.block).is_empty();
        fixed.clone().filter(is_branch).for_each(|site| self.pin_branch(site));
        fixed.for_each(|site| self.pin(site));
    }

    /// Strays go home just before a branch, so no value that leaves the block may have its home in the branch's operand.
    fn pin_branch(&mut self, site: &Site) {
        let is_local = |temp: Temp| {
            let group = self.draft.groups.find(temp).group;
            let hull = if group == temp.into() { self.live.hull(temp) } else { self.draft.groups.get(group).hull() };
            self.live.start(site.block) <= hull.start && hull.end <= site.write()
        };
        if self.view.sources(self.func, site).all(is_local) {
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
        if matches!(site.inst(self.func).op, Op::Call { .. }) && self.live.start(site.block) < site.read {
            self.release_arguments(site);
        }
    }

    /// Arguments that arrive in tuples must often move. One copy moves them all, so they may wait in each other's places.
    fn release_arguments(&mut self, site: &Site) {
        let fixed = self.view.uses(site).iter().filter(|operand| operand.fixed.is_some());
        for temp in fixed.flat_map(|operand| operand.temps(self.func)) {
            let place = self.draft.groups.find(temp);
            if place.group != temp.into() && !self.draft.is_placed(place) && !self.live.is_live(temp, site.write()) {
                self.draft.groups.release(place, site.read);
            }
        }
    }

    fn reserve_sources(&mut self, site: &Site) {
        for (operand, base) in self.view.uses(site).iter().filter_map(|operand| Some((operand, operand.fixed?))) {
            RegSet::run(base, operand.width).iter().for_each(|reg| self.draft.timeline.take(reg, only(site.read)));
        }
    }

    /// From the innermost loops outward: phis, then tuples. Accumulators come last.
    #[inline(never)]
    pub(super) fn join_sources(&mut self) {
        let (view, blocks) = (self.view, &self.func.blocks);
        let phis = view.all_phis().chunk_by(|a, b| a.block == b.block).map(|phis| (phis[0].block, phis, &[][..]));
        let sites = view.sites.chunk_by(|a, b| a.block == b.block).map(|sites| (sites[0].block, &[][..], sites));
        let mut work: SmallVec<[_; 8]> = phis.chain(sites).collect();
        work.sort_by_key(|&(block, ..)| Reverse(blocks[block].loop_depth));
        for (_, phis, sites) in work {
            self.join_phis(phis);
            sites.iter().for_each(|site| self.join_tuples(site));
        }
        for &(result, source) in view.accumulators.iter() {
            self.unite(self.draft.groups.find(result), self.draft.groups.find(source), 1);
        }
    }

    fn join_phis(&mut self, phis: &[Phi]) {
        let preds = phis.first().map_or(0, |phi| self.view.flow(self.func).preds(phi.block).len());
        // The last predecessor of a loop's header is the one inside the loop.
        for pred in (0..preds).rev() {
            for phi in phis {
                let (result, source) = (phi.result(self.func), self.func.slots[phi.source_slot(pred)].temp());
                if let Some(source) = source.filter(|_| self.live.is_read(result)) {
                    self.unite(self.draft.groups.find(result), self.draft.groups.find(source), 1);
                }
            }
        }
    }

    #[inline]
    fn join_tuples(&mut self, site: &Site) {
        for (number, operand) in site.use_range().zip(self.view.uses(site)) {
            if operand.width == 1 || operand.tie.is_some() || operand.fixed.is_some() {
                continue;
            }
            let (tuple, slots) = (Tuple { number, operand, read: site.read }, operand.slots(self.func));
            if let Some(start) = self.draft.groups.find_run(slots).filter(|&start| self.is_legal_start(tuple, start)) {
                if operand.align > 1 {
                    self.draft.groups.align(start.group, GroupAlignment::new(start.column, operand.align));
                }
                self.draft.rooms[number] = Some(start);
            } else if self.draft.groups.are_all_loose(slots) {
                self.draft.rooms[number] = Some(self.draft.groups.join_fresh(self.live, slots, operand.align));
            } else if let missing @ 1.. = self.gather(tuple) {
                self.draft.gaps.push(Gap { site: *site, operand: number, missing });
            }
        }
    }

    /// Tries to give two places the same register.
    #[inline]
    fn unite(&mut self, a: GroupColumn, b: GroupColumn, needed_width: u8) -> bool {
        let (placed, other) = match (self.draft.is_placed(a), self.draft.is_placed(b)) {
            (false, false) => return self.draft.groups.join(self.live, a, b, needed_width),
            (true, _) => (a, b),
            (false, true) => (b, a),
        };
        self.draft.register(placed).is_some_and(|reg| self.try_place(other, reg))
    }

    fn keep_free(&mut self, place: GroupColumn, at: LivePosition) {
        match self.draft.register(place) {
            Some(reg) => self.draft.timeline.take(reg, only(at)),
            None if self.draft.groups.get(place.group).is_taken(place.column, at) => {}
            None => self.draft.groups.add(place.group, Piece { column: place.column, span: only(at) }),
        }
    }

    /// Finds room for a tuple around as many of its values as possible. Returns a bit for each of the others.
    #[inline(never)]
    fn gather(&mut self, tuple: Tuple) -> u64 {
        let operand = tuple.operand;
        let mut starts: SmallVec<[(GroupColumn, u8); 8]> = SmallVec::new();
        for (temp, offset) in operand.members(self.func) {
            let start = self.draft.groups.adopt(self.live, self.draft.groups.find(temp)).plus(-i16::from(offset));
            match starts.iter_mut().find(|(known, _)| self.coincide(*known, start)) {
                Some((_, votes)) => *votes += 1,
                None => starts.push((start, 1)),
            }
        }
        let is_complete = starts[0].1 == operand.width;
        let is_usable = |start| self.is_legal_start(tuple, start) && (is_complete || self.leaves_room(tuple, start));
        let usable = starts.iter().filter(|&&(start, _)| is_usable(start));
        let merit =
            |&&(start, votes): &&(GroupColumn, u8)| (self.promise(tuple, start, votes), self.draft.is_placed(start));
        let room =
            usable.rev().max_by_key(merit).map(|&(start, _)| start).unwrap_or_else(|| self.draft.groups.add_empty());
        self.draft.groups.align(room.group, GroupAlignment::new(room.column, operand.align));
        if is_complete && room == starts[0].0 {
            self.draft.rooms[tuple.number] = Some(room);
            return 0;
        }
        self.fill(tuple, room)
    }

    #[inline]
    fn coincide(&self, a: GroupColumn, b: GroupColumn) -> bool {
        a == b || self.draft.register(a).is_some_and(|reg| self.draft.register(b) == Some(reg))
    }

    /// How many of the tuple's values may end up in place if it starts at `start`.
    fn promise(&self, tuple: Tuple, start: GroupColumn, votes: u8) -> (usize, u8) {
        let may_follow = |&(temp, offset): &(Temp, u8)| {
            let (place, wanted) = (self.draft.groups.find(temp), start.plus(offset.into()));
            self.coincide(place, wanted)
                || !self.draft.is_placed(place) && self.draft.register(wanted).is_none_or(|reg| self.fits(place, reg))
        };
        let is_contested = votes < tuple.operand.width;
        (if is_contested { tuple.operand.members(self.func).filter(may_follow).count() } else { 0 }, votes)
    }

    #[inline]
    fn is_legal_start(&self, tuple: Tuple, start: GroupColumn) -> bool {
        let BankOperand { width, align, .. } = *tuple.operand;
        match self.draft.is_placed(start) {
            true => self.draft.register(start).is_some_and(|base| self.file.holds(base, width, align)),
            false if align == 1 => true,
            false => self.draft.groups.get(start.group).alignment.allows(GroupAlignment::new(start.column, align)),
        }
    }

    /// Whether every register of a tuple at `start` is free or already holds the right value.
    fn leaves_room(&self, tuple: Tuple, start: GroupColumn) -> bool {
        let (base, group) = (self.draft.register(start), self.draft.groups.get(start.group));
        tuple.operand.slots(self.func).iter().zip(0..).all(|(slot, offset)| match (slot.value(), base) {
            (Dword::Undef, _) => true,
            (Dword::Temp(temp), _) if self.coincide(self.draft.groups.find(temp), start.plus(offset)) => true,
            (_, Some(base)) => {
                let reg = base + offset as RegIndex;
                usize::from(reg) < RegSet::CAPACITY && self.draft.timeline.is_free(reg, only(tuple.read))
            }
            (_, None) => !group.is_taken(start.column + offset, tuple.read),
        })
    }

    /// Brings the tuple's values to `room` where it can, and keeps the other registers free for copies.
    /// Returns a bit for each copy.
    #[inline(never)]
    fn fill(&mut self, tuple: Tuple, mut room: GroupColumn) -> u64 {
        let (slots, mut missing) = (tuple.operand.slots(self.func), SmallVec::<[i16; 8]>::new());
        for (slot, offset) in slots.iter().zip(0..) {
            let is_in_place = slot.temp().map(|temp| self.draft.groups.find(temp)).is_some_and(|place| {
                let groups = &self.draft.groups;
                let is_narrow = || groups.loose_value(place.group).is_some() || groups.get(place.group).width() == 1;
                self.coincide(place, room.plus(offset))
                    || !self.draft.is_placed(place)
                        && (is_narrow() || self.leaves_room(tuple, place.plus(-offset)))
                        && self.unite(room.plus(offset), place, tuple.operand.width)
            });
            room = self.draft.groups.refresh(room);
            self.draft.doubts.extend((!is_in_place).then_some(tuple.read));
            // A trailing or leading hole must still lie within the file.
            let is_end = tuple.operand.tie.is_none() && (offset == 0 || offset + 1 == tuple.operand.width.into());
            if !is_in_place && (!slot.is_undefined() || is_end) {
                missing.push(offset);
            }
        }
        missing.iter().for_each(|&offset| self.keep_free(room.plus(offset), tuple.read));
        self.draft.rooms[tuple.number] = Some(room);
        let copies = missing.into_iter().filter(|&offset| !slots[offset as usize].is_undefined());
        copies.fold(0, |bits, offset| bits | 1_u64.unbounded_shl(offset as u32))
    }
}
