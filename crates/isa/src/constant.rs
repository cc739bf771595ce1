//! Inline constants and literals.

use crate::{Target, Type};

const ZERO: u16 = 128;
const MINUS_ONE: u16 = 193;
const FIRST_FLOAT: u16 = 240;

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

/// Packed 16-bit floats get the value in their low half, and zero above it.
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
pub(crate) fn inline_code(bits: u64, ty: Type) -> Option<u16> {
    let unused = 64 - ty.constant_bits();
    match (bits << unused) as i64 >> unused {
        value @ 0..=64 => Some(ZERO + value as u16),
        value @ -16..0 => Some(MINUS_ONE + (-1 - value) as u16),
        _ => floats(ty).iter().position(|&float| float == truncate(bits, ty)).map(|index| FIRST_FLOAT + index as u16),
    }
}

/// Whether an operand of type `ty` can have the value `bits` without a literal. A packed operand's value is both its
/// halves before `op_sel`: to use an inline constant in both, clear its `op_sel_hi` bit.
pub fn is_inline_constant(bits: u64, ty: Type, _target: &Target) -> bool {
    !matches!(ty, Type::Bits | Type::LaneMask) && inline_code(bits, ty).is_some()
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
