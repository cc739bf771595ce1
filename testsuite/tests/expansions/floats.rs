//! Float arithmetic and conversions. The host computes in `double`, which rounds to the narrower types harmlessly.

use crate::harness::{Case, case, check};
use crate::number::Type::{self, Bfloat, Double, Float, Half, Int};
use crate::number::{mask, signed};

const FLOATS: [Type; 4] = [Half, Bfloat, Float, Double];
const INTEGER_WIDTHS: [u32; 9] = [1, 8, 16, 24, 32, 48, 64, 80, 128];

type Function = fn(f64, f64) -> f64;

/// `code` gives `%r`, with `T` for the type.
fn operation(ty: Type, code: &str, compute: Function) -> Case {
    let inputs = vec![ty; if code.contains("%b") { 2 } else { 1 }];
    let reference = move |x: &[u128]| Some(ty.encode(compute(ty.decode(x[0]), ty.decode(x[x.len() - 1]))));
    case(&inputs, ty, format!("%r = {code}").replace('T', &ty.to_string()), reference)
}

/// A `float` operation with denormals kept and with them flushed.
fn in_both_modes(code: &str, compute: Function, tolerance: u128) -> [Case; 2] {
    [false, true].map(|flushes_denormals| {
        let mut case = operation(Float, code, compute).within(tolerance);
        case.flushes_denormals = flushes_denormals;
        case
    })
}

/// The smaller number, with -0 below +0; a NaN only if both are.
fn smaller(a: f64, b: f64) -> f64 {
    if b.is_nan() || (!a.is_nan() && a.total_cmp(&b).is_le()) { a } else { b }
}

#[test]
fn exact_operations() {
    let table: [(&str, Function); 13] = [
        ("fdiv T %a, %b", |a, b| a / b),
        ("fdiv T %a, 4.0", |a, _| a / 4.0),
        ("fdiv T %a, 3.0", |a, _| a / 3.0),
        ("fdiv T -1.0, %a", |a, _| -1.0 / a),
        ("frem T %a, %b", |a, b| a % b),
        ("fmul T %a, %b", |a, b| a * b),
        ("call T @llvm.sqrt(T %a)", |a, _| a.sqrt()),
        ("call T @llvm.round(T %a)", |a, _| a.round()),
        ("call T @llvm.minimumnum(T %a, T %b)", smaller),
        ("call T @llvm.maximumnum(T %a, T %b)", |a, b| -smaller(-a, -b)),
        ("call T @llvm.minimum(T %a, T %b)", |a, b| if a.is_nan() || b.is_nan() { f64::NAN } else { smaller(a, b) }),
        ("call T @llvm.maximum(T %a, T %b)", |a, b| if a.is_nan() || b.is_nan() { f64::NAN } else { -smaller(-a, -b) }),
        ("call T @llvm.powi(T %a, i32 2)", |a, _| a * a),
    ];
    let at_each_type = |(code, compute)| {
        [Half, Bfloat, Double].map(|ty| operation(ty, code, compute)).into_iter().chain(in_both_modes(code, compute, 0))
    };
    check(&table.into_iter().flat_map(at_each_type).collect::<Vec<_>>());
}

#[test]
fn fused_multiply_add_rounds_once() {
    let any = |ty: Type| {
        let code = format!("%r = call {ty} @llvm.fma({ty} %a, {ty} %b, {ty} %c)");
        case(&[ty; 3], ty, code, move |x| Some(ty.fused_multiply_add(x[0], x[1], x[2])))
    };
    // Three halves of a number often lie halfway between two, so that the smallest addend decides.
    let near_a_tie = |(name, flushes_denormals)| {
        let code = format!("%r = call bfloat @llvm.{name}(bfloat %a, bfloat 1.5, bfloat %b)");
        let reference = |x: &[u128]| Some(Bfloat.fused_multiply_add(x[0], Bfloat.encode(1.5), x[1]));
        let mut case = case(&[Bfloat; 2], Bfloat, code, reference);
        case.flushes_denormals = flushes_denormals;
        case
    };
    let ties = [("fma", false), ("fma", true), ("fmuladd", false)].map(near_a_tie);
    check(&FLOATS.map(any).into_iter().chain(ties).collect::<Vec<_>>());
}

