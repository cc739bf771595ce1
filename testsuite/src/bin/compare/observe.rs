//! What a run leaves behind, and whether two runs agree.

use std::collections::BTreeMap;
use std::fmt;

use rgc_emu::{Format, Record, Word};
use rgc_isa::{Operand, Reg, Target};

use crate::convention::Piece;
use crate::module::{Function, Scalar};

/// How many times the reference's own spread under rounding noise is still rounding.
const SPREADS: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Result {
        element: usize,
        wave: usize,
        lane: usize,
    },
    Preserved {
        reg: Reg,
        lane: usize,
    },
    Exec {
        wave: usize,
    },
    Export {
        target: u8,
        channel: usize,
        wave: u32,
        lane: usize,
    },
    /// The flags of a wave's exports together, but for those that have no lanes.
    ExportFlags {
        target: u8,
        wave: u32,
    },
    /// Whether a wave has ended its exports.
    Done {
        wave: u32,
    },
    Message {
        index: usize,
    },
    Store {
        address: u64,
    },
}

impl Place {
    pub fn display(self, target: Target) -> impl fmt::Display {
        fmt::from_fn(move |f| match self {
            Self::Result { element, lane, .. } => write!(f, "element {element} of the result in lane {lane}"),
            Self::Preserved { reg, lane } => {
                write!(f, "callee-saved {} in lane {lane}", Operand::from(reg).display(&target))
            }
            Self::Exec { wave } => write!(f, "exec at the end of wave {wave}"),
            Self::Export { target, channel, wave, lane } => {
                write!(f, "export {target}, channel {channel}, wave {wave}, lane {lane}")
            }
            Self::ExportFlags { target, wave } => write!(f, "the flags of export {target} in wave {wave}"),
            Self::Done { wave } => write!(f, "the last export of wave {wave}"),
            Self::Message { index } => write!(f, "message {index}"),
            Self::Store { address } => write!(f, "the store to {address:#x}"),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Observed {
    pub bits: u128,
    pub undefined: u128,
    /// `None` for a word that may hold an integer, a float or two halves.
    pub scalar: Option<Scalar>,
}

impl Observed {
    fn exact(bits: u128) -> Self {
        Self { bits, undefined: 0, scalar: Some(Scalar::Integer(128)) }
    }

    fn untyped(word: Word) -> Self {
        Self { bits: word.bits.into(), undefined: word.undefined.into(), scalar: None }
    }

    fn add(&mut self, word: Word, mask: u32, shift: u32) {
        self.bits |= u128::from(word.bits & mask) << shift;
        self.undefined |= u128::from(word.undefined & mask) << shift;
    }
}

impl fmt::Display for Observed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:#x}", self.bits)?;
        if let Some(reading) = readings(self.scalar).first().and_then(|readings| readings.first()) {
            write!(f, " ({:e})", reading.value(self.bits))?;
        }
        if self.undefined != 0 { write!(f, " with undefined bits {:#x}", self.undefined) } else { Ok(()) }
    }
}

pub type Observations = BTreeMap<Place, Observed>;

pub fn observe(function: &Function, results: &[Piece], record: &Record) -> Observations {
    let mut observations = Observations::new();
    for (wave, state) in record.waves.iter().enumerate() {
        let is_extended = function.result.has("signext") || function.result.has("zeroext");
        for (piece, (_, words)) in results.iter().zip(&state.registers) {
            for (lane, word) in
                words.iter().enumerate().filter(|&(lane, _)| piece.reg.is_scalar() || state.exec >> lane & 1 != 0)
            {
                let blank = Observed { scalar: Some(piece.scalar), ..Observed::exact(0) };
                let word = Word { bits: word.bits >> piece.shift, undefined: word.undefined >> piece.shift };
                let mask = if is_extended { u32::MAX } else { u32::MAX >> (32 - piece.width()) };
                observations.entry(Place::Result { element: piece.element, wave, lane }).or_insert(blank).add(
                    word,
                    mask,
                    32 * piece.dword,
                );
            }
        }
        for &(reg, ref words) in &state.registers[results.len()..] {
            // The first lane that differs from the first stands for all.
            let (lane, &word) = words.iter().enumerate().find(|(_, word)| **word != words[0]).unwrap_or((0, &words[0]));
            observations.insert(
                Place::Preserved { reg, lane },
                Observed { scalar: Some(Scalar::Integer(32)), ..Observed::untyped(word) },
            );
        }
        if !function.is_shader() || !results.is_empty() {
            observations.insert(Place::Exec { wave }, Observed::exact(state.exec.into()));
        }
    }
    observe_graphics(record, &mut observations);
    observations
        .extend(record.stores.iter().map(|(&address, &word)| (Place::Store { address }, Observed::untyped(word))));
    observations
}

fn observe_graphics(record: &Record, observations: &mut Observations) {
    for export in &record.graphics.exports {
        let (target, wave) = (export.target, export.wave);
        for (channel, words) in export.channels.iter().enumerate() {
            let active = words.iter().flatten().enumerate().filter(|(lane, _)| export.exec >> lane & 1 != 0);
            observations.extend(
                active.map(|(lane, &word)| (Place::Export { target, channel, wave, lane }, Observed::untyped(word))),
            );
        }
        if export.exec != 0 {
            let row = export.row.map_or(0, |row| u128::from(row.bits) + 1);
            let flags = [export.done, export.valid_mask, export.compressed]
                .iter()
                .fold(0, |flags, &flag| flags << 1 | u128::from(flag));
            observations.insert(
                Place::ExportFlags { target, wave },
                Observed::exact(flags | u128::from(export.exec) << 4 | row << 68),
            );
        }
        observations.extend(export.done.then_some((Place::Done { wave }, Observed::exact(1))));
    }
    for (index, message) in record.graphics.messages.iter().enumerate() {
        let mut observed = Observed::exact(u128::from(message.simm16) << 32);
        observed.add(message.m0, u32::MAX, 0);
        observations.insert(Place::Message { index }, observed);
    }
}

/// One float within an observed value.
#[derive(Clone, Copy)]
struct Reading {
    /// `None` for a double.
    format: Option<Format>,
    shift: u32,
}

impl Reading {
    const fn of(format: Format, shift: u32) -> Self {
        Self { format: Some(format), shift }
    }

    fn value(self, bits: u128) -> f64 {
        self.format.map_or(f64::from_bits(bits as u64), |format| format.decode((bits >> self.shift) as u32))
    }

    /// The distance to the next number of greater magnitude, or to the previous one at the top of the range.
    fn ulp(self, bits: u128) -> f64 {
        (self.value(bits ^ 1 << self.shift) - self.value(bits)).abs()
    }
}

/// The ways to read a value as floats.
fn readings(scalar: Option<Scalar>) -> &'static [&'static [Reading]] {
    const SINGLE: &[Reading] = &[Reading::of(Format::F32, 0)];
    const HALVES: &[Reading] = &[Reading::of(Format::F16, 0), Reading::of(Format::F16, 16)];
    match scalar {
        None => &[SINGLE, HALVES],
        Some(Scalar::Float) => &[SINGLE],
        Some(Scalar::Half) => const { &[&[Reading::of(Format::F16, 0)]] },
        Some(Scalar::Bfloat) => const { &[&[Reading::of(Format::BF16, 0)]] },
        Some(Scalar::Double) => &[&[Reading { format: None, shift: 0 }]],
        Some(Scalar::Integer(_) | Scalar::Pointer(_)) => &[],
    }
}

/// A float with any undefined bit is undefined. In an untyped word that may leave one half that is not.
fn is_same_half(ours: &Observed, reference: &Observed) -> bool {
    let is_high_half_open = reference.scalar.is_none() && reference.undefined & 0xffff == 0;
    !is_high_half_open || (ours.bits ^ reference.bits | ours.undefined) & 0xffff == 0
}

/// Equal in all bits that the reference defines, or NaNs both.
pub fn is_same(ours: Option<&Observed>, reference: Option<&Observed>) -> bool {
    let (Some(ours), Some(reference)) = (ours, reference) else { return ours == reference };
    let both_nan = |reading: &Reading| reading.value(ours.bits).is_nan() && reading.value(reference.bits).is_nan();
    let is_integer = readings(reference.scalar).is_empty() && reference.scalar.is_some();
    (ours.bits ^ reference.bits | ours.undefined) & !reference.undefined == 0
        || !is_integer && reference.undefined != 0 && is_same_half(ours, reference)
        || ours.undefined == 0
            && readings(reference.scalar).iter().take(1).any(|readings| readings.iter().all(both_nan))
}

/// Whether a difference is no greater than those between the reference and its own runs with rounding noise.
pub fn is_rounding(
    place: Place,
    ours: Option<&Observed>,
    reference: Option<&Observed>,
    noisy: &[Observations],
) -> bool {
    let variants: Vec<Option<&Observed>> = noisy.iter().map(|run| run.get(&place)).collect();
    let is_unstable = variants.iter().any(|&variant| !is_same(variant, reference));
    let (Some(ours), Some(reference)) = (ours, reference) else {
        return variants.iter().any(|variant| variant.is_some() == ours.is_some());
    };
    if ours.undefined & !reference.undefined != 0 {
        return false;
    }
    let is_close = |reading: &Reading| {
        let expected = reading.value(reference.bits);
        let distance = |other: &Observed| match reading.value(other.bits) {
            value if value == expected || value.is_nan() && expected.is_nan() => 0.0,
            value if value.is_finite() && expected.is_finite() => (value - expected).abs(),
            _ => f64::INFINITY,
        };
        let spread = variants.iter().flatten().map(|variant| distance(variant)).fold(0.0, f64::max);
        // What looks like a denormal in an untyped word is an integer, and has no last place to round.
        let is_integer = reference.scalar.is_none() && reference.bits >> 23 == 0 && reading.format == Some(Format::F32);
        let ulp = if is_integer || !expected.is_finite() { 0.0 } else { reading.ulp(reference.bits) };
        distance(ours) <= SPREADS * spread + ulp
    };
    match readings(reference.scalar) {
        [] => is_unstable,
        ways => ways.iter().take(if reference.bits >> 10 == 0 { 1 } else { 2 }).any(|way| way.iter().all(is_close)),
    }
}
