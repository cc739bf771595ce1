//! The tests that are files, and a short run of each long check: `cargo test -p rgc-testsuite --test suite -- filecheck/isel`.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use libtest_mimic::{Arguments, Trial};
use rgc_testsuite::build::{Build, Compiler, FAMILIES};
use rgc_testsuite::{checker, deletion, execution, filecheck, fuzz, tools};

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
        trials.push(trial(format!("fuzz/{gpu}"), move || short_fuzz(gpu, 20 * index)));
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

fn short_fuzz(gpu: &str, start: u64) -> Result<()> {
    let campaign = fuzz::Campaign {
        generator: fuzz::Generator::Host,
        takes_turns: false,
        seeds: start..start + 20,
        builds: vec![gpu.parse()?],
        without: vec![],
        second_opinion_every: 10,
    };
    let report = campaign.run()?;
    ensure!(report.is_clean(), "{report}");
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
