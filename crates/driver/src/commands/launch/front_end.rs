//! A step of clang's that would generate device code: clang stops at the IR, and rgc goes on.

use std::ffi::OsStr;
use std::io::Write;
use std::path::Path;
use std::process::{ExitStatus, Stdio};

use rgc::{Contraction, Options, OutputKind};

use super::plan::Step;
use crate::cli::{Failure, Outcome, files};

pub enum Attempt {
    Compiled {
        diagnostics: Vec<u8>,
        output: Vec<u8>,
    },
    /// The source is wrong.
    Rejected {
        diagnostics: Vec<u8>,
        status: ExitStatus,
    },
    Refused {
        reason: String,
    },
}

/// Prints nothing. The IR goes through the file `ir`.
pub fn attempt(step: &Step, as_bitcode: bool, ir: &Path) -> Result<Attempt, Failure> {
    if let Some(reason) = step.back_end_option() {
        return Ok(Attempt::Refused { reason });
    }
    let mut to_ir = step.with_value("-o", ir.as_os_str());
    let actions = to_ir.0.iter_mut().filter(|argument| *argument == "-emit-obj" || *argument == "-S");
    actions.for_each(|action| *action = if as_bitcode { "-emit-llvm-bc" } else { "-emit-llvm" }.into());
    let mut command = to_ir.command();
    let ended = command.stdin(Stdio::inherit()).stdout(Stdio::inherit()).output();
    let ended = ended.map_err(|error| super::cannot_run(&command, &error))?;
    let (mut diagnostics, status) = (ended.stderr, ended.status);
    if !status.success() {
        return Ok(Attempt::Rejected { diagnostics, status });
    }
    let name = step.values("-main-file-name").last().unwrap_or_default().to_string_lossy();
    match super::compile(ir, &name, &options(step)) {
        Ok((output, warnings)) => {
            diagnostics.extend(warnings.bytes());
            Ok(Attempt::Compiled { diagnostics, output })
        }
        // A source that came through standard input cannot be read again.
        Err(reason) if step.0.last().is_some_and(|source| source == "-") => Err(Failure::unsupported(reason)),
        Err(reason) => Ok(Attempt::Refused { reason }),
    }
}

fn options(step: &Step) -> Options {
    let texts = |option| step.values(option).filter_map(OsStr::to_str);
    let is_fused = step.suffixes("-ffp-contract=").last() == Some("fast");
    Options {
        gpu: texts("-target-cpu").last().map(String::from),
        features: texts("-target-feature").collect::<Vec<_>>().join(","),
        output: if step.has("-S") { OutputKind::Assembly } else { OutputKind::Relocatable },
        optimize: step.suffixes("-O").last().is_some_and(|level| level != "0"),
        fp_contract: if is_fused { Contraction::Fast } else { Contraction::On },
        // The build runs other commands beside this one.
        threads: 1,
        ..Options::default()
    }
}

impl Attempt {
    /// Does and prints what `step` would have.
    pub fn finish(self, step: &Step) -> Outcome {
        let print = |diagnostics: &[u8]| _ = std::io::stderr().write_all(diagnostics);
        match self {
            Attempt::Compiled { diagnostics, output } => {
                print(&diagnostics);
                files::write(step.output().unwrap_or(Path::new("-")), &output)
            }
            Attempt::Rejected { diagnostics, status } => {
                print(&diagnostics);
                super::succeeded(status)
            }
            Attempt::Refused { reason } => {
                super::hand_back(&reason);
                super::run(&mut step.command())
            }
        }
    }
}
