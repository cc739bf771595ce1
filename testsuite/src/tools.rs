//! Finding and running the programs that the tests drive: `rgc` itself and LLVM's tools.

use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow, ensure};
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
    Ok(Command::new(llvm_folder()?.join(tool)))
}

/// Runs `command` on `input` and returns its standard output, or its standard error as the error.
pub fn output(command: &mut Command, input: &[u8]) -> Result<Vec<u8>> {
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input)?;
    stdin.rewind()?;
    let program = command.get_program().display().to_string();
    let result = command.stdin(stdin).output().with_context(|| format!("cannot start {program}"))?;
    ensure!(
        result.status.success(),
        "{program} ended with {}\n{}",
        result.status,
        String::from_utf8_lossy(&result.stderr)
    );
    Ok(result.stdout)
}
