//! Sets of layout positions at which lanes may be waiting.

/// A binary tree of bit masks. It shares its subtrees with the sets it was made from, so deep nesting costs no copies.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct WaitingSet(u32);

const EMPTY: WaitingSet = WaitingSet(0);
const LEAF_HEIGHT: u32 = u64::BITS.ilog2();

/// A leaf uses the bits, and any other node the halves.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Node {
    bits: u64,
    halves: [WaitingSet; 2],
}

pub struct WaitingSets {
    nodes: Vec<Node>,
    /// A tree of height `h` covers `1 << h` positions.
    height: u32,
}

impl WaitingSets {
    pub fn new(positions: usize) -> Self {
        Self { nodes: vec![Node::default()], height: positions.next_power_of_two().ilog2().max(LEAF_HEIGHT) }
    }

    pub fn first(&self, set: WaitingSet) -> Option<u32> {
        let (mut node, mut position) = (Some(set).filter(|&set| set != EMPTY).map(|set| self.node(set))?, 0);
        for height in (LEAF_HEIGHT..self.height).rev() {
            let half = u32::from(node.halves[0] == EMPTY);
            (node, position) = (self.node(node.halves[half as usize]), position | half << height);
        }
        Some(position | node.bits.trailing_zeros())
    }

    pub fn insert(&mut self, set: WaitingSet, position: u32) -> WaitingSet {
        self.with(set, self.height, position, true)
    }

    pub fn remove(&mut self, set: WaitingSet, position: u32) -> WaitingSet {
        self.with(set, self.height, position, false)
    }

    #[inline]
    pub fn union(&mut self, first: WaitingSet, second: WaitingSet) -> WaitingSet {
        match (first, second) {
            (EMPTY, only) | (only, EMPTY) => only,
            _ if first == second => first,
            _ => self.merge(first, second),
        }
    }

    fn merge(&mut self, first: WaitingSet, second: WaitingSet) -> WaitingSet {
        let (a, b) = (self.node(first), self.node(second));
        let halves = [0, 1].map(|half| self.union(a.halves[half], b.halves[half]));
        self.set_of(Node { bits: a.bits | b.bits, halves }, [second, first])
    }

    fn with(&mut self, set: WaitingSet, height: u32, position: u32, is_member: bool) -> WaitingSet {
        let mut node = self.node(set);
        if height == LEAF_HEIGHT {
            let place = position % u64::BITS;
            node.bits = node.bits & !(1 << place) | u64::from(is_member) << place;
        } else {
            let half = &mut node.halves[(position >> (height - 1) & 1) as usize];
            *half = self.with(*half, height - 1, position, is_member);
        }
        self.set_of(node, [EMPTY, set])
    }

    fn node(&self, set: WaitingSet) -> Node {
        self.nodes[set.0 as usize]
    }

    /// One of the `candidates`, if it is that node already.
    fn set_of(&mut self, node: Node, candidates: [WaitingSet; 2]) -> WaitingSet {
        candidates.into_iter().find(|&set| self.node(set) == node).unwrap_or_else(|| {
            self.nodes.push(node);
            WaitingSet(self.nodes.len() as u32 - 1)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_union_gives_up_its_members_in_order() {
        let mut sets = WaitingSets::new(1000);
        let mut multiples_of = |step| (0..1000).step_by(step).fold(EMPTY, |set, position| sets.insert(set, position));
        let (sevens, nineties) = (multiples_of(7), multiples_of(90));
        let (mut both, mut members) = (sets.union(sevens, nineties), Vec::new());
        while let Some(first) = sets.first(both) {
            members.push(first);
            both = sets.remove(both, first);
        }
        assert_eq!(members, Vec::from_iter((0..1000).filter(|position| position % 7 == 0 || position % 90 == 0)));
        assert_eq!(sets.first(nineties), Some(0));
    }
}
