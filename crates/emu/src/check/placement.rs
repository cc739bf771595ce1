//! Rules about a single instruction and its neighbours in the code.

use rgc_isa::Feature::{self, *};
use rgc_isa::Opcode::*;
use rgc_isa::{Class, Operand};

use super::StepFault;
use super::code::{CheckedCode, is_relative_branch};
use super::regs::Regs;
use super::spacing::is_nsa;
use super::step::Step;

struct Placement {
    name: &'static str,
    feature: Feature,
    is_broken: fn(&CheckedCode, usize) -> bool,
    message: &'static str,
}

const fn row(
    name: &'static str,
    feature: Feature,
    is_broken: fn(&CheckedCode, usize) -> bool,
    message: &'static str,
) -> Placement {
    Placement { name, feature, is_broken, message }
}

#[rustfmt::skip]
const ROWS: &[Placement] = &[
    row("shift-amount-register", Shift64HighRegBug, shift_amount_register, "shifts by the last VGPR of an allocation block"),
    row("overlapping-result", MadIntraForwardBug, overlapping_result, "its result must not overlap its sources"),
    row("branch-offset", BranchOffset3fBug, branch_offset, "must not branch by 0x3f"),
    row("mixed-clause", HardClauses, mixed_clause, "must cover memory instructions of one kind"),
    row("nsa-in-clause", NsaClauseBug, |code, index| clause(code, index).iter().any(is_nsa), "must not cover an NSA instruction"),
    row("export-priority", RequiredExportPriority, export_priority, "needs s_setprio 2 at entry, and s_setprio 0 and two nops after it"),
    row("pair-parity", VopdParityHazard, pair_parity, "its two src0 VGPRs, and its two src1 VGPRs, must differ in parity"),
    row("dpp-reversed-operands", DppSubrevPermutesSrc1, dpp_reversed_operands, "DPP permutes the second source of this opcode, not the first"),
    row("packed-op-sel", PackedF32OpSelBug, packed_op_sel, "op_sel must not begin [0,1: exchange the first two sources"),
    row("scratch-scalar-offset", NegativeScratchOffsetBug, |code, index| scratch_offset(code, index, 1) < 0, "must not have a negative offset beside an SGPR"),
    row("scratch-vector-offset", NegativeUnalignedScratchOffsetBug, |code, index| scratch_offset(code, index, 0) % 4 < 0, "a negative offset beside a VGPR must be a multiple of 4"),
    row("unextended-pc", GetPcZeroExtends, unextended_pc, "its high half needs s_sext_i32_i16 before it is an address"),
    row("dealloc-without-nop", DeallocVgprs, dealloc_without_nop, "needs an s_nop before it"),
];

pub fn names() -> impl Iterator<Item = &'static str> {
    ROWS.iter().map(|row| row.name)
}

pub fn check(code: &CheckedCode) -> Vec<StepFault> {
    let faults = |row: &'static Placement| {
        let broken = (0..code.steps.len()).filter(move |&index| (row.is_broken)(code, index));
        broken.map(|at| StepFault { rule: row.name, at, cause: None, message: row.message.into() })
    };
    ROWS.iter().filter(|row| code.target.has(row.feature)).flat_map(faults).collect()
}

fn shift_amount_register(code: &CheckedCode, index: usize) -> bool {
    let step = &code.steps[index];
    let is_shift = step.is(&[V_LSHLREV_B64, V_LSHRREV_B64, V_ASHRREV_I64]);
    let amount = step.inst.srcs.first().and_then(|source| source.first_reg()).filter(|reg| is_shift && reg.is_vgpr());
    amount.filter(|reg| reg.index() % 8 == 7).is_some_and(|reg| {
        let next = Regs::of(Operand::from(reg.offset(1))) & Regs::VGPRS;
        !code.steps.iter().any(|step| (step.reads | step.writes).meets(next))
    })
}

fn overlapping_result(code: &CheckedCode, index: usize) -> bool {
    let step = &code.steps[index];
    // Where only the low half of the result is used, llc leaves the addend's high half undefined and overlaps it.
    let addend_low =
        step.inst.srcs.get(2).and_then(|addend| addend.first_reg()).map_or(Regs::NONE, |reg| Regs::of(reg.into()));
    step.is(&[V_MAD_U64_U32, V_MAD_I64_I32])
        && step.writes.meets((step.source(0) | step.source(1) | addend_low) & Regs::VGPRS)
}

