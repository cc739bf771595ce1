//! What happens between passes: timing, printing and verifying.

use std::fmt::{self, Write};
use std::time::{Duration, Instant};

use clap::ValueEnum;
use rgc_ir::generic::{FunctionId, Interface};
use rgc_ir::{DiagnosticKind, Result};

use crate::error::contain_panic;
use crate::forms::FunctionIr;
use crate::{Options, Pass};

/// The time spent in each pass, summed over functions and so over threads.
#[derive(Clone, Debug, Default)]
pub struct Timings(Vec<Duration>);

impl Timings {
    /// For a group, the sum of its passes.
    pub fn of(&self, pass: Pass) -> Duration {
        self.0.get(pass.first() as usize..=pass as usize).unwrap_or_default().iter().sum()
    }

    fn add(&mut self, index: usize, time: Duration) {
        self.0.resize(Pass::COUNT, Duration::ZERO);
        self.0[index] += time;
    }
}

/// The passes of a group stand under it, indented.
impl fmt::Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (total, all): (Duration, _) = (self.0.iter().sum(), Pass::value_variants());
        let mut row = |name: String, time: Duration| {
            writeln!(
                f,
                "{name:<15}{:>10.3} ms {:>5.1}%",
                time.as_secs_f64() * 1e3,
                100.0 * time.div_duration_f64(total)
            )
        };
        for &pass in all.iter().filter(|pass| !all.iter().any(|group| (group.first()..*group).contains(pass))) {
            row(pass.name(), self.of(pass))?;
            for &member in &all[pass.first() as usize..pass as usize] {
                row(format!("  {}", member.name()), self.of(member))?;
            }
        }
        row("total".to_owned(), total)
    }
}

pub struct Observer<'a> {
    options: &'a Options,
    /// The IR was read as text, so it is verified whatever the options say.
    is_wary: bool,
    pub timings: Timings,
    pub trace: String,
}

impl<'a> Observer<'a> {
    pub fn new(options: &'a Options, is_wary: bool) -> Self {
        Observer { options, is_wary, timings: Timings::default(), trace: String::new() }
    }

    /// One for a single function, to be absorbed later.
    pub fn fork(&self) -> Self {
        Observer::new(self.options, self.is_wary)
    }

    pub fn absorb(&mut self, other: Observer) {
        other.timings.0.into_iter().enumerate().for_each(|(index, time)| self.timings.add(index, time));
        self.trace += &other.trace;
    }

    #[inline]
    pub fn time<T>(&mut self, pass: Pass, work: impl FnOnce() -> T) -> T {
        let start = self.options.time_passes.then(Instant::now);
        let result = work();
        if let Some(start) = start {
            self.timings.add(pass as usize, start.elapsed());
        }
        result
    }

    /// Turns a panic into a diagnostic. A fault in IR that was read as text is the text's.
    pub fn guard<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        contain_panic(|| work(self)).flatten().map_err(|mut diagnostic| {
            if self.is_wary && diagnostic.kind == DiagnosticKind::Internal {
                diagnostic.0.kind = DiagnosticKind::Invalid;
                diagnostic.0.hint =
                    Some("if rgc wrote this file and nothing has changed it, this is a bug in rgc".into());
            }
            diagnostic
        })
    }

    pub fn looks_at_ir(&self) -> bool {
        self.options.print_after_all || self.options.verify || self.is_wary
    }

    pub fn after(&mut self, pass: Pass, ir: &FunctionIr, interface: &Interface, id: FunctionId) -> Result<()> {
        if self.options.print_after_all {
            write!(self.trace, "; after {}\n{}\n", pass.name(), ir.display(interface, id)).ok();
        }
        if !(self.options.verify || self.is_wary) {
            return Ok(());
        }
        ir.verify(pass, &interface.functions[id]).map_err(|mut finding| {
            finding.0.message = format!("after {}: {}", pass.name(), finding.message);
            finding
        })
    }
}
