//! Hazards that last until some instruction ends them, found by searching back from the instruction that suffers.

use rgc_isa::Feature::{self, *};
use rgc_isa::Opcode::*;
use rgc_isa::{Class, Effects, Extra, Flags, Operand, Target, Waitcnt};
use smallvec::SmallVec;

use super::code::{CheckedCode, PathVerdict};
use super::regs::Regs;
use super::step::Step;
use super::{StepFault, matrix};

struct Sequence {
    name: &'static str,
    feature: Feature,
    /// Returns the earlier step that makes this one unsafe.
    find: fn(&CheckedCode, usize) -> Option<usize>,
    remedy: &'static str,
}

const fn row(
    name: &'static str,
    feature: Feature,
    find: fn(&CheckedCode, usize) -> Option<usize>,
    remedy: &'static str,
) -> Sequence {
    Sequence { name, feature, find, remedy }
}

#[rustfmt::skip]
const ROWS: &[Sequence] = &[
    row("replayed-clause", XnackSupport, replayed_clause, "a nop, since XNACK may replay the run of memory instructions"),
    row("wave-sync-wait", GlobalWaveSync, wave_sync_wait, "s_waitcnt 0 right behind global wave sync"),
    row("stale-vccz", WaitStateHazards, stale_vccz, "a write of the whole of vcc"),
    row("mfma-f64-to-memory", L2WriteBack, mfma_f64_to_memory, "2 wait states"),
    row("vmem-to-scalar-write", VmemToScalarWriteHazard, vmem_to_scalar_write, "a wait for vm_vsrc"),
    row("smem-to-vector-write", SmemToVectorWriteHazard, smem_to_vector_write, "a scalar ALU instruction"),
    row("exec-read-to-cmpx", VcmpxExecWarHazard, exec_read_to_cmpx, "a wait for sa_sdst"),
    row("lds-branch-vmem", LdsBranchVmemWarHazard, lds_branch_vmem, "a wait for vscnt"),
    row("lds-branch-flat", LdsBranchVmemWarHazard, lds_branch_flat, "a wait for vscnt"),
    row("export-to-dealloc", RequiredExportPriority, export_to_dealloc, "a wait for expcnt"),
    row("atomic-to-denorm-mode", FpAtomicToDenormModeHazard, atomic_to_denorm_mode, "3 wait states"),
    row("cmpx-to-permlane", VcmpxPermlaneHazard, cmpx_to_permlane, "a vector ALU instruction other than v_nop"),
    row("transcendental-use", ValuTransUseHazard, transcendental_use, "a wait for va_vdst"),
    row("partial-forwarding", ValuPartialForwardingHazard, partial_forwarding, "a wait for va_vdst"),
    row("valu-to-lds-direct", LdsParamLoad, valu_to_lds_direct, "a lower wait_vdst"),
    row("vmem-to-lds-direct", LdsParamLoad, vmem_to_lds_direct, "a wait for vm_vsrc"),
    row("wmma-to-wmma", Wmma, wmma_to_wmma, "a vector ALU instruction"),
];

pub fn names() -> impl Iterator<Item = &'static str> {
    ROWS.iter().map(|row| row.name)
}

pub fn check(code: &CheckedCode) -> Vec<StepFault> {
    let faults = |row: &'static Sequence| {
        (0..code.steps.len()).filter_map(move |at| {
            let cause = (row.find)(code, at)?;
            Some(StepFault { rule: row.name, at, cause: Some(cause), message: format!("needs {}", row.remedy) })
        })
    };
    ROWS.iter().filter(|row| code.target.has(row.feature)).flat_map(faults).collect()
}

/// A search that keeps no state, from step `index` if `applies`.
fn search(
    code: &CheckedCode,
    index: usize,
    applies: bool,
    is_hazard: impl Fn(&Step) -> bool,
    is_safe: impl Fn(&Step) -> bool,
) -> Option<usize> {
    applies.then(|| code.search_back(index, (), |(), step| PathVerdict::of(is_hazard(step), is_safe(step))))?
}

