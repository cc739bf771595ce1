//! Everything that can be checked about one program's code: its results, its waits and hazards, and its assembly.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rgc::OutputKind;
use rgc_emu::{Case, CodeObject, Emulator};

use crate::build::{Build, FAMILIES};
use crate::{second_opinion, tools};

/// The `.ll` files at or below `path`.
pub fn programs(path: &Path) -> Result<Vec<PathBuf>> {
    let mut files = tools::files_below(path)?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "ll"));
    Ok(files)
}

/// The GPUs that a program is for: those of its `; gpus:` line, else the one that its folder is named after, else all.
pub fn builds(program: &Path) -> Result<Vec<Build>> {
    let text = fs::read_to_string(program)?;
    let listed = text.lines().find_map(|line| line.strip_prefix("; gpus:"));
    let folder = program.iter().nth_back(1).and_then(|name| name.to_str()).filter(|name| name.starts_with("gfx"));
    listed.or(folder).unwrap_or(FAMILIES).split_whitespace().map(str::parse).collect()
}

/// The text of `program`, and `build` with the program's own wave size.
pub fn read(program: &Path, build: &Build) -> Result<(String, Build)> {
    let ir = fs::read_to_string(program)?;
    let target = if ir.contains("+wavefrontsize64") { build.target.with_wave_size(64)? } else { build.target };
    Ok((ir, Build { target, ..*build }))
}

/// Compiles `program`, checks its code, and runs the case beside it if there is one. Returns whether there was.
pub fn verify(program: &Path, build: &Build) -> Result<bool> {
    let (ir, build) = read(program, build)?;
    let object = CodeObject::load(&build.compile(&ir, OutputKind::CodeObject).context("compiling")?)?;
    build.check(&object).context("static check")?;
    let case = program.with_extension("run.json");
    if case.exists() {
        run(&object, &case, &build).context("running")?;
    }
    second_opinion::ask(&ir, &build)?;
    Ok(case.exists())
}

fn run(object: &CodeObject, case: &Path, build: &Build) -> Result<()> {
    let case = Case::read(case)?;
    let outcome = Emulator::new(object, build.emulation())?.launch(&case.launch)?;
    let mismatches: Vec<_> = case.mismatches(&outcome).iter().map(ToString::to_string).collect();
    ensure!(mismatches.is_empty(), "{}", mismatches.join("\n"));
    Ok(())
}
