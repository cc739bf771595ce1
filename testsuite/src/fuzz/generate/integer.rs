//! Integer operations, each guarded so that no operand makes it undefined or poison.

use super::expression::Recipe;
use super::{Feature, Generator, Value};
use crate::fuzz::types::{BOOL, I32, Type, random_int};

pub(super) const RECIPES: &[Recipe] = &[
    (44, |g, ty| Some(g.arithmetic(ty))),
    (14, |g, ty| g.shift(ty)),
    (5, |g, ty| Some(g.complement(ty))),
    (12, |g, ty| Some(g.convert_int(ty))),
    (6, |g, ty| g.divide(ty)),
    (150, |g, ty| g.compare_ints(ty)),
    (60, |g, ty| g.compare_floats(ty)),
    (5, |g, ty| g.float_to_int(ty)),
    (14, |g, ty| g.int_intrinsic(ty)),
    (3, |g, ty| g.with_overflow(ty)),
    (3, |g, ty| g.reduce_ints(ty)),
    (6, |g, ty| g.flagged(ty)),
    (3, |g, ty| g.multiply_high(ty)),
    (3, |g, ty| g.bit_field(ty)),
    (2, |g, ty| Some(g.bit_select(ty))),
    (2, |g, ty| g.clamp_int(ty)),
    (10, |g, ty| g.gpu_intrinsic(ty)),
    (8, |g, ty| g.atomic(ty)),
    (2, |g, ty| g.relate_pointers(ty)),
    (6, |g, ty| g.own_vote(ty)),
];

const PREDICATES: [&str; 10] = ["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"];

