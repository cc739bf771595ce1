//! Interpolation and exports.

use rgc_isa::{Extra, Flags, Inst, Operand, Reg};
use smallvec::SmallVec;

use super::attributes::parameter;
use super::dpp::Shuffle;
use super::operand::BitField;
use super::vector::{AluInput, LaneOperation};
use super::{Lowered, NextStep, OpBuilder, bit, effect};
use crate::alu::{AluType, sign_extend};
use crate::fault::Finding;
use crate::machine::outputs::{Export, words};
use crate::machine::registers::{LaneScope, each_lane};
use crate::machine::waits::CompletionStream;

/// An attribute's value at the first vertex, and its differences to the other two.
const P0: u64 = 0;
const P10: u64 = 1;
const P20: u64 = 2;

pub(super) fn lower(b: &mut OpBuilder, inst: &Inst) -> Lowered {
    let name = inst.opcode.name();
    match (name, inst.mods.extra) {
        (_, Extra::Export { target }) => export(b, inst, target),
        ("lds_direct_load", _) => load_directly(b, inst),
        ("lds_param_load", Extra::Attribute { attr, chan, .. }) => load_parameters(b, inst, attribute(attr, chan)),
        (_, Extra::Attribute { attr, chan, high, .. }) => {
            interpolate_from_lds(b, inst, attribute(attr, chan) + 2 * u64::from(high))
        }
        _ => interpolate_from_registers(b, inst),
    }
}

fn attribute(index: u8, channel: u8) -> u64 {
    64 * u64::from(index) + 16 * u64::from(channel)
}

/// Fills every quad that has an active lane.
fn load_parameters(b: &mut OpBuilder, inst: &Inst, attribute: u64) -> Lowered {
    b.read(Reg::M0, 1, LaneScope::All);
    b.op.streams.push(CompletionStream::Parameter);
    let (reads, result) = (b.op.reads.clone(), b.write_operand(inst.defs[0], LaneScope::Active)?);
    effect(move |wave, shared| {
        wave.registers.require_defined(&reads, "an address")?;
        let values =
            [P0, P10, P20].map(|which| parameter(&shared.memory, &wave.registers, attribute + 4 * which, false) as u32);
        for lane in each_lane(wave.registers.exec()) {
            (0..4).for_each(|index| {
                wave.registers.initialize(result, lane & !3 | index, values.get(index).copied().unwrap_or(0))
            });
        }
        Ok(NextStep::Next)
    })
}

/// Broadcasts one value of LDS to every quad that has an active lane. `m0` has its address and its type.
fn load_directly(b: &mut OpBuilder, inst: &Inst) -> Lowered {
    b.read(Reg::M0, 1, LaneScope::All);
    b.op.streams.push(CompletionStream::Parameter);
    let (reads, result) = (b.op.reads.clone(), b.write_operand(inst.defs[0], LaneScope::Active)?);
    effect(move |wave, shared| {
        wave.registers.require_defined(&reads, "an address")?;
        let m0 = wave.registers.scalar(Reg::M0);
        let (size, is_signed) = (1 << (m0 >> 16 & 3).min(2), m0 >> 18 & 1 != 0);
        let datum = shared.lds.read(u64::from(m0 & 0xffff), size)?;
        let datum = datum.map(|bits| if is_signed { sign_extend(bits as u64, 8 * size as u32) as u128 } else { bits });
        for lane in each_lane(wave.registers.exec()) {
            (0..4).for_each(|index| wave.registers.set_datum(result, 1, lane & !3 | index, datum));
        }
        Ok(NextStep::Next)
    })
}

fn register_input(
    b: &mut OpBuilder,
    inst: &Inst,
    index: usize,
    t: AluType,
    high: bool,
    scope: LaneScope,
) -> Result<AluInput, Finding> {
    let source = b.source(inst.srcs[index], t, BitField::of(t, high), scope)?;
    let source = source.with_signs(t, bit(inst.mods.abs, index), bit(inst.mods.neg, index));
    Ok(AluInput { widens: t == AluType::F16, ..source.into() })
}

