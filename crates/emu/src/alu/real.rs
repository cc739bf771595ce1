//! Floating-point vector operations.

use super::AluType::{Bf16, F16, F32, I16, I32, PairBf16, PairF16, U32};
use super::{AluFunction, AluType, DenormalMode, approximate, divide, for_float, random_rounding, split_type};
use crate::float::{self, Float, Format, Half, Rounding};

pub fn named(name: &str) -> Option<AluFunction> {
    if name == "fma_f16_f32" {
        return Some(narrowing_fma());
    }
    dot(name).or_else(|| without_infinities(name)).or_else(|| single_precision(name)).or_else(|| {
        let (operation, format) = split_type(name)?;
        for_float!(format, of_format(operation), None)
    })
}

fn of_format<F: Float>(operation: &str) -> Option<AluFunction> {
    let families = [arithmetic::<F>, exact::<F>, extreme::<F>, approximate::named::<F>, divide::named::<F>];
    families.into_iter().find_map(|family| family(operation))
}

fn valued<F: Float>(count: usize, lane: impl Fn(f64, f64, f64) -> f64 + 'static) -> AluFunction {
    let format = AluType::of::<F>();
    AluFunction::lanewise(format, &[format; 3][..count], move |a, b, c| {
        F::nearest(lane(F::value(a), F::value(b), F::value(c)))
    })
}

/// An operation that rounds as the mode says. `lane` is precise enough for rounding to nearest, and `terms` restates
/// the operation as a fused multiply-add for the other modes.
fn rounded<F: Float>(
    count: usize,
    lane: impl Fn(f64, f64, f64) -> f64 + 'static,
    terms: fn(f64, f64, f64) -> [f64; 3],
) -> AluFunction {
    let format = AluType::of::<F>();
    let function = AluFunction::new(format, &[format; 3][..count], move |batch| {
        let (rounding, noise) = (batch.mode.rounding(format), batch.noise);
        match F::NARROW.filter(|_| rounding != Rounding::NearestEven || noise.is_some()) {
            None => batch.map(|a, b, c| F::nearest(lane(F::value(a), F::value(b), F::value(c)))),
            Some(narrow) => batch
                .map(|a, b, c| round_directed(narrow, terms(F::value(a), F::value(b), F::value(c)), rounding, noise)),
        }
    });
    AluFunction { any_rounding: F::NARROW.is_some(), ..function }
}

#[inline(never)]
fn round_directed(format: Format, [a, b, c]: [f64; 3], rounding: Rounding, noise: Option<u64>) -> u64 {
    // Terms that cancel give a negative zero when rounding down.
    let sum = if rounding == Rounding::Down { -float::sum_to_odd(-a * b, -c) } else { float::sum_to_odd(a * b, c) };
    format.encode(sum, noise.map_or(rounding, |seed| random_rounding(seed, sum))).into()
}

/// Takes `f32` sources, and rounds straight to `f16`.
fn narrowing_fma() -> AluFunction {
    let function = AluFunction::new(F16, &[F32; 3], |batch| {
        let (rounding, noise) = (batch.mode.rounding(F16), batch.noise);
        batch.map(|a, b, c| round_directed(Format::F16, [a, b, c].map(f32::value), rounding, noise));
    });
    function.under_any_rounding()
}

fn arithmetic<F: Float>(operation: &str) -> Option<AluFunction> {
    let unfused = |a, b, c| F::value(F::flush(F::nearest(a * b))) + c;
    Some(match operation {
        "add" => rounded::<F>(2, |a, b, _| a + b, |a, b, _| [a, 1.0, b]),
        "sub" => rounded::<F>(2, |a, b, _| a - b, |a, b, _| [a, 1.0, -b]),
        "subrev" => rounded::<F>(2, |a, b, _| b - a, |a, b, _| [b, 1.0, -a]),
        "mul" => rounded::<F>(2, |a, b, _| a * b, |a, b, _| [a, b, 0f64.copysign(a * b)]),
        "fma" | "fmac" | "fmaak" | "fmamk" | "fma_legacy" => rounded::<F>(3, F::fused, |a, b, c| [a, b, c]),
        "mad" | "mac" | "madak" | "madmk" | "mad_legacy" => {
            rounded::<F>(3, unfused, |a, b, c| [a, b, c]).with_denormals(DenormalMode::Flush)
        }
        "ldexp" => {
            let (format, exponent) = (AluType::of::<F>(), if F::BITS == 16 { I16 } else { I32 });
            AluFunction::lanewise(format, &[format, exponent], |a, b, _| {
                F::nearest(float::scale(F::value(a), b as i64))
            })
        }
        _ => return None,
    })
}

