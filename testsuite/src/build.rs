//! One way to compile a program: the compiler, the GPU and the options.

use std::fmt;
use std::fs;
use std::process::Command;
use std::str::FromStr;

use anyhow::{Context, Result, bail};
use rgc::OutputKind;
use rgc_emu::CodeObject;
use rgc_isa::{Feature, Target};
use tempfile::TempPath;

use crate::{second_opinion, tools};

/// One GPU of each family, and the second wave size where it has hazards or encodings of its own.
pub const FAMILIES: &str = "gfx1100 gfx1100/64 gfx900 gfx803 gfx600 gfx702 gfx908 gfx90a gfx942 gfx950 gfx1010 gfx1030 gfx1030/64 gfx1150 gfx1201 gfx1201/64 gfx1200/halves";

/// In one text, these lines start a further input, and the library, which comes last.
pub const INPUT_MARK: &str = "\n; next input\n";
pub const LIBRARY_MARK: &str = "\n; library\n";

/// The inputs and the libraries in `ir`.
pub fn modules(ir: &str) -> [Vec<&str>; 2] {
    let mut parts = ir.split(LIBRARY_MARK);
    [parts.next().unwrap_or_default().split(INPUT_MARK).collect(), parts.collect()]
}

/// An error of rgc's can be downcast to [`rgc::Error`].
pub fn compile_in_process(ir: &str, options: &rgc::Options) -> Result<Vec<u8>> {
    let sources =
        |texts: Vec<_>| texts.into_iter().map(|text| rgc::Source { name: "<input>", bytes: str::as_bytes(text) });
    let [inputs, libraries] = modules(ir).map(|texts| sources(texts).collect::<Vec<_>>());
    Ok(rgc::Parsed::read(&inputs, &libraries, options)?.compile()?.bytes)
}

/// Whether rgc said by name that it cannot compile the program.
pub fn is_refusal(error: &anyhow::Error) -> bool {
    error.downcast_ref::<rgc::Error>().is_some_and(|error| error.kind == rgc::DiagnosticKind::Unsupported)
}

fn temporary_file(text: &str) -> Result<TempPath> {
    let file = tempfile::NamedTempFile::with_suffix(".ll")?.into_temp_path();
    fs::write(&file, text)?;
    Ok(file)
}

/// llc's code shows that the emulator, the checker and the generator are right before they judge rgc's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compiler {
    /// The library that this program is linked with.
    Rgc,
    /// Another build of rgc, whose crashes spare this process.
    Binary(&'static str),
    Llc,
}

impl From<&str> for Compiler {
    fn from(name: &str) -> Compiler {
        match name {
            "rgc" => Compiler::Rgc,
            "llc" => Compiler::Llc,
            path => Compiler::Binary(path.to_owned().leak()),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Build {
    pub compiler: Compiler,
    pub target: Target,
    pub optimize: bool,
    /// The most VGPRs and SGPRs that rgc may use.
    pub budget: Option<(u32, u32)>,
}

/// Reads a GPU's name, with `/64` after it for wave64 on a GPU whose default is wave32, or `/halves` for `+real-true16`.
impl FromStr for Build {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Build> {
        let target = match text.split_once('/') {
            Some((gpu, "halves")) => Target::parse(gpu)?.with_features("+real-true16")?,
            Some((gpu, lanes)) => Target::parse(gpu)?.with_wave_size(lanes.parse()?)?,
            None => Target::parse(text)?,
        };
        Ok(Build { compiler: Compiler::Rgc, target, optimize: true, budget: None })
    }
}

/// The options that make the same code on the command line.
impl fmt::Display for Build {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "-mcpu={}", self.target.gpu.name)?;
        if self.name() != self.target.gpu.name {
            write!(f, " -mattr={}", self.features())?;
        }
        if !self.optimize {
            write!(f, " -O0")?;
        }
        self.budget.iter().try_for_each(|(vgprs, sgprs)| write!(f, " --max-vgprs={vgprs} --max-sgprs={sgprs}"))
    }
}

impl Build {
    /// Reads back what `Display` writes.
    pub fn from_options(options: &str) -> Result<Build> {
        let value = |name: &str| options.split_whitespace().find_map(|option| option.strip_prefix(name));
        let target =
            Target::parse(value("-mcpu=").context("no -mcpu")?)?.with_features(value("-mattr=").unwrap_or_default())?;
        let budget = value("--max-vgprs=").zip(value("--max-sgprs="));
        let budget = budget.map(|(vgprs, sgprs)| anyhow::Ok((vgprs.parse()?, sgprs.parse()?))).transpose()?;
        Ok(Build { compiler: Compiler::Rgc, target, optimize: value("-O0").is_none(), budget })
    }

    pub fn name(&self) -> String {
        let is_default = !(self.target.has(Feature::Wave32) && self.target.is_wave64());
        let halves = if self.target.has_asked_for_halves() { "/halves" } else { "" };
        format!("{}{}", self.target.gpu.name, if is_default { halves } else { "/64" })
    }

    fn features(&self) -> String {
        let halves = if self.target.has_asked_for_halves() { ",+real-true16" } else { "" };
        format!("+wavefrontsize{}{halves}", self.target.wave_size())
    }

