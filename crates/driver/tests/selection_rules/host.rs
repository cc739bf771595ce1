//! What a tree means, computed on the host.

use std::cmp::Ordering;

use crate::tree::{MEMORIES, Tree, Type};

impl Type {
    pub fn mask(self) -> u128 {
        u128::MAX >> (128 - self.bits)
    }

    fn signed(self, value: u128) -> i128 {
        (value as i128) << (128 - self.bits) >> (128 - self.bits)
    }

    pub fn number(self, bits: u128) -> f64 {
        match self.bits {
            16 => half::f16::from_bits(bits as u16).to_f64(),
            32 => f32::from_bits(bits as u32).into(),
            _ => f64::from_bits(bits as u64),
        }
    }

    /// Rounds to this float.
    pub fn pattern(self, number: f64) -> u128 {
        match self.bits {
            16 => half::f16::from_f64(number).to_bits().into(),
            32 => (number as f32).to_bits().into(),
            _ => number.to_bits().into(),
        }
    }
}

/// With -0 below +0.
fn min_number(x: f64, y: f64) -> f64 {
    if y.is_nan() || !x.is_nan() && x.total_cmp(&y).is_lt() { x } else { y }
}

fn max_number(x: f64, y: f64) -> f64 {
    -min_number(-x, -y)
}

fn compare(predicate: &str, order: Option<Ordering>) -> bool {
    let Some(order) = order else { return predicate.starts_with('u') || predicate == "true" };
    match &predicate[predicate.len() - 2..] {
        "eq" => order.is_eq(),
        "ne" => order.is_ne(),
        "lt" => order.is_lt(),
        "le" => order.is_le(),
        "gt" => order.is_gt(),
        "ge" => order.is_ge(),
        _ => matches!(predicate, "ord" | "true"),
    }
}

impl Tree {
    /// One lane of the result.
    pub fn evaluate(&self, inputs: [u64; 3], lane: u32) -> u128 {
        let (word, ty) = (self.word, self.ty);
        let Some(from) = self.operands.first().map(|first| first.ty) else {
            return ty.mask()
                & match word {
                    "a" | "b" | "c" => (inputs[usize::from(word.as_bytes()[0] - b'a')] >> (lane * ty.bits)).into(),
                    _ if ty.is_float => ty.pattern(word.parse().unwrap()),
                    _ => word.parse::<i128>().unwrap() as u128,
                };
        };
        let values =
            [0, 1, 2].map(|index| self.operands.get(index).map_or(0, |operand| operand.evaluate(inputs, lane)));
        let ([x, y, z], sign) = (values, 1 << (ty.bits - 1));
        ty.mask()
            & match word {
                _ if MEMORIES.contains(&word) => x,
                "bitcast" => x,
                "select" => [z, y][x as usize],
                "fneg" => x ^ sign,
                "fabs" => x & !sign,
                "copysign" => x & !sign | y & sign,
                "sitofp" => ty.pattern(from.signed(x) as f64),
                "uitofp" => ty.pattern(x as f64),
                "ldexp" => ty.pattern(from.number(x) * 2f64.powi(y as i32)),
                _ if from.is_float => float_operation(word, from, ty, values.map(|bits| from.number(bits))),
                _ => integer_operation(word, from, values),
            }
    }
}

fn integer_operation(word: &str, ty: Type, [x, y, z]: [u128; 3]) -> u128 {
    let (bits, [p, q], largest) = (ty.bits, [x, y].map(|value| ty.signed(value)), (ty.mask() >> 1) as i128);
    match word {
        "zext" | "trunc" => x,
        "sext" => p as u128,
        "and" => x & y,
        "or" | "disjoint" => x | y,
        "xor" => x ^ y,
        "add" | "gep" => x.wrapping_add(y),
        "sub" => x.wrapping_sub(y),
        "mul" => x.wrapping_mul(y),
        "udiv" => x / y,
        "sdiv" => (p / q) as u128,
        "shl" => x << y,
        "lshr" => x >> y,
        "ashr" => (p >> y) as u128,
        "fshr" => (x << bits | y) >> (z % u128::from(bits)),
        "umin" => x.min(y),
        "umax" => x.max(y),
        "smin" => p.min(q) as u128,
        "smax" => p.max(q) as u128,
        "abs" => p.unsigned_abs(),
        "uadd.sat" => (x + y).min(ty.mask()),
        "usub.sat" => x.saturating_sub(y),
        "sadd.sat" => (p + q).clamp(!largest, largest) as u128,
        "ssub.sat" => (p - q).clamp(!largest, largest) as u128,
        "ctpop" => x.count_ones().into(),
        "ctlz" | "ctlz_nonzero" => (x.leading_zeros() - (128 - bits)).into(),
        "cttz" | "cttz_nonzero" => x.trailing_zeros().min(bits).into(),
        "bitreverse" => x.reverse_bits() >> (128 - bits),
        "bswap" => x.swap_bytes() >> (128 - bits),
        _ => {
            let predicate = word.strip_prefix("icmp.").unwrap_or_else(|| panic!("no operation `{word}` on integers"));
            compare(predicate, Some(if predicate.starts_with('s') { p.cmp(&q) } else { x.cmp(&y) })).into()
        }
    }
}

fn float_operation(word: &str, from: Type, to: Type, [x, y, z]: [f64; 3]) -> u128 {
    let exponent = || if x == 0.0 { 0 } else { x.abs().log2().floor() as i32 + 1 };
    to.pattern(match word {
        "fpext" | "fptrunc" | "canonicalize" => x,
        "fadd" => x + y,
        "fsub" => x - y,
        "fmul" => x * y,
        "fdiv" => x / y,
        "fma" | "fmuladd" if to.bits == 32 => (x as f32).mul_add(y as f32, z as f32).into(),
        "fma" | "fmuladd" => x.mul_add(y, z),
        "minnum" => min_number(x, y),
        "maxnum" => max_number(x, y),
        "amdgcn.fmed3" => max_number(min_number(x, y), min_number(max_number(x, y), z)),
        "floor" => x.floor(),
        "ceil" => x.ceil(),
        "ftrunc" => x.trunc(),
        "roundeven" => x.round_ties_even(),
        "amdgcn.rcp" => x.recip(),
        "amdgcn.rsq" => x.sqrt().recip(),
        "amdgcn.sqrt" => x.sqrt(),
        "amdgcn.exp2" => x.exp2(),
        "amdgcn.log" => x.log2(),
        "mantissa" => x / 2f64.powi(exponent()),
        "exponent" => return exponent() as u128,
        "fptosi" | "fptoui" => return x as i128 as u128,
        "is_normal" => {
            return (x.is_finite() && x.abs() >= from.number(1 << [10, 23, 52][from.bits as usize / 32])).into();
        }
        _ => {
            let predicate = word.strip_prefix("fcmp.").unwrap_or_else(|| panic!("no operation `{word}` on floats"));
            return compare(predicate, x.partial_cmp(&y)).into();
        }
    })
}
