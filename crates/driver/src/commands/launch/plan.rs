//! The steps that clang says it would run.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStringExt;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::cli::Failure;

const NEWEST_BITCODE: u32 = 22;

/// Options of LLVM's that steer its optimiser, which still runs, or that rgc learns of otherwise.
const NOT_FOR_THE_BACK_END: [&str; 10] = [
    "amdgpu-internalize-symbols",
    "amdgpu-early-inline-all",
    "amdgpu-function-calls",
    "amdgpu-inline-",
    "amdgpu-unroll-",
    "amdhsa-code-object-version",
    "mattr=",
    "inline",
    "unroll-",
    "pragma-unroll-",
];

/// A program and its arguments.
#[derive(Clone)]
pub struct Step(pub Vec<OsString>);

impl Step {
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.0[0]);
        command.args(&self.0[1..]);
        command
    }

    pub fn has(&self, flag: &str) -> bool {
        self.0.iter().any(|argument| argument == flag)
    }

    /// The argument after each `option`.
    pub fn values<'a>(&'a self, option: &'a str) -> impl Iterator<Item = &'a OsStr> {
        self.0.windows(2).filter(move |pair| pair[0] == option).map(|pair| pair[1].as_os_str())
    }

    /// The rest of each argument with this start.
    pub fn suffixes<'a>(&'a self, start: &'a str) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter_map(move |argument| argument.to_str()?.strip_prefix(start))
    }

    pub fn with_value(&self, option: &str, value: &OsStr) -> Step {
        let mut changed = self.clone();
        let places = self.0.iter().zip(&mut changed.0[1..]).filter(|(before, _)| *before == option);
        places.for_each(|(_, place)| *place = value.into());
        changed
    }

    pub fn output(&self) -> Option<&Path> {
        self.values("-o").last().map(Path::new)
    }

    pub fn feeds(&self, later: &Step) -> bool {
        self.output().is_some_and(|output| output != "-" && later.0.iter().any(|argument| argument == output))
    }

    pub fn generates_device_code(&self) -> bool {
        let is_device = self.values("-triple").any(|triple| triple.as_encoded_bytes().starts_with(b"amdgcn"));
        self.has("-cc1") && is_device && (self.has("-emit-obj") || self.has("-S"))
    }

    pub fn links_device_code(&self) -> bool {
        self.values("-m").any(|machine| machine == "elf64_amdgpu")
    }

    /// An option that only LLVM's code generator could honour.
    pub fn back_end_option(&self) -> Option<String> {
        let for_llvm = self
            .values("-mllvm")
            .filter_map(OsStr::to_str)
            .chain(self.suffixes("-plugin-opt=").filter(|it| it.starts_with('-')));
        let is_harmless =
            |option: &&str| NOT_FOR_THE_BACK_END.iter().any(|start| option.trim_start_matches('-').starts_with(start));
        let reports = ["-Rpass", "-stack-usage-file", "-opt-record-file", "-split-dwarf-output", "-fembed-bitcode"];
        let is_report = |argument: &&str| reports.iter().any(|start| argument.starts_with(start));
        let mut options = for_llvm.filter(|option| !is_harmless(option)).chain(self.suffixes("").filter(is_report));
        options.next().map(|option| format!("rgc does not take the option {option}"))
    }
}

pub struct Plan {
    pub steps: Vec<Step>,
    /// The driver's own.
    pub warnings: String,
    clang_version: Option<u32>,
    is_legible: bool,
}

impl Plan {
    /// Temporary files are named in `folder`. `None` if the command has nothing for an AMD GPU, or is wrong.
    pub fn ask(whole: &Step, folder: &Path) -> Result<Option<Plan>, Failure> {
        let plan = Self::ask_as_written(whole, folder)?;
        if !plan.as_ref().is_some_and(Plan::suits_old_driver) {
            return Ok(plan);
        }
        // First among the options, so that the user's own choice wins.
        let mut changed = whole.clone();
        changed.0.insert(1, "--no-offload-new-driver".into());
        Ok(Self::ask_as_written(&changed, folder)?.or(plan))
    }

    /// From clang 23 on, a wrapper generates the code by default. Without `-fgpu-rdc` the old steps give the same bundle.
    fn suits_old_driver(&self) -> bool {
        let compiles_hip = |step: &Step| step.has("-cc1") && step.values("-x").any(|language| language == "hip");
        self.has_wrapper()
            && self.steps.iter().any(compiles_hip)
            && !self.steps.iter().any(|step| step.has("-fgpu-rdc"))
    }

    fn has_wrapper(&self) -> bool {
        self.steps.iter().any(|step| Path::new(&step.0[0]).ends_with("clang-linker-wrapper"))
    }

    fn ask_as_written(whole: &Step, folder: &Path) -> Result<Option<Plan>, Failure> {
        if whole.has("-###") {
            return Ok(None);
        }
        let mut command = whole.command();
        let answer = command.arg("-###").env("TMPDIR", folder).stdin(Stdio::null()).output();
        let answer = answer.map_err(|error| super::cannot_run(&command, &error))?;
        let text = String::from_utf8_lossy(&answer.stderr);
        let prose = || text.lines().filter(|line| !line.starts_with(" \""));
        if !answer.status.success() || !text.contains("amdgcn") || prose().any(|line| line.contains("error: ")) {
            return Ok(None);
        }
        let lines = answer.stderr.split(|&byte| byte == b'\n').filter(|line| line.starts_with(b" \""));
        let words = |line| Some(Step(shlex::bytes::split(line)?.into_iter().map(OsString::from_vec).collect()));
        let steps: Option<Vec<Step>> = lines.map(words).collect();
        // clang has removed the folders that it made for its files.
        let outputs = steps.iter().flatten().filter_map(|step| step.output()?.parent());
        outputs
            .filter(|parent| parent.starts_with(folder))
            .try_for_each(std::fs::create_dir_all)
            .map_err(Failure::invalid)?;
        let version = text.split_once("clang version ").and_then(|(_, rest)| rest.split('.').next()?.parse().ok());
        let warnings = prose().filter(|line| line.contains("warning: ")).flat_map(|line| [line, "\n"]).collect();
        Ok(Some(Plan {
            is_legible: steps.is_some(),
            steps: steps.unwrap_or_default(),
            warnings,
            clang_version: version,
        }))
    }

    pub fn reads_bitcode(&self) -> bool {
        cfg!(feature = "bitcode") && self.clang_version.is_some_and(|version| version <= NEWEST_BITCODE)
    }

    /// Why the whole command must run as it is.
    pub fn obstacle(&self, whole: &Step) -> Option<String> {
        let writes_database =
            whole.suffixes("-MJ").next().is_some() && self.steps.iter().any(Step::generates_device_code);
        Some(String::from(match () {
            _ if !self.is_legible => "an argument holds a line break",
            _ if self.has_wrapper() => "clang-linker-wrapper generates the code; try --no-offload-new-driver",
            _ if writes_database => "only clang itself writes the file of -MJ",
            _ => return None,
        }))
    }
}
