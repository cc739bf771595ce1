//! Branches, calls, waits, barriers and messages.

use rgc_isa::{Feature, Inst, Message, Operand, Reg, Waitcnt};

use super::{Action, Lowered, NextStep, OpBuilder, effect, unsupported};
use crate::alu::AluType;
use crate::fault::Finding;
use crate::machine::halves;
use crate::machine::registers::LaneScope;
use crate::machine::waits::CompletionStream;

const ABORT_TRAP: u16 = 2;
const DEBUG_TRAP: u16 = 3;
const VECTOR_LOADS: &[CompletionStream] = &[CompletionStream::Load, CompletionStream::UnorderedVector];
const LDS_AND_SCALAR: &[CompletionStream] = &[CompletionStream::Lds, CompletionStream::UnorderedScalar];

pub(super) fn lower(b: &mut OpBuilder, inst: &Inst) -> Lowered {
    let (name, simm16) = (&inst.opcode.name()[2..], inst.mods.simm16);
    let target = b.next.wrapping_add_signed(4 * i64::from(simm16 as i16));
    match name {
        "branch" => effect(move |_, _| Ok(NextStep::Jump(target))),
        "cbranch_scc0" | "cbranch_scc1" => branch(b, Reg::SCC.into(), name.ends_with('1'), target),
        "cbranch_vccz" | "cbranch_vccnz" => branch(b, Operand::vcc(&b.target), name.ends_with("nz"), target),
        "cbranch_execz" | "cbranch_execnz" => branch(b, Operand::exec(&b.target), name.ends_with("nz"), target),
        "setpc_b64" | "swappc_b64" => jump(b, inst, inst.srcs[0]),
        "call_b64" => jump(b, inst, Operand::Const(target)),
        "endpgm" | "endpgm_saved" | "endpgm_ordered_ps_done" => effect(|_, _| Ok(NextStep::End)),
        "trap" if simm16 == ABORT_TRAP && !b.target.has(Feature::ApertureRegisters) => abort_with_queue(),
        "trap" if simm16 != DEBUG_TRAP => effect(move |_, _| Err(Finding::Trap(simm16).into())),
        "sleep" | "sleep_var" => effect(|_, _| Ok(NextStep::Yield)),
        "sendmsg" | "sendmsghalt" => message(b, simm16),
        "round_mode" => set_mode(0, simm16),
        "denorm_mode" => set_mode(4, simm16),
        "set_gpr_idx_off" => effect(|wave, _| {
            wave.indexes_vgprs = false;
            Ok(NextStep::Next)
        }),
        "nop"
        | "delay_alu"
        | "clause"
        | "waitcnt_depctr"
        | "wait_event"
        | "setprio"
        | "trap"
        | "version"
        | "wakeup"
        | "set_inst_prefetch_distance"
        | "icache_inv"
        | "incperflevel"
        | "decperflevel"
        | "ttracedata"
        | "ttracedata_imm" => Ok(Action::Nothing),
        "code_end" => Err(Finding::Undecodable("the wave has run into the padding after the code".into())),
        // No debugger is attached.
        _ if name.starts_with("cbranch_cdbg") => Ok(Action::Nothing),
        _ => wait(b, inst, name),
    }
}

/// The oldest trap handler cannot find the queue by itself.
fn abort_with_queue() -> Lowered {
    effect(|wave, shared| {
        let given = wave.registers.datum(Reg::sgpr(0), 2, 0);
        let lacks_queue = shared.queue.is_some_and(|queue| given.undefined != 0 || given.bits != queue.into());
        Err(if lacks_queue { Finding::TrapWithoutQueue } else { Finding::Trap(ABORT_TRAP) }.into())
    })
}

fn branch(b: &mut OpBuilder, condition: Operand, if_set: bool, target: u64) -> Lowered {
    let value = b.uniform(condition, AluType::U64)?;
    let (reads, first, dwords) = (b.op.reads.clone(), super::register(condition)?, condition.dwords().into());
    effect(move |wave, _| {
        // One defined bit that is set decides, whatever the others are.
        let datum = wave.registers.datum(first, dwords, 0);
        if datum.bits & !datum.undefined == 0 {
            wave.registers.require_defined(&reads, "a branch")?;
        }
        Ok(if (value.get(&wave.registers) != 0) == if_set { NextStep::Jump(target) } else { NextStep::Next })
    })
}

fn jump(b: &mut OpBuilder, inst: &Inst, target: Operand) -> Lowered {
    let (target, next) = (b.uniform(target, AluType::U64)?, b.next);
    let link = inst.defs.first().map(|&link| b.write_operand(link, LaneScope::All)).transpose()?;
    let reads = b.op.reads.clone();
    effect(move |wave, _| {
        wave.registers.require_defined(&reads, "a jump")?;
        let target = target.get(&wave.registers);
        if let Some(link) = link {
            wave.initialize_scalars(link, &halves(next));
        }
        Ok(NextStep::Jump(target))
    })
}

fn set_mode(shift: u32, bits: u16) -> Lowered {
    effect(move |wave, _| {
        let mode = &mut wave.registers.mode.0;
        *mode = *mode & !(15 << shift) | u32::from(bits & 15) << shift;
        Ok(NextStep::Next)
    })
}

fn message(b: &mut OpBuilder, simm16: u16) -> Lowered {
    if b.target.has(Feature::DeallocVgprs) && Message::unpack(simm16, &b.target).id == Message::DEALLOC_VGPRS {
        return Ok(Action::Nothing);
    }
    b.read(Reg::M0, 1, LaneScope::All);
    effect(move |wave, shared| {
        shared.graphics.record_message(wave, simm16);
        Ok(NextStep::Next)
    })
}

fn wait(b: &mut OpBuilder, inst: &Inst, name: &str) -> Lowered {
    let simm16 = inst.mods.simm16;
    let count = simm16.min(63) as u8;
    let (first, ds) = Waitcnt::unpack_with_ds(simm16);
    let mut wait =
        |streams: &[CompletionStream], allowed: u8| b.op.waits.extend(streams.iter().map(|&stream| (stream, allowed)));
    match name {
        "waitcnt" | "wait_idle" => {
            let counts = if name == "waitcnt" { Waitcnt::unpack(simm16, &b.target) } else { Waitcnt::ALL };
            wait(VECTOR_LOADS, counts.vm);
            wait(&[CompletionStream::Sample, CompletionStream::Ray], counts.vm);
            wait(LDS_AND_SCALAR, counts.lgkm);
            wait(&[CompletionStream::Parameter], counts.exp);
        }
        "waitcnt_vmcnt" | "wait_loadcnt" => wait(VECTOR_LOADS, count),
        "waitcnt_vscnt" | "wait_storecnt" => wait(&[CompletionStream::Store], count),
        "waitcnt_expcnt" | "wait_expcnt" => wait(&[CompletionStream::Parameter], count),
        "waitcnt_lgkmcnt" => wait(LDS_AND_SCALAR, count),
        "wait_samplecnt" => wait(&[CompletionStream::Sample], count),
        "wait_bvhcnt" => wait(&[CompletionStream::Ray], count),
        "wait_dscnt" => wait(&[CompletionStream::Lds], count),
        "wait_kmcnt" => wait(&[CompletionStream::UnorderedScalar], count),
        "wait_loadcnt_dscnt" | "wait_storecnt_dscnt" => {
            wait(&[if name.contains("load") { CompletionStream::Load } else { CompletionStream::Store }], first);
            wait(&[CompletionStream::Lds], ds);
        }
        _ => return Err(unsupported(inst)),
    }
    Ok(Action::Nothing)
}
