//! Conversions between formats.

use super::AluType::{F16, F32, F64, I32, U16, U32, U64};
use super::{AluFunction, AluType, DenormalMode, Mode, sign_extend, split_type};
use crate::float::{self, Float, Format, Half, Rounding};

pub fn named(name: &str) -> Option<AluFunction> {
    if let Some(types) = name.strip_prefix("frexp_exp_") {
        let (result, source) = two_types(types)?;
        return Some(AluFunction::lanewise(result, &[source], move |a, _, _| float::split(value(source, a)).1 as u64));
    }
    let name = name.strip_prefix("cvt_")?;
    irregular(name).or_else(|| eight_bit(name)).or_else(|| packing(name)).or_else(|| {
        let (result, source) = two_types(name)?;
        let function = AluFunction::new(result, &[source], move |batch| {
            let rounding = batch.mode.rounding(result);
            batch.map(|a, _, _| convert(result, value(source, a), rounding));
        });
        Some(function.under_any_rounding())
    })
}

fn two_types(name: &str) -> Option<(AluType, AluType)> {
    let (result, source) = split_type(name)?;
    Some((AluType::parse(result)?, source))
}

#[inline]
fn value(source: AluType, bits: u64) -> f64 {
    match source {
        F16 => Half::value(bits),
        AluType::Bf16 => Format::BF16.decode(bits as u32),
        F32 => f32::value(bits),
        F64 => f64::from_bits(bits),
        _ => bits as i64 as f64,
    }
}

/// Integers truncate and saturate, and a NaN becomes zero.
#[inline]
fn convert(result: AluType, value: f64, rounding: Rounding) -> u64 {
    match result {
        F16 => Format::F16.encode(value, rounding).into(),
        AluType::Bf16 => Format::BF16.encode(value, rounding).into(),
        F32 if rounding == Rounding::NearestEven => f32::nearest(value),
        F32 => Format::F32.encode(value, rounding).into(),
        F64 => value.to_bits(),
        _ => (value as i64).clamp(result.range().0, result.range().1) as u64,
    }
}

fn normalized(result: AluType, value: f64) -> u64 {
    let scaled = value.clamp(-1.0, 1.0) * result.range().1 as f64;
    convert(result, scaled.round_ties_even(), Rounding::NearestEven)
}

/// Conversions of two sources into the halves of one register, and the normalizing ones.
fn packing(name: &str) -> Option<AluFunction> {
    let (rest, source) = split_type(name)?;
    let (kind, result) = split_type(rest)?;
    let half: fn(AluType, f64) -> u64 = match kind {
        "pk" => |result, value| convert(result, value, Rounding::NearestEven),
        "pk_rtz" => |result, value| convert(result, value, Rounding::TowardZero),
        "pk_norm" => normalized,
        "norm" => {
            return Some(AluFunction::lanewise(result, &[source], move |a, _, _| normalized(result, value(source, a))));
        }
        _ => return None,
    };
    let pair = match result {
        F16 => AluType::PairF16,
        AluType::Bf16 => AluType::PairBf16,
        _ => U32,
    };
    Some(AluFunction::new(pair, &[source; 2], move |batch| {
        let flushes = result == F16 && batch.mode.flushes_results(F16);
        let part = |bits| half(result, value(source, bits)) & 0xffff;
        let part = |bits| if flushes { Half::flush(part(bits)) } else { part(bits) };
        batch.map(|a, b, _| part(a) | part(b) << 16);
    }))
}

/// The 8-bit floats. The source of a widening one is the selected byte or half; stochastic rounding yields one byte.
fn eight_bit(name: &str) -> Option<AluFunction> {
    let (name, formats) = match name.strip_suffix("_fnuz") {
        Some(name) => (name, [Format::FP8_FNUZ, Format::BF8_FNUZ]),
        None => (name, [Format::FP8, Format::BF8]),
    };
    let format = formats[usize::from(name.contains("bf8"))];
    let widen = move |byte: u64| f32::nearest(format.decode(byte as u32));
    let narrow = move |bits: u64, rounding, mode: Mode| {
        let value = if mode.saturates() { format.saturate(f32::value(bits)) } else { f32::value(bits) };
        u64::from(format.encode(value, rounding))
    };
    Some(match name.replace("bf8", "fp8").as_str() {
        "f32_fp8" => AluFunction::lanewise(F32, &[U32], move |a, _, _| widen(a)),
        "pk_f32_fp8" => AluFunction::lanewise(U64, &[U16], move |a, _, _| widen(a) | widen(a >> 8) << 32),
        "pk_fp8_f32" => AluFunction::new(U16, &[F32; 2], move |batch| {
            let mode = batch.mode;
            batch.map(|a, b, _| narrow(a, Rounding::NearestEven, mode) | narrow(b, Rounding::NearestEven, mode) << 8)
        }),
        "sr_fp8_f32" => AluFunction::new(U32, &[F32, U32], move |batch| {
            let mode = batch.mode;
            batch.map(|a, random, _| {
                let nudge = if f32::value(a).is_finite() { random >> (9 + format.mantissa_bits()) } else { 0 };
                narrow(a + nudge, Rounding::TowardZero, mode)
            })
        }),
        _ => return None,
    })
}

fn irregular(name: &str) -> Option<AluFunction> {
    let to_integer = |lane: fn(f64) -> f64| {
        AluFunction::lanewise(I32, &[F32], move |a, _, _| convert(I32, lane(f32::value(a)), Rounding::TowardZero))
    };
    if let Some(byte) = name.strip_prefix("f32_ubyte") {
        let shift = 8 * byte.parse::<u32>().ok()?;
        let function = AluFunction::lanewise(F32, &[U32], move |a, _, _| f32::nearest((a >> shift & 0xff) as f64));
        return Some(function.under_any_rounding());
    }
    Some(match name {
        "nearest_i32_f32" => to_integer(|a| (a + 0.5).floor()),
        "floor_i32_f32" => to_integer(f64::floor),
        "off_f32_i4" => AluFunction::lanewise(F32, &[U32], |a, _, _| f32::nearest(sign_extend(a, 4) as f64 / 16.0)),
        "pk_u8_f32" => AluFunction::lanewise(U32, &[F32, U32, U32], |a, byte, word| {
            let shift = 8 * (byte & 3);
            word & !(0xff << shift) | u64::from(f32::value(a).round_ties_even() as u8) << shift
        })
        .with_denormals(DenormalMode::Keep),
        _ => return None,
    })
}
