//! Operand matchers: what a source or a result can take on for free.

use rgc_ir::generic::{Flags, Op, Value};
use rgc_ir::machine::Dword;
use rgc_isa::{Extra, Feature, Omod, Opcode, SdwaSel, Type, is_inline_constant};

use super::Selector;
use super::operands::Source;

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

    /// The instruction that computed `value` as a `ty`, if it may be changed into computing something else.
    fn sole_producer(&mut self, value: Value, ty: Type) -> Option<(usize, Opcode)> {
        use Op::*;
        let computes = matches!(
            self.body[value].op,
            FAdd | FSub
                | FMul
                | Fma
                | FMulAdd
                | MinNum
                | MaxNum
                | Floor
                | Ceil
                | FTrunc
                | RoundEven
                | Canonicalize
                | Ldexp
                | FConvert
                | SignedToF
                | UnsignedToF
                | Machine(..)
                | Packed(_)
        );
        let dword = self.dword(value);
        let (index, opcode) = self.producer(dword).filter(|_| computes && self.is_foldable(value))?;
        let gives_float = opcode.info().defs()[0].ty == ty && opcode.class().is_valu();
        gives_float.then_some((index, opcode))
    }

    /// Has the instruction that computes the operand clamp it.
    pub(super) fn fold_clamp(&mut self, clamped: Clamped, ty: Type) -> bool {
        let producer = self
            .sole_producer(clamped.operand, ty)
            .filter(|_| clamped.is_only_reader)
            .filter(|(_, opcode)| opcode.legal_modifiers(&self.target).clamp);
        producer.filter(|&(index, _)| self.has_room_for_modifiers(index)).is_some_and(|(index, _)| {
            self.inst_at(index).mods.clamp = true;
            true
        })
    }

    /// Has the instruction that computes `value` scale it. The hardware does so only with IEEE mode off and denormals
    /// flushed, and loses the sign of zero.
    pub(super) fn fold_scale(&mut self, value: Value, omod: Omod, flags: Flags) -> bool {
        let mode = self.function.attributes.float_mode;
        let flushes = if self.body[value].bits == 32 { mode.flush_f32_denormals } else { mode.flush_f16_f64_denormals };
        if mode.ieee || !flushes || !flags.contains(Flags::NO_SIGNED_ZEROS) {
            return false;
        }
        let producer = self
            .sole_producer(value, float_type(self.body[value].bits))
            .filter(|(_, opcode)| opcode.legal_modifiers(&self.target).omod);
        let Some((index, _)) = producer.filter(|&(index, _)| self.has_room_for_modifiers(index)) else { return false };
        let mods = &mut self.inst_at(index).mods;
        let is_free = mods.omod == Omod::None && !mods.clamp;
        if is_free {
            mods.omod = omod;
        }
        is_free
    }

    /// A modifier needs the long encoding, which on some GPUs holds no literal.
    fn has_room_for_modifiers(&self, index: usize) -> bool {
        let inst = &self.out.blocks[self.block].insts[index];
        let rgc_ir::machine::Op::Hardware(opcode) = inst.op else { return false };
        let operands = rgc_ir::machine::operands(self.out.uses(inst)).zip(opcode.info().srcs());
        let mut constants = operands.filter_map(|(slots, info)| {
            let dwords: super::Dwords = slots.iter().map(|slot| slot.value).collect();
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
