//! The reference results: the same IR, run on the host by LLVM's `lli`.

use std::fs::File;
use std::io::{Read, Write};
use std::sync::Mutex;

use anyhow::{Result, ensure};
use rustc_hash::FxHashMap;

use super::abi::{Grid, INPUT, KERNEL, SCALAR_ARGUMENTS, UNWRITTEN, unify_nans};
use crate::tools::{self, digest};

const RUNTIME: &str = include_str!("runtime.ll");
/// Stands in the cache for the digest of a program that crashes `lli`.
const CANNOT_RUN: u64 = 0;
/// `lli` keeps the host's features whatever the CPU. Those for bfloat flush its denormals.
const LLI_OPTIONS: [&str; 4] = ["-O0", "-mcpu=x86-64", "-mattr=-avx512bf16,-avxneconvert", "-"];

/// The output of each program, from one `lli` process.
pub fn run(programs: &[&str]) -> Result<Vec<Vec<u8>>> {
    let grids = programs.iter().map(|program| Grid::of(program)).collect::<Result<Vec<_>>>()?;
    let mut lli = tools::llvm("lli")?;
    lli.args(LLI_OPTIONS);
    let all = tools::output(&mut lli, module(programs, &grids).as_bytes())?;
    ensure!(all.len() == grids.iter().map(|grid| grid.output_bytes()).sum::<usize>(), "lli wrote {} bytes", all.len());
    let mut rest = &all[..];
    let outputs = grids.iter().filter_map(|grid| rest.split_off(..grid.output_bytes())).map(|output| {
        let mut output = output.to_vec();
        unify_nans(&mut output);
        output
    });
    Ok(outputs.collect())
}

/// The output of a program whose vector operations LLVM has split first. Its x86 back end gets a few odd ones wrong.
pub fn run_scalarized(program: &str) -> Result<Vec<u8>> {
    let scalar = tools::output(tools::llvm("opt")?.args(["-S", "-passes=scalarizer"]), program.as_bytes())?;
    // The runtime defines what `opt` has declared.
    let scalar = hide_operands_of_extrema(String::from_utf8(scalar)?);
    let lines: Vec<_> =
        scalar.lines().filter(|line| !line.starts_with("declare") && !line.starts_with("source_filename")).collect();
    Ok(run(&[&format!("{}\n{}\n", Grid::of(program)?, lines.join("\n"))])?.swap_remove(0))
}

/// x86's `maximumnum` and `minimumnum` can return a NaN once LLVM knows that the other operand is none.
fn hide_operands_of_extrema(program: String) -> String {
    let declared = program.lines().filter_map(|line| line.strip_prefix("declare ")?.split_once(" @llvm."));
    let names = declared.filter_map(|(ty, rest)| Some((ty, rest.split_once('(')?.0)));
    let (mut text, mut wrappers) = (program.clone(), String::new());
    for (ty, name) in names.filter(|(_, name)| name.starts_with("maximumnum") || name.starts_with("minimumnum")) {
        text = text.replace(&format!("@llvm.{name}("), &format!("@{KERNEL}.{name}("));
        wrappers += &format!(
            "define {ty} @{KERNEL}.{name}({ty} %a, {ty} %b) {{\n\
             %result = call {ty} @llvm.{name}({ty} %a, {ty} %b)\n\
             ret {ty} %result\n}}\n"
        );
    }
    text + &wrappers
}

/// Only names change: each program's globals get a prefix, and AMDGPU intrinsics become the runtime's functions.
fn module(programs: &[&str], grids: &[Grid]) -> String {
    let mut text = RUNTIME.to_string();
    let mut launches = String::new();
    for (index, (program, grid)) in programs.iter().zip(grids).enumerate() {
        let renamed = program.replace(&format!("@{KERNEL}"), &format!("@p{index}"));
        text += &renamed.replace("@llvm.amdgcn.", "@host.").replace("amdgpu_kernel ", "");
        launches += &format!(
            "  call void @host.launch(ptr @p{index}, i32 {}, i32 {}, i1 {}, i8 {UNWRITTEN}, i64 {})\n",
            grid.workgroups,
            grid.workgroup_size,
            program.contains("@llvm.amdgcn.s.barrier"),
            grid.output_bytes(),
        );
    }
    let input: String = INPUT.iter().map(|byte| format!("\\{byte:02X}")).collect();
    let output_bytes = grids.iter().map(|grid| grid.output_bytes()).max().unwrap_or_default();
    let scalars: String =
        SCALAR_ARGUMENTS.iter().map(|&(_, ty, bits)| format!(", {ty} {}", ty.splat(bits.into()))).collect();
    text + &format!(
        "@host.input = constant [{} x i8] c\"{input}\", align 64\n\
         @host.output = global [{output_bytes} x i8] zeroinitializer, align 64\n\
         define void @host.call(ptr %kernel) {{\n\
           %input = addrspacecast ptr @host.input to ptr addrspace(1)\n\
           %constant = addrspacecast ptr @host.input to ptr addrspace(4)\n\
           %output = addrspacecast ptr @host.output to ptr addrspace(1)\n\
           call void %kernel(ptr addrspace(1) %input, ptr addrspace(4) %constant, ptr addrspace(1) %output{scalars})\n\
           ret void\n}}\n\
         define i32 @main() {{\n  call void @host.start()\n{launches}  ret i32 0\n}}\n",
        INPUT.len(),
    )
}

/// The digests of programs' outputs, kept in a file so that each program runs on the host only once.
pub struct Cache {
    known: Mutex<FxHashMap<u64, u64>>,
    file: File,
}

impl Cache {
    pub fn open() -> Result<Cache> {
        // Another runtime or input gives other results, and so gets another file.
        let path = tools::cache_folder()?.join(format!("host-{:016x}", digest((module(&[], &[]), LLI_OPTIONS))));
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let entries = bytes.as_chunks::<16>().0.iter().map(|&entry| u128::from_le_bytes(entry));
        Ok(Cache { known: Mutex::new(entries.map(|entry| ((entry >> 64) as u64, entry as u64)).collect()), file })
    }

    /// The digest of each program's output, if the host can run it.
    pub fn digests(&self, programs: &[&str]) -> Result<Vec<Option<u64>>> {
        let mut missing = programs.to_vec();
        missing.retain(|program| self.lookup(program).is_none());
        self.learn(&missing)?;
        Ok(programs.iter().map(|program| self.lookup(program).filter(|&digest| digest != CANNOT_RUN)).collect())
    }

    fn lookup(&self, program: &str) -> Option<u64> {
        self.known.lock().ok()?.get(&digest(program)).copied()
    }

    /// LLVM's x86 back end crashes on the odd program, and takes the batch with it. Halving finds the one.
    fn learn(&self, programs: &[&str]) -> Result<()> {
        if programs.is_empty() {
            return Ok(());
        }
        let digests = match run(programs) {
            Ok(outputs) => outputs.iter().map(digest).collect(),
            Err(_) if programs.len() > 1 => {
                return programs.chunks(programs.len().div_ceil(2)).try_for_each(|half| self.learn(half));
            }
            Err(error) if error.to_string().contains("ended with signal") => vec![CANNOT_RUN],
            Err(error) => return Err(error),
        };
        let entries = programs.iter().map(digest).zip(digests);
        let bytes = entries.clone().flat_map(|(key, value)| (u128::from(key) << 64 | u128::from(value)).to_le_bytes());
        (&self.file).write_all(&bytes.collect::<Vec<_>>())?;
        if let Ok(mut known) = self.known.lock() {
            known.extend(entries);
        }
        Ok(())
    }
}
