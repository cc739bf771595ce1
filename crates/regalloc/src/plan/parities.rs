//! Which groups should get registers of equal parity, and which of different.

/// A variable of one bit, or its inverse.
#[derive(Clone, Copy)]
pub struct Bit {
    pub variable: u32,
    pub is_inverted: bool,
}

/// A forest in which each variable equals its parent, or the inverse of that.
#[derive(Default)]
pub struct Parities {
    parents: Vec<Bit>,
    ranks: Vec<u8>,
    /// The roots that got a parent since [`Self::all_differ`] began.
    recent: Vec<u32>,
}

impl Parities {
    pub fn new(variables: usize) -> Self {
        let parents = (0..variables as u32).map(|variable| Bit { variable, is_inverted: false }).collect();
        Parities { parents, ranks: vec![0; variables], recent: Vec::new() }
    }

    fn root(&self, mut bit: Bit) -> Bit {
        while let parent = self.parents[bit.variable as usize]
            && parent.variable != bit.variable
        {
            bit = Bit { variable: parent.variable, is_inverted: bit.is_inverted != parent.is_inverted };
        }
        bit
    }

    /// Whether the two differ, if that is settled.
    pub fn difference(&self, a: Bit, b: Bit) -> Option<bool> {
        let (a, b) = (self.root(a), self.root(b));
        (a.variable == b.variable).then_some(a.is_inverted != b.is_inverted)
    }

    /// Settles that the bits of each couple differ. If that contradicts what is settled, it changes nothing.
    pub fn all_differ(&mut self, mut couples: impl Iterator<Item = (Bit, Bit)>) -> bool {
        self.recent.clear();
        let is_consistent = couples.all(|(a, b)| self.differ(a, b));
        for &variable in self.recent.iter().filter(|_| !is_consistent) {
            self.parents[variable as usize] = Bit { variable, is_inverted: false };
        }
        is_consistent
    }

    fn differ(&mut self, a: Bit, b: Bit) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        if a.variable == b.variable {
            return a.is_inverted != b.is_inverted;
        }
        let rank = |bit: Bit| self.ranks[bit.variable as usize];
        let (child, parent) = if rank(a) < rank(b) { (a, b) } else { (b, a) };
        self.ranks[parent.variable as usize] = rank(parent).max(rank(child).saturating_add(1));
        self.parents[child.variable as usize] = Bit { is_inverted: a.is_inverted == b.is_inverted, ..parent };
        self.recent.push(child.variable);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_contradiction_leaves_no_trace() {
        let [a, b, c, d] = [0, 1, 2, 3].map(|variable| Bit { variable, is_inverted: false });
        let mut parities = Parities::new(4);
        assert!(parities.all_differ([(a, b), (b, c)].into_iter()));
        assert_eq!((parities.difference(a, b), parities.difference(a, c)), (Some(true), Some(false)));
        assert!(!parities.all_differ([(c, d), (a, c)].into_iter()));
        assert_eq!(parities.difference(c, d), None);
        assert!(parities.all_differ([(a, Bit { is_inverted: true, ..c })].into_iter()));
    }
}
