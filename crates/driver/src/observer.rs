//! What happens between passes: timing, verifying, printing and stopping.

use std::fmt::{self, Write};
use std::time::{Duration, Instant};

use clap::ValueEnum;
use rgc_ir::generic::{Body, Function, FunctionId, Interface, Module, Symbol};
use rgc_ir::{Diagnostic, Result, generic, machine};

use crate::{Details, Options, Pass};

/// The time spent in each pass, summed over functions and so over threads.
#[derive(Clone, Debug, Default)]
pub struct Timings([Duration; Pass::COUNT]);

impl Timings {
    pub fn of(&self, pass: Pass) -> Duration {
        self.0[pass as usize]
    }
}

impl fmt::Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total: Duration = self.0.iter().sum();
        let rows = Pass::value_variants().iter().map(|&pass| (pass.name(), self.of(pass)));
        for (name, time) in rows.chain([("total".to_owned(), total)]) {
            let share = 100.0 * time.div_duration_f64(total);
            writeln!(f, "{name:<13}{:>10.3} ms {share:>5.1}%", time.as_secs_f64() * 1e3)?;
        }
        Ok(())
    }
}

/// Why the pipeline ended early.
pub enum Stop {
    Requested,
    Failed(Diagnostic),
}

impl From<Diagnostic> for Stop {
    fn from(diagnostic: Diagnostic) -> Self {
        Stop::Failed(diagnostic)
    }
}

impl Stop {
    pub fn within(self, function: &Symbol) -> Self {
        match self {
            Stop::Failed(diagnostic) => Stop::Failed(diagnostic.in_function(&function.name).at(function.origin)),
            Stop::Requested => Stop::Requested,
        }
    }
}

pub struct Observer<'a> {
    pub options: &'a Options,
    pub timings: Timings,
    pub trace: String,
    pub details: Vec<Details>,
    /// The IR after the pass that [`Options::stop_after`] names.
    pub stopped_at: String,
}

impl<'a> Observer<'a> {
    pub fn new(options: &'a Options) -> Self {
        Observer {
            options,
            timings: Timings::default(),
            trace: String::new(),
            details: Vec::new(),
            stopped_at: String::new(),
        }
    }

    pub fn time<T>(&mut self, pass: Pass, work: impl FnOnce() -> T) -> T {
        let start = self.options.time_passes.then(Instant::now);
        let result = work();
        if let Some(start) = start {
            self.timings.0[pass as usize] += start.elapsed();
        }
        result
    }

    /// Prints, verifies and stops after `pass`, as the options say.
    pub fn after(
        &mut self,
        pass: Pass,
        print: impl Fn() -> String,
        verify: impl FnOnce() -> Result<()>,
    ) -> Result<(), Stop> {
        if self.options.print_after_all {
            write!(self.trace, "; after {}\n{}\n", pass.name(), print()).ok();
        }
        if self.options.verify {
            verify().map_err(|mut finding| {
                finding.0.message = format!("after {}: {}", pass.name(), finding.message);
                finding
            })?;
        }
        if self.options.stop_after == Some(pass) {
            self.stopped_at += &print();
            return Err(Stop::Requested);
        }
        Ok(())
    }

    pub fn after_module(&mut self, pass: Pass, module: &Module) -> Result<(), Stop> {
        let interface = &module.interface;
        for (id, body) in module.bodies.iter().filter_map(|(id, body)| Some((id, body.as_ref()?))) {
            let function = &interface.functions[id];
            if let Err(failure @ Stop::Failed(_)) = self.after_generic(pass, body, interface, id) {
                return Err(failure.within(&function.symbol));
            }
        }
        if self.options.stop_after == Some(pass) { Err(Stop::Requested) } else { Ok(()) }
    }

    pub fn after_generic(
        &mut self,
        pass: Pass,
        body: &Body,
        interface: &Interface,
        id: FunctionId,
    ) -> Result<(), Stop> {
        let function = &interface.functions[id];
        let verify = || match pass {
            Pass::Canonicalize => {
                generic::verify(body, function).and_then(|()| generic::verify_canonical(body, function))
            }
            _ => generic::verify(body, function),
        };
        self.after(pass, || body.display(interface, id).to_string(), verify)
    }

    pub fn after_machine(&mut self, pass: Pass, code: &machine::Function, interface: &Interface) -> Result<(), Stop> {
        let verify = || if pass < Pass::Allocate { machine::verify(code) } else { machine::verify_allocated(code) };
        self.after(pass, || code.display(interface).to_string(), verify)
    }

    /// Takes over what was observed of each function. The first failure, in the module's order, is the result.
    pub fn gather<T>(&mut self, outcomes: Vec<(Result<T, Stop>, Observer)>) -> Result<Vec<T>, Stop> {
        let mut results = Vec::with_capacity(outcomes.len());
        for (outcome, observer) in outcomes {
            self.timings.0.iter_mut().zip(observer.timings.0).for_each(|(sum, time)| *sum += time);
            self.trace += &observer.trace;
            self.details.extend(observer.details);
            self.stopped_at += &observer.stopped_at;
            match outcome {
                Ok(result) => results.push(result),
                Err(Stop::Requested) => {}
                Err(failure) => return Err(failure),
            }
        }
        match self.options.stop_after {
            Some(pass) if pass < Pass::Write => Err(Stop::Requested),
            _ => Ok(results),
        }
    }
}
