//! Integers wider than 64 bits, limb by limb. Their widths are multiples of 64.

use rgc_ir::generic::{Args, Build, IntCondition, Op, Value};

use super::Legalizer;

impl Legalizer<'_> {
    /// The parts of a value, lowest first.
    pub(super) fn limbs(&self, value: Value, bits: u32) -> Args {
        (0..self.bits(value) / bits).map(|index| self.extract(value, index * bits, bits)).collect()
    }

    pub(super) fn wide_product(&self, a: Value, b: Value) -> Value {
        let (a, b, zero) = (self.limbs(a, 32), self.limbs(b, 32), self.constant(0, 32));
        let mut total = Args::from_elem(zero, a.len());
        let last = a.len() - 1;
        for (row, &x) in a.iter().enumerate() {
            let mut carry = zero;
            for (column, &y) in (row..last).zip(&b) {
                let addend = self.add(self.zext(total[column], 64), self.zext(carry, 64));
                let sum = self.add(self.mul(self.zext(x, 64), self.zext(y, 64)), addend);
                (total[column], carry) = (self.low_half(sum), self.high_half(sum));
            }
            total[last] = self.add(self.mul(x, b[last - row]), self.add(total[last], carry));
        }
        self.concat(&total)
    }

    pub(super) fn wide_comparison(&self, condition: IntCondition, a: Value, b: Value) -> Value {
        use IntCondition::*;
        let pairs: Vec<_> = self.limbs(a, 64).into_iter().zip(self.limbs(b, 64)).collect();
        if matches!(condition, Slt | Sge) && pairs.iter().all(|&(_, y)| self.as_constant(y) == Some(0)) {
            return self.icmp(condition, self.extract(a, self.bits(a) - 32, 32), 0);
        }
        if matches!(condition, Eq | Ne) {
            let join = if condition == Eq { Op::And } else { Op::Or };
            let start = self.constant((condition == Eq).into(), 1);
            return pairs.iter().fold(start, |all, &(x, y)| self.binary(join, all, self.icmp(condition, x, y)));
        }
        let unsigned = match condition {
            Slt => Ult,
            Sle => Ule,
            Sgt => Ugt,
            Sge => Uge,
            _ => condition,
        };
        let decide = |lower, (index, &(x, y)): (usize, &(Value, Value))| {
            let here = self.icmp(if index == pairs.len() - 1 { condition } else { unsigned }, x, y);
            self.select(self.icmp(Eq, x, y), lower, here)
        };
        pairs.iter().enumerate().skip(1).fold(self.icmp(unsigned, pairs[0].0, pairs[0].1), decide)
    }

    /// `bits` bits of a list of dwords, from `offset` up.
    pub(super) fn dwords_from(&self, dwords: &[Value], offset: u32, bits: u32) -> Value {
        let (first, count) = (offset as usize / 32, bits as usize / 32);
        match offset % 32 {
            0 => self.concat(&dwords[first..][..count]),
            rest => self.funnel_dwords(&dwords[first..][..=count], self.constant(rest.into(), 32)),
        }
    }

    /// Shifts right by less than 32, and drops the last dword.
    fn funnel_dwords(&self, dwords: &[Value], amount: Value) -> Value {
        let is_zero = |dword| self.as_constant(dword) == Some(0);
        let funnel = |pair: &[Value]| match self.as_constant(amount) {
            Some(amount) if is_zero(pair[0]) => self.shl(pair[1], 32 - amount),
            Some(amount) if is_zero(pair[1]) => self.lshr(pair[0], amount),
            _ => self.op(Op::FunnelShr, 32, &[pair[1], pair[0], amount]),
        };
        self.concat(&dwords.windows(2).map(funnel).collect::<Args>())
    }

    pub(super) fn wide_shift(&self, op: Op, value: Value, amount: Value) -> Value {
        let bits = self.bits(value);
        let fill = if op == Op::AShr {
            self.sign_mask(value)
        } else {
            self.concat(&vec![self.constant(0, 32); bits as usize / 32])
        };
        match self.as_constant(amount).map(|amount| amount.min(bits.into()) as u32) {
            Some(amount) if op == Op::Shl => self.constant_funnel(value, fill, bits - amount),
            Some(amount) => self.constant_funnel(fill, value, amount),
            None if op == Op::Shl => self.wide_funnel(Op::FunnelShl, value, fill, amount),
            None => self.wide_funnel(Op::FunnelShr, fill, value, amount),
        }
    }

    /// Moves whole limbs by the upper bits of the amount, which is below the width, and then shifts each pair.
    pub(super) fn wide_funnel(&self, op: Op, high: Value, low: Value, amount: Value) -> Value {
        let limb_bits = if op == Op::FunnelShl { 64 } else { 32 };
        let mut limbs = [self.limbs(low, limb_bits), self.limbs(high, limb_bits)].concat();
        let count = limbs.len() / 2;
        if op == Op::FunnelShl {
            limbs.reverse();
        }
        for stage in (0..count.next_power_of_two().ilog2()).rev() {
            let (moves, distance) = (self.extract(amount, limb_bits.ilog2() + stage, 1), 1 << stage);
            let moved = |index: usize| self.select(moves, limbs[(index + distance).min(limbs.len() - 1)], limbs[index]);
            limbs = (0..count + distance).map(moved).collect();
        }
        if op == Op::FunnelShr {
            return self.funnel_dwords(&limbs, amount);
        }
        self.concat(&limbs.windows(2).rev().map(|pair| self.op(op, 64, &[pair[0], pair[1], amount])).collect::<Args>())
    }
}
