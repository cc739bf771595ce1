//! Conversions from and to floats of 4, 6 and 8 bits. Those with a scale select their field of a dword with
//! `op_sel`, and the others work on the lowest.

use rgc_ir::Result;
use rgc_ir::generic::{Args, Build, MachineModifiers, Op, Value, low_mask};
use rgc_isa::Opcode;

use super::Role::{OpSel, Source};
use super::{Call, Lowering, Row, row};
use crate::body::lanes::Pieces;

/// A conversion with a scale, whose name ends in the types of its result and its input.
pub fn scaled_row(name: &str) -> Option<Row> {
    let opcode = Opcode::from_name(&format!("v_{}", name.replace('.', "_")))?;
    let words: Vec<&str> = name.split('.').collect();
    let lowering = match words[..] {
        [.., "pk32" | "2xpk16", _, _] => Lowering::Instruction(opcode, &[]),
        [.., "pk", "fp8" | "bf8", _] => Lowering::OfOpcode(|call, opcode| scaled_into(call, opcode, 0b1000), opcode),
        // LLVM's table does not tie the old value to these.
        [.., "sr", "pk", "fp4", _] => Lowering::IntoField(opcode, 8, 0),
        [.., "fp8" | "bf8" | "fp4", _] => Lowering::OfOpcode(|call, opcode| scaled_into(call, opcode, 0b1100), opcode),
        [.., "pk", _, "fp8" | "bf8"] => Lowering::Instruction(opcode, &[Source, Source, OpSel(1)]),
        [.., "pk", _, "fp4"] | [.., "f32", _] => Lowering::OfOpcode(scaled_from_byte, opcode),
        [.., "f16", _] => Lowering::OfOpcode(scaled_into_half, opcode),
        _ => return None,
    };
    Some(row("", lowering))
}

fn selecting(call: &Call, opcode: Opcode, op_sel: u8, sources: &[Value]) -> Result<Pieces> {
    Ok(call.emit(Op::Machine(opcode, MachineModifiers { op_sel, ..MachineModifiers::default() }), sources))
}

fn scaled_from_byte(call: &Call, opcode: Opcode) -> Result<Pieces> {
    selecting(call, opcode, call.immediate(2) as u8 & 3, &call.values()[..2])
}

fn scaled_into_half(call: &Call, opcode: Opcode) -> Result<Pieces> {
    let op_sel = call.immediate(3) as u8 & 3 | (call.immediate(4) as u8) << 3;
    selecting(call, opcode, op_sel, &[1, 2, 0].map(|index| call.value(index)))
}

/// The old value comes first, and the field's number last. That goes in the bits `selector` of `op_sel`.
fn scaled_into(call: &Call, opcode: Opcode, selector: u8) -> Result<Pieces> {
    let (mut sources, last) = (call.values(), call.args.len() - 1);
    sources[..last].rotate_left(1);
    selecting(call, opcode, (call.immediate(last) as u8) << selector.trailing_zeros() & selector, &sources[..last])
}

/// The sources, and the offset of the field that the last argument selects.
fn sources_and_offset(call: &Call, bits: u32) -> (Args, u32) {
    let last = call.args.len() - 1;
    (Args::from_slice(&call.values()[..last]), call.immediate(last) as u32 % (32 / bits) * bits)
}

pub fn from_field(call: &Call, opcode: Opcode, bits: u32) -> Pieces {
    let (mut sources, offset) = sources_and_offset(call, bits);
    sources[0] = call.b.lshr(sources[0], offset);
    call.machine(opcode, &sources)
}

pub fn into_field(call: &Call, opcode: Opcode, bits: u32, old_index: usize) -> Pieces {
    let (b, (mut sources, offset)) = (call.b, sources_and_offset(call, bits));
    let old = sources.remove(old_index);
    let is_tied = opcode.info().srcs().len() > sources.len();
    sources.extend(is_tied.then_some(old));
    let converted = b.machine(opcode, 32, &sources);
    if is_tied && offset == 0 {
        return call.finish(converted);
    }
    let mask = low_mask(bits) << offset;
    call.finish(b.or(b.and(b.shl(converted, offset), mask), b.and(old, !mask)))
}
