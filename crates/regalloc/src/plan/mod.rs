//! Chooses a home register for each value, with the whole function in sight.
//!
//! Values that a tuple, a tie or a phi wants side by side or in one register are joined into groups, and each group
//! is placed where all its live ranges are free. Values that are live together never share a home. A value may end
//! up without one, and an operand without its values in place: assignment repairs both with copies.

mod coalesce;
pub mod groups;
mod pairing;
mod parities;
mod placing;
mod timeline;
mod vacancies;

use std::cmp::Reverse;

use cranelift_entity::EntityRef;
use rgc_ir::machine::{Bank, Function, RegIndex, RegSet, Temp};

use self::groups::{GroupColumn, GroupId, ValueGroups};
use self::timeline::Timeline;
use crate::demand::Demand;
use crate::file::File;
use crate::liveness::{LivePosition, LiveSpan, Liveness};
use crate::recycled::Recycled;
use crate::view::{Site, View};

/// Stands for the origin of a group that is not placed.
const UNPLACED: i16 = i16::MIN;

/// The VGPRs that must be to spare before the addresses of a clause are kept from its results.
const CLAUSE_ADDRESSES: u32 = 12;

/// A tuple whose values could not all be brought into place.
pub struct Gap {
    pub site: Site,
    pub operand: usize,
    /// A bit for each dword that needs a copy.
    pub missing: u64,
}

/// Values joined into groups, most of which have no registers yet.
pub struct Draft {
    groups: ValueGroups,
    /// For each group or loose value that is placed, the register of its column 0. Missing entries are not placed.
    origins: Recycled<i16>,
    /// For each of the view's operands that is not loose, the place of its first dword.
    rooms: Recycled<Option<GroupColumn>>,
    timeline: Timeline,
    /// The registers of all that is placed.
    used: RegSet,
    /// Where the instructions read that have a dword in an operand which is no value in its place.
    doubts: Vec<LivePosition>,
    pub gaps: Vec<Gap>,
}

impl Draft {
    #[inline(never)]
    pub fn new(demand: Demand, file: &File) -> Self {
        let mut planner = Planner::new(demand, file, Draft::empty(demand));
        planner.join_results();
        let has_room = demand.counts.highest() + CLAUSE_ADDRESSES <= file.allowed.len();
        if has_room && demand.func.target.xnack.may_be_on() && file.bank == Bank::Vgpr {
            planner.protect_clauses();
        }
        planner.reserve_clobbers();
        planner.pin_fixed();
        planner.join_sources();
        planner.draft
    }

    fn empty(Demand { func, view, live, .. }: Demand) -> Self {
        Draft {
            groups: ValueGroups::new(func.temps.len(), live.defined(view.bank).len()),
            origins: Recycled::default(),
            rooms: Recycled::filled(None, view.operands.len()),
            timeline: Timeline::new(live.position_count()),
            used: RegSet::EMPTY,
            doubts: Vec::new(),
            gaps: Vec::new(),
        }
    }

    #[inline]
    fn origin(&self, member: GroupId) -> Option<i16> {
        self.origins.get(member.index()).copied().filter(|&origin| origin != UNPLACED)
    }

    #[inline]
    fn register(&self, place: GroupColumn) -> Option<RegIndex> {
        self.origin(place.group).and_then(|origin| RegIndex::try_from(origin + place.column).ok())
    }

    #[inline]
    fn is_placed(&self, place: GroupColumn) -> bool {
        self.origin(place.group).is_some()
    }

    #[inline]
    fn set_origin(&mut self, member: GroupId, origin: i16) {
        if member.index() >= self.origins.len() {
            self.origins.resize(self.groups.member_count(), UNPLACED);
        }
        self.origins[member.index()] = origin;
    }

    #[inline]
    fn place(&mut self, group: GroupId, origin: i16) {
        self.set_origin(group, origin);
        for piece in self.groups.get(group).pieces {
            self.timeline.take((origin + piece.column) as RegIndex, piece.span);
            self.used.insert((origin + piece.column) as RegIndex);
        }
    }
}

