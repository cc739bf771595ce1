//! Sets of registers, by halves.

use std::fmt;
use std::ops::{BitAnd, BitOr, Range, Sub};

use rgc_isa::{Operand, Reg};

const WORDS: usize = 2 * Reg::COUNT / 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Regs([u64; WORDS]);

impl Default for Regs {
    fn default() -> Self {
        Regs::NONE
    }
}

impl Regs {
    pub const NONE: Regs = Regs([0; WORDS]);
    pub const ALL: Regs = Regs([u64::MAX; WORDS]);
    pub const SCALAR: Regs = Regs::range(0..Reg::EXEC_HI.0 + 1);
    /// The numbered SGPRs, `vcc` and the trap registers.
    pub const SGPRS: Regs = Regs::range(0..Reg::M0.0);
    pub const VCC: Regs = Regs::range(Reg::VCC.0..Reg::VCC.0 + 2);
    pub const EXEC: Regs = Regs::range(Reg::EXEC.0..Reg::EXEC.0 + 2);
    pub const M0: Regs = Regs::range(Reg::M0.0..Reg::M0.0 + 1);
    pub const VGPRS: Regs = Regs::range(Reg::vgpr(0).0..Reg::agpr(0).0);
    pub const AGPRS: Regs = Regs::range(Reg::agpr(0).0..Reg::COUNT as u16);
    pub const VECTOR: Regs = Regs::range(Reg::vgpr(0).0..Reg::COUNT as u16);

    const fn range(regs: Range<u16>) -> Regs {
        let (mut set, mut reg) = (Regs::NONE, regs.start as usize);
        while reg < regs.end as usize && reg < Reg::COUNT {
            set.0[reg / 32] |= 3 << (reg % 32 * 2);
            reg += 1;
        }
        set
    }

    /// The storage behind an operand: none for constants, `null` and read-only registers.
    pub fn of(operand: Operand) -> Regs {
        match operand {
            Operand::Reg { reg, dwords } if reg != Reg::NULL && (reg <= Reg::EXEC_HI || reg.is_vector()) => {
                Regs::range(reg.0..reg.0 + u16::from(dwords))
            }
            _ => Regs::NONE,
        }
    }

    /// This set if `condition` holds, and else the empty one.
    pub fn when(self, condition: bool) -> Regs {
        if condition { self } else { Regs::NONE }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn meets(self, other: Regs) -> bool {
        self.0.iter().zip(&other.0).fold(0, |any, (a, b)| any | a & b) != 0
    }

    pub fn half(self, high: bool) -> Regs {
        Regs(self.0.map(|word| word & 0x5555_5555_5555_5555 << u32::from(high)))
    }

    /// Both halves of each register that has one in the set.
    pub fn whole(self) -> Regs {
        self.widen(0x5555_5555_5555_5555, 1)
    }

    /// Both registers of each aligned pair that has one in the set.
    pub fn pairs(self) -> Regs {
        self.whole().widen(0x3333_3333_3333_3333, 2)
    }

    fn widen(self, low: u64, distance: u32) -> Regs {
        Regs(self.0.map(|word| word | (word & low) << distance | (word & !low) >> distance))
    }

    fn combine(mut self, other: Regs, operation: impl Fn(u64, u64) -> u64) -> Regs {
        self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word = operation(*word, other));
        self
    }
}

impl BitOr for Regs {
    type Output = Regs;

    fn bitor(self, other: Regs) -> Regs {
        self.combine(other, |a, b| a | b)
    }
}

impl BitAnd for Regs {
    type Output = Regs;

    fn bitand(self, other: Regs) -> Regs {
        self.combine(other, |a, b| a & b)
    }
}

impl Sub for Regs {
    type Output = Regs;

    fn sub(self, other: Regs) -> Regs {
        self.combine(other, |a, b| a & !b)
    }
}

impl FromIterator<Regs> for Regs {
    fn from_iter<I: IntoIterator<Item = Regs>>(sets: I) -> Regs {
        sets.into_iter().fold(Regs::NONE, Regs::bitor)
    }
}

/// Names the first register of the set.
impl fmt::Display for Regs {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Some(word) = self.0.iter().position(|&word| word != 0) else { return Ok(()) };
        match Reg(word as u16 * 32 + self.0[word].trailing_zeros() as u16 / 2) {
            Reg::VCC_LO | Reg::VCC_HI => f.write_str("vcc"),
            Reg::EXEC_LO | Reg::EXEC_HI => f.write_str("exec"),
            Reg::M0 => f.write_str("m0"),
            reg if reg.is_ttmp() => write!(f, "ttmp{}", reg.0 - Reg::ttmp(0).0),
            reg => write!(
                f,
                "{}{}",
                ["s", "v", "a"][usize::from(reg.is_vector()) + usize::from(reg.is_agpr())],
                reg.index()
            ),
        }
    }
}
