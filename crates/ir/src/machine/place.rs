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

/// A function's synchronous loads into LDS fall into groups, by where they write. For such a load, this is its group.
/// For another access, it is the groups that must be complete first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FillGroups(pub u8);

impl FillGroups {
    pub const ALL: FillGroups = FillGroups(u8::MAX);
    /// Only of an asynchronous load.
    pub const NONE: FillGroups = FillGroups(0);
    /// Every access may overlap this group, so that loads of which nothing is known are waited for.
    pub const LAST: u32 = u8::BITS - 1;

    pub fn numbers(self) -> impl Iterator<Item = u16> {
        (0..u8::BITS as u16).filter(move |group| self.0 >> group & 1 != 0)
    }
}

impl Default for FillGroups {
    fn default() -> Self {
        Self::ALL
    }
}

/// It speaks of one lane: what other lanes write in between, with no fence, is a race.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub referent: Referent,
    pub bytes: Option<ByteSpan>,
    /// All that it may reach, whatever its indices are.
    pub bounds: Option<ByteSpan>,
    pub groups: FillGroups,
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

    /// For a load that comes after `store`. What an asynchronous load writes may be used only after a wait for it.
    pub fn may_read_from(&self, store: &Place) -> bool {
        store.groups != FillGroups::NONE && self.may_overlap(store)
    }

    /// Of an access that does the work of both.
    pub fn join(&self, other: &Place) -> Place {
        Place {
            referent: self.referent.join(other.referent),
            bytes: ByteSpan::join(self.bytes, other.bytes),
            bounds: ByteSpan::join(self.bounds, other.bounds),
            groups: FillGroups(self.groups.0 | other.groups.0),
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
