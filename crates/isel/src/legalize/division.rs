//! Integer division by a variable. The GPU has only a float reciprocal, good to one unit in the last place.

use rgc_ir::generic::{Args, Build, Flags, IntCondition, Op, Value};
use rgc_isa::Opcode;

use super::Legalizer;
use super::integer::promoted;

/// Up to this many bits of dividend, one float product is near enough to the quotient.
const FLOAT_EXACT_BITS: u32 = 21;
/// How many earlier divisions are searched for the same operands.
const SEARCHED_DIVISIONS: usize = 32;

/// A quotient and a remainder. The one that is not used is dead code.
type BothResults = [Value; 2];

pub struct DoneDivision {
    operands: (Value, Value, bool),
    results: BothResults,
}

impl Legalizer<'_> {
    pub(super) fn division(&self, op: Op, flags: Flags, a: Value, b: Value) -> Value {
        let signed = matches!(op, Op::SDiv | Op::SRem) && !(self.is_non_negative(a) && self.is_non_negative(b));
        let [a_bits, b_bits] = [a, b].map(|value| self.needed_bits(value, signed));
        // Negating the smallest number takes one bit more.
        let needed = (a_bits + u32::from(signed)).max(b_bits).min(self.bits(a));
        let is_short_shift = self.bits(a) == 16 && self.as_constant(b).is_some_and(u64::is_power_of_two);
        let [x, y] = [a, b].map(|value| self.resize(value, if is_short_shift { 16 } else { promoted(needed) }, signed));
        let results = match self.as_constant(y) {
            Some(0) => [self.constant(0, self.bits(x)); 2],
            Some(divisor) if signed => self.by_signed_constant(x, a_bits, divisor, flags),
            Some(divisor) => self.by_unsigned_constant(x, self.upper_bound(a).unwrap_or(u64::MAX), divisor, flags),
            None if needed <= 32 && a_bits <= FLOAT_EXACT_BITS => self.short_division(x, y, signed),
            None if needed <= 32 => self.with_signs(x, y, signed, |x, y| self.dword_division(x, y)),
            None if a_bits <= 32 => self.with_signs(x, y, signed, |x, y| self.division_of_dword(x, y)),
            None => self.remembered((a, b, signed), || self.long_division(x, y, signed)),
        };
        self.resize(results[usize::from(matches!(op, Op::URem | Op::SRem))], self.bits(a), signed)
    }

    /// A long division has branches, so value numbering would not share it between a quotient and a remainder.
    fn remembered(&self, operands: (Value, Value, bool), divide: impl FnOnce() -> BothResults) -> BothResults {
        let earlier = self
            .divisions
            .borrow()
            .iter()
            .rev()
            .take(SEARCHED_DIVISIONS)
            .find(|done| done.operands == operands)
            .map(|done| done.results);
        earlier.unwrap_or_else(|| {
            let results = divide();
            self.divisions.borrow_mut().push(DoneDivision { operands, results });
            results
        })
    }

    pub(super) fn with_remainder(&self, a: Value, b: Value, quotient: Value) -> BothResults {
        [quotient, self.sub(a, self.mul(quotient, b))]
    }

    fn with_signs(
        &self,
        a: Value,
        b: Value,
        signed: bool,
        divide: impl FnOnce(Value, Value) -> BothResults,
    ) -> BothResults {
        if !signed {
            return divide(a, b);
        }
        let [quotient, remainder] = divide(self.unary(Op::Abs, a), self.unary(Op::Abs, b));
        [self.negate_if(quotient, self.sign_mask(self.xor(a, b))), self.negate_if(remainder, self.sign_mask(a))]
    }

    /// `(a + 1/2) / b` is at least `1 / 2b` from any integer, which is more than the error of the product.
    fn short_division(&self, a: Value, b: Value, signed: bool) -> BothResults {
        let (to_float, to_integer) =
            if signed { (Op::SignedToF, Op::FToSigned) } else { (Op::UnsignedToF, Op::FToUnsigned) };
        let (dividend, half) = (self.unary(to_float, a), self.float(0.5, 32));
        let bias = if signed { self.binary(Op::CopySign, half, dividend) } else { half };
        let reciprocal = self.machine(Opcode::V_RCP_IFLAG_F32, 32, &[self.unary(to_float, b)]);
        self.with_remainder(a, b, self.unary(to_integer, self.fmul(self.fadd(dividend, bias), reciprocal)))
    }

    fn dword_division(&self, a: Value, b: Value) -> BothResults {
        // Scaled by a little less than 2^32, so that the estimate is never too large.
        let reciprocal = self.machine(Opcode::V_RCP_IFLAG_F32, 32, &[self.unary(Op::UnsignedToF, b)]);
        let estimate = self.unary(Op::FToUnsigned, self.fmul(reciprocal, 2f64.powi(32) - 512.0));
        self.divide_with_inverse(a, b, self.refine_inverse(estimate, b))
    }

    /// For a wide dividend that fits a dword.
    fn division_of_dword(&self, a: Value, b: Value) -> BothResults {
        let bits = self.bits(a);
        let [dividend, divisor] = [a, b].map(|value| self.extract(value, 0, 32));
        let [quotient, remainder] = self.dword_division(dividend, divisor);
        let is_small = self.icmp(IntCondition::Eq, self.extract(b, 32, bits - 32), 0);
        [self.select(is_small, quotient, 0), self.select(is_small, remainder, dividend)]
            .map(|result| self.zext(result, bits))
    }

    fn qword_division(&self, a: Value, b: Value) -> BothResults {
        let [low, high] = [self.low_half(b), self.high_half(b)].map(|half| self.unary(Op::UnsignedToF, half));
        let reciprocal = self.machine(Opcode::V_RCP_F32, 32, &[self.fma(high, 2f64.powi(32), low)]);
        let estimate = self.op(Op::FToUnsigned, 64, &[self.fmul(reciprocal, 2f64.powi(64) - 2f64.powi(42))]);
        self.divide_with_inverse(a, b, self.refine_inverse(self.refine_inverse(estimate, b), b))
    }

    /// One Newton step towards `2^width / b`, from below.
    fn refine_inverse(&self, inverse: Value, b: Value) -> Value {
        self.add(inverse, self.binary(Op::UMulHigh, inverse, self.mul(self.neg(b), inverse)))
    }

    /// The inverse is near enough that the first quotient is at most 2 too small.
    fn divide_with_inverse(&self, a: Value, b: Value, inverse: Value) -> BothResults {
        let correct = |[quotient, remainder]: BothResults| {
            let is_short = self.icmp(IntCondition::Uge, remainder, b);
            let step = self.zext(is_short, self.bits(a));
            [self.add(quotient, step), self.select(is_short, self.sub(remainder, b), remainder)]
        };
        correct(correct(self.with_remainder(a, b, self.binary(Op::UMulHigh, a, inverse))))
    }

    fn long_division(&self, a: Value, b: Value, signed: bool) -> BothResults {
        let bits = self.bits(a);
        if bits > 64 {
            return self.with_signs(a, b, signed, |a, b| self.wide_division(a, b));
        }
        // Most 64-bit numbers are small, and then a fifth of the work will do.
        let is_large = self.icmp(IntCondition::Ne, self.or(self.high_half(a), self.high_half(b)), 0);
        let results = self.if_else(
            is_large,
            || Args::from_slice(&self.with_signs(a, b, signed, |a, b| self.qword_division(a, b))),
            || {
                self.dword_division(self.low_half(a), self.low_half(b))
                    .iter()
                    .map(|&result| self.zext(result, 64))
                    .collect()
            },
        );
        [results[0], results[1]]
    }

    /// One bit of the quotient per round, starting where the divisor's top bit meets the dividend's.
    fn wide_division(&self, a: Value, b: Value) -> BothResults {
        let zeros = |value| self.extract(self.unary(Op::LeadingZeros, self.or(value, 1)), 0, 32);
        let steps = self.binary(Op::USubSat, zeros(b), zeros(a));
        let start = [self.constant(0, self.bits(a)), a, self.shl(b, steps), steps];
        let [quotient, remainder, ..] = self.repeat(start, |[quotient, remainder, divisor, steps]| {
            let fits = self.icmp(IntCondition::Uge, remainder, divisor);
            let quotient = self.or(self.shl(quotient, 1), self.zext(fits, self.bits(a)));
            let remainder = self.select(fits, self.sub(remainder, divisor), remainder);
            ([quotient, remainder, self.lshr(divisor, 1), self.sub(steps, 1)], self.icmp(IntCondition::Ne, steps, 0))
        });
        [quotient, remainder]
    }
}
