//! Constrained floating point. Each operation is the usual one, fenced so that it runs where it stands, in whatever
//! mode the wave has there, and so that nothing is folded into it.

use rgc_ir::generic::{Build, FloatCondition, Intrinsic, Op};
use rgc_ir::{Diagnostic, Result};
use rgc_isa::Opcode;

use super::{Call, Lowering, generic};
use crate::body::lanes::{Pieces, Vector};
use crate::layout::Kind;

pub const PREFIX: &str = "experimental.constrained.";
/// In the order of their bits in a [`FloatCondition`], from 1 on.
const PREDICATES: [&str; 14] =
    ["oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une"];

/// How the operation of this name is lowered when it is not constrained.
pub fn operation(name: &str) -> Option<Lowering> {
    let (op, count) = match name {
        "fadd" => (Op::FAdd, 2),
        "fsub" => (Op::FSub, 2),
        "fmul" => (Op::FMul, 2),
        "fdiv" => (Op::FDiv, 2),
        "frem" => (Op::FRem, 2),
        "fmuladd" => (Op::Fma, 3),
        "fcmp" | "fcmps" => (Op::FCmp(FloatCondition::empty()), 2),
        "fpext" | "fptrunc" => (Op::FConvert, 1),
        "fptosi" => (Op::FToSigned, 1),
        "fptoui" => (Op::FToUnsigned, 1),
        "sitofp" => (Op::SignedToF, 1),
        "uitofp" => (Op::UnsignedToF, 1),
        _ => return generic::ROWS.iter().find(|row| row.name == name).map(|row| row.lowering),
    };
    Some(Lowering::Lanewise(op, count))
}

/// Whether one instruction does it, and so rounds as the mode says. Longer sequences count on rounding to nearest.
fn follows_mode(call: &Call, op: Op) -> bool {
    let (from, to) = (call.args[0].shape, call.shape());
    let has_halves = call.b.target.supports(Opcode::V_ADD_F16);
    to.kind == Kind::Float
        && match op {
            Op::FAdd | Op::FSub | Op::FMul | Op::Ldexp => true,
            Op::Fma => to.bits > 16 || has_halves,
            Op::FConvert => from.bits <= 2 * to.bits,
            Op::SignedToF | Op::UnsignedToF => from.bits <= 32,
            _ => false,
        }
}

pub fn lower(call: &Call) -> Result<Pieces> {
    let name = call.callee.intrinsic.and_then(|intrinsic| intrinsic.name().strip_prefix(PREFIX));
    let (b, lowering) = (call.b, name.and_then(operation).ok_or_else(|| call.refusal())?);
    let texts: Vec<_> = (call.args.len() as u32..call.inst.argument_count()).map(|index| call.text(index)).collect();
    let is_nearest = texts.iter().all(|text| !text.starts_with("round.") || text == "round.tonearest");
    if !is_nearest && !matches!(lowering, Lowering::Lanewise(op, _) if follows_mode(call, op)) {
        return Err(Diagnostic::unsupported(format!(
            "`{}` is supported only with \"round.tonearest\"",
            call.callee.name()
        )));
    }
    let pin = |pieces: &Pieces| -> Pieces {
        let pinned = |piece| if b.bits(piece) == 1 { piece } else { b.unary(Op::Intrinsic(Intrinsic::Pinned), piece) };
        pieces.iter().copied().map(pinned).collect()
    };
    let args = call.args.iter().map(|arg| Vector { shape: arg.shape, pieces: pin(&arg.pieces) }).collect();
    let call = Call { args, results: call.results.clone(), ..*call };
    let shapes = [call.args[0].shape, call.shape()];
    let has_width = |bits| shapes.iter().any(|shape| shape.kind == Kind::Float && shape.bits == bits);
    let op = match lowering {
        _ if has_width(128) => return Err(call.refusal()),
        Lowering::Lanewise(Op::Math(_), _) if has_width(64) => return Err(call.refusal()),
        Lowering::Lanewise(Op::FCmp(_), _) => {
            let position = PREDICATES.iter().position(|&known| texts[0] == known).ok_or_else(|| call.refusal())?;
            Op::FCmp(FloatCondition::from_bits_truncate(position as u8 + 1))
        }
        Lowering::Lanewise(op, _) => op,
        other => return Ok(pin(&call.lower(other)?)),
    };
    Ok(pin(&b.lanewise(op, call.flags, call.shape(), &call.args)))
}
