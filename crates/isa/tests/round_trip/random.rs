//! Random instructions. They are guesses, which the encoder sorts into legal and illegal.

use fastrand::Rng;
use rgc_isa::parse::ParsedInst;
use rgc_isa::{
    CachePolicy, Class, Dim, Dpp, Effects, Extra, Feature, Flags, Form, Inst, Modifiers, Omod, Opcode, Operand,
    OperandFlags, OperandInfo, Reg, Role, Sdwa, SdwaSel, SdwaUnused, Target, Type, can_dual, encoded_size,
    image_address_dwords, image_data_dwords,
};

pub const FORMS: [Form; 7] = [Form::E64, Form::E32, Form::Dpp, Form::E64Dpp, Form::Sdwa, Form::DualX, Form::DualY];

const ATTEMPTS: u32 = 3000;
const SPECIAL: [u16; 19] =
    [102, 104, 106, 106, 106, 107, 108, 112, 124, 125, 126, 127, 235, 237, 239, 251, 252, 253, 254];

/// What the hardware takes, but LLVM 22's assembler has no pattern for.
fn llvm_lacks(inst: &Inst, target: &Target) -> bool {
    use Opcode::*;
    let has_constant = inst.srcs.iter().any(|src| src.constant().is_some());
    let is_extended = matches!(inst.mods.extra, Extra::Sdwa(sdwa) if sdwa.sext != 0);
    match inst.opcode {
        V_ALIGNBIT_B32 | V_ALIGNBYTE_B32 => inst.needs_literal(2) || inst.form == Form::E64Dpp && has_constant,
        V_CVT_PK_F32_FP8 | V_CVT_PK_F32_BF8 => has_constant || is_extended,
        V_CNDMASK_B16 => inst.srcs.iter().zip([1, 2]).any(|(src, bit)| !src.is_vgpr() && inst.mods.op_sel & bit != 0),
        V_DOT4_F32_FP8_FP8 | V_DOT4_F32_FP8_BF8 | V_DOT4_F32_BF8_FP8 | V_DOT4_F32_BF8_BF8 => {
            inst.form == Form::E64Dpp && !inst.srcs[2].is_vgpr()
        }
        V_FMAC_F16 => inst.form == Form::E64Dpp && inst.mods.op_sel & 8 != 0,
        V_LDEXP_F16 | V_CMP_CLASS_F16 | V_CMPX_CLASS_F16 => {
            inst.srcs[1].constant().is_some_and(|bits| bits > 64 || inst.form == Form::Sdwa)
        }
        V_CVT_F32_FP8 | V_CVT_F32_BF8 => is_extended,
        GLOBAL_ATOMIC_ADD_F32 | GLOBAL_ATOMIC_PK_ADD_F16 if inst.defs[0].first_reg().is_some_and(Reg::is_agpr) => true,
        opcode if opcode.info().has(Effects::ATOMIC) && target.has(Feature::L2WriteBack) => {
            inst.mods.cache.contains(CachePolicy::SCC)
        }
        opcode if opcode.info().has(Effects::ATOMIC) => {
            inst.mods.cache.contains(CachePolicy::TH_ATOMIC_NT | CachePolicy::SCOPE_SYS)
        }
        _ if inst.mods.flags.contains(Flags::R128) => inst.srcs[0].first_reg().is_some_and(|reg| reg > Reg::sgpr(92)),
        opcode => opcode.info().has(Effects::GATHERS) && inst.mods.flags.contains(Flags::D16 | Flags::TFE),
    }
}

pub struct Generator {
    rng: Rng,
    target: Target,
    dual_opcodes: Vec<Opcode>,
    /// One in this many choices is an unusual one. It grows while attempts fail.
    rarity: u32,
}

impl Generator {
    pub fn new(target: Target) -> Self {
        let dual_opcodes =
            Opcode::all().iter().copied().filter(|opcode| opcode.has_form(Form::DualX, &target)).collect();
        Self { rng: Rng::with_seed(1), target, dual_opcodes, rarity: 2 }
    }

    pub fn legal(&mut self, opcode: Opcode, form: Form) -> Option<ParsedInst> {
        (0..ATTEMPTS).find_map(|attempt| {
            self.rarity = if matches!(opcode.class(), Class::Control) { 3 } else { 3 + attempt / 4 };
            let inst = self.inst(opcode, form);
            let (inst, dual) = match form {
                Form::DualX => (inst, Some(self.partner(Form::DualY))),
                Form::DualY => (self.partner(Form::DualX), Some(inst)),
                _ => (inst, None),
            };
            let is_legal = dual
                .as_ref()
                .map_or_else(|| encoded_size(&inst, &self.target).is_ok(), |y| can_dual(&inst, y, &self.target));
            (is_legal && !llvm_lacks(&inst, &self.target)).then_some(ParsedInst { dual, ..inst.into() })
        })
    }

