//! Instructions that run once for a wave: messages, named barriers and the controls of caches.

use rgc_ir::Result;
use rgc_ir::generic::{Build, IntCondition, Intrinsic, Value};
use rgc_isa::Opcode::{self, *};
use rgc_isa::{Feature, Message};

use super::Call;
use crate::body::lanes::{Pieces, single};
use crate::layout::NAMED_BARRIER_BYTES;

/// Of a barrier's number and of its count of members in `m0`.
const FIELD_MASK: u32 = 0x3f;

fn act(call: &Call, opcode: Opcode, source: Option<Value>, immediate: u32, m0: Option<Value>) -> Result<Pieces> {
    let (b, bits) = (call.b, call.result_bits());
    let args: Vec<Value> =
        source.into_iter().chain([call.word(immediate), m0.unwrap_or_else(|| b.undef(32))]).collect();
    let result = b.intrinsic(Intrinsic::WaveAction(opcode), bits.next_multiple_of(32), &args);
    Ok(if bits == 1 { single(b.icmp(IntCondition::Ne, result, 0)) } else { call.finish(result) })
}

pub fn plain(call: &Call, opcode: Opcode) -> Result<Pieces> {
    act(call, opcode, None, 0, None)
}

pub fn with_arguments(call: &Call, opcode: Opcode) -> Result<Pieces> {
    match opcode {
        S_SENDMSGHALT => act(call, opcode, None, call.immediate(0) as u32, Some(call.value(1))),
        S_TTRACEDATA => act(call, opcode, None, 0, Some(call.value(0))),
        _ => act(call, opcode, Some(call.value(0)), 0, None),
    }
}

/// The bit for this event has changed its place and its sense.
pub fn wait_for_export(call: &Call, opcode: Opcode) -> Result<Pieces> {
    act(call, opcode, None, if call.b.target.has(Feature::SplitWaitCounters) { 2 } else { 0 }, None)
}

pub fn ask(call: &Call) -> Result<Pieces> {
    match (call.immediate(0) as u32, call.result_bits()) {
        (message, ..=64) if message == Message::RTN_GET_REALTIME.into() => {
            Ok(call.finish(call.b.intrinsic(Intrinsic::RealTimeCounter, 64, &[])))
        }
        (message @ ..=0xff, 32) => act(call, S_SENDMSG_RTN_B32, None, message, None),
        (message @ ..=0xff, 64) => act(call, S_SENDMSG_RTN_B64, None, message, None),
        _ => Err(call.refusal()),
    }
}

/// A number that is no inline constant travels in `m0`.
fn on_barrier(call: &Call, opcode: Opcode, number: Value, may_be_inline: bool) -> Result<Pieces> {
    match call.b.as_constant(number).map(|number| number as i32) {
        Some(-16..=64) if may_be_inline => act(call, opcode, Some(number), 0, None),
        _ => act(call, opcode, Some(call.b.undef(32)), 0, Some(number)),
    }
}

pub fn numbered_barrier(call: &Call, opcode: Opcode) -> Result<Pieces> {
    on_barrier(call, opcode, call.value(0), true)
}

/// The barrier's address has its number. A count of members may follow.
pub fn named_barrier(call: &Call, opcode: Opcode) -> Result<Pieces> {
    let b = call.b;
    let number = b.and(b.lshr(call.value(0), NAMED_BARRIER_BYTES.ilog2()), FIELD_MASK);
    let members = (call.args.len() > 1).then(|| b.shl(b.and(call.value(1), FIELD_MASK), 16));
    on_barrier(call, opcode, members.map_or(number, |members| b.or(number, members)), members.is_none())
}
