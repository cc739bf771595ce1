//! Which registers are taken when, as a segment tree over positions.

use crate::liveness::Span;
use crate::view::Position;
use rgc_ir::machine::{RegIndex, RegSet};

/// Most spans are short, and a wide tree is quicker to climb.
const FAN: usize = 4;

#[derive(Clone, Copy, Default)]
struct Node {
    /// Taken at all of the node's positions.
    throughout: RegSet,
    /// Taken from one of its positions on.
    starting: RegSet,
}

pub struct Timeline {
    /// The parent of node `n` is node `n / FAN`. The leaves come last.
    nodes: Vec<Node>,
    first_leaf: usize,
}

impl Timeline {
    pub fn new(positions: Position) -> Self {
        let first_leaf = (positions as usize / (FAN - 1) + 2).next_multiple_of(FAN);
        Timeline { nodes: vec![Node::default(); first_leaf + positions as usize + 1], first_leaf }
    }

    #[inline]
    pub fn take(&mut self, reg: RegIndex, span: Span) {
        cover(self.first_leaf, span, |node| self.nodes[node].throughout.insert(reg));
        let mut node = self.first_leaf + span.start as usize;
        while node != 0 && !self.nodes[node].starting.contains(reg) {
            self.nodes[node].starting.insert(reg);
            node /= FAN;
        }
    }

    pub fn take_all(&mut self, regs: RegSet, at: Position) {
        let leaf = self.first_leaf + at as usize;
        self.nodes[leaf].throughout |= regs;
        climb(leaf, |node| self.nodes[node].starting |= regs);
    }

    #[inline]
    pub fn taken_at(&self, at: Position) -> RegSet {
        let mut taken = RegSet::EMPTY;
        climb(self.first_leaf + at as usize, |node| taken |= self.nodes[node].throughout);
        taken
    }

    /// The registers that are taken anywhere in the span.
    #[inline]
    pub fn taken(&self, span: Span) -> RegSet {
        let mut taken = self.taken_at(span.start);
        cover(self.first_leaf, span, |node| taken |= self.nodes[node].starting);
        taken
    }
}

#[inline(always)]
fn climb(mut node: usize, mut visit: impl FnMut(usize)) {
    while node != 0 {
        visit(node);
        node /= FAN;
    }
}

/// Visits the fewest nodes that make up the span.
#[inline(always)]
fn cover(first_leaf: usize, span: Span, mut visit: impl FnMut(usize)) {
    let (mut low, mut high) = (first_leaf + span.start as usize, first_leaf + span.end as usize);
    while low < high {
        while low < high && low % FAN != 0 {
            visit(low);
            low += 1;
        }
        while low < high && high % FAN != 0 {
            high -= 1;
            visit(high);
        }
        (low, high) = (low / FAN, high / FAN);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_exactly_the_overlapping_spans() {
        for end in 1..=22 {
            let spans: Vec<Span> =
                (0..end).flat_map(|start| (start + 1..=end).map(move |end| Span { start, end })).collect();
            let mut timeline = Timeline::new(end);
            spans.iter().zip(0..).for_each(|(&span, reg)| timeline.take(reg, span));
            for &query in &spans {
                let overlapping =
                    spans.iter().zip(0..).filter(|(span, _)| span.start < query.end && query.start < span.end);
                assert_eq!(timeline.taken(query), overlapping.map(|(_, reg)| reg).collect());
            }
        }
    }
}
