//! Sets of layout positions at which lanes may be waiting.

/// A sorted list that shares its tail with the lists it was made from, so deep nesting costs no copies.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct WaitingSet(u32);

#[derive(Default)]
pub struct WaitingSets {
    nodes: Vec<(u32, WaitingSet)>,
    prefix: Vec<u32>,
}

impl WaitingSets {
    /// The first position and the rest.
    pub fn split(&self, set: WaitingSet) -> Option<(u32, WaitingSet)> {
        set.0.checked_sub(1).map(|index| self.nodes[index as usize])
    }

    pub fn insert(&mut self, set: WaitingSet, position: u32) -> WaitingSet {
        let single = self.prepend(position, WaitingSet::default());
        self.union(set, single)
    }

    #[inline]
    pub fn union(&mut self, first: WaitingSet, second: WaitingSet) -> WaitingSet {
        if first == WaitingSet::default() || first == second { second } else { self.merge(first, second) }
    }

    fn merge(&mut self, first: WaitingSet, second: WaitingSet) -> WaitingSet {
        let (mut left, mut right) = (first, second);
        let mut grew = false;
        let tail = loop {
            match (self.split(left), self.split(right)) {
                _ if left == right => break left,
                (_, None) => break left,
                (None, _) => {
                    grew = true;
                    break right;
                }
                (Some((a, after_a)), Some((b, after_b))) => {
                    self.prefix.push(a.min(b));
                    grew |= b < a;
                    left = if a <= b { after_a } else { left };
                    right = if b <= a { after_b } else { right };
                }
            }
        };
        if !grew {
            self.prefix.clear();
            return first;
        }
        let mut set = tail;
        while let Some(position) = self.prefix.pop() {
            set = self.prepend(position, set);
        }
        set
    }

    fn prepend(&mut self, position: u32, rest: WaitingSet) -> WaitingSet {
        self.nodes.push((position, rest));
        WaitingSet(self.nodes.len() as u32)
    }
}
