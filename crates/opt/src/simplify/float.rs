//! Rules for floating-point operations.

use rgc_ir::generic::{Flags, FloatCondition, Inst, Op, PackedOp, Value, low_mask};
use rgc_isa::Opcode;
use smallvec::SmallVec;

use super::constant::evaluate_float;
use super::{Operation, Rewriter};

fn sign_bit(bits: u32) -> u64 {
    1 << (bits - 1)
}

fn one(bits: u32) -> u64 {
    match bits {
        16 => 0x3c00,
        32 => 1f32.to_bits().into(),
        _ => 1f64.to_bits(),
    }
}

fn argument_count(op: Op) -> usize {
    use Op::*;
    match op {
        Fma | FMulAdd => 3,
        FAdd | FSub | FMul | FDiv | CopySign | FCmp(_) | MinNum | MaxNum | Ldexp => 2,
        _ => 1,
    }
}

impl Rewriter<'_> {
    pub(super) fn fold_float(&mut self, node: Operation) -> Option<Value> {
        let [left, right, _] = node.args;
        if node.bits.max(self.bits(left)) > 64 {
            return None;
        }
        match node.op {
            Op::FNeg | Op::FAbs | Op::CopySign => return self.fold_sign(node),
            Op::Packed(PackedOp::FNeg) => return self.as_unary(left, node.op),
            Op::Packed(PackedOp::Canonicalize) => return self.is_packed_canonical(left).then(|| self.count_on(left)),
            Op::Packed(_) => return None,
            _ => {}
        }
        if self.body.as_constant(left).is_some() {
            return self.fold_leading_constant(node);
        }
        match node.op {
            Op::FAdd | Op::FSub | Op::FMul | Op::FDiv => self.fold_arithmetic(node),
            Op::Canonicalize => self.is_canonical(left, 4).then(|| self.count_on(left)),
            Op::FCmp(condition) => self.fold_fcmp(condition, node),
            Op::Ldexp => (self.body.as_constant(right) == Some(0)).then(|| self.unchanged(left)),
            Op::FConvert if node.bits == 16 && self.function.target.supports(Opcode::V_ADD_F16) => {
                self.as_widened_half(left).map(|half| self.unchanged(half))
            }
            Op::SignedToF | Op::UnsignedToF => self.fold_integer_conversion(node),
            _ => None,
        }
    }

    /// Matches a float that narrows to the half that it came from, however that is rounded.
    fn as_widened_half(&self, value: Value) -> Option<Value> {
        let keeps_denormals = !self.function.attributes.float_mode.may_flush(16);
        self.as_unary(value, Op::FConvert).filter(|&half| self.bits(half) == 16 && keeps_denormals)
    }

    /// Shaders that compute in halves widen their results, which the driver then packs for export.
    pub(super) fn fold_round_trip(&mut self, node: Operation) -> Option<Value> {
        let is_plain = node.op == Op::Machine(Opcode::V_CVT_PK_RTZ_F16_F32, Default::default());
        let halves = [self.as_widened_half(node.args[0]).filter(|_| is_plain)?, self.as_widened_half(node.args[1])?];
        let halves = halves.map(|half| self.unchanged(half));
        Some(self.concat(&halves))
    }

    /// The exact result is within the instruction's error. That flushes denormals, so the ends of the range stay.
    pub(super) fn fold_reciprocal(&mut self, node: Operation) -> Option<Value> {
        let divisor = f32::from_bits(self.body.as_constant(node.args[0])? as u32);
        let is_plain = node.op == Op::Machine(Opcode::V_RCP_F32, Default::default());
        (is_plain && divisor.is_normal() && divisor.abs() < 2f32.powi(125))
            .then(|| self.constant(divisor.recip().to_bits().into(), 32))
    }

    fn fold_leading_constant(&mut self, node: Operation) -> Option<Value> {
        let [left, right, _] = node.args;
        let args = &node.args[..argument_count(node.op)];
        if let Some(constants) =
            args.iter().map(|&arg| self.body.as_constant(arg)).collect::<Option<SmallVec<[u64; 3]>>>()
        {
            let mode = self.function.attributes.float_mode;
            let result = evaluate_float(node.op, node.bits, self.bits(left), &constants, mode)?;
            return Some(self.constant(result, node.bits));
        }
        match node.op {
            Op::FAdd | Op::FMul | Op::MinNum | Op::MaxNum => {
                Some(self.emit_with(node.op, node.bits, node.flags, &[right, left]))
            }
            Op::FCmp(condition) => Some(self.emit_with(Op::FCmp(condition.swapped()), 1, node.flags, &[right, left])),
            Op::FSub if self.is_neutral_addend(self.body.as_constant(left)?, node) => {
                let magnitude = self.unchanged(right);
                Some(self.negate(magnitude))
            }
            _ => None,
        }
    }

    fn is_neutral_addend(&self, addend: u64, node: Operation) -> bool {
        addend == sign_bit(node.bits) || addend == 0 && node.flags.contains(Flags::NO_SIGNED_ZEROS)
    }

    /// Stands for `Canonicalize` of a value that needs none.
    fn count_on(&mut self, value: Value) -> Value {
        self.body.counts_on_canonical_results = true;
        value
    }

    /// Stands for arithmetic that leaves a number as it is. That still flushes denormals and quietens NaNs, and a
    /// `Canonicalize` may have been dropped, or left out before a minimum or maximum, on the strength of it.
    fn unchanged(&mut self, value: Value) -> Value {
        let is_ieee = self.function.attributes.float_mode.ieee;
        let counts_on_it = |inst: &Inst| match inst.op {
            Op::Canonicalize | Op::Packed(PackedOp::Canonicalize) => true,
            Op::MinNum | Op::MaxNum | Op::Packed(PackedOp::MinNum | PackedOp::MaxNum) => {
                is_ieee && !inst.flags.contains(Flags::NO_NANS)
            }
            _ => false,
        };
        let body = &*self.body;
        let is_needed = body.counts_on_canonical_results
            || *self.needs_canonical_results.get_or_insert_with(|| body.listed().any(|(_, inst)| counts_on_it(inst)));
        if is_needed { self.emit(Op::Canonicalize, self.bits(value), &[value]) } else { value }
    }

    fn negate(&mut self, value: Value) -> Value {
        self.emit(Op::FNeg, self.bits(value), &[value])
    }

    fn fold_arithmetic(&mut self, node: Operation) -> Option<Value> {
        let [left, right, _] = node.args;
        let sign = sign_bit(node.bits);
        let negated = [self.as_unary(left, Op::FNeg), self.as_unary(right, Op::FNeg)];
        let (op, args) = match (node.op, negated, self.body.as_constant(right)) {
            (Op::FAdd, _, Some(constant)) if self.is_neutral_addend(constant, node) => {
                return Some(self.unchanged(left));
            }
            (Op::FSub, _, Some(constant)) if self.is_neutral_addend(constant ^ sign, node) => {
                return Some(self.unchanged(left));
            }
            (Op::FMul | Op::FDiv, _, Some(constant)) if constant == one(node.bits) => {
                return Some(self.unchanged(left));
            }
            (Op::FMul | Op::FDiv, _, Some(constant)) if constant == one(node.bits) | sign => {
                let magnitude = self.unchanged(left);
                return Some(self.negate(magnitude));
            }
            (Op::FMul | Op::FDiv, [Some(left), Some(right)], _) => (node.op, [left, right]),
            (Op::FMul, [Some(left), _], Some(constant)) => {
                (Op::FMul, [left, self.constant(constant ^ sign, node.bits)])
            }
            (Op::FAdd, [_, Some(right)], _) => (Op::FSub, [left, right]),
            (Op::FAdd, [Some(left), _], _) => (Op::FSub, [right, left]),
            (Op::FSub, [_, Some(right)], _) => (Op::FAdd, [left, right]),
            (Op::FAdd, _, Some(addend)) => return self.fuse_exact_product(node, addend),
            (Op::FSub, _, Some(subtrahend)) => return self.fuse_exact_product(node, subtrahend ^ sign),
            _ => return None,
        };
        Some(self.emit_with(op, node.bits, node.flags, &args))
    }

    /// A product with a power of two is rounded only when it is tiny or huge. A moderate addend hides the first and
    /// cannot undo the second, so fusing changes nothing and needs no permission.
    fn fuse_exact_product(&mut self, node: Operation, addend: u64) -> Option<Value> {
        let (value, factor) = self.as_with_constant(node.args[0], Op::FMul)?;
        let is_moderate =
            |pattern: u64| (2f32.powi(-60)..2f32.powi(60)).contains(&f32::from_bits(pattern as u32).abs());
        let is_power_of_two = factor & low_mask(f32::MANTISSA_DIGITS - 1) == 0;
        (node.bits == 32
            && is_power_of_two
            && is_moderate(factor)
            && is_moderate(addend)
            && self.has_one_use(node.args[0]))
        .then(|| {
            let args = [value, self.constant(factor, 32), self.constant(addend, 32)];
            self.emit_with(Op::FMulAdd, 32, node.flags, &args)
        })
    }

    fn fold_sign(&mut self, node: Operation) -> Option<Value> {
        let (value, sign) = (node.args[0], sign_bit(node.bits));
        let inner = self.node(value);
        match (node.op, inner.op) {
            (Op::FNeg, Op::Const(constant)) => Some(self.constant(constant ^ sign, node.bits)),
            (Op::FAbs, Op::Const(constant)) => Some(self.constant(constant & !sign, node.bits)),
            (Op::FNeg, Op::FNeg) => Some(inner.args[0]),
            (Op::FAbs, Op::FNeg | Op::FAbs | Op::CopySign) => Some(self.emit(Op::FAbs, node.bits, &inner.args[..1])),
            (Op::CopySign, Op::FNeg | Op::FAbs) => Some(self.binary(Op::CopySign, inner.args[0], node.args[1])),
            (Op::CopySign, _) => {
                let is_negative = self.body.as_constant(node.args[1])? & sign != 0;
                let magnitude = self.emit(Op::FAbs, node.bits, &[value]);
                Some(if is_negative { self.negate(magnitude) } else { magnitude })
            }
            _ => None,
        }
    }

    fn fold_fcmp(&mut self, condition: FloatCondition, node: Operation) -> Option<Value> {
        if condition.is_empty() || condition.is_all() {
            return Some(self.constant(condition.is_all().into(), 1));
        }
        let [left, right] = [0, 1].map(|side| self.as_unary(node.args[side], Op::FNeg));
        Some(self.emit_with(Op::FCmp(condition.swapped()), 1, node.flags, &[left?, right?]))
    }

    /// `x > c ? x : c` is a maximum, since both give the constant for a quiet NaN.
    pub(super) fn fold_float_bound(&mut self, select: Operation) -> Option<Value> {
        let test = self.node(select.args[0]);
        let (Op::FCmp(condition), [value, bound, _]) = (test.op, test.args) else { return None };
        let keeps_value_if = match [select.args[1], select.args[2]] {
            sides if sides == [value, bound] => condition,
            sides if sides == [bound, value] => condition.inverted(),
            _ => return None,
        };
        let (bits, pattern) = (select.bits, self.body.as_constant(bound)?);
        // The hardware orders the zeros, which the comparison does not.
        let (op, winning_zero) = match keeps_value_if - FloatCondition::EQUAL {
            FloatCondition::GREATER => (Op::MaxNum, 0),
            FloatCondition::LESS => (Op::MinNum, sign_bit(bits)),
            _ => return None,
        };
        let zeros_agree = pattern & !sign_bit(bits) != 0
            || select.flags.contains(Flags::NO_SIGNED_ZEROS)
            || (pattern == winning_zero) != keeps_value_if.contains(FloatCondition::EQUAL);
        let mode = self.function.attributes.float_mode;
        let is_worthwhile = self.is_canonical(value, 4) || !mode.may_flush(bits) && self.has_one_use(select.args[0]);
        (zeros_agree && is_worthwhile && self.is_canonical(bound, 0)).then(|| {
            let quiet = if mode.ieee { self.emit(Op::Canonicalize, bits, &[value]) } else { value };
            self.binary(op, quiet, bound)
        })
    }

    fn fold_integer_conversion(&mut self, node: Operation) -> Option<Value> {
        let source = self.node(node.args[0]);
        if !matches!(source.op, Op::ZExt | Op::SExt) || self.bits(source.args[0]) != 1 {
            return None;
        }
        let if_true = match (source.op, node.op) {
            (Op::ZExt, _) => one(node.bits),
            (_, Op::SignedToF) => one(node.bits) | sign_bit(node.bits),
            _ => return None,
        };
        let args = [source.args[0], self.constant(if_true, node.bits), self.constant(0, node.bits)];
        Some(self.emit(Op::Select, node.bits, &args))
    }

    /// Whether the value can be neither a signalling NaN nor a denormal that the mode flushes.
    fn is_canonical(&self, value: Value, depth: u32) -> bool {
        use Op::*;
        let inst = &self.body[value];
        let all_are = |args: &[Value]| depth > 0 && args.iter().all(|&arg| self.is_canonical(arg, depth - 1));
        match inst.op {
            FAdd | FSub | FMul | Fma | FMulAdd | FConvert | SignedToF | UnsignedToF | Canonicalize | Ldexp => true,
            Floor | Ceil | FTrunc | RoundEven | FDiv | Sqrt | Math(_) => true,
            Machine(Opcode::V_FMA_DX9_ZERO_F32, _) => true,
            FNeg | FAbs | CopySign => all_are(&inst.args[..1]),
            MinNum | MaxNum => all_are(&inst.args),
            Select => all_are(&inst.args[1..]),
            Extract(0 | 16) if inst.bits == 16 => self.is_packed_canonical(inst.args[0]),
            Const(pattern) => {
                evaluate_float(Canonicalize, inst.bits, inst.bits, &[pattern], self.function.attributes.float_mode)
                    .is_some()
            }
            _ => false,
        }
    }

    fn is_packed_canonical(&self, value: Value) -> bool {
        use PackedOp::*;
        matches!(self.body[value].op, Op::Packed(FAdd | FMul | Fma | Canonicalize))
    }
}
