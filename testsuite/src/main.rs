//! The project's maintenance commands and long-running checks.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Parser;
use rgc_testsuite::filecheck::{self, update};

#[derive(Parser)]
#[command(about)]
enum Command {
    /// Regenerate the checks of FileCheck tests from what rgc prints now
    UpdateChecks {
        /// The tests to rewrite [default: all whose checks are generated]
        tests: Vec<PathBuf>,
    },
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::UpdateChecks { tests } => update_checks(tests),
    }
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
