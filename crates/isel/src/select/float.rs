//! Floating-point arithmetic and conversions.

use rgc_ir::generic::{Body, Flags, Inst, Op, PackedOp, Value};
use rgc_ir::machine::Dword;
use rgc_isa::Opcode::{self, *};
use rgc_isa::{Feature, Modifiers, Omod, SdwaSel};
use smallvec::SmallVec;

use super::alu::{AND, LSHR, OR};
use super::build::{constant_pair, one};
use super::modifiers::{Clamped, float_type};
use super::operands::Source;
use super::{Dwords, Selector};

/// A float operand that may be negated on the way.
#[derive(Clone, Copy)]
struct Term {
    value: Value,
    negated: bool,
}

impl Term {
    fn new(value: Value) -> Self {
        Term { value, negated: false }
    }
}

fn by_width<T>(bits: u32, [half, single, double]: [T; 3]) -> Option<T> {
    match bits {
        16 => Some(half),
        32 => Some(single),
        64 => Some(double),
        _ => None,
    }
}

fn vector_opcode(op: Op, from: u32, to: u32) -> Option<Opcode> {
    let same_width = match (op, from, to) {
        (Op::FAdd, ..) => [V_ADD_F16, V_ADD_F32, V_ADD_F64],
        (Op::FMul, ..) => [V_MUL_F16, V_MUL_F32, V_MUL_F64],
        (Op::MinNum, ..) => [V_MIN_F16, V_MIN_F32, V_MIN_F64],
        (Op::MaxNum | Op::Canonicalize, ..) => [V_MAX_F16, V_MAX_F32, V_MAX_F64],
        (Op::Floor, ..) => [V_FLOOR_F16, V_FLOOR_F32, V_FLOOR_F64],
        (Op::Ceil, ..) => [V_CEIL_F16, V_CEIL_F32, V_CEIL_F64],
        (Op::FTrunc, ..) => [V_TRUNC_F16, V_TRUNC_F32, V_TRUNC_F64],
        (Op::RoundEven, ..) => [V_RNDNE_F16, V_RNDNE_F32, V_RNDNE_F64],
        (Op::Ldexp, ..) => [V_LDEXP_F16, V_LDEXP_F32, V_LDEXP_F64],
        (Op::FrexpMantissa, ..) => [V_FREXP_MANT_F16, V_FREXP_MANT_F32, V_FREXP_MANT_F64],
        (Op::FrexpExponent, ..) => [V_FREXP_EXP_I16_F16, V_FREXP_EXP_I32_F32, V_FREXP_EXP_I32_F64],
        (Op::FConvert, 16, 32) => return Some(V_CVT_F32_F16),
        (Op::FConvert, 32, 16) => return Some(V_CVT_F16_F32),
        (Op::FConvert, 32, 64) => return Some(V_CVT_F64_F32),
        (Op::FConvert, 64, 32) => return Some(V_CVT_F32_F64),
        (Op::FToSigned, 16, 16) | (Op::FToSigned, 32 | 64, 32) => [V_CVT_I16_F16, V_CVT_I32_F32, V_CVT_I32_F64],
        (Op::FToUnsigned, 16, 16) | (Op::FToUnsigned, 32 | 64, 32) => [V_CVT_U16_F16, V_CVT_U32_F32, V_CVT_U32_F64],
        (Op::SignedToF, 16, 16) | (Op::SignedToF, 32, 32 | 64) => {
            return by_width(to, [V_CVT_F16_I16, V_CVT_F32_I32, V_CVT_F64_I32]);
        }
        (Op::UnsignedToF, 16, 16) | (Op::UnsignedToF, 32, 32 | 64) => {
            return by_width(to, [V_CVT_F16_U16, V_CVT_F32_U32, V_CVT_F64_U32]);
        }
        _ => return None,
    };
    by_width(from, same_width)
}

