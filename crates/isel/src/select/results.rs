//! Emits what a matched row builds.

use rgc_ir::generic::{Inst, Intrinsic, Op, Value};
use rgc_ir::machine::Dword;
use rgc_isa::{Class, Feature, Modifiers, Omod, Opcode, OpcodeInfo, Type};

use super::matching::Match;
use super::operands::MAX_SOURCES;
use super::rules::*;
use super::source::Src;
use super::survey::Notes;
use super::{Dwords, Selector};

/// Deeper than this among values that waited, rows fold no more, which ends the recursion.
const MAX_NESTING: u8 = 6;

/// What the user of an operation wants of its instruction.
#[derive(Clone, Copy, PartialEq)]
pub enum Outlet {
    Plain,
    /// A comparison's result in `scc` alone.
    Scc,
    /// A float of this type, scaled and then clamped.
    Modified(Type, Omod, bool),
    /// The piece of a load or store that starts at this bit.
    Piece(u32),
}

/// One application of a row.
pub struct Task<'j> {
    pub found: &'j Match,
    /// For the outermost instruction.
    output: Outlet,
    /// The dword of a bitwise operation that is being made.
    pub step: usize,
    pub has_scc: bool,
    pub flag: Src,
}

/// The operands of one ALU instruction, as its matchers fill them in.
pub struct SrcList {
    pub opcode: Opcode,
    pub info: &'static OpcodeInfo,
    pub mods: Modifiers,
    pub sources: [Src; MAX_SOURCES],
    filled: u8,
    pub next: usize,
    pub second_result: Option<Head>,
    /// The result, if it takes no instruction.
    pub shortcut: Option<Src>,
}

impl SrcList {
    #[inline]
    pub fn push(&mut self, source: Src) {
        self.sources[self.next] = source;
        self.filled |= 1 << self.next;
        self.next = self.filled.trailing_ones() as usize;
    }
}

