//! Differential fuzzing: random programs on the emulator against the same IR on the host.

mod abi;
mod generate;
mod host;
mod judge;
mod print;
mod program;
mod shrink;
mod types;

use std::collections::BTreeMap;
use std::fmt;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::Result;
use fastrand::Rng;
use rayon::prelude::*;

use crate::build::{Build, Compiler};
pub use generate::{Feature, generate};
pub use judge::replay;
use judge::{Failure, Stage};

/// How many programs one `lli` process runs.
const BATCH: u64 = 40;

/// A run of the fuzzer.
pub struct Campaign {
    pub seeds: Range<u64>,
    pub builds: Vec<Build>,
    pub without: Vec<Feature>,
    /// One program in this many also gets LLVM's second opinion, which costs several processes.
    pub second_opinion_every: u64,
}

pub struct Case {
    seed: u64,
    build: Build,
    failure: Failure,
}

#[derive(Default)]
pub struct Report {
    /// By the build's name.
    passed: BTreeMap<String, usize>,
    /// By signature.
    failures: BTreeMap<(Stage, String), Vec<Case>>,
    /// Seeds whose programs `lli` cannot run.
    unjudged: Vec<u64>,
}

impl Campaign {
    pub fn run(&self) -> Result<Report> {
        let cache = host::Cache::open()?;
        let starts: Vec<_> = self.seeds.clone().step_by(BATCH as usize).collect();
        let batches = starts.par_iter().map(|&start| self.run_batch(start..self.seeds.end.min(start + BATCH), &cache));
        batches.try_reduce(Report::default, |a, b| Ok(a.merge(b)))
    }

    fn run_batch(&self, seeds: Range<u64>, cache: &host::Cache) -> Result<Report> {
        let programs: Vec<_> = seeds.clone().map(|seed| generate(seed, &self.without).to_string()).collect();
        let digests = cache.digests(&programs.iter().map(String::as_str).collect::<Vec<_>>())?;
        let mut report = Report::default();
        for ((seed, program), expected) in seeds.zip(&programs).zip(digests) {
            let Some(expected) = expected else {
                report.unjudged.push(seed);
                continue;
            };
            for build in self.builds.iter().map(|&build| vary(build, seed)) {
                let asks_llvm = seed % self.second_opinion_every == 0;
                let result =
                    judge::execute(program, &build).and_then(|output| judge::compare(program, &output, expected));
                match result.and_then(|()| if asks_llvm { judge::ask_llvm(program, &build) } else { Ok(()) }) {
                    Ok(()) => *report.passed.entry(build.name()).or_default() += 1,
                    Err(failure) => {
                        report.failures.entry(failure.signature()).or_default().push(Case { seed, build, failure })
                    }
                }
            }
        }
        Ok(report)
    }

    /// Shrinks up to `most` cases of each kind of failure, and writes them to `folder`.
    pub fn save_failures(&self, report: &Report, most: usize, folder: &Path) -> Result<Vec<PathBuf>> {
        fs::create_dir_all(folder)?;
        let cases = report
            .failures
            .values()
            .flat_map(|cases| cases.chunk_by(|a, b| a.seed == b.seed).map(|same| &same[0]).take(most));
        cases.collect::<Vec<_>>().par_iter().map(|case| self.save(case, folder)).collect()
    }

    fn save(&self, case: &Case, folder: &Path) -> Result<PathBuf> {
        let fails_alike = |program: &str, build: &Build| {
            fails(program, build, case.failure.stage)
                .is_some_and(|failure| failure.signature() == case.failure.signature())
        };
        let whole = generate(case.seed, &self.without);
        // Keep only the options that the failure needs.
        let plainer = [Build { optimize: true, budget: None, ..case.build }, Build { budget: None, ..case.build }];
        let build = plainer.into_iter().find(|build| fails_alike(&whole.to_string(), build)).unwrap_or(case.build);
        let program = shrink::shrink(whole, |program| fails_alike(program, &build)).to_string();
        let error = judge::verify(&program, &build).err().map(|error| format!("{error:#}")).unwrap_or_default();
        let comments: String = error.lines().take(6).map(|line| format!("; {line}\n")).collect();
        let file =
            folder.join(format!("{:?}-{}-{}.ll", case.failure.stage, case.seed, build.target.gpu.name).to_lowercase());
        fs::write(&file, format!("{comments}; build: {build}\n{program}"))?;
        Ok(file)
    }
}

/// Gives a quarter of the programs a low register budget, and a tenth no optimisation.
fn vary(build: Build, seed: u64) -> Build {
    let mut rng = Rng::with_seed(!seed);
    let budget = (rng.u32(..4) == 0).then(|| (rng.u32(16..40), rng.u32(24..48)));
    if build.compiler != Compiler::Llc { Build { optimize: rng.u32(..10) != 0, budget, ..build } } else { build }
}

/// Takes a program only as far as `stage`.
fn fails(program: &str, build: &Build, stage: Stage) -> Option<Failure> {
    match (judge::execute(program, build), stage) {
        (Err(failure), _) => Some(failure),
        (Ok(output), Stage::Mismatch) => {
            judge::compare(program, &output, crate::tools::digest(host::run(&[program]).ok()?.first()?)).err()
        }
        (Ok(_), Stage::SecondOpinion) => judge::ask_llvm(program, build).err(),
        (Ok(_), _) => None,
    }
}

impl Report {
    fn merge(mut self, other: Report) -> Report {
        other.passed.into_iter().for_each(|(build, count)| *self.passed.entry(build).or_default() += count);
        other
            .failures
            .into_iter()
            .for_each(|(signature, cases)| self.failures.entry(signature).or_default().extend(cases));
        self.unjudged.extend(other.unjudged);
        self
    }

    pub fn is_clean(&self) -> bool {
        self.failures.is_empty() && !self.passed.is_empty()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for ((stage, _), cases) in &self.failures {
            let first = &cases[0];
            let message = first.failure.message.lines().take(2).collect::<Vec<_>>().join(" ");
            writeln!(f, "{:5} {stage:?}, as seed {} with {}: {message:.240}", cases.len(), first.seed, first.build)?;
        }
        if !self.unjudged.is_empty() {
            writeln!(f, "{:5} that lli cannot run, as seed {}", self.unjudged.len(), self.unjudged[0])?;
        }
        let passed: Vec<_> = self.passed.iter().map(|(build, count)| format!("{count} on {build}")).collect();
        write!(f, "passed: {}", passed.join(", "))
    }
}