/// A run of scalar or of vector memory instructions may be replayed, so none may overwrite what the run reads.
fn replayed_clause(code: &CheckedCode, index: usize) -> Option<usize> {
    /// LLVM looks no further back, and its code does break the rule over longer distances.
    const WINDOW: usize = 5;
    let (step, is_scalar) = (&code.steps[index], |step: &Step| step.class == Class::Smem);
    let is_vector = |step: &Step| step.class.is_vmem() && code.target.has(WaitStateHazards);
    let in_run = |other: &Step| is_scalar(step) && is_scalar(other) || is_vector(step) && is_vector(other);
    let run = code.steps[..index]
        .iter()
        .rev()
        .take(WINDOW)
        .take_while(|other| code.target.xnack.may_be_on() && in_run(other));
    let (mut reads, mut writes) = (step.reads, Regs::NONE);
    run.zip((0..index).rev()).find_map(|(other, cause)| {
        (reads, writes) = (reads | other.reads, writes | other.writes);
        let is_unsafe = step.has(Effects::MAY_STORE) || reads.meets(writes | step.writes);
        (!writes.is_empty() && is_unsafe).then_some(cause)
    })
}

fn wave_sync_wait(code: &CheckedCode, index: usize) -> Option<usize> {
    let waits = code.steps[index].is(&[S_WAITCNT]) && code.steps[index].simm16() == 0;
    index.checked_sub(1).filter(|&before| !waits && code.steps[before].is_named("ds_gws"))
}

/// Writing one half of `vcc` does not update the flag that a branch tests.
fn stale_vccz(code: &CheckedCode, index: usize) -> Option<usize> {
    let writes_all = |step: &Step| step.writes & Regs::VCC == Regs::VCC;
    let is_branch = code.steps[index].is(&[S_CBRANCH_VCCZ, S_CBRANCH_VCCNZ]);
    search(code, index, is_branch, |step| step.writes.meets(Regs::VCC) && !writes_all(step), writes_all)
}

fn mfma_f64_to_memory(code: &CheckedCode, index: usize) -> Option<usize> {
    let step = Some(&code.steps[index]).filter(|step| step.is_vmem_or_ds())?;
    code.search_back(index, false, |passed_mfma, earlier| {
        let is_hazard = *passed_mfma && earlier.valu_writes().meets(step.sources & Regs::VECTOR);
        PathVerdict::of(is_hazard, std::mem::replace(passed_mfma, true) || !matrix::is_f64(earlier))
    })
}

fn frees_memory_sources(step: &Step) -> bool {
    step.is_valu() || step.depctr().vm_vsrc == 0 || step.is(&[S_WAITCNT]) && step.simm16() == 0
}

fn vmem_to_scalar_write(code: &CheckedCode, index: usize) -> Option<usize> {
    let step = &code.steps[index];
    let written: Regs = step.inst.defs.iter().map(|&def| Regs::of(def)).collect();
    let is_hazard = |earlier: &Step| earlier.is_vmem_or_ds() && earlier.reads.meets(written);
    search(code, index, step.class.is_scalar() && !written.is_empty(), is_hazard, frees_memory_sources)
}

fn smem_to_vector_write(code: &CheckedCode, index: usize) -> Option<usize> {
    let written = code.steps[index].valu_writes() & Regs::SCALAR;
    let is_safe = |step: &Step| match step.inst.opcode {
        S_WAITCNT => Waitcnt::unpack(step.simm16(), &code.target).lgkm == 0,
        S_WAITCNT_LGKMCNT => step.simm16() == 0,
        S_WAITCNT_VSCNT | S_WAITCNT_VMCNT | S_WAITCNT_EXPCNT => false,
        _ => step.is_salu() && !(step.inst.defs.is_empty() && step.inst.srcs.is_empty()),
    };
    search(code, index, !written.is_empty(), |step| step.class == Class::Smem && step.reads.meets(written), is_safe)
}

