//! Counts what runs, and estimates how long it takes.
//!
//! A wave issues in order. An instruction starts when its sources are ready and the one before it has issued, and a
//! wait lasts until its memory operations are done. The figures are round ones for comparing two compilations of one
//! kernel; caches, bank conflicts and bandwidth are not modelled.

use rgc_isa::{Class, Feature, Inst, Latency, Reg, Target};

use super::registers::RegisterAccess;

/// Sums over all waves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub waves: u64,
    /// A dual-issue pair counts once, here and in `instructions`.
    pub vector: u64,
    pub scalar: u64,
    pub branches: u64,
    /// Scalar and vector memory, LDS and exports.
    pub memory: u64,
    /// Waits, nops, hints, barriers and messages.
    pub control: u64,
    /// The time that each wave would take with a SIMD to itself.
    pub latency_cycles: u64,
    /// The time for which waves occupy the vector ALU.
    pub vector_cycles: u64,
    /// How many waves fit on a SIMD.
    pub occupancy: u32,
}

impl Statistics {
    /// Instructions that do work: all but `control`.
    pub fn instructions(&self) -> u64 {
        self.vector + self.scalar + self.branches + self.memory
    }

    /// The SIMD time that the waves take on a full GPU, where those that share a SIMD fill each other's stalls.
    pub fn cycles(&self) -> u64 {
        let stalls = self.latency_cycles.saturating_sub(self.vector_cycles);
        self.vector_cycles + stalls / u64::from(self.occupancy.max(1))
    }

    #[inline]
    pub(crate) fn count(&mut self, class: Class, cost: CycleCost) {
        *match class {
            Class::Salu => &mut self.scalar,
            Class::Branch => &mut self.branches,
            Class::Control => &mut self.control,
            _ if class.is_valu() => &mut self.vector,
            _ => &mut self.memory,
        } += 1;
        self.vector_cycles += if class.is_valu() { cost.issue.into() } else { 0 };
    }
}

#[derive(Clone, Copy, Debug)]
pub struct CycleCost {
    /// Cycles until the wave's next instruction can start.
    pub issue: u32,
    /// Cycles until the result is there.
    pub latency: u32,
}

impl CycleCost {
    pub fn of(inst: &Inst, target: &Target) -> Self {
        let is_rdna = target.has(Feature::IssuesEveryCycle);
        // GCN issues for one wave every fourth cycle, and has the result ready by then. RDNA takes 32 lanes a cycle.
        let (slot, pass, depth) = if is_rdna { (1, target.wave_size() / 32, 4) } else { (4, 4, 0) };
        let vector = |passes: u32| (passes * pass, passes * pass + depth);
        let is_fast_double = target.has(Feature::FullRateF64) || target.has(Feature::HalfRateF64);
        let data =
            inst.defs.iter().chain(inst.srcs.last()).map(|operand| u32::from(operand.dwords())).max().unwrap_or(1);
        let (issue, latency) = match (inst.opcode.info().latency, inst.opcode.name()) {
            (_, "s_delay_alu" | "s_clause") => (0, 0),
            (_, "s_nop") => (slot * (u32::from(inst.mods.simm16 & 15) + 1), 0),
            (Latency::Salu | Latency::Branch, _) => (slot, 2),
            (Latency::Valu | Latency::Conversion, _) => vector(1),
            (Latency::SlowValu | Latency::Transcendental, _) => vector(4),
            (Latency::Double, _) => vector(if is_fast_double { 2 } else { 16 }),
            (Latency::DoubleTranscendental, _) => vector(if is_fast_double { 4 } else { 32 }),
            (Latency::Matrix, _) if is_rdna => (32, 32 + depth),
            (Latency::Matrix, _) => (2 * data.max(8), 2 * data.max(8)),
            (Latency::Smem, _) => (slot, 40),
            (Latency::Lds, _) => (pass * data.max(1), 64),
            (Latency::Export, _) => (pass, 16),
            (Latency::Vmem, _) => (pass * data.max(1), 320),
            (Latency::Sample, _) => (4 * pass, 400),
        };
        Self { issue, latency }
    }
}

/// One wave's time.
#[derive(Clone)]
pub struct Clock {
    pub now: u64,
    ready: Box<[u64; Reg::COUNT]>,
}

impl Clock {
    /// The cycles that fetching from a new address takes.
    pub const JUMP: u64 = 16;

    pub fn new() -> Self {
        Self { now: 0, ready: Box::new([0; Reg::COUNT]) }
    }

    /// Returns the cycle at which the instruction's result is there. Wait counters guard the results of loads, so
    /// only those of the ALUs belong in `writes`.
    #[inline]
    pub fn issue(&mut self, reads: &[RegisterAccess], writes: &[RegisterAccess], cost: CycleCost) -> u64 {
        let start = reads.iter().flat_map(|access| &self.ready[access.range()]).fold(self.now, |a, &b| a.max(b));
        let done = start + u64::from(cost.latency);
        for access in writes {
            self.ready[access.range()].fill(done);
        }
        self.now = start + u64::from(cost.issue);
        done
    }

    pub fn stall_until(&mut self, cycle: u64) {
        self.now = self.now.max(cycle);
    }
}
