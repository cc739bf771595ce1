//! The passes, in order.

use rgc_ir::generic::{Body, FunctionId, Interface, Module};
use rgc_ir::{Diagnostic, Result};

use rgc_regalloc::{Budget, Outcome};

use crate::error::contain_panic;
use crate::leaves::Leaves;
use crate::observer::{Observer, Stop};
use crate::reading::Sources;
use crate::{Details, Error, Options, OutputKind, Pass, Source, Statistics, Timings, Warning, threads};

/// Below this many instructions, starting threads costs more than they save.
const PARALLEL_INSTRUCTIONS: usize = 20_000;

#[derive(Debug, Default)]
pub struct Compiled {
    /// The code object, the relocatable object or the text.
    pub bytes: Vec<u8>,
    /// An entry for each function that has code.
    pub functions: Vec<Statistics>,
    /// An entry for each of them too, under [`Options::with_details`].
    pub details: Vec<Details>,
    /// The IR after each pass, under [`Options::print_after_all`].
    pub trace: String,
    pub timings: Timings,
    pub warnings: Vec<Warning>,
}

/// Inputs that LLVM has read and linked. Nothing after this step involves LLVM.
pub struct Parsed<'a> {
    module: Module,
    sources: Sources<'a>,
    observer: Observer<'a>,
    warnings: Vec<Diagnostic>,
}

impl<'a> Parsed<'a> {
    /// Takes everything from `inputs`, and from `libraries` only what that needs.
    pub fn read(inputs: &[Source<'a>], libraries: &[Source<'a>], options: &'a Options) -> Result<Self, Error> {
        let mut observer = Observer::new(options);
        let (sources, module, warnings) = observer.time(Pass::Read, || Sources::read(inputs, libraries, options))?;
        Ok(Parsed { module, sources, observer, warnings })
    }

    pub fn compile(self) -> Result<Compiled, Error> {
        let Parsed { mut module, sources, mut observer, mut warnings } = self;
        let outcome = contain_panic(|| compile_module(&mut module, &mut observer, &mut warnings));
        let Observer { trace, timings, mut details, stopped_at, .. } = observer;
        let (bytes, functions) = match outcome.unwrap_or_else(|panic| Err(panic.into())) {
            Ok(output) => output,
            Err(Stop::Requested) => (stopped_at.into_bytes(), Vec::new()),
            Err(Stop::Failed(diagnostic)) => return Err(sources.locate(vec![diagnostic], &module.interface).remove(0)),
        };
        sources.locate_details(&mut details, &module.interface);
        let warnings = sources.locate(warnings, &module.interface).into_iter().map(Warning).collect();
        Ok(Compiled { bytes, functions, details, trace, timings, warnings })
    }
}

fn compile_module(
    module: &mut Module,
    observer: &mut Observer,
    warnings: &mut Vec<Diagnostic>,
) -> Result<(Vec<u8>, Vec<Statistics>), Stop> {
    let options = observer.options;
    observer.after_module(Pass::Read, module)?;
    observer.time(Pass::Inline, || rgc_opt::optimize_module(module, options.optimize))?;
    observer.after_module(Pass::Inline, module)?;
    let plan = observer.time(Pass::Select, || rgc_isel::ModulePlan::new(module, warnings))?;

    let interface = &module.interface;
    let bodies: Vec<_> = module.bodies.iter_mut().filter_map(|(id, body)| Some((id, body.take()?))).collect();
    let size: usize = bodies.iter().map(|(_, body)| body.insts.len()).sum();
    let threads = if size < PARALLEL_INSTRUCTIONS { 1 } else { options.threads };
    let compile_all = |bodies, leaves: &Leaves| {
        threads::map(bodies, threads, |(id, body)| {
            let mut observer = Observer::new(options);
            let outcome = contain_panic(|| compile_function(id, body, interface, &plan, leaves, &mut observer));
            let symbol = &interface.functions[id].symbol;
            (id, (outcome.unwrap_or_else(|panic| Err(panic.into())).map_err(|stop| stop.within(symbol)), observer))
        })
    };
    let (leaves, others) = bodies
        .into_iter()
        .partition(|(id, body)| options.optimize && Leaves::includes(&interface.functions[*id], body));
    let mut outcomes = compile_all(leaves, &Leaves::default())?;
    let leaves = Leaves::new(outcomes.iter().filter_map(|(_, (outcome, _))| outcome.as_ref().ok()));
    outcomes.extend(compile_all(others, &leaves)?);
    outcomes.sort_by_cached_key(|&(id, _)| id);
    let functions = observer.gather(outcomes.into_iter().map(|(_, outcome)| outcome).collect())?;

    Ok(observer.time(Pass::Write, || {
        let program = rgc_emit::Program::new(interface, functions)?;
        warnings.extend(program.warnings());
        let bytes = match options.output {
            OutputKind::CodeObject => program.to_object().write_linked()?,
            OutputKind::Relocatable => program.to_object().write_relocatable()?,
            OutputKind::Assembly => program.to_string().into_bytes(),
        };
        Ok::<_, Diagnostic>((bytes, program.statistics()))
    })?)
}

