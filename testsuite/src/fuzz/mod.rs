//! Differential fuzzing: random programs on the emulator against the host or a model.

mod abi;
mod case;
mod csmith;
mod generate;
mod host;
mod judge;
mod matrix;
mod model;
mod print;
mod program;
mod report;
mod shrink;
mod types;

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
use judge::Failure;
pub use judge::replay;
use model::Theme;
pub use report::Report;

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
    /// Matrix products, scheduling hints and AGPRs, against the same kernel at `-O0`
    Matrices,
    /// Loads into LDS with their marks and waits, transposing reads and lane swaps
    Tiles,
    /// It is slow and needs more tools, so it has a command of its own.
    #[value(skip)]
    Csmith,
}

impl Generator {
    fn theme(self) -> Option<Theme> {
        match self {
            Generator::Host | Generator::Matrices | Generator::Tiles | Generator::Csmith => None,
            Generator::Promises => Some(Theme::Promises),
            Generator::Floats => Some(Theme::Floats),
            Generator::Lanes => Some(Theme::Lanes),
            Generator::Linkage => Some(Theme::Linkage),
            Generator::Pixels => Some(Theme::Pixels),
        }
    }

    pub fn suits(self, build: &Build) -> bool {
        match self {
            Generator::Pixels => build.target.supports(rgc_isa::Opcode::EXP),
            Generator::Matrices => matrix::suits(&build.target),
            Generator::Tiles => build.compiler != Compiler::Llc,
            _ => true,
        }
    }

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn program(self, seed: u64, build: &Build) -> String {
        match self.theme() {
            Some(theme) => model::generate(theme, seed, build).to_string(),
            None if self == Generator::Matrices => matrix::generate(seed, &build.target),
            None if self == Generator::Tiles => model::tiles::generate(seed, build).to_string(),
            None => generate(seed, &lacking(build)).to_string(),
        }
    }
}

