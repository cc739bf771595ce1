//! Integer arithmetic, computed on numbers that are wide enough never to wrap.

use super::{Element, Form, Formula, Meaning, Setting, signed, truncate};
use crate::fuzz::model::promise::Promises;

/// The first two operands as unsigned and as signed numbers.
pub struct Operands {
    a: i128,
    b: i128,
    sa: i128,
    sb: i128,
    bits: u32,
    result_bits: u32,
}

/// The result and the promises that it breaks, unless there is none.
pub type Answer = Option<(i128, Promises)>;

pub fn apply(
    name: &str,
    compute: fn(&Operands) -> Answer,
    setting: &Setting,
    operands: &[Element],
) -> Option<(Element, Promises)> {
    let (bits, result_bits) = (setting.operands[0].bits(), setting.result.bits());
    let answer = operands[0].bits().zip(operands[operands.len() - 1].bits()).and_then(|(a, b)| {
        compute(&Operands { a: a.into(), b: b.into(), sa: signed(a, bits), sb: signed(b, bits), bits, result_bits })
    });
    match answer {
        Some((value, broken)) => Some((Element::Bits(truncate(value, result_bits)), broken)),
        None if DIVISIONS.contains(&name) => None,
        None => Some((Element::Unknown, Promises::NONE)),
    }
}

impl Operands {
    /// From the true result for unsigned operands, and that for signed ones.
    fn wrapped(&self, unsigned: i128, as_signed: i128) -> Answer {
        let result = truncate(unsigned, self.result_bits);
        let broken = Promises::NUW.when(i128::from(result) != unsigned)
            | Promises::NSW.when(signed(result, self.result_bits) != as_signed);
        Some((unsigned, broken))
    }

    fn amount(&self) -> Option<u32> {
        (self.b < self.bits.into()).then_some(self.b as u32)
    }

    fn shifted_right(&self, value: i128) -> Answer {
        let amount = self.amount()?;
        Some((value >> amount, Promises::EXACT.when(value >> amount << amount != value)))
    }

    fn signed_divisor(&self) -> Option<i128> {
        (self.sb != 0 && (self.sb != -1 || self.sa != self.least())).then_some(self.sb)
    }

    fn least(&self) -> i128 {
        -(1 << (self.bits - 1))
    }

    fn compared(&self, holds: bool) -> Answer {
        Some((holds.into(), Promises::SAMESIGN.when((self.sa < 0) != (self.sb < 0))))
    }

    fn counted(&self, zeros: u32) -> Answer {
        Some((zeros.min(self.bits).into(), Promises::NO_EDGE.when(self.a == 0)))
    }
}

fn plain(value: i128) -> Answer {
    Some((value, Promises::NONE))
}

fn quotient(a: i128, b: i128) -> Answer {
    Some((a.checked_div(b)?, Promises::EXACT.when(a % b != 0)))
}

const fn row(form: Form, name: &'static str, promises: Promises, compute: fn(&Operands) -> Answer) -> Formula {
    Formula { form, name, promises, meaning: Meaning::Integer(compute) }
}

const fn instruction(name: &'static str, promises: Promises, compute: fn(&Operands) -> Answer) -> Formula {
    row(Form::Instruction, name, promises, compute)
}

const fn intrinsic(name: &'static str, compute: fn(&Operands) -> Answer) -> Formula {
    row(Form::Intrinsic, name, Promises::BOUNDED, compute)
}

const fn assembly(text: &'static str, constraints: &'static str, compute: fn(&Operands) -> Answer) -> Formula {
    row(Form::Assembly(constraints), text, Promises::NONE, compute)
}

pub const DIVISIONS: [&str; 4] = ["udiv", "sdiv", "urem", "srem"];

