//! Rules for `Select` and `Freeze`.

use rgc_ir::generic::{Flags, IntCondition, Op, Value};

use super::{Operation, Rewriter, Sweep};

impl Rewriter<'_> {
    fn select(&mut self, node: Operation, condition: Value, if_true: Value, if_false: Value) -> Value {
        self.emit_with(Op::Select, node.bits, node.flags, &[condition, if_true, if_false])
    }

    pub(super) fn fold_select(&mut self, node: Operation) -> Option<Value> {
        let [condition, if_true, if_false] = node.args;
        if let Some(outcome) = self.body.as_constant(condition).map(|bit| bit == 1).or(self.outcome(condition)) {
            return Some(if outcome { if_true } else { if_false });
        }
        if if_true == if_false || self.is_undef(condition) {
            return Some(if_true);
        }
        if let Some(opposite) = self.as_not(condition) {
            return Some(self.select(node, opposite, if_false, if_true));
        }
        if self.is_undef(if_true) || self.is_undef(if_false) {
            return Some(if self.is_undef(if_true) { if_false } else { if_true });
        }
        let (first, second) = (self.node(if_true), self.node(if_false));
        if first.op == Op::Select && first.args[0] == condition {
            return Some(self.select(node, condition, first.args[1], if_false));
        }
        if second.op == Op::Select && second.args[0] == condition {
            return Some(self.select(node, condition, if_true, second.args[2]));
        }
        if node.bits == 1 {
            return self.fold_boolean_select(condition, if_true, if_false);
        }
        self.fold_min_max(node).or_else(|| self.fold_float_bound(node)).or_else(|| self.narrow_select(node))
    }

    fn fold_boolean_select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Option<Value> {
        let true_side = if if_true == condition { Some(1) } else { self.body.as_constant(if_true) };
        let false_side = if if_false == condition { Some(0) } else { self.body.as_constant(if_false) };
        let (op, is_inverted, other) = match (true_side, false_side) {
            (Some(1), _) => (Op::Or, false, if_false),
            (_, Some(0)) => (Op::And, false, if_true),
            (Some(_), _) => (Op::And, true, if_false),
            (_, Some(_)) => (Op::Or, true, if_true),
            _ => return None,
        };
        let condition = if is_inverted { self.not(condition) } else { condition };
        Some(self.binary(op, condition, other))
    }

    fn fold_min_max(&mut self, node: Operation) -> Option<Value> {
        let [condition, if_true, if_false] = node.args;
        let test = self.node(condition);
        let Op::ICmp(order) = test.op else { return None };
        let raises_zero = |one: Value, other: Value| {
            other == test.args[0]
                && (self.body.as_constant(test.args[1]), self.body.as_constant(one)) == (Some(0), Some(1))
        };
        let order = match [test.args[0], test.args[1]] {
            _ if order == IntCondition::Eq && raises_zero(if_true, if_false) => IntCondition::Ugt,
            _ if order == IntCondition::Ne && raises_zero(if_false, if_true) => IntCondition::Ugt,
            sides if sides == [if_true, if_false] => order,
            sides if sides == [if_false, if_true] => order.swapped(),
            _ => return None,
        };
        let op = match order {
            IntCondition::Ult | IntCondition::Ule => Op::UMin,
            IntCondition::Ugt | IntCondition::Uge => Op::UMax,
            IntCondition::Slt | IntCondition::Sle => Op::SMin,
            IntCondition::Sgt | IntCondition::Sge => Op::SMax,
            IntCondition::Eq | IntCondition::Ne => return None,
        };
        matches!(node.bits, 16 | 32).then(|| self.binary(op, if_true, if_false))
    }

    pub(super) fn fold_freeze(&mut self, node: Operation) -> Option<Value> {
        match node.args[0] {
            value if self.is_undef(value) => (node.bits <= 64).then(|| self.constant(0, node.bits)),
            value => self.is_well_defined(value, 4).then_some(value),
        }
    }

    /// Whether all uses of the value are sure to agree, whatever a later rule or pattern finds behind it.
    fn is_well_defined(&self, value: Value, depth: u32) -> bool {
        use Op::*;
        let inst = &self.body[value];
        let is_total = match inst.op {
            Undef => false,
            Freeze | Atomic(..) | Call(_) => return true,
            // Until the last sweep, a load may yet be replaced by what was stored.
            Load(_) => return self.sweep == Sweep::Narrowing,
            Intrinsic(_) => inst.args.is_empty(),
            Shl | LShr | AShr => self.facts(inst.args[1]).max < inst.bits.into(),
            Select | Extract(_) | Concat | ZExt | SExt | Add | Sub | Mul | PtrAdd | And | Or | Xor | ICmp(_) => true,
            UMulHigh | SMulHigh | UMin | UMax | SMin | SMax | Abs | FCmp(_) => true,
            op => op.is_leaf(),
        };
        is_total
            && (inst.flags - Flags::UNIFORM).is_empty()
            && inst.args.len() <= 3
            && inst.args.iter().all(|&arg| depth > 0 && self.is_well_defined(arg, depth - 1))
    }
}
