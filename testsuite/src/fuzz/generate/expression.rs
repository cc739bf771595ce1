//! Expression trees of any type, and the operations that all types share.

use super::{Feature, Generator, INPUTS, Known, Value};
use crate::fuzz::program::{Operand, VariableId};
use crate::fuzz::types::{BOOL, I32, Scalar, Type};

/// A way to compute a value: its weight, and a function that writes it or declines the type.
pub(super) type Recipe = (u32, fn(&mut Generator, Type) -> Option<Value>);

const ANY_TYPE: &[Recipe] = &[
    (10, |g, ty| Some(g.selection(ty))),
    (6, |g, ty| g.load(ty)),
    (1, |g, ty| Some(g.freeze(ty))),
    (4, |g, ty| g.reinterpret(ty)),
    (5, |g, ty| g.extract_element(ty)),
    (8, |g, ty| g.insert_element(ty)),
    (8, |g, ty| g.shuffle(ty)),
    (4, |g, ty| g.build_vector(ty)),
    (6, |g, ty| g.call(ty)),
    (8, |g, ty| g.through_aggregate(ty)),
    (20, |g, ty| g.array_element(ty)),
];

impl Generator<'_> {
    /// Chooses the uniformity and depth of the next expression tree.
    pub(super) fn start_tree(&mut self) {
        self.uniform = self.chance(self.style.uniform_percent);
        self.depth = self.pick(&[1, 2, 2, 3]);
    }

    pub(super) fn root_expression(&mut self, ty: Type) -> Operand {
        self.start_tree();
        Operand::Variable(self.define(ty, |g| g.operation(ty)))
    }

    /// An operand for the statement being written.
    pub(super) fn operand(&mut self, ty: Type) -> Value {
        let operand = self.expression(ty);
        self.read(operand)
    }

    pub(super) fn operand_or_constant(&mut self, ty: Type) -> Value {
        if self.chance(30) {
            let constant = Operand::Constant(ty, ty.random_literal(self.rng));
            return self.read(constant);
        }
        self.operand(ty)
    }

    /// Two operands, of which either may be a constant.
    pub(super) fn operand_pair(&mut self, ty: Type) -> [Value; 2] {
        let mut pair = [self.operand(ty), self.operand_or_constant(ty)];
        if self.chance(25) {
            pair.reverse();
        }
        pair
    }

    pub(super) fn expression(&mut self, ty: Type) -> Operand {
        let (depth, uniform) = (self.depth, self.uniform);
        let is_leaf = depth == 0 || self.budget == 0 || self.chance(40);
        if let Some(variable) = self.known_variable(ty, false).filter(|_| is_leaf && self.chance(85)) {
            self.unobserved.retain(|&other| other != variable);
            return Operand::Variable(variable);
        }
        self.depth = depth.saturating_sub(1);
        self.uniform |= self.chance(15);
        let variable = self.define(ty, |g| if is_leaf { g.fresh(ty) } else { g.operation(ty) });
        if is_leaf || self.chance(20) {
            self.known.push(Known { variable, uniform: self.uniform, writable: true });
        }
        (self.depth, self.uniform) = (depth, uniform);
        Operand::Variable(variable)
    }

    /// A variable of type `ty` that suits the tree's uniformity, more likely a recent one.
    pub(super) fn known_variable(&mut self, ty: Type, to_write: bool) -> Option<VariableId> {
        let fits = |known: &&Known| {
            let suits =
                if to_write { known.writable && known.uniform == self.uniform } else { known.uniform || !self.uniform };
            suits && self.function.variables[known.variable].ty == ty
        };
        let candidates: Vec<_> = self.known.iter().filter(fits).map(|known| known.variable).collect();
        let count = candidates.len();
        (count > 0).then(|| candidates[self.rng.usize(..count).max(self.rng.usize(..count))])
    }

    pub(super) fn operation(&mut self, ty: Type) -> Value {
        let own = match ty.element {
            Scalar::Int(_) => super::integer::RECIPES,
            Scalar::Float(_) => super::float::RECIPES,
            Scalar::Pointer { .. } => return if self.chance(30) { self.selection(ty) } else { self.fresh(ty) },
        };
        let total: u32 = own.iter().chain(ANY_TYPE).map(|&(weight, _)| weight).sum();
        loop {
            let mut point = self.rng.u32(..total);
            let chosen = own
                .iter()
                .chain(ANY_TYPE)
                .find(|&&(weight, _)| point.checked_sub(weight).map(|rest| point = rest).is_none());
            if let Some(value) = chosen.and_then(|(_, write)| write(self, ty)) {
                return value;
            }
        }
    }

    /// Lets a recipe go on only in programs that have `feature`.
    pub(super) fn needs(&self, feature: Feature) -> Option<()> {
        self.style.has(feature).then_some(())
    }

    fn selection(&mut self, ty: Type) -> Value {
        let shape = self.pick(&[BOOL, ty.of_int(1)]);
        let condition = self.operand(shape);
        let [yes, no] = [(); 2].map(|()| self.operand_or_constant(ty));
        self.select(&condition, &yes, &no)
    }

    fn freeze(&mut self, ty: Type) -> Value {
        let value = self.operand(ty);
        self.instruction(ty, format!("freeze {value}"))
    }

    fn reinterpret(&mut self, ty: Type) -> Option<Value> {
        let total = ty.bits() * ty.count();
        let element = Type::scalar(self.pick(&self.style.elements()));
        let length = total / element.bits();
        let source = if length == 1 { element } else { element.with_length(length) };
        let allowed = length == 1 || self.style.has(Feature::Vectors);
        (allowed && length <= 32 && length * element.bits() == total && source != ty).then_some(())?;
        let value = self.operand(source);
        let value = self.without_nans(&value);
        Some(self.cast("bitcast", &value, ty))
    }

    /// A vector type of the program's with the elements of `ty`.
    pub(super) fn vector_of(&mut self, ty: Type) -> Option<Type> {
        self.needs(Feature::Vectors)?;
        Some(ty.with_length(self.pick(&self.style.vector_lengths).min(512 / ty.bits())))
    }

    /// An `i32` from 0 up to `limit`, more often a constant than not.
    pub(super) fn count_below(&mut self, limit: u32) -> Value {
        if self.chance(65) {
            return Value::splat(I32, self.rng.u32(..limit).into());
        }
        let count = self.operand(I32);
        self.below(&count, limit)
    }

    fn extract_element(&mut self, ty: Type) -> Option<Value> {
        let source = self.vector_of(ty).filter(|_| ty.length.is_none())?;
        let (vector, index) = (self.operand(source), self.count_below(source.count()));
        Some(self.instruction(ty, format!("extractelement {vector}, {index}")))
    }

    fn insert_element(&mut self, ty: Type) -> Option<Value> {
        ty.length?;
        let [vector, element] = [ty, ty.element_type()].map(|ty| self.operand_or_constant(ty));
        let index = self.count_below(ty.count());
        Some(self.instruction(ty, format!("insertelement {vector}, {element}, {index}")))
    }

    fn shuffle(&mut self, ty: Type) -> Option<Value> {
        ty.length?;
        let source = self.vector_of(ty)?;
        let [a, b] = self.operand_pair(source);
        let mask = ty.of_int(32).literal(|| self.rng.u32(..2 * source.count()).into());
        Some(self.instruction(ty, format!("shufflevector {a}, {b}, {} {mask}", ty.of_int(32))))
    }

    fn build_vector(&mut self, ty: Type) -> Option<Value> {
        let length = ty.length?;
        let elements = [(); 2].map(|()| self.operand(ty.element_type()));
        let mut vector = Value { ty, name: "poison".into() };
        for index in 0..length {
            let element = &elements[self.rng.usize(..2)];
            vector = self.instruction(ty, format!("insertelement {vector}, {element}, i32 {index}"));
        }
        Some(vector)
    }

    /// Packs two values into a struct twice, in both orders, and takes one out of either.
    fn through_aggregate(&mut self, ty: Type) -> Option<Value> {
        self.needs(Feature::Aggregates)?;
        let ([a, b], condition) = (self.operand_pair(ty), self.operand(BOOL));
        let aggregate = format!("{{ i8, [2 x {ty}] }}");
        let [yes, no] = [[&a, &b], [&b, &a]].map(|[first, second]| {
            let partial = self.instruction(ty, format!("insertvalue {aggregate} zeroinitializer, {first}, 1, 0")).name;
            self.instruction(ty, format!("insertvalue {aggregate} {partial}, {second}, 1, 1")).name
        });
        let chosen = self.instruction(ty, format!("select {condition}, {aggregate} {yes}, {aggregate} {no}")).name;
        let index = self.rng.u32(..2);
        Some(self.instruction(ty, format!("extractvalue {aggregate} {chosen}, 1, {index}")))
    }

    fn call(&mut self, ty: Type) -> Option<Value> {
        let callees = self.callees;
        let callee = self.rng.choice(callees).filter(|callee| callee.signature.result == ty && !self.uniform)?;
        let depth = std::mem::take(&mut self.depth);
        let arguments = callee.signature.parameters.iter().map(|&ty| format!(", {}", self.operand_or_constant(ty)));
        let arguments: String = arguments.collect();
        self.depth = depth;
        let mut target = callee.name.clone();
        if let Some(other) =
            self.rng.choice(callees).filter(|other| other.signature == callee.signature && other.name != target)
        {
            let condition = self.operand(BOOL);
            target = self.instruction(ty, format!("select {condition}, ptr {target}, ptr {}", other.name)).name;
        }
        Some(self.instruction(ty, format!("call {ty} {target}({INPUTS}{arguments})")))
    }

    /// Calls a helper for certain, where `operation` does so only by chance.
    pub(super) fn call_statement(&mut self) {
        let Some(ty) = self.rng.choice(self.callees).map(|callee| callee.signature.result) else { return };
        self.uniform = false;
        let variable = self.define(ty, |g| g.call(ty).unwrap_or_else(|| g.operation(ty)));
        self.remember(variable);
    }

    /// Offers a variable to later statements. If none uses it, the kernel outputs it at its end.
    pub(super) fn remember(&mut self, variable: VariableId) {
        if !self.known.iter().any(|known| known.variable == variable) {
            self.known.push(Known { variable, uniform: self.uniform, writable: true });
            let ty = self.function.variables[variable].ty;
            self.function.variables[variable].in_memory = self.style.has(Feature::Unoptimised) && ty == ty.storable();
        }
        if !self.unobserved.contains(&variable) {
            self.unobserved.push(variable);
        }
    }
}
