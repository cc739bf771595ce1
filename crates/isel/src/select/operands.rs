//! The one place that makes ALU operands legal: register files, the constant bus, literals and modifiers.

use rgc_ir::machine::{Bank, Dword};
use rgc_isa::{
    Effects, Extra, Feature, Form, Modifiers, Opcode, OperandFlags, OperandInfo, Reg, Role, Sdwa, SdwaSel, Type,
    is_inline_constant, is_literal_constant,
};
use smallvec::SmallVec;

use super::alu::{AND, OR, XOR};
use super::build::{constant_pair, one};
use super::{Dwords, Selector};

/// A source of one or two dwords, with the modifiers that it would like.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Source {
    dwords: [Dword; 2],
    len: u8,
    pub neg: bool,
    pub abs: bool,
    /// The part of the register that is read. Anything narrower than the operand is zero-extended, or
    /// sign-extended with `sext`.
    pub field: SdwaSel,
    pub sext: bool,
}

impl Source {
    pub fn new(dwords: &[Dword]) -> Self {
        let both = [dwords[0], dwords.get(1).copied().unwrap_or(Dword::Undef)];
        Source { dwords: both, len: dwords.len() as u8, neg: false, abs: false, field: SdwaSel::Dword, sext: false }
    }

    pub fn constant(value: u32) -> Self {
        Dword::Const(value).into()
    }

    pub fn dwords(&self) -> &[Dword] {
        &self.dwords[..self.len.into()]
    }

    pub fn negated(self) -> Self {
        Source { neg: !self.neg, ..self }
    }

    pub fn is_plain(&self) -> bool {
        !self.neg && !self.abs && self.field == SdwaSel::Dword
    }

    /// The bits, if no register is needed to know them.
    pub fn bits(&self) -> Option<u64> {
        let bits = |dword| match dword {
            Dword::Const(bits) => Some(u64::from(bits)),
            Dword::Undef => Some(0),
            _ => None,
        };
        // The second dword of a narrow source is undefined.
        Some(bits(self.dwords[0])? | bits(self.dwords[1])? << 32)
    }

    fn set(&mut self, dwords: &[Dword]) {
        self.dwords.iter_mut().zip(dwords).for_each(|(own, dword)| *own = *dword);
    }
}

impl From<Dword> for Source {
    fn from(dword: Dword) -> Self {
        Source::new(&[dword])
    }
}

impl From<[Dword; 2]> for Source {
    fn from(pair: [Dword; 2]) -> Self {
        Source::new(&pair)
    }
}

