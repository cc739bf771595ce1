//! AMDGPU's arithmetic intrinsics that are not just one instruction with the same arguments.

use rgc_ir::Result;
use rgc_ir::generic::{Build, Flags, Intrinsic, MachineModifiers, Op, Value, low_mask};
use rgc_isa::Opcode::{self, *};

use super::Call;
use crate::body::lanes::{Emitter, Pieces, single};

pub fn class(call: &Call) -> Result<Pieces> {
    let opcode = call.by_width([V_CMP_CLASS_F16, V_CMP_CLASS_F32, V_CMP_CLASS_F64].map(Some))?;
    Ok(match call.b.as_constant(call.value(1)) {
        Some(mask) => call.emit(Op::IsClass(mask as u16 & 0x3ff), &[call.value(0)]),
        None => call.machine(opcode, &call.values()),
    })
}

pub fn division_scale(call: &Call) -> Result<Pieces> {
    let (b, opcode) = (call.b, call.by_width([None, Some(V_DIV_SCALE_F32), Some(V_DIV_SCALE_F64)])?);
    let (numerator, denominator) = (call.value(0), call.value(1));
    let args = [if call.immediate(2) != 0 { numerator } else { denominator }, denominator, numerator];
    Ok(Pieces::from_slice(&[
        b.machine(opcode, call.shape().bits, &args),
        b.intrinsic(Intrinsic::DivScaleCondition, 1, &args),
    ]))
}

pub fn fast_division(call: &Call) -> Result<Pieces> {
    Ok(single(call.b.flagged(Op::FDiv, 32, call.flags | Flags::ULP_1 | Flags::ULP_2_5, &call.values())))
}

pub fn exponent(call: &Call) -> Result<Pieces> {
    call.by_width([V_FREXP_EXP_I16_F16, V_FREXP_EXP_I32_F32, V_FREXP_EXP_I32_F64].map(Some))?;
    Ok(call.finish(call.b.resize(call.b.op(Op::FrexpExponent, 32, &[call.value(0)]), call.result_bits(), true)))
}

pub fn clamped_reciprocal_root(call: &Call) -> Result<Pieces> {
    let (b, bits) = (call.b, call.result_bits());
    let native = call.by_width([None, Some(V_RSQ_CLAMP_F32), Some(V_RSQ_CLAMP_F64)]).ok();
    // It keeps a NaN, which the minimum below does not.
    if let Some(native) = native.filter(|&native| b.target.supports(native)) {
        return Ok(call.machine(native, &call.values()));
    }
    let root = b.machine(call.by_width([None, Some(V_RSQ_F32), Some(V_RSQ_F64)])?, bits, &[call.value(0)]);
    let largest = if bits == 32 { f32::MAX.into() } else { f64::MAX };
    Ok(single(b.binary(Op::MaxNum, b.binary(Op::MinNum, root, largest), -largest)))
}

pub fn multiply_24(call: &Call, low: Opcode, high: Opcode) -> Result<Pieces> {
    let (b, args) = (call.b, call.values());
    match call.result_bits() {
        32 => Ok(call.machine(low, &args)),
        64 => Ok(call.finish(b.concat(&[b.machine(low, 32, &args), b.machine(high, 32, &args)]))),
        _ => Err(call.refusal()),
    }
}

pub fn leading_sign_bits(call: &Call) -> Result<Pieces> {
    if call.result_bits() == 32 { Ok(call.machine(V_CLS_I32, &call.values())) } else { Err(call.refusal()) }
}

/// `shift` is the right shift of the field's signedness. A constant field becomes shifts, which may stay scalar.
pub fn bit_field(call: &Call, shift: Op) -> Result<Pieces> {
    let (b, value) = (call.b, call.value(0));
    if call.result_bits() != 32 {
        return Err(call.refusal());
    }
    let [Some(offset), Some(width)] = [1, 2].map(|index| b.as_constant(call.value(index)).map(|bits| bits as u32 % 32))
    else {
        return Ok(call.machine(if shift == Op::AShr { V_BFE_I32 } else { V_BFE_U32 }, &call.values()));
    };
    Ok(call.finish(match shift {
        _ if width == 0 => b.constant(0, 32),
        _ if offset + width >= 32 => b.binary(shift, value, offset),
        Op::AShr => b.ashr(b.shl(value, 32 - offset - width), 32 - width),
        _ => b.and(b.lshr(value, offset), low_mask(width)),
    }))
}

pub fn signed_dot(call: &Call, opcode: Opcode) -> Pieces {
    let modifiers = MachineModifiers { neg: 0b11, clamp: call.immediate(3) != 0, ..MachineModifiers::default() };
    call.emit(Op::Machine(opcode, modifiers), &call.values()[..3])
}

pub fn truth_table(call: &Call) -> Result<Pieces> {
    Ok(call.finish(evaluate_table(call.b, call.immediate(3) & 0xff, &call.values()[..3])))
}

/// Bit `i` of the table is the result when the inputs, first one highest, spell `i`.
fn evaluate_table(b: &Emitter, table: u64, inputs: &[Value]) -> Value {
    let (first, half) = (inputs[0], 1 << (inputs.len() - 1));
    let (clear, change) = (table & low_mask(half), (table ^ table >> half) & low_mask(half));
    let part = |table| match table {
        0 => b.constant(0, b.bits(first)),
        _ if table == low_mask(half) => b.not(b.constant(0, b.bits(first))),
        _ => evaluate_table(b, table, &inputs[1..]),
    };
    b.xor(part(clear), b.and(first, part(change)))
}
