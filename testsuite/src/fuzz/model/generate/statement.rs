//! Statements: what is observed, control flow, calls, and twins.

use super::{Generator, Known, Topic};
use crate::fuzz::model::promise::Promises;
use crate::fuzz::model::tree::{Exit, Instruction, Kind, Op, Operand, Stage, Statement};
use crate::fuzz::program::VariableId;
use crate::fuzz::types::{BOOL, I32, Type};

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
    (Some(Topic::Pairs), 5, Generator::pairs),
    (Some(Topic::Memory), 6, Generator::store),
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

    fn statement(&mut self) {
        self.budget = self.budget.saturating_sub(1);
        self.weighted(STATEMENTS)(self);
    }

    /// Writes a nested body. What it defines can sometimes be read afterwards, through a phi.
    pub(super) fn nested(&mut self, write: impl FnOnce(&mut Self)) -> Vec<Statement> {
        let (outer, known) = (std::mem::take(&mut self.function().body), self.scope.len());
        write(self);
        let escaping = self.scope[known..].last().copied().filter(|_| self.rng.bool());
        self.scope.truncate(known);
        self.scope.extend(escaping);
        std::mem::replace(&mut self.function().body, outer)
    }

    fn arm(&mut self) -> Vec<Statement> {
        self.nested(|this| {
            for _ in 0..this.rng.u32(1..if this.budget > 0 { 5 } else { 2 }) {
                if this.budget > 0 { this.statement() } else { this.reassignment() }
            }
        })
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
    fn reassignment(&mut self) {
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

    fn assumption(&mut self) {
        let ty = self.any_int(I32);
        let value = self.root(ty);
        let promises = self.pick(&[Promises::RANGE, Promises::BOUNDED]);
        self.push(Statement::new(Kind::Instruction(Instruction::new(Op::Assume, promises)), vec![value.clone()], None));
        self.observe_probe(value);
    }

    fn observe_probe(&mut self, value: Operand) {
        let probed = self.probe(value);
        self.observe(probed);
    }

    /// Poison often goes through memory or a phi first.
    fn frozen(&mut self) {
        let ty = self.any_int(I32);
        let mut value = self.overflowing(ty);
        if let Some(Kind::Instruction(instruction)) = self.function().body.last_mut().map(|last| &mut last.kind)
            && let Op::Formula(formula) = instruction.op
        {
            instruction.is_reckless = true;
            instruction.promises.set(formula.promises);
        }
        if self.rng.bool() {
            value = self.through_memory(value);
        }
        if let Some(frozen) = self.freeze(value) {
            self.observe_probe(frozen);
        }
    }

    fn overflowing_twins(&mut self) {
        let ty = self.any_type();
        if ty.is_int() {
            self.choose_uniformity();
            self.overflowing(ty);
            self.twin_of(self.history.len() - 1);
        }
    }

    fn twin(&mut self) {
        if !self.history.is_empty() {
            let recent = self.history.len().saturating_sub(self.pick(&[2, 6, 100]));
            let original = self.rng.usize(recent..self.history.len());
            self.twin_of(original);
        }
    }

    /// Repeats an instruction with other promises: in a branch that few lanes take or none, after that, or both.
    fn twin_of(&mut self, original: usize) {
        let original = self.history[original].clone();
        let (Some(instruction), Some(result)) = (original.instruction(), original.result) else { return };
        let ty = self.function().variables[result].ty;
        let possible = match instruction.op {
            Op::Formula(formula) => formula.promises,
            Op::Offset(_) => Promises::INBOUNDS | Promises::NUSW | Promises::NUW,
            Op::Load => Self::load_promises(ty),
            _ => Promises::NONE,
        };
        let repeat = |this: &mut Self| {
            let twin = this.compute(ty, instruction.op.clone(), possible, original.operands.clone());
            if this.rng.bool() { this.observe_probe(twin) } else { this.observe(twin) }
        };
        let is_guarded = self.chance(75);
        if is_guarded {
            let condition = if self.rng.bool() { self.never() } else { self.condition() };
            let arms = vec![self.nested(repeat), if self.chance(25) { self.nested(repeat) } else { vec![] }];
            self.push(Statement::new(Kind::Branch(arms), vec![condition], None));
        }
        if !is_guarded || self.rng.bool() {
            repeat(self);
        }
        self.observe_probe(Operand::Variable(result));
    }

    /// False in every lane, though no compiler can tell.
    fn never(&mut self) -> Operand {
        self.choose_uniformity();
        let small = self.near_zero(I32);
        self.with_constant("icmp sgt", small, 5)
    }

    /// A compiler can tell, once it knows some bits.
    fn foldable(&mut self, holds: bool) -> Operand {
        let value = self.leaf(I32);
        let small = self.with_constant("and", value, 3);
        self.with_constant(if holds { "icmp ult" } else { "icmp ugt" }, small, 4)
    }

    /// True in few lanes.
    fn seldom(&mut self) -> Operand {
        self.is_uniform = false;
        let (thread, key) = (self.thread(), self.rng.u64(..));
        let bits = self.with_constant("and", thread, key >> 8 & 63 | 1 << (key % 4));
        let first = self.with_constant("icmp eq", bits, key >> 8 & key >> 16 & 63);
        let second = self.condition();
        if self.rng.bool() { first } else { self.apply("and", BOOL, vec![first, second]) }
    }

    pub(super) fn condition(&mut self) -> Operand {
        self.choose_uniformity();
        match self.rng.u32(..12) {
            0 => self.never(),
            1 => {
                let holds = self.rng.bool();
                self.foldable(holds)
            }
            2 if self.chance(30) => self.constant(BOOL),
            2..5 => {
                let (small, name) = (self.near_zero(I32), self.pick(&["icmp slt", "icmp eq", "icmp ne"]));
                self.with_constant(name, small, 0)
            }
            5 | 6 => {
                let (value, bit) = (self.root(I32), 1 << self.rng.u32(..5));
                let masked = self.with_constant("and", value, bit);
                self.with_constant("icmp ne", masked, 0)
            }
            7 if !self.is_uniform => {
                let (thread, name, limit) =
                    (self.thread(), self.pick(&["icmp ult", "icmp uge", "icmp eq"]), self.rng.u64(..40));
                self.with_constant(name, thread, limit)
            }
            8 if self.style.has(Topic::Lanes) => self.lane_condition(),
            _ => self.root(BOOL),
        }
    }

    fn branch(&mut self) {
        let condition = self.condition();
        let arms = vec![self.arm(), if self.rng.bool() { self.arm() } else { vec![] }];
        self.push(Statement::new(Kind::Branch(arms), vec![condition], None));
    }

    fn switch(&mut self) {
        let value = self.root(I32);
        let key = self.with_constant("and", value, 3);
        let arms = (0..self.rng.u32(3..5)).map(|_| if self.chance(80) { self.arm() } else { vec![] }).collect();
        self.push(Statement::new(Kind::Branch(arms), vec![key], None));
    }

    fn repeat(&mut self) {
        self.repeat_with(|_| {});
    }

    fn repeat_with(&mut self, first: impl FnOnce(&mut Self)) {
        if self.loops >= 3 {
            return;
        }
        self.choose_uniformity();
        let rounds = if self.chance(20) { self.constant(I32) } else { self.near_zero(I32) };
        let (variable, is_uniform) = (self.variable(I32), self.is_uniform);
        self.scope.push(Known { variable, is_uniform });
        self.loops += 1;
        let body = [self.nested(first), self.arm(), self.arm()].concat();
        self.loops -= 1;
        self.push(Statement::new(Kind::Loop(body), vec![rounds], Some(variable)));
    }

    /// A variable that steps across a point where integers wrap, and an address that follows it.
    fn induction(&mut self) {
        self.choose_uniformity();
        let ty = Type::int(self.pick(&[32, 32, 32, 64, 16, 8]));
        let (start, centre) = self.near_wrap(ty);
        let (variable, step) = (self.variable(ty), self.pick(&[1, 1, 2, 3, u64::MAX]));
        self.assign(variable, start);
        self.repeat_with(|this| {
            let loaded = this.input_at(Operand::Variable(variable), centre);
            this.accumulate(loaded);
            let next = this.with_constant("add", Operand::Variable(variable), step);
            this.assign(variable, next);
        });
    }

    fn accumulate(&mut self, value: Operand) {
        let ty = self.type_of(&value);
        let total = self.variable(ty);
        self.function().variables[total].first = self.constant(ty);
        let sum = self.apply(if ty.is_int() { "add" } else { "fadd" }, ty, vec![Operand::Variable(total), value]);
        self.assign(total, sum);
        self.keep(Operand::Variable(total));
    }

    fn block(&mut self) {
        self.loops += 1;
        let body = [self.nested(Self::leave_loop), self.arm(), self.nested(Self::leave_loop), self.arm()].concat();
        self.loops -= 1;
        self.push(Statement::new(Kind::Block(body), vec![], None));
    }

    fn leave_loop(&mut self) {
        if self.loops == 0 {
            return;
        }
        let depth = if self.rng.bool() { 0 } else { self.rng.usize(..self.loops) };
        let (exit, condition) = (self.pick(&[Exit::Break(depth), Exit::Continue(depth)]), self.condition());
        if self.chance(70) {
            return self.leave_if(condition, exit);
        }
        // Folding the last test would take the whole arm out of the loop.
        let arm = self.nested(|this| {
            this.traced();
            let always = this.foldable(true);
            this.leave_if(always, exit);
        });
        self.push(Statement::new(Kind::Branch(vec![arm, vec![]]), vec![condition], None));
    }

    fn traced(&mut self) {
        let ty = self.any_type();
        let value = self.root(ty);
        self.accumulate(value);
    }

    fn leave_if(&mut self, condition: Operand, exit: Exit) {
        let way = if self.chance(35) { self.nested(Self::traced) } else { vec![] };
        self.push(Statement::new(Kind::Leave(exit, way), vec![condition], None));
    }

    fn leave(&mut self) {
        let condition = self.seldom();
        self.leave_if(condition, Exit::Return);
    }

    fn discard(&mut self) {
        let Stage::Pixel { has_helpers, .. } = self.program.stage else { return };
        // llc's code may bring killed lanes back as helpers.
        let demotes = self.rng.bool() || has_helpers && self.is_for_llc();
        let dies = if self.chance(70) { self.seldom() } else { self.condition() };
        if self.chance(70) {
            let stays = self.with_constant("xor", dies, 1);
            return self.effect(Op::Kill { demotes }, Promises::NONE, vec![stays]);
        }
        let arm = self.nested(|this| this.effect(Op::Kill { demotes }, Promises::NONE, vec![Operand::splat(BOOL, 0)]));
        self.push(Statement::new(Kind::Branch(vec![arm, vec![]]), vec![dies], None));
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
