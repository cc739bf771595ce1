//! The tests that are files, and a short run of each long check: `cargo test -p rgc-testsuite --test suite -- filecheck/isel`.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use libtest_mimic::{Arguments, Trial};
use rgc_testsuite::build::{Build, Compiler, FAMILIES};
use rgc_testsuite::fuzz::{Campaign, Generator};
use rgc_testsuite::{checker, deletion, execution, filecheck, fuzz, restarts, tools};

const SHORT_RUNS: [(Generator, u64); 8] = [
    (Generator::Promises, 112),
    (Generator::Floats, 112),
    (Generator::Lanes, 112),
    (Generator::Linkage, 56),
    (Generator::Pixels, 88),
    (Generator::Matrices, 72),
    (Generator::Tiles, 56),
    (Generator::Csmith, 6),
];

fn main() -> Result<ExitCode> {
    let mut trials = Vec::new();
    for test in filecheck::tests()? {
        trials.push(trial(name_of(&test), move || filecheck::run(&test)));
    }
    for case in checker::cases()? {
        trials.push(trial(format!("checker/{}", case.title), move || case.run()));
    }
    trials.push(trial("checker/every rule has a case".into(), every_rule_has_a_case));
    for program in execution::programs(&tools::root().join("execution"))? {
        for build in execution::builds(&program)? {
            let (name, program) = (format!("{} {}", name_of(&program), build.name()), program.clone());
            trials.push(trial(name, move || execution::verify(&program, &build).map(drop)));
        }
    }
    for program in execution::programs(&tools::root().join("regressions"))? {
        trials.push(trial(name_of(&program), move || fuzz::replay(&program, Compiler::Rgc)));
    }
    for (index, gpu) in (0..).zip(FAMILIES.split(' ')) {
        let seeds = 20 * index..20 * (index + 1);
        trials.push(trial(format!("fuzz/host/{gpu}"), move || short_fuzz(Generator::Host, seeds, gpu)));
    }
    for (generator, count) in SHORT_RUNS {
        trials.push(trial(format!("fuzz/{}", generator.name()), move || short_fuzz(generator, 0..count, FAMILIES)));
    }
    let programs = execution::programs(&tools::root().join("execution"))?;
    for (turn, &pass) in restarts::passes().iter().enumerate() {
        let programs = programs.clone();
        trials.push(trial(format!("restart/{}", pass.name()), move || short_restart(pass, turn, &programs)));
    }
    trials.push(trial("deletion".into(), deleted_waits_are_caught));
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}

fn every_rule_has_a_case() -> Result<()> {
    let cases = checker::cases()?;
    let untested: Vec<_> = rgc_emu::check::rules().filter(|&rule| cases.iter().all(|case| case.rule != rule)).collect();
    ensure!(untested.is_empty(), "no case for {untested:?}");
    Ok(())
}

/// The GPUs take turns, and LLVM is asked about two programs or so.
fn short_fuzz(generator: Generator, seeds: Range<u64>, gpus: &str) -> Result<()> {
    let mut builds = gpus.split(' ').map(str::parse).collect::<Result<Vec<Build>>>()?;
    builds.retain(|build| generator.suits(build));
    let second_opinion_every = (seeds.end - seeds.start) / 2;
    let report =
        Campaign { generator, seeds, builds, takes_turns: true, without: vec![], second_opinion_every }.run()?;
    ensure!(report.is_clean(), "{report}");
    Ok(())
}

/// Each pass gets its own few programs and GPUs. The text of the last is damaged too.
fn short_restart(pass: rgc::Pass, turn: usize, programs: &[PathBuf]) -> Result<()> {
    for index in (3 * turn..3 * turn + 3).map(|index| 7 * index) {
        let program = &programs[index % programs.len()];
        let builds = execution::builds(program)?;
        let (ir, build) = execution::read(program, &builds[index / 7 % builds.len()])?;
        let (count, rng) = (if index / 7 % 3 == 2 { 20 } else { 0 }, &mut fastrand::Rng::with_seed(turn as u64));
        let outcome =
            restarts::check(&ir, &build, &[pass]).and_then(|()| restarts::damage(&ir, &build, pass, count, rng));
        outcome.with_context(|| format!("{} {build}", name_of(program)))?;
    }
    Ok(())
}

fn deleted_waits_are_caught() -> Result<()> {
    let program = tools::root().join("execution/multiwave_sum_256_threads.ll");
    let subjects = ["gfx942", "gfx1201"]
        .map(|gpu| anyhow::Ok((program.clone(), Build { compiler: Compiler::Llc, ..gpu.parse()? })));
    let report = deletion::run(&subjects.into_iter().collect::<Result<Vec<_>>>()?, 16, 0)?;
    let (caught, missed) = report.caught_and_missed();
    ensure!(caught >= 8 && missed == 0, "{report}");
    Ok(())
}

fn name_of(test: &Path) -> String {
    test.strip_prefix(tools::root()).unwrap_or(test).display().to_string()
}

fn trial(name: String, run: impl FnOnce() -> Result<()> + Send + 'static) -> Trial {
    Trial::test(name, || run().map_err(|error| format!("{error:#}").into()))
}
