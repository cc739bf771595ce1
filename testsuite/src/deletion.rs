//! Measures the static checker: deletes one wait or nop at a time from correct code, and sees whether it notices.
//!
//! Whether the instruction was needed is decided by LLVM's own passes, which put a needed one back.

use std::collections::BTreeMap;
use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use fastrand::Rng;
use rayon::prelude::*;
use rgc_emu::CodeObject;

use crate::build::Build;
use crate::second_opinion;

/// Correct assembly to delete from.
struct Subject {
    name: String,
    build: Build,
    assembly: String,
}

struct Deletion {
    /// The mnemonic deleted.
    kind: String,
    place: String,
    is_needed: bool,
    is_caught: bool,
    is_for_ordering: bool,
}

pub struct Report(Vec<Deletion>);

/// Makes `samples` deletions, spread evenly over the programs that compile and then over the kinds of instruction.
pub fn run(programs: &[(PathBuf, Build)], samples: usize, seed: u64) -> Result<Report> {
    let subjects: Vec<_> = programs.par_iter().filter_map(|(program, build)| Subject::clean(program, build)).collect();
    let mut rng = Rng::with_seed(seed);
    let mut queues: Vec<(&Subject, Vec<usize>)> = Vec::new();
    for subject in &subjects {
        let mut by_kind: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (line, text) in subject.assembly.lines().enumerate().filter(|(_, text)| is_wait_or_nop(text)) {
            by_kind.entry(mnemonic(text)).or_default().push(line);
        }
        queues.extend(by_kind.into_values().map(|lines| (subject, lines)));
    }
    rng.shuffle(&mut queues);
    queues.iter_mut().for_each(|(_, lines)| rng.shuffle(lines));
    let rounds = (0..samples)
        .flat_map(|round| queues.iter().filter_map(move |(subject, lines)| Some((*subject, *lines.get(round)?))));
    let chosen: Vec<_> = rounds.take(samples).collect();
    Ok(Report(chosen.par_iter().map(|&(subject, line)| subject.delete(line)).collect::<Result<_>>()?))
}

fn mnemonic(line: &str) -> &str {
    line.split_whitespace().next().unwrap_or_default()
}

fn is_wait_or_nop(line: &str) -> bool {
    ["s_wait", "s_nop", "v_nop"].iter().any(|prefix| mnemonic(line).starts_with(prefix))
}

/// Barriers, cache controls and accesses with a cache policy, whose waits order memory and protect no register.
fn orders_memory(line: &str) -> bool {
    ["barrier", "_inv", "_wb", "atomic", "_rtn", " glc", " dlc", " sc0", " sc1", "scope:"]
        .iter()
        .any(|mark| line.contains(mark))
}

impl Subject {
    fn clean(program: &Path, build: &Build) -> Option<Subject> {
        let assembly = build.assembly(&fs::read_to_string(program).ok()?).ok()?;
        let subject = Subject { name: format!("{} ({})", program.display(), build.name()), build: *build, assembly };
        (subject.judge(&subject.assembly).ok()? == (false, false)).then_some(subject)
    }

    /// Whether LLVM, and whether the checker, finds something missing.
    fn judge(&self, assembly: &str) -> Result<(bool, bool)> {
        let object = CodeObject::load(&self.build.run_llvm_mc(assembly, "-filetype=obj")?)?;
        Ok((!second_opinion::additions(assembly, &self.build)?.is_empty(), self.build.check(&object).is_err()))
    }

    fn delete(&self, line: usize) -> Result<Deletion> {
        let mut lines: Vec<_> = self.assembly.lines().collect();
        let deleted = lines.remove(line).trim();
        let (is_needed, is_caught) = self.judge(&(lines.join("\n") + "\n"))?;
        let is_code = |line: &&&str| {
            line.starts_with('\t') && !line.starts_with("\t.") && !is_wait_or_nop(line) && !line.contains("s_delay")
        };
        let neighbours = [lines[..line].iter().rfind(is_code), lines[line..].iter().find(is_code)];
        Ok(Deletion {
            kind: mnemonic(deleted).into(),
            place: format!(
                "{}, line {}: `{deleted}` before `{}`",
                self.name,
                line + 1,
                neighbours[1].map_or("", |line| line.trim())
            ),
            is_needed,
            is_caught,
            is_for_ordering: neighbours.into_iter().flatten().any(|line| orders_memory(line)),
        })
    }
}

impl Report {
    /// The needed instructions whose deletion the checker noticed, and those whose deletion it did not.
    pub fn caught_and_missed(&self) -> (usize, usize) {
        let count =
            |caught| self.0.iter().filter(|deletion| deletion.is_needed && deletion.is_caught == caught).count();
        (count(true), count(false))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const COLUMNS: [&str; 5] = ["caught", "missed", "only rgc check", "orders memory", "spare"];
        let mut rows: BTreeMap<&str, [usize; 5]> = BTreeMap::new();
        for deletion in &self.0 {
            let column = match (deletion.is_needed, deletion.is_caught) {
                (true, true) => 0,
                (true, false) => 1,
                (false, true) => 2,
                (false, false) => {
                    if deletion.is_for_ordering {
                        3
                    } else {
                        4
                    }
                }
            };
            rows.entry(&deletion.kind).or_default()[column] += 1;
            rows.entry("total").or_default()[column] += 1;
            if ![0, 3].contains(&column) {
                writeln!(f, "{}: {}", COLUMNS[column], deletion.place)?;
            }
        }
        writeln!(f, "| deleted | {} |", COLUMNS.join(" | "))?;
        rows.iter().try_for_each(|(kind, counts)| {
            writeln!(f, "| {kind} | {} |", counts.map(|count| count.to_string()).join(" | "))
        })?;
        let (caught, missed) = self.caught_and_missed();
        write!(f, "caught {caught} of the {} needed among {} deletions", caught + missed, self.0.len())
    }
}
