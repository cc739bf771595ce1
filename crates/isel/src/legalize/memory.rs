//! Loads and stores of any size and alignment, fat pointers, and casts between address spaces.

use rgc_ir::generic::{
    Access, AccessFlags, AddressSpace, Args, BufferLayout, BufferOp, Build, Flags, IntCondition, Intrinsic, Op,
    Ordering, Transfer, Value,
};
use rgc_isa::Feature;

use super::Legalizer;
use crate::select::atomic_policy;

const WIDEST_ACCESS: u32 = 512;
const WIDEST_BUFFER_ACCESS: u32 = 128;
/// The positions of two arguments of [`Intrinsic::Buffer`].
const BUFFER_OFFSET: usize = 2;
const BUFFER_DATA: usize = 6;

/// The offset and width of each access that together cover `bits` bits.
fn chunks(bits: u32, widest: u32) -> impl Iterator<Item = (u32, u32)> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        let width = match (bits - offset).min(widest) {
            0 => return None,
            1..16 => 8,
            16..32 => 16,
            rest => rest & !31,
        };
        offset += width;
        Some((offset - width, width))
    })
}

fn is_one_chunk(bits: u32, widest: u32) -> bool {
    chunks(bits, widest).next() == Some((0, bits))
}

/// Whether a load or store is of the usual kind, which needs no closer look.
#[inline]
pub fn is_plain(access: Access, bits: u32) -> bool {
    matches!(access.space, AddressSpace::Global | AddressSpace::Lds | AddressSpace::Private)
        && access.ordering == Ordering::NotAtomic
        && matches!((bits, access.align_log2), (8, _) | (16, 1..) | (32 | 64 | 128, 2..))
}

