//! Ray tracing: intersections with the nodes of a hierarchy, and the stack of its traversal.

use rgc_ir::Result;
use rgc_ir::generic::{Args, Build, Intrinsic, Op};
use rgc_isa::{Feature, Opcode};

use super::Call;
use crate::body::lanes::Pieces;

/// The arguments are the node, the ray's extent, origin, direction and inverse direction, and the descriptor.
pub fn intersect(call: &Call) -> Result<Pieces> {
    let (b, mut args, direction) = (call.b, call.values(), call.args[3].shape);
    let opcode = match b.bits(args[0]) {
        _ if direction.lanes != 3 || !matches!(direction.bits, 16 | 32) => return Err(call.refusal()),
        32 => Opcode::IMAGE_BVH_INTERSECT_RAY,
        64 => Opcode::IMAGE_BVH64_INTERSECT_RAY,
        _ => return Err(call.refusal()),
    };
    if direction.bits == 16 {
        // gfx10 has one vector after the other, and later GPUs pair their components.
        let place = |at: u32| if b.target.has(Feature::PartialNsa) { (at % 2, at / 2) } else { (at / 3, at % 3) };
        let halves = (0..6).map(place).map(|(vector, lane)| b.lane(&call.args[3 + vector as usize], lane));
        args[3] = b.concat(&halves.collect::<Args>());
        args.remove(4);
    }
    Ok(call.emit(Op::Intrinsic(Intrinsic::Ray(opcode, direction.bits == 16)), &args))
}

/// The extent and the mask of instances share an operand.
pub fn intersect_several(call: &Call, opcode: Opcode) -> Result<Pieces> {
    let (b, mut args) = (call.b, call.values());
    let mask = args.remove(2);
    args[1] = b.concat(&[args[1], b.zext(mask, 32)]);
    Ok(call.emit(Op::Intrinsic(Intrinsic::Ray(opcode, false)), &args))
}

pub fn stack(call: &Call, opcode: Opcode) -> Result<Pieces> {
    if call.immediate(3) > u16::MAX.into() {
        return Err(call.refusal());
    }
    let mut args = call.values();
    args.push(call.b.undef(32));
    Ok(call.emit(Op::Intrinsic(Intrinsic::DataShare(opcode, false)), &args))
}
