//! Attributes, metadata, module flags, operand bundles and target features: none is passed over without a reason.

pub mod llvm_features;
#[cfg(test)]
mod page;
mod screen;
mod table;

pub use screen::Screen;

/// Where a name stands in the IR.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// An attribute of a function or call that is a keyword.
    Keyword,
    /// One that is written in quotes.
    Quoted,
    /// An attribute of a parameter or result.
    Parameter,
    /// A property of a function, a variable or the module.
    Property,
    InstructionMetadata,
    SymbolMetadata,
    NamedMetadata,
    ModuleFlag,
    Bundle,
    /// A target feature that is switched on, though LLVM does not give it to the GPU.
    FeatureOn,
    /// One that is switched off, though LLVM gives it to the GPU.
    FeatureOff,
}

/// Each says what rgc does, or why.
#[derive(Clone, Copy)]
#[cfg_attr(not(test), expect(dead_code, reason = "the texts are for the page"))]
pub enum Treatment {
    Honoured(&'static str),
    Dropped(&'static str),
    Refused(&'static str),
}

/// `names` are separated by spaces. A `*` at the start or the end of one stands for any text.
struct Row {
    names: &'static str,
    treatment: Treatment,
}

fn rows(place: Place) -> &'static [Row] {
    table::ALL.iter().find(|(own, _)| *own == place).map_or(&[], |(_, rows)| rows)
}

/// The first row that has the name counts.
pub fn treatment(place: Place, name: &str) -> Option<Treatment> {
    let matches = |pattern: &str| match (pattern.strip_prefix('*'), pattern.strip_suffix('*')) {
        (Some(end), _) => name.ends_with(end),
        (_, Some(start)) => name.starts_with(start),
        _ => name == pattern,
    };
    let has_name =
        |row: &&Row| (row.names.contains(name) || row.names.contains('*')) && row.names.split(' ').any(matches);
    rows(place).iter().find(has_name).map(|row| row.treatment)
}

fn refused(place: Place) -> impl Iterator<Item = &'static str> {
    rows(place).iter().filter(|row| matches!(row.treatment, Treatment::Refused(_))).flat_map(|row| row.names.split(' '))
}
