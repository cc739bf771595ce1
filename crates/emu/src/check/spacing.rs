//! Hazards that need wait states between two instructions. Each instruction is one, and `s_nop N` is N + 1.

use rgc_isa::Feature::*;
use rgc_isa::Opcode::*;
use rgc_isa::{Class, Effects, Extra, Flags, HwReg, Operand, Role, SdwaSel, Target};

use super::code::{CheckedCode, PathVerdict};
use super::regs::Regs;
use super::row::States::{Fixed, UpTo};
use super::row::{Spacing, row, vector_sources, vector_writes};
use super::step::Step;
use super::{StepFault, matrix};

#[rustfmt::skip]
const ROWS: &[Spacing] = &[
    row("sgpr-to-vmem", WaitStateHazards, valu_scalar_writes, |s| s.reads.when(s.class.is_vmem()), Fixed(5)),
    row("sgpr-to-smem", SgprToSmemHazard, valu_scalar_writes, |s| s.sources.when(s.class == Class::Smem), Fixed(4)),
    row("sgpr-to-buffer-load", SgprToSmemHazard, salu_writes, |s| s.sources.when(s.is_named("s_buffer_load")), Fixed(4)),
    row("sgpr-to-lane-select", WaitStateHazards, valu_scalar_writes, lane_select, Fixed(4)),
    row("vcc-to-div-fmas", WaitStateHazards, Step::valu_writes, |s| Regs::VCC.when(s.is_named("v_div_fmas")), Fixed(4)),
    row("vgpr-to-dpp", WaitStateHazards, Step::valu_writes, |s| (s.sources & Regs::VGPRS).when(s.is_dpp()), Fixed(2)),
    row("exec-to-dpp", WaitStateHazards, Step::valu_writes, |s| Regs::EXEC.when(s.is_dpp()), Fixed(5)),
    row("setreg", WaitStateHazards, hardware_register_written, hardware_register_accessed, Fixed(2)),
    row("vskip-to-vector", WaitStateHazards, |s| Regs::ALL.when(writes_vskip(s)), |s| Regs::ALL.when(!s.class.is_scalar()), Fixed(2)),
    row("m0-to-message", WaitStateHazards, salu_writes, m0_of_message, Fixed(1)),
    row("m0-to-index", ReadM0Hazard, salu_writes, m0_as_index, Fixed(1)),
    row("store-data", WaitStateHazards, wide_store_data, Step::valu_writes, UpTo(2, store_data_states)),
    row("dot-result-read", DotHazard, dot_result, vector_sources, UpTo(3, dot_read_states)),
    row("dot-result-write", DotHazard, dot_result, vector_writes, UpTo(3, |dot, s, _| 3 * u32::from(!s.is(&[dot.inst.opcode])))),
    row("transcendental-forwarding", ForwardingHazards, |s| s.writes.when(s.is_transcendental()),
        |s| s.valu_sources().when(!s.is_transcendental()), Fixed(1)),
    row("partial-write-forwarding", ForwardingHazards, partial_writes, |s| s.valu_sources() | s.valu_writes(), Fixed(1)),
    row("sgpr-to-valu", ForwardingHazards, valu_scalar_writes, Step::valu_sources, Fixed(2)),
    row("vgpr-to-readlane", ForwardingHazards, Step::valu_writes, |s| s.source(0).when(s.is_named("v_read")), Fixed(1)),
    row("exec-to-lane-access", ForwardingHazards, Step::valu_writes, |s| Regs::EXEC.when(accesses_lane(s)), Fixed(4)),
    row("vgpr-to-lane-swap", Gfx950Hazards, Step::valu_writes, |s| s.sources.when(s.is_named("v_permlane")), Fixed(2)),
    row("exec-to-lane-swap", Gfx950Hazards, Step::valu_writes, |s| Regs::EXEC.when(s.is_named("v_permlane")), Fixed(4)),
    row("writelane-to-nsa", NsaToVmemBug, |s| Regs::ALL.when(s.is(&[V_WRITELANE_B32])), |s| Regs::ALL.when(is_nsa(s)), Fixed(1)),
    row("exec-to-long-nsa", LongNsaAfterExecBug, salu_writes, |s| Regs::EXEC.when(is_nsa(s) && s.inst.srcs.len() > 8), Fixed(1)),
];

pub fn names() -> impl Iterator<Item = &'static str> {
    ROWS.iter().chain(matrix::ROWS).map(|row| row.name)
}

pub fn check(code: &CheckedCode) -> Vec<StepFault> {
    let rows = ROWS.iter().chain(matrix::ROWS).filter(|row| code.target.has(row.feature));
    // Most functions have no first instruction for most rows.
    let rows = rows.filter(|row| code.steps.iter().any(|step| !(row.first)(step).is_empty()));
    rows.flat_map(|row| (0..code.steps.len()).filter_map(|index| row.check(code, index))).collect()
}

