//! Seeded arguments and memory.

use std::cell::RefCell;
use std::collections::BTreeMap;

use rgc_emu::{ATTRIBUTES, SCRATCH_DESCRIPTOR_BASE, WaveState, Word, mix};
use rgc_isa::Reg;
use rustc_hash::FxHashSet;

use crate::convention::Piece;
use crate::module::{Function, Scalar};

/// Out of 16, how many words of memory hold a small integer and not a float, by seed.
const INTEGER_SHARES: [u64; 4] = [1, 4, 0, 10];
/// The inputs of a pixel shader that are floats, whatever their type: barycentrics, line stipple and position.
const PIXEL_FLOAT_INPUTS: usize = 12;
const INTEGER_EDGES: [i128; 12] = [0, 1, -1, 2, -2, 3, 7, 15, 16, 31, 32, 255];

/// Everything that one run starts from.
pub struct Inputs<'a> {
    pub function: &'a Function,
    pub seed: u64,
    pub wave_size: u32,
    /// Words that hold small integers whatever the seed says, because they count a loop.
    pub counts: FxHashSet<u64>,
    /// The words that have been read, in order.
    pub read: RefCell<Vec<u64>>,
}

impl Inputs<'_> {
    /// A whole stage works on plausible numbers. A function that returns something gets edge values.
    fn is_tame(&self) -> bool {
        self.function.result.members.is_empty()
    }

    fn hash(&self, keys: &[u64]) -> u64 {
        keys.iter().fold(mix(self.seed + 1), |hash, &key| mix(hash.wrapping_add(key)))
    }

    pub fn memory_word(&self, address: u64) -> u32 {
        if address & !7 == SCRATCH_DESCRIPTOR_BASE {
            return (SCRATCH_DESCRIPTOR_BASE >> (8 * (address & 4))) as u32;
        }
        self.read.borrow_mut().push(address);
        let (hash, share) = (self.hash(&[address]), INTEGER_SHARES[self.seed as usize % INTEGER_SHARES.len()]);
        let small = (hash >> 8) as u32 % 6 + u32::from(hash >> 40 & 7 != 0);
        match hash % 16 < share && !ATTRIBUTES.contains(&address) {
            _ if self.counts.contains(&address) => small,
            // Sizes, which must be above an index for the work to be done.
            true if self.seed % 8 >= 4 && hash >> 44 & 1 != 0 => 64 << small,
            true => small,
            false => tame_float(hash),
        }
    }

    fn tame_argument(&self, piece: Piece, item: u32, hash: u64) -> u128 {
        let (function, is_uniform) = (self.function, piece.reg.is_scalar());
        let input = function.parameters[..piece.value].iter().filter(|parameter| !parameter.has("inreg")).count();
        match (piece.scalar, function.convention.as_str()) {
            (Scalar::Pointer(space), _) => pointer(space, hash),
            (Scalar::Integer(_), "amdgpu_cs") if !is_uniform => self.work_item_id(piece, item),
            // Merged stages get their counts of vertices and primitives as bytes.
            (Scalar::Integer(32), "amdgpu_gs" | "amdgpu_hs") if piece.reg == Reg::sgpr(3) => {
                (hash & 0x1f1f | 0x2020).into()
            }
            (Scalar::Integer(32), _) if is_uniform && hash.is_multiple_of(3) => 0,
            (Scalar::Integer(32), _) if is_uniform => self.memory_word(4 * piece.value as u64).into(),
            (Scalar::Integer(32) | Scalar::Float, "amdgpu_ps") if input < PIXEL_FLOAT_INPUTS => {
                // Neighbours are close, and positions are at pixel centres.
                let (x, y) = ((item & 1 | item >> 1 & 6) as f32, (item >> 1 & 1 | item >> 3 & 6) as f32);
                let corner = (self.hash(&[piece.value as u64, piece.element as u64]) % 1000) as f32 / 2500.0;
                let along = if (input + piece.element).is_multiple_of(2) { x + 0.1 * y } else { y - 0.2 * x };
                match input {
                    8 => x + 0.5,
                    9 => y + 0.5,
                    _ => corner + 0.06 * along,
                }
                .to_bits()
                .into()
            }
            (Scalar::Integer(_), _) => (item + self.seed as u32).into(),
            (scalar, _) => moderate_float(scalar, hash),
        }
    }

    /// Odd seeds see a flat workgroup, and even ones a square one.
    fn work_item_id(&self, piece: Piece, item: u32) -> u128 {
        let size = self.function.workgroup_size().unwrap_or(self.wave_size);
        let width = if self.seed.is_multiple_of(2) { 1 << size.ilog2().div_ceil(2) } else { size };
        let ids = [item % width, item / width, 0];
        let is_packed = self.function.parameters[piece.value].members[0].count == 1;
        if is_packed { ids[0] | ids[1] << 10 } else { ids[piece.element.min(2)] }.into()
    }

    fn argument(&self, piece: Piece, item: u32) -> u128 {
        let item = if piece.reg.is_scalar() { 0 } else { item };
        // The halves of a wave hold the same values on every fourth seed, as the factors of WMMA must.
        let copy = if self.seed % 4 == 3 { item % 16 } else { item };
        let hash = self.hash(&[piece.value as u64, piece.element as u64, copy.into()]);
        match piece.scalar {
            _ if self.is_tame() => self.tame_argument(piece, item, hash),
            Scalar::Pointer(space) => pointer(space, hash),
            Scalar::Integer(bits) => edge_integer(bits, hash),
            scalar if self.function.assumes_finite || self.seed % 2 == 1 => moderate_float(scalar, hash),
            scalar => edge_float(scalar, hash),
        }
    }

    /// A piece in its register. Bits that the convention does not specify are undefined.
    fn word(&self, piece: Piece, item: u32, old: Word) -> Word {
        let (parameter, unused) = (&self.function.parameters[piece.value], 32 - piece.width());
        let top = ((self.argument(piece, item) >> (32 * piece.dword)) as u32) << unused;
        if parameter.has("signext") || parameter.has("zeroext") {
            return if parameter.has("signext") { (top as i32 >> unused) as u32 } else { top >> unused }.into();
        }
        let mask = u32::MAX >> unused << piece.shift;
        Word { bits: old.bits & !mask | top >> unused << piece.shift, undefined: old.undefined & !mask }
    }

    pub fn waves(&self, arguments: &[Piece], others: &[(Reg, u32)]) -> Vec<WaveState> {
        let size = self
            .function
            .workgroup_size()
            .filter(|_| self.function.convention == "amdgpu_cs")
            .unwrap_or(self.wave_size);
        (0..size)
            .step_by(self.wave_size as usize)
            .map(|first| {
                let lanes = |reg: Reg| if reg.is_scalar() { 1 } else { self.wave_size };
                let mut registers: BTreeMap<Reg, Vec<Word>> =
                    others.iter().map(|&(reg, value)| (reg, vec![value.into(); lanes(reg) as usize])).collect();
                for &piece in arguments {
                    let garbage = Word { bits: self.hash(&[piece.value as u64]) as u32, undefined: u32::MAX };
                    let words = registers.entry(piece.reg).or_insert_with(|| vec![garbage; lanes(piece.reg) as usize]);
                    (first..).zip(words).for_each(|(item, word)| *word = self.word(piece, item, *word));
                }
                WaveState {
                    exec: self.exec((size - first).min(self.wave_size)),
                    registers: registers.into_iter().collect(),
                }
            })
            .collect()
    }

    /// Some seeds leave lanes out: helper lanes in a pixel shader, and a divergent caller for a function.
    fn exec(&self, lanes: u32) -> u64 {
        let allows_holes = self.function.convention == "amdgpu_ps" || !self.function.is_shader();
        let has_holes = self.seed % 3 == 2 && allows_holes && !self.function.needs_all_lanes;
        u64::MAX >> (64 - lanes) & if has_holes { self.hash(&[1]) | self.hash(&[2]) | 2 } else { u64::MAX }
    }
}

