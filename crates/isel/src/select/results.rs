//! Emits what a matched row builds.

use rgc_ir::generic::{Intrinsic, Op, Value};
use rgc_ir::machine::Dword;
use rgc_isa::{Class, Modifiers, Omod, Opcode, OpcodeInfo, Type};

use super::build::one;
use super::matching::{Match, Subject};
use super::operands::MAX_SOURCES;
use super::rules::*;
use super::source::Source;
use super::survey::Marks;
use super::{Dwords, Selector};

/// Deeper than this among values that waited, rows fold no more, which ends the recursion.
const MAX_NESTING: u8 = 6;

/// What the user of an operation wants of its instruction.
#[derive(Clone, Copy, PartialEq)]
pub enum Output {
    Plain,
    /// A comparison's result in `scc` alone.
    Scc,
    /// A float of this type, scaled and then clamped.
    Modified(Type, Omod, bool),
    /// The piece of a load or store that starts at this bit.
    Piece(u32),
}

/// One application of a row.
pub struct Job<'j> {
    pub subject: &'j Subject<'j>,
    pub found: &'j Match,
    /// The dword of a bitwise operation that is being made.
    pub step: usize,
    pub has_scc: bool,
    pub flag: Source,
}

/// The operands of one ALU instruction, as its matchers fill them in.
pub struct SourceList {
    pub opcode: Opcode,
    pub info: &'static OpcodeInfo,
    pub mods: Modifiers,
    pub sources: [Source; MAX_SOURCES],
    filled: u8,
    pub next: usize,
    pub second_result: Option<Head>,
    /// The result, if it takes no instruction.
    pub shortcut: Option<Source>,
}

impl SourceList {
    #[inline]
    pub fn push(&mut self, source: Source) {
        self.sources[self.next] = source;
        self.filled |= 1 << self.next;
        self.next = self.filled.trailing_ones() as usize;
    }
}

