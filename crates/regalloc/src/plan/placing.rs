//! Gives registers to the groups and values that have none yet.

use cranelift_entity::EntityRef;
use rgc_ir::machine::{RegIndex, RegSet, Temp};

use super::groups::{GroupColumn, GroupId, Piece};
use super::pairing::DualSteering;
use super::vacancies::Vacancies;
use super::{Draft, Planner, UNPLACED};
use crate::file::{File, VCC};
use crate::liveness::LiveSpan;
use crate::recycled::Recycled;

/// VGPRs come in multiples of this.
const GRANULE: RegIndex = 8;

/// The first registers of the runs of one width.
#[derive(Clone, Copy)]
struct Bases {
    width: RegIndex,
    cheap: RegSet,
    /// Those that the function would have to save for its caller.
    dear: RegSet,
}

impl Bases {
    fn new(file: &File, width: u8) -> Self {
        let (all, cheap) = (file.allowed.runs(width, 1), file.cheap_bases(width));
        Bases { width: width.into(), cheap: all & cheap, dear: all - cheap }
    }
}

struct Placer {
    vacancies: Vacancies,
    pairing: Option<DualSteering>,
    /// The registers below this cost nothing more.
    paid_for: RegIndex,
}

impl Planner<'_> {
    /// Gives `vcc` to the lane masks that gain from it, shortest first.
    #[inline(never)]
    pub(super) fn place_in_vcc(&mut self) {
        let key = |&temp: &Temp| {
            let hull = self.live.hull(temp);
            u64::from(!self.live.is_read(temp)) << 63
                | u64::from(hull.end - hull.start) << 32
                | u64::from(temp.as_u32())
        };
        let mut keys: Recycled<u64> = self.view.lane_masks.iter().map(key).collect();
        keys.sort_unstable();
        keys.dedup();
        for temp in keys.iter().map(|&key| Temp::from_u32(key as u32)) {
            let (place, spans) = (self.draft.groups.find(temp), self.live.spans(temp));
            if place.group != temp.into() {
                self.try_place(place, VCC);
            } else if spans.iter().all(|&span| self.draft.timeline.is_free(VCC, span)) {
                self.draft.place_value(temp, spans, VCC);
            }
        }
    }

    /// Wide groups go first, as single registers can fill any gap that they leave. Then, the earliest. `pressure` is
    /// the most values that are live at once. Returns whether every value has found a home.
    pub(super) fn place_rest(&mut self, pressure: u32) -> bool {
        let mut placer = Placer {
            vacancies: Vacancies::new(self.live.position_count()),
            pairing: DualSteering::new(self.func, self.view.bank, self.live, &self.draft.groups, &self.draft.origins),
            paid_for: (pressure.min(RegSet::CAPACITY as u32) as RegIndex).next_multiple_of(GRANULE),
        };
        self.place_wide(&mut placer);
        self.place_narrow(&mut placer)
    }

    #[inline(never)]
    fn place_wide(&mut self, placer: &mut Placer) {
        let mut wide = Vec::with_capacity(self.view.operands.len());
        for member in self.draft.groups.roots().filter(|&member| self.draft.origin(member).is_none()) {
            let group = self.draft.groups.get(member);
            if group.width() > 1 {
                let start = group.pieces.iter().fold(u32::MAX, |start, piece| start.min(piece.span.start));
                wide.push((u64::from(!(group.width() as u8)) << 32 | u64::from(start), member));
            }
        }
        wide.sort_by_key(|&(key, _)| key);
        for equals in wide.chunk_by(|a, b| a.0 >> 32 == b.0 >> 32) {
            let bases = Bases::new(self.file, self.draft.groups.get(equals[0].1).width() as u8);
            equals.iter().for_each(|&(_, member)| placer.place_group(&mut self.draft, member, &bases));
            placer.vacancies.rewind();
        }
    }

    #[inline(never)]
    fn place_narrow(&mut self, placer: &mut Placer) -> bool {
        let (draft, bases, mut is_complete) = (&mut self.draft, Bases::new(self.file, 1), true);
        // The groups that found no room, so that their other values do not try again.
        let mut refused = Vec::new();
        for &temp in self.live.defined(self.view.bank) {
            let place = draft.groups.find(temp);
            if place.group == temp.into() {
                let spans = self.live.spans(temp);
                if draft.origins[temp.index()] == UNPLACED && spans[0].start < spans[0].end {
                    is_complete &= placer.place_value(draft, temp, spans, &bases);
                }
                continue;
            }
            if !draft.is_placed(place) {
                let is_new = !refused.get(place.group.index()).is_some_and(|&is_refused| is_refused);
                if is_new && draft.groups.get(place.group).width() == 1 {
                    placer.place_group(draft, place.group, &bases);
                }
                if !draft.is_placed(place) {
                    refused.resize(draft.groups.member_count(), false);
                    (refused[place.group.index()], is_complete) = (true, false);
                    continue;
                }
            }
            draft.origins[temp.index()] = draft.origins[place.group.index()] + place.column;
        }
        is_complete
    }
}

