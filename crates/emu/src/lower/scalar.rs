//! Scalar ALU instructions.

use std::rc::Rc;

use rgc_isa::{Feature, HwReg, Inst, Operand, Reg};

use super::operand::{FieldExtension, Uniform};
use super::{Lowered, NextStep, OpBuilder, cached, compute, effect, unsupported, vector};
use crate::address_map::{LDS_APERTURE, SCRATCH_APERTURE};
use crate::alu::scalar::ScalarFunction;
use crate::alu::{AluType, low_bits};
use crate::fault::Finding;
use crate::machine::registers::LaneScope;
use crate::machine::waits::CompletionStream;
use crate::machine::{Wave, halves};

pub(super) fn lower(b: &mut OpBuilder, inst: &Inst) -> Lowered {
    let name = &inst.opcode.name()[2..];
    match name {
        "getpc_b64" => {
            let (next, result) = (b.next, b.uniform_result(inst.defs[0])?);
            compute(move |registers, _| result.set(registers, next))
        }
        "getreg_b32" => get_register(b, inst),
        "setreg_b32" | "setreg_imm32_b32" => set_register(b, inst),
        "sendmsg_rtn_b32" | "sendmsg_rtn_b64" => read_clock(b, inst),
        "set_gpr_idx_on" | "set_gpr_idx_idx" => set_index(b, inst, name.ends_with("on")),
        "cvt_hi_f32_f16" => {
            let mut high = inst.clone();
            high.mods.op_sel = 1;
            vector::plain(b, &high, "cvt_f32_f16")?.alone()
        }
        _ if name.contains("_f16") || name.contains("_f32") => vector::plain(b, inst, name)?.alone(),
        _ if name.contains("exec_b") => update_exec(b, inst, name),
        _ if name.starts_with("movrel") => integer(b, inst, if name.ends_with("64") { "mov_b64" } else { "mov_b32" }),
        _ => integer(b, inst, name),
    }
}

fn function(b: &mut OpBuilder, inst: &Inst, name: impl FnOnce() -> String) -> Result<Rc<ScalarFunction>, Finding> {
    cached(&mut b.lowering.scalar_functions, inst.opcode, || ScalarFunction::named(&name()))
        .ok_or_else(|| unsupported(inst))
}

fn integer(b: &mut OpBuilder, inst: &Inst, name: &str) -> Lowered {
    let function = function(b, inst, || name.into())?;
    let mut operands = [0, 1].map(|index| inst.srcs.get(index).copied().unwrap_or_default());
    if inst.srcs.len() < function.sources.len() {
        // The 16-bit immediate is the second source, except in moves.
        let simm16 = inst.mods.simm16;
        let immediate =
            Operand::Const(if function.sources[0].is_signed() { simm16 as i16 as u64 } else { simm16.into() });
        operands = if name.contains("movk") { [immediate, operands[0]] } else { [operands[0], immediate] };
    }
    let mut sources = [(Uniform::Constant(0), FieldExtension::of(AluType::U64)); 2];
    for ((source, operand), &t) in sources.iter_mut().zip(operands).zip(&function.sources) {
        *source = (b.uniform(operand, t)?, FieldExtension::of(t));
    }
    let result = b.uniform_result(function.result.map_or(Operand::Off, |_| inst.defs[0]))?;
    if function.reads_scc {
        b.read(Reg::SCC, 1, LaneScope::All);
    }
    if function.writes_scc {
        b.write(Reg::SCC, 1, LaneScope::All);
    }
    compute(move |registers, _| {
        let [first, second] = sources.map(|(source, extension)| extension.apply(source.get(registers)));
        let (value, scc) = (function.run)(first, second, registers.scalar(Reg::SCC) != 0);
        result.set(registers, value);
        registers.set_scalar(Reg::SCC, scc.into());
    })
}

/// `s_*_saveexec` and `s_*_wrexec`.
fn update_exec(b: &mut OpBuilder, inst: &Inst, name: &str) -> Lowered {
    let function = function(b, inst, || name.replace("_saveexec", "").replace("_wrexec", ""))?;
    let (t, saves) = (function.sources[0], name.contains("save"));
    let exec = Operand::reg(Reg::EXEC, (t.bits() / 32) as u8);
    let (source, old) = (b.uniform(inst.srcs[0], t)?, b.uniform(exec, t)?);
    let (result, exec) = (b.uniform_result(inst.defs[0])?, b.uniform_result(exec)?);
    b.write(Reg::SCC, 1, LaneScope::All);
    compute(move |registers, _| {
        let old = old.get(registers);
        let (new, scc) = (function.run)(source.get(registers), old, false);
        exec.set(registers, new);
        result.set(registers, if saves { old } else { new });
        registers.set_scalar(Reg::SCC, scc.into());
    })
}

