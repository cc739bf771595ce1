//! Runs the passes on the whole module, shares its functions out among threads, and puts the results together.

use rgc_emit::Program;
use rgc_emit::elf::ElfObject;
use rgc_ir::generic::{FunctionId, Interface, Module};
use rgc_ir::threads::{PARALLEL_INSTRUCTIONS, Threads};
use rgc_ir::{Diagnostic, Result};

use super::function::{FunctionJob, FunctionOutput};
use super::{Compiled, within};
use crate::context::{FunctionContext, ModuleContext};
use crate::forms::FunctionIr;
use crate::leaves::Leaves;
use crate::observer::Observer;
use crate::passes::PassStep;
use crate::rir::{self, Snapshot};
use crate::{OutputKind, Pass};

/// Leaves the trace, the timings and the warnings to the caller.
pub fn compile<'a>(snapshot: &mut Snapshot<'a>, observer: &mut Observer<'a>) -> Result<Compiled> {
    let Snapshot { after, context, functions } = snapshot;
    let stop = context.options.stop_after.unwrap_or(Pass::Write);
    let after = observer.guard(|observer| run_module_passes(context, *after, stop, observer))?;
    let bodies = context.module.bodies.iter_mut();
    functions.extend(bodies.filter_map(|(id, body)| Some((id, FunctionIr::Generic(body.take()?)))));
    let outputs = run_function_passes(context, std::mem::take(functions), after, stop, observer)?;
    observer.guard(|observer| observer.time(Pass::Write, || write(context, outputs, stop)))
}

/// Returns the last pass that has now run.
fn run_module_passes(
    context: &mut ModuleContext,
    mut after: Pass,
    stop: Pass,
    observer: &mut Observer,
) -> Result<Pass> {
    observe_bodies(&mut context.module, after, observer)?;
    for pass in Pass::between(after, stop) {
        let PassStep::Module(run) = pass.step() else { break };
        observer.time(pass, || run(context))?;
        observe_bodies(&mut context.module, pass, observer)?;
        after = pass;
    }
    // A file that was written by hand may leave the plan out.
    if context.plan.is_none() && (Pass::Plan..Pass::Select).contains(&after) {
        context.make_plan()?;
    }
    Ok(after)
}

fn observe_bodies(Module { interface, bodies }: &mut Module, pass: Pass, observer: &mut Observer) -> Result<()> {
    if !observer.looks_at_ir() {
        return Ok(());
    }
    for (id, place) in bodies.iter_mut() {
        let Some(ir) = place.take().map(FunctionIr::Generic) else { continue };
        observer.after(pass, &ir, interface, id).map_err(|finding| within(finding, &interface.functions[id].symbol))?;
        *place = ir.into_generic();
    }
    Ok(())
}

/// The first failure, in the module's order, is the result.
fn run_function_passes(
    context: &ModuleContext,
    functions: Vec<(FunctionId, FunctionIr)>,
    after: Pass,
    stop: Pass,
    observer: &mut Observer,
) -> Result<Vec<FunctionOutput>> {
    let size: usize = functions.iter().map(|(_, ir)| ir.size()).sum();
    let mut threads = Threads::new(if size < PARALLEL_INSTRUCTIONS { 1 } else { context.options.threads });
    let leaves;
    let start = |(id, ir)| FunctionJob::start(FunctionContext::new(context, id), observer.fork(), ir, after, stop);
    let mut jobs = threads.map(functions, start)?;
    if jobs.iter().any(FunctionJob::awaits_leaves) {
        leaves = Leaves::new(jobs.iter().filter_map(FunctionJob::as_leaf));
        jobs = threads.map(jobs, |job| job.resume(&leaves, stop))?;
    }
    jobs.into_iter().map(|job| job.into_output(observer)).collect()
}

fn write(context: &mut ModuleContext, outputs: Vec<FunctionOutput>, stop: Pass) -> Result<Compiled> {
    let (mut text, mut finished, mut details) = (String::new(), Vec::with_capacity(outputs.len()), Vec::new());
    for output in outputs {
        match output {
            FunctionOutput::Text(function) => text.extend(["\n", &function]),
            FunctionOutput::Code(code, own_details) => {
                finished.push(*code);
                details.extend(own_details.map(|details| *details));
            }
        }
    }
    if stop < Pass::Write {
        return Ok(Compiled { bytes: (rir::head(stop, context) + &text).into_bytes(), ..Compiled::default() });
    }
    let program = Program::new(&context.module.interface, finished)?;
    context.warnings.extend(program.warnings());
    let interface = &context.module.interface;
    let object = || match interface.assembly.is_empty() {
        true => Ok(program.to_object()),
        false => assemble(&program, interface),
    };
    let bytes = match context.options.output {
        OutputKind::CodeObject => object()?.write_linked()?,
        OutputKind::Relocatable => object()?.write_relocatable()?,
        OutputKind::Assembly => program.to_string().into_bytes(),
    };
    let assembly = if context.options.with_assembly { program.to_string() } else { String::new() };
    Ok(Compiled { bytes, assembly, functions: program.statistics(), details, ..Compiled::default() })
}

/// A module with assembly of its own goes through its listing.
fn assemble(program: &Program, interface: &Interface) -> Result<ElfObject> {
    let (gpu, features) = (interface.target.to_string(), format!("+wavefrontsize{}", interface.target.wave_size()));
    let (triple, code_object_version) = (Some(interface.os.triple()), Some(interface.code_object_version));
    let settings = rgc_asm::Settings { gpu: Some(&gpu), features: &features, triple, code_object_version };
    // LLVM's assembler takes more than rgc's, so the text may well be valid.
    rgc_asm::assemble(&program.to_string(), &settings)
        .map_err(|error| Diagnostic::unsupported(format!("in `module asm`: {}", error.message)))
}