impl Legalizer<'_> {
    fn allows_unaligned(&self, space: AddressSpace) -> bool {
        let (lds, scratch) =
            (self.target.has(Feature::UnalignedDsAccess), self.target.has(Feature::UnalignedScratchAccess));
        self.attributes.unaligned_access
            && match space {
                AddressSpace::Lds => lds,
                AddressSpace::Private => scratch,
                AddressSpace::Flat => lds && scratch,
                _ => true,
            }
    }

    fn widest(&self, access: Access) -> u32 {
        if access.align_log2 >= 2 || self.allows_unaligned(access.space) {
            WIDEST_ACCESS
        } else {
            8 << access.align_log2
        }
    }

    /// Refuses an atomic access that would have to be split.
    pub(super) fn refuse_torn(&self, access: Access, bits: u32) -> Option<Value> {
        let is_whole = bits <= 64 && 8 << access.align_log2.min(3) >= bits;
        (access.ordering != Ordering::NotAtomic && !is_whole).then(|| {
            self.refuse(
                format_args!("an atomic access of {bits} bits with alignment {}", 1u64 << access.align_log2),
                bits,
            )
        })
    }

    /// The access to use for a write, which no instruction for a constant space does.
    pub(super) fn writable(&self, access: Access, address: Value) -> (Access, Value) {
        match access.space {
            from @ (AddressSpace::Constant | AddressSpace::Constant32) => {
                let space = AddressSpace::Global;
                (Access { space, ..access }, self.cast_address(from, space, Flags::empty(), address))
            }
            _ => (access, address),
        }
    }

    pub(super) fn load(&self, access: Access, bits: u32, address: Value) -> Option<Value> {
        if let Some(refused) = self.refuse_torn(access, bits) {
            return Some(refused);
        }
        if is_one_chunk(bits, self.widest(access)) {
            let is_fat = access.space == AddressSpace::BufferFat;
            return is_fat.then(|| self.through_fat_pointer(Transfer::Load, access, address, bits, &[]));
        }
        let part = |(offset, bits): (u32, u32)| {
            self.op(Op::Load(access.at_offset(offset / 8)), bits, &[self.at_offset(address, offset / 8)])
        };
        Some(self.concat(&chunks(bits, self.widest(access)).map(part).collect::<Args>()))
    }

    pub(super) fn store(&self, written: Access, address: Value, value: Value) -> Option<Value> {
        let bits = self.bits(value);
        if self.refuse_torn(written, bits).is_some() {
            return Some(self.nothing());
        }
        let (access, address) = self.writable(written, address);
        if access == written && is_one_chunk(bits, self.widest(access)) {
            let is_fat = access.space == AddressSpace::BufferFat;
            return is_fat.then(|| self.through_fat_pointer(Transfer::Store, access, address, 0, &[value]));
        }
        for (offset, bits) in chunks(bits, self.widest(access)) {
            let args = [self.at_offset(address, offset / 8), self.extract(value, offset, bits)];
            self.op(Op::Store(access.at_offset(offset / 8)), 0, &args);
        }
        Some(self.nothing())
    }

    /// A buffer instruction has no ordering of its own, so fences stand around it.
    pub(super) fn through_fat_pointer(
        &self,
        transfer: Transfer,
        access: Access,
        pointer: Value,
        bits: u32,
        data: &[Value],
    ) -> Value {
        use Ordering::*;
        let fence = |ordering| {
            if [ordering, AcquireRelease, SequentiallyConsistent].contains(&access.ordering) {
                let flags = access.flags & AccessFlags::ONE_ADDRESS_SPACE;
                self.op(Op::Fence(Access { space: AddressSpace::Flat, ordering, flags, ..access }), 0, &[]);
            }
        };
        let is_update = matches!(transfer, Transfer::Atomic(_));
        let mut flags = access.flags & (AccessFlags::VOLATILE | AccessFlags::NONTEMPORAL | AccessFlags::INVARIANT);
        if access.ordering != NotAtomic && !is_update {
            flags |= AccessFlags::VOLATILE;
        }
        let buffer = BufferOp {
            transfer,
            layout: BufferLayout::Bytes,
            indexed: false,
            d16: false,
            status: false,
            access: flags,
        };
        let (zero, policy) = (
            self.constant(0, 32),
            self.constant(if is_update { atomic_policy(access.scope, self.target).bits().into() } else { 0 }, 32),
        );
        let place = [self.extract(pointer, 32, 128), self.undef(32), self.extract(pointer, 0, 32), zero, zero, policy];
        fence(Release);
        let result = self.intrinsic(Intrinsic::Buffer(buffer), bits, &[&place, data].concat());
        fence(Acquire);
        result
    }

    /// Splits a plain buffer load or store of a width that no instruction has.
    pub(super) fn buffer_transfer(&self, buffer: BufferOp, result_bits: u32, args: &[Value]) -> Option<Value> {
        let bits = match buffer.transfer {
            Transfer::Load => result_bits - 32 * u32::from(buffer.status),
            Transfer::Store => self.bits(args[BUFFER_DATA]),
            Transfer::Atomic(_) => return None,
        };
        if buffer.layout != BufferLayout::Bytes || is_one_chunk(bits, WIDEST_BUFFER_ACCESS) {
            return None;
        }
        if buffer.status {
            return Some(self.refuse(format_args!("a buffer load of {bits} bits with a status"), result_bits));
        }
        let part = |(offset, bits): (u32, u32)| {
            let mut args = Args::from_slice(args);
            args[BUFFER_OFFSET] = self.add(args[BUFFER_OFFSET], offset / 8);
            if let Some(data) = args.get_mut(BUFFER_DATA) {
                *data = self.extract(*data, offset, bits);
            }
            self.intrinsic(Intrinsic::Buffer(buffer), bits.min(result_bits), &args)
        };
        let parts: Args = chunks(bits, WIDEST_BUFFER_ACCESS).map(part).collect();
        Some(if result_bits == 0 { self.nothing() } else { self.concat(&parts) })
    }

    /// The null pointer of LDS and of private memory has all bits set.
    pub(super) fn cast_address(&self, from: AddressSpace, to: AddressSpace, flags: Flags, pointer: Value) -> Value {
        use AddressSpace::*;
        let keep_null =
            |cast, from_null: i32, to_null: i32| match flags.contains(Flags::NONZERO) || self.is_object(pointer) {
                true => cast,
                false => self.select(self.icmp(IntCondition::Ne, pointer, from_null), cast, to_null),
            };
        match (from, to) {
            (Flat | Global | Constant, Flat | Global | Constant) => pointer,
            (Flat | Global | Constant, Constant32) => self.low_half(pointer),
            (Constant32, Flat | Global | Constant) => {
                self.concat(&[pointer, self.constant(self.attributes.address_high_bits.into(), 32)])
            }
            (Flat, Lds | Private) => keep_null(self.low_half(pointer), 0, -1),
            (Lds | Private, Flat) => keep_null(self.concat(&[pointer, self.aperture(from)]), -1, 0),
            (BufferFat | BufferResource | BufferStrided, _) | (_, BufferFat | BufferResource | BufferStrided) => {
                self.refuse("an `addrspacecast` between a buffer and an ordinary pointer", to.pointer_bits())
            }
            // No address lies in both spaces.
            _ => self.undef(to.pointer_bits()),
        }
    }

    pub(super) fn aperture(&self, space: AddressSpace) -> Value {
        self.intrinsic(
            if space == AddressSpace::Lds { Intrinsic::SharedAperture } else { Intrinsic::PrivateAperture },
            32,
            &[],
        )
    }

    /// Whether a 32-bit pointer is known to point into a variable.
    fn is_object(&self, pointer: Value) -> bool {
        const SEARCH_DEPTH: usize = 8;
        let body = self.body();
        let base = |&pointer: &Value| {
            let inst = &body[pointer];
            (inst.op == Op::PtrAdd && inst.flags.intersects(Flags::NSW | Flags::NUW)).then(|| inst.args[0])
        };
        let is_variable = |pointer: Value| {
            matches!(body[pointer].op, Op::StackAddress(_) | Op::GlobalAddress(_) | Op::DynamicAlloca { .. })
        };
        body[pointer].bits == 32 && std::iter::successors(Some(pointer), base).take(SEARCH_DEPTH).any(is_variable)
    }
}
