//! The default command: compile, link or assemble.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use rgc::{Compiled, Options, OutputKind, Pass, Statistics};

use super::inputs::{compile, is_assembly, read_all};
use super::settings::Settings;
use crate::cli::files::{self, Input};
use crate::cli::{Failure, Outcome};
use crate::cli::{batch, finished_statistics, overwriting, report, tables};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum FileType {
    /// Assembly text
    Asm,
    /// A relocatable object
    Obj,
    /// Nothing
    Null,
}

#[derive(Clone, Copy, ValueEnum)]
enum StatsFormat {
    Table,
    /// One line for each output file
    Json,
}

#[derive(clap::Args)]
pub struct Args {
    /// LLVM IR (.ll or .bc), assembly (.s) or what -stop-after wrote (.rir); - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    inputs: Vec<PathBuf>,
    /// Write here, linking all inputs; .s gives assembly and .o a relocatable object [default: NAME.hsaco]
    #[arg(short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Compile each input on its own, into this folder
    #[arg(long, value_name = "FOLDER", conflicts_with = "output")]
    out_dir: Option<PathBuf>,
    /// Write assembly
    #[arg(short = 'S', conflicts_with = "filetype")]
    assembly: bool,
    /// What to write, whatever the output's name
    #[arg(long, value_name = "TYPE")]
    filetype: Option<FileType>,
    #[command(flatten)]
    settings: Settings,
    /// Print each function's registers, memory and occupancy
    #[arg(long, value_name = "FORMAT", num_args = 0..=1, require_equals = true, default_missing_value = "table", help_heading = "Inspection")]
    stats: Option<StatsFormat>,
    /// Say which rules fired, why values are in VGPRs, and why a function spills
    #[arg(long, conflicts_with_all = ["stop_after", "run_pass"], help_heading = "Inspection")]
    explain: bool,
    /// Write a page with the IR beside the assembly, and a plot of register pressure
    #[arg(long, value_name = "FILE.html", conflicts_with_all = ["out_dir", "stop_after", "run_pass"], help_heading = "Inspection")]
    report: Option<PathBuf>,
    /// List the GPUs that rgc compiles for
    #[arg(long, help_heading = "Inspection")]
    list_gpus: bool,
    /// Print the IR after every pass to standard error
    #[arg(long, help_heading = "Inspection")]
    print_after_all: bool,
    /// Write the IR after this pass instead of code
    #[arg(long, value_name = "PASS", help_heading = "Inspection")]
    stop_after: Option<Pass>,
    /// Go on from after this pass, with IR that -stop-after wrote [default: where the file stopped]
    #[arg(long, value_name = "PASS", hide_possible_values = true, help_heading = "Inspection")]
    start_after: Option<Pass>,
    /// Run only this pass, and write the IR after it
    #[arg(long, value_name = "PASS", hide_possible_values = true, conflicts_with_all = ["start_after", "stop_after"], help_heading = "Inspection")]
    run_pass: Option<Pass>,
    /// Print the time of each pass to standard error
    #[arg(long, help_heading = "Inspection")]
    time_passes: bool,
}

/// Inputs that make one output.
struct Job<'a> {
    inputs: &'a [PathBuf],
    output: PathBuf,
    kind: OutputKind,
}

pub fn execute(args: &Args) -> Outcome {
    if args.list_gpus {
        return files::print(tables::gpus().as_bytes());
    }
    let jobs = args.jobs()?;
    overwriting::refuse(args.inputs.iter().chain(&args.settings.link_bitcode).map(AsRef::as_ref), args.outputs(&jobs))?;
    let libraries = read_all(&args.settings.link_bitcode)?;
    if let Some(folder) = &args.out_dir {
        std::fs::create_dir_all(folder)
            .map_err(|error| Failure::invalid(format!("cannot create {}: {error}", folder.display())))?;
    }
    match jobs.as_slice() {
        [job] => args.perform(job, &libraries),
        _ if args.report.is_some() => Err(Failure::usage("--report describes one output: link the inputs with -o")),
        _ => batch::perform_each(&jobs, args.settings.threads, args.shows_progress(), |job| {
            args.perform(job, &libraries)
        }),
    }
}

impl Args {
    fn last_pass(&self) -> Option<Pass> {
        self.run_pass.or(self.stop_after)
    }

