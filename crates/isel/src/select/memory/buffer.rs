//! Buffer and typed-buffer intrinsics.

use rgc_ir::Result;
use rgc_ir::generic::{Access, AccessFlags, AddressSpace, AtomicOp, BufferLayout, BufferOp, Os, Transfer, Value};
use rgc_ir::machine::Dword;
use rgc_isa::Opcode::{self, *};
use rgc_isa::{CachePolicy, Extra, Feature, Flags, Reg};
use smallvec::SmallVec;

use super::address::{Displaced, non_negative, split_offset};
use super::{AddressOperands, Direction};
use crate::select::build::one;
use crate::select::{Dwords, Selector};

/// By layout, then load or store, then 32- or 16-bit components: the opcodes for one to four of them.
#[rustfmt::skip]
const FORMATTED: [[Opcode; 4]; 8] = [
    [BUFFER_LOAD_FORMAT_X, BUFFER_LOAD_FORMAT_XY, BUFFER_LOAD_FORMAT_XYZ, BUFFER_LOAD_FORMAT_XYZW],
    [BUFFER_LOAD_D16_FORMAT_X, BUFFER_LOAD_D16_FORMAT_XY, BUFFER_LOAD_D16_FORMAT_XYZ, BUFFER_LOAD_D16_FORMAT_XYZW],
    [BUFFER_STORE_FORMAT_X, BUFFER_STORE_FORMAT_XY, BUFFER_STORE_FORMAT_XYZ, BUFFER_STORE_FORMAT_XYZW],
    [BUFFER_STORE_D16_FORMAT_X, BUFFER_STORE_D16_FORMAT_XY, BUFFER_STORE_D16_FORMAT_XYZ, BUFFER_STORE_D16_FORMAT_XYZW],
    [TBUFFER_LOAD_FORMAT_X, TBUFFER_LOAD_FORMAT_XY, TBUFFER_LOAD_FORMAT_XYZ, TBUFFER_LOAD_FORMAT_XYZW],
    [TBUFFER_LOAD_D16_FORMAT_X, TBUFFER_LOAD_D16_FORMAT_XY, TBUFFER_LOAD_D16_FORMAT_XYZ, TBUFFER_LOAD_D16_FORMAT_XYZW],
    [TBUFFER_STORE_FORMAT_X, TBUFFER_STORE_FORMAT_XY, TBUFFER_STORE_FORMAT_XYZ, TBUFFER_STORE_FORMAT_XYZW],
    [TBUFFER_STORE_D16_FORMAT_X, TBUFFER_STORE_D16_FORMAT_XY,
        TBUFFER_STORE_D16_FORMAT_XYZ, TBUFFER_STORE_D16_FORMAT_XYZW],
];