impl Generator<'_> {
    /// `value` brought into the range from 0 up to `limit`.
    pub(super) fn below(&mut self, value: &Value, limit: u32) -> Value {
        if limit.is_power_of_two() {
            self.with_constant("and", value, (limit - 1).into())
        } else if self.style.has(Feature::Division) {
            self.with_constant("urem", value, limit.into())
        } else {
            let low = self.below(value, limit.next_power_of_two());
            let fits = self.compare("icmp ult", &low, &Value::splat(value.ty, limit.into()));
            self.select(&fits, &low, &Value::splat(value.ty, 0))
        }
    }

    /// Sometimes leaves only a few significant bits, which opens narrower instructions to the compiler.
    fn maybe_narrow(&mut self, value: Value) -> Value {
        let kept = self.pick(&[7, 8, 12, 16, 23, 24, 25, 31, 32]);
        let Some(dropped) = value.ty.bits().checked_sub(kept).filter(|&dropped| dropped > 0) else { return value };
        match self.rng.u32(..12) {
            0 => self.with_constant("and", &value, (1 << kept) - 1),
            1 => self.with_constant("lshr", &value, dropped.into()),
            2 => self.with_constant("ashr", &value, dropped.into()),
            _ => value,
        }
    }

    fn narrow_pair(&mut self, ty: Type) -> [Value; 2] {
        self.operand_pair(ty).map(|value| self.maybe_narrow(value))
    }

    fn arithmetic(&mut self, ty: Type) -> Value {
        let opcode = self.pick(&["add", "add", "sub", "mul", "and", "or", "xor"]);
        let [a, b] = if opcode == "mul" { self.narrow_pair(ty) } else { self.operand_pair(ty) };
        self.binary(opcode, &a, &b)
    }

    fn complement(&mut self, ty: Type) -> Value {
        let value = self.operand(ty);
        self.with_constant("xor", &value, u128::MAX)
    }

    fn shift_amount(&mut self, ty: Type) -> Value {
        match self.rng.u32(..6) {
            0 => Value::splat(ty, self.rng.u32(..ty.bits().min(5)).into()),
            1 => Value::splat(ty, (self.rng.u32(..ty.bits()) & !7).into()),
            2 | 3 => Value { ty, name: ty.literal(|| self.rng.u32(..ty.bits()).into()) },
            _ => {
                let amount = self.operand(ty);
                self.below(&amount, ty.bits())
            }
        }
    }

    fn shift(&mut self, ty: Type) -> Option<Value> {
        (ty.bits() > 1).then_some(())?;
        let opcode = self.pick(&["shl", "lshr", "ashr"]);
        let (value, amount) = (self.operand_or_constant(ty), self.shift_amount(ty));
        Some(self.binary(opcode, &value, &amount))
    }

    fn convert_int(&mut self, ty: Type) -> Value {
        let source = if self.chance(20) { ty.of_int(1) } else { self.any_int(ty) };
        let (extension, value) = (self.pick(&["zext", "sext"]), self.operand(source));
        self.resize(extension, &value, ty.bits())
    }

    fn divide(&mut self, ty: Type) -> Option<Value> {
        self.needs(Feature::Division).filter(|()| ty.bits() > 2)?;
        let opcode = self.pick(&["udiv", "urem", "sdiv", "srem"]);
        let all_ones = u128::MAX >> (128 - ty.bits());
        if self.rng.bool() {
            let divisor = ty.literal(|| random_int(ty.bits(), self.rng).clamp(1, all_ones - 1));
            let dividend = self.operand(ty);
            let dividend = self.maybe_narrow(dividend);
            return Some(self.binary(opcode, &dividend, &Value { ty, name: divisor }));
        }
        let [dividend, divisor] = self.narrow_pair(ty);
        // Neither 0 nor, as it can overflow a signed division, -1.
        let shifted = self.with_constant("add", &divisor, opcode.starts_with('s').into());
        let is_safe = self.compare("icmp ugt", &shifted, &Value::splat(ty, 1));
        let divisor = self.select(&is_safe, &divisor, &Value::splat(ty, 1));
        Some(self.binary(opcode, &dividend, &divisor))
    }

    fn compare_ints(&mut self, ty: Type) -> Option<Value> {
        (ty.bits() == 1).then_some(())?;
        let (source, predicate) = (self.any_int(ty), self.pick(&PREDICATES));
        let [mut a, mut b] = self.operand_pair(source);
        // Two arbitrary values are hardly ever equal.
        if matches!(predicate, "eq" | "ne") && self.chance(80) {
            let bit = 1 << self.rng.u32(..source.bits());
            a = self.with_constant("and", &a, bit);
            b = Value::splat(source, 0);
        }
        Some(self.compare(&format!("icmp {predicate}"), &a, &b))
    }

    fn int_intrinsic(&mut self, ty: Type) -> Option<Value> {
        self.needs(Feature::Intrinsics).filter(|()| ty.bits() > 1)?;
        let name = self.pick(&[
            "smin",
            "smax",
            "umin",
            "umax",
            "smin",
            "smax",
            "umin",
            "umax",
            "uadd.sat",
            "usub.sat",
            "sadd.sat",
            "ssub.sat",
            "scmp",
            "ucmp",
            "abs",
            "ctlz",
            "cttz",
            "ctpop",
            "bitreverse",
            "bswap",
            "fshl",
            "fshr",
            "ushl.sat",
            "sshl.sat",
        ]);
        (name != "bswap" || ty.bits().is_multiple_of(16)).then_some(())?;
        let mut arguments = vec![self.operand(ty)];
        match name {
            "ctpop" | "bitreverse" | "bswap" => {}
            "ctlz" | "cttz" if self.rng.bool() => {
                let bit = 1 << self.rng.u32(..ty.bits());
                arguments = vec![self.with_constant("or", &arguments[0], bit), Value::splat(BOOL, 1)];
            }
            "abs" | "ctlz" | "cttz" => arguments.push(Value::splat(BOOL, 0)),
            "fshl" | "fshr" => {
                let low = if self.rng.bool() { arguments[0].clone() } else { self.operand(ty) };
                arguments.extend([low, self.operand_or_constant(ty)]);
            }
            "ushl.sat" | "sshl.sat" => arguments.push(self.shift_amount(ty)),
            _ => arguments.push(self.operand_or_constant(ty)),
        }
        Some(self.intrinsic(name, ty, &arguments.iter().collect::<Vec<_>>()))
    }

    fn with_overflow(&mut self, ty: Type) -> Option<Value> {
        self.needs(Feature::Intrinsics).filter(|()| ty.bits() > 1)?;
        let name = self.pick(&["uadd", "usub", "umul", "sadd", "ssub", "smul"]);
        let [a, b] = self.narrow_pair(ty);
        let pair_type = format!("{{ {ty}, {} }}", ty.of_int(1));
        let pair = self.instruction(ty, format!("call {pair_type} @llvm.{name}.with.overflow({a}, {b})")).name;
        let result = self.instruction(ty, format!("extractvalue {pair_type} {pair}, 0"));
        let flag = self.instruction(ty.of_int(1), format!("extractvalue {pair_type} {pair}, 1"));
        let carry = self.cast("zext", &flag, ty);
        Some(if self.chance(30) { carry } else { self.binary("add", &result, &carry) })
    }

    fn reduce_ints(&mut self, ty: Type) -> Option<Value> {
        self.needs(Feature::Intrinsics).filter(|()| ty.length.is_none())?;
        let source = self.vector_of(ty)?;
        let name = self.pick(&["add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax"]);
        let vector = self.operand(source);
        Some(self.intrinsic(&format!("vector.reduce.{name}"), ty, &[&vector]))
    }

    /// An operation with a flag that promises no overflow, on operands that keep the promise.
    fn flagged(&mut self, ty: Type) -> Option<Value> {
        let half = Some(ty.bits() / 2).filter(|&half| half > 1)?;
        let opcode =
            self.pick(&["add nuw", "add nsw", "sub nsw", "mul nuw", "mul nsw", "or disjoint", "shl nsw", "ashr exact"]);
        let [a, b] = self.operand_pair(ty);
        let shrink = if opcode.ends_with("nsw") { "ashr" } else { "lshr" };
        let small = self.with_constant(shrink, &a, (ty.bits() - half).into());
        let (a, b) = match opcode {
            "or disjoint" => (small, self.with_constant("shl", &b, half.into())),
            "shl nsw" => (small, Value::splat(ty, self.rng.u32(..half).into())),
            "ashr exact" => {
                (self.with_constant("shl", &a, half.into()), Value::splat(ty, self.rng.u32(..=half).into()))
            }
            _ => (small, self.with_constant(shrink, &b, (ty.bits() - half).into())),
        };
        Some(self.binary(opcode, &a, &b))
    }

    /// The product of two extended values, whole or its high half.
    fn multiply_high(&mut self, ty: Type) -> Option<Value> {
        let (bits, extension) = (ty.bits(), self.pick(&["zext", "sext"]));
        matches!(bits, 16 | 32 | 64).then_some(())?;
        let is_whole = self.rng.bool() || (bits == 64 && !self.style.has(Feature::WideIntegers));
        let narrow = if is_whole { bits / 2 } else { bits };
        let [a, b] = self.narrow_pair(ty.of_int(narrow)).map(|value| self.resize(extension, &value, 2 * narrow));
        let product = self.binary("mul", &a, &b);
        let result = if is_whole { product } else { self.with_constant("lshr", &product, bits.into()) };
        Some(self.resize(extension, &result, bits))
    }

    fn bit_field(&mut self, ty: Type) -> Option<Value> {
        (ty.bits() > 2).then_some(())?;
        let (value, first, second) = (self.operand(ty), self.shift_amount(ty), self.shift_amount(ty));
        if self.rng.bool() {
            let (raised, lower) = (self.binary("shl", &value, &first), self.pick(&["ashr", "lshr"]));
            return Some(self.binary(lower, &raised, &second));
        }
        let lowered = self.binary("lshr", &value, &first);
        let power = self.binary("shl", &Value::splat(ty, 1), &second);
        let mask = self.with_constant("add", &power, u128::MAX);
        Some(self.binary("and", &lowered, &mask))
    }

    fn bit_select(&mut self, ty: Type) -> Value {
        let ([a, b], mask) = (self.operand_pair(ty), self.operand_or_constant(ty));
        let inverse = self.with_constant("xor", &mask, u128::MAX);
        let (a, b) = (self.binary("and", &a, &mask), self.binary("and", &inverse, &b));
        self.binary("or", &a, &b)
    }

    fn clamp_int(&mut self, ty: Type) -> Option<Value> {
        self.needs(Feature::Intrinsics)?;
        let names =
            self.pick(&[["smax", "smin"], ["smin", "smax"], ["umax", "umin"], ["umin", "umax"], ["smax", "umin"]]);
        let value = self.operand(ty);
        Some(names.iter().fold(value, |value, name| {
            let bound = Value { ty, name: ty.random_literal(self.rng) };
            self.intrinsic(name, ty, &[&value, &bound])
        }))
    }

    /// The lane's own bit of a ballot, which depends neither on the wave size nor on which other lanes are active.
    fn own_vote(&mut self, ty: Type) -> Option<Value> {
        self.needs(Feature::GpuIntrinsics).filter(|()| ty.length.is_none() && ty.bits() <= 64)?;
        let (vote, all) = (self.operand(BOOL), Value::splat(I32, u128::MAX));
        let votes = self.intrinsic("amdgcn.ballot.i64", Type::int(64), &[&vote]);
        let low = self.intrinsic("amdgcn.mbcnt.lo", I32, &[&all, &Value::splat(I32, 0)]);
        let position = self.intrinsic("amdgcn.mbcnt.hi", I32, &[&all, &low]);
        let position = self.resize("zext", &position, 64);
        let lowered = self.binary("lshr", &votes, &position);
        let own = self.with_constant("and", &lowered, 1);
        Some(self.resize("zext", &own, ty.bits()))
    }

    /// One of the AMDGPU intrinsics that `runtime.ll` defines for the host.
    fn gpu_intrinsic(&mut self, ty: Type) -> Option<Value> {
        self.needs(Feature::GpuIntrinsics).filter(|()| ty == I32)?;
        let name = self.pick(&["ubfe.i32", "sbfe.i32", "mul.u24.i32", "mul.i24.i32", "alignbyte", "perm", "sad.u8"]);
        let [a, mut b, mut c] = [self.operand(I32), self.operand_or_constant(I32), self.operand_or_constant(I32)];
        match name {
            "ubfe.i32" | "sbfe.i32" => [b, c] = [self.below(&b, 16), self.below(&c, 16)],
            "alignbyte" => c = self.below(&c, 4),
            "perm" => c = self.with_constant("and", &c, 0x0707_0707),
            _ => {}
        }
        let count = if name.starts_with("mul") { 2 } else { 3 };
        Some(self.intrinsic(&format!("amdgcn.{name}"), I32, &[&a, &b, &c][..count]))
    }
}
