//! What happens between blocks: strays go home and phis become copies.

use rgc_ir::machine::{Dword, Temp};
use rgc_ir::{Block, Result};

use super::Walk;
use super::copies::Source;
use crate::edits::Point;
use crate::liveness::Liveness;
use crate::regset::{Index, RegSet};
use crate::view::Position;

/// Where the spans of values that cross blocks start and end, last first.
pub struct Boundaries {
    starts: Vec<(Position, Temp)>,
    ends: Vec<(Position, Temp)>,
}

impl Boundaries {
    pub fn new(live: &Liveness) -> Self {
        let spans = live.crossing.iter().flat_map(|&temp| live.spans(temp).iter().map(move |span| (span, temp)));
        let (mut starts, mut ends): (Vec<_>, Vec<_>) =
            spans.map(|(span, temp)| ((span.start, temp), (span.end, temp))).unzip();
        starts.sort_unstable_by(|a, b| b.cmp(a));
        ends.sort_unstable_by(|a, b| b.cmp(a));
        Boundaries { starts, ends }
    }
}

/// A value that the successors need, and where it is now. An undefined phi source is nowhere.
type Outgoing = (Temp, Option<Source>);

impl Walk<'_> {
    pub(super) fn enter(&mut self, block: Block) {
        let start = self.view.start(block);
        while let Some((_, temp)) = self.boundaries.ends.pop_if(|(end, _)| *end <= start) {
            self.release(temp);
        }
        let mut arriving = std::mem::take(&mut self.strays);
        while let Some((position, temp)) = self.boundaries.starts.pop_if(|(position, _)| *position <= start) {
            arriving.extend((position == start).then_some(temp));
        }
        let homes = arriving.iter().filter_map(|&temp| Some((temp, self.plan.home(temp)?)));
        let places: Vec<(Temp, Index)> = homes.chain(self.homeless[block].iter().copied()).collect();
        for (temp, reg) in places.into_iter().filter(|&(temp, _)| self.live.is_live(temp, start)) {
            self.occupy(reg, temp);
        }
    }

    /// Leaves only values that are in their homes, and keeps the strays for the next block to take in.
    pub(super) fn leave(&mut self, block: Block) -> Result<()> {
        let busy = self.occupied;
        let mut outgoing = self.phi_sources(block);
        let mut strays = std::mem::take(&mut self.strays);
        strays.retain(|&temp| self.plan.home(temp) != Some(self.location(temp)) && self.release(temp));
        let needed = strays.iter().filter(|&&temp| self.live.is_live(temp, self.view.edge(block)));
        outgoing.extend(needed.map(|&temp| (temp, Some(Source::Register(self.location(temp))))));
        self.strays = strays;
        if outgoing.is_empty() {
            return Ok(());
        }
        let flow = self.view.flow(self.func);
        let first_succ = flow.succs(block)[0];
        if self.homeless[first_succ].is_empty() && outgoing.iter().any(|&(temp, _)| self.plan.home(temp).is_none()) {
            let places = self.place_homeless(block, &outgoing)?;
            for &succ in self.view.flow(self.func).succs(block) {
                self.homeless[succ].clone_from(&places);
            }
        }
        for (temp, source) in outgoing {
            let places = &self.homeless[first_succ];
            let agreed = || places[places.partition_point(|&(other, _)| other < temp)].1;
            if let Some(source) = source {
                self.copy.add(self.plan.home(temp).unwrap_or_else(agreed), source);
            }
        }
        self.flush_copy(Point::exit(self.func, block), busy);
        Ok(())
    }

    fn phi_sources(&self, block: Block) -> Vec<Outgoing> {
        let flow = self.view.flow(self.func);
        let succ = match *flow.succs(block) {
            [succ] if !self.view.phis(succ).is_empty() => succ,
            _ => return Vec::new(),
        };
        let pred = self.view.pred_number(block);
        let phis = self.view.phis(succ).iter().filter(|phi| self.live.is_read(phi.result(self.func)));
        phis.map(|phi| (phi.result(self.func), self.source_of(self.func.slots[phi.source_slot(pred)].value))).collect()
    }

    pub(super) fn source_of(&self, value: Dword) -> Option<Source> {
        match value {
            Dword::Temp(temp) => Some(Source::Register(self.location(temp))),
            Dword::Undef | Dword::Off => None,
            Dword::Const(_) | Dword::Physical(_) => Some(Source::Other(value)),
        }
    }

    /// Leaves each value without a home where it is, if no other needs that register. The result is sorted.
    fn place_homeless(&mut self, block: Block, outgoing: &[Outgoing]) -> Result<Vec<(Temp, Index)>> {
        let edge = self.view.edge(block);
        let stays = |&reg: &Index| self.occupant(reg).is_some_and(|temp| self.live.is_live(temp, edge));
        let homes = outgoing.iter().filter_map(|&(temp, _)| self.plan.home(temp));
        let mut free = self.file.allowed - self.occupied.iter().filter(stays).chain(homes).collect::<RegSet>();
        let (mut places, mut moving) = (Vec::new(), Vec::new());
        for &(temp, source) in outgoing.iter().rev().filter(|&&(temp, _)| self.plan.home(temp).is_none()) {
            match source {
                Some(Source::Register(reg)) if free.contains(reg) => {
                    free.remove(reg);
                    places.push((temp, reg));
                }
                _ => moving.push(temp),
            }
        }
        for temp in moving {
            let reg = self.shelter(temp, free, edge)?;
            free.remove(reg);
            places.push((temp, reg));
        }
        places.sort_unstable();
        Ok(places)
    }
}