#[test]
fn approximate_operations() {
    let table: [(&str, Function, u128); 6] = [
        ("call T @llvm.exp(T %a)", |a, _| a.exp(), 2),
        ("call T @llvm.exp2(T %a)", |a, _| a.exp2(), 1),
        ("call T @llvm.exp10(T %a)", |a, _| 10f64.powf(a), 2),
        ("call T @llvm.log(T %a)", |a, _| a.ln(), 2),
        ("call T @llvm.log2(T %a)", |a, _| a.log2(), 1),
        ("call T @llvm.log10(T %a)", |a, _| a.log10(), 2),
    ];
    let mut cases = Vec::new();
    for (code, compute, tolerance) in table {
        cases.extend(in_both_modes(code, compute, tolerance));
        cases.push(operation(Half, code, compute).within(tolerance));
    }
    cases.extend(in_both_modes("fdiv T %a, %b, !fpmath !{float 2.5}", |a, b| a / b, 3));
    cases.extend(in_both_modes("fdiv T 1.0, %a, !fpmath !{float 1.0}", |a, _| 1.0 / a, 1));
    cases.extend(in_both_modes("call T @llvm.sqrt(T %a), !fpmath !{float 1.0}", |a, _| a.sqrt(), 1));
    cases.push(operation(Half, "call T @llvm.pow(T %a, T %b)", f64::powf).within(1));
    check(&cases);
}

#[test]
fn scaling() {
    let scale = |ty: Type| {
        let reference = move |x: &[u128]| {
            let (value, exponent) = (ty.decode(x[0]), signed(x[1], 32).clamp(-600, 600) as i32);
            Some(ty.encode(value * 2f64.powi(exponent)))
        };
        case(&[ty, Int(32)], ty, format!("%r = call {ty} @llvm.ldexp({ty} %a, i32 %b)"), reference)
    };
    check(&[Half, Bfloat, Float].map(scale));
}

#[test]
fn between_floats() {
    let pairs =
        FLOATS.into_iter().flat_map(|from| FLOATS.map(|to| (from, to))).filter(|(from, to)| from.bits() != to.bits());
    let convert = |(from, to): (Type, Type)| {
        let name = if from.bits() < to.bits() { "fpext" } else { "fptrunc" };
        case(&[from], to, format!("%r = {name} {from} %a to {to}"), move |x| Some(to.encode(from.decode(x[0]))))
    };
    check(&pairs.map(convert).collect::<Vec<_>>());
}

#[test]
fn from_integers() {
    let mut cases = Vec::new();
    for (ty, bits) in FLOATS.into_iter().flat_map(|ty| INTEGER_WIDTHS.map(|bits| (ty, bits))) {
        let from_signed =
            move |x: &[u128]| Some(ty.encode_integer(signed(x[0], bits).unsigned_abs(), signed(x[0], bits) < 0));
        cases.push(case(&[Int(bits)], ty, format!("%r = sitofp i{bits} %a to {ty}"), from_signed));
        cases.push(case(&[Int(bits)], ty, format!("%r = uitofp i{bits} %a to {ty}"), move |x| {
            Some(ty.encode_integer(x[0], false))
        }));
    }
    check(&cases);
}

#[test]
fn to_integers() {
    let mut cases = Vec::new();
    for (ty, bits) in FLOATS.into_iter().flat_map(|ty| INTEGER_WIDTHS.map(|bits| (ty, bits))) {
        let top = 2f64.powi(bits as i32 - 1);
        let largest = (mask(bits) >> 1) as i128;
        for (name, range) in [("fptosi", -top..top), ("fptoui", 0.0..2.0 * top)] {
            let saturated = move |x: &[u128]| match ty.decode(x[0]) {
                value if name == "fptosi" => Some((value as i128).clamp(!largest, largest) as u128),
                value => Some((value as u128).min(mask(bits))),
            };
            let plain = move |x: &[u128]| saturated(x).filter(|_| range.contains(&ty.decode(x[0]).trunc()));
            cases.push(case(&[ty], Int(bits), format!("%r = {name} {ty} %a to i{bits}"), plain));
            cases.push(case(&[ty], Int(bits), format!("%r = call i{bits} @llvm.{name}.sat({ty} %a)"), saturated));
        }
    }
    check(&cases);
}

#[test]
fn doubles_and_halves_round_correctly_with_denormals_flushed() {
    let flushing = |ty, code, compute: Function| {
        let mut case = operation(ty, code, compute);
        case.flushes_denormals = true;
        case
    };
    let of_type =
        |ty| [flushing(ty, "fdiv T %a, %b", |a, b| a / b), flushing(ty, "call T @llvm.sqrt(T %a)", |a, _| a.sqrt())];
    // The residual of this quotient is a denormal.
    let tiny = flushing(Double, "fdiv T %a, 0xC03DAA11D2CBE512", |a, _| a / f64::from_bits(0xc03d_aa11_d2cb_e512));
    let tiny = tiny.also_with(&[0x8369_ffff_914c_c206]);
    check(&[Half, Double].into_iter().flat_map(of_type).chain([tiny]).collect::<Vec<_>>());
}
