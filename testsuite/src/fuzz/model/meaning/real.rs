//! Floating-point arithmetic: computed in `f64` and rounded once, for every reading of the operands that the IR allows.

use half::f16;

use super::{Element, Form, Formula, Meaning, Setting, signed, truncate};
use crate::fuzz::model::promise::Promises;
use crate::fuzz::model::tree::{Denormals, Flushing};
use crate::fuzz::types::{Float, Type};

pub struct Operands {
    a: f64,
    b: f64,
    c: f64,
    /// The first operand's width.
    bits: u32,
    result: Type,
    flushing: Flushing,
}

pub enum Answer {
    /// Before rounding.
    Real(f64),
    Either(f64, f64),
    Integer(i128),
    Unknown,
}

/// These only change a bit, and flush nothing.
const ON_SIGNS: [&str; 3] = ["fneg", "fabs", "copysign"];

/// The bits of a format's significand, and its least normal number.
fn shape(float: Float) -> (i32, f64) {
    match float {
        Float::Half => (11, f16::MIN_POSITIVE.into()),
        Float::Bf16 => (8, f32::MIN_POSITIVE.into()),
        Float::Single => (24, f32::MIN_POSITIVE.into()),
        Float::Double => (53, f64::MIN_POSITIVE),
    }
}

pub fn decode(float: Float, bits: u64) -> f64 {
    match float {
        Float::Half => f16::from_bits(bits as u16).into(),
        Float::Bf16 => f32::from_bits((bits as u32) << 16).into(),
        Float::Single => f32::from_bits(bits as u32).into(),
        Float::Double => f64::from_bits(bits),
    }
}

fn round_by(float: Float, value: f64, to_integer: fn(f64) -> f64) -> f64 {
    let (precision, least) = shape(float);
    if float == Float::Double || !value.is_finite() {
        return value;
    }
    let power = f64::from_bits(value.abs().max(least).to_bits() & f64::INFINITY.to_bits());
    let step = power * 2f64.powi(1 - precision);
    to_integer(value / step) * step
}

fn round(float: Float, value: f64) -> f64 {
    decode(float, float.encode(round_by(float, value, f64::round_ties_even)))
}

fn is_tiny(float: Float, value: f64) -> bool {
    value != 0.0 && value.abs() < shape(float).1
}

/// Sums of a few tame numbers are exact in any order, and so are products whose end is tame.
fn is_tame(float: Float, value: f64) -> bool {
    let (scale, limit) = match float {
        Float::Bf16 => (4.0, 16.0),
        Float::Half => (16.0, 32.0),
        Float::Single | Float::Double => (1024.0, 2048.0),
    };
    value.abs() <= limit && (value * scale).fract() == 0.0
}

/// The numbers that an operand may count as. A signalling NaN may be quieted on the way or not, so it has none.
fn readings(element: Element, ty: Type, denormals: Denormals, promises: Promises) -> Option<Vec<f64>> {
    let Some(float) = ty.float() else { return Some(vec![signed(element.bits()?, ty.bits()) as f64]) };
    let mut readings = match element {
        Element::Bits(bits) if float.is_nan(bits) && bits >> (shape(float).0 - 2) & 1 == 0 => return None,
        Element::Bits(bits) => vec![decode(float, bits)],
        Element::Either(a, b) => vec![decode(float, a), decode(float, b)],
        Element::Nan => vec![f64::NAN],
        Element::Pointer(_) | Element::Unknown => return None,
    };
    for index in 0..readings.len() {
        let value = readings[index];
        let is_flushed = denormals.of(float).inputs && is_tiny(float, value);
        readings.extend(is_flushed.then_some(0f64.copysign(value)));
        if (is_flushed || value == 0.0) && promises.contains(Promises::NSZ) {
            readings.push(0f64.copysign(-value));
        }
    }
    Some(readings)
}

fn infringed(value: f64) -> Promises {
    Promises::NNAN.when(value.is_nan()) | Promises::NINF.when(value.is_infinite())
}

