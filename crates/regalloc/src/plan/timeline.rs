//! Which registers are taken when: a row of bits for each register, with a bit for each position.

use rgc_ir::machine::{RegIndex, RegSet};

use crate::liveness::{LivePosition, LiveSpan};
use crate::recycled::Recycled;

const BITS: LivePosition = u64::BITS;

pub struct Timeline {
    /// The first row stays empty, and stands for all registers that are taken nowhere.
    words: Recycled<u64>,
    /// Where each register's row starts.
    rows: [u32; RegSet::CAPACITY],
    /// The words in a row. The last one stays empty.
    row_size: usize,
}

impl Timeline {
    pub fn new(positions: LivePosition) -> Self {
        let row_size = (positions / BITS) as usize + 2;
        let mut words = Recycled::with_capacity(64 * row_size);
        words.resize(row_size, 0);
        Timeline { words, rows: [0; _], row_size }
    }

    #[inline(always)]
    fn word(&self, reg: RegIndex, at: LivePosition) -> usize {
        self.rows[usize::from(reg)] as usize + (at / BITS) as usize
    }

    #[inline(always)]
    pub fn take(&mut self, reg: RegIndex, span: LiveSpan) {
        if self.rows[usize::from(reg)] == 0 {
            self.add_row(reg);
        }
        let (first, last) = (self.word(reg, span.start), self.word(reg, span.end));
        let (from_start, from_end) = (u64::MAX << (span.start % BITS), u64::MAX << (span.end % BITS));
        if first == last {
            return self.words[first] |= from_start & !from_end;
        }
        self.words[first] |= from_start;
        self.words[first + 1..last].fill(u64::MAX);
        self.words[last] |= !from_end;
    }

    #[cold]
    fn add_row(&mut self, reg: RegIndex) {
        let start = self.words.len();
        self.rows[usize::from(reg)] = start as u32;
        self.words.resize(start + self.row_size, 0);
    }

    /// The first position from `span.start` on at which the register is taken. If there is none in the span, the
    /// result is `span.end` or later.
    #[inline(always)]
    pub fn free_until(&self, reg: RegIndex, span: LiveSpan) -> LivePosition {
        let mut word = self.word(reg, span.start);
        let (mut bits, mut at) = (self.words[word] >> (span.start % BITS), span.start);
        while bits == 0 {
            (word, at) = (word + 1, (at | (BITS - 1)) + 1);
            if at >= span.end {
                return at;
            }
            bits = self.words[word];
        }
        at + bits.trailing_zeros()
    }

    #[inline(always)]
    pub fn is_free(&self, reg: RegIndex, span: LiveSpan) -> bool {
        self.free_until(reg, span) >= span.end
    }

    /// For a register that is taken at `at`, the next position at which it is not.
    #[inline]
    pub fn taken_until(&self, reg: RegIndex, mut at: LivePosition) -> LivePosition {
        let mut word = self.word(reg, at);
        let mut bits = !self.words[word] >> (at % BITS);
        while bits == 0 {
            (word, at) = (word + 1, (at | (BITS - 1)) + 1);
            bits = !self.words[word];
        }
        at + bits.trailing_zeros()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_exactly_the_overlapping_spans() {
        const EDGES: [LivePosition; 10] = [0, 1, 5, 63, 64, 65, 127, 128, 191, 256];
        let pairs = EDGES.into_iter().flat_map(|start| EDGES.map(|end| LiveSpan { start, end }));
        let spans: Vec<LiveSpan> = pairs.filter(|span| span.start < span.end).collect();
        let mut timeline = Timeline::new(256);
        spans.iter().zip(0..).for_each(|(&span, reg)| timeline.take(reg, span));
        for (&taken, reg) in spans.iter().zip(0..) {
            assert_eq!(timeline.taken_until(reg, taken.start), taken.end);
            for &query in &spans {
                let overlaps = taken.start < query.end && query.start < taken.end;
                let expected = if overlaps { taken.start.max(query.start) } else { query.end };
                assert_eq!(timeline.free_until(reg, query).min(query.end), expected);
            }
        }
        assert!(timeline.is_free(200, LiveSpan { start: 0, end: 256 }));
    }
}