impl Selector<'_> {
    /// The bits of an intrinsic's cache policy that this GPU has. The lowest one makes an atomic return its result,
    /// so that goes by whether the result is read.
    pub(super) fn intrinsic_cache_policy(&self, policy: u32, is_atomic: bool) -> CachePolicy {
        let has = |feature| self.target.has(feature);
        let mut known = CachePolicy::GLC | CachePolicy::SLC;
        known.set(CachePolicy::DLC, has(Feature::Gl0Gl1Caches) && !(is_atomic && has(Feature::DlcBypassesL1)));
        known.set(CachePolicy::SCC, has(Feature::L2WriteBack) || has(Feature::ScopeBits));
        if has(Feature::ScopeField) {
            known = CachePolicy::TH_MASK | CachePolicy::SCOPE_SYS;
        }
        CachePolicy::from_bits_retain(policy as u8 & !u8::from(is_atomic)) & known
    }

    /// Gives the buffer or image instruction just emitted its effects, and what a volatile or streaming one needs.
    pub(super) fn describe_transfer(&mut self, transfer: Transfer, flags: AccessFlags) {
        let (access, asked) = (Access { flags, ..Access::plain(AddressSpace::Global, 0) }, self.last_inst().mods.cache);
        let kind = match transfer {
            Transfer::Load => Direction::Load,
            Transfer::Store => Direction::Store,
            Transfer::Atomic(_) => Direction::Atomic,
        };
        self.describe_access(access, kind);
        if kind == Direction::Atomic { self.last_inst().mods.cache = asked } else { self.after_access(access, kind) }
    }

    pub(super) fn buffer_address(
        &mut self,
        descriptor: Value,
        index: Option<Value>,
        offset: (Value, u32),
        scalar: Dword,
    ) -> AddressOperands {
        let displaced = self.displace(offset.0);
        let (base, constant) = match self.body.as_constant(displaced.base) {
            Some(constant) => (Dword::Const(0), displaced.offset + constant as i64),
            None => (self.dword(displaced.base), displaced.offset),
        };
        let constant = constant + i64::from(offset.1);
        let range = non_negative(self.target.limits().buffer_offset);
        let (held, rest) = if constant < 0 { (0, constant) } else { split_offset(constant, range) };
        let offset = self.displaced_dword(base, rest);
        self.buffer_operands(descriptor, index, offset, scalar, held)
    }

    pub(super) fn buffer_operands(
        &mut self,
        descriptor: Value,
        index: Option<Value>,
        offset: Dword,
        scalar: Dword,
        held: i64,
    ) -> AddressOperands {
        let offset = Some(offset).filter(|&offset| offset != Dword::Const(0));
        let vector: Dwords = index.map(|index| self.dword(index)).into_iter().chain(offset).collect();
        let vector = if vector.is_empty() { one(Dword::Off) } else { self.in_vgprs(&vector) };
        let scalar = match scalar {
            Dword::Const(0) | Dword::Undef if self.target.has(Feature::RestrictedSoffset) => Dword::Physical(Reg::NULL),
            Dword::Const(0..=64) if !self.target.has(Feature::RestrictedSoffset) => scalar,
            _ => self.in_sgpr(scalar),
        };
        let mut address = AddressOperands::new(&[&vector, &self.sgprs_of(descriptor), &[scalar]], held);
        address.flags.set(Flags::IDXEN, index.is_some());
        address.flags.set(Flags::OFFEN, offset.is_some());
        address
    }

    /// Where there are no flat instructions, a pointer goes through a descriptor without bounds.
    pub(super) fn pointer_in_buffer(&mut self, pointer: Value, extra: u32) -> AddressOperands {
        const DATA_FORMAT: u32 = 0xf000;
        const TRANSLATES_ADDRESSES: u32 = 1 << 24;
        let format = DATA_FORMAT | if self.interface.os == Os::Hsa { TRANSLATES_ADDRESSES } else { 0 };
        let Displaced { base, offset, .. } = self.displace_wide(pointer);
        let (held, rest) = split_offset(offset.wrapping_add(extra.into()), self.target.limits().buffer_offset);
        let (scalar, rest) = if (0..1 << 30).contains(&rest) { (rest as u32, 0) } else { (0, rest) };
        let parts = self.as_base_and_offset(base).filter(|_| self.body[base].bits == 64);
        let (start, index) =
            match parts.filter(|&(start, index)| self.fits_in(index, 31, false) && self.in_scalar_unit(start)) {
                Some((start, index)) if !self.in_scalar_unit(index) => (self.pair(start), Some(self.dword(index))),
                _ => (self.wide_pointer(base), None),
            };
        let start = self.displaced_pair(start, rest);
        let (vector, [low, high], records, flags) = match index {
            _ if !self.all_scalar(&start) => (self.in_vgprs(&start), [Dword::Const(0); 2], 0, Flags::ADDR64),
            Some(index) => (one(self.in_vgpr(index)), start, !0, Flags::OFFEN),
            None => (one(Dword::Off), start, !0, Flags::empty()),
        };
        let descriptor = match flags == Flags::ADDR64 {
            true => [self.pointer_base(0), self.descriptor_end(records, format)],
            false => [[low, high].map(|half| self.in_sgpr(half)), self.descriptor_end(records, format)],
        };
        let scalar = if scalar <= 64 { Dword::Const(scalar) } else { self.in_sgpr(Dword::Const(scalar)) };
        AddressOperands { flags, ..AddressOperands::new(&[&vector, descriptor.as_flattened(), &[scalar]], held) }
    }

    fn descriptor_end(&mut self, records: u32, format: u32) -> [Dword; 2] {
        [records, format].map(|bits| self.before_loop(Dword::Const(bits), |this| this.in_sgpr(Dword::Const(bits))))
    }

    /// How many of the `left` bits one instruction takes.
    pub(super) fn buffer_piece_bits(&self, left: u32) -> u32 {
        if left == 96 && !self.target.supports(BUFFER_LOAD_B96) { 64 } else { left.min(128) }
    }

    /// The first bit and the width of each instruction's share.
    pub(super) fn buffer_pieces(&self, bits: u32) -> smallvec::IntoIter<[(u32, u32); 4]> {
        let piece = |done: u32| (done < bits).then(|| (done, self.buffer_piece_bits(bits - done)));
        std::iter::successors(piece(0), |&(done, width)| piece(done + width)).collect::<SmallVec<_>>().into_iter()
    }

    pub(super) fn intrinsic_address(&mut self, args: &[Value], op: BufferOp, extra: u32) -> AddressOperands {
        let scalar = self.dword(args[3]);
        self.buffer_address(args[0], op.indexed.then_some(args[1]), (args[2], extra), scalar)
    }

    pub(in crate::select) fn buffer(&mut self, value: Value, op: BufferOp) -> Result<Dwords> {
        let inst = &self.body[value];
        let (args, policy) = (&inst.args, self.immediate(inst.args[5])?);
        let is_store = op.transfer == Transfer::Store;
        let bits = if is_store { self.body[args[6]].bits } else { inst.bits - 32 * u32::from(op.status) };
        let is_whole = bits.is_multiple_of(32) || bits < 32 && bits.is_multiple_of(8) && bits != 24;
        let is_atomic = matches!(op.transfer, Transfer::Atomic(_));
        let splits = op.layout == BufferLayout::Bytes && !op.status && !is_atomic;
        if !(if splits { is_whole } else { bits <= 128 }) {
            return Err(self.unsupported(format_args!("a buffer access of {bits} bits")));
        }
        let mut result = Dwords::new();
        for (done, piece) in self.buffer_pieces(bits).take(if splits { usize::MAX } else { 1 }) {
            match op.transfer {
                _ if splits => result.extend(self.access_piece(value, done, piece)?),
                Transfer::Atomic(atomic) => result = self.buffer_atomic(value, op, atomic)?,
                _ => result = self.converting_access(value, op, bits)?,
            }
            self.last_inst().mods.cache = self.intrinsic_cache_policy(policy, is_atomic);
            self.describe_transfer(op.transfer, op.access);
        }
        if op.transfer == Transfer::Atomic(AtomicOp::CompareSwap) {
            result = self.succeed_in_helpers(result, args[7]);
        }
        if let (true, Some((&status, data))) = (op.status, result.split_last()) {
            result = self.append_status(data, bits, status);
        }
        Ok(result)
    }

    fn buffer_atomic(&mut self, value: Value, buffer: BufferOp, op: AtomicOp) -> Result<Dwords> {
        let (inst, returns) = (&self.body[value], self.is_used(value));
        let address = &self.intrinsic_address(&inst.args, buffer, 0);
        let opcode = self.atomic_opcode("buffer", op, inst.bits, returns)?;
        let data: Dwords = inst.args[6..].iter().flat_map(|&arg| self.vgprs_of(arg)).collect();
        let mut def = self.result_if(returns, data.len());
        self.emit_access(opcode, &[if returns { &def } else { &[Dword::Off] }], address, &[&data]);
        def.truncate(self.dword_count(value));
        Ok(def)
    }

    /// An access that converts its components, or returns a status, and so cannot be split.
    fn converting_access(&mut self, value: Value, op: BufferOp, bits: u32) -> Result<Dwords> {
        let args = &self.body[value].args;
        let mut address = self.intrinsic_address(args, op, 0);
        let is_store = op.transfer == Transfer::Store;
        let components = (bits / if op.d16 { 16 } else { 32 }) as usize;
        let opcode = match op.layout {
            BufferLayout::Bytes if bits < 32 => [BUFFER_LOAD_U8, BUFFER_LOAD_U16].get(bits as usize / 16),
            BufferLayout::Bytes => {
                [BUFFER_LOAD_B32, BUFFER_LOAD_B64, BUFFER_LOAD_B96, BUFFER_LOAD_B128].get(bits as usize / 32 - 1)
            }
            layout => FORMATTED
                [4 * usize::from(layout == BufferLayout::Typed) + 2 * usize::from(is_store) + usize::from(op.d16)]
            .get(components.wrapping_sub(1)),
        };
        let opcode =
            self.require(*opcode.ok_or_else(|| self.unsupported(format_args!("a buffer format of {bits} bits")))?)?;
        address.flags.set(Flags::TFE, op.status);
        let def = self.temps(self.vector_bank(), self.dword_count(value));
        if is_store {
            let data = self.vgprs_of(args[6]);
            self.emit_access(opcode, &[], &address, &[&data]);
        } else if op.status || opcode.info().tied_source(0).is_some() {
            // A failed access writes the status alone.
            let before = if op.status { self.zeroed_vgprs(def.len()) } else { one(Dword::Undef) };
            self.emit_access(opcode, &[&def], &address, &[&before]);
        } else {
            self.emit_access(opcode, &[&def], &address, &[]);
        }
        if op.layout == BufferLayout::Typed {
            self.last_inst().mods.extra = Extra::Format(self.immediate(args[4])? as u8);
        }
        Ok(def)
    }

    pub(super) fn zeroed_vgprs(&mut self, count: usize) -> Dwords {
        (0..count).map(|_| self.copy_to_vgpr(Dword::Const(0))).collect()
    }
}
