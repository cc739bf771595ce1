//! Sets of registers of one bank.

use std::ops::{BitAnd, BitOr, BitOrAssign, Range, Sub, SubAssign};

use rgc_isa::Reg;

/// A register's number within its bank.
pub type RegIndex = u16;

const WORDS: usize = RegSet::CAPACITY / 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RegSet([u64; WORDS]);

impl Default for RegSet {
    fn default() -> Self {
        RegSet::EMPTY
    }
}

impl RegSet {
    /// The registers that a set can hold.
    pub const CAPACITY: usize = Reg::FILE_SIZE as usize;
    pub const EMPTY: RegSet = RegSet([0; WORDS]);

    #[inline]
    pub const fn below(end: RegIndex) -> Self {
        Self::range(0..end)
    }

    #[inline]
    pub const fn range(range: Range<RegIndex>) -> Self {
        const fn bits_from(reg: RegIndex, word: usize) -> u64 {
            u64::MAX.unbounded_shl((reg as u32).saturating_sub(word as u32 * 64))
        }
        let (mut words, mut word) = ([0; WORDS], 0);
        while word < WORDS {
            words[word] = bits_from(range.start, word) & !bits_from(range.end, word);
            word += 1;
        }
        RegSet(words)
    }

    #[inline]
    pub const fn run(base: RegIndex, width: u8) -> Self {
        Self::range(base..base + width as RegIndex)
    }

    #[inline]
    pub const fn union(mut self, other: Self) -> Self {
        let mut word = 0;
        while word < WORDS {
            self.0[word] |= other.0[word];
            word += 1;
        }
        self
    }

    pub fn from_bits(bits: u128) -> Self {
        RegSet(std::array::from_fn(|word| bits.unbounded_shr(64 * word as u32) as u64))
    }

    /// The first 128 registers, which for SGPRs are all.
    pub fn low_bits(&self) -> u128 {
        u128::from(self.0[1]) << 64 | u128::from(self.0[0])
    }

    /// Every register whose number is a multiple of `align`, which is 1, 2 or 4.
    #[inline]
    pub fn multiples_of(align: u8) -> Self {
        RegSet([[u64::MAX, u64::MAX / 3, u64::MAX / 15][usize::from(align / 2)]; WORDS])
    }

    #[inline]
    pub fn contains(&self, reg: RegIndex) -> bool {
        self.0.get(usize::from(reg / 64)).is_some_and(|word| word >> (reg % 64) & 1 != 0)
    }

    #[inline]
    pub fn insert(&mut self, reg: RegIndex) {
        self.0[usize::from(reg / 64)] |= 1 << (reg % 64);
    }

    #[inline]
    pub fn remove(&mut self, reg: RegIndex) {
        self.0[usize::from(reg / 64)] &= !(1 << (reg % 64));
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub fn len(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline]
    pub fn first(&self) -> Option<RegIndex> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word as RegIndex * 64 + self.0[word].trailing_zeros() as RegIndex)
    }

    #[inline]
    pub fn last(&self) -> Option<RegIndex> {
        let word = self.0.iter().rposition(|&word| word != 0)?;
        Some(word as RegIndex * 64 + self.0[word].ilog2() as RegIndex)
    }

    /// One more than the highest member.
    #[inline]
    pub fn end(&self) -> RegIndex {
        self.last().map_or(0, |last| last + 1)
    }

    /// The registers `r` for which `r + distance` is a member.
    #[inline]
    pub fn shifted_down(&self, distance: RegIndex) -> Self {
        if distance == 0 {
            return *self;
        }
        let (words, bits) = (usize::from(distance / 64), u32::from(distance % 64));
        let word = |index: usize| self.0.get(index + words).copied().unwrap_or(0);
        RegSet(std::array::from_fn(|index| word(index) >> bits | word(index + 1).unbounded_shl(64 - bits)))
    }

    /// The registers at which an aligned run of members starts.
    pub fn runs(&self, width: u8, align: u8) -> Self {
        let (mut bases, mut covered) = (*self, 1);
        while covered < width {
            let step = covered.min(width - covered);
            (bases, covered) = (bases & bases.shifted_down(step.into()), covered + step);
        }
        bases & Self::multiples_of(align)
    }

    /// The registers for whose number modulo 4 `residues` has a bit.
    #[inline]
    pub fn with_residues(residues: u8) -> Self {
        RegSet([u64::from(residues & 15) * (u64::MAX / 15); WORDS])
    }

    #[inline]
    pub fn iter(self) -> Members {
        Members { set: self, word: 0, bits: self.0[0] }
    }
}

pub struct Members {
    set: RegSet,
    word: usize,
    /// What is left of that word.
    bits: u64,
}

impl Iterator for Members {
    type Item = RegIndex;

    #[inline(always)]
    fn next(&mut self) -> Option<RegIndex> {
        while self.bits == 0 {
            self.bits = *self.set.0.get(self.word + 1)?;
            self.word += 1;
        }
        let reg = self.word as u32 * 64 + self.bits.trailing_zeros();
        self.bits &= self.bits - 1;
        Some(reg as RegIndex)
    }
}

impl BitOr for RegSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.union(other)
    }
}

impl BitAnd for RegSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        RegSet(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl Sub for RegSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        RegSet(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl BitOrAssign for RegSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for RegSet {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl FromIterator<RegIndex> for RegSet {
    fn from_iter<I: IntoIterator<Item = RegIndex>>(regs: I) -> Self {
        let mut set = RegSet::EMPTY;
        regs.into_iter().for_each(|reg| set.insert(reg));
        set
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_cross_words_and_respect_alignment() {
        let free = RegSet::range(61..69) | RegSet::range(253..256);
        assert_eq!(free.runs(4, 4).iter().collect::<Vec<_>>(), [64]);
        assert_eq!(free.runs(3, 1).iter().collect::<Vec<_>>(), [61, 62, 63, 64, 65, 66, 253]);
        assert_eq!(free.runs(2, 2).iter().collect::<Vec<_>>(), [62, 64, 66, 254]);
        assert_eq!((free & RegSet::with_residues(0b1001)).iter().collect::<Vec<_>>(), [63, 64, 67, 68, 255]);
    }

    #[test]
    fn bounds() {
        assert!(RegSet::below(0).is_empty());
        let (all, end) = (RegSet::below(RegIndex::MAX), RegSet::CAPACITY as RegIndex);
        assert_eq!((all.len(), all.end()), (end.into(), end));
        assert!(!all.contains(end));
    }
}
