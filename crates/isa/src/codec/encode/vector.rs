//! Vector ALU instructions in all of their forms.

use arrayvec::ArrayVec;

use super::presence::Present;
use super::{Checked, Encoder, pack, require};
use crate::codec::layout::{DPP, DPP_SOURCES, Field, SDWA, SDWA_SOURCES};
use crate::codec::{Problem, code, is_bitop3, is_mfma};
use crate::table::{Accepts, Format};
use crate::{
    Class, Dpp, Effects, Extra, Feature, Form, Inst, LegalModifiers, Modifiers, Omod, Opcode, Operand, OperandFlags,
    OperandInfo, Reg, Role, Sdwa, SdwaSel, SdwaUnused, Type,
};

/// The distinct scalar registers that vector instructions read.
#[derive(Default)]
pub(super) struct ScalarReads(ArrayVec<Operand, 8>);

impl ScalarReads {
    pub fn add(&mut self, inst: &Inst) {
        let info = inst.opcode.info();
        let vcc = info.has(Effects::READS_VCC).then_some(Operand::reg(Reg::VCC, 2));
        let m0 = (info.has(Effects::READS_M0) && !inst.opcode.interpolates_from_lds()).then_some(Reg::M0.into());
        for src in inst.srcs.iter().copied().chain(vcc).chain(m0) {
            let is_free = matches!(src.first_reg(), Some(Reg::NULL | Reg::LDS_DIRECT));
            if src.is_scalar_reg() && !is_free && !self.0.contains(&src) {
                self.0.push(src);
            }
        }
    }

    pub fn count(&self) -> u32 {
        self.0.len() as u32
    }
}

