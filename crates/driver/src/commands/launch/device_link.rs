//! A link of device code that would compile bitcode, as under `-fgpu-rdc`. lld merges and optimises it, rgc compiles
//! the result, and lld links that.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::Command;

use object::read::archive::ArchiveFile;
use rgc::{Options, OutputKind};

use super::plan::Step;
use crate::cli::{Failure, Outcome, files};

const REAL_LINKER: &str = "RGC_REAL_LLD";

/// The whole command, such that clang starts rgc for each `link`.
pub fn with_rgc_as_linker(whole: &Step, link: &Step, folder: &Path) -> Result<Command, Failure> {
    let linked = std::env::current_exe().and_then(|rgc| std::os::unix::fs::symlink(rgc, folder.join("lld")));
    linked.map_err(|error| Failure::invalid(format!("cannot stand in for lld: {error}")))?;
    let mut command = whole.command();
    command.arg("-B").arg(folder).env(REAL_LINKER, &link.0[0]);
    Ok(command)
}

/// If this process was started in lld's place.
pub fn real_linker(own_name: &OsStr) -> Option<OsString> {
    Path::new(own_name).ends_with("lld").then(|| std::env::var_os(REAL_LINKER))?
}

pub fn link(step: &Step, folder: &Path) -> Outcome {
    let compiled = match with_bitcode_compiled(step, folder)? {
        Ok(compiled) => compiled,
        Err(reason) => {
            super::hand_back(&reason);
            step.clone()
        }
    };
    super::run(&mut compiled.command())
}

/// The same link with an object in place of its bitcode, or why rgc cannot make that.
fn with_bitcode_compiled(step: &Step, folder: &Path) -> Result<Result<Step, String>, Failure> {
    let (mut native, mut has_bitcode) = (Step(step.0[..1].to_vec()), false);
    for argument in &step.0[1..] {
        match if step.output() == Some(Path::new(argument)) { Contents::Other } else { contents(Path::new(argument)) } {
            Contents::Bitcode => has_bitcode = true,
            Contents::Mixed => return Ok(Err(format!("{} holds both bitcode and objects", argument.display()))),
            Contents::Other => native.0.push(argument.clone()),
        }
    }
    if !has_bitcode {
        return Ok(Ok(native));
    }
    if let Some(reason) = step.back_end_option() {
        return Ok(Err(reason));
    }
    let (merged, object) = (folder.join("rgc-merged.bc"), folder.join("rgc-merged.o"));
    // With more partitions, each would overwrite the file.
    super::run(step.with_value("-o", merged.as_os_str()).command().args(["--lto-emit-llvm", "--lto-partitions=1"]))?;
    let options = Options {
        gpu: step.suffixes("-plugin-opt=mcpu=").last().map(String::from),
        features: step.suffixes("-plugin-opt=-mattr=").collect::<Vec<_>>().join(","),
        output: OutputKind::Relocatable,
        optimize: !step.has("--lto-CGO0"),
        ..Options::default()
    };
    let (bytes, warnings) = match super::compile(&merged, "the linked device code", &options) {
        Ok(compiled) => compiled,
        Err(reason) => return Ok(Err(reason)),
    };
    files::note(&warnings);
    files::write(&object, &bytes)?;
    native.0.push(object.into());
    Ok(Ok(native))
}

enum Contents {
    Bitcode,
    Mixed,
    Other,
}

fn is_bitcode(bytes: &[u8]) -> bool {
    rgc::Source { name: "", bytes }.text().is_none()
}

fn contents(path: &Path) -> Contents {
    match files::start_of::<4>(path).as_ref() {
        Ok(start) if is_bitcode(start) => Contents::Bitcode,
        Ok(b"!<ar") => std::fs::read(path).ok().and_then(|bytes| members(&bytes).ok()).unwrap_or(Contents::Mixed),
        _ => Contents::Other,
    }
}

fn members(archive: &[u8]) -> object::Result<Contents> {
    let kinds = ArchiveFile::parse(archive)?.members().map(|member| Ok(is_bitcode(member?.data(archive)?)));
    let kinds = kinds.collect::<object::Result<Vec<bool>>>()?;
    Ok(match (kinds.contains(&true), kinds.contains(&false)) {
        (true, true) => Contents::Mixed,
        (true, false) => Contents::Bitcode,
        (false, _) => Contents::Other,
    })
}