impl Spacing {
    fn check(&self, code: &CheckedCode, index: usize) -> Option<StepFault> {
        let then = &code.steps[index];
        let regs = Some((self.then)(then)).filter(|regs| !regs.is_empty())?;
        let (Fixed(most) | UpTo(most, _)) = self.states;
        let mut message = String::new();
        let cause = code.search_back(index, 0, |between, first| {
            if (self.first)(first).meets(regs) {
                let needed = if let UpTo(_, states) = self.states { states(first, then, &code.target) } else { most };
                if *between < needed {
                    message = format!("has {between} of the {needed} wait states that it needs");
                    return PathVerdict::Hazard;
                }
            }
            *between += first.wait_states();
            PathVerdict::of(false, *between >= most)
        })?;
        Some(StepFault { rule: self.name, at: index, cause: Some(cause), message })
    }
}

fn valu_scalar_writes(step: &Step) -> Regs {
    step.valu_writes() & Regs::SCALAR
}

fn salu_writes(step: &Step) -> Regs {
    step.writes.when(step.is_salu())
}

fn lane_select(step: &Step) -> Regs {
    step.source(1).when(step.is(&[V_READLANE_B32, V_WRITELANE_B32]))
}

fn accesses_lane(step: &Step) -> bool {
    step.is(&[V_READLANE_B32, V_READFIRSTLANE_B32, V_WRITELANE_B32])
}

/// Lets the SGPR with the hardware register's number stand for it.
fn hardware_register_accessed(step: &Step) -> Regs {
    let stand_in = Operand::sgpr(HwReg::unpack(step.simm16()).id.into());
    Regs::of(stand_in).when(step.is(&[S_GETREG_B32, S_SETREG_B32, S_SETREG_IMM32_B32]))
}

fn hardware_register_written(step: &Step) -> Regs {
    hardware_register_accessed(step).when(!step.is(&[S_GETREG_B32]))
}

fn writes_vskip(step: &Step) -> bool {
    let HwReg { id, offset, size } = HwReg::unpack(step.simm16());
    step.is_named("s_setreg") && id == HwReg::MODE && (offset..offset + size).contains(&28)
}

fn m0_of_message(step: &Step) -> Regs {
    Regs::M0.when(step.is(&[S_SENDMSG, S_SENDMSGHALT, S_TTRACEDATA]) || step.inst.mods.flags.contains(Flags::GDS))
}

fn m0_as_index(step: &Step) -> Regs {
    let is_indexed = step.is_named("s_movrel") || step.class == Class::Interp || step.is_vmem_or_ds();
    (step.reads & Regs::M0).when(is_indexed && !step.sources.meets(Regs::M0))
}

fn wide_store_data(step: &Step) -> Regs {
    let is_wide = |operand: &Operand| operand.dwords() > 2 && operand.first_reg().is_some_and(|reg| reg.is_vector());
    let data = match step.class {
        Class::Image => step.inst.srcs.get(2).filter(|_| step.inst.mods.flags.contains(Flags::R128)),
        _ => step.inst.srcs.last(),
    };
    data.copied()
        .filter(is_wide)
        .map_or(Regs::NONE, Regs::of)
        .when(step.class.is_vmem() && step.has(Effects::MAY_STORE))
}

fn store_data_states(store: &Step, _: &Step, target: &Target) -> u32 {
    u32::from(store.sources_in(Role::ScalarOffset).is_empty()) + u32::from(target.has(ForwardingHazards))
}

fn dot_result(step: &Step) -> Regs {
    step.writes.when(step.class == Class::Dot)
}

/// The same opcode may accumulate onto the result at once.
fn dot_read_states(dot: &Step, then: &Step, _: &Target) -> u32 {
    let accumulates = then.is(&[dot.inst.opcode]) && !dot.writes.meets(then.source(0) | then.source(1));
    if accumulates { 0 } else { 3 }
}

fn partial_writes(step: &Step) -> Regs {
    let is_partial = match step.inst.mods.extra {
        Extra::Sdwa(sdwa) => sdwa.dst_sel != SdwaSel::Dword,
        _ if step.is_named("v_cvt_scalef32_sr_pk_fp4") => true,
        // In a conversion to 8 bits, the third bit picks the byte.
        _ if step.inst.opcode.name().contains("_sr_") && step.inst.mods.op_sel & 4 != 0 => true,
        _ => step.has(Effects::WRITES_HIGH_HALF) || step.inst.mods.op_sel & 8 != 0,
    };
    (step.valu_writes() & Regs::VGPRS).when(is_partial)
}

/// An image instruction whose addresses are separate operands.
pub fn is_nsa(step: &Step) -> bool {
    step.class == Class::Image && step.inst.srcs.len() > 4
}
