//! The project's maintenance commands and long-running checks.

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::{Args, Parser, ValueEnum};
use rayon::prelude::*;
use rgc_testsuite::build::{Build, Compiler, FAMILIES, compile_in_process};
use rgc_testsuite::filecheck::{self, update};
use rgc_testsuite::{deletion, execution, fuzz, restarts, tools};

#[derive(Parser)]
#[command(about)]
enum Command {
    /// Regenerate the checks of FileCheck tests from what rgc prints now
    UpdateChecks {
        /// The tests to rewrite [default: all whose checks are generated]
        tests: Vec<PathBuf>,
    },
    /// Compile programs, check their code, and run the cases beside them
    Verify(Programs),
    /// Stop after each pass and start again, and compare the code with that of one run
    Restart {
        #[command(flatten)]
        programs: Programs,
        /// Take every Nth program
        #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
        every: u64,
        /// [default: all]
        #[arg(long, value_delimiter = ',')]
        passes: Vec<rgc::Pass>,
        /// Also damage each text this many times, and require a message with a position or code
        #[arg(long, default_value_t = 0)]
        damage: usize,
    },
    /// Delete waits and nops from correct code, and count how many `rgc check` notices
    Delete {
        #[command(flatten)]
        programs: Programs,
        #[arg(long, default_value_t = 1000)]
        samples: usize,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Compare random programs on the emulator with the host or with a model
    Fuzz {
        /// [default: all]
        #[arg(long, value_delimiter = ',')]
        generators: Vec<fuzz::Generator>,
        /// Leave these out of the host generator's programs
        #[arg(long, value_delimiter = ',')]
        without: Vec<fuzz::Feature>,
        #[command(flatten)]
        options: Runs,
    },
    /// Compare csmith's C programs, compiled by clang as kernels, with the host
    Csmith(Runs),
    /// Print the random program for a seed
    Generate {
        seed: u64,
        #[arg(long, default_value = "host")]
        generator: fuzz::Generator,
        #[arg(long, default_value = "gfx1100")]
        gpu: Build,
    },
    /// Run programs that the fuzzer saved
    Replay {
        #[arg(required = true)]
        files: Vec<PathBuf>,
        #[command(flatten)]
        choice: Choice,
    },
}

#[derive(Args)]
struct Choice {
    /// rgc, llc, or the path of another rgc binary
    #[arg(long, default_value = "rgc")]
    compiler: Compiler,
}

#[derive(Args)]
struct Programs {
    /// .ll files, or folders of them
    #[arg(required = true)]
    paths: Vec<PathBuf>,
    /// GPUs, such as gfx900,gfx1100/64 [default: a file's `; gpus:` line, else its folder's name, else every family]
    #[arg(long, value_delimiter = ',')]
    gpus: Vec<Build>,
    #[command(flatten)]
    choice: Choice,
}

#[derive(Args)]
struct Runs {
    /// Run every program on each of these GPUs [default: the families take turns]
    #[arg(long, value_delimiter = ',')]
    gpus: Vec<Build>,
    #[command(flatten)]
    choice: Choice,
    /// How many programs to take from each generator
    #[arg(long, default_value_t = 1000)]
    count: u64,
    /// The first program's seed
    #[arg(long, default_value_t = 0)]
    start: u64,
    /// Give one program in this many to LLVM's assembler and its wait and hazard passes too
    #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u64).range(1..))]
    second_opinion_every: u64,
    /// How many failures of each kind to shrink and save
    #[arg(long, default_value_t = 1)]
    shrink: usize,
    /// Where to save them
    #[arg(long, default_value = "target/failures")]
    out: PathBuf,
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::UpdateChecks { tests } => update_checks(tests)?,
        Command::Verify(programs) => verify(&programs.list()?)?,
        Command::Restart { programs, every, passes, damage } => {
            let programs: Vec<_> = programs.list()?.into_iter().step_by(every as usize).collect();
            restart(&programs, if passes.is_empty() { restarts::passes() } else { &passes }, damage)?;
        }
        Command::Delete { programs, samples, seed } => println!("{}", deletion::run(&programs.list()?, samples, seed)?),
        Command::Fuzz { generators, without, options } => options
            .run(if generators.is_empty() { fuzz::Generator::value_variants() } else { &generators }, &without)?,
        Command::Csmith(options) => options.run(&[fuzz::Generator::Csmith], &[])?,
        Command::Generate { seed, generator, gpu } => print!("{}", generator.program(seed, &gpu)),
        Command::Replay { files, choice } => {
            let failed = files.iter().filter(|file| {
                fuzz::replay(file, choice.compiler)
                    .inspect_err(|error| println!("{}: {error:#}", file.display()))
                    .is_err()
            });
            ensure!(failed.count() == 0, "some programs still fail");
        }
    }
    Ok(())
}