/// What the flags of a `select`, or a parameter's `nofpclass`, make of a float.
pub fn pass(element: Element, float: Float, promises: Promises) -> (Element, Promises) {
    let (a, b) = match element {
        Element::Bits(bits) => (bits, bits),
        Element::Either(a, b) => (a, b),
        Element::Nan => return (element, Promises::NNAN),
        Element::Pointer(_) | Element::Unknown => return (element, Promises::NONE),
    };
    let values = [a, b].map(|bits| decode(float, bits));
    let is_signless = promises.contains(Promises::NSZ) && values.contains(&0.0);
    let element = if is_signless { element.or(Element::Either(0, float.encode(-0.0))) } else { element };
    (element, infringed(values[0]) | infringed(values[1]))
}

pub fn apply(
    name: &str,
    compute: fn(&Operands) -> Answer,
    setting: &Setting,
    operands: &[Element],
) -> (Element, Promises) {
    let denormals = if ON_SIGNS.contains(&name) { Denormals::default() } else { setting.denormals };
    let mut choices = [const { Vec::new() }; 3];
    let mut broken = Promises::NONE;
    for ((&element, &ty), choices) in operands.iter().zip(setting.operands).zip(&mut choices) {
        let Some(values) = readings(element, ty, denormals, setting.promises) else {
            return (Element::Unknown, Promises::NONE);
        };
        if let Some(float) = ty.float() {
            values.iter().for_each(|&value| broken |= infringed(value) | Promises::LOOSE.when(!is_tame(float, value)));
        }
        *choices = values;
    }
    let [first, second, third] = choices.each_ref().map(|values| if values.is_empty() { &[0.0][..] } else { values });
    let (result, mut merged) = (setting.result, None::<Element>);
    let flushing = result.float().map_or(Flushing::default(), |float| denormals.of(float));
    let must_flush = |float, value| float != Float::Bf16 && denormals.of(float).inputs && is_tiny(float, value);
    for &a in first {
        for &b in second {
            // Only a power of two has an exact reciprocal.
            broken |= Promises::ESTIMATE.when(name == "fdiv" && b.to_bits() << 12 != 0);
            for &c in third {
                let mut finish = |value| finish(value, setting, flushing, &mut broken);
                let element = match compute(&Operands { a, b, c, bits: setting.operands[0].bits(), result, flushing }) {
                    Answer::Real(value) => finish(value),
                    Answer::Either(one, other) => finish(one).or(finish(other)),
                    Answer::Integer(value) => Element::Bits(truncate(value, result.bits())),
                    Answer::Unknown => Element::Unknown,
                };
                // An input must be flushed, unless the operation is folded away and hands it on.
                let is_unflushed =
                    |(&value, ty): (&f64, &Type)| ty.float().is_some_and(|float| must_flush(float, value));
                let is_handed_on =
                    !matches!(element, Element::Bits(_)) || name.starts_with("min") || name.starts_with("max");
                if [a, b, c].iter().zip(setting.operands).any(is_unflushed) && !is_handed_on {
                    continue;
                }
                merged = Some(merged.map_or(element, |merged| merged.or(element)));
            }
        }
    }
    (merged.unwrap_or(Element::Unknown), broken)
}

/// Flushing a result is only ever allowed, never required. Where inputs are flushed, no arithmetic can tell.
fn finish(exact: f64, setting: &Setting, flushing: Flushing, broken: &mut Promises) -> Element {
    let float = setting.result.float().expect("only a float result is a real number");
    let value = round(float, exact);
    *broken |= infringed(value) | Promises::LOOSE.when(!is_tame(float, exact));
    let encode = |value| Element::Bits(float.encode(value));
    let element = match value {
        _ if value.is_nan() => Element::Nan,
        _ if flushing != Flushing::default() && is_tiny(float, exact) => encode(value).or(encode(0f64.copysign(value))),
        _ => encode(value),
    };
    pass(element, float, setting.promises).0
}