    fn jobs(&self) -> Result<Vec<Job<'_>>, Failure> {
        if let Some(output) = &self.output {
            return Ok(vec![Job { inputs: &self.inputs, output: output.clone(), kind: self.kind_for(Some(output)) }]);
        }
        self.inputs.iter().map(|input| self.job_for(input)).collect()
    }

    fn outputs<'a>(&'a self, jobs: &'a [Job]) -> impl Iterator<Item = &'a Path> {
        // Of a finished object, `--stats` only prints.
        let only_prints =
            |job: &Job| self.stats.is_some() && self.output.is_none() && files::is_elf_file(&job.inputs[0]);
        let written = jobs.iter().filter(move |job| self.filetype != Some(FileType::Null) && !only_prints(job));
        let code = written.map(|job| job.output.as_path());
        code.chain(self.report.as_deref()).chain((self.stats.is_some() || self.explain).then_some(Path::new("-")))
    }

    fn job_for<'a>(&self, input: &'a PathBuf) -> Result<Job<'a>, Failure> {
        let inputs = std::slice::from_ref(input);
        if files::is_standard_stream(input) && self.out_dir.is_some() {
            return Err(Failure::usage("--out-dir needs named input files"));
        }
        if files::is_standard_stream(input) || (self.last_pass().is_some() && self.out_dir.is_none()) {
            return Ok(Job { inputs, output: "-".into(), kind: self.kind_for(Some(Path::new("-"))) });
        }
        let kind = self.kind_for(None);
        let beside = input.with_extension(match kind {
            _ if self.last_pass().is_some() => "rir",
            OutputKind::CodeObject => "hsaco",
            OutputKind::Relocatable => "o",
            OutputKind::Assembly => "s",
        });
        let output = match (&self.out_dir, beside.file_name()) {
            (Some(folder), Some(name)) => folder.join(name),
            _ => beside,
        };
        Ok(Job { inputs, output, kind })
    }

    fn kind_for(&self, output: Option<&Path>) -> OutputKind {
        match (self.filetype, output) {
            (Some(FileType::Obj | FileType::Null), _) => OutputKind::Relocatable,
            (Some(FileType::Asm), _) => OutputKind::Assembly,
            _ if self.assembly => OutputKind::Assembly,
            (None, Some(path)) if files::is_standard_stream(path) => OutputKind::Assembly,
            (None, Some(path)) if path.extension().is_some_and(|ending| ending == "s") => OutputKind::Assembly,
            (None, Some(path)) if path.extension().is_some_and(|ending| ending == "o") => OutputKind::Relocatable,
            (None, _) => OutputKind::CodeObject,
        }
    }

    fn perform(&self, job: &Job, libraries: &[Input]) -> Outcome {
        let inputs = read_all(job.inputs)?;
        if let ([input], Some(_), None) = (inputs.as_slice(), self.stats, &self.output)
            && let Some(objects) = super::objects::finished(input, &self.settings)?
        {
            return objects.iter().try_for_each(|object| {
                let title = Some(object.name.as_str()).filter(|_| objects.len() > 1 || self.inputs.len() > 1);
                files::print(self.statistics(&finished_statistics::of_kernels(object)?, title, &object.name).as_bytes())
            });
        }
        let options = Options {
            print_after_all: self.print_after_all,
            start_after: self.run_pass.map_or(self.start_after, Pass::previous),
            stop_after: self.last_pass(),
            time_passes: self.time_passes,
            with_details: self.explain || self.report.is_some(),
            ..self.settings.options(job.kind)
        };
        let bytes = match (job.inputs.iter().any(|input| is_assembly(input)), inputs.as_slice()) {
            (false, _) => {
                let compiled = compile(&inputs, libraries, &options)?;
                self.inspect(job, &compiled, &inputs.iter().chain(libraries).collect::<Vec<_>>())?;
                compiled.bytes
            }
            (true, [input]) if job.kind != OutputKind::Assembly => super::assemble::assemble(input, &options)?,
            (true, _) => return Err(Failure::usage("an assembly file is assembled on its own, to an object file")),
        };
        match self.filetype {
            Some(FileType::Null) => Ok(()),
            _ => files::write(&job.output, &bytes),
        }
    }

    /// Shows what was asked for besides the output.
    fn inspect(&self, job: &Job, compiled: &Compiled, inputs: &[&Input]) -> Outcome {
        files::note(&compiled.trace);
        if self.time_passes {
            files::note(&compiled.timings.to_string());
        }
        if self.stats.is_some() {
            let title = Some(inputs[0].name.as_str()).filter(|_| job.inputs.len() < self.inputs.len());
            self.show(job, &self.statistics(&compiled.functions, title, &job.output.to_string_lossy()))?;
        }
        if self.explain {
            self.show(job, &report::explanation(compiled, inputs))?;
        }
        self.report.iter().try_for_each(|path| files::write(path, report::page(compiled, inputs).as_bytes()))
    }

    fn statistics(&self, functions: &[Statistics], title: Option<&str>, output: &str) -> String {
        match self.stats {
            Some(StatsFormat::Json) => format!("{}\n", serde_json::json!({"output": output, "functions": functions})),
            _ => title.map(|title| format!("{title}:\n")).unwrap_or_default() + &tables::statistics(functions),
        }
    }

    /// Prints to standard output, unless the code goes there.
    fn show(&self, job: &Job, text: &str) -> Outcome {
        if files::is_standard_output(&job.output) && self.filetype != Some(FileType::Null) {
            files::note(text);
            return Ok(());
        }
        files::print(text.as_bytes())
    }

    /// A bar would be drawn through whatever else is printed.
    fn shows_progress(&self) -> bool {
        let inspects = self.stats.is_some() || self.explain || self.print_after_all || self.time_passes;
        !inspects && std::io::stderr().is_terminal()
    }
}
