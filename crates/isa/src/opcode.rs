//! Questions about an opcode.

use std::fmt;

use crate::generated::opcode::OPCODES;
use crate::generated::table::{ENCODINGS, INFOS, NAME_STARTS, NAMES, ROWS};
use crate::table::{Accepts, Encoding, Format, OpcodeRow};
use crate::{Class, Effects, Feature, Form, Opcode, OpcodeInfo, Setting, Target};

/// The modifiers that an opcode takes in its richest form. Masks are laid out as in [`crate::Modifiers`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LegalModifiers {
    pub neg: u8,
    pub abs: u8,
    pub neg_hi: u8,
    pub op_sel: u8,
    pub op_sel_hi: u8,
    pub clamp: bool,
    pub omod: bool,
}

impl Opcode {
    pub const COUNT: usize = OPCODES.len();

    /// Every opcode, in the order of their numbers.
    pub fn all() -> &'static [Opcode] {
        &OPCODES
    }

    /// The canonical name, in lower case.
    pub const fn name(self) -> &'static str {
        mnemonic_at(self as u16)
    }

    /// Finds an opcode by its canonical name.
    pub fn from_name(name: &str) -> Option<Opcode> {
        OPCODES.binary_search_by_key(&name, |opcode| opcode.name()).ok().map(|index| OPCODES[index])
    }

    /// The mnemonic on `target`, without a suffix such as `_e32`.
    pub fn mnemonic(self, target: &Target) -> &'static str {
        let encoding = self.encodings(target).find(|encoding| encoding.format != Format::Vopd);
        encoding.map_or(self.name(), |encoding| mnemonic_at(encoding.name))
    }

    #[inline]
    pub const fn info(self) -> &'static OpcodeInfo {
        &INFOS[self.row().info as usize]
    }

    #[inline]
    pub const fn class(self) -> Class {
        self.info().class
    }

    /// The opcode that gives the same result with sources 0 and 1 exchanged. A given target may lack it.
    #[inline]
    pub const fn commuted(self) -> Option<Opcode> {
        self.row().commuted
    }

    #[inline]
    pub fn has_form(self, form: Form, target: &Target) -> bool {
        self.encoding(form, target).is_some()
    }

    /// The modifiers that a compiler may use.
    #[inline]
    pub fn legal_modifiers(self, target: &Target) -> LegalModifiers {
        let all = self.encodable_modifiers(target);
        let is_packed_dot = self.class() == Class::Dot && self.info().has(Effects::PACKED);
        if is_packed_dot && target.has(Feature::DotOpSelHazard) {
            LegalModifiers { op_sel: 0, op_sel_hi: 0, ..all }
        } else {
            all
        }
    }

    #[inline]
    pub(crate) fn encodable_modifiers(self, target: &Target) -> LegalModifiers {
        self.encoding(Form::E64, target)
            .map_or_else(LegalModifiers::default, |encoding| encoding.modifiers(self.info()))
    }

    /// For an opcode with a 16-bit result or a 16-bit load: whether the other half of the register becomes zero.
    /// If not, it keeps its value. After a load it may do either, unless the target says whether SRAM ECC is on.
    pub fn zeroes_other_half(self, target: &Target) -> bool {
        use Opcode::*;
        let info = self.info();
        if info.class.is_memory() {
            return target.has(Feature::EccZeroesOtherHalf) && target.sramecc != Setting::Off;
        }
        if info.class.is_scalar() || info.defs().first().is_some_and(|def| def.allows(crate::OperandFlags::SGPR)) {
            return true;
        }
        let is_legacy = match self {
            V_MAC_F16 | V_MADAK_F16 | V_MADMK_F16 => false,
            V_MAD_LEGACY_F16 | V_MAD_LEGACY_I16 | V_MAD_LEGACY_U16 | V_FMA_LEGACY_F16 => true,
            V_DIV_FIXUP_LEGACY_F16 | V_INTERP_P2_LEGACY_F16 => true,
            _ => self.has_form(Form::E32, target),
        };
        target.has(Feature::ZeroesHighHalf) || is_legacy && target.has(Feature::LegacyZeroesHighHalf)
    }

    /// The source that DPP permutes. The hardware exchanges the sources of some reversed opcodes first.
    pub fn dpp_source(self, target: &Target) -> usize {
        use Opcode::*;
        usize::from(match self {
            V_SUBREV_NC_U16 | V_SUBREV_NC_U32 | V_SUBREV_CO_U32 | V_SUBREV_CO_CI_U32 => {
                target.has(Feature::DppSubrevPermutesSrc1)
            }
            V_LSHLREV_B16 | V_LSHRREV_B16 | V_ASHRREV_I16 | V_LSHLREV_B32 | V_LSHRREV_B32 | V_ASHRREV_I32 => {
                target.has(Feature::DppShiftsPermuteSrc1)
            }
            _ => false,
        })
    }

    /// Whether `op_sel` can make the result wrong. With the first two sources exchanged, it cannot.
    #[inline]
    pub fn has_faulty_op_sel(self, op_sel: u8, target: &Target) -> bool {
        matches!(self, Self::V_PK_FMA_F32 | Self::V_PK_MUL_F32 | Self::V_PK_ADD_F32)
            && op_sel & 3 == 2
            && target.has(Feature::PackedF32OpSelBug)
    }

    /// Whether [`crate::Modifiers::simm16`] is a distance in dwords from the next instruction.
    pub fn has_branch_distance(self) -> bool {
        let has_immediate = |encoding: &Encoding| matches!(encoding.format, Format::Sopp | Format::Sopk);
        self.class() == Class::Branch && self.encodings_anywhere().iter().any(has_immediate)
    }

    /// Whether this is one of the interpolation instructions before gfx11, which take [`crate::Extra::Attribute`].
    pub fn interpolates_from_lds(self) -> bool {
        self.class() == Class::Interp && self.info().has(Effects::READS_M0)
    }

    /// Whether the SDWA form can select part of its result.
    pub(crate) fn has_sdwa_result_select(self) -> bool {
        use Opcode::*;
        !self.info().has(Effects::COMPARE)
            && !matches!(self, V_CVT_F32_FP8 | V_CVT_F32_BF8 | V_CVT_PK_F32_FP8 | V_CVT_PK_F32_BF8)
    }

    /// Whether this DS instruction exists only with [`crate::Flags::GDS`].
    pub fn needs_gds(self) -> bool {
        use Opcode::*;
        self.synchronizes_waves() || matches!(self, DS_ORDERED_COUNT | DS_ADD_GS_REG_RTN | DS_SUB_GS_REG_RTN)
    }

    /// Whether it belongs to global wave sync.
    pub fn synchronizes_waves(self) -> bool {
        use Opcode::*;
        matches!(
            self,
            DS_GWS_INIT | DS_GWS_BARRIER | DS_GWS_SEMA_BR | DS_GWS_SEMA_P | DS_GWS_SEMA_V | DS_GWS_SEMA_RELEASE_ALL
        )
    }

    /// Whether it traces a ray into an instance, and then overwrites its operands for the origin and the direction.
    pub fn transforms_ray(self) -> bool {
        matches!(self, Opcode::IMAGE_BVH8_INTERSECT_RAY | Opcode::IMAGE_BVH_DUAL_INTERSECT_RAY)
    }

    /// Whether this image instruction converts its data, and so takes [`crate::Flags::D16`].
    pub fn takes_d16(self) -> bool {
        use Opcode::*;
        let samples = self.info().has(Effects::SAMPLES) && self != IMAGE_GET_LOD;
        samples || matches!(self, IMAGE_LOAD | IMAGE_LOAD_MIP | IMAGE_STORE | IMAGE_STORE_MIP)
    }

    #[inline]
    /// Whether [`crate::Flags::LDS`] makes it a load into LDS.
    pub fn takes_lds_flag(self, target: &Target) -> bool {
        use Opcode::*;
        match self {
            GLOBAL_LOAD_U8 | GLOBAL_LOAD_I8 | GLOBAL_LOAD_U16 | GLOBAL_LOAD_I16 | GLOBAL_LOAD_B32 => {
                target.supports(self) && !target.supports(GLOBAL_LOAD_LDS_B32) && BUFFER_LOAD_B32.takes_lds_flag(target)
            }
            _ => self.encodings(target).any(|encoding| encoding.accepts.contains(Accepts::LDS)),
        }
    }

    pub(crate) const fn row(self) -> &'static OpcodeRow {
        &ROWS[self as usize]
    }

    #[inline]
    pub(crate) fn encodings(self, target: &Target) -> impl Iterator<Item = &'static Encoding> + use<> {
        let column = target.gpu.column;
        self.encodings_anywhere().iter().filter(move |encoding| encoding.columns & column != 0)
    }

    #[inline]
    pub(crate) fn encodings_anywhere(self) -> &'static [Encoding] {
        &ENCODINGS[self.row().first_encoding.into()..][..self.row().encoding_count.into()]
    }

    #[inline]
    pub(crate) fn encoding(self, form: Form, target: &Target) -> Option<&'static Encoding> {
        // The GPUs most in use come last.
        let encoding = self.encodings_anywhere().iter().rfind(|encoding| encoding.serves(form, target.gpu.column));
        encoding.filter(|_| !target.has_switched_off(self))
    }
}

impl fmt::Display for Opcode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Opcode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The canonical names come first, in the order of [`Opcode`]. The other mnemonics follow.
pub(crate) const fn mnemonic_at(index: u16) -> &'static str {
    let index = index as usize;
    NAMES.split_at(NAME_STARTS[index + 1] as usize).0.split_at(NAME_STARTS[index] as usize).1
}
