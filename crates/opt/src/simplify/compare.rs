//! Rules for integer comparisons.

use cranelift_entity::EntityRef;
use rgc_ir::generic::{Bits, Flags, IntCondition, Op, Value, is_identity_asm, low_mask};

use super::constant::evaluate_comparison;
use super::{Operation, Rewriter, Sweep};

const FLOAT_EXPONENT: u64 = 0x7f80_0000;
/// Masks for `IsClass`.
const ZERO_OR_DENORMAL: u16 = 0x0f0;
const INFINITY_OR_NAN: u16 = 0x207;
const EVERY_CLASS: u16 = 0x3ff;

fn unsigned(condition: IntCondition) -> IntCondition {
    use IntCondition::*;
    match condition {
        Slt => Ult,
        Sle => Ule,
        Sgt => Ugt,
        Sge => Uge,
        other => other,
    }
}

impl Rewriter<'_> {
    fn icmp(&mut self, condition: IntCondition, left: Value, right: Value) -> Value {
        self.emit(Op::ICmp(condition), 1, &[left, right])
    }

    pub(super) fn fold_icmp(&mut self, condition: IntCondition, left: Value, right: Value) -> Option<Value> {
        let bits = self.bits(left);
        if bits > 64 {
            return None;
        }
        let outcome = match (self.body.as_constant(left), self.body.as_constant(right)) {
            (Some(left), Some(right)) => Some(evaluate_comparison(condition, bits, left, right)),
            (Some(_), None) => return Some(self.icmp(condition.swapped(), right, left)),
            _ if left == right => Some(evaluate_comparison(condition, bits, 0, 0)),
            _ => self.decide_by_facts(condition, left, right),
        };
        if let Some(outcome) = outcome {
            return Some(self.constant(outcome.into(), 1));
        }
        let specific = self.body.as_constant(right).and_then(|right| self.fold_icmp_constant(condition, left, right));
        specific.or_else(|| self.narrow_icmp(condition, left, right))
    }

    fn decide_by_facts(&self, condition: IntCondition, left: Value, right: Value) -> Option<bool> {
        let (a, b, bits) = (self.facts(left), self.facts(right), self.bits(left));
        let is_negative = |ones: u64| ones >> (bits - 1) == 1;
        if condition.is_signed() && !(a.is_non_negative(bits) && b.is_non_negative(bits)) {
            return (a.is_non_negative(bits) && is_negative(b.ones)).then(|| evaluate_comparison(condition, 2, 1, 0));
        }
        let is_less = |a: Bits, b: Bits| match () {
            _ if a.max < b.ones => Some(true),
            _ => (a.ones >= b.max).then_some(false),
        };
        match unsigned(condition) {
            IntCondition::Ult => is_less(a, b),
            IntCondition::Ugt => is_less(b, a),
            IntCondition::Uge => is_less(a, b).map(|less| !less),
            IntCondition::Ule => is_less(b, a).map(|less| !less),
            _ => {
                let differ = a.ones & b.zeros != 0 || a.zeros & b.ones != 0 || a.max < b.ones;
                differ.then_some(condition == IntCondition::Ne)
            }
        }
    }

    /// Matches a value that a condition chooses from two constants.
    fn as_two_constants(&self, value: Value) -> Option<(Value, u64, u64)> {
        let node = self.node(value);
        match node.op {
            Op::ZExt if self.bits(node.args[0]) == 1 => Some((node.args[0], 1, 0)),
            Op::SExt if self.bits(node.args[0]) == 1 => Some((node.args[0], low_mask(node.bits), 0)),
            Op::Select => {
                Some((node.args[0], self.body.as_constant(node.args[1])?, self.body.as_constant(node.args[2])?))
            }
            _ => (node.bits == 1).then_some((value, 1, 0)),
        }
    }

    fn fold_icmp_constant(&mut self, condition: IntCondition, left: Value, constant: u64) -> Option<Value> {
        let inner = self.node(left);
        // Drivers hide a ballot's condition so that no optimiser moves the ballot, which rgc never does.
        if matches!(inner.op, Op::InlineAsm(_))
            && is_identity_asm(self.body, left)
            && self.bits(inner.args[0]) == inner.bits
        {
            let is_plain =
                self.body.as_constant(inner.args[0]).is_some() || self.as_two_constants(inner.args[0]).is_some();
            let constant = self.constant(constant, inner.bits);
            return is_plain.then(|| self.icmp(condition, inner.args[0], constant));
        }
        if let Some((choice, if_true, if_false)) = self.as_two_constants(left) {
            let [if_true, if_false] =
                [if_true, if_false].map(|side| evaluate_comparison(condition, inner.bits, side, constant));
            return Some(match (if_true, if_false) {
                (true, false) => choice,
                (false, true) => self.not(choice),
                _ => self.constant(if_true.into(), 1),
            });
        }
        if !matches!(condition, IntCondition::Eq | IntCondition::Ne) || !self.has_one_use(left) {
            return None;
        }
        if let Some(test) = self.compare_in_place(condition, inner, constant) {
            return Some(test);
        }
        let moved = match inner.op {
            Op::Sub | Op::Xor if constant == 0 => return Some(self.icmp(condition, inner.args[0], inner.args[1])),
            Op::And if constant == 0 && self.has_one_use(inner.args[0]) => {
                let (whole, amount) =
                    self.as_with_constant(inner.args[0], Op::LShr).filter(|&(_, amount)| amount < 32)?;
                let mask = self.body.as_constant(inner.args[1])? << amount;
                let (masked, zero) =
                    (self.with_constant(Op::And, Flags::empty(), whole, mask), self.constant(0, inner.bits));
                return Some(self.icmp(condition, masked, zero));
            }
            Op::Add => constant.wrapping_sub(self.body.as_constant(inner.args[1])?),
            Op::Xor => constant ^ self.body.as_constant(inner.args[1])?,
            _ => return None,
        };
        let moved = self.constant(moved, inner.bits);
        Some(self.icmp(condition, inner.args[0], moved))
    }

    /// The vector unit tests a dword's low half or its exponent without a mask.
    fn compare_in_place(&mut self, condition: IntCondition, masked: Operation, constant: u64) -> Option<Value> {
        let [whole, mask, _] = masked.args;
        if (masked.op, masked.bits, self.sweep) != (Op::And, 32, Sweep::Narrowing)
            || !self.variations[whole].is_divergent
        {
            return None;
        }
        let classes = match (self.body.as_constant(mask)?, constant) {
            (0xffff, 0..=0xffff) if self.function.target.supports(rgc_isa::Opcode::V_CMP_EQ_U16) => {
                let (half, constant) = (self.extract(whole, 0, 16), self.constant(constant, 16));
                return Some(self.icmp(condition, half, constant));
            }
            (FLOAT_EXPONENT, 0) => ZERO_OR_DENORMAL,
            (FLOAT_EXPONENT, FLOAT_EXPONENT) => INFINITY_OR_NAN,
            _ => return None,
        };
        let classes = if condition == IntCondition::Eq { classes } else { EVERY_CLASS ^ classes };
        Some(self.emit(Op::IsClass(classes), 1, &[whole]))
    }

    /// The scalar unit has one bit for a condition, so it joins two best by choosing what the second compares.
    pub(super) fn chain_uniform_tests(&mut self, op: Op, first: Value, second: Value) -> Option<Value> {
        let is_scalar_test = |test: Value| {
            let inst = &self.body[test];
            matches!(inst.op, Op::ICmp(_))
                && self.bits(inst.args[0]) == 32
                && self.is_only_user_of(test)
                && !self.variations[test].is_divergent
                && self.states[test.index()].home == self.block.into()
        };
        let test = (is_scalar_test(first) && is_scalar_test(second)).then(|| self.node(second))?;
        let (Op::ICmp(condition), [value, bound, _]) = (test.op, test.args) else { return None };
        let decides = |left: u64, right: u64| evaluate_comparison(condition, 32, left, right) == (op == Op::Or);
        let deciding = match self.body.as_constant(bound) {
            Some(bound) => {
                let candidates = [
                    0,
                    low_mask(32),
                    bound,
                    bound.wrapping_add(1) & low_mask(32),
                    bound.wrapping_sub(1) & low_mask(32),
                ];
                self.constant(candidates.into_iter().find(|&left| decides(left, bound))?, 32)
            }
            None => decides(0, 0).then_some(bound)?,
        };
        let args = if op == Op::And { [first, value, deciding] } else { [first, deciding, value] };
        let chosen = self.emit(Op::Select, 32, &args);
        Some(self.icmp(condition, chosen, bound))
    }

    /// Compares the low halves alone where they decide, or the high halves for a test of the sign.
    fn narrow_icmp(&mut self, condition: IntCondition, left: Value, right: Value) -> Option<Value> {
        if self.bits(left) != 64 {
            return None;
        }
        let (a, b) = (self.facts(left), self.facts(right));
        let is_sign_test = match condition {
            IntCondition::Slt | IntCondition::Sge => b.as_constant(64) == Some(0),
            IntCondition::Sgt | IntCondition::Sle => b.as_constant(64) == Some(u64::MAX),
            _ => false,
        };
        let (condition, offset) = match () {
            _ if a.sign_bits.min(b.sign_bits) > 32 => (condition, 0),
            _ if a.max.max(b.max) <= low_mask(32) => (unsigned(condition), 0),
            _ if is_sign_test || a.trailing_zeros().min(b.trailing_zeros()) >= 32 => (condition, 32),
            _ => return None,
        };
        let (left, right) = (self.extract(left, offset, 32), self.extract(right, offset, 32));
        Some(self.icmp(condition, left, right))
    }
}
