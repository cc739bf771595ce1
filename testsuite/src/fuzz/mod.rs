//! Differential fuzzing: random programs on the emulator against the host or a model.

mod abi;
mod generate;
mod host;
mod judge;
mod model;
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
use clap::ValueEnum;
use fastrand::Rng;
use rayon::prelude::*;

use crate::build::{Build, Compiler};
pub use generate::Feature;
use generate::generate;
pub use judge::replay;
use judge::{Failure, Stage};
use model::Theme;

/// How many programs one `lli` process runs.
const BATCH: u64 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Generator {
    /// Every type and instruction, against the same IR on the host
    Host,
    /// Flags, ranges, alignments and aliasing, poison and `freeze`
    Promises,
    /// Fast-math flags, and the IEEE, clamp and denormal modes
    Floats,
    /// Operations between lanes, and buffers
    Lanes,
    /// LDS through callees, linked modules and inline assembly
    Linkage,
    /// Pixel shaders with helper lanes, discards and subgroup operations
    Pixels,
}

impl Generator {
    fn theme(self) -> Option<Theme> {
        match self {
            Generator::Host => None,
            Generator::Promises => Some(Theme::Promises),
            Generator::Floats => Some(Theme::Floats),
            Generator::Lanes => Some(Theme::Lanes),
            Generator::Linkage => Some(Theme::Linkage),
            Generator::Pixels => Some(Theme::Pixels),
        }
    }

    pub fn suits(self, build: &Build) -> bool {
        self != Generator::Pixels || build.target.supports(rgc_isa::Opcode::EXP)
    }

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn program(self, seed: u64, build: &Build) -> String {
        match self.theme() {
            Some(theme) => model::generate(theme, seed, build).to_string(),
            None => generate(seed, &[]).to_string(),
        }
    }
}

/// A run of the fuzzer.
pub struct Campaign {
    pub generator: Generator,
    pub seeds: Range<u64>,
    pub builds: Vec<Build>,
    /// Whether the builds take turns. Otherwise each gets every seed.
    pub takes_turns: bool,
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
        let batches = starts.par_iter().map(|&start| {
            let seeds = start..self.seeds.end.min(start + BATCH);
            self.generator.theme().map_or_else(
                || self.run_on_host(seeds.clone(), &cache),
                |theme| Ok(self.run_on_model(theme, seeds.clone())),
            )
        });
        batches.try_reduce(Report::default, |a, b| Ok(a.merge(b)))
    }

    fn builds_for(&self, seed: u64) -> impl Iterator<Item = Build> {
        let turn = seed as usize % self.builds.len();
        let builds = if self.takes_turns { &self.builds[turn..=turn] } else { &self.builds };
        builds.iter().map(move |&build| vary(build, seed))
    }

    fn run_on_host(&self, seeds: Range<u64>, cache: &host::Cache) -> Result<Report> {
        let programs: Vec<_> = seeds.clone().map(|seed| generate(seed, &self.without).to_string()).collect();
        let digests = cache.digests(&programs.iter().map(String::as_str).collect::<Vec<_>>())?;
        let mut report = Report::default();
        for ((seed, program), expected) in seeds.zip(&programs).zip(digests) {
            let Some(expected) = expected else {
                report.unjudged.push(seed);
                continue;
            };
            for build in self.builds_for(seed) {
                let result =
                    judge::execute(program, &build).and_then(|output| judge::compare(program, &output, expected));
                report.add(seed, build, result.and_then(|()| self.ask_llvm(seed, program, &build)));
            }
        }
        Ok(report)
    }

    fn run_on_model(&self, theme: Theme, seeds: Range<u64>) -> Report {
        let mut report = Report::default();
        for (seed, build) in seeds.flat_map(|seed| self.builds_for(seed).map(move |build| (seed, build))) {
            let program = model::generate(theme, seed, &build);
            let text = program.to_string();
            report.add(seed, build, program.verify(&text, &build).and_then(|()| self.ask_llvm(seed, &text, &build)));
        }
        report
    }

    /// The turns of the builds do not decide which are asked about.
    fn ask_llvm(&self, seed: u64, program: &str, build: &Build) -> Result<(), Failure> {
        let round =
            if self.takes_turns { seed / self.builds.len() as u64 + seed % self.builds.len() as u64 } else { seed };
        if (round + 1) % self.second_opinion_every == 0 { judge::ask_llvm(program, build) } else { Ok(()) }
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
        let (build, program, error) = match self.generator.theme() {
            Some(theme) => case.shrink_on_model(theme)?,
            None => case.shrink_on_host(&self.without),
        };
        let comments: String = error.lines().take(6).map(|line| format!("; {line}\n")).collect();
        let name =
            format!("{}-{:?}-{}-{}.ll", self.generator.name(), case.failure.stage, case.seed, build.target.gpu.name);
        let file = folder.join(name.to_lowercase());
        fs::write(&file, format!("{comments}; build: {build}\n{program}"))?;
        Ok(file)
    }
}

impl Case {
    fn is_like(&self, failure: Option<Failure>) -> bool {
        failure.is_some_and(|failure| failure.signature() == self.failure.signature())
    }

    /// Keeps only the options that the failure needs.
    fn plainest_build(&self, fails: impl Fn(&Build) -> bool) -> Build {
        let plainer = [Build { optimize: true, budget: None, ..self.build }, Build { budget: None, ..self.build }];
        plainer.into_iter().find(fails).unwrap_or(self.build)
    }

    /// Returns the build, a small program and what is wrong with its code.
    fn shrink_on_host(&self, without: &[Feature]) -> (Build, String, String) {
        let fails_alike = |program: &str, build: &Build| self.is_like(fails(program, build, self.failure.stage));
        let whole = generate(self.seed, without);
        let build = self.plainest_build(|build| fails_alike(&whole.to_string(), build));
        let program = shrink::shrink(whole, |program| fails_alike(program, &build)).to_string();
        let error = judge::verify(&program, &build).err().map(|error| format!("{error:#}")).unwrap_or_default();
        (build, program, error)
    }

    fn shrink_on_model(&self, theme: Theme) -> Result<(Build, String, String)> {
        let fails = |program: &model::Program, text: &str, build: &Build| {
            let asks_llvm = self.failure.stage == Stage::SecondOpinion;
            program
                .verify(text, build)
                .and_then(|()| if asks_llvm { judge::ask_llvm(text, build) } else { Ok(()) })
                .err()
        };
        let whole = model::generate(theme, self.seed, &self.build);
        let build = self.plainest_build(|build| self.is_like(fails(&whole, &whole.to_string(), build)));
        let program = model::shrink(whole, |program, text| self.is_like(fails(program, text, &build)));
        let error =
            fails(&program, &program.to_string(), &build).map(|failure| failure.to_string()).unwrap_or_default();
        Ok((build, program.with_expectations(&build)?, error))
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
    fn add(&mut self, seed: u64, build: Build, result: Result<(), Failure>) {
        match result {
            Ok(()) => *self.passed.entry(build.name()).or_default() += 1,
            Err(failure) => self.failures.entry(failure.signature()).or_default().push(Case { seed, build, failure }),
        }
    }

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
