//! Atomic updates that no instruction does, or that the memory may not take, as compare-and-swap loops.

use rgc_ir::generic::{
    Access, AccessFlags, AddressSpace, Args, AtomicOp, Build, IntCondition, Op, Ordering, Scope, Transfer, Value,
    low_mask,
};
use rgc_isa::Feature;
use rgc_isa::Opcode::{self, *};

use super::Legalizer;

/// The instructions for a float operation on LDS, flat, global and buffer memory.
fn float_instructions(op: AtomicOp, bits: u32) -> Option<[Opcode; 4]> {
    Some(match (op, bits) {
        (AtomicOp::FAdd, 32) => [DS_ADD_F32, FLAT_ATOMIC_ADD_F32, GLOBAL_ATOMIC_ADD_F32, BUFFER_ATOMIC_ADD_F32],
        (AtomicOp::FAdd, _) => [DS_ADD_F64, FLAT_ATOMIC_ADD_F64, GLOBAL_ATOMIC_ADD_F64, BUFFER_ATOMIC_ADD_F64],
        (AtomicOp::FMin | AtomicOp::FMax, 32) => {
            [DS_MIN_F32, FLAT_ATOMIC_MIN_F32, GLOBAL_ATOMIC_MIN_F32, BUFFER_ATOMIC_MIN_F32]
        }
        (AtomicOp::FMin | AtomicOp::FMax, _) => {
            [DS_MIN_F64, FLAT_ATOMIC_MIN_F64, GLOBAL_ATOMIC_MIN_F64, BUFFER_ATOMIC_MIN_F64]
        }
        (AtomicOp::PackedFAdd, _) => {
            [DS_PK_ADD_F16, FLAT_ATOMIC_PK_ADD_F16, GLOBAL_ATOMIC_PK_ADD_F16, BUFFER_ATOMIC_PK_ADD_F16]
        }
        (AtomicOp::PackedBfloatAdd, _) => {
            [DS_PK_ADD_BF16, FLAT_ATOMIC_PK_ADD_BF16, GLOBAL_ATOMIC_PK_ADD_BF16, BUFFER_ATOMIC_PK_ADD_BF16]
        }
        _ => return None,
    })
}

