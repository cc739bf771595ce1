//! Runs a graphics stage or a plain function from given registers, and records what it does.
//!
//! All memory outside the code object is open: it reads as a function of the address, so any pointer or descriptor
//! leads somewhere, and what is stored there is recorded.

use std::collections::BTreeMap;
use std::ops::Range;

use rgc_isa::{Dim, Feature, Reg};

use crate::address_map::{RETURN_ADDRESS, SCRATCH_DESCRIPTOR_BASE};
use crate::alu::Mode;
use crate::fault::{Finding, RunError, WaveSite, locate};
use crate::launch::scratch_descriptor;
use crate::machine::registers::{LaneScope, RegisterAccess, RegisterFiles};
use crate::machine::{Declared, DecodedProgram, Machine, Wave, halves};
use crate::memory::{Datum, OpenMemory};
use crate::{Emulator, Statistics};

const STACK_SIZE: u32 = 1 << 20;
const RETURN_ADDRESS_REGISTER: Reg = Reg::sgpr(30);
const STACK_POINTER: Reg = Reg::sgpr(32);

/// Before gfx10 an image instruction says only whether its image is layered. These shapes say how many coordinates
/// the two kinds have.
#[derive(Clone, Copy, Debug)]
pub struct ImageShapes {
    pub plain: Dim,
    pub layered: Dim,
}

impl Default for ImageShapes {
    fn default() -> Self {
        Self { plain: Dim::D2, layered: Dim::D2Array }
    }
}

/// The bits of a register or of memory, and which of them are undefined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Word {
    pub bits: u32,
    pub undefined: u32,
}

impl From<u32> for Word {
    fn from(bits: u32) -> Self {
        Self { bits, undefined: 0 }
    }
}

impl From<Datum> for Word {
    fn from(datum: Datum) -> Self {
        Self { bits: datum.bits as u32, undefined: datum.undefined as u32 }
    }
}

/// A register's value in each lane; a scalar register has one.
pub type Words = Vec<Word>;

pub(crate) fn words(registers: &RegisterFiles, reg: Reg) -> Words {
    (0..if reg.is_scalar() { 1 } else { registers.lanes }).map(|lane| registers.datum(reg, 1, lane).into()).collect()
}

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
pub struct Export {
    pub wave: u32,
    /// As in [`rgc_isa::Extra::Export`].
    pub target: u8,
    pub exec: u64,
    pub done: bool,
    pub valid_mask: bool,
    pub compressed: bool,
    pub channels: [Option<Words>; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SentMessage {
    pub wave: u32,
    pub simm16: u16,
    pub m0: Word,
}

/// What leaves a shader other than through memory.
#[derive(Clone, Debug, Default)]
pub struct Graphics {
    pub exports: Vec<Export>,
    pub messages: Vec<SentMessage>,
}

impl Graphics {
    pub(crate) fn record_message(&mut self, wave: &Wave, simm16: u16) {
        self.messages.push(SentMessage {
            wave: wave.site.wave,
            simm16,
            m0: wave.registers.datum(Reg::M0, 1, 0).into(),
        });
    }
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
        let mut waves: Vec<Wave> = (0..)
            .zip(&invocation.waves)
            .map(|(wave, state)| {
                start(&program, invocation, WaveSite { pc: function.range.start, wave, ..WaveSite::default() }, state)
            })
            .collect();

        let mut machine = self.machine(program);
        machine.falls_out_at = Some(function.range.end).filter(|_| !invocation.is_callable);
        machine.shared.memory.open = Some(OpenMemory::new(invocation.memory));
        machine.run(&mut waves, invocation.lds_size)?;

        let waves = waves.iter().map(|wave| finish(&machine, wave, &invocation.results)).collect::<Result<_, _>>()?;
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
    let mut wave = Wave::new(program, site, invocation.mode, STACK_SIZE);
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
            wave.initialize_scalars(Reg::FLAT_SCRATCH, &value);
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