impl Operands {
    fn format(&self) -> Float {
        self.result.float().expect("the result is a float")
    }

    /// An inexact sum of narrow floats is made odd, so that rounding it again is as good as rounding once.
    fn fused(&self) -> f64 {
        let (product, sum) = (self.a * self.b, self.a.mul_add(self.b, self.c));
        let moved = sum - product;
        let error = (product - (sum - moved)) + (self.c - moved);
        match error {
            _ if self.format() == Float::Double || !sum.is_finite() || sum.to_bits() & 1 == 1 => sum,
            0.0 => sum,
            0.0.. => sum.next_up(),
            _ => sum.next_down(),
        }
    }

    fn multiply_add(&self) -> Answer {
        let product = self.a * self.b;
        if self.flushing != Flushing::default() && is_tiny(self.format(), product) {
            return Answer::Unknown;
        }
        Answer::Either(self.fused(), round(self.format(), product) + self.c)
    }

    /// `minnum` and `maxnum` may give either of two zeros.
    fn number(&self, pick: fn(f64, f64) -> f64) -> Answer {
        if self.a == self.b { Answer::Either(self.a, self.b) } else { Answer::Real(pick(self.a, self.b)) }
    }

    fn extreme(&self, is_least: bool) -> Answer {
        Answer::Real(match self.a.total_cmp(&self.b).is_lt() == is_least {
            _ if self.is_unordered() => f64::NAN,
            true => self.a,
            false => self.b,
        })
    }

    fn median(&self) -> Answer {
        let mut all = [self.a, self.b, self.c];
        all.sort_by(f64::total_cmp);
        match all[1] {
            _ if self.is_unordered() || self.c.is_nan() => Answer::Unknown,
            0.0 => Answer::Either(0.0, -0.0),
            middle => Answer::Real(middle),
        }
    }

    fn canonical(&self) -> Answer {
        let flushes = self.flushing.inputs && self.flushing.results && self.format() != Float::Bf16;
        Answer::Real(if flushes && is_tiny(self.format(), self.a) { self.a * 0.0 } else { self.a })
    }

    fn is_unordered(&self) -> bool {
        self.a.is_nan() || self.b.is_nan()
    }

    fn integers(&self, is_signed: bool) -> (i128, i128) {
        let count = 1 << self.result.bits();
        if is_signed { (-count / 2, count / 2 - 1) } else { (0, count - 1) }
    }

    fn converted(&self, (least, greatest): (i128, i128)) -> Answer {
        let fits = !self.a.is_nan() && (least..=greatest).contains(&(self.a as i128));
        if fits { Answer::Integer(self.a as i128) } else { Answer::Unknown }
    }

    fn saturated(&self, (least, greatest): (i128, i128)) -> Answer {
        Answer::Integer((self.a as i128).clamp(least, greatest))
    }
}

const fn row(form: Form, name: &'static str, promises: Promises, compute: fn(&Operands) -> Answer) -> Formula {
    Formula { form, name, promises, meaning: Meaning::Real(compute) }
}

const fn instruction(name: &'static str, compute: fn(&Operands) -> Answer) -> Formula {
    row(Form::Instruction, name, Promises::FAST, compute)
}

const fn intrinsic(name: &'static str, compute: fn(&Operands) -> Answer) -> Formula {
    row(Form::Intrinsic, name, Promises::FAST, compute)
}

fn truth(holds: bool) -> Answer {
    Answer::Integer(holds.into())
}

