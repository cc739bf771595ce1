//! `rgc disasm`

use std::path::PathBuf;

use super::settings::Settings;
use super::{Failure, Outcome};

#[derive(clap::Args)]
pub struct Args {
    /// A code object, or LLVM IR or assembly to compile first
    input: PathBuf,
    #[command(flatten)]
    settings: Settings,
}

pub fn execute(args: &Args) -> Outcome {
    let object = super::compile::code_object(&args.input, &args.settings)?;
    Err(Failure::unsupported(format!("{}: `rgc disasm` is not implemented", object.name)))
}
