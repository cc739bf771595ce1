//! Expressions of any type.

use super::{Generator, Topic};
use crate::fuzz::model::input::Sort;
use crate::fuzz::model::promise::Promises;
use crate::fuzz::model::tree::{Op, Operand};
use crate::fuzz::types::{BOOL, I32, Scalar, Type};

/// Gives a value of the type, if it is one that it can make.
type Make = fn(&mut Generator, Type) -> Option<Operand>;

const MAKERS: &[(Option<Topic>, u32, Make)] = &[
    (None, 10, Generator::comparison),
    (None, 3, Generator::select),
    (None, 6, Generator::integer_arithmetic),
    (Some(Topic::Integers), 14, Generator::integer_arithmetic),
    (Some(Topic::Integers), 6, Generator::narrowed),
    (Some(Topic::Integers), 6, Generator::resized),
    (Some(Topic::Integers), 1, Generator::bitcast),
    (Some(Topic::Reals), 24, Generator::real_arithmetic),
    (Some(Topic::Reals), 12, Generator::modified),
    (Some(Topic::Reals), 3, Generator::extreme),
    (Some(Topic::Mixed), 12, Generator::mixed),
    (Some(Topic::Reals), 7, Generator::converted),
    (Some(Topic::Vectors), 8, Generator::rearranged),
    (Some(Topic::Poison), 2, Generator::frozen_value),
    (Some(Topic::Addresses), 4, Generator::address_number),
    (Some(Topic::Memory), 8, Generator::load),
    (Some(Topic::Buffers), 3, Generator::buffer_load),
    (Some(Topic::Lanes), 22, Generator::between_lanes),
    (Some(Topic::Assembly), 8, Generator::assembly),
];

impl Generator {
    pub(super) fn choose_uniformity(&mut self) {
        self.is_uniform = self.chance(self.style.uniform_percent);
    }

    /// A whole expression.
    pub(super) fn root(&mut self, ty: Type) -> Operand {
        self.choose_uniformity();
        self.depth = self.pick(&[1, 2, 2, 3, 3, 4]);
        self.operation(ty)
    }

    pub(super) fn value(&mut self, ty: Type) -> Operand {
        let was_uniform = self.is_uniform;
        self.is_uniform |= self.chance(self.style.uniform_percent / 2);
        let value = if self.chance(30) { self.leaf(ty) } else { self.operation(ty) };
        self.is_uniform = was_uniform;
        value
    }

    pub(super) fn values(&mut self, ty: Type, count: usize) -> Vec<Operand> {
        (0..count).map(|_| self.value(ty)).collect()
    }

    fn operation(&mut self, ty: Type) -> Operand {
        if ty.is_pointer() {
            return self.pointer(ty);
        }
        let Some(less) = self.depth.checked_sub(1) else { return self.leaf(ty) };
        self.depth = less;
        let made = (0..20).find_map(|_| self.weighted(MAKERS)(self, ty));
        self.depth = less + 1;
        made.unwrap_or_else(|| self.leaf(ty))
    }

    /// A variable in scope, mostly a recent one.
    pub(super) fn known(&mut self, ty: Type) -> Option<Operand> {
        let most = self.pick(&[3, 8, usize::MAX]);
        let fitting = self.scope.iter().rev().filter(|known| known.is_uniform || !self.is_uniform);
        let fitting =
            fitting.map(|known| Operand::Variable(known.variable)).filter(|operand| self.type_of(operand) == ty);
        let fitting: Vec<_> = fitting.take(most).collect();
        self.rng.choice(fitting)
    }

    pub(super) fn leaf(&mut self, ty: Type) -> Operand {
        match self.rng.u32(..100) {
            _ if ty.is_pointer() => self.pointer(ty),
            0 if self.style.has(Topic::Poison) => Operand::Poison(ty),
            0..12 => self.constant(ty),
            12..16 if ty == I32 && !self.is_uniform => self.thread(),
            12..70 => self.known(ty).unwrap_or_else(|| self.input(ty)),
            _ => self.input(ty),
        }
    }

    pub(super) fn sort(&mut self, ty: Type) -> Sort {
        match ty.element {
            Scalar::Float(_) if self.chance(self.style.tame_percent) => Sort::Tame,
            Scalar::Float(_) => self.pick(&[Sort::Any, Sort::Any, Sort::Wide, Sort::Ties]),
            _ => self.pick(&[Sort::Any, Sort::Any, Sort::Any, Sort::NearZero, Sort::NearOverflow]),
        }
    }

