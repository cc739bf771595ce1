//! Machine instructions and their operands.

use std::ops::Range;

use bitflags::bitflags;
use cranelift_entity::entity_impl;
use rgc_isa::{Class, Modifiers, Opcode, Reg};

use crate::Origin;
use crate::generic::{FunctionId, SymbolId};

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Temp(u32);
entity_impl!(Temp, "%");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bank {
    /// `vcc` is allocated as part of this bank.
    Sgpr,
    Vgpr,
    /// Written in inactive lanes too, so it never shares a register with a `Vgpr` value. Lives within one block.
    WholeWave,
}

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

/// One dword of an operand, in its instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub value: Dword,
    /// Before allocation, the register that an ABI or the encoding demands, if any. After it, the one assigned.
    pub reg: Option<Reg>,
    /// The number of slots in the operand that starts here; 0 in its later slots.
    pub width: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    /// Operands follow the opcode table, which also gives tied and early-clobber operands and implicit registers.
    /// Further sources are implicit ones: scalar ones such as the `vcc` of `v_div_fmas`, or the first definition's old
    /// value, which is tied to it, where DPP, SDWA, a 16-bit result or a load with a status dword leaves
    /// a part unwritten.
    ///
    /// A conditional branch has no operand but `vcc`; it goes to the first wave successor when taken, else to the second.
    /// A block with one successor and no terminator goes there.
    Hardware(Opcode),
    /// Defines the function's inputs in fixed registers. What precedes it in the entry block is a prologue that uses
    /// physical registers only, and stays as it is.
    Start,
    /// One definition. An SGPR phi has a source per wave predecessor and a VGPR phi one per lane predecessor: a
    /// value of the same bank, a constant or `Undef`. Phis come first in their block, and each of those
    /// predecessors has no other successor.
    Phi,
    /// Defines an SGPR pair as the symbol's address. Overwrites `scc`.
    SymbolAddress(SymbolId),
    /// The first source is the callee's address; other sources and the definitions have fixed registers. Overwrites
    /// `scc` and every register that the callee need not save. `saves_graphics` selects `amdgpu_gfx`'s set.
    /// The callee is known to write no VGPR from `written_vgprs` up.
    Call { callee: Option<FunctionId>, saves_graphics: bool, written_vgprs: u16 },
    /// Sources have fixed registers. A shader runs on into its epilog. In a callable function, the first source is
    /// the return address, in any SGPR pair.
    Return,
    /// An index into the function's `inline_asm`. Definitions are its outputs and sources its inputs.
    InlineAsm(u32),
    /// Waits until earlier accesses of these kinds are complete. Emits nothing when there are none.
    Wait(Pending),
    /// Emits nothing, and nothing is scheduled across it.
    SchedulingBarrier,
    /// Stores its source in the spill slots of its bank from this one on. Exists only during allocation.
    Spill(u32),
    /// The reverse of `Spill`.
    Reload(u32),
}

impl Op {
    /// Whether it can only be the last instruction of its block.
    pub fn is_terminator(self) -> bool {
        match self {
            Op::Hardware(opcode) => opcode == Opcode::S_ENDPGM || opcode.class() == Class::Branch,
            other => other == Op::Return,
        }
    }
}

bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Pending: u8 {
        const VECTOR_LOADS = 1;
        const VECTOR_STORES = 1 << 1;
        const LDS = 1 << 2;
        const SCALAR_LOADS = 1 << 3;
    }
}

bitflags! {
    /// What orders an instruction against others, beyond its registers. A load of constant memory has none.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Effects: u8 {
        const READS_GLOBAL = 1;
        const READS_LDS = 1 << 1;
        const READS_SCRATCH = 1 << 2;
        const WRITES_GLOBAL = 1 << 3;
        const WRITES_LDS = 1 << 4;
        const WRITES_SCRATCH = 1 << 5;
        /// Keeps its order among instructions with this flag, and is never removed.
        const ORDERED = 1 << 6;
        /// Changes the float mode: no vector instruction moves across it.
        const WRITES_MODE = 1 << 7;
    }
}

/// The lanes that an instruction runs in. After allocation, runs of the same kind are wrapped in writes of `exec`
/// that overwrite `scc`, so `scc` is never live across or into an instruction that is not `Active`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lanes {
    #[default]
    Active,
    /// The active lanes without a pixel shader's helper lanes.
    Exact,
    /// Every lane of a quad that has an active one.
    WholeQuad,
    WholeWave,
}

#[derive(Clone, Debug)]
pub struct Inst {
    pub op: Op,
    pub mods: Modifiers,
    pub effects: Effects,
    pub lanes: Lanes,
    pub origin: Origin,
    /// Where its slots start in the function's pool: definitions, then sources.
    pub first_slot: u32,
    pub def_count: u16,
    pub use_count: u16,
}

impl Inst {
    #[inline]
    pub fn def_range(&self) -> Range<usize> {
        let start = self.first_slot as usize;
        start..start + self.def_count as usize
    }

    #[inline]
    pub fn use_range(&self) -> Range<usize> {
        let start = self.def_range().end;
        start..start + self.use_count as usize
    }
}

impl Slot {
    #[inline]
    pub fn temp(&self) -> Option<Temp> {
        match self.value {
            Dword::Temp(temp) => Some(temp),
            _ => None,
        }
    }
}

/// Splits a run of slots into its operands.
#[inline]
pub fn operands(slots: &[Slot]) -> impl Iterator<Item = &[Slot]> {
    let mut rest = slots;
    std::iter::from_fn(move || {
        let operand;
        (operand, rest) = rest.split_at(rest.first()?.width.into());
        Some(operand)
    })
}
