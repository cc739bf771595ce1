//! `rgc run`

use std::io::{self, BufWriter, Cursor, Write};
use std::path::PathBuf;

use rgc_emu::{Case, CodeObject, Emulator, Finding, Options, RunError, Statistics};

use super::settings::Settings;
use crate::cli::files::Input;
use crate::cli::{Failure, Outcome};
use crate::cli::{files, overwriting};

#[derive(clap::Args)]
pub struct Args {
    /// A code object, a file that holds some, or LLVM IR or assembly to compile first
    input: PathBuf,
    /// The run case: a JSON file that names the kernel, its grid, its arguments and what to expect
    case: PathBuf,
    /// Save the final contents of the buffers as a NumPy archive
    #[arg(long, value_name = "FILE.npz")]
    save: Option<PathBuf>,
    /// Print every instruction as it runs, with the registers that it writes
    #[arg(long)]
    trace: bool,
    /// Print how many instructions ran, and an estimate of their cycles
    #[arg(long)]
    counts: bool,
    /// Give up on a workgroup after this many instructions
    #[arg(long, value_name = "N", default_value_t = Options::default().step_limit)]
    step_limit: u64,
    #[command(flatten)]
    settings: Settings,
}

pub fn execute(args: &Args) -> Outcome {
    let case = Case::read(&args.case).map_err(Failure::invalid)?;
    let inputs = args.settings.link_bitcode.iter().chain([&args.input, &args.case, &case.data]);
    overwriting::refuse(inputs.map(AsRef::as_ref), args.save.as_deref())?;
    let (input, object) = object_with(&case.launch.kernel, args)?;
    let outcome = launch(&object, &case, args).map_err(|error| match error.finding() {
        Some(Finding::Unsupported(_)) => Failure::unsupported(format!("{}: {error}", input.name)),
        _ => Failure::invalid(format!("{}: {error}", input.name)),
    })?;
    if let Some(path) = &args.save {
        let mut archive = Cursor::new(Vec::new());
        case.save(&outcome, &mut archive).map_err(Failure::invalid)?;
        files::write(path, archive.get_ref())?;
    }
    if args.counts {
        files::print(counts(&outcome.statistics).as_bytes())?;
    }
    let mismatches: Vec<String> = case.mismatches(&outcome).iter().map(|mismatch| format!("\n  {mismatch}")).collect();
    if !mismatches.is_empty() {
        return Err(Failure::invalid(format!("{}: the results do not match{}", input.name, mismatches.concat())));
    }
    files::note(&match case.expectations() {
        0 => format!("{}: ran to its end; the case expects nothing\n", case.launch.kernel),
        count => format!("{}: {count} of {count} expected buffers match\n", case.launch.kernel),
    });
    Ok(())
}

fn object_with(kernel: &str, args: &Args) -> Result<(Input, CodeObject), Failure> {
    let load = |input: Input| input.load_object().map(|(object, _)| (input, object));
    let mut all =
        super::objects::read(&args.input, &args.settings)?.into_iter().map(load).collect::<Result<Vec<_>, _>>()?;
    if all.len() > 1 {
        all.retain(|(_, object)| object.kernels.iter().any(|own| own.name == kernel));
    }
    match all.iter().find(|(_, object)| object.flags != all[0].1.flags) {
        Some((other, _)) => Err(Failure::usage(format!(
            "`{kernel}` is in {} and in {}: pick one with -mcpu",
            all[0].0.name, other.name
        ))),
        None => all
            .into_iter()
            .next()
            .ok_or_else(|| Failure::invalid(format!("{} has no kernel `{kernel}`", args.input.display()))),
    }
}

fn launch(object: &CodeObject, case: &Case, args: &Args) -> Result<rgc_emu::Outcome, RunError> {
    let mut out = BufWriter::new(io::stdout().lock());
    let emulator = Emulator::new(object, Options { step_limit: args.step_limit, ..Options::default() })?;
    let mut emulator = if args.trace { emulator.with_trace(&mut out) } else { emulator };
    let (outcome, printed) = (emulator.launch(&case.launch), emulator.printed().to_owned());
    out.write_all(printed.as_bytes())?;
    out.flush()?;
    outcome
}

fn counts(statistics: &Statistics) -> String {
    let rows = [
        ("waves", statistics.waves),
        ("instructions", statistics.instructions()),
        ("  vector", statistics.vector),
        ("  scalar", statistics.scalar),
        ("  branches", statistics.branches),
        ("  memory", statistics.memory),
        ("waits and hints", statistics.control),
        ("waves per SIMD", statistics.occupancy.into()),
        ("cycles, waves alone", statistics.latency_cycles),
        ("cycles, GPU full", statistics.cycles()),
    ];
    rows.iter().map(|(name, value)| format!("{name:<20}{value:>12}\n")).collect()
}
