//! Conditions, branches, loops and the ways out of them.

use super::{Generator, Known, Topic};
use crate::fuzz::model::promise::Promises;
use crate::fuzz::model::tree::{Exit, Kind, Op, Operand, Stage, Statement};
use crate::fuzz::types::{BOOL, I32, Type};

impl Generator {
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

    /// False in every lane, though no compiler can tell.
    pub(super) fn never(&mut self) -> Operand {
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

    pub(super) fn branch(&mut self) {
        let condition = self.condition();
        let arms = vec![self.arm(), if self.rng.bool() { self.arm() } else { vec![] }];
        self.push(Statement::new(Kind::Branch(arms), vec![condition], None));
    }

    pub(super) fn switch(&mut self) {
        let value = self.root(I32);
        let key = self.with_constant("and", value, 3);
        let arms = (0..self.rng.u32(3..5)).map(|_| if self.chance(80) { self.arm() } else { vec![] }).collect();
        self.push(Statement::new(Kind::Branch(arms), vec![key], None));
    }

    pub(super) fn repeat(&mut self) {
        self.repeat_with(|_| {});
    }

    pub(super) fn repeat_with(&mut self, first: impl FnOnce(&mut Self)) {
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
    pub(super) fn induction(&mut self) {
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

    pub(super) fn block(&mut self) {
        self.loops += 1;
        let body = [self.nested(Self::leave_loop), self.arm(), self.nested(Self::leave_loop), self.arm()].concat();
        self.loops -= 1;
        self.push(Statement::new(Kind::Block(body), vec![], None));
    }

    pub(super) fn leave_loop(&mut self) {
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

    fn leave_if(&mut self, condition: Operand, exit: Exit) {
        let way = if self.chance(35) { self.nested(Self::traced) } else { vec![] };
        self.push(Statement::new(Kind::Leave(exit, way), vec![condition], None));
    }

    pub(super) fn leave(&mut self) {
        let condition = self.seldom();
        self.leave_if(condition, Exit::Return);
    }

    pub(super) fn discard(&mut self) {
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
}
