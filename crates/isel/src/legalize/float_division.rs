//! Division, remainder and square root of floats: correctly rounded, unless the flags allow less.

use rgc_ir::generic::{
    Build, Denormals, Flags, FloatCondition, IntCondition, Intrinsic, MachineModifiers, Op, Value, low_mask,
};
use rgc_isa::HwReg;
use rgc_isa::Opcode::{self, *};

use super::Legalizer;
use super::float::{by_width, infinity, mantissa_bits};

/// The classes of `IsClass` for both zeros and positive infinity.
const ZERO_OR_INFINITY: u16 = 0x260;

impl Legalizer<'_> {
    pub(super) fn float_division(&self, flags: Flags, a: Value, b: Value) -> Value {
        let bits = self.bits(a);
        if let Some(inverse) = self.constant_inverse(flags, b) {
            return self.flagged(Op::FMul, bits, flags, &[a, inverse]);
        }
        let is_one = |sign| a == self.float(sign, bits);
        let is_rough = flags.contains(Flags::APPROXIMATE) || (bits == 16 && flags.contains(Flags::RECIPROCAL));
        let allows_reciprocal = is_rough || bits == 16 || (bits == 32 && flags.contains(Flags::ULP_1));
        match bits {
            64 if is_rough => self.rough_double_division(a, b),
            _ if allows_reciprocal && is_one(1.0) => self.reciprocal(flags, b),
            _ if allows_reciprocal && is_one(-1.0) => self.fneg(self.reciprocal(flags, b)),
            _ if is_rough || (allows_reciprocal && flags.contains(Flags::RECIPROCAL)) => {
                self.flagged(Op::FMul, bits, flags, &[a, self.reciprocal(flags, b)])
            }
            16 => self.half_division(a, b),
            32 if flags.contains(Flags::ULP_2_5) => self.loose_division(a, b),
            _ => self.exact_division(a, b),
        }
    }

    /// `1 / b` for a constant, if multiplying by it is exact or allowed.
    fn constant_inverse(&self, flags: Flags, b: Value) -> Option<Value> {
        let (bits, pattern) = (self.bits(b), self.as_constant(b)?);
        let (mantissa, magnitude) = (mantissa_bits(bits), pattern & low_mask(bits - 1));
        let (exponent, fraction) = ((magnitude >> mantissa) as i32, magnitude & low_mask(mantissa));
        let bias = (infinity(bits) >> mantissa) as i32 / 2;
        let is_allowed = fraction == 0 || flags.intersects(Flags::RECIPROCAL | Flags::APPROXIMATE);
        let has_normal_inverse = (1..2 * bias - 1).contains(&exponent);
        let size = (1.0 + fraction as f64 / 2f64.powi(mantissa as i32)) * 2f64.powi(exponent - bias);
        (is_allowed && has_normal_inverse)
            .then(|| self.float(if magnitude == pattern { 1.0 } else { -1.0 } / size, bits))
    }

    /// Good to one unit in the last place; for `half` and `float`.
    fn reciprocal(&self, flags: Flags, x: Value) -> Value {
        let bits = self.bits(x);
        let is_direct = bits == 16 || flags.contains(Flags::APPROXIMATE) || self.attributes.float_mode.flushes(32);
        if let Some(square) = self.contractible_root(flags, x) {
            let root = |square| self.machine(by_width(bits, [V_RSQ_F16, V_RSQ_F32, V_RSQ_F64]), bits, &[square]);
            return if is_direct { root(square) } else { self.scaling_denormals(square, 16, root) };
        }
        if is_direct {
            return self.machine(by_width(bits, [V_RCP_F16, V_RCP_F32, V_RCP_F64]), bits, &[x]);
        }
        let (mantissa, exponent) = self.frexp(x);
        self.ldexp(self.machine(V_RCP_F32, 32, &[mantissa]), self.neg(exponent))
    }

    /// The argument of a square root that may merge with a reciprocal of these flags.
    fn contractible_root(&self, flags: Flags, x: Value) -> Option<Value> {
        let body = self.body();
        let root = &body[self.original(x)];
        let is_loose = root.bits == 16 || root.flags.intersects(Flags::APPROXIMATE | Flags::ULP_1);
        (root.op == Op::Sqrt && is_loose && (flags & root.flags).contains(Flags::CONTRACT)).then(|| root.args[0])
    }

    /// Applies a root to a denormal times 2^32, and then scales by 2^`exponent`.
    fn scaling_denormals(&self, x: Value, exponent: i32, root: impl Fn(Value) -> Value) -> Value {
        if !self.may_be_denormal(x) {
            return root(x);
        }
        let is_small = self.fcmp(FloatCondition::LESS, x, f64::from(f32::MIN_POSITIVE));
        self.ldexp(root(self.ldexp(x, self.exponent_if(is_small, 32))), self.exponent_if(is_small, exponent))
    }

    /// After one correction the `float` quotient is nearer to the true one than any midpoint between halves is.
    fn half_division(&self, a: Value, b: Value) -> Value {
        let (x, y) = (self.convert(a, 32), self.convert(b, 32));
        let inverse = self.machine(V_RCP_F32, 32, &[y]);
        let first = self.fmul(x, inverse);
        let quotient = self.fma(self.fma(self.fneg(y), first, x), inverse, first);
        let fixup = if self.target.supports(V_DIV_FIXUP_F16) { V_DIV_FIXUP_F16 } else { V_DIV_FIXUP_LEGACY_F16 };
        self.machine(fixup, 16, &[self.convert(quotient, 16), b, a])
    }

    /// Good to 2.5 units in the last place. The operands are scaled, since `v_rcp_f32` flushes denormals.
    fn loose_division(&self, a: Value, b: Value) -> Value {
        if self.attributes.float_mode.flushes(32) {
            let is_large = self.fcmp(FloatCondition::GREATER, self.fabs(b), 2f64.powi(96));
            let scale = self.select(is_large, self.float(2f64.powi(-32), 32), 1.0);
            return self.fmul(scale, self.fmul(a, self.machine(V_RCP_F32, 32, &[self.fmul(b, scale)])));
        }
        let ((x, x_exponent), (y, y_exponent)) = (self.frexp(a), self.frexp(b));
        self.ldexp(self.fmul(x, self.machine(V_RCP_F32, 32, &[y])), self.sub(x_exponent, y_exponent))
    }

    fn rough_double_division(&self, a: Value, b: Value) -> Value {
        let refine = |inverse| self.fma(self.fma(self.fneg(b), inverse, 1.0), inverse, inverse);
        let inverse = refine(refine(self.machine(V_RCP_F64, 64, &[b])));
        let first = if a == self.float(1.0, 64) { inverse } else { self.fmul(a, inverse) };
        self.fma(self.fma(self.fneg(b), first, a), inverse, first)
    }

    /// The sequence that `v_div_scale`, `v_div_fmas` and `v_div_fixup` are made for.
    fn exact_division(&self, a: Value, b: Value) -> Value {
        let bits = self.bits(a);
        let [scale, reciprocal, multiply, multiply_add, last_step, fixup] = match bits {
            32 => [V_DIV_SCALE_F32, V_RCP_F32, V_MUL_F32, V_FMA_F32, V_DIV_FMAS_F32, V_DIV_FIXUP_F32],
            _ => [V_DIV_SCALE_F64, V_RCP_F64, V_MUL_F64, V_FMA_F64, V_DIV_FMAS_F64, V_DIV_FIXUP_F64],
        };
        let (y, x) = (self.machine(scale, bits, &[b, b, a]), self.machine(scale, bits, &[a, b, a]));
        let was_scaled = self.intrinsic(Intrinsic::DivScaleCondition, 1, &[a, b, a]);
        let (estimate, minus_y) = (self.machine(reciprocal, bits, &[y]), self.fneg(y));
        let switches_mode = self.attributes.float_mode.may_flush(bits);
        // As an intrinsic, an instruction stays between the two switches.
        let step = |op, opcode: Opcode, args: &[Value]| match switches_mode {
            true => self.intrinsic(Intrinsic::Matrix(opcode, MachineModifiers::default()), bits, args),
            false => self.op(op, bits, args),
        };
        let fma = |p, q, r| step(Op::Fma, multiply_add, &[p, q, r]);
        let outer_mode = switches_mode.then(|| self.keep_denormals(bits));
        let refine = |inverse| fma(fma(minus_y, inverse, self.float(1.0, bits)), inverse, inverse);
        let inverse = if bits == 32 { refine(estimate) } else { refine(refine(estimate)) };
        let mut quotient = step(Op::FMul, multiply, &[x, inverse]);
        if bits == 32 {
            quotient = fma(fma(minus_y, quotient, x), inverse, quotient);
        }
        let residual = fma(minus_y, quotient, x);
        if let Some(outer_mode) = outer_mode {
            self.set_denormals(bits, outer_mode);
        }
        self.machine(fixup, bits, &[self.machine(last_step, bits, &[residual, inverse, quotient, was_scaled]), b, a])
    }

    /// For floats of this width. Gives the field's value before.
    fn keep_denormals(&self, bits: u32) -> Value {
        let before = match self.attributes.float_mode.denormals(bits) {
            Denormals::Dynamic => self.intrinsic(Intrinsic::GetRegister, 32, &[self.denormals_register(bits)]),
            known => self.constant(known.field().into(), 32),
        };
        self.set_denormals(bits, self.constant(Denormals::Kept.field().into(), 32));
        before
    }

    fn denormals_register(&self, bits: u32) -> Value {
        self.constant(HwReg { id: HwReg::MODE, offset: Denormals::offset(bits), size: 2 }.pack().into(), 32)
    }

    /// The short instruction sets the field of the other widths too, so that must be known.
    fn set_denormals(&self, bits: u32, field: Value) {
        let others = self.attributes.float_mode.denormals(if bits == 32 { 64 } else { 32 });
        match self.as_constant(field).filter(|_| self.target.supports(S_DENORM_MODE) && others != Denormals::Dynamic) {
            Some(own) => {
                let others = u64::from(others.field());
                let both = self.constant(if bits == 32 { others << 2 | own } else { own << 2 | others }, 32);
                self.intrinsic(Intrinsic::Control(S_DENORM_MODE), 0, &[both])
            }
            None => self.intrinsic(Intrinsic::SetRegister, 0, &[self.denormals_register(bits), field]),
        };
    }

    /// Long division of the mantissas, many bits per round. Every partial remainder is exact, and may be negative.
    pub(super) fn float_remainder(&self, a: Value, b: Value) -> Value {
        let bits = self.bits(a);
        if bits == 16 {
            return self.convert(self.float_remainder(self.convert(a, 32), self.convert(b, 32)), 16);
        }
        let ((x, x_exponent), (y, y_exponent)) = (self.frexp(self.fabs(a)), self.frexp(self.fabs(b)));
        let inverse = self.float_division(Flags::APPROXIMATE, self.float(1.0, bits), y);
        let [remainder, _] = self.repeat([x, self.sub(x_exponent, y_exponent)], |[remainder, distance]| {
            let step = self.binary(Op::SMin, distance, mantissa_bits(bits) - 4);
            let (scaled, distance) = (self.ldexp(remainder, step), self.sub(distance, step));
            let digit = self.unary(Op::RoundEven, self.fmul(scaled, inverse));
            ([self.fma(self.fneg(digit), y, scaled), distance], self.icmp(IntCondition::Sgt, distance, 0))
        });
        let positive = self.select(self.fcmp(FloatCondition::LESS, remainder, 0.0), self.fadd(remainder, y), remainder);
        let result = self.binary(Op::CopySign, self.ldexp(positive, y_exponent), a);
        self.select(self.fcmp(FloatCondition::LESS, self.fabs(a), self.fabs(b)), a, result)
    }

    pub(super) fn square_root(&self, flags: Flags, x: Value) -> Value {
        let estimate = |x| self.machine(V_SQRT_F32, 32, &[x]);
        match self.bits(x) {
            16 => self.machine(V_SQRT_F16, 16, &[x]),
            32 if flags.contains(Flags::APPROXIMATE) => estimate(x),
            32 if flags.contains(Flags::ULP_1) => self.scaling_denormals(x, -16, estimate),
            32 => self.scaling_denormals(x, -16, |x| self.float_root(x)),
            _ => self.double_root(x),
        }
    }

    /// Picks the best of the estimate and its two neighbours. At zero, infinity and NaN all three are the same.
    fn float_root(&self, x: Value) -> Value {
        let estimate = self.machine(V_SQRT_F32, 32, &[x]);
        // Each step is more than half a unit in the last place, and at most a little over one.
        let half_unit = 2f64.powi(-24);
        let below = self.fmul(estimate, 1.0 - half_unit);
        let above = self.fma(estimate, half_unit * (1.0 + 2.0 * half_unit), estimate);
        // A difference keeps its sign bit when it underflows, so small inputs need no scaling.
        let exceeds = |neighbour| self.icmp(IntCondition::Slt, self.fma(neighbour, estimate, self.fneg(x)), 0);
        self.select(exceeds(above), above, self.select(exceeds(below), estimate, below))
    }

    /// Goldschmidt's iteration on the root and on half its inverse, then two corrections.
    fn double_root(&self, x: Value) -> Value {
        let is_small = self.fcmp(FloatCondition::LESS, x, 2f64.powi(-767));
        let x = self.ldexp(x, self.exponent_if(is_small, 256));
        let inverse = self.machine(V_RSQ_F64, 64, &[x]);
        let (root, half_inverse) = (self.fmul(x, inverse), self.fmul(inverse, 0.5));
        let error = self.fma(self.fneg(half_inverse), root, 0.5);
        let (root, half_inverse) = (self.fma(root, error, root), self.fma(half_inverse, error, half_inverse));
        let correct = |root| self.fma(self.fma(self.fneg(root), root, x), half_inverse, root);
        let root = self.ldexp(correct(correct(root)), self.exponent_if(is_small, -128));
        self.select(self.op(Op::IsClass(ZERO_OR_INFINITY), 1, &[x]), x, root)
    }
}
