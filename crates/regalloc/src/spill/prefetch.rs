//! Reloads values some way before the instructions that read them, so that the loads overlap.

use rgc_ir::machine::{Bank, Temp};
use smallvec::SmallVec;

use super::{Here, Spiller};
use crate::edits::InsertionPoint;
use crate::file::File;
use crate::liveness::{LivePosition, LiveSpan};
use crate::view::Site;

/// How many instructions ahead reloads are sought.
const DISTANCE: usize = 96;

/// They are sought in batches, in which neighbouring slots share a load.
const BATCH: usize = 8;

#[derive(Default)]
pub struct Prefetches {
    /// How many registers they may hold at once.
    room: usize,
    /// No instruction before this lacks a source, as far as the block has been searched.
    searched_to: LivePosition,
    /// When each one is read.
    reads: Vec<LivePosition>,
}

impl Prefetches {
    /// SGPRs come back from their lanes at once, and AGPRs would hold up VGPRs, so those get none.
    pub fn new(file: &File) -> Self {
        let room = if file.bank == Bank::Vgpr { file.allowed.len() as usize / 10 } else { 0 };
        Prefetches { room, ..Prefetches::default() }
    }

    /// A value that is read there has lost its register.
    pub fn note_eviction(&mut self, next_use: LivePosition) {
        self.searched_to = self.searched_to.min(next_use);
    }
}

impl Spiller<'_> {
    /// Runs before the instruction at `sites[now]`.
    pub(super) fn prefetch(&mut self, sites: &[Site], now: usize) {
        if self.prefetches.room == 0 || !now.is_multiple_of(BATCH.min(self.prefetches.room.div_ceil(2))) {
            return;
        }
        let here = Here {
            point: InsertionPoint { block: sites[now].block, index: sites[now].index },
            position: sites[now].read,
        };
        self.prefetches.reads.retain(|&read| read > here.position);
        let ahead = &sites[now..sites.len().min(now + DISTANCE)];
        let mut wanted: SmallVec<[Temp; 32]> = SmallVec::new();
        for site in &ahead[ahead.partition_point(|site| site.read < self.prefetches.searched_to)..] {
            let is_cut_off = self.view.has_clobbers_in(LiveSpan { start: here.position, end: site.read });
            if is_cut_off || self.prefetches.reads.len() >= self.prefetches.room {
                break;
            }
            let earlier = wanted.len();
            for value in self.view.sources(self.func, site) {
                let is_evicted = self.is_only_in_memory(value) && self.live.hull(value).start < here.position;
                if is_evicted && !wanted.contains(&value) {
                    wanted.push(value);
                }
            }
            if wanted.len() > earlier && !self.make_room(wanted.len(), site.read, here) {
                wanted.truncate(earlier);
                break;
            }
            self.prefetches.reads.extend((earlier..wanted.len()).map(|_| site.read));
            self.prefetches.searched_to = site.read + 1;
        }
        wanted.sort_unstable_by_key(|&value| self.slots.of(value));
        self.reload(&wanted, here);
        for value in wanted {
            let index = self.find(value).expect("it was just reloaded");
            self.residents[index].next_use = self.next_use(value, here.position);
        }
    }

    /// Frees `count` registers, if values that are needed later than `read` can give up those and any that the
    /// instructions up to there will take. Otherwise a reload would only be evicted again.
    fn make_room(&mut self, count: usize, read: LivePosition, here: Here) -> bool {
        let rise = self.counts.highest_between(here.position, read) - self.counts.before(here.position);
        let needed_sooner = self.residents.iter().filter(|resident| resident.next_use <= read).count();
        if needed_sooner + count + rise as usize > self.limit {
            return false;
        }
        while self.residents.len() + count > self.limit {
            let victim = self.best_victim(&[], here).filter(|&victim| self.residents[victim].next_use > read);
            let Some(victim) = victim else { return false };
            self.evict(victim, here);
        }
        true
    }
}
