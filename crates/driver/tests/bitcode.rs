//! Text and its bitcode from llvm-as-22 must give the same object, or the same kind of error.
//!
//! `RGC_INPUTS` names other folders than the execution tests, as `PATH` does. `RGC_ROUNDS` is the number of programs from
//! llvm-stress-22.

use std::path::{Path, PathBuf};
use std::process::Command;

use rayon::prelude::*;
use rgc::{DiagnosticKind, Options, OutputKind};

/// What rgc and llc assume for a module without one. llvm-as would assume another target's.
const LAYOUT: &str = "--data-layout=e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-\
p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-\
v2048:2048-n32:64-S32-A5-G1-ni:7:8:9";

fn bitcode_of(path: &Path, text: &[u8]) -> Option<Vec<u8>> {
    let has_layout = text.split(|&byte| byte == b'\n').any(|line| line.starts_with(b"target datalayout"));
    let output =
        Command::new("llvm-as-22").args((!has_layout).then_some(LAYOUT)).arg(path).arg("-o=-").output().unwrap();
    output.status.success().then_some(output.stdout)
}

/// Whether it compiles. `None` if LLVM does not read it.
fn compare(path: &Path) -> Option<Result<bool, String>> {
    let text = std::fs::read(path).unwrap();
    let folder = path.parent().and_then(|folder| folder.file_name()?.to_str());
    let gpu = folder.filter(|name| name.starts_with("gfx")).unwrap_or("gfx1100");
    let options = Options { gpu: Some(gpu.into()), output: OutputKind::Relocatable, threads: 1, ..Options::default() };
    let outcomes =
        [bitcode_of(path, &text)?, text].map(|ir| rgc::compile(&ir, &options).map(|compiled| compiled.bytes));
    Some(match outcomes {
        [Ok(one), Ok(other)] if one == other => Ok(true),
        [Err(one), Err(other)] if one.kind == other.kind && one.kind != DiagnosticKind::Internal => Ok(false),
        _ => Err(format!(
            "{}: {:?}",
            path.display(),
            outcomes.map(|outcome| outcome.map(|bytes| bytes.len()).map_err(|error| error.to_string()))
        )),
    })
}

fn compare_all(paths: Vec<PathBuf>) {
    let outcomes: Vec<_> = paths.par_iter().filter_map(|path| compare(path)).collect();
    let count = |compiles| outcomes.iter().filter(|&outcome| *outcome == Ok(compiles)).count();
    println!(
        "{} files: {} give the same object, {} the same kind of error, and LLVM rejects {}",
        paths.len(),
        count(true),
        count(false),
        paths.len() - outcomes.len()
    );
    let failures: Vec<&str> =
        outcomes.iter().filter_map(|outcome| outcome.as_ref().err().map(String::as_str)).collect();
    assert!(failures.is_empty() && count(true) > 0, "{}", failures.join("\n"));
}

#[test]
#[cfg_attr(not(feature = "bitcode"), ignore)]
fn files_give_the_same_object_as_their_bitcode() {
    let own = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testsuite/execution").into();
    let folders: Vec<PathBuf> = std::env::split_paths(&std::env::var_os("RGC_INPUTS").unwrap_or_else(own)).collect();
    let paths = folders.iter().flat_map(walkdir::WalkDir::new).map(|entry| entry.unwrap().into_path());
    compare_all(paths.filter(|path| path.extension().is_some_and(|ending| ending == "ll")).collect());
}

#[test]
#[cfg_attr(not(feature = "bitcode"), ignore)]
fn random_programs_give_the_same_object_as_their_bitcode() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let write = |seed: u32| {
        let path = folder.join(format!("stress-{seed}.ll"));
        assert!(
            Command::new("llvm-stress-22")
                .arg(format!("-seed={seed}"))
                .arg("-o")
                .arg(&path)
                .status()
                .unwrap()
                .success()
        );
        path
    };
    compare_all(
        (0..std::env::var("RGC_ROUNDS").map_or(10, |rounds| rounds.parse().unwrap()))
            .into_par_iter()
            .map(write)
            .collect(),
    );
}

#[test]
#[cfg(not(feature = "bitcode"))]
fn bitcode_is_refused_by_name() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/shader.ll");
    let error =
        rgc::compile(&bitcode_of(&path, &std::fs::read(&path).unwrap()).unwrap(), &Options::default()).unwrap_err();
    assert!(error.kind == DiagnosticKind::Unsupported && error.message.contains("bitcode"), "{error}");
}
