//! The dominator tree, by the Semi-NCA algorithm.

use cranelift_entity::EntityRef;

use super::{Block, Graph};

const NONE: u32 = u32::MAX;

#[derive(Debug)]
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
        let count = graph.block_count();
        let mut search = Search {
            number: vec![NONE; count],
            blocks: Vec::with_capacity(count),
            parent: Vec::with_capacity(count),
            postorder: Vec::with_capacity(count),
        };
        search.number[0] = 0;
        search.blocks.push(Block::ENTRY);
        search.parent.push(0);
        // Successors are taken last first, so that the reverse postorder lists them first to last.
        let mut stack = Vec::with_capacity(count);
        stack.push((Block::ENTRY, graph.succs(Block::ENTRY).iter().rev()));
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
        let mut idom = vec![NONE; graph.block_count()];
        for (block, &above) in search.blocks.iter().zip(&parent).skip(1) {
            idom[block.index()] = search.blocks[above as usize].as_u32();
        }
        let mut dominators = Dominators { subtree: vec![(0, 0); idom.len()], idom, reverse_postorder: Vec::new() };
        search.postorder.reverse();
        dominators.follow(search.postorder);
        dominators
    }

    /// Numbers the tree in this order of the reachable blocks, in which only a cycle's edges lead backwards.
    pub(super) fn follow(&mut self, order: Vec<Block>) {
        // At first the size of each subtree, and from its root's turn on the next number that is free in it.
        let mut room = vec![1; self.idom.len()];
        for block in order[1..].iter().rev() {
            room[self.idom[block.index()] as usize] += room[block.index()];
        }
        self.subtree[0] = (0, std::mem::replace(&mut room[0], 1));
        for block in &order[1..] {
            let (size, free) = (room[block.index()], &mut room[self.idom[block.index()] as usize]);
            let start = std::mem::replace(free, *free + size);
            (self.subtree[block.index()], room[block.index()]) = ((start, start + size), start + 1);
        }
        self.reverse_postorder = order;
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

    #[inline]
    pub fn is_reachable(&self, block: Block) -> bool {
        self.subtree[block.index()].1 != 0
    }

    #[inline]
    pub fn idom(&self, block: Block) -> Option<Block> {
        let idom = self.idom[block.index()];
        (idom != NONE).then(|| Block::from_u32(idom))
    }

    /// True also when the two are the same block. `below` must be reachable.
    #[inline]
    pub fn dominates(&self, above: Block, below: Block) -> bool {
        let (start, end) = self.subtree[above.index()];
        (start..end).contains(&self.subtree[below.index()].0)
    }
}
