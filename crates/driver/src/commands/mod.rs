//! The command line. There is one file per subcommand, each with its `Args` and its `execute`.

pub mod assemble;
pub mod check;
pub mod compile;
pub mod disasm;
pub mod inputs;
pub mod launch;
pub mod objects;
pub mod run;
pub mod settings;

use std::ffi::OsString;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::cli::{Outcome, files};

const EXAMPLES: &str = "\
Examples:
  rgc shader.ll -o shader.hsaco        compile to a loadable code object
  rgc -mcpu=gfx900 < kernel.ll         print assembly
  rgc a.ll b.ll --out-dir build        compile many files in parallel
  rgc a.ll b.ll -o both.hsaco          link them into one code object
  rgc kernel.s -o kernel.hsaco         assemble
  rgc kernel.ll --stats                show registers, spills and occupancy
  rgc run kernel.ll case.run.json      run on the emulator
  rgc launch hipcc -c kernel.hip       compile the device code of a clang command

Options take one dash or two, as in llc.
Exit status: 0 done, 1 invalid input or a failed check, 2 usage, 3 input that rgc cannot compile, but llc might.";

/// A fast AMDGPU back end for LLVM IR
#[derive(Parser)]
#[command(name = "rgc", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    compile: compile::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Run a kernel on the emulator
    Run(run::Args),
    /// Look for missing waits and hazards in a code object
    Check(check::Args),
    /// Disassemble a code object
    Disasm(disasm::Args),
    /// Run a clang or hipcc command, with rgc as its back end for the GPU
    Launch(launch::Args),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

impl Cli {
    fn execute(self) -> Outcome {
        match self.command {
            None => compile::execute(&self.compile),
            Some(Command::Run(args)) => run::execute(&args),
            Some(Command::Check(args)) => check::execute(&args),
            Some(Command::Disasm(args)) => disasm::execute(&args),
            Some(Command::Launch(args)) => launch::execute(&args),
            Some(Command::Completions { shell }) => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "rgc", &mut script);
                files::print(&script)
            }
        }
    }
}

/// Does what the process's arguments say, and exits on a usage error.
pub fn execute() -> Outcome {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    if let Some(args) = launch::Args::recognize(&arguments) {
        return launch::execute(&args);
    }
    // Describing the subcommands is a tenth of the start-up time, and a plain compilation does without them.
    if !arguments.get(1).and_then(|first| first.to_str()).is_some_and(Command::has_subcommand) {
        let command = compile::Args::augment_args(clap::Command::new("rgc"));
        let respelled = double_dashes(&command, &arguments);
        let matches = command.try_get_matches_from(respelled);
        if let Ok(compile) = matches.and_then(|mut matches| FromArgMatches::from_arg_matches_mut(&mut matches)) {
            return compile::execute(&compile);
        }
    }
    Cli::parse_from(double_dashes(&Cli::command(), &arguments)).execute()
}

/// Gives long options that were written with one dash, as llc allows, their second.
fn double_dashes(command: &clap::Command, arguments: &[OsString]) -> Vec<OsString> {
    let options = || std::iter::once(command).chain(command.get_subcommands()).flat_map(|each| each.get_arguments());
    let is_long = |name: &[u8]| {
        let mut names = options().filter_map(|option| option.get_long()).chain(["help", "version"]);
        // An unknown one must be refused by its whole name, and not be read as `-o` and a file.
        let has_value = name.first().is_some_and(|first| b"oOj".contains(first));
        let is_word = name.len() > 1 && name[0].is_ascii_alphabetic() && !name.iter().any(|c| b"./".contains(c));
        names.any(|long| long.as_bytes() == name) || is_word && (!has_value && name[0] != b'S' || name.contains(&b'-'))
    };
    let (mut in_options, mut are_features) = (true, false);
    let respell = |argument: OsString| {
        in_options &= argument != "--";
        let name = argument.as_encoded_bytes().strip_prefix(b"-").and_then(|rest| rest.split(|&c| c == b'=').next());
        let is_value = std::mem::replace(&mut are_features, argument == "-mattr" || argument == "--mattr");
        match in_options && !is_value && name.is_some_and(is_long) {
            true => OsString::from_iter(["-".into(), argument]),
            false => argument,
        }
    };
    arguments.iter().cloned().map(respell).collect()
}