const MAX_SOURCES: usize = 4;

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

    pub(super) fn salu1(&mut self, opcode: Opcode, sources: &[Dword]) -> Dword {
        let sources: SmallVec<[&[Dword]; 3]> = sources.iter().map(std::slice::from_ref).collect();
        self.salu(opcode, &sources)[0]
    }

    pub(super) fn salu_into(&mut self, opcode: Opcode, def: &[Dword], sources: &[&[Dword]]) {
        let mut legal: Sources = sources.iter().map(|dwords| Source::new(dwords)).collect();
        let mut literal = None;
        for (source, info) in legal.iter_mut().zip(opcode.info().srcs()) {
            let stays = match source.bits() {
                Some(bits) => {
                    source.set(&constant_pair(bits)[..source.len.into()]);
                    self.is_inline(bits, info) || is_literal(bits, info) && *literal.get_or_insert(bits) == bits
                }
                None => is_register_operand(source.dwords()),
            };
            if !stays {
                self.move_to_sgprs(source);
            }
        }
        let uses: SmallVec<[&[Dword]; 3]> = legal.iter().map(Source::dwords).collect();
        self.emit(opcode, &[def][..usize::from(!def.is_empty())], &uses);
    }

    /// Emits a vector instruction and gives its first result.
    pub(super) fn valu(&mut self, opcode: Opcode, sources: &[Source]) -> Dwords {
        self.valu_with(opcode, sources, Modifiers::default_for(opcode))
    }

    pub(super) fn valu1(&mut self, opcode: Opcode, sources: &[Dword]) -> Dword {
        let sources: Sources = sources.iter().map(|&dword| dword.into()).collect();
        self.valu(opcode, &sources)[0]
    }

    pub(super) fn valu_with(&mut self, opcode: Opcode, sources: &[Source], mods: Modifiers) -> Dwords {
        let has_flag = opcode.info().defs().len() > 1;
        let flag = match has_flag {
            true if self.target.has(Feature::NullRegister) && !self.target.is_wave64() => {
                one(Dword::Physical(Reg::NULL))
            }
            true => self.temps(Bank::Sgpr, self.mask_dwords()),
            false => Dwords::new(),
        };
        self.valu_into(opcode, sources, mods, &flag)
    }

    /// For an instruction with a second result, such as a carry: gives both.
    pub(super) fn valu_with_flag(&mut self, opcode: Opcode, sources: &[Source]) -> (Dwords, Dwords) {
        let flag = self.temps(Bank::Sgpr, self.mask_dwords());
        (self.valu_into(opcode, sources, Modifiers::default_for(opcode), &flag), flag)
    }

    fn valu_into(&mut self, opcode: Opcode, sources: &[Source], mut mods: Modifiers, flag: &[Dword]) -> Dwords {
        let info = opcode.info();
        let mut copies = [Source::constant(0); MAX_SOURCES];
        copies.iter_mut().zip(sources).for_each(|(copy, source)| *copy = *source);
        let sources = &mut copies[..sources.len()];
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
            && let Some(folded) = self.fold_dpp(opcode, sources, mods)
        {
            return one(folded);
        }
        let is_in_place = |(source, about): (&Source, &OperandInfo)| {
            source.len == 1
                && about.flags & (OperandFlags::VGPR | OperandFlags::TIED) == OperandFlags::VGPR
                && self.is_vector(source.dwords[0])
        };
        if sources.len() != info.srcs().len() || !sources.iter().zip(info.srcs()).all(is_in_place) {
            self.place_sources(opcode, sources, &mods);
        }
        let result = &info.defs()[0];
        let bank = if result.allows(OperandFlags::VGPR) { self.vector_bank() } else { Bank::Sgpr };
        let def = self.temps(bank, result.dwords(&self.target).into());
        let count = sources.len();
        let uses = copies.each_ref().map(Source::dwords);
        self.emit(opcode, &[&def[..], flag][..info.defs().len()], &uses[..count]).mods = mods;
        if info.has(Effects::READS_VCC) {
            self.fix_last_sources(Reg::VCC, self.mask_dwords());
        }
        if result.ty.is_16_bit() && (opcode.zeroes_other_half(&self.target) && mods.extra == Extra::None) {
            self.note_leading_zeros(def[0], 16);
        }
        def
    }

    /// Whether the vector instruction takes these plain sources without a copy.
    pub(super) fn fits(&self, opcode: Opcode, sources: &[Source]) -> bool {
        let mut bus = self.empty_bus(opcode);
        sources.iter().zip(opcode.info().srcs()).all(|(source, info)| match self.cost(source, info) {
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
                    _ => source.dwords[0] = self.read_field(source.dwords[0], source.field, source.sext),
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
            && sources.iter().any(|source| source.field != SdwaSel::Dword)
            && opcode.has_form(Form::Sdwa, &self.target)
            && opcode.legal_modifiers(&self.target).op_sel == 0
            && mods.extra == Extra::None
            && (info.defs().iter().all(free_form) || takes_scalars && info.has(Effects::COMPARE))
            && info.srcs().iter().all(free_form)
            && sources.iter().all(|source| takes_scalars || self.is_vector(source.dwords[0]))
    }

    /// Computes the source's `neg` and `abs` for a float of this width.
    pub(super) fn apply_sign(&mut self, source: &mut Source, bits: u32) {
        let sign = if bits == 16 { 1 << 15 } else { 1 << 31 };
        let top = usize::from(source.len) - 1;
        let dword = source.dwords[top];
        source.dwords[top] = match (source.neg, source.abs) {
            (true, true) => self.alu(OR, dword, Dword::Const(sign)),
            (true, false) => self.alu(XOR, dword, Dword::Const(sign)),
            (false, true) => self.alu(AND, dword, Dword::Const(sign - 1)),
            (false, false) => dword,
        };
        (source.neg, source.abs) = (false, false);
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
