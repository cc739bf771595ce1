//! What each function came to.

use rgc_ir::generic::Convention;
use rgc_isa::Target;
use serde::Serialize;

use super::registers::stage_info;
use super::{Finished, Program};

/// What keeps more waves from running on a SIMD.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Limiter {
    /// The GPU holds no more.
    Hardware,
    Vgprs,
    Sgprs,
    Lds,
}

/// Registers, LDS and scratch cover the function's callees; the other figures do not.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Statistics {
    pub name: String,
    /// `kernel`, `function`, or a shader stage such as `ps`.
    pub kind: &'static str,
    pub gpu: &'static str,
    pub wave_size: u32,
    /// Without waits, nops and hints. A dual-issue pair is one.
    pub instructions: u32,
    pub code_bytes: u32,
    /// With `vcc` and the other reserved ones.
    pub sgprs: u32,
    pub vgprs: u32,
    pub agprs: u32,
    pub spilled_sgprs: u32,
    pub spilled_vgprs: u32,
    pub lds_bytes: u32,
    /// Per lane.
    pub scratch_bytes: u32,
    /// Recursion, an indirect call or a dynamic `alloca` may take more scratch than that.
    pub has_dynamic_stack: bool,
    /// Waves per SIMD.
    pub occupancy: u32,
    pub limited_by: Limiter,
}

impl Statistics {
    /// The waves per SIMD, and what limits them. `vgprs` includes the AGPRs.
    pub fn occupancy(target: &Target, vgprs: u32, sgprs: u32, lds_bytes: u32, workgroup_size: u32) -> (u32, Limiter) {
        let limits = [
            (target.waves_for_vgprs(vgprs), Limiter::Vgprs),
            (target.waves_for_lds(lds_bytes, workgroup_size), Limiter::Lds),
            (target.waves_for_sgprs(sgprs), Limiter::Sgprs),
        ];
        let tighter = |best: (u32, Limiter), limit: (u32, Limiter)| if limit.0 < best.0 { limit } else { best };
        limits.into_iter().fold((target.max_waves(), Limiter::Hardware), tighter)
    }
}

impl Program<'_> {
    pub fn statistics(&self) -> Vec<Statistics> {
        self.functions.iter().map(Finished::statistics).collect()
    }
}

impl Finished<'_> {
    pub(super) fn statistics(&self) -> Statistics {
        let (target, usage) = (&self.source.target, &self.usage);
        let (sgprs, workgroup_size) = (usage.total_sgprs(target), self.source.attributes.max_workgroup_size);
        let (occupancy, limited_by) =
            Statistics::occupancy(target, self.allocated_vgprs(), sgprs, usage.lds, workgroup_size);
        Statistics {
            name: self.name().to_owned(),
            kind: match self.convention() {
                Convention::Kernel => "kernel",
                Convention::Shader(stage) => stage_info(stage).name,
                _ => "function",
            },
            gpu: target.gpu.name,
            wave_size: target.wave_size(),
            instructions: self.code.instructions,
            code_bytes: self.code.bytes.len() as u32,
            sgprs,
            vgprs: usage.vgprs,
            agprs: usage.agprs,
            spilled_sgprs: usage.spilled_sgprs,
            spilled_vgprs: usage.spilled_vgprs,
            lds_bytes: usage.lds,
            scratch_bytes: self.scratch_size(),
            has_dynamic_stack: usage.has_dynamic_stack,
            occupancy,
            limited_by,
        }
    }
}
