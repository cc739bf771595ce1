//! Addressing the local data share.

use rgc_ir::Result;
use rgc_ir::generic::{Access, AccessFlags, AddressSpace, Op, Value};
use rgc_ir::machine::{Dword, Effects};
use rgc_isa::{Feature, Flags, OffsetRange, Opcode, Reg};

use super::AddressOperands;
use super::address::split_offset;
use crate::select::{Dwords, Selector};

const OFFSETS: OffsetRange = OffsetRange { min: 0, max: 0xffff };

impl Selector<'_> {
    /// Misaligned accesses are slow where they work at all. The pieces are paired up again later, unless they are not
    /// even aligned dwords: then one access is no slower than several.
    pub(super) fn lds_piece_bits(&self, access: Access, done: u32, left: u32) -> u32 {
        if access.align_log2 < 2 && !self.target.has(Feature::LdsMisalignedBug) {
            return left.min(128);
        }
        let aligned_bits = 1 << (u32::from(access.align_log2) + 3).min(done.trailing_zeros()).min(7);
        left.min(aligned_bits.clamp(32, if self.target.supports(Opcode::DS_LOAD_B128) { 128 } else { 64 }))
    }

    /// A variable's address is a constant too, wherever it stands in the sum. Gives the rest of the sum, and that.
    pub(super) fn without_variable(&self, pointer: Value) -> (Value, i64) {
        let inst = &self.body[pointer];
        let (Op::PtrAdd | Op::Add, &[a, b]) = (inst.op, &inst.args[..]) else { return (pointer, 0) };
        let address = |value: Value| match self.body[value].op {
            Op::GlobalAddress(variable) if self.interface.globals[variable].space == AddressSpace::Lds => {
                self.constant_lds_address(Some(variable))
            }
            _ => self.body.as_constant(value).map(|constant| constant as u32),
        };
        let split = |(variable, index)| Some((index, i64::from(address(variable)? as i32)));
        [(a, b), (b, a)].into_iter().find_map(split).unwrap_or((pointer, 0))
    }

    pub(super) fn lds_address(&mut self, pointer: Value, extra: u32, flags: AccessFlags) -> AddressOperands {
        let displaced = self.displace(pointer);
        let (index, variable) = self.without_variable(displaced.base);
        let (mut base, mut offset) = (self.dword(index), displaced.offset + variable + i64::from(extra));
        if let Dword::Const(constant) = base {
            (base, offset) = (Dword::Const(0), offset + i64::from(constant as i32));
        }
        let may_be_negative = || {
            let is_below_pointer = displaced.only_rises && index == displaced.base;
            offset < 0 || !(base == Dword::Const(0) || is_below_pointer || self.fits_in(index, 31, false))
        };
        let (held, rest) = match offset {
            _ if self.target.has(Feature::DsNegativeBaseBug) && may_be_negative() => {
                (extra.into(), offset - i64::from(extra))
            }
            ..0 => (offset & 0xff, offset & !0xff),
            _ => split_offset(offset, OFFSETS),
        };
        let base = self.displaced_dword(base, rest);
        let mut address = AddressOperands::new(&[&[self.in_vgpr(base)]], held);
        if flags.contains(AccessFlags::GDS) {
            address.flags = Flags::GDS;
            self.write_m0(Dword::Const(self.function.attributes.gds_bytes.into()));
        } else if self.target.has(Feature::LdsNeedsM0) {
            self.write_m0(Dword::Const(!0));
        }
        address
    }

    pub(in crate::select) fn data_share(&mut self, value: Value, opcode: Opcode, is_global: bool) -> Result<Dwords> {
        let [ref sources @ .., offset, m0] = self.body[value].args[..] else { unreachable!("its signature has both") };
        let (opcode, offset) = (self.require(opcode)?, self.immediate(offset)?);
        let sources: Vec<Dwords> = sources.iter().map(|&source| self.vgprs_of(source)).collect();
        let sizes = opcode.info().defs().iter().map(|def| def.dwords(&self.target).into()).collect::<Vec<usize>>();
        let defs: Vec<Dwords> = sizes.into_iter().map(|size| self.temps(self.vector_bank(), size)).collect();
        if self.body[m0].op != Op::Undef {
            let m0 = self.dword(m0);
            self.write_m0(m0);
        }
        let [def_slices, source_slices] = [&defs, &sources].map(|all| all.iter().map(|it| &it[..]).collect::<Vec<_>>());
        let mods = &mut self.emit(opcode, &def_slices, &source_slices).mods;
        mods.offset = offset as i32;
        mods.flags.set(Flags::GDS, is_global);
        // Its one register must be aligned like a pair.
        if opcode.synchronizes_waves() && self.target.has(Feature::AlignedVgprTuples) {
            self.fix_last_sources(Reg::vgpr(0), sources.len());
        }
        self.set_effects(match is_global {
            true => Effects::EVERY_ACCESS,
            false => Effects::READS_LDS | Effects::WRITES_LDS | Effects::ORDERED,
        });
        self.placing.fence();
        // A stack's new address is the first operand and the last result.
        Ok(defs.into_iter().rev().flatten().take(self.dword_count(value)).collect())
    }
}