fn finish(b: &mut OpBuilder, inst: &Inst, function: &str, inputs: SmallVec<[AluInput; 3]>) -> Lowered {
    let name = inst.opcode.name();
    let narrows = name.contains("_p2_") && name.contains("f16");
    let field = BitField::of(if narrows { AluType::F16 } else { AluType::F32 }, bit(inst.mods.op_sel, 3));
    let destination = b.destination(inst.defs[0], field, narrows && !inst.opcode.zeroes_other_half(&b.target))?;
    let operation = LaneOperation::new(inst, b.function(inst, function)?, inputs, destination);
    LaneOperation { narrows, rounds_toward_zero: name.contains("rtz"), ..operation }.alone()
}

/// VINTERP, whose parameters lie in the first three lanes of each quad.
fn interpolate_from_registers(b: &mut OpBuilder, inst: &Inst) -> Lowered {
    b.op.waits.push((CompletionStream::Parameter, inst.mods.simm16 as u8));
    let name = inst.opcode.name();
    let t = if name.contains("f16") { AluType::F16 } else { AluType::F32 };
    let plan = match name.contains("p10") {
        true => [(t, Some(P10)), (AluType::F32, None), (t, Some(P0))],
        false => [(t, Some(P20)), (AluType::F32, None), (AluType::F32, None)],
    };
    let mut inputs = SmallVec::new();
    for (index, (t, lane)) in plan.into_iter().enumerate() {
        let input = register_input(
            b,
            inst,
            index,
            t,
            bit(inst.mods.op_sel, index),
            lane.map_or(LaneScope::Active, |_| LaneScope::All),
        )?;
        inputs.push(AluInput { shuffle: lane.map(|lane| Box::new(Shuffle::from_quad(lane as u8))), ..input });
    }
    finish(b, inst, "fma_f32", inputs)
}

/// VINTRP, which reads its parameters itself.
fn interpolate_from_lds(b: &mut OpBuilder, inst: &Inst, attribute: u64) -> Lowered {
    b.read(Reg::M0, 1, LaneScope::All);
    let (name, blank) =
        (inst.opcode.name(), b.source(Operand::Off, AluType::F32, BitField::new(0, 32), LaneScope::Active)?);
    let parameter =
        |which: u64| AluInput { parameter: Some(attribute + 4 * which), widens: name.ends_with("f16"), ..blank.into() };
    if name == "v_interp_mov_f32" {
        let which = [P10, P20, P0][usize::from(inst.mods.simm16).min(2)];
        return finish(b, inst, "mov_b32", [parameter(which)].into_iter().collect());
    }
    let weight = register_input(b, inst, 0, AluType::F32, false, LaneScope::Active)?;
    let (difference, addend) = match name {
        "v_interp_p1_f32" | "v_interp_p1ll_f16" => (P10, parameter(P0)),
        "v_interp_p1lv_f16" => (P10, register_input(b, inst, 1, AluType::F16, attribute & 2 != 0, LaneScope::Active)?),
        _ => (P20, register_input(b, inst, 1, AluType::F32, false, LaneScope::Active)?),
    };
    finish(b, inst, "fma_f32", [parameter(difference), weight, addend].into_iter().collect())
}

fn export(b: &mut OpBuilder, inst: &Inst, target: u8) -> Lowered {
    let mut channels = [None; 4];
    for (channel, &operand) in channels.iter_mut().zip(&inst.srcs).filter(|(_, operand)| !operand.is_off()) {
        *channel = Some(b.read_operand(operand, LaneScope::Active)?);
    }
    let flags = inst.mods.flags;
    let row = flags.contains(Flags::ROW_EN).then(|| b.read(Reg::M0, 1, LaneScope::All));
    effect(move |wave, shared| {
        let registers = &wave.registers;
        shared.graphics.exports.push(Export {
            wave: wave.site.wave,
            target,
            exec: registers.exec(),
            done: flags.contains(Flags::DONE),
            valid_mask: flags.contains(Flags::VM),
            compressed: flags.contains(Flags::COMPR),
            row: row.map(|m0| registers.datum(m0, 1, 0).into()),
            channels: channels.map(|reg| reg.map(|reg| words(registers, reg))),
        });
        Ok(NextStep::Next)
    })
}