/// Between 1/8 and 2, mostly positive. Its low half is a moderate `f16` too.
fn tame_float(hash: u64) -> u32 {
    let (sign, exponent) =
        (u32::from(hash >> 4 & 3 == 0), [124, 125, 126, 126, 126, 125, 127, 126][(hash >> 6) as usize % 8]);
    sign << 31 | exponent << 23 | (hash >> 16) as u32 & 0x7f_8fff | 0x3000
}

fn pointer(space: u32, hash: u64) -> u128 {
    match space {
        3 => hash & 0x3f00,
        6 => hash & 0x7ff0_0000,
        _ => hash & 0xf_ffff_ff00 | 1 << 40,
    }
    .into()
}

fn edge_integer(bits: u32, hash: u64) -> u128 {
    let (random, sign) = (u128::from(mix(hash)) << 64 | u128::from(mix(hash + 1)), 1u128 << (bits - 1));
    match hash % 8 {
        0 | 1 => INTEGER_EDGES[(hash >> 8) as usize % INTEGER_EDGES.len()] as u128,
        2 => sign.wrapping_add(u128::from(hash >> 8) % 3).wrapping_sub(1),
        3 => random % 64,
        4 => (random & (sign - 1)) >> ((hash >> 8) as u32 % bits),
        _ => random,
    }
}

/// Builds a float from a sign bit in `hash`, an exponent relative to that of one, and a mantissa.
fn float(scalar: Scalar, hash: u64, exponent: i64, mantissa: u64) -> u128 {
    let mantissa_bits = match scalar {
        Scalar::Half => 10,
        Scalar::Bfloat => 7,
        Scalar::Float => 23,
        _ => 52,
    };
    let top = (1 << (scalar.bits() - 1 - mantissa_bits)) - 1;
    let exponent = exponent.saturating_add(top / 2).clamp(0, top) as u64;
    (hash >> 63 << (scalar.bits() - 1) | exponent << mantissa_bits | mantissa >> (64 - mantissa_bits)).into()
}

fn moderate_float(scalar: Scalar, hash: u64) -> u128 {
    float(scalar, hash, (hash % 7) as i64 - 3, if hash >> 8 & 3 == 0 { mix(hash) & 3 << 62 } else { mix(hash) })
}

/// Zeros, denormals, the largest numbers, infinities, quiet NaNs, and numbers of any size.
fn edge_float(scalar: Scalar, hash: u64) -> u128 {
    let range = if scalar == Scalar::Half {
        15
    } else if scalar == Scalar::Double {
        1023
    } else {
        127
    };
    let (exponent, mantissa) = match hash % 16 {
        0 => (i64::MIN, 0),
        1 => (i64::MIN, mix(hash) >> ((hash >> 8) % 8)),
        2 => (i64::MAX, 0),
        3 => (i64::MAX, 1 << 63),
        4 => (range, u64::MAX),
        5 => (1 - range, 0),
        6 => (0, 0),
        7 => (-1, u64::MAX),
        8..=10 => ((hash >> 8) as i64 % (2 * range) - range, mix(hash)),
        _ => return moderate_float(scalar, hash),
    };
    float(scalar, hash, exponent, mantissa)
}
