//! Vectors as lists of pieces, and operations on their lanes.

use rgc_ir::generic::{Args, Build, Cursor, Flags, FloatCondition, IntCondition, Op, PackedOp, Value};
use rgc_isa::{Feature, Opcode, Target};

use crate::layout::{Kind, Shape};

/// The pieces of a value, as [`Shape`] describes them. An aggregate has those of its members in order.
pub type Pieces = Args;

#[derive(Clone)]
pub struct Vector {
    pub shape: Shape,
    pub pieces: Pieces,
}

pub struct Emitter<'a> {
    pub cursor: Cursor<'a>,
    pub target: Target,
}

impl<'a> Build<'a> for Emitter<'a> {
    #[inline]
    fn cursor(&self) -> &Cursor<'a> {
        &self.cursor
    }
}

pub fn single(value: Value) -> Pieces {
    Pieces::from_buf_and_len([value; 4], 1)
}

impl Emitter<'_> {
    pub fn lane(&self, vector: &Vector, index: u32) -> Value {
        let (bits, per_piece) = (vector.shape.bits, vector.shape.lanes_per_piece());
        if vector.shape.lanes == 1 {
            return vector.pieces[0];
        }
        let piece = vector.pieces[(index / per_piece) as usize];
        if per_piece == 1 { piece } else { self.extract(piece, index % per_piece * bits, bits) }
    }

    /// Builds a vector from its lanes.
    pub fn gather(&self, shape: Shape, mut lane: impl FnMut(u32) -> Value) -> Pieces {
        if shape.lanes == 1 {
            return single(lane(0));
        }
        let per_piece = shape.lanes_per_piece();
        let firsts = (0..shape.lanes).step_by(per_piece as usize);
        firsts
            .map(|first| self.concat(&(first..shape.lanes.min(first + per_piece)).map(&mut lane).collect::<Args>()))
            .collect()
    }

    /// The vector as one string of bits.
    pub fn join(&self, vector: &Vector) -> Value {
        let Shape { bits, lanes, .. } = vector.shape;
        if bits > 1 || lanes == 1 {
            return self.concat(&vector.pieces);
        }
        let word = |booleans: &[Value]| {
            let zero = self.constant(0, 32);
            let place = |(index, &set): (usize, &Value)| self.select(set, self.constant(1 << index, 32), zero);
            booleans.iter().enumerate().map(place).fold(zero, |word, bit| self.or(word, bit))
        };
        self.extract(self.concat(&vector.pieces.chunks(32).map(word).collect::<Args>()), 0, lanes)
    }

    /// Takes a vector from a string of bits, in which it starts at `start`.
    pub fn split(&self, value: Value, start: u32, shape: Shape) -> Pieces {
        if shape.lanes == 1 {
            return single(self.extract(value, start, shape.bits));
        }
        shape.pieces().map(|(offset, bits)| self.extract(value, start + offset, bits)).collect()
    }

    /// A range of a vector's bits. Unlike a range of [`Self::join`], it depends only on the pieces that hold it.
    pub fn range(&self, vector: &Vector, offset: u32, bits: u32) -> Value {
        let full = vector.shape.bits * vector.shape.lanes_per_piece();
        let (first, last) = (offset / full, (offset + bits - 1) / full);
        self.extract(self.concat(&vector.pieces[first as usize..=last as usize]), offset - first * full, bits)
    }

    pub fn bitcast(&self, vector: &Vector, to: Shape) -> Pieces {
        if vector.shape.bits == 1 {
            return self.split(self.join(vector), 0, to);
        }
        to.pieces().map(|(offset, bits)| self.range(vector, offset, bits)).collect()
    }

    /// Applies an operation to each lane. An argument with one lane serves all.
    pub fn lanewise(&self, op: Op, flags: Flags, result: Shape, args: &[Vector]) -> Pieces {
        let lane = |index: u32| {
            let values = args.iter().map(|arg| self.lane(arg, index)).collect();
            if result.kind == Kind::Bfloat || args[0].shape.kind == Kind::Bfloat {
                return self.bfloat_operation(op, flags, result, args, values);
            }
            self.scalar(op, flags, result.bits, values)
        };
        if result.lanes == 1 {
            return single(lane(0));
        }
        let whole_pieces = |index: usize| args.iter().map(|arg| arg.pieces[index]).collect::<Args>();
        if matches!(op, Op::And | Op::Or | Op::Xor) {
            // A promise that one lane breaks must not spoil its neighbours in the piece.
            let flags = if result.lanes_per_piece() == 1 { flags } else { Flags::empty() };
            let combine = |(index, (_, bits))| self.flagged(op, bits, flags, &whole_pieces(index));
            return result.pieces().enumerate().map(combine).collect();
        }
        if let Some(opcode) = self.pair_conversion(op, result, args[0].shape) {
            let float = |index| match self.lane(&args[0], index) {
                value if args[0].shape.kind == Kind::Bfloat => self.bfloat_to_float(value),
                value => value,
            };
            let convert = |(offset, bits)| match (offset / 16, bits) {
                (first, 16) => lane(first),
                (first, _) => self.machine(opcode, 32, &[float(first), float(first + 1)]),
            };
            return result.pieces().map(convert).collect();
        }
        let Some(packed) = self.packed_form(op, result, args) else { return self.gather(result, lane) };
        let pair = |(index, (_, bits))| {
            if bits == 16 {
                return lane(result.lanes - 1);
            }
            let mut values = whole_pieces(index);
            match op {
                Op::FSub => values[1] = self.unary(Op::Packed(PackedOp::FNeg), values[1]),
                Op::Abs => values.push(self.binary(Op::Packed(PackedOp::Sub), self.constant(0, 32), values[0])),
                _ => {}
            }
            self.flagged(Op::Packed(packed), 32, flags, &values)
        };
        result.pieces().enumerate().map(pair).collect()
    }

    /// The instruction that converts two floats to 16-bit integers. Out of range it saturates, as llc's code does.
    fn pair_conversion(&self, op: Op, result: Shape, source: Shape) -> Option<Opcode> {
        let opcode = match op {
            Op::FToSigned => Opcode::V_CVT_PK_I16_F32,
            Op::FToUnsigned => Opcode::V_CVT_PK_U16_F32,
            _ => return None,
        };
        let is_single = source.kind == Kind::Bfloat || source.bits == 32;
        (result.bits == 16 && is_single && self.target.supports(opcode)).then_some(opcode)
    }

    fn packed_form(&self, op: Op, result: Shape, args: &[Vector]) -> Option<PackedOp> {
        if result.bits != 16 || args.iter().any(|arg| arg.shape != result) {
            return None;
        }
        Some(match op {
            Op::FNeg => PackedOp::FNeg,
            Op::FAbs => PackedOp::FAbs,
            _ if result.kind == Kind::Bfloat || !self.target.has(Feature::PackedMath) => return None,
            Op::Add => PackedOp::Add,
            Op::Sub => PackedOp::Sub,
            Op::Mul => PackedOp::Mul,
            Op::Shl => PackedOp::Shl,
            Op::LShr => PackedOp::LShr,
            Op::AShr => PackedOp::AShr,
            Op::UMin => PackedOp::UMin,
            Op::UMax => PackedOp::UMax,
            Op::SMin => PackedOp::SMin,
            Op::SMax | Op::Abs => PackedOp::SMax,
            Op::UAddSat => PackedOp::UAddSat,
            Op::USubSat => PackedOp::USubSat,
            Op::SAddSat => PackedOp::SAddSat,
            Op::SSubSat => PackedOp::SSubSat,
            Op::FAdd | Op::FSub => PackedOp::FAdd,
            Op::FMul => PackedOp::FMul,
            Op::Fma | Op::FMulAdd => PackedOp::Fma,
            Op::MinNum => PackedOp::MinNum,
            Op::MaxNum => PackedOp::MaxNum,
            Op::Canonicalize => PackedOp::Canonicalize,
            _ => return None,
        })
    }

    /// One lane of an operation. `Extract` stands for a cast that may also zero-extend.
    pub fn scalar(&self, op: Op, flags: Flags, bits: u32, mut values: Args) -> Value {
        match op {
            Op::Extract(_) | Op::ZExt if flags.is_empty() => return self.resize(values[0], bits, false),
            Op::SExt => return self.sext(values[0], bits),
            Op::FToSigned | Op::FToUnsigned if bits == 1 => {
                let only_true = if op == Op::FToSigned { -1 } else { 1 };
                return self.icmp(IntCondition::Eq, self.op(Op::FToSigned, 32, &values), only_true);
            }
            Op::FToSignedSat if bits == 1 => return self.icmp(IntCondition::Slt, self.op(op, 32, &values), 0),
            Op::FToUnsignedSat if bits == 1 => return self.icmp(IntCondition::Ne, self.op(op, 32, &values), 0),
            Op::Ldexp => values[1] = self.exponent(values[1]),
            _ if self.bits(values[0]) == 1 => return self.boolean_operation(op, bits, &values),
            Op::Shl | Op::LShr | Op::AShr => values[1] = self.resize(values[1], 32, false),
            Op::FunnelShl | Op::FunnelShr => {
                if bits > 32 && !bits.is_power_of_two() {
                    values[2] = self.binary(Op::URem, values[2], bits);
                }
                values[2] = self.resize(values[2], 32, false);
            }
            _ => {}
        }
        self.flagged(op, bits, flags, &values)
    }

    /// An exponent of any width as one of 32 bits that has the same effect.
    fn exponent(&self, exponent: Value) -> Value {
        if self.bits(exponent) <= 32 {
            return self.sext(exponent, 32);
        }
        self.extract(self.binary(Op::SMax, self.binary(Op::SMin, exponent, i32::MAX), i32::MIN), 0, 32)
    }

    /// An operation on `i1`, written with those that booleans have.
    fn boolean_operation(&self, op: Op, bits: u32, values: &[Value]) -> Value {
        use IntCondition::*;
        let (a, b) = (values[0], values[values.len().min(2) - 1]);
        match op {
            Op::Xor | Op::Add | Op::Sub | Op::ICmp(Ne) => self.xor(a, b),
            Op::And | Op::Mul | Op::UMin | Op::SMax => self.and(a, b),
            Op::Or | Op::UMax | Op::SMin | Op::UAddSat | Op::SAddSat => self.or(a, b),
            Op::USubSat | Op::SSubSat | Op::ICmp(Ugt | Slt) => self.and(a, self.not(b)),
            Op::ICmp(Ult | Sgt) => self.and(self.not(a), b),
            Op::ICmp(Uge | Sle) => self.or(a, self.not(b)),
            Op::ICmp(Ule | Sge) => self.or(self.not(a), b),
            Op::ICmp(Eq) => self.not(self.xor(a, b)),
            Op::LeadingZeros | Op::TrailingZeros => self.not(a),
            Op::URem | Op::SRem => self.constant(0, 1),
            Op::FunnelShr => b,
            Op::ZExt => self.zext(a, bits),
            Op::SignedToF => self.select(a, self.float(-1.0, bits), 0),
            Op::UnsignedToF => self.select(a, self.float(1.0, bits), 0),
            // The only defined divisor is one and the only defined shift is none; `abs`, `ctpop` and `bitreverse` too.
            _ => a,
        }
    }

    fn bfloat_to_float(&self, value: Value) -> Value {
        self.concat(&[self.constant(0, 16), value])
    }

    /// Turns the `float` nearest to an integer into the neighbour with its last bit set, if it is not exact.
    /// Rounding that again does no harm.
    fn round_to_odd(&self, nearest: Value, integer: Value, signed: bool) -> Value {
        let back = self.op(if signed { Op::FToSignedSat } else { Op::FToUnsignedSat }, self.bits(integer), &[nearest]);
        let [before, after] = [integer, back].map(|number| if signed { self.unary(Op::Abs, number) } else { number });
        let [went_up, is_inexact] =
            [IntCondition::Ugt, IntCondition::Ne].map(|test| self.zext(self.icmp(test, after, before), 32));
        self.or(self.sub(nearest, went_up), is_inexact)
    }

    /// Rounding the `float` again goes wrong only where it lands, inexactly, halfway between two `bfloat`s. The product
    /// is then the larger term, so `error` has the right sign, and says which way to step off that point.
    fn bfloat_fma(&self, flags: Flags, a: Value, b: Value, c: Value) -> Value {
        let nearest = self.fma(a, b, c);
        let error = self.fadd(self.fma(a, b, self.fneg(nearest)), c);
        let odd = self.or(self.sub(nearest, self.lshr(self.xor(error, nearest), 31)), 1);
        let is_inexact = self.fcmp(FloatCondition::LESS | FloatCondition::GREATER, error, 0.0);
        self.flagged(Op::FToBfloat, 16, flags, &[self.select(is_inexact, odd, nearest)])
    }

    fn bfloat_operation(&self, op: Op, flags: Flags, result: Shape, args: &[Vector], mut values: Args) -> Value {
        const SIGN: u32 = 0x8000;
        match op {
            Op::FNeg => return self.xor(values[0], SIGN),
            Op::FAbs => return self.and(values[0], SIGN - 1),
            Op::CopySign => return self.or(self.and(values[0], SIGN - 1), self.and(values[1], SIGN)),
            Op::FConvert if result.kind == Kind::Bfloat => return self.flagged(Op::FToBfloat, 16, flags, &values),
            _ => {}
        }
        for (value, _) in values.iter_mut().zip(args).filter(|(_, arg)| arg.shape.kind == Kind::Bfloat) {
            *value = self.bfloat_to_float(*value);
        }
        if result.kind != Kind::Bfloat {
            let is_done = op == Op::FConvert && result.bits == 32;
            return if is_done { values[0] } else { self.scalar(op, flags, result.bits, values) };
        }
        if matches!(op, Op::Fma | Op::FMulAdd) {
            return self.bfloat_fma(flags, values[0], values[1], values[2]);
        }
        let (first, wide) = (values[0], self.scalar(op, flags, 32, values));
        match op {
            Op::SignedToF | Op::UnsignedToF if self.bits(first) > f32::MANTISSA_DIGITS => {
                self.op(Op::FToBfloat, 16, &[self.round_to_odd(wide, first, op == Op::SignedToF)])
            }
            Op::MinNum | Op::MaxNum | Op::Minimum | Op::Maximum | Op::MinimumNum | Op::MaximumNum => {
                self.high_half(wide)
            }
            Op::Floor | Op::Ceil | Op::FTrunc | Op::RoundEven | Op::Round | Op::Canonicalize | Op::FrexpMantissa => {
                self.high_half(wide)
            }
            _ => self.flagged(Op::FToBfloat, 16, flags, &[wide]),
        }
    }
}
