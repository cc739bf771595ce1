//! Float operations whose results IEEE 754 or LLVM fix exactly. The bits of a NaN never reach an integer or memory.

use super::expression::Recipe;
use super::{Feature, Generator, Value};
use crate::fuzz::types::{Float, I32, Scalar, Type};

pub(super) const RECIPES: &[Recipe] = &[
    (45, |g, ty| Some(g.float_arithmetic(ty))),
    (6, |g, ty| g.float_divide(ty)),
    (12, |g, ty| Some(g.change_sign(ty))),
    (10, |g, ty| g.fused_multiply_add(ty)),
    (10, |g, ty| g.float_unary(ty)),
    (8, |g, ty| g.min_max(ty)),
    (4, |g, ty| Some(g.compare_and_select(ty))),
    (3, |g, ty| g.copy_sign(ty)),
    (2, |g, ty| g.scale(ty)),
    (10, |g, ty| g.convert_float(ty)),
    (8, |g, ty| Some(g.int_to_float(ty))),
    (2, |g, ty| g.reduce_floats(ty)),
];

const PREDICATES: [&str; 14] =
    ["oeq", "one", "olt", "ole", "ogt", "oge", "ord", "ueq", "une", "ult", "ule", "ugt", "uge", "uno"];

fn number(ty: Type, value: f64) -> Value {
    Value::splat(ty, ty.float().map_or(0, |float| float.encode(value).into()))
}

