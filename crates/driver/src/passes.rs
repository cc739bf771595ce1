//! The pipeline: every pass, in order. `docs/architecture.md` says what each needs and leaves.

use clap::ValueEnum;
use rgc_emit::CodeGraph;
use rgc_ir::generic::Body;
use rgc_ir::{Result, machine};
use rgc_opt::passes;

use crate::Options;
use crate::context::{FunctionContext, ModuleContext};

/// What a pass works on.
#[derive(Clone, Copy)]
pub(crate) enum PassStep {
    /// The pipeline's first and last steps.
    Read,
    Write,
    Module(fn(&mut ModuleContext) -> Result<()>),
    Generic(fn(&mut Body, &mut FunctionContext) -> Result<()>),
    ToMachine(fn(&mut Body, &mut FunctionContext) -> Result<machine::Function>),
    Machine(fn(&mut machine::Function, &mut FunctionContext) -> Result<()>),
    ToCode(fn(&machine::Function, &mut FunctionContext) -> Result<CodeGraph>),
    Code(fn(&mut CodeGraph, &mut FunctionContext) -> Result<()>),
    /// Only a name, for the passes from this one to here.
    GroupFrom(Pass),
}

/// A pass with a condition runs only if the options meet it, and the code is right without it.
type PassCondition = fn(&Options) -> bool;

/// Makes a pass that cannot fail look like the others.
trait PassOutcome {
    fn into_result(self) -> Result<()>;
}

impl PassOutcome for () {
    fn into_result(self) -> Result<()> {
        Ok(())
    }
}

impl PassOutcome for Result<()> {
    fn into_result(self) -> Result<()> {
        self
    }
}

macro_rules! pipeline {
    ($($pass:ident $(if $condition:ident)?: $kind:ident $(($($step:tt)*))?;)*) => {
        /// The steps of compilation, in order. `Early`, `Late` and `Finish` stand for the passes right before them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
        pub enum Pass { $($pass,)* }

        const PIPELINE: &[(Pass, PassStep, Option<PassCondition>)] =
            &[$((Pass::$pass, pipeline!(@step $kind $($($step)*)?), pipeline!(@condition $($condition)?)),)*];
    };
    (@condition) => { None };
    (@condition $condition:ident) => { Some($condition) };
    (@step $kind:ident) => { PassStep::$kind };
    (@step GroupFrom $first:ident) => { PassStep::GroupFrom(Pass::$first) };
    (@step ToMachine $work:expr) => { PassStep::ToMachine($work) };
    (@step ToCode $work:expr) => { PassStep::ToCode($work) };
    (@step $kind:ident |$($name:pat_param),+| $work:expr) => { PassStep::$kind(|$($name),+| $work.into_result()) };
}

pipeline! {
    Read: Read;
    Inline: Module(|it| rgc_opt::inline_calls(&mut it.module, it.options.optimize));
    Plan: Module(|it| it.make_plan());

    Prune: Generic(|body, it| passes::prune(body, it.interface, it.function));
    Promote if optimizing: Generic(|body, it| passes::promote(body, it.interface, it.function));
    Clean: Generic(|body, it| passes::clean(body, it.interface, it.function));
    Atomics if optimizing: Generic(|body, it| passes::atomics(body, it.interface, it.function));
    Early: GroupFrom(Prune);
    Legalize: Generic(|body, it| rgc_isel::legalize(body, it.function));
    Arrays if optimizing: Generic(|body, it| passes::arrays(body, it.interface, it.function));
    Flatten if optimizing: Generic(|body, it| passes::flatten(body, it.interface, it.function));
    MarkLoads if optimizing: Generic(|body, it| passes::mark_loads(body, it.interface, it.function));
    Simplify if optimizing: Generic(|body, it| passes::simplify(body, it.interface, it.function));
    Addresses if optimizing: Generic(|body, it| passes::addresses(body, it.interface, it.function));
    Merge if optimizing: Generic(|body, it| passes::merge(body, it.interface, it.function));
    Loops if optimizing: Generic(|body, it| passes::loops(body, it.interface, it.function));
    Narrow if optimizing: Generic(|body, it| passes::narrow(body, it.interface, it.function));
    Sink if optimizing: Generic(|body, it| passes::sink(body, it.interface, it.function));
    Late: GroupFrom(Arrays);
    Canonicalize: Generic(|body, it| passes::canonicalize(body, it.interface, it.function));

    Select: ToMachine(|body, it| it.select(body));
    PairLds if always: Machine(|code, _| rgc_isel::pair_lds_accesses(code));
    PairFloats if always: Machine(|code, _| rgc_isel::pair_floats(code));
    Schedule if optimizing: Machine(|code, it| it.liveness = Some(rgc_regalloc::schedule(code, &it.budget(code))));
    Allocate: Machine(|code, it| it.allocate(code));

    Lower: ToCode(|code, it| rgc_emit::lower(code, it.interface));
    Cleanup if always: Code(|graph, it| rgc_emit::clean_up(graph, it.options.optimize));
    Shorten: Code(|graph, _| rgc_emit::choose_forms(graph));
    DualIssue if pairing: Code(|graph, _| rgc_emit::pair_for_dual_issue(graph));
    Branches: Code(|graph, _| rgc_emit::place_branches(graph));
    Workarounds: Code(|graph, it| rgc_emit::work_around_faults(graph, it.options.optimize));
    Waits: Code(|graph, it| rgc_emit::insert_waits(graph, it.options.optimize));
    Hazards: Code(|graph, _| rgc_emit::avoid_hazards(graph));
    Clauses if optimizing: Code(|graph, _| rgc_emit::form_clauses(graph));
    Delays if hinting: Code(|graph, _| rgc_emit::insert_delays(graph));
    Preload: Code(|graph, _| rgc_emit::add_preload_fallback(graph));
    Encode: Code(|graph, it| rgc_emit::encode(graph).map(|encoded| it.encoded = Some(encoded)));
    Finish: GroupFrom(Lower);

    Write: Write;
}

fn always(_: &Options) -> bool {
    true
}

fn optimizing(options: &Options) -> bool {
    options.optimize
}

fn pairing(options: &Options) -> bool {
    options.optimize && options.dual_issue
}

fn hinting(options: &Options) -> bool {
    options.optimize && options.delay_hints
}

impl Pass {
    pub(crate) const COUNT: usize = PIPELINE.len();

    pub fn name(self) -> String {
        self.to_possible_value().map_or_else(String::new, |value| value.get_name().to_owned())
    }

    /// What to start after, so as to run this pass or this group first.
    pub fn previous(self) -> Option<Pass> {
        (self.first() as usize).checked_sub(1).map(|index| PIPELINE[index].0)
    }

    /// Itself, or the first pass of its group.
    pub(crate) fn first(self) -> Pass {
        if let PassStep::GroupFrom(first) = self.step() { first } else { self }
    }

    pub(crate) fn step(self) -> PassStep {
        PIPELINE[self as usize].1
    }

    pub(crate) fn runs_under(self, options: &Options) -> bool {
        PIPELINE[self as usize].2.is_none_or(|condition| condition(options))
    }

    pub(crate) fn is_required(self) -> bool {
        PIPELINE[self as usize].2.is_none() && self.first() == self
    }

    /// Those after `start`, up to and with `stop`.
    pub(crate) fn between(start: Pass, stop: Pass) -> impl Iterator<Item = Pass> {
        (start as usize + 1..=stop as usize).map(|index| PIPELINE[index].0)
    }
}
