//! Machine instructions.

use std::ops::Range;

use bitflags::bitflags;
use cranelift_entity::packed_option::PackedOption;
use rgc_isa::{Class, Modifiers, Opcode};

use super::PlaceId;
use crate::Origin;
use crate::generic::{Convention, FunctionId, GlobalId, SymbolId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    /// Operands follow the opcode table, which also gives tied and early-clobber operands and implicit registers.
    /// Further sources are implicit ones: scalar ones such as the `vcc` of `v_div_fmas`, an MFMA's scales, or the first definition's old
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
    /// Defines an SGPR pair as the variable's address, or one register as its low half. Overwrites `scc`.
    GlobalAddress(GlobalId),
    /// Likewise.
    FunctionAddress(FunctionId),
    /// The first source is the callee's address; other sources and the definitions have fixed registers. Overwrites
    /// `scc` and every register that the callee need not save. `saves_graphics` selects `amdgpu_gfx`'s set.
    Call {
        callee: PackedOption<FunctionId>,
        saves_graphics: bool,
        written: Written,
    },
    /// Sources have fixed registers. A shader runs on into its epilog. In a callable function, the first source is
    /// the return address, in any SGPR pair.
    Return,
    /// Ends the wave. It is no terminator: in the graphs, control goes on.
    EndProgram,
    /// Ends the wave in a trap handler that needs the queue's address, which is the source. No terminator either.
    TrapWithQueue,
    /// Jumps to the first source with the second in `exec`. The others have fixed registers. No terminator either.
    Chain,
    /// An index into the function's `inline_asm`. Definitions are its outputs and sources its inputs.
    InlineAsm(u32),
    /// Waits until earlier accesses of these kinds are complete. Emits nothing when there are none.
    Wait(Pending),
    Marks(Marks),
    /// Emits nothing, and nothing is scheduled across it but the [`InstKinds`] of its constant source, if it has one.
    SchedulingBarrier,
    /// Emits nothing. Its sources are [`InstKinds`], a count and the number of a pipeline: so many earlier instructions
    /// of those kinds are to follow the pipeline's previous group.
    SchedulingGroup,
    /// Emits nothing. Its source picks a pattern for its region, as that of `llvm.amdgcn.iglp.opt` does.
    SchedulingStrategy,
    /// Stores its source in the spill slots of its bank from this one on. Exists only during allocation.
    Spill(u32),
    /// The reverse of `Spill`.
    Reload(u32),
}

/// A callee writes only so many of the lowest registers, and `vcc`. The highest count stands for any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written {
    pub sgprs: u8,
    pub vgprs: u8,
}

impl Written {
    pub const ANY: Written = Written { sgprs: u8::MAX, vgprs: u8::MAX };

    pub fn below(sgprs: u32, vgprs: u32) -> Self {
        let [sgprs, vgprs] = [sgprs, vgprs].map(|count| count.try_into().unwrap_or(u8::MAX));
        Written { sgprs, vgprs }
    }

    pub fn spares(self, reg: rgc_isa::Reg) -> bool {
        let count = if reg.is_vgpr() { self.vgprs } else { self.sgprs };
        (reg.is_vgpr() || reg.is_sgpr()) && count != u8::MAX && reg.index() >= count.into()
    }
}

impl Op {
    pub fn address_of(symbol: SymbolId) -> Self {
        match symbol {
            SymbolId::Global(id) => Op::GlobalAddress(id),
            SymbolId::Function(id) => Op::FunctionAddress(id),
        }
    }

    pub fn call(callee: Option<FunctionId>, convention: Convention) -> Self {
        let saves_graphics = convention.is_graphics();
        Op::Call { callee: callee.into(), saves_graphics, written: Written::ANY }
    }

    /// Whether it can only be the last instruction of its block.
    #[inline]
    pub fn is_terminator(self) -> bool {
        match self {
            Op::Hardware(opcode) => opcode == Opcode::S_ENDPGM || opcode.class() == Class::Branch,
            other => matches!(other, Op::Return),
        }
    }
}

/// A mark is complete when the asynchronous loads before it are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    /// Emits nothing.
    Add,
    /// Waits until at most this many of the latest marks are incomplete.
    Await(u8),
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

bitflags! {
    /// The instructions that a scheduling hint is about, with the bits of `llvm.amdgcn.sched.barrier`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct InstKinds: u32 {
        const ARITHMETIC = 1;
        /// Without matrix and transcendental instructions.
        const VALU = 1 << 1;
        const SALU = 1 << 2;
        const MATRIX = 1 << 3;
        const VMEM = 1 << 4;
        const VMEM_READ = 1 << 5;
        const VMEM_WRITE = 1 << 6;
        const LDS = 1 << 7;
        const LDS_READ = 1 << 8;
        const LDS_WRITE = 1 << 9;
        const TRANSCENDENTAL = 1 << 10;
        const MEMORY = 0b11_1111 << 4;
    }
}

impl Effects {
    /// Keeps an instruction in order with every access to memory.
    pub const EVERY_ACCESS: Effects = Effects::all().difference(Effects::WRITES_MODE);
    pub const WRITES: Effects = Effects::WRITES_GLOBAL.union(Effects::WRITES_LDS).union(Effects::WRITES_SCRATCH);

    /// The writes to the memory that it reads.
    #[inline]
    pub fn writes_of_reads(self) -> Effects {
        Effects::from_bits_retain(self.bits() << Effects::WRITES_GLOBAL.bits().ilog2()) & Effects::WRITES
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

#[derive(Clone, Copy, Debug)]
pub struct Inst {
    pub op: Op,
    pub mods: Modifiers,
    pub effects: Effects,
    /// Narrows the effects of a plain load or store. Dropping it is always safe.
    pub place: Option<PlaceId>,
    pub lanes: Lanes,
    pub origin: Origin,
    /// Where its slots start in the function's pool: definitions, then sources.
    pub first_slot: u32,
    pub def_count: u16,
    pub use_count: u16,
}

const _: () = assert!(size_of::<Inst>() <= 48);

impl Inst {
    #[inline]
    pub fn is_phi(&self) -> bool {
        matches!(self.op, Op::Phi)
    }

    #[inline]
    pub fn slot_range(&self) -> Range<usize> {
        self.first_slot as usize..self.use_range().end
    }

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
