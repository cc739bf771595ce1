//! Finding and running the programs that the tests drive: `rgc` itself and LLVM's tools.

use std::fs;
use std::hash::{BuildHasher, Hash};
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow, ensure};
use rustc_hash::FxBuildHasher;
use walkdir::WalkDir;

/// The `testsuite` folder.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Every file below `folder`, in a fixed order.
pub fn files_below(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().collect::<Result<Vec<_>, _>>()?;
    Ok(entries.into_iter().filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path()).collect())
}

/// The `rgc` binary, built from the present sources.
pub fn rgc() -> Result<&'static Path> {
    static BINARY: LazyLock<Result<PathBuf>> = LazyLock::new(build_rgc);
    BINARY.as_deref().map_err(|error| anyhow!("{error:#}"))
}

/// Cargo builds a package's binaries only for that package's own tests, so ask it for this one.
fn build_rgc() -> Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    // Naming this package too keeps the dependencies' features, and so their builds, the same.
    cargo.args(["build", "-p", "rgc", "-p", "rgc-testsuite", "--bin", "rgc"]);
    cargo.arg("--message-format=json-render-diagnostics").current_dir(root());
    // Build scripts watch some of the variables that Cargo sets for a running test.
    for (name, _) in std::env::vars_os() {
        if name.to_str().is_some_and(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")) {
            cargo.env_remove(name);
        }
    }
    let messages = output(&mut cargo, b"")?;
    serde_json::Deserializer::from_slice(&messages)
        .into_iter::<serde_json::Value>()
        .find_map(|message| message.ok()?["executable"].as_str().map(PathBuf::from))
        .context("cargo built no rgc binary")
}

/// The folder that holds LLVM 22's tools under their plain names.
pub fn llvm_folder() -> Result<&'static Path> {
    static FOLDER: LazyLock<Result<PathBuf>> = LazyLock::new(|| {
        let folder = output(Command::new("llvm-config-22").arg("--bindir"), b"")?;
        Ok(String::from_utf8(folder)?.trim_end().into())
    });
    FOLDER.as_deref().map_err(|error| anyhow!("{error:#}"))
}

/// A command for one of LLVM 22's tools.
pub fn llvm(tool: &str) -> Result<Command> {
    let mut command = Command::new(llvm_folder()?.join(tool));
    command.env("LLVM_DISABLE_SYMBOLIZATION", "1");
    Ok(command)
}

/// Runs `command` on `input` and returns its standard output, or its standard error as the error.
pub fn output(command: &mut Command, input: &[u8]) -> Result<Vec<u8>> {
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input)?;
    stdin.rewind()?;
    let program = command.get_program().display().to_string();
    let result = command.stdin(stdin).output().with_context(|| format!("cannot start {program}"))?;
    let errors = String::from_utf8_lossy(&result.stderr);
    let before_stack_dump = errors.split("PLEASE submit a bug report").next().unwrap_or_default();
    ensure!(result.status.success(), "{program} ended with {}\n{before_stack_dump}", result.status);
    Ok(result.stdout)
}

/// Where results worth keeping between runs go.
pub fn cache_folder() -> Result<PathBuf> {
    let folder = root().join("../target/testsuite");
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

pub fn digest(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}

/// The cache's file for `key`. Unless that exists, `make` writes it, under another name until it is whole.
pub fn cached(key: impl Hash, make: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let folder = cache_folder()?;
    let file = folder.join(format!("{:016x}", digest(key)));
    if !file.exists() {
        let unfinished = tempfile::NamedTempFile::new_in(folder)?.into_temp_path();
        make(&unfinished)?;
        unfinished.persist(&file)?;
    }
    Ok(file)
}
