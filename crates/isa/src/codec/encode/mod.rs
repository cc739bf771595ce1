//! Instructions to bytes. Whatever the hardware would not run as written is refused.

mod dual;
mod image;
mod memory;
mod vector;

use arrayvec::ArrayVec;
pub(crate) use dual::check_dual;
pub use dual::{can_dual, encode_dual};

use super::layout::{Field, Layout};
use super::{EncodeError, Place, Problem, code, immediate_field, operand_dwords, register};
use crate::constant::{inline_code, is_literal_constant, literal_dword};
use crate::table::{Accepts, Encoding, Format};
use crate::{
    Class, Effects, Extra, Form, Inst, Modifiers, Opcode, OpcodeInfo, Operand, OperandFlags, OperandInfo, Reg, Role,
    Target,
};

/// Appends the bytes of `inst`. On an error, `out` is unchanged.
pub fn encode(inst: &Inst, target: &Target, out: &mut Vec<u8>) -> Result<(), EncodeError> {
    Encoder::new(inst, inst.form, target)?.run().map(|encoder| encoder.write(out))
}

/// The number of bytes that [`encode`] would append: the way to ask whether an instruction is legal.
pub fn encoded_size(inst: &Inst, target: &Target) -> Result<usize, EncodeError> {
    Encoder::new(inst, inst.form, target)?.run().map(|encoder| encoder.size())
}

type Outcome<T = ()> = Result<T, Problem>;

fn require(holds: bool, problem: Problem) -> Outcome {
    if holds { Ok(()) } else { Err(problem) }
}

struct Encoder<'a> {
    inst: &'a Inst,
    target: &'a Target,
    info: &'static OpcodeInfo,
    encoding: &'static Encoding,
    layout: &'static Layout,
    word: u128,
    /// What follows the fixed part: a DPP or SDWA dword, or image addresses.
    tail: ArrayVec<u32, 3>,
    literal: Option<u32>,
    /// The operand being looked at, for errors.
    place: Place,
}

impl<'a> Encoder<'a> {
    fn new(inst: &'a Inst, form: Form, target: &'a Target) -> Result<Self, EncodeError> {
        let error = |problem| EncodeError { opcode: inst.opcode, place: Place::Whole, problem };
        let encoding = inst.opcode.encoding(form, target).ok_or_else(|| error(Problem::Unsupported))?;
        let (info, layout) = (inst.opcode.info(), Layout::of(encoding.format, target.generation()));
        let has_more_addresses = info.class == Class::Image && inst.srcs.len() > info.srcs().len();
        if inst.defs.len() != info.defs().len() || inst.srcs.len() != info.srcs().len() && !has_more_addresses {
            return Err(error(Problem::OperandCount));
        }
        let (word, tail) = (layout.prefix.into(), ArrayVec::new());
        Ok(Self { inst, target, info, encoding, layout, word, tail, literal: None, place: Place::Whole })
    }

    fn run(mut self) -> Result<Self, EncodeError> {
        self.fill().map_err(|problem| self.error(problem))?;
        Ok(self)
    }

    fn error(&self, problem: Problem) -> EncodeError {
        EncodeError { opcode: self.inst.opcode, place: self.place, problem }
    }

    fn size(&self) -> usize {
        usize::from(self.layout.bytes) + 4 * (self.tail.len() + usize::from(self.literal.is_some()))
    }

    fn write(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(&self.word.to_le_bytes()[..self.layout.bytes.into()]);
        for dword in self.tail.iter().chain(&self.literal) {
            out.extend_from_slice(&dword.to_le_bytes());
        }
    }

    fn fill(&mut self) -> Outcome {
        require(self.encoding.format != Format::Vopd, Problem::Pairing("one of them is missing"))?;
        let (code, width) = (u32::from(self.encoding.code), self.layout.width(Field::Op));
        self.put(Field::Op, code & ((1 << width) - 1))?;
        self.put(Field::OpHigh, code >> width)?;
        match self.info.class {
            Class::Salu | Class::Branch | Class::Control => self.scalar(),
            class if class.is_valu() => self.vector(),
            _ => self.memory(),
        }
    }