impl Selector<'_> {
    /// Applies the match that [`cover`](Self::cover) foresaw, unless the operands have come to be elsewhere.
    #[inline]
    pub(super) fn apply_foreseen(&mut self, value: Value) -> bool {
        let found = self.matches.pop().expect("matches are stacked in reverse");
        let subject = self.subject(value, &self.body[value], self.kind(value));
        self.apply(&subject, &found, Output::Plain).map(|dwords| self.define(value, &dwords)).is_some()
    }

    pub(super) fn select_by_rules(&mut self, value: Value, output: Output) -> Option<Dwords> {
        let kind = Some(self.kind(value)).filter(|kind| kind.is_alu())?;
        let subject = self.subject(value, &self.body[value], kind);
        let offer = if self.nesting < MAX_NESTING { self.offer(subject.args, kind).0 } else { 0 };
        self.apply_first(Subject { has: offer, ..subject }, output)
    }

    /// Selects an operation that stands in no block, by the rows that look no further than its operands.
    pub(super) fn compute(&mut self, kind: Kind, bits: u32, args: &[Value], output: Output) -> Option<Dwords> {
        let choices = choices(kind, bits, bits);
        self.apply_first(Subject { root: args[0], args, bits, operand_bits: bits, choices, has: 0 }, output)
    }

    pub(super) fn apply_first(&mut self, mut subject: Subject, output: Output) -> Option<Dwords> {
        subject.has |= match output {
            Output::Scc => SCALAR_UNIT,
            Output::Modified(..) => VECTOR_UNIT,
            Output::Plain | Output::Piece(_) => SCALAR_UNIT | VECTOR_UNIT,
        };
        self.search(&subject, |this, found| this.apply(&subject, found, output))
    }

    #[inline]
    fn suits_banks(&mut self, subject: &Subject, found: &Match, output: Output) -> bool {
        let (needs, inputs) = (found.choice.needs, found.inputs());
        let may_be_scalar = !inputs.iter().any(|&input| self.is_marked(input, Marks::VECTOR));
        match output {
            Output::Scc if needs & SCALAR_UNIT == 0 => false,
            Output::Modified(..) => matches!(found.choice.head, Head::Inst(_) | Head::Own | Head::Scale(_)),
            _ if needs & SCALAR_UNIT != 0 => may_be_scalar && self.are_scalar(inputs),
            _ if needs & VECTOR_UNIT != 0 && may_be_scalar => {
                !(has_scalar_choice(subject.choices, subject.operand_bits, &self.target) && self.are_scalar(inputs))
            }
            _ => true,
        }
    }

    /// Selects those that wait, to be sure.
    fn are_scalar(&mut self, values: &[Value]) -> bool {
        values.iter().all(|&value| match self.about(value).first_part {
            0 if self.kind(value) != Kind::Const && self.body[value].bits > 1 => self.in_scalar_unit(value),
            _ => !self.is_marked(value, Marks::VECTOR),
        })
    }

    fn apply(&mut self, subject: &Subject, found: &Match, output: Output) -> Option<Dwords> {
        if !self.suits_banks(subject, found, output) {
            return None;
        }
        let (choice, count) = (found.choice, self.dwords_in(subject.bits));
        let job = &mut Job { subject, found, step: 0, has_scc: false, flag: Dword::Undef.into() };
        let operands = choice.rule.operands;
        let result = match (*choice.head, output) {
            (Head::Inst(opcode), Output::Piece(done)) => self.emit_piece(opcode, operands, subject, done),
            (Head::Own, _) if matches!(operands, [Template(Head::Matrices, _)]) => self.matrix(subject.root)?,
            (Head::Run(routine), _) => self.run_routine(routine, subject, found)?,
            (Head::Clamp | Head::Scale(_), _) => self.modify_output(job, output)?,
            (head, _) if choice.is_for_each_dword && count > 1 => {
                let mut dwords = Dwords::new();
                for step in 0..count {
                    job.step = step;
                    dwords.push(self.build(&head, operands, job, Some(output))?.low());
                }
                dwords
            }
            _ => {
                let result = self.build(choice.head, operands, job, Some(output))?;
                if count == 1 { one(result.low()) } else { Dwords::from_slice(result.dwords()) }
            }
        };
        if let Some(log) = &mut self.log {
            log.fired.push((self.origin, choice.remark()));
        }
        Some(result)
    }

    /// Has the input's own instruction clamp or scale its result.
    fn modify_output(&mut self, job: &Job, output: Output) -> Option<Dwords> {
        let (input, bits) = (job.found.inputs()[0], job.subject.bits);
        let is_packed = matches!(self.kind(job.subject.root), Kind::PkMinNum | Kind::PkMaxNum);
        let ty = if is_packed { Type::PkF16 } else { [Type::F16, Type::F32, Type::F64][bits as usize / 32] };
        let wanted = match (*job.found.choice.head, output) {
            (Head::Scale(omod), Output::Plain) => Output::Modified(ty, omod, false),
            (Head::Scale(omod), Output::Modified(own, Omod::None, clamp)) if own == ty => {
                Output::Modified(ty, omod, clamp)
            }
            (Head::Clamp, Output::Plain) => Output::Modified(ty, Omod::None, true),
            _ => return None,
        };
        let about = self.about(input);
        let is_within_reach = about.uses == 1 && about.stretch == self.stretch && about.kind.is_movable();
        match is_within_reach.then(|| self.select_by_rules(input, wanted)).flatten() {
            None if matches!(job.found.choice.head, Head::Clamp) => {
                self.compute(if is_packed { Kind::PkMaxNum } else { Kind::MaxNum }, bits, &[input; 2], wanted)
            }
            folded => folded,
        }
    }

    /// `output` is given for the outermost result.
    #[inline]
    pub(super) fn build(
        &mut self,
        head: &Head,
        operands: &[Template],
        job: &mut Job,
        output: Option<Output>,
    ) -> Option<Source> {
        Some(match *head {
            Head::Inst(opcode) => self.build_instruction(opcode, operands, job, output)?,
            Head::Mask(op) => self.build_instruction(op[self.mask_dwords() - 1], operands, job, output)?,
            Head::Own => {
                let Op::Machine(opcode, _) = self.body[job.subject.root].op else { return None };
                self.target.supports(opcode).then(|| self.build_instruction(opcode, operands, job, output))??
            }
            Head::Both(op) => {
                let (a, b) = (self.read_dword(&operands[0], job)?, self.read_dword(&operands[1], job)?);
                let first_slot = self.out.slots.len();
                let result = self.alu_of_sources(op, a, b);
                self.credit_to_row(first_slot);
                result.into()
            }
            Head::Pair => [self.read_dword(&operands[0], job)?.low(), self.read_dword(&operands[1], job)?.low()].into(),
            Head::InSgpr => {
                let dword = self.read_dword(&operands[0], job)?.low();
                self.in_sgpr(dword).into()
            }
            _ => unreachable!("a row's result is an instruction"),
        })
    }

    fn build_instruction(
        &mut self,
        opcode: Opcode,
        operands: &[Template],
        job: &mut Job,
        output: Option<Output>,
    ) -> Option<Source> {
        let (info, choice) = (opcode.info(), job.found.choice);
        let (mods, sources) = (Modifiers::default_for(opcode), [Dword::Undef.into(); MAX_SOURCES]);
        let list =
            &mut SourceList { opcode, info, mods, sources, filled: 0, next: 0, second_result: None, shortcut: None };
        if let Head::Own = choice.head
            && let Op::Machine(_, asked) = self.body[job.subject.root].op
        {
            (list.mods.clamp, list.mods.neg, list.mods.op_sel) = (asked.clamp, asked.neg, asked.op_sel);
        }
        if let Some(Output::Modified(ty, omod, clamp)) = output {
            let legal = opcode.legal_modifiers(&self.target);
            let takes_omod = omod == Omod::None || legal.omod && !list.mods.clamp;
            if info.defs()[0].ty != ty
                || !takes_omod
                || clamp && !legal.clamp
                || list.mods.op_sel & 8 != 0
                || info.defs().len() > 1
            {
                return None;
            }
            (list.mods.omod, list.mods.clamp) = (omod, clamp || list.mods.clamp);
        }
        for operand in operands {
            self.place(operand, job, list)?;
        }
        if list.shortcut.is_some() {
            return list.shortcut;
        }
        while let Some(operand) = info.srcs().get(list.next) {
            let default = if operand.is_tied() { Dword::Undef } else { Dword::Const(0) };
            list.push(Source::new(&[default; 2][..operand.dwords(&self.target).into()]));
        }
        let sources = &mut list.sources[..list.next];
        if choice.must_fit && output.is_some() && (!self.fits(opcode, sources) || self.would_fold_dpp(job.found)) {
            return None;
        }
        let first_slot = self.out.slots.len();
        let result = match list.second_result {
            _ if info.class == Class::Salu => self.scalar_result(opcode, sources),
            Some(Head::SharedFlag) => self.share_flag(opcode, sources, job.subject.bits == 1),
            Some(_) => {
                job.flag = self.new_mask();
                self.vector_result(opcode, sources, list.mods, Some(job.flag))
            }
            None => self.vector_result(opcode, sources, list.mods, None),
        };
        self.credit_to_row(first_slot);
        if job.subject.bits == 1 {
            return Some(self.as_mask(opcode, sources, result, output == Some(Output::Scc)));
        }
        Some(result)
    }

    /// The plain instruction can take in a DPP move, which saves as much as fusing two.
    fn would_fold_dpp(&self, found: &Match) -> bool {
        let is_move = |&input: &Value| {
            self.body.insts.get(input).is_some_and(|inst| inst.op == Op::Intrinsic(Intrinsic::UpdateDpp))
        };
        self.has_dpp_moves && found.inputs().iter().any(is_move)
    }
}
