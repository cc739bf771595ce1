//! Integer operations at widths that the hardware lacks, and those that it lacks at any width.

use rgc_ir::generic::{Args, Build, Flags, IntCondition, Op, Value};

use super::Legalizer;
use crate::select::is_legal;

/// The width at which an operation of an odd width is done.
pub fn promoted(bits: u32) -> u32 {
    if bits <= 32 { 32 } else { bits.next_multiple_of(64) }
}

impl Legalizer<'_> {
    pub(super) fn basic_arithmetic(&self, op: Op, bits: u32, args: &[Value]) -> Value {
        let is_sum = matches!(op, Op::Add | Op::Sub);
        let wide = match op {
            _ if is_sum => bits.next_multiple_of(32),
            // The 16-bit product is four times as fast as the 32-bit one.
            Op::Mul if bits < 16 => 16,
            _ => promoted(bits),
        };
        let args = match op {
            Op::Shl => [self.widen(args[0], wide), args[1]],
            Op::LShr | Op::AShr => [self.resize(args[0], wide, op == Op::AShr), args[1]],
            _ => [self.widen(args[0], wide), self.widen(args[1], wide)],
        };
        let result = match op {
            _ if wide <= 64 || is_sum => self.op(op, wide, &args),
            Op::Mul => self.wide_product(args[0], args[1]),
            _ => self.wide_shift(op, args[0], args[1]),
        };
        self.extract(result, 0, bits)
    }

    pub(super) fn comparison(&self, condition: IntCondition, a: Value, b: Value) -> Value {
        let bits = self.bits(a);
        let [a, b] = [a, b].map(|value| self.resize(value, promoted(bits), condition.is_signed()));
        if bits < 64 { self.icmp(condition, a, b) } else { self.wide_comparison(condition, a, b) }
    }

    pub(super) fn high_product(&self, a: Value, b: Value, signed: bool) -> Value {
        let bits = self.bits(a);
        if signed && bits >= 64 {
            let correction = self.add(self.and(self.sign_mask(a), b), self.and(self.sign_mask(b), a));
            return self.sub(self.high_product(a, b, false), correction);
        }
        let [a, b] = [a, b].map(|value| self.resize(value, promoted(2 * bits), signed));
        self.extract(self.mul(a, b), bits, bits)
    }

    /// All ones for a negative number, else zero.
    pub(super) fn sign_mask(&self, value: Value) -> Value {
        let bits = self.bits(value);
        match self.as_constant(value) {
            Some(constant) => self.constant((constant >> (bits - 1)).wrapping_neg(), bits),
            None if bits % 32 == 0 => {
                let mask = self.ashr(self.extract(value, bits - 32, 32), 31);
                self.concat(&Args::from_elem(mask, bits as usize / 32))
            }
            None => self.ashr(value, bits - 1),
        }
    }

    /// Negates where `mask`, a sign mask, is set.
    pub(super) fn negate_if(&self, value: Value, mask: Value) -> Value {
        self.sub(self.xor(value, mask), mask)
    }

    pub(super) fn absolute(&self, value: Value) -> Value {
        match self.bits(value) {
            16 => self.binary(Op::SMax, value, self.neg(value)),
            bits @ ..32 => self.extract(self.unary(Op::Abs, self.sext(value, 32)), 0, bits),
            _ => self.negate_if(value, self.sign_mask(value)),
        }
    }

    pub(super) fn extremum(&self, op: Op, a: Value, b: Value) -> Value {
        let condition = match op {
            Op::UMin => IntCondition::Ult,
            Op::UMax => IntCondition::Ugt,
            Op::SMin => IntCondition::Slt,
            _ => IntCondition::Sgt,
        };
        match self.bits(a) {
            bits @ ..32 => {
                let [a, b] = [a, b].map(|value| self.resize(value, 32, condition.is_signed()));
                self.extract(self.binary(op, a, b), 0, bits)
            }
            _ => self.select(self.icmp(condition, a, b), a, b),
        }
    }

    /// The largest number of `bits` bits, at the width `wide`.
    pub(super) fn largest(&self, bits: u32, signed: bool, wide: u32) -> Value {
        let ones = bits - u32::from(signed);
        self.zext(self.sext(self.constant(1, 1), ones), wide)
    }

    /// Clamps a number to the range of `bits` bits, and truncates it.
    pub(super) fn clamp_to(&self, value: Value, bits: u32, signed: bool) -> Value {
        let largest = self.largest(bits, signed, self.bits(value));
        let clamped = match self.as_constant(largest) {
            _ if !signed => self.binary(Op::UMin, value, largest),
            Some(limit) => self.binary(Op::SMin, self.binary(Op::SMax, value, !limit), largest),
            None => self.binary(Op::SMin, self.binary(Op::SMax, value, self.not(largest)), largest),
        };
        self.extract(clamped, 0, bits)
    }

    pub(super) fn saturating(&self, op: Op, a: Value, b: Value) -> Value {
        let (bits, signed) = (self.bits(a), matches!(op, Op::SAddSat | Op::SSubSat));
        let plain = if matches!(op, Op::UAddSat | Op::SAddSat) { Op::Add } else { Op::Sub };
        if bits < 32 && signed && is_legal(op, 32, 32, self.target) {
            let [a, b] = [a, b].map(|value| self.shl(self.widen(value, 32), 32 - bits));
            return self.extract(self.binary(op, a, b), 32 - bits, bits);
        }
        if bits < 32 {
            let [a, b] = [a, b].map(|value| self.resize(value, 32, signed));
            return match op {
                Op::USubSat => self.extract(self.binary(op, a, b), 0, bits),
                _ => self.clamp_to(self.binary(plain, a, b), bits, signed),
            };
        }
        let result = self.binary(plain, a, b);
        match op {
            Op::UAddSat => self.select(self.icmp(IntCondition::Uge, result, a), result, -1),
            Op::USubSat => self.select(self.icmp(IntCondition::Uge, a, b), result, 0),
            _ => {
                let should_fall = self.icmp(if plain == Op::Add { IntCondition::Slt } else { IntCondition::Sgt }, b, 0);
                let overflow = self.xor(self.icmp(IntCondition::Slt, result, a), should_fall);
                self.select(
                    overflow,
                    self.xor(self.sign_mask(result), self.not(self.largest(bits, true, bits))),
                    result,
                )
            }
        }
    }

    pub(super) fn funnel_shift(&self, op: Op, high: Value, low: Value, amount: Value) -> Value {
        let bits = self.bits(high);
        if let Some(amount) = self.as_constant(amount) {
            let amount = amount as u32 % bits;
            return self.constant_funnel(high, low, if op == Op::FunnelShl { bits - amount } else { amount });
        }
        if bits == 32 && op == Op::FunnelShl {
            return self.dword_funnel_left(high, low, amount);
        }
        let (any_amount, amount) = (amount, self.binary(Op::URem, amount, bits));
        if bits == 64 && high == low {
            let opposite = self.and(self.neg(any_amount), 63);
            let [left, right] = if op == Op::FunnelShl { [amount, opposite] } else { [opposite, amount] };
            return self.or(self.shl(high, left), self.lshr(low, right));
        }
        if bits < 32 {
            let both = self.widen(self.concat(&[low, high]), promoted(2 * bits));
            let (shifted, offset) =
                if op == Op::FunnelShl { (self.shl(both, amount), bits) } else { (self.lshr(both, amount), 0) };
            return self.extract(shifted, offset, bits);
        }
        if bits > 64 && bits % 64 == 0 {
            return self.wide_funnel(op, high, low, amount);
        }
        // Shifting by one first keeps the other shift below the width.
        let rest = if bits == 64 {
            self.and(self.not(any_amount), 63)
        } else {
            self.sub(self.constant((bits - 1).into(), 32), amount)
        };
        match op {
            Op::FunnelShl => self.or(self.shl(high, amount), self.lshr(self.lshr(low, 1), rest)),
            _ => self.or(self.shl(self.shl(high, 1), rest), self.lshr(low, amount)),
        }
    }

    /// The bits of `high` and `low` together, from `offset` up.
    pub(super) fn constant_funnel(&self, high: Value, low: Value, offset: u32) -> Value {
        match self.bits(low) {
            _ if offset == 0 => low,
            bits if offset == bits => high,
            32 => self.op(Op::FunnelShr, 32, &[high, low, self.constant(offset.into(), 32)]),
            bits if bits % 32 == 0 => {
                self.dwords_from(&[self.limbs(low, 32), self.limbs(high, 32)].concat(), offset, bits)
            }
            bits => self.or(self.shl(high, bits - offset), self.lshr(low, offset)),
        }
    }

    fn dword_funnel_left(&self, high: Value, low: Value, amount: Value) -> Value {
        if high == low {
            return self.op(Op::FunnelShr, 32, &[high, low, self.neg(amount)]);
        }
        self.op(Op::FunnelShr, 32, &[self.lshr(high, 1), self.constant_funnel(high, low, 1), self.not(amount)])
    }

    pub(super) fn count_bits(&self, op: Op, flags: Flags, value: Value) -> Value {
        let bits = self.bits(value);
        let wide = if op == Op::PopCount { bits.next_multiple_of(32) } else { promoted(bits) };
        let padding = wide - bits;
        // A set bit beside the value ends the count at its width.
        let stop = |padded, bit: u32| {
            if flags.contains(Flags::NONZERO) { padded } else { self.or(padded, self.shl(self.constant(1, wide), bit)) }
        };
        let (padded, flags) = match op {
            _ if padding == 0 => (value, flags),
            Op::LeadingZeros => (stop(self.shl(self.widen(value, wide), padding), padding - 1), Flags::NONZERO),
            Op::TrailingZeros => (stop(self.widen(value, wide), bits), Flags::NONZERO),
            _ => (self.zext(value, wide), flags),
        };
        let count = match op {
            Op::PopCount => self
                .limbs(padded, 32)
                .iter()
                .fold(self.constant(0, 32), |sum, &dword| self.add(self.unary(op, dword), sum)),
            _ => self.count_zeros(op, flags, self.limbs(padded, wide.min(64))),
        };
        self.resize(count, bits, false)
    }

    fn count_zeros(&self, op: Op, flags: Flags, mut limbs: Args) -> Value {
        if op == Op::TrailingZeros {
            limbs.reverse();
        }
        let count = |limb, flags| self.extract(self.flagged(op, self.bits(limb), flags, &[limb]), 0, 32);
        limbs[1..].iter().fold(count(limbs[0], flags), |farther, &limb| {
            self.select(self.icmp(IntCondition::Ne, limb, 0), count(limb, Flags::NONZERO), self.add(farther, 64))
        })
    }

    /// `op` reverses bits or bytes.
    pub(super) fn reverse(&self, op: Op, value: Value) -> Value {
        let bits = self.bits(value);
        let wide = bits.next_multiple_of(32);
        let reversed: Args =
            self.limbs(self.widen(value, wide), 32).iter().rev().map(|&dword| self.unary(op, dword)).collect();
        self.extract(self.concat(&reversed), wide - bits, bits)
    }
}