    fn scalar(&mut self) -> Outcome {
        let mods = &self.inst.mods;
        require_default(&Modifiers { simm16: 0, ..*mods })?;
        let takes_immediate = self.encoding.format != Format::Sopp || self.accepts(Accepts::SIMM16);
        require(takes_immediate || mods.simm16 == 0, Problem::Modifier("immediate"))?;
        let is_index_mode = matches!(self.inst.opcode, Opcode::S_SET_GPR_IDX_ON | Opcode::S_SET_GPR_IDX_MODE);
        require(!is_index_mode || mods.simm16 < 16, Problem::Modifier("gpr_idx"))?;
        self.put(immediate_field(self.inst.opcode), mods.simm16.into())?;
        let only = self.only_register();
        self.each_operand(|this, described, operand, code| {
            let is_other = matches!(this.place, Place::Src(_))
                && only.zip(operand.first_reg()).is_some_and(|(only, reg)| reg != only);
            require(!is_other, Problem::OperandKind)?;
            this.put_operand(described, operand, code)
        })
    }

    /// The one register that the source may be, for the few opcodes that have such a rule.
    fn only_register(&self) -> Option<Reg> {
        use Opcode::*;
        match self.inst.opcode {
            S_BARRIER_INIT | S_BARRIER_JOIN | S_BARRIER_SIGNAL | S_BARRIER_SIGNAL_ISFIRST | S_GET_BARRIER_STATE => {
                Some(Reg::M0)
            }
            S_WAITCNT_VSCNT | S_WAITCNT_VMCNT | S_WAITCNT_EXPCNT | S_WAITCNT_LGKMCNT => {
                (self.target.generation() >= crate::Generation::Gfx11).then_some(Reg::NULL)
            }
            _ => None,
        }
    }

    fn accepts(&self, what: Accepts) -> bool {
        self.encoding.accepts.contains(what)
    }

    #[inline]
    fn put(&mut self, field: Field, value: u32) -> Outcome {
        self.word |= place(self.layout, field, value)?;
        Ok(())
    }

    /// Checks each operand against the table, and hands those that have a field to `visit` with their source code.
    fn each_operand(&mut self, mut visit: impl FnMut(&mut Self, &OperandInfo, Operand, u32) -> Outcome) -> Outcome {
        let (inst, info) = (self.inst, self.info);
        let defs = info.defs().iter().zip(&inst.defs).enumerate().map(|(index, def)| (Place::Def(index), def));
        let srcs = info.srcs().iter().zip(&inst.srcs).enumerate().map(|(index, src)| (Place::Src(index), src));
        for (place, (described, &operand)) in defs.chain(srcs) {
            self.place = place;
            let code = self.operand_code(described, operand)?;
            if !matches!(described.role, Role::Tied | Role::Literal | Role::Absent) {
                visit(self, described, operand, code)?;
            }
        }
        self.check_defs_against_sources()?;
        self.place = Place::Whole;
        Ok(())
    }

    fn operand_code(&mut self, described: &OperandInfo, operand: Operand) -> Outcome<u32> {
        match operand {
            Operand::Off => require(described.allows(OperandFlags::OPTIONAL), Problem::OperandKind).map(|()| 0),
            Operand::Reg { reg, dwords } => {
                require(self.allows_register(described, reg), Problem::OperandKind)?;
                let expected = operand_dwords(self.inst.opcode, described, &self.inst.mods, self.target);
                require(dwords == expected || expected == 0 && dwords != 0, Problem::Width(expected))?;
                register::to_code(reg, dwords, self.target)
            }
            Operand::Const(bits) | Operand::Literal(bits) => self.constant_code(described, operand, bits),
        }
    }

    fn allows_register(&self, described: &OperandInfo, reg: Reg) -> bool {
        match reg {
            _ if reg.is_vgpr() => described.allows(OperandFlags::VGPR),
            _ if reg.is_vector() => described.allows(OperandFlags::AGPR),
            Reg::LDS_DIRECT => {
                let is_reversed = self.inst.opcode.name().contains("rev_") && self.inst.opcode != Opcode::V_BFREV_B32;
                described.role == Role::Src0
                    && described.flags.contains(OperandFlags::VGPR | OperandFlags::SGPR)
                    && !is_reversed
            }
            Reg::M0 if described.allows(OperandFlags::NOT_M0) => false,
            Reg::EXEC_LO | Reg::EXEC_HI if described.allows(OperandFlags::NOT_EXEC) => false,
            _ => {
                described.allows(OperandFlags::SGPR) && (reg <= Reg::EXEC_HI || described.allows(OperandFlags::INLINE))
            }
        }
    }

