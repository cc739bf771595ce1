//! The order in which assembly shows an instruction's operands, shared by the printer and the parser.

use arrayvec::ArrayVec;

use crate::codec::{has_lane_address, is_prefetch};
use crate::table::{Accepts, Encoding, Format};
use crate::{Class, Effects, Feature, Opcode, OperandFlags, Role, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextSlot {
    Def(usize),
    Src(usize),
    /// An atomic's def, shown only if it returns.
    Returned,
    /// [`crate::Modifiers::simm16`].
    Immediate,
    /// A scalar load's offset: this source if it is there, else the constant.
    ScalarOffset(usize),
    /// The constant offset of a prefetch.
    Offset,
    /// The SGPR offset of a prefetch: this source, or `null`.
    OffsetRegister(usize),
    Attribute,
    ImageAddresses,
    /// The word `off`, for the result of an image instruction that has none.
    Off,
}

pub type TextSlots = ArrayVec<TextSlot, 6>;

/// `into_lds` says that a buffer or global load has no data register.
pub fn slots(opcode: Opcode, encoding: &Encoding, into_lds: bool, target: &Target) -> TextSlots {
    let info = opcode.info();
    let source = |role| info.srcs().iter().position(|src| src.role == role);
    let data = source(Role::Data0).map(TextSlot::Src).or((!info.defs().is_empty()).then_some(TextSlot::Def(0)));
    let shown = |role| source(role).map(TextSlot::Src);
    let list = |slots: &[Option<TextSlot>]| slots.iter().flatten().copied().collect();
    match info.class {
        Class::Smem if is_prefetch(opcode) => {
            let register = source(Role::ScalarOffset).map(TextSlot::OffsetRegister);
            list(&[shown(Role::ScalarAddress), Some(TextSlot::Offset), register, Some(TextSlot::Immediate)])
        }
        Class::Smem => {
            let probe =
                matches!(opcode, Opcode::S_ATC_PROBE | Opcode::S_ATC_PROBE_BUFFER).then_some(TextSlot::Immediate);
            list(&[data.or(probe), shown(Role::ScalarAddress), source(Role::ScalarOffset).map(TextSlot::ScalarOffset)])
        }
        Class::Ds => {
            let [first, second] = [Role::Data0, Role::Data1].map(|role| shown(encoding.field_role(role)));
            list(&[info.defs().len().checked_sub(1).map(TextSlot::Def), shown(Role::Address), first, second])
        }
        Class::Flat | Class::Global | Class::Scratch => list(&[
            (!info.defs().is_empty() && !into_lds).then_some(if info.has(Effects::ATOMIC) {
                TextSlot::Returned
            } else {
                TextSlot::Def(0)
            }),
            shown(Role::Address).filter(|_| !has_lane_address(opcode)),
            shown(Role::Data0),
            shown(Role::ScalarAddress).filter(|_| info.class != Class::Flat),
        ]),
        Class::Buffer => list(&[
            data.filter(|_| !into_lds),
            shown(Role::Address).filter(|_| opcode != Opcode::BUFFER_STORE_LDS_B32),
            shown(Role::Resource),
            shown(Role::ScalarOffset),
        ]),
        Class::Image => list(&[
            data.or(Some(TextSlot::Off)),
            Some(TextSlot::ImageAddresses),
            shown(Role::Resource),
            shown(Role::Sampler),
        ]),
        _ => alu_slots(opcode, encoding, target),
    }
}

fn alu_slots(opcode: Opcode, encoding: &Encoding, target: &Target) -> TextSlots {
    let info = opcode.info();
    let is_dual = encoding.format == Format::Vopd;
    let shows_def =
        |flags: OperandFlags| !flags.contains(OperandFlags::OPTIONAL) || !target.has(Feature::CmpxWritesOnlyExec);
    let mut slots = TextSlots::new();
    for (index, def) in info.defs().iter().enumerate() {
        if shows_def(def.flags) {
            slots.push(TextSlot::Def(index));
        }
    }
    for (index, src) in info.srcs().iter().enumerate() {
        if !src.is_tied() && (!is_dual || src.role != Role::Src2) {
            slots.push(TextSlot::Src(index));
        }
    }
    match opcode {
        Opcode::S_SETREG_B32 | Opcode::S_SETREG_IMM32_B32 => slots.insert(0, TextSlot::Immediate),
        Opcode::S_SENDMSG_RTN_B32 | Opcode::S_SENDMSG_RTN_B64 | Opcode::S_SET_GPR_IDX_ON => {
            slots.push(TextSlot::Immediate)
        }
        Opcode::V_INTERP_MOV_F32 => slots.extend([TextSlot::Immediate, TextSlot::Attribute]),
        Opcode::LDS_PARAM_LOAD => slots.push(TextSlot::Attribute),
        _ if opcode.interpolates_from_lds() => slots.insert(2, TextSlot::Attribute),
        _ if encoding.format == Format::Sopk || encoding.accepts.contains(Accepts::SIMM16) => {
            slots.push(TextSlot::Immediate)
        }
        _ => {}
    }
    slots
}

/// The bit of [`crate::Modifiers::op_sel`] that each entry of an `op_sel:[...]` list stands for.
pub fn op_sel_entries(opcode: Opcode, target: &Target) -> ArrayVec<u8, 4> {
    let (info, legal) = (opcode.info(), opcode.encodable_modifiers(target).op_sel);
    let has_def_entry = !info.has(Effects::PACKED) && !is_permlane(opcode);
    let shown = match opcode {
        _ if is_permlane(opcode) => 3,
        _ if info.class == Class::Interp || opcode == Opcode::V_FMAC_F16 => 7,
        _ => info.source_mask() | legal,
    };
    [1, 2, 4].into_iter().filter(|bit| shown & bit != 0).chain(has_def_entry.then_some(8)).collect()
}

fn is_permlane(opcode: Opcode) -> bool {
    use Opcode::*;
    matches!(
        opcode,
        V_PERMLANE16_B32
            | V_PERMLANEX16_B32
            | V_PERMLANE16_VAR_B32
            | V_PERMLANEX16_VAR_B32
            | V_PERMLANE16_SWAP_B32
            | V_PERMLANE32_SWAP_B32
    )
}

/// How an opcode spells `op_sel` if not as a list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OpSelSpelling {
    List,
    /// `byte_sel:N`, whose high and low bits are these bits of `op_sel`.
    ByteSel {
        high: u8,
        low: u8,
    },
    IndexKey,
    /// `bound_ctrl:1` and `fi:1`.
    LaneSwitches,
}

pub fn op_sel_spelling(opcode: Opcode, target: &Target) -> OpSelSpelling {
    use Opcode::*;
    match opcode {
        V_CVT_F32_FP8 | V_CVT_F32_BF8 => OpSelSpelling::ByteSel { high: 1, low: 2 },
        V_CVT_SR_FP8_F32 | V_CVT_SR_BF8_F32 if !target.has(Feature::Sdwa) => OpSelSpelling::ByteSel { high: 8, low: 4 },
        V_PERMLANE16_SWAP_B32 | V_PERMLANE32_SWAP_B32 => OpSelSpelling::LaneSwitches,
        _ if opcode.class() == Class::Matrix && opcode.info().tied_source(0).is_some() => OpSelSpelling::IndexKey,
        _ => OpSelSpelling::List,
    }
}

/// Whether `blgp` is spelled `neg:[...]`.
pub fn negates_with_blgp(opcode: Opcode, target: &Target) -> bool {
    matches!(opcode, Opcode::V_MFMA_F64_16X16X4_F64 | Opcode::V_MFMA_F64_4X4X4_F64) && target.has(Feature::ScopeBits)
}
