//! Interpolation and exports.

use rgc_isa::{Extra, Flags, Inst, Operand, Reg};
use smallvec::SmallVec;

use super::dpp::Shuffle;
use super::operand::Field;
use super::vector::{Input, Operation, bit};
use super::{Builder, Flow, Lowered, effect};
use crate::address_map::ATTRIBUTES;
use crate::alu::{Type, mix, sign_extend};
use crate::fault::Finding;
use crate::invoke::{Export, words};
use crate::machine::registers::{Registers, Scope, each_lane};
use crate::machine::waits::Stream;
use crate::memory::Memory;

/// An attribute's value at the first vertex, and its differences to the other two.
const P0: u64 = 0;
const P10: u64 = 1;
const P20: u64 = 2;

pub(super) fn lower(b: &mut Builder, inst: &Inst) -> Lowered {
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

/// A parameter of the primitive that `m0` names. Without open memory, every parameter is zero.
pub fn parameter(memory: &Memory, registers: &Registers, offset: u64, is_half: bool) -> u64 {
    let address = ATTRIBUTES.start + (mix(registers.scalar(Reg::M0).into()) >> 32 << 16) + offset;
    memory.read(address, if is_half { 2 } else { 4 }, 1).map_or(0, |datum| datum.bits as u64)
}

/// Fills every quad that has an active lane.
fn load_parameters(b: &mut Builder, inst: &Inst, attribute: u64) -> Lowered {
    b.read(Reg::M0, 1, Scope::All);
    b.op.streams.push(Stream::Parameter);
    let (reads, result) = (b.op.reads.clone(), b.write_operand(inst.defs[0], Scope::Active)?);
    effect(move |wave, shared| {
        wave.registers.require_defined(&reads, "an address")?;
        let values =
            [P0, P10, P20].map(|which| parameter(&shared.memory, &wave.registers, attribute + 4 * which, false) as u32);
        for lane in each_lane(wave.registers.exec()) {
            (0..4).for_each(|index| {
                wave.registers.initialize(result, lane & !3 | index, values.get(index).copied().unwrap_or(0))
            });
        }
        Ok(Flow::Next)
    })
}

/// Broadcasts one value of LDS to every quad that has an active lane. `m0` has its address and its type.
fn load_directly(b: &mut Builder, inst: &Inst) -> Lowered {
    b.read(Reg::M0, 1, Scope::All);
    b.op.streams.push(Stream::Parameter);
    let (reads, result) = (b.op.reads.clone(), b.write_operand(inst.defs[0], Scope::Active)?);
    effect(move |wave, shared| {
        wave.registers.require_defined(&reads, "an address")?;
        let m0 = wave.registers.scalar(Reg::M0);
        let (size, is_signed) = (1 << (m0 >> 16 & 3).min(2), m0 >> 18 & 1 != 0);
        let datum = shared.lds.read(u64::from(m0 & 0xffff), size)?;
        let datum = datum.map(|bits| if is_signed { sign_extend(bits as u64, 8 * size as u32) as u128 } else { bits });
        for lane in each_lane(wave.registers.exec()) {
            (0..4).for_each(|index| wave.registers.set_datum(result, 1, lane & !3 | index, datum));
        }
        Ok(Flow::Next)
    })
}

fn register_input(
    b: &mut Builder,
    inst: &Inst,
    index: usize,
    t: Type,
    high: bool,
    scope: Scope,
) -> Result<Input, Finding> {
    let source = b.source(inst.srcs[index], t, Field::of(t, high), scope)?;
    let source = source.with_signs(t, bit(inst.mods.abs, index), bit(inst.mods.neg, index));
    Ok(Input { widens: t == Type::F16, ..source.into() })
}

fn finish(b: &mut Builder, inst: &Inst, function: &str, inputs: SmallVec<[Input; 3]>) -> Lowered {
    let name = inst.opcode.name();
    let narrows = name.contains("_p2_") && name.contains("f16");
    let field = Field::of(if narrows { Type::F16 } else { Type::F32 }, bit(inst.mods.op_sel, 3));
    let destination = b.destination(inst.defs[0], field, narrows && !inst.opcode.zeroes_other_half(&b.target))?;
    let operation = Operation::new(inst, b.function(inst, function)?, inputs, destination);
    Operation { narrows, rounds_toward_zero: name.contains("rtz"), ..operation }.alone()
}

/// VINTERP, whose parameters lie in the first three lanes of each quad.
fn interpolate_from_registers(b: &mut Builder, inst: &Inst) -> Lowered {
    b.op.waits.push((Stream::Parameter, inst.mods.simm16 as u8));
    let name = inst.opcode.name();
    let t = if name.contains("f16") { Type::F16 } else { Type::F32 };
    let plan = match name.contains("p10") {
        true => [(t, Some(P10)), (Type::F32, None), (t, Some(P0))],
        false => [(t, Some(P20)), (Type::F32, None), (Type::F32, None)],
    };
    let mut inputs = SmallVec::new();
    for (index, (t, lane)) in plan.into_iter().enumerate() {
        let input = register_input(
            b,
            inst,
            index,
            t,
            bit(inst.mods.op_sel, index),
            lane.map_or(Scope::Active, |_| Scope::All),
        )?;
        inputs.push(Input { shuffle: lane.map(|lane| Box::new(Shuffle::from_quad(lane as u8))), ..input });
    }
    finish(b, inst, "fma_f32", inputs)
}

/// VINTRP, which reads its parameters itself.
fn interpolate_from_lds(b: &mut Builder, inst: &Inst, attribute: u64) -> Lowered {
    b.read(Reg::M0, 1, Scope::All);
    let (name, blank) = (inst.opcode.name(), b.source(Operand::Off, Type::F32, Field::new(0, 32), Scope::Active)?);
    let parameter =
        |which: u64| Input { parameter: Some(attribute + 4 * which), widens: name.ends_with("f16"), ..blank.into() };
    if name == "v_interp_mov_f32" {
        let which = [P10, P20, P0][usize::from(inst.mods.simm16).min(2)];
        return finish(b, inst, "mov_b32", [parameter(which)].into_iter().collect());
    }
    let weight = register_input(b, inst, 0, Type::F32, false, Scope::Active)?;
    let (difference, addend) = match name {
        "v_interp_p1_f32" | "v_interp_p1ll_f16" => (P10, parameter(P0)),
        "v_interp_p1lv_f16" => (P10, register_input(b, inst, 1, Type::F16, attribute & 2 != 0, Scope::Active)?),
        _ => (P20, register_input(b, inst, 1, Type::F32, false, Scope::Active)?),
    };
    finish(b, inst, "fma_f32", [parameter(difference), weight, addend].into_iter().collect())
}

fn export(b: &mut Builder, inst: &Inst, target: u8) -> Lowered {
    let mut channels = [None; 4];
    for (channel, &operand) in channels.iter_mut().zip(&inst.srcs).filter(|(_, operand)| !operand.is_off()) {
        *channel = Some(b.read_operand(operand, Scope::Active)?);
    }
    let flags = inst.mods.flags;
    effect(move |wave, shared| {
        let registers = &wave.registers;
        shared.graphics.exports.push(Export {
            wave: wave.site.wave,
            target,
            exec: registers.exec(),
            done: flags.contains(Flags::DONE),
            valid_mask: flags.contains(Flags::VM),
            compressed: flags.contains(Flags::COMPR),
            channels: channels.map(|reg| reg.map(|reg| words(registers, reg))),
        });
        Ok(Flow::Next)
    })
}
