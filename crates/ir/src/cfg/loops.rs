//! The forest of natural loops. Irreducible cycles are not loops here.

use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{EntityRef, PrimaryMap, entity_impl};

use super::{Block, Dominators, Graph};

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Loop(u32);
entity_impl!(Loop, "loop");

#[derive(Debug)]
pub struct LoopData {
    pub header: Block,
    pub parent: Option<Loop>,
    /// 1 for an outermost loop.
    pub depth: u32,
    /// This loop and those inside it, as a range of a preorder numbering of the forest.
    nest: (u32, u32),
}

#[derive(Debug)]
pub struct Loops {
    /// Inner loops come before the loops around them.
    pub all: PrimaryMap<Loop, LoopData>,
    innermost: Vec<PackedOption<Loop>>,
}

impl Loops {
    pub fn new(graph: &impl Graph, dominators: &Dominators) -> Self {
        let mut loops = Loops { all: PrimaryMap::new(), innermost: vec![None.into(); graph.block_count()] };
        let mut outermost: Vec<Loop> = Vec::new();
        let mut work = Vec::new();
        for &header in dominators.reverse_postorder().iter().rev() {
            let reachable_preds = |block| graph.preds(block).iter().filter(|&&pred| dominators.is_reachable(pred));
            work.extend(reachable_preds(header).filter(|&&pred| dominators.dominates(header, pred)));
            if work.is_empty() {
                continue;
            }
            let this = loops.all.push(LoopData { header, parent: None, depth: 1, nest: (0, 1) });
            outermost.push(this);
            loops.innermost[header.index()] = this.into();
            while let Some(block) = work.pop() {
                let Some(inner) = loops.of(block) else {
                    loops.innermost[block.index()] = this.into();
                    work.extend(reachable_preds(block));
                    continue;
                };
                let inner = find_root(&mut outermost, inner);
                if inner != this {
                    outermost[inner.index()] = this;
                    loops.all[inner].parent = Some(this);
                    loops.all[this].nest.1 += loops.all[inner].nest.1;
                    work.extend(reachable_preds(loops.all[inner].header));
                }
            }
        }
        loops.number_nests();
        loops
    }

    /// Turns each loop's size, held in `nest.1`, into its range.
    fn number_nests(&mut self) {
        if self.all.is_empty() {
            return;
        }
        let top = self.all.len();
        let mut next_free = vec![0; top + 1];
        for this in self.all.keys().rev() {
            let (parent, size) = (self.all[this].parent, self.all[this].nest.1);
            let free = &mut next_free[parent.map_or(top, Loop::index)];
            let start = std::mem::replace(free, *free + size);
            next_free[this.index()] = start + 1;
            self.all[this].nest = (start, start + size);
            self.all[this].depth = parent.map_or(1, |parent| self.all[parent].depth + 1);
        }
    }

    /// The innermost loop that holds `block`.
    pub fn of(&self, block: Block) -> Option<Loop> {
        self.innermost[block.index()].expand()
    }

    pub fn depth(&self, block: Block) -> u32 {
        self.of(block).map_or(0, |this| self.all[this].depth)
    }

    pub fn headed_by(&self, block: Block) -> Option<Loop> {
        self.of(block).filter(|&this| self.all[this].header == block)
    }

    pub fn contains(&self, outer: Loop, block: Block) -> bool {
        let (start, end) = self.all[outer].nest;
        self.of(block).is_some_and(|inner| (start..end).contains(&self.all[inner].nest.0))
    }
}

fn find_root(links: &mut [Loop], mut this: Loop) -> Loop {
    while links[this.index()] != this {
        links[this.index()] = links[links[this.index()].index()];
        this = links[this.index()];
    }
    this
}
