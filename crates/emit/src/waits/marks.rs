//! How far the asynchronous loads before each of the latest marks lie back.

use super::counters::ANY;

/// A wait that leaves more marks open than this leaves only so many.
const KEPT_MARKS: usize = 15;

/// For each mark, newest first: the fewest operations on the load counter since the last asynchronous load before it,
/// or [`ANY`] if all those loads are complete. The first entry is for a mark that is yet to come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct MarkedLoads([u8; 1 + KEPT_MARKS]);

impl Default for MarkedLoads {
    fn default() -> Self {
        MarkedLoads([ANY; _])
    }
}

impl MarkedLoads {
    fn are_complete(&self) -> bool {
        self.0[0] == ANY
    }

    /// One more operation is on the load counter.
    pub fn count(&mut self, limit: u8) {
        if !self.are_complete() {
            self.0.iter_mut().for_each(|later| *later += u8::from(*later < limit));
        }
    }

    /// The operation that was counted last is an asynchronous load.
    pub fn add_load(&mut self) {
        self.0[0] = 0;
    }

    pub fn add_mark(&mut self) {
        self.0.copy_within(..KEPT_MARKS, 1);
    }

    /// The count that leaves at most `open` marks incomplete, if one is needed.
    pub fn count_for(&self, open: u8) -> Option<u8> {
        Some(self.0[(1 + usize::from(open)).min(KEPT_MARKS)]).filter(|&later| later != ANY)
    }

    /// The load counter has come down to `count`.
    pub fn complete(&mut self, count: u8) {
        if !self.are_complete() {
            self.0.iter_mut().filter(|later| **later >= count).for_each(|later| *later = ANY);
        }
    }

    /// Returns whether that changed it.
    pub fn join(&mut self, other: &Self) -> bool {
        let before = *self;
        if !other.are_complete() {
            self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own = other.min(*own));
        }
        *self != before
    }
}
