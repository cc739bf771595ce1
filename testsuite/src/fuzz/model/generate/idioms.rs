//! Shapes that single rules look for, and that chance would seldom make.

use super::Generator;
use crate::fuzz::model::input::{self, Sort};
use crate::fuzz::model::tree::{INPUT, Operand};
use crate::fuzz::types::{BOOL, Float, I32, Scalar, Type};

const I64: Type = Type::int(64);
const COMPARISONS: [&str; 8] =
    ["icmp eq", "icmp ne", "icmp ult", "icmp ule", "icmp ugt", "icmp slt", "icmp sge", "icmp sgt"];

impl Generator {
    pub(super) fn idiom(&mut self) {
        let makers: [fn(&mut Self) -> Operand; 9] = [
            Self::joined_tests,
            Self::both_halves_of_product,
            Self::less_a_product,
            Self::field_at_top,
            Self::masked_bytes,
            Self::one_address_twice,
            Self::masked_test,
            Self::index_from_size,
            Self::row_and_column,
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

    fn masked_test(&mut self) -> Operand {
        let (mask, name) = (self.pick(&[0xffff, 0x7f80_0000]), self.pick(&["icmp eq", "icmp ne"]));
        let (any, kept) = (self.input(I32), self.pick(&[u64::MAX, 0xff80_0001]));
        let sparse = self.with_constant("and", any, kept);
        let (masked, constant) = (self.with_constant("and", sparse, mask), self.pick(&[0, 0, 1, mask]));
        self.with_constant(name, masked, constant)
    }

    fn index_from_size(&mut self) -> Operand {
        let (size, amount) = (self.input(I64), self.rng.u64(27..34));
        let top = self.with_constant("shl", size, 32);
        self.with_constant("ashr", top, amount)
    }

    /// A uniform row, which may be negative, and a column that may or may not stay within it.
    fn row_and_column(&mut self) -> Operand {
        self.is_uniform = true;
        let (row, start) = (self.near_zero(I32), self.middle_of_input());
        let row = self.offset(start, row, 16);
        self.is_uniform = false;
        let (thread, mask) = (self.thread(), self.pick(&[0, 3, 3, 7]));
        let column = self.with_constant("and", thread, mask);
        let place = self.offset(row, column, 4);
        self.load_from(place, I32)
    }

    /// Like operations on 16-bit values, whose results are stored side by side or carried round a loop.
    pub(super) fn twin_halves(&mut self) {
        self.is_uniform = false;
        let (ty, names) = match self.rng.bool() && self.style.floats.contains(&Float::Half) {
            true => (Type::scalar(Scalar::Float(Float::Half)), ["fadd", "fmul", "fadd", "fsub"]),
            false => (Type::int(16), ["add", "sub", "mul", self.pick(&["umin", "umax", "smin", "smax"])]),
        };
        let halves: Vec<_> = (0..4).map(|_| (self.variable(ty), self.input(ty))).collect();
        halves.iter().for_each(|(half, first)| self.assign(*half, first.clone()));
        let step = |this: &mut Self| {
            this.is_uniform = false;
            let (name, shared) = (this.pick(&names), this.rng.bool().then(|| this.leaf(ty)));
            for &(half, _) in &halves {
                let other = shared.clone().unwrap_or_else(|| this.input(ty));
                let next = this.apply(name, ty, vec![Operand::Variable(half), other]);
                this.assign(half, next);
            }
        };
        if self.rng.bool() {
            self.repeat_with(step)
        } else {
            (0..2).for_each(|_| step(self))
        }
        self.is_uniform = false;
        let together = self.vector_of(halves.iter().map(|&(half, _)| Operand::Variable(half)).collect());
        self.observe(together);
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
