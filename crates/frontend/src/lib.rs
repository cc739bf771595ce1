//! Links LLVM IR and lowers it to rgc's generic IR. No later crate knows LLVM.

mod abi;
mod annotations;
mod attributes;
mod body;
mod features;
mod float_mode;
mod importer;
mod layout;
mod limits;
mod linking;
mod module_metadata;
mod source_map;
mod source_places;
mod target;

use rgc_ir::generic::Module;
use rgc_ir::{Diagnostic, Origin};

use crate::source_map::Origins;

pub use float_mode::Contraction;
pub use rgc_reader::Source;
pub use source_map::SourceMap;

/// What the command line says about the target. It overrides the module.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// A GPU's name, with optional settings such as `:xnack-`.
    pub cpu: Option<String>,
    /// Separated by commas, each with `+` or `-`.
    pub features: String,
    pub triple: Option<String>,
    pub code_object_version: Option<u32>,
    pub contraction: Contraction,
    /// The output is a linked code object, which no other code joins.
    pub is_linked: bool,
    /// The most to use on a large module; 0 means one per core.
    pub threads: usize,
}

/// Links one or more `inputs` into one module, with as much of the `libraries` as they use.
///
/// The module comes with its warnings, and an error with the index of its source, counting the libraries after the inputs.
pub fn read_linked<'a>(
    inputs: &[Source<'a>],
    libraries: &[Source<'a>],
    options: &ReadOptions,
) -> Result<(Module, Vec<Diagnostic>, SourceMap<'a>), (usize, Diagnostic)> {
    let (ir, mut origins) = (rgc_reader::read(inputs, libraries)?, Origins::default());
    let outcome = importer::import(&ir.units().collect::<Vec<_>>(), options, &mut origins);
    let map = SourceMap::new(inputs.iter().chain(libraries).copied(), origins, ir.into_debug_info());
    match outcome {
        Ok((mut module, warnings)) => {
            module.interface.source = map.source_places();
            Ok((module, warnings, map))
        }
        Err((index, error)) if error.origin == Origin::UNKNOWN => Err((index, error)),
        Err((_, error)) => Err(map.locate(error)),
    }
}
