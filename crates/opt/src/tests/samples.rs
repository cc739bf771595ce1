//! Inputs: all of them where they are few, else edge values and seeded ones.

use fastrand::Rng;
use rgc_ir::generic::Body;

use super::floats::{encode, fraction_bits, infinity, sign};
use super::integers::mask;

/// Inputs with this many bits in all are tried exhaustively.
const FEW_BITS: u32 = 16;

/// A number that is likely to lie on an edge, as an integer or as a float.
pub fn edge(random: &mut Rng, bits: u32) -> u128 {
    let bit =
        1u128 << if random.bool() { random.u32(..bits) } else { *pick(random, &[7, 8, 15, 16, 31, 32, 63]) % bits };
    let pattern = match random.u32(..9) {
        0 => random.u128(..4),
        1 => random.u128(..u128::from(bits) + 2),
        2 => sign(bits) + random.u128(..3) - 1,
        3 | 4 => bit + random.u128(..3) - 1,
        5 => random.u128(..bit),
        6 => mask(bits) >> random.u32(..bits) << random.u32(..bits),
        _ if matches!(bits, 16 | 32 | 64) => return float_edge(random, bits),
        _ => random.u128(..),
    };
    (if random.u32(..4) == 0 { pattern.wrapping_neg() } else { pattern }) & mask(bits)
}

pub fn float_edge(random: &mut Rng, bits: u32) -> u128 {
    let (smallest_normal, number) = (1 << fraction_bits(bits), encode(f64::from(random.u8(..9)) / 2.0, bits));
    let middle = *pick(random, &[0, smallest_normal, 2 * smallest_normal, number, infinity(bits), mask(bits - 1)]);
    let nudge = *pick(random, &[0, 0, 0, 1, u128::MAX]);
    middle.wrapping_add(nudge) & mask(bits - 1) | if random.bool() { sign(bits) } else { 0 }
}

pub fn pick<'a, T>(random: &mut Rng, choices: &'a [T]) -> &'a T {
    &choices[random.usize(..choices.len())]
}

pub fn constants_of(body: &Body) -> Vec<u128> {
    body.leaves().filter_map(|leaf| body.as_constant(leaf)).map(u128::from).collect()
}

/// Shows `check` every input if `count` is `None` and they are few. Some samples lie beside the `landmarks`.
pub fn try_inputs<E>(
    widths: &[u32],
    landmarks: &[u128],
    count: Option<usize>,
    mut check: impl FnMut(&[u128]) -> Result<(), E>,
) -> Result<(), E> {
    let (total, mut inputs) = (widths.iter().sum::<u32>(), vec![0; widths.len()]);
    let is_exhaustive = total <= count.map_or(FEW_BITS, usize::ilog2);
    let mut random = Rng::with_seed(total.into());
    for number in 0..if is_exhaustive { 1 << total } else { count.unwrap_or(1000) } {
        let mut rest = number as u128;
        for (index, &bits) in widths.iter().enumerate() {
            let input = match if is_exhaustive { None } else { Some(random.u32(..8)) } {
                None => rest,
                Some(0) if !landmarks.is_empty() => (pick(&mut random, landmarks) + random.u128(..3)).wrapping_sub(1),
                Some(1) if !landmarks.is_empty() => edge(&mut random, bits).wrapping_sub(*pick(&mut random, landmarks)),
                Some(2) if index > 0 => inputs[index - 1],
                Some(3) => random.u128(..),
                Some(_) => edge(&mut random, bits),
            };
            (inputs[index], rest) = (input & mask(bits), rest.unbounded_shr(bits));
        }
        check(&inputs)?;
    }
    Ok(())
}
