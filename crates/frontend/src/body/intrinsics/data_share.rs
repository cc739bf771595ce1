//! What the data shares do beyond loads, stores and atomics: counters, ordered updates and global wave sync.

use rgc_ir::Result;
use rgc_ir::generic::{AddressSpace, Build, Convention, IntCondition, Intrinsic, Op, Stage, Value};
use rgc_isa::{Generation, HwReg, Opcode};

use super::Call;
use crate::body::lanes::Pieces;

const MEMORY_VIOLATION: HwReg = HwReg { id: HwReg::TRAP_STATUS, offset: 8, size: 1 };
const MAX_OFFSET: u64 = 0xffff;

fn on_gds(call: &Call, opcode: Opcode, args: &[Value]) -> Pieces {
    call.emit(Op::Intrinsic(Intrinsic::DataShare(opcode, true)), args)
}

/// `ds.append` and `ds.consume`.
pub fn count_lanes(call: &Call, opcode: Opcode) -> Result<Pieces> {
    let is_global = match call.args[0].shape.space() {
        Some(AddressSpace::Lds) => false,
        Some(AddressSpace::Gds) => call.b.require_gds().map(|()| true)?,
        _ => return Err(call.refusal()),
    };
    Ok(call.emit(Op::Intrinsic(Intrinsic::DataShare(opcode, is_global)), &[call.word(0), call.value(0)]))
}

pub fn geometry_register(call: &Call, opcode: Opcode) -> Result<Pieces> {
    if !matches!(call.result_bits(), 32 | 64) || call.immediate(1) > MAX_OFFSET {
        return Err(call.refusal());
    }
    Ok(on_gds(call, opcode, &[call.value(0), call.value(1), call.b.undef(32)]))
}

/// The last argument is the resource's number, to which the hardware adds six bits of `m0`.
pub fn synchronize(call: &Call, opcode: Opcode) -> Result<Pieces> {
    let (b, mut args) = (call.b, call.values());
    let resource = args.pop().expect("it has one");
    args.extend(match b.as_constant(resource) {
        Some(..=MAX_OFFSET) => [resource, call.word(0)],
        _ => [call.word(0), b.shl(resource, 16)],
    });
    if b.target.generation() >= Generation::Gfx9 {
        return Ok(on_gds(call, opcode, &args));
    }
    // Older hardware drops the request when the wave is preempted, and says so.
    let flag = call.word(MEMORY_VIOLATION.pack().into());
    b.repeat([], |[]| {
        b.intrinsic(Intrinsic::SetRegister, 0, &[flag, call.word(0)]);
        on_gds(call, opcode, &args);
        ([], b.icmp(IntCondition::Ne, b.intrinsic(Intrinsic::GetRegister, 32, &[flag]), 0))
    });
    Ok(Pieces::new())
}

/// The offset field holds the counter's place and all options.
pub fn ordered_count(call: &Call, swaps: bool) -> Result<Pieces> {
    let [index, releases, is_done] = [5, 6, 7].map(|argument| call.immediate(argument) as u32);
    let (generation, counter, dwords) = (call.b.target.generation(), index & 0x3f, index >> 24 & 0xf);
    let more_dwords = match dwords {
        1..=4 if generation >= Generation::Gfx10 => dwords - 1,
        0 if generation < Generation::Gfx10 => 0,
        _ => return Err(call.refusal()),
    };
    let stage = match call.convention {
        _ if generation >= Generation::Gfx11 => 0,
        Convention::Shader(Stage::Pixel) => 1,
        Convention::Shader(Stage::Vertex) => 2,
        Convention::Shader(Stage::Geometry) => 3,
        Convention::Shader(Stage::Local | Stage::Hull | Stage::Export) => return Err(call.refusal()),
        _ => 0,
    };
    if index != counter | dwords << 24 || is_done > releases {
        return Err(call.refusal());
    }
    let options = releases | is_done << 1 | stage << 2 | u32::from(swaps) << 4 | more_dwords << 6;
    Ok(on_gds(call, Opcode::DS_ORDERED_COUNT, &[call.value(1), call.word(options << 8 | counter << 2), call.value(0)]))
}
