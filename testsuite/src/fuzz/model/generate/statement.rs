//! The choice of statements, and those that observe, assign and call.

use super::{Generator, Known, Topic};
use crate::fuzz::model::promise::Promises;
use crate::fuzz::model::tree::{Instruction, Kind, Op, Operand, Statement};
use crate::fuzz::program::VariableId;
use crate::fuzz::types::{BOOL, Type};

type Write = fn(&mut Generator);

const STATEMENTS: &[(Option<Topic>, u32, Write)] = &[
    (None, 6, Generator::result),
    (None, 3, Generator::kept),
    (None, 4, Generator::reassignment),
    (None, 3, Generator::discard),
    (Some(Topic::Twins), 5, Generator::twin),
    (Some(Topic::Twins), 3, Generator::overflowing_twins),
    (Some(Topic::Poison), 3, Generator::frozen),
    (Some(Topic::Integers), 1, Generator::assumption),
    (Some(Topic::Integers), 3, Generator::idiom),
    (Some(Topic::Memory), 2, Generator::strided_loads),
    (Some(Topic::Pairs), 5, Generator::pairs),
    (Some(Topic::Pairs), 2, Generator::twin_halves),
    (Some(Topic::Memory), 6, Generator::store),
    (Some(Topic::Memory), 3, Generator::interleaved_accesses),
    (Some(Topic::Memory), 2, Generator::temporary),
    (Some(Topic::Buffers), 4, Generator::buffer_run),
    (Some(Topic::Branches), 5, Generator::branch),
    (Some(Topic::Branches), 1, Generator::switch),
    (Some(Topic::Branches), 1, Generator::leave),
    (Some(Topic::Branches), 2, Generator::block),
    (Some(Topic::Atomics), 4, Generator::update),
    (Some(Topic::Loops), 1, Generator::induction),
    (Some(Topic::Loops), 3, Generator::repeat),
    (None, 5, Generator::leave_loop),
    (Some(Topic::Calls), 5, Generator::call),
];

impl Generator {
    pub(super) fn whole_body(&mut self) {
        let budget = self.budget;
        self.is_uniform = false;
        for _ in 0..if self.style.has(Topic::Pressure) && budget > 10 { self.rng.u32(8..30) } else { 0 } {
            let ty = self.any_type();
            let value = self.input(ty);
            self.keep(value);
        }
        self.budget = budget;
        if self.function().is_entry {
            self.call();
        }
        while self.budget > 0 {
            self.statement();
        }
        for variable in std::mem::take(&mut self.unobserved) {
            self.observe(Operand::Variable(variable));
        }
    }

    pub(super) fn statement(&mut self) {
        self.budget = self.budget.saturating_sub(1);
        self.weighted(STATEMENTS)(self);
    }

    fn result(&mut self) {
        let ty = self.any_type();
        let value = self.root(ty);
        self.observe(value);
    }

    pub(super) fn keep(&mut self, value: Operand) {
        if let Operand::Variable(variable) = value
            && !self.unobserved.contains(&variable)
        {
            self.unobserved.push(variable);
            self.scope.push(Known { variable, is_uniform: self.is_uniform });
        }
    }

    fn kept(&mut self) {
        let ty = self.any_type();
        let value = self.root(ty);
        self.keep(value);
    }

    pub(super) fn assign(&mut self, variable: VariableId, value: Operand) {
        let copy = Instruction::new(Op::Copy, Promises::NONE);
        self.push(Statement::new(Kind::Instruction(copy), vec![value], Some(variable)));
    }

    /// Half of these build on the old value, so that every round of a loop leaves a trace.
    pub(super) fn reassignment(&mut self) {
        if self.unobserved.is_empty() {
            return self.kept();
        }
        let variable = self.pick(&self.unobserved.clone());
        let ty = self.function().variables[variable].ty;
        let mut value = self.root(ty);
        if self.rng.bool() {
            let name = if ty.is_int() { self.pick(&["add", "xor", "sub"]) } else { self.pick(&["fadd", "maxnum"]) };
            value = self.apply(name, ty, vec![Operand::Variable(variable), value]);
        }
        self.assign(variable, value);
    }

    pub(super) fn observe_probe(&mut self, value: Operand) {
        let probed = self.probe(value);
        self.observe(probed);
    }

    pub(super) fn accumulate(&mut self, value: Operand) {
        let ty = self.type_of(&value);
        let total = self.variable(ty);
        self.function().variables[total].first = self.constant(ty);
        let sum = self.apply(if ty.is_int() { "add" } else { "fadd" }, ty, vec![Operand::Variable(total), value]);
        self.assign(total, sum);
        self.keep(Operand::Variable(total));
    }

    pub(super) fn traced(&mut self) {
        let ty = self.any_type();
        let value = self.root(ty);
        self.accumulate(value);
    }

    fn call(&mut self) {
        let written = &self.program.functions[..self.program.functions.len() - 1];
        let callees = written
            .iter()
            .filter_map(|function| Some((function.parameters.clone(), function.variables[function.result?].ty)));
        let signatures: Vec<(Vec<Type>, Type)> = callees.collect();
        if signatures.is_empty() {
            return;
        }
        let first = self.rng.usize(..signatures.len());
        let second = Some(self.rng.usize(..signatures.len()))
            .filter(|&second| signatures[second] == signatures[first])
            .unwrap_or(first);
        let (parameters, ty) = &signatures[first];
        let mut operands = vec![if first == second { Operand::splat(BOOL, 1) } else { self.condition() }];
        operands.extend(parameters.iter().map(|&ty| self.root(ty)));
        self.is_uniform = false;
        let has_table = self.rng.bool();
        let possible = Promises::NOUNDEF | Promises::BOUNDED.when(ty.is_int());
        let result = self.compute(*ty, Op::Call { callees: [first, second], has_table }, possible, operands);
        if self.rng.bool() { self.keep(result) } else { self.observe_probe(result) }
    }
}