/// Operations whose result needs no rounding.
fn exact<F: Float>(operation: &str) -> Option<AluFunction> {
    let lane: fn(f64) -> f64 = match operation {
        "trunc" => f64::trunc,
        "ceil" => f64::ceil,
        "floor" => f64::floor,
        "rndne" => f64::round_ties_even,
        "fract" => |a| (a - a.floor()).clamp(0.0, F::value(F::nearest(1.0) - 1)),
        "frexp_mant" => |a| float::split(a).0,
        _ => return None,
    };
    Some(valued::<F>(1, move |a, _, _| lane(a)).under_any_rounding())
}

/// Which NaN operands make a minimum or maximum a NaN.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Poison {
    None,
    Signalling,
    Any,
}

#[inline]
fn pick<F: Float>(a: u64, b: u64, greatest: bool, poison: Poison) -> u64 {
    if F::is_nan(a) || F::is_nan(b) {
        let poisons = |x| poison == Poison::Any && F::is_nan(x) || poison == Poison::Signalling && F::is_signalling(x);
        return match (a, b) {
            _ if poisons(a) || !poisons(b) && F::is_nan(a) && F::is_nan(b) => a | F::QUIET,
            _ if poisons(b) => b | F::QUIET,
            _ if F::is_nan(b) => a,
            _ => b,
        };
    }
    let rank = |x: u64| if x & F::SIGN != 0 { !((x & !F::SIGN) as i64) } else { x as i64 };
    if (rank(a) > rank(b)) == greatest { a } else { b }
}

fn median<F: Float>(a: u64, b: u64, c: u64, poison: Poison) -> u64 {
    let (min, max) = (|a, b| pick::<F>(a, b, false, poison), |a, b| pick::<F>(a, b, true, poison));
    if [a, b, c].into_iter().any(F::is_nan) { min(min(a, b), c) } else { max(min(a, b), min(max(a, b), c)) }
}

fn extreme<F: Float>(operation: &str) -> Option<AluFunction> {
    let propagates = operation.contains("imum");
    // Whether the first and the second step take the greater value; no steps for the median.
    let steps: &[bool] = match operation.replace("imum", "").as_str() {
        "min" => &[false],
        "max" => &[true],
        "min3" => &[false, false],
        "max3" => &[true, true],
        "minmax" => &[false, true],
        "maxmin" => &[true, false],
        "med3" => &[],
        _ => return None,
    };
    let format = AluType::of::<F>();
    let function = AluFunction::new(format, &[format; 3][..if steps.len() == 1 { 2 } else { 3 }], move |batch| {
        let poison = match batch.mode.is_ieee() {
            _ if propagates => Poison::Any,
            true => Poison::Signalling,
            false => Poison::None,
        };
        batch.map(|a, b, c| match *steps {
            [only] => pick::<F>(a, b, only, poison),
            [first, second] => pick::<F>(pick::<F>(a, b, first, poison), c, second, poison),
            _ => median::<F>(a, b, c, poison),
        });
    });
    Some(function.under_any_rounding())
}

/// The operations of gfx6 and gfx7 that give the largest number or zero in place of an infinity.
fn without_infinities(name: &str) -> Option<AluFunction> {
    let [operation @ ("rcp" | "rsq" | "log"), kind @ ("clamp" | "legacy"), format] =
        name.split('_').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let function = named(&format!("{operation}_{format}"))?;
    let (infinity, sign) = if format == "f64" { (f64::INFINITY.to_bits(), 1 << 63) } else { (0x7f80_0000, 1 << 31) };
    let stand_in = match (kind, operation) {
        ("clamp", _) => infinity - 1,
        (_, "log") => return Some(function),
        _ => 0,
    };
    let plain = function.run;
    let run = Box::new(move |batch: &mut super::Batch| {
        plain(batch);
        batch
            .result
            .iter_mut()
            .filter(|bits| **bits & !sign == infinity)
            .for_each(|bits| *bits = *bits & sign | stand_in);
    });
    Some(AluFunction { run, ..function })
}

