//! Statements that tempt a compiler to believe a promise where it was not made.

use super::Generator;
use crate::fuzz::model::promise::Promises;
use crate::fuzz::model::tree::{Instruction, Kind, Op, Operand, Statement};
use crate::fuzz::types::I32;

impl Generator {
    pub(super) fn assumption(&mut self) {
        let ty = self.any_int(I32);
        let value = self.root(ty);
        let promises = self.pick(&[Promises::RANGE, Promises::BOUNDED]);
        self.push(Statement::new(Kind::Instruction(Instruction::new(Op::Assume, promises)), vec![value.clone()], None));
        self.observe_probe(value);
    }

    /// Poison often goes through memory or a phi first.
    pub(super) fn frozen(&mut self) {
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

    pub(super) fn overflowing_twins(&mut self) {
        let ty = self.any_type();
        if ty.is_int() {
            self.choose_uniformity();
            self.overflowing(ty);
            self.twin_of(self.history.len() - 1);
        }
    }

    pub(super) fn twin(&mut self) {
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
}
