//! From operands and modifiers as they are written to an instruction.

use std::ops::Range;

use super::modifiers::DEFAULT_SDWA;
use super::operand::{Written, WrittenValue};
use super::{Expr, ParseError, Result};
use crate::codec::has_return_bit;
use crate::image::surplus_in_text;
use crate::{
    CachePolicy, Class, Culprit, Effects, EncodeError, Extra, Flags, Form, Inst, Modifiers, Opcode, Operand,
    OperandInfo, Role, SdwaUnused, Target, Type,
};

/// A part of an instruction whose value is not known yet, and is zero for now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fixup {
    /// The literal, in the last four bytes.
    Literal(Expr),
    /// The address to branch to.
    Branch(Expr),
}

/// An instruction while it is being read.
pub struct DraftInst {
    pub opcode: Opcode,
    pub defs: Vec<Written>,
    pub srcs: Vec<Written>,
    pub mods: Modifiers,
    pub fixup: Option<Fixup>,
    pub span: Range<usize>,
}

impl DraftInst {
    #[inline(always)]
    pub fn new(opcode: Opcode, span: Range<usize>) -> Self {
        let blanks = |count| (0..count).map(|_| Written { span: span.clone(), ..Written::default() }).collect();
        let (defs, srcs) = (blanks(opcode.info().defs().len()), blanks(opcode.info().srcs().len()));
        DraftInst { opcode, defs, srcs, mods: Modifiers::default_for(opcode), fixup: None, span }
    }

    pub fn blame(&self, error: EncodeError) -> ParseError {
        let written = match error.place {
            Culprit::Whole => None,
            Culprit::Def(index) => self.defs.get(index),
            Culprit::Src(index) => self.srcs.get(index),
        };
        ParseError::new(written.map_or(&self.span, |written| &written.span).clone(), error.problem.to_string())
    }

    pub fn finish(&mut self, suffix: Option<Form>, target: &Target, inst: &mut Inst) -> Result<()> {
        let has_modifiers = self.defs.iter().any(Written::has_modifier) || self.srcs.iter().any(Written::has_modifier);
        self.settle_sdwa(suffix);
        if has_modifiers {
            self.gather_operand_modifiers()?;
        }
        self.share_registers()?;
        let info = self.opcode.info();
        inst.start_over(self.opcode, Form::E64);
        inst.mods = self.mods;
        let convert =
            |written: &Written, ty: Type, described: &OperandInfo| {
                let operand = written.operand(ty, described.dwords(target));
                let surplus = surplus_in_text(self.opcode, &self.mods, described.role);
                operand
                    .map(|operand| {
                        if surplus != 0 && operand.dwords() as i8 > surplus {
                            operand.resized(-surplus)
                        } else {
                            operand
                        }
                    })
                    .map_err(|message| ParseError::new(written.span.clone(), message))
            };
        for (written, described) in self.defs.iter().zip(info.defs()) {
            inst.defs.push(convert(written, described.ty, described)?);
        }
        for (index, written) in self.srcs.iter().enumerate() {
            inst.srcs.push(convert(written, inst.source_type(index), info.src(index))?);
        }
        inst.spell_out_missing_constants(target);
        self.take_literal_fixup(inst)?;
        if has_modifiers { self.check_halves(inst, target) } else { Ok(()) }
    }

    fn check_halves(&self, inst: &Inst, target: &Target) -> Result<()> {
        let halves =
            || self.opcode.encodings(target).fold(0, |halves, encoding| halves | inst.named_halves(encoding, target));
        let defs = self.defs.iter().enumerate().map(|(index, written)| (written, inst.def_bit(index)));
        match defs
            .chain(self.srcs.iter().zip([1, 2, 4, 0]))
            .find(|(written, bit)| written.is_high.is_some() && halves() & bit == 0)
        {
            Some((written, _)) => {
                Err(ParseError::new(written.span.clone(), "this operand cannot be half of a register"))
            }
            None => Ok(()),
        }
    }

