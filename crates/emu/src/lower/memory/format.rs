//! Formatted data: the layouts of typed buffers, and how components lie in registers.

use rgc_isa::{BufferFormat, Feature, Generation, Reg, Target};

use crate::alu::{low_bits, sign_extend};
use crate::fault::Finding;
use crate::float::{Format, Rounding};
use crate::machine::registers::RegisterFiles;
use crate::memory::Datum;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    Unorm,
    Snorm,
    Uscaled,
    Sscaled,
    Uint,
    Sint,
    Float,
}

use Number::{Float, Sint, Snorm, Sscaled, Uint, Unorm, Uscaled};

/// The number formats by their codes. Code 6 is reserved.
const NUMBERS: [Number; 8] = [Unorm, Snorm, Uscaled, Sscaled, Uint, Sint, Float, Float];

/// The widths of the components of each data format from 1 up, lowest bits first.
const WIDTHS: [&[u32]; 14] = [
    &[8],
    &[16],
    &[8; 2],
    &[32],
    &[16; 2],
    &[11, 11, 10],
    &[10, 11, 11],
    &[2, 10, 10, 10],
    &[10, 10, 10, 2],
    &[8; 4],
    &[32; 2],
    &[16; 4],
    &[32; 3],
    &[32; 4],
];

#[derive(Clone, Copy, Debug)]
pub struct TexelLayout {
    widths: &'static [u32],
    pub number: Number,
}

impl TexelLayout {
    pub const FOUR_FLOATS: Self = Self { widths: &[32; 4], number: Float };

    /// `code` is a unified format, or a data format plus 16 times a number format.
    pub fn of(code: u8, target: &Target) -> Result<Self, Finding> {
        let layout = BufferFormat::unpack(code, target).and_then(|BufferFormat { data, number }| {
            Some(Self { widths: WIDTHS.get(usize::from(data.checked_sub(1)?))?, number: NUMBERS[usize::from(number)] })
        });
        layout.ok_or_else(|| Finding::unsupported(format_args!("the buffer format {code}")))
    }

    pub fn in_descriptor(word: u32, target: &Target) -> Result<Self, Finding> {
        let code = match target.has(Feature::UnifiedBufferFormat) {
            true => word >> 12 & if target.generation() >= Generation::Gfx11 { 63 } else { 127 },
            false => word >> 15 & 15 | (word >> 12 & 7) << 4,
        };
        Self::of(code as u8, target)
    }

    /// The bytes that hold the first `count` components.
    pub fn size(self, count: usize) -> usize {
        self.widths.iter().take(count).sum::<u32>().div_ceil(8) as usize
    }

    fn shift(self, component: usize) -> u32 {
        self.widths[..component].iter().sum()
    }

    /// A component as a 32-bit value. Missing ones are zero, and one for the fourth.
    pub fn unpack(self, texel: Datum, component: usize) -> Datum {
        let Some(&width) = self.widths.get(component) else {
            let one = if matches!(self.number, Uint | Sint) { 1 } else { 1f32.to_bits() };
            return Datum::defined(if component == 3 { one.into() } else { 0 });
        };
        texel.map(|bits| bits >> self.shift(component) & u128::from(low_bits(width))).convert(|bits| {
            let (unsigned, signed, top) = (bits as f64, sign_extend(bits, width) as f64, low_bits(width) as f64);
            let value = match (self.number, width) {
                (Uint, _) | (Float, 32) => return bits as u32,
                (Sint, _) => return signed as i32 as u32,
                (Unorm, _) => unsigned / top,
                (Snorm, _) => (signed / (top / 2.0).floor()).max(-1.0),
                (Uscaled, _) => unsigned,
                (Sscaled, _) => signed,
                (Float, _) => Format::F16.decode((bits as u32) << 15u32.saturating_sub(width)),
            };
            (value as f32).to_bits()
        })
    }

    /// A 32-bit value in its component's place.
    pub fn pack(self, word: Datum, component: usize) -> Datum {
        let Some(&width) = self.widths.get(component) else { return Datum::default() };
        let top = low_bits(width) as f64;
        let packed = word.convert(|bits| {
            let value = f64::from(f32::from_bits(bits as u32));
            match (self.number, width) {
                (Uint | Sint, _) | (Float, 32) => bits as u32,
                (Unorm, _) => (value.clamp(0.0, 1.0) * top).round_ties_even() as u32,
                (Snorm, _) => (value.clamp(-1.0, 1.0) * (top / 2.0).floor()).round_ties_even() as i32 as u32,
                (Uscaled | Sscaled, _) => value as i32 as u32,
                (Float, _) => Format::F16.encode(value, Rounding::NearestEven) >> 15u32.saturating_sub(width),
            }
        });
        packed.map(|bits| (bits & u128::from(low_bits(width))) << self.shift(component))
    }
}

impl Datum {
    /// Applies a function to one word. Unless it changes nothing, any undefined bit makes the whole result undefined.
    fn convert(self, function: impl Fn(u64) -> u32) -> Self {
        let bits = function(self.bits as u64).into();
        Self {
            bits,
            undefined: if bits == self.bits || self.undefined == 0 { self.undefined } else { u32::MAX.into() },
        }
    }
}

/// Components in consecutive registers.
#[derive(Clone, Copy, Debug)]
pub struct Components {
    pub first: Reg,
    pub d16: bool,
    /// For 16-bit components: the half that holds the first, and the distance in halves.
    pub start: usize,
    pub step: usize,
}

impl Components {
    pub fn new(first: Reg, d16: bool, target: &Target) -> Self {
        Self { first, d16, start: 0, step: if d16 && !target.has(Feature::UnpackedD16) { 1 } else { 2 } }
    }

    pub fn place(self, index: usize) -> (Reg, usize) {
        let half = self.start + index * self.step;
        (self.first.offset(half as u16 / 2), half % 2 * 16)
    }

    /// A component, widened to 32 bits.
    pub fn get(self, registers: &RegisterFiles, lane: usize, index: usize, number: Number) -> Datum {
        let (reg, shift) = self.place(index);
        let word = registers.datum(reg, 1, lane);
        if self.d16 {
            TexelLayout { widths: &[16], number: half_number(number) }.unpack(word.map(|bits| bits >> shift), 0)
        } else {
            word
        }
    }

    pub fn set(self, registers: &mut RegisterFiles, lane: usize, index: usize, number: Number, mut word: Datum) {
        let (reg, shift) = self.place(index);
        if self.d16 {
            let half = TexelLayout { widths: &[16], number: half_number(number) }.pack(word, 0);
            let kept = if self.step == 1 { !(0xffff << shift) } else { 0 };
            word = registers.datum(reg, 1, lane).map(|bits| bits & kept).or(half.map(|bits| bits << shift));
        }
        registers.set_datum(reg, 1, lane, word);
    }
}

fn half_number(number: Number) -> Number {
    if matches!(number, Uint | Sint) { number } else { Float }
}
