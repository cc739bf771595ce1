//! Every test that is a file, each under its path: `cargo test -p rgc-testsuite --test suite -- filecheck/isel`.

use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use libtest_mimic::{Arguments, Trial};
use rgc_testsuite::{filecheck, tools};

fn main() -> Result<ExitCode> {
    let mut trials = Vec::new();
    for test in filecheck::tests()? {
        trials.push(trial(name_of(&test), move || filecheck::run(&test)));
    }
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}

fn name_of(test: &Path) -> String {
    test.strip_prefix(tools::root()).unwrap_or(test).display().to_string()
}

fn trial(name: String, run: impl FnOnce() -> Result<()> + Send + 'static) -> Trial {
    Trial::test(name, || run().map_err(|error| format!("{error:#}").into()))
}
