//! Writes `docs/intrinsics.md` from the tables, and tests that it is current.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use rgc_isa::{Gpu, Target};
use rgc_reader::Intrinsic;

use super::{Lowering, amdgcn, generic, lowering, rows};

const UPDATE_VARIABLE: &str = "RGC_UPDATE_DOCS";
const LINE_WIDTH: usize = 120;
/// Families of which nothing is supported, and which are listed as one entry, have at least this many members.
const SMALLEST_FOLDED_FAMILY: usize = 4;

const INTRODUCTION: &str = "# Intrinsics

Every intrinsic that LLVM 22 has for all targets or for AMDGPU is listed here without its `llvm.` prefix, and so are the
later ones that rgc knows. [Input](input.md#older-ir) lists the older ones. A call of one that is refused, or that the GPU
lacks, is an error that names it, with exit status 3. So is an overload that no instruction has, such as `llvm.sin.f64`
or a buffer or image operation that the GPU lacks.
[Loads into LDS](loads-into-lds.md) have a page of their own.

`DIM` stands for the dimensions of an image, and `BUFFER` for `raw`, `raw.ptr`, `struct` and `struct.ptr`. A generic
target has what all of its GPUs have.

This page is written from the tables in `crates/frontend/src/body/intrinsics` by
`RGC_UPDATE_DOCS=1 cargo test -p rgc-frontend`.
";

/// The name with its dimension or way of addressing replaced by a placeholder.
fn entry(name: &str) -> String {
    let addressings = ["amdgcn.raw.ptr.", "amdgcn.raw.", "amdgcn.struct.ptr.", "amdgcn.struct."];
    if let Some(rest) = addressings.iter().find_map(|prefix| name.strip_prefix(prefix)) {
        return format!("amdgcn.BUFFER.{rest}");
    }
    let is_dimension = |word: &str| word == "cube" || ["1d", "2d", "3d"].iter().any(|start| word.starts_with(start));
    let words = name.split('.').map(|word| if name.contains(".image.") && is_dimension(word) { "DIM" } else { word });
    words.collect::<Vec<_>>().join(".")
}

/// Such as "On gfx803 to gfx950, gfx1200".
fn gpus_with(name: &str) -> String {
    let has = |gpu: &'static Gpu| lowering(name, &Target::new(gpu)).is_ok();
    let gpus: Vec<&Gpu> = Gpu::all().iter().filter(|gpu| gpu.generic_version == 0).collect();
    let runs = gpus.chunk_by(|&a, &b| has(a) == has(b)).filter(|run| has(run[0]));
    let describe = |run: &[&Gpu]| match run {
        _ if run.len() == gpus.len() => "every GPU".to_owned(),
        [first, .., last] => format!("{} to {}", first.name, last.name),
        _ => run[0].name.to_owned(),
    };
    runs.map(describe).collect::<Vec<_>>().join(", ")
}

fn heading(name: &str) -> (u8, String) {
    match gpus_with(name) {
        gpus if gpus.is_empty() => (3, "Refused".into()),
        _ if matches!(rows(name)[0].lowering, Lowering::Ignored) => (2, "Accepted and ignored".into()),
        gpus => (u8::from(gpus.starts_with("gfx")), format!("Supported on {gpus}")),
    }
}

/// Replaces the members of a family that is refused whole by `family.*`.
fn fold_families(refused: &BTreeSet<String>, all: &BTreeSet<String>) -> BTreeSet<String> {
    let fold = |name: &String| {
        let is_refused_whole = |family: &&str| {
            let members: Vec<_> = all.iter().filter(|other| other.starts_with(family)).collect();
            members.len() >= SMALLEST_FOLDED_FAMILY && members.iter().all(|&member| refused.contains(member))
        };
        let mut families = name.match_indices('.').map(|(dot, _)| &name[..=dot]);
        families.find(is_refused_whole).map_or(name.clone(), |family| format!("{family}*"))
    };
    refused.iter().map(fold).collect()
}

fn paragraph(entries: &BTreeSet<String>) -> String {
    let mut lines = vec![String::new()];
    for entry in entries {
        if lines.last().is_some_and(|line| line.len() + entry.len() + 3 > LINE_WIDTH) {
            lines.push(String::new());
        }
        *lines.last_mut().unwrap() += &format!("`{entry}` ");
    }
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}

fn page() -> String {
    let mut sections: BTreeMap<(u8, String), BTreeSet<String>> = BTreeMap::new();
    // The reader drops these.
    for name in Intrinsic::all().map(Intrinsic::name).filter(|name| !name.starts_with("dbg.")) {
        sections.entry(heading(name)).or_default().insert(entry(name));
    }
    let all = sections.values().flatten().cloned().collect();
    let mut refused = sections.last_entry().unwrap();
    refused.insert(fold_families(refused.get(), &all));
    let section = |((_, heading), entries): (&(u8, String), _)| format!("\n## {heading}\n\n{}", paragraph(entries));
    INTRODUCTION.to_owned() + &sections.iter().map(section).collect::<String>()
}

#[test]
fn the_page_is_current() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/intrinsics.md");
    if std::env::var_os(UPDATE_VARIABLE).is_some() {
        std::fs::write(&path, page()).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == page(), "run the test again with {UPDATE_VARIABLE}=1");
}

#[test]
fn every_row_names_an_intrinsic_of_llvm() {
    let known: Vec<&str> = Intrinsic::all().map(Intrinsic::name).collect();
    for (prefix, table) in [("", generic::ROWS), ("amdgcn.", amdgcn::ROWS)] {
        for row in table {
            assert!(known.contains(&&*format!("{prefix}{}", row.name)), "{}", row.name);
        }
    }
}
