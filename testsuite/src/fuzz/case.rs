//! One failure, and how it becomes a small program in a file.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::generate::{Feature, generate};
use super::judge::{self, Failure, Stage};
use super::model::{self, Theme};
use super::{Campaign, Generator, csmith, host, matrix, shrink};
use crate::build::Build;

pub struct Case {
    pub seed: u64,
    pub build: Build,
    pub failure: Failure,
}

impl Case {
    /// Shrinks it, and writes it to `folder`.
    pub fn save(&self, campaign: &Campaign, folder: &Path) -> Result<PathBuf> {
        let name = format!(
            "{}-{:?}-{}-{}.ll",
            campaign.generator.name(),
            self.failure.stage,
            self.seed,
            self.build.target.gpu.name
        );
        let file = folder.join(name.to_lowercase());
        let (build, program, error) = match campaign.generator.theme() {
            Some(theme) => self.shrink_on_model(theme)?,
            None if campaign.generator == Generator::Csmith => self.shrink_c(&file.with_extension("c"))?,
            None if campaign.generator == Generator::Matrices => {
                (self.build, matrix::generate(self.seed, &self.build.target), self.failure.to_string())
            }
            None if campaign.generator == Generator::Tiles => self.shrink_tiles()?,
            None => self.shrink_on_host(&campaign.without),
        };
        let comments: String = error.lines().take(6).map(|line| format!("; {line}\n")).collect();
        fs::write(&file, format!("{comments}; build: {build}\n{program}"))?;
        Ok(file)
    }

    /// LLVM is asked only where the failure was its doing.
    fn failure_of(&self, verdict: Result<(), Failure>, program: &str, build: &Build) -> Option<Failure> {
        let asks_llvm = self.failure.stage == Stage::SecondOpinion;
        verdict.and_then(|()| if asks_llvm { judge::ask_llvm(program, build) } else { Ok(()) }).err()
    }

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
            self.failure_of(program.verify(text, build), text, build)
        };
        let whole = model::generate(theme, self.seed, &self.build);
        let build = self.plainest_build(|build| self.is_like(fails(&whole, &whole.to_string(), build)));
        let program = model::shrink(whole, |program, text| self.is_like(fails(program, text, &build)));
        let error =
            fails(&program, &program.to_string(), &build).map(|failure| failure.to_string()).unwrap_or_default();
        Ok((build, program.with_expectations(&build)?, error))
    }

    fn shrink_tiles(&self) -> Result<(Build, String, String)> {
        let fails = |program: &model::tiles::Program| {
            let text = program.to_string();
            self.failure_of(program.verify(&text, &self.build), &text, &self.build)
        };
        let program = model::tiles::generate(self.seed, &self.build).shrink(|program| self.is_like(fails(program)));
        let error = fails(&program).map(|failure| failure.to_string()).unwrap_or_default();
        Ok((self.build, program.with_expectations()?, error))
    }

    /// Also writes the C to `file`.
    fn shrink_c(&self, file: &Path) -> Result<(Build, String, String)> {
        let fails = |kernel: &str| self.failure_of(csmith::verify(kernel, &self.build).map(drop), kernel, &self.build);
        let source = csmith::generate(self.seed)?.shrink(|kernel| self.is_like(fails(kernel)));
        fs::write(file, source.to_string())?;
        let kernel = source.kernel()?.context("the program no longer ends")?;
        let error = fails(&kernel).map(|failure| failure.to_string()).unwrap_or_default();
        Ok((self.build, kernel, error))
    }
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
