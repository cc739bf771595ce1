//! `rgc disasm`

use std::fmt;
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
    let (options, mut listings) = (args.settings.options(OutputKind::CodeObject), Vec::new());
    for object in &objects {
        let heading = if objects.len() > 1 { format!("; {}\n", object.name.escape_debug()) } else { String::new() };
        let listing = rgc_asm::listing(&object.bytes, &super::assemble::settings(&options))
            .map_err(|diagnostic| rgc::Error::new(diagnostic, &object.source()))?;
        listings.push((heading, listing));
    }
    let text = fmt::from_fn(|f| listings.iter().try_for_each(|(heading, listing)| write!(f, "{heading}{listing}")));
    files::write_text(&args.output, &text)
}
