//! The registers that an instruction reads or writes, in forms that are quick to compare.

use std::ops::Deref;

use rgc_isa::{Operand, Reg};

/// A bit for each scalar register, by its number. `scc` takes the place of `null`.
pub type Scalars = u128;

pub const SCC: Scalars = 1 << Reg::NULL.0;
pub const M0: Scalars = 1 << Reg::M0.0;
pub const EXEC: Scalars = 3 << Reg::EXEC.0;
pub const VCC: Scalars = 3 << Reg::VCC.0;
/// Everything that an operand can name, but `m0` and `exec`.
pub const SGPRS: Scalars = M0 - 1;

#[inline]
pub fn scalars_of(operand: Operand) -> Scalars {
    match operand {
        Operand::Reg { reg: Reg::NULL, .. } => 0,
        Operand::Reg { reg, dwords } if reg <= Reg::EXEC_HI => u128::from((1u64 << dwords) - 1) << reg.0,
        Operand::Reg { reg: Reg::SCC, .. } => SCC,
        Operand::Reg { reg: Reg::VCCZ, .. } => VCC,
        Operand::Reg { reg: Reg::EXECZ, .. } => EXEC,
        _ => 0,
    }
}

/// Consecutive vector registers, by their numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct VectorSpan {
    pub start: u16,
    pub end: u16,
}

impl VectorSpan {
    pub fn of(operand: Operand) -> Option<VectorSpan> {
        match operand {
            Operand::Reg { reg, dwords } if reg.is_vector() => {
                Some(VectorSpan { start: reg.0, end: reg.0 + u16::from(dwords) })
            }
            _ => None,
        }
    }

    pub fn overlaps(self, other: VectorSpan) -> bool {
        self.start < other.end && other.start < self.end
    }

    /// A bit for each register, modulo 128. Spans that overlap share a bit, and few others do.
    #[inline]
    pub fn folded(self) -> u128 {
        match 1u64.checked_shl((self.end - self.start).into()) {
            Some(bit) => u128::from(bit - 1).rotate_left(self.start.into()),
            None => u128::MAX,
        }
    }

    /// The same modulo 64, which takes a third of the time.
    #[inline]
    pub fn folded_twice(self) -> u64 {
        1u64.unbounded_shl((self.end - self.start).into()).wrapping_sub(1).rotate_left(self.start.into())
    }

    /// Calls `visit` with a number below the size of a file for each register. There must be one.
    #[inline(always)]
    pub fn for_each_index(self, mut visit: impl FnMut(usize)) {
        let mut reg = self.start;
        loop {
            visit((reg % Reg::FILE_SIZE).into());
            reg += 1;
            if reg >= self.end {
                break;
            }
        }
    }

    pub fn contains(self, other: VectorSpan) -> bool {
        self.start <= other.start && other.end <= self.end
    }

    pub fn overlaps_any(self, others: &[VectorSpan]) -> bool {
        others.iter().any(|&other| self.overlaps(other))
    }
}

/// A few spans. Where there are more, as in an image instruction with many separate addresses, the last covers the rest.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spans {
    count: u8,
    spans: [VectorSpan; Spans::CAPACITY],
}

impl Spans {
    pub const CAPACITY: usize = 7;

    #[inline(always)]
    pub fn push(&mut self, span: VectorSpan) {
        match self.spans.get_mut(usize::from(self.count)) {
            Some(free) => (*free, self.count) = (span, self.count + 1),
            None => {
                let [.., last] = &mut self.spans;
                *last = VectorSpan { start: last.start.min(span.start), end: last.end.max(span.end) };
            }
        }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }
}

impl Deref for Spans {
    type Target = [VectorSpan];

    #[inline(always)]
    fn deref(&self) -> &[VectorSpan] {
        &self.spans[..usize::from(self.count) & Spans::CAPACITY]
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct RegisterUse {
    pub scalars: Scalars,
    pub vectors: Spans,
}

impl RegisterUse {
    #[inline(always)]
    pub fn add(&mut self, operand: Operand) {
        match VectorSpan::of(operand) {
            Some(span) => self.vectors.push(span),
            None => self.scalars |= scalars_of(operand),
        }
    }

    pub fn shares_vectors(&self, other: &RegisterUse) -> bool {
        self.vectors.iter().any(|span| span.overlaps_any(&other.vectors))
    }

    pub fn has_vector(&self, operand: Operand) -> bool {
        VectorSpan::of(operand).is_some_and(|span| span.overlaps_any(&self.vectors))
    }
}
