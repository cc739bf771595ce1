//! Runs both compilers' code for one function, and judges the outcome.

use std::cell::RefCell;
use std::ops::Range;

use anyhow::{Context, Result, bail};
use rgc_emu::{
    CodeObject, Emulator, Finding, ImageShapes, Invocation, Options, Record, RunError, SCRATCH_DESCRIPTOR_BASE,
    STAND_INS, mix,
};
use rgc_isa::{Reg, Target};
use rustc_hash::FxHashSet;

use crate::convention;
use crate::inputs::Inputs;
use crate::module::Function;
use crate::observe::{Observations, Observed, Place, is_rounding, is_same, observe};

/// What the reference may take; a run that takes longer has a loop count that the inputs did not mean as one.
const STEP_LIMIT: u64 = 30_000;
const REFERENCE: Options = Options { step_limit: STEP_LIMIT, rounding_noise: None, without_errata: true };
const OURS: Options = Options { step_limit: 10 * STEP_LIMIT, rounding_noise: None, without_errata: false };
const MAX_LOOP_COUNTS: usize = 12;
const NOISY_RUNS: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Agreement {
    /// No seed gave a run of the reference to compare with.
    Unknown,
    Exact,
    WithinRounding,
}

pub struct Verdict {
    pub agreement: Agreement,
    /// The share of our code that ran.
    pub coverage: f64,
    /// An example of a difference in rounding, or why the reference did not run.
    pub remark: String,
}

pub struct Comparison<'a> {
    pub ours: &'a CodeObject,
    pub reference: &'a CodeObject,
    /// The reference for the module with its undefined values replaced by one constant, and by another.
    pub fillings: &'a dyn Fn() -> &'a [CodeObject],
    pub target: Target,
    pub function: &'a Function,
    pub image_shapes: ImageShapes,
    /// Print the traces of the first seed that differs.
    pub trace: bool,
}

fn is_endless(outcome: &Result<Record>) -> bool {
    let error = outcome.as_ref().err().and_then(|error| error.downcast_ref::<RunError>());
    matches!(error.and_then(RunError::finding), Some(Finding::StepLimit(_)))
}