impl Encoder<'_> {
    pub(super) fn vector(&mut self) -> Checked {
        let (form, is_short) = (self.inst.form, self.encoding.format.is_short());
        let halves = if is_short { self.encoding.accepts.by_field(Accepts::HALF0) } else { 0 };
        // DPP and SDWA keep these sources outside their usual fields.
        let moved = match form {
            Form::Sdwa => 3,
            Form::Dpp | Form::E64Dpp => 1,
            _ => 0,
        };
        let mut sources = [0; 2];
        self.each_operand(
            #[inline(always)]
            |this, described, operand, code| {
                if described.ty == Type::LaneMask {
                    return this.lane_mask(described, operand, code);
                }
                if halves | moved == 0 {
                    return this.put_operand(described, operand, code);
                }
                let field_bit = described.role.modifier_bit();
                let code = if halves & field_bit != 0 { this.with_half_bit(field_bit, code)? } else { code };
                if moved & field_bit == 0 {
                    return this.put_operand(described, operand, code);
                }
                sources[usize::from(field_bit >> 1)] = code;
                Ok(())
            },
        )?;
        if self.scalar_operands != 0 {
            self.check_scalar_reads()?;
        }
        let is_plain = self.present.is_empty() && moved == 0 && self.info.class != Class::Interp;
        if is_plain && !self.info.has(Effects::PACKED) { Ok(()) } else { self.vector_modifiers(sources) }
    }

    fn vector_modifiers(&mut self, sources: [u32; 2]) -> Checked {
        let opcode = self.inst.opcode;
        let takes_immediate =
            self.encoding.format == Format::Vinterp || is_bitop3(opcode) || opcode == Opcode::V_INTERP_MOV_F32;
        let allowed = Present::ARITHMETIC | Present::IMMEDIATE.when(takes_immediate);
        self.present.only(allowed | Present::EXTRA)?;
        match (self.inst.form, self.inst.mods.extra) {
            (Form::Dpp | Form::E64Dpp, _) => self.dpp(sources[0])?,
            (Form::Sdwa, Extra::Sdwa(sdwa)) => self.sdwa(sdwa, sources)?,
            (Form::Sdwa, _) => return Err(Problem::Modifier("sdwa")),
            _ if is_mfma(opcode, self.target) => return self.mfma(),
            _ if opcode.interpolates_from_lds() => self.interpolation()?,
            _ => self.present.only(allowed)?,
        }
        if self.present.contains(Present::ARITHMETIC) {
            self.check_modifiers()?;
        }
        if self.encoding.format.is_short() { Ok(()) } else { self.long_modifiers() }
    }

    fn with_half_bit(&self, field_bit: u8, code: u32) -> Checked<u32> {
        let is_high = self.info.mask_by_field(self.inst.mods.op_sel) & field_bit != 0;
        if code < code::FIRST_VGPR {
            return require(!is_high, Problem::Modifier("op_sel")).map(|()| code);
        }
        require(code & code::HIGH_HALF == 0, Problem::HalfOutOfReach)?;
        Ok(if is_high { code | code::HIGH_HALF } else { code })
    }

    fn lane_mask(&mut self, described: &OperandInfo, operand: Operand, code: u32) -> Checked {
        let only_exec = described.allows(OperandFlags::OPTIONAL) && self.target.has(Feature::CmpxWritesOnlyExec);
        require(operand.is_off() == only_exec, Problem::OperandKind)?;
        if !self.encoding.format.is_short() {
            return self.put_operand(described, operand, if only_exec { Reg::EXEC.0.into() } else { code });
        }
        let is_free = self.inst.form == Form::Sdwa && self.has_sdwa_mask();
        require(only_exec || is_free || operand.first_reg() == Some(Reg::VCC), Problem::NotVcc)
    }

    fn has_sdwa_mask(&self) -> bool {
        self.encoding.format == Format::Vopc && self.target.has(Feature::SdwaScalar)
    }

    fn check_scalar_reads(&self) -> Checked {
        let (inst, target) = (self.inst, self.target);
        let takes_literal = match inst.form {
            Form::E32 => true,
            Form::E64 => target.has(Feature::Vop3Literal),
            _ => false,
        };
        require(takes_literal || self.literal.is_none(), Problem::LiteralNotAllowed)?;
        let has_implicit = self.info.has(Effects::READS_VCC | Effects::READS_M0);
        if self.scalar_operands == 1 && !has_implicit && inst.opcode != Opcode::V_ACCVGPR_WRITE_B32 {
            return Ok(());
        }
        let mut reads = ScalarReads::default();
        reads.add(inst);
        let selects_with_m0 = inst.opcode == Opcode::V_WRITELANE_B32 && inst.srcs[1] == Reg::M0.into();
        let count = reads.count() - u32::from(selects_with_m0) + self.literal_reads();
        let limit = target.constant_bus_limit(inst.opcode);
        let takes_sgpr = inst.opcode != Opcode::V_ACCVGPR_WRITE_B32 || target.has(Feature::UnifiedAgprs);
        require(takes_sgpr || count == 0, Problem::OperandKind)?;
        require(count <= limit, Problem::ConstantBus(limit as u8))
    }

    /// A literal that serves as both a 32-bit and a 64-bit operand is read twice.
    fn literal_reads(&self) -> u32 {
        if self.literal.is_none() {
            return 0;
        }
        let literals = self.info.srcs().iter().enumerate().filter(|&(index, _)| self.inst.needs_literal(index));
        literals.fold(0u8, |widths, (_, described)| widths | described.dwords(self.target)).count_ones()
    }

    fn legal_modifiers(&self) -> LegalModifiers {
        if !self.encoding.format.is_short() {
            return self.encoding.modifiers(self.info);
        }
        let halves = self.info.mask_by_operand(self.encoding.accepts.by_field(Accepts::HALF0));
        let none = LegalModifiers::default();
        let short = LegalModifiers { op_sel: if self.target.has(Feature::True16) { halves } else { 0 }, ..none };
        match (self.inst.form, self.inst.mods.extra) {
            (Form::Dpp, Extra::Dpp(_)) => {
                LegalModifiers { neg: self.float_sources(), abs: self.float_sources(), ..short }
            }
            (Form::Sdwa, _) => {
                let has_float_result = self.info.defs().first().is_some_and(|def| def.ty.is_float());
                let omod = has_float_result
                    && self.inst.opcode.encodable_modifiers(self.target).omod
                    && self.target.has(Feature::SdwaScalar);
                LegalModifiers {
                    neg: self.float_sources(),
                    abs: self.float_sources(),
                    clamp: !self.has_sdwa_mask(),
                    omod,
                    ..none
                }
            }
            _ => short,
        }
    }

    /// Those of the first two sources that take `neg` and `abs` in the DPP and SDWA dwords.
    fn float_sources(&self) -> u8 {
        if self.inst.opcode.has_form(Form::E64, self.target) {
            return self.inst.opcode.encodable_modifiers(self.target).neg & 3;
        }
        self.info.srcs().iter().zip([1, 2]).filter(|(src, _)| src.ty.is_float()).map(|(_, bit)| bit).sum()
    }

    fn check_modifiers(&self) -> Checked {
        let mods = &self.inst.mods;
        let legal = self.legal_modifiers();
        require(mods.neg & !legal.neg == 0, Problem::Modifier("neg"))?;
        require(mods.abs & !legal.abs == 0, Problem::Modifier("abs"))?;
        require(mods.neg_hi & !legal.neg_hi == 0, Problem::Modifier("neg_hi"))?;
        require(mods.op_sel & !legal.op_sel == 0, Problem::Modifier("op_sel"))?;
        let high = legal.op_sel_hi | Modifiers::default_for(self.inst.opcode).op_sel_hi;
        require(mods.op_sel_hi & !high == 0, Problem::Modifier("op_sel_hi"))?;
        require(legal.clamp || !mods.clamp, Problem::Modifier("clamp"))?;
        require(legal.omod || mods.omod == Omod::None, Problem::Modifier("omod"))
    }

    fn long_modifiers(&mut self) -> Checked {
        let (mods, info) = (&self.inst.mods, self.info);
        let by_field = |mask| u32::from(info.mask_by_field(mask));
        let accumulates_in_half = self.inst.opcode == Opcode::V_FMAC_F16 && mods.op_sel & 8 != 0;
        self.put_all([
            (Field::Neg, by_field(mods.neg)),
            (Field::Abs, by_field(mods.abs | mods.neg_hi)),
            (Field::OpSel, by_field(mods.op_sel) | u32::from(accumulates_in_half) << 2),
            (Field::Clamp, mods.clamp.into()),
            (Field::Omod, mods.omod as u32),
        ])?;
        let immediate = u32::from(mods.simm16);
        match self.encoding.format {
            Format::Vinterp => self.put(Field::Simm16, immediate)?,
            Format::Vop3p => {
                // The bits that select nothing are set.
                let chosen = if self.accepts(Accepts::OP_SEL_HI) { info.source_mask() } else { 0 };
                let high = u32::from(mods.op_sel_hi & chosen | 7 & !chosen);
                self.put_all([(Field::OpSelHi, high & 3), (Field::OpSelHi2, high >> 2)])?;
            }
            _ if is_bitop3(self.inst.opcode) => {
                let table =
                    [(Field::Neg, immediate & 7), (Field::Abs, immediate >> 3 & 7), (Field::Omod, immediate >> 6)];
                self.put_all(table).map_err(|_| Problem::Modifier("bitop3"))?;
            }
            _ => {}
        }
        Ok(())
    }

    fn dpp(&mut self, src0: u32) -> Checked {
        let has_scalar_src1 =
            self.info.srcs().get(1).is_some_and(|src| src.role == Role::Src1) && !self.inst.srcs[1].is_vgpr();
        self.blame_source(usize::from(has_scalar_src1));
        let takes_scalar = self.target.has(Feature::DppScalarSrc1) && !self.info.has(Effects::PACKED);
        require(!has_scalar_src1 || takes_scalar, Problem::OperandKind)?;
        self.blame_source(0);
        let src0 = src0.checked_sub(code::FIRST_VGPR).ok_or(Problem::OperandKind)?;
        self.position = None;
        let (marker, dword) = match self.inst.mods.extra {
            Extra::Dpp(dpp) => (code::DPP, self.dpp16(dpp)? | src0),
            Extra::Dpp8 { lanes: [low, middle, high], fetch_inactive } if self.accepts(Accepts::DPP8) => {
                let marker = if fetch_inactive { code::DPP8_FETCH_INACTIVE } else { code::DPP8 };
                (marker, u32::from_le_bytes([src0 as u8, low, middle, high]))
            }
            _ => return Err(Problem::Modifier("dpp")),
        };
        self.tail.push(dword);
        self.put(Field::Src0, marker)
    }

    fn dpp16(&self, dpp: Dpp) -> Checked<u32> {
        let has = |feature| self.target.has(feature);
        let is_wide =
            self.inst.defs.iter().chain(&self.inst.srcs).any(|operand| operand.is_vgpr() && operand.dwords() > 1);
        let exists = match dpp.ctrl {
            0x150..=0x15f => has(Feature::DppRowShare) || has(Feature::DppRowNewBroadcast),
            _ if is_wide => false,
            0..=0xff | 0x101..=0x10f | 0x111..=0x11f | 0x121..=0x12f | 0x140 | 0x141 => true,
            0x130 | 0x134 | 0x138 | 0x13c | 0x142 | 0x143 => has(Feature::DppWaveShifts),
            0x160..=0x16f => has(Feature::DppRowShare),
            _ => false,
        };
        require(exists, Problem::Modifier("dpp_ctrl"))?;
        require(!dpp.fetch_inactive || has(Feature::DppRowShare), Problem::Modifier("fi"))?;
        let mut dword = pack(
            &DPP,
            &[
                (Field::DppCtrl, dpp.ctrl.into()),
                (Field::FetchInactive, dpp.fetch_inactive.into()),
                (Field::BoundCtrl, dpp.bound_ctrl.into()),
                (Field::BankMask, dpp.bank_mask.into()),
                (Field::RowMask, dpp.row_mask.into()),
            ],
        )?;
        if self.inst.form == Form::Dpp {
            for (index, layout) in DPP_SOURCES.iter().enumerate() {
                dword |= pack(layout, &self.neg_and_abs(index))?;
            }
        }
        Ok(dword)
    }

    fn neg_and_abs(&self, index: usize) -> [(Field, u32); 2] {
        [(Field::Neg, self.inst.mods.neg), (Field::Abs, self.inst.mods.abs)]
            .map(|(field, mask)| (field, u32::from(mask >> index & 1)))
    }

    fn sdwa(&mut self, sdwa: Sdwa, sources: [u32; 2]) -> Checked {
        let count = if self.encoding.format == Format::Vop1 { 1 } else { 2 };
        let integers = ((1 << count) - 1) & !self.float_sources();
        require(sdwa.sext & !integers == 0, Problem::Modifier("sext"))?;
        require(count == 2 || sdwa.src_sel[1] == SdwaSel::Dword, Problem::Modifier("src1_sel"))?;
        let mut dword = self.sdwa_result(sdwa)? | pack(&SDWA, &[(Field::Src0, sources[0] & 0xff)])?;
        for (index, layout) in SDWA_SOURCES.iter().enumerate().take(count) {
            let is_scalar = sources[index] < code::FIRST_VGPR;
            let is_direct = sources[index] == Reg::LDS_DIRECT.0.into();
            require(!is_scalar || self.target.has(Feature::SdwaScalar) && !is_direct, Problem::OperandKind)?;
            dword |= pack(layout, &self.neg_and_abs(index))?
                | pack(
                    layout,
                    &[
                        (Field::Select, sdwa.src_sel[index] as u32),
                        (Field::Sext, u32::from(sdwa.sext >> index & 1)),
                        (Field::IsScalar, is_scalar.into()),
                    ],
                )?;
        }
        self.tail.push(dword);
        self.put(Field::Src1, sources[1] & 0xff)?;
        self.put(Field::Src0, code::SDWA)
    }

    fn sdwa_result(&self, sdwa: Sdwa) -> Checked<u32> {
        let mods = &self.inst.mods;
        let output = pack(&SDWA, &[(Field::Clamp, mods.clamp.into()), (Field::Omod, mods.omod as u32)])?;
        let is_whole = sdwa.dst_sel == SdwaSel::Dword && sdwa.dst_unused == SdwaUnused::Pad;
        require(is_whole || self.inst.opcode.has_sdwa_result_select(), Problem::Modifier("dst_sel"))?;
        if self.encoding.format != Format::Vopc {
            let accumulates = self.info.tied_source(0).is_some();
            require(!accumulates || sdwa.dst_sel == SdwaSel::Dword, Problem::Modifier("dst_sel"))?;
            return Ok(output
                | pack(&SDWA, &[(Field::DstSel, sdwa.dst_sel as u32), (Field::DstUnused, sdwa.dst_unused as u32)])?);
        }

        match self.inst.defs[0] {
            Operand::Reg { reg, .. } if reg != Reg::VCC => {
                pack(&SDWA, &[(Field::MaskDst, reg.0.into()), (Field::HasMaskDst, 1)])
            }
            _ => Ok(output),
        }
    }

    fn interpolation(&mut self) -> Checked {
        let Extra::Attribute { attr, chan, high, wait_vdst: 0, wait_vsrc: 0 } = self.inst.mods.extra else {
            return Err(Problem::Modifier("attr"));
        };
        let has_halves = !self.inst.opcode.has_form(Form::E32, self.target);
        require(attr < 64 && chan < 4 && (has_halves || !high), Problem::Modifier("attr"))?;
        require(self.inst.mods.simm16 < 3, Problem::Modifier("parameter"))?;
        self.put(Field::Src1, self.inst.mods.simm16.into())?;
        if self.encoding.format.is_short() {
            self.put(Field::Attr, attr.into())?;
            self.put(Field::Chan, chan.into())
        } else {
            self.put(Field::Src0, u32::from(attr) | u32::from(chan) << 6 | u32::from(high) << 8)
        }
    }

    fn mfma(&mut self) -> Checked {
        let (inst, mods) = (self.inst, self.inst.mods);
        let (cbsz, abid, blgp) = match mods.extra {
            Extra::Matrix { cbsz, abid, blgp } => (cbsz, abid, blgp),
            _ => self.present.only(Present::empty()).map(|()| (0, 0, 0))?,
        };
        self.present.only(Present::EXTRA)?;
        let in_agprs = |operand: Operand| operand.first_reg().is_some_and(Reg::is_agpr);
        let (result, accumulator, is_sparse) = (inst.defs[0], inst.srcs[2], self.info.tied_source(0).is_some());
        require(in_agprs(result) || self.target.has(Feature::UnifiedAgprs), Problem::OperandKind)?;
        match accumulator {
            _ if is_sparse => require(blgp == 0, Problem::Modifier("blgp"))?,
            Operand::Reg { .. } => require(in_agprs(accumulator) == in_agprs(result), Problem::MixedFiles)?,
            _ => require(!self.target.has(Feature::MfmaInlineConstantBug), Problem::OperandKind)?,
        }
        require(cbsz < 8 && abid < 16 && blgp < 8, Problem::Modifier("cbsz, abid or blgp"))?;
        self.put_all([
            (Field::Abs, cbsz.into()),
            (Field::OpSel, u32::from(abid & 7)),
            (Field::OpSelHi2, u32::from(abid >> 3)),
            (Field::Neg, blgp.into()),
            (Field::Clamp, (in_agprs(result) && self.target.has(Feature::UnifiedAgprs)).into()),
            (Field::OpSelHi, u32::from(in_agprs(inst.srcs[0])) | u32::from(in_agprs(inst.srcs[1])) << 1),
        ])
    }
}