/// The groups that the values would form if no register were fixed. None is left loose.
pub fn natural_groups(demand: Demand, file: &File) -> ValueGroups {
    let mut planner = Planner::new(demand, file, Draft::empty(demand));
    planner.join_results();
    planner.join_sources();
    let mut groups = planner.draft.groups;
    demand.live.defined(file.bank).iter().for_each(|&temp| _ = groups.adopt(demand.live, groups.find(temp)));
    groups
}

pub struct Plan {
    /// Here every value has its home as its origin.
    draft: Draft,
    /// Some value has no home.
    pub is_incomplete: bool,
}

impl Plan {
    #[inline(never)]
    pub fn new(demand: Demand, file: &File, draft: Draft) -> Self {
        let mut planner = Planner::new(demand, file, draft);
        planner.draft.origins.resize(planner.draft.groups.member_count(), UNPLACED);
        if file.bank == Bank::Sgpr {
            planner.place_in_vcc();
        }
        planner.draft.doubts.sort_unstable_by_key(|&read| Reverse(read));
        planner.draft.doubts.dedup();
        let is_incomplete = !planner.place_rest(demand.counts.highest());
        Plan { draft: planner.draft, is_incomplete }
    }

    #[inline]
    pub fn home(&self, temp: Temp) -> Option<RegIndex> {
        RegIndex::try_from(self.draft.origins[temp.index()]).ok()
    }

    /// Where there is room for one of the view's operands that is not loose.
    #[inline]
    pub fn base(&self, operand: usize) -> Option<RegIndex> {
        self.draft.register(self.draft.groups.refresh(self.draft.rooms[operand]?))
    }

    /// Whether the site's tuples and ties may need copies even with all values at home. Sites must come in order.
    #[inline]
    pub fn take_doubt(&mut self, site: &Site) -> bool {
        self.draft.doubts.pop_if(|read| *read == site.read).is_some()
    }

    /// Every home, and the rooms of the operands.
    pub fn used(&self) -> RegSet {
        self.draft.used
    }

    /// Picks a run of `free` registers that stays out of the plan's way for as much of `span` as it can.
    pub fn improvise(&mut self, file: &File, free: RegSet, width: u8, align: u8, span: LiveSpan) -> Option<RegIndex> {
        let (timeline, bases) = (&mut self.draft.timeline, free.runs(width, align));
        let cheap = bases & file.cheap_bases(width);
        let mut best: Option<(RegIndex, LiveSpan)> = None;
        for base in cheap.iter().chain((bases - cheap).iter()) {
            let regs = base..base + RegIndex::from(width);
            let end = regs.fold(span.end, |end, reg| end.min(timeline.free_until(reg, span)));
            if best.is_none_or(|(_, longest)| end > longest.end) {
                best = Some((base, LiveSpan { end, ..span }));
            }
            if end == span.end {
                break;
            }
        }
        let (base, span) = best?;
        (base..base + RegIndex::from(width)).filter(|_| span.start < span.end).for_each(|reg| timeline.take(reg, span));
        Some(base)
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
    fn new(Demand { func, view, live, .. }: Demand<'a>, file: &'a File, draft: Draft) -> Self {
        Planner { func, view, live, file, draft }
    }

    /// Whether the group of `place`, which is not placed, could have that place in `reg`.
    fn fits(&self, place: GroupColumn, reg: RegIndex) -> bool {
        let (group, origin) = (self.draft.groups.get(place.group), reg as i16 - place.column);
        let Ok(first) = RegIndex::try_from(origin + group.first_column()) else { return false };
        (origin + group.alignment.column).trailing_zeros() >= group.alignment.log2.into()
            && self.file.holds(first, group.width() as u8, 1)
            && group.pieces.iter().all(|it| self.draft.timeline.is_free((origin + it.column) as RegIndex, it.span))
    }

    fn try_place(&mut self, place: GroupColumn, reg: RegIndex) -> bool {
        if self.draft.is_placed(place) {
            return self.draft.register(place) == Some(reg);
        }
        let place = self.draft.groups.adopt(self.live, place);
        let fits = self.fits(place, reg);
        if fits {
            self.draft.place(place.group, reg as i16 - place.column);
        }
        fits
    }
}
