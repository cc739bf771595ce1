//! How each value varies between lanes and between iterations, in a table that passes extend as they build.
//!
//! What they add is only an estimate, so the table only guides choices.

use std::ops::Index;

use cranelift_entity::EntityRef;

use super::divergence::{Divergence, Uniformity};
use super::order::WaveOrder;
use crate::Block;
use crate::generic::{Body, Effect, Function, Op, Value};

/// Ordered so that a sum is best built from its least term up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Variation {
    /// The depth of the innermost loop whose iterations change the value.
    pub level: u8,
    pub is_divergent: bool,
}

impl Variation {
    pub fn join(self, other: Self) -> Self {
        Variation { level: self.level.max(other.level), is_divergent: self.is_divergent || other.is_divergent }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Variations {
    values: Vec<Variation>,
}

impl Index<Value> for Variations {
    type Output = Variation;

    #[inline]
    fn index(&self, value: Value) -> &Variation {
        self.values.get(value.index()).unwrap_or(&Variation { level: 0, is_divergent: false })
    }
}

impl Variations {
    /// Needs a canonical graph.
    pub fn compute(body: &mut Body, function: &Function) -> Self {
        let order = WaveOrder::new(body);
        let classes = Divergence::new(body, function, &order, |_| true).classes;
        let mut values = Vec::with_capacity(classes.len() * 2);
        values
            .extend(classes.iter().map(|&class| Variation { level: 0, is_divergent: class == Uniformity::Divergent }));
        let mut result = Variations { values };
        for (block, data) in body.blocks.iter().filter(|&(block, _)| order.loops.of(block).is_some()) {
            let depth = order.loops.depth(block).min(u8::MAX.into()) as u8;
            for &value in &data.insts {
                let inst = &body[value];
                let can_move = !matches!(inst.op, Op::Phi) && inst.op.effect() == Effect::Pure;
                result.values[value.index()].level =
                    if can_move { result.of_all(&inst.args).level.min(depth) } else { depth };
            }
        }
        result
    }

    #[inline]
    pub fn of_all(&self, values: &[Value]) -> Variation {
        values.iter().fold(Variation::default(), |all, &value| all.join(self[value]))
    }

    #[inline]
    pub fn set(&mut self, value: Value, variation: Variation) {
        if value.index() >= self.values.len() {
            self.values.resize(value.index() + 64, Variation::default());
        }
        self.values[value.index()] = variation;
    }

    pub fn branches_divergently(&self, body: &Body, block: Block) -> bool {
        let terminator = &body[body.terminator(block)];
        terminator.op == Op::Branch && self[terminator.args[0]].is_divergent
    }
}
