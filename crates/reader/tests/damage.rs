//! Damages valid files, and requires the verdict of llvm-as-22 on each.
//!
//! `RGC_INPUTS` names folders to take them from, as `PATH` does, `RGC_ROUNDS` their number and `RGC_SEED` the first seed.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use fastrand::Rng;
use rgc_reader::Source;

const LARGEST_FILE: usize = 60_000;

/// What llvm-as-22 says of a file that rgc reads on purpose. `docs/input.md` gives the reasons.
const ALSO_READ: &[&str] =
    &["floating point constant invalid for type", "alloca on amdgpu must be in addrspace(5)", "DILocation not allowed"];

/// What rgc says of a file that only LLVM reads.
const NOT_READ: &[&str] = &["exceeds the limit", "@llvm.r600.", "this atomic intrinsic takes"];

/// LLVM's first complaint, if it has one.
fn llvm_verdict(text: &str) -> Option<String> {
    let mut command = Command::new("llvm-as-22");
    let mut child = command.arg("--disable-output").stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    let complaint = message.lines().find(|line| !line.contains("does not verify")).unwrap_or_default();
    (!output.status.success()).then(|| complaint.split("error: ").last().unwrap_or_default().to_owned())
}

fn own_verdict(text: &str) -> Option<String> {
    let (_, error) = rgc_reader::read(&[Source { name: "damaged", bytes: text.as_bytes() }], &[]).err()?;
    assert!(error.position.is_some() || error.message.contains("empty"), "no position: {error}\n{text}");
    Some(error.message.clone())
}

fn words(text: &str) -> Vec<&str> {
    let is_in_word = |letter: char| letter.is_ascii_alphanumeric() || "_.%@!#-".contains(letter);
    text.split(|letter| !is_in_word(letter)).filter(|word| !word.is_empty()).collect()
}

/// The `other` text gives words that this one may not have.
fn damage(text: &str, other: &str, rng: &mut Rng) -> String {
    let mut lines: Vec<String> = text.lines().map(Into::into).collect();
    let at = rng.usize(..lines.len());
    match rng.u8(..8) {
        0 | 1 => _ = lines.remove(at),
        2 => lines.swap(at, at.saturating_sub(rng.usize(1..4))),
        3 => lines.swap(at, rng.usize(..text.lines().count())),
        4 => lines.insert(at, lines[at].clone()),
        kind => {
            let line = lines[at].clone();
            let (old, new) =
                (rng.choice(words(&line)).unwrap_or(&line), rng.choice(words(if kind == 5 { other } else { text })));
            let start = old.as_ptr().addr() - line.as_ptr().addr();
            lines[at].replace_range(start..start + old.len(), new.filter(|_| rng.u8(..8) > 0).unwrap_or_default());
        }
    }
    lines.join("\n")
}

fn inputs() -> Vec<String> {
    let own = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testsuite").into();
    let folders: Vec<PathBuf> = std::env::split_paths(&std::env::var_os("RGC_INPUTS").unwrap_or_else(own)).collect();
    let entries = folders.iter().flat_map(|folder| walkdir::WalkDir::new(folder).sort_by_file_name());
    let paths = entries
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.extension().is_some_and(|ending| ending == "ll"));
    let without_comments = |text: String| {
        text.lines()
            .filter(|line| !line.trim_start().starts_with(';') && !line.is_empty())
            .map(|line| format!("{line}\n"))
            .collect()
    };
    let texts = paths.filter_map(|path| std::fs::read_to_string(path).ok()).map(without_comments);
    // What only a newer LLVM writes has no verdict to compare with.
    texts
        .filter(|text: &String| (1..LARGEST_FILE).contains(&text.len()) && !text.contains("triple = \"amdgpu"))
        .collect()
}

#[test]
fn damaged_files_get_the_verdict_of_llvm() {
    let setting = |name, default: u64| std::env::var(name).map_or(default, |number| number.parse().unwrap());
    let (inputs, first, rounds) = (inputs(), setting("RGC_SEED", 0), setting("RGC_ROUNDS", 150));
    let (mut is_valid, mut tally, mut failures) = (BTreeMap::new(), BTreeMap::<String, u32>::new(), Vec::new());
    let mut seeds = first..;
    while u64::from(tally.values().sum::<u32>()) < rounds {
        let seed = seeds.next().unwrap();
        let mut rng = Rng::with_seed(seed);
        let (index, other) = (rng.usize(..inputs.len()), rng.usize(..inputs.len()));
        if !*is_valid.entry(index).or_insert_with(|| llvm_verdict(&inputs[index]).is_none()) {
            continue;
        }
        let text = damage(&inputs[index], &inputs[other], &mut rng);
        let outcome = match (own_verdict(&text), llvm_verdict(&text)) {
            (None, None) => "both accept".to_owned(),
            (Some(_), Some(_)) => "both reject".to_owned(),
            (None, Some(complaint)) if let Some(known) = ALSO_READ.iter().find(|&known| complaint.contains(known)) => {
                format!("rgc accepts: {known}")
            }
            (Some(complaint), None) if let Some(known) = NOT_READ.iter().find(|&known| complaint.contains(known)) => {
                format!("rgc rejects: {known}")
            }
            (Some(_), None) if text.trim().is_empty() => "rgc takes no empty file".to_owned(),
            (own, llvm) => {
                let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("damaged-{seed}.ll"));
                std::fs::write(&path, text).unwrap();
                failures.push(format!("{}: rgc says {own:?}, and LLVM {llvm:?}", path.display()));
                "differ".to_owned()
            }
        };
        *tally.entry(outcome).or_default() += 1;
    }
    println!("{tally:#?}");
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert!(tally.contains_key("both accept") && tally.contains_key("both reject"));
}
