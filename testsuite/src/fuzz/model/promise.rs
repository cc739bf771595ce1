//! The flags, attributes and metadata by which IR promises something about its values.

use bitflags::bitflags;

use super::meaning::signed;

bitflags! {
    #[derive(Clone, Copy, PartialEq, Default)]
    pub struct Promises: u32 {
        // Those up to `AFN` are printed as their names.
        const INBOUNDS = 1 << 0;
        const NUSW = 1 << 1;
        const NUW = 1 << 2;
        const NSW = 1 << 3;
        const EXACT = 1 << 4;
        const DISJOINT = 1 << 5;
        const NNEG = 1 << 6;
        const SAMESIGN = 1 << 7;
        const NNAN = 1 << 8;
        const NINF = 1 << 9;
        const NSZ = 1 << 10;
        const CONTRACT = 1 << 11;
        const REASSOC = 1 << 12;
        const ARCP = 1 << 13;
        const AFN = 1 << 14;
        /// The last argument of `ctlz`, `cttz` and `abs`.
        const NO_EDGE = 1 << 15;
        const RANGE = 1 << 16;
        /// Fits the range to the values as signed numbers.
        const SIGNED = 1 << 17;
        const ALIGN = 1 << 18;
        const NONNULL = 1 << 19;
        const NOUNDEF = 1 << 20;
        const DEREFERENCEABLE = 1 << 21;
        const INVARIANT = 1 << 22;
        const NOALIAS = 1 << 23;
        const READONLY = 1 << 24;
        /// Accesses of one scope overlap none of the other.
        const FIRST_SCOPE = 1 << 25;
        const SECOND_SCOPE = 1 << 26;
    }
}

impl Promises {
    pub const NONE: Promises = Promises::empty();
    pub const NO_WRAP: Promises = Promises::NUW.union(Promises::NSW);
    pub const FINITE: Promises = Promises::NNAN.union(Promises::NINF);
    /// These allow other roundings, so they hold only where nothing rounds.
    pub const LOOSE: Promises = Promises::CONTRACT.union(Promises::REASSOC).union(Promises::ESTIMATE);
    pub const ESTIMATE: Promises = Promises::ARCP.union(Promises::AFN);
    pub const FAST: Promises = Promises::FINITE.union(Promises::NSZ).union(Promises::LOOSE);
    pub const BOUNDED: Promises = Promises::RANGE.union(Promises::SIGNED);
    pub const SCOPES: Promises = Promises::FIRST_SCOPE.union(Promises::SECOND_SCOPE);
    /// Breaking one of these gives poison. Breaking another is undefined behaviour.
    pub const POISONING: Promises = Promises::from_bits_truncate(Promises::NOUNDEF.bits() - 1);

    pub fn when(self, condition: bool) -> Promises {
        if condition { self } else { Promises::NONE }
    }

    /// The flags of an instruction, each followed by a space.
    pub fn flags(self) -> String {
        let flags = self.iter_names().filter(|(_, flag)| flag.bits() <= Promises::AFN.bits());
        flags.map(|(name, _)| format!("{} ", name.to_lowercase())).collect()
    }
}

/// What a run has seen of an instruction's values. Ranges and alignments promise just that, and so are tight.
#[derive(Clone, Copy, Default)]
pub struct Facts {
    bounds: Option<(i128, i128)>,
    /// The bits that were set in any address.
    pub address_bits: u64,
}

impl Facts {
    pub fn number(promises: Promises, value: u64, bits: u32) -> i128 {
        if promises.contains(Promises::SIGNED) { signed(value, bits) } else { value.into() }
    }

    pub fn include(&mut self, number: i128) {
        self.bounds = Some(self.bounds.map_or((number, number), |(low, high)| (low.min(number), high.max(number))));
    }

    /// The least and the greatest value. Code that never runs may claim any.
    pub fn bounds(self) -> (i128, i128) {
        self.bounds.unwrap_or((0, 1))
    }

    pub fn alignment(self) -> u64 {
        1 << self.address_bits.trailing_zeros().min(12)
    }
}
