//! A function's physical instructions on the graph that the program counter follows.

use cranelift_entity::{PrimaryMap, SecondaryMap};
use rgc_ir::Block;
use rgc_ir::generic::Convention;
use rgc_isa::{Inst, Opcode, Target};
use smallvec::SmallVec;

use crate::node::{Node, NodeId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Exit {
    /// The block's last instruction leaves the function.
    #[default]
    End,
    Jump(Block),
    Branch {
        condition: Opcode,
        taken: Block,
        other: Block,
    },
}

impl Exit {
    pub fn successors(self) -> impl Iterator<Item = Block> {
        let both = match self {
            Exit::End => [None, None],
            Exit::Jump(next) => [Some(next), None],
            Exit::Branch { taken, other, .. } => [Some(taken), Some(other)],
        };
        both.into_iter().flatten()
    }
}

#[derive(Clone, Debug, Default)]
pub struct BlockData {
    /// Until [`place_branches`](crate::layout::place_branches), without the branches that `exit` stands for.
    pub nodes: Vec<NodeId>,
    pub exit: Exit,
}

pub struct Graph {
    pub target: Target,
    pub convention: Convention,
    /// A driver may paste this shader after another part of a program.
    pub may_be_later_part: bool,
    pub nodes: PrimaryMap<NodeId, Node>,
    pub blocks: PrimaryMap<Block, BlockData>,
    /// The reachable blocks, in the order of the output. The first is the entry.
    pub order: Vec<Block>,
}

pub type Predecessors = SecondaryMap<Block, SmallVec<[Block; 2]>>;

impl Graph {
    /// Makes a node that is in no block yet.
    pub fn add(&mut self, inst: Inst) -> NodeId {
        self.nodes.push(Node::new(inst, &self.target))
    }

    pub fn nodes_in(&self, block: Block) -> impl DoubleEndedIterator<Item = &Node> {
        self.blocks[block].nodes.iter().map(|&id| &self.nodes[id])
    }

    pub fn all_nodes(&self) -> impl Iterator<Item = &Node> {
        self.order.iter().flat_map(|&block| self.nodes_in(block))
    }

    pub fn predecessors(&self) -> Predecessors {
        let mut predecessors = Predecessors::new();
        predecessors.resize(self.blocks.len());
        for &block in &self.order {
            self.blocks[block].exit.successors().for_each(|next| predecessors[next].push(block));
        }
        predecessors
    }

    /// Each block's place in `order`.
    pub fn positions(&self) -> SecondaryMap<Block, usize> {
        let mut positions = SecondaryMap::new();
        positions.resize(self.blocks.len());
        self.order.iter().enumerate().for_each(|(position, &block)| positions[block] = position);
        positions
    }

    /// Puts each node before the one at its index. The indices ascend.
    pub fn insert(
        &mut self,
        block: Block,
        additions: impl DoubleEndedIterator<Item = (usize, NodeId)> + ExactSizeIterator,
    ) {
        let nodes = &mut self.blocks[block].nodes;
        let (mut end, mut shift) = (nodes.len(), additions.len());
        nodes.resize(end + shift, NodeId::from_u32(0));
        for (index, node) in additions.rev() {
            nodes.copy_within(index..end, index + shift);
            (end, shift) = (index, shift - 1);
            nodes[index + shift] = node;
        }
    }
}
