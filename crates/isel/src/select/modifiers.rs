//! Operand matchers: what a source or a result can take on for free.

use rgc_ir::generic::{Flags, Op, Value};
use rgc_ir::machine::{Dword, Inst, operands};
use rgc_isa::{Extra, Feature, Modifiers, Omod, Opcode, SdwaSel, Type, is_inline_constant};

use super::operands::Source;
use super::{Dwords, Selector};

/// A value that is its operand clamped to [0, 1].
#[derive(Clone, Copy)]
pub struct Clamped {
    pub operand: Value,
    /// Nothing else reads what lies between the two.
    pub is_only_reader: bool,
}

pub fn float_type(bits: u32) -> Type {
    match bits {
        16 => Type::F16,
        32 => Type::F32,
        _ => Type::F64,
    }
}

impl Selector<'_> {
    /// The value as it is, or the high half of a register if it is one.
    pub(super) fn source(&mut self, value: Value) -> Source {
        if self.body[value].bits == 16
            && let (dword, 16) = self.locate(value)
        {
            let mut source = Source::from(dword);
            source.field = SdwaSel::Word1;
            return source;
        }
        match self.dword_count(value) {
            1 => self.dword(value).into(),
            _ => self.pair(value).into(),
        }
    }

    /// Also sees an extended byte or word, which SDWA reads in place.
    pub(super) fn integer_source(&mut self, value: Value) -> Source {
        let inst = &self.body[value];
        if self.has_sdwa() && inst.bits == 32 && self.is_local(value) {
            let constant = inst.args.get(1).and_then(|&arg| self.body.as_constant(arg));
            let place = match (inst.op, constant) {
                (Op::ZExt | Op::SExt, _) if matches!(self.body[inst.args[0]].op, Op::Extract(_)) => {
                    Some((self.locate(inst.args[0]), self.body[inst.args[0]].bits))
                }
                (Op::LShr | Op::AShr, Some(from @ (16 | 24))) => {
                    Some(((self.dword(inst.args[0]), from as u32), 32 - from as u32))
                }
                (Op::And, Some(mask @ (0xff | 0xffff))) => Some((self.shifted_down(inst.args[0]), mask.count_ones())),
                _ => None,
            };
            if let Some(((dword, from), len)) = place
                && let Some(field) = sdwa_field(from, len).filter(|_| self.is_vector(dword))
            {
                let mut source = Source::from(dword);
                (source.field, source.sext) = (field, matches!(inst.op, Op::SExt | Op::AShr));
                return source;
            }
        }
        self.source(value)
    }

    /// For a 32-bit value that is another shifted right by a constant: that other one, and the amount.
    pub(super) fn shifted_down(&mut self, value: Value) -> (Dword, u32) {
        let inst = &self.body[value];
        match inst.args.get(1).and_then(|&amount| self.body.as_constant(amount)) {
            Some(amount @ ..32) if inst.op == Op::LShr => (self.dword(inst.args[0]), amount as u32),
            _ => (self.dword(value), 0),
        }
    }

    /// Looks through `fneg` and `fabs`: gives the value inside, and whether it is negated and made absolute.
    pub(super) fn strip_sign(&self, mut value: Value) -> (Value, bool, bool) {
        let (mut neg, mut abs) = (false, false);
        loop {
            match self.body[value].op {
                Op::FNeg => neg ^= !abs,
                Op::FAbs => abs = true,
                _ => return (value, neg, abs),
            }
            value = self.body[value].args[0];
        }
    }

    pub(super) fn float_source(&mut self, value: Value) -> Source {
        let (inner, neg, abs) = self.strip_sign(value);
        let mut source = self.source(inner);
        (source.neg, source.abs) = (neg, abs);
        source
    }

    /// The instruction that computed `value` as a `ty`, if repeating it with another output modifier makes it dead.
    fn sole_producer(&mut self, value: Value, ty: Type) -> Option<(Opcode, Inst)> {
        let dword = self.dword(value);
        let is_alias = matches!(self.body[value].op, Op::Extract(_) | Op::Concat | Op::Freeze | Op::Intrinsic(_));
        let (opcode, inst) = self.repeatable_producer(dword).filter(|_| self.is_foldable(value) && !is_alias)?;
        let dwords = self.dwords(value);
        let is_whole = self.out.defs(&inst).iter().map(|def| def.value()).eq(dwords);
        let gives_float = opcode.info().defs()[0].ty == ty && opcode.class().is_valu() && inst.mods.op_sel & 8 == 0;
        (is_whole && gives_float && self.has_room_for_modifiers(opcode, &inst)).then_some((opcode, inst))
    }

    fn with_output_modifiers(&mut self, opcode: Opcode, earlier: &Inst, mods: Modifiers) -> Dwords {
        let result = self.repeat(earlier, opcode, mods, None);
        self.note_leading_zeros(result[0], self.facts(self.out.defs(earlier)[0].value()).leading_zeros.into());
        result
    }

    /// The instruction that computes the operand, clamping it as well.
    pub(super) fn fold_clamp(&mut self, clamped: Clamped, ty: Type) -> Option<Dwords> {
        let (opcode, inst) = self.sole_producer(clamped.operand, ty).filter(|_| clamped.is_only_reader)?;
        let mods = Modifiers { clamp: true, ..inst.mods };
        opcode.legal_modifiers(&self.target).clamp.then(|| self.with_output_modifiers(opcode, &inst, mods))
    }

    /// The instruction that computes `value`, scaling it as well. The hardware does so only with IEEE mode off and
    /// denormals flushed, and loses the sign of zero.
    pub(super) fn fold_scale(&mut self, value: Value, omod: Omod, flags: Flags) -> Option<Dwords> {
        let (mode, bits) = (self.function.attributes.float_mode, self.body[value].bits);
        if mode.ieee || !mode.flushes(bits) || !flags.contains(Flags::NO_SIGNED_ZEROS) {
            return None;
        }
        let (opcode, inst) = self.sole_producer(value, float_type(bits))?;
        let is_free = opcode.legal_modifiers(&self.target).omod && inst.mods.omod == Omod::None && !inst.mods.clamp;
        is_free.then(|| self.with_output_modifiers(opcode, &inst, Modifiers { omod, ..inst.mods }))
    }

    /// A modifier needs the long encoding, which on some GPUs holds no literal.
    fn has_room_for_modifiers(&self, opcode: Opcode, inst: &Inst) -> bool {
        let operands = operands(self.out.uses(inst)).zip(opcode.info().srcs());
        let mut constants = operands.filter_map(|(slots, info)| {
            let dwords: Dwords = slots.iter().map(|slot| slot.value()).collect();
            Some((Source::new(dwords.get(..2).unwrap_or(&dwords)).bits()?, info.ty))
        });
        inst.mods.extra == Extra::None
            && (self.target.has(Feature::Vop3Literal)
                || constants.all(|(bits, ty)| is_inline_constant(bits, ty, &self.target)))
    }
}

fn sdwa_field(from: u32, len: u32) -> Option<SdwaSel> {
    use SdwaSel::*;
    match len {
        8 if from.is_multiple_of(8) => [Byte0, Byte1, Byte2, Byte3].get(from as usize / 8).copied(),
        16 if from.is_multiple_of(16) => [Word0, Word1].get(from as usize / 16).copied(),
        _ => None,
    }
}