fn update_checks(mut tests: Vec<PathBuf>) -> Result<()> {
    if tests.is_empty() {
        tests = filecheck::tests()?;
        tests.retain(|test| fs::read(test).is_ok_and(|text| text.starts_with(update::MARK.as_bytes())));
    }
    for test in tests {
        if update::update(&test).with_context(|| test.display().to_string())? {
            println!("updated {}", test.display());
        }
    }
    Ok(())
}

fn verify(programs: &[(PathBuf, Build)]) -> Result<()> {
    let results = programs.par_iter().filter_map(|(program, build)| {
        let result = execution::verify(program, build);
        result.inspect_err(|error| println!("{} ({}): {error:#}", program.display(), build.name())).ok()
    });
    let passed: Vec<bool> = results.collect();
    let run = passed.iter().filter(|&&has_case| has_case).count();
    println!("{} of {} passed, {run} of them with a run case", passed.len(), programs.len());
    ensure!(passed.len() == programs.len(), "some programs failed");
    Ok(())
}

fn restart(programs: &[(PathBuf, Build)], passes: &[rgc::Pass], damage: usize) -> Result<()> {
    let outcomes = programs.par_iter().map(|(program, build)| {
        let check = || {
            let (ir, build) = execution::read(program, build)?;
            if compile_in_process(&ir, &build.options(rgc::OutputKind::CodeObject)).is_err() {
                return Ok(false);
            }
            restarts::check(&ir, &build, passes)?;
            let rng = &mut fastrand::Rng::with_seed(tools::digest(&ir));
            passes
                .iter()
                .filter(|_| damage > 0)
                .try_for_each(|&pass| restarts::damage(&ir, &build, pass, damage, rng))?;
            anyhow::Ok(true)
        };
        check().inspect_err(|error| println!("{} ({}): {error:#}", program.display(), build.name())).ok()
    });
    let outcomes: Vec<_> = outcomes.collect();
    let [same, refused, failed] =
        [Some(true), Some(false), None].map(|kind| outcomes.iter().filter(|&&is| is == kind).count());
    println!(
        "{same} programs give the same code after each of {} passes, {failed} fail, {refused} do not compile",
        passes.len()
    );
    ensure!(failed == 0 && same > 0, "some programs failed, or none was compiled");
    Ok(())
}

impl Programs {
    fn list(&self) -> Result<Vec<(PathBuf, Build)>> {
        let mut list = Vec::new();
        for path in &self.paths {
            for program in execution::programs(path)? {
                let builds = if self.gpus.is_empty() { execution::builds(&program)? } else { self.gpus.clone() };
                list.extend(
                    builds
                        .into_iter()
                        .map(|build| (program.clone(), Build { compiler: self.choice.compiler, ..build })),
                );
            }
        }
        Ok(list)
    }
}

impl Runs {
    fn run(self, generators: &[fuzz::Generator], without: &[fuzz::Feature]) -> Result<()> {
        // A panic in rgc comes back as an error, and shrinking repeats it many times.
        let seen = Mutex::new(HashSet::new());
        std::panic::set_hook(Box::new(move |panic| {
            if seen.lock().is_ok_and(|mut seen| seen.insert(panic.location().map(ToString::to_string))) {
                eprintln!("{panic}");
            }
        }));
        let builds = self.choice.builds(&self.gpus)?;
        let mut is_clean = true;
        for &generator in generators.iter().filter(|generator| builds.iter().any(|build| generator.suits(build))) {
            let campaign = fuzz::Campaign {
                generator,
                seeds: self.start..self.start + self.count,
                builds: builds.iter().copied().filter(|build| generator.suits(build)).collect(),
                takes_turns: self.gpus.is_empty(),
                without: without.into(),
                second_opinion_every: self.second_opinion_every,
            };
            let start = Instant::now();
            let report = campaign.run()?;
            println!("{}: {} programs in {:.1?}\n{report}", generator.name(), self.count, start.elapsed());
            for file in campaign.save_failures(&report, self.shrink, &self.out)? {
                println!("saved {}", file.display());
            }
            is_clean &= report.is_clean();
        }
        ensure!(is_clean, "some programs failed");
        Ok(())
    }
}

impl Choice {
    /// For `gpus`, or without any for every family.
    fn builds(&self, gpus: &[Build]) -> Result<Vec<Build>> {
        let builds =
            if gpus.is_empty() { FAMILIES.split(' ').map(str::parse).collect::<Result<_>>()? } else { gpus.to_vec() };
        Ok(builds.into_iter().map(|build| Build { compiler: self.compiler, ..build }).collect())
    }
}