    pub(super) fn constant(&mut self, ty: Type) -> Operand {
        let (sort, is_splat) = (self.sort(ty), self.rng.bool());
        let mut element = || {
            let bits = sort.random(ty.element, &mut self.rng);
            // A signalling NaN would be printed as a quiet one.
            ty.float().filter(|float| float.is_nan(bits)).map_or(bits, |float| bits | float.encode(f64::NAN))
        };
        if is_splat {
            Operand::splat(ty, element())
        } else {
            Operand::Constant(ty, (0..ty.count()).map(|_| element()).collect())
        }
    }

    fn comparison(&mut self, ty: Type) -> Option<Operand> {
        if ty.element != BOOL.element {
            return None;
        }
        let compared = ty.of(self.pick(&self.style.elements()));
        let operands = self.values(compared, 2);
        Some(self.compare(operands))
    }

    pub(super) fn compare(&mut self, operands: Vec<Operand>) -> Operand {
        let ty = self.type_of(&operands[0]);
        let name = if ty.is_int() {
            format!("icmp {}", self.pick(&["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"]))
        } else {
            let predicates =
                ["oeq", "one", "olt", "ole", "ogt", "oge", "ord", "ueq", "une", "ult", "ule", "ugt", "uge", "uno"];
            format!("fcmp {}", self.pick(&predicates))
        };
        self.apply(&name, ty.of_int(1), operands)
    }

    /// Half of these choose between the values that they compare, as a minimum does.
    fn select(&mut self, ty: Type) -> Option<Operand> {
        let mut operands = self.values(ty, 2);
        let shape = self.pick(&[BOOL, ty.of_int(1)]);
        let condition = if self.rng.bool() { self.compare(operands.clone()) } else { self.value(shape) };
        self.rng.shuffle(&mut operands);
        operands.insert(0, condition);
        Some(self.compute(ty, Op::Select, (Promises::FINITE | Promises::NSZ).when(!ty.is_int()), operands))
    }

    fn bitcast(&mut self, ty: Type) -> Option<Operand> {
        let element = Type::scalar(self.pick(&self.style.elements()));
        let (total, bits) = (ty.bits() * ty.count(), element.bits());
        if total % bits != 0 || total / bits > 8 || total > 64 {
            return None;
        }
        let source = self.value(if total == bits { element } else { element.with_length(total / bits) });
        Some(self.compute(ty, Op::Bitcast, Promises::NONE, vec![source]))
    }

    /// With poison about, it may be out of range.
    fn element_index(&mut self, vector: Type) -> Operand {
        if self.chance(85) {
            return Operand::splat(I32, self.rng.u32(..vector.count()).into());
        }
        let (value, mask) = (self.value(I32), if self.style.has(Topic::Poison) { 3 } else { 1 });
        self.with_constant("and", value, mask)
    }

    fn rearranged(&mut self, ty: Type) -> Option<Operand> {
        let Some(length) = ty.length else {
            let vector = ty.with_length(self.style.vector_length);
            let operands = vec![self.value(vector), self.element_index(vector)];
            return Some(self.compute(ty, Op::Extract, Promises::NONE, operands));
        };
        if self.chance(35) {
            let operands = self.values(ty, 2);
            let sources =
                (0..length).map(|_| (!self.sometimes(Topic::Poison, 15)).then(|| self.rng.u32(..2 * length))).collect();
            return Some(self.compute(ty, Op::Shuffle(sources), Promises::NONE, operands));
        }
        if self.chance(30) {
            let operands = vec![self.value(ty), self.value(ty.element_type()), self.element_index(ty)];
            return Some(self.compute(ty, Op::Insert, Promises::NONE, operands));
        }
        // Elements that are computed alike, from values that others use too, invite packed instructions.
        let name = if ty.is_int() { self.pick(&["add", "mul", "smax"]) } else { self.pick(&["fadd", "fmul"]) };
        let (is_alike, element) = (self.chance(70), ty.element_type());
        let elements = (0..length).map(|_| {
            let mut operands = self.values(element, 1 + usize::from(is_alike));
            if is_alike { self.apply(name, element, operands) } else { operands.remove(0) }
        });
        let elements = elements.collect();
        Some(self.vector_of(elements))
    }

    pub(super) fn vector_of(&mut self, elements: Vec<Operand>) -> Operand {
        let ty = self.type_of(&elements[0]).with_length(elements.len() as u32);
        elements.into_iter().zip(0..).fold(Operand::Poison(ty), |vector, (element, index)| {
            self.compute(ty, Op::Insert, Promises::NONE, vec![vector, element, Operand::splat(I32, index)])
        })
    }

    fn frozen_value(&mut self, ty: Type) -> Option<Operand> {
        let value = self.value(ty);
        self.freeze(value)
    }

    pub(super) fn freeze(&mut self, value: Operand) -> Option<Operand> {
        let ty = self.type_of(&value);
        let offset = self.slot(ty)?;
        Some(self.compute(ty, Op::Freeze(offset), Promises::NONE, vec![value]))
    }
}
