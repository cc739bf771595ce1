//! Text tests: files whose `RUN:` lines are shell commands, usually ending in LLVM's FileCheck.

pub mod update;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::tools;

/// Every test below `testsuite/filecheck`. A folder named `Inputs` holds data, not tests.
pub fn tests() -> Result<Vec<PathBuf>> {
    let folder = tools::root().join("filecheck");
    let mut files = tools::files_below(&folder)?;
    files.retain(|file| !file.iter().skip(folder.iter().count()).any(|part| part == "Inputs"));
    Ok(files)
}

/// Runs every `RUN:` line of `test`, stopping at the first that fails.
pub fn run(test: &Path) -> Result<()> {
    let commands = run_lines(&String::from_utf8_lossy(&fs::read(test)?));
    ensure!(!commands.is_empty(), "the file has no RUN line");
    let shell = Shell::new(test)?;
    commands.iter().try_for_each(|command| shell.run(command).map(drop))
}

/// The commands of a test. One that ends in a backslash goes on in the next `RUN:` line.
fn run_lines(text: &str) -> Vec<String> {
    let mut commands = Vec::new();
    let mut command = String::new();
    for (_, part) in text.lines().filter_map(|line| line.split_once("RUN:")) {
        command += part.trim();
        if command.ends_with('\\') {
            command.pop();
        } else {
            commands.push(std::mem::take(&mut command));
        }
    }
    commands.extend((!command.is_empty()).then_some(command));
    commands
}

/// Runs one test's commands in a folder of their own, with `rgc` and LLVM 22's tools first on the path.
struct Shell {
    test: PathBuf,
    scratch: TempDir,
}

impl Shell {
    fn new(test: &Path) -> Result<Self> {
        Ok(Self { test: test.canonicalize()?, scratch: TempDir::new()? })
    }

    fn run(&self, command: &str) -> Result<Vec<u8>> {
        let ours = [tools::rgc()?.with_file_name(""), tools::llvm_folder()?.to_owned()];
        let inherited = env::var_os("PATH").unwrap_or_default();
        let mut bash = Command::new("bash");
        bash.args(["-e", "-o", "pipefail", "-c", &substitute(command)])
            .current_dir(self.scratch.path())
            .env("PATH", env::join_paths(ours.into_iter().chain(env::split_paths(&inherited)))?)
            .env("TEST_FILE", &self.test)
            .env("TEST_FOLDER", self.test.with_file_name(""))
            .env("TEST_TEMP", self.scratch.path().join("t"));
        tools::output(&mut bash, b"").with_context(|| format!("RUN: {command}"))
    }
}

/// Paths reach the shell as quoted variables, so that no character in them is special.
fn substitute(command: &str) -> String {
    let expand = |part: &str| {
        part.replace("%s", r#""$TEST_FILE""#).replace("%S", r#""$TEST_FOLDER""#).replace("%t", r#""$TEST_TEMP""#)
    };
    command.split("%%").map(expand).collect::<Vec<_>>().join("%")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run_text(text: &str) -> Result<()> {
        let folder = TempDir::new()?;
        let test = folder.path().join("a $name with 'quotes'.ll");
        fs::write(&test, text)?;
        run(&test)
    }

    #[test]
    fn substitutes_paths_and_joins_lines() {
        run_text("; RUN: echo 5%%s > %t.txt\n; RUN: cat %t.txt \\\n; RUN: | FileCheck %s\n; CHECK: 5%s\n").unwrap();
    }

    #[test]
    fn fails_on_a_wrong_check_a_failing_stage_or_no_command() {
        assert!(run_text("; RUN: echo a | FileCheck %s\n; CHECK: b\n").is_err());
        assert!(run_text("; RUN: not echo a | FileCheck %s\n; CHECK: a\n").is_err());
        assert!(run_text("; CHECK: a\n").is_err());
    }
}
