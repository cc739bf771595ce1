//! A function's physical instructions on the graph that the program counter follows.

use std::cell::Cell;

use cranelift_entity::{PrimaryMap, SecondaryMap};
use rgc_ir::Block;
use rgc_ir::generic::{Convention, FunctionId, Interface, Os};
use rgc_ir::machine::Inputs;
use rgc_isa::{Inst, Opcode, Target};
use smallvec::SmallVec;

use crate::node::{Node, NodeId, Nodes, Purpose};
use crate::usage::ResourceUsage;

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
    #[inline]
    pub fn successors(self) -> impl Iterator<Item = Block> {
        let (both, count) = match self {
            Exit::End => ([Block::ENTRY; 2], 0),
            Exit::Jump(next) => ([next; 2], 1),
            Exit::Branch { taken, other, .. } => ([taken, other], 2),
        };
        (0..count).map(move |index| both[index])
    }
}

#[derive(Clone, Debug, Default)]
pub struct CodeBlock {
    /// Until [`place_branches`](crate::place_branches), without the branches that `exit` stands for.
    pub nodes: Vec<NodeId>,
    pub exit: Exit,
    /// Its place in the order, as of the last [`CodeGraph::number_blocks`].
    pub position: usize,
}

/// What a function's instructions do not show.
#[derive(Clone, Debug, Default)]
pub struct CodeHeader {
    pub inputs: Inputs,
    /// The least that it takes. Registers that its instructions name count as well.
    pub usage: ResourceUsage,
    /// Its VGPRs may be what limits the number of waves, so that freeing them early lets another start.
    pub gains_by_freeing_vgprs: bool,
    /// Without waits, nops and hints, and with a dual-issue pair as one. Counted when the branches are placed.
    pub instructions: u32,
}

/// The emitter's form of a function.
pub struct CodeGraph {
    pub(crate) id: FunctionId,
    pub(crate) target: Target,
    pub(crate) convention: Convention,
    /// A driver may paste this shader after another part of a program.
    pub(crate) may_be_later_part: bool,
    pub(crate) header: CodeHeader,
    pub(crate) nodes: Nodes,
    pub(crate) blocks: PrimaryMap<Block, CodeBlock>,
    /// The reachable blocks, in the order of the output. The first is the entry.
    pub(crate) order: Vec<Block>,
    /// Empty lists that earlier functions have left.
    spare_lists: Vec<Vec<NodeId>>,
}

pub type Predecessors = SecondaryMap<Block, SmallVec<[Block; 2]>>;

thread_local! {
    /// The last function that this thread finished, kept for its buffers.
    static RECYCLED: Cell<Option<CodeGraph>> = const { Cell::new(None) };
}

/// A thread keeps no buffers for more nodes or blocks than this.
const MAX_RECYCLED: usize = 1 << 13;

impl CodeGraph {
    pub(crate) fn new(id: FunctionId, interface: &Interface) -> CodeGraph {
        let function = &interface.functions[id];
        let convention = function.signature.convention;
        let buffers = RECYCLED.take().map(|old| (old.nodes, old.blocks, old.order, old.spare_lists));
        let (nodes, blocks, order, spare_lists) = buffers.unwrap_or_default();
        CodeGraph {
            id,
            target: function.target,
            convention,
            may_be_later_part: interface.os == Os::None && convention != Convention::Kernel,
            header: CodeHeader::default(),
            nodes,
            blocks,
            order,
            spare_lists,
        }
    }

    /// Leaves its buffers to the next function on this thread.
    pub(crate) fn recycle(mut self) {
        if self.nodes.len().max(self.blocks.len() + self.spare_lists.len()) > MAX_RECYCLED {
            return;
        }
        let lists = self.blocks.values_mut().map(|block| std::mem::take(&mut block.nodes));
        self.spare_lists.extend(lists.filter(|list| list.capacity() > 0));
        self.nodes.clear();
        self.blocks.clear();
        self.order.clear();
        RECYCLED.set(Some(self));
    }

