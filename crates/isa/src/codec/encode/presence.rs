//! Which modifiers an instruction has, as a set that is quick to test.

use bitflags::bitflags;

use super::Checked;
use crate::codec::Problem;
use crate::{Extra, Modifiers, Omod};

bitflags! {
    #[derive(Clone, Copy)]
    pub struct Present: u8 {
        const OFFSET = 1;
        const OFFSET1 = 1 << 1;
        const IMMEDIATE = 1 << 2;
        /// Signs, halves, `clamp` and the output modifier.
        const ARITHMETIC = 1 << 3;
        const CACHE = 1 << 4;
        const FLAGS = 1 << 5;
        const EXTRA = 1 << 6;
    }
}

/// In the order of the bits.
const NAMES: [&str; 7] =
    ["offset", "offset1", "immediate", "arithmetic modifier", "cache policy", "memory flag", "modifier"];

impl Present {
    #[inline]
    pub fn in_modifiers(mods: &Modifiers) -> Self {
        let masks = mods.neg | mods.abs | mods.neg_hi | mods.op_sel | mods.op_sel_hi;
        let is_there = [
            mods.offset != 0,
            mods.offset1 != 0,
            mods.simm16 != 0,
            (masks != 0) | mods.clamp | (mods.omod != Omod::None),
            !mods.cache.is_empty(),
            !mods.flags.is_empty(),
            !matches!(mods.extra, Extra::None),
        ];
        Self::from_bits_retain(is_there.iter().rev().fold(0, |bits, &is_there| bits << 1 | u8::from(is_there)))
    }

    #[inline]
    pub fn only(self, allowed: Self) -> Checked {
        match self.difference(allowed).bits() {
            0 => Ok(()),
            others => Err(Problem::Modifier(NAMES[others.trailing_zeros() as usize])),
        }
    }

    #[inline]
    pub fn when(self, holds: bool) -> Self {
        if holds { self } else { Self::empty() }
    }
}