impl Comparison<'_> {
    /// Fails with the first difference.
    pub fn judge(&self, seeds: Range<u64>) -> Result<Verdict> {
        let (mut agreement, mut remark, mut covered) = (Agreement::Unknown, String::new(), FxHashSet::default());
        for seed in seeds {
            let (wave_size, counts, read) = (self.target.wave_size(), FxHashSet::default(), RefCell::default());
            let mut inputs = Inputs { function: self.function, seed, wave_size, counts, read };
            let reference = match self.run_reference(&mut inputs) {
                Ok(reference) => reference,
                Err(error) if agreement == Agreement::Unknown => {
                    remark = format!("{error:#}");
                    continue;
                }
                Err(_) => continue,
            };
            let outcome = self.judge_seed(&inputs, &reference, &mut covered);
            if self.trace && outcome.is_err() {
                self.print_traces(&inputs);
            }
            match outcome.with_context(|| format!("seed {seed}"))? {
                Some(example) => (agreement, remark) = (Agreement::WithinRounding, example),
                None if agreement == Agreement::Unknown => (agreement, remark) = (Agreement::Exact, String::new()),
                None => {}
            }
        }
        let own = self.ours.function(&self.function.name).map_or(0..0, |function| function.range.clone());
        let ran: usize = covered.iter().filter(|range| own.contains(&range.start)).map(Range::len).sum();
        Ok(Verdict { agreement, coverage: ran as f64 / own.len().max(1) as f64, remark })
    }

    /// Returns a difference that is within rounding, if there is one.
    fn judge_seed(
        &self,
        inputs: &Inputs,
        reference: &Observations,
        covered: &mut FxHashSet<Range<usize>>,
    ) -> Result<Option<String>> {
        let record = self.run(self.ours, inputs, OURS, None)?;
        let ours = self.observe(&record);
        covered.extend(record.covered);
        let places = reference.keys().chain(ours.keys().filter(|place| !reference.contains_key(place)));
        let mut differences: Vec<Place> =
            places.copied().filter(|place| !is_same(ours.get(place), reference.get(place))).collect();
        if !differences.is_empty() {
            self.drop_undefined(inputs, &mut differences);
        }
        let describe = |place: &Place| {
            let show = |value: Option<&Observed>| value.map_or("missing".into(), Observed::to_string);
            format!(
                "{} is {}, and {} in the reference",
                place.display(self.target),
                show(ours.get(place)),
                show(reference.get(place))
            )
        };
        let (example, mut noisy) = (differences.first().map(describe), Vec::new());
        for noise in 0..NOISY_RUNS as u64 {
            if differences.is_empty() {
                break;
            }
            let options = Options { step_limit: 2 * STEP_LIMIT, rounding_noise: Some(mix(noise + 1)), ..REFERENCE };
            noisy.extend(self.run(self.reference, inputs, options, None).map(|record| self.observe(&record)));
            differences.retain(|&place| !is_rounding(place, ours.get(&place), reference.get(&place), &noisy));
        }
        match differences.first() {
            Some(place) => bail!("{} of {} values differ; {}", differences.len(), reference.len(), describe(place)),
            None => Ok(example),
        }
    }

    /// Drops the places whose values the IR leaves undefined.
    fn drop_undefined(&self, inputs: &Inputs, places: &mut Vec<Place>) {
        let runs = (self.fillings)().iter().filter_map(|object| self.run(object, inputs, REFERENCE, None).ok());
        if let [first, second] = &runs.map(|record| self.observe(&record)).collect::<Vec<_>>()[..] {
            places.retain(|place| is_same(first.get(place), second.get(place)));
        }
    }

    /// Runs the reference, turning words of memory into small integers until its loops end.
    fn run_reference(&self, inputs: &mut Inputs) -> Result<Observations> {
        let mut outcome = self.run(self.reference, inputs, REFERENCE, None);
        while is_endless(&outcome) && inputs.counts.len() < MAX_LOOP_COUNTS {
            let mut seen = inputs.counts.clone();
            let read = inputs.read.take().into_iter().filter(|&address| seen.insert(address));
            // Buffers come first: outside them, a changed word may be a descriptor's, which changes a whole buffer.
            let (in_buffers, others): (Vec<u64>, Vec<u64>) = read.partition(|&address| address >= STAND_INS);
            let Some(count) = [in_buffers, others].iter().find_map(|suspects| self.find_count(inputs, suspects)) else {
                break;
            };
            inputs.counts.insert(count);
            inputs.read.take();
            outcome = self.run(self.reference, inputs, REFERENCE, None);
        }
        Ok(self.observe(&outcome?))
    }

    /// The last of the fewest leading `suspects` that, as small integers, let the reference end.
    fn find_count(&self, inputs: &Inputs, suspects: &[u64]) -> Option<u64> {
        let is_endless_with = |&length: &usize| {
            let counts = inputs.counts.iter().chain(&suspects[..length]).copied().collect();
            is_endless(&self.run(
                self.reference,
                &Inputs { counts, read: RefCell::default(), ..*inputs },
                REFERENCE,
                None,
            ))
        };
        if suspects.is_empty() || is_endless_with(&suspects.len()) {
            return None;
        }
        Some(suspects[(1..suspects.len()).collect::<Vec<_>>().partition_point(is_endless_with)])
    }

    fn run(
        &self,
        object: &CodeObject,
        inputs: &Inputs,
        options: Options,
        trace: Option<&mut dyn std::io::Write>,
    ) -> Result<Record> {
        let (arguments, after) = convention::arguments(object, self.function)?;
        let preserved = convention::preserved(self.function, &self.target);
        let others: Vec<(Reg, u32)> = match self.function.is_shader() {
            // The pointer to the scratch descriptor, and the wave's offset into scratch memory.
            true => vec![
                (Reg::sgpr(0), SCRATCH_DESCRIPTOR_BASE as u32),
                (Reg::sgpr(1), (SCRATCH_DESCRIPTOR_BASE >> 32) as u32),
                (after, 0),
            ],
            false => preserved.iter().map(|&reg| (reg, mix(reg.0.into()) as u32)).collect(),
        };
        let emulator = Emulator::new(object, options)?;
        let mut emulator = if let Some(trace) = trace { emulator.with_trace(trace) } else { emulator };
        Ok(emulator.invoke(&Invocation {
            function: &self.function.name,
            wave_size: self.target.wave_size(),
            is_callable: !self.function.is_shader(),
            mode: self.function.mode(),
            waves: inputs.waves(&arguments, &others),
            results: convention::results(self.function).iter().map(|piece| piece.reg).chain(preserved).collect(),
            lds_size: self.target.limits().lds_bytes,
            image_shapes: self.image_shapes,
            memory: &|address| inputs.memory_word(address),
        })?)
    }

    fn observe(&self, record: &Record) -> Observations {
        observe(self.function, &convention::results(self.function), record)
    }

    fn print_traces(&self, inputs: &Inputs) {
        for (name, object, options) in [("reference", self.reference, REFERENCE), ("ours", self.ours, OURS)] {
            println!("--- {name}");
            if let Err(error) = self.run(object, inputs, options, Some(&mut std::io::stdout().lock())) {
                println!("{error:#}");
            }
        }
    }
}
