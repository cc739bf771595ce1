//! No emulator sees caches, so every ordering at every scope is compared with llc: the same accesses with the same
//! cache bits, the same invalidations and write-backs, and nothing still in flight that llc has waited for.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::process::Command;

use rgc_testsuite::tools;

const SCOPES: [&str; 7] = ["singlethread", "wavefront", "workgroup", "agent", "", "workgroup-one-as", "agent-one-as"];

/// The orderings and the instruction, in which POINTER and SYNC stand for an address and a scope with an ordering.
const OPERATIONS: [(&[&str], &str); 5] = [
    (&["monotonic", "acquire", "seq_cst"], "%x = load atomic i32, POINTER SYNC, align 4"),
    (&["monotonic", "release", "seq_cst"], "store atomic i32 %v, POINTER SYNC, align 4"),
    (&["monotonic", "acquire", "release", "acq_rel"], "atomicrmw add POINTER, i32 %v SYNC"),
    (&["acq_rel"], "%pair = cmpxchg POINTER, i32 %v, i32 0 SYNC monotonic\n%x = extractvalue { i32, i1 } %pair, 0"),
    (&["acquire", "release", "seq_cst"], "fence SYNC"),
];

const UNORDERED: [&str; 4] = [
    "%x = load volatile i32, POINTER",
    "store volatile i32 %v, POINTER",
    "%x = load i32, POINTER, !nontemporal !{i32 1}",
    "store i32 %v, POINTER, !nontemporal !{i32 1}",
];

fn cases() -> BTreeSet<String> {
    let ordered = OPERATIONS.iter().flat_map(|&(orderings, text)| {
        let syncs = orderings.iter().flat_map(|order| SCOPES.map(|scope| format!("syncscope(\"{scope}\") {order}")));
        syncs.map(move |sync| text.replace("SYNC", &sync))
    });
    let pointers = ["ptr addrspace(1) %global", "ptr addrspace(3) %lds"];
    ordered.chain(UNORDERED.map(String::from)).flat_map(|text| pointers.map(|to| text.replace("POINTER", to))).collect()
}

/// Each operation stands between stores to both kinds of memory, which it may have to wait for or hold back.
fn module(cases: &BTreeSet<String>) -> String {
    let mut text = String::from("target triple = \"amdgcn-amd-amdhsa\"\n");
    for (index, case) in cases.iter().enumerate() {
        let around = if case.contains("syncscope") { "call void asm sideeffect \"\", \"~{memory}\"()" } else { "" };
        let stores = |value| match around {
            "" => String::new(),
            _ => format!(
                "store i32 {value}, ptr addrspace(1) %after\n{around}\nstore i32 {value}, ptr addrspace(3) %near\n{around}"
            ),
        };
        let params =
            "ptr addrspace(1) %global, ptr addrspace(3) %lds, ptr addrspace(1) %after, ptr addrspace(3) %near, i32 %v";
        // A result is kept to the end, lest reusing its register cost a wait.
        let result = if case.contains("%x =") { "%x" } else { "poison" };
        writeln!(
            text,
            "define i32 @f{index}({params}) {{\n{}\n{case}\n{around}\n{}\nret i32 {result}\n}}",
            stores(1),
            stores(2)
        )
        .unwrap();
    }
    text
}

/// A memory or cache instruction without its registers, and the earlier accesses that may still be in flight.
type Step = (String, BTreeSet<usize>);

fn steps(function: &str) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    let mut in_flight: Vec<(usize, &str)> = Vec::new();
    let has_store_counter = function.contains("vscnt") || function.contains("s_wait_");
    for line in function.lines().map(|line| line.split(';').next().unwrap_or("").trim()) {
        let mnemonic = line.split(' ').next().unwrap_or("");
        if mnemonic.starts_with("s_wait") {
            let names = |counter: &str| match counter {
                "lds" => &["lgkmcnt(0)", "dscnt 0x0"][..],
                "load" => &["vmcnt(0)", "loadcnt 0x0", "loadcnt_dscnt 0x0"],
                _ if has_store_counter => &["vscnt null, 0x0", "storecnt 0x0", "storecnt_dscnt 0x0"],
                _ => &["vmcnt(0)"],
            };
            in_flight.retain(|(_, counter)| !names(counter).iter().any(|name| line.contains(name)));
        } else if ["global_", "flat_", "buffer_", "ds_"].iter().any(|family| mnemonic.starts_with(family)) {
            let is_cache_bit = |word: &&str| {
                ["glc", "slc", "dlc", "sc0", "sc1", "nt"].contains(word)
                    || word.contains("scope:")
                    || word.contains("th:")
            };
            let words: Vec<_> = std::iter::once(mnemonic).chain(line.split(' ').filter(is_cache_bit)).collect();
            steps.push((words.join(" "), in_flight.iter().map(|&(index, _)| index).collect()));
            match mnemonic {
                _ if mnemonic.contains("inv") => {}
                _ if mnemonic.starts_with("ds_") => in_flight.push((steps.len() - 1, "lds")),
                _ => in_flight.push((steps.len() - 1, if mnemonic.contains("load") { "load" } else { "store" })),
            }
        }
    }
    steps
}

fn compile(mut compiler: Command, flags: &[&str], module: &str) -> Vec<Vec<Step>> {
    let assembly = String::from_utf8(tools::output(compiler.args(flags), module.as_bytes()).unwrap()).unwrap();
    assembly.split("\nf").skip(1).map(steps).collect()
}

fn agrees_with_llc(flags: &[&str]) {
    let cases = cases();
    let module = module(&cases);
    let ours = compile(Command::new(tools::rgc().unwrap()), flags, &module);
    let theirs = compile(tools::llvm("llc").unwrap(), flags, &module);
    assert_eq!((ours.len(), theirs.len()), (cases.len(), cases.len()));
    let is_as_strict = |ours: &[Step], theirs: &[Step]| {
        ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(a, b)| a.0 == b.0 && a.1.is_subset(&b.1))
    };
    let compared = cases.iter().zip(ours.iter().zip(&theirs)).filter(|(_, (ours, theirs))| !is_as_strict(ours, theirs));
    let faults: Vec<_> =
        compared.map(|(case, (ours, theirs))| format!("{case}\n  rgc: {ours:?}\n  llc: {theirs:?}")).collect();
    assert!(faults.is_empty(), "{} cases differ:\n{}", faults.len(), faults.join("\n"));
}

macro_rules! for_gpus {
    ($($name:ident: $flags:expr,)*) => { $(#[test] fn $name() { agrees_with_llc(&$flags); })* };
}

for_gpus! {
    gfx803: ["-mcpu=gfx803"],
    gfx900: ["-mcpu=gfx900"],
    gfx90a: ["-mcpu=gfx90a"],
    gfx942: ["-mcpu=gfx942"],
    gfx1030: ["-mcpu=gfx1030"],
    gfx1100: ["-mcpu=gfx1100"],
    gfx1100_cumode: ["-mcpu=gfx1100", "-mattr=+cumode"],
    gfx1200: ["-mcpu=gfx1200"],
}
