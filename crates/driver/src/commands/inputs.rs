//! Reading and compiling the files that a command names.

use std::path::{Path, PathBuf};

use rgc::{Compiled, Options, Parsed};

use crate::cli::files::{self, Input};
use crate::cli::{Failure, crash};

pub fn is_assembly(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("s"))
}

pub fn read_all(paths: &[PathBuf]) -> Result<Vec<Input>, Failure> {
    paths.iter().map(|path| files::read(path)).collect()
}

pub fn compile(inputs: &[Input], libraries: &[Input], options: &Options) -> Result<Compiled, Failure> {
    let names: Vec<&str> = inputs.iter().chain(libraries).map(|input| input.name.as_str()).collect();
    let [inputs, libraries] = [inputs, libraries].map(|files| files.iter().map(Input::source).collect::<Vec<_>>());
    let (name, cause) = (names.join(", "), "internal fault: rgc crashed or ran out of memory");
    let (reading, status) = match inputs.iter().chain(&libraries).any(|source| source.text().is_none()) {
        true => ("LLVM's reader crashed: the bitcode is corrupt, too deeply nested or too large", Failure::INVALID),
        false => (cause, Failure::UNSUPPORTED),
    };
    let parsed = crash::blaming(&name, reading, status, || Parsed::read(&inputs, &libraries, options))?;
    let compiled = crash::blaming(&name, cause, Failure::UNSUPPORTED, || parsed.compile())?;
    compiled.warnings.iter().for_each(|warning| files::note(&(warning.render(crate::cli::uses_color()) + "\n")));
    Ok(compiled)
}
