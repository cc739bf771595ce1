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

/// One of a row's names, without its `*`.
#[derive(Clone, Copy)]
struct Pattern {
    text: &'static [u8],
    takes_any_start: bool,
    takes_any_end: bool,
    row: u8,
}

/// The patterns of `table::ALL` in order, as many as fit, and where those of each place start and end.
const fn split_table<const N: usize>() -> ([Pattern; N], [usize; table::ALL.len() + 1]) {
    let mut patterns = [Pattern { text: b"", takes_any_start: false, takes_any_end: false, row: 0 }; N];
    let (mut bounds, mut place, mut count) = ([0; _], 0, 0);
    while place < table::ALL.len() {
        let (rows, mut row) = (table::ALL[place].1, 0);
        while row < rows.len() {
            let (mut rest, mut length) = (rows[row].names.as_bytes(), 0);
            while length <= rest.len() {
                if length < rest.len() && rest[length] != b' ' {
                    length += 1;
                    continue;
                }
                let (text, takes_any_start, takes_any_end) = match rest.split_at(length).0 {
                    [b'*', end @ ..] => (end, true, false),
                    [start @ .., b'*'] => (start, false, true),
                    whole => (whole, false, false),
                };
                if count < N {
                    patterns[count] = Pattern { text, takes_any_start, takes_any_end, row: row as u8 };
                }
                count += 1;
                let [_, others @ ..] = rest.split_at(length).1 else { break };
                (rest, length) = (others, 0);
            }
            row += 1;
        }
        place += 1;
        bounds[place] = count;
    }
    (patterns, bounds)
}

const BOUNDS: [usize; table::ALL.len() + 1] = split_table::<0>().1;
static PATTERNS: [Pattern; BOUNDS[table::ALL.len()]] = split_table().0;

/// The first row that has the name counts.
pub fn treatment(place: Place, name: &str) -> Option<Treatment> {
    let (index, name) = (table::ALL.iter().position(|(own, _)| *own == place)?, name.as_bytes());
    let matches = |pattern: &&Pattern| match pattern {
        Pattern { text, takes_any_start: true, .. } => name.ends_with(text),
        Pattern { text, takes_any_end: true, .. } => name.starts_with(text),
        Pattern { text, .. } => name == *text,
    };
    let found = PATTERNS[BOUNDS[index]..BOUNDS[index + 1]].iter().find(matches)?;
    Some(table::ALL[index].1[usize::from(found.row)].treatment)
}

fn refused(place: Place) -> impl Iterator<Item = &'static str> {
    rows(place).iter().filter(|row| matches!(row.treatment, Treatment::Refused(_))).flat_map(|row| row.names.split(' '))
}
