//! What operations on integers and strings of bits mean, in 128-bit arithmetic.

use rgc_ir::generic::{Flags, IntCondition, Op};

pub fn mask(bits: u32) -> u128 {
    u128::MAX >> (128 - bits)
}

pub fn signed(value: u128, bits: u32) -> i128 {
    (value as i128) << (128 - bits) >> (128 - bits)
}

/// What the GPU gives, with arbitrary bits above the width, and whether LLVM calls that poison. Nothing for a division
/// by zero. `from` is the width of the first argument.
pub fn evaluate(op: Op, flags: Flags, bits: u32, from: u32, [a, b, c]: [u128; 3]) -> Option<(u128, bool)> {
    let (all, x, y) = (mask(bits), signed(a, from), signed(b, from));
    let (least, greatest) = (!(all >> 1) as i128, (all >> 1) as i128);
    let breaks = |flag: Flags, is_broken: bool| is_broken && flags.bits() & flag.bits() != 0;
    let wrapping = |unsigned: u128, exact: i128| {
        (unsigned, breaks(Flags::NUW, unsigned > all) || breaks(Flags::NSW, exact < least || exact > greatest))
    };
    let shift = |shifted: fn(u128, i128, u32) -> u128| {
        let amount = b as u32 % bits.next_power_of_two();
        (shifted(a, x, amount), b >= bits.into() || breaks(Flags::EXACT, a >> amount << amount != a))
    };
    let count = |zeros: usize| if breaks(Flags::NONZERO, a == 0) { (all, true) } else { (zeros as u128, false) };
    let is_clear = |bit: &u32| a >> bit & 1 == 0;
    let total = match op {
        Op::Add => return Some(wrapping(a + b, x + y)),
        Op::Sub => return Some(wrapping(a.wrapping_sub(b), x - y)),
        Op::Mul => return Some(wrapping(a * b, x * y)),
        Op::PtrAdd => {
            let leaves_memory = !(0..=all as i128).contains(&(a as i128 + y));
            return Some((a + b, breaks(Flags::NUW, a + b > all) || breaks(Flags::NSW, leaves_memory)));
        }
        Op::Shl if b < bits.into() => return Some(wrapping(a << b, x << b)),
        Op::Shl => return Some(shift(|a, _, amount| a << amount)),
        Op::LShr => return Some(shift(|a, _, amount| a >> amount)),
        Op::AShr => return Some(shift(|_, x, amount| (x >> amount) as u128)),
        Op::UDiv => return Some((a.checked_div(b)?, breaks(Flags::EXACT, a % b != 0))),
        Op::SDiv | Op::SRem if x == least && y == -1 => return None,
        Op::SDiv => return Some((x.checked_div(y)? as u128, breaks(Flags::EXACT, x % y != 0))),
        Op::Or => return Some((a | b, breaks(Flags::DISJOINT, a & b != 0))),
        Op::ZExt => return Some((a, breaks(Flags::NON_NEGATIVE, x < 0))),
        Op::LeadingZeros => return Some(count((0..bits).rev().take_while(is_clear).count())),
        Op::TrailingZeros => return Some(count((0..bits).take_while(is_clear).count())),
        Op::URem => a.checked_rem(b)?,
        Op::SRem => x.checked_rem(y)? as u128,
        Op::UMulHigh => a * b / (all + 1),
        Op::SMulHigh => (x * y).div_euclid(all as i128 + 1) as u128,
        Op::And => a & b,
        Op::Xor => a ^ b,
        Op::FunnelShl => (a << bits | b) << (c % u128::from(bits)) >> bits,
        Op::FunnelShr => (a << bits | b) >> (c % u128::from(bits)),
        Op::UMin | Op::UMax => [a, b][usize::from((a < b) == (op == Op::UMax))],
        Op::SMin | Op::SMax => [a, b][usize::from((x < y) == (op == Op::SMax))],
        Op::Abs => x.unsigned_abs(),
        Op::UAddSat => (a + b).min(all),
        Op::USubSat => a.max(b) - b,
        Op::PopCount => (0..bits).filter(|bit| !is_clear(bit)).count() as u128,
        Op::BitReverse => (0..bits).fold(0, |reversed, bit| reversed << 1 | a >> bit & 1),
        Op::ByteSwap => (0..bits / 8).fold(0, |swapped, byte| swapped << 8 | a >> (8 * byte) & 0xff),
        Op::Extract(offset) => a >> offset,
        Op::SExt => x as u128,
        Op::Freeze => a,
        Op::ICmp(condition) => u128::from(match condition {
            IntCondition::Eq => a == b,
            IntCondition::Ne => a != b,
            IntCondition::Ult => a < b,
            IntCondition::Ule => a <= b,
            IntCondition::Ugt => a > b,
            IntCondition::Uge => a >= b,
            IntCondition::Slt => x < y,
            IntCondition::Sle => x <= y,
            IntCondition::Sgt => x > y,
            IntCondition::Sge => x >= y,
        }),
        _ => panic!("{op:?} has no meaning here"),
    };
    Some((total, false))
}
