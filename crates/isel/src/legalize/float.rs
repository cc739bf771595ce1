//! Rounding, minimum and maximum, and what is known about floats.

use rgc_ir::generic::{Build, Flags, FloatCondition, Intrinsic, Op, PackedOp, Value, low_mask};
use rgc_isa::{Class, Opcode, Type};

use super::Legalizer;

/// How far [`Legalizer::is_quiet`] looks through operations that pass a NaN on unchanged.
const QUIET_SEARCH_DEPTH: u32 = 3;

pub fn mantissa_bits(bits: u32) -> u32 {
    match bits {
        16 => 10,
        32 => 23,
        _ => 52,
    }
}

/// The pattern of positive infinity.
pub fn infinity(bits: u32) -> u64 {
    low_mask(bits - 1) & !low_mask(mantissa_bits(bits))
}

fn quiet_nan(bits: u32) -> u64 {
    infinity(bits) | 1 << (mantissa_bits(bits) - 1)
}

fn is_signalling(pattern: u64, bits: u32) -> bool {
    (infinity(bits) + 1..quiet_nan(bits)).contains(&(pattern & low_mask(bits - 1)))
}

/// The opcode for a float of 16, 32 or 64 bits.
pub fn by_width(bits: u32, opcodes: [Opcode; 3]) -> Opcode {
    opcodes[bits as usize / 32]
}

