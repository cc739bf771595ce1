//! Float expressions, in the shapes that modifiers and mixed-precision instructions can absorb.

use rgc_isa::Generation;

use super::Generator;
use crate::fuzz::model::input::Sort;
use crate::fuzz::model::promise::Promises;
use crate::fuzz::model::tree::{Kind, Op, Operand, Statement};
use crate::fuzz::types::{Float, Scalar, Type};

const UNARY: [&str; 12] =
    ["fneg", "fneg", "fneg", "fabs", "fabs", "canonicalize", "floor", "ceil", "trunc:real", "rint", "round", "sqrt"];
const BINARY: [&str; 16] = [
    "fadd", "fadd", "fadd", "fadd", "fsub", "fsub", "fmul", "fmul", "fmul", "fmul", "fdiv", "minnum", "maxnum",
    "minimum", "maximum", "copysign",
];

fn number(ty: Type, value: f64) -> Operand {
    Operand::splat(ty, ty.float().map_or(0, |float| float.encode(value)))
}

impl Generator {
    pub(super) fn real_arithmetic(&mut self, ty: Type) -> Option<Operand> {
        ty.float()?;
        let (name, count) = match self.rng.u32(..20) {
            0..5 => (self.pick(&UNARY), 1),
            5..8 => (self.pick(&["fma", "fmuladd"]), 3),
            8 if self.has_median(ty) => ("amdgcn.fmed3", 3),
            9 if self.chance(30) => {
                let operands = vec![self.value(ty), self.near_zero(ty.of_int(32))];
                return Some(self.apply("ldexp", ty, operands));
            }
            _ => (self.pick(&BINARY), 2),
        };
        let operands = self.values(ty, count);
        Some(self.apply(name, ty, operands))
    }

    fn has_median(&self, ty: Type) -> bool {
        let has_half = self.build.target.generation() > Generation::Gfx8;
        ty.length.is_none() && (ty.float() == Some(Float::Single) || ty.float() == Some(Float::Half) && has_half)
    }

    pub(super) fn modified(&mut self, ty: Type) -> Option<Operand> {
        ty.float()?;
        let value = if self.rng.bool() { self.real_arithmetic(ty)? } else { self.deeper(ty) };
        let mut value = if self.chance(60) { self.scale(value) } else { self.clamp(value) };
        // What reads the result may look through the modifier.
        if self.chance(40) {
            let (name, other) = (self.pick(&["fadd", "fsub", "fmul", "maxnum"]), self.leaf(ty));
            value = self.apply(name, ty, vec![value, other]);
        }
        Some(value)
    }

    /// A modifier or a conversion needs an instruction to sit on, so it often does not count as a level.
    fn deeper(&mut self, ty: Type) -> Operand {
        self.depth += u32::from(self.rng.bool());
        self.value(ty)
    }

    fn scale(&mut self, value: Operand) -> Operand {
        let ty = self.type_of(&value);
        let factor = number(ty, self.pick(&[2.0, 2.0, 4.0, 0.5, 0.5, -2.0, 1.0, -1.0, 0.0, 0.25]));
        match self.rng.u32(..8) {
            0 => self.apply("fadd", ty, vec![value.clone(), value]),
            1 => self.apply("fdiv", ty, vec![value, factor]),
            2 => self.apply("fmul", ty, vec![factor, value]),
            _ => self.apply("fmul", ty, vec![value, factor]),
        }
    }

    fn clamp(&mut self, value: Operand) -> Operand {
        let ty = self.type_of(&value);
        let [low, high] = self
            .pick(&[[0.0, 1.0], [0.0, 1.0], [0.0, 1.0], [-0.0, 1.0], [-1.0, 1.0], [1.0, 0.0]])
            .map(|end| number(ty, end));
        if self.has_median(ty) && self.chance(25) {
            let mut operands = vec![value, low, high];
            self.rng.shuffle(&mut operands);
            return self.apply("amdgcn.fmed3", ty, operands);
        }
        let [at_least, at_most] = self.pick(&[["maxnum", "minnum"], ["maxnum", "minnum"], ["maximum", "minimum"]]);
        let mut steps = [(at_least, low), (at_most, high)];
        self.rng.shuffle(&mut steps);
        steps.into_iter().fold(value, |value, (name, end)| self.apply(name, ty, vec![value, end]))
    }