fn single_precision(name: &str) -> Option<AluFunction> {
    fn legacy_product(a: f64, b: f64) -> f64 {
        if a == 0.0 || b == 0.0 { 0.0 } else { a * b }
    }
    let (count, lane): (_, fn(f64, f64, f64) -> f64) = match name {
        "mul_dx9_zero_f32" => (2, |a, b, _| legacy_product(a, b)),
        "fma_dx9_zero_f32" | "fmac_dx9_zero_f32" => (3, |a, b, c| float::sum_to_odd(legacy_product(a, b), c)),
        "mad_legacy_f32" | "mac_legacy_f32" => {
            (3, |a, b, c| f32::value(f32::flush(f32::nearest(legacy_product(a, b)))) + c)
        }
        "mullit_f32" => {
            (3, |a, b, c| if b > f32::MIN.into() && c > 0.0 { legacy_product(a, b) } else { f32::MIN.into() })
        }
        "min_legacy_f32" => return Some(chosen_by(|a, b| a < b)),
        "max_legacy_f32" => return Some(chosen_by(|a, b| a >= b)),
        "cubeid_f32" => (3, |x, y, z| cube(x, y, z)[0]),
        "cubesc_f32" => (3, |x, y, z| cube(x, y, z)[1]),
        "cubetc_f32" => (3, |x, y, z| cube(x, y, z)[2]),
        "cubema_f32" => (3, |x, y, z| cube(x, y, z)[3]),
        _ => return None,
    };
    let denormals = if name.contains("legacy") { DenormalMode::Flush } else { DenormalMode::ByMode };
    Some(valued::<f32>(count, lane).with_denormals(denormals))
}

/// The first operand if the comparison holds, and else the second, also if that is a NaN.
fn chosen_by(holds: fn(f64, f64) -> bool) -> AluFunction {
    AluFunction::lanewise(F32, &[F32; 2], move |a, b, _| if holds(f32::value(a), f32::value(b)) { a } else { b })
}

/// A direction's face of the cube, its two coordinates on that face, and twice its major axis.
fn cube(x: f64, y: f64, z: f64) -> [f64; 4] {
    if z.abs() >= x.abs() && z.abs() >= y.abs() {
        if z < 0.0 { [5.0, -x, -y, 2.0 * z] } else { [4.0, x, -y, 2.0 * z] }
    } else if y.abs() >= x.abs() {
        if y < 0.0 { [3.0, x, -z, 2.0 * y] } else { [2.0, x, z, 2.0 * y] }
    } else if x < 0.0 {
        [1.0, z, -y, 2.0 * x]
    } else {
        [0.0, -z, -y, 2.0 * x]
    }
}

fn dot(name: &str) -> Option<AluFunction> {
    let (result, sum, factor, [a_format, b_format]) = match name {
        "dot2_f32_f16" | "dot2acc_f32_f16" => (F32, Format::F32, PairF16, [Format::F16; 2]),
        "dot2_f32_bf16" | "dot2acc_f32_bf16" => (F32, Format::F32, PairBf16, [Format::BF16; 2]),
        "dot2_f16_f16" => (F16, Format::F16, PairF16, [Format::F16; 2]),
        "dot2_bf16_bf16" => (Bf16, Format::BF16, PairBf16, [Format::BF16; 2]),
        "dot4_f32_fp8_fp8" => (F32, Format::F32, U32, [Format::FP8, Format::FP8]),
        "dot4_f32_fp8_bf8" => (F32, Format::F32, U32, [Format::FP8, Format::BF8]),
        "dot4_f32_bf8_fp8" => (F32, Format::F32, U32, [Format::BF8, Format::FP8]),
        "dot4_f32_bf8_bf8" => (F32, Format::F32, U32, [Format::BF8, Format::BF8]),
        "pack_b32_f16" => return Some(AluFunction::lanewise(PairF16, &[F16; 2], |a, b, _| quiet(a) | quiet(b) << 16)),
        _ => return None,
    };
    Some(AluFunction::lanewise(result, &[factor, factor, result], move |a, b, c| {
        let product = |shift| a_format.decode((a >> shift) as u32) * b_format.decode((b >> shift) as u32);
        let total = (0..32).step_by(a_format.bits() as usize).map(product).sum::<f64>() + sum.decode(c as u32);
        sum.encode(total, Rounding::NearestEven).into()
    }))
}

fn quiet(half: u64) -> u64 {
    if Half::is_nan(half) { half | Half::QUIET } else { half }
}