fn exec_read_to_cmpx(code: &CheckedCode, index: usize) -> Option<usize> {
    let is_hazard = |step: &Step| !step.is_valu() && step.reads.meets(Regs::EXEC);
    let is_safe = |step: &Step| step.valu_writes().meets(Regs::SCALAR) || step.depctr().sa_sdst == 0;
    search(code, index, code.steps[index].valu_writes().meets(Regs::EXEC), is_hazard, is_safe)
}

fn lds_branch_vmem(code: &CheckedCode, index: usize) -> Option<usize> {
    across_branch(code, index, |step| {
        (step.is_vmem_or_ds() && step.class != Class::Flat).then_some(step.class == Class::Ds)
    })
}

/// The same hazard, with flat accesses counted as vector memory ones, and loads into LDS as LDS ones.
fn lds_branch_flat(code: &CheckedCode, index: usize) -> Option<usize> {
    let is_lds = |step: &Step| {
        step.is_vmem_or_ds().then(|| step.class == Class::Ds || step.inst.mods.flags.contains(Flags::LDS))
    };
    across_branch(code, index, is_lds).filter(|_| lds_branch_vmem(code, index).is_none())
}

fn export_to_dealloc(code: &CheckedCode, index: usize) -> Option<usize> {
    let waits = |step: &Step| match step.inst.opcode {
        S_WAITCNT => Waitcnt::unpack(step.simm16(), &code.target).exp == 0,
        opcode => opcode == S_WAITCNT_EXPCNT && step.simm16() == 0,
    };
    search(code, index, code.steps[index].frees_vgprs(&code.target), |step| step.class == Class::Export, waits)
}

/// `is_lds` says which of the two kinds an access is.
fn across_branch(code: &CheckedCode, index: usize, is_lds: fn(&Step) -> Option<bool>) -> Option<usize> {
    let own = is_lds(&code.steps[index])?;
    code.search_back(index, false, |passed_branch, step| {
        *passed_branch |= step.class == Class::Branch;
        let waits = step.is(&[S_WAITCNT_VSCNT]) && step.simm16() == 0;
        PathVerdict::of(*passed_branch && is_lds(step) == Some(!own), waits || is_lds(step).is_some())
    })
}

fn atomic_to_denorm_mode(code: &CheckedCode, index: usize) -> Option<usize> {
    code.steps[index].is(&[S_DENORM_MODE]).then_some(())?;
    code.search_back(index, 0, |between, step| {
        let name = step.inst.opcode.name();
        let is_float_atomic =
            step.has(Effects::ATOMIC) && ["_f32", "_f64", "atomic_f"].iter().any(|part| name.contains(part));
        *between += step.wait_states();
        let is_wait = step.is_named("s_wait") && !step.is(&[S_WAITCNT_DEPCTR]);
        PathVerdict::of(step.class.is_vmem() && is_float_atomic, *between >= 3 || step.is_valu() || is_wait)
    })
}

fn cmpx_to_permlane(code: &CheckedCode, index: usize) -> Option<usize> {
    let is_cmpx = |step: &Step| step.has(Effects::COMPARE) && step.valu_writes().meets(Regs::EXEC);
    search(code, index, code.steps[index].is_named("v_permlane"), is_cmpx, |step| step.is_valu() && !step.is(&[V_NOP]))
}

fn awaits_valu_results(step: &Step) -> bool {
    step.drains_valu() || step.depctr().va_vdst == 0
}

fn transcendental_use(code: &CheckedCode, index: usize) -> Option<usize> {
    let reader = &code.steps[index];
    let sources = reader.sources.meets(code.transcendental_results).then(|| reader.valu_sources() & Regs::VGPRS);
    let sources = sources.filter(|sources| !sources.is_empty())?;
    code.search_back(index, (0, 0), |(valus, transcendentals), step| {
        *valus += u8::from(step.is_valu());
        *transcendentals += u8::from(step.is_transcendental());
        let is_far = *valus > 5 || *transcendentals > 1;
        PathVerdict::of(step.is_transcendental() && step.writes.meets(sources), is_far || awaits_valu_results(step))
    })
}

