//! Integer and bitwise vector operations.
//!
//! Sources arrive extended to 64 bits and results are cut or saturated later, so one formula serves every narrow type.

use super::AluType::{I32, I64, Mask, PairInteger, U16, U32, U64};
use super::{AluFunction, AluType, Batch, low_bits, sign_extend, split_type};

pub fn named(name: &str) -> Option<AluFunction> {
    irregular(name).or_else(|| carrying(name)).or_else(|| widening(name)).or_else(|| dot(name)).or_else(|| {
        let (operation, operand) = split_type(name)?;
        if operand.is_float() { None } else { arithmetic(operation, operand).or_else(|| bitwise(operation, operand)) }
    })
}

fn signed(result: AluType, sources: &[AluType], lane: impl Fn(i64, i64, i64) -> i64 + 'static) -> AluFunction {
    AluFunction::lanewise(result, sources, move |a, b, c| lane(a as i64, b as i64, c as i64) as u64)
}

fn arithmetic(operation: &str, t: AluType) -> Option<AluFunction> {
    let (two, three) = (&[t; 2], &[t; 3]);
    Some(match operation {
        "add" | "add_nc" => signed(t, two, |a, b, _| a.wrapping_add(b)),
        "sub" | "sub_nc" => signed(t, two, |a, b, _| a.wrapping_sub(b)),
        "subrev" | "subrev_nc" => signed(t, two, |a, b, _| b.wrapping_sub(a)),
        "add3" => signed(t, three, |a, b, c| a + b + c),
        "mul_lo" => signed(t, two, |a, b, _| a.wrapping_mul(b)),
        "mul_hi" => signed(t, two, |a, b, _| a.wrapping_mul(b) >> 32),
        "mad" | "mad_legacy" => signed(t, three, |a, b, c| a.wrapping_mul(b).wrapping_add(c)),
        "min" => signed(t, two, |a, b, _| a.min(b)),
        "max" => signed(t, two, |a, b, _| a.max(b)),
        "min3" => signed(t, three, |a, b, c| a.min(b).min(c)),
        "max3" => signed(t, three, |a, b, c| a.max(b).max(c)),
        "med3" => signed(t, three, |a, b, c| c.clamp(a.min(b), a.max(b))),
        "minmax" => signed(t, three, |a, b, c| a.min(b).max(c)),
        "maxmin" => signed(t, three, |a, b, c| a.max(b).min(c)),
        _ => return None,
    })
}

fn bitwise(operation: &str, t: AluType) -> Option<AluFunction> {
    let (two, three, limit) = (&[t; 2], &[t; 3], i64::from(t.bits() - 1));
    let shifted = &[if t.bits() == 16 { U16 } else { U32 }, t];
    Some(match operation {
        "mov" | "accvgpr_read" | "accvgpr_write" | "accvgpr_mov" => AluFunction::lanewise(t, &[t], |a, _, _| a),
        "cndmask" => AluFunction::lanewise(t, &[t, t, Mask], |a, b, choice| if choice != 0 { b } else { a }),
        "not" => signed(t, &[t], |a, _, _| !a),
        "and" => signed(t, two, |a, b, _| a & b),
        "or" => signed(t, two, |a, b, _| a | b),
        "xor" => signed(t, two, |a, b, _| a ^ b),
        "xnor" => signed(t, two, |a, b, _| !(a ^ b)),
        "or3" => signed(t, three, |a, b, c| a | b | c),
        "xor3" => signed(t, three, |a, b, c| a ^ b ^ c),
        "and_or" => signed(t, three, |a, b, c| a & b | c),
        "xad" => signed(t, three, |a, b, c| (a ^ b) + c),
        "bfi" => signed(t, three, |mask, a, b| mask & a | !mask & b),
        "bfm" => signed(t, two, |width, offset, _| ((1 << (width & 31)) - 1) << (offset & 31)),
        "lshlrev" => signed(t, shifted, move |count, a, _| a << (count & limit)),
        "lshrrev" => AluFunction::lanewise(t, shifted, move |count, a, _| a >> (count as i64 & limit)),
        "ashrrev" => signed(t, shifted, move |count, a, _| a >> (count & limit)),
        "lshl" => signed(t, &[t, U32], move |a, count, _| a << (count & limit)),
        "lshr" => AluFunction::lanewise(t, &[t, U32], move |a, count, _| a >> (count as i64 & limit)),
        "ashr" => signed(t, &[t, U32], move |a, count, _| a >> (count & limit)),
        "lshl_add" if t == U64 => signed(t, &[t, U32, t], |a, count, c| (a << (count & 7)).wrapping_add(c)),
        "lshl_add" => signed(t, three, |a, count, c| (a << (count & 31)).wrapping_add(c)),
        "add_lshl" => signed(t, three, |a, b, count| (a + b) << (count & 31)),
        "lshl_or" => signed(t, three, |a, count, c| a << (count & 31) | c),
        "alignbit" => signed(t, three, |high, low, count| (high << 32 | low) >> (count & 31)),
        "alignbyte" => signed(t, three, |high, low, count| (high << 32 | low) >> (8 * (count & 3))),
        "bfe" => AluFunction::lanewise(t, three, move |a, offset, width| bit_field(t, a, offset & 31, width & 31)),
        "bitop3" => AluFunction::new(t, &[t, t, t, U32], truth_table),
        _ => return None,
    })
}

