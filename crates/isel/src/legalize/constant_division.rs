//! Division of integers of up to 64 bits by a constant, as a product with its inverse.

use cranelift_entity::SecondaryMap;
use rgc_ir::generic::{Body, Build, Flags, IntCondition, Op, Value, low_mask, sign_extend};

use super::Legalizer;

/// `x / divisor` is `x * factor >> shift`.
#[derive(Clone, Copy)]
struct Inverse {
    factor: u128,
    shift: u32,
}

impl Inverse {
    /// The smallest inverse with at least this shift that is exact up to `bound`. The divisor is below 2^63.
    fn find(divisor: u64, bound: u64, least_shift: u32) -> Self {
        let (divisor, bound) = (u128::from(divisor), u128::from(bound));
        let mut candidates =
            (least_shift..u128::BITS).map(|shift| Inverse { factor: (1u128 << shift).div_ceil(divisor), shift });
        let is_exact = |&Inverse { factor, shift }: &Inverse| (factor * divisor - (1 << shift)) * bound < 1 << shift;
        candidates.find(is_exact).expect("a shift of 64 plus the divisor's width is always exact")
    }

    /// Whether products up to `bound` fit `bits` bits, and the shift stays below them.
    fn fits(self, bound: u64, bits: u32) -> bool {
        self.shift < bits && self.factor.saturating_mul(bound.into()) >> bits == 0
    }
}

/// The inverse of an odd number modulo 2^64. Each Newton step doubles the 3 bits that are right at first.
fn modular_inverse(odd: u64) -> u64 {
    (0..5).fold(odd, |inverse, _| inverse.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(inverse))))
}

pub(super) fn count_remainder_uses(body: &Body) -> SecondaryMap<Value, u32> {
    let mut counts = SecondaryMap::new();
    let args = body.blocks.values().flat_map(|block| &block.insts).flat_map(|&value| &body[value].args);
    args.filter(|&&arg| matches!(body[arg].op, Op::URem)).for_each(|&arg| counts[arg] += 1);
    counts
}

impl Legalizer<'_> {
    /// `x % divisor == wanted`, with one product. The inverse of the divisor's odd part takes its multiples to their
    /// quotients, and so every other number beyond those. The rotation does the same for its factors of two.
    pub(super) fn test_of_remainder(&self, condition: IntCondition, remainder: Value, wanted: Value) -> Option<Value> {
        let condition = match condition {
            IntCondition::Eq => IntCondition::Ule,
            IntCondition::Ne => IntCondition::Ugt,
            _ => return None,
        };
        let remainder = self.original(remainder);
        if self.use_counts[remainder] != 1 || self.bits(remainder) != 32 {
            return None;
        }
        let (x, divisor) = (self.arg(remainder, 0), self.as_constant(self.arg(remainder, 1))?);
        let wanted = self.as_constant(wanted).filter(|&wanted| wanted < divisor)?;
        // Short numbers have fast products.
        if divisor.is_power_of_two() || self.needed_bits(x, false) <= 16 {
            return None;
        }
        let twos = divisor.trailing_zeros();
        let product = self.mul(self.sub(x, wanted), modular_inverse(divisor >> twos));
        let rotated = match twos {
            0 => product,
            _ => self.op(Op::FunnelShr, 32, &[product, product, self.constant(twos.into(), 32)]),
        };
        Some(self.icmp(condition, rotated, (low_mask(32) - wanted) / divisor))
    }

    /// The quotient and remainder of a dividend that is at most `bound`.
    pub(super) fn by_unsigned_constant(&self, x: Value, bound: u64, divisor: u64, flags: Flags) -> [Value; 2] {
        let twos = divisor.trailing_zeros();
        if divisor.is_power_of_two() {
            return [self.lshr(x, twos), self.and(x, divisor - 1)];
        }
        let quotient = match flags.contains(Flags::EXACT) {
            true => self.mul(self.lshr(x, twos), modular_inverse(divisor >> twos)),
            false => self.unsigned_quotient(x, bound.min(low_mask(self.bits(x))), divisor),
        };
        self.with_remainder(x, self.constant(divisor, self.bits(x)), quotient)
    }

    fn unsigned_quotient(&self, x: Value, bound: u64, divisor: u64) -> Value {
        let bits = self.bits(x);
        if bound / 2 < divisor {
            return self.zext(self.icmp(IntCondition::Uge, x, divisor), bits);
        }
        let short = Inverse::find(divisor, bound, 0);
        if short.fits(bound, bits) {
            return self.lshr(
                self.flagged(Op::Mul, bits, Flags::NUW, &[x, self.constant(short.factor as u64, bits)]),
                short.shift,
            );
        }
        let Inverse { factor, shift } = Inverse::find(divisor, bound, bits);
        let twos = divisor.trailing_zeros();
        if factor >> bits != 0 && twos > 0 {
            return self.unsigned_quotient(self.lshr(x, twos), bound >> twos, divisor >> twos);
        }
        let high = self.binary(Op::UMulHigh, x, factor as u64);
        if factor >> bits == 0 {
            return self.lshr(high, shift - bits);
        }
        // The factor's top bit adds `x`; halving first avoids the carry.
        self.lshr(self.add(self.lshr(self.sub(x, high), 1), high), shift - bits - 1)
    }

    /// The quotient and remainder of a dividend that fits `needed_bits` bits with its sign.
    pub(super) fn by_signed_constant(&self, x: Value, needed_bits: u32, divisor: u64, flags: Flags) -> [Value; 2] {
        let bits = self.bits(x);
        let signed_divisor = sign_extend(divisor, bits);
        let (magnitude, twos) = (signed_divisor.unsigned_abs(), divisor.trailing_zeros());
        let positive = match flags.contains(Flags::EXACT) || magnitude == 1 {
            true => self.mul(self.ashr(x, twos), modular_inverse(magnitude >> twos)),
            false if magnitude.is_power_of_two() => {
                // Adding `divisor - 1` to a negative dividend makes the shift round towards zero.
                let sign = if twos == 1 { x } else { self.sign_mask(x) };
                let biased = self.add(x, self.lshr(sign, bits - twos));
                let quotient = self.ashr(biased, twos);
                let remainder = self.sub(x, self.and(biased, magnitude.wrapping_neg()));
                return [if signed_divisor < 0 { self.neg(quotient) } else { quotient }, remainder];
            }
            false => self.signed_quotient(x, 1 << (needed_bits - 1), magnitude),
        };
        let [_, remainder] = self.with_remainder(x, self.constant(magnitude, bits), positive);
        [if signed_divisor < 0 { self.neg(positive) } else { positive }, remainder]
    }

    /// The product rounds down, so a negative quotient is one too small.
    fn signed_quotient(&self, x: Value, bound: u64, divisor: u64) -> Value {
        let (bits, short) = (self.bits(x), Inverse::find(divisor, bound, 0));
        let rounded_down = if short.fits(bound, bits - 1) {
            self.ashr(
                self.flagged(Op::Mul, bits, Flags::NSW, &[x, self.constant(short.factor as u64, bits)]),
                short.shift,
            )
        } else {
            let Inverse { factor, shift } = Inverse::find(divisor, bound, bits);
            let high = self.binary(Op::SMulHigh, x, factor as u64);
            self.ashr(if factor >> (bits - 1) == 0 { high } else { self.add(high, x) }, shift - bits)
        };
        self.add(rounded_down, self.lshr(x, bits - 1))
    }
}
