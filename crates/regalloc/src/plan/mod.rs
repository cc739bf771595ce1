//! Chooses a home register for each value, with the whole function in sight.
//!
//! Values that a tuple, a tie or a phi wants side by side or in one register are joined into groups, and each group
//! is placed where all its live ranges are free. Values that are live together never share a home. A value may end
//! up without one, and an operand without its values in place: assignment repairs both with copies.

mod coalesce;
pub mod groups;
mod pairing;
mod parities;
mod timeline;

use std::cmp::Reverse;

use rgc_ir::Block;
use rgc_ir::machine::{Bank, Function, Temp};

use self::groups::{Groups, Member, Place};
use self::pairing::Pairing;
use self::timeline::Timeline;
use crate::file::{File, VCC};
use crate::liveness::{Liveness, Span};
use crate::view::{Site, View};
use rgc_ir::machine::{RegIndex, RegSet};

pub struct Plan {
    homes: Vec<Option<RegIndex>>,
    /// For each of the view's operands, where there is room for it.
    bases: Vec<Option<RegIndex>>,
    timeline: Timeline,
}

/// A tuple whose values could not all be brought into place.
pub struct Gap {
    pub block: Block,
    pub site: Site,
    pub operand: usize,
    /// A bit for each dword that needs a copy.
    pub missing: u64,
}

/// Values joined into groups, most of which have no registers yet.
pub struct Draft {
    groups: Groups,
    /// For each group that is placed, the register of its column 0.
    origins: Vec<Option<i16>>,
    /// For each operand, the place of its first dword.
    rooms: Vec<Option<Place>>,
    timeline: Timeline,
    pub gaps: Vec<Gap>,
}

impl Draft {
    pub fn new(func: &Function, view: &View, live: &Liveness, file: &File) -> Self {
        let mut planner = Planner::new(func, view, live, file);
        planner.reserve_clobbers();
        planner.join_results();
        planner.pin_fixed();
        planner.join_sources();
        planner.draft
    }
}

/// The groups that the values would form if no register were fixed.
pub fn natural_groups(func: &Function, view: &View, live: &Liveness, file: &File) -> Groups {
    let mut planner = Planner::new(func, view, live, file);
    planner.join_results();
    planner.join_sources();
    planner.draft.groups
}

impl Plan {
    /// `pressure` is the most values that are live at once.
    pub fn new(func: &Function, view: &View, live: &Liveness, file: &File, draft: Draft, pressure: u32) -> Self {
        let mut planner = Planner { func, view, live, file, draft };
        if file.bank == Bank::Sgpr {
            planner.place_in_vcc();
        }
        planner.place_rest(pressure);
        let (mut homes, groups) = (vec![None; func.temps.len()], &planner.draft.groups);
        for &temp in &live.defined {
            homes[temp.as_u32() as usize] = planner.register(groups.find(temp));
        }
        let bases = planner.draft.rooms.iter().map(|&room| planner.register(groups.refresh(room?))).collect();
        Plan { homes, bases, timeline: planner.draft.timeline }
    }

    pub fn home(&self, temp: Temp) -> Option<RegIndex> {
        self.homes[temp.as_u32() as usize]
    }

    pub fn base(&self, operand: usize) -> Option<RegIndex> {
        self.bases[operand]
    }

    /// Picks a run of `free` registers that stays out of the plan's way for as much of `span` as it can.
    pub fn improvise(&mut self, file: &File, free: RegSet, width: u8, align: u8, mut span: Span) -> Option<RegIndex> {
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
    draft: Draft,
}

impl<'a> Planner<'a> {
    fn new(func: &'a Function, view: &'a View, live: &'a Liveness, file: &'a File) -> Self {
        let draft = Draft {
            groups: Groups::new(live, func.temps.len()),
            origins: vec![None; func.temps.len()],
            rooms: vec![None; view.operands.len()],
            timeline: Timeline::new(view.position_count()),
            gaps: Vec::new(),
        };
        Planner { func, view, live, file, draft }
    }

    fn register(&self, place: Place) -> Option<RegIndex> {
        self.draft.origins[place.group.index()].and_then(|origin| RegIndex::try_from(origin + place.column).ok())
    }

    fn is_placed(&self, place: Place) -> bool {
        self.draft.origins[place.group.index()].is_some()
    }

