//! The loop that runs a workgroup's waves.

use std::io::Write;

use rgc_isa::{Reg, Target};

use crate::address_map::{IMAGE, RETURN_ADDRESS};
use crate::alu::Batch;
use crate::fault::{Fault, Finding, RegisterName, RunError, WaveSite, WaveStop, locate};
use crate::hostcall::Hostcall;
use crate::lower::{Action, NextStep, Operation};
use crate::machine::arrivals::Arrivals;
use crate::machine::outputs::Graphics;
use crate::machine::registers::{LaneScope, RegisterAccess, each_lane};
use crate::machine::sync::{WorkgroupSync, rendezvouses};
use crate::machine::timing::{Clock, Statistics};
use crate::machine::waits::CompletionStream;
use crate::machine::{Wave, WaveStatus, WorkgroupState};
use crate::memory::{Memory, Segment};
use crate::program::DecodedProgram;
use crate::{CodeObject, Options};

/// How many instructions a wave runs before the next one gets a turn, in case it spins on that one.
const TIME_SLICE: u32 = 1 << 14;

/// A workgroup that sleeps or waits this often may be waiting for another, so those get a turn.
const PATIENCE: u32 = 16;

/// One that has begun.
pub struct Workgroup<'a> {
    pub waves: Vec<Wave>,
    /// These three are in the [`WorkgroupState`] while it runs.
    lds: Segment,
    arrivals: Arrivals<'a>,
    sync: WorkgroupSync,
    steps: u64,
}

impl<'a> Workgroup<'a> {
    pub fn new(object: &'a CodeObject, waves: Vec<Wave>, lds_size: u32) -> Self {
        let (lds, arrivals) = (Segment::new("LDS", lds_size), Arrivals::new(object));
        Self { waves, lds, arrivals, sync: WorkgroupSync::default(), steps: 0 }
    }

    fn trade_state(&mut self, shared: &mut WorkgroupState<'a>) {
        std::mem::swap(&mut self.lds, &mut shared.lds);
        std::mem::swap(&mut self.arrivals, &mut shared.arrivals);
        std::mem::swap(&mut self.sync, &mut shared.sync);
    }
}

pub struct Machine<'a> {
    pub program: DecodedProgram<'a>,
    pub shared: WorkgroupState<'a>,
    pub statistics: Statistics,
    /// A shader part ends by running past its last instruction, which is here.
    pub falls_out_at: Option<usize>,
    pub hostcall: Option<Hostcall>,
    printed: &'a mut String,
    step_limit: u64,
    trace: Option<&'a mut dyn Write>,
}

impl<'a> Machine<'a> {
    pub fn new(
        program: DecodedProgram<'a>,
        options: &Options,
        trace: Option<&'a mut dyn Write>,
        printed: &'a mut String,
    ) -> Self {
        let shared = WorkgroupState {
            memory: Memory::new(program.object),
            lds: Segment::new("LDS", 0),
            arrivals: Arrivals::new(program.object),
            sync: WorkgroupSync::default(),
            resources: rendezvouses(0),
            queue: None,
            graphics: Graphics::default(),
            batch: Box::new(Batch::new(0, options.rounding_noise)),
            unsupported: None,
        };
        Self {
            program,
            shared,
            statistics: Statistics::default(),
            falls_out_at: None,
            hostcall: None,
            printed,
            step_limit: options.step_limit,
            trace,
        }
    }

    /// Runs a workgroup until it ends, which gives true, or seems to wait for others.
    pub fn advance(&mut self, group: &mut Workgroup<'a>) -> Result<bool, RunError> {
        group.trade_state(&mut self.shared);
        let has_ended = self.take_turns(&mut group.waves, &mut group.steps);
        group.trade_state(&mut self.shared);
        has_ended
    }

    fn take_turns(&mut self, waves: &mut [Wave], steps: &mut u64) -> Result<bool, RunError> {
        let mut idle_rounds = 0;
        while waves.iter().any(|wave| wave.state != WaveStatus::Ended) {
            if idle_rounds == PATIENCE {
                return Ok(false);
            }
            let mut is_idle = false;
            for wave in waves.iter_mut() {
                is_idle |= self.run_slice(wave, steps)?;
            }
            idle_rounds += u32::from(is_idle);
            let mut waiting = waves.iter().filter(|wave| wave.state == WaveStatus::AtBarrier).map(|wave| wave.site.pc);
            if let Some(first) = waiting.next() {
                self.shared.arrivals.are_out_of_step = waiting.any(|other| other != first);
            }
            release_barrier(waves);
        }
        self.statistics.waves += waves.len() as u64;
        self.statistics.latency_cycles += waves.iter().map(|wave| wave.clock.now).sum::<u64>();
        Ok(true)
    }

    /// Gives whether the wave has asked to let others run.
    fn run_slice(&mut self, wave: &mut Wave, steps: &mut u64) -> Result<bool, RunError> {
        for _ in 0..TIME_SLICE {
            if wave.state != WaveStatus::Running {
                break;
            }
            *steps += 1;
            let site = wave.site;
            let flow = if *steps > self.step_limit {
                Err(Finding::StepLimit(self.step_limit).into())
            } else {
                self.step(wave)
            };
            if self.trace.is_some() {
                self.trace_step(wave, site)?;
            }
            match flow {
                Ok(NextStep::Yield | NextStep::Stay) => return Ok(true),
                Ok(_) => {}
                Err(WaveStop(stop)) => return Err(self.fault(stop.0, WaveSite { lane: stop.1, ..site })),
            }
        }
        Ok(false)
    }

