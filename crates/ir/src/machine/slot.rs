//! Operands, dword by dword.

use std::fmt;

use cranelift_entity::{PrimaryMap, entity_impl};
use rgc_isa::Reg;

use super::Bank;

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Temp(u32);
entity_impl!(Temp, "%");

/// What one dword of an operand is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    reg: u16,
    /// The number of a value's bank, or one of the kinds below.
    kind: u8,
    width: u8,
}

const _: () = assert!(size_of::<Slot>() == 8);

const CONST: u8 = Bank::COUNT as u8;
const OFF: u8 = CONST + 1;
const UNDEF: u8 = CONST + 2;
const PHYSICAL: u8 = CONST + 3;

const NO_REGISTER: u16 = u16::MAX;

impl Slot {
    #[inline(always)]
    pub(super) fn new(value: Dword, width: u8, banks: &PrimaryMap<Temp, Bank>) -> Self {
        let (kind, bits) = match value {
            Dword::Temp(temp) => (banks[temp] as u8, temp.0),
            Dword::Const(bits) => (CONST, bits),
            Dword::Undef => (UNDEF, 0),
            Dword::Physical(reg) => (PHYSICAL, reg.0.into()),
            Dword::Off => (OFF, 0),
        };
        Slot { bits, reg: NO_REGISTER, kind, width }
    }

    #[inline(always)]
    pub fn value(&self) -> Dword {
        match self.kind {
            ..CONST => Dword::Temp(Temp(self.bits)),
            CONST => Dword::Const(self.bits),
            OFF => Dword::Off,
            UNDEF => Dword::Undef,
            _ => Dword::Physical(Reg(self.bits as u16)),
        }
    }

    #[inline(always)]
    pub fn temp(&self) -> Option<Temp> {
        (self.kind < CONST).then_some(Temp(self.bits))
    }

    /// Its value, if that is of this bank.
    #[inline(always)]
    pub fn temp_in(&self, bank: Bank) -> Option<Temp> {
        (self.kind == bank as u8).then_some(Temp(self.bits))
    }

    #[inline(always)]
    pub fn bank(&self) -> Option<Bank> {
        Bank::ALL.get(usize::from(self.kind)).copied()
    }

    #[inline(always)]
    pub fn is_undefined(&self) -> bool {
        self.kind == UNDEF
    }

    #[inline(always)]
    pub fn physical(&self) -> Option<Reg> {
        (self.kind == PHYSICAL).then_some(Reg(self.bits as u16))
    }

    /// Before allocation, the register that an ABI or the encoding demands, if any. After it, the one assigned.
    #[inline(always)]
    pub fn reg(&self) -> Option<Reg> {
        (self.reg != NO_REGISTER).then_some(Reg(self.reg))
    }

    #[inline(always)]
    pub fn set_reg(&mut self, reg: Option<Reg>) {
        self.reg = reg.map_or(NO_REGISTER, |reg| reg.0);
    }

    /// The number of slots in the operand that starts here; 0 in its later slots.
    #[inline(always)]
    pub fn width(&self) -> u8 {
        self.width
    }
}

impl fmt::Debug for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Slot").field(&self.value()).field(&self.reg()).field(&self.width).finish()
    }
}

/// Splits a run of slots into its operands.
#[inline]
pub fn operands(slots: &[Slot]) -> impl Iterator<Item = &[Slot]> + Clone {
    let mut rest = slots;
    std::iter::from_fn(move || {
        let operand;
        (operand, rest) = rest.split_at(rest.first()?.width.into());
        Some(operand)
    })
}
