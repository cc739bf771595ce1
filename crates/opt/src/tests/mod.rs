//! Checks that the middle end keeps the meaning of what it rewrites, by running the IR before and after.
//!
//! The interpreter shares no arithmetic with the passes. `RGC_ROUNDS=N` makes each seeded test N times as long.

mod constants;
mod control;
mod facts;
mod floats;
mod integers;
mod interpreter;
mod notation;
mod rules;
mod samples;
mod verifier;

use rgc_frontend::{ReadOptions, Source};
use rgc_ir::generic::Module;

use crate::passes::*;

const EARLY: [FunctionPass; 4] = [prune, promote, clean, atomics];
const LATE: [FunctionPass; 9] = [arrays, flatten, mark_loads, simplify, addresses, merge, loops, narrow, sink];

fn read(text: &str) -> Module {
    let source = Source { name: "test", bytes: text.as_bytes() };
    rgc_frontend::read_linked(&[source], &[], &ReadOptions::default())
        .unwrap_or_else(|(_, error)| panic!("{error:?}"))
        .0
}

fn scaled(count: usize) -> usize {
    count * std::env::var("RGC_ROUNDS").map_or(1, |rounds| rounds.parse().expect("a number"))
}

fn report(failures: impl IntoIterator<Item = String>) {
    let failures: Vec<String> = failures.into_iter().take(40).collect();
    assert!(failures.is_empty(), "\n{}\n", failures.join("\n"));
}