    fn reserve_clobbers(&mut self) {
        for site in &self.view.sites {
            let Some(clobbers) = self.view.clobbers(site) else { continue };
            self.draft.timeline.take_all(clobbers.regs, site.write());
            if clobbers.is_early {
                self.draft.timeline.take_all(clobbers.regs, site.read);
            }
            // A call's results arrive in registers that it overwrites.
            let results = self.view.defs(site).iter().filter(|def| def.fixed.is_some() && !clobbers.is_early);
            for temp in results.flat_map(|def| def.temps(self.func)) {
                let pieces = &mut self.draft.groups[temp.into()].pieces;
                pieces[0].span.start += 1;
                pieces[0].span.end = pieces[0].span.end.max(pieces[0].span.start + 1);
            }
        }
    }

    /// Whether the group of `place`, which is not placed, could have that place in `reg`.
    fn fits(&self, place: Place, reg: RegIndex) -> bool {
        let (group, origin) = (&self.draft.groups[place.group], reg as i16 - place.column);
        let Ok(first) = RegIndex::try_from(origin + group.first_column()) else { return false };
        (origin + group.aligned_column).trailing_zeros() >= group.align_log2.into()
            && self.file.holds(first, group.width() as u8, 1)
            && group
                .pieces
                .iter()
                .all(|piece| !self.draft.timeline.taken(piece.span).contains((origin + piece.column) as RegIndex))
    }

    fn try_place(&mut self, place: Place, reg: RegIndex) -> bool {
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
        self.draft.origins[group.index()] = Some(origin);
        for piece in &self.draft.groups[group].pieces {
            self.draft.timeline.take((origin + piece.column) as RegIndex, piece.span);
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
            self.try_place(self.draft.groups.find(temp), VCC);
        }
    }

    /// Wide groups go first, as single registers can fill any gap that they leave. Then, the earliest.
    fn unplaced(&self) -> Vec<Member> {
        let (groups, mut wide, mut narrow) = (&self.draft.groups, Vec::new(), Vec::new());
        let mut is_listed: Vec<bool> = self.draft.origins.iter().map(Option::is_some).collect();
        let rooms = groups.rooms(self.func.temps.len());
        for member in self.live.defined.iter().map(|&temp| groups.find(temp).group).chain(rooms) {
            if !std::mem::replace(&mut is_listed[member.index()], true) {
                match groups[member].width() {
                    1 => narrow.push(member),
                    width => wide.push((Reverse(width), groups[member].hull().start, member)),
                }
            }
        }
        wide.sort_unstable();
        narrow.splice(..0, wide.into_iter().map(|(.., member)| member));
        narrow
    }

    fn place_rest(&mut self, pressure: u32) {
        let mut pairing = Pairing::new(self.func, self.view, self.live, &self.draft.groups, &self.draft.origins);
        // Registers come in eights, so those below this cost nothing.
        let mut paid_for = pressure.next_multiple_of(8) as RegIndex;
        for member in self.unplaced() {
            let group = &self.draft.groups[member];
            let width = group.width();
            let first = group.first_column();
            let align = 1 << group.align_log2;
            let mut bases = RegSet::multiples_of(align).shifted_down((group.aligned_column - first) as RegIndex % 4);
            for piece in &group.pieces {
                let free = self.file.allowed - self.draft.timeline.taken(piece.span);
                bases = bases & free.shifted_down((piece.column - first) as RegIndex);
            }
            let Some(lowest) = self.file.best(bases, width as u8) else { continue };
            paid_for = paid_for.max((lowest + width as RegIndex).next_multiple_of(8));
            let costs =
                pairing.as_ref().map(|it| it.costs(member, first, |place| self.register(place))).unwrap_or_default();
            let cost = |base: &RegIndex| costs[usize::from(base % 4)];
            let base = match cost(&lowest) {
                0 => lowest,
                _ => {
                    let near = if width == 1 { paid_for } else { (lowest + 2).min(paid_for + 1 - width as RegIndex) };
                    let others = (bases & self.file.cheap & RegSet::below(near)).iter().take(8);
                    std::iter::once(lowest).chain(others).min_by_key(cost).unwrap_or(lowest)
                }
            };
            self.place(member, base as i16 - first);
            pairing.iter_mut().for_each(|it| it.note_origin(member.index(), base as i16 - first));
        }
    }
}