/// The instruction of GPUs whose scalar unit has floats.
pub fn scalar_opcode(body: &Body, inst: &Inst) -> Option<Opcode> {
    let from = body[*inst.args.first()?].bits;
    let [half, single] = match (inst.op, from, inst.bits) {
        (Op::FAdd, ..) => [S_ADD_F16, S_ADD_F32],
        (Op::FSub, ..) => [S_SUB_F16, S_SUB_F32],
        (Op::FMul, ..) => [S_MUL_F16, S_MUL_F32],
        (Op::Fma | Op::FMulAdd, ..) => [S_FMAC_F16, S_FMAC_F32],
        (Op::MinNum, ..) => [S_MIN_F16, S_MIN_F32],
        (Op::MaxNum, ..) => [S_MAX_F16, S_MAX_F32],
        (Op::Floor, ..) => [S_FLOOR_F16, S_FLOOR_F32],
        (Op::Ceil, ..) => [S_CEIL_F16, S_CEIL_F32],
        (Op::FTrunc, ..) => [S_TRUNC_F16, S_TRUNC_F32],
        (Op::RoundEven, ..) => [S_RNDNE_F16, S_RNDNE_F32],
        (Op::FConvert, 16, 32) | (Op::FConvert, 32, 16) => [S_CVT_F32_F16, S_CVT_F16_F32],
        (Op::FToSigned, 32, 32) => return Some(S_CVT_I32_F32),
        (Op::FToUnsigned, 32, 32) => return Some(S_CVT_U32_F32),
        (Op::SignedToF, 32, 32) => return Some(S_CVT_F32_I32),
        (Op::UnsignedToF, 32, 32) => return Some(S_CVT_F32_U32),
        _ => return None,
    };
    by_width(from, [Some(half), Some(single), None])?
}

/// The bits of 0.5, 1, 2 and 4.
fn powers_of_two(bits: u32) -> [u64; 4] {
    let (one, step) =
        by_width(bits, [(0x3c00, 1 << 10), (0x3f80_0000, 1 << 23), (0x3ff << 52, 1 << 52)]).unwrap_or((1, 1));
    [one - step, one, one + step, one + 2 * step]
}

