//! Waves, and what they share.

pub mod arrivals;
pub mod outputs;
pub mod registers;
pub mod sync;
pub mod timing;
pub mod waits;

use std::cell::Cell;

use rgc_isa::{Feature, Reg, Target};

use crate::alu::{Batch, Mode};
use crate::fault::WaveSite;
use crate::memory::{Memory, Segment};
use arrivals::Arrivals;
use outputs::Graphics;
use registers::RegisterFiles;
use sync::{Rendezvouses, WaveSync, WorkgroupSync};
use timing::Clock;
use waits::Waits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WaveStatus {
    Running,
    AtBarrier,
    Ended,
}

pub struct Wave {
    pub registers: RegisterFiles,
    pub waits: Waits,
    pub clock: Clock,
    /// One segment for each lane.
    pub scratch: Vec<Segment>,
    /// Where this wave's scratch memory starts, from the base that all waves are given.
    pub scratch_offset: u32,
    /// The hardware register that holds the flat scratch address on some GPUs.
    pub flat_scratch: [u32; 2],
    /// Whether `m0` says by how much to move vector operands.
    pub indexes_vgprs: bool,
    /// Set by a flat access that goes to LDS, where only such accesses are waited for on the LDS counter.
    pub flat_reached_lds: Cell<bool>,
    /// The current instruction.
    pub site: WaveSite,
    pub barriers_signalled: u32,
    pub sync: WaveSync,
    pub trap_status: u32,
    pub state: WaveStatus,
}

impl Wave {
    /// With the registers below `end`.
    pub fn new(target: &Target, end: Reg, site: WaveSite, mode: Mode, scratch_size: u32) -> Self {
        let lanes = target.wave_size() as usize;
        let mode = if target.has(Feature::IeeeMode) { mode } else { mode.without_ieee_bits() };
        Self {
            registers: RegisterFiles::new(lanes, end, mode),
            waits: Waits::new(),
            clock: Clock::new(),
            scratch: vec![Segment::new("scratch", scratch_size); lanes],
            scratch_offset: 0,
            flat_scratch: [0; 2],
            indexes_vgprs: false,
            flat_reached_lds: Cell::new(false),
            site,
            barriers_signalled: 0,
            sync: WaveSync::default(),
            trap_status: 0,
            state: WaveStatus::Running,
        }
    }

    /// Defines consecutive scalar registers, and returns the one after them.
    pub fn initialize_scalars(&mut self, first: Reg, values: &[u32]) -> Reg {
        values.iter().fold(first, |reg, &value| {
            self.registers.initialize(reg, 0, value);
            reg.offset(1)
        })
    }
}

pub fn halves(value: u64) -> [u32; 2] {
    [value as u32, (value >> 32) as u32]
}

/// What all waves of a workgroup can reach.
pub struct WorkgroupState<'a> {
    pub memory: Memory<'a>,
    pub lds: Segment,
    pub arrivals: Arrivals<'a>,
    pub sync: WorkgroupSync,
    /// Those of global wave sync, which all workgroups share.
    pub resources: Rendezvouses,
    /// The address of the queue that has launched the kernel.
    pub queue: Option<u64>,
    pub graphics: Graphics,
    pub batch: Box<Batch>,
    /// Set by an ALU instruction that meets something that is not emulated.
    pub unsupported: Option<&'static str>,
}
