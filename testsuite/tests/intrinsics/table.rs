//! The intrinsics that rgc supports, with their signatures from LLVM's own table.

use std::fs;
use std::ops::Range;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use rgc_testsuite::tools;
use rustc_hash::FxHashSet;
use serde_json::Value;

use crate::types::{BOOLEAN, Element, Type};

/// Written from the front end's table, whose own test keeps it current.
const PAGE: &str = include_str!("../../../docs/intrinsics.md");

/// LLVM 22 has neither a signature nor code for what these execution tests call.
const NEWER: [&str; 2] =
    [include_str!("../../execution/newer_operations.ll"), include_str!("../../execution/newer_async_loads.ll")];

/// Numbers count the overloaded types, results first.
#[derive(Clone)]
pub enum Pattern {
    Fixed(Type),
    /// The next overloaded type, of LLVM's kind `iAny`, `fAny`, `vAny`, `pAny` or `Any`.
    Overloaded(String),
    Same(usize),
    ElementOf(usize),
    BooleansLike(usize),
    /// Such as a token. Only a written case can call the intrinsic.
    Other,
}

pub struct Parameter {
    pub pattern: Pattern,
    pub is_immediate: bool,
    pub range: Option<Range<i128>>,
}

pub struct Intrinsic {
    /// Without `llvm.`
    pub name: String,
    pub results: Vec<Pattern>,
    pub parameters: Vec<Parameter>,
}

impl Intrinsic {
    pub fn patterns(&self) -> impl Iterator<Item = &Pattern> {
        self.results.iter().chain(self.parameters.iter().map(|parameter| &parameter.pattern))
    }

    /// The types of the results and of the parameters. An overloaded type may be a struct.
    pub fn resolve(&self, overloads: &[Vec<Type>]) -> Option<(Vec<Type>, Vec<Type>)> {
        let mut next = overloads.iter();
        let mut types = self.patterns().map(|pattern| {
            Some(match *pattern {
                Pattern::Fixed(ty) => vec![ty],
                Pattern::Overloaded(_) => next.next()?.clone(),
                Pattern::Same(slot) => overloads[slot].clone(),
                Pattern::ElementOf(slot) => vec![Type { length: None, ..overloads[slot][0] }],
                Pattern::BooleansLike(slot) => vec![overloads[slot][0].of(BOOLEAN)],
                Pattern::Other => return None,
            })
        });
        let results: Vec<_> = types.by_ref().take(self.results.len()).collect::<Option<_>>()?;
        Some((results.concat(), types.collect::<Option<Vec<_>>>()?.concat()))
    }
}

/// The records for all targets and for AMDGPU.
fn records() -> Result<Value> {
    let folder = String::from_utf8(tools::output(Command::new("llvm-config-22").arg("--includedir"), b"")?)?;
    let all = fs::read_to_string(format!("{}/llvm/IR/Intrinsics.td", folder.trim()))?;
    let is_wanted = |line: &&str| !line.starts_with("include \"llvm/IR/Intrinsics") || line.contains("AMDGPU");
    let source = all.lines().filter(is_wanted).collect::<Vec<_>>().join("\n");
    let json =
        tools::output(tools::llvm("llvm-tblgen")?.args(["--dump-json", "-I", folder.trim()]), source.as_bytes())?;
    Ok(serde_json::from_slice(&json)?)
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn is_a(record: &Value, class: &str) -> bool {
    list(&record["!superclasses"]).iter().any(|name| name == class)
}

fn pattern(record: &Value) -> Pattern {
    let (name, slot) =
        (record["VT"]["def"].as_str().unwrap_or_default(), record["Number"].as_u64().unwrap_or(0) as usize);
    match name {
        _ if is_a(record, "LLVMVectorOfAnyPointersToElt") => Pattern::Overloaded("vAny".into()),
        _ if is_a(record, "LLVMScalarOrSameVectorWidth") => Pattern::BooleansLike(slot),
        _ if is_a(record, "LLVMVectorElementType") => Pattern::ElementOf(slot),
        _ if is_a(record, "LLVMMatchType") => Pattern::Same(slot),
        "iPTR" => {
            let element = Element::Pointer(record["Sig"][1].as_u64().unwrap_or(0) as u32);
            Pattern::Fixed(Type { element, length: None })
        }
        _ if name.ends_with("Any") => Pattern::Overloaded(name.into()),
        _ => Type::parse(name).map_or(Pattern::Other, Pattern::Fixed),
    }
}

/// The name as the page lists it.
fn entry(name: &str) -> String {
    let words = name.split('.').filter(|&word| word != "ptr" || !name.contains("raw.") && !name.contains("struct."));
    let general = |word| match word {
        "raw" | "struct" => "BUFFER",
        _ if name.contains(".image.") && ["1d", "2d", "3d", "cube"].iter().any(|dim| word.starts_with(dim)) => "DIM",
        _ => word,
    };
    words.map(general).collect::<Vec<_>>().join(".")
}

pub fn supported() -> Result<Vec<Intrinsic>> {
    let sections = PAGE.split("\n## ").skip(1).filter(|section| !section.starts_with("Refused"));
    let listed: FxHashSet<&str> = sections.flat_map(|section| section.split('`').skip(1).step_by(2)).collect();
    let (records, mut intrinsics) = (records()?, Vec::new());
    let follow = |reference: &Value| &records[reference["def"].as_str().unwrap_or_default()];
    for key in list(&records["!instanceof"]["Intrinsic"]).iter().filter_map(Value::as_str) {
        let record = &records[key];
        let own = record["LLVMName"].as_str().context("a name")?.strip_prefix("llvm.");
        let name = own.map_or_else(|| key["int_".len()..].replace('_', "."), str::to_owned);
        if !listed.contains(&*entry(&name)) {
            continue;
        }
        let parameter = |(ty, number): (&Value, u64)| {
            let property = |class| {
                let mut properties = list(&record["IntrProperties"]).iter().map(follow);
                properties.find(|property| is_a(property, class) && property["ArgNo"] == number)
            };
            let bound = |range: &Value, end| i128::from(range[end].as_i64().unwrap_or(0));
            let range = property("Range").map(|range| bound(range, "Lower")..bound(range, "Upper"));
            Parameter { pattern: pattern(follow(ty)), is_immediate: property("ImmArg").is_some(), range }
        };
        let results = list(&record["RetTypes"]).iter().map(follow).map(pattern).collect();
        let parameters = list(&record["ParamTypes"]).iter().zip(1..).map(parameter).collect();
        intrinsics.push(Intrinsic { name, results, parameters });
    }
    let found: FxHashSet<String> = intrinsics.iter().map(|intrinsic| entry(&intrinsic.name)).collect();
    let calls = NEWER.iter().flat_map(|test| test.split("@llvm.").skip(1));
    let called: Vec<String> = calls.filter_map(|call| Some(entry(call.split_once('(')?.0) + ".")).collect();
    let is_called = |entry: &str| called.iter().any(|name| name.starts_with(&format!("{entry}.")));
    let missing: Vec<_> = listed.iter().filter(|&&entry| !found.contains(entry) && !is_called(entry)).collect();
    ensure!(missing.is_empty(), "LLVM's table lacks {missing:?}, and no execution test calls them");
    Ok(intrinsics)
}
