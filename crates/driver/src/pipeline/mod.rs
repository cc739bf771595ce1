//! Takes inputs through the passes: from LLVM IR or a `.rir` file, to code or to another `.rir` file.

mod function;
mod module;

use rgc_ir::Diagnostic;
use rgc_ir::generic::Symbol;

use crate::context::ModuleContext;
use crate::observer::Observer;
use crate::reading::Sources;
use crate::rir::{self, Snapshot};
use crate::{Details, Error, Options, Pass, Source, Statistics, Timings, Warning};

#[derive(Debug, Default)]
pub struct Compiled {
    /// The code object, the relocatable object or the text.
    pub bytes: Vec<u8>,
    /// The same code as text, under [`Options::with_assembly`].
    pub assembly: String,
    /// An entry for each function that has code.
    pub functions: Vec<Statistics>,
    /// An entry for each of them too, under [`Options::with_details`].
    pub details: Vec<Details>,
    /// The IR after each pass, under [`Options::print_after_all`].
    pub trace: String,
    pub timings: Timings,
    pub warnings: Vec<Warning>,
}

/// Inputs that have been read and linked.
pub struct Parsed<'a> {
    snapshot: Snapshot<'a>,
    provenance: Provenance<'a>,
    observer: Observer<'a>,
}

enum Provenance<'a> {
    Llvm(Sources<'a>),
    Rir(Source<'a>),
}

impl<'a> Parsed<'a> {
    /// Takes everything from `inputs`, and from `libraries` only what that needs. What [`Options::stop_after`] wrote
    /// must be the only input.
    pub fn read(inputs: &[Source<'a>], libraries: &[Source<'a>], options: &'a Options) -> Result<Self, Error> {
        if let Some(&source) = inputs.iter().chain(libraries).find(|source| rir::is_rir(source.bytes)) {
            return Self::read_rir(source, inputs.len() == 1 && libraries.is_empty(), options);
        }
        let mut observer = Observer::new(options, false);
        let (sources, module, warnings) = observer.time(Pass::Read, || Sources::read(inputs, libraries, options))?;
        let after = rir::starting_point(Some(Pass::Read), options);
        let after = after.map_err(|message| Error::new(Diagnostic::invalid(message), &inputs[0]))?;
        let context = ModuleContext { options, module, plan: None, warnings };
        let snapshot = Snapshot { after, context, functions: Vec::new() };
        Ok(Parsed { snapshot, provenance: Provenance::Llvm(sources), observer })
    }

    fn read_rir(source: Source<'a>, is_alone: bool, options: &'a Options) -> Result<Self, Error> {
        let mut observer = Observer::new(options, true);
        let snapshot = match () {
            _ if !is_alone => Err(Diagnostic::invalid("a .rir file cannot be linked with other files")),
            _ if options.with_details => Err(Diagnostic::invalid("only LLVM IR can be explained line by line")),
            _ => observer.time(Pass::Read, || rir::read(source.bytes, options, false)),
        };
        let snapshot = snapshot.map_err(|diagnostic| Error::new(diagnostic, &source))?;
        Ok(Parsed { snapshot, provenance: Provenance::Rir(source), observer })
    }

    pub fn compile(self) -> Result<Compiled, Error> {
        let Parsed { mut snapshot, provenance, mut observer } = self;
        let outcome = module::compile(&mut snapshot, &mut observer);
        let ModuleContext { warnings, options, .. } = snapshot.context;
        let (mut compiled, warnings) = match (outcome, &provenance) {
            (Ok(mut compiled), Provenance::Llvm(sources)) => {
                sources.locate_details(&mut compiled.details);
                (compiled, warnings.into_iter().map(|warning| sources.locate(warning)).collect::<Vec<_>>())
            }
            (Ok(compiled), Provenance::Rir(source)) => {
                (compiled, warnings.into_iter().map(|warning| Error::new(warning, source)).collect())
            }
            (Err(diagnostic), Provenance::Llvm(sources)) => {
                return Err(sources.locate(diagnostic));
            }
            (Err(diagnostic), Provenance::Rir(source)) => return Err(locate_in_rir(diagnostic, source, options)),
        };
        compiled.warnings = warnings.into_iter().map(Warning).collect();
        (compiled.trace, compiled.timings) = (observer.trace, observer.timings);
        Ok(compiled)
    }
}

fn within(diagnostic: Diagnostic, function: &Symbol) -> Diagnostic {
    diagnostic.in_function(&function.name).at(function.origin)
}

/// The file's origins name places in the program that it came from. So it is compiled again with its own in their place.
fn locate_in_rir(diagnostic: Diagnostic, source: &Source, options: &Options) -> Error {
    let again = rir::read(source.bytes, options, true)
        .and_then(|mut snapshot| module::compile(&mut snapshot, &mut Observer::new(options, true)));
    Error::new(again.err().map_or(diagnostic, |located| rir::locate(located, source.bytes)), source)
}
