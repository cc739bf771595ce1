//! `rgc disasm`

use std::path::PathBuf;

use rgc::OutputKind;

use super::settings::Settings;
use crate::cli::Outcome;
use crate::cli::{files, overwriting};

#[derive(clap::Args)]
pub struct Args {
    /// A code object, a file that holds some, or LLVM IR or assembly to compile first
    input: PathBuf,
    /// Write here [default: standard output]
    #[arg(short, value_name = "FILE", default_value = "-", hide_default_value = true)]
    output: PathBuf,
    #[command(flatten)]
    settings: Settings,
}

pub fn execute(args: &Args) -> Outcome {
    let inputs = args.settings.link_bitcode.iter().chain([&args.input]);
    overwriting::refuse(inputs.map(AsRef::as_ref), [args.output.as_path()])?;
    let objects = super::objects::read(&args.input, &args.settings)?;
    let (options, mut text) = (args.settings.options(OutputKind::CodeObject), String::new());
    for object in &objects {
        if objects.len() > 1 {
            text += &format!("; {}\n", object.name.escape_debug());
        }
        text += &rgc_asm::disassemble(&object.bytes, &super::assemble::settings(&options))
            .map_err(|diagnostic| rgc::Error::new(diagnostic, &object.source()))?;
    }
    files::write(&args.output, text.as_bytes())
}
