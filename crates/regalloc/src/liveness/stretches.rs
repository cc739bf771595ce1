//! Stretches of blocks that liveness can cross in one step.
//!
//! The stretch from block `s` up to block `b` is closed when control enters it only at `s`, and every block in it
//! leads on to `b`. A value that is live into `b` and defined before `s` is then live in all of it.

use rgc_ir::Block;
use rgc_ir::cfg::Graph;
use rgc_ir::machine::Flow;

/// A stretch is not looked for among more pieces than this.
const MAX_PIECES: usize = 48;

const NOWHERE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct StretchLink {
    /// The start of the shortest closed stretch that ends here, or the block itself.
    parent: u32,
    /// A farther ancestor, spaced so that a search takes logarithmic time.
    jump: u32,
    depth: u32,
}

#[derive(Clone, Copy)]
struct BlockShape {
    /// The block of the same graph that comes before this one in the layout.
    previous: u32,
    first_pred: u32,
    last_pred: u32,
    /// The nearest later block that this one leads to.
    leads_to: u32,
    /// The header that it jumps back to, else the block itself.
    falls_back_to: u32,
}

pub struct Stretches(Vec<StretchLink>);

impl Stretches {
    pub fn new(flow: Flow) -> Self {
        let shapes = shapes(flow);
        let mut stretches = Stretches(Vec::with_capacity(shapes.len()));
        for block in 0..shapes.len() as u32 {
            let link = match stretches.closed_stretch(&shapes, block) {
                Some(parent) => stretches.link_to(parent),
                None => StretchLink { parent: block, jump: block, depth: 0 },
            };
            stretches.0.push(link);
        }
        stretches
    }

    /// The start of the longest closed stretch that ends at `block` and starts at `lowest` or later.
    pub fn start(&self, block: Block, lowest: u32) -> Block {
        Block::from_u32(self.climb(block.as_u32(), lowest))
    }

    fn climb(&self, mut block: u32, lowest: u32) -> u32 {
        loop {
            let link = self.0[block as usize];
            if link.depth == 0 || link.parent < lowest {
                return block;
            }
            block = if link.jump >= lowest { link.jump } else { link.parent };
        }
    }

    fn link_to(&self, parent: u32) -> StretchLink {
        let first = self.0[parent as usize];
        let second = self.0[first.jump as usize];
        let evenly_spaced = first.depth - second.depth == second.depth - self.0[second.jump as usize].depth;
        StretchLink { parent, jump: if evenly_spaced { second.jump } else { parent }, depth: first.depth + 1 }
    }

    fn closed_stretch(&self, shapes: &[BlockShape], end: u32) -> Option<u32> {
        let (mut block, mut start) = (end, end);
        for _ in 0..MAX_PIECES {
            let entered = shapes[block as usize];
            if entered.last_pred >= end {
                return None;
            }
            block = entered.previous;
            let left = shapes[block as usize];
            if left.leads_to > end {
                return None;
            }
            start = start.min(entered.first_pred).min(left.falls_back_to);
            block = self.climb(block, start);
            if block == start {
                return Some(start);
            }
        }
        None
    }
}

fn shapes(flow: Flow) -> Vec<BlockShape> {
    let mut shapes: Vec<BlockShape> = Vec::with_capacity(flow.block_count());
    let mut previous = 0;
    for this in 0..flow.block_count() as u32 {
        let block = Block::from_u32(this);
        let preds = || flow.preds(block).iter().map(|pred| pred.as_u32());
        let succs = || flow.succs(block).iter().map(|succ| succ.as_u32());
        // A latch leads to the next block when that is an exit of its loop.
        if let Some(latch) = shapes.get_mut(previous as usize).filter(|shape| shape.falls_back_to < previous)
            && preds().any(|pred| (latch.falls_back_to..previous).contains(&pred))
        {
            latch.leads_to = this;
        }
        shapes.push(BlockShape {
            previous,
            first_pred: preds().min().unwrap_or(NOWHERE),
            last_pred: preds().max().unwrap_or(NOWHERE),
            leads_to: succs().filter(|&succ| succ > this).min().unwrap_or(NOWHERE),
            falls_back_to: succs().fold(this, u32::min),
        });
        if flow.contains(block) {
            previous = this;
        }
    }
    shapes
}
