//! Rules for integer arithmetic, logic and shifts of up to 64 bits.

use rgc_ir::generic::{Flags, Op, Value, low_mask, sign_extend};

use super::constant::{evaluate_binary, evaluate_unary};
use super::table::commutes;
use super::{Operation, Rewriter, Sweep};

const NONE: Flags = Flags::empty();
const NO_WRAP: Flags = Flags::NUW.union(Flags::NSW);

impl Rewriter<'_> {
    pub(super) fn fold_binary(&mut self, node: Operation) -> Option<Value> {
        let [left, right, _] = node.args;
        let specific = match (self.body.as_constant(left), self.body.as_constant(right)) {
            (Some(left), Some(right)) => {
                return Some(self.constant(evaluate_binary(node.op, node.bits, left, right)?, node.bits));
            }
            (Some(_), None) if commutes(node.op) => {
                return Some(self.emit_with(node.op, node.bits, node.flags, &[right, left]));
            }
            _ if self.is_undef(left) || self.is_undef(right) => return self.fold_undef_operand(node),
            (_, Some(constant)) => self.fold_with_constant(node, left, constant),
            _ => self.fold_two_variables(node, left, right),
        };
        let minds_facts = !matches!(node.op, Op::Add | Op::PtrAdd | Op::Sub | Op::Mul | Op::Shl | Op::LShr | Op::Xor);
        specific
            .or_else(|| if minds_facts { self.fold_by_facts(node) } else { None })
            .or_else(|| self.narrow_binary(node))
    }

    fn fold_undef_operand(&mut self, node: Operation) -> Option<Value> {
        match node.op {
            Op::Add | Op::Sub | Op::Xor => Some(self.undef(node.bits)),
            Op::And | Op::Mul | Op::Shl | Op::LShr | Op::AShr => Some(self.constant(0, node.bits)),
            Op::Or => Some(node.args[usize::from(self.is_undef(node.args[0]))]),
            _ => None,
        }
    }

    fn fold_with_constant(&mut self, node: Operation, left: Value, constant: u64) -> Option<Value> {
        let all = low_mask(node.bits);
        match (node.op, constant) {
            (Op::Add | Op::PtrAdd | Op::Sub | Op::Or | Op::Xor | Op::Shl | Op::LShr | Op::AShr, 0) => Some(left),
            (Op::UDiv | Op::SDiv | Op::Mul, 1) => Some(left),
            (Op::Sub, _) => {
                let flags = if constant == all / 2 + 1 { NONE } else { node.flags & Flags::NSW };
                Some(self.with_constant(Op::Add, flags, left, constant.wrapping_neg()))
            }
            (Op::PtrAdd, _) if self.sweep == Sweep::Narrowing => None,
            (Op::Add | Op::PtrAdd, _) => self.fold_add_constant(node, left, constant),
            (Op::Mul, _) => self.fold_mul_constant(node, left, constant).or_else(|| self.share_wide_product(node)),
            (Op::And | Op::Or | Op::Xor, _) => self.fold_logic_constant(node, left, constant),
            (Op::Shl | Op::LShr | Op::AShr, _) if constant < node.bits.into() => {
                self.fold_shift_constant(node, left, constant as u32)
            }
            (Op::UDiv, _) if constant.is_power_of_two() => {
                Some(self.with_constant(Op::LShr, NONE, left, constant.ilog2().into()))
            }
            (Op::URem, _) if constant.is_power_of_two() => Some(self.with_constant(Op::And, NONE, left, constant - 1)),
            _ => None,
        }
    }

    /// Matches the addition of a constant, also when it is written as a disjoint `or`.
    pub(super) fn as_offset(&self, value: Value, op: Op) -> Option<(Value, u64, Flags)> {
        let flags = self.body[value].flags;
        if op == Op::Add && flags.contains(Flags::DISJOINT) {
            return self.as_with_constant(value, Op::Or).map(|(base, offset)| (base, offset, NO_WRAP));
        }
        self.as_with_constant(value, op).map(|(base, offset)| (base, offset, flags & NO_WRAP))
    }

    fn fold_add_constant(&mut self, node: Operation, left: Value, constant: u64) -> Option<Value> {
        let inner = self.node(left);
        if let Some((base, offset, flags)) = self.as_offset(left, node.op) {
            let sum = offset.wrapping_add(constant);
            let signed = |value| i128::from(sign_extend(value, node.bits));
            let kept = if signed(offset) + signed(constant) == signed(sum) { NO_WRAP } else { Flags::NUW };
            return Some(self.with_constant(node.op, node.flags & flags & kept, base, sum));
        }
        let (minuend, subtrahend) = match inner.op {
            Op::Sub => (self.body.as_constant(inner.args[0])?, inner.args[1]),
            _ => (u64::MAX, self.as_not(left)?),
        };
        let minuend = self.constant(minuend.wrapping_add(constant), node.bits);
        (node.op == Op::Add).then(|| self.binary(Op::Sub, minuend, subtrahend))
    }

    /// Matches a multiplication by a constant, also when it is written as a shift.
    fn as_scaled(&self, value: Value) -> Option<(Value, u64)> {
        let shifted = self.as_with_constant(value, Op::Shl).filter(|&(_, amount)| amount < self.bits(value).into());
        shifted.map(|(base, amount)| (base, 1 << amount)).or_else(|| self.as_with_constant(value, Op::Mul))
    }

    fn fold_mul_constant(&mut self, node: Operation, left: Value, factor: u64) -> Option<Value> {
        if factor.is_power_of_two() {
            let flags = if factor.ilog2() == node.bits - 1 { node.flags - Flags::NSW } else { node.flags };
            return Some(self.with_constant(Op::Shl, flags, left, factor.ilog2().into()));
        }
        if factor == low_mask(node.bits) {
            let zero = self.constant(0, node.bits);
            return Some(self.binary(Op::Sub, zero, left));
        }
        self.merge_scales(node, left, factor)
    }

    fn merge_scales(&mut self, node: Operation, left: Value, factor: u64) -> Option<Value> {
        let (base, inner) = self.as_scaled(left)?;
        let is_small = inner.checked_mul(factor).is_some_and(|product| product <= low_mask(node.bits - 1));
        let flags = if is_small { node.flags & self.body[left].flags & NO_WRAP } else { NONE };
        Some(self.with_constant(Op::Mul, flags, base, inner.wrapping_mul(factor)))
    }

    fn fold_logic_constant(&mut self, node: Operation, left: Value, mask: u64) -> Option<Value> {
        let inner = self.node(left);
        if let Some((base, other)) = self.as_with_constant(left, node.op) {
            let merged = evaluate_binary(node.op, node.bits, other, mask)?;
            return Some(self.with_constant(node.op, node.flags & inner.flags, base, merged));
        }
        match (node.op, inner.op) {
            (Op::Xor, Op::ICmp(condition)) if self.has_one_use(left) => {
                Some(self.emit(Op::ICmp(condition.inverted()), 1, &inner.args[..2]))
            }
            (Op::Xor, Op::FCmp(condition)) if self.has_one_use(left) => {
                Some(self.emit_with(Op::FCmp(condition.inverted()), 1, inner.flags, &inner.args[..2]))
            }
            (Op::Xor, Op::ZExt) if mask == 1 && self.bits(inner.args[0]) == 1 && self.has_one_use(left) => {
                let opposite = self.not(inner.args[0]);
                Some(self.emit(Op::ZExt, node.bits, &[opposite]))
            }
            (Op::And, Op::Concat | Op::SExt) if mask == low_mask(self.bits(inner.args[0])) => {
                Some(self.emit(Op::ZExt, node.bits, &inner.args[..1]))
            }
            (Op::And, Op::Or | Op::Xor) => {
                let side = (0..2).find(|&side| mask & !self.facts(inner.args[1 - side]).zeros == 0)?;
                Some(self.binary(Op::And, inner.args[side], node.args[1]))
            }
            _ => None,
        }
    }

    fn fold_shift_constant(&mut self, node: Operation, left: Value, amount: u32) -> Option<Value> {
        let inner = self.node(left);
        if node.op == Op::Shl && (inner.op == Op::Shl || inner.op == Op::Mul && self.has_one_use(left)) {
            return self.merge_scales(node, left, 1 << amount);
        }
        if node.op == Op::LShr
            && let Some((whole, offset, width)) = self.as_field(left)
            && amount < width
        {
            let shifted = self.with_constant(Op::LShr, NONE, whole, (offset + amount).into());
            return Some(self.with_constant(Op::And, NONE, shifted, low_mask(width - amount)));
        }
        if node.op == Op::Shl
            && let Some(moved) = self.move_field_to_top(left, amount)
        {
            return Some(moved);
        }
        // This is how LLVM writes a scaled `int` index that came from a `size_t`.
        if (node.op, node.bits) == (Op::AShr, 64) && amount < 32 && self.facts(left).trailing_zeros() >= 32 {
            let index = self.extract(left, 32, 32);
            let extended = self.emit(Op::SExt, 64, &[index]);
            return Some(self.with_constant(Op::Shl, NONE, extended, (32 - amount).into()));
        }
        if !matches!(inner.op, Op::Shl | Op::LShr | Op::AShr) {
            return None;
        }
        let (base, first) = self.as_with_constant(left, inner.op).filter(|&(_, first)| first < node.bits.into())?;
        let (all, total) = (low_mask(node.bits), first + u64::from(amount));
        match (inner.op, node.op) {
            (Op::LShr, Op::LShr) if total < node.bits.into() => Some(self.with_constant(Op::LShr, NONE, base, total)),
            (Op::AShr, Op::AShr) => Some(self.with_constant(Op::AShr, NONE, base, total.min((node.bits - 1).into()))),
            (Op::AShr, Op::LShr) if amount == node.bits - 1 => Some(self.binary(Op::LShr, base, node.args[1])),
            _ if first != amount.into() => None,
            (Op::Shl, Op::LShr) => Some(self.with_constant(Op::And, NONE, base, all >> amount)),
            (Op::Shl, Op::AShr) if u32::from(self.facts(base).sign_bits) > amount => Some(base),
            (Op::LShr | Op::AShr, Op::Shl) => Some(self.with_constant(Op::And, NONE, base, all << amount)),
            _ => None,
        }
    }

    /// A field at the bottom of a dword needs only the shift, and one at the top only a mask.
    fn move_field_to_top(&mut self, extended: Value, amount: u32) -> Option<Value> {
        let part = self.node(self.as_unary(extended, Op::ZExt).filter(|_| self.bits(extended) == 32)?);
        let Op::Extract(offset) = part.op else { return None };
        let (start, within) = (offset & !31, offset % 32);
        if part.bits + amount != 32 || ![0, amount].contains(&within) || start + 32 > self.bits(part.args[0]) {
            return None;
        }
        let dword = self.extract(part.args[0], start, 32);
        Some(match within {
            0 => self.with_constant(Op::Shl, NONE, dword, amount.into()),
            _ => self.with_constant(Op::And, NONE, dword, u64::MAX << amount),
        })
    }

    /// Matches a zero-extended run of bits from a 32-bit value, and gives its offset and width.
    fn as_field(&self, value: Value) -> Option<(Value, u32, u32)> {
        let field = match self.as_with_constant(value, Op::And) {
            Some((whole, mask)) if mask == low_mask(mask.count_ones()) => (whole, 0, mask.count_ones()),
            _ => {
                let part = &self.body[self.as_unary(value, Op::ZExt)?];
                let Op::Extract(offset) = part.op else { return None };
                (part.args[0], offset, part.bits)
            }
        };
        (self.bits(value) == 32 && self.bits(field.0) == 32).then_some(field)
    }

    fn as_negation(&self, value: Value) -> Option<Value> {
        let inst = &self.body[value];
        (inst.op == Op::Sub && self.body.as_constant(inst.args[0]) == Some(0)).then(|| inst.args[1])
    }

    /// There is a multiply-add of 24 bits, but nothing that subtracts a product.
    fn negate_short_product(&mut self, product: Value) -> Option<Value> {
        let (value, factor) = self.as_with_constant(product, Op::Mul).filter(|_| self.sweep == Sweep::Narrowing)?;
        let fits = self.bits(product) == 32 && self.facts(value).max.max(factor) < 1 << 23;
        (fits && self.is_only_user_of(product) && self.variations[product].is_divergent)
            .then(|| self.with_constant(Op::Mul, NONE, value, factor.wrapping_neg()))
    }

    /// The low half of a 64-bit product that is there already.
    fn share_wide_product(&mut self, node: Operation) -> Option<Value> {
        let [left, right, _] = node.args;
        if node.bits != 32 || self.sweep != Sweep::First || !self.variations[left].is_divergent {
            return None;
        }
        let wide_left = self.existing(Op::ZExt, 64, &[left])?;
        let wide_right = match self.body.as_constant(right) {
            Some(constant) => self.constant(constant, 64),
            None => self.existing(Op::ZExt, 64, &[right])?,
        };
        let product =
            self.existing(Op::Mul, 64, &[wide_left, wide_right]).filter(|&it| self.facts(it).max >> 32 != 0)?;
        self.body[product].flags = NONE;
        Some(self.emit_unfolded(Op::Extract(0), 32, NONE, &[product]))
    }

    /// If `whole` is `op part, other` either way round, gives `other`.
    fn other_operand(&self, whole: Value, op: Op, part: Value) -> Option<Value> {
        let inst = &self.body[whole];
        (inst.op == op).then(|| inst.args.iter().position(|&arg| arg == part).map(|side| inst.args[1 - side]))?
    }

    fn fold_two_variables(&mut self, node: Operation, left: Value, right: Value) -> Option<Value> {
        match node.op {
            Op::Sub | Op::Xor if left == right => Some(self.constant(0, node.bits)),
            Op::And | Op::Or | Op::UMin | Op::UMax | Op::SMin | Op::SMax if left == right => Some(left),
            Op::Sub => self.other_operand(left, Op::Add, right).or_else(|| {
                let negated = self.as_negation(right).or_else(|| self.negate_short_product(right))?;
                Some(self.binary(Op::Add, left, negated))
            }),
            Op::Mul => self.share_wide_product(node),
            Op::Add | Op::And | Op::Or | Op::Xor => {
                self.fold_commuting(node, left, right).or_else(|| self.fold_commuting(node, right, left))
            }
            _ => None,
        }
    }

    #[inline(always)]
    fn fold_commuting(&mut self, node: Operation, first: Value, second: Value) -> Option<Value> {
        let inner = self.node(first);
        match (node.op, inner.op) {
            (Op::Add | Op::Or | Op::Xor, Op::Shl) if node.bits == 32 => self.fold_funnel_shift(first, second),
            (Op::Add, Op::Sub) if inner.args[1] == second => Some(inner.args[0]),
            (Op::Add, Op::Sub) => self.as_negation(first).map(|negated| self.binary(Op::Sub, second, negated)),
            (Op::And | Op::Or, Op::ICmp(_)) if self.sweep == Sweep::Narrowing => {
                self.chain_uniform_tests(node.op, first, second)
            }
            (Op::Xor, Op::Xor) => self.other_operand(first, Op::Xor, second),
            (Op::And, Op::And) | (Op::Or, Op::Or) => self.other_operand(first, inner.op, second).map(|_| first),
            (Op::And, Op::Or) | (Op::Or, Op::And) => self.other_operand(first, inner.op, second).map(|_| second),
            (Op::And | Op::Or, Op::Xor) if self.as_not(first) == Some(second) => {
                Some(self.constant(if node.op == Op::Or { u64::MAX } else { 0 }, node.bits))
            }
            _ => None,
        }
    }

    fn fold_funnel_shift(&mut self, shifted_up: Value, shifted_down: Value) -> Option<Value> {
        let (high, up) = self.as_with_constant(shifted_up, Op::Shl)?;
        let (low, down) = self.as_with_constant(shifted_down, Op::LShr)?;
        let is_last_use = self.has_one_use(shifted_up) && self.has_one_use(shifted_down);
        (is_last_use && (1..32).contains(&up) && down == 32 - up).then(|| {
            let amount = self.constant(down, 32);
            self.emit(Op::FunnelShr, 32, &[high, low, amount])
        })
    }

    fn fold_by_facts(&mut self, node: Operation) -> Option<Value> {
        let [left, right, _] = node.args;
        let (a, b, all) = (self.facts(left), self.facts(right), low_mask(node.bits));
        let both_non_negative = a.is_non_negative(node.bits) && b.is_non_negative(node.bits);
        let is_clamped = self.body[left].op == Op::SMax;
        let mut rename = |op| Some(self.emit_with(op, node.bits, node.flags, &[left, right]));
        match node.op {
            Op::And if a.zeros | b.ones == all => Some(left),
            Op::And if b.zeros | a.ones == all => Some(right),
            Op::Or if b.zeros | a.ones == all => Some(left),
            Op::Or if a.zeros | b.ones == all => Some(right),
            Op::AShr if a.is_non_negative(node.bits) => rename(Op::LShr),
            Op::AShr if u32::from(a.sign_bits) == node.bits => Some(left),
            Op::SDiv if both_non_negative => rename(Op::UDiv),
            Op::SRem if both_non_negative => rename(Op::URem),
            Op::URem if a.max < b.ones => Some(left),
            // Selection makes one instruction of a clamp whose two halves agree.
            Op::UMin if both_non_negative && is_clamped && a.max > b.ones => rename(Op::SMin),
            Op::SMin | Op::SMax if !both_non_negative => None,
            Op::UMin | Op::SMin if a.max <= b.ones => Some(left),
            Op::UMax | Op::SMax if b.max <= a.ones => Some(left),
            _ => None,
        }
    }

    pub(super) fn fold_bit_operation(&mut self, node: Operation) -> Option<Value> {
        let [first, second, amount] = node.args;
        if node.bits > 64 {
            return None;
        }
        if matches!(node.op, Op::FunnelShl | Op::FunnelShr) {
            let amount = (self.body.as_constant(amount)? % u64::from(node.bits)) as u32;
            if amount == 0 {
                return Some(if node.op == Op::FunnelShl { first } else { second });
            }
            let down = if node.op == Op::FunnelShr { amount } else { node.bits - amount };
            let joined = self.body.as_constant(first)? << (node.bits - down) | self.body.as_constant(second)? >> down;
            return Some(self.constant(joined, node.bits));
        }
        match node.op {
            Op::Abs if self.facts(first).is_non_negative(node.bits) => Some(first),
            _ => Some(self.constant(evaluate_unary(node.op, node.bits, self.body.as_constant(first)?)?, node.bits)),
        }
    }
}
