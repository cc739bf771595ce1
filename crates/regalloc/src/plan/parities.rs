//! Which groups should get registers of equal parity, and which of different.

use crate::recycled::{Recycled, recyclable};

/// A variable of one bit, or its inverse: twice the variable's number, plus one for the inverse.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Parity(u32);

recyclable!(Parity, u8);

impl Parity {
    #[inline]
    pub fn new(variable: usize, is_inverted: bool) -> Self {
        Parity((variable as u32) << 1 | u32::from(is_inverted))
    }

    #[inline]
    fn variable(self) -> usize {
        (self.0 >> 1) as usize
    }

    #[inline]
    pub fn inverted_if(self, inverts: bool) -> Self {
        Parity(self.0 ^ u32::from(inverts))
    }

    /// For a root: whether it is odd, if that is settled.
    #[inline]
    pub fn is_odd(self) -> Option<bool> {
        (self.variable() == 0).then_some(self.0 == 1)
    }
}

/// A forest in which each variable equals its parent, or the inverse of that. Variable 0 is even, and always a root.
pub struct Parities {
    parents: Recycled<Parity>,
    ranks: Recycled<u8>,
}

impl Parities {
    pub fn new(variables: usize) -> Self {
        let mut ranks = Recycled::filled(0, variables);
        ranks[0] = u8::MAX;
        Parities { parents: (0..variables).map(|variable| Parity::new(variable, false)).collect(), ranks }
    }

    #[inline]
    pub fn root(&self, mut parity: Parity) -> Parity {
        loop {
            let parent = Parity(self.parents[parity.variable()].0 ^ (parity.0 & 1));
            if parent == parity {
                return parity;
            }
            parity = parent;
        }
    }

    /// Settles a root that is not settled yet.
    #[inline]
    pub fn settle(&mut self, root: Parity, is_odd: bool) {
        self.parents[root.variable()] = Parity(root.0 & 1).inverted_if(is_odd);
    }

    /// Settles that the two of each couple differ. If that contradicts what is settled, it changes nothing.
    #[inline]
    pub fn all_differ<const N: usize>(&mut self, couples: [Option<(Parity, Parity)>; N]) -> bool {
        let mut joined = [0; N];
        for (number, couple) in couples.into_iter().enumerate() {
            let Some((a, b)) = couple.map(|(a, b)| (self.root(a), self.root(b))) else { continue };
            if a == b {
                joined.into_iter().for_each(|variable| self.parents[variable] = Parity::new(variable, false));
                return false;
            }
            if a.variable() != b.variable() {
                let [rank_a, rank_b] = [a, b].map(|root| self.ranks[root.variable()]);
                let (child, parent) = if rank_a < rank_b { (a, b) } else { (b, a) };
                if rank_a == rank_b {
                    self.ranks[parent.variable()] = (rank_a + 1).min(u8::MAX - 1);
                }
                self.parents[child.variable()] = parent.inverted_if(child.0 & 1 == 0);
                joined[number] = child.variable();
            }
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_contradiction_leaves_no_trace() {
        let [a, b, c, d] = [1, 2, 3, 4].map(|variable| Parity::new(variable, false));
        let mut parities = Parities::new(5);
        assert!(parities.all_differ([Some((a, b)), None, Some((b, c))]));
        assert!(!parities.all_differ([Some((c, d)), Some((a, c))]));
        assert!(parities.all_differ([Some((a, c.inverted_if(true)))]));
        parities.settle(parities.root(b.inverted_if(true)), false);
        assert_eq!([a, b, c, d].map(|it| parities.root(it).is_odd()), [Some(false), Some(true), Some(false), None]);
    }
}
