//! The one place that makes ALU operands legal: register files, the constant bus, literals and modifiers.

use rgc_ir::machine::{Bank, Dword};
use rgc_isa::{
    Class, Effects, Extra, Feature, Form, Modifiers, Omod, Opcode, OperandFlags, OperandInfo, Reg, Role, Sdwa, SdwaSel,
    Type, is_inline_constant, is_literal_constant,
};
use smallvec::SmallVec;

use super::Selector;
use super::build::constant_pair;
use super::history::Change;
use super::source::Src;

pub const MAX_SOURCES: usize = 4;

/// What a source costs where it stands.
#[derive(Clone, Copy, PartialEq)]
enum Cost {
    Free,
    Sgpr,
    Literal,
    /// Must be copied to VGPRs.
    Copy,
}

/// The scalar values that one vector instruction reads.
struct Bus {
    read: SmallVec<[Src; 3]>,
    room: usize,
    literal: Option<u64>,
}

impl Bus {
    fn admit(&mut self, source: &Src) -> bool {
        if !self.read.iter().any(|other| **other == **source) {
            if self.read.len() >= self.room {
                return false;
            }
            self.read.push(*source);
        }
        true
    }
}

impl Selector<'_> {
    /// Emits a scalar instruction, whose sources must not be in VGPRs. If it only sets `scc`, the result means nothing.
    pub(super) fn salu(&mut self, opcode: Opcode, sources: &mut [Src]) -> Src {
        let def = opcode.info().defs().first().map(|def| self.new_source(Bank::Sgpr, def.dwords(&self.target).into()));
        self.salu_into(opcode, def, sources);
        def.unwrap_or(Dword::Undef.into())
    }

    pub(super) fn salu1<const N: usize>(&mut self, opcode: Opcode, dwords: &[Dword; N]) -> Dword {
        self.salu(opcode, &mut dwords.map(Src::from)).low()
    }

    pub(super) fn salu_into(&mut self, opcode: Opcode, def: Option<Src>, sources: &mut [Src]) {
        let mut literal = None;
        for (source, info) in sources.iter_mut().zip(opcode.info().srcs()) {
            if let Some(bits) = source.bits() {
                source.set(&constant_pair(bits)[..source.len.into()]);
            }
            if !self.scalar_unit_takes(source, info, &mut literal) {
                self.move_to_sgprs(source);
            }
        }
        self.emit_alu(opcode, [def.as_ref(), None], sources, Modifiers::default());
        if def.is_some_and(|def| def.low() == Dword::Physical(Reg::EXEC)) || opcode.info().has(Effects::WRITES_EXEC) {
            self.note(Change::Exec);
        }
    }

    #[inline]
    fn scalar_unit_takes(&self, source: &Src, info: &OperandInfo, literal: &mut Option<u64>) -> bool {
        match source.bits() {
            Some(bits) => self.is_inline(bits, info) || is_literal(bits, info) && *literal.get_or_insert(bits) == bits,
            None => is_register_operand(source),
        }
    }

    pub(super) fn new_source(&mut self, bank: Bank, dwords: usize) -> Src {
        let low = self.temp(bank);
        if dwords == 2 { [low, self.temp(bank)].into() } else { low.into() }
    }

    /// Emits a vector instruction and gives its first result.
    pub(super) fn valu(&mut self, opcode: Opcode, sources: &mut [Src]) -> Src {
        self.valu_with(opcode, sources, Modifiers::default_for(opcode), None)
    }

    pub(super) fn valu1<const N: usize>(&mut self, opcode: Opcode, dwords: &[Dword; N]) -> Dword {
        self.valu(opcode, &mut dwords.map(Src::from)).low()
    }

    /// `flag` receives the second result, such as a carry.
    pub(super) fn valu_with(
        &mut self,
        opcode: Opcode,
        sources: &mut [Src],
        mut mods: Modifiers,
        mut flag: Option<Src>,
    ) -> Src {
        let info = opcode.info();
        if self.has_dpp_moves || !self.are_in_place(opcode, sources, &mods) {
            // No more of the amount counts, and from gfx11 on LLVM's assembler takes no wide literal for it.
            if let (Opcode::V_ALIGNBIT_B32 | Opcode::V_ALIGNBYTE_B32, [.., amount]) = (opcode, &mut *sources) {
                *amount = amount.bits().map_or(*amount, |bits| Src::constant(bits as u32 & 31));
            }
            if !sources.iter().all(Src::is_plain) {
                self.place_modifiers(opcode, sources, &mut mods);
            }
            if let Some(folded) = self.has_dpp_moves.then(|| self.fold_dpp(opcode, sources, mods)).flatten() {
                return folded.into();
            }
            if !self.are_in_place(opcode, sources, &mods) {
                self.place_sources(opcode, sources, &mods);
            }
        }
        let result = &info.defs()[0];
        let bank = if result.allows(OperandFlags::VGPR) { self.vector_bank() } else { Bank::Sgpr };
        let def = self.new_source(bank, result.dwords(&self.target).into());
        if info.defs().len() > 1 && flag.is_none() {
            let has_null = self.target.has(Feature::NullRegister) && !self.target.is_wave64();
            flag = Some(if has_null { Dword::Physical(Reg::NULL).into() } else { self.new_mask() });
        }
        self.emit_alu(opcode, [Some(&def), flag.as_ref()], sources, mods);
        if info.has(Effects::READS_VCC) {
            self.fix_last_sources(Reg::VCC, self.mask_dwords());
        }
        if result.ty.is_16_bit() && (opcode.zeroes_other_half(&self.target) && mods.extra == Extra::None) {
            self.note_leading_zeros(def.low(), 16);
        }
        def
    }

    /// A quick test that settles most instructions. Saying no is always safe.
    #[inline(always)]
    fn are_in_place(&self, opcode: Opcode, sources: &[Src], mods: &Modifiers) -> bool {
        let (infos, mut scalars, mut literals) = (opcode.info().srcs(), 0, 0);
        for (source, info) in sources.iter().zip(infos) {
            let takes = match source.dwords {
                [Dword::Temp(low), high] if source.len == 1 || self.bank(high) == Some(self.out.temps[low]) => {
                    let is_scalar = self.out.temps[low] == Bank::Sgpr;
                    scalars += u32::from(is_scalar);
                    if is_scalar { OperandFlags::SGPR } else { OperandFlags::VGPR }
                }
                [Dword::Const(bits), _] if source.len == 1 && self.is_inline(bits.into(), info) => OperandFlags::INLINE,
                [Dword::Const(bits), _] if source.len == 1 && is_literal(bits.into(), info) => {
                    literals += 1;
                    OperandFlags::VGPR | OperandFlags::SGPR
                }
                _ => return false,
            };
            if info.flags & (takes | OperandFlags::TIED) != takes || !source.is_plain() {
                return false;
            }
        }
        let is_special = matches!(opcode, Opcode::V_ALIGNBIT_B32 | Opcode::V_ALIGNBYTE_B32);
        sources.len() == infos.len()
            && matches!(mods.extra, Extra::None)
            && (literals == 0 || literals == 1 && self.target.has(Feature::Vop3Literal) && !is_special)
            && (scalars + literals <= 1 || scalars + literals <= self.target.constant_bus_limit(opcode))
    }

    /// Whether the instruction takes these plain sources without a copy.
    pub(super) fn fits(&self, opcode: Opcode, sources: &[Src]) -> bool {
        if opcode.class() != Class::Salu && self.are_in_place(opcode, sources, &Modifiers::default()) {
            return true;
        }
        let (mut bus, mut operands) = (self.empty_bus(opcode), sources.iter().zip(opcode.info().srcs()));
        if opcode.class() == Class::Salu {
            return operands.all(|(source, info)| self.scalar_unit_takes(source, info, &mut bus.literal));
        }
        operands.all(|(source, info)| match self.cost(source, info) {
            Cost::Free => true,
            Cost::Sgpr => bus.admit(source),
            Cost::Literal => {
                let bits = source.bits().expect("a literal is constant");
                // Where it must go through an SGPR, that one scalar move is usually shared.
                bus.admit(source) && *bus.literal.get_or_insert(bits) == bits
            }
            Cost::Copy => false,
        })
    }

    fn empty_bus(&self, opcode: Opcode) -> Bus {
        Bus { read: SmallVec::new(), room: self.target.constant_bus_limit(opcode) as usize, literal: None }
    }

    fn is_inline(&self, bits: u64, info: &OperandInfo) -> bool {
        info.allows(OperandFlags::INLINE) && is_inline_constant(bits, info.ty, &self.target)
    }

    fn cost(&self, source: &Src, info: &OperandInfo) -> Cost {
        match source.bits() {
            Some(bits) if self.is_inline(bits, info) => Cost::Free,
            Some(_) if info.allows(OperandFlags::SGPR) => Cost::Literal,
            _ if info.is_tied() => Cost::Copy,
            _ => match **source {
                [single] if self.is_vector(single) => Cost::Free,
                _ if info.allows(OperandFlags::SGPR) && self.all_scalar(source) => Cost::Sgpr,
                [low, high] if self.is_vector(low) && (high == Dword::Undef || self.bank(low) == self.bank(high)) => {
                    Cost::Free
                }
                _ => Cost::Copy,
            },
        }
    }

    #[inline(never)]
    fn place_sources(&mut self, opcode: Opcode, sources: &mut [Src], mods: &Modifiers) {
        let infos = opcode.info().srcs();
        let mut bus = self.empty_bus(opcode);
        let needs_sgpr = |index: usize| infos.get(index).is_none_or(|info| !info.allows(OperandFlags::VGPR));
        for index in (0..sources.len()).filter(|&index| needs_sgpr(index)) {
            let source = &mut sources[index];
            match source.bits().filter(|&bits| infos.get(index).is_some_and(|info| self.is_inline(bits, info))) {
                Some(bits) => source.set(&[Dword::Const(bits as u32)]),
                None => {
                    self.move_to_sgprs(source);
                    bus.read.push(*source);
                }
            }
        }
        let takes_scalars = match mods.extra {
            Extra::Sdwa(_) => self.target.has(Feature::SdwaScalar),
            Extra::Dpp(_) | Extra::Dpp8 { .. } => false,
            _ => true,
        };
        for index in (0..sources.len()).filter(|&index| !needs_sgpr(index)) {
            let (mut source, info) = (sources[index], &infos[index]);
            let cost = self.cost(&source, info);
            let stays = match (cost, source.bits()) {
                (Cost::Free, None) => true,
                _ if !takes_scalars => false,
                (Cost::Free, Some(bits)) => {
                    source.set(&constant_pair(bits)[..source.len.into()]);
                    true
                }
                (Cost::Sgpr | Cost::Literal, bits) if bus.admit(&source) => {
                    let may_be_literal =
                        |bits| is_literal(bits, info) && self.takes_literal(opcode, sources, index, mods);
                    match bits {
                        Some(bits) if may_be_literal(bits) && *bus.literal.get_or_insert(bits) == bits => {
                            source.set(&constant_pair(bits)[..source.len.into()]);
                        }
                        None if is_register_operand(&source) => {}
                        _ => self.move_to_sgprs(&mut source),
                    }
                    true
                }
                _ => false,
            };
            match *source {
                _ if stays => {}
                [single] if !info.is_tied() => source.dwords[0] = self.in_vgpr(single),
                _ => {
                    let copies = self.in_vgprs(&source);
                    source.set(&copies);
                }
            }
            sources[index] = source;
        }
    }

    fn move_to_sgprs(&mut self, source: &mut Src) {
        for dword in &mut source.dwords[..source.len.into()] {
            let own = *dword;
            // A VGPR may be uniform only among the lanes that are active here.
            *dword =
                if self.is_vector(own) { self.in_sgpr(own) } else { self.before_loop(own, |this| this.in_sgpr(own)) };
        }
    }

    /// Without literals in VOP3, only a 32-bit encoding holds one: as its first source, with VGPRs for the rest.
    fn takes_literal(&self, opcode: Opcode, sources: &[Src], index: usize, mods: &Modifiers) -> bool {
        if self.target.has(Feature::Vop3Literal) {
            return mods.extra == Extra::None;
        }
        let is_short = |opcode: Opcode| opcode.has_form(Form::E32, &self.target);
        let info = opcode.info();
        let has_place = match index {
            _ if opcode == Opcode::V_MAD_F32 => true,
            0 => is_short(opcode),
            _ => opcode.commuted().is_some_and(is_short),
        };
        has_place
            && *mods == Modifiers::default()
            && info.defs().iter().chain(info.srcs()).all(|operand| operand.ty != Type::LaneMask)
            && sources.iter().enumerate().all(|(other, source)| other == index || self.is_vector(source.dwords[0]))
    }

    /// Moves each source's wishes into `mods` where the opcode has the modifier, and computes them otherwise.
    #[inline(never)]
    fn place_modifiers(&mut self, opcode: Opcode, sources: &mut [Src], mods: &mut Modifiers) {
        let (info, legal) = (opcode.info(), opcode.legal_modifiers(&self.target));
        let mut sdwa = self.takes_sdwa(opcode, sources, mods).then(Sdwa::default);
        for ((source, operand), index) in sources.iter_mut().zip(info.srcs()).zip(0..) {
            let bit = 1 << index;
            let is_constant = source.bits().is_some();
            let needs_code = is_constant || source.neg && legal.neg & bit == 0 || source.abs && legal.abs & bit == 0;
            if source.field != SdwaSel::Dword {
                let is_half = source.field == SdwaSel::Word1 && operand.ty.is_16_bit();
                let in_vgpr = self.is_vector(source.dwords[0]);
                match &mut sdwa {
                    _ if is_half && in_vgpr && !needs_code && legal.op_sel & bit != 0 => mods.op_sel |= bit,
                    Some(sdwa) if in_vgpr && !needs_code => {
                        sdwa.src_sel[index] = source.field;
                        sdwa.sext |= u8::from(source.sext) << index;
                    }
                    _ => source.dwords[0] = self.read_field(*source),
                }
            }
            if needs_code {
                self.apply_sign(source, operand.ty.constant_bits());
            }
            mods.neg |= u8::from(source.neg) << index;
            mods.abs |= u8::from(source.abs) << index;
            (source.neg, source.abs, source.field) = (false, false, SdwaSel::Dword);
        }
        if let Some(sdwa) = sdwa.filter(|sdwa| *sdwa != Sdwa::default()) {
            mods.extra = Extra::Sdwa(sdwa);
        }
    }

    fn takes_sdwa(&self, opcode: Opcode, sources: &[Src], mods: &Modifiers) -> bool {
        let info = opcode.info();
        let free_form = |operand: &OperandInfo| operand.ty != Type::LaneMask && operand.role != Role::Tied;
        let takes_scalars = self.target.has(Feature::SdwaScalar);
        self.target.has(Feature::Sdwa)
            && mods.omod == Omod::None
            && sources.iter().any(|source| source.field != SdwaSel::Dword)
            && opcode.has_form(Form::Sdwa, &self.target)
            && opcode.legal_modifiers(&self.target).op_sel == 0
            && mods.extra == Extra::None
            && (info.defs().iter().all(free_form) || takes_scalars && info.has(Effects::COMPARE))
            && info.srcs().iter().all(free_form)
            && sources.iter().all(|source| takes_scalars || self.is_vector(source.dwords[0]))
    }
}

fn is_literal(bits: u64, info: &OperandInfo) -> bool {
    info.allows(OperandFlags::LITERAL) && is_literal_constant(bits, info.ty)
}

/// Temps, perhaps with undefined ones among them, or one physical register or pair.
fn is_register_operand(dwords: &[Dword]) -> bool {
    dwords.iter().all(|dword| matches!(dword, Dword::Temp(_) | Dword::Undef))
        || dwords.iter().all(|dword| matches!(dword, Dword::Physical(_)))
}