impl Legalizer<'_> {
    pub(super) fn atomic(&self, op: AtomicOp, written: Access, args: &[Value]) -> Option<Value> {
        let (data, bits) = (&args[1..], self.bits(args[1]));
        if let Some(refused) = self.refuse_torn(written, bits) {
            return Some(refused);
        }
        let (access, address) = self.writable(written, args[0]);
        let again =
            |op, access, address, data: &[Value]| self.op(Op::Atomic(op, access), bits, &[&[address], data].concat());
        let update = |old| self.updated(op, old, data);
        Some(match access.space {
            _ if access != written => again(op, access, address, data),
            AddressSpace::Private => {
                let plain = Access { ordering: Ordering::NotAtomic, ..access };
                let old = self.op(Op::Load(plain), bits, &[address]);
                self.op(Op::Store(plain), 0, &[address, update(old)]);
                old
            }
            // Flat atomics on 64 bits do not reach private memory.
            AddressSpace::Flat if bits == 64 && !access.flags.contains(AccessFlags::NOT_PRIVATE) => {
                let is_private =
                    self.icmp(IntCondition::Eq, self.high_half(address), self.aperture(AddressSpace::Private));
                let private = Access { space: AddressSpace::Private, ..access };
                let shared = Access { flags: access.flags | AccessFlags::NOT_PRIVATE, ..access };
                let on = |access, address| Args::from_slice(&[again(op, access, address, data)]);
                self.if_else(is_private, || on(private, self.low_half(address)), || on(shared, address))[0]
            }
            _ if bits < 32 => self.update_part_of_dword(access, address, bits, update),
            AddressSpace::BufferFat if self.is_native(op, access, bits) => {
                self.through_fat_pointer(Transfer::Atomic(op), access, address, bits, data)
            }
            _ if self.is_native(op, access, bits) => return None,
            _ if op == AtomicOp::Sub => again(AtomicOp::Add, access, address, &[self.neg(data[0])]),
            _ => self.update_atomically(access, address, bits, update),
        })
    }

    /// Over PCIe, fine-grained memory takes only swaps and integer additions.
    fn is_native(&self, op: AtomicOp, access: Access, bits: u32) -> bool {
        let has = |flag| access.flags.contains(flag);
        let is_lds = access.space == AddressSpace::Lds;
        let is_near = has(AccessFlags::NO_REMOTE_MEMORY);
        let memory_takes_all = has(AccessFlags::NO_FINE_GRAINED_MEMORY)
            || (self.target.has(Feature::FineGrainedRemoteAtomics) && (access.scope != Scope::System || is_near));
        let Some([lds, flat, global, buffer]) = float_instructions(op, bits) else {
            return match op {
                AtomicOp::Swap | AtomicOp::CompareSwap | AtomicOp::Add | AtomicOp::OrderedAdd => true,
                AtomicOp::Nand | AtomicOp::USubCond | AtomicOp::USubSat => false,
                _ => is_lds || memory_takes_all || is_near,
            };
        };
        let is_addition = !matches!(op, AtomicOp::FMin | AtomicOp::FMax);
        let denormals_are_right = (op, bits) != (AtomicOp::FAdd, 32)
            || self.target.has(Feature::AtomicFaddDenormals)
            || self.attributes.float_mode.flushes(32)
            || has(AccessFlags::IGNORE_DENORMAL_MODE);
        let is_usable =
            memory_takes_all && denormals_are_right && (!is_addition || self.target.has(Feature::AtomicFaddReturns));
        match access.space {
            AddressSpace::Lds => self.target.supports(lds),
            AddressSpace::Flat => is_usable && self.target.supports(flat),
            AddressSpace::BufferFat => is_usable && self.target.supports(buffer),
            _ => is_usable && self.target.supports(global),
        }
    }

    fn update_part_of_dword(
        &self,
        access: Access,
        address: Value,
        bits: u32,
        update: impl FnOnce(Value) -> Value,
    ) -> Value {
        let pointer_bits = if self.bits(address) == 64 { 64 } else { 32 };
        let byte =
            if access.align_log2 >= 2 { self.constant(0, 32) } else { self.and(self.extract(address, 0, 32), 3) };
        let aligned = self.advance(address, self.neg(self.zext(byte, pointer_bits)), Default::default());
        let shift = self.shl(byte, 3);
        let others = self.not(self.shl(self.constant(low_mask(bits), 32), shift));
        let part = |dword| self.extract(self.lshr(dword, shift), 0, bits);
        part(self.update_atomically(Access { align_log2: 2, ..access }, aligned, 32, |dword| {
            self.or(self.and(dword, others), self.shl(self.zext(update(part(dword)), 32), shift))
        }))
    }

    /// What an operation leaves in memory that held `old`.
    fn updated(&self, op: AtomicOp, old: Value, data: &[Value]) -> Value {
        use IntCondition::*;
        let x = data[0];
        let each_half = |add: &dyn Fn(Value, Value) -> Value| {
            self.concat(&[0, 16].map(|offset| add(self.extract(old, offset, 16), self.extract(x, offset, 16))))
        };
        let widen_bfloat = |half| self.concat(&[self.constant(0, 16), half]);
        let plain = match op {
            AtomicOp::Swap => return x,
            AtomicOp::CompareSwap => return self.select(self.icmp(Eq, old, data[1]), x, old),
            AtomicOp::Nand => return self.not(self.and(old, x)),
            AtomicOp::IncWrap => return self.select(self.icmp(Ult, old, x), self.add(old, 1), 0),
            AtomicOp::DecWrap => return self.binary(Op::UMin, self.sub(old, 1), x),
            AtomicOp::USubCond => return self.select(self.icmp(Uge, old, x), self.sub(old, x), old),
            AtomicOp::PackedFAdd => return each_half(&|a, b| self.fadd(a, b)),
            AtomicOp::PackedBfloatAdd => {
                return each_half(&|a, b| self.op(Op::FToBfloat, 16, &[self.fadd(widen_bfloat(a), widen_bfloat(b))]));
            }
            AtomicOp::OrderedAdd => return self.refuse("an ordered addition outside global memory", self.bits(old)),
            AtomicOp::Add => Op::Add,
            AtomicOp::Sub => Op::Sub,
            AtomicOp::And => Op::And,
            AtomicOp::Or => Op::Or,
            AtomicOp::Xor => Op::Xor,
            AtomicOp::SMin => Op::SMin,
            AtomicOp::SMax => Op::SMax,
            AtomicOp::UMin => Op::UMin,
            AtomicOp::UMax => Op::UMax,
            AtomicOp::USubSat => Op::USubSat,
            AtomicOp::FAdd => Op::FAdd,
            AtomicOp::FMin => Op::MinNum,
            AtomicOp::FMax => Op::MaxNum,
        };
        self.binary(plain, old, x)
    }
}
