//! Rules that do two 16-bit operations as one, where their results share a register.

use cranelift_entity::EntityRef;
use rgc_ir::generic::{Args, Op, PackedOp, Value};
use rgc_isa::Feature;

use super::{Rewriter, Sweep};

/// How many operations deep two values are compared.
const MAX_PAIRED_DEPTH: u32 = 5;

/// Shifts are missing because their amounts are wider.
pub fn packed_form(op: Op) -> Option<PackedOp> {
    Some(match op {
        Op::Add => PackedOp::Add,
        Op::Sub => PackedOp::Sub,
        Op::Mul => PackedOp::Mul,
        Op::UMin => PackedOp::UMin,
        Op::UMax => PackedOp::UMax,
        Op::SMin => PackedOp::SMin,
        Op::SMax => PackedOp::SMax,
        Op::FAdd => PackedOp::FAdd,
        Op::FMul => PackedOp::FMul,
        Op::Fma | Op::FMulAdd => PackedOp::Fma,
        _ => return None,
    })
}

impl Rewriter<'_> {
    pub(super) fn pair_halves(&mut self, low: Value, high: Value) -> Option<Value> {
        if self.sweep != Sweep::First || !self.function.target.has(Feature::PackedMath) || !self.are_twins(low, high) {
            return None;
        }
        let (first, second) = (self.node(low), self.node(high));
        let count = self.body[low].args.len();
        if let Some(packed) = self.packs(low, high, MAX_PAIRED_DEPTH) {
            let args: Args = (0..count).map(|index| self.concat(&[first.args[index], second.args[index]])).collect();
            return Some(self.emit_with(Op::Packed(packed), 32, first.flags & second.flags, &args));
        }
        // An instruction with no packed form reads its half in place, so what feeds it may still be packed.
        if !matches!(first.op, Op::Machine(..)) || count != 1 || !self.are_twins(first.args[0], second.args[0]) {
            return None;
        }
        self.packs(first.args[0], second.args[0], MAX_PAIRED_DEPTH)?;
        let both = self.concat(&[first.args[0], second.args[0]]);
        let results = [(first, 0), (second, 16)].map(|(node, offset)| {
            let half = self.extract(both, offset, 16);
            self.emit_with(node.op, 16, node.flags, &[half])
        });
        Some(self.concat(&results))
    }

    /// Two vector operations of one kind in this block, which die once they are paired.
    fn are_twins(&self, low: Value, high: Value) -> bool {
        let dies = |half: Value| {
            self.bits(half) == 16
                && self.has_one_use(half)
                && self.variations[half].is_divergent
                && self.states[half.index()].home == self.block.into()
        };
        low != high && self.body[low].op == self.body[high].op && dies(low) && dies(high)
    }

    /// The packed operation for two twins, if no instruction is needed to bring its operands together.
    fn packs(&self, low: Value, high: Value, depth: u32) -> Option<PackedOp> {
        let packed = packed_form(self.body[low].op)?;
        let mut operands = self.body[low].args.iter().zip(&self.body[high].args);
        operands.all(|(&low, &high)| self.meet_for_free(low, high, depth)).then_some(packed)
    }

    fn meet_for_free(&self, low: Value, high: Value, depth: u32) -> bool {
        let (first, second) = (&self.body[low], &self.body[high]);
        match (first.op, second.op) {
            _ if low == high => true,
            (Op::Const(_), Op::Const(_)) => true,
            (Op::Extract(start), Op::Extract(next)) => first.args == second.args && start ^ next == 16,
            _ if !self.are_twins(low, high) => false,
            // These can write half a register.
            (Op::Machine(..) | Op::FConvert | Op::Load(_), _) => true,
            _ if depth == 0 => packed_form(first.op).is_some(),
            _ => self.packs(low, high, depth - 1).is_some(),
        }
    }
}
