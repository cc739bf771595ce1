//! The dominator tree, by the Semi-NCA algorithm.

use cranelift_entity::EntityRef;

use super::{Block, Graph};

const NONE: u32 = u32::MAX;

pub struct Dominators {
    idom: Vec<u32>,
    /// Each block's subtree, as a range of a preorder numbering of the tree. Empty when unreachable.
    subtree: Vec<(u32, u32)>,
    reverse_postorder: Vec<Block>,
}

/// A depth-first search. All but `number` are indexed by preorder number.
struct Search {
    number: Vec<u32>,
    blocks: Vec<Block>,
    parent: Vec<u32>,
    postorder: Vec<Block>,
}

impl Search {
    fn new(graph: &impl Graph) -> Self {
        let mut search = Search {
            number: vec![NONE; graph.block_count()],
            blocks: vec![Block::ENTRY],
            parent: vec![0],
            postorder: Vec::with_capacity(graph.block_count()),
        };
        search.number[0] = 0;
        // Successors are taken last first, so that the reverse postorder lists them first to last.
        let mut stack = vec![(Block::ENTRY, graph.succs(Block::ENTRY).iter().rev())];
        while let Some((block, succs)) = stack.last_mut() {
            match succs.find(|succ| search.number[succ.index()] == NONE) {
                Some(&succ) => {
                    search.parent.push(search.number[block.index()]);
                    search.number[succ.index()] = search.blocks.len() as u32;
                    search.blocks.push(succ);
                    stack.push((succ, graph.succs(succ).iter().rev()));
                }
                None => {
                    search.postorder.push(*block);
                    stack.pop();
                }
            }
        }
        search
    }

    fn semidominators(&self, graph: &impl Graph) -> Vec<u32> {
        let mut semi: Vec<u32> = (0..self.blocks.len() as u32).collect();
        let mut lowest = semi.clone();
        let mut ancestor = self.parent.clone();
        let mut path = Vec::new();
        for node in (1..self.blocks.len()).rev() {
            for pred in graph.preds(self.blocks[node]) {
                let pred = self.number[pred.index()];
                if pred == NONE {
                    continue;
                }
                let mut top = pred as usize;
                while top > node && ancestor[top] as usize > node {
                    path.push(top);
                    top = ancestor[top] as usize;
                }
                while let Some(below) = path.pop() {
                    lowest[below] = lowest[below].min(lowest[top]);
                    ancestor[below] = ancestor[top];
                    top = below;
                }
                semi[node] = semi[node].min(lowest[pred as usize]);
            }
            lowest[node] = semi[node];
        }
        semi
    }
}

impl Dominators {
    pub fn new(graph: &impl Graph) -> Self {
        let mut search = Search::new(graph);
        let semi = search.semidominators(graph);
        let mut parent = std::mem::take(&mut search.parent);
        for node in 1..parent.len() {
            while parent[node] > semi[node] {
                parent[node] = parent[parent[node] as usize];
            }
        }
        let mut size = vec![1; parent.len()];
        for node in (1..parent.len()).rev() {
            size[parent[node] as usize] += size[node];
        }
        let mut idom = vec![NONE; graph.block_count()];
        let mut subtree = vec![(0, 0); graph.block_count()];
        let mut next_free = vec![1; parent.len()];
        subtree[0] = (0, size[0]);
        search.postorder.reverse();
        for block in &search.postorder[1..] {
            let (block, node) = (block.index(), search.number[block.index()] as usize);
            let above = parent[node] as usize;
            let start = next_free[above];
            next_free[above] += size[node];
            next_free[node] = start + 1;
            subtree[block] = (start, start + size[node]);
            idom[block] = search.blocks[above].as_u32();
        }
        Dominators { idom, subtree, reverse_postorder: search.postorder }
    }

    /// The reachable blocks, each after its dominators.
    pub fn reverse_postorder(&self) -> &[Block] {
        &self.reverse_postorder
    }

    /// The reachable blocks in a preorder of the tree in which only a cycle's edges lead backwards.
    pub fn preorder(&self) -> Vec<Block> {
        let mut order = self.reverse_postorder.clone();
        for &block in &self.reverse_postorder {
            order[self.subtree[block.index()].0 as usize] = block;
        }
        order
    }

    pub fn is_reachable(&self, block: Block) -> bool {
        self.subtree[block.index()].1 != 0
    }

    pub fn idom(&self, block: Block) -> Option<Block> {
        let idom = self.idom[block.index()];
        (idom != NONE).then(|| Block::from_u32(idom))
    }

    /// True also when the two are the same block. `below` must be reachable.
    pub fn dominates(&self, above: Block, below: Block) -> bool {
        let (start, end) = self.subtree[above.index()];
        (start..end).contains(&self.subtree[below.index()].0)
    }
}
