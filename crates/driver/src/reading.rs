//! Reads LLVM IR, and finds the places in it that diagnostics and details are about.

use rgc_frontend::{ReadOptions, Source, SourceMap};
use rgc_ir::Diagnostic;
use rgc_ir::generic::{Interface, Module};

use crate::{Details, Error, Options, OutputKind, stack};

/// The inputs, then the libraries.
pub struct Sources<'a>(Vec<Source<'a>>);

impl<'a> Sources<'a> {
    /// Takes everything from `inputs`, and from `libraries` only what that needs. Also returns the warnings.
    pub fn read(
        inputs: &[Source<'a>],
        libraries: &[Source<'a>],
        options: &Options,
    ) -> Result<(Self, Module, Vec<Diagnostic>), Error> {
        let sources = [inputs, libraries].concat();
        if inputs.is_empty() {
            return Err(Error::new(Diagnostic::invalid("there is no input"), &Source { name: "rgc", bytes: b"" }));
        }
        let read_options = ReadOptions {
            cpu: options.gpu.clone(),
            features: options.features.clone(),
            triple: options.triple.clone(),
            code_object_version: options.code_object_version,
            is_linked: options.output == OutputKind::CodeObject,
        };
        let read = || rgc_frontend::read_linked(inputs, libraries, &read_options);
        match stack::on_large_stack(read).unwrap_or_else(|panic| Err((0, panic))) {
            Ok((module, warnings)) => Ok((Sources(sources), module, warnings)),
            Err((index, diagnostic)) => Err(Error::new(diagnostic, &sources[index])),
        }
    }

    /// Gives each of a pass's diagnostics its input and its line.
    pub fn locate(&self, diagnostics: Vec<Diagnostic>, interface: &Interface) -> Vec<Error> {
        if diagnostics.is_empty() {
            return Vec::new();
        }
        let maps: Vec<_> = self.0.iter().map(|&source| (source, SourceMap::new(source.bytes, interface))).collect();
        diagnostics.into_iter().map(|diagnostic| Error::located(diagnostic, &maps)).collect()
    }

    pub fn locate_details(&self, details: &mut [Details], interface: &Interface) {
        if !details.is_empty() {
            Details::locate_all(details, &self.0, interface);
        }
    }
}
