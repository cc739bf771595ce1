//! Stops the compiler after a pass and starts it again from the text, whole or damaged.

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use fastrand::Rng;
use rgc::{Options, OutputKind, Pass};

use crate::build::{Build, compile_in_process};

/// Those after which there is IR to write.
pub fn passes() -> &'static [Pass] {
    &Pass::value_variants()[..Pass::Write as usize]
}

/// Requires, of each pass, that its text reads back as it is, and that going on from it gives the bytes of one run.
pub fn check(ir: &str, build: &Build, passes: &[Pass]) -> Result<()> {
    let options = Options { verify: false, ..build.options(OutputKind::CodeObject) };
    let expected = compile_in_process(ir, &options)?;
    for &pass in passes {
        let restart = || {
            let stopping = Options { stop_after: Some(pass), ..options.clone() };
            let text = compile_in_process(ir, &stopping)?;
            ensure!(rgc::compile(&text, &stopping)?.bytes == text, "the text does not read back as it was");
            let bytes = rgc::compile(&text, &Options { start_after: Some(pass), ..options.clone() })?.bytes;
            ensure!(bytes == expected, "the code differs from that of one run");
            Ok(())
        };
        // An error here is no refusal of the program, whatever its kind.
        restart().or_else(|error| bail!("starting again after `{}`: {error:#}", pass.name()))?;
    }
    Ok(())
}

/// Makes `count` small changes to the text after `pass`, one at a time. Each must compile, or get a positioned
/// message that is no caught panic.
pub fn damage(ir: &str, build: &Build, pass: Pass, count: usize, rng: &mut Rng) -> Result<()> {
    let options = build.options(OutputKind::CodeObject);
    let text = String::from_utf8(compile_in_process(ir, &Options { stop_after: Some(pass), ..options.clone() })?)?;
    let lines: Vec<&str> = text.lines().collect();
    let mut faults = Vec::new();
    for _ in 0..count {
        let index = rng.usize(1..lines.len());
        let changed = damaged_line(&lines, index, rng);
        let damaged = [&lines[..index], &[&changed], &lines[index + 1..]].concat().join("\n");
        if let Err(error) = rgc::compile(damaged.as_bytes(), &options)
            && (error.message.starts_with("panic") || error.position.is_none())
        {
            faults.push(format!("after `{}`, with\n{changed}\nin place of\n{}\n{error}", pass.name(), lines[index]));
        }
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}

fn damaged_line(lines: &[&str], index: usize, rng: &mut Rng) -> String {
    const NUMBERS: [&str; 10] = ["0", "1", "2", "3", "7", "31", "64", "255", "65535", "4294967294"];
    let (line, near) = (lines[index], lines[(index + rng.usize(..40)).saturating_sub(20) % lines.len()]);
    // An origin is only a number.
    let line = line.rsplit_once(" ^").map_or(line, |(line, _)| line);
    let (mut words, others): (Vec<_>, Vec<_>) = (line.split(' ').collect(), near.split_whitespace().collect());
    let (word, digits) = (rng.usize(..words.len()), line.match_indices(|c: char| c.is_ascii_digit()));
    match (rng.u32(..8), rng.choice(digits.collect::<Vec<_>>())) {
        (0, _) => return String::new(),
        (1, _) => return format!("{near}\n{line}"),
        (2, _) => _ = words.remove(word),
        (3 | 4, _) | (_, None) => words[word] = rng.choice(others).unwrap_or_default(),
        (_, Some((at, _))) => {
            let [before, after] =
                [line[..at].trim_end_matches(char::is_numeric), line[at..].trim_start_matches(char::is_numeric)];
            return format!("{before}{}{after}", NUMBERS[rng.usize(..NUMBERS.len())]);
        }
    }
    words.join(" ")
}