impl Legalizer<'_> {
    /// Adding just less than a half never rounds up across an integer that a half would not reach.
    pub(super) fn round_half_away(&self, x: Value) -> Value {
        let half = self.as_constant(self.float(0.5, self.bits(x))).unwrap_or_default();
        let bias = self.binary(Op::CopySign, self.constant(half - 1, self.bits(x)), x);
        self.unary(Op::FTrunc, self.fadd(x, bias))
    }

    /// The instruction reads only 16 bits of the exponent.
    pub(super) fn scale_half(&self, flags: Flags, x: Value, exponent: Value) -> Value {
        let clamped = match self.needed_bits(exponent, true) {
            ..=16 => exponent,
            _ => self.binary(Op::SMin, self.binary(Op::SMax, exponent, -64), 64),
        };
        self.cursor.append(Op::Ldexp, 16, flags, &[x, clamped])
    }

    /// In IEEE mode, `v_min` and `v_max` give a NaN if an input is a signalling one.
    pub(super) fn quieten(&self, op: Op, flags: Flags, a: Value, b: Value) -> Option<Value> {
        if !self.attributes.float_mode.ieee || flags.contains(Flags::NO_NANS) {
            return None;
        }
        let (lane_bits, canonicalize) = match op {
            Op::Packed(_) => (16, Op::Packed(PackedOp::Canonicalize)),
            _ => (self.bits(a), Op::Canonicalize),
        };
        let quiet = [a, b]
            .map(|x| if self.is_quiet(x, lane_bits, QUIET_SEARCH_DEPTH) { x } else { self.unary(canonicalize, x) });
        (quiet != [a, b]).then(|| self.cursor.append(op, self.bits(a), flags, &quiet))
    }

    /// Whether none of the floats of `lane_bits` bits in a value can be a signalling NaN.
    fn is_quiet(&self, value: Value, lane_bits: u32, depth: u32) -> bool {
        use Op::*;
        let body = self.body();
        let inst = &body[self.original(value)];
        let is_whole = inst.bits == lane_bits;
        let all_quiet = |args: &[Value]| {
            depth > 0 && args.len() <= 4 && args.iter().all(|&arg| self.is_quiet(arg, lane_bits, depth - 1))
        };
        match inst.op {
            Undef => true,
            Const(pattern) => {
                (0..inst.bits).step_by(lane_bits as usize).all(|at| !is_signalling(pattern >> at, lane_bits))
            }
            FAdd | FSub | FMul | FDiv | Fma | FMulAdd | Sqrt | Math(_) | Ldexp | Canonicalize | FConvert => is_whole,
            Floor | Ceil | FTrunc | RoundEven | Round | SignedToF | UnsignedToF => is_whole,
            MinNum | MaxNum | Minimum | Maximum | MinimumNum | MaximumNum => is_whole,
            Machine(opcode, _) => is_whole && opcode.info().defs().first().is_some_and(|def| is_scalar_float(def.ty)),
            Intrinsic(self::Intrinsic::Matrix(opcode, _)) => {
                opcode.class() == Class::Matrix && lane_bits == 32 && opcode.info().defs()[0].ty == Type::F32
            }
            Packed(PackedOp::FAdd | PackedOp::FMul | PackedOp::Fma | PackedOp::Canonicalize) => lane_bits == 16,
            Packed(PackedOp::MinNum | PackedOp::MaxNum) => lane_bits == 16,
            Packed(PackedOp::FNeg | PackedOp::FAbs) => lane_bits == 16 && all_quiet(&inst.args),
            FNeg | FAbs | CopySign => is_whole && all_quiet(&inst.args[..1]),
            Select => all_quiet(&inst.args[1..]),
            Phi | Freeze => all_quiet(&inst.args),
            Extract(offset) => {
                offset % lane_bits == 0 && body[inst.args[0]].bits % lane_bits == 0 && all_quiet(&inst.args)
            }
            Concat => inst.args.iter().all(|&part| body[part].bits % lane_bits == 0) && all_quiet(&inst.args),
            _ => false,
        }
    }

    /// The minimum or maximum that is a NaN if either input is one.
    pub(super) fn propagating_extremum(&self, op: Op, flags: Flags, a: Value, b: Value) -> Value {
        use Opcode::*;
        let bits = self.bits(a);
        let (ignoring, opcode) = match op {
            Op::Minimum => (Op::MinNum, by_width(bits, [V_MINIMUM_F16, V_MINIMUM_F32, V_MINIMUM_F64])),
            _ => (Op::MaxNum, by_width(bits, [V_MAXIMUM_F16, V_MAXIMUM_F32, V_MAXIMUM_F64])),
        };
        if flags.contains(Flags::NO_NANS) {
            return self.flagged(ignoring, bits, flags, &[a, b]);
        }
        if self.target.supports(opcode) {
            return self.machine(opcode, bits, &[a, b]);
        }
        let number = self.cursor.append(ignoring, bits, flags, &[a, b]);
        self.select(self.fcmp(FloatCondition::UNORDERED.inverted(), a, b), number, quiet_nan(bits))
    }

    /// Whether the instructions that flush `float` denormals need this input scaled.
    pub(super) fn may_be_denormal(&self, x: Value) -> bool {
        let is_never = match self.op_of(self.original(x)) {
            Op::FConvert => self.bits(self.arg(self.original(x), 0)) == 16,
            Op::FrexpMantissa | Op::SignedToF | Op::UnsignedToF | Op::Sqrt => true,
            _ => false,
        };
        !is_never && !self.attributes.float_mode.flushes(32)
    }

    /// `if_true` or 0.
    pub(super) fn exponent_if(&self, condition: Value, if_true: i32) -> Value {
        self.select(condition, self.constant(if_true as u64, 32), 0)
    }

    pub(super) fn ldexp(&self, x: Value, exponent: Value) -> Value {
        self.op(Op::Ldexp, self.bits(x), &[x, exponent])
    }

    /// The mantissa, in [1/2, 1), and the exponent.
    pub(super) fn frexp(&self, x: Value) -> (Value, Value) {
        (self.unary(Op::FrexpMantissa, x), self.op(Op::FrexpExponent, 32, &[x]))
    }

    pub(super) fn convert(&self, x: Value, bits: u32) -> Value {
        self.op(Op::FConvert, bits, &[x])
    }
}

fn is_scalar_float(ty: Type) -> bool {
    matches!(ty, Type::F16 | Type::F32 | Type::F64)
}
