//! Chooses a home register for each value, with the whole function in sight.
//!
//! Values that a tuple, a tie or a phi wants side by side or in one register are joined into groups, and each group
//! is placed where all its live ranges are free. Values that are live together never share a home. A value may end
//! up without one, and an operand without its values in place: assignment repairs both with copies.

mod coalesce;
pub mod groups;
mod timeline;

use std::cmp::Reverse;

use rgc_ir::machine::{Bank, Function, Temp};

use self::groups::{Groups, Member, Piece, Place};
use self::timeline::Timeline;
use crate::file::{File, VCC};
use crate::liveness::{Liveness, Span};
use crate::regset::{Index, RegSet};
use crate::view::View;

pub struct Plan {
    homes: Vec<Option<Index>>,
    /// For each of the view's operands, where there is room for it.
    bases: Vec<Option<Index>>,
    timeline: Timeline,
}

impl Plan {
    pub fn new(func: &Function, view: &View, live: &Liveness, file: &File) -> Self {
        let mut planner = Planner {
            func,
            view,
            live,
            file,
            groups: Groups::new(live, func.temps.len()),
            origins: vec![None; func.temps.len()],
            rooms: vec![None; view.operands.len()],
            timeline: Timeline::new(view.position_count()),
        };
        planner.reserve_clobbers();
        planner.coalesce();
        if file.bank == Bank::Sgpr {
            planner.place_in_vcc();
        }
        planner.place_rest();
        let mut homes = vec![None; func.temps.len()];
        for &temp in &live.defined {
            homes[temp.as_u32() as usize] = planner.register(planner.groups.find(temp));
        }
        let bases = planner.rooms.iter().map(|&room| planner.register(planner.groups.refresh(room?))).collect();
        Plan { homes, bases, timeline: planner.timeline }
    }

    pub fn home(&self, temp: Temp) -> Option<Index> {
        self.homes[temp.as_u32() as usize]
    }

    pub fn base(&self, operand: usize) -> Option<Index> {
        self.bases[operand]
    }

    /// Picks a run of `free` registers that stays out of the plan's way for as much of `span` as it can.
    pub fn improvise(&mut self, file: &File, free: RegSet, width: u8, align: u8, mut span: Span) -> Option<Index> {
        while span.start < span.end {
            if let Some(base) = file.best((free - self.timeline.taken(span)).runs(width, align), width) {
                RegSet::run(base, width).iter().for_each(|reg| self.timeline.take(reg, span));
                return Some(base);
            }
            span.end = span.start.midpoint(span.end);
        }
        file.best(free.runs(width, align), width)
    }
}

struct Planner<'a> {
    func: &'a Function,
    view: &'a View,
    live: &'a Liveness,
    file: &'a File,
    groups: Groups,
    /// For each group that is placed, the register of its column 0.
    origins: Vec<Option<i16>>,
    /// For each operand, the place of its first dword.
    rooms: Vec<Option<Place>>,
    timeline: Timeline,
}

impl Planner<'_> {
    fn register(&self, place: Place) -> Option<Index> {
        self.origins[place.group.index()].and_then(|origin| Index::try_from(origin + place.column).ok())
    }

    fn is_placed(&self, place: Place) -> bool {
        self.origins[place.group.index()].is_some()
    }

    fn reserve_clobbers(&mut self) {
        for site in &self.view.sites {
            let Some(clobbers) = self.view.clobbers(site) else { continue };
            self.timeline.take_all(clobbers.regs, site.write());
            if clobbers.is_early {
                self.timeline.take_all(clobbers.regs, site.read);
            }
            // A call's results arrive in registers that it overwrites.
            let results = self.view.defs(site).iter().filter(|def| def.fixed.is_some() && !clobbers.is_early);
            for temp in results.flat_map(|def| def.temps(self.func)) {
                let pieces = &mut self.groups[temp.into()].pieces;
                pieces[0].span.start += 1;
                pieces[0].span.end = pieces[0].span.end.max(pieces[0].span.start + 1);
            }
        }
    }

    /// Whether the group of `place`, which is not placed, could have that place in `reg`.
    fn fits(&self, place: Place, reg: Index) -> bool {
        let (group, origin) = (&self.groups[place.group], reg as i16 - place.column);
        let Ok(first) = Index::try_from(origin + group.first_column()) else { return false };
        (origin + group.aligned_column).trailing_zeros() >= group.align_log2.into()
            && self.file.holds(first, group.width() as u8, 1)
            && group
                .pieces
                .iter()
                .all(|piece| !self.timeline.taken(piece.span).contains((origin + piece.column) as Index))
    }

    fn try_place(&mut self, place: Place, reg: Index) -> bool {
        if self.is_placed(place) {
            return self.register(place) == Some(reg);
        }
        let fits = self.fits(place, reg);
        if fits {
            self.place(place.group, reg as i16 - place.column);
        }
        fits
    }

    fn place(&mut self, group: Member, origin: i16) {
        self.origins[group.index()] = Some(origin);
        for piece in &self.groups[group].pieces {
            self.timeline.take((origin + piece.column) as Index, piece.span);
        }
    }

    /// Gives `vcc` to the lane masks that gain from it, shortest first.
    fn place_in_vcc(&mut self) {
        let masks = self.view.operands.iter().filter(|operand| operand.wants_vcc);
        let firsts = masks.filter_map(|mask| mask.slots(self.func)[0].temp());
        let mut candidates: Vec<_> = firsts
            .map(|temp| (temp, self.live.hull(temp)))
            .map(|(temp, hull)| (!self.live.is_read(temp), hull.end - hull.start, temp))
            .collect();
        candidates.sort_unstable();
        candidates.dedup();
        for (_, _, temp) in candidates {
            self.try_place(self.groups.find(temp), VCC);
        }
    }

    /// Wide groups go first, as single registers can fill any gap that they leave.
    fn place_rest(&mut self) {
        let unplaced = self.groups.iter().filter(|(member, _)| self.origins[member.index()].is_none());
        let mut order: Vec<_> =
            unplaced.map(|(member, group)| (Reverse(group.width()), group.hull().start, member)).collect();
        order.sort_unstable_by_key(|&(width, start, member)| (width, start, member.index()));
        for (Reverse(width), _, member) in order {
            let group = &self.groups[member];
            let first = group.first_column();
            let align = 1 << group.align_log2;
            let aligned = RegSet::multiples_of(align).shifted_down((group.aligned_column - first) as Index % 4);
            let free = |piece: &Piece| {
                (self.file.allowed - self.timeline.taken(piece.span)).shifted_down((piece.column - first) as Index)
            };
            let bases = group.pieces.iter().fold(aligned, |bases, piece| bases & free(piece));
            if let Some(base) = self.file.best(bases, width as u8) {
                self.place(member, base as i16 - first);
            }
        }
    }
}
