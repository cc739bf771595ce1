//! LLVM's opinion of finished code: its assembler must give the same bytes, and its wait and hazard passes must add nothing.

mod mir;
mod pseudo;

use anyhow::{Result, ensure};
use object::{Object, ObjectSection};
use rgc::OutputKind;

use crate::build::{Build, Compiler};
use crate::tools;

const DEPCTR_FIELDS: i64 = 0xff1f;
const PASSES: &str = "-run-pass=si-insert-waitcnts,post-RA-hazard-rec,amdgpu-wait-sgpr-hazards";

/// Whether llc 22 keeps a rule of the static checker. The others are for faults that were found later.
pub fn llc_keeps(rule: &str, build: &Build) -> bool {
    match rule {
        "pair-parity" | "dpp-reversed-operands" | "packed-op-sel" | "mfma-shared-accumulator" => false,
        "lds-branch-flat" | "exec-to-long-nsa" | "vskip-to-vector" => false,
        "shift-amount-register" => build.target.gpu.name == "gfx90a",
        _ => !(rule.starts_with("mfma-") && build.target.gpu.name == "gfx9-4-generic"),
    }
}

pub fn ask(ir: &str, build: &Build) -> Result<()> {
    let assembly = build.assembly(ir)?;
    if build.compiler != Compiler::Llc {
        compare_sections(
            &build.compile(ir, OutputKind::Relocatable)?,
            &build.run_llvm_mc(&assembly, "-filetype=obj")?,
        )?;
    }
    let additions = additions(&assembly, build)?;
    ensure!(additions.is_empty(), "LLVM's wait and hazard passes add:\n{}", additions.join("\n"));
    Ok(())
}

fn compare_sections(ours: &[u8], theirs: &[u8]) -> Result<()> {
    let (ours, theirs) = (object::File::parse(ours)?, object::File::parse(theirs)?);
    for name in [".text", ".rodata", ".data", ".note", ".AMDGPU.config"] {
        let [ours, theirs] =
            [&ours, &theirs].map(|file| file.section_by_name(name).map_or(Ok(&[][..]), |section| section.data()));
        let (ours, theirs) = (ours?, theirs?);
        let same = ours.iter().zip(theirs).take_while(|(a, b)| a == b).count();
        ensure!(ours == theirs, "llvm-mc gives other bytes at {name}+{same:#x}");
    }
    Ok(())
}

/// One line for each wait, nop or other instruction that LLVM finds missing from `assembly`.
pub fn additions(assembly: &str, build: &Build) -> Result<Vec<String>> {
    let functions = mir::functions(assembly, build)?;
    let mut llc = build.llvm("llc")?;
    // Without optimisation, the passes add nothing for speed alone.
    llc.args(["-mtriple=amdgcn-amd-amdhsa", "-O0", "-x", "mir", PASSES, "-simplify-mir"]);
    llc.args(assembly.contains(":xnack-").then_some("-mattr=-xnack"));
    let result = String::from_utf8(tools::output(&mut llc, mir::module(&functions).as_bytes())?)?;
    let bodies: Vec<_> = result.split("\nbody:").skip(1).filter_map(|rest| rest.split("\n...").next()).collect();
    ensure!(bodies.len() == functions.len(), "llc printed {} functions of {}", bodies.len(), functions.len());
    Ok(functions.iter().zip(bodies).flat_map(|(function, body)| compare(function, body)).collect())
}

fn opcode(line: &str) -> &str {
    line.split([' ', ',']).find(|word| word.starts_with(|c: char| c.is_ascii_uppercase())).unwrap_or_default()
}

fn immediates(line: &str) -> impl Iterator<Item = i64> {
    line.split([' ', ',']).filter_map(|word| word.parse().ok())
}

/// The waits and nops between two other instructions.
#[derive(Default)]
struct Gap<'a> {
    waits: Vec<&'a str>,
    wait_states: i64,
    /// The bits that are zero in some `s_waitcnt_depctr`, and so wait.
    dependencies: i64,
}

impl Gap<'_> {
    /// Whether the gap has `wait` already. LLVM may repeat in a wait what the `wait_exp` field of `next` says.
    fn covers(&self, wait: &str, next: &str) -> bool {
        const EXPCNT: i64 = 7;
        let field = immediates(next).last().filter(|_| opcode(next).contains("_inreg"));
        let repeats_field = immediates(wait).next().zip(field).is_some_and(|(bits, field)| {
            bits & EXPCNT >= field && self.waits.contains(&format!("S_WAITCNT {}", bits | EXPCNT).as_str())
        });
        repeats_field || self.waits.contains(&wait) || self.joined().is_some_and(|joined| joined == wait)
    }

    /// What LLVM makes of two waits for different counters in a row, as gfx6 and gfx7 have before a test of `vcc`.
    fn joined(&self) -> Option<String> {
        const NO_WAIT: i64 = 0xf7f;
        let [first, second] = <[&str; 2]>::try_from(&self.waits[..]).ok()?.map(|wait| immediates(wait).next());
        (first? | second? == NO_WAIT).then_some(format!("S_WAITCNT {}", first? & second?))
    }
}

/// Pairs each instruction that is no wait or nop, by its index, with the gap before it.
fn gaps<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<(Gap<'a>, usize, &'a str)> {
    let (mut gaps, mut gap) = (Vec::new(), Gap::default());
    for (index, line) in lines.enumerate() {
        match opcode(line) {
            "S_NOP" => gap.wait_states += 1 + immediates(line).next().unwrap_or(0),
            "S_WAITCNT_DEPCTR" => gap.dependencies |= !immediates(line).next().unwrap_or(0) & DEPCTR_FIELDS,
            wait if wait.starts_with("S_WAIT") => gap.waits.push(line),
            _ => gaps.push((std::mem::take(&mut gap), index, line)),
        }
    }
    gaps
}

fn compare(function: &mir::Function, body: &str) -> Vec<String> {
    let instructions: Vec<_> = function.instructions().collect();
    let before = gaps(instructions.iter().map(|instruction| instruction.mir.as_str()));
    let after = gaps(body.lines().map(str::trim).filter(|line| !["", "BUNDLE"].contains(&opcode(line))));
    let mut additions = Vec::new();
    // LLVM merges a wait for the ALUs into a later one where it can.
    let mut postponed = 0;
    for ((old, index, old_line), (new, _, new_line)) in before.iter().zip(&after) {
        let mut report =
            |what: &str| additions.push(format!("{}: {what} before `{}`", function.name, instructions[*index].text));
        new.waits.iter().filter(|wait| !old.covers(wait, old_line)).for_each(|wait| report(wait));
        if new.dependencies & !(old.dependencies | postponed) != 0 {
            report(&format!("s_waitcnt_depctr {:#x}", !new.dependencies & DEPCTR_FIELDS));
        }
        postponed = (postponed | old.dependencies) & !new.dependencies;
        if new.wait_states > old.wait_states {
            report(&format!("{} wait states", new.wait_states - old.wait_states));
        }
        if opcode(old_line) != opcode(new_line) {
            // The rest no longer lines up.
            report(new_line);
            break;
        }
        if immediates(old_line).zip(immediates(new_line)).any(|(old, new)| new < old) {
            report("a stricter wait field");
        }
    }
    additions
}
