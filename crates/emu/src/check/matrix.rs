//! The wait states around MFMA instructions, most of which grow with the instruction's number of passes.

use rgc_isa::Feature::*;
use rgc_isa::Opcode::*;
use rgc_isa::{Extra, Target};

use super::regs::Regs;
use super::row::States::{Fixed, UpTo};
use super::row::{Spacing, row, vector_sources, vector_writes};
use super::step::Step;

#[rustfmt::skip]
pub const ROWS: &[Spacing] = &[
    row("mfma-result-read", Agprs, result, vector_sources, UpTo(20, read_states)),
    row("mfma-result-write", Agprs, result, vector_writes, UpTo(20, write_states)),
    row("mfma-result-to-factor", Agprs, result, factors, UpTo(20, factor_states)),
    row("mfma-result-to-accumulator", Agprs, result, accumulator, UpTo(18, accumulator_states)),
    row("mfma-shared-accumulator", ForwardingHazards, result, accumulator, UpTo(18, shared_accumulator_states)),
    row("mfma-accumulator-write", Agprs, accumulator, vector_writes, UpTo(15, accumulator_write_states)),
    row("vgpr-to-mfma", Agprs, other_valu_writes, |s| (s.sources & Regs::VECTOR).when(s.is_matrix()), UpTo(3, source_states)),
    row("exec-to-mfma", Agprs, other_valu_writes, |s| Regs::EXEC.when(s.is_matrix()), Fixed(4)),
    row("mfma-f64-to-fma", UnifiedAgprs, |s| Regs::ALL.when(is_f64(s)), |s| Regs::ALL.when(s.is(&[V_FMA_F64, V_FMAC_F64])), Fixed(2)),
    row("vgpr-to-agpr-write", Agprs, other_valu_writes,
        |s| (s.reads & (Regs::VGPRS | Regs::EXEC)).when(s.is(&[V_ACCVGPR_WRITE_B32])),
        UpTo(4, |first, _, target| split_files_only(if first.writes.meets(Regs::EXEC) { 4 } else { 2 }, target))),
    row("agpr-write-to-read", Agprs, other_valu_writes, |s| s.sources.when(s.is(&[V_ACCVGPR_READ_B32])),
        UpTo(3, |_, _, target| split_files_only(3, target))),
    row("agpr-read-to-memory", Agprs, |s| s.writes.when(s.is(&[V_ACCVGPR_READ_B32])), |s| s.sources.when(s.is_vmem_or_ds()),
        UpTo(2, |_, _, target| split_files_only(2, target))),
];

fn split_files_only(states: u32, target: &Target) -> u32 {
    if target.has(UnifiedAgprs) { 0 } else { states }
}

fn result(step: &Step) -> Regs {
    step.writes.when(step.is_matrix())
}

fn accumulator(step: &Step) -> Regs {
    // A sparse instruction accumulates in its result.
    if step.is_named("v_smfmac") { step.writes } else { step.source(2).when(step.is_matrix()) }
}

fn factors(step: &Step) -> Regs {
    let (index, scales) = (step.source(2).when(step.is_named("v_smfmac")), step.source(3) | step.source(4));
    (step.source(0) | step.source(1) | index | scales.when(step.is_named("v_mfma"))).when(step.is_matrix())
}

fn other_valu_writes(step: &Step) -> Regs {
    step.valu_writes().when(!step.is_matrix())
}

pub fn is_f64(step: &Step) -> bool {
    step.is_named("v_mfma_f64")
}

/// Whether it runs on the matrix cores proper, as all do but those on f32 and f64 inputs.
fn is_xdl(step: &Step) -> bool {
    !is_f64(step) && !step.inst.opcode.name().ends_with("_f32")
}

/// The rows and the depth in a name such as `v_mfma_f32_32x32x8_f16`.
fn shape(step: &Step) -> (u32, u32) {
    let shape = step.inst.opcode.name().split('_').nth(3).unwrap_or_default();
    let mut numbers = shape.split(|c: char| !c.is_ascii_digit()).map(|number| number.parse().unwrap_or(0));
    (numbers.next().unwrap_or(0), numbers.nth(1).unwrap_or(0))
}

