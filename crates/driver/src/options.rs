//! What a caller can ask for.

use rgc_frontend::Contraction;

use crate::Pass;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OutputKind {
    /// A linked code object that a runtime can load.
    #[default]
    CodeObject,
    /// An object for `ld.lld`, which may have undefined symbols.
    Relocatable,
    /// Text in LLVM's syntax.
    Assembly,
}

#[derive(Clone, Debug)]
pub struct Options {
    /// Such as `gfx1100` or `gfx90a:xnack-`. Without it, the module's `"target-cpu"`, and else gfx1100.
    pub gpu: Option<String>,
    /// As for llc's `-mattr`, such as `+wavefrontsize64,+cumode`.
    pub features: String,
    /// Overrides the module's triple.
    pub triple: Option<String>,
    /// 4, 5 or 6. Without it, the module's, and else 6.
    pub code_object_version: Option<u32>,
    pub output: OutputKind,
    pub optimize: bool,
    /// As llc's `-fp-contract`. Triton's IR is meant for [`Contraction::Fast`].
    pub fp_contract: Contraction,
    /// Pair vector instructions into VOPD.
    pub dual_issue: bool,
    /// Insert `s_delay_alu`.
    pub delay_hints: bool,
    /// Lower the register budget, which may cause spills.
    pub max_vgprs: Option<u32>,
    pub max_sgprs: Option<u32>,
    /// Run the verifiers after every pass.
    pub verify: bool,
    /// Fill [`Compiled::trace`](crate::Compiled::trace).
    pub print_after_all: bool,
    /// Run only the passes after this one. Without it, a `.rir` file goes on from where it was stopped.
    pub start_after: Option<Pass>,
    /// Make the IR after this pass the output, as a `.rir` file that can be an input.
    pub stop_after: Option<Pass>,
    /// Fill [`Compiled::timings`](crate::Compiled::timings).
    pub time_passes: bool,
    /// Fill [`Compiled::details`](crate::Compiled::details).
    pub with_details: bool,
    /// Fill [`Compiled::assembly`](crate::Compiled::assembly).
    pub with_assembly: bool,
    /// The most threads to use on a large module; 0 means one per core. The output does not depend on it.
    pub threads: usize,
}

impl Default for Options {
    fn default() -> Self {
        Options {
            gpu: None,
            features: String::new(),
            triple: None,
            code_object_version: None,
            output: OutputKind::default(),
            optimize: true,
            fp_contract: Contraction::default(),
            dual_issue: true,
            delay_hints: true,
            max_vgprs: None,
            max_sgprs: None,
            verify: false,
            print_after_all: false,
            start_after: None,
            stop_after: None,
            time_passes: false,
            with_details: false,
            with_assembly: false,
            threads: 0,
        }
    }
}