    pub(super) fn converted(&mut self, ty: Type) -> Option<Operand> {
        let real = ty.of(Scalar::Float(self.pick(&self.style.floats.clone())));
        let (name, source) = match ty.element {
            Scalar::Int(8) if ty.length.is_none() && self.chance(30) => {
                let single = Type::scalar(Scalar::Float(Float::Single));
                let source = self.input_of(single, Sort::Any);
                // A constant in its place, which shrinking could leave, need not wrap.
                if let Operand::Variable(variable) = source {
                    self.function().variables[variable].first = Operand::Poison(single);
                }
                return Some(self.apply("fptoui:wrapping", ty, vec![source]));
            }
            Scalar::Int(8..) => (self.pick(&["fptosi", "fptoui", "fptosi.sat", "fptoui.sat"]), real),
            Scalar::Float(Float::Half) if ty.length == Some(2) && self.chance(25) => {
                ("amdgcn.cvt.pkrtz", ty.of(Scalar::Float(Float::Single)))
            }
            Scalar::Float(_) if real.bits() < ty.bits() => ("fpext", real),
            Scalar::Float(_) if real.bits() > ty.bits() => ("fptrunc", real),
            Scalar::Float(_) if self.chance(15) => {
                (self.pick(&["sitofp", "uitofp"]), ty.of_int(self.pick(&[1, 8, 16, 32])))
            }
            _ => return None,
        };
        let source = self.deeper(source);
        let result = self.apply(name, ty, vec![source]);
        Some(if ty.float().is_some() && self.chance(25) { self.clamp(result) } else { result })
    }

    /// Arithmetic on widened halves, which is often narrowed again.
    pub(super) fn mixed(&mut self, ty: Type) -> Option<Operand> {
        let [half, single] = [Float::Half, Float::Single].map(|float| ty.of(Scalar::Float(float)));
        if ty != half && ty != single {
            return None;
        }
        let (name, count) = self.pick(&[("fadd", 2), ("fsub", 2), ("fmul", 2), ("fma", 3), ("fmuladd", 3)]);
        // Ties show a rounding that is skipped, and denormal halves one that flushes.
        let telling = self.pick(&[None, None, Some(Sort::Ties), Some(Sort::Wide)]).filter(|_| !self.style.is_relaxed);
        let operands = (0..count).map(|_| {
            let source = self.pick(&[half, half, single]);
            let mut value = match telling {
                Some(sort) => self.input_of(source, sort),
                None if self.chance(25) => self.leaf(source),
                _ => self.value(source),
            };
            if source == half {
                value = self.apply("fpext", single, vec![value]);
            }
            let sign = self.pick(&["fneg", "fabs"]);
            if self.chance(15) { self.apply(sign, single, vec![value]) } else { value }
        });
        let operands = operands.collect();
        let wide = self.apply(name, single, operands);
        Some(if ty == half { self.apply("fptrunc", half, vec![wide]) } else { wide })
    }

    /// Division and square roots scale their operands or switch the mode, which only extreme exponents show.
    pub(super) fn extreme(&mut self, ty: Type) -> Option<Operand> {
        ty.float().filter(|_| !self.style.is_relaxed)?;
        let (name, count) =
            self.pick(&[("fdiv", 2), ("fdiv", 2), ("sqrt", 1), ("canonicalize", 1), ("fmul", 2), ("fmuladd", 3)]);
        let operands = (0..count).map(|_| self.input_of(ty, Sort::Wide)).collect();
        Some(self.apply(name, ty, operands))
    }

    pub(super) fn show_mode(&mut self) {
        self.is_uniform = false;
        let ty = Type::scalar(Scalar::Float(self.pick(&self.style.floats.clone())));
        self.extreme(ty).into_iter().for_each(|value| self.observe(value));
    }

    /// One float is paired with itself or with others in several blocks, for packed instructions.
    pub(super) fn pairs(&mut self) {
        let element = Type::scalar(Scalar::Float(self.pick(&self.style.floats.clone())));
        let (shared, ty) = (self.root(element), element.with_length(2));
        let use_pair = |this: &mut Self| {
            let mut halves = [shared.clone(), if this.rng.bool() { shared.clone() } else { this.value(element) }];
            this.rng.shuffle(&mut halves);
            let mut operands = vec![this.vector_of(halves.into()), this.leaf(ty)];
            this.rng.shuffle(&mut operands);
            let name = this.pick(&["fadd", "fmul", "fsub", "fma"]);
            operands.extend((name == "fma").then(|| this.leaf(ty)));
            let result = this.apply(name, ty, operands);
            this.observe(result);
        };
        let arms = vec![self.nested(use_pair), self.nested(use_pair)];
        let condition = self.condition();
        self.push(Statement::new(Kind::Branch(arms), vec![condition], None));
        if self.rng.bool() {
            use_pair(self);
        }
    }

    /// Something that flags would let a compiler fold, or that shows the mode.
    pub(super) fn probe_real(&mut self, value: Operand) -> Operand {
        let ty = self.type_of(&value);
        let (name, ty, other) = match self.rng.u32(..8) {
            0 => ("fcmp uno", ty.of_int(1), value.clone()),
            1 => ("fcmp oeq", ty.of_int(1), number(ty, f64::INFINITY)),
            2 => ("fadd", ty, number(ty, 0.0)),
            3 => ("fsub", ty, value.clone()),
            4 => ("fmul", ty, self.input_of(ty, Sort::Wide)),
            5 => return self.clamp(value),
            6 => return self.compute(ty.of_int(ty.bits()), Op::Bitcast, Promises::NONE, vec![value]),
            _ => return self.scale(value),
        };
        self.apply(name, ty, vec![value, other])
    }
}
