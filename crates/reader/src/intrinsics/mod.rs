//! The intrinsics that LLVM has for all targets and for AMDGPU.
//!
//! `llvm.txt` is generated from LLVM 22 by `make update-tables`, and `newer.txt` has what later versions added. Both are
//! sorted by name, and searched as they stand. A line has:
//!
//! - the name without `llvm.`;
//! - `*` if types may follow the name, or else `=`; with it `n` if it touches no memory, or else `m`;
//! - a pattern, as `verify/signature.rs` describes, for the result, and one for each parameter. `!` ends one that must be a constant, and may be
//!   followed by its range, as in `i32!0:4`.

mod legacy;

pub use legacy::{Legacy, identify};

const TABLES: [&str; 2] = [include_str!("llvm.txt"), include_str!("newer.txt")];

#[derive(Clone, Copy)]
pub struct Intrinsic {
    name: &'static str,
    /// The rest of its first line, and the lines after that.
    rest: &'static str,
}

/// The start of the first line that is not before `name`.
fn search(table: &str, name: &[u8]) -> usize {
    let table = table.as_bytes();
    let (mut low, mut high) = (0, table.len());
    while low < high {
        let start = memchr::memrchr(b'\n', &table[..(low + high) / 2]).map_or(0, |newline| newline + 1);
        // The space after a name comes before every character of a name.
        if table[start..table.len().min(start + name.len())] < *name {
            low = memchr::memchr(b'\n', &table[start..]).map_or(table.len(), |length| start + length + 1);
        } else {
            high = start;
        }
    }
    low
}

fn find(table: &'static str, name: &[u8]) -> Option<Intrinsic> {
    let line = &table[search(table, name)..];
    let is_found = line.as_bytes().strip_prefix(name)?.starts_with(b" ") && !name.contains(&b' ');
    is_found.then(|| Intrinsic { name: &line[..name.len()], rest: &line[name.len() + 1..] })
}

impl Intrinsic {
    /// `name` lacks `llvm.`, and may end with the types of an overload. As in LLVM, they need not be the right ones.
    pub(crate) fn named(name: &[u8]) -> Option<Self> {
        const LONGEST_NAME: usize = 100;
        let ends = memchr::memchr_iter(b'.', &name[..name.len().min(LONGEST_NAME)]).rev();
        let mut prefixes = [name.len()].into_iter().chain(ends).map(|end| &name[..end]);
        let found = prefixes.find_map(|prefix| TABLES.into_iter().find_map(|table| find(table, prefix)))?;
        (found.name.len() == name.len() || found.rest.starts_with('*')).then_some(found)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        TABLES.into_iter().flat_map(str::lines).filter_map(|line| Self::named(line.split(' ').next()?.as_bytes()))
    }

    /// Without `llvm.`, and without the types of an overload.
    pub fn name(self) -> &'static str {
        self.name
    }

    pub fn touches_no_memory(self) -> bool {
        self.rest.as_bytes()[1] == b'n'
    }

    /// The patterns of each form that it has had.
    pub(crate) fn signatures(self) -> impl Iterator<Item = &'static str> {
        let first = self.rest.lines().take(1);
        let is_own = move |line: &'static str| line.strip_prefix(self.name)?.strip_prefix(' ');
        first.chain(TABLES[1].lines().filter_map(is_own)).map(|line| &line["*n ".len()..])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_found() {
        for line in TABLES.into_iter().flat_map(str::lines) {
            let (name, rest) = line.split_once(' ').unwrap();
            let found = Intrinsic::named(name.as_bytes()).unwrap();
            assert!(found.name == name && found.signatures().any(|signature| signature == &rest[3..]), "{line}");
        }
    }

    #[test]
    fn only_an_overloaded_name_takes_a_suffix() {
        let name = |name: &str| Intrinsic::named(name.as_bytes()).map(Intrinsic::name);
        assert_eq!(name("memcpy.inline.p0.p1.i64"), Some("memcpy.inline"));
        assert_eq!(name("memcpy.p0.p1.i64"), Some("memcpy"));
        assert_eq!(name("amdgcn.s.barrier"), Some("amdgcn.s.barrier"));
        assert_eq!([name("amdgcn.s.barrier.i32"), name("amdgcn"), name(""), name("zzz"), name("abs *n")], [None; 5]);
    }
}
