//! Compiles one program, checks and runs its code, and compares the output with the host's.

use std::fmt;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use rgc::OutputKind;
use rgc_emu::{Argument, CodeObject, Emulator, Launch};

use super::abi::{Grid, INPUT, KERNEL, SCALAR_ARGUMENTS, UNWRITTEN, describe_difference, unify_nans};
use super::{csmith, host, matrix, model};
use crate::build::{Build, Compiler, is_refusal};
use crate::{restarts, second_opinion, tools};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// The compiler refuses the program by name. This is no wrong code, but is counted.
    Unsupported,
    /// A panic, a verifier's finding or a claim that the program is invalid.
    Compile,
    /// Stopping after a pass and starting again gives other code.
    Restart,
    Check,
    Run,
    Mismatch,
    /// LLVM disagrees about the assembly's bytes or waits.
    SecondOpinion,
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub stage: Stage,
    pub message: String,
}

impl Failure {
    pub fn at<T, E: Into<anyhow::Error>>(stage: Stage, result: Result<T, E>) -> Result<T, Failure> {
        result.map_err(|error| {
            let error = error.into();
            let message =
                error.downcast_ref::<rgc::Error>().map_or_else(|| format!("{error:#}"), |own| own.message.clone());
            Failure { stage: if is_refusal(&error) { Stage::Unsupported } else { stage }, message }
        })
    }

    /// The message without its particulars: failures with one cause mostly share it.
    pub fn signature(&self) -> (Stage, String) {
        let line = self.message.lines().take(2).find(|line| !line.contains(" ended with ")).unwrap_or_default();
        let prose = line
            .split('`')
            .step_by(if self.stage == Stage::Unsupported { 1 } else { 2 })
            .flat_map(str::split_whitespace);
        let words: Vec<_> = prose.filter(|word| !word.contains(|c: char| c.is_ascii_digit())).take(12).collect();
        (self.stage, words.join(" "))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}: {}", self.stage, self.message)
    }
}

impl std::error::Error for Failure {}

/// At the head of a program, this names a rule of the static check that the program itself may break.
pub const EXEMPT: &str = "; exempt from: ";

/// One program in this many is also stopped after a pass and started again.
const RESTART_EVERY: usize = 8;

/// Code that passed the verifiers and the static check.
pub fn compile(program: &str, build: &Build) -> Result<CodeObject, Failure> {
    let bytes = Failure::at(Stage::Compile, build.compile(program, OutputKind::CodeObject))?;
    // The text picks the pass, so that a saved program fails as it did.
    let turn = tools::digest(program) as usize % (RESTART_EVERY * restarts::passes().len());
    if let Some(&pass) = restarts::passes().get(turn).filter(|_| build.compiler == Compiler::Rgc) {
        Failure::at(Stage::Restart, restarts::check(program, build, &[pass]))?;
    }
    let object = Failure::at(Stage::Compile, CodeObject::load(&bytes))?;
    let exempt = program.lines().take(10).find_map(|line| line.strip_prefix(EXEMPT));
    Failure::at(Stage::Check, build.check_without(&object, exempt))?;
    Ok(object)
}

/// The program's output on the emulator.
pub fn execute(program: &str, build: &Build) -> Result<Vec<u8>, Failure> {
    Failure::at(Stage::Run, launch(&compile(program, build)?, program, build))
}

fn launch(object: &CodeObject, program: &str, build: &Build) -> Result<Vec<u8>> {
    let grid = Grid::of(program)?;
    let buffers = [
        Argument::Input(INPUT.clone()),
        Argument::Input(INPUT.clone()),
        Argument::Output(vec![UNWRITTEN; grid.output_bytes()]),
    ];
    let scalars =
        SCALAR_ARGUMENTS.map(|(_, ty, bits)| Argument::Value(bits.to_le_bytes()[..ty.bytes() as usize].into()));
    let launch = Launch {
        kernel: KERNEL.into(),
        workgroups: [grid.workgroups, 1, 1],
        workgroup_size: [grid.workgroup_size, 1, 1],
        dynamic_lds: 0,
        arguments: buffers.into_iter().chain(scalars).collect(),
    };
    let mut output = Emulator::new(object, build.emulation())?.launch(&launch)?.buffers.swap_remove(2);
    unify_nans(&mut output);
    Ok(output)
}

/// Compares with the host's output, of which `expected` is the digest, and failing that with its second answer.
pub fn compare(program: &str, output: &[u8], expected: u64) -> Result<(), Failure> {
    let same = tools::digest(output) == expected || host::run_scalarized(program).is_ok_and(|other| other == output);
    if same {
        Ok(())
    } else {
        Err(Failure { stage: Stage::Mismatch, message: "the output differs from the host's".into() })
    }
}

pub fn ask_llvm(program: &str, build: &Build) -> Result<(), Failure> {
    Failure::at(Stage::SecondOpinion, second_opinion::ask(program, build))
}

/// Says in full what is wrong with a program's code.
pub fn verify(program: &str, build: &Build) -> Result<()> {
    let output = execute(program, build)?;
    let expected = host::run(&[program])?.swap_remove(0);
    if compare(program, &output, tools::digest(&expected)).is_err() {
        bail!(describe_difference(&expected, &output));
    }
    second_opinion::ask(program, build)
}

/// Runs a saved program with the options of its `; build:` line.
pub fn replay(file: &Path, compiler: Compiler) -> Result<()> {
    let program = std::fs::read_to_string(file)?;
    let Some(options) = program.lines().find_map(|line| line.strip_prefix("; build: ")) else {
        bail!("no `; build:` line")
    };
    let build = Build { compiler, ..Build::from_options(options)? };
    if model::is_saved_program(&program) {
        model::replay(&program, &build)?;
    } else if matrix::is_kernel(&program) {
        matrix::verify(&program, &build)?;
    } else if csmith::is_kernel(&program) {
        ensure!(csmith::verify(&program, &build)?, "llc's code has the same wrong checksum");
    } else {
        return verify(&program, &build);
    }
    second_opinion::ask(&program, &build)
}
