//! Exponentials, logarithms, sine and cosine of `half` and `float`, around the hardware's base-2 instructions.

use std::f64::consts::{LN_2, LOG2_10, LOG2_E, LOG10_2, TAU};

use rgc_ir::generic::{Build, Flags, FloatCondition, MathFunction, Op, Value};
use rgc_isa::Feature;
use rgc_isa::Opcode::{self, *};

use super::Legalizer;

/// A constant as the sum of a `float` just below it and a small positive one.
fn split(constant: f64) -> (f64, f64) {
    let nearest = constant as f32;
    let high = f64::from(if f64::from(nearest) > constant { nearest.next_down() } else { nearest });
    (high, constant - high)
}

impl Legalizer<'_> {
    pub(super) fn math(&self, function: MathFunction, flags: Flags, args: &[Value]) -> Value {
        let x = args[0];
        match function {
            MathFunction::Exp2 => self.exp2(x),
            MathFunction::Exp => self.exp(flags, x, LOG2_E),
            MathFunction::Exp10 => self.exp(flags, x, LOG2_10),
            MathFunction::Log2 => self.log(flags, x, 1.0),
            MathFunction::Log => self.log(flags, x, LN_2),
            MathFunction::Log10 => self.log(flags, x, LOG10_2),
            MathFunction::Sin => self.circular(flags, x, [V_SIN_F16, V_SIN_F32]),
            MathFunction::Cos => self.circular(flags, x, [V_COS_F16, V_COS_F32]),
            MathFunction::Pow => self.power(flags, x, args[1]),
        }
    }

    fn hardware(&self, [half, float]: [Opcode; 2], x: Value) -> Value {
        self.machine(if self.bits(x) == 16 { half } else { float }, self.bits(x), &[x])
    }

    fn bare_exp2(&self, x: Value) -> Value {
        self.hardware([V_EXP_F16, V_EXP_F32], x)
    }

    fn bare_log2(&self, x: Value) -> Value {
        self.hardware([V_LOG_F16, V_LOG_F32], x)
    }

    /// `v_exp_f32` flushes denormal results, so those are computed larger and scaled back.
    fn exp2(&self, x: Value) -> Value {
        if self.bits(x) == 16 || self.attributes.float_mode.flushes(32) {
            return self.bare_exp2(x);
        }
        let is_small = self.fcmp(FloatCondition::LESS, x, -126.0);
        if self.target.supports(V_FMA_DX9_ZERO_F32) {
            // One choice serves twice: 24 times it is so near 24 that the sum rounds alike, and 1 less it is 2^-24.
            let nearly_one = self.select(is_small, self.float(1.0 - 2f64.powi(-24), 32), 0);
            let power = self.bare_exp2(self.fma(nearly_one, 24.0, x));
            return self.add_multiple(power, self.fneg(nearly_one));
        }
        let raised = self.fadd(x, self.select(is_small, self.float(64.0, 32), 0));
        self.ldexp(self.bare_exp2(raised), self.exponent_if(is_small, -64))
    }

    /// `x + x * factor`, which is `x` for a factor of zero even if `x` is infinite.
    fn add_multiple(&self, x: Value, factor: Value) -> Value {
        self.machine(V_FMA_DX9_ZERO_F32, 32, &[factor, x, x])
    }

    /// `2^(x * log2_base)`
    fn exp(&self, flags: Flags, x: Value, log2_base: f64) -> Value {
        if flags.contains(Flags::APPROXIMATE) {
            return self.exp2(self.fmul(x, log2_base));
        }
        if self.bits(x) == 16 {
            return self.convert(self.bare_exp2(self.fmul(self.convert(x, 32), log2_base)), 16);
        }
        // The product in twice the precision, as an integer and a small rest.
        let (high, low) = split(log2_base);
        let product = self.fmul(x, high);
        let error = self.fma(x, low, self.fma(x, high, self.fneg(product)));
        let integer = self.unary(Op::RoundEven, product);
        let rest = self.fadd(self.fsub(product, integer), error);
        let result = self.ldexp(self.bare_exp2(rest), self.machine(V_CVT_I32_F32, 32, &[integer]));
        let result = self.select(self.fcmp(FloatCondition::LESS.inverted(), x, -151.0 / log2_base), result, 0);
        if flags.contains(Flags::NO_INFS) {
            return result;
        }
        self.select(self.fcmp(FloatCondition::GREATER.inverted(), x, 129.0 / log2_base), result, f64::INFINITY)
    }

    /// `log2(x) * factor`. `v_log_f32` flushes denormal inputs, so those are scaled up first.
    fn log(&self, flags: Flags, x: Value, factor: f64) -> Value {
        if self.bits(x) == 16 || !self.may_be_denormal(x) {
            return self.scale_logarithm(flags, self.bare_log2(x), factor);
        }
        let is_small = self.fcmp(FloatCondition::LESS, x, f64::from(f32::MIN_POSITIVE));
        let scales_in_one_step = flags.contains(Flags::APPROXIMATE) && factor != 1.0;
        if self.target.supports(V_FMA_DX9_ZERO_F32) && !scales_in_one_step {
            let scale = self.select(is_small, self.float(2f64.powi(32), 32), 0);
            let log2 = self.bare_log2(self.add_multiple(x, scale));
            return self.fma(scale, -factor * 2f64.powi(-27), self.scale_logarithm(flags, log2, factor));
        }
        let log2 = self.bare_log2(self.ldexp(x, self.exponent_if(is_small, 32)));
        let excess = self.select(is_small, self.float(32.0 * factor, 32), 0);
        if scales_in_one_step {
            return self.fma(log2, factor, self.fneg(excess));
        }
        self.fsub(self.scale_logarithm(flags, log2, factor), excess)
    }

    fn scale_logarithm(&self, flags: Flags, log2: Value, factor: f64) -> Value {
        if factor == 1.0 {
            return log2;
        }
        if self.bits(log2) == 16 || flags.contains(Flags::APPROXIMATE) {
            return self.fmul(log2, factor);
        }
        let (high, low) = split(factor);
        // One rounding, and an infinity stays one.
        self.fma(log2, high, self.fmul(log2, low))
    }

    /// The instructions take turns, not radians.
    fn circular(&self, flags: Flags, x: Value, opcodes: [Opcode; 2]) -> Value {
        let bits = self.bits(x);
        let turns = self.flagged(Op::FMul, bits, flags, &[x, self.float(1.0 / TAU, bits)]);
        let is_limited = self.target.has(Feature::TrigReducedRange);
        self.hardware(opcodes, if is_limited { self.hardware([V_FRACT_F16, V_FRACT_F32], turns) } else { turns })
    }

    fn power(&self, flags: Flags, x: Value, y: Value) -> Value {
        if self.bits(x) == 16 {
            return self.convert(self.power(flags, self.convert(x, 32), self.convert(y, 32)), 16);
        }
        // With this product, zero times anything is zero: x^0 and 1^y are 1.
        let times_y = |log2| self.machine(V_MUL_DX9_ZERO_F32, 32, &[y, log2]);
        if flags.contains(Flags::APPROXIMATE) {
            return self.bare_exp2(times_y(self.bare_log2(x)));
        }
        let magnitude = self.exp2(times_y(self.log(flags, self.fabs(x), 1.0)));
        let is_integer = |value| self.fcmp(FloatCondition::EQUAL, self.unary(Op::FTrunc, value), value);
        let is_odd = self.and(is_integer(y), self.not(is_integer(self.fmul(y, 0.5))));
        let signed = self.select(is_odd, self.binary(Op::CopySign, magnitude, x), magnitude);
        const NEGATIVE_AND_FINITE: u16 = 0b11000;
        let is_undefined = self.and(self.op(Op::IsClass(NEGATIVE_AND_FINITE), 1, &[x]), self.not(is_integer(y)));
        self.select(is_undefined, self.float(f64::NAN, 32), signed)
    }
}
