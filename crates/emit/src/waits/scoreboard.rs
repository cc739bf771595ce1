//! The operations that may still be in flight at one point of the code.

use rgc_isa::{Feature, Target};

use super::counters::{ANY, PerCounter, Wait, WaitCounter};
use super::marks::MarkedLoads;
use crate::dataflow::FlowState;
use crate::registers::{Scalars, VectorSpan};

/// Operations of one kind complete in the order of their issue, scalar loads aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OperationKind {
    Vector,
    Lds,
    Gds,
    ScalarLoad,
    Message,
    ColorExport,
    PositionExport,
    ParameterExport,
    ParameterLoad,
    StoreData,
}

/// What else is worth knowing about a counter's outstanding operations. All of it ends when the counter is zero.
#[derive(Clone, Copy)]
pub enum CounterNote {
    /// A flat access, which counts twice and may leave either counter first.
    Flat = 10,
    /// A scalar load of memory that the function may write.
    MutableScalarLoad,
    ScratchStore,
}

const KINDS: u16 = (1 << CounterNote::Flat as u16) - 1;

/// Registers that an operation in flight is yet to write or read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub scalars: Scalars,
    pub vectors: VectorSpan,
    pub counter: WaitCounter,
    /// The registers are sources, which may be read meanwhile.
    pub is_source: bool,
    /// A later load of the same sort writes its registers after this one does.
    pub is_plain_load: bool,
}

#[derive(Clone, Default)]
pub struct Scoreboard {
    /// Each with the number of later operations on its counter.
    claims: Vec<(Claim, u8)>,
    /// The registers of all claims; the vector ones modulo 64.
    claimed_scalars: Scalars,
    claimed_vectors: u64,
    /// A bit for each [`OperationKind`] and [`CounterNote`].
    outstanding: PerCounter<u16>,
    pub marked: MarkedLoads,
}

impl Scoreboard {
    pub fn is_busy(&self, counter: WaitCounter) -> bool {
        self.outstanding[counter] != 0
    }

    pub fn has_kind(&self, counter: WaitCounter, kind: OperationKind) -> bool {
        self.outstanding[counter] & 1 << kind as u16 != 0
    }

    pub fn has_note(&self, counter: WaitCounter, note: CounterNote) -> bool {
        self.outstanding[counter] & 1 << note as u16 != 0
    }

    pub fn note(&mut self, counter: WaitCounter, note: CounterNote) {
        self.outstanding[counter] |= 1 << note as u16;
    }

    /// An operation that must be waited for, but may finish before earlier ones.
    pub fn issue_unordered(&mut self, counter: WaitCounter, kind: OperationKind) {
        self.outstanding[counter] |= 1 << kind as u16;
    }

    pub fn issue(&mut self, counter: WaitCounter, kind: OperationKind, target: &Target) {
        self.issue_unordered(counter, kind);
        let limit = counter.limit(target);
        if counter == WaitCounter::Load {
            self.marked.count(limit);
        }
        for (claim, later) in &mut self.claims {
            *later += u8::from(claim.counter == counter && *later < limit);
        }
    }

    /// Belongs to the operation that was issued last on its counter.
    pub fn claim(&mut self, claim: Claim) {
        self.add(claim, 0);
    }

    fn add(&mut self, claim: Claim, later: u8) -> bool {
        let known = self
            .may_concern(claim.scalars, &[claim.vectors])
            .then(|| self.claims.iter_mut().find(|known| known.0 == claim));
        if let Some((_, known)) = known.flatten() {
            return later < std::mem::replace(known, later.min(*known));
        }
        self.claims.push((claim, later));
        self.claimed_scalars |= claim.scalars;
        self.claimed_vectors |= claim.vectors.folded_twice();
        true
    }

    pub fn has_claims(&self) -> bool {
        !self.claims.is_empty()
    }

    /// A quick test, which never misses a claim on these registers.
    #[inline]
    pub fn may_concern(&self, scalars: Scalars, vectors: &[VectorSpan]) -> bool {
        self.claimed_scalars & scalars != 0
            || (self.claimed_vectors != 0 && vectors.iter().any(|span| span.folded_twice() & self.claimed_vectors != 0))
    }

    /// Makes `wait` cover every claim that `matters`.
    pub fn require(&self, wait: &mut Wait, target: &Target, matters: impl Fn(&Claim) -> bool) {
        for (claim, later) in self.claims.iter().filter(|(claim, _)| matters(claim)) {
            wait.require(claim.counter, if self.is_in_order(claim.counter, target) { *later } else { 0 });
        }
    }

    /// Makes `wait` leave at most `open` marks incomplete.
    pub fn require_marks(&self, wait: &mut Wait, target: &Target, open: u8) {
        if let Some(later) = self.marked.count_for(open) {
            wait.require(WaitCounter::Load, if self.is_in_order(WaitCounter::Load, target) { later } else { 0 });
        }
    }

    pub fn apply(&mut self, wait: &Wait, target: &Target) {
        let mut effective = *wait;
        for counter in WaitCounter::ALL {
            match wait[counter] {
                ANY => {}
                0 => self.outstanding[counter] = 0,
                _ if !self.is_in_order(counter, target) => effective[counter] = ANY,
                _ => {}
            }
        }
        self.marked.complete(effective[WaitCounter::Load]);
        (self.claimed_scalars, self.claimed_vectors) = (0, 0);
        self.claims.retain(|(claim, later)| {
            let stays = *later < effective[claim.counter];
            if stays {
                self.claimed_scalars |= claim.scalars;
                self.claimed_vectors |= claim.vectors.folded_twice();
            }
            stays
        });
    }

    fn is_in_order(&self, counter: WaitCounter, target: &Target) -> bool {
        (self.outstanding[counter] & KINDS).count_ones() <= 1
            && !self.has_kind(counter, OperationKind::ScalarLoad)
            && (target.has(Feature::FlatCountersInOrder) || !self.is_disturbed_by_flat(counter))
    }

    /// LLVM trusts the order of neither counter until a flat access has left both.
    fn is_disturbed_by_flat(&self, counter: WaitCounter) -> bool {
        let shared = [WaitCounter::Load, WaitCounter::Lds];
        shared.contains(&counter) && shared.iter().any(|&counter| self.has_note(counter, CounterNote::Flat))
    }
}

impl FlowState for Scoreboard {
    fn join(&mut self, other: &Self) -> bool {
        let before = self.outstanding;
        WaitCounter::ALL.into_iter().for_each(|counter| self.outstanding[counter] |= other.outstanding[counter]);
        let is_same = self.claims == other.claims;
        let grew = !is_same && other.claims.iter().fold(false, |grew, &(claim, later)| self.add(claim, later) | grew);
        self.marked.join(&other.marked) || grew || self.outstanding != before
    }
}
