//! Which registers are taken when, as a segment tree over positions.

use crate::liveness::Span;
use crate::regset::{Index, RegSet};
use crate::view::Position;

#[derive(Clone, Copy, Default)]
struct Node {
    /// Taken at all of the node's positions.
    throughout: RegSet,
    /// Taken from one of its positions on.
    starting: RegSet,
}

pub struct Timeline {
    nodes: Vec<Node>,
    leaves: usize,
}

impl Timeline {
    pub fn new(positions: Position) -> Self {
        let leaves = positions as usize + 1;
        Timeline { nodes: vec![Node::default(); 2 * leaves], leaves }
    }

    pub fn take(&mut self, reg: Index, span: Span) {
        cover(self.leaves, span, |node| self.nodes[node].throughout.insert(reg));
        let mut node = self.leaves + span.start as usize;
        while node != 0 && !self.nodes[node].starting.contains(reg) {
            self.nodes[node].starting.insert(reg);
            node /= 2;
        }
    }

    pub fn take_all(&mut self, regs: RegSet, at: Position) {
        let leaf = self.leaves + at as usize;
        self.nodes[leaf].throughout |= regs;
        path(leaf).for_each(|node| self.nodes[node].starting |= regs);
    }

    pub fn taken_at(&self, at: Position) -> RegSet {
        path(self.leaves + at as usize).fold(RegSet::EMPTY, |taken, node| taken | self.nodes[node].throughout)
    }

    /// The registers that are taken anywhere in the span.
    pub fn taken(&self, span: Span) -> RegSet {
        let mut taken = self.taken_at(span.start);
        cover(self.leaves, span, |node| taken |= self.nodes[node].starting);
        taken
    }
}

fn path(leaf: usize) -> impl Iterator<Item = usize> {
    (0..=leaf.ilog2()).map(move |level| leaf >> level)
}

/// Visits the fewest nodes that make up the span.
fn cover(leaves: usize, span: Span, mut visit: impl FnMut(usize)) {
    let (mut low, mut high) = (leaves + span.start as usize, leaves + span.end as usize);
    while low < high {
        if low % 2 == 1 {
            visit(low);
        }
        if high % 2 == 1 {
            visit(high - 1);
        }
        (low, high) = (low.div_ceil(2), high / 2);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_exactly_the_overlapping_spans() {
        let spans: Vec<Span> = (0..13).flat_map(|start| (start + 1..=13).map(move |end| Span { start, end })).collect();
        let mut timeline = Timeline::new(13);
        spans.iter().zip(0..).for_each(|(&span, reg)| timeline.take(reg, span));
        for &query in &spans {
            let overlapping =
                spans.iter().zip(0..).filter(|(span, _)| span.start < query.end && query.start < span.end);
            assert_eq!(timeline.taken(query), overlapping.map(|(_, reg)| reg).collect());
        }
    }
}
