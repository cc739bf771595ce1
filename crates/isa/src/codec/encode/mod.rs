//! Instructions to bytes. Whatever the hardware would not run as written is refused.

mod dual;
mod image;
mod memory;
mod operand;
mod presence;
mod vector;

use arrayvec::ArrayVec;
pub(super) use dual::check_dual;
pub use dual::{can_dual, dual_source_banks, encode_dual};

use self::presence::Present;
use super::layout::{Field, FieldLayout, FixedDwords};
use super::scaled::STANDS_ALONE;
use super::{Culprit, EncodeError, Problem, immediate_field};
use crate::table::{Accepts, Encoding, Format};
use crate::{Class, Form, Inst, Opcode, OpcodeInfo, Reg, Target};

/// Appends the bytes of `inst`. On an error, `out` is unchanged.
#[inline]
pub fn encode(inst: &Inst, target: &Target, out: &mut Vec<u8>) -> Result<(), EncodeError> {
    encode_on(inst, target, Some(out)).map(drop).or_else(|error| {
        let wider = target.with_register_halves();
        wider.and_then(|wider| encode_exactly(inst, &wider, Some(out)).ok()).map(drop).ok_or(error)
    })
}

/// Refuses what needs [`Target::with_register_halves`], and returns the size.
#[inline]
pub(crate) fn encode_on(inst: &Inst, target: &Target, mut out: Option<&mut Vec<u8>>) -> Result<usize, EncodeError> {
    encode_exactly(inst, target, out.as_deref_mut())
        .or_else(|error| inst.split_scales().map_or(Err(error), |parts| encode_scaled(&parts, target, out)))
}

/// Returns the size.
fn encode_exactly(inst: &Inst, target: &Target, out: Option<&mut Vec<u8>>) -> Result<usize, EncodeError> {
    let mut encoder = Encoder::new(inst, inst.form, target)?;
    encoder.fill().map_err(|problem| encoder.error(problem))?;
    out.into_iter().for_each(|out| encoder.write(out));
    Ok(encoder.size())
}

/// The number of bytes that [`encode`] would append: the way to ask whether an instruction is legal. Unlike that,
/// it refuses what needs [`Target::with_register_halves`].
pub fn encoded_size(inst: &Inst, target: &Target) -> Result<usize, EncodeError> {
    encode_on(inst, target, None)
}

#[cold]
fn encode_scaled(parts: &[Inst; 2], target: &Target, out: Option<&mut Vec<u8>>) -> Result<usize, EncodeError> {
    let mut bytes = Vec::new();
    parts.iter().try_for_each(|part| encode_exactly(part, target, Some(&mut bytes)).map(drop))?;
    bytes.iter_mut().zip(STANDS_ALONE.to_le_bytes()).for_each(|(byte, bits)| *byte &= !bits);
    out.into_iter().for_each(|out| out.extend(&bytes));
    Ok(bytes.len())
}

type Checked<T = ()> = Result<T, Problem>;

#[inline(always)]
fn require(holds: bool, problem: Problem) -> Checked {
    if holds { Ok(()) } else { Err(problem) }
}

struct Encoder<'a> {
    inst: &'a Inst,
    target: &'a Target,
    info: &'static OpcodeInfo,
    encoding: &'static Encoding,
    layout: &'static FieldLayout,
    present: Present,
    /// The table gives the width of every operand.
    has_fixed_widths: bool,
    words: FixedDwords,
    /// What follows the fixed part: a DPP or SDWA dword, or image addresses.
    tail: ArrayVec<u32, 3>,
    literal: Option<u32>,
    /// Scalar registers and literals so far, with repeats.
    scalar_operands: u8,
    /// The operand being looked at, counting through the defs and then the sources.
    position: Option<u8>,
}

impl<'a> Encoder<'a> {
    #[inline(always)]
    fn new(inst: &'a Inst, form: Form, target: &'a Target) -> Result<Self, EncodeError> {
        let error = |problem| EncodeError { opcode: inst.opcode, place: Culprit::Whole, problem };
        let encoding = inst.opcode.encoding(form, target).ok_or_else(|| error(Problem::Unsupported))?;
        let (info, layout) = (inst.opcode.info(), FieldLayout::of(encoding.format, target.generation()));
        let (given, listed) = (inst.defs.len() + inst.srcs.len(), info.operands().len());
        if inst.defs.len() != info.defs().len() || given != listed && (given < listed || info.class != Class::Image) {
            return Err(error(Problem::OperandCount));
        }
        Ok(Self {
            inst,
            target,
            info,
            encoding,
            layout,
            present: Present::in_modifiers(&inst.mods),
            has_fixed_widths: !matches!(info.class, Class::Buffer | Class::Image | Class::Matrix),
            words: [layout.prefix, 0, 0, 0],
            tail: ArrayVec::new(),
            literal: None,
            scalar_operands: 0,
            position: None,
        })
    }

