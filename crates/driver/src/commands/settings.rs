//! The options that decide what code comes out, shared by every command that compiles.

use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use clap::{Arg, ArgAction};
use rgc::{Contraction, Diagnostic, Options, OutputKind};
use rgc_isa::Target;

use crate::cli::Outcome;
use crate::cli::files::Input;

#[derive(clap::Args)]
#[command(next_help_heading = "Code generation")]
pub struct Settings {
    /// The GPU, such as gfx1100 or gfx90a:xnack- [default: the module's "target-cpu", else gfx1100]
    #[arg(long, value_name = "GPU", overrides_with = "mcpu")]
    mcpu: Option<String>,
    /// Target features, such as +wavefrontsize64,+cumode
    #[arg(long, value_name = "FEATURES", allow_hyphen_values = true)]
    mattr: Vec<String>,
    /// The triple, whose OS (amdhsa, mesa3d or amdpal) picks the ABI and the container
    #[arg(long, value_name = "TRIPLE", overrides_with = "mtriple")]
    mtriple: Option<String>,
    /// Accepted for llc's sake
    #[arg(long, value_parser = ["amdgcn"], hide = true)]
    march: Option<String>,
    /// The optimisation level; 1 to 3 are the same
    #[arg(short = 'O', value_name = "LEVEL", default_value_t = 2, value_parser = clap::value_parser!(u8).range(0..=3), overrides_with = "level")]
    level: u8,
    /// Fuse products with sums: everywhere (fast), in llvm.fmuladd and by flags (on), or by flags alone (off)
    #[arg(long, value_name = "fast|on|off", default_value = "on", overrides_with = "fp_contract")]
    fp_contract: Contraction,
    /// The code object version [default: the module's, else 6]
    #[arg(long, value_name = "VERSION")]
    amdhsa_code_object_version: Option<u32>,
    /// A library, of which only the functions used are linked in
    #[arg(long, value_name = "FILE")]
    pub link_bitcode: Vec<PathBuf>,
    /// Use at most this many VGPRs, spilling if need be
    #[arg(long, value_name = "COUNT")]
    max_vgprs: Option<u32>,
    /// Use at most this many SGPRs, spilling if need be
    #[arg(long, value_name = "COUNT")]
    max_sgprs: Option<u32>,
    /// Use at most this many registers of each kind
    #[arg(long, value_name = "COUNT")]
    register_budget: Option<u32>,
    /// Pair vector instructions for dual issue
    #[arg(long, switch = true)]
    amdgpu_enable_vopd: bool,
    /// Insert s_delay_alu
    #[arg(long, switch = true)]
    amdgpu_enable_delay_alu: bool,
    /// Run the verifiers after every pass
    #[arg(long, switch = false)]
    verify_machineinstrs: bool,
    /// Accepted for llc's sake: rgc always selects globally
    #[arg(long, switch = true, hide = true)]
    global_isel: bool,
    /// Accepted for llc's sake: rgc has no other selector to fall back to
    #[arg(long, hide = true)]
    global_isel_abort: Option<u8>,
    /// Accepted for llc's sake
    #[arg(long, switch = true, hide = true)]
    new_reg_bank_select: bool,
    /// Accepted for llc's sake: all code is position-independent
    #[arg(long, value_parser = ["pic"], hide = true)]
    relocation_model: Option<String>,
    /// Accepted for llc's sake
    #[arg(long, value_parser = ["small"], hide = true)]
    code_model: Option<String>,
    /// Accepted for llc's sake
    #[arg(long, switch = true, hide = true)]
    asm_verbose: bool,
    /// Accepted for llc's sake: rgc always verifies its input
    #[arg(long, switch = false, hide = true)]
    disable_verify: bool,
    /// The most threads to use; 0 means one per core
    #[arg(short = 'j', long, value_name = "COUNT", default_value_t = 0)]
    pub threads: usize,
}

impl Settings {
    pub fn options(&self, output: OutputKind) -> Options {
        Options {
            gpu: self.mcpu.clone(),
            features: self.mattr.join(","),
            triple: self.mtriple.clone(),
            code_object_version: self.amdhsa_code_object_version,
            output,
            optimize: self.level > 0,
            fp_contract: self.fp_contract,
            dual_issue: self.amdgpu_enable_vopd,
            delay_hints: self.amdgpu_enable_delay_alu,
            max_vgprs: self.max_vgprs.or(self.register_budget),
            max_sgprs: self.max_sgprs.or(self.register_budget),
            verify: self.verify_machineinstrs,
            threads: self.threads,
            ..Options::default()
        }
    }

    /// Objects to an `-mcpu` on which a finished code object would not run.
    pub fn agree_with(&self, object: &Input) -> Outcome {
        let Some(gpu) = &self.mcpu else { return Ok(()) };
        let compare = || {
            let (asked, built) = (Target::parse(gpu)?, rgc_asm::target_of(&object.bytes)?);
            match built.runs_on(&asked) {
                true => Ok(()),
                false => Err(Diagnostic::invalid(format!("the file is for {built}, but -mcpu says {asked}"))),
            }
        };
        Ok(compare().map_err(|diagnostic| rgc::Error::new(diagnostic, &object.source()))?)
    }
}

trait Switch {
    /// A flag in llc's style: `-name`, `-name=1` or `-name=0`.
    fn switch(self, default: bool) -> Self;
}

impl Switch for Arg {
    fn switch(self, default: bool) -> Self {
        let flag = self.action(ArgAction::Set).num_args(0..=1).require_equals(true).required(false).value_name("0|1");
        let default = if default { "1" } else { "0" };
        flag.value_parser(BoolishValueParser::new())
            .default_missing_value("1")
            .default_value(default)
            .hide_possible_values(true)
    }
}
