//! Instructions to bytes and back. Both directions read the same bit layouts.

mod decode;
mod encode;
mod error;
mod layout;
pub(crate) mod register;
mod scaled;

pub use decode::{Decoded, decode};
pub(crate) use encode::encode_on;
pub use encode::{can_dual, dual_source_banks, encode, encode_dual, encoded_size};
pub use error::{Culprit, DecodeError, EncodeError, Problem};

use crate::model::factor_dwords;
use crate::{CachePolicy, Class, Effects, Feature, Flags, Inst, Modifiers, Opcode, OperandInfo, Role, Target};
use layout::Field;

/// Source fields with a meaning of their own.
mod code {
    pub const DPP8: u32 = 0xe9;
    pub const DPP8_FETCH_INACTIVE: u32 = 0xea;
    pub const SDWA: u32 = 0xf9;
    pub const DPP: u32 = 0xfa;
    pub const LITERAL: u32 = 0xff;
    pub const FIRST_VGPR: u32 = 0x100;
    /// In a short form, selects the high half of a 16-bit operand.
    pub const HIGH_HALF: u32 = 0x80;
    /// No scalar base, on gfx9; neither base, on gfx10.
    pub const NO_BASE: u32 = 0x7f;
}

/// In the order of their bits.
const FLAG_FIELDS: [Field; 15] = {
    use Field::*;
    [Offen, Idxen, Lds, Gds, Tfe, Lwe, Unorm, R128, A16, D16, Done, Vm, Compr, RowEn, Addr64]
};

const CACHE_FIELDS: [(CachePolicy, Field); 4] = [
    (CachePolicy::GLC, Field::Glc),
    (CachePolicy::SLC, Field::Slc),
    (CachePolicy::DLC, Field::Dlc),
    (CachePolicy::SCC, Field::Scc),
];

/// The flags that exist on `target`. Some of gfx9's layouts give one bit to different flags on different chips.
fn flags_on(target: &Target) -> Flags {
    let mut flags = Flags::all();
    flags.set(Flags::TFE, !target.has(Feature::UnifiedAgprs));
    flags.set(Flags::GDS, target.has(Feature::Gds) || target.supports(Opcode::DS_GWS_INIT));
    flags
}

/// The field that holds [`Modifiers::simm16`].
fn immediate_field(opcode: Opcode) -> Field {
    use Opcode::*;
    match opcode {
        S_SENDMSG_RTN_B32 | S_SENDMSG_RTN_B64 => Field::Src0,
        S_SET_GPR_IDX_ON => Field::Src1,
        S_ATC_PROBE | S_ATC_PROBE_BUFFER => Field::Data0,
        _ if is_prefetch(opcode) => Field::Data0,
        _ => Field::Simm16,
    }
}

pub(crate) fn is_prefetch(opcode: Opcode) -> bool {
    use Opcode::*;
    matches!(
        opcode,
        S_PREFETCH_DATA | S_PREFETCH_DATA_PC_REL | S_PREFETCH_INST | S_PREFETCH_INST_PC_REL | S_BUFFER_PREFETCH_DATA
    )
}

pub(crate) fn is_bitop3(opcode: Opcode) -> bool {
    matches!(opcode, Opcode::V_BITOP3_B16 | Opcode::V_BITOP3_B32)
}

/// MFMA, as opposed to WMMA: it keeps its own fields where other VOP3P instructions have modifiers.
pub(crate) fn is_mfma(opcode: Opcode, target: &Target) -> bool {
    opcode.class() == Class::Matrix && target.has(Feature::Agprs)
}

/// `global_*_addtid_b32` forms its address from the lane number.
pub(crate) fn has_lane_address(opcode: Opcode) -> bool {
    matches!(opcode, Opcode::GLOBAL_LOAD_ADDTID_B32 | Opcode::GLOBAL_STORE_ADDTID_B32)
}

/// Whether the instruction is an atomic whose def decides a cache bit.
pub(crate) fn has_return_bit(opcode: Opcode) -> bool {
    opcode.info().has(Effects::ATOMIC) && opcode.class() != Class::Ds
}

/// The cache bits as encoded and printed.
pub(crate) fn cache_with_return_bit(inst: &Inst) -> CachePolicy {
    let mut cache = inst.mods.cache;
    if has_return_bit(inst.opcode) {
        cache.set(CachePolicy::GLC, inst.defs.first().is_some_and(|def| !def.is_off()));
    }
    cache
}

/// The registers of an operand, where the modifiers decide them or the table does. 0 leaves it open.
fn operand_dwords(opcode: Opcode, operand: &OperandInfo, mods: &Modifiers, target: &Target) -> u8 {
    let (class, listed) = (opcode.class(), operand.dwords(target));
    match (class, operand.role, mods.extra) {
        (Class::Buffer, Role::Address, _) => mods.flags.address_dwords(),
        (Class::Buffer, Role::Data0 | Role::Tied, _) => listed + u8::from(mods.flags.contains(Flags::TFE)),
        (Class::Image, Role::Data0, _) => crate::image_data_dwords(opcode, mods, target),
        (Class::Image, Role::Resource, _) => {
            8 >> u8::from(opcode.info().has(Effects::BVH) || mods.flags.contains(Flags::R128))
        }
        (Class::Matrix, Role::Src0, crate::Extra::Matrix { cbsz, .. }) if opcode.has_choice_of_formats() => {
            factor_dwords(cbsz)
        }
        (Class::Matrix, Role::Src1, crate::Extra::Matrix { blgp, .. }) if opcode.has_choice_of_formats() => {
            factor_dwords(blgp)
        }
        _ => listed,
    }
}
