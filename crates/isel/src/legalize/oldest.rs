//! The floating-point operations that gfx6 and gfx7 lack or get wrong.

use rgc_ir::generic::{Args, Build, Flags, FloatCondition, IntCondition, Intrinsic, Op, Value, low_mask};
use rgc_isa::Feature;
use rgc_isa::Opcode::*;

use super::Legalizer;
use super::float::{by_width, infinity, mantissa_bits};

impl Legalizer<'_> {
    pub(super) fn expand_for_oldest(&self, op: Op, bits: u32, flags: Flags, args: &[Value]) -> Option<Value> {
        use Op::*;
        let operand_bits = self.bits(*args.first()?);
        Some(match op {
            SignedToF | UnsignedToF if bits == 16 => self.convert(self.op(op, 32, args), 16),
            _ if operand_bits == 16 => self.by_wider_floats(op, bits, flags, args)?,
            FTrunc | Floor | Ceil | RoundEven if bits == 64 && !self.target.supports(V_TRUNC_F64) => {
                self.round_double(op, args[0])
            }
            FrexpMantissa | FrexpExponent if self.target.has(Feature::FrexpInfinityBug) => {
                self.split_finite(op, args[0])
            }
            Op::Intrinsic(self::Intrinsic::DivScaleCondition)
                if operand_bits == 64 && self.target.has(Feature::DivScaleFlagBug) =>
            {
                let is_kept = |operand| {
                    let scaled = self.machine(V_DIV_SCALE_F64, 64, &[operand, args[1], args[2]]);
                    self.icmp(IntCondition::Eq, self.high_half(scaled), self.high_half(operand))
                };
                self.xor(is_kept(args[1]), is_kept(args[2]))
            }
            _ => return None,
        })
    }

    /// A `float` has more than twice the digits of a `half`, so rounding twice harms only a fused operation.
    fn by_wider_floats(&self, op: Op, bits: u32, flags: Flags, args: &[Value]) -> Option<Value> {
        use Op::*;
        let widen = |wide| -> Args {
            args.iter().map(|&arg| if self.bits(arg) == 16 { self.convert(arg, wide) } else { arg }).collect()
        };
        Some(match op {
            FCmp(_) | FrexpExponent => self.flagged(op, bits, flags, &widen(32)),
            IsClass(_) => self.op(op, 1, &[self.float_of_same_class(args[0])]),
            Fma => self.convert(self.op(op, 64, &widen(64)), 16),
            FMulAdd => self.fadd(self.fmul(args[0], args[1]), args[2]),
            FDiv | Sqrt if flags.contains(Flags::APPROXIMATE) => {
                self.convert(self.flagged(op, 32, flags, &widen(32)), 16)
            }
            FAdd | FSub | FMul | FDiv | Sqrt | Math(_) | MinNum | MaxNum | Floor | Ceil | FTrunc | RoundEven
            | Round | Minimum | Maximum | Canonicalize | Ldexp | FrexpMantissa => {
                self.convert(self.op(op, 32, &widen(32)), 16)
            }
            _ => return None,
        })
    }

    /// A conversion would make a denormal normal and a signalling NaN quiet.
    fn float_of_same_class(&self, half: Value) -> Value {
        let bits = self.zext(half, 32);
        let magnitude = self.and(bits, low_mask(15));
        let moved = self.or(self.shl(magnitude, 13), self.shl(self.xor(bits, magnitude), 16));
        self.select(self.icmp(IntCondition::Ult, magnitude, infinity(16)), moved, self.or(moved, infinity(32)))
    }

    fn round_double(&self, op: Op, x: Value) -> Value {
        let digits = mantissa_bits(64);
        if op == Op::RoundEven {
            // From this magnitude on there are only integers, so the addition rounds.
            let large = 2f64.powi(digits as i32);
            let rounded = self.binary(Op::CopySign, self.fadd(self.fadd(self.fabs(x), large), -large), x);
            return self.select(self.fcmp(FloatCondition::LESS, self.fabs(x), large), rounded, x);
        }
        let exponent = self.sub(self.and(self.lshr(self.high_half(x), digits - 32), 0x7ff), 1023);
        let fraction = self.lshr(self.constant(low_mask(digits), 64), self.binary(Op::UMin, exponent, digits));
        let dropped = self.select(self.icmp(IntCondition::Sge, exponent, 0), fraction, low_mask(63));
        let whole = self.and(x, self.not(dropped));
        let step = |side, by: f64| self.select(self.fcmp(side, x, whole), self.fadd(whole, by), whole);
        match op {
            Op::Floor => step(FloatCondition::LESS, -1.0),
            Op::Ceil => step(FloatCondition::GREATER, 1.0),
            _ => whole,
        }
    }

    fn split_finite(&self, op: Op, x: Value) -> Value {
        let (bits, is_finite) = (self.bits(x), self.fcmp(FloatCondition::LESS, self.fabs(x), f64::INFINITY));
        if op == Op::FrexpMantissa {
            let opcode = by_width(bits, [V_FREXP_MANT_F16, V_FREXP_MANT_F32, V_FREXP_MANT_F64]);
            return self.select(is_finite, self.machine(opcode, bits, &[x]), x);
        }
        let opcode = by_width(bits, [V_FREXP_EXP_I16_F16, V_FREXP_EXP_I32_F32, V_FREXP_EXP_I32_F64]);
        self.select(is_finite, self.machine(opcode, 32, &[x]), 0)
    }
}