    /// A command for one of LLVM's tools, set to this GPU.
    pub fn llvm(&self, tool: &str) -> Result<Command> {
        let mut command = tools::llvm(tool)?;
        command.args([format!("-mcpu={}", self.target.gpu.name), format!("-mattr={}", self.features())]);
        Ok(command)
    }

    /// Compiles with rgc's verifiers on. An error of rgc's can be downcast to [`rgc::Error`].
    pub fn compile(&self, ir: &str, output: OutputKind) -> Result<Vec<u8>> {
        match self.compiler {
            Compiler::Rgc => compile_in_process(ir, &self.options(output)),
            Compiler::Binary(path) => self.run_rgc(path, ir, output),
            Compiler::Llc => self.run_llc(ir, output),
        }
    }

    pub fn options(&self, output: OutputKind) -> rgc::Options {
        rgc::Options {
            gpu: Some(self.target.gpu.name.into()),
            features: self.features(),
            output,
            optimize: self.optimize,
            max_vgprs: self.budget.map(|(vgprs, _)| vgprs),
            max_sgprs: self.budget.map(|(_, sgprs)| sgprs),
            verify: true,
            threads: 1,
            ..Default::default()
        }
    }

    fn run_rgc(&self, binary: &str, ir: &str, output: OutputKind) -> Result<Vec<u8>> {
        let suffix = match output {
            OutputKind::CodeObject => ".hsaco",
            OutputKind::Relocatable => ".o",
            OutputKind::Assembly => ".s",
        };
        let file = tempfile::NamedTempFile::with_suffix(suffix)?.into_temp_path();
        let mut rgc = Command::new(binary);
        rgc.args(self.to_string().split(' ')).args(["-verify-machineinstrs", "-", "-o"]).arg(&file);
        let [inputs, libraries] = modules(ir);
        let files = inputs[1..].iter().chain(&libraries).copied().map(temporary_file).collect::<Result<Vec<_>>>()?;
        for (file, position) in files.iter().zip(1..) {
            rgc.args((position >= inputs.len()).then_some("--link-bitcode")).arg(file);
        }
        tools::output(&mut rgc, inputs[0].as_bytes())?;
        Ok(fs::read(file)?)
    }

    fn run_llc(&self, ir: &str, output: OutputKind) -> Result<Vec<u8>> {
        let mut llc = self.llvm("llc")?;
        llc.arg(if output == OutputKind::Assembly { "-filetype=asm" } else { "-filetype=obj" });
        llc.arg(if self.optimize { "-O2" } else { "-O0" });
        llc.args((!ir.contains("target triple")).then_some("-mtriple=amdgcn-amd-amdhsa"));
        let file = tools::cached((format!("{llc:?}"), ir), |file| {
            let linked = match &modules(ir).concat()[..] {
                [only] => only.as_bytes().into(),
                several => {
                    let files = several.iter().copied().map(temporary_file).collect::<Result<Vec<_>>>()?;
                    tools::output(tools::llvm("llvm-link")?.args(&files), b"")?
                }
            };
            Ok(fs::write(file, tools::output(&mut llc, &linked)?)?)
        })?;
        Ok(fs::read(file)?)
    }

    pub fn assembly(&self, ir: &str) -> Result<String> {
        Ok(String::from_utf8(self.compile(ir, OutputKind::Assembly)?)?)
    }

    /// Gives `assembly` to `llvm-mc`.
    pub fn run_llvm_mc(&self, assembly: &str, option: &str) -> Result<Vec<u8>> {
        let containers = [
            (".amdgpu_pal_metadata", "amdgcn-amd-amdpal"),
            ("\"amdgcn-unknown-unknown-", "amdgcn--"),
            (".AMDGPU.config", "amdgcn-mesa-mesa3d"),
        ];
        let triple = containers
            .iter()
            .find(|(mark, _)| assembly.contains(mark))
            .map_or("amdgcn-amd-amdhsa", |(_, triple)| triple);
        tools::output(self.llvm("llvm-mc")?.args(["-triple", triple, option]), assembly.as_bytes())
    }

    /// llc 22 does not know the hardware's errata, so its code runs without them.
    pub fn emulation(&self) -> rgc_emu::Options {
        rgc_emu::Options { without_errata: self.compiler == Compiler::Llc, ..Default::default() }
    }

    /// Fails with the static checker's findings.
    pub fn check(&self, object: &CodeObject) -> Result<()> {
        self.check_without(object, None)
    }

    pub fn check_without(&self, object: &CodeObject, rule: Option<&str>) -> Result<()> {
        let target = Target::from_elf_flags(object.flags).context("unknown GPU")?.with_features(&self.features())?;
        let mut findings = rgc_emu::check::check(object, &target);
        findings.retain(|finding| Some(finding.rule) != rule);
        findings.retain(|finding| self.compiler != Compiler::Llc || second_opinion::llc_keeps(finding.rule, self));
        let findings: Vec<_> = findings.iter().map(ToString::to_string).collect();
        if !findings.is_empty() {
            bail!("{}", findings.join("\n"));
        }
        Ok(())
    }
}
