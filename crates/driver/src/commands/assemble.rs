//! Assembly text as the input.

use rgc::Options;

use super::Failure;
use crate::cli::files::Input;

/// Assembles `input` to a code object or a relocatable object, as `options.output` says.
pub fn assemble(input: &Input, _options: &Options) -> Result<Vec<u8>, Failure> {
    Err(Failure::unsupported(format!("{}: assembly input is not implemented", input.name)))
}
