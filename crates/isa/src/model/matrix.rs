//! The shapes of MFMA and WMMA instructions, and the passes that they take.

use crate::generated::opcode::OPCODES;
use crate::{Class, Extra, Feature, Opcode, Target};

/// A times B plus C, where C is square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatrixShape {
    pub rows: u8,
    /// The columns of A, and the rows of B.
    pub depth: u8,
    /// How many such products the wave computes at once.
    pub blocks: u8,
    /// Of an element of A: 19 for `xf32`, and the widest where the modifiers choose the format.
    pub input_bits: u8,
    pub has_choice_of_formats: bool,
    /// Half of A is left out, and a further source says which.
    pub is_sparse: bool,
}

/// The registers of a factor in one of the formats to choose from: two of 8 bits, two of 6 bits and one of 4.
pub const fn factor_dwords(format: u8) -> u8 {
    8 - (format & 6)
}

impl MatrixShape {
    /// Settles a choice of formats, if both are narrower than a byte and so take half the passes.
    pub fn with_formats(self, extra: Extra) -> Self {
        match extra {
            Extra::Matrix { cbsz: first @ 2.., blgp: second @ 2.., .. } if self.has_choice_of_formats => {
                Self { input_bits: factor_dwords(first.min(second)), has_choice_of_formats: false, ..self }
            }
            _ => self,
        }
    }

    /// Of four cycles each. With a choice of formats, the most that it can take.
    pub fn passes(self, target: &Target) -> u8 {
        let is_narrow_block = self.input_bits < 32 && self.blocks == 1 && !self.has_choice_of_formats;
        match self.input_bits {
            bits if target.has(Feature::DoubleRateWmma) => (bits / 4).max(2),
            bits if target.has(Feature::Wmma) => bits.min(8),
            64 if self.rows == 4 => 4,
            64 if target.has(Feature::HalfRateDoubleMfma) => 16,
            _ if is_narrow_block && target.has(Feature::NarrowMfmaUnit) => self.rows / 4,
            _ => self.rows / 2,
        }
    }

    /// Whether it runs on the unit for narrow inputs, or on the only one.
    pub fn is_xdl(self, target: &Target) -> bool {
        self.input_bits < 32 || !target.has(Feature::NarrowMfmaUnit)
    }
}

impl Opcode {
    /// `cbsz` and `blgp` name the formats of its factors, and it may have scales.
    #[inline]
    pub const fn has_choice_of_formats(self) -> bool {
        matches!(self, Self::V_MFMA_F32_16X16X128_F8F6F4 | Self::V_MFMA_F32_32X32X64_F8F6F4)
    }

    #[inline]
    pub fn matrix_shape(self) -> Option<MatrixShape> {
        *SHAPES.get((self as usize).wrapping_sub(FIRST))?
    }
}

const FIRST: usize = Opcode::V_MFMA_F32_16X16X128_F8F6F4 as usize;

static SHAPES: [Option<MatrixShape>; Opcode::COUNT - FIRST] = {
    let mut shapes = [None; _];
    let mut index = 0;
    while index < shapes.len() {
        shapes[index] = shape_of(OPCODES[FIRST + index]);
        index += 1;
    }
    shapes
};

/// Reads a mnemonic such as `v_mfma_f32_32x32x8_f16`, while the table is built.
const fn shape_of(opcode: Opcode) -> Option<MatrixShape> {
    let name = opcode.name().as_bytes();
    let mut rest = name;
    while !matches!(rest, [] | [b'_', b'0'..=b'9', ..]) {
        rest = rest.split_at(1).1;
    }
    if rest.is_empty() || !matches!(opcode.class(), Class::Matrix) {
        return None;
    }
    let (rows, rest) = number_after_mark(rest);
    let (depth, rest) = number_after_mark(number_after_mark(rest).1);
    let format = if let [b'_', format @ ..] = rest { format } else { rest };
    let input_bits = match format {
        b"f64" => 64,
        b"f32" => 32,
        b"xf32" => 19,
        [b'f', b'1', b'6', ..] | [b'b', b'f', b'1', b'6', ..] => 16,
        [b'i', b'u', b'4', ..] => 4,
        _ => 8,
    };
    let results = opcode.info().defs()[0].dwords_in_wave64() as u32 * if input_bits == 64 { 32 } else { 64 };
    let is_dense_mfma = matches!(name, [b'v', b'_', b'm', ..]);
    Some(MatrixShape {
        rows,
        depth,
        blocks: if is_dense_mfma { (results / (rows as u32).pow(2)) as u8 } else { 1 },
        input_bits,
        has_choice_of_formats: opcode.has_choice_of_formats(),
        is_sparse: matches!(name, [b'v', b'_', b's', ..]),
    })
}

const fn number_after_mark(text: &[u8]) -> (u8, &[u8]) {
    let (mut number, mut rest) = (0, text.split_at(1).1);
    while let [digit @ b'0'..=b'9', after @ ..] = rest {
        (number, rest) = (10 * number + (*digit - b'0'), after);
    }
    (number, rest)
}
