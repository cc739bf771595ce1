//! Passes over loads, stores and their addresses.

mod address;
mod alias;
mod atomics;
mod marking;
mod merge;
mod overlay;
mod promote;
mod spaces;

pub use address::Addressing;
pub use atomics::{combine_atomics, replace_idempotent_atomics};
pub use marking::{fold_constant_loads, mark_unchanging_loads};
pub use merge::merge_accesses;
pub use overlay::overlay_slots;
pub use promote::{SlotIndices, has_stack_slots, promote_slots};
pub use spaces::infer_address_spaces;

use rgc_ir::generic::{Access, Body, Intrinsic, Op, Value, sign_extend};

/// The access of a load, store or atomic, whose first argument is the address.
#[inline]
pub fn access_of(op: Op) -> Option<Access> {
    match op {
        Op::Load(access) | Op::Store(access) | Op::Atomic(_, access) => Some(access),
        _ => None,
    }
}

/// Takes the outermost constant off an address.
#[inline]
pub fn split_offset(body: &Body, address: Value) -> (Value, i64) {
    let inst = &body[address];
    match (&inst.op, &inst.args[..]) {
        (Op::PtrAdd, &[base, step]) if let Some(offset) = body.as_constant(step) => {
            (base, sign_extend(offset, body[step].bits))
        }
        _ => (address, 0),
    }
}

/// Which argument is the offset, if the operation reads or writes a buffer.
#[inline]
fn buffer_offset_position(op: Op) -> Option<usize> {
    match op {
        Op::Intrinsic(Intrinsic::ScalarBufferLoad) => Some(1),
        Op::Intrinsic(Intrinsic::Buffer(_)) => Some(2),
        _ => None,
    }
}
