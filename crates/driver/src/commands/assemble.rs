//! Assembly text as the input.

use rgc::{Diagnostic, Options, OutputKind};

use crate::cli::Failure;
use crate::cli::files::Input;

/// Assembles `input` to a code object or a relocatable object, as `options.output` says.
pub fn assemble(input: &Input, options: &Options) -> Result<Vec<u8>, Failure> {
    let text = std::str::from_utf8(&input.bytes).map_err(|_| Diagnostic::invalid("the assembly is not text in UTF-8"));
    let object = text.and_then(|text| rgc_asm::assemble(text, &settings(options)));
    let bytes = object.and_then(|object| match options.output {
        OutputKind::Relocatable => object.write_relocatable(),
        _ => object.write_linked(),
    });
    Ok(bytes.map_err(|diagnostic| rgc::Error::new(diagnostic, &input.source()))?)
}

pub fn settings(options: &Options) -> rgc_asm::Settings<'_> {
    rgc_asm::Settings {
        gpu: options.gpu.as_deref(),
        features: &options.features,
        triple: options.triple.as_deref(),
        code_object_version: options.code_object_version,
    }
}
