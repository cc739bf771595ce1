//! Conversions between floats and integers of any width. Each rounds once.

use rgc_ir::generic::{Build, Flags, FloatCondition, IntCondition, Op, Value};
use rgc_isa::Opcode::*;

use super::Legalizer;
use super::integer::promoted;

const DWORD: f64 = (1u64 << 32) as f64;

impl Legalizer<'_> {
    /// Between `half` and `double`, by way of `float`.
    pub(super) fn float_to_float(&self, bits: u32, flags: Flags, mut x: Value) -> Value {
        if bits == 16 && !flags.contains(Flags::APPROXIMATE) {
            // A half's digits all lie in the high dword, which a `float` holds exactly. The low one only breaks ties.
            let sticky = self.binary(Op::UMin, self.low_half(x), 1);
            x = self.concat(&[sticky, self.or(self.high_half(x), sticky)]);
        }
        self.convert(self.convert(x, 32), bits)
    }

    /// Rounds to the neighbouring `float` whose last bit is set, so that rounding again does no harm.
    fn narrow_double(&self, flags: Flags, x: Value) -> Value {
        let nearest = self.convert(x, 32);
        if flags.contains(Flags::APPROXIMATE) {
            return nearest;
        }
        let back = self.convert(nearest, 64);
        let went_up = self.fcmp(FloatCondition::GREATER, self.fabs(back), self.fabs(x));
        let is_inexact = self.fcmp(FloatCondition::LESS | FloatCondition::GREATER, back, x);
        self.or(self.sub(nearest, self.zext(went_up, 32)), self.zext(is_inexact, 32))
    }

    pub(super) fn float_to_bfloat(&self, flags: Flags, x: Value) -> Value {
        let x = if self.bits(x) == 64 { self.narrow_double(flags, x) } else { x };
        if self.target.supports(V_CVT_PK_BF16_F32) {
            return self.low_half(self.machine(V_CVT_PK_BF16_F32, 32, &[x, x]));
        }
        let rounded = self.add(self.add(self.and(self.lshr(x, 16), 1), x), 0x7fff);
        if flags.contains(Flags::NO_NANS) {
            return self.high_half(rounded);
        }
        const QUIET: u32 = 1 << 22;
        self.high_half(self.select(self.fcmp(FloatCondition::UNORDERED, x, x), self.or(x, QUIET), rounded))
    }

    pub(super) fn float_to_integer(&self, op: Op, bits: u32, x: Value) -> Value {
        let signed = op == Op::FToSigned;
        let integer = match (self.bits(x), bits) {
            // Out of range the result is poison, but shipped code relies on llc's: it goes through the next wider
            // signed integer, so that a negative number wraps.
            _ if !signed && bits < 64 && !matches!(bits, 16 | 32) => self.op(Op::FToSigned, bits, &[x]),
            (16, ..16) => self.op(op, 16, &[x]),
            (16, _) => self.op(op, 32, &[self.convert(x, 32)]),
            (_, ..32) => self.op(op, 32, &[x]),
            (64, ..=64) => self.split_into_dwords(op, x),
            (_, ..=64) if !signed => self.split_into_dwords(op, x),
            _ if !signed => self.float_to_wide(promoted(bits), x),
            (from, _) => {
                let magnitude = self.op(Op::FToUnsigned, promoted(bits), &[self.fabs(x)]);
                let sign = self.sign_mask(self.extract(x, from - 32, 32));
                self.negate_if(magnitude, self.concat(&vec![sign; promoted(bits) as usize / 32]))
            }
        };
        self.resize(integer, bits, signed)
    }

    /// The low dword of a negative number needs more digits than a `float` has, so only a `double` may be negative.
    fn split_into_dwords(&self, op: Op, x: Value) -> Value {
        let whole = self.unary(Op::FTrunc, x);
        let high = self.unary(Op::Floor, self.fmul(whole, 1.0 / DWORD));
        let low = self.fma(high, -DWORD, whole);
        self.concat(&[self.op(Op::FToUnsigned, 32, &[low]), self.op(op, 32, &[high])])
    }

    fn float_to_wide(&self, bits: u32, x: Value) -> Value {
        let excess = self.binary(Op::SMax, self.sub(self.frexp(x).1, 64), 0);
        self.shl(self.zext(self.op(Op::FToUnsigned, 64, &[self.ldexp(x, self.neg(excess))]), bits), excess)
    }

    pub(super) fn float_to_saturated(&self, signed: bool, bits: u32, x: Value) -> Value {
        let x = if self.bits(x) == 16 { self.convert(x, 32) } else { x };
        if bits <= 32 {
            // The instructions saturate, and give 0 for a NaN.
            let opcodes = if signed { [V_CVT_I32_F32, V_CVT_I32_F64] } else { [V_CVT_U32_F32, V_CVT_U32_F64] };
            let dword = self.machine(opcodes[usize::from(self.bits(x) == 64)], 32, &[x]);
            return if bits == 32 { dword } else { self.clamp_to(dword, bits, signed) };
        }
        let (largest, limit) = (self.largest(bits, signed, bits), 2f64.powi((bits - u32::from(signed)) as i32));
        let plain = self.op(if signed { Op::FToSigned } else { Op::FToUnsigned }, bits, &[x]);
        let capped = self.select(self.fcmp(FloatCondition::LESS, x, limit), plain, largest);
        if !signed {
            return self.select(self.fcmp(FloatCondition::GREATER, x, 0.0), capped, 0);
        }
        let clamped = self.select(self.fcmp(FloatCondition::GREATER, x, -limit), capped, self.not(largest));
        self.select(self.fcmp(FloatCondition::UNORDERED.inverted(), x, x), clamped, 0)
    }

    pub(super) fn integer_to_float(&self, op: Op, bits: u32, x: Value) -> Value {
        let signed = op == Op::SignedToF && !self.is_non_negative(x);
        let (op, needed) = (if signed { op } else { Op::UnsignedToF }, self.needed_bits(x, signed));
        let resized = |width| self.resize(x, width, signed);
        match (needed, bits) {
            (..=16, 16) => self.op(op, 16, &[resized(16)]),
            // What `float` cannot hold exactly is too large for `half` anyway.
            (_, 16) => self.convert(self.op(op, 32, &[x]), 16),
            (..=32, _) => self.op(op, bits, &[resized(32)]),
            (..=64, 64) => {
                let x = resized(64);
                self.fma(
                    self.op(op, 64, &[self.high_half(x)]),
                    DWORD,
                    self.op(Op::UnsignedToF, 64, &[self.low_half(x)]),
                )
            }
            (..=64, _) if signed => self.round_signed_qword(resized(64)),
            _ if signed => {
                let x = resized(promoted(needed));
                let magnitude = self.round_magnitude(bits, self.unary(Op::Abs, x));
                self.binary(Op::CopySign, magnitude, self.extract(x, self.bits(x) - bits, bits))
            }
            _ => self.round_magnitude(bits, resized(promoted(needed))),
        }
    }

    fn round_magnitude(&self, bits: u32, x: Value) -> Value {
        let zeros = self.unary(Op::LeadingZeros, self.extract(x, bits, self.bits(x) - bits));
        self.round_leading_bits(Op::UnsignedToF, bits, x, self.extract(zeros, 0, 32))
    }

    /// Shifts out all copies of the sign but one. `v_cls_i32` gives -1 when the high dword has only those.
    fn round_signed_qword(&self, x: Value) -> Value {
        let (low, high) = (self.low_half(x), self.high_half(x));
        let at_most = self.add(self.sign_mask(self.xor(low, high)), 32);
        let shift = self.binary(Op::UMin, self.sub(self.machine(V_CLS_I32, 32, &[high]), 1), at_most);
        self.round_leading_bits(Op::SignedToF, 32, x, shift)
    }

    /// Converts the leading `bits` bits of `x << shift`, with the last one set if any bit after them is.
    fn round_leading_bits(&self, op: Op, bits: u32, x: Value, shift: Value) -> Value {
        let (dropped, normalized) = (self.bits(x) - bits, self.shl(x, shift));
        let rest = self.extract(normalized, 0, dropped);
        let sticky = if dropped == 32 { self.binary(Op::UMin, rest, 1) } else { self.icmp(IntCondition::Ne, rest, 0) };
        let leading = self.or(self.extract(normalized, dropped, bits), self.zext(sticky, bits));
        self.ldexp(self.op(op, bits, &[leading]), self.sub(self.constant(dropped.into(), 32), shift))
    }
}
