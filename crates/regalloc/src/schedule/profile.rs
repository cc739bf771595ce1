//! A count for each step of an order. Ranges are short, so they are handled eight steps at a time, with no tail loop.

use std::ops::Range;

use crate::recycled::Recycled;

const WIDTH: usize = 8;

/// The mask for the first `n` steps of a chunk starts at `WIDTH - n`.
const MASKS: [i16; 2 * WIDTH] = [-1, -1, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0];

type Chunk = [i16; WIDTH];

/// Sixteen bits are far above every limit.
pub struct Profile(Recycled<i16>);

#[inline]
fn narrow(count: i32) -> i16 {
    count.clamp(i16::MIN.into(), i16::MAX.into()) as i16
}

#[inline]
fn mask(steps: usize) -> Chunk {
    *MASKS[WIDTH - steps % WIDTH..].first_chunk().expect("half of the table remains")
}

impl Profile {
    pub fn new(steps: usize) -> Self {
        Profile(Recycled::filled(0, steps + WIDTH))
    }

    #[inline]
    pub fn get(&self, step: usize) -> i32 {
        self.0[step].into()
    }

    #[inline]
    pub fn set(&mut self, step: usize, count: i32) {
        self.0[step] = narrow(count);
    }

    #[inline]
    pub fn highest(&self, steps: Range<usize>) -> i32 {
        self.combine(steps, i16::max)
    }

    #[inline]
    pub fn sum(&self, steps: Range<usize>) -> i32 {
        self.combine(steps, i16::wrapping_add)
    }

    #[inline(always)]
    fn combine(&self, steps: Range<usize>, join: impl Fn(i16, i16) -> i16) -> i32 {
        let (chunks, _) = self.0[steps.start..steps.end + WIDTH].as_chunks::<WIDTH>();
        let Some((last, whole)) = chunks.split_last() else { return 0 };
        let mask = mask(steps.end - steps.start);
        let mut columns: Chunk = std::array::from_fn(|column| last[column] & mask[column]);
        for chunk in whole {
            columns = std::array::from_fn(|column| join(columns[column], chunk[column]));
        }
        columns.into_iter().fold(0, join).into()
    }

    #[inline]
    pub fn add(&mut self, steps: Range<usize>, count: i32) {
        let (chunks, _) = self.0[steps.start..steps.end + WIDTH].as_chunks_mut::<WIDTH>();
        let Some((last, whole)) = chunks.split_last_mut() else { return };
        let (count, mask) = (narrow(count), mask(steps.end - steps.start));
        *last = std::array::from_fn(|column| last[column].saturating_add(count & mask[column]));
        for chunk in whole {
            *chunk = chunk.map(|old| old.saturating_add(count));
        }
    }
}
