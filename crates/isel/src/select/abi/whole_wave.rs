//! Functions that turn all lanes on as they begin: `amdgpu_gfx_whole_wave`, and any with `init.whole.wave`.

use rgc_ir::Result;
use rgc_ir::machine::Dword;
use rgc_ir::machine::convention::CALLER_LANES;
use rgc_isa::Opcode::{S_OR_SAVEEXEC_B32, S_OR_SAVEEXEC_B64, V_CNDMASK_B32};
use rgc_isa::Reg;

use crate::select::alu::MASK_MOVE;
use crate::select::build::{Pinned, physical};
use crate::select::source::Src;
use crate::select::{Dwords, Selector};

impl Selector<'_> {
    /// Part of the prologue, so that arguments are moved, and registers saved, in all lanes.
    pub(super) fn turn_all_lanes_on(&mut self, saved: Reg) {
        let (count, all) = (self.mask_dwords(), self.constant_mask(true));
        self.emit([S_OR_SAVEEXEC_B32, S_OR_SAVEEXEC_B64][count - 1], &[&physical(saved, count)], &[&all]);
        self.abi.caller_lanes = self.receive(saved, count);
    }

    pub(in crate::select) fn caller_lanes(&mut self) -> Result<Dwords> {
        if self.abi.caller_lanes.is_empty() {
            return Err(self.unsupported("`llvm.amdgcn.init.whole.wave` in this calling convention"));
        }
        Ok(self.mask_op(MASK_MOVE, [Src::new(&self.abi.caller_lanes.clone())]).into())
    }

    /// The frame restores every other VGPR. Those of the results get their inactive lanes back here.
    pub(super) fn receive_old_results(&mut self) {
        for reg in (0..self.function.signature.results.len() as u16).map(Reg::vgpr) {
            let known = self.abi.incoming.iter().find(|(first, _)| *first == Some(reg)).map(|(_, dwords)| dwords[0]);
            let old: Dword = known.unwrap_or_else(|| self.receive(reg, 1)[0]);
            self.abi.old_results.push(old);
        }
    }

    pub(super) fn return_to_caller_lanes(&mut self, operands: &mut Vec<Pinned>) {
        let lanes = self.abi.caller_lanes.clone();
        for (reg, dwords) in operands.iter_mut() {
            if let Some(reg) = reg {
                let old = self.abi.old_results[usize::from(reg.index())];
                dwords[0] = self.valu(V_CNDMASK_B32, &mut [old.into(), dwords[0].into(), Src::new(&lanes)]).low();
            }
        }
        operands.push((Some(CALLER_LANES), lanes));
    }
}