    fn place(&self) -> Culprit {
        let as_source = |position: usize| position.checked_sub(self.inst.defs.len()).map(Culprit::Src);
        self.position
            .map(usize::from)
            .map_or(Culprit::Whole, |position| as_source(position).unwrap_or(Culprit::Def(position)))
    }

    fn blame_source(&mut self, index: usize) {
        self.position = Some((self.inst.defs.len() + index) as u8);
    }

    #[cold]
    fn error(&self, problem: Problem) -> EncodeError {
        EncodeError { opcode: self.inst.opcode, place: self.place(), problem }
    }

    fn size(&self) -> usize {
        usize::from(self.layout.bytes) + 4 * (self.tail.len() + usize::from(self.literal.is_some()))
    }

    #[inline(always)]
    fn write(&self, out: &mut Vec<u8>) {
        // Copying a fixed number of bytes and taking some back is quicker than copying just enough.
        let end = out.len() + usize::from(self.layout.bytes);
        out.extend_from_slice(self.words.map(u32::to_le_bytes).as_flattened());
        out.truncate(end);
        self.tail.iter().for_each(|dword| out.extend_from_slice(&dword.to_le_bytes()));
        if let Some(literal) = self.literal {
            out.extend_from_slice(&literal.to_le_bytes());
        }
    }

    #[inline(always)]
    fn fill(&mut self) -> Checked {
        require(self.encoding.format != Format::Vopd, Problem::Pairing("one of them is missing"))?;
        let code = u32::from(self.encoding.code);
        if !self.layout.put(&mut self.words, Field::Op, code) {
            let width = self.layout.width(Field::Op);
            self.put_all([(Field::Op, code & ((1 << width) - 1)), (Field::OpHigh, code >> width)])?;
        }
        match self.info.class {
            Class::Salu | Class::Branch | Class::Control => self.scalar(),
            class if class.is_valu() => self.vector(),
            _ => self.memory(),
        }
    }

    fn scalar(&mut self) -> Checked {
        self.present.only(Present::IMMEDIATE)?;
        if self.present.contains(Present::IMMEDIATE) {
            self.scalar_immediate()?;
        }
        if self.info.operands().is_empty() {
            return Ok(());
        }
        if let Some(only) = self.only_register()
            && self.inst.srcs[0].first_reg().is_some_and(|reg| reg != only)
        {
            self.blame_source(0);
            return Err(Problem::OperandKind);
        }
        self.each_operand(Self::put_operand)
    }

    fn scalar_immediate(&mut self) -> Checked {
        let (opcode, immediate) = (self.inst.opcode, self.inst.mods.simm16);
        require(self.encoding.format != Format::Sopp || self.accepts(Accepts::SIMM16), Problem::Modifier("immediate"))?;
        let is_index_mode = matches!(opcode, Opcode::S_SET_GPR_IDX_ON | Opcode::S_SET_GPR_IDX_MODE);
        require(!is_index_mode || immediate < 16, Problem::Modifier("gpr_idx"))?;
        self.put(immediate_field(opcode), immediate.into())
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

    #[inline(always)]
    fn put(&mut self, field: Field, value: u32) -> Checked {
        if self.layout.put(&mut self.words, field, value) { Ok(()) } else { Err(Problem::Modifier(field.name())) }
    }

    fn put_all<const N: usize>(&mut self, fields: [(Field, u32); N]) -> Checked {
        fields.into_iter().try_for_each(|(field, value)| self.put(field, value))
    }
}

/// The fields of a layout that has only one dword.
fn pack(layout: &FieldLayout, fields: &[(Field, u32)]) -> Checked<u32> {
    let mut words = [0; 4];
    let fault = fields.iter().find(|&&(field, value)| !layout.put(&mut words, field, value));
    fault.map_or(Ok(words[0]), |(field, _)| Err(Problem::Modifier(field.name())))
}