/// `width` bits from `offset` up, extended as `t` says. `value` is already extended to 64 bits.
pub fn bit_field(t: AluType, value: u64, offset: u64, width: u64) -> u64 {
    match width.min(64) as u32 {
        0 => 0,
        width if t.is_signed() => sign_extend((value as i64 >> offset) as u64, width) as u64,
        width => value >> offset & low_bits(width),
    }
}

fn truth_table(batch: &mut Batch) {
    let table = batch.sources[3][0];
    batch.map(|a, b, c| {
        let literal = |value: u64, positive: u32| if positive != 0 { value } else { !value };
        let rows = (0..8).filter(|row| table >> row & 1 != 0);
        rows.fold(0, |sum, row| sum | literal(a, row & 4) & literal(b, row & 2) & literal(c, row & 1))
    });
}

/// Products whose result type differs from their factors': `mul_hi_u32_u24`, `mad_i32_i16`.
fn widening(name: &str) -> Option<AluFunction> {
    let (rest, factor) = split_type(name)?;
    let (operation, result @ (I32 | U32)) = split_type(rest)? else { return None };
    let function = arithmetic(if operation == "mul" { "mul_lo" } else { operation }, result)?;
    let sources = [factor, factor, result][..function.sources.len()].to_vec();
    Some(AluFunction { sources, ..function })
}

fn carrying(name: &str) -> Option<AluFunction> {
    let (sign_a, sign_b, sign_carry) = match name {
        "add_co_u32" => (1, 1, 0),
        "sub_co_u32" => (1, -1, 0),
        "subrev_co_u32" => (-1, 1, 0),
        "add_co_ci_u32" => (1, 1, 1),
        "sub_co_ci_u32" => (1, -1, -1),
        "subrev_co_ci_u32" => (-1, 1, -1),
        "mad_u64_u32" => return Some(wide_multiply_add(U32, U64)),
        "mad_i64_i32" => return Some(wide_multiply_add(I32, I64)),
        _ => return None,
    };
    let sources = &[U32, U32, Mask][..if sign_carry == 0 { 2 } else { 3 }];
    Some(AluFunction::new(U32, sources, move |batch| {
        batch.map_with_flag(|a, b, carry| {
            let sum = sign_a * a as i64 + sign_b * b as i64 + sign_carry * (carry & 1) as i64;
            (sum as u64, sum >> 32 != 0)
        });
    }))
}

fn wide_multiply_add(factor: AluType, result: AluType) -> AluFunction {
    let (least, greatest) = if result == I64 { (i64::MIN.into(), i64::MAX.into()) } else { (0, u64::MAX.into()) };
    AluFunction::new(result, &[factor, factor, result], move |batch| {
        let clamp = batch.clamp;
        batch.map_with_flag(|a, b, c| {
            let addend = if result == I64 { i128::from(c as i64) } else { i128::from(c) };
            let sum = i128::from(a as i64) * i128::from(b as i64) + addend;
            (if clamp { sum.clamp(least, greatest) } else { sum } as u64, sum >> 64 & 1 != 0)
        });
    })
}

/// Integer dot products. The mixed-sign ones take a fourth source: bit n says that source n is signed.
fn dot(name: &str) -> Option<AluFunction> {
    let (count, result, element) = match name.split('_').collect::<Vec<_>>()[..] {
        ["dot2" | "dot2c", result, element @ ("i16" | "u16")] => (2, result, element),
        ["dot4" | "dot4c", result, element @ ("i8" | "u8" | "iu8")] => (4, result, element),
        ["dot8" | "dot8c", result, element @ ("i4" | "u4" | "iu4")] => (8, result, element),
        _ => return None,
    };
    let (result, width, mixed) = (AluType::parse(result)?, 32 / count, element.starts_with("iu"));
    let factor = if count == 2 { PairInteger } else { U32 };
    Some(AluFunction::new(result, &[factor, factor, result, U32][..3 + usize::from(mixed)], move |batch| {
        let signs = if mixed { batch.sources[3][0] } else { 3 * u64::from(result.is_signed()) };
        let part = |word: u64, index: u32, is_signed: u64| match is_signed {
            0 => (word >> (index * width) & low_bits(width)) as i64,
            _ => sign_extend(word >> (index * width), width),
        };
        let products =
            |a, b| (0..count).map(|index| part(a, index, signs & 1) * part(b, index, signs & 2)).sum::<i64>();
        batch.map(|a, b, c| (products(a, b) + c as i64) as u64);
    }))
}

