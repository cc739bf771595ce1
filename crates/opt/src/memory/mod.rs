//! Passes over loads, stores and their addresses.

mod address;
mod alias;
mod atomics;

mod marking;
mod merge;
mod promote;
mod spaces;

pub use address::Addressing;
pub use alias::Aliases;
pub use atomics::combine_atomics;
pub use marking::{fold_constant_loads, mark_unchanging_loads};
pub use merge::merge_accesses;
pub use promote::{Indices, promote_slots};
pub use spaces::infer_address_spaces;

use rgc_ir::generic::{Access, Body, Op, Value, sign_extend};

/// The access of a load, store or atomic, whose first argument is the address.
pub fn access_of(op: Op) -> Option<Access> {
    match op {
        Op::Load(access) | Op::Store(access) | Op::Atomic(_, access) => Some(access),
        _ => None,
    }
}

/// Takes the outermost constant off an address.
pub fn split_offset(body: &Body, address: Value) -> (Value, i64) {
    let inst = &body[address];
    match (inst.op, inst.args.last().and_then(|&offset| body.as_constant(offset))) {
        (Op::PtrAdd, Some(offset)) => (inst.args[0], sign_extend(offset, body[inst.args[1]].bits)),
        _ => (address, 0),
    }
}
