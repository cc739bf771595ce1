//! Stretches of blocks that liveness can cross in one step.
//!
//! The stretch from block `s` up to block `b` is closed when control enters it only at `s`, and every block in it
//! leads on to `b`. A value that is live into `b` and defined before `s` is then live in all of it.

use rgc_ir::Block;
use rgc_ir::cfg::Graph;
use rgc_ir::machine::Flow;

use crate::recycled::{Recycled, recyclable};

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

recyclable!(StretchLink, BlockShape);

/// The link of a block that is not in the graph.
const OUTSIDE: StretchLink = StretchLink { parent: NOWHERE, jump: NOWHERE, depth: 0 };

pub struct Stretches(Recycled<StretchLink>);

impl Stretches {
    pub fn new(flow: Flow) -> Self {
        let count = flow.block_count();
        let unset =
            BlockShape { previous: 0, first_pred: NOWHERE, last_pred: NOWHERE, leads_to: NOWHERE, falls_back_to: 0 };
        let (mut stretches, mut shapes) = (Stretches(Recycled::filled(OUTSIDE, count)), Recycled::filled(unset, count));
        let (shapes, mut previous) = (&mut shapes[..], 0);
        for this in 0..count as u32 {
            let (preds, mut shape) =
                (flow.preds(Block::from_u32(this)), BlockShape { previous, falls_back_to: this, ..unset });
            match *preds {
                [] if this > 0 => continue,
                [] => {}
                [only] => (shape.first_pred, shape.last_pred) = (only.as_u32(), only.as_u32()),
                _ => (shape.first_pred, shape.last_pred) = bounds(preds),
            }
            for succ in flow.succs(Block::from_u32(this)).iter().map(|succ| succ.as_u32()) {
                let nearest = if succ > this { &mut shape.leads_to } else { &mut shape.falls_back_to };
                *nearest = succ.min(*nearest);
            }
            // A latch leads to the next block when that is an exit of its loop.
            let latch = &mut shapes[previous as usize];
            if latch.falls_back_to < previous
                && preds.iter().any(|it| (latch.falls_back_to..previous).contains(&it.as_u32()))
            {
                latch.leads_to = this;
            }
            (shapes[this as usize], previous) = (shape, this);
            stretches.0[this as usize] = match stretches.closed_stretch(shapes, this) {
                Some(parent) => stretches.link_to(parent),
                None => StretchLink { parent: this, jump: this, depth: 0 },
            };
        }
        stretches
    }

    /// Whether the block is in the graph.
    #[inline]
    pub fn covers(&self, block: Block) -> bool {
        self.0[block.as_u32() as usize].parent != NOWHERE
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

fn bounds(blocks: &[Block]) -> (u32, u32) {
    blocks.iter().fold((NOWHERE, 0), |(low, high), block| (low.min(block.as_u32()), high.max(block.as_u32())))
}
