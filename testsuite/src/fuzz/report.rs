//! What a run of the fuzzer found.

use std::collections::BTreeMap;
use std::fmt;

use super::case::Case;
use super::judge::{Failure, Stage};
use crate::build::Build;

#[derive(Default)]
pub struct Report {
    /// By the build's name.
    passed: BTreeMap<String, usize>,
    /// By signature.
    pub(super) failures: BTreeMap<(Stage, String), Vec<Case>>,
    /// Seeds whose programs the host gives no answer for.
    pub(super) unjudged: Vec<u64>,
}

impl Report {
    pub(super) fn add(&mut self, seed: u64, build: Build, result: Result<(), Failure>) {
        match result {
            Ok(()) => *self.passed.entry(build.name()).or_default() += 1,
            Err(failure) => self.failures.entry(failure.signature()).or_default().push(Case { seed, build, failure }),
        }
    }

    pub(super) fn merge(mut self, other: Report) -> Report {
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
            writeln!(f, "{:5} that the host cannot judge, as seed {}", self.unjudged.len(), self.unjudged[0])?;
        }
        let passed: Vec<_> = self.passed.iter().map(|(build, count)| format!("{count} on {build}")).collect();
        write!(f, "passed: {}", passed.join(", "))
    }
}