impl Selector<'_> {
    /// Applies the match that [`cover`](Self::cover) foresaw, unless the operands have come to be elsewhere.
    #[inline(never)]
    pub(super) fn apply_foreseen(&mut self, value: Value) -> bool {
        let found = self.matches.pop().expect("matches are stacked in reverse");
        let Some(result) = self.apply_directly(&found) else {
            return self.apply(&found, Outlet::Plain).map(|dwords| self.define(value, &dwords)).is_some();
        };
        self.note_fired(found.form);
        self.define(value, &result);
        true
    }

    /// A short cut for most instructions: a single one, whose inputs need no more than their signs folded.
    #[inline(always)]
    fn apply_directly(&mut self, found: &Match) -> Option<Src> {
        let (form, mut sources, mut notes) = (found.form, [Dword::Undef.into(); 3], Notes::empty());
        let opcode = match *form.head {
            Head::Inst(opcode) if form.needs & VECTOR_UNIT != 0 && !form.is_for_each_dword => opcode,
            Head::Both(op) if found.bits == 32 => op.vector,
            _ => return None,
        };
        let (infos, takes_fields) = (opcode.info().srcs(), self.target.has(Feature::Sdwa));
        let sources = sources.get_mut(..infos.len()).filter(|_| infos.len() == form.rule.operands.len())?;
        for ((source, info), Template(head, inner)) in sources.iter_mut().zip(infos).zip(form.rule.operands) {
            let (value, neg, abs) = match (head, *inner) {
                _ if info.ty.is_16_bit() => return None,
                (&Head::Input(index), _) => (found.input(index), false, false),
                (Head::Field | Head::Unsigned | Head::Signed, &[Template(Head::Input(index), _)]) if !takes_fields => {
                    (found.input(index), false, false)
                }
                (Head::Mods, &[Template(Head::Input(index), _)]) => {
                    let (value, neg, abs) = self.strip_sign(found.input(index), true);
                    (value, neg != (found.negated >> index & 1 != 0), abs)
                }
                _ => return None,
            };
            let plain = if info.dwords(&self.target) == 2 { self.pair(value).into() } else { self.dword(value).into() };
            (*source, notes) = (Src { neg, abs, ..plain }, notes | self.about(value).notes);
        }
        let has_scalar_row = || offers_scalar(found.forms(), found.operand_bits.into(), &self.target);
        let (first_slot, result) = match *form.head {
            Head::Both(op) => (self.out.slots.len(), self.alu(op, sources[0].low(), sources[1].low()).into()),
            _ if !notes.contains(Notes::VECTOR) && has_scalar_row() => return None,
            _ if form.must_fit && !self.fits_row(opcode, sources, found) => return None,
            _ => (self.out.slots.len(), self.valu(opcode, sources)),
        };
        self.credit_to_row(first_slot);
        Some(if found.bits == 1 { self.as_mask(opcode, sources, result, false) } else { result })
    }

    pub(super) fn select_by_rules(&mut self, value: Value, output: Outlet) -> Option<Dwords> {
        let (inst, kind) = (&self.body[value], Some(self.kind(value)).filter(|kind| kind.has_alu_rows())?);
        let offer = if self.nesting < MAX_NESTING { self.offer(&inst.args, kind).0 } else { 0 };
        self.apply_first(self.subject(value, inst, kind), &inst.args, offer, output)
    }

    /// Selects an operation that stands in no block, by the rows that look no further than its operands.
    pub(super) fn compute(&mut self, kind: OpKind, bits: u32, args: &[Value], output: Outlet) -> Option<Dwords> {
        self.apply_first(Match::new(args[0], kind, bits, bits), args, 0, output)
    }

    pub(super) fn apply_first(
        &mut self,
        mut subject: Match,
        args: &[Value],
        has: u64,
        output: Outlet,
    ) -> Option<Dwords> {
        let units = match output {
            Outlet::Scc => SCALAR_UNIT,
            Outlet::Modified(..) => VECTOR_UNIT,
            Outlet::Plain | Outlet::Piece(_) => SCALAR_UNIT | VECTOR_UNIT,
        };
        let (mut result, forms) = (None, subject.forms());
        self.search(&mut subject, forms, args, has | units, |this, found| {
            result = this.apply(found, output);
            result.is_some()
        });
        result
    }

    #[inline]
    fn suits_banks(&mut self, found: &Match, output: Outlet) -> bool {
        let (needs, inputs) = (found.form.needs, found.inputs());
        let may_be_scalar = !inputs.iter().any(|&input| self.is_marked(input, Notes::VECTOR));
        match output {
            Outlet::Scc if needs & SCALAR_UNIT == 0 => false,
            Outlet::Modified(..) => matches!(found.form.head, Head::Inst(_) | Head::Own | Head::Scale(_)),
            _ if needs & SCALAR_UNIT != 0 => may_be_scalar && self.are_scalar(inputs),
            _ if needs & VECTOR_UNIT != 0 && may_be_scalar => {
                !(offers_scalar(found.forms(), found.operand_bits.into(), &self.target) && self.are_scalar(inputs))
            }
            _ => true,
        }
    }

    /// Selects those that wait, to be sure.
    fn are_scalar(&mut self, values: &[Value]) -> bool {
        values.iter().all(|&value| match self.about(value).first_part {
            0 if self.kind(value) != OpKind::Const && self.body[value].bits > 1 => self.in_scalar_unit(value),
            _ => !self.is_marked(value, Notes::VECTOR),
        })
    }

    fn apply(&mut self, found: &Match, output: Outlet) -> Option<Dwords> {
        if !self.suits_banks(found, output) {
            return None;
        }
        let (form, count) = (found.form, self.dwords_in(found.bits));
        let job = &mut Task { found, output, step: 0, has_scc: false, flag: Dword::Undef.into() };
        let operands = form.rule.operands;
        let result = match (*form.head, output) {
            (Head::Inst(opcode), Outlet::Piece(done)) => self.emit_piece(opcode, found, done),
            (Head::Own, _) if matches!(operands, [Template(Head::Matrices, _)]) => self.matrix(found.root)?,
            (Head::Run(routine), _) => self.run_routine(routine, found)?,
            (Head::Clamp | Head::Scale(_), _) => self.modify_output(found, output)?,
            (head, _) if form.is_for_each_dword && count > 1 => {
                let mut dwords = Dwords::new();
                for step in 0..count {
                    job.step = step;
                    dwords.push(self.build(&head, operands, job)?.low());
                }
                dwords
            }
            _ => Src { len: count as u8, ..self.build(form.head, operands, job)? }.into(),
        };
        self.note_fired(form);
        Some(result)
    }

    /// Has the input's own instruction clamp or scale its result.
    fn modify_output(&mut self, found: &Match, output: Outlet) -> Option<Dwords> {
        let (input, bits) = (found.inputs()[0], found.bits);
        let is_packed = matches!(found.kind, OpKind::PkMinNum | OpKind::PkMaxNum);
        let ty = if is_packed { Type::PkF16 } else { [Type::F16, Type::F32, Type::F64][bits as usize / 32] };
        let wanted = match (*found.form.head, output) {
            (Head::Scale(omod), Outlet::Plain) => Outlet::Modified(ty, omod, false),
            (Head::Scale(omod), Outlet::Modified(own, Omod::None, clamp)) if own == ty => {
                Outlet::Modified(ty, omod, clamp)
            }
            (Head::Clamp, Outlet::Plain) => Outlet::Modified(ty, Omod::None, true),
            _ => return None,
        };
        let about = self.about(input);
        let is_within_reach = about.uses == 1 && about.stretch == self.stretch && about.kind.is_movable();
        match is_within_reach.then(|| self.select_by_rules(input, wanted)).flatten() {
            None if matches!(found.form.head, Head::Clamp) => {
                self.compute(if is_packed { OpKind::PkMaxNum } else { OpKind::MaxNum }, bits, &[input; 2], wanted)
            }
            folded => folded,
        }
    }

    #[inline]
    pub(super) fn build(&mut self, head: &Head, operands: &[Template], job: &mut Task) -> Option<Src> {
        Some(match *head {
            Head::Inst(opcode) => self.build_instruction(opcode, operands, job)?,
            Head::Mask(op) => self.build_instruction(op[self.mask_dwords() - 1], operands, job)?,
            Head::Own => {
                let Op::Machine(opcode, _) = self.body[job.found.root].op else { return None };
                self.target.supports(opcode).then(|| self.build_instruction(opcode, operands, job))??
            }
            Head::Both(op) => {
                let (a, b) = (self.read_dword(&operands[0], job)?, self.read_dword(&operands[1], job)?);
                let first_slot = self.out.slots.len();
                let result = self.alu_of_sources(op, a, b);
                self.credit_to_row(first_slot);
                result.into()
            }
            Head::Pair => [self.read_dword(&operands[0], job)?.low(), self.read_dword(&operands[1], job)?.low()].into(),
            _ => unreachable!("a row's result is an instruction"),
        })
    }

    fn build_instruction(&mut self, opcode: Opcode, operands: &[Template], job: &mut Task) -> Option<Src> {
        let (info, form) = (opcode.info(), job.found.form);
        let output = std::ptr::eq(operands, form.rule.operands).then_some(job.output);
        let (mods, sources) = (Modifiers::default_for(opcode), [Dword::Undef.into(); MAX_SOURCES]);
        let list =
            &mut SrcList { opcode, info, mods, sources, filled: 0, next: 0, second_result: None, shortcut: None };
        if let Head::Own = form.head
            && let Op::Machine(_, asked) = self.body[job.found.root].op
        {
            (list.mods.clamp, list.mods.neg, list.mods.op_sel) = (asked.clamp, asked.neg, asked.op_sel);
        }
        if let Some(Outlet::Modified(ty, omod, clamp)) = output {
            let legal = opcode.legal_modifiers(&self.target);
            let takes_omod = omod == Omod::None || legal.omod && !list.mods.clamp;
            let gives_float = matches!(info.defs(), [def] if def.ty == ty) && list.mods.op_sel & 8 == 0;
            (gives_float && takes_omod && (legal.clamp || !clamp)).then_some(())?;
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
            list.push(Src::new(&[default; 2][..operand.dwords(&self.target).into()]));
        }
        let sources = &mut list.sources[..list.next];
        if form.must_fit && output.is_some() && !self.fits_row(opcode, sources, job.found) {
            return None;
        }
        let first_slot = self.out.slots.len();
        let result = match list.second_result {
            _ if info.class == Class::Salu => self.salu(opcode, sources),
            Some(Head::SharedFlag) => self.share_flag(opcode, sources, job.found.bits == 1),
            Some(_) => {
                job.flag = self.new_mask();
                self.valu_with(opcode, sources, list.mods, Some(job.flag))
            }
            None => self.valu_with(opcode, sources, list.mods, None),
        };
        self.credit_to_row(first_slot);
        let stays_in_scc = output == Some(Outlet::Scc);
        Some(if job.found.bits == 1 { self.as_mask(opcode, sources, result, stays_in_scc) } else { result })
    }

    /// A plain instruction can take in a DPP move, which saves as much as fusing two.
    fn fits_row(&self, opcode: Opcode, sources: &[Src], found: &Match) -> bool {
        let is_move = |inst: &Inst| matches!(inst.op, Op::Intrinsic(Intrinsic::UpdateDpp));
        let has_move = || found.inputs().iter().any(|&input| self.body.insts.get(input).is_some_and(is_move));
        self.fits(opcode, sources) && !(self.has_dpp_moves && has_move())
    }
}
