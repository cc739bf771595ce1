//! Shapes that single rules look for, and that chance would seldom make.

use super::Generator;
use crate::fuzz::model::input::{self, Sort};
use crate::fuzz::model::tree::{INPUT, Operand};
use crate::fuzz::types::{BOOL, I32, Type};

const I64: Type = Type::int(64);
const COMPARISONS: [&str; 8] =
    ["icmp eq", "icmp ne", "icmp ult", "icmp ule", "icmp ugt", "icmp slt", "icmp sge", "icmp sgt"];

impl Generator {
    pub(super) fn idiom(&mut self) {
        let makers: [fn(&mut Self) -> Operand; 6] = [
            Self::joined_tests,
            Self::both_halves_of_product,
            Self::less_a_product,
            Self::field_at_top,
            Self::masked_bytes,
            Self::one_address_twice,
        ];
        self.choose_uniformity();
        let value = self.pick(&makers)(self);
        self.observe(value);
    }

    fn joined_tests(&mut self) -> Operand {
        self.is_uniform = self.chance(90);
        let test = |this: &mut Self| {
            let (value, name) = (this.near_wrap(I32).0, this.pick(&COMPARISONS));
            let edge = Operand::splat(I32, this.pick(&[0, 1, u64::MAX, 1 << 31, (1 << 31) - 1]));
            let bound = if this.rng.bool() { edge } else { this.near_wrap(I32).0 };
            this.apply(name, BOOL, vec![value, bound])
        };
        let first = test(self);
        (0..self.rng.u32(1..4)).fold(first, |so_far, _| {
            let (name, next) = (self.pick(&["and", "or"]), test(self));
            self.apply(name, BOOL, vec![so_far, next])
        })
    }

    fn both_halves_of_product(&mut self) -> Operand {
        let factors = vec![self.input(I32), self.leaf(I32)];
        let wide = factors.iter().map(|factor| self.apply("zext", I64, vec![factor.clone()])).collect();
        let product = self.apply("mul", I64, wide);
        let high = self.with_constant("lshr", product, 32);
        let halves = vec![self.resize(high, I32), self.apply("mul", I32, factors)];
        self.apply("xor", I32, halves)
    }

    fn less_a_product(&mut self) -> Operand {
        let (any, shift, factor) =
            (self.input(I32), self.rng.u64(7..12), self.pick(&[3, 10, (1 << 23) - 1, 1 << 23 | 1]));
        let short = self.with_constant("lshr", any, shift);
        let operands = vec![self.leaf(I32), self.with_constant("mul", short, factor)];
        self.apply("sub", I32, operands)
    }

    fn field_at_top(&mut self) -> Operand {
        let (ty, bits) = (self.pick(&[I32, I64]), self.pick(&[8, 16]));
        let (whole, skipped) = (self.input(ty), bits * self.rng.u32(..ty.bits() / bits));
        let shifted = self.with_constant("lshr", whole, skipped.into());
        let field = self.resize(shifted, Type::int(bits));
        let (extended, amount) = (self.resize(field, I32), 32 - bits - self.pick(&[0, 0, 0, 1]));
        self.with_constant("shl", extended, amount.into())
    }

    fn masked_bytes(&mut self) -> Operand {
        let ty = Type::int(self.pick(&[8, 16]));
        let masked = [(); 2].map(|()| {
            let (any, mask, name) = (self.input(ty), self.rng.u64(..), self.pick(&["and", "and", "and", "or"]));
            self.with_constant(name, any, mask)
        });
        let name = self.pick(&["or", "xor"]);
        let joined = self.apply(name, ty, masked.into());
        self.resize(joined, I32)
    }

    fn middle_of_input(&mut self) -> Operand {
        self.plus(Operand::Object(INPUT), input::section(I32, Sort::Any) as i32 + 512)
    }

    /// Two words whose indices have the same terms, grouped in two ways.
    fn one_address_twice(&mut self) -> Operand {
        let terms = [(); 2].map(|()| {
            let any = self.input(I32);
            self.with_constant("and", any, 7)
        });
        let words = [0, self.rng.u64(..4)].map(|constant| {
            let first =
                if constant == 0 { terms[0].clone() } else { self.with_constant("add", terms[0].clone(), constant) };
            let (index, start) = (self.apply("add", I32, vec![first, terms[1].clone()]), self.middle_of_input());
            let place = self.offset(start, index, 4);
            self.load_from(place, I32)
        });
        self.apply("sub", I32, words.into())
    }

    pub(super) fn strided_loads(&mut self) {
        if self.chance(25) { self.repeat_with(|this| this.load_rows(50)) } else { self.load_rows(6) }
    }

    /// At multiples of a uniform distance. In a loop, their pointers may be more than the scalar file holds.
    fn load_rows(&mut self, count: u64) {
        let (ty, budget) = (self.pick(&[I32, I64]), self.budget);
        self.is_uniform = true;
        let (distance, start) = (self.near_zero(ty), self.middle_of_input());
        self.is_uniform = false;
        let any = self.known(I32).unwrap_or_else(|| self.thread());
        let (column, mut total) = (self.with_constant("and", any, 3), self.leaf(I32));
        for row in 1..count {
            let factor = row + self.chance(10) as u64;
            let index = self.with_constant("mul", distance.clone(), factor);
            let pointer = self.offset(start.clone(), index, 4);
            let place = self.offset(pointer, column.clone(), 4);
            let (loaded, tripled) = (self.load_from(place, I32), self.with_constant("mul", total, 3));
            total = self.apply("add", I32, vec![tripled, loaded]);
        }
        self.accumulate(total);
        self.budget = budget.saturating_sub(10);
    }
}
