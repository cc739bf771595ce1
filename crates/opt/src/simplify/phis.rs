//! Phis that have only one value.

use cranelift_entity::EntityRef;
use rgc_ir::generic::{Op, Value, low_mask};

use super::constant::{evaluate_binary, evaluate_comparison};
use super::{Rewriter, Sweep};

/// How far from a phi's argument the operations that make it are followed.
const MAX_EVALUATION_DEPTH: u32 = 7;

impl Rewriter<'_> {
    pub(super) fn fold_phi(&mut self, phi: Value) -> Option<Value> {
        self.only_argument(phi).or_else(|| self.steady_constant(phi))
    }

    fn only_argument(&mut self, phi: Value) -> Option<Value> {
        let (mut only, mut has_undef) = (None, false);
        for &arg in self.body[phi].args.iter().filter(|&&arg| arg != phi) {
            if self.is_undef(arg) {
                has_undef = true;
            } else if only.replace(arg).is_some_and(|other| other != arg) {
                return None;
            }
        }
        let Some(only) = only else { return Some(self.undef(self.bits(phi))) };
        let is_available = match self.states[only.index()].home.expand() {
            Some(home) => !has_undef || (home != self.block && self.cfg.dominators.dominates(home, self.block)),
            None => self.body[only].op.is_leaf(),
        };
        is_available.then_some(only)
    }

    /// A loop's variable that comes back as the constant it started with, as the index into a ring of one buffer does.
    fn steady_constant(&self, phi: Value) -> Option<Value> {
        // Narrowing changes the bits of values that nobody reads, and this would read them.
        (self.sweep == Sweep::First && self.cfg.loops.headed_by(self.block).is_some()).then_some(())?;
        let args = &self.body[phi].args;
        let (first, start) = args.iter().find_map(|&arg| Some((self.latest(arg), self.evaluate(arg, None, 0)?)))?;
        let comes_back = |&arg: &Value| self.evaluate(arg, Some((phi, start)), MAX_EVALUATION_DEPTH) == Some(start);
        args.iter().all(comes_back).then_some(first)
    }

    fn latest(&self, value: Value) -> Value {
        self.states[value.index()].replacement.expand().unwrap_or(value)
    }

    /// What `value` is if the `assumed` value has the constant beside it.
    fn evaluate(&self, value: Value, assumed: Option<(Value, u64)>, depth: u32) -> Option<u64> {
        let inst = Some(&self.body[self.latest(value)]).filter(|inst| inst.bits <= 64)?;
        let arg = |index: usize| self.evaluate(*inst.args.get(index)?, assumed, depth.checked_sub(1)?);
        let result = match inst.op {
            Op::Const(bits) => bits,
            Op::Phi => assumed.filter(|&(phi, _)| phi == value)?.1,
            Op::Select if self.bits(inst.args[0]) == 1 => arg(if arg(0)? != 0 { 1 } else { 2 })?,
            Op::ICmp(condition) => evaluate_comparison(condition, self.bits(inst.args[0]), arg(0)?, arg(1)?).into(),
            op => evaluate_binary(op, inst.bits, arg(0)?, arg(1)?)?,
        };
        Some(result & low_mask(inst.bits))
    }
}
