//! The folder's arithmetic against the interpreter's. The rows in `rules/` show that the sweep uses it.

use rgc_ir::generic::{Denormals, Flags, FloatCondition, FloatMode, IntCondition, Op};

use super::integers::mask;
use super::notation::Expressions;
use super::samples::try_inputs;
use super::{floats, integers, report};
use crate::simplify::constant::{evaluate_binary, evaluate_comparison, evaluate_float, evaluate_unary};

/// Compares where there is a right result. `meanings` gives one for each mode that the code may run in.
fn check<const N: usize>(
    op: Op,
    bits: u32,
    widths: &[u32],
    fold: impl Fn(&[u64]) -> Option<u64>,
    meanings: impl Fn([u128; 3]) -> [Option<(u128, bool)>; N],
) -> Option<String> {
    let mut has_fired = false;
    let outcome = try_inputs(widths, &[], None, |inputs| {
        let mut args = [0; 3];
        args[..inputs.len()].copy_from_slice(inputs);
        let Some(folded) = fold(&args.map(|arg| arg as u64)[..inputs.len()]) else { return Ok(()) };
        has_fired = true;
        let is_wrong = |(meant, is_poison): (u128, bool)| match op {
            // Shipped programs count on what the GPU gives out of range.
            Op::FToSigned | Op::FToUnsigned if is_poison => true,
            _ => !is_poison && (meant ^ u128::from(folded)) & mask(bits) != 0,
        };
        if meanings(args).into_iter().flatten().any(is_wrong) {
            Err(format!("gives {folded:#x} for {inputs:x?}"))
        } else {
            Ok(())
        }
    });
    let fault = outcome.err().or((!has_fired).then(|| "is never folded".into()))?;
    Some(format!("{op:?} of {widths:?} to {bits} bits {fault}"))
}

fn integer_meaning(op: Op, bits: u32, from: u32) -> impl Fn([u128; 3]) -> [Option<(u128, bool)>; 1] {
    move |args| [integers::evaluate(op, Flags::empty(), bits, from, args)]
}

#[test]
fn integers() {
    use {IntCondition::*, Op::*};
    let mut failures = Vec::new();
    for bits in [1, 8, 16, 24, 32, 33, 64] {
        let arithmetic = [Add, PtrAdd, Sub, Mul, UMulHigh, SMulHigh, UDiv, URem, SDiv, SRem, UAddSat, USubSat];
        for op in arithmetic.into_iter().chain([And, Or, Xor, Shl, LShr, AShr, UMin, UMax, SMin, SMax]) {
            let fold = |args: &[u64]| evaluate_binary(op, bits, args[0], args[1]);
            failures.extend(check(op, bits, &[bits, bits], fold, integer_meaning(op, bits, bits)));
        }
        let swaps = (bits % 16 == 0).then_some(ByteSwap);
        for op in [Abs, LeadingZeros, TrailingZeros, PopCount, BitReverse].into_iter().chain(swaps) {
            let fold = |args: &[u64]| evaluate_unary(op, bits, args[0]);
            failures.extend(check(op, bits, &[bits], fold, integer_meaning(op, bits, bits)));
        }
        for condition in [Eq, Ne, Ult, Ule, Ugt, Uge, Slt, Sle, Sgt, Sge] {
            let fold = |args: &[u64]| Some(evaluate_comparison(condition, bits, args[0], args[1]).into());
            failures.extend(check(ICmp(condition), 1, &[bits, bits], fold, integer_meaning(ICmp(condition), 1, bits)));
        }
    }
    report(failures);
}

fn check_floats<const N: usize>(denormals: Denormals, possible: [Denormals; N]) {
    use Op::*;
    let usual = Expressions::parse("", 32).function.attributes.float_mode;
    let mode = FloatMode { f32_denormals: denormals, f16_f64_denormals: denormals, ..usual };
    let mut cases: Vec<(Op, u32, Vec<u32>)> = Vec::new();
    for bits in [16, 32, 64] {
        cases.extend([Canonicalize, Floor, Ceil, FTrunc, RoundEven].map(|op| (op, bits, vec![bits])));
        cases.extend([FAdd, FSub, FMul, FDiv, MinNum, MaxNum].map(|op| (op, bits, vec![bits; 2])));
        cases.extend([(Fma, bits, vec![bits; 3]), (FMulAdd, bits, vec![bits; 3]), (Ldexp, bits, vec![bits, 32])]);
        cases.extend((0..16).map(|number| (FCmp(FloatCondition::from_bits_retain(number)), 1, vec![bits; 2])));
        cases.extend([16, 32, 64].into_iter().filter(|&to| to != bits).map(|to| (FConvert, to, vec![bits])));
        for integer in [8, 32, 64] {
            cases.extend([FToSigned, FToUnsigned].map(|op| (op, integer, vec![bits])));
            cases.extend([SignedToF, UnsignedToF].map(|op| (op, bits, vec![integer])));
        }
    }
    report(cases.into_iter().filter_map(|(op, bits, widths)| {
        let fold = |args: &[u64]| evaluate_float(op, bits, widths[0], args, mode);
        let meanings =
            |args| possible.map(|mode| Some(floats::evaluate(op, Flags::empty(), bits, widths[0], args, mode)));
        check(op, bits, &widths, fold, meanings)
    }));
}

#[test]
fn floats_with_denormals() {
    check_floats(Denormals::Kept, [Denormals::Kept]);
}

/// Every other mode is folded as this one is.
#[test]
fn floats_in_any_mode() {
    use Denormals::*;
    check_floats(Dynamic, [Kept, Flushed, InputsFlushed, ResultsFlushed]);
}