/// Two sources were written shortly before, one on each side of a scalar write of `exec`.
fn partial_forwarding(code: &CheckedCode, index: usize) -> Option<usize> {
    #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
    struct Path {
        valus: u8,
        /// One bit for each source whose writer has been passed.
        written: u8,
        /// `valus` at the first writer passed.
        nearest_writer: Option<u8>,
        passed_exec: bool,
    }
    let step = Some(&code.steps[index]).filter(|step| step.is_valu() && code.target.is_wave64())?;
    let sources: SmallVec<[Regs; 4]> =
        step.source_sets(&code.target).filter(|source| source.meets(Regs::VGPRS)).collect();
    (sources.len() > 1).then_some(())?;
    code.search_back(index, Path::default(), |path, earlier| {
        let writes =
            sources.iter().enumerate().map(|(bit, &source)| u8::from(earlier.valu_writes().meets(source)) << bit);
        let newly_written = writes.sum::<u8>() & !path.written;
        if newly_written != 0 && path.passed_exec {
            return PathVerdict::Hazard;
        }
        path.written |= newly_written;
        path.nearest_writer = path.nearest_writer.or((newly_written != 0).then_some(path.valus));
        path.passed_exec |= path.written != 0 && earlier.is_salu() && earlier.writes.meets(Regs::EXEC);
        path.valus += u8::from(earlier.is_valu());
        let is_far = path.valus > path.nearest_writer.map_or(4, |writer| writer + 3);
        PathVerdict::of(false, is_far || awaits_valu_results(earlier))
    })
}

/// The `wait_vdst` and `wait_vsrc` fields of a direct load from LDS.
fn lds_direct_waits(step: &Step, target: &Target) -> Option<(u8, bool)> {
    match step.inst.mods.extra {
        Extra::Attribute { wait_vdst, wait_vsrc, .. } if step.class == Class::LdsDirect => {
            Some((wait_vdst, target.has(LdsParamWaitVmVsrc) && wait_vsrc == 0))
        }
        _ => None,
    }
}

/// The field lets that many vector instructions be unfinished. Transcendental ones finish out of order.
fn valu_to_lds_direct(code: &CheckedCode, index: usize) -> Option<usize> {
    let load = &code.steps[index];
    let (allowed, _) = lds_direct_waits(load, &code.target).filter(|&(allowed, _)| allowed > 0)?;
    code.search_back(index, (0, false), |(valus, out_of_order), step| {
        *out_of_order |= step.is_transcendental();
        let uses = step.is_valu() && (step.reads | step.writes).meets(load.writes);
        let is_hazard = uses && (*out_of_order || *valus < allowed);
        *valus += u8::from(step.is_valu());
        PathVerdict::of(is_hazard, uses || *valus >= 15 || awaits_valu_results(step))
    })
}

fn vmem_to_lds_direct(code: &CheckedCode, index: usize) -> Option<usize> {
    let load = &code.steps[index];
    let waits = |step: &Step| lds_direct_waits(step, &code.target).is_some_and(|(_, waits)| waits);
    let is_hazard = |step: &Step| step.is_vmem_or_ds() && (step.reads | step.writes).meets(load.writes);
    let is_safe = |step: &Step| frees_memory_sources(step) || step.class == Class::Export || waits(step);
    search(code, index, load.class == Class::LdsDirect && !waits(load), is_hazard, is_safe)
}

fn wmma_to_wmma(code: &CheckedCode, index: usize) -> Option<usize> {
    let step = Some(&code.steps[index]).filter(|step| step.is_matrix())?;
    let is_sparse_index = |source: &&Operand| source.dwords() == 1 && step.is_named("v_swmmac");
    let indices: Regs = step.inst.srcs.iter().filter(is_sparse_index).map(|&source| Regs::of(source)).collect();
    let inputs = step.source(0) | step.source(1) | indices;
    search(code, index, true, |earlier| earlier.is_matrix() && earlier.writes.meets(inputs), Step::is_valu)
}
