//! Instructions to insert, kept aside so that indices into blocks stay valid during a pass.

use rgc_ir::Block;
use rgc_ir::machine::{Function, Inst};

use crate::liveness::{Displacement, Liveness};

/// The gap before an instruction, or the end of a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct InsertionPoint {
    pub block: Block,
    pub index: u32,
}

impl InsertionPoint {
    /// The last point of a block that is before its branch.
    pub fn exit(func: &Function, block: Block) -> Self {
        let insts = &func.blocks[block].insts;
        let ends_in_branch = insts.last().is_some_and(|inst| inst.op.is_terminator());
        InsertionPoint { block, index: insts.len() as u32 - u32::from(ends_in_branch) }
    }
}

#[derive(Default)]
pub struct Edits(Vec<(InsertionPoint, Inst)>);

impl Edits {
    /// Instructions at the same point keep the order in which they were given, except that phis come first.
    pub fn insert(&mut self, at: InsertionPoint, inst: Inst) {
        self.0.push((at, inst));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How positions will move when the edits are applied.
    pub fn displacement(&self, live: &Liveness) -> Displacement {
        let mut reads: Vec<_> = self.0.iter().map(|(at, _)| live.read(at.block, at.index)).collect();
        reads.sort_unstable();
        Displacement::new(live, reads.into_iter())
    }

    pub fn apply(&mut self, func: &mut Function) {
        self.0.sort_by_key(|(at, inst)| (*at, !inst.is_phi()));
        for edits in self.0.chunk_by(|(a, _), (b, _)| a.block == b.block) {
            let insts = &mut func.blocks[edits[0].0.block].insts;
            let mut end = insts.len();
            insts.extend(edits.iter().map(|(_, inst)| *inst));
            for (earlier, (at, inst)) in edits.iter().enumerate().rev() {
                let index = at.index as usize;
                insts.copy_within(index..end, index + earlier + 1);
                (insts[index + earlier], end) = (*inst, index);
            }
        }
        self.0.clear();
    }
}
