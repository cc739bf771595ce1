//! The last few instructions of interest on any path.

use crate::dataflow::FlowState;
use crate::node::NodeId;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct RecentNode {
    pub id: NodeId,
    /// How far back it is, in whatever the hazard counts.
    pub age: u8,
    /// What else the hazard keeps. Entries that differ in it stay apart where paths meet.
    pub detail: u32,
}

#[derive(Clone, Default)]
pub struct Recent(Vec<RecentNode>);

impl Recent {
    pub fn entries(&self) -> &[RecentNode] {
        &self.0
    }

    pub fn push(&mut self, id: NodeId, detail: u32) {
        self.0.push(RecentNode { id, age: 0, detail });
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Updates every entry, and forgets those for which `keep` says no.
    pub fn update(&mut self, mut keep: impl FnMut(&mut RecentNode) -> bool) {
        let (entries, mut kept) = (self.0.as_mut_slice(), 0);
        for index in 0..entries.len() {
            let mut entry = entries[index];
            let stays = keep(&mut entry);
            entries[kept] = entry;
            kept += usize::from(stays);
        }
        self.0.truncate(kept);
    }

    /// Makes every entry `steps` older, and forgets those that reach `limit`.
    pub fn advance(&mut self, steps: u8, limit: impl Fn(&RecentNode) -> u8) {
        self.update(|entry| {
            entry.age = entry.age.saturating_add(steps);
            entry.age < limit(entry)
        });
    }

    /// Joins two paths, but keeps an entry once for each age that it has on them.
    pub fn join_keeping_ages(&mut self, other: &Self) -> bool {
        let known = self.0.len();
        for entry in &other.0 {
            if !self.0.contains(entry) {
                self.0.push(*entry);
            }
        }
        self.0.len() > known
    }

    pub fn is_full(&self) -> bool {
        self.0.len() > MAX_ENTRIES
    }
}

/// Long runs of branches with nothing that ages an entry would let the list grow with the function. A hazard
/// applies its remedy outright beyond this length.
const MAX_ENTRIES: usize = 64;

impl FlowState for Recent {
    fn join(&mut self, other: &Self) -> bool {
        let mut grew = false;
        for &entry in &other.0 {
            match self.0.iter_mut().find(|known| (known.id, known.detail) == (entry.id, entry.detail)) {
                Some(known) if known.age <= entry.age => continue,
                Some(known) => known.age = entry.age,
                None => self.0.push(entry),
            }
            grew = true;
        }
        grew
    }
}

/// Implements [`FlowState`] for a struct whose only changing field is a [`Recent`].
macro_rules! join_recent {
    ($state:ty: $field:tt) => {
        impl $crate::dataflow::FlowState for $state {
            fn join(&mut self, other: &Self) -> bool {
                self.$field.join(&other.$field)
            }
        }
    };
}
pub(super) use join_recent;
