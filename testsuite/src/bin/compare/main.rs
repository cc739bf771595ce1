//! Compares rgc's code with llc's on the emulator. See `docs/emulator.md`.

mod compilers;
mod convention;
mod functions;
mod inputs;
mod kernels;
mod module;
mod observe;
mod undefined;

use std::cell::LazyCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use rgc_emu::CodeObject;
use rgc_isa::Target;
use rgc_testsuite::tools::{files_below, llvm, output};

use compilers::Compilers;
use functions::{Agreement, Comparison, Verdict};
use module::{Function, Module, Scalar};

const HSA: &str = "amdgcn-amd-amdhsa";
const MESA: &str = "amdgcn-mesa-mesa3d";

#[derive(Parser)]
#[command(about = "Compare rgc's code with llc's on the emulator")]
enum Command {
    /// Run shaders and plain functions on seeded inputs, and compare their results, exports and stores
    Functions(Args),
    /// Run kernels on their run cases, and compare executed instructions and estimated cycles
    Kernels(kernels::Args),
}

#[derive(clap::Args)]
struct Args {
    /// IR or bitcode files, or folders of them
    #[arg(required = true)]
    paths: Vec<PathBuf>,
    /// How many sets of inputs each function gets
    #[arg(long, default_value_t = 8)]
    seeds: u64,
    #[arg(long, default_value_t = 0)]
    first_seed: u64,
    /// Compile and compare only this function
    #[arg(long, value_name = "NAME")]
    only: Vec<String>,
    /// Compile and compare only this many functions without pointers, spread evenly over the file
    #[arg(long, value_name = "N", conflicts_with = "only")]
    sample: Option<usize>,
    /// Print a line for every function
    #[arg(long)]
    verbose: bool,
    /// Print both traces of a run that differs
    #[arg(long)]
    trace: bool,
    #[command(flatten)]
    compilers: Compilers,
}

#[derive(Default)]
struct Tally {
    verdicts: Vec<Verdict>,
    skipped: usize,
    failures: usize,
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Functions(args) => compare_functions(&args),
        Command::Kernels(args) => kernels::compare(&args),
    };
    outcome.inspect_err(|error| eprintln!("error: {error:#}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

/// The given files, and the IR files in the given folders.
fn modules(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        let is_module = |file: &PathBuf| file == path || file.extension().is_some_and(|extension| extension == "ll");
        files.extend(if path.is_dir() { files_below(path)? } else { vec![path.clone()] }.into_iter().filter(is_module));
    }
    Ok(files)
}

fn compare_functions(args: &Args) -> Result<()> {
    let mut tally = Tally::default();
    for file in modules(&args.paths)? {
        if let Err(error) = compare_file(&file, args, &mut tally) {
            println!("FAILED {}: {}", file.display(), format!("{error:#}").trim_end());
            tally.failures += 1;
        }
    }
    let count = |agreement| tally.verdicts.iter().filter(|verdict| verdict.agreement == agreement).count();
    let (exact, close) = (count(Agreement::Exact), count(Agreement::WithinRounding));
    let coverage = tally.verdicts.iter().map(|verdict| verdict.coverage).sum::<f64>() / (exact + close).max(1) as f64;
    let (unknown, failures) = (count(Agreement::Unknown) + tally.skipped, tally.failures);
    println!(
        "{exact} functions agree exactly and {close} within rounding; on average {:.0}% of their code ran",
        100.0 * coverage
    );
    println!("{unknown} could not be compared, and {failures} failed");
    ensure!(failures == 0 && exact + close > 0, "the comparison failed");
    Ok(())
}

fn is_pure(function: &Function) -> bool {
    let mut members = function.parameters.iter().flat_map(|parameter| &parameter.members);
    !function.result.members.is_empty()
        && !function.parameters.is_empty()
        && !members.any(|member| matches!(member.scalar, Scalar::Pointer(_)))
        && convention::check_supported(function).is_ok()
}

/// Keeps the functions that the options ask for, and returns the module to compile.
fn select(source: Vec<u8>, functions: &mut Vec<Function>, args: &Args) -> Result<Vec<u8>> {
    match args.sample {
        Some(count) => {
            functions.retain(is_pure);
            let total = functions.len();
            *functions =
                (0..count.min(total)).map(|index| functions[index * total / count.min(total)].clone()).collect();
        }
        None if args.only.is_empty() => return Ok(source),
        None => functions.retain(|function| args.only.contains(&function.name)),
    }
    ensure!(!functions.is_empty(), "no function is selected");
    let names = functions.iter().map(|function| format!("--func={}", function.name));
    output(llvm("llvm-extract")?.args(["--recursive", "--keep-const-init"]).args(names), &source)
}

fn disassemble(module: &[u8]) -> Result<String> {
    Ok(String::from_utf8(output(llvm("opt")?.arg("-S"), module)?)?)
}

/// See [`Comparison::fillings`]. There are none for a module without undefined values.
fn fillings(source: &[u8], options: &[String], compilers: &Compilers) -> Result<Vec<CodeObject>> {
    let text = disassemble(source)?;
    let texts = [3, 5].map(|value| undefined::fill(&text, value));
    texts.iter().filter(|&filled| *filled != text).map(|text| compilers.reference(text.as_bytes(), options)).collect()
}

fn compare_file(file: &Path, args: &Args, tally: &mut Tally) -> Result<()> {
    let source = fs::read(file)?;
    let mut module = Module::parse(&disassemble(&source)?);
    let source = select(source, &mut module.functions, args)?;
    // Mesa's container is the one in which both compilers describe a shader's inputs alike.
    let triple = if module.functions.iter().any(Function::is_shader) { MESA } else { HSA };
    let options = args.compilers.options(file, triple);
    let (ours, reference) = (args.compilers.ours(&source, &options)?, args.compilers.reference(&source, &options)?);
    let fillings = LazyCell::new(|| {
        let fillings = fillings(&source, &options, &args.compilers);
        fillings
            .inspect_err(|error| println!("{}: cannot fill in undefined values: {error:#}", file.display()))
            .unwrap_or_default()
    });
    for function in &module.functions {
        let place = format!("{}: {}", file.display(), function.name);
        if let Err(reason) = convention::check_supported(function) {
            println!("skipped {place}: {reason}");
            tally.skipped += 1;
            continue;
        }
        let (target, image_shapes) = (target(&reference, function, args)?, module.image_shapes);
        let comparison = Comparison {
            ours: &ours,
            reference: &reference,
            fillings: &|| &fillings[..],
            target,
            function,
            image_shapes,
            trace: args.trace,
        };
        match comparison.judge(args.first_seed..args.first_seed + args.seeds) {
            Ok(verdict) => {
                if args.verbose || verdict.agreement == Agreement::Unknown {
                    println!(
                        "{:?} {place} ({:.0}% ran) {}",
                        verdict.agreement,
                        100.0 * verdict.coverage,
                        verdict.remark
                    );
                }
                tally.verdicts.push(verdict);
            }
            Err(error) => {
                println!("FAILED {place}: {error:#}");
                tally.failures += 1;
            }
        }
    }
    Ok(())
}

fn target(object: &CodeObject, function: &Function, args: &Args) -> Result<Target> {
    let target = Target::from_elf_flags(object.flags).context("an unknown GPU")?;
    let lanes = function.wave_size().unwrap_or(if args.compilers.wave64 { 64 } else { target.wave_size() });
    Ok(target.with_wave_size(lanes)?)
}
