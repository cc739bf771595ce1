//! Sequences of statements, branches and loops.
//!
//! Loops nest, and each is bounded by a counter of its own. All other edges lead forward, so every program ends.

use std::ops::Range;

use super::{Feature, Generator, Known, Value};
use crate::fuzz::program::{Block, BlockId, Exit, Operand, Statement, VariableId};
use crate::fuzz::types::{BOOL, I32, Type, random_int};

#[derive(Default)]
pub(super) struct Flow {
    /// What the function returns.
    pub result: Option<Type>,
    nesting: u32,
    /// The loops around the block being written, innermost last.
    open_loops: Vec<Loop>,
    closed_loops: Vec<Range<BlockId>>,
    /// Blocks whose branch still needs its first target.
    jumps: Vec<BlockId>,
}

#[derive(Clone)]
enum Trips {
    Constant(u32),
    LowBitsOf(Operand),
}

struct Loop {
    header: BlockId,
    counter: VariableId,
    step: u32,
    trips: Trips,
    tests_first: bool,
    /// The blocks whose test still needs the loop's exit.
    tests: Vec<BlockId>,
}

impl Generator<'_> {
    pub(super) fn body(&mut self) {
        let held = if self.style.has(Feature::Pressure) { self.hold_values() } else { Vec::new() };
        while self.budget > 0 {
            if !(self.is_kernel && self.style.has(Feature::Barriers)) {
                self.phase();
            } else if self.chance(70) {
                self.phase_and_exchange();
            } else {
                self.counted_loop(Trips::Constant(2), Self::phase_and_exchange);
            }
        }
        held.iter().for_each(|values| self.release_values(values));
    }

    fn phase_and_exchange(&mut self) {
        self.phase();
        self.exchange();
    }

    /// A sequence that no jump leaves, so that all lanes meet again at its end.
    fn phase(&mut self) {
        let outer = std::mem::take(&mut self.flow.open_loops);
        self.sequence(6);
        self.flow.open_loops = outer;
        for from in std::mem::take(&mut self.flow.jumps) {
            let enters_loop =
                |to: &BlockId| self.flow.closed_loops.iter().any(|span| span.contains(to) && !span.contains(&from));
            let later = from + 1..self.function.blocks.len();
            let allowed: Vec<_> = later.filter(|to| self.style.has(Feature::Irreducible) || !enters_loop(to)).collect();
            let target = self.pick(&allowed);
            self.set_target(from, 0, target);
        }
    }

    /// Loads many values that stay live until the function ends, in a uniform and a divergent group.
    fn hold_values(&mut self) -> Vec<Vec<VariableId>> {
        let budget = self.budget;
        let groups = [true, false].map(|uniform| {
            self.uniform = uniform;
            let ty = self.pick(&[I32, Type::int(64), I32.with_length(4), I32.with_length(4)]);
            let count = self.pick(&[8, 24, 60, 120]) * 4 / ty.bytes();
            (0..count.min(40)).map(|_| self.define(ty, |g| g.fresh(ty))).collect()
        });
        self.budget = budget;
        groups.into()
    }

    /// Folds held values into one, in an order that their loads cannot sink into.
    fn release_values(&mut self, values: &[VariableId]) {
        let ty = self.function.variables[values[0]].ty;
        let sum = self.variable(ty);
        for (opcode, &variable) in values.iter().map(|v| ("xor", v)).chain(values.iter().rev().map(|v| ("sub", v))) {
            self.assign(sum, |g| {
                let [value, sum] = [variable, sum].map(|variable| g.read(Operand::Variable(variable)));
                g.binary(opcode, &value, &sum)
            });
        }
        self.remember(sum);
    }

    fn sequence(&mut self, most: u32) {
        for _ in 0..self.rng.u32(1..=most) {
            self.start_tree();
            self.step();
        }
    }

    fn nested(&mut self) {
        self.flow.nesting += 1;
        self.sequence(3);
        self.flow.nesting -= 1;
    }

    fn step(&mut self) {
        let may_nest = self.flow.nesting < 4 && self.budget > 0;
        let may_jump = self.style.has(Feature::Jumps) || self.style.has(Feature::Irreducible);
        let has = |feature| self.style.has(feature);
        match self.rng.u32(..100) {
            0..16 if may_nest && has(Feature::Branches) => self.if_else(),
            16..28 if may_nest && has(Feature::Loops) && self.flow.open_loops.len() < 3 => self.any_loop(),
            28..34 if may_nest && has(Feature::Switches) => self.switch(),
            34..44 if may_jump => self.jump(),
            44..48 if may_jump && !self.flow.open_loops.is_empty() => self.conditionally(Self::back_edge),
            48 if may_jump && !has(Feature::Barriers) && self.flow.nesting > 0 => self.conditionally(Self::return_here),
            49..58 => self.store_and_load(),
            58..61 if has(Feature::MemoryIntrinsics) => self.memory_intrinsic(),
            61..64 if has(Feature::Atomics) && self.is_kernel => self.shared_atomic(),
            64..70 if has(Feature::Calls) => self.call_statement(),
            70..76 if self.is_kernel => {
                let ty = self.any_type();
                let value = self.root_expression(ty);
                self.output(value);
            }
            76..80 => self.swap(),
            80..83 if !self.flow.open_loops.is_empty() => self.step_ring_index(),
            _ => self.assignment(),
        }
    }

    fn variable_type(&mut self) -> Type {
        match self.rng.u32(..12) {
            0 => self.any_pointer(),
            1 | 2 => BOOL,
            _ => self.any_type(),
        }
    }

    /// Inside control flow, mostly overwrites a variable, which makes phis.
    fn assignment(&mut self) {
        let ty = self.variable_type();
        let overwrites = self.chance(if self.flow.nesting > 0 { 75 } else { 20 });
        let old = self.known_variable(ty, true).filter(|_| overwrites);
        let variable = old.unwrap_or_else(|| self.variable(ty));
        self.assign(variable, |g| {
            let value = if g.chance(10) { g.operand_or_constant(ty) } else { g.operation(ty) };
            if old.is_none() || !(ty.is_int() || ty.float().is_some()) || g.rng.bool() {
                return value;
            }
            let (old, opcode) = (g.read(Operand::Variable(variable)), g.pick(&["add", "xor", "sub"]));
            g.binary(if ty.is_int() { opcode } else { "fadd" }, &value, &old)
        });
        self.remember(variable);
    }

    /// An index that wraps. With a ring of one, its phi is a constant.
    fn step_ring_index(&mut self) {
        let (index, size) = (self.variable(I32), self.pick(&[1, 1, 2, 3]));
        self.function.variables[index].first = I32.splat(0);
        self.assign(index, |g| {
            let old = g.read(Operand::Variable(index));
            let next = g.with_constant("add", &old, 1);
            let fits = g.compare("icmp slt", &next, &Value::splat(I32, size));
            g.select(&fits, &next, &Value::splat(I32, 0))
        });
        self.remember(index);
    }

    /// In a loop this gives phis that read each other.
    fn swap(&mut self) {
        let ty = self.variable_type();
        let (Some(a), Some(b)) = (self.known_variable(ty, true), self.known_variable(ty, true)) else { return };
        let held = self.variable(ty);
        let copies = [(held, a), (a, b), (b, held)].map(|(to, from)| Statement::copy(to, Operand::Variable(from)));
        self.block().statements.extend(copies);
        self.remember(a);
    }

    /// Ends the block being written and returns it. Unless `exit` says otherwise, its edges lead to the next block.
    fn end_block(&mut self, exit: impl FnOnce(BlockId) -> Exit) -> BlockId {
        let next = self.function.blocks.len();
        self.block().exit = exit(next);
        self.function.blocks.push(Block::default());
        next - 1
    }

    /// Points edge `edge` of block `from`, counted as in `Exit::targets`, to `to`.
    fn set_target(&mut self, from: BlockId, edge: usize, to: BlockId) {
        match &mut self.function.blocks[from].exit {
            Exit::Return(_) => {}
            Exit::Jump(target) => *target = to,
            Exit::Branch { targets, .. } => targets[edge] = to,
            Exit::LoopTest { stay, leave, .. } => *[stay, leave][edge] = to,
            Exit::Switch { cases, default, .. } => *cases.get_mut(edge).map_or(default, |(_, target)| target) = to,
        }
    }

    fn lead_here(&mut self, from: BlockId, edge: usize) {
        self.set_target(from, edge, self.function.blocks.len() - 1);
    }

    fn branch(&mut self) -> BlockId {
        self.depth = 1;
        let condition = self.expression(BOOL);
        self.end_block(|next| Exit::Branch { condition, targets: [next; 2] })
    }

    fn jump(&mut self) {
        let from = self.branch();
        self.flow.jumps.push(from);
    }

    fn if_else(&mut self) {
        let (head, edge) = (self.branch(), self.rng.usize(..2));
        self.nested();
        let first_arm = self.end_block(Exit::Jump);
        self.lead_here(head, edge);
        if self.rng.bool() {
            self.nested();
            self.end_block(Exit::Jump);
            self.lead_here(first_arm, 0);
        }
    }

    /// Branches around a block that `leave` ends.
    fn conditionally(&mut self, leave: fn(&mut Self)) {
        let (head, edge) = (self.branch(), self.rng.usize(..2));
        self.assignment();
        leave(self);
        self.function.blocks.push(Block::default());
        self.lead_here(head, edge);
    }

    fn switch(&mut self) {
        let ty = Some(self.any_int(I32)).filter(|ty| ty.bits() >= 8).unwrap_or(I32);
        let (count, lowest) =
            (self.pick(&[2, 4, 4, 8]), if self.rng.bool() { 0 } else { random_int(ty.bits(), self.rng) });
        let value = Operand::Variable(self.define(ty, |g| {
            let value = g.operand(ty);
            let index = g.below(&value, count);
            g.with_constant("add", &index, lowest)
        }));
        let keys: Vec<_> =
            (0..=count).filter(|_| self.chance(70)).map(|index| lowest.wrapping_add(index.into())).collect();
        let cases = |next| keys.iter().map(|&key| (key, next)).collect();
        let head = self.end_block(|next| Exit::Switch { value, cases: cases(next), default: next });
        let mut breaks = Vec::new();
        for edge in 0..=keys.len() {
            self.lead_here(head, edge);
            if self.chance(70) {
                if self.chance(30) {
                    self.nested()
                } else {
                    self.assignment()
                }
                let arm = self.end_block(Exit::Jump);
                breaks.extend(self.chance(80).then_some(arm));
            }
        }
        breaks.into_iter().for_each(|arm| self.lead_here(arm, 0));
    }

    fn any_loop(&mut self) {
        let trips = if self.flow.open_loops.is_empty() { self.pick(&[1, 2, 3, 4, 9]) } else { self.pick(&[2, 3]) };
        let trips = if self.chance(35) { Trips::Constant(trips) } else { Trips::LowBitsOf(self.expression(I32)) };
        self.counted_loop(trips, Self::nested);
    }

    fn counted_loop(&mut self, trips: Trips, body: fn(&mut Self)) {
        let ty = self.pick(&[I32, I32, I32, Type::int(64), Type::int(16)]);
        let counter = self.variable(ty);
        self.function.variables[counter].first = ty.splat(0);
        let reset = Statement::copy(counter, Operand::Constant(ty, ty.splat(0)));
        self.block().statements.push(Statement { counts_loop: true, ..reset });
        self.known.push(Known { variable: counter, uniform: true, writable: false });
        let header = self.end_block(Exit::Jump) + 1;
        let (step, tests_first) = (self.pick(&[1, 1, 1, 2, 4]), self.chance(30));
        let mut this = Loop { header, counter, step, trips, tests_first, tests: Vec::new() };
        if tests_first {
            self.test_loop(&mut this, header + 1);
            self.function.blocks.push(Block::default());
        }
        self.flow.open_loops.push(this);
        body(self);
        self.back_edge();
        self.flow.closed_loops.push(header..self.function.blocks.len());
        self.function.blocks.push(Block::default());
        self.flow.open_loops.pop().iter().flat_map(|this| &this.tests).for_each(|&test| self.lead_here(test, 1));
        if self.rng.bool() {
            self.remember(counter);
        }
    }

    /// Ends the block with the next iteration of the innermost loop.
    fn back_edge(&mut self) {
        let Some(mut this) = self.flow.open_loops.pop() else { return };
        self.assign(this.counter, |g| {
            g.statement.counts_loop = true;
            let (counter, opcode) = (g.read(Operand::Variable(this.counter)), g.pick(&["add", "add nuw nsw"]));
            g.with_constant(opcode, &counter, this.step.into())
        });
        let header = this.header;
        if this.tests_first {
            self.block().exit = Exit::Jump(header);
        } else {
            self.test_loop(&mut this, header);
        }
        self.flow.open_loops.push(this);
    }

    fn test_loop(&mut self, this: &mut Loop, stay: BlockId) {
        let condition = Operand::Variable(self.define(BOOL, |g| {
            g.statement.counts_loop = true;
            let counter = g.read(Operand::Variable(this.counter));
            let limit = match this.trips.clone() {
                Trips::Constant(trips) => Value::splat(counter.ty, (trips * this.step).into()),
                Trips::LowBitsOf(operand) => {
                    let limit = g.read(operand);
                    let limit = g.below(&limit, 4 * this.step);
                    g.resize("zext", &limit, counter.ty.bits())
                }
            };
            // A jump into the loop skips the counter's reset, which may leave it past the limit.
            let meets_limit = matches!(this.trips, Trips::Constant(_)) && !g.style.has(Feature::Irreducible);
            let predicate = g.pick(&["icmp ult", "icmp slt", if meets_limit { "icmp ne" } else { "icmp ule" }]);
            g.compare(predicate, &counter, &limit)
        }));
        this.tests.push(self.function.blocks.len() - 1);
        self.block().exit = Exit::LoopTest { condition, stay, leave: stay };
    }
}