    fn settle_sdwa(&mut self, suffix: Option<Form>) {
        if matches!(self.mods.extra, Extra::None)
            && (suffix == Some(Form::Sdwa) || self.srcs.iter().any(|src| src.sext))
        {
            self.mods.extra = Extra::Sdwa(DEFAULT_SDWA);
        }

        if let Extra::Sdwa(sdwa) = &mut self.mods.extra
            && !self.opcode.has_sdwa_result_select()
        {
            sdwa.dst_unused = SdwaUnused::Pad;
        }
    }

    fn gather_operand_modifiers(&mut self) -> Result<()> {
        let (info, mods) = (self.opcode.info(), &mut self.mods);
        let takes_signs = !info.has(Effects::PACKED) || info.has(Effects::MIX);
        let takes_sext = matches!(mods.extra, Extra::Sdwa(_));
        let defs = self.defs.iter().map(|def| (def, false));
        let mut all = defs.chain(self.srcs.iter().enumerate().map(|(index, src)| (src, index < 3)));
        if let Some((written, _)) = all.find(|&(each, is_source)| {
            (each.neg || each.abs) && !(is_source && takes_signs) || each.sext && !(is_source && takes_sext)
        }) {
            return Err(ParseError::new(written.span.clone(), "this operand takes no such modifier"));
        }
        let mask = |is_set: fn(&Written) -> bool| {
            self.srcs.iter().zip([1, 2, 4]).filter(|(src, _)| is_set(src)).map(|(_, bit)| bit).sum::<u8>()
        };
        mods.neg |= mask(|src| src.neg);
        mods.abs |= mask(|src| src.abs);
        mods.op_sel |= mask(|src| src.is_high == Some(true));
        for (def, described) in self.defs.iter().zip(info.defs()) {
            mods.op_sel |= if def.is_high == Some(true) { described.role.modifier_bit() } else { 0 };
        }
        if let Extra::Sdwa(sdwa) = &mut mods.extra {
            sdwa.sext = mask(|src| src.sext);
        }
        Ok(())
    }

    /// Fills in the operands that the text names only once.
    fn share_registers(&mut self) -> Result<()> {
        let info = self.opcode.info();
        let returns = has_return_bit(self.opcode) && self.mods.cache.contains(CachePolicy::GLC);
        for index in 0..self.defs.len() {
            match info.tied_source(index) {
                Some(tied) if info.src(tied).role == Role::Tied => {
                    self.srcs[tied] = Written { is_high: None, ..self.defs[index].clone() }
                }
                Some(tied) if returns || info.class == Class::Ds => self.defs[index] = self.srcs[tied].clone(),
                _ => {}
            }
        }
        if has_return_bit(self.opcode) {
            self.mods.cache.remove(CachePolicy::GLC);
            if returns == matches!(self.defs[0].value, WrittenValue::Off) {
                return Err(ParseError::new(
                    self.span.clone(),
                    "an atomic needs both a result and the cache bit that returns it, or neither",
                ));
            }
        }
        if info.class == Class::Export && self.mods.flags.contains(Flags::COMPR) {
            self.srcs.swap(1, 2);
            self.srcs[2..].fill(Written::default());
        }
        Ok(())
    }

    /// An unknown value may share the literal with nothing else.
    fn take_literal_fixup(&mut self, inst: &Inst) -> Result<()> {
        let Some((index, expr)) = self.srcs.iter().enumerate().find_map(|(index, src)| match &src.value {
            WrittenValue::Unresolved(expr) => Some((index, expr)),
            _ => None,
        }) else {
            return Ok(());
        };
        let is_zero_literal =
            |(other, src): (usize, &Operand)| other != index && src.constant() == Some(0) && inst.needs_literal(other);
        if inst.srcs.iter().enumerate().any(is_zero_literal) {
            return Err(ParseError::new(expr.span.clone(), crate::Problem::SecondLiteral.to_string()));
        }
        self.fixup = Some(Fixup::Literal(Expr::clone(expr)));
        Ok(())
    }
}
