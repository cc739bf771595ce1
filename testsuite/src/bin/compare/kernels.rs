//! Runs kernels on their run cases, and compares what the two compilers' code costs.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use rgc_emu::{Case, CodeObject, Emulator, Options, Statistics};

use crate::compilers::Compilers;
use crate::{HSA, modules};

/// Far above what any run case needs, and low enough to get past miscompiled code quickly.
const STEP_LIMIT: u64 = 5_000_000;

type Measure = fn(&Statistics) -> u64;

const MEASURES: [(&str, Measure); 3] = [
    ("instructions", Statistics::instructions),
    ("cycles, waves alone", |statistics| statistics.latency_cycles),
    ("cycles, GPU full", Statistics::cycles),
];

#[derive(clap::Args)]
pub struct Args {
    /// IR files that have a NAME.run.json beside them, or folders of them
    #[arg(required = true)]
    paths: Vec<PathBuf>,
    /// List this many kernels with the worst ratio of cycles on a full GPU
    #[arg(long, default_value_t = 0, value_name = "N")]
    worst: usize,
    /// Fail if the geometric mean of that ratio is above this
    #[arg(long, value_name = "RATIO")]
    max_cycles: Option<f64>,
    #[command(flatten)]
    compilers: Compilers,
}

struct Row {
    file: PathBuf,
    ours: Statistics,
    reference: Statistics,
}

impl Row {
    fn ratio(&self, measure: Measure) -> f64 {
        measure(&self.ours).max(1) as f64 / measure(&self.reference).max(1) as f64
    }
}

fn run(object: &CodeObject, case: &Case, without_errata: bool) -> Result<Statistics> {
    let outcome = Emulator::new(object, Options { step_limit: STEP_LIMIT, without_errata, ..Options::default() })?
        .launch(&case.launch)?;
    if let Some(mismatch) = case.mismatches(&outcome).first() {
        bail!("{mismatch}");
    }
    Ok(outcome.statistics)
}

fn first_line(error: &anyhow::Error) -> String {
    error.to_string().lines().next().unwrap_or_default().into()
}

/// Fails if our code does. There is no row if only the reference fails.
fn measure(file: &Path, compilers: &Compilers) -> Result<Option<Row>> {
    let (case, module, options) =
        (Case::read(&file.with_extension("run.json"))?, fs::read(file)?, compilers.options(file, HSA));
    let ours = run(&compilers.ours(&module, &options)?, &case, false)?;
    let reference = compilers.reference(&module, &options).and_then(|object| run(&object, &case, true));
    let reference = reference.inspect_err(|error| println!("llc fails on {}: {}", file.display(), first_line(error)));
    Ok(reference.ok().map(|reference| Row { file: file.into(), ours, reference }))
}

pub fn compare(args: &Args) -> Result<()> {
    let mut files = modules(&args.paths)?;
    files.retain(|file| file.with_extension("run.json").exists());
    ensure!(!files.is_empty(), "no file has a run case");
    let (mut rows, mut failures) = (Vec::new(), 0);
    for file in &files {
        match measure(file, &args.compilers) {
            Ok(row) => rows.extend(row),
            Err(error) => {
                println!("FAILED {}: {}", file.display(), format!("{error:#}").trim_end());
                failures += 1;
            }
        }
    }
    rows.sort_by(|a, b| b.ratio(Statistics::cycles).total_cmp(&a.ratio(Statistics::cycles)));
    for row in rows.iter().take(args.worst) {
        let ratios = MEASURES.map(|(_, measure)| format!("{:.2}", row.ratio(measure))).join("  ");
        println!("{ratios}  waves {:>2} to {:>2}  {}", row.ours.occupancy, row.reference.occupancy, row.file.display());
    }
    let mean = |measure| (rows.iter().map(|row| row.ratio(measure).ln()).sum::<f64>() / rows.len() as f64).exp();
    println!(
        "{} of {} run cases match; ratios to llc over the {} where its code does too:",
        files.len() - failures,
        files.len(),
        rows.len()
    );
    MEASURES.iter().for_each(|&(name, measure)| println!("  {name:<20} {:.3}", mean(measure)));
    ensure!(failures == 0, "{failures} run cases failed");
    ensure!(
        args.max_cycles.is_none_or(|limit| mean(Statistics::cycles) <= limit),
        "the ratio of cycles is above its limit"
    );
    Ok(())
}
