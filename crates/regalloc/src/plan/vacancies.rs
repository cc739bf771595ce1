//! Finds the lowest free register for spans that come in the order of their starts.
//!
//! A register that is found taken sleeps until it is free again, so that a search tries few others than the right one.

use rgc_ir::machine::{RegIndex, RegSet};

use super::timeline::Timeline;
use crate::liveness::{LivePosition, LiveSpan};
use crate::recycled::Recycled;

const BITS: LivePosition = u64::BITS;
const NOBODY: RegIndex = RegIndex::MAX;

pub struct Vacancies {
    now: LivePosition,
    /// The others are taken at `now`.
    awake: RegSet,
    /// A bit for each position at which some register wakes.
    alarms: Recycled<u64>,
    /// For each such position, the first of those registers. `next` links them.
    sleepers: Recycled<RegIndex>,
    next: [RegIndex; RegSet::CAPACITY],
}

impl Vacancies {
    pub fn new(positions: LivePosition) -> Self {
        Vacancies {
            now: 0,
            awake: RegSet::below(RegIndex::MAX),
            alarms: Recycled::filled(0, (positions / BITS) as usize + 2),
            sleepers: Recycled::filled(NOBODY, positions as usize + 2),
            next: [NOBODY; RegSet::CAPACITY],
        }
    }

    /// Goes back to the start of the function.
    pub fn rewind(&mut self) {
        self.alarms.fill(0);
        (self.now, self.awake) = (0, RegSet::below(RegIndex::MAX));
    }

    #[inline(always)]
    pub fn advance(&mut self, to: LivePosition) {
        while self.now < to {
            let (word, reached) = ((self.now + 1) / BITS, to.min((self.now + 1) | (BITS - 1)));
            let alarms = &mut self.alarms[word as usize];
            let mut due = *alarms & (u64::MAX >> (BITS - 1 - reached % BITS));
            *alarms ^= due;
            while due != 0 {
                let mut reg = self.sleepers[(word * BITS + due.trailing_zeros()) as usize];
                while let Some(&next) = self.next.get(usize::from(reg)) {
                    self.awake.insert(std::mem::replace(&mut reg, next));
                }
                due &= due - 1;
            }
            self.now = reached;
        }
    }

    /// For a register that is awake, and taken from now until then.
    #[inline(always)]
    pub fn sleep(&mut self, reg: RegIndex, until: LivePosition) {
        if until <= self.now {
            return;
        }
        let (alarms, bit) = (&mut self.alarms[(until / BITS) as usize], 1 << (until % BITS));
        let first = std::mem::replace(&mut self.sleepers[until as usize], reg);
        self.next[usize::from(reg)] = if *alarms & bit == 0 { NOBODY } else { first };
        *alarms |= bit;
        self.awake.remove(reg);
    }

    /// The lowest of `bases` that `suits`, and from which the register at `offset` is free for `span`, which starts now.
    #[inline(always)]
    pub fn lowest(
        &mut self,
        timeline: &Timeline,
        bases: RegSet,
        (offset, span): (RegIndex, LiveSpan),
        suits: impl Fn(RegIndex) -> bool,
    ) -> Option<RegIndex> {
        let mut candidates = (bases & self.awake.shifted_down(offset)).iter();
        loop {
            let base = candidates.next()?;
            let until = timeline.free_until(base + offset, span);
            if until == span.start {
                self.sleep(base + offset, timeline.taken_until(base + offset, until));
            } else if until >= span.end && suits(base) {
                return Some(base);
            }
        }
    }
}
