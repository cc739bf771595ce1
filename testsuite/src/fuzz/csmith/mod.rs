//! Real C: csmith's programs, compiled by clang as kernels, against the same programs on the host.

use std::ffi::OsStr;
use std::fmt;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use rgc_emu::{Argument, Emulator, Launch};

use super::abi::KERNEL;
use super::judge::{self, Failure, Stage};
use crate::build::{Build, Compiler};
use crate::tools;

const RUNTIME: &str = include_str!("csmith.h");
const CHECKSUM: &str = "; checksum: ";
const OPTIMISATIONS: [&str; 6] = ["-O0", "-O1", "-O2", "-O3", "-Os", "-O2 -fno-inline"];

pub struct Source {
    text: String,
    optimisation: &'static str,
}

pub fn generate(seed: u64) -> Result<Source> {
    let mut rng = Rng::with_seed(seed);
    // csmith leaves a file in its working folder.
    let folder = tempfile::tempdir()?;
    let mut csmith = Command::new("csmith");
    csmith.current_dir(&folder).args(["--no-argc", "--concise", "--seed", &seed.to_string()]);
    csmith.args(["--max-funcs", &rng.u32(2..8).to_string(), "--max-array-len-per-dim", "6"]);
    csmith.args(rng.bool().then_some("--no-volatiles"));
    let text = String::from_utf8(tools::output(&mut csmith, b"")?)?.replace("#include \"csmith.h\"", RUNTIME);
    Ok(Source { text, optimisation: OPTIMISATIONS[rng.usize(..OPTIMISATIONS.len())] })
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "// clang {}\n{}", self.optimisation, self.text)
    }
}

impl Source {
    fn clang(&self, options: &str, more: &[&OsStr]) -> Result<Vec<u8>> {
        let mut clang = tools::llvm("clang")?;
        tools::output(clang.args(["-w", "-x", "c", "-"]).args(options.split(' ')).args(more), self.text.as_bytes())
    }

    /// The kernel's IR, with the host's checksum in a comment. None if the program runs too long.
    pub fn kernel(&self) -> Result<Option<String>> {
        let folder = tempfile::tempdir()?;
        let binary = folder.path().join("host");
        self.clang("-fsanitize-coverage=trace-pc -fno-sanitize-link-runtime -o", &[binary.as_os_str()])?;
        let checksum = String::from_utf8(tools::output(&mut Command::new(binary), b"")?)?;
        if checksum.is_empty() {
            return Ok(None);
        }
        let target = "--target=amdgcn-amd-amdhsa -nogpulib -ffreestanding -idirafter /usr/include";
        let ir = self.clang(&format!("{target} {} -S -emit-llvm -o -", self.optimisation), &[])?;
        Ok(Some(format!("{CHECKSUM}{checksum}\n{}", String::from_utf8(ir)?)))
    }

    /// Drops ever shorter runs of statements, while `fails` holds for the kernel.
    pub fn shrink(mut self, fails: impl Fn(&str) -> bool) -> Source {
        let start = self.text.find(RUNTIME).map_or(0, |at| self.text[..at + RUNTIME.len()].lines().count());
        let mut lines: Vec<_> = self.text.lines().map(String::from).collect();
        let mut length = lines.len();
        while length > 1 {
            length = length.div_ceil(3);
            let statements: Vec<_> = (start..lines.len()).filter(|&line| is_statement(&lines[line])).collect();
            for dropped in statements.chunks(length).rev() {
                let mut rest = lines.clone();
                // The empty statement keeps a label or an `if` whole.
                dropped.iter().for_each(|&line| rest[line] = ";".into());
                let candidate = Source { text: rest.join("\n"), ..self };
                if candidate.kernel().is_ok_and(|kernel| kernel.is_some_and(|kernel| fails(&kernel))) {
                    (self, lines) = (candidate, rest);
                }
            }
        }
        self
    }
}

/// Declarations, initialising loops and returns stay, so that no value becomes indeterminate.
fn is_statement(line: &str) -> bool {
    let code = line.trim_start();
    let starts = ["(", "g_", "transparent_crc", "++", "--", "break", "continue"];
    line.starts_with(' ') && code.ends_with(';') && starts.iter().any(|start| code.starts_with(start))
}

pub fn is_kernel(text: &str) -> bool {
    text.contains(CHECKSUM)
}

fn run(kernel: &str, build: &Build) -> Result<Vec<u8>, Failure> {
    let object = judge::compile(kernel, build)?;
    let arguments = vec![Argument::Output(vec![0; 8])];
    let launch =
        Launch { kernel: KERNEL.into(), workgroups: [1; 3], workgroup_size: [1; 3], dynamic_lds: 0, arguments };
    let outcome = Emulator::new(&object, build.emulation()).and_then(|mut emulator| emulator.launch(&launch));
    Ok(Failure::at(Stage::Run, outcome)?.buffers.swap_remove(0))
}

fn compare(kernel: &str, output: &[u8]) -> Result<()> {
    let expected: u64 = kernel.lines().find_map(|line| line.strip_prefix(CHECKSUM)).context("no checksum")?.parse()?;
    ensure!(output == expected.to_le_bytes(), "the checksum differs from the host's");
    Ok(())
}

/// Returns false if the IR itself means something else than the host computed: llc's code has the same wrong sum.
pub fn verify(kernel: &str, build: &Build) -> Result<bool, Failure> {
    let output = run(kernel, build)?;
    let compared = compare(kernel, &output);
    let llc = Build { compiler: Compiler::Llc, ..*build };
    if compared.is_err() && build.compiler != Compiler::Llc && run(kernel, &llc).is_ok_and(|other| other == output) {
        return Ok(false);
    }
    Failure::at(Stage::Mismatch, compared).map(|()| true)
}