fn irregular(name: &str) -> Option<AluFunction> {
    let words = |count: usize, lane: fn(u64, u64, u64) -> u64| AluFunction::lanewise(U32, &[U32; 3][..count], lane);
    Some(match name {
        "bfrev_b32" => words(1, |a, _, _| a.reverse_bits() >> 32),
        "prng_b32" => words(1, |a, _, _| super::next_random(a as u32).into()),
        "clz_i32_u32" => words(1, |a, _, _| leading_zeros(a, 32)),
        "ctz_i32_b32" => words(1, |a, _, _| trailing_zeros(a)),
        "cls_i32" => words(1, |a, _, _| leading_signs(a, 32)),
        "bcnt_u32_b32" => words(2, |a, b, _| u64::from(a.count_ones()) + b),
        "mbcnt_lo_u32_b32" => lanes_below(0),
        "mbcnt_hi_u32_b32" => lanes_below(32),
        "perm_b32" => words(3, permute_bytes),
        "lerp_u8" => words(3, average_bytes),
        "sad_u8" => words(3, |a, b, c| differences(a, b, 8, false) + c),
        "sad_hi_u8" => words(3, |a, b, c| (differences(a, b, 8, false) << 16) + c),
        "sad_u16" => words(3, |a, b, c| differences(a, b, 16, false) + c),
        "sad_u32" => words(3, |a, b, c| a.abs_diff(b) + c),
        "msad_u8" => words(3, |a, b, c| differences(a, b, 8, true) + c),
        "qsad_pk_u16_u8" => sliding_differences(false),
        "mqsad_pk_u16_u8" => sliding_differences(true),
        "sat_pk_u8_i16" => {
            let byte = |half| sign_extend(half, 16).clamp(0, 255) as u64;
            AluFunction::lanewise(U16, &[U32], move |a, _, _| byte(a) | byte(a >> 16) << 8)
        }
        "ashr_pk_i8_i32" => shift_and_pack(-128, 127),
        "ashr_pk_u8_i32" => shift_and_pack(0, 255),
        _ => return None,
    })
}

/// Counts in a value of `width` bits; -1 when there is nothing to find.
pub fn leading_zeros(value: u64, width: u32) -> u64 {
    if value == 0 { u32::MAX.into() } else { (value.leading_zeros() - (64 - width)).into() }
}

pub fn trailing_zeros(value: u64) -> u64 {
    if value == 0 { u32::MAX.into() } else { value.trailing_zeros().into() }
}

pub fn leading_signs(value: u64, width: u32) -> u64 {
    let value = sign_extend(value, width);
    leading_zeros((value ^ value >> 63) as u64, width)
}

fn lanes_below(first: u32) -> AluFunction {
    AluFunction::new(U32, &[U32; 2], move |batch| {
        for lane in 0..batch.lanes {
            let below = batch.sources[0][lane] & low_bits(lane as u32) >> first;
            batch.result[lane] = u64::from(below.count_ones()) + batch.sources[1][lane];
        }
    })
}

fn permute_bytes(high: u64, low: u64, selectors: u64) -> u64 {
    let bytes = (high << 32 | low).to_le_bytes();
    let select = |selector: u8| match usize::from(selector) {
        index @ 0..8 => bytes[index],
        index @ 8..12 => (bytes[2 * (index - 8) + 1] as i8 >> 7) as u8,
        12 => 0,
        _ => 0xff,
    };
    u32::from_le_bytes((selectors as u32).to_le_bytes().map(select)).into()
}

fn average_bytes(a: u64, b: u64, round: u64) -> u64 {
    let average = |shift: u64| ((a >> shift & 0xff) + (b >> shift & 0xff) + (round >> shift & 1)) >> 1 << shift;
    (0..32).step_by(8).map(average).sum()
}

/// The sum of absolute differences; a masked one skips the fields where `reference` is zero.
pub fn differences(value: u64, reference: u64, width: u32, masked: bool) -> u64 {
    let fields = (0..32).step_by(width as usize).map(|shift| [value, reference].map(|x| x >> shift & low_bits(width)));
    fields.filter(|&[_, reference]| !masked || reference != 0).map(|[a, b]| a.abs_diff(b)).sum()
}

fn sliding_differences(masked: bool) -> AluFunction {
    AluFunction::lanewise(U64, &[U64, U32, U64], move |a, b, c| {
        let sum = |index: u64| differences(a >> (8 * index), b, 8, masked).wrapping_add(c >> (16 * index)) & 0xffff;
        (0..4).map(|index| sum(index) << (16 * index)).sum()
    })
}

fn shift_and_pack(least: i64, greatest: i64) -> AluFunction {
    let byte = move |value: i64, count: i64| (value >> (count & 31)).clamp(least, greatest) & 0xff;
    signed(U16, &[I32, I32, U32], move |a, b, count| byte(a, count) | byte(b, count) << 8)
}
