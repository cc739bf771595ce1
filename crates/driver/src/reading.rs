//! Reads LLVM IR, and finds the places in it that diagnostics and details are about.

use rgc_frontend::{ReadOptions, Source, SourceMap};
use rgc_ir::Diagnostic;
use rgc_ir::generic::Module;

use crate::error::contain_panic;
use crate::{Details, Error, Options, OutputKind};

pub struct Sources<'a>(SourceMap<'a>);

impl<'a> Sources<'a> {
    /// Takes everything from `inputs`, and from `libraries` only what that needs. Also returns the warnings.
    pub fn read(
        inputs: &[Source<'a>],
        libraries: &[Source<'a>],
        options: &Options,
    ) -> Result<(Self, Module, Vec<Diagnostic>), Error> {
        if inputs.is_empty() {
            return Err(Error::new(Diagnostic::invalid("there is no input"), &Source { name: "rgc", bytes: b"" }));
        }
        let read_options = ReadOptions {
            cpu: options.gpu.clone(),
            features: options.features.clone(),
            triple: options.triple.clone(),
            code_object_version: options.code_object_version,
            contraction: options.fp_contract,
            is_linked: options.output == OutputKind::CodeObject,
            threads: options.threads,
        };
        let read = || rgc_frontend::read_linked(inputs, libraries, &read_options);
        match contain_panic(read).unwrap_or_else(|panic| Err((0, panic))) {
            Ok((module, warnings, map)) => Ok((Sources(map), module, warnings)),
            Err((index, diagnostic)) => Err(Error::new(diagnostic, &[inputs, libraries].concat()[index])),
        }
    }

    /// Gives a pass's diagnostic its input and its line.
    pub fn locate(&self, diagnostic: Diagnostic) -> Error {
        let (index, diagnostic) = self.0.locate(diagnostic);
        Error::new(diagnostic, &self.0.source(index))
    }

    pub fn locate_details(&self, details: &mut [Details]) {
        Details::locate_all(details, &self.0);
    }
}