fn hardware_register(wave: &mut Wave, id: u8) -> Result<&mut u32, Finding> {
    match id {
        HwReg::MODE => Ok(&mut wave.registers.mode.0),
        HwReg::TRAP_STATUS => Ok(&mut wave.trap_status),
        HwReg::FLAT_SCR_LO => Ok(&mut wave.flat_scratch[0]),
        HwReg::FLAT_SCR_HI => Ok(&mut wave.flat_scratch[1]),
        _ => Err(Finding::unsupported(format_args!("hardware register {id}"))),
    }
}

/// The clocks have run for a long time, so that a read of too few bits shows.
fn time(wave: &Wave) -> u64 {
    (0x123 << 32) + wave.clock.now
}

fn get_register(b: &mut OpBuilder, inst: &Inst) -> Lowered {
    let (HwReg { id, offset, size }, result) =
        (HwReg::unpack(inst.mods.simm16), b.write_operand(inst.defs[0], LaneScope::All)?);
    let has_wide_counter = b.target.has(Feature::WideShaderCycles);
    effect(move |wave, _| {
        let value = match id {
            HwReg::SHADER_CYCLES if has_wide_counter => time(wave) as u32,
            HwReg::SHADER_CYCLES_HI if has_wide_counter => (time(wave) >> 32) as u32,
            HwReg::SH_MEM_BASES => (LDS_APERTURE >> 32 | SCRATCH_APERTURE >> 48) as u32,
            HwReg::SHADER_CYCLES => time(wave) as u32 & 0xf_ffff,
            _ => *hardware_register(wave, id)?,
        };
        wave.initialize_scalars(result, &[value >> offset & low_bits(size.into()) as u32]);
        Ok(NextStep::Next)
    })
}

fn set_register(b: &mut OpBuilder, inst: &Inst) -> Lowered {
    let (HwReg { id, offset, size }, value) = (HwReg::unpack(inst.mods.simm16), b.uniform(inst.srcs[0], AluType::U32)?);
    let (reads, mask) = (b.op.reads.clone(), (low_bits(size.into()) << offset) as u32);
    effect(move |wave, _| {
        wave.registers.require_defined(&reads, "a hardware register")?;
        let bits = (value.get(&wave.registers) as u32) << offset & mask;
        let register = hardware_register(wave, id)?;
        *register = *register & !mask | bits;
        Ok(NextStep::Next)
    })
}

/// The clocks, and the messages that return something, read as the wave's estimated time.
pub(super) fn read_clock(b: &mut OpBuilder, inst: &Inst) -> Lowered {
    let (result, dwords) = (b.write_operand(inst.defs[0], LaneScope::All)?, inst.defs[0].dwords().min(2));
    b.op.streams.push(CompletionStream::UnorderedScalar);
    effect(move |wave, _| {
        wave.initialize_scalars(result, &halves(time(wave))[..dwords.into()]);
        Ok(NextStep::Next)
    })
}

pub(super) fn read_wave_number(b: &mut OpBuilder, inst: &Inst) -> Lowered {
    let result = b.write_operand(inst.defs[0], LaneScope::All)?;
    b.op.streams.push(CompletionStream::UnorderedScalar);
    effect(move |wave, _| {
        wave.initialize_scalars(result, &[wave.site.wave]);
        Ok(NextStep::Next)
    })
}

/// Puts a VGPR index into `m0`; `starts` also sets which operands it moves, and turns indexing on.
fn set_index(b: &mut OpBuilder, inst: &Inst, starts: bool) -> Lowered {
    let index = b.uniform(inst.srcs[0], AluType::U32)?;
    let operands =
        inst.srcs.get(1).and_then(|operands| operands.constant()).map_or(inst.mods.simm16.into(), |bits| bits as u32);
    let reads = b.op.reads.clone();
    b.write(Reg::M0, 1, LaneScope::All);
    effect(move |wave, _| {
        wave.registers.require_defined(&reads, "which register is used")?;
        let rest = if starts { (operands & 15) << 12 } else { wave.registers.scalar(Reg::M0) & !0xff };
        wave.initialize_scalars(Reg::M0, &[rest | index.get(&wave.registers) as u32 & 0xff]);
        wave.indexes_vgprs |= starts;
        Ok(NextStep::Next)
    })
}