    pub(crate) fn new_list(&mut self) -> Vec<NodeId> {
        let mut list = self.spare_lists.pop().unwrap_or_default();
        list.clear();
        list
    }

    /// Makes a node that is in no block yet.
    pub(crate) fn add(&mut self, inst: Inst) -> NodeId {
        let id = self.add_bare(|| inst);
        self.nodes[id].add_registers(&self.target);
        id
    }

    /// A node is large. With room made first, it is built where it stays. Its registers are yet to be added.
    #[inline(always)]
    pub(crate) fn add_bare(&mut self, inst: impl FnOnce() -> Inst) -> NodeId {
        let id = self.nodes.next_key();
        self.nodes.extend(std::iter::once_with(|| Node::without_registers(inst())));
        id
    }

    pub(crate) fn add_branch(&mut self, opcode: Opcode, destination: Block) -> NodeId {
        let id = self.add(Inst::with_simm16(opcode, 0));
        self.nodes[id].purpose = Purpose::Branch(destination);
        id
    }

    #[inline]
    pub(crate) fn nodes_in(&self, block: Block) -> impl DoubleEndedIterator<Item = &Node> {
        self.blocks[block].nodes.iter().map(|&id| &self.nodes[id])
    }

    #[inline]
    pub(crate) fn all_nodes(&self) -> impl Iterator<Item = &Node> {
        self.order.iter().flat_map(|&block| self.nodes_in(block))
    }

    /// Fills `predecessors`, whose buffer is thus used again.
    pub(crate) fn find_predecessors(&self, predecessors: &mut Predecessors) {
        predecessors.resize(self.blocks.len());
        self.order.iter().for_each(|&block| predecessors[block].clear());
        for &block in &self.order {
            self.blocks[block].exit.successors().for_each(|next| predecessors[next].push(block));
        }
    }

    /// Sets each block's position. Returns the first that a loop goes back to, or else the number of blocks.
    pub(crate) fn number_blocks(&mut self) -> usize {
        self.order.iter().enumerate().for_each(|(position, &block)| self.blocks[block].position = position);
        let mut first_loop = self.order.len();
        for (position, &block) in self.order.iter().enumerate() {
            for next in self.blocks[block].exit.successors().map(|next| self.blocks[next].position) {
                first_loop = if next <= position { first_loop.min(next) } else { first_loop };
            }
        }
        first_loop
    }

    /// Puts each instruction before the node at its index, and empties `additions`. The indices ascend.
    pub(crate) fn insert(&mut self, block: Block, additions: &mut Insertions) {
        if additions.is_empty() {
            return;
        }
        let mut list = std::mem::take(&mut self.blocks[block].nodes);
        let (mut end, mut shift) = (list.len(), additions.len());
        list.resize(end + shift, NodeId::from_u32(0));
        while let Some((index, inst)) = additions.pop() {
            list.copy_within(index..end, index + shift);
            (end, shift) = (index, shift - 1);
            list[index + shift] = self.add(inst);
        }
        self.blocks[block].nodes = list;
    }

    /// Where the instructions of the block at `position` lead, once its branches are among them.
    pub(crate) fn exit_by_instructions(&self, position: usize) -> Option<Exit> {
        let mut conditional = None;
        let (mut next, mut nodes) = (self.order.get(position + 1).copied(), self.nodes_in(self.order[position]));
        for node in self.nodes_in(self.order[position]) {
            match node.purpose {
                Purpose::Branch(destination) if node.opcode() == Opcode::S_BRANCH => next = Some(destination),
                Purpose::Branch(destination) => conditional = Some((node.opcode(), destination)),
                _ => {}
            }
        }
        match conditional {
            Some((condition, taken)) => next.map(|other| Exit::Branch { condition, taken, other }),
            None if nodes.next_back().is_some_and(Node::is_last) => Some(Exit::End),
            None => next.map(Exit::Jump),
        }
    }
}

/// Instructions to insert, each with the index of the node that it goes before.
pub type Insertions = Vec<(usize, Inst)>;
