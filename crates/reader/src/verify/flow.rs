//! The edges between blocks, the phis, and that each definition dominates its uses.

use cranelift_entity::EntityRef;
use rgc_ir::cfg::{Block as Node, Dominators, Graph};

use crate::arena::{Block, GlobalValue, Instruction, Op, ValueId};
use crate::fault::{Fault, Result, ensure};

const NOT_DOMINATED: &str = "an operand's definition does not dominate this use";

/// For each block, a list of others.
#[derive(Default)]
struct Edges {
    ends: Vec<u32>,
    targets: Vec<Node>,
}

impl Edges {
    fn of(&self, block: Node) -> &[Node] {
        &self.targets[self.ends[block.index()] as usize..self.ends[block.index() + 1] as usize]
    }
}

/// Its tables serve one function after another.
#[derive(Default)]
pub struct Flow {
    succs: Edges,
    preds: Edges,
    /// The block of each parameter and instruction.
    homes: Vec<Node>,
    /// For each block, how many of its edges the current phi has yet to name, and the value that it gave for it.
    incoming: Vec<(u32, Option<ValueId>)>,
    first_block: usize,
    first_local: u32,
    /// `None` for a single block.
    dominators: Option<Dominators>,
}

impl Graph for Flow {
    fn block_count(&self) -> usize {
        self.succs.ends.len() - 1
    }

    fn preds(&self, block: Node) -> &[Node] {
        self.preds.of(block)
    }

    fn succs(&self, block: Node) -> &[Node] {
        self.succs.of(block)
    }
}

#[inline]
fn refill<T: Copy>(list: &mut Vec<T>, length: usize, item: T) {
    list.clear();
    list.resize(length, item);
}

impl Flow {
    fn node(&self, block: Block) -> Node {
        Node::new(block.number() - self.first_block)
    }

    #[inline(never)]
    pub fn connect(&mut self, function: GlobalValue) -> Result<()> {
        let count = function.blocks().len();
        (self.first_block, self.first_local) = (function.blocks.start as usize, function.locals.start);
        self.homes.clear();
        self.succs.targets.clear();
        refill(&mut self.succs.ends, 1, 0);
        self.succs.ends.reserve(count);
        self.succs.targets.reserve(2 * count);
        self.homes.reserve(function.locals.len());
        refill(&mut self.preds.ends, count + 2, 0);
        for block in function.blocks() {
            self.homes.resize(
                (block.local_numbers().end - self.first_local) as usize,
                Node::new(block.number() - self.first_block),
            );
            let is_ended = !block.local_numbers().is_empty() && block.terminator().op.is_terminator();
            ensure(is_ended, "a block must end with a terminator")?;
            for target in block.terminator().blocks().filter(|_| !matches!(block.terminator().op, Op::Return)) {
                let target = self.node(target);
                if target == Node::ENTRY {
                    return Err(
                        Fault::invalid("nothing can branch to the entry block").at(block.terminator().site().offset)
                    );
                }
                self.succs.targets.push(target);
                self.preds.ends[target.index() + 2] += 1;
            }
            self.succs.ends.push(self.succs.targets.len() as u32);
        }
        // A counting sort. Each entry moves from the start of the next block's list to its end.
        (2..count + 2).for_each(|index| self.preds.ends[index] += self.preds.ends[index - 1]);
        self.preds.targets.resize(self.succs.targets.len(), Node::ENTRY);
        for block in (0..count).map(Node::new) {
            for target in self.succs.of(block) {
                let next = &mut self.preds.ends[target.index() + 1];
                self.preds.targets[*next as usize] = block;
                *next += 1;
            }
        }
        refill(&mut self.incoming, count, (0, None));
        self.dominators = (count > 1).then(|| Dominators::new(self));
        Ok(())
    }

    /// `number` is the local number of an instruction of the block, and not that of a phi.
    #[inline(always)]
    pub fn check_uses(&self, block: Block, first: u32, number: u32, operands: &[ValueId]) -> Result<()> {
        for &operand in operands {
            if let ValueId::Local(value) = operand
                && value.wrapping_sub(first) >= number - first
            {
                let (home, user) = (self.home(value), self.node(block));
                let is_outside = home != user || value < first;
                ensure((is_outside && self.dominates(home, user)) || !self.is_reachable(user), NOT_DOMINATED)?;
            }
        }
        Ok(())
    }

    #[inline(never)]
    pub fn check_phi(&mut self, block: Block, phi: Instruction) -> Result<()> {
        self.check_edges(phi, self.node(block))?;
        for &[value, from] in phi.operand_ids().as_chunks().0 {
            if let (ValueId::Local(value), Some(from)) = (value, phi.ir.handle(from).as_block()) {
                let from = self.node(from);
                ensure(self.dominates(self.home(value), from) || !self.is_reachable(from), NOT_DOMINATED)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn home(&self, value: u32) -> Node {
        self.homes[(value - self.first_local) as usize]
    }

    fn is_reachable(&self, block: Node) -> bool {
        self.dominators.as_ref().is_none_or(|tree| tree.is_reachable(block))
    }

    #[inline]
    fn dominates(&self, home: Node, user: Node) -> bool {
        home == Node::ENTRY || self.dominators.as_ref().is_some_and(|tree| tree.dominates(home, user))
    }

    /// A phi must name each edge into its block once.
    fn check_edges(&mut self, phi: Instruction, block: Node) -> Result<()> {
        const MISMATCH: &str = "a phi must have one value for each predecessor of its block";
        let (preds, entries) = (self.preds.of(block), phi.operand_ids().as_chunks().0);
        ensure(entries.len() == preds.len(), MISMATCH)?;
        preds.iter().for_each(|pred| self.incoming[pred.index()] = (self.incoming[pred.index()].0 + 1, None));
        for &[value, from] in entries {
            let from = phi.ir.handle(from).as_block().ok_or_else(|| Fault::invalid(MISMATCH))?;
            let (left, known) = &mut self.incoming[from.number() - self.first_block];
            *left = left.checked_sub(1).ok_or_else(|| Fault::invalid(MISMATCH))?;
            ensure(*known.get_or_insert(value) == value, "a phi has two values for one predecessor")?;
        }
        Ok(())
    }
}
