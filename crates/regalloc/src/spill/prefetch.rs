//! Reloads values some way before the instructions that read them, so that the loads overlap.

use std::collections::VecDeque;

use rgc_ir::Block;
use rgc_ir::machine::Temp;
use smallvec::SmallVec;

use super::{Here, Spiller};
use crate::edits::Point;
use crate::liveness::Span;
use crate::view::{Position, Site};

/// How many instructions ahead reloads are sought.
const DISTANCE: usize = 96;

/// They are sought in batches, in which neighbouring slots share a load.
const BATCH: usize = 8;

#[derive(Default)]
pub struct Prefetches {
    /// How many registers they may hold at once.
    room: usize,
    /// The first instruction of the block that has not been looked at.
    next_site: usize,
    /// When each one is read.
    reads: VecDeque<Position>,
}

impl Prefetches {
    pub fn new(room: usize) -> Self {
        Prefetches { room, ..Prefetches::default() }
    }
}

impl Spiller<'_> {
    /// Runs before the instruction at `sites[now]`.
    pub(super) fn prefetch(&mut self, block: Block, sites: &[Site], now: usize) {
        if self.prefetches.room == 0 || !now.is_multiple_of(BATCH) {
            return;
        }
        let here = Here { point: Point { block, index: sites[now].index }, position: sites[now].read };
        while self.prefetches.reads.pop_front_if(|read| *read <= here.position).is_some() {}
        let first = if now == 0 { 0 } else { self.prefetches.next_site.max(now) };
        let mut wanted: SmallVec<[Temp; 32]> = SmallVec::new();
        self.prefetches.next_site = first;
        for site in &sites[first..sites.len().min(now + DISTANCE)] {
            let is_cut_off = self.view.has_clobbers_in(Span { start: here.position, end: site.read });
            if is_cut_off || self.prefetches.reads.len() >= self.prefetches.room {
                break;
            }
            self.prefetches.next_site += 1;
            for value in self.view.uses(site).iter().flat_map(|source| source.temps(self.func)) {
                let is_evicted = self.is_only_in_memory(value) && self.live.hull(value).start < here.position;
                if is_evicted && !wanted.contains(&value) {
                    wanted.push(value);
                    self.prefetches.reads.push_back(site.read);
                }
            }
        }
        let Some(&last_read) = self.prefetches.reads.back().filter(|_| !wanted.is_empty()) else { return };
        while self.residents.len() + wanted.len() > self.limit {
            match self.best_victim(&[], here).filter(|&victim| self.residents[victim].next_use > last_read) {
                Some(victim) => self.evict(victim, here),
                None => wanted.truncate(self.limit.saturating_sub(self.residents.len())),
            }
            if wanted.is_empty() {
                return;
            }
        }
        wanted.sort_unstable_by_key(|&value| self.slots.of(value));
        self.reload(&wanted, here);
        for value in wanted {
            let index = self.find(value).expect("it was just reloaded");
            self.residents[index].next_use = self.next_use(value, here.position);
        }
    }
}
