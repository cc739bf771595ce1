//! Integer expressions, made so that a compiler knows some of their bits.

use super::{Generator, Topic};
use crate::fuzz::model::input::Sort;
use crate::fuzz::model::meaning::integer::{DIVISIONS, FORMULAS};
use crate::fuzz::model::meaning::{Form, Formula};
use crate::fuzz::model::promise::Promises;
use crate::fuzz::model::tree::{Op, Operand};
use crate::fuzz::types::{I32, Type};

const COMMON: [&str; 9] = ["add", "add", "add", "sub", "sub", "mul", "and", "or", "xor"];
const SHIFTS: [&str; 3] = ["shl", "lshr", "ashr"];
const LIMITING: [&str; 8] = ["umin", "umax", "smin", "smax", "uadd.sat", "usub.sat", "sadd.sat", "ssub.sat"];
const UNARY: [&str; 4] = ["ctpop", "ctlz", "cttz", "abs"];

impl Generator {
    pub(super) fn integer_arithmetic(&mut self, ty: Type) -> Option<Operand> {
        if !ty.is_int() {
            return None;
        }
        let first = self.value(ty);
        let (name, second) = match self.rng.u32(..20) {
            _ if ty.bits() == 1 => (self.pick(&COMMON), self.value(ty)),
            0..4 => (self.pick(&SHIFTS), self.amount(ty)),
            4 => (self.pick(&DIVISIONS), self.divisor(ty)),
            5 => {
                let name = self.pick(&UNARY);
                return Some(self.apply(name, ty, vec![first]));
            }
            6..8 => (self.pick(&LIMITING), self.value(ty)),
            8..11 => (self.pick(&COMMON), self.constant(ty)),
            _ => (self.pick(&COMMON), self.value(ty)),
        };
        Some(self.apply(name, ty, vec![first, second]))
    }

    fn amount(&mut self, ty: Type) -> Operand {
        let bits = u64::from(ty.bits());
        if self.chance(60) {
            let any = self.rng.u64(..bits);
            return Operand::splat(ty, self.pick(&[1, 2, bits / 2, bits - 1, any]));
        }
        let (value, mask) = (self.value(ty), (1 << bits.ilog2()) - 1);
        let mask = if self.sometimes(Topic::Poison, 20) { 2 * mask + 1 } else { mask };
        self.with_constant("and", value, mask)
    }

    fn divisor(&mut self, ty: Type) -> Operand {
        if self.chance(70) {
            return Operand::splat(ty, self.pick(&[2, 3, 4, 6, 8, 10, u64::MAX - 3]));
        }
        let value = self.value(ty);
        self.with_constant("or", value, 1)
    }

    pub(super) fn narrowed(&mut self, ty: Type) -> Option<Operand> {
        if !ty.is_int() || ty.bits() == 1 {
            return None;
        }
        let (value, bits) = (self.value(ty), u64::from(ty.bits()));
        let any = self.rng.u64(1..bits);
        let amount = self.pick(&[1, 1, 2, bits / 2, bits / 4, any]);
        Some(match self.rng.u32(..7) {
            0..3 => self.with_constant("lshr", value, amount),
            3 => self.with_constant("and", value, u64::MAX >> (64 - bits + amount)),
            4 => self.with_constant("ashr", value, amount),
            5 => self.with_constant("shl", value, amount),
            _ => self.with_constant("or", value, u64::MAX << (bits - amount)),
        })
    }

    /// An operation that may break its promises, on operands of which enough is known for those to matter.
    pub(super) fn overflowing(&mut self, ty: Type) -> Operand {
        self.depth = 0;
        let name = self.pick(&["add", "add", "add", "sub", "mul", "shl", "or"]);
        let are_positive = self.chance(40) && ty.bits() > 1;
        let mut operands = [(); 2].map(|()| {
            let any = self.input_of(ty, Sort::Any);
            if are_positive { self.with_constant("lshr", any, 1) } else { self.narrowed(ty).unwrap_or(any) }
        });
        if name == "shl" {
            operands[1] = self.amount(ty);
        }
        self.apply(name, ty, operands.into())
    }

    pub(super) fn resized(&mut self, ty: Type) -> Option<Operand> {
        let source = Some(self.any_int(ty)).filter(|source| ty.is_int() && source.bits() != ty.bits())?;
        let value = self.value(source);
        Some(self.resize(value, ty))
    }

    pub(super) fn resize(&mut self, value: Operand, ty: Type) -> Operand {
        let name = match self.type_of(&value).bits() {
            bits if bits == ty.bits() => return value,
            bits if bits > ty.bits() => "trunc",
            _ => self.pick(&["zext", "sext"]),
        };
        self.apply(name, ty, vec![value])
    }

    /// Something that a compiler would compute otherwise if it believed that it knew more of `value`.
    pub(super) fn probe(&mut self, value: Operand) -> Operand {
        let ty = self.type_of(&value);
        if ty.is_pointer() {
            return self.load_from(value, I32);
        }
        if !ty.is_int() {
            return self.probe_real(value);
        }
        let (bits, any) = (u64::from(ty.bits()), u64::from(self.rng.u32(..ty.bits())));
        match self.rng.u32(..10) {
            0 | 1 => self.with_constant("lshr", value, bits - 1),
            2 => self.with_constant("ashr", value, any),
            3 => self.with_constant("icmp slt", value, 0),
            4 => self.with_constant("icmp ult", value, 1 << any),
            5 => {
                let half = self.pick(&[0, bits / 2]);
                let (shifted, mask) = (self.with_constant("lshr", value, half), self.pick(&[1, 3, 15, 255]));
                self.with_constant("and", shifted, mask)
            }
            6 => self.with_constant("and", value, u64::MAX << any),
            7 => {
                let name = self.pick(&["sdiv", "srem", "udiv", "smax", "mul"]);
                self.with_constant(name, value, 4 + any % 2)
            }
            _ if ty.count() > 2 => value,
            _ => self.resize(value, ty.of_int(if bits == 64 { 32 } else { 64 })),
        }
    }

    pub(super) fn near_zero(&mut self, ty: Type) -> Operand {
        self.input_of(ty, Sort::NearZero)
    }

    pub(super) fn assembly(&mut self, ty: Type) -> Option<Operand> {
        let blocks: Vec<&Formula> =
            FORMULAS.iter().filter(|formula| matches!(formula.form, Form::Assembly(_))).collect();
        let formula = Some(self.pick(&blocks)).filter(|_| ty == I32)?;
        let operands = formula.constraints().map(|constraint| match constraint {
            "i" => self.constant(ty),
            // llc refuses a value for an SGPR unless it can see that it is uniform.
            "s" if self.is_for_llc() => self.constant(ty),
            "s" => self.uniformly(|this| this.value(ty)),
            _ => self.value(ty),
        });
        let operands = operands.collect();
        Some(self.compute(ty, Op::Formula(formula), Promises::NONE, operands))
    }

    pub(super) fn uniformly(&mut self, make: impl FnOnce(&mut Self) -> Operand) -> Operand {
        let was_uniform = std::mem::replace(&mut self.is_uniform, true);
        let value = make(self);
        self.is_uniform = was_uniform;
        value
    }
}
