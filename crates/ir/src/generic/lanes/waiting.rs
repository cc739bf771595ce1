//! Sets of layout positions at which lanes may be waiting.

/// A sorted list that shares its tail with the lists it was made from, so deep nesting costs no copies.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct WaitingSet(u32);

struct Node {
    position: u32,
    rest: WaitingSet,
    /// The set that this one was last merged with, and the result. Tails of the same two lists meet again and again.
    merged: Option<[WaitingSet; 2]>,
}

#[derive(Default)]
pub struct WaitingSets {
    nodes: Vec<Node>,
    /// The pairs of tails that a merge has passed, each with its first position.
    passed: Vec<([WaitingSet; 2], u32)>,
}

impl WaitingSets {
    /// The first position and the rest.
    pub fn split(&self, set: WaitingSet) -> Option<(u32, WaitingSet)> {
        set.0.checked_sub(1).map(|index| &self.nodes[index as usize]).map(|node| (node.position, node.rest))
    }

    pub fn insert(&mut self, set: WaitingSet, position: u32) -> WaitingSet {
        let single = self.prepend(position, WaitingSet::default());
        self.union(set, single)
    }

    #[inline]
    pub fn union(&mut self, first: WaitingSet, second: WaitingSet) -> WaitingSet {
        if first == WaitingSet::default() || first == second { second } else { self.merge(first, second) }
    }

    fn merge(&mut self, mut left: WaitingSet, mut right: WaitingSet) -> WaitingSet {
        let mut set = loop {
            match (self.split(left), self.split(right)) {
                _ if left == right => break left,
                (_, None) => break left,
                (None, _) => break right,
                _ if let Some([other, both]) = self.nodes[left.0 as usize - 1].merged
                    && other == right =>
                {
                    break both;
                }
                (Some((a, after_a)), Some((b, after_b))) => {
                    self.passed.push(([left, right], a.min(b)));
                    left = if a <= b { after_a } else { left };
                    right = if b <= a { after_b } else { right };
                }
            }
        };
        while let Some((pair, position)) = self.passed.pop() {
            let existing = pair.into_iter().find(|&own| self.split(own) == Some((position, set)));
            set = existing.unwrap_or_else(|| self.prepend(position, set));
            self.nodes[pair[0].0 as usize - 1].merged = Some([pair[1], set]);
        }
        set
    }

    fn prepend(&mut self, position: u32, rest: WaitingSet) -> WaitingSet {
        self.nodes.push(Node { position, rest, merged: None });
        WaitingSet(self.nodes.len() as u32)
    }
}