    fn partner(&mut self, form: Form) -> Inst {
        let opcode = self.dual_opcodes[self.rng.usize(..self.dual_opcodes.len())];
        self.inst(opcode, form)
    }

    fn rarely(&mut self) -> bool {
        self.rng.u32(..self.rarity) == 0
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    fn sparse(&mut self, most: u8) -> u8 {
        if self.rarely() { self.rng.u8(..=most) } else { 0 }
    }

    fn inst(&mut self, opcode: Opcode, form: Form) -> Inst {
        let info = opcode.info();
        let mut inst = Inst::new(opcode, &[], &[]).with_form(form).with_mods(self.modifiers(opcode, form));
        let in_agprs = self.target.has(Feature::Agprs) && self.rng.bool();
        for described in info.defs() {
            inst.defs.push(self.operand(&inst, described, described.ty, in_agprs));
        }
        for (index, described) in info.srcs().iter().enumerate() {
            let tied =
                (0..inst.defs.len()).find(|&def| info.tied_source(def) == Some(index) && !inst.defs[def].is_off());
            let src = tied.map_or_else(
                || self.operand(&inst, described, inst.source_type(index), in_agprs),
                |def| inst.defs[def],
            );
            inst.srcs.push(src);
        }
        if info.class == Class::Image && self.rng.bool() {
            self.scatter_addresses(&mut inst);
        }
        inst
    }

    fn scatter_addresses(&mut self, inst: &mut Inst) {
        let total = inst.srcs.pop().unwrap().dwords();
        let singles = total.min(self.target.max_image_addresses(inst.opcode) as u8).saturating_sub(1);
        for dwords in (0..singles).map(|_| 1).chain([total - singles]) {
            inst.srcs.push(Operand::reg(Reg::vgpr(self.rng.u16(..240)), dwords));
        }
    }

    fn operand(&mut self, inst: &Inst, described: &OperandInfo, ty: Type, in_agprs: bool) -> Operand {
        if described.allows(OperandFlags::OPTIONAL) && self.rng.bool() || described.role == Role::Absent {
            return Operand::Off;
        }
        if described.role == Role::Literal || described.allows(OperandFlags::INLINE) && self.rarely() {
            return self.constant(ty);
        }
        let dwords = self.dwords(inst, described);
        let is_vector = described.allows(OperandFlags::VGPR | OperandFlags::AGPR);
        let reg = match is_vector && !(described.allows(OperandFlags::SGPR) && self.rarely()) {
            true if described.allows(OperandFlags::AGPR) && in_agprs != self.rarely() => Reg::agpr(self.rng.u16(..256)),
            true => Reg::vgpr(self.rng.u16(..256)),
            false if ty == Type::LaneMask && inst.form != Form::E64 && !self.rarely() => Reg::VCC,
            false if self.rarely() => Reg(self.pick(&SPECIAL)),
            false => Reg::sgpr(self.rng.u16(..106) & !(u16::from(dwords.clamp(1, 4).next_power_of_two()) - 1)),
        };
        Operand::reg(reg, dwords)
    }

    fn dwords(&mut self, inst: &Inst, described: &OperandInfo) -> u8 {
        let (opcode, mods, target) = (inst.opcode, &inst.mods, &self.target);
        match (opcode.class(), described.role) {
            (Class::Image, Role::Address) => image_address_dwords(opcode, mods, target),
            (Class::Image, Role::Data0) => image_data_dwords(opcode, mods, target),
            (Class::Image, Role::Resource) => self.pick(&[4, 8]),
            (Class::Buffer, Role::Data0) => described.dwords(target) + u8::from(mods.flags.contains(Flags::TFE)),
            (_, Role::Address) if described.dwords(target) == 0 => self.rng.u8(1..=2),
            _ => described.dwords(target),
        }
    }

    fn constant(&mut self, ty: Type) -> Operand {
        let float = self.pick(&[0.5, -1.0, 4.0, 1.0 / std::f64::consts::TAU, 3.0]);
        let bits = match (self.rng.u8(..3), ty) {
            (0, _) => self.rng.i64(-17..=65) as u64,
            (1, Type::F64) => (self.rng.u64(..) & !(1 << 52)) >> 32 << 32,
            (1, _) => self.rng.u32(..).into(),
            (_, Type::F16 | Type::PkF16) => half::f16::from_f64(float).to_bits().into(),
            (_, Type::Bf16 | Type::PkBf16) => ((float as f32).to_bits() >> 16).into(),
            (_, Type::F64 | Type::I64) => float.to_bits(),
            _ => (float as f32).to_bits().into(),
        };
        let bits = bits & u64::MAX >> (64 - ty.constant_bits());
        if self.rarely() { Operand::Literal(bits) } else { Operand::Const(bits) }
    }

    fn modifiers(&mut self, opcode: Opcode, form: Form) -> Modifiers {
        let mut mods = Modifiers { extra: self.extra(opcode, form), ..Modifiers::default_for(opcode) };
        let width = self.pick(&[2, 3, 8, 16]);
        if self.rarely() || opcode.class().is_scalar() && self.rng.bool() {
            mods.simm16 = (self.rng.u32(..) >> (32 - width)) as u16;
        }
        if opcode.class().is_valu() {
            (mods.neg, mods.abs, mods.neg_hi, mods.op_sel) =
                (self.sparse(7), self.sparse(7), self.sparse(7), self.sparse(15));
            mods.op_sel_hi ^= self.sparse(7);
            mods.clamp = self.rarely();
            mods.omod = [Omod::None, Omod::Mul2, Omod::Mul4, Omod::Div2][usize::from(self.sparse(3))];
        } else if !opcode.class().is_scalar() || opcode.class() == Class::Smem {
            mods.offset = if self.rng.bool() { self.rng.i32(..) >> self.rng.u32(7..28) } else { 0 };
            mods.offset1 = self.sparse(255);
            mods.cache = CachePolicy::from_bits_retain(self.sparse(31) & self.rng.u8(..));
            mods.flags = (0..self.rng.u8(..3)).map(|_| Flags::from_bits_retain(1 << self.rng.u8(..14))).collect();
        }
        mods
    }

    fn extra(&mut self, opcode: Opcode, form: Form) -> Extra {
        match (form, opcode.class()) {
            (Form::Dpp | Form::E64Dpp, _) if self.rarely() => {
                Extra::Dpp8 { lanes: std::array::from_fn(|_| self.rng.u8(..)), fetch_inactive: self.rng.bool() }
            }
            (Form::Dpp | Form::E64Dpp, _) => Extra::Dpp(self.dpp()),
            (Form::Sdwa, _) => Extra::Sdwa(self.sdwa()),
            (_, class) if opcode.interpolates_from_lds() || class == Class::LdsDirect => {
                let [attr, chan, wait_vdst, wait_vsrc] = [32, 3, 15, 1].map(|most| self.sparse(most));
                Extra::Attribute { attr, chan, high: self.rarely(), wait_vdst, wait_vsrc }
            }
            (_, Class::Image) if !opcode.info().has(Effects::BVH) => {
                let dims = if self.target.has(Feature::ImageDim) { &Dim::ALL[..] } else { &[Dim::D1] };
                Extra::Image { dmask: self.rng.u8(..16), dim: self.pick(dims) }
            }
            (_, Class::Buffer) if opcode.name().starts_with('t') => Extra::Format(self.rng.u8(..128)),
            (_, Class::Export) => Extra::Export { target: self.rng.u8(..40) },
            (_, Class::Matrix) if self.rarely() => {
                Extra::Matrix { cbsz: self.rng.u8(1..8), abid: self.sparse(15), blgp: self.sparse(7) }
            }
            _ => Extra::None,
        }
    }

    fn dpp(&mut self) -> Dpp {
        let ctrl = if self.rarely() { self.rng.u16(..0x100) } else { self.rng.u16(0x100..0x170) };
        Dpp {
            ctrl,
            row_mask: self.rng.u8(..16),
            bank_mask: self.rng.u8(..16),
            bound_ctrl: self.rng.bool(),
            fetch_inactive: self.rarely(),
        }
    }

    fn sdwa(&mut self) -> Sdwa {
        use SdwaSel::*;
        let [dst_sel, first, second] =
            [(); 3].map(|()| [Dword, Byte0, Byte1, Byte2, Byte3, Word0, Word1][usize::from(self.sparse(6))]);
        let dst_unused = [SdwaUnused::Pad, SdwaUnused::SignExtend, SdwaUnused::Preserve][usize::from(self.sparse(2))];
        Sdwa { dst_sel, dst_unused, src_sel: [first, second], sext: self.sparse(3) }
    }
}
