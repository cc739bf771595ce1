//! What linkage asks of an object's symbols, where no run would show it.

use anyhow::{Result, ensure};
use object::{Object, ObjectSymbol};
use rgc::OutputKind;
use rgc_emu::CodeObject;

use crate::build::{Build, is_refusal, modules};

pub fn require_function(object: &CodeObject, name: &str) -> Result<()> {
    ensure!(object.function(name).is_some(), "the code object lacks the function `{name}`");
    Ok(())
}

/// An input that is compiled alone leaves its `available_externally` variables to the module that has them.
pub fn require_copies_undefined(program: &str, build: &Build) -> Result<()> {
    let [inputs, _] = modules(program);
    for input in inputs {
        let copies = input.lines().filter_map(|line| line.strip_prefix('@')?.split_once(" = available_externally "));
        let names: Vec<_> = copies.map(|(name, _)| name).collect();
        if names.is_empty() {
            continue;
        }
        let bytes = match build.compile(input, OutputKind::Relocatable) {
            // Alone, it may use LDS that no kernel of its own lays out.
            Err(error) if is_refusal(&error) => continue,
            result => result?,
        };
        let object = object::File::parse(&*bytes)?;
        for name in names {
            let is_defined = object.symbol_by_name(name).is_some_and(|symbol| !symbol.is_undefined());
            ensure!(!is_defined, "an input compiled alone defines `{name}`, of which it has only a copy");
        }
    }
    Ok(())
}