fn passes(step: &Step, target: &Target) -> u32 {
    let (rows, depth) = shape(step);
    let has_one_block = rows * depth >= 256 || step.inst.opcode.name().ends_with("_xf32");
    // Formats 0 and 1 have eight bits, and take twice as long as the narrower ones.
    let is_wide = !matches!(step.inst.mods.extra, Extra::Matrix { cbsz, blgp, .. } if cbsz.min(blgp) >= 2);
    let is_slow = step.inst.opcode.name().ends_with("_f8f6f4") && is_wide;
    if target.has(ForwardingHazards) && has_one_block && !is_slow { rows / 4 } else { rows / 2 }
}

/// Until a vector ALU instruction may use the result, on GPUs with one register file.
fn result_states(mfma: &Step, target: &Target) -> u32 {
    let (passes, is_gfx950) = (passes(mfma, target), target.has(Gfx950Hazards));
    match passes {
        2 if is_f64(mfma) => 6,
        _ if is_f64(mfma) => {
            if is_gfx950 {
                19
            } else {
                11
            }
        }
        _ if target.has(ForwardingHazards) && !is_xdl(mfma) => passes + 2,
        _ => passes + 3 + u32::from(is_gfx950 && passes > 2),
    }
}

fn read_states(mfma: &Step, then: &Step, target: &Target) -> u32 {
    match passes(mfma, target) {
        passes if !target.has(UnifiedAgprs) => passes + 2,
        2 if is_f64(mfma) && !then.is_valu() => 9,
        _ if is_f64(mfma) && !then.is_valu() => 18,
        _ => result_states(mfma, target),
    }
}

fn write_states(mfma: &Step, _: &Step, target: &Target) -> u32 {
    match passes(mfma, target) {
        passes if !target.has(UnifiedAgprs) => passes - 1,
        8 if is_f64(mfma) => 11,
        _ => result_states(mfma, target),
    }
}

fn factor_states(mfma: &Step, _: &Step, target: &Target) -> u32 {
    if target.has(UnifiedAgprs) { result_states(mfma, target) } else { 4 }
}

fn accumulator_states(mfma: &Step, then: &Step, target: &Target) -> u32 {
    match passes(mfma, target) {
        _ if mfma.writes != accumulator(then) => overlap_states(mfma, then, target),
        2 if is_f64(mfma) && is_f64(then) => 4,
        2 if target.has(ForwardingHazards) => 2,
        _ => 0,
    }
}

/// Only an MFMA of the same kind gets its accumulator forwarded.
fn shared_accumulator_states(mfma: &Step, then: &Step, target: &Target) -> u32 {
    let widths = |step: &Step| [0, 1, 3].map(|index| step.inst.srcs.get(index).map(|source| source.dwords()));
    let is_shared = mfma.writes == accumulator(then) && (!then.is(&[mfma.inst.opcode]) || widths(mfma) != widths(then));
    if is_shared { overlap_states(mfma, then, target) } else { 0 }
}

fn overlap_states(mfma: &Step, then: &Step, target: &Target) -> u32 {
    let (passes, is_gfx942, is_gfx950) =
        (passes(mfma, target), target.has(ForwardingHazards), target.has(Gfx950Hazards));
    match passes {
        _ if !target.has(UnifiedAgprs) => 2,
        _ if is_f64(mfma) && (is_xdl(then) || !is_gfx942 && !is_f64(then)) => 0,
        2 if is_f64(mfma) => 4,
        _ if is_f64(mfma) => {
            if is_gfx950 {
                17
            } else {
                9
            }
        }
        _ if !is_gfx942 => passes + u32::from(is_f64(then)),
        _ if is_xdl(mfma) => passes + 1 + u32::from(is_gfx950 && (passes > 2 || is_xdl(then))),
        _ if is_xdl(then) => 0,
        _ => passes,
    }
}

fn accumulator_write_states(mfma: &Step, _: &Step, target: &Target) -> u32 {
    match passes(mfma, target) {
        passes if !target.has(UnifiedAgprs) => passes.saturating_sub(3),
        _ if is_f64(mfma) || target.has(ForwardingHazards) && !is_xdl(mfma) => 0,
        passes => passes.saturating_sub(1),
    }
}

fn source_states(first: &Step, mfma: &Step, target: &Target) -> u32 {
    match first.writes.meets(Regs::AGPRS) && !target.has(UnifiedAgprs) {
        true if first.writes.meets(factors(mfma)) => 3,
        true => 1,
        false => 2 + u32::from(first.class == rgc_isa::Class::Dot && target.has(DotHazard)),
    }
}
