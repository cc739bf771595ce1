//! Rules that turn a 64-bit operation into 32-bit ones, where that takes fewer instructions.

use rgc_ir::generic::{Flags, Op, Value, low_mask};

use super::{Operation, Rewriter, Sweep};

const HALF: u64 = u32::MAX as u64;

impl Rewriter<'_> {
    fn narrows(&self, node: Operation) -> bool {
        node.bits == 64 && self.sweep == Sweep::Narrowing
    }

    /// The operation on the halves at `offset` of its 64-bit arguments.
    pub(super) fn on_halves(&mut self, node: Operation, offset: u32) -> Value {
        let count = if node.op == Op::Select { 3 } else { 2 };
        let mut args = node.args;
        for arg in &mut args[..count] {
            if self.bits(*arg) == 64 {
                *arg = self.extract(*arg, offset, 32);
            }
        }
        self.emit(node.op, 32, &args[..count])
    }

    fn on_both_halves(&mut self, node: Operation) -> Value {
        let halves = [self.on_halves(node, 0), self.on_halves(node, 32)];
        self.concat(&halves)
    }

    fn extend_low_half(&mut self, node: Operation, extension: Op) -> Value {
        let low = self.on_halves(node, 0);
        self.emit(extension, 64, &[low])
    }

    #[inline(always)]
    pub(super) fn narrow_binary(&mut self, node: Operation) -> Option<Value> {
        if self.narrows(node) && node.op != Op::PtrAdd { self.narrow_by_facts(node) } else { None }
    }

    fn narrow_by_facts(&mut self, node: Operation) -> Option<Value> {
        let (a, b) = (self.facts(node.args[0]), self.facts(node.args[1]));
        let signs = u32::from(a.sign_bits.min(b.sign_bits));
        match node.op {
            Op::And | Op::Or | Op::Xor => {
                let has_plain_half = |mask: u64| mask & HALF == HALF || mask >> 32 == HALF;
                [a.zeros, a.ones, b.zeros, b.ones]
                    .into_iter()
                    .enumerate()
                    .any(|(index, mask)| {
                        has_plain_half(mask) && (index % 2 == 0 || node.op != Op::Xor && mask != u64::MAX)
                    })
                    .then(|| self.on_both_halves(node))
            }
            Op::Add if a.max.saturating_add(b.max) <= HALF => Some(self.extend_low_half(node, Op::ZExt)),
            Op::Mul if a.max.saturating_mul(b.max) <= HALF => Some(self.extend_low_half(node, Op::ZExt)),
            Op::Add | Op::Sub if signs > 33 => Some(self.extend_low_half(node, Op::SExt)),
            Op::Add if a.trailing_zeros() >= 32 => Some(self.on_both_halves(node)),
            Op::Add | Op::Sub if b.trailing_zeros() >= 32 => Some(self.on_both_halves(node)),
            Op::Shl | Op::LShr | Op::AShr => self.narrow_shift(node),
            _ => None,
        }
    }

    fn narrow_shift(&mut self, node: Operation) -> Option<Value> {
        let [value, amount, _] = node.args;
        let (facts, most) = (self.facts(value), self.facts(amount).max);
        if let Some(amount @ 32..64) = self.body.as_constant(amount) {
            let half = self.extract(value, if node.op == Op::Shl { 0 } else { 32 }, 32);
            let shifted = self.with_constant(node.op, Flags::empty(), half, amount - 32);
            let zero = self.constant(0, 32);
            return Some(match node.op {
                Op::Shl => self.concat(&[zero, shifted]),
                Op::LShr => self.emit(Op::ZExt, 64, &[shifted]),
                _ => self.emit(Op::SExt, 64, &[shifted]),
            });
        }
        match node.op {
            _ if most >= 32 => None,
            Op::Shl if facts.max <= low_mask(32 - most as u32) => Some(self.extend_low_half(node, Op::ZExt)),
            Op::LShr if facts.max <= HALF => Some(self.extend_low_half(node, Op::ZExt)),
            Op::AShr if facts.sign_bits > 32 => Some(self.extend_low_half(node, Op::SExt)),
            _ => None,
        }
    }

    pub(super) fn narrow_select(&mut self, node: Operation) -> Option<Value> {
        if !self.narrows(node) {
            return None;
        }
        let (a, b) = (self.facts(node.args[1]), self.facts(node.args[2]));
        let agreed = a.zeros & b.zeros | a.ones & b.ones;
        (agreed & HALF == HALF || agreed >> 32 == HALF).then(|| self.on_both_halves(node))
    }
}