    fn constant_code(&mut self, described: &OperandInfo, operand: Operand, bits: u64) -> Outcome<u32> {
        let Place::Src(index) = self.place else { return Err(Problem::OperandKind) };
        require(described.allows(OperandFlags::INLINE | OperandFlags::LITERAL), Problem::OperandKind)?;
        let (ty, is_forced) = (self.inst.source_type(index), matches!(operand, Operand::Literal(_)));
        if !is_forced
            && described.allows(OperandFlags::INLINE)
            && let Some(code) = inline_code(bits, ty)
        {
            return Ok(code.into());
        }
        // LLVM's assembler reads every constant of `v_fma_mix*` as 16 bits, so the table offers compilers no literal there.
        let is_short_mix = self.info.has(Effects::MIX) && literal_dword(bits, ty).is_some_and(|dword| dword >> 16 == 0);
        require(described.allows(OperandFlags::LITERAL) || is_short_mix, Problem::LiteralNotAllowed)?;
        let is_unambiguous = is_forced || is_literal_constant(bits, ty) || self.inst.opcode == Opcode::S_MOV_B64;
        let dword = literal_dword(bits, ty).filter(|_| is_unambiguous).ok_or(Problem::LiteralRange)?;
        require(*self.literal.get_or_insert(dword) == dword, Problem::SecondLiteral)?;
        Ok(code::LITERAL)
    }

    fn check_defs_against_sources(&mut self) -> Outcome {
        for (index, (described, &def)) in self.info.defs().iter().zip(&self.inst.defs).enumerate() {
            if let Some(tied) = self.info.tied_source(index) {
                self.place = Place::Src(tied);
                require(def.is_off() || def == self.inst.srcs[tied], Problem::NotTied)?;
            }
            // Not `is_early_clobber`: LLVM lets the result of `v_mad_u64_u32` overlap an undefined part of a source.
            if described.allows(OperandFlags::EARLY_CLOBBER) {
                let is_accumulator = |index, src| self.info.class == Class::Matrix && index >= 2 && src == def;
                let clashes = |&(index, &src): &(usize, &Operand)| src.overlaps(def) && !is_accumulator(index, src);
                if let Some((index, _)) = self.inst.srcs.iter().enumerate().find(clashes) {
                    self.place = Place::Src(index);
                    return Err(Problem::Overlap);
                }
            }
        }
        Ok(())
    }

    /// Stores an operand in its own field. One of fewer than 9 bits holds only vector registers, or none.
    fn put_operand(&mut self, described: &OperandInfo, operand: Operand, code: u32) -> Outcome {
        let field = Field::from(described.role);
        let is_vector_only = self.layout.width(field) < 9 && described.allows(OperandFlags::VGPR | OperandFlags::AGPR);
        require(!is_vector_only || code >= code::FIRST_VGPR || operand.is_off(), Problem::OperandKind)?;
        let value = if is_vector_only { code & !code::FIRST_VGPR } else { code >> self.layout.dropped_bits(field) };
        self.put(field, value).map_err(|_| Problem::OperandKind)
    }
}

#[inline]
fn place(layout: &Layout, field: Field, value: u32) -> Outcome<u128> {
    layout.place(field, value).ok_or_else(|| Problem::Modifier(field.name()))
}

fn pack(layout: &Layout, fields: &[(Field, u32)]) -> Outcome<u128> {
    fields.iter().try_fold(0, |word, &(field, value)| Ok(word | place(layout, field, value)?))
}

/// Refuses the modifiers that are left once a family has cleared those that it takes.
fn require_default(rest: &Modifiers) -> Outcome {
    if *rest == Modifiers::default() {
        return Ok(());
    }
    let present = [
        (rest.offset != 0, "offset"),
        (rest.offset1 != 0, "offset1"),
        (rest.simm16 != 0, "immediate"),
        (rest.neg | rest.neg_hi != 0, "neg"),
        (rest.abs != 0, "abs"),
        (rest.op_sel | rest.op_sel_hi != 0, "op_sel"),
        (rest.clamp, "clamp"),
        (!rest.cache.is_empty(), "cache policy"),
        (!rest.flags.is_empty(), "memory flag"),
        (rest.extra != Extra::None, "modifier of another kind of instruction"),
    ];
    Err(Problem::Modifier(present.iter().find(|(is_present, _)| *is_present).map_or("omod", |&(_, name)| name)))
}