impl Draft {
    #[inline(always)]
    fn place_value(&mut self, temp: Temp, spans: &[LiveSpan], reg: RegIndex) {
        self.origins[temp.index()] = reg as i16;
        self.used.insert(reg);
        spans.iter().for_each(|&span| self.timeline.take(reg, span));
    }
}

impl Placer {
    #[inline(always)]
    fn place_value(&mut self, draft: &mut Draft, temp: Temp, spans: &[LiveSpan], bases: &Bases) -> bool {
        let (first, place) = (spans[0], GroupColumn { group: temp.into(), column: 0 });
        let suits = |reg| spans[1..].iter().all(|&span| draft.timeline.is_free(reg, span));
        let Some(reg) = self.choose(draft, place, bases, (0, first), suits) else { return false };
        draft.place_value(temp, spans, reg);
        self.vacancies.sleep(reg, first.end);
        true
    }

    fn place_group(&mut self, draft: &mut Draft, member: GroupId, bases: &Bases) {
        let group = draft.groups.get(member);
        let first = group.first_column();
        let offset = |piece: &Piece| (piece.column - first) as RegIndex;
        let (mut lead, others) = group.pieces.split_first().expect("a group is live somewhere");
        for piece in others {
            if piece.span.start < lead.span.start {
                lead = piece;
            }
        }
        let aligned;
        let bases = match group.alignment.log2 {
            0 => bases,
            log2 => {
                let residue = (first - group.alignment.column) & ((1 << log2) - 1);
                let residues = RegSet::with_residues([0b0101, 0b0001][usize::from(log2 - 1)] << residue);
                aligned = Bases { cheap: bases.cheap & residues, dear: bases.dear & residues, ..*bases };
                &aligned
            }
        };
        let rest = if std::ptr::eq(lead, &group.pieces[0]) { others } else { group.pieces };
        let suits = |base| rest.iter().all(|piece| draft.timeline.is_free(base + offset(piece), piece.span));
        let place = GroupColumn { group: member, column: first };
        if let Some(base) = self.choose(draft, place, bases, (offset(lead), lead.span), suits) {
            draft.place(member, base as i16 - first);
        }
    }

    /// A register for `first`, the first column of a group. `lead` is the offset and the span of its earliest piece.
    #[inline(always)]
    fn choose(
        &mut self,
        draft: &Draft,
        first: GroupColumn,
        bases: &Bases,
        lead: (RegIndex, LiveSpan),
        suits: impl Fn(RegIndex) -> bool + Copy,
    ) -> Option<RegIndex> {
        let (vacancies, timeline) = (&mut self.vacancies, &draft.timeline);
        vacancies.advance(lead.1.start);
        let mut base = match vacancies.lowest(timeline, bases.cheap, lead, suits) {
            Some(base) => base,
            None => vacancies.lowest(timeline, bases.dear, lead, suits)?,
        };
        let Some(pairing) = &mut self.pairing else { return Some(base) };
        self.paid_for = self.paid_for.max((base + bases.width).next_multiple_of(GRANULE));
        let near = if bases.width == 1 { self.paid_for } else { (base + 2).min(self.paid_for + 1 - bases.width) };
        let wish = pairing.wish(first, |place| draft.register(place));
        while let better @ 1.. = wish.residues_better_than(base) {
            let others = bases.cheap & RegSet::with_residues(better);
            let Some(other) = vacancies.lowest(timeline, others, lead, suits).filter(|&it| it < near) else { break };
            base = other;
        }
        pairing.settle(&wish, base);
        Some(base)
    }
}
