//! Writes `docs/attributes.md` from the table, and compares the table with LLVM's own lists.

use std::path::{Path, PathBuf};
use std::process::Command;

use rgc_isa::{Gpu, Target};
use rgc_reader::{Attachment, Keyword};

use super::{Place, Row, Treatment, llvm_features, rows, table};

const UPDATE_VARIABLE: &str = "RGC_UPDATE_DOCS";

const INTRODUCTION: &str = "\
# Attributes and features

Everything in a module that can change llc's output is *honoured*, *dropped* for a stated reason, or *refused* by name with
exit status 3. In each table the first row that has a name counts, and `*` stands for any text.

This page is made from `crates/frontend/src/annotations/table.rs` by `RGC_UPDATE_DOCS=1 cargo test -p rgc-frontend`.
";

fn heading(place: Place) -> &'static str {
    match place {
        Place::Quoted => "Function attributes in quotes",
        Place::Keyword => "Function attributes that are keywords",
        Place::Parameter => "Attributes of parameters and results",
        Place::Property => "Properties of symbols and calls",
        Place::InstructionMetadata => "Metadata on instructions",
        Place::SymbolMetadata => "Metadata on functions and variables",
        Place::NamedMetadata => "Named metadata",
        Place::ModuleFlag => "Module flags",
        Place::Bundle => "Operand bundles",
        Place::FeatureOn => {
            "Target features that are switched on\n\n\
             In `-mattr` or `\"target-features\"`. One that LLVM 22 gives to the GPU anyway changes nothing. Of the others, one\n\
             that is not listed here is refused. If LLVM 22 does not know it, `\"target-features\"` draws a warning instead, as in llc."
        }
        Place::FeatureOff => {
            "Target features that are switched off\n\nOne that LLVM 22 does not give to the GPU changes nothing."
        }
    }
}

fn line(row: &Row) -> String {
    let names: Vec<String> = row.names.split(' ').map(|name| format!("`{name}`")).collect();
    let (verdict, text) = match row.treatment {
        Treatment::Honoured(text) => ("Honoured", text),
        Treatment::Dropped(text) => ("Dropped", text),
        Treatment::Refused(text) => ("Refused", text),
    };
    format!("| {} | {verdict} | {text} |\n", names.join(" "))
}

#[test]
fn the_page_is_current() {
    let section = |&(place, rows): &(Place, &[Row])| {
        let lines: String = rows.iter().map(line).collect();
        format!("\n## {}\n\n| Name | | Effect or reason |\n|---|---|---|\n{lines}", heading(place))
    };
    let page = INTRODUCTION.to_owned() + &table::ALL.iter().map(section).collect::<String>();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/attributes.md");
    if std::env::var_os(UPDATE_VARIABLE).is_some() {
        std::fs::write(&path, &page).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == page, "run the test again with {UPDATE_VARIABLE}=1");
}

fn output(program: &str, arguments: &[&str]) -> String {
    let done = Command::new(program).args(arguments).output().unwrap();
    String::from_utf8([done.stdout, done.stderr].concat()).unwrap()
}

fn is_named(places: &[Place], name: &str) -> bool {
    places.iter().flat_map(|&place| rows(place)).any(|row| row.names.split(' ').any(|own| own == name))
}

#[test]
fn every_attribute_of_llvm_has_a_row() {
    let folder = PathBuf::from(output("llvm-config-22", &["--includedir"]).trim());
    let list = std::fs::read_to_string(folder.join("llvm/IR/Attributes.inc")).unwrap();
    let entries =
        list.lines().filter(|line| line.starts_with("ATTRIBUTE_ENUM(") || line.starts_with("ATTRIBUTE_STRBOOL("));
    let names: Vec<&str> = entries.filter_map(|line| line.split([',', ')']).nth(1)).map(str::trim).collect();
    assert!(names.len() > 100);
    let missing: Vec<_> =
        names.iter().filter(|name| !is_named(&[Place::Keyword, Place::Quoted, Place::Parameter], name)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn the_reader_keeps_what_the_table_acts_on() {
    let is_dropped = |row: &&Row| matches!(row.treatment, Treatment::Dropped(_));
    let acted_on =
        [Place::InstructionMetadata, Place::SymbolMetadata].into_iter().flat_map(rows).filter(|row| !is_dropped(row));
    // A location has a field of its own.
    for name in acted_on.flat_map(|row| row.names.split(' ')).filter(|&name| name != "dbg") {
        assert!(Attachment::named(name.as_bytes()).is_some(), "{name}");
    }
    for keyword in Keyword::ALL {
        assert!(is_named(&[Place::Keyword, Place::Parameter], keyword.name()), "{keyword:?}");
    }
}

#[test]
fn the_features_are_those_of_llc() {
    let help = output("llc-22", &["-mtriple=amdgcn", "-mattr=help"]);
    let (_, features) = help.split_once("Available features").unwrap();
    let listed = features.lines().filter_map(|line| Some(line.split_once(" - ")?.0.trim()));
    assert!(listed.eq(llvm_features::FEATURES.iter().map(|&(name, _)| name)), "run `make update-tables`");
    assert!(llvm_features::FEATURES.is_sorted());
    assert!(Gpu::all().iter().all(|gpu| llvm_features::GPUS.contains(&gpu.name)));
}

#[test]
fn the_table_names_the_instructions_that_can_be_switched_off() {
    let row = rows(Place::FeatureOff).iter().find(|row| row.names.starts_with("packed-fp32-ops")).unwrap();
    let (mut named, mut switches): (Vec<_>, Vec<_>) = (row.names.split(' ').collect(), Target::switches().collect());
    named.sort_unstable();
    switches.sort_unstable();
    assert_eq!(named, switches);
}
