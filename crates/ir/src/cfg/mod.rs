//! Control-flow analyses, shared by both IRs.

mod analyses;
mod dominators;
mod loops;

pub use analyses::Cfg;
pub use dominators::Dominators;
pub use loops::{Loop, LoopData, Loops};

use cranelift_entity::entity_impl;

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Block(u32);
entity_impl!(Block, "bb");

impl Block {
    /// The first block of every function. It has no predecessors.
    pub const ENTRY: Block = Block(0);
}

pub trait Graph {
    fn block_count(&self) -> usize;
    fn preds(&self, block: Block) -> &[Block];
    fn succs(&self, block: Block) -> &[Block];
}
