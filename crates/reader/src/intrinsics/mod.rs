//! The intrinsics that LLVM has for all targets and for AMDGPU.
//!
//! `llvm.txt` is generated from LLVM 22 by `make update-tables`, and `newer.txt` has what later versions added. Both are
//! sorted by name, and searched as they stand. A line has:
//!
//! - the name without `llvm.`;
//! - `*` if types may follow the name, or else `=`; with it `n` if it touches no memory, or else `m`, as
//!   a capital if it is `speculatable`;
//! - a pattern, as `verify/signature.rs` describes, for the result, and one for each parameter. `!` ends one that must be a constant, and may be
//!   followed by its range, as in `i32!0:4`.

mod legacy;

pub use legacy::{Legacy, identify};

/// A text, and the offset of each of its lines.
struct Table(&'static str, &'static [u32]);

const fn line_starts<const COUNT: usize>(text: &str) -> ([u32; COUNT], usize) {
    let (mut starts, mut count, mut rest) = ([0; COUNT], 0, text.as_bytes());
    while !rest.is_empty() {
        if count < COUNT {
            starts[count] = (text.len() - rest.len()) as u32;
        }
        count += 1;
        while let [first, others @ ..] = rest {
            rest = others;
            if *first == b'\n' {
                break;
            }
        }
    }
    (starts, count)
}

macro_rules! table {
    ($file:literal) => {{
        const TEXT: &str = include_str!($file);
        Table(TEXT, &line_starts::<{ line_starts::<0>(TEXT).1 }>(TEXT).0)
    }};
}

static TABLES: [Table; 2] = [table!("llvm.txt"), table!("newer.txt")];

#[derive(Clone, Copy)]
pub struct Intrinsic {
    name: &'static str,
    /// The rest of its first line, and the lines after that.
    rest: &'static str,
}

impl Table {
    /// The one with the longest name that is `name`, or a part of it before a dot.
    fn find(&self, mut name: &[u8]) -> Option<Intrinsic> {
        let (text, mut starts) = (self.0, self.1);
        let line = |start: u32| &text.as_bytes()[start as usize..];
        let shared = |start, name: &[u8]| {
            line(start).iter().zip(name).take_while(|(own, other)| own == other && **own != b' ').count()
        };
        loop {
            // The space after a name comes before every character of a name.
            let is_later = |&start: &u32| match line(start).split_at_checked(name.len()) {
                Some((own, rest)) => own.cmp(name).then(rest.first().cmp(&Some(&b' '))).is_gt(),
                None => line(start) > name,
            };
            starts = &starts[..starts.partition_point(|start| !is_later(start))];
            let (mut last, length) = (starts.len().checked_sub(1)?, shared(*starts.last()?, name));
            if line(starts[last])[length] == b' ' && name.get(length).is_none_or(|&byte| byte == b'.') {
                // One with several forms has several lines.
                while last > 0 && line(starts[last - 1]).starts_with(&line(starts[last])[..=length]) {
                    last -= 1;
                }
                let line = &text[starts[last] as usize..];
                return Some(Intrinsic { name: &line[..length], rest: &line[length + 1..] });
            }
            name = &name[..name[..name.len().min(length + 1)].iter().rposition(|&byte| byte == b'.')?];
        }
    }
}

impl Intrinsic {
    /// `name` lacks `llvm.`, and may end with the types of an overload. As in LLVM, they need not be the right ones.
    pub(crate) fn named(name: &[u8]) -> Option<Self> {
        let fits = |found: &Self| found.name.len() == name.len() || found.rest.starts_with('*');
        match TABLES[0].find(name) {
            Some(found) if found.name.len() == name.len() => Some(found),
            older => {
                older.into_iter().chain(TABLES[1].find(name)).rev().max_by_key(|found| found.name.len()).filter(fits)
            }
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        TABLES
            .iter()
            .flat_map(|table| table.0.lines())
            .filter_map(|line| Self::named(line.split(' ').next()?.as_bytes()))
    }

    /// Without `llvm.`, and without the types of an overload.
    pub fn name(self) -> &'static str {
        self.name
    }

    pub fn touches_no_memory(self) -> bool {
        self.rest.as_bytes()[1].eq_ignore_ascii_case(&b'n')
    }

    pub(crate) fn is_speculatable(self) -> bool {
        self.rest.as_bytes()[1].is_ascii_uppercase()
    }

    /// The patterns of each form that it has had.
    pub(crate) fn signatures(self) -> impl Iterator<Item = &'static str> {
        let first = &self.rest[..memchr::memchr(b'\n', self.rest.as_bytes()).unwrap_or(self.rest.len())];
        let is_own = move |line: &'static str| line.strip_prefix(self.name)?.strip_prefix(' ');
        [first].into_iter().chain(TABLES[1].0.lines().filter_map(is_own)).map(|line| &line["*n ".len()..])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_found() {
        for line in TABLES.iter().flat_map(|table| table.0.lines()) {
            let (name, rest) = line.split_once(' ').unwrap();
            let found = Intrinsic::named(name.as_bytes()).unwrap();
            assert!(found.name == name && found.signatures().any(|signature| signature == &rest[3..]), "{line}");
            for suffix in ["i32", "p0.v4f32", "zz"].into_iter().filter(|_| rest.starts_with('*')) {
                let overload = Intrinsic::named(format!("{name}.{suffix}").as_bytes());
                assert!(
                    overload.is_some_and(|found| found.name == name || found.name.ends_with(suffix)),
                    "{name}.{suffix}"
                );
            }
        }
    }

    #[test]
    fn only_an_overloaded_name_takes_a_suffix() {
        let name = |name: &str| Intrinsic::named(name.as_bytes()).map(Intrinsic::name);
        assert_eq!(name("memcpy.inline.p0.p1.i64"), Some("memcpy.inline"));
        assert_eq!(name("memcpy.p0.p1.i64"), Some("memcpy"));
        assert_eq!(name("amdgcn.raw.buffer.load.async.lds"), Some("amdgcn.raw.buffer.load.async.lds"));
        assert_eq!(name("amdgcn.raw.buffer.load.v4f32"), Some("amdgcn.raw.buffer.load"));
        assert_eq!(name("amdgcn.s.barrier"), Some("amdgcn.s.barrier"));
        assert_eq!([name("amdgcn.s.barrier.i32"), name("amdgcn"), name(""), name("zzz"), name("abs *n")], [None; 5]);
    }
}
