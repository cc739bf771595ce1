//! Intrinsics on memory and pointers.

use rgc_ir::Result;
use rgc_ir::generic::{
    Access, AccessFlags, AddressSpace, Args, AtomicOp, Build, Flags, IntCondition, Intrinsic, Op, Ordering, Scope,
    Value,
};
use rgc_isa::Opcode;
use rgc_reader::{Holder, Keyword};

use super::Call;
use crate::body::lanes::{Pieces, Vector, single};
use crate::body::variadic::argument_list_access;
use crate::layout::{Shape, log2};

/// The access through a pointer argument.
fn access(call: &Call, index: usize) -> Result<Access> {
    let alignment = call.inst.own_attributes().number(Holder::Param(index as u32), Keyword::Align);
    call.b.plain_access(call.args[index].shape, alignment.map_or(0, log2))
}

/// The same for `memcpy` and its relatives, whose last argument says whether they are volatile.
fn block_access(call: &Call, index: usize) -> Result<Access> {
    let mut access = access(call, index)?;
    if call.immediate(3) != 0 {
        access.flags |= AccessFlags::VOLATILE;
    }
    Ok(access)
}

fn block_operation(call: &Call, op: Op) -> Pieces {
    let length = call.value(2);
    let length = call.b.resize(length, if call.b.bits(length) > 32 { 64 } else { 32 }, false);
    call.emit(op, &[call.value(0), call.value(1), length])
}

pub fn copy(call: &Call) -> Result<Pieces> {
    Ok(block_operation(call, Op::MemCopy(block_access(call, 0)?, block_access(call, 1)?)))
}

pub fn move_bytes(call: &Call) -> Result<Pieces> {
    Ok(block_operation(call, Op::MemMove(block_access(call, 0)?, block_access(call, 1)?)))
}

pub fn set(call: &Call) -> Result<Pieces> {
    Ok(block_operation(call, Op::MemSet(block_access(call, 0)?)))
}

/// The address and access of one lane of a masked operation, which has either one pointer or one per lane.
fn lane_place(call: &Call, pointers: &Vector, access: Access, data: Shape, lane: u32) -> (Value, Access) {
    let offset = if pointers.shape.lanes == 1 { lane * data.bits / 8 } else { 0 };
    (call.b.at_offset(call.b.lane(pointers, lane), offset), access.at_offset(offset))
}

pub fn masked_load(call: &Call) -> Result<Pieces> {
    let (b, shape, access) = (call.b, call.shape(), access(call, 0)?);
    if shape.bits % 8 != 0 {
        return Err(call.refusal());
    }
    Ok(b.gather(shape, |lane| {
        let (address, access) = lane_place(call, &call.args[0], access, shape, lane);
        let otherwise = single(b.lane(&call.args[2], lane));
        b.if_else(b.lane(&call.args[1], lane), || single(b.op(Op::Load(access), shape.bits, &[address])), || otherwise)
            [0]
    }))
}

pub fn masked_store(call: &Call) -> Result<Pieces> {
    let (b, data, access) = (call.b, &call.args[0], access(call, 1)?);
    if data.shape.bits % 8 != 0 {
        return Err(call.refusal());
    }
    for lane in 0..data.shape.lanes {
        let (address, access) = lane_place(call, &call.args[1], access, data.shape, lane);
        let store = || {
            b.op(Op::Store(access), 0, &[address, b.lane(data, lane)]);
            Args::new()
        };
        b.if_else(b.lane(&call.args[2], lane), store, Args::new);
    }
    Ok(Pieces::new())
}

pub fn relaxed_atomic(call: &Call, op: AtomicOp) -> Result<Pieces> {
    let Shape { bits: bits @ (32 | 64), lanes: 1, .. } = call.shape() else { return Err(call.refusal()) };
    let flags = AccessFlags::NO_FINE_GRAINED_MEMORY | AccessFlags::NOT_PRIVATE;
    let access = Access {
        align_log2: log2(bits / 8),
        ordering: Ordering::Relaxed,
        scope: Scope::Agent,
        flags,
        ..access(call, 0)?
    };
    Ok(call.emit(Op::Atomic(op, access), &call.values()))
}

pub fn transposing_load(call: &Call, opcode: Opcode) -> Result<Pieces> {
    if call.result_bits() != 32 * u32::from(opcode.info().defs()[0].dwords(&call.b.target)) {
        return Err(call.refusal());
    }
    Ok(call.emit(Op::Intrinsic(Intrinsic::TransposingLoad(opcode)), &call.values()))
}

/// A `va_list` is the flat address of the next argument.
pub fn start_argument_list(call: &Call) -> Result<Pieces> {
    let arguments = call.variadic_arguments.ok_or_else(|| call.refusal())?;
    Ok(call.emit(Op::Store(argument_list_access(call.args[0].shape)?), &[call.value(0), arguments]))
}

pub fn copy_argument_list(call: &Call) -> Result<Pieces> {
    let access = argument_list_access(call.args[0].shape)?;
    Ok(call.emit(Op::Store(access), &[call.value(0), call.b.op(Op::Load(access), 64, &[call.value(1)])]))
}

/// The answer of `objectsize` that is always true: the smallest or the largest, as asked.
pub fn unknown_size(call: &Call) -> Result<Pieces> {
    Ok(call.finish(call.b.sext(call.b.constant((call.immediate(1) == 0).into(), 1), call.result_bits())))
}

pub fn mask_pointer(call: &Call) -> Result<Pieces> {
    let b = call.b;
    Ok(call.each_lane(|args| b.and(args[0], b.not(b.zext(b.not(args[1]), b.bits(args[0]))))))
}

fn require_private(call: &Call, pointer: Shape) -> Result<()> {
    if pointer.space() == Some(AddressSpace::Private) { Ok(()) } else { Err(call.refusal()) }
}

pub fn save_stack(call: &Call) -> Result<Pieces> {
    require_private(call, call.shape())?;
    Ok(call.emit(Op::Intrinsic(Intrinsic::StackSave), &[]))
}

pub fn restore_stack(call: &Call) -> Result<Pieces> {
    require_private(call, call.args[0].shape)?;
    Ok(call.emit(Op::Intrinsic(Intrinsic::StackRestore), &call.values()))
}

pub fn cast_non_null(call: &Call) -> Result<Pieces> {
    Ok(call.b.cast_address(&call.args[0], call.shape(), Flags::NONZERO))
}

pub fn is_in_aperture(call: &Call, aperture: Intrinsic) -> Pieces {
    let b = call.b;
    single(b.icmp(IntCondition::Eq, b.high_half(call.value(0)), b.intrinsic(aperture, 32, &[])))
}

/// A descriptor holds 48 bits of address, the stride, the number of records and the flags.
pub fn make_descriptor(call: &Call) -> Result<Pieces> {
    let (b, base) = (call.b, call.value(0));
    if b.bits(base) != 64 || call.result_bits() < 128 {
        return Err(call.refusal());
    }
    let second = b.or(b.and(b.high_half(base), 0xffff), b.shl(b.zext(call.value(1), 32), 16));
    let words = [b.constant(0, 32), b.low_half(base), second, b.extract(call.value(2), 0, 32), call.value(3)];
    Ok(single(b.concat(&words[words.len() - call.result_bits() as usize / 32..])))
}
