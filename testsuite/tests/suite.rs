//! The tests that are files, and a short run of each long check: `cargo test -p rgc-testsuite --test suite -- filecheck/isel`.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use libtest_mimic::{Arguments, Trial};
use rgc_testsuite::{checker, execution, filecheck, tools};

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
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}

fn every_rule_has_a_case() -> Result<()> {
    let cases = checker::cases()?;
    let untested: Vec<_> = rgc_emu::check::rules().filter(|&rule| cases.iter().all(|case| case.rule != rule)).collect();
    ensure!(untested.is_empty(), "no case for {untested:?}");
    Ok(())
}

fn name_of(test: &Path) -> String {
    test.strip_prefix(tools::root()).unwrap_or(test).display().to_string()
}

fn trial(name: String, run: impl FnOnce() -> Result<()> + Send + 'static) -> Trial {
    Trial::test(name, || run().map_err(|error| format!("{error:#}").into()))
}
