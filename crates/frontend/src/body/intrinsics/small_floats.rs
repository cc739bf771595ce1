//! Conversions from and to floats of 4, 6 and 8 bits. The instructions work on the lowest field of a dword.

use rgc_ir::generic::{Args, Build, low_mask};
use rgc_isa::Opcode;

use super::{Call, Lowering, Row, row};
use crate::body::lanes::Pieces;

/// A conversion with a scale, whose name ends in the types of its result and its input.
pub fn scaled_row(name: &str) -> Option<Row> {
    let opcode = Opcode::from_name(&format!("v_{}", name.replace('.', "_")))?;
    let words: Vec<&str> = name.split('.').collect();
    let lowering = match words[..] {
        [.., "pk32" | "2xpk16", _, _] => Lowering::Instruction(opcode, &[]),
        [.., "pk", "fp8" | "bf8", _] => Lowering::IntoField(opcode, 16, 0),
        [.., "fp8" | "bf8" | "fp4", _] => Lowering::IntoField(opcode, 8, 0),
        [.., "pk", _, "fp8" | "bf8"] => Lowering::FromField(opcode, 16),
        [.., "pk", _, "fp4"] | [.., "f32", _] => Lowering::FromField(opcode, 8),
        _ => return None,
    };
    Some(row("", lowering))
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
