//! What happens between blocks: strays go home and phis become copies.

use cranelift_entity::EntityRef;
use rgc_ir::machine::{Dword, RegIndex, RegSet, Temp};
use rgc_ir::{Block, Result};

use super::copies::CopySource;
use super::{AT_HOME, Walk};
use crate::edits::InsertionPoint;

/// A value that the successors need, and where it is now. An undefined phi source is nowhere.
type Outgoing = (Temp, Option<CopySource>);

impl Walk<'_> {
    #[inline]
    pub(super) fn enter(&mut self, block: Block) {
        if self.strays.is_empty() && !self.plan.is_incomplete {
            return;
        }
        let start = self.live.start(block);
        for temp in std::mem::take(&mut self.strays) {
            self.arrive(temp, self.plan.home(temp), start);
        }
        for (temp, reg) in self.homeless[block].clone() {
            self.arrive(temp, Some(reg), start);
        }
    }

    /// Leaves only values that are in their homes, and keeps the strays for the next block to take in.
    pub(super) fn leave(&mut self, block: Block) -> Result<()> {
        let mut outgoing = self.phi_sources(block);
        if outgoing.is_empty() && self.strays.is_empty() {
            return Ok(());
        }
        let (exit, edge) = (InsertionPoint::exit(self.func, block), self.live.edge(block));
        self.catch_up(edge - 1);
        self.clear_dead(edge - 1);
        let busy = self.occupied;
        let mut strays = std::mem::take(&mut self.strays);
        strays.retain(|&temp| {
            let is_astray = self.detours[temp.index()] != AT_HOME;
            if is_astray && self.release(temp) && self.live.is_live(temp, edge) {
                outgoing.push((temp, Some(CopySource::Register(self.location(temp)))));
            }
            self.detours[temp.index()] = AT_HOME;
            is_astray
        });
        self.strays = strays;
        if !self.plan.is_incomplete {
            self.calm_from = 0;
        }
        if outgoing.is_empty() {
            return Ok(());
        }
        let first_succ = self.view.flow(self.func).succs(block)[0];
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
        self.flush_copy(exit, busy);
        Ok(())
    }

    /// Of the phis that need anything done. All do while some value has no home.
    #[inline]
    fn phi_sources(&self, block: Block) -> Vec<Outgoing> {
        let &[succ] = self.view.flow(self.func).succs(block) else { return Vec::new() };
        if !self.func.blocks[succ].insts.first().is_some_and(|first| first.is_phi()) {
            return Vec::new();
        }
        let (pred, mut outgoing) = (self.live.pred_number(self.view.bank, block), Vec::new());
        for phi in self.view.phis(succ).iter().filter(|phi| self.live.is_read(phi.result(self.func))) {
            let (result, source) =
                (phi.result(self.func), self.source_of(self.func.slots[phi.source_slot(pred)].value()));
            if self.plan.is_incomplete || source.is_some() && source != self.plan.home(result).map(CopySource::Register)
            {
                outgoing.push((result, source));
            }
        }
        outgoing
    }

    #[inline]
    pub(super) fn source_of(&self, value: Dword) -> Option<CopySource> {
        match value {
            Dword::Temp(temp) => Some(CopySource::Register(self.location(temp))),
            Dword::Undef | Dword::Off => None,
            Dword::Const(_) | Dword::Physical(_) => Some(CopySource::Other(value)),
        }
    }

    /// Leaves each value without a home where it is, if no other needs that register. The result is sorted.
    fn place_homeless(&mut self, block: Block, outgoing: &[Outgoing]) -> Result<Vec<(Temp, RegIndex)>> {
        let edge = self.live.edge(block);
        let stays = |&reg: &RegIndex| self.occupant(reg).is_some_and(|temp| self.live.is_live(temp, edge));
        let homes = outgoing.iter().filter_map(|&(temp, _)| self.plan.home(temp));
        let mut free = self.file.allowed - self.occupied.iter().filter(stays).chain(homes).collect::<RegSet>();
        let (mut places, mut moving) = (Vec::new(), Vec::new());
        for &(temp, source) in outgoing.iter().rev().filter(|&&(temp, _)| self.plan.home(temp).is_none()) {
            match source {
                Some(CopySource::Register(reg)) if free.contains(reg) => {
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
