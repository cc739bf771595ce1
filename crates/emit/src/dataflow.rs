//! Fixed points over the graph.

use rgc_ir::Block;
use rgc_isa::Inst;

use crate::graph::Graph;

/// Positions that need another visit. It hands them out in sweeps, so that changes from many blocks travel together.
pub struct Worklist {
    words: Vec<u64>,
    cursor: usize,
}

impl Worklist {
    pub fn new(size: usize) -> Self {
        Worklist { words: vec![0; size / 64 + 1], cursor: 0 }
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

pub trait State: Clone {
    /// Makes `self` cover `other` too, and says whether that changed it.
    fn join(&mut self, other: &Self) -> bool;
}

/// Instructions to insert, each with the index of the node that it goes before.
pub type Insertions = Vec<(usize, Inst)>;

/// Carries a state through the function until it covers every path, then inserts what the last visit to each
/// block asked for.
pub fn insert_at_fixed_point<S: State>(
    graph: &mut Graph,
    entry: S,
    mut visit: impl FnMut(&mut Graph, Block, &mut S, &mut Insertions),
) {
    let positions = graph.positions();
    let mut states: Vec<Option<S>> = vec![None; graph.order.len()];
    let mut insertions: Vec<Insertions> = vec![Vec::new(); graph.order.len()];
    let mut worklist = Worklist::new(graph.order.len());
    states[0] = Some(entry);
    worklist.insert(0);
    while let Some(position) = worklist.pop() {
        let block = graph.order[position];
        let Some(mut state) = states[position].clone() else { continue };
        insertions[position].clear();
        visit(graph, block, &mut state, &mut insertions[position]);
        for next in graph.blocks[block].exit.successors() {
            let is_changed = match &mut states[positions[next]] {
                Some(known) => known.join(&state),
                unknown => unknown.replace(state.clone()).is_none(),
            };
            if is_changed {
                worklist.insert(positions[next]);
            }
        }
    }
    let mut added = Vec::new();
    for (position, insertions) in insertions.into_iter().enumerate().filter(|(_, list)| !list.is_empty()) {
        added.extend(insertions.into_iter().map(|(index, inst)| (index, graph.add(inst))));
        graph.insert(graph.order[position], added.drain(..));
    }
}

/// Adds the bits of `other` to `set`, and says whether any was new.
pub fn include(set: &mut u128, other: u128) -> bool {
    let grows = other & !*set != 0;
    *set |= other;
    grows
}
