//! Where a plain load or store reaches, so that loads can pass the stores that they cannot overlap.

use std::num::NonZeroU16;

use super::{Function, Inst};
use crate::generic::Referent;

/// The bytes from `start` up to `end`, counted from an address that `base` stands for within one run of a block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ByteSpan {
    pub base: u32,
    pub start: i32,
    pub end: i32,
}

impl ByteSpan {
    /// Two spans this near to their base cannot meet by wrapping round.
    const REACH: i64 = 1 << 30;

    pub fn new(base: u32, start: i64, length: u64) -> Option<Self> {
        let end = start.checked_add_unsigned(length)?;
        (-Self::REACH < start && end < Self::REACH).then_some(ByteSpan { base, start: start as i32, end: end as i32 })
    }

    fn with_same_base(first: Option<Self>, second: Option<Self>) -> Option<(Self, Self)> {
        first.zip(second).filter(|(first, second)| first.base == second.base)
    }

    fn meet(first: Option<Self>, second: Option<Self>) -> Option<bool> {
        Self::with_same_base(first, second).map(|(a, b)| a.start < b.end && b.start < a.end)
    }

    fn join(first: Option<Self>, second: Option<Self>) -> Option<Self> {
        Self::with_same_base(first, second).map(|(a, b)| ByteSpan {
            start: a.start.min(b.start),
            end: a.end.max(b.end),
            ..a
        })
    }
}

/// It speaks of one lane: what other lanes write in between, with no fence, is a race.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub referent: Referent,
    pub bytes: Option<ByteSpan>,
    /// All that it may reach, whatever its indices are.
    pub bounds: Option<ByteSpan>,
}

/// One more than an index into the function's `places`.
pub type PlaceId = NonZeroU16;

impl Place {
    /// For two accesses in one run of a block.
    pub fn may_overlap(&self, other: &Place) -> bool {
        ByteSpan::meet(self.bytes, other.bytes).unwrap_or_else(|| {
            ByteSpan::meet(self.bounds, other.bounds) != Some(false) && self.referent.may_overlap(other.referent)
        })
    }

    /// Of an access that does the work of both.
    pub fn join(&self, other: &Place) -> Place {
        Place {
            referent: self.referent.join(other.referent),
            bytes: ByteSpan::join(self.bytes, other.bytes),
            bounds: ByteSpan::join(self.bounds, other.bounds),
        }
    }
}

impl Function {
    /// `None` when the numbers have run out.
    pub fn add_place(&mut self, place: Place) -> Option<PlaceId> {
        let id = PlaceId::new(u16::try_from(self.places.len() + 1).ok()?);
        self.places.push(place);
        id
    }

    #[inline]
    pub fn place_of(&self, inst: &Inst) -> Option<&Place> {
        inst.place.map(|id| &self.places[usize::from(id.get()) - 1])
    }
}
