//! Fixed points over the graph.

use std::borrow::Cow;

use rgc_ir::Block;
use smallvec::{SmallVec, smallvec};

use crate::graph::{CodeGraph, Exit, Insertions};

/// Positions that need another visit. It hands them out in sweeps, so that changes from many blocks travel together.
pub struct Worklist {
    words: SmallVec<[u64; 2]>,
    cursor: usize,
}

impl Worklist {
    pub fn new(size: usize) -> Self {
        Worklist { words: smallvec![0; size / 64 + 1], cursor: 0 }
    }

    pub fn insert(&mut self, position: usize) {
        self.words[position / 64] |= 1 << (position % 64);
    }

    pub fn pop(&mut self) -> Option<usize> {
        let position = self.first_from(self.cursor).or_else(|| self.first_from(0))?;
        self.words[position / 64] &= !(1 << (position % 64));
        self.cursor = position + 1;
        Some(position)
    }

    fn first_from(&self, start: usize) -> Option<usize> {
        let mut mask = u64::MAX << (start % 64);
        (start / 64..self.words.len()).find_map(|index| {
            let word = self.words[index] & std::mem::replace(&mut mask, u64::MAX);
            (word != 0).then(|| index * 64 + word.trailing_zeros() as usize)
        })
    }
}

pub trait FlowState: Clone {
    /// Makes `self` cover `other` too, and says whether that changed it.
    fn join(&mut self, other: &Self) -> bool;
}

/// Carries a state through the function until it covers every path, then inserts what the last visit to each
/// block asked for. `first_loop` is what [`CodeGraph::number_blocks`] returned.
pub fn insert_at_fixed_point<S: FlowState>(
    graph: &mut CodeGraph,
    first_loop: usize,
    entry: S,
    mut visit: impl FnMut(&mut CodeGraph, Block, &mut S, &mut Insertions),
) {
    let mut states: Vec<Option<S>> = vec![None; graph.order.len()];
    let mut in_loops: Vec<Insertions> = vec![Vec::new(); graph.order.len() - first_loop];
    let mut insertions = Insertions::new();
    let mut worklist = Worklist::new(graph.order.len());
    states[0] = Some(entry);
    worklist.insert(0);
    while let Some(position) = worklist.pop() {
        let block = graph.order[position];
        // Before the first loop, a block's first visit is its last.
        let revisited = position.checked_sub(first_loop).map(|index| &mut in_loops[index]);
        let Some(mut state) = (if revisited.is_some() { states[position].clone() } else { states[position].take() })
        else {
            continue;
        };
        if let Some(insertions) = revisited {
            insertions.clear();
            visit(graph, block, &mut state, insertions);
        } else {
            visit(graph, block, &mut state, &mut insertions);
            graph.insert(block, &mut insertions);
        }
        let mut pass_on = |next: Block, state: Cow<S>| {
            let position = graph.blocks[next].position;
            let is_changed = match &mut states[position] {
                Some(known) => known.join(&state),
                unknown => unknown.replace(state.into_owned()).is_none(),
            };
            if is_changed {
                worklist.insert(position);
            }
        };
        match graph.blocks[block].exit {
            Exit::End => {}
            Exit::Jump(next) => pass_on(next, Cow::Owned(state)),
            Exit::Branch { taken, other, .. } => {
                pass_on(taken, Cow::Borrowed(&state));
                pass_on(other, Cow::Owned(state));
            }
        }
    }
    for (index, insertions) in in_loops.iter_mut().enumerate() {
        graph.insert(graph.order[first_loop + index], insertions);
    }
}

/// Adds the bits of `other` to `set`, and says whether any was new.
pub fn include(set: &mut u128, other: u128) -> bool {
    let grows = other & !*set != 0;
    *set |= other;
    grows
}
