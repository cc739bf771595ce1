//! Takes one function through its passes.

use rgc_emit::{Code, Listings};
use rgc_ir::{Diagnostic, Result};

use super::within;
use crate::context::FunctionContext;
use crate::forms::FunctionIr;
use crate::leaves::{Leaf, Leaves};
use crate::observer::Observer;
use crate::passes::PassStep;
use crate::{Details, OutputKind, Pass};

pub enum FunctionOutput {
    /// The IR after the last pass that was asked for.
    Text(String),
    Code(Box<Code>, Option<Box<Details>>),
}

pub struct FunctionJob<'a> {
    context: FunctionContext<'a>,
    observer: Observer<'a>,
    state: JobState,
}

enum JobState {
    /// With the last pass that it has been through.
    Pending(Box<FunctionIr>, Pass),
    Done(Result<FunctionOutput>),
}

impl<'a> FunctionJob<'a> {
    /// Runs up to `stop`. A function that may call a leaf halts before allocation, which must know that leaf's registers.
    pub fn start(
        mut context: FunctionContext<'a>,
        mut observer: Observer<'a>,
        ir: FunctionIr,
        after: Pass,
        stop: Pass,
    ) -> Self {
        let state = observer.guard(|observer| advance(ir, after, stop, &mut context, observer));
        let state = state.unwrap_or_else(|error| JobState::Done(Err(within(error, &context.function.symbol))));
        FunctionJob { context, observer, state }
    }

    pub fn awaits_leaves(&self) -> bool {
        matches!(self.state, JobState::Pending(..))
    }

    pub fn as_leaf(&self) -> Option<Leaf> {
        self.context.leaf
    }

    pub fn resume(self, leaves: &'a Leaves, stop: Pass) -> Self {
        let JobState::Pending(ir, after) = self.state else { return self };
        Self::start(FunctionContext { leaves: Some(leaves), ..self.context }, self.observer, *ir, after, stop)
    }

    pub fn into_output(self, observer: &mut Observer) -> Result<FunctionOutput> {
        observer.absorb(self.observer);
        match self.state {
            JobState::Done(output) => output,
            JobState::Pending(..) => Err(Diagnostic::internal("a function was left unallocated")),
        }
    }
}

fn advance(
    mut ir: FunctionIr,
    mut after: Pass,
    stop: Pass,
    context: &mut FunctionContext,
    observer: &mut Observer,
) -> Result<JobState> {
    let (interface, options) = (context.interface, context.options);
    // Generic IR has been seen with its module.
    if after >= Pass::Select && context.leaves.is_none() {
        observer.after(after, &ir, interface, context.id)?;
    }
    for pass in Pass::between(after, stop) {
        if pass == Pass::Allocate
            && options.optimize
            && context.leaves.is_none()
            && matches!(&ir, FunctionIr::Machine(code) if Leaves::may_be_called_by(code, interface))
        {
            return Ok(JobState::Pending(Box::new(ir), after));
        }
        if pass == Pass::Write {
            return observer.time(pass, || seal(ir, context)).map(|output| JobState::Done(Ok(output)));
        }
        if pass.runs_under(options) {
            observer.time(pass, || run(pass, &mut ir, context))?;
        }
        if observer.looks_at_ir() {
            observer.after(pass, &ir, interface, context.id)?;
        }
        after = pass;
    }
    Ok(JobState::Done(Ok(FunctionOutput::Text(ir.display(interface, context.id).to_string()))))
}

fn run(pass: Pass, ir: &mut FunctionIr, context: &mut FunctionContext) -> Result<()> {
    match (pass.step(), &mut *ir) {
        (PassStep::GroupFrom(_), _) => Ok(()),
        (PassStep::Generic(run), FunctionIr::Generic(body)) => run(body, context),
        (PassStep::ToMachine(run), FunctionIr::Generic(body)) => {
            run(body, context).map(|code| *ir = FunctionIr::Machine(code))
        }
        (PassStep::Machine(run), FunctionIr::Machine(code)) => run(code, context),
        (PassStep::ToCode(run), FunctionIr::Machine(code)) => {
            run(code, context).map(|graph| *ir = FunctionIr::Code(graph))
        }
        (PassStep::Code(run), FunctionIr::Code(graph)) => run(graph, context),
        _ => Err(Diagnostic::internal(format!("`{}` is out of its place in the pipeline", pass.name()))),
    }
}

fn seal(ir: FunctionIr, context: &mut FunctionContext) -> Result<FunctionOutput> {
    let FunctionIr::Code(mut graph) = ir else { return Err(Diagnostic::internal("the function was not lowered")) };
    let encoded = context.encoded.take().map_or_else(|| rgc_emit::encode(&mut graph), Ok)?;
    let is_assembly = context.options.output == OutputKind::Assembly || !context.interface.assembly.is_empty();
    let of_every_function = is_assembly || context.options.with_assembly || context.details.is_some();
    let listings = Listings { of_every_function, with_dumps: !is_assembly };
    let code = Code::new(graph, encoded, context.interface, listings);
    let details = context.details.take().map(|kept| {
        let (details, allocated, budget) = *kept;
        Box::new(details.completed(&allocated, context.function, &budget, &code.listing))
    });
    Ok(FunctionOutput::Code(Box::new(code), details))
}
