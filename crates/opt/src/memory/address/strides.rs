//! Reaches each of a row of uniform pointers from the one before it, by adding their common distance.

use rgc_ir::Block;
use rgc_ir::generic::{Flags, Op, Value};
use rustc_hash::FxHashMap;

use super::Addressing;
use super::linear::{Sum, Summand};

/// How many earlier pointers are compared.
const WINDOW: usize = 4;

/// What has been built in one block.
#[derive(Default)]
pub struct Strides {
    block: Option<Block>,
    /// Each with its sum fully opened, and the constant that came out.
    pointers: Vec<(Sum, i64, Value)>,
    /// `None` for a distance that has been seen only once.
    distances: FxHashMap<Summand, Option<Value>>,
}

impl Addressing<'_> {
    /// `root` plus uniform terms. The earlier pointer is that of an access which has run, so its promises hold too.
    pub(super) fn build_uniform(&mut self, root: Value, terms: &[Summand]) -> Value {
        if self.strides.block.replace(self.block) != Some(self.block) {
            self.strides.pointers.clear();
            self.strides.distances.clear();
        }
        let written = Sum { root: Some(root), terms: terms.into(), may_wrap: false };
        let (sum, constant) = self.reader(&[], Flags::all()).expand(&written, 64);
        let pointer = self.step_to(&sum, constant).unwrap_or_else(|| {
            let mut addends: Vec<_> = terms.iter().map(|term| self.build_term(term, 64)).collect();
            if let (&[distance], &[addend], 0) = (&sum.terms[..], &addends[..], constant) {
                self.strides.distances.insert(distance, Some(addend));
            }
            addends.sort_by_key(|&addend| self.variations[addend]);
            addends.into_iter().fold(root, |base, addend| self.emit(Op::PtrAdd, 64, &[base, addend]))
        });
        self.strides.pointers.push((sum, constant, pointer));
        pointer
    }

    fn step_to(&mut self, sum: &Sum, constant: i64) -> Option<Value> {
        let recent = self.strides.pointers.iter().rev().take(WINDOW);
        let (from, distance) = recent
            .filter(|(other, own, _)| other.root == sum.root && *own == constant)
            .find_map(|(other, _, pointer)| Some((*pointer, only_difference(sum, other)?)))?;
        let step = match self.strides.distances.get(&distance) {
            None => None,
            Some(None) => Some(self.build_term(&distance, 64)),
            Some(&built) => built,
        };
        self.strides.distances.insert(distance, step);
        Some(self.emit(Op::PtrAdd, 64, &[from, step?]))
    }
}

/// `sum - other`, if they differ in the factor of one term.
fn only_difference(sum: &Sum, other: &Sum) -> Option<Summand> {
    let mut differing = sum.terms.iter().zip(&other.terms).filter(|(own, theirs)| own != theirs);
    let (own, theirs) = differing.next().filter(|_| sum.terms.len() == other.terms.len())?;
    let is_alike = Summand { factor: theirs.factor, ..*own } == *theirs && differing.next().is_none();
    is_alike.then_some(Summand { factor: own.factor.wrapping_sub(theirs.factor), ..*own })
}
