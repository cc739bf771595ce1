//! Runs `llvm-mc-22` on many lines at once, and matches its answers to them.

use std::collections::HashMap;
use std::process::Command;

/// One answer per line: what `llvm-mc` printed for it, or its complaint.
fn run(gpu: &str, features: &str, mode: &str, lines: Vec<String>) -> Vec<Result<String, String>> {
    let input = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&input, lines.join("\n")).unwrap();
    let output = Command::new("llvm-mc-22")
        .args(["-triple=amdgcn-amd-amdhsa", &format!("-mcpu={gpu}"), &format!("-mattr={features}"), mode])
        .stdin(input.reopen().unwrap())
        .output()
        .expect("llvm-mc-22 must be installed");
    let (printed, complaints) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    assert!(output.status.code().is_some(), "llvm-mc crashed:\n{complaints}");
    let complaint = |line: &str| {
        let (number, message) = line.strip_prefix("<stdin>:")?.split_once(':')?;
        Some((number.parse::<usize>().ok()?, message.to_owned()))
    };
    let mut complaints: HashMap<_, _> = complaints.lines().filter_map(complaint).collect();
    let mut printed = printed.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with(['.', ';']));
    let mut answer = |number| complaints.remove(&number).map_or_else(|| Ok(printed.next().unwrap().to_owned()), Err);
    (1..=lines.len()).map(&mut answer).collect()
}

pub fn assemble<'a>(gpu: &str, features: &str, lines: impl Iterator<Item = &'a str>) -> Vec<Result<Vec<u8>, String>> {
    let bytes = |line: String| {
        let list = line.rsplit_once("encoding: [").unwrap().1.trim_end_matches(']');
        list.split(',').map(|byte| u8::from_str_radix(byte.trim_start_matches("0x"), 16).unwrap_or_default()).collect()
    };
    run(gpu, features, "-show-encoding", lines.map(str::to_owned).collect())
        .into_iter()
        .map(|line| line.map(bytes))
        .collect()
}

pub fn disassemble<'a>(gpu: &str, features: &str, code: impl Iterator<Item = &'a [u8]>) -> Vec<Result<String, String>> {
    run(gpu, features, "-disassemble", code.map(|bytes| format!("{bytes:?}")).collect())
}