pub static FORMULAS: &[Formula] = &[
    instruction("add", Promises::NO_WRAP, |x| x.wrapped(x.a + x.b, x.sa + x.sb)),
    instruction("sub", Promises::NO_WRAP, |x| x.wrapped(x.a - x.b, x.sa - x.sb)),
    instruction("mul", Promises::NO_WRAP, |x| x.wrapped(x.a.wrapping_mul(x.b), x.sa * x.sb)),
    instruction("shl", Promises::NO_WRAP, |x| x.wrapped(x.a << x.amount()?, x.sa << x.amount()?)),
    instruction("lshr", Promises::EXACT, |x| x.shifted_right(x.a)),
    instruction("ashr", Promises::EXACT, |x| x.shifted_right(x.sa)),
    instruction("udiv", Promises::EXACT, |x| quotient(x.a, x.b)),
    instruction("sdiv", Promises::EXACT, |x| quotient(x.sa, x.signed_divisor()?)),
    instruction("urem", Promises::NONE, |x| plain(x.a.checked_rem(x.b)?)),
    instruction("srem", Promises::NONE, |x| plain(x.sa % x.signed_divisor()?)),
    instruction("and", Promises::NONE, |x| plain(x.a & x.b)),
    instruction("or", Promises::DISJOINT, |x| Some((x.a | x.b, Promises::DISJOINT.when(x.a & x.b != 0)))),
    instruction("xor", Promises::NONE, |x| plain(x.a ^ x.b)),
    instruction("icmp eq", Promises::SAMESIGN, |x| x.compared(x.a == x.b)),
    instruction("icmp ne", Promises::SAMESIGN, |x| x.compared(x.a != x.b)),
    instruction("icmp ult", Promises::SAMESIGN, |x| x.compared(x.a < x.b)),
    instruction("icmp ule", Promises::SAMESIGN, |x| x.compared(x.a <= x.b)),
    instruction("icmp ugt", Promises::SAMESIGN, |x| x.compared(x.a > x.b)),
    instruction("icmp uge", Promises::SAMESIGN, |x| x.compared(x.a >= x.b)),
    instruction("icmp slt", Promises::SAMESIGN, |x| x.compared(x.sa < x.sb)),
    instruction("icmp sle", Promises::SAMESIGN, |x| x.compared(x.sa <= x.sb)),
    instruction("icmp sgt", Promises::SAMESIGN, |x| x.compared(x.sa > x.sb)),
    instruction("icmp sge", Promises::SAMESIGN, |x| x.compared(x.sa >= x.sb)),
    row(Form::Cast, "trunc", Promises::NO_WRAP, |x| x.wrapped(x.a, x.sa)),
    row(Form::Cast, "zext", Promises::NNEG, |x| Some((x.a, Promises::NNEG.when(x.sa < 0)))),
    row(Form::Cast, "sext", Promises::NONE, |x| plain(x.sa)),
    row(Form::Cast, "inttoptr", Promises::NONE, |x| plain(x.a)),
    row(Form::Cast, "ptrtoint", Promises::NONE, |x| plain(x.a)),
    row(Form::Intrinsic, "ptrmask", Promises::ALIGN, |x| plain(x.a & x.b)),
    intrinsic("umin", |x| plain(x.a.min(x.b))),
    intrinsic("umax", |x| plain(x.a.max(x.b))),
    intrinsic("smin", |x| plain(x.sa.min(x.sb))),
    intrinsic("smax", |x| plain(x.sa.max(x.sb))),
    intrinsic("uadd.sat", |x| plain((x.a + x.b).min((1 << x.bits) - 1))),
    intrinsic("usub.sat", |x| plain((x.a - x.b).max(0))),
    intrinsic("sadd.sat", |x| plain((x.sa + x.sb).clamp(x.least(), !x.least()))),
    intrinsic("ssub.sat", |x| plain((x.sa - x.sb).clamp(x.least(), !x.least()))),
    intrinsic("ctpop", |x| plain(x.a.count_ones().into())),
    row(Form::Intrinsic, "ctlz", COUNTING, |x| x.counted(x.a.leading_zeros() + x.bits - 128)),
    row(Form::Intrinsic, "cttz", COUNTING, |x| x.counted(x.a.trailing_zeros())),
    row(Form::Intrinsic, "abs", COUNTING, |x| Some((x.sa.abs(), Promises::NO_EDGE.when(x.sa == x.least())))),
    assembly("v_xor_b32 $0, $1, $2", "=v,v,v", |x| plain(x.a ^ x.b)),
    assembly("v_xor_b32 $0, $1, $2", "=v,r,v", |x| plain(x.a ^ x.b)),
    assembly("v_and_b32 $0, $2, $1", "=v,v,s", |x| plain(x.a & x.b)),
    assembly("v_max_i32 $0, $2, $1", "=v,v,i", |x| plain(x.sa.max(x.sb))),
    assembly("v_or_b32 $0, $0, $2", "=v,0,v", |x| plain(x.a | x.b)),
    assembly("; $0 $2", "=v,0,v", |x| plain(x.a)),
    assembly("v_not_b32 $0, $1\\0Av_and_b32 $0, $0, $2", "=&v,v,v", |x| plain(!x.a & x.b)),
    assembly("v_not_b32 v3, $2\\0Av_or_b32 $0, $1, v3", "=v,v,v,~{v3}", |x| plain(x.a | !x.b)),
    assembly("v_min_u32 v1, v4, $2", "={v1},{v4},v", |x| plain(x.a.min(x.b))),
    assembly("v_cmp_ne_u32 $1, $2\\0Av_xor_b32 $0, $1, $2", "=v,v,v,~{vcc}", |x| plain(x.a ^ x.b)),
    assembly("s_sub_u32 $0, $1, $2", "=s,s,s,~{scc}", |x| plain(x.a - x.b)),
    assembly("s_not_b32 s9, $1\\0As_mul_i32 $0, s9, $2", "=s,s,s,~{s9},~{scc}", |x| plain(!x.a * x.b)),
];

const COUNTING: Promises = Promises::NO_EDGE.union(Promises::BOUNDED);