fn branch_offset(code: &CheckedCode, index: usize) -> bool {
    is_relative_branch(&code.steps[index]) && code.steps[index].simm16() == 0x3f
}

/// The steps that an `s_clause` covers.
fn clause(code: &CheckedCode, index: usize) -> &[Step] {
    let (step, rest) = (&code.steps[index], &code.steps[index + 1..]);
    let length = if step.is(&[S_CLAUSE]) { usize::from(step.simm16() & 63) + 1 } else { 0 };
    &rest[..length.min(rest.len())]
}

fn mixed_clause(code: &CheckedCode, index: usize) -> bool {
    let kind = |step: &Step| if step.class.is_vmem() && step.class != Class::Flat { Class::Buffer } else { step.class };
    // llc puts the remedies of other hazards inside a clause, which merely ends it.
    let mut kinds = clause(code, index).iter().filter(|step| !step.is(&[S_NOP, S_WAITCNT_VSCNT])).map(kind);
    kinds.next().is_some_and(|first| first.is_scalar() && first != Class::Smem || kinds.any(|kind| kind != first))
}

fn export_priority(code: &CheckedCode, index: usize) -> bool {
    if code.steps[index].class != Class::Export {
        return false;
    }
    let priority = |step: &Step| step.is(&[S_SETPRIO]).then_some(step.simm16());
    let is_raised = code.is_callee || priority(&code.steps[0]) >= Some(2);
    let mut after = code.steps[index + 1..].iter().filter(|step| !step.is(&[S_WAITCNT_EXPCNT]));
    let is_lowered = after.next().is_some_and(|next| {
        next.class == Class::Export
            || priority(next) == Some(0) && after.take(2).filter(|step| step.is(&[S_NOP])).count() == 2
    });
    !(is_raised && is_lowered)
}

fn pair_parity(code: &CheckedCode, index: usize) -> bool {
    let step = &code.steps[index];
    let parity = |source: &Operand| source.first_reg().filter(|reg| reg.is_vgpr()).map(|reg| reg.index() % 2);
    let mut ports = step.inst.srcs.iter().zip(step.dual.iter().flat_map(|second| &second.srcs)).take(2);
    ports.any(|(x, y)| parity(x).is_some() && parity(x) == parity(y))
}

fn dpp_reversed_operands(code: &CheckedCode, index: usize) -> bool {
    code.steps[index].is_dpp() && crate::errata::permuted_source(code.steps[index].inst.opcode, &code.target) == 1
}

fn packed_op_sel(code: &CheckedCode, index: usize) -> bool {
    let step = &code.steps[index];
    step.is(&[V_PK_FMA_F32, V_PK_MUL_F32, V_PK_ADD_F32]) && step.inst.mods.op_sel & 0b11 == 0b10
}

/// The offset of a `scratch_*` instruction that has a register as source `base`, or else 0.
fn scratch_offset(code: &CheckedCode, index: usize, base: usize) -> i32 {
    let step = &code.steps[index];
    if step.class == Class::Scratch && !step.source(base).is_empty() { step.inst.mods.offset } else { 0 }
}

/// A jump takes only 48 bits, so an address that is made for one needs no extension.
fn unextended_pc(code: &CheckedCode, index: usize) -> bool {
    const JUMP_REACH: usize = 8;
    let (step, later) = (&code.steps[index], &code.steps[index + 1..]);
    let Some(low) = step.is(&[S_GETPC_B64]).then(|| step.inst.defs[0].first_reg()).flatten() else { return false };
    let high = Regs::of(low.offset(1).into());
    let next = later.iter().find(|next| (next.sources | next.writes).meets(high));
    let jumps = |next: &Step| next.is(&[S_SETPC_B64, S_SWAPPC_B64]) && next.sources.meets(high);
    next.is_some_and(|next| next.sources.meets(high) && !next.is(&[S_SEXT_I32_I16]))
        && !later.iter().take(JUMP_REACH).any(jumps)
}

fn dealloc_without_nop(code: &CheckedCode, index: usize) -> bool {
    let step = &code.steps[index];
    step.frees_vgprs(&code.target) && !code.steps[..index].last().is_some_and(|previous| previous.is(&[S_NOP]))
}
