//! What `docs/architecture.md` says of the passes, the IRs and the modules.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use clap::ValueEnum;
use rgc::{Options, Pass};
use rgc_testsuite::tools;

fn page() -> String {
    fs::read_to_string(tools::root().join("../docs/architecture.md")).unwrap()
}

#[test]
fn the_table_lists_the_passes_in_order() {
    let page = page();
    let rows = page.lines().skip_while(|line| !line.starts_with("| `read`")).take_while(|line| line.starts_with('|'));
    let listed: Vec<_> = rows.filter_map(|row| row.split('`').nth(1)).collect();
    assert_eq!(listed, Pass::value_variants().iter().map(|pass| pass.name()).collect::<Vec<_>>());
}

#[test]
fn the_examples_compile() {
    let page = page();
    let example = |start: &str| {
        let lines = page.lines().skip_while(|line| !line.starts_with(&format!("    {start} ")));
        lines.take_while(|line| !line.is_empty()).map(|line| format!("{line}\n")).collect::<String>()
    };
    for (start, after) in [("function", "late"), ("machine", "select"), ("code", "lower")] {
        let text = example("rir").replace("late", after) + &example(start);
        let compiled = rgc::compile(text.as_bytes(), &Options::default()).unwrap_or_else(|error| panic!("{error}"));
        assert!(compiled.functions[0].instructions >= 4);
    }
}

#[test]
fn no_pass_asks_for_a_generation() {
    for name in ["ir", "opt", "isel", "regalloc", "emit"] {
        for (module, source) in sources_below(&tools::root().join(format!("../crates/{name}/src"))) {
            let writes_container = module.first().is_some_and(|top| top == "program" || top == "descriptor");
            assert!(writes_container || !source.contains(".generation"), "{name}: {}", module.join("::"));
        }
    }
}

type ModulePath = Vec<String>;

/// Every path in `source` that begins with `crate`, `super` or `self`, with braces multiplied out.
fn paths_in(source: &str) -> Vec<ModulePath> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
    let code: String = code.lines().flat_map(|line| [line.split("//").next().unwrap_or_default(), " "]).collect();
    let spaced = ["::", "{", "}", ",", ";"].iter().fold(code, |code, mark| code.replace(mark, &format!(" {mark} ")));
    let is_gap = |c: char| !c.is_alphanumeric() && !"_:{},;".contains(c);
    let mut tokens = spaced.split(is_gap).filter(|token| !token.is_empty()).peekable();
    let mut paths = Vec::new();
    while let Some(&token) = tokens.peek() {
        match token {
            "crate" | "super" | "self" => read_tree(&mut tokens, Vec::new(), &mut paths),
            _ => _ = tokens.next(),
        }
    }
    paths
}

fn read_tree<'a>(
    tokens: &mut std::iter::Peekable<impl Iterator<Item = &'a str>>,
    mut path: ModulePath,
    paths: &mut Vec<ModulePath>,
) {
    while let Some(token) = tokens.next() {
        if token == "{" {
            while tokens.next_if_eq(&"}").is_none() && tokens.peek().is_some() {
                read_tree(tokens, path.clone(), paths);
                while tokens.next_if(|&next| next != "}" && next != ",").is_some() {}
                tokens.next_if_eq(&",");
            }
            return;
        }
        path.push(token.to_owned());
        if tokens.next_if_eq(&"::").is_none() {
            break;
        }
    }
    paths.push(path);
}

/// A module stands for all that it contains, so each edge joins two children of one parent.
fn circles(sources: &BTreeMap<ModulePath, String>) -> Vec<String> {
    let mut edges: BTreeMap<ModulePath, BTreeSet<ModulePath>> = BTreeMap::new();
    for (module, source) in sources {
        for path in paths_in(source) {
            let mut target = module.clone();
            for part in path {
                match part.as_str() {
                    "crate" => target.clear(),
                    "super" => _ = target.pop(),
                    "self" => {}
                    _ => target.push(part),
                }
            }
            let fork = module.iter().zip(&target).position(|(own, other)| own != other);
            if let Some(fork) = fork.filter(|&fork| sources.contains_key(&target[..=fork])) {
                edges.entry(module[..=fork].to_vec()).or_default().insert(target[..=fork].to_vec());
            }
        }
    }
    let reached_from = |start: &ModulePath| {
        let (mut reached, mut stack) = (BTreeSet::new(), vec![start.clone()]);
        while let Some(module) = stack.pop() {
            stack.extend(edges.get(&module).into_iter().flatten().filter(|&next| reached.insert(next)).cloned());
        }
        reached
    };
    let in_circles = edges.iter().flat_map(|(from, targets)| targets.iter().map(move |to| (from, to)));
    let in_circles = in_circles.filter(|&(from, to)| reached_from(to).contains(from));
    in_circles.map(|(from, to)| format!("{} -> {}", from.join("::"), to.join("::"))).collect()
}

fn sources_below(folder: &Path) -> BTreeMap<ModulePath, String> {
    let mut sources = BTreeMap::<_, String>::new();
    for file in
        tools::files_below(folder).unwrap().iter().filter(|file| file.extension().is_some_and(|end| end == "rs"))
    {
        let relative = file.strip_prefix(folder).unwrap().with_extension("");
        let parts = relative.iter().map(|part| part.to_string_lossy().into_owned());
        let module = parts.filter(|part| !["mod", "lib", "main"].contains(&part.as_str())).collect();
        *sources.entry(module).or_default() += &fs::read_to_string(file).unwrap();
    }
    sources
}

#[test]
fn no_crate_has_a_circle() {
    let mut found = Vec::new();
    for folder in fs::read_dir(tools::root().join("../crates")).unwrap().map(Result::unwrap) {
        let sources = sources_below(&folder.path().join("src"));
        assert!(!sources.is_empty());
        found.extend(circles(&sources).into_iter().map(|edge| format!("{}: {edge}", folder.file_name().display())));
    }
    assert!(found.is_empty(), "these imports are parts of circles:\n{}", found.join("\n"));
}

#[test]
fn a_circle_is_found_and_a_parent_is_let_off() {
    let crate_with = |last: &str| {
        let files = [
            ("a", "use self::x::X; use crate::{Root, b::{B, C}};"),
            ("a x", "use super::A;"),
            ("b", ""),
            ("b y", last),
        ];
        circles(&files.map(|(path, source)| (path.split(' ').map(str::to_owned).collect(), source.to_owned())).into())
    };
    assert_eq!(crate_with("use super::B; // crate::a"), [""; 0]);
    assert_eq!(crate_with("fn f() { super::super::a::x::g() }"), ["a -> b", "b -> a"]);
}
