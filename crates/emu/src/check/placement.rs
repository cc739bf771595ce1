//! Rules about a single instruction and its neighbours in the code.

use rgc_isa::Feature::{self, *};
use rgc_isa::Opcode::*;
use rgc_isa::{Class, Message, Operand};

use super::Fault;
use super::code::{Code, is_relative_branch};
use super::regs::Regs;
use super::spacing::is_nsa;
use super::step::Step;

struct Placement {
    name: &'static str,
    feature: Feature,
    is_broken: fn(&Code, usize) -> bool,
    message: &'static str,
}

const fn row(
    name: &'static str,
    feature: Feature,
    is_broken: fn(&Code, usize) -> bool,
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
    row("dealloc-without-nop", DeallocVgprs, dealloc_without_nop, "needs an s_nop before it"),
];

pub fn names() -> impl Iterator<Item = &'static str> {
    ROWS.iter().map(|row| row.name)
}

pub fn check(code: &Code) -> Vec<Fault> {
    let faults = |row: &'static Placement| {
        let broken = (0..code.steps.len()).filter(move |&index| (row.is_broken)(code, index));
        broken.map(|at| Fault { rule: row.name, at, cause: None, message: row.message.into() })
    };
    ROWS.iter().filter(|row| code.target.has(row.feature)).flat_map(faults).collect()
}

fn shift_amount_register(code: &Code, index: usize) -> bool {
    let step = &code.steps[index];
    let is_shift = step.is(&[V_LSHLREV_B64, V_LSHRREV_B64, V_ASHRREV_I64]);
    let amount = step.inst.srcs.first().and_then(|source| source.first_reg()).filter(|reg| is_shift && reg.is_vgpr());
    amount.filter(|reg| reg.index() % 8 == 7).is_some_and(|reg| {
        let next = Regs::of(Operand::from(reg.offset(1))) & Regs::VGPRS;
        !code.steps.iter().any(|step| (step.reads | step.writes).meets(next))
    })
}

fn overlapping_result(code: &Code, index: usize) -> bool {
    let step = &code.steps[index];
    // Where only the low half of the result is used, llc leaves the addend's high half undefined and overlaps it.
    let addend_low =
        step.inst.srcs.get(2).and_then(|addend| addend.first_reg()).map_or(Regs::NONE, |reg| Regs::of(reg.into()));
    step.is(&[V_MAD_U64_U32, V_MAD_I64_I32])
        && step.writes.meets((step.source(0) | step.source(1) | addend_low) & Regs::VGPRS)
}

fn branch_offset(code: &Code, index: usize) -> bool {
    is_relative_branch(&code.steps[index]) && code.steps[index].simm16() == 0x3f
}

/// The steps that an `s_clause` covers.
fn clause(code: &Code, index: usize) -> &[Step] {
    let (step, rest) = (&code.steps[index], &code.steps[index + 1..]);
    let length = if step.is(&[S_CLAUSE]) { usize::from(step.simm16() & 63) + 1 } else { 0 };
    &rest[..length.min(rest.len())]
}

fn mixed_clause(code: &Code, index: usize) -> bool {
    let kind = |step: &Step| if step.class.is_vmem() && step.class != Class::Flat { Class::Buffer } else { step.class };
    // llc puts the remedies of other hazards inside a clause, which merely ends it.
    let mut kinds = clause(code, index).iter().filter(|step| !step.is(&[S_NOP, S_WAITCNT_VSCNT])).map(kind);
    kinds.next().is_some_and(|first| first.is_scalar() && first != Class::Smem || kinds.any(|kind| kind != first))
}

fn export_priority(code: &Code, index: usize) -> bool {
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

fn dealloc_without_nop(code: &Code, index: usize) -> bool {
    let step = &code.steps[index];
    let deallocates =
        step.is(&[S_SENDMSG]) && Message::unpack(step.simm16(), &code.target).id == Message::DEALLOC_VGPRS;
    deallocates && !code.steps[..index].last().is_some_and(|previous| previous.is(&[S_NOP]))
}
