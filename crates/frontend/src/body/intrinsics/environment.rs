//! The wave's own state: its floating-point environment, its named registers and where its code lies.

use rgc_ir::generic::{Build, InlineAsm, IntCondition, Intrinsic, Op, Value};
use rgc_ir::{Diagnostic, Result};
use rgc_isa::{Feature, HwReg};
use rgc_reader::Instruction;

use super::Call;
use super::wave::active_lanes;
use crate::body::Translator;
use crate::body::lanes::{Pieces, single};

const ROUNDING: HwReg = HwReg { id: HwReg::MODE, offset: 0, size: 4 };
/// The dwords of the environment: the modes, and the exceptions that have happened. The first alone is `fpmode`.
const ENVIRONMENT: [HwReg; 2] =
    [HwReg { id: HwReg::MODE, offset: 0, size: 23 }, HwReg { id: HwReg::TRAP_STATUS, offset: 0, size: 5 }];
/// `FLT_ROUNDS` has four values. From here on, LLVM numbers the modes in which `float` rounds unlike the other widths.
const STANDARD_MODES: u32 = 4;
const FIRST_MIXED_MODE: u32 = 8;

fn get(call: &Call, field: HwReg) -> Value {
    call.b.intrinsic(Intrinsic::GetRegister, 32, &[call.word(field.pack().into())])
}

fn set(call: &Call, field: HwReg, value: Value) {
    call.b.intrinsic(Intrinsic::SetRegister, 0, &[call.word(field.pack().into()), value]);
}

fn fields(call: &Call, bits: u32) -> Result<&'static [HwReg]> {
    let has_exceptions = call.callee.name().contains("fpenv");
    Some(&ENVIRONMENT[..=usize::from(has_exceptions)])
        .filter(|all| 32 * all.len() == bits as usize)
        .ok_or_else(|| call.refusal())
}

fn get_all(call: &Call, fields: impl Iterator<Item = HwReg>) -> Pieces {
    call.finish(call.b.concat(&fields.map(|field| get(call, field)).collect::<Vec<_>>()))
}

fn set_all(call: &Call, fields: impl Iterator<Item = HwReg>, value: Value) -> Pieces {
    fields.zip([0, 32]).for_each(|(field, offset)| set(call, field, call.b.extract(value, offset, 32)));
    Pieces::new()
}

pub fn read(call: &Call) -> Result<Pieces> {
    Ok(get_all(call, fields(call, call.result_bits())?.iter().copied()))
}

pub fn write(call: &Call) -> Result<Pieces> {
    Ok(set_all(call, fields(call, call.b.bits(call.value(0)))?.iter().copied(), call.value(0)))
}

/// The sixteen values of the hardware's field, in LLVM's order. `FLT_ROUNDS` is one ahead of the hardware.
fn rounding_modes() -> impl Iterator<Item = u64> {
    let mixed =
        (0..4).flat_map(|float| (0..4).filter(move |&other| other != float).map(move |other| other << 2 | float));
    (0..4).map(|standard| (standard + 3) % 4 * 0b101).chain(mixed)
}

/// One of sixteen numbers of four bits, given as pairs of a place and a number.
fn look_up(call: &Call, entries: impl Iterator<Item = (u64, u64)>, index: Value) -> Value {
    let (b, table) = (call.b, entries.map(|(place, number)| number << (4 * place)).sum());
    b.and(b.extract(b.lshr(b.constant(table, 64), b.shl(index, 2)), 0, 32), 15)
}

pub fn rounding(call: &Call) -> Result<Pieces> {
    let (b, index) = (call.b, look_up(call, rounding_modes().zip(0..), get(call, ROUNDING)));
    let mixed = b.add(index, FIRST_MIXED_MODE - STANDARD_MODES);
    Ok(single(b.select(b.icmp(IntCondition::Ult, index, STANDARD_MODES), index, mixed)))
}

pub fn set_rounding(call: &Call) -> Result<Pieces> {
    let (b, mode) = (call.b, call.value(0));
    let index = b.binary(Op::UMin, mode, b.sub(mode, FIRST_MIXED_MODE - STANDARD_MODES));
    set(call, ROUNDING, look_up(call, (0..).zip(rounding_modes()), b.and(index, 15)));
    Ok(Pieces::new())
}

/// No frame leads to those of the callers.
pub fn return_address(call: &Call) -> Result<Pieces> {
    let b = call.b;
    let address =
        if call.immediate(0) == 0 { b.intrinsic(Intrinsic::ReturnAddress, 64, &[]) } else { b.constant(0, 64) };
    Ok(single(b.resize(address, call.result_bits(), false)))
}

pub fn relocated_constant<'c>(this: &mut Translator<'_, '_, 'c>, inst: Instruction<'c>) -> Result<Pieces> {
    let name = inst.operand(0).as_metadata().and_then(|node| node.operand(0)?.as_string());
    let name = name.ok_or_else(|| Diagnostic::invalid("`llvm.amdgcn.reloc.constant` needs a node with a name"))?;
    let address = this.b.body_mut().leaf(Op::GlobalAddress(this.module.loader_symbol(&name)?), 64);
    Ok(single(this.b.intrinsic(Intrinsic::LowAddress, 32, &[address])))
}

/// Moves a named register through assembly, which the rest of the compiler takes to do anything.
fn move_register(call: &Call, written: Option<Value>) -> Result<Pieces> {
    let (b, name) = (call.b, call.text(0));
    let bits = written.map_or(call.result_bits(), |value| b.bits(value));
    let is_known = match &*name {
        "m0" | "exec_lo" | "exec_hi" | "flat_scratch_lo" | "flat_scratch_hi" => bits == 32,
        "exec" | "flat_scratch" => bits == 64,
        _ => false,
    };
    if !is_known {
        return Err(Diagnostic::unsupported(format!("{bits} bits of the register `{name}` are not supported")));
    }
    if written.is_none() && name.starts_with("exec") {
        return Ok(call.finish(b.extract(active_lanes(b), if name == "exec_hi" { 32 } else { 0 }, bits)));
    }
    if name.starts_with("flat_scratch") && b.target.has(Feature::WgpMode) {
        if b.target.has(Feature::ScopeField) {
            return Err(Diagnostic::unsupported(format!("{} does not have the register `{name}`", b.target.gpu.name)));
        }
        return Ok(move_flat_scratch(
            call,
            &[HwReg::FLAT_SCR_LO, HwReg::FLAT_SCR_HI][name.ends_with("hi").into()..][..bits as usize / 32],
            written,
        ));
    }
    let (operands, constraints, output_bits) = match written {
        Some(_) => (format!("{name}, $0"), "s", Vec::new()),
        None => (format!("$0, {name}"), "=s", vec![bits]),
    };
    let (text, constraints) = (format!("s_mov_b{bits} {operands}"), constraints.to_owned());
    let id = b.body_mut().inline_asm.push(InlineAsm { text, constraints, output_bits, has_side_effects: true });
    Ok(call.emit(Op::InlineAsm(id), written.as_slice()))
}

/// From gfx10 on, it is no SGPR.
fn move_flat_scratch(call: &Call, halves: &[u8], written: Option<Value>) -> Pieces {
    let fields = halves.iter().map(|&half| HwReg::whole(half));
    match written {
        Some(value) => set_all(call, fields, value),
        None => get_all(call, fields),
    }
}

pub fn read_register(call: &Call) -> Result<Pieces> {
    move_register(call, None)
}

pub fn write_register(call: &Call) -> Result<Pieces> {
    move_register(call, Some(call.value(0)))
}
