//! `rgc check`

use std::path::PathBuf;

use rgc::OutputKind;

use super::settings::Settings;
use crate::cli::files::{self, Input};
use crate::cli::{Failure, Outcome};

/// Checking takes some sixty bytes of memory for each byte of code.
const MAX_FUNCTION_BYTES: usize = 16 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// Code objects, files that hold some, or LLVM IR or assembly to compile first. For one without kernels, -mattr gives the wave size
    #[arg(required = true)]
    inputs: Vec<PathBuf>,
    #[command(flatten)]
    settings: Settings,
}

pub fn execute(args: &Args) -> Outcome {
    let failures = args.inputs.iter().flat_map(|path| match super::objects::read(path, &args.settings) {
        Ok(objects) => objects.iter().filter_map(|object| check(object, &args.settings).err()).collect(),
        Err(failure) => vec![failure],
    });
    Failure::report_all(failures).map_or(Ok(()), |status| Err(Failure::Reported { status }))
}

fn check(input: &Input, settings: &Settings) -> Outcome {
    let features = settings.options(OutputKind::CodeObject).features;
    let (object, target) = input.load_object()?;
    if object.functions.is_empty() && object.executable.iter().any(|code| !code.is_empty()) {
        return Err(input.invalid("no function symbol says where its code starts"));
    }
    if let Some(long) = object.functions.iter().find(|function| function.range.len() > MAX_FUNCTION_BYTES) {
        let (name, limit) = (long.name.escape_debug(), MAX_FUNCTION_BYTES >> 20);
        return Err(Failure::unsupported(format!(
            "{}: `{name}` exceeds the checker's limit of {limit} MiB",
            input.name
        )));
    }
    let findings = rgc_emu::check::check(&object, &target.with_features(&features).map_err(Failure::usage)?);
    let mut report: String = findings.iter().map(|finding| format!("{}: {finding}\n", input.name)).collect();
    report += &format!("{}: functions: {}, findings: {}\n", input.name, object.functions.len(), findings.len());
    files::print(report.as_bytes())?;
    if findings.is_empty() { Ok(()) } else { Err(Failure::Reported { status: Failure::INVALID }) }
}
