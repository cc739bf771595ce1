//! Inline constants and literals.

use crate::{Feature, Target, Type};

const ZERO: u16 = 128;
const MINUS_ONE: u16 = 193;
const FIRST_FLOAT: u16 = 240;
const INVERSE_TAU: u16 = 248;

/// 0.5, -0.5, 1, -1, 2, -2, 4, -4 and 1/(2π) in each format.
const F16: [u64; 9] = [0x3800, 0xb800, 0x3c00, 0xbc00, 0x4000, 0xc000, 0x4400, 0xc400, 0x3118];
const BF16: [u64; 9] = [0x3f00, 0xbf00, 0x3f80, 0xbf80, 0x4000, 0xc000, 0x4080, 0xc080, 0x3e22];
const F32: [u64; 9] = [
    0x3f00_0000,
    0xbf00_0000,
    0x3f80_0000,
    0xbf80_0000,
    0x4000_0000,
    0xc000_0000,
    0x4080_0000,
    0xc080_0000,
    0x3e22_f983,
];
const F64: [u64; 9] = [
    0x3fe0 << 48,
    0xbfe0 << 48,
    0x3ff0 << 48,
    0xbff0 << 48,
    0x4000 << 48,
    0xc000 << 48,
    0x4010 << 48,
    0xc010 << 48,
    0x3fc4_5f30_6dc9_c882,
];

/// Packed 16-bit floats get the value in their low half, and zero above it. A 16-bit integer operand gets an f32.
fn floats(ty: Type) -> &'static [u64; 9] {
    match ty {
        Type::F16 | Type::PkF16 => &F16,
        Type::Bf16 | Type::PkBf16 => &BF16,
        Type::I64 | Type::F64 => &F64,
        _ => &F32,
    }
}

pub(crate) fn truncate(bits: u64, ty: Type) -> u64 {
    bits & u64::MAX >> (64 - ty.constant_bits())
}

/// The source field that stands for `bits`.
#[inline]
pub(crate) fn inline_code(bits: u64, ty: Type) -> Option<u16> {
    if ty == Type::I16
        && bits >> 16 != 0
        && let Some(code) = float_code(bits, ty)
    {
        return Some(code);
    }
    let unused = 64 - ty.constant_bits();
    match (bits << unused) as i64 >> unused {
        value @ 0..=64 => Some(ZERO + value as u16),
        value @ -16..0 => Some(MINUS_ONE + (-1 - value) as u16),
        _ => float_code(truncate(bits, ty), ty),
    }
}

/// The same, if `target` has it.
#[inline]
pub(crate) fn inline_code_on(bits: u64, ty: Type, target: &Target) -> Option<u16> {
    inline_code(bits, ty).filter(|&code| code != INVERSE_TAU || target.has(Feature::InlineInverseTau))
}

fn float_code(bits: u64, ty: Type) -> Option<u16> {
    floats(ty).iter().position(|&float| float == bits).map(|index| FIRST_FLOAT + index as u16)
}

/// The integer that an inline constant stands for, if it is no float.
pub(crate) fn inline_integer(code: u16) -> Option<i64> {
    match code {
        ZERO..MINUS_ONE => Some(i64::from(code - ZERO)),
        MINUS_ONE..=208 => Some(-1 - i64::from(code - MINUS_ONE)),
        _ => None,
    }
}

pub(crate) fn inline_value(code: u16, ty: Type) -> Option<u64> {
    let float = || floats(ty).get(usize::from(code.checked_sub(FIRST_FLOAT)?)).copied();
    inline_integer(code).map(|value| truncate(value as u64, ty)).or_else(float)
}

pub(crate) fn inline_float_text(code: u16, ty: Type) -> &'static str {
    let inverse_tau = if ty.constant_bits() == 64 { "0.15915494309189532" } else { "0.15915494" };
    ["0.5", "-0.5", "1.0", "-1.0", "2.0", "-2.0", "4.0", "-4.0", inverse_tau][usize::from(code - FIRST_FLOAT)]
}

/// The dword that follows the instruction. An f64 literal is the high half of its value.
pub(crate) fn literal_dword(bits: u64, ty: Type) -> Option<u32> {
    match ty {
        Type::F64 => (bits as u32 == 0).then_some((bits >> 32) as u32),
        _ => u32::try_from(truncate(bits, ty)).ok(),
    }
}

pub(crate) fn literal_value(dword: u32, ty: Type) -> u64 {
    if ty == Type::F64 { u64::from(dword) << 32 } else { truncate(dword.into(), ty) }
}

/// Whether an operand of type `ty` can have the value `bits` without a literal. A packed operand's value is both its
/// halves before `op_sel`: to use an inline constant in both, clear its `op_sel_hi` bit.
pub fn is_inline_constant(bits: u64, ty: Type, target: &Target) -> bool {
    !matches!(ty, Type::Bits | Type::LaneMask) && inline_code_on(bits, ty, target).is_some()
}

/// Whether a 32-bit literal gives an operand of type `ty` the value `bits`, whatever the instruction.
pub fn is_literal_constant(bits: u64, ty: Type) -> bool {
    match ty {
        Type::F64 => bits as u32 == 0,
        Type::I64 => bits < 1 << 31,
        Type::Bits | Type::LaneMask => false,
        _ => true,
    }
}
