//! Loads into LDS, and the marks of the asynchronous ones.

use rgc_ir::Result;
use rgc_ir::generic::{
    Access, AccessFlags, AddressSpace, BufferLayout, BufferOp, Build, Flags, Intrinsic, LdsFill, Op, Ordering, Scope,
    Transfer, Value,
};

use super::Call;
use super::resource::take_volatility;
use super::wave::lane_id;
use crate::body::lanes::Pieces;
use crate::body::memory::accessible_space;
use crate::layout::log2;

/// The offset field of every such instruction holds at least this.
const MAX_OFFSET: u64 = 2047;
/// The bit of a mask of stages that stands for these loads. A mask of zero names all stages.
const OWN_STAGE: u64 = 1 << 5;

enum Source {
    Pointer(AddressSpace, Value),
    Buffer { descriptor: Value, index: Option<Value>, offset: Value, scalar_offset: Value },
}

pub fn from_pointer(call: &Call, is_asynchronous: bool) -> Result<Pieces> {
    let (b, pointer) = (call.b, call.value(0));
    let source = match accessible_space(call.args[0].shape)? {
        AddressSpace::BufferFat => Source::Buffer {
            descriptor: b.extract(pointer, 32, 128),
            index: None,
            offset: b.extract(pointer, 0, 32),
            scalar_offset: b.constant(0, 32),
        },
        space => Source::Pointer(space, pointer),
    };
    fill(call, source, is_asynchronous)
}

pub fn from_buffer(call: &Call, indexed: bool, is_asynchronous: bool) -> Result<Pieces> {
    let [offset, scalar_offset] = [3, 4].map(|at| call.value(at + usize::from(indexed)));
    let source =
        Source::Buffer { descriptor: call.value(0), index: indexed.then(|| call.value(3)), offset, scalar_offset };
    fill(call, source, is_asynchronous)
}

/// The second and third arguments are the destination and the size. The last two are an offset, which counts on both
/// sides, and the cache policy.
fn fill(call: &Call, mut source: Source, is_asynchronous: bool) -> Result<Pieces> {
    let bytes @ (1 | 2 | 4 | 12 | 16) = call.immediate(2) else { return Err(call.refusal()) };
    let [_, mut destination, .., mut offset, mut policy] = call.values()[..] else { return Err(call.refusal()) };
    let (b, access) = (call.b, take_volatility(call, &mut policy));
    let (from_buffer, indexed, is_reachable) = match source {
        Source::Pointer(space, _) => (false, false, matches!(space, AddressSpace::Global | AddressSpace::Constant)),
        Source::Buffer { index, .. } => (true, index.is_some(), true),
    };
    let fill = LdsFill { bytes: bytes as u8, from_buffer, indexed, is_asynchronous, access };
    let has_instruction = is_reachable && fill.opcode(&b.target).is_some();
    if !has_instruction || call.immediate(call.args.len() - 2) > MAX_OFFSET {
        match &mut source {
            Source::Pointer(_, at) => *at = b.advance(*at, b.sext(offset, b.bits(*at).min(64)), Flags::empty()),
            Source::Buffer { offset: at, .. } => *at = b.add(*at, offset),
        }
        (destination, offset) = (b.ptr_add(destination, offset), b.constant(0, 32));
    }
    let mut args = match source {
        Source::Pointer(_, pointer) => vec![pointer],
        Source::Buffer { descriptor, index, offset, scalar_offset } => {
            vec![descriptor, index.unwrap_or_else(|| b.undef(32)), offset, scalar_offset]
        }
    };
    args.extend([offset, policy, destination]);
    if has_instruction {
        return Ok(call.emit(Op::Intrinsic(Intrinsic::FillLds(fill)), &args));
    }
    let data = match source {
        Source::Pointer(space, pointer) => {
            let access = Access { flags: access, ..Access::plain(space, log2(bytes.min(4) as u32)) };
            b.op(Op::Load(access), 8 * bytes as u32, &[pointer])
        }
        Source::Buffer { .. } => {
            b.intrinsic(Intrinsic::Buffer(plain_load(indexed, access)), 8 * bytes as u32, &args[..6])
        }
    };
    store_by_lane(call, destination, data);
    Ok(Pieces::new())
}

fn plain_load(indexed: bool, access: AccessFlags) -> BufferOp {
    BufferOp { transfer: Transfer::Load, layout: BufferLayout::Bytes, indexed, d16: false, status: false, access }
}

/// Where the GPU lacks the instruction, the data goes through registers, and is in LDS when the call returns.
fn store_by_lane(call: &Call, destination: Value, data: Value) {
    let (b, lds, bits) = (call.b, Access::plain(AddressSpace::Lds, 2), call.b.bits(data).max(32));
    let address = b.ptr_add(destination, b.shl(lane_id(b), if bits > 32 { 4 } else { 2 }));
    b.op(Op::Store(lds), 0, &[address, b.zext(data, bits)]);
    // The program waits only for the load before it tells other waves.
    b.op(Op::Fence(Access { ordering: Ordering::Release, scope: Scope::Workgroup, ..lds }), 0, &[]);
}

pub fn mark(call: &Call) -> Result<Pieces> {
    Ok(for_own_stage(call, Intrinsic::AddMark, 0))
}

pub fn wait_for_marks(call: &Call) -> Result<Pieces> {
    Ok(for_own_stage(call, Intrinsic::WaitForMarks, 1))
}

/// A mask of stages may follow the first `count` arguments.
fn for_own_stage(call: &Call, intrinsic: Intrinsic, count: usize) -> Pieces {
    let stages = if call.args.len() > count { call.immediate(count) } else { 0 };
    match stages == 0 || stages & OWN_STAGE != 0 {
        true => call.emit(Op::Intrinsic(intrinsic), &call.values()[..count]),
        false => Pieces::new(),
    }
}
