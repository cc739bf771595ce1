//! Vector ALU instructions in all of their forms.

use super::{Decoder, Decoding};
use crate::codec::layout::{DPP, DPP_SOURCES, DUAL, Field, FieldLayout, SDWA, SDWA_SOURCES};
use crate::codec::{code, is_bitop3, is_mfma};
use crate::table::{Accepts, Format};
use crate::{
    Dpp, Extra, Feature, Form, Omod, Opcode, OperandFlags, OperandInfo, Reg, Role, Sdwa, SdwaSel, SdwaUnused, Type,
};

/// Source codes that DPP and SDWA keep outside the usual fields.
#[derive(Default)]
struct MovedSources {
    sources: [Option<u32>; 2],
    mask: Option<u32>,
}

fn omod(bits: u32) -> Omod {
    [Omod::None, Omod::Mul2, Omod::Mul4, Omod::Div2][bits as usize]
}

impl Decoder<'_> {
    pub(super) fn vector(&mut self) -> Decoding {
        let format = self.encoding.format;

        if format.is_short() {
            self.inst.form = Form::E32;
        } else if format != Format::Vopd {
            self.long_modifiers();
        }
        let moved = match self.get(Field::Src0) {
            _ if self.inst.opcode.interpolates_from_lds() => self.interpolation(),
            _ if format == Format::Vopd => MovedSources::default(),
            code::SDWA => self.sdwa()?,
            marker @ (code::DPP | code::DPP8 | code::DPP8_FETCH_INACTIVE) => self.dpp(marker)?,
            _ => MovedSources::default(),
        };
        let halves = if format.is_short() { self.encoding.accepts.by_field(Accepts::HALF0) } else { 0 };
        let mut high = 0;
        for described in if halves == 0 { &[] } else { self.info.operands() } {
            if self.vector_code(described, &moved).is_some_and(|code| code >= code::FIRST_VGPR | code::HIGH_HALF) {
                high |= described.role.modifier_bit() & halves;
            }
        }
        self.inst.mods.op_sel |= self.info.mask_by_operand(high);
        self.operands(|this, described| {
            let half_bit = if described.role.modifier_bit() & high != 0 { code::HIGH_HALF } else { 0 };
            this.vector_code(described, &moved).map(|code| code & !half_bit)
        })
    }

    fn vector_code(&self, described: &OperandInfo, moved: &MovedSources) -> Option<u32> {
        match described.role {
            _ if described.allows(OperandFlags::OPTIONAL) && self.target.has(Feature::CmpxWritesOnlyExec) => None,
            _ if described.ty == Type::LaneMask && self.layout.width(described.role.into()) == 0 => {
                moved.mask.or(Some(Reg::VCC.0.into()))
            }
            Role::Dst if self.inst.form == Form::DualY => {
                Some(code::FIRST_VGPR | self.get(Field::Dst) << 1 | !DUAL[0].get(self.words, Field::Dst) & 1)
            }
            Role::Src0 => moved.sources[0].or(self.own_field(described)),
            Role::Src1 => moved.sources[1].or(self.own_field(described)),
            _ => self.own_field(described),
        }
    }

    fn long_modifiers(&mut self) {
        let [neg, abs, op_sel, high, high2, factor] =
            [Field::Neg, Field::Abs, Field::OpSel, Field::OpSelHi, Field::OpSelHi2, Field::Omod]
                .map(|field| self.get(field) as u8);
        let (opcode, info, clamp, immediate) =
            (self.inst.opcode, self.info, self.get(Field::Clamp), self.get(Field::Simm16));
        let legal = opcode.encodable_modifiers(self.target);
        let mods = &mut self.inst.mods;
        if is_mfma(opcode, self.target) {
            if abs | op_sel | high2 | neg != 0 {
                mods.extra = Extra::Matrix { cbsz: abs, abid: op_sel | high2 << 3, blgp: neg };
            }
            return;
        }
        // The field of a carry or scale flag takes the place of `abs` and `op_sel`, and at first of `clamp`.
        let (abs, op_sel, clamp) = match info.defs().iter().any(|def| def.role == Role::MaskDst) {
            true => (0, 0, if self.target.has(Feature::IntegerClamp) { clamp } else { 0 }),
            false => (abs, op_sel, clamp),
        };
        let repeats_def = if opcode == Opcode::V_FMAC_F16 { 4 } else { 0 };
        mods.op_sel = info.mask_by_operand(op_sel) & !repeats_def;
        if is_bitop3(opcode) {
            mods.simm16 = u16::from(neg | abs << 3 | factor << 6);
            return;
        }
        (mods.neg, mods.clamp, mods.omod, mods.simm16) =
            (info.mask_by_operand(neg), clamp != 0, omod(factor.into()), immediate as u16);
        *(if legal.neg_hi != 0 { &mut mods.neg_hi } else { &mut mods.abs }) = info.mask_by_operand(abs);
        if legal.op_sel_hi != 0 {
            mods.op_sel_hi = (high | high2 << 2) & legal.op_sel_hi;
        }
    }

    fn interpolation(&mut self) -> MovedSources {
        let long = self.get(Field::Src0);
        let (attr, chan) = ((self.get(Field::Attr) | long & 63) as u8, (self.get(Field::Chan) | long >> 6 & 3) as u8);
        self.inst.mods.extra = Extra::Attribute { attr, chan, high: long >> 8 != 0, wait_vdst: 0, wait_vsrc: 0 };
        if self.inst.opcode == Opcode::V_INTERP_MOV_F32 {
            self.inst.mods.simm16 = self.get(Field::Src1) as u16;
        }
        MovedSources::default()
    }

    fn dpp(&mut self, marker: u32) -> Decoding<MovedSources> {
        let dword = self.following_dword()?;
        let get = |field| DPP.get(&[dword; 4], field);
        self.inst.form = if self.inst.form == Form::E32 { Form::Dpp } else { Form::E64Dpp };
        self.inst.mods.extra = if marker == code::DPP {
            self.add_neg_and_abs(&DPP_SOURCES, dword);
            Extra::Dpp(Dpp {
                ctrl: get(Field::DppCtrl) as u16,
                row_mask: get(Field::RowMask) as u8,
                bank_mask: get(Field::BankMask) as u8,
                bound_ctrl: get(Field::BoundCtrl) != 0,
                fetch_inactive: get(Field::FetchInactive) != 0,
            })
        } else {
            let [_, lanes @ ..] = dword.to_le_bytes();
            Extra::Dpp8 { lanes, fetch_inactive: marker == code::DPP8_FETCH_INACTIVE }
        };
        Ok(MovedSources { sources: [Some(code::FIRST_VGPR | get(Field::Src0)), None], mask: None })
    }

    fn add_neg_and_abs(&mut self, sources: &[FieldLayout; 2], dword: u32) {
        self.inst.mods.neg |= per_source(sources, dword, Field::Neg);
        self.inst.mods.abs |= per_source(sources, dword, Field::Abs);
    }

    fn sdwa(&mut self) -> Decoding<MovedSources> {
        let dword = self.following_dword()?;
        let get = |field| SDWA.get(&[dword; 4], field);
        let select = |bits: u32| SdwaSel::ALL.get(bits as usize).copied().ok_or(self.unknown());
        let mut sdwa = Sdwa { sext: per_source(&SDWA_SOURCES, dword, Field::Sext), ..Sdwa::default() };
        let count = if self.encoding.format == Format::Vop1 { 1 } else { 2 };
        let mut moved = MovedSources::default();
        for (index, number) in [get(Field::Src0), self.get(Field::Src1)].into_iter().enumerate().take(count) {
            let get = |field| SDWA_SOURCES[index].get(&[dword; 4], field);
            sdwa.src_sel[index] = select(get(Field::Select))?;
            moved.sources[index] = Some(if get(Field::IsScalar) != 0 { number } else { code::FIRST_VGPR | number });
        }
        if self.encoding.format != Format::Vopc {
            sdwa.dst_sel = select(get(Field::DstSel))?;
            sdwa.dst_unused = *SdwaUnused::ALL.get(get(Field::DstUnused) as usize).ok_or(self.unknown())?;
        }
        if self.encoding.format == Format::Vopc && self.target.has(Feature::SdwaScalar) {
            moved.mask = (get(Field::HasMaskDst) != 0).then(|| get(Field::MaskDst));
        } else {
            (self.inst.mods.clamp, self.inst.mods.omod) = (get(Field::Clamp) != 0, omod(get(Field::Omod)));
        }
        self.add_neg_and_abs(&SDWA_SOURCES, dword);
        (self.inst.form, self.inst.mods.extra) = (Form::Sdwa, Extra::Sdwa(sdwa));
        Ok(moved)
    }
}

/// A mask of the one-bit `field` over both sources.
fn per_source(sources: &[FieldLayout; 2], dword: u32, field: Field) -> u8 {
    (sources[0].get(&[dword; 4], field) | sources[1].get(&[dword; 4], field) << 1) as u8
}
