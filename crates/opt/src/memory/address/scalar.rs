//! Lets the scalar unit, which loads only whole dwords, serve uniform loads of bytes and halves.

use rgc_ir::generic::{Access, Body, Inst, Intrinsic, Op, Value};

use super::Addressing;
use crate::memory::{access_of, split_offset};
use crate::mobility::is_unchanging_load;

/// The hidden arguments of a kernel take this many bytes, all of which may be read.
const HIDDEN_ARGUMENT_BYTES: u64 = 256;

/// Matches a hidden argument that a condition chooses from two, as in `get_local_size`.
fn as_choice_of_hidden_arguments(body: &Body, address: Value) -> Option<(Value, Value, [u64; 2])> {
    let (Op::PtrAdd, &[base, mut offset]) = (body[address].op, &body[address].args[..]) else { return None };
    if body[offset].op == Op::ZExt {
        offset = body[offset].args[0];
    }
    if body[offset].op == Op::Extract(0) && body[offset].bits == 32 {
        offset = body[offset].args[0];
    }
    let (Op::Select, &[condition, if_true, if_false]) = (body[offset].op, &body[offset].args[..]) else { return None };
    let offsets = [body.as_constant(if_true)?, body.as_constant(if_false)?];
    let is_readable = body[base].op == Op::Intrinsic(Intrinsic::ImplicitArgPtr)
        && offsets.iter().all(|&offset| offset < HIDDEN_ARGUMENT_BYTES);
    is_readable.then_some((base, condition, offsets))
}

impl Addressing<'_> {
    pub fn widen_scalar_loads(&mut self) {
        let loads = self.find(|value, inst| {
            let is_narrow = inst.bits < 32 && is_unchanging_load(inst.op);
            access_of(inst.op).filter(|_| is_narrow && !self.variations[value].is_divergent)
        });
        self.rewrite(loads, |this, load, access| {
            if let Some(part) = this.widen(load, access) {
                this.body[load] = Inst::copy(part, this.body[load].bits);
            }
        });
    }

    fn widen(&mut self, load: Value, access: Access) -> Option<Value> {
        let (address, bits) = (self.body[load].args[0], self.body[load].bits);
        if let Some((base, condition, offsets)) = as_choice_of_hidden_arguments(self.body, address) {
            let [if_true, if_false] = offsets.map(|offset| self.load_part(access, base, offset as i64, bits));
            return Some(self.emit(Op::Select, bits, &[condition, if_true?, if_false?]));
        }
        let (base, offset) = split_offset(self.body, address);
        match access.align_log2 {
            2.. => Some(self.load_from_dword(access, address, 0, bits)),
            _ if self.body[address].bits == 64 => self.load_part(access, base, offset, bits),
            _ => None,
        }
    }

    fn load_part(&mut self, access: Access, base: Value, offset: i64, bits: u32) -> Option<Value> {
        let start = (offset & 3) as u32 * 8;
        (self.known[base].trailing_zeros() >= 2 && start + bits <= 32).then(|| {
            let address = self.with_constant(Op::PtrAdd, base, offset & !3);
            self.load_from_dword(access, address, start, bits)
        })
    }

    fn load_from_dword(&mut self, access: Access, address: Value, start: u32, bits: u32) -> Value {
        let dword = self.emit(Op::Load(Access { align_log2: 2, ..access }), 32, &[address]);
        self.emit(Op::Extract(start), bits, &[dword])
    }
}
