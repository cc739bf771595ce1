//! `rgc launch`: runs the steps of a clang command, and compiles the device code itself.

mod device_link;
mod front_end;
mod plan;

use std::ffi::OsString;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus};

use rgc::{Options, Parsed, Source};

use self::plan::{Plan, Step};
use crate::cli::{Failure, Outcome, files};

#[derive(clap::Args)]
pub struct Args {
    /// The compiler and its arguments
    #[arg(required = true, trailing_var_arg = true, allow_hyphen_values = true, value_name = "COMMAND")]
    command: Vec<OsString>,
    /// The command is a device link that clang has started, with rgc in lld's place.
    #[arg(skip)]
    is_device_link: bool,
}

impl Args {
    /// The compiler's arguments are not rgc's, and stay as they are.
    pub fn recognize(arguments: &[OsString]) -> Option<Self> {
        match arguments {
            [own, rest @ ..] if let Some(linker) = device_link::real_linker(own) => {
                Some(Args { command: [&[linker], rest].concat(), is_device_link: true })
            }
            [_, launch, compiler, ..] if launch == "launch" && !compiler.as_encoded_bytes().starts_with(b"-") => {
                Some(Args { command: arguments[2..].to_vec(), is_device_link: false })
            }
            _ => None,
        }
    }
}

pub fn execute(args: &Args) -> Outcome {
    let whole = Step(args.command.clone());
    let folder = tempfile::tempdir().map_err(|error| Failure::invalid(format!("cannot make a folder: {error}")))?;
    if args.is_device_link {
        return device_link::link(&whole, folder.path());
    }
    if let Some(plan) = Plan::ask(&whole, folder.path())? {
        match plan.obstacle(&whole) {
            Some(reason) => hand_back(&reason),
            None if plan.steps.iter().any(Step::generates_device_code) => return replay(&plan, folder.path()),
            // clang writes a file of its own between the steps of a link, so it must run them itself.
            None if let Some(link) = plan.steps.iter().find(|step| step.links_device_code()) => {
                return run(&mut device_link::with_rgc_as_linker(&whole, link, folder.path())?);
            }
            None => {}
        }
    }
    drop(folder);
    let mut command = whole.command();
    let error = command.exec();
    Err(cannot_run(&command, &error))
}

/// Steps that start from the source run side by side. What they print appears in clang's order.
fn replay(plan: &Plan, folder: &Path) -> Outcome {
    files::note(&plan.warnings);
    let is_first = |index: usize, step: &Step| !plan.steps[..index].iter().any(|earlier| earlier.feeds(step));
    let steps = plan.steps.iter().enumerate();
    let early: Vec<_> = steps.filter(|&(index, step)| step.generates_device_code() && is_first(index, step)).collect();
    let last_early = early.last().map(|&(index, _)| index);
    let attempt = |index: usize, step: &Step| {
        // Each would write the same list of dependencies, and the last one's stays.
        let step = if Some(index) < last_early {
            step.with_value("-dependency-file", "/dev/null".as_ref())
        } else {
            step.clone()
        };
        front_end::attempt(&step, plan.reads_bitcode(), &folder.join(format!("rgc-{index}.ir")))
    };
    let attempts = rgc_ir::threads::Threads::new(0)
        .map(early, |(index, step)| (index, attempt(index, step)))
        .map_err(Failure::invalid)?;
    let mut attempts = attempts.into_iter().peekable();
    plan.steps.iter().enumerate().try_for_each(|(index, step)| match attempts.next_if(|&(own, _)| own == index) {
        Some((_, attempt)) => attempt?.finish(step),
        None if step.generates_device_code() => attempt(index, step)?.finish(step),
        None if step.links_device_code() => device_link::link(step, folder),
        None => run(&mut step.command()),
    })
}

/// The output and rgc's warnings, or why it cannot take the file.
fn compile(path: &Path, name: &str, options: &Options) -> Result<(Vec<u8>, String), String> {
    let bytes = std::fs::read(path).map_err(|error| format!("cannot read the IR of {name}: {error}"))?;
    let compiled = Parsed::read(&[Source { name, bytes: &bytes }], &[], options).and_then(Parsed::compile);
    let compiled = compiled.map_err(|error| format!("{name}: {}", error.message))?;
    Ok((compiled.bytes, compiled.warnings.iter().map(|warning| warning.render(false) + "\n").collect()))
}

fn hand_back(reason: &str) {
    files::note(&format!("rgc: note: clang's own back end compiles this: {reason}\n"));
}

fn run(command: &mut Command) -> Outcome {
    succeeded(command.status().map_err(|error| cannot_run(command, &error))?)
}

fn succeeded(status: ExitStatus) -> Outcome {
    match (status.code(), status.signal()) {
        (Some(0), _) => Ok(()),
        (Some(code), _) => Err(Failure::Reported { status: code as u8 }),
        (None, signal) => Err(Failure::Message {
            status: 128 + signal.unwrap_or(0) as u8,
            text: format!("the compiler was ended ({status})"),
        }),
    }
}

fn cannot_run(command: &Command, error: &std::io::Error) -> Failure {
    Failure::invalid(format!("cannot run {}: {error}", command.get_program().display()))
}