    #[inline]
    fn step(&mut self, wave: &mut Wave) -> Result<NextStep, WaveStop> {
        let (object, target) = (self.program.object, self.program.target);
        let moved;
        let mut op = self.program.fetch(wave.site.pc)?;
        if op.is_relative || wave.indexes_vgprs && op.class.is_valu() {
            moved = self.program.fetch_relative(wave)?;
            op = &moved;
        }
        self.statistics.count(op.class, op.cost);
        let flow = execute(op, wave, &mut self.shared, object, &target)?;
        let next = wave.site.pc + op.size;
        if let (NextStep::Yield, Some(hostcall)) = (flow, &mut self.hostcall) {
            hostcall.serve(&mut self.shared.memory, self.printed)?;
        }
        match flow {
            NextStep::End | NextStep::Jump(RETURN_ADDRESS) => wave.state = WaveStatus::Ended,
            NextStep::Jump(address) if Some(address.wrapping_sub(IMAGE) as usize) == self.falls_out_at => {
                wave.state = WaveStatus::Ended;
            }
            NextStep::Jump(address) => {
                wave.site.pc = self.program.code_offset(address)?;
                wave.clock.now += Clock::JUMP;
            }
            NextStep::Stay => {}
            _ if Some(next) == self.falls_out_at => wave.state = WaveStatus::Ended,
            NextStep::Barrier => (wave.site.pc, wave.state) = (next, WaveStatus::AtBarrier),
            NextStep::Next | NextStep::Yield => wave.site.pc = next,
        }
        let completed = if wave.state == WaveStatus::Ended { u64::MAX } else { wave.waits.completed_loads() };
        self.shared.arrivals.note_completed(wave.site.wave, completed);
        Ok(flow)
    }

    pub fn fault(&self, finding: Finding, site: WaveSite) -> RunError {
        let WaveSite { pc, workgroup, wave, lane } = site;
        let (location, instruction) = (locate(self.program.object, pc), self.program.text(pc));
        RunError::Fault(Box::new(Fault { finding, location, instruction, workgroup, wave, lane }))
    }

    /// Prints an instruction that has run, and the registers that it wrote; `?` marks undefined bits.
    #[cold]
    fn trace_step(&mut self, wave: &Wave, site: WaveSite) -> std::io::Result<()> {
        let Some(out) = &mut self.trace else { return Ok(()) };
        let (WaveSite { pc, workgroup: [x, y, z], .. }, registers) = (site, &wave.registers);
        writeln!(out, "[{x},{y},{z}/{}] {}: {}", site.wave, locate(self.program.object, pc), self.program.text(pc))?;
        let writes = self.program.fetch(pc).map(|op| op.writes.clone()).unwrap_or_default();
        for reg in writes.iter().flat_map(|access| access.regs()) {
            write!(out, "    {} =", RegisterName(reg))?;
            for lane in 0..if reg.is_scalar() { 1 } else { registers.lanes } {
                let datum = registers.datum(reg, 1, lane);
                match reg.is_scalar() || each_lane(registers.exec()).any(|active| active == lane) {
                    true => write!(out, " {:08x}{}", datum.bits, if datum.undefined != 0 { "?" } else { "" })?,
                    false => write!(out, " -")?,
                }
            }
            writeln!(out)?;
        }
        Ok(())
    }
}

#[inline]
fn execute(
    op: &Operation,
    wave: &mut Wave,
    shared: &mut WorkgroupState,
    object: &CodeObject,
    target: &Target,
) -> Result<NextStep, WaveStop> {
    for &(stream, allowed) in &op.waits {
        wave.clock.stall_until(wave.waits.wait(stream, allowed.into()));
    }
    if let Some((register, load)) =
        wave.waits.conflict(&op.reads, &[]).or_else(|| wave.waits.conflict(&op.writes, &op.streams))
    {
        let finding = Finding::MissingWait { register, load: locate(object, load) };
        let lane = each_lane(wave.registers.exec()).next().filter(|_| register.is_vector());
        return Err(WaveStop(Box::new((finding, lane.map(|lane| lane as u32)))));
    }
    let done = wave.clock.issue(&op.reads, if op.streams.is_empty() { &op.writes } else { &[] }, op.cost);
    let flow = match &op.action {
        Action::Compute(run) => {
            wave.registers.compute(&op.reads, &op.writes, |registers| run(registers, shared));
            shared.unsupported.take().map_or(Ok(NextStep::Next), |what| Err(Finding::unsupported(what)))?
        }
        Action::Effect(run) => run(wave, shared)?,
        Action::Nothing => NextStep::Next,
    };
    for stream in
        op.streams.iter().copied().chain(wave.flat_reached_lds.take().then_some(CompletionStream::UnorderedScalar))
    {
        wave.waits.issue(stream, op.writes.first().copied(), wave.site.pc, done);
    }
    if op.writes_exec {
        let exec = RegisterAccess {
            first: Reg::EXEC,
            count: target.lane_mask_dwords(),
            scope: LaneScope::All,
            bits: u32::MAX,
        };
        wave.registers.require_defined(&[exec], "which lanes run")?;
    }
    Ok(flow)
}

/// Lets waves go on from a barrier once every wave that still lives has signalled it.
fn release_barrier(waves: &mut [Wave]) {
    let living = || waves.iter().filter(|wave| wave.state != WaveStatus::Ended);
    let Some(reached) = living().map(|wave| wave.barriers_signalled).min() else { return };
    let now = living().map(|wave| wave.clock.now).max().unwrap_or(0);
    for wave in
        waves.iter_mut().filter(|wave| wave.state == WaveStatus::AtBarrier && wave.barriers_signalled <= reached)
    {
        wave.state = WaveStatus::Running;
        wave.clock.stall_until(now);
    }
}
