//! Reads LLVM IR, as text or bitcode, into rgc's generic IR. No other crate knows LLVM.
//!
//! LLVM's reader can crash on corrupt bitcode, and recurses as deep as the input nests: give it a large stack.

mod abi;
mod annotations;
mod attributes;
mod body;
mod features;
mod float_mode;
mod importer;
mod initializer;
mod intrinsics;
mod layout;
mod limits;
mod linking;
mod llvm;
mod module_metadata;
mod names;
mod parse;
mod source_map;
mod target;

use rgc_ir::Diagnostic;
use rgc_ir::generic::Module;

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
    /// The output is a linked code object, which no other code joins.
    pub is_linked: bool,
}

#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub name: &'a str,
    pub bytes: &'a [u8],
}

/// Links one or more `inputs` into one module, with as much of the `libraries` as they use.
///
/// The module comes with its warnings, and an error with the index of its source, counting the libraries after the inputs.
pub fn read_linked(
    inputs: &[Source],
    libraries: &[Source],
    options: &ReadOptions,
) -> Result<(Module, Vec<Diagnostic>), (usize, Diagnostic)> {
    let context = llvm::Context::create();
    let sources = inputs.iter().chain(libraries).enumerate();
    let units = sources
        .map(|(index, &source)| parse::parse(&context, source, index >= inputs.len()).map_err(|error| (index, error)))
        .collect::<Result<Vec<_>, _>>()?;
    importer::import(&context, &units, options)
}
