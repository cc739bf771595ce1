//! Operands, dword by dword.

use std::fmt;

use cranelift_entity::{PrimaryMap, entity_impl};
use rgc_isa::Reg;

use super::Bank;

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Temp(u32);
entity_impl!(Temp, "%");

/// What one dword of an operand is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Dword {
    Temp(Temp),
    /// Allocation puts it in a register if its operand is fixed, is tied, or also holds a value.
    Const(u32),
    /// Any register will do: in a tuple the one that completes it, alone any VGPR.
    Undef,
    /// A register outside allocation: `exec`, `scc`, `m0`, `null` or one that the [`Frame`](super::Frame) reserves.
    Physical(Reg),
    /// An absent operand of a memory or export instruction.
    Off,
}

/// One dword of an operand, in its instruction. It records a value's bank, so that passes need no look-up for that.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Slot {
    bits: u32,
    /// From the low end: a bit for each bank and for each other kind of dword, a byte for the width, and one more
    /// than the register's number. The OR of several tags is their [`SlotSummary`].
    tag: u32,
}

const _: () = assert!(size_of::<Slot>() == 8);

const BANKS: u32 = (1 << Bank::COUNT) - 1;
const CONST: u32 = BANKS + 1;
const OFF: u32 = CONST << 1;
const UNDEF: u32 = CONST << 2;
const PHYSICAL: u32 = CONST << 3;
const WIDTH_SHIFT: u32 = 8;
const REGISTER_SHIFT: u32 = 16;
const REGISTER: u32 = u32::MAX << REGISTER_SHIFT;

const _: () = assert!(PHYSICAL < 1 << WIDTH_SHIFT);

#[inline(always)]
fn bit(bank: Bank) -> u32 {
    1 << bank as u32
}

impl Slot {
    #[inline(always)]
    pub(super) fn new(value: Dword, width: u8, banks: &PrimaryMap<Temp, Bank>) -> Self {
        let (kind, bits) = match value {
            Dword::Temp(temp) => (bit(banks[temp]), temp.0),
            Dword::Const(bits) => (CONST, bits),
            Dword::Undef => (UNDEF, 0),
            Dword::Physical(reg) => (PHYSICAL, reg.0.into()),
            Dword::Off => (OFF, 0),
        };
        Slot { bits, tag: kind | u32::from(width) << WIDTH_SHIFT }
    }

    #[inline(always)]
    pub fn value(&self) -> Dword {
        match self.tag {
            tag if tag & BANKS != 0 => Dword::Temp(Temp(self.bits)),
            tag if tag & CONST != 0 => Dword::Const(self.bits),
            tag if tag & PHYSICAL != 0 => Dword::Physical(Reg(self.bits as u16)),
            tag if tag & OFF != 0 => Dword::Off,
            _ => Dword::Undef,
        }
    }

    #[inline(always)]
    pub fn temp(&self) -> Option<Temp> {
        (self.tag & BANKS != 0).then_some(Temp(self.bits))
    }

    /// Its value, if that is of this bank.
    #[inline(always)]
    pub fn temp_in(&self, bank: Bank) -> Option<Temp> {
        (self.tag & bit(bank) != 0).then_some(Temp(self.bits))
    }

    #[inline(always)]
    pub fn temp_and_bank(&self) -> Option<(Temp, Bank)> {
        // Unlike a look-up in `Bank::ALL`, this compiles to nothing.
        let bank = match self.tag.trailing_zeros() % Bank::COUNT as u32 {
            0 => Bank::Sgpr,
            1 => Bank::Vgpr,
            2 => Bank::Agpr,
            _ => Bank::WholeWave,
        };
        self.temp().map(|temp| (temp, bank))
    }

    #[inline(always)]
    pub fn bank(&self) -> Option<Bank> {
        self.temp_and_bank().map(|(_, bank)| bank)
    }

    #[inline(always)]
    pub fn is_undefined(&self) -> bool {
        self.tag & UNDEF != 0
    }

    #[inline(always)]
    pub fn physical(&self) -> Option<Reg> {
        (self.tag & PHYSICAL != 0).then_some(Reg(self.bits as u16))
    }

    /// Before allocation, the register that an ABI or the encoding demands, if any. After it, the one assigned.
    /// A physical register has none.
    #[inline(always)]
    pub fn reg(&self) -> Option<Reg> {
        ((self.tag >> REGISTER_SHIFT) as u16).checked_sub(1).map(Reg)
    }

    /// After allocation, the register that the instruction names here, also if that is outside allocation.
    #[inline(always)]
    pub fn named_register(&self) -> Option<Reg> {
        self.reg().or(self.physical())
    }

    #[inline(always)]
    pub fn set_reg(&mut self, reg: Option<Reg>) {
        self.tag = self.tag & !REGISTER | reg.map_or(0, |reg| u32::from(reg.0) + 1) << REGISTER_SHIFT;
    }

    /// The number of slots in the operand that starts here; 0 in its later slots.
    #[inline(always)]
    pub fn width(&self) -> u8 {
        (self.tag >> WIDTH_SHIFT) as u8
    }
}

/// What kinds of slot a run of them has. It lets passes take a short way through most instructions.
#[derive(Clone, Copy)]
pub struct SlotSummary(u32);

impl SlotSummary {
    #[inline(always)]
    pub fn of(slots: &[Slot]) -> Self {
        SlotSummary(slots.iter().fold(0, |tags, slot| tags | slot.tag))
    }

    #[inline(always)]
    pub fn has_values_in(self, bank: Bank) -> bool {
        self.0 & bit(bank) != 0
    }

    #[inline(always)]
    pub fn has_tuples(self) -> bool {
        (self.0 >> WIDTH_SHIFT) as u8 > 1
    }

    #[inline(always)]
    pub fn has_registers(self) -> bool {
        self.0 & REGISTER != 0
    }

    #[inline(always)]
    pub fn has_undefined(self) -> bool {
        self.0 & UNDEF != 0
    }

    #[inline(always)]
    pub fn has_physical(self) -> bool {
        self.0 & PHYSICAL != 0
    }
}

impl fmt::Debug for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Slot").field(&self.value()).field(&self.reg()).field(&self.width()).finish()
    }
}

/// Splits a run of slots into its operands.
#[inline]
pub fn operands(slots: &[Slot]) -> impl Iterator<Item = &[Slot]> + Clone {
    let mut rest = slots;
    std::iter::from_fn(move || {
        let operand;
        (operand, rest) = rest.split_at(rest.first()?.width().into());
        Some(operand)
    })
}
