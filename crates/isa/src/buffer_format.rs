//! The element formats of typed buffer instructions.

use crate::{Feature, Generation, Target};

/// A data format (1 is `8`, 4 is `32`, 14 is `32_32_32_32`) and a number format (0 is `UNORM`, 7 is `FLOAT`).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BufferFormat {
    pub data: u8,
    pub number: u8,
}

/// The number formats that each data format takes, as bit masks. The unified formats count through them from 1.
const GFX10: [u8; 15] = [0, 0x3f, 0xbf, 0x3f, 0xb0, 0xbf, 0xbf, 0xbf, 0x3f, 0x3f, 0x3f, 0xb0, 0xbf, 0xb0, 0xb0];
const GFX11: [u8; 15] = [0, 0x3f, 0xbf, 0x3f, 0xb0, 0xbf, 0x80, 0x80, 0x33, 0x3f, 0x3f, 0xb0, 0xbf, 0xb0, 0xb0];

fn unified(target: &Target) -> impl Iterator<Item = BufferFormat> {
    let masks = if target.generation() == Generation::Gfx10 { GFX10 } else { GFX11 };
    let all = (0..15).flat_map(|data| (0..8).map(move |number| BufferFormat { data, number }));
    all.filter(move |format| masks[usize::from(format.data)] >> format.number & 1 != 0)
}

impl BufferFormat {
    /// Reads the value of [`crate::Extra::Format`].
    pub fn unpack(format: u8, target: &Target) -> Option<Self> {
        match target.has(Feature::UnifiedBufferFormat) {
            true => unified(target).nth(format.checked_sub(1)?.into()),
            false => Some(Self { data: format & 15, number: format >> 4 & 7 }),
        }
    }

    pub fn pack(self, target: &Target) -> Option<u8> {
        match target.has(Feature::UnifiedBufferFormat) {
            true => unified(target).position(|format| format == self).map(|index| index as u8 + 1),
            false => Some(self.data | self.number << 4),
        }
    }
}
