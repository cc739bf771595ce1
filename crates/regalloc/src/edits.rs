//! Instructions to insert, kept aside so that indices into blocks stay valid during a pass.

use rgc_ir::Block;
use rgc_ir::machine::{Function, Inst, Op};

/// The gap before an instruction, or the end of a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub block: Block,
    pub index: u32,
}

impl Point {
    /// The last point of a block that is before its branch.
    pub fn exit(func: &Function, block: Block) -> Self {
        let insts = &func.blocks[block].insts;
        let ends_in_branch = insts.last().is_some_and(|inst| inst.op.is_terminator());
        Point { block, index: insts.len() as u32 - u32::from(ends_in_branch) }
    }
}

#[derive(Default)]
pub struct Edits(Vec<(Point, Inst)>);

impl Edits {
    /// Instructions at the same point keep the order in which they were given, except that phis come first.
    pub fn insert(&mut self, at: Point, inst: Inst) {
        self.0.push((at, inst));
    }

    pub fn apply(mut self, func: &mut Function) {
        self.0.sort_by_key(|(at, inst)| (*at, inst.op != Op::Phi));
        for edits in self.0.chunk_by(|(a, _), (b, _)| a.block == b.block) {
            let insts = &mut func.blocks[edits[0].0.block].insts;
            let old = std::mem::replace(insts, Vec::with_capacity(insts.len() + edits.len()));
            let mut copied = 0;
            for (at, inst) in edits {
                insts.extend_from_slice(&old[copied..at.index as usize]);
                insts.push(inst.clone());
                copied = at.index as usize;
            }
            insts.extend_from_slice(&old[copied..]);
        }
    }
}
