//! The writes of `exec` around instructions that run in other lanes than their block's.

use rgc_ir::machine::Lanes;
use rgc_ir::{Diagnostic, Result};
use rgc_isa::Opcode::*;
use rgc_isa::{Inst, Opcode, Operand, Reg};

use super::GraphMaker;
use crate::node::{Node, for_mask};
use crate::registers::{EXEC, scalars_of};

impl GraphMaker<'_> {
    /// Other scalar instructions run the same under any mask, so they do not end a run.
    pub(super) fn depends_on_lanes(&self, node: &Node) -> bool {
        let masks = [self.function.frame.saved_exec, self.function.frame.live_mask];
        let involved = masks.into_iter().flatten().fold(EXEC, |set, reg| set | scalars_of(self.mask(reg)));
        (node.reads.scalars | node.writes.scalars) & involved != 0
    }

    pub(super) fn switch_lanes(&mut self, wanted: Lanes) -> Result<()> {
        let current = std::mem::replace(&mut self.lanes, wanted);
        if current == wanted {
            return Ok(());
        }
        let reserved =
            |reg: Option<Reg>| reg.ok_or_else(|| Diagnostic::internal(format!("no mask is reserved for {wanted:?}")));
        let saved = self.mask(reserved(self.function.frame.saved_exec)?);
        let exec = Operand::exec(&self.graph.target);
        let all = Operand::Const(u64::MAX);
        match (current, wanted) {
            (_, Lanes::Active) => self.push_mask([S_MOV_B32, S_MOV_B64], exec, &[saved]),
            (_, Lanes::Exact) => {
                let live = self.mask(reserved(self.function.frame.live_mask)?);
                match current {
                    Lanes::Active => self.push_mask([S_AND_SAVEEXEC_B32, S_AND_SAVEEXEC_B64], saved, &[live]),
                    _ => self.push_mask([S_AND_B32, S_AND_B64], exec, &[saved, live]),
                }
            }
            (Lanes::Active, Lanes::WholeQuad) => {
                self.push_mask([S_MOV_B32, S_MOV_B64], saved, &[exec]);
                self.push_mask([S_WQM_B32, S_WQM_B64], exec, &[exec]);
            }
            (_, Lanes::WholeQuad) => self.push_mask([S_WQM_B32, S_WQM_B64], exec, &[saved]),
            (Lanes::Active, Lanes::WholeWave) => self.push_mask([S_OR_SAVEEXEC_B32, S_OR_SAVEEXEC_B64], saved, &[all]),
            (_, Lanes::WholeWave) => self.push_mask([S_MOV_B32, S_MOV_B64], exec, &[all]),
        }
        Ok(())
    }

    fn mask(&self, reg: Reg) -> Operand {
        Operand::reg(reg, self.graph.target.lane_mask_dwords())
    }

    fn push_mask(&mut self, opcodes: [Opcode; 2], def: Operand, sources: &[Operand]) {
        self.push(Inst::new(for_mask(&self.graph.target, opcodes), &[def], sources));
    }
}
