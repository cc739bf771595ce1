//! Exact sets of vector registers.

use std::ops::BitOrAssign;

use rgc_isa::Reg;

use crate::registers::RegisterUse;

const WORDS: usize = 2 * Reg::FILE_SIZE as usize / 64;

/// A set of VGPRs and AGPRs.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Vectors([u64; WORDS]);

impl Vectors {
    pub fn add(&mut self, registers: &RegisterUse) {
        for number in registers.vectors.iter().flat_map(|span| span.start..span.end) {
            self.0[usize::from(number / 64) % WORDS] |= 1 << (number % 64);
        }
    }

    pub fn meets(&self, other: &Vectors) -> bool {
        self.0.iter().zip(other.0).any(|(own, other)| own & other != 0)
    }

    pub fn holds_any(&self, registers: &RegisterUse) -> bool {
        let mut other = Vectors::default();
        other.add(registers);
        self.meets(&other)
    }

    pub fn is_empty(&self) -> bool {
        *self == Vectors::default()
    }
}

impl BitOrAssign for Vectors {
    fn bitor_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own |= other);
    }
}