fn compile_function(
    id: FunctionId,
    mut body: Body,
    interface: &Interface,
    plan: &rgc_isel::ModulePlan,
    leaves: &Leaves,
    observer: &mut Observer,
) -> Result<rgc_emit::Code, Stop> {
    let options = observer.options;
    let (function, optimize) = (&interface.functions[id], options.optimize);

    observer.time(Pass::Early, || rgc_opt::early(&mut body, interface, function, optimize));
    observer.after_generic(Pass::Early, &body, interface, id)?;
    observer.time(Pass::Legalize, || rgc_isel::legalize(&mut body, function))?;
    observer.after_generic(Pass::Legalize, &body, interface, id)?;
    observer.time(Pass::Late, || rgc_opt::late(&mut body, interface, function, optimize));
    observer.after_generic(Pass::Late, &body, interface, id)?;
    observer.time(Pass::Canonicalize, || rgc_opt::canonicalize_cfg(&mut body));
    observer.after_generic(Pass::Canonicalize, &body, interface, id)?;

    // Setting scratch memory up takes registers, so it is done only once allocation has found that it must spill.
    for with_scratch in [false, true] {
        let mut code =
            observer.time(Pass::Select, || rgc_isel::select(&mut body, id, interface, plan, with_scratch))?;
        leaves.annotate_calls(&mut code);
        observer.after_machine(Pass::Select, &code, interface)?;
        let budget = limit(Budget::new(function, &code), options);
        if optimize {
            observer.time(Pass::Schedule, || rgc_regalloc::schedule(&mut code, &budget));
        }
        observer.after_machine(Pass::Schedule, &code, interface)?;
        let details = options.with_details.then(|| Details::new(&code, function));
        let outcome = observer.time(Pass::Allocate, || rgc_regalloc::allocate(&mut code, &budget, options.verify))?;
        if outcome == Outcome::NeedsScratch {
            continue;
        }
        observer.after_machine(Pass::Allocate, &code, interface)?;
        let finished = observer.time(Pass::Finish, || rgc_emit::finish(&code, interface, &finishing(options)))?;
        observer.after(Pass::Finish, || format!("{}:\n{}", function.symbol.name, finished.listing.text), || Ok(()))?;
        observer.details.extend(details.map(|details| details.completed(&code, function, &budget, &finished.listing)));
        return Ok(finished);
    }
    Err(Diagnostic::internal("allocation lacks the scratch memory that it asked for").into())
}

fn limit(budget: Budget, options: &Options) -> Budget {
    let lower = |own: u32, limit: Option<u32>| limit.map_or(own, |limit| limit.min(own));
    Budget { sgprs: lower(budget.sgprs, options.max_sgprs), vgprs: lower(budget.vgprs, options.max_vgprs), ..budget }
}

fn finishing(options: &Options) -> rgc_emit::Options {
    let is_shown = options.with_details || options.print_after_all || options.stop_after == Some(Pass::Finish);
    rgc_emit::Options {
        optimize: options.optimize,
        dual_issue: options.dual_issue,
        delay_hints: options.delay_hints,
        with_dumps: options.output != OutputKind::Assembly,
        with_listing: options.output == OutputKind::Assembly || is_shown,
    }
}
