//! An ALU operand or result, or a lane mask.

use std::ops::Deref;

use rgc_ir::machine::Dword;
use rgc_isa::SdwaSel;

use super::Dwords;

/// A source of one or two dwords, with the modifiers that it would like.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Src {
    pub dwords: [Dword; 2],
    pub len: u8,
    pub neg: bool,
    pub abs: bool,
    /// The part of the register that is read. Anything narrower than the operand is zero-extended, or
    /// sign-extended with `sext`.
    pub field: SdwaSel,
    pub sext: bool,
}

impl Src {
    #[inline]
    pub fn new(dwords: &[Dword]) -> Self {
        let both = [dwords[0], dwords.get(1).copied().unwrap_or(Dword::Undef)];
        Src { dwords: both, len: dwords.len() as u8, neg: false, abs: false, field: SdwaSel::Dword, sext: false }
    }

    pub fn constant(value: u32) -> Self {
        Dword::Const(value).into()
    }

    #[inline]
    pub fn low(&self) -> Dword {
        self.dwords[0]
    }

    pub fn is_plain(&self) -> bool {
        !self.neg && !self.abs && self.field == SdwaSel::Dword
    }

    /// The bits, if no register is needed to know them.
    pub fn bits(&self) -> Option<u64> {
        let bits = |dword| match dword {
            Dword::Const(bits) => Some(u64::from(bits)),
            Dword::Undef => Some(0),
            _ => None,
        };
        // The second dword of a narrow source is undefined.
        Some(bits(self.dwords[0])? | bits(self.dwords[1])? << 32)
    }

    pub fn set(&mut self, dwords: &[Dword]) {
        self.dwords.iter_mut().zip(dwords).for_each(|(own, dword)| *own = *dword);
    }
}

impl From<Dword> for Src {
    fn from(dword: Dword) -> Self {
        Src::new(&[dword])
    }
}

impl From<[Dword; 2]> for Src {
    fn from(pair: [Dword; 2]) -> Self {
        Src::new(&pair)
    }
}

impl From<Src> for Dwords {
    fn from(source: Src) -> Self {
        Dwords::from_buf_and_len([source.dwords[0], source.dwords[1], Dword::Undef, Dword::Undef], source.len.into())
    }
}

impl Deref for Src {
    type Target = [Dword];

    fn deref(&self) -> &[Dword] {
        if self.len == 1 { &self.dwords[..1] } else { &self.dwords }
    }
}
