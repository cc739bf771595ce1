//! One of a function's two control-flow graphs.

use cranelift_entity::PrimaryMap;

use super::{Bank, BlockData, Function};
use crate::Block;
use crate::cfg::Graph;

#[derive(Clone, Copy)]
pub struct Flow<'a> {
    blocks: &'a PrimaryMap<Block, BlockData>,
    per_lane: bool,
}

impl Function {
    /// The graph that values of `bank` live on.
    #[inline]
    pub fn flow(&self, bank: Bank) -> Flow<'_> {
        Flow { blocks: &self.blocks, per_lane: bank.follows_lanes() }
    }
}

impl<'a> Flow<'a> {
    #[inline]
    pub fn preds(self, block: Block) -> &'a [Block] {
        let data = &self.blocks[block];
        if self.per_lane { &data.lane_preds } else { &data.wave_preds }
    }

    #[inline]
    pub fn succs(self, block: Block) -> &'a [Block] {
        let data = &self.blocks[block];
        if self.per_lane { &data.lane_succs } else { &data.wave_succs }
    }

    #[inline]
    pub fn contains(self, block: Block) -> bool {
        block == Block::ENTRY || !self.preds(block).is_empty()
    }

    /// The blocks of this graph, in layout order.
    pub fn blocks(self) -> impl DoubleEndedIterator<Item = Block> {
        self.blocks.keys().filter(move |&block| self.contains(block))
    }

    /// The block that jumps back to `header`, if that starts a loop.
    #[inline]
    pub fn latch(self, header: Block) -> Option<Block> {
        self.preds(header).last().copied().filter(|&last| last >= header)
    }
}

impl Graph for Flow<'_> {
    fn block_count(&self) -> usize {
        self.blocks.len()
    }

    fn preds(&self, block: Block) -> &[Block] {
        Flow::preds(*self, block)
    }

    fn succs(&self, block: Block) -> &[Block] {
        Flow::succs(*self, block)
    }
}
