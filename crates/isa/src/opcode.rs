//! Questions about an opcode.

use std::fmt;

use crate::generated::opcode::OPCODES;
use crate::generated::table::{ENCODINGS, INFOS, ROWS};
use crate::table::{self, Accepts, Encoding, Format, Row};
use crate::{Class, Effects, Feature, Form, Opcode, OpcodeInfo, Role, Target, Type};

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
    pub fn name(self) -> &'static str {
        table::name(self as u16)
    }

    /// Finds an opcode by its canonical name.
    pub fn from_name(name: &str) -> Option<Opcode> {
        OPCODES.binary_search_by_key(&name, |opcode| opcode.name()).ok().map(|index| OPCODES[index])
    }

    /// The mnemonic on `target`, without a suffix such as `_e32`.
    pub fn mnemonic(self, target: &Target) -> &'static str {
        let encoding = self.encodings(target).find(|encoding| encoding.format != Format::Vopd);
        encoding.map_or(self.name(), |encoding| table::name(encoding.name))
    }

    #[inline]
    pub fn info(self) -> &'static OpcodeInfo {
        &INFOS[usize::from(self.row().info)]
    }

    #[inline]
    pub fn class(self) -> Class {
        self.info().class
    }

    /// The opcode that gives the same result with sources 0 and 1 exchanged. A given target may lack it.
    #[inline]
    pub fn commuted(self) -> Option<Opcode> {
        self.row().commuted
    }

    pub fn has_form(self, form: Form, target: &Target) -> bool {
        self.encoding(form, target).is_some()
    }

    /// The modifiers that a compiler may use.
    pub fn legal_modifiers(self, target: &Target) -> LegalModifiers {
        let all = self.encodable_modifiers(target);
        let is_packed_dot = self.class() == Class::Dot && self.info().has(Effects::PACKED);
        if is_packed_dot && target.has(Feature::DotOpSelHazard) {
            LegalModifiers { op_sel: 0, op_sel_hi: 0, ..all }
        } else {
            all
        }
    }

    pub(crate) fn encodable_modifiers(self, target: &Target) -> LegalModifiers {
        let Some(encoding) = self.encoding(Form::E64, target) else { return LegalModifiers::default() };
        let (info, accepts) = (self.info(), encoding.accepts);
        let by_operand = |first| info.mask_by_operand(accepts.by_field(first));
        let has_neg_hi = info.has(Effects::PACKED) && !info.has(Effects::MIX);
        let (abs, neg_hi) = if has_neg_hi { (0, by_operand(Accepts::ABS0)) } else { (by_operand(Accepts::ABS0), 0) };
        LegalModifiers {
            neg: by_operand(Accepts::NEG0),
            abs,
            neg_hi,
            op_sel: by_operand(Accepts::OP_SEL0),
            op_sel_hi: if accepts.contains(Accepts::OP_SEL_HI) { info.source_mask() } else { 0 },
            clamp: accepts.contains(Accepts::CLAMP),
            omod: accepts.contains(Accepts::OMOD),
        }
    }

    /// For an opcode with a 16-bit result or a 16-bit load: whether the other half of the register becomes zero.
    /// If not, it keeps its value.
    pub fn zeroes_other_half(self, target: &Target) -> bool {
        use Opcode::*;
        let info = self.info();
        if info.class.is_memory() {
            return target.sramecc.may_be_on();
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
        matches!(
            self,
            DS_GWS_INIT
                | DS_GWS_BARRIER
                | DS_GWS_SEMA_BR
                | DS_GWS_SEMA_P
                | DS_GWS_SEMA_V
                | DS_GWS_SEMA_RELEASE_ALL
                | DS_ORDERED_COUNT
                | DS_ADD_GS_REG_RTN
                | DS_SUB_GS_REG_RTN
        )
    }

    /// Whether this image instruction converts its data, and so takes [`crate::Flags::D16`].
    pub fn takes_d16(self) -> bool {
        use Opcode::*;
        let samples = self.info().has(Effects::SAMPLES) && self != IMAGE_GET_LOD;
        samples || matches!(self, IMAGE_LOAD | IMAGE_LOAD_MIP | IMAGE_STORE | IMAGE_STORE_MIP)
    }

    #[inline]
    pub(crate) fn row(self) -> &'static Row {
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

    pub(crate) fn encoding(self, form: Form, target: &Target) -> Option<&'static Encoding> {
        self.encodings(target).find(|encoding| {
            let is_short = encoding.format.is_short();
            let is_dual = encoding.format == Format::Vopd;
            match form {
                Form::E64 => !is_short && !is_dual,
                Form::E32 => is_short,
                Form::Dpp => is_short && encoding.accepts.contains(Accepts::DPP),
                Form::E64Dpp => !is_short && encoding.accepts.contains(Accepts::DPP),
                Form::Sdwa => encoding.accepts.contains(Accepts::SDWA),
                Form::DualX => is_dual && encoding.code < 16,
                Form::DualY => is_dual,
            }
        })
    }
}

impl OpcodeInfo {
    /// Turns a modifier mask over the sources into one over the fields that hold them. Bit 3 stays.
    pub(crate) fn mask_by_field(&self, by_operand: u8) -> u8 {
        match self.srcs() {
            [first, ..] if first.role == Role::Src1 => by_operand & 8 | (by_operand & 3) << 1,
            [_, second, _] if second.role == Role::Literal => by_operand & 9 | (by_operand & 4) >> 1,
            _ => by_operand,
        }
    }

    pub(crate) fn mask_by_operand(&self, by_field: u8) -> u8 {
        [1, 2, 4, 8].into_iter().filter(|&bit| self.mask_by_field(bit) & by_field != 0).sum()
    }

    /// One bit for each of the first three sources that has a field and is no lane mask.
    pub(crate) fn source_mask(&self) -> u8 {
        self.srcs()
            .iter()
            .zip([1, 2, 4])
            .filter(|(src, _)| !src.is_tied() && src.ty != Type::LaneMask)
            .map(|(_, bit)| bit)
            .sum()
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
