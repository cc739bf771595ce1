//! The machine IR: hardware instructions over 32-bit SSA values.
//!
//! Every [`Temp`] fills one register. A wider operand is a run of [`Slot`]s, whose values the allocator brings
//! into neighbouring registers, so nothing builds or splits tuples. A narrower value sits in the low bits, and
//! the bits above it are arbitrary. An instruction that writes half a register takes the rest as a tied source.
//!
//! A function has two control-flow graphs, neither with critical edges. The wave graph is what the program counter
//! follows, and SGPR values live on it. The lane graph is what one lane sees, and VGPR and AGPR values live on it. Blocks
//! without lane edges only steer the wave and touch no VGPR. In every other block, `exec` holds that block's lanes
//! from the first instruction to the last (less lanes that are gone for good), so a VGPR may be copied anywhere.
//!
//! Blocks are numbered in layout order. That order is topological in both graphs but for back edges, a loop is
//! contiguous, and its header has two predecessors: first the preheader, then the latch.

mod abi;
mod bank;
mod constraints;
pub mod convention;
mod flow;
mod function;
mod inst;
mod place;
mod regset;
mod slot;
mod text;
mod verify;

pub use abi::*;
pub use bank::Bank;
pub use flow::Flow;
pub use function::*;
pub use inst::*;
pub use place::{ByteSpan, FillGroups, Place, PlaceId};
pub use regset::{RegIndex, RegSet};
pub use slot::{Dword, Slot, SlotSummary, Temp, operands};
pub use verify::{verify, verify_allocated};
