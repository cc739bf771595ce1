//! Runs and checks AMDGPU code objects on the CPU.
//!
//! ```no_run
//! use rgc_emu::{Argument, CodeObject, Emulator, Launch, Options};
//!
//! let object = CodeObject::load(&std::fs::read("kernel.hsaco")?)?;
//! let outcome = Emulator::new(&object, Options::default())?.launch(&Launch {
//!     kernel: "fill".into(),
//!     workgroups: [1, 1, 1],
//!     workgroup_size: [64, 1, 1],
//!     dynamic_lds: 0,
//!     arguments: vec![Argument::Output(vec![0; 256]), Argument::Value(7u32.to_le_bytes().into())],
//! })?;
//! println!("{:?}", outcome.buffers[0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod address_map;
mod alu;
mod case;
pub mod check;
mod errata;
mod fault;
mod float;
mod hostcall;
mod interpreter;
mod invoke;
mod launch;
mod lower;
mod machine;
mod memory;
pub mod object;
mod program;

use std::io::Write;

use rgc_isa::Target;

pub use crate::address_map::{ATTRIBUTES, SCRATCH_DESCRIPTOR_BASE, STAND_INS};
pub use crate::alu::{Mode, mix};
pub use crate::case::{Case, CaseError, Mismatch};
pub use crate::fault::{Fault, Finding, Origin, RunError};
pub use crate::float::Format;
use crate::interpreter::Machine;
pub use crate::invoke::{Invocation, Record, WaveState};
pub use crate::launch::{Argument, Launch, Outcome};
pub use crate::lower::ImageShapes;
use crate::lower::OpMaker;
pub use crate::machine::outputs::{Export, Graphics, SentMessage, Words};
pub use crate::machine::registers::Word;
pub use crate::machine::timing::Statistics;
pub use crate::object::{CodeObject, LoadError};
use crate::program::{Declared, DecodedProgram};

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// How many instructions the waves of one workgroup may run together.
    pub step_limit: u64,
    /// With a seed, each inexact `f16` or `f32` computation rounds up or down at random. Comparing such runs shows
    /// which results depend on rounding, and by how much.
    pub rounding_noise: Option<u64>,
    /// Follows the manuals where the hardware is known not to. Code from llc 22 relies on that.
    pub without_errata: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { step_limit: 20_000_000, rounding_noise: None, without_errata: false }
    }
}

/// Runs one code object. Each run starts from fresh memory.
pub struct Emulator<'a> {
    object: &'a CodeObject,
    target: Target,
    options: Options,
    trace: Option<&'a mut dyn Write>,
    printed: String,
}

impl<'a> Emulator<'a> {
    pub fn new(object: &'a CodeObject, options: Options) -> Result<Self, RunError> {
        let unknown = || RunError::Launch(format!("the code object is for an unknown GPU (flags {:#x})", object.flags));
        Ok(Self {
            object,
            target: Target::from_elf_flags(object.flags).ok_or_else(unknown)?,
            options,
            trace: None,
            printed: String::new(),
        })
    }

    /// Prints every instruction as it runs, with the registers that it writes.
    pub fn with_trace(self, out: &'a mut dyn Write) -> Self {
        Self { trace: Some(out), ..self }
    }

    /// What kernels have written with `printf` so far, also in a run that ended with a fault.
    pub fn printed(&self) -> &str {
        &self.printed
    }

    fn program(&self, target: Target, declared: Declared, shapes: ImageShapes) -> DecodedProgram<'a> {
        DecodedProgram::new(self.object, target, declared, OpMaker::new(target, shapes, !self.options.without_errata))
    }

    fn machine<'b>(&'b mut self, program: DecodedProgram<'b>) -> Machine<'b> {
        Machine::new(program, &self.options, self.trace.as_mut().map(|trace| &mut **trace as _), &mut self.printed)
    }

    fn target(&self, wave_size: u32) -> Result<Target, RunError> {
        self.target.with_wave_size(wave_size).map_err(|error| RunError::Launch(error.to_string()))
    }
}