/// What the programs for the oldest GPUs must do without.
fn lacking(build: &Build) -> Vec<Feature> {
    let needs =
        [(Feature::Flat, rgc_isa::Opcode::FLAT_LOAD_B32), (Feature::GpuIntrinsics, rgc_isa::Opcode::V_PERM_B32)];
    needs.into_iter().filter(|&(_, opcode)| !build.target.supports(opcode)).map(|(feature, _)| feature).collect()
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

impl Campaign {
    pub fn run(&self) -> Result<Report> {
        let cache = host::Cache::open()?;
        let starts: Vec<_> = self.seeds.clone().step_by(BATCH as usize).collect();
        let batches = starts.par_iter().map(|&start| {
            let seeds = start..self.seeds.end.min(start + BATCH);
            match self.generator.theme() {
                Some(theme) => Ok(self.run_on_model(seeds, |seed, build| {
                    let program = model::generate(theme, seed, build);
                    let text = program.to_string();
                    program.verify(&text, build).map(|()| text)
                })),
                None if self.generator == Generator::Tiles => Ok(self.run_on_model(seeds, |seed, build| {
                    let program = model::tiles::generate(seed, build);
                    let text = program.to_string();
                    program.verify(&text, build).map(|()| text)
                })),
                None if self.generator == Generator::Csmith => self.run_csmith(seeds),
                None if self.generator == Generator::Matrices => Ok(self.run_matrices(seeds)),
                None => self.run_on_host(seeds, &cache),
            }
        });
        batches.try_reduce(Report::default, |a, b| Ok(a.merge(b)))
    }

    fn builds_for(&self, seed: u64) -> impl Iterator<Item = Build> {
        let turn = seed as usize % self.builds.len();
        let builds = if self.takes_turns { &self.builds[turn..=turn] } else { &self.builds };
        builds.iter().map(move |&build| vary(build, seed))
    }

    fn run_on_host(&self, seeds: Range<u64>, cache: &host::Cache) -> Result<Report> {
        // Most builds of a seed get the same program.
        let mut programs: Vec<(u64, Vec<Feature>, Vec<Build>)> = Vec::new();
        for (seed, build) in seeds.flat_map(|seed| self.builds_for(seed).map(move |build| (seed, build))) {
            let without = [&self.without[..], &lacking(&build)].concat();
            match programs.iter_mut().find(|known| (known.0, &known.1) == (seed, &without)) {
                Some((.., builds)) => builds.push(build),
                None => programs.push((seed, without, vec![build])),
            }
        }
        let texts: Vec<_> = programs.iter().map(|(seed, without, _)| generate(*seed, without).to_string()).collect();
        let digests = cache.digests(&texts.iter().map(String::as_str).collect::<Vec<_>>())?;
        let mut report = Report::default();
        for (((seed, _, builds), program), expected) in programs.into_iter().zip(&texts).zip(digests) {
            let Some(expected) = expected else {
                report.unjudged.push(seed);
                continue;
            };
            for build in builds {
                let result =
                    judge::execute(program, &build).and_then(|output| judge::compare(program, &output, expected));
                report.add(seed, build, result.and_then(|()| self.ask_llvm(seed, program, &build)));
            }
        }
        Ok(report)
    }

    /// `verify` gives the text of a program that passes.
    fn run_on_model(&self, seeds: Range<u64>, verify: impl Fn(u64, &Build) -> Result<String, Failure>) -> Report {
        let mut report = Report::default();
        for (seed, build) in seeds.flat_map(|seed| self.builds_for(seed).map(move |build| (seed, build))) {
            report.add(seed, build, verify(seed, &build).and_then(|text| self.ask_llvm(seed, &text, &build)));
        }
        report
    }

    fn run_matrices(&self, seeds: Range<u64>) -> Report {
        let mut report = Report::default();
        for (seed, build) in seeds.flat_map(|seed| self.builds_for(seed).map(move |build| (seed, build))) {
            let text = matrix::generate(seed, &build.target);
            let ask_llvm =
                |()| if matrix::llvm_can_judge(&build.target) { self.ask_llvm(seed, &text, &build) } else { Ok(()) };
            report.add(seed, build, matrix::verify(&text, &build).and_then(ask_llvm));
        }
        report
    }

    fn run_csmith(&self, seeds: Range<u64>) -> Result<Report> {
        let mut report = Report::default();
        for seed in seeds {
            let Some(kernel) = csmith::generate(seed)?.kernel()? else {
                report.unjudged.push(seed);
                continue;
            };
            // C's pointers are flat.
            for build in self.builds_for(seed).filter(|build| !lacking(build).contains(&Feature::Flat)) {
                match csmith::verify(&kernel, &build) {
                    Ok(false) => report.unjudged.push(seed),
                    result => report.add(seed, build, result.and_then(|_| self.ask_llvm(seed, &kernel, &build))),
                }
            }
        }
        Ok(report)
    }

    fn ask_llvm(&self, seed: u64, program: &str, build: &Build) -> Result<(), Failure> {
        let is_asked = Rng::with_seed(seed.rotate_left(32)).u64(..self.second_opinion_every) == 0;
        if is_asked { judge::ask_llvm(program, build) } else { Ok(()) }
    }

    /// Shrinks up to `most` cases of each kind of failure, and writes them to `folder`.
    pub fn save_failures(&self, report: &Report, most: usize, folder: &Path) -> Result<Vec<PathBuf>> {
        fs::create_dir_all(folder)?;
        let cases = report
            .failures
            .values()
            .flat_map(|cases| cases.chunk_by(|a, b| a.seed == b.seed).map(|same| &same[0]).take(most));
        cases.collect::<Vec<_>>().par_iter().map(|case| case.save(self, folder)).collect()
    }
}

/// Gives a quarter of the programs a low register budget, and a tenth no optimisation.
fn vary(build: Build, seed: u64) -> Build {
    let mut rng = Rng::with_seed(!seed);
    let budget = (rng.u32(..4) == 0).then(|| (rng.u32(16..40), rng.u32(24..48)));
    if build.compiler != Compiler::Llc { Build { optimize: rng.u32(..10) != 0, budget, ..build } } else { build }
}
