//! The one place that makes ALU operands legal: register files, the constant bus, literals and modifiers.

use rgc_ir::machine::{Bank, Dword};
use rgc_isa::{
    Class, Effects, Extra, Feature, Form, Modifiers, Opcode, OperandFlags, OperandInfo, Reg, Role, Sdwa, SdwaSel, Type,
    is_inline_constant, is_literal_constant,
};
use smallvec::SmallVec;

use super::build::constant_pair;
use super::source::Source;
use super::{Dwords, Selector};

pub const MAX_SOURCES: usize = 4;

type Sources = SmallVec<[Source; MAX_SOURCES]>;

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
    read: SmallVec<[Source; 3]>,
    room: usize,
    literal: Option<u64>,
}

impl Bus {
    fn admit(&mut self, source: &Source) -> bool {
        if !self.read.iter().any(|other| other.dwords() == source.dwords()) {
            if self.read.len() >= self.room {
                return false;
            }
            self.read.push(*source);
        }
        true
    }
}

impl Selector<'_> {
    /// Emits a scalar instruction, whose sources must not be in VGPRs, and gives its result.
    pub(super) fn salu(&mut self, opcode: Opcode, sources: &[&[Dword]]) -> Dwords {
        let width = opcode.info().defs().first().map_or(0, |def| def.dwords(&self.target));
        let def = self.temps(Bank::Sgpr, width.into());
        self.salu_into(opcode, &def, sources);
        def
    }

    pub(super) fn salu1(&mut self, opcode: Opcode, dwords: &[Dword]) -> Dword {
        let mut sources = [dwords[0], dwords[dwords.len() - 1]].map(Source::from);
        self.scalar_result(opcode, &mut sources[..dwords.len()]).low()
    }

    pub(super) fn salu_into(&mut self, opcode: Opcode, def: &[Dword], sources: &[&[Dword]]) {
        let mut legal = [Source::constant(0); MAX_SOURCES];
        legal.iter_mut().zip(sources).for_each(|(source, dwords)| *source = Source::new(dwords));
        self.place_scalar_sources(opcode, &mut legal[..sources.len()]);
        self.emit(
            opcode,
            &[def][..usize::from(!def.is_empty())],
            &legal.each_ref().map(Source::dwords)[..sources.len()],
        );
    }

    /// The result means nothing if the instruction only sets `scc`.
    pub(super) fn scalar_result(&mut self, opcode: Opcode, sources: &mut [Source]) -> Source {
        self.place_scalar_sources(opcode, sources);
        let def = opcode.info().defs().first().map(|def| self.new_source(Bank::Sgpr, def.dwords(&self.target).into()));
        self.emit_alu(opcode, def.as_slice(), sources, Modifiers::default());
        def.unwrap_or(Dword::Undef.into())
    }

    fn place_scalar_sources(&mut self, opcode: Opcode, sources: &mut [Source]) {
        let mut literal = None;
        for (source, info) in sources.iter_mut().zip(opcode.info().srcs()) {
            if let Some(bits) = source.bits() {
                source.set(&constant_pair(bits)[..source.len.into()]);
            }
            if !self.scalar_unit_takes(source, info, &mut literal) {
                self.move_to_sgprs(source);
            }
        }
    }

    #[inline]
    fn scalar_unit_takes(&self, source: &Source, info: &OperandInfo, literal: &mut Option<u64>) -> bool {
        match source.bits() {
            Some(bits) => self.is_inline(bits, info) || is_literal(bits, info) && *literal.get_or_insert(bits) == bits,
            None => is_register_operand(source.dwords()),
        }
    }

    pub(super) fn new_source(&mut self, bank: Bank, dwords: usize) -> Source {
        let low = self.temp(bank);
        if dwords == 2 { [low, self.temp(bank)].into() } else { low.into() }
    }

    /// Emits a vector instruction and gives its first result.
    pub(super) fn valu(&mut self, opcode: Opcode, sources: &[Source]) -> Dwords {
        let result =
            self.vector_result(opcode, &mut Sources::from_slice(sources), Modifiers::default_for(opcode), None);
        Dwords::from_slice(result.dwords())
    }

    pub(super) fn valu1(&mut self, opcode: Opcode, dwords: &[Dword]) -> Dword {
        let mut sources = [0, 1, 2].map(|index| Source::from(dwords[index.min(dwords.len() - 1)]));
        self.vector_result(opcode, &mut sources[..dwords.len()], Modifiers::default_for(opcode), None).low()
    }

    /// `flag` receives the second result, such as a carry.
    pub(super) fn vector_result(
        &mut self,
        opcode: Opcode,
        sources: &mut [Source],
        mut mods: Modifiers,
        flag: Option<Source>,
    ) -> Source {
        let info = opcode.info();
        // No more of the amount counts, and from gfx11 on LLVM's assembler takes no wide literal for it.
        if matches!(opcode, Opcode::V_ALIGNBIT_B32 | Opcode::V_ALIGNBYTE_B32)
            && let Some(amount) = sources[2].bits()
        {
            sources[2] = Source::constant(amount as u32 & 31);
        }
        if !sources.iter().all(Source::is_plain) {
            self.place_modifiers(opcode, sources, &mut mods);
        }
        if self.has_dpp_moves
            && flag.is_none()
            && let Some(folded) = self.fold_dpp(opcode, sources, mods)
        {
            return folded.into();
        }
        if !self.are_in_place(info.srcs(), sources, &mods) {
            self.place_sources(opcode, sources, &mods);
        }
        let result = &info.defs()[0];
        let bank = if result.allows(OperandFlags::VGPR) { self.vector_bank() } else { Bank::Sgpr };
        let def = self.new_source(bank, result.dwords(&self.target).into());
        match flag {
            _ if info.defs().len() == 1 => self.emit_alu(opcode, &[def], sources, mods),
            None if self.target.has(Feature::NullRegister) && !self.target.is_wave64() => {
                self.emit_alu(opcode, &[def, Dword::Physical(Reg::NULL).into()], sources, mods);
            }
            _ => {
                let flag = flag.unwrap_or_else(|| self.new_mask());
                self.emit_alu(opcode, &[def, flag], sources, mods);
            }
        }
        if info.has(Effects::READS_VCC) {
            self.fix_last_sources(Reg::VCC, self.mask_dwords());
        }
        if result.ty.is_16_bit() && (opcode.zeroes_other_half(&self.target) && mods.extra == Extra::None) {
            self.note_leading_zeros(def.low(), 16);
        }
        def
    }

    /// A quick test that settles most instructions: single VGPRs, inline constants, and at most one scalar value.
    #[inline]
    fn are_in_place(&self, infos: &[OperandInfo], sources: &[Source], mods: &Modifiers) -> bool {
        let (takes_scalars, mut has_room) = (matches!(mods.extra, Extra::None), true);
        let is_in_place = |(source, info): (&Source, &OperandInfo)| match source.dwords[0] {
            _ if source.len != 1 || info.is_tied() => false,
            Dword::Temp(temp) if self.out.temps[temp] != Bank::Sgpr => info.allows(OperandFlags::VGPR),
            _ if !takes_scalars => false,
            Dword::Const(bits) if self.is_inline(bits.into(), info) => true,
            Dword::Const(bits) if is_literal(bits.into(), info) && self.target.has(Feature::Vop3Literal) => {
                info.allows(OperandFlags::VGPR) && info.allows(OperandFlags::SGPR) && std::mem::take(&mut has_room)
            }
            Dword::Temp(_) => info.allows(OperandFlags::SGPR) && std::mem::take(&mut has_room),
            _ => false,
        };
        sources.len() == infos.len() && sources.iter().zip(infos).all(is_in_place)
    }

    /// Whether the instruction takes these plain sources without a copy.
    pub(super) fn fits(&self, opcode: Opcode, sources: &[Source]) -> bool {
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

    fn cost(&self, source: &Source, info: &OperandInfo) -> Cost {
        match source.bits() {
            Some(bits) if self.is_inline(bits, info) => Cost::Free,
            Some(_) if info.allows(OperandFlags::SGPR) => Cost::Literal,
            _ if info.is_tied() => Cost::Copy,
            _ => match *source.dwords() {
                [single] if self.is_vector(single) => Cost::Free,
                _ if info.allows(OperandFlags::SGPR) && self.all_scalar(source.dwords()) => Cost::Sgpr,
                [low, high] if self.is_vector(low) && (high == Dword::Undef || self.bank(low) == self.bank(high)) => {
                    Cost::Free
                }
                _ => Cost::Copy,
            },
        }
    }

    fn place_sources(&mut self, opcode: Opcode, sources: &mut [Source], mods: &Modifiers) {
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
                        None if is_register_operand(source.dwords()) => {}
                        _ => self.move_to_sgprs(&mut source),
                    }
                    true
                }
                _ => false,
            };
            match *source.dwords() {
                _ if stays => {}
                [single] if !info.is_tied() => source.dwords[0] = self.in_vgpr(single),
                _ => {
                    let copies = self.in_vgprs(source.dwords());
                    source.set(&copies);
                }
            }
            sources[index] = source;
        }
    }

    fn move_to_sgprs(&mut self, source: &mut Source) {
        for dword in &mut source.dwords[..source.len.into()] {
            let own = *dword;
            // A VGPR may be uniform only among the lanes that are active here.
            *dword =
                if self.is_vector(own) { self.in_sgpr(own) } else { self.before_loop(own, |this| this.in_sgpr(own)) };
        }
    }

    /// Without literals in VOP3, only a 32-bit encoding holds one: as its first source, with VGPRs for the rest.
    fn takes_literal(&self, opcode: Opcode, sources: &[Source], index: usize, mods: &Modifiers) -> bool {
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
    fn place_modifiers(&mut self, opcode: Opcode, sources: &mut [Source], mods: &mut Modifiers) {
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
        }
        if let Some(sdwa) = sdwa.filter(|sdwa| *sdwa != Sdwa::default()) {
            mods.extra = Extra::Sdwa(sdwa);
        }
    }

    fn takes_sdwa(&self, opcode: Opcode, sources: &[Source], mods: &Modifiers) -> bool {
        let info = opcode.info();
        let free_form = |operand: &OperandInfo| operand.ty != Type::LaneMask && operand.role != Role::Tied;
        let takes_scalars = self.target.has(Feature::SdwaScalar);
        self.target.has(Feature::Sdwa)
            && mods.omod == rgc_isa::Omod::None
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