impl Generator<'_> {
    /// Replaces NaNs by a number, since the host's have other bits than the GPU's.
    pub(super) fn without_nans(&mut self, value: &Value) -> Value {
        if value.ty.float().is_none() {
            return value.clone();
        }
        let is_nan = self.compare("fcmp uno", value, value);
        self.select(&is_nan, &number(value.ty, 1.5), value)
    }

    fn any_float(&mut self, shape: Type) -> Option<Type> {
        self.rng.choice(&self.style.floats).map(|&float| shape.of(Scalar::Float(float)))
    }

    fn float_arithmetic(&mut self, ty: Type) -> Value {
        let (opcode, [a, b]) = (self.pick(&["fadd", "fsub", "fmul"]), self.operand_pair(ty));
        self.binary(opcode, &a, &b)
    }

    fn float_divide(&mut self, ty: Type) -> Option<Value> {
        let opcode = if self.style.has(Feature::FloatRemainder) {
            "frem"
        } else {
            self.needs(Feature::Division).map(|()| "fdiv")?
        };
        let [a, b] = self.operand_pair(ty);
        Some(self.binary(opcode, &a, &b))
    }

    fn change_sign(&mut self, ty: Type) -> Value {
        let value = self.operand(ty);
        if self.chance(60) {
            self.instruction(ty, format!("fneg {value}"))
        } else {
            self.intrinsic("fabs", ty, &[&value])
        }
    }

    /// Not for bfloat, where the host rounds twice.
    fn fused_multiply_add(&mut self, ty: Type) -> Option<Value> {
        ty.float().filter(|&float| float != Float::Bf16)?;
        let ([a, b], c) = (self.operand_pair(ty), self.operand_or_constant(ty));
        Some(self.intrinsic("fma", ty, &[&a, &b, &c]))
    }

    fn float_unary(&mut self, ty: Type) -> Option<Value> {
        self.needs(Feature::Intrinsics)?;
        let name = self.pick(&["floor", "ceil", "trunc", "rint", "roundeven", "round", "sqrt", "canonicalize"]);
        let mut value = self.operand(ty);
        if name == "sqrt" && self.chance(80) {
            value = self.intrinsic("fabs", ty, &[&value]);
        }
        Some(self.intrinsic(name, ty, &[&value]))
    }

    fn min_max(&mut self, ty: Type) -> Option<Value> {
        self.needs(Feature::Intrinsics)?;
        if self.chance(35) {
            let (name, [a, b]) =
                (self.pick(&["minimum", "maximum", "minimumnum", "maximumnum"]), self.operand_pair(ty));
            return Some(self.intrinsic(name, ty, &[&a, &b]));
        }
        // `minnum` leaves signalling NaNs and the sign of zero open. Adding 0 removes both.
        let tame_operand = |g: &mut Self| {
            let value = g.operand(ty);
            g.with_constant("fadd", &value, 0)
        };
        let mut value = tame_operand(self);
        let steps: &[_] = self.pick(&[
            &[("minnum", 3.0)][..],
            &[("maxnum", 0.0)],
            &[("maxnum", 0.0), ("minnum", 1.0)],
            &[("minnum", 1.0), ("maxnum", 0.0)],
            &[("maxnum", -2.0), ("minnum", 4.0)],
            &[("minnum", 3.0), ("minnum", 0.5)],
        ]);
        for &(name, bound) in steps {
            let other = if self.chance(40) { tame_operand(self) } else { number(ty, bound) };
            value = self.intrinsic(name, ty, &[&value, &other]);
        }
        Some(value)
    }

    fn compare_and_select(&mut self, ty: Type) -> Value {
        let (predicate, [a, b]) = (self.pick(&PREDICATES), self.operand_pair(ty));
        let condition = self.compare(&format!("fcmp {predicate}"), &a, &b);
        self.select(&condition, &a, &b)
    }

    fn copy_sign(&mut self, ty: Type) -> Option<Value> {
        self.needs(Feature::Intrinsics)?;
        let [magnitude, sign] = self.operand_pair(ty);
        let sign = self.without_nans(&sign);
        Some(self.intrinsic("copysign", ty, &[&magnitude, &sign]))
    }

    fn scale(&mut self, ty: Type) -> Option<Value> {
        self.needs(Feature::Intrinsics).filter(|()| ty.float() != Some(Float::Bf16))?;
        let (value, exponent) = (self.operand(ty), self.operand(ty.of_int(32)));
        let dropped = self.pick(&[0, 23, 27, 27]);
        let exponent = self.with_constant("ashr", &exponent, dropped);
        Some(self.intrinsic("ldexp", ty, &[&value, &exponent]))
    }

    fn convert_float(&mut self, ty: Type) -> Option<Value> {
        let source = self.any_float(ty).filter(|source| source.bits() != ty.bits())?;
        let value = self.operand(source);
        Some(self.cast(if source.bits() < ty.bits() { "fpext" } else { "fptrunc" }, &value, ty))
    }

    fn int_to_float(&mut self, ty: Type) -> Value {
        let source = self.any_int(ty);
        // The host goes to bfloat through float, which must then be exact.
        let source = if ty.float() == Some(Float::Bf16) && source.bits() > 24 { ty.of_int(16) } else { source };
        let (opcode, value) = (self.pick(&["sitofp", "uitofp"]), self.operand(source));
        self.cast(opcode, &value, ty)
    }

    fn reduce_floats(&mut self, ty: Type) -> Option<Value> {
        self.needs(Feature::Intrinsics).filter(|()| ty.length.is_none())?;
        let source = self.vector_of(ty)?;
        let (name, vector) = (self.pick(&["fadd", "fmul", "fminimum", "fmaximum"]), self.operand(source));
        let start = matches!(name, "fadd" | "fmul").then(|| self.operand_or_constant(ty));
        Some(self.intrinsic(&format!("vector.reduce.{name}"), ty, &start.iter().chain([&vector]).collect::<Vec<_>>()))
    }

    pub(super) fn compare_floats(&mut self, ty: Type) -> Option<Value> {
        let source = self.any_float(ty).filter(|_| ty.bits() == 1)?;
        if self.style.has(Feature::Intrinsics) && self.chance(15) {
            // The two low bits of the mask, which tell quiet from signalling NaNs, go together.
            let classes = self.rng.u128(..256) << 2 | self.pick(&[0, 3]);
            let value = self.operand(source);
            return Some(self.intrinsic("is.fpclass", ty, &[&value, &Value::splat(I32, classes)]));
        }
        let (predicate, [a, b]) = (self.pick(&PREDICATES), self.operand_pair(source));
        Some(self.compare(&format!("fcmp {predicate}"), &a, &b))
    }

    pub(super) fn float_to_int(&mut self, ty: Type) -> Option<Value> {
        let source = self.any_float(ty).filter(|_| ty.bits() > 1)?;
        let (is_signed, value) = (self.rng.bool(), self.operand(source));
        let opcode = if is_signed { "fptosi" } else { "fptoui" };
        if self.style.has(Feature::Intrinsics) && self.chance(30) {
            return Some(self.intrinsic(&format!("{opcode}.sat"), ty, &[&value]));
        }
        let magnitude = self.intrinsic("fabs", source, &[&value]);
        let limit = number(source, f64::from(ty.bits() - u32::from(is_signed)).exp2());
        let fits = self.compare("fcmp olt", &magnitude, &limit);
        let value = self.select(&fits, if is_signed { &value } else { &magnitude }, &number(source, 1.0));
        Some(self.cast(opcode, &value, ty))
    }
}
