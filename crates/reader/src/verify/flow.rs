//! The edges between blocks, the phis, and that each definition dominates its uses.

use cranelift_entity::EntityRef;
use rgc_ir::cfg::{Block as Node, Dominators, Graph};

use crate::arena::{Block, GlobalValue, Instruction, Op, ValueId};
use crate::fault::{Fault, Result, ensure};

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

impl Flow {
    fn node(&self, block: Block) -> Node {
        Node::new(block.number() - self.first_block)
    }

    fn connect(&mut self, function: GlobalValue) -> Result<()> {
        let count = function.blocks().len();
        (self.first_block, self.first_local) = (function.blocks.start as usize, function.locals.start);
        self.homes.clear();
        self.succs.targets.clear();
        self.succs.ends.splice(.., [0]);
        self.preds.ends.splice(.., std::iter::repeat_n(0, count + 2));
        for block in function.blocks() {
            self.homes.resize(
                (block.local_numbers().end - self.first_local) as usize,
                Node::new(block.number() - self.first_block),
            );
            let is_ended = !block.local_numbers().is_empty() && block.terminator().op.is_terminator();
            ensure(is_ended, "a block must end with a terminator")?;
            for target in block.terminator().blocks().filter(|_| block.terminator().op != Op::Return) {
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
        self.incoming.splice(.., std::iter::repeat_n((0, None), count));
        Ok(())
    }

    pub fn check(&mut self, function: GlobalValue) -> Result<()> {
        self.connect(function)?;
        let dominators = (self.block_count() > 1).then(|| Dominators::new(self));
        let is_reachable = |block| dominators.as_ref().is_none_or(|tree| tree.is_reachable(block));
        for block in function.blocks() {
            let (node, mut is_at_top) = (self.node(block), true);
            let (first, is_checked) = (block.local_numbers().start, is_reachable(node));
            for (number, inst) in block.instructions() {
                let place = |fault: Fault| fault.at(inst.site().offset);
                is_at_top &= inst.op == Op::Phi;
                if inst.op == Op::Phi {
                    ensure(is_at_top, "the phis must come first in their block")
                        .and_then(|()| self.check_edges(inst, node))
                        .map_err(place)?;
                }
                let dominates = |value: u32, user: Node| {
                    let home = self.homes[(value - self.first_local) as usize];
                    home == Node::ENTRY || dominators.as_ref().is_some_and(|tree| tree.dominates(home, user))
                };
                let operands = inst.operand_ids();
                let is_available = |(index, &operand): (usize, &ValueId)| match (operand, inst.op) {
                    (ValueId::Local(value), Op::Phi) => inst
                        .ir
                        .handle(operands[index + 1])
                        .as_block()
                        .map(|from| self.node(from))
                        .is_some_and(|from| !is_reachable(from) || dominates(value, from)),
                    (ValueId::Local(value), _) if block.local_numbers().contains(&value) => {
                        (first..number).contains(&value) || !is_checked
                    }
                    (ValueId::Local(value), _) => !is_checked || dominates(value, node),
                    _ => true,
                };
                ensure(
                    operands.iter().enumerate().all(is_available),
                    "an operand's definition does not dominate this use",
                )
                .map_err(place)?;
            }
        }
        Ok(())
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
