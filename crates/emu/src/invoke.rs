//! Runs a graphics stage or a plain function from given registers, and records what it does.
//!
//! All memory outside the code object is open: it reads as a function of the address, so any pointer or descriptor
//! leads somewhere, and what is stored there is recorded.

use std::collections::BTreeMap;
use std::ops::Range;

use rgc_isa::{Feature, Reg};

use crate::address_map::{RETURN_ADDRESS, SCRATCH_DESCRIPTOR_BASE};
use crate::alu::Mode;
use crate::fault::{Finding, RunError, WaveSite, locate};
use crate::interpreter::{Machine, Workgroup};
use crate::launch::scratch_descriptor;
use crate::lower::ImageShapes;
use crate::machine::outputs::{Graphics, Words, words};
use crate::machine::registers::{LaneScope, RegisterAccess, Word};
use crate::machine::{Wave, halves};
use crate::memory::OpenMemory;
use crate::program::{Declared, DecodedProgram};
use crate::{Emulator, Statistics};

const STACK_SIZE: u32 = 1 << 20;
const RETURN_ADDRESS_REGISTER: Reg = Reg::sgpr(30);
const STACK_POINTER: Reg = Reg::sgpr(32);

#[derive(Clone, Debug, Default)]
pub struct WaveState {
    pub exec: u64,
    pub registers: Vec<(Reg, Words)>,
}

pub struct Invocation<'a> {
    pub function: &'a str,
    pub wave_size: u32,
    /// The function follows the C calling convention: it gets a return address, a stack and, where the GPU needs
    /// one, the scratch descriptor in s0 to s3. Otherwise it is a shader, which ends with `s_endpgm` or with its code.
    pub is_callable: bool,
    pub mode: Mode,
    /// The waves of one workgroup as they start. Registers that are not listed are undefined.
    pub waves: Vec<WaveState>,
    /// The registers to record at the end.
    pub results: Vec<Reg>,
    pub lds_size: u32,
    pub image_shapes: ImageShapes,
    /// What open memory holds at a multiple of four.
    pub memory: &'a dyn Fn(u64) -> u32,
}

#[derive(Clone, Debug)]
pub struct Record {
    pub graphics: Graphics,
    /// The final value of each word of open memory that was written.
    pub stores: BTreeMap<u64, Word>,
    /// The waves as they end, with the registers that were asked for.
    pub waves: Vec<WaveState>,
    pub statistics: Statistics,
    /// The parts of the image that ran.
    pub covered: Vec<Range<usize>>,
}

impl Emulator<'_> {
    pub fn invoke(&mut self, invocation: &Invocation) -> Result<Record, RunError> {
        let function = self.object.function(invocation.function);
        let function =
            function.ok_or_else(|| RunError::Launch(format!("there is no function `{}`", invocation.function)))?;
        let target = self.target(invocation.wave_size)?;
        let (vgprs, agprs) = (target.limits().vgprs, target.limits().agprs);
        let declared = Declared { sgprs: target.addressable_sgprs(), vgprs, agprs };
        let program = self.program(target, declared, invocation.image_shapes);
        let waves: Vec<Wave> = (0..)
            .zip(&invocation.waves)
            .map(|(wave, state)| {
                start(&program, invocation, WaveSite { pc: function.range.start, wave, ..WaveSite::default() }, state)
            })
            .collect();

        let mut group = Workgroup::new(self.object, waves, invocation.lds_size);
        let mut machine = self.machine(program);
        machine.falls_out_at = Some(function.range.end).filter(|_| !invocation.is_callable);
        machine.shared.memory.open = Some(OpenMemory::new(invocation.memory));
        while !machine.advance(&mut group)? {}

        let waves =
            group.waves.iter().map(|wave| finish(&machine, wave, &invocation.results)).collect::<Result<_, _>>()?;
        let stores = machine.shared.memory.open.map(OpenMemory::into_stores).unwrap_or_default();
        Ok(Record {
            graphics: machine.shared.graphics,
            stores,
            waves,
            statistics: machine.statistics,
            covered: machine.program.covered(),
        })
    }
}

fn start(program: &DecodedProgram, invocation: &Invocation, site: WaveSite, state: &WaveState) -> Wave {
    let mut wave = Wave::new(&program.target, program.declared.end(), site, invocation.mode, STACK_SIZE);
    wave.initialize_scalars(Reg::EXEC, &halves(state.exec & wave.registers.all_lanes()));
    wave.registers.pixels = state.exec;
    if invocation.is_callable {
        wave.initialize_scalars(RETURN_ADDRESS_REGISTER, &halves(RETURN_ADDRESS));
        wave.initialize_scalars(STACK_POINTER, &[0]);
        wave.flat_scratch = halves(SCRATCH_DESCRIPTOR_BASE);
        if !program.target.has(Feature::ArchitectedFlatScratch) {
            wave.initialize_scalars(Reg::sgpr(0), &scratch_descriptor());
        }
        if !program.target.has(Feature::ArchitectedFlatScratch) && !program.target.has(Feature::FlatScratchHwReg) {
            let in_units = [STACK_SIZE, SCRATCH_DESCRIPTOR_BASE as u32 >> 8];
            let value = if program.target.has(Feature::FlatScratchIsPointer) { wave.flat_scratch } else { in_units };
            wave.initialize_scalars(program.target.flat_scratch(), &value);
        }
    }
    for (reg, words) in &state.registers {
        for (lane, word) in words.iter().take(wave.registers.lanes).enumerate() {
            wave.registers.initialize_partly(*reg, lane, *word);
        }
    }
    wave
}

fn finish(machine: &Machine, wave: &Wave, results: &[Reg]) -> Result<WaveState, RunError> {
    let accesses: Vec<_> = results
        .iter()
        .map(|&first| RegisterAccess { first, count: 1, scope: LaneScope::Active, bits: u32::MAX })
        .collect();
    if let Some((register, load)) = wave.waits.conflict(&accesses, &[]) {
        return Err(
            machine.fault(Finding::MissingWait { register, load: locate(machine.program.object, load) }, wave.site)
        );
    }
    let registers = results.iter().map(|&reg| (reg, words(&wave.registers, reg))).collect();
    Ok(WaveState { exec: wave.registers.exec(), registers })
}