impl Selector<'_> {
    pub(super) fn float(&mut self, value: Value) -> Option<Dwords> {
        let inst = &self.body[value];
        let (a, b) = (*inst.args.first()?, *inst.args.last()?);
        if let Some(result) = self.scalar_float(value).or_else(|| self.fold_into_result(value)) {
            return Some(result);
        }
        Some(match inst.op {
            Op::FNeg | Op::FAbs => {
                let (inner, neg, abs) = self.strip_sign(value);
                let mut source = Source::new(&self.dwords(inner));
                (source.neg, source.abs) = (neg, abs);
                self.apply_sign(&mut source, inst.bits);
                Dwords::from_slice(source.dwords())
            }
            Op::CopySign => self.copy_sign(a, b),
            Op::Canonicalize if !self.target.has(Feature::MinMaxDenormModes) && self.may_flush(inst.bits) => {
                let one = constant_pair(powers_of_two(inst.bits)[1]);
                let sources = [Source::new(&one[..self.dword_count(value)]), self.float_source(a)];
                self.valu(vector_opcode(Op::FMul, inst.bits, inst.bits)?, &sources)
            }
            Op::FAdd | Op::FSub => self.add_floats(value)?,
            Op::Fma | Op::FMulAdd => {
                let terms = [0, 1, 2].map(|index| Term::new(inst.args[index]));
                self.multiply_add(terms, inst.bits, matches!(inst.op, Op::Fma))?
            }
            op => {
                let from = self.body[a].bits;
                if let Some(result) = self.convert_byte(value).or_else(|| self.round_mixed_result(value)) {
                    return Some(one(result));
                }
                let opcode = vector_opcode(op, from, inst.bits)?;
                let result = match op {
                    Op::SignedToF | Op::UnsignedToF => {
                        let source = self.integer_source(a);
                        self.valu(opcode, &[source])
                    }
                    _ if opcode.info().srcs().len() == 1 => {
                        let source = self.float_source(a);
                        self.valu(opcode, &[source])
                    }
                    _ => {
                        let first = self.float_source(a);
                        let second = if matches!(op, Op::Ldexp) { self.dword(b).into() } else { self.float_source(b) };
                        self.valu(opcode, &[first, second])
                    }
                };
                // The integer work that follows, such as the rest of a division, can then run on the scalar unit.
                if opcode == V_CVT_U32_F32 && self.is_uniform(value) && self.target.supports(S_MUL_HI_U32) {
                    return Some(one(self.in_sgpr(result[0])));
                }
                if opcode == V_FREXP_EXP_I16_F16 { one(self.bit_field(result[0], 0, 16, true)) } else { result }
            }
        })
    }

    fn scalar_float(&mut self, value: Value) -> Option<Dwords> {
        let inst = &self.body[value];
        if !self.target.has(Feature::ScalarFloat) || !inst.args.iter().all(|&arg| self.in_scalar_unit(arg)) {
            return None;
        }
        let opcode = scalar_opcode(self.body, inst)?;
        let sources: Dwords = inst.args.iter().map(|&arg| self.dword(arg)).collect();
        Some(one(self.salu1(opcode, &sources)))
    }

    /// Clamping and scaling by 2, 4 or a half, which the operand's instruction can do on its way out.
    fn fold_into_result(&mut self, value: Value) -> Option<Dwords> {
        let inst = &self.body[value];
        if let Some(clamped) = self.as_clamp(value) {
            return self.clamp(clamped);
        }
        let (Op::FMul, &[operand, factor]) = (inst.op, &inst.args[..]) else { return None };
        let factor = self.body.as_constant(factor)?;
        let omod = [Omod::Div2, Omod::None, Omod::Mul2, Omod::Mul4]
            [powers_of_two(inst.bits).iter().position(|&power| power == factor)?];
        if omod == Omod::None { None } else { self.fold_scale(operand, omod, inst.flags) }
    }

    pub(super) fn clamp(&mut self, clamped: Clamped) -> Option<Dwords> {
        let (operand, bits) = (clamped.operand, self.body[clamped.operand].bits);
        if let Some(folded) = self.fold_clamp(clamped, float_type(bits)) {
            return Some(folded);
        }
        let (opcode, source) = (vector_opcode(Op::MaxNum, bits, bits)?, self.float_source(operand));
        Some(self.valu_with(opcode, &[source, source], Modifiers { clamp: true, ..Modifiers::default() }))
    }

    /// NaN must go to 0, as it does in the hardware.
    pub(super) fn as_clamp(&self, value: Value) -> Option<Clamped> {
        let inst = &self.body[value];
        let (max, min, unit) = match inst.op {
            Op::MinNum | Op::MaxNum | Op::Machine(V_MED3_F32 | V_MED3_F16, _) => {
                (Op::MaxNum, Op::MinNum, powers_of_two(inst.bits)[1])
            }
            Op::Packed(PackedOp::MinNum | PackedOp::MaxNum) => {
                (Op::Packed(PackedOp::MaxNum), Op::Packed(PackedOp::MinNum), 0x3c00_3c00)
            }
            _ => return None,
        };
        let is = |arg: &Value, bound: u64| self.body.as_constant(*arg) == Some(bound);
        let without = |args: &[Value], bound| match args {
            [x, constant] | [constant, x] if is(constant, bound) => Some(*x),
            _ => None,
        };
        let nan_is_zero = self.function.attributes.float_mode.dx10_clamp;
        if let [x, y, z] = inst.args[..] {
            let has_bounds = |a: &Value, b: &Value| is(a, 0) && is(b, unit) || is(b, 0) && is(a, unit);
            let orders = [(x, y, z), (y, z, x), (z, x, y)];
            return orders
                .into_iter()
                .find(|(_, a, b)| nan_is_zero && has_bounds(a, b))
                .map(|(operand, ..)| Clamped { operand, is_only_reader: true });
        }
        let (outer_bound, inner_op, inner_bound) = if inst.op == min { (unit, max, 0) } else { (0, min, unit) };
        let half_way = without(&inst.args, outer_bound)?;
        let inner = &self.body[half_way];
        let nan_agrees = inner.flags.contains(Flags::NO_NANS) || nan_is_zero && inst.op == min;
        let operand = without(&inner.args, inner_bound).filter(|_| inner.op == inner_op && nan_agrees)?;
        Some(Clamped { operand, is_only_reader: self.is_foldable(half_way) })
    }

    fn copy_sign(&mut self, magnitude: Value, sign: Value) -> Dwords {
        let mut dwords = self.dwords(magnitude);
        let top = dwords.len() - 1;
        let sign_bit = if self.body[magnitude].bits == 16 { 1 << 15 } else { 1 << 31 };
        let sign = self.part(sign, top);
        dwords[top] = if self.all_scalar(&[dwords[top], sign]) {
            let (kept, taken) = (self.alu_const(AND, dwords[top], sign_bit - 1), self.alu_const(AND, sign, sign_bit));
            self.alu(OR, kept, taken)
        } else {
            self.valu1(V_BFI_B32, &[Dword::Const(sign_bit - 1), dwords[top], sign])
        };
        dwords
    }

    fn term_source(&mut self, term: Term) -> Source {
        let source = self.float_source(term.value);
        if term.negated { source.negated() } else { source }
    }

    /// `v_mad_f32` rounds twice, so it is exact for a separate multiply and add, but it flushes denormals.
    fn has_unfused_multiply_add(&self, bits: u32) -> bool {
        bits == 32 && self.function.attributes.float_mode.flushes(32) && self.target.supports(V_MAD_F32)
    }

    fn may_flush(&self, bits: u32) -> bool {
        self.function.attributes.float_mode.may_flush(bits)
    }

    fn can_mix(&self, opcode: Opcode) -> bool {
        let flushes_halves = opcode == V_MAD_MIX_F32 && self.target.has(Feature::MadMixFlushesHalves);
        self.target.supports(opcode) && (!flushes_halves || self.function.attributes.float_mode.flushes(16))
    }

    fn has_fast_fma(&self, bits: u32) -> bool {
        bits != 32 || self.target.has(Feature::FastFmaF32)
    }

    fn terms_of_sum(&self, value: Value) -> [Term; 2] {
        let inst = &self.body[value];
        [Term::new(inst.args[0]), Term { value: inst.args[1], negated: matches!(inst.op, Op::FSub) }]
    }

    /// The two factors and the addend of a sum that may take in a product.
    fn as_multiply_add(&self, value: Value) -> Option<[Term; 3]> {
        let (inst, terms) = (&self.body[value], self.terms_of_sum(value));
        let product_of = |term: Term| {
            let (product, neg, abs) = self.strip_sign(term.value);
            let multiply = &self.body[product];
            let contracts = (multiply.flags & inst.flags).contains(Flags::CONTRACT) && self.has_fast_fma(inst.bits);
            let fuses =
                matches!(multiply.op, Op::FMul) && !abs && (contracts || self.has_unfused_multiply_add(inst.bits));
            (fuses && self.is_local(product)).then_some(Term { value: product, negated: neg != term.negated })
        };
        let candidates = [(terms[0], terms[1]), (terms[1], terms[0])].into_iter();
        let candidates = candidates.filter_map(|(term, addend)| Some((product_of(term)?, addend)));
        let (product, addend) = candidates.min_by_key(|(product, _)| !self.is_foldable(product.value))?;
        let factors = &self.body[product.value].args;
        Some([Term { value: factors[0], negated: product.negated }, Term::new(factors[1]), addend])
    }

    fn add_floats(&mut self, value: Value) -> Option<Dwords> {
        let (inst, terms) = (&self.body[value], self.terms_of_sum(value));
        if let Some(terms) = self.as_multiply_add(value) {
            return self.multiply_add(terms, inst.bits, false);
        }
        if let Some(mixed) = self.add_mixed(terms, inst.bits) {
            return Some(one(mixed));
        }
        let sources = terms.map(|term| self.term_source(term));
        self.add_sources(sources, inst.bits)
    }

    /// Prefers a subtraction to a modifier, which keeps the short encoding.
    fn add_sources(&mut self, [a, b]: [Source; 2], bits: u32) -> Option<Dwords> {
        let subtract = by_width(bits, [Some(V_SUB_F16), Some(V_SUB_F32), None])?;
        Some(match subtract {
            Some(subtract) if b.neg => self.valu(subtract, &[a, b.negated()]),
            Some(subtract) if a.neg => self.valu(subtract, &[b, a.negated()]),
            _ => self.valu(vector_opcode(Op::FAdd, bits, bits)?, &[a, b]),
        })
    }

    fn multiply_add(&mut self, terms: [Term; 3], bits: u32, must_fuse: bool) -> Option<Dwords> {
        let unfused = !must_fuse && self.has_unfused_multiply_add(bits);
        let mixed = if unfused { V_MAD_MIX_F32 } else { V_FMA_MIX_F32 };
        if bits == 32 && self.can_mix(mixed) && terms.iter().any(|term| self.widened_half(term.value).is_some()) {
            let operands = terms.map(|term| self.mixed_source(term));
            return Some(one(self.emit_mixed(mixed, operands)));
        }
        let sources = terms.map(|term| self.term_source(term));
        if !must_fuse && !unfused && !self.has_fast_fma(bits) {
            let product = self.valu(V_MUL_F32, &sources[..2]);
            return self.add_sources([Source::new(&product), sources[2]], bits);
        }
        let opcode = match by_width(bits, [V_FMA_F16, V_FMA_F32, V_FMA_F64])? {
            _ if unfused => V_MAD_F32,
            V_FMA_F16 if !self.target.supports(V_FMA_F16) => V_FMA_LEGACY_F16,
            fused => fused,
        };
        Some(self.valu(opcode, &sources))
    }

    /// The half that a float was widened from, with any change of sign still to be applied.
    fn widened_half(&self, value: Value) -> Option<(Value, bool, bool)> {
        let (inner, neg, abs) = self.strip_sign(value);
        let inst = &self.body[inner];
        (matches!(inst.op, Op::FConvert) && self.body[inst.args[0]].bits == 16).then(|| (inst.args[0], neg, abs))
    }

    /// A source of a mixed-precision instruction, and whether it is a half.
    fn mixed_source(&mut self, term: Term) -> (Source, bool) {
        let Some((half, neg, abs)) = self.widened_half(term.value) else { return (self.term_source(term), false) };
        let mut source = self.float_source(half);
        source.neg = (source.neg && !abs) ^ neg ^ term.negated;
        source.abs |= abs;
        (source, true)
    }

    /// Adds a widened half without widening it first, as `half * 1 + other`.
    fn add_mixed(&mut self, terms: [Term; 2], bits: u32) -> Option<Dword> {
        let saves_conversion = |term: &Term| self.widened_half(term.value).is_some() && self.is_foldable(term.value);
        let is_constant = |term: &Term| self.body.as_constant(term.value).is_some();
        let pays = bits == 32 && terms.iter().any(saves_conversion) && !terms.iter().any(is_constant);
        (pays && self.target.supports(V_FMA_MIX_F32)).then(|| {
            let [a, b] = terms.map(|term| self.mixed_source(term));
            self.emit_mixed(V_FMA_MIX_F32, [a, (Source::constant(0x3c00), true), b])
        })
    }

    fn emit_mixed(&mut self, opcode: Opcode, operands: [(Source, bool); 3]) -> Dword {
        let mut mods = Modifiers::default();
        let mut sources = SmallVec::<[Source; 4]>::new();
        for ((mut source, is_half), bit) in operands.into_iter().zip([1, 2, 4]) {
            if is_half {
                mods.op_sel_hi |= bit;
            } else if source.bits().is_some() {
                // The table reads this operand's constants as halves, so a float goes through a register.
                self.apply_sign(&mut source, 32);
                if source.bits() != Some(0) {
                    source = self.in_sgpr(source.dwords()[0]).into();
                }
            }
            if source.field == SdwaSel::Word1 && source.bits().is_none() {
                mods.op_sel |= bit;
                source.field = SdwaSel::Dword;
            }
            sources.push(source);
        }
        if opcode.info().tied_source(0).is_some() {
            sources.push(Dword::Undef.into());
        }
        self.valu_with(opcode, &sources, mods)[0]
    }

    /// Has a mixed-precision instruction round its own result to a half. Some GPUs then skip the rounding to `float`,
    /// which takes `contract` on both operations.
    fn round_mixed_result(&mut self, value: Value) -> Option<Dword> {
        let inst = &self.body[value];
        let (operand, wide) = (inst.args[0], &self.body[inst.args[0]]);
        let is_arithmetic = matches!(wide.op, Op::Fma | Op::FMulAdd | Op::FAdd | Op::FSub | Op::FMul);
        let contracts = (inst.flags & wide.flags).contains(Flags::CONTRACT);
        if inst.op != Op::FConvert || inst.bits != 16 || !is_arithmetic || !contracts || !self.is_foldable(operand) {
            return None;
        }
        let dword = self.dword(operand);
        let (opcode, earlier) = match self.repeatable_producer(dword)? {
            (V_FMA_MIX_F32, earlier) => (V_FMA_MIXLO_F16, earlier),
            (V_MAD_MIX_F32, earlier) => (V_MAD_MIXLO_F16, earlier),
            (V_FMA_F32 | V_MUL_F32, _) => return self.multiply_into_half(operand),
            _ => return None,
        };
        self.target.supports(opcode).then(|| self.repeat(&earlier, opcode, earlier.mods, Some(Dword::Undef))[0])
    }

    /// Computes floats with the mixed-precision instruction.
    fn multiply_into_half(&mut self, value: Value) -> Option<Dword> {
        let inst = &self.body[value];
        if !self.target.supports(V_FMA_MIXLO_F16) {
            return None;
        }
        let mut operand = |index: usize| self.mixed_source(Term::new(inst.args[index]));
        let operands = match inst.op {
            Op::FMul => [operand(0), operand(1), (Source::constant(0), true)],
            Op::Fma | Op::FMulAdd => [operand(0), operand(1), operand(2)],
            _ => self.as_multiply_add(value)?.map(|term| self.mixed_source(term)),
        };
        let result = self.emit_mixed(V_FMA_MIXLO_F16, operands);
        if inst.op == Op::FMul {
            // Only adding -0 keeps the sign of a zero.
            self.last_inst().mods.neg |= 1 << 2;
        }
        Some(result)
    }

    /// An unsigned byte converts from any place in its register.
    fn convert_byte(&mut self, value: Value) -> Option<Dword> {
        let inst = &self.body[value];
        let (operand, integer) = (inst.args[0], &self.body[inst.args[0]]);
        let is_conversion = matches!(inst.op, Op::UnsignedToF | Op::SignedToF) && inst.bits == 32;
        if !is_conversion || integer.bits != 32 {
            return None;
        }
        let constant = integer.args.get(1).and_then(|&arg| self.body.as_constant(arg));
        let (dword, from) = match (integer.op, constant) {
            (Op::ZExt, _) if self.body[integer.args[0]].bits == 8 => self.locate(integer.args[0]),
            (Op::And, Some(0xff)) => self.shifted_down(integer.args[0]),
            (Op::LShr, Some(24)) => self.shifted_down(operand),
            _ => return None,
        };
        let (dword, from) = if from % 8 == 0 { (dword, from) } else { (self.alu_const(LSHR, dword, from), 0) };
        let opcode = [V_CVT_F32_UBYTE0, V_CVT_F32_UBYTE1, V_CVT_F32_UBYTE2, V_CVT_F32_UBYTE3][from as usize / 8];
        Some(self.valu1(opcode, &[dword]))
    }
}