pub static FORMULAS: &[Formula] = {
    use Answer::{Real, Unknown};
    &[
        instruction("fadd", |x| Real(x.a + x.b)),
        instruction("fsub", |x| Real(x.a - x.b)),
        instruction("fmul", |x| Real(x.a * x.b)),
        instruction("fdiv", |x| Real(x.a / x.b)),
        instruction("fneg", |x| Real(-x.a)),
        instruction("fcmp oeq", |x| truth(x.a == x.b)),
        instruction("fcmp one", |x| truth(x.a != x.b && !x.is_unordered())),
        instruction("fcmp olt", |x| truth(x.a < x.b)),
        instruction("fcmp ole", |x| truth(x.a <= x.b)),
        instruction("fcmp ogt", |x| truth(x.a > x.b)),
        instruction("fcmp oge", |x| truth(x.a >= x.b)),
        instruction("fcmp ord", |x| truth(!x.is_unordered())),
        instruction("fcmp ueq", |x| truth(x.a == x.b || x.is_unordered())),
        instruction("fcmp une", |x| truth(x.a != x.b)),
        instruction("fcmp ult", |x| truth(x.a < x.b || x.is_unordered())),
        instruction("fcmp ule", |x| truth(x.a <= x.b || x.is_unordered())),
        instruction("fcmp ugt", |x| truth(x.a > x.b || x.is_unordered())),
        instruction("fcmp uge", |x| truth(x.a >= x.b || x.is_unordered())),
        instruction("fcmp uno", |x| truth(x.is_unordered())),
        intrinsic("fabs", |x| Real(x.a.abs())),
        intrinsic("copysign", |x| if x.b.is_nan() { Unknown } else { Real(x.a.copysign(x.b)) }),
        intrinsic("fma", |x| Real(x.fused())),
        intrinsic("fmuladd", Operands::multiply_add),
        intrinsic("minnum", |x| x.number(f64::min)),
        intrinsic("maxnum", |x| x.number(f64::max)),
        intrinsic("minimum", |x| x.extreme(true)),
        intrinsic("maximum", |x| x.extreme(false)),
        intrinsic("amdgcn.fmed3", Operands::median),
        intrinsic("floor", |x| Real(x.a.floor())),
        intrinsic("ceil", |x| Real(x.a.ceil())),
        intrinsic("trunc:real", |x| Real(x.a.trunc())),
        intrinsic("rint", |x| Real(x.a.round_ties_even())),
        intrinsic("round", |x| Real(x.a.round())),
        intrinsic("ldexp", |x| if x.b.abs() < 500.0 { Real(x.a * x.b.exp2()) } else { Unknown }),
        intrinsic("canonicalize", Operands::canonical),
        row(Form::Intrinsic, "sqrt", Promises::FAST.difference(Promises::ESTIMATE), |x| Real(x.a.sqrt())),
        row(Form::Cast, "fpext", Promises::FAST, |x| Real(x.a)),
        row(Form::Cast, "fptrunc", Promises::FAST, |x| Real(x.a)),
        row(Form::Cast, "sitofp", Promises::NONE, |x| Real(x.a)),
        row(Form::Cast, "uitofp", Promises::NONE, |x| Real(truncate(x.a as i128, x.bits) as f64)),
        row(Form::Cast, "fptosi", Promises::NONE, |x| x.converted(x.integers(true))),
        row(Form::Cast, "fptoui", Promises::NONE, |x| x.converted(x.integers(false))),
        // Poison by the rules, but shipped programs count on a byte that wraps, as in llc's code.
        row(Form::Cast, "fptoui:wrapping", Promises::NONE, |x| x.converted((i16::MIN.into(), i16::MAX.into()))),
        row(Form::Intrinsic, "fptosi.sat", Promises::NONE, |x| x.saturated(x.integers(true))),
        row(Form::Intrinsic, "fptoui.sat", Promises::NONE, |x| x.saturated(x.integers(false))),
        // Each half of the result comes from one element of the operand.
        row(Form::Intrinsic, "amdgcn.cvt.pkrtz", Promises::NONE, |x| match round_by(Float::Half, x.a, f64::trunc) {
            value if value.is_finite() => Real(value.clamp(f16::MIN.into(), f16::MAX.into())),
            value => Real(value),
        }),
    ]
};
