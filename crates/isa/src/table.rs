//! The shape of the generated table.

use bitflags::bitflags;

use crate::{Effects, Form, LegalModifiers, Opcode, OpcodeInfo, Role};

/// A bit layout. Each generation arranges most of them in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    Sop1,
    Sop2,
    Sopk,
    Sopc,
    Sopp,
    Smem,
    Vop1,
    Vop2,
    Vopc,
    Vop3,
    Vop3p,
    Vopd,
    Vintrp,
    Vinterp,
    LdsDirect,
    Ds,
    Flat,
    Global,
    Scratch,
    Mubuf,
    Mtbuf,
    Image,
    Sample,
    Export,
}

impl Format {
    pub const ALL: [Format; 24] = {
        use Format::*;
        [
            Vop2, Vop1, Vopc, Vop3, Vop3p, Sop2, Sop1, Sopk, Sopc, Sopp, Smem, Ds, Global, Flat, Scratch, Mubuf, Mtbuf,
            Image, Sample, Export, Vintrp, Vinterp, LdsDirect, Vopd,
        ]
    };

    /// One of the 32-bit forms of a vector ALU instruction.
    pub const fn is_short(self) -> bool {
        matches!(self, Self::Vop1 | Self::Vop2 | Self::Vopc | Self::Vintrp)
    }
}

bitflags! {
    /// What one encoding of an opcode accepts. Numbered flags go by field: src0, src1, src2, then the destination.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Accepts: u32 {
        const NEG0 = 1;
        const NEG1 = 1 << 1;
        const NEG2 = 1 << 2;
        /// In VOP3P, these bits are `neg_hi`.
        const ABS0 = 1 << 4;
        const ABS1 = 1 << 5;
        const ABS2 = 1 << 6;
        const OP_SEL0 = 1 << 8;
        const OP_SEL1 = 1 << 9;
        const OP_SEL2 = 1 << 10;
        const OP_SEL3 = 1 << 11;
        /// The operand is half of a register. In the short forms, the top bit of its number says which.
        const HALF0 = 1 << 12;
        const HALF1 = 1 << 13;
        const HALF2 = 1 << 14;
        const HALF3 = 1 << 15;
        const OP_SEL_HI = 1 << 16;
        const CLAMP = 1 << 18;
        const OMOD = 1 << 19;
        const DPP = 1 << 20;
        const DPP8 = 1 << 21;
        const SDWA = 1 << 22;
        const GDS = 1 << 23;
        const LDS = 1 << 24;
        const SIMM16 = 1 << 25;
        /// The mnemonic is printed with `_e32` or `_e64`.
        const SUFFIX = 1 << 26;
        /// The fields of data0 and data1 are exchanged.
        const SWAPS_DATA = 1 << 27;
    }
}

impl Accepts {
    /// The four numbered flags that begin with `first`, as a mask by field.
    pub fn by_field(self, first: Self) -> u8 {
        (self.bits() >> first.bits().trailing_zeros()) as u8 & 15
    }
}

#[derive(Debug)]
pub struct Encoding {
    /// The GPUs that use it.
    pub columns: u32,
    pub accepts: Accepts,
    pub code: u16,
    pub name: u16,
    pub format: Format,
    /// One bit for each [`Form`] that it serves.
    forms: u8,
}

impl Encoding {
    #[inline]
    pub fn serves(&self, form: Form, column: u32) -> bool {
        self.columns & column != 0 && self.forms >> form as u8 & 1 != 0
    }

    #[inline]
    pub fn modifiers(&self, info: &OpcodeInfo) -> LegalModifiers {
        let by_operand = |first| info.mask_by_operand(self.accepts.by_field(first));
        let has_neg_hi = info.has(Effects::PACKED) && !info.has(Effects::MIX);
        let (abs, neg_hi) = if has_neg_hi { (0, by_operand(Accepts::ABS0)) } else { (by_operand(Accepts::ABS0), 0) };
        LegalModifiers {
            neg: by_operand(Accepts::NEG0),
            abs,
            neg_hi,
            op_sel: by_operand(Accepts::OP_SEL0),
            op_sel_hi: if self.accepts.contains(Accepts::OP_SEL_HI) { info.source_mask() } else { 0 },
            clamp: self.accepts.contains(Accepts::CLAMP),
            omod: self.accepts.contains(Accepts::OMOD),
        }
    }
    /// The role whose field holds an operand of role `role`.
    pub fn field_role(&self, role: Role) -> Role {
        match role {
            Role::Data0 if self.accepts.contains(Accepts::SWAPS_DATA) => Role::Data1,
            Role::Data1 if self.accepts.contains(Accepts::SWAPS_DATA) => Role::Data0,
            _ => role,
        }
    }
}

pub const fn encoding(columns: u32, format: Format, code: u16, name: u16, accepts: Accepts) -> Encoding {
    const fn bit(form: Form, is_served: bool) -> u8 {
        (is_served as u8) << form as u8
    }
    let (is_short, is_dual, has_dpp) =
        (format.is_short(), matches!(format, Format::Vopd), accepts.contains(Accepts::DPP));
    let forms = bit(Form::E64, !is_short && !is_dual)
        | bit(Form::E32, is_short)
        | bit(Form::Dpp, is_short && has_dpp)
        | bit(Form::E64Dpp, !is_short && has_dpp)
        | bit(Form::Sdwa, accepts.contains(Accepts::SDWA))
        | bit(Form::DualX, is_dual && code < 16)
        | bit(Form::DualY, is_dual);
    Encoding { columns, accepts, code, name, format, forms }
}

pub struct OpcodeRow {
    /// The GPUs that have the opcode outside of a dual-issue pair.
    pub columns: u32,
    pub info: u16,
    pub first_encoding: u16,
    pub encoding_count: u8,
    pub commuted: Option<Opcode>,
}

pub const fn row(
    columns: u32,
    info: u16,
    first_encoding: u16,
    encoding_count: u8,
    commuted: Option<Opcode>,
) -> OpcodeRow {
    OpcodeRow { columns, info, first_encoding, encoding_count, commuted }
}

macro_rules! flags {
    ($set:ident: $($flag:ident)*) => { $set::empty()$(.union($set::$flag))* };
}
pub(crate) use flags;
