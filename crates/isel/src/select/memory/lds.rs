//! Addressing the local data share.

use rgc_ir::generic::{Access, Op, Value};
use rgc_ir::machine::Dword;
use rgc_isa::{Feature, OffsetRange};

use super::address::split_offset;
use super::{Address, LDS};
use crate::select::Selector;

const OFFSETS: OffsetRange = OffsetRange { min: 0, max: 0xffff };

impl Selector<'_> {
    /// Misaligned accesses are slow where they work at all. The pieces are paired up again later.
    pub(super) fn lds_piece_bits(&self, access: Access, done: u32, left: u32) -> u32 {
        let aligned_bits = 1 << (u32::from(access.align_log2) + 3).min(done.trailing_zeros()).min(7);
        left.min(aligned_bits.max(32))
    }

    pub(super) fn lds_address(&mut self, pointer: Value, extra: u32) -> Address {
        let displaced = self.displace(pointer);
        let (mut base, mut offset) = (self.dword(displaced.base), displaced.offset + i64::from(extra));
        // A variable's address is a constant too, wherever it stands in the sum.
        let inst = &self.body[displaced.base];
        if let (Op::PtrAdd | Op::Add, &[a, b]) = (inst.op, &inst.args[..])
            && let (Dword::Const(variable), index) | (index, Dword::Const(variable)) = (self.dword(a), self.dword(b))
        {
            (base, offset) = (index, offset + i64::from(variable as i32));
        }
        if let Dword::Const(constant) = base {
            (base, offset) = (Dword::Const(0), offset + i64::from(constant as i32));
        }
        let (held, rest) = if offset < 0 { (offset & 0xff, offset & !0xff) } else { split_offset(offset, OFFSETS) };
        let base = self.displaced_dword(base, rest);
        let address = Address::new(&LDS, &[&[self.in_vgpr(base)]], held);
        if self.target.has(Feature::LdsNeedsM0) {
            self.write_m0(Dword::Const(!0));
        }
        address
    }
}
