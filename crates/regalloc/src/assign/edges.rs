//! What happens between blocks: strays go home and phis become copies.

use cranelift_entity::EntityRef;
use rgc_ir::machine::{Dword, Function, Temp};
use rgc_ir::{Block, Result};

use super::Walk;
use super::copies::Source;
use crate::edits::Point;
use crate::liveness::Liveness;
use crate::view::{Position, View};
use rgc_ir::machine::{RegIndex, RegSet};

/// The values that cross blocks, by the blocks at whose start they appear and are gone.
pub struct Boundaries {
    arriving: Lists,
    leaving: Lists,
}

/// A chain of values for each block.
struct Lists {
    heads: Vec<u32>,
    links: Vec<(Temp, u32)>,
}

impl Lists {
    fn new(blocks: usize) -> Self {
        Lists { heads: vec![u32::MAX; blocks], links: Vec::new() }
    }

    fn push(&mut self, block: usize, temp: Temp) {
        self.links.push((temp, std::mem::replace(&mut self.heads[block], self.links.len() as u32)));
    }

    fn pop(&mut self, block: Block) -> Option<Temp> {
        let head = &mut self.heads[block.index()];
        let temp;
        (temp, *head) = *self.links.get(*head as usize)?;
        Some(temp)
    }
}

impl Boundaries {
    pub fn new(func: &Function, view: &View, live: &Liveness) -> Self {
        let count = func.blocks.len() + 1;
        let mut boundaries = Boundaries { arriving: Lists::new(count), leaving: Lists::new(count) };
        if live.crossing.is_empty() {
            return boundaries;
        }
        // For each position, the first block of the bank's graph that starts there or later.
        let mut next_block = Vec::with_capacity(view.position_count() as usize + 1);
        for block in view.flow(func).blocks() {
            next_block.resize(view.start(block) as usize + 1, block.as_u32());
        }
        next_block.resize(view.position_count() as usize + 1, func.blocks.len() as u32);
        for &temp in live.crossing.iter().rev() {
            for span in live.spans(temp) {
                let [first, after] = [span.start, span.end].map(|position| next_block[position as usize] as usize);
                if first != after && view.start(Block::new(first)) == span.start {
                    boundaries.arriving.push(first, temp);
                }
                boundaries.leaving.push(after, temp);
            }
        }
        boundaries
    }
}

/// A value that the successors need, and where it is now. An undefined phi source is nowhere.
type Outgoing = (Temp, Option<Source>);

impl Walk<'_> {
    pub(super) fn enter(&mut self, block: Block) {
        let start = self.view.start(block);
        while let Some(temp) = self.boundaries.leaving.pop(block) {
            self.release(temp);
        }
        for temp in std::mem::take(&mut self.strays) {
            self.arrive(temp, self.plan.home(temp), start);
        }
        while let Some(temp) = self.boundaries.arriving.pop(block) {
            self.arrive(temp, self.plan.home(temp), start);
        }
        for (temp, reg) in self.homeless[block].clone() {
            self.arrive(temp, Some(reg), start);
        }
    }

    fn arrive(&mut self, temp: Temp, reg: Option<RegIndex>, start: Position) {
        if let Some(reg) = reg.filter(|_| self.live.is_live(temp, start)) {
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
        phis.map(|phi| (phi.result(self.func), self.source_of(self.func.slots[phi.source_slot(pred)].value())))
            .collect()
    }

    pub(super) fn source_of(&self, value: Dword) -> Option<Source> {
        match value {
            Dword::Temp(temp) => Some(Source::Register(self.location(temp))),
            Dword::Undef | Dword::Off => None,
            Dword::Const(_) | Dword::Physical(_) => Some(Source::Other(value)),
        }
    }

    /// Leaves each value without a home where it is, if no other needs that register. The result is sorted.
    fn place_homeless(&mut self, block: Block, outgoing: &[Outgoing]) -> Result<Vec<(Temp, RegIndex)>> {
        let edge = self.view.edge(block);
        let stays = |&reg: &RegIndex| self.occupant(reg).is_some_and(|temp| self.live.is_live(temp, edge));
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
