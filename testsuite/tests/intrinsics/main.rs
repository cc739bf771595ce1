//! Calls every supported intrinsic in its overloads, with divergent, uniform and constant operands and with each
//! immediate. A case must pass the verifiers, `rgc check` and LLVM's second opinion, and agree with llc's code.
//!
//! By default a sample runs on two GPUs. `RGC_SWEEP='*'` runs every case on every family; a narrower pattern such as
//! `@cvt.*` picks intrinsics, and `RGC_GPUS=gfx803,gfx1100/64` picks GPUs.

mod case;
mod hints;
mod run;
mod table;
mod types;

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, Mutex};

use anyhow::Result;
use rayon::prelude::*;
use rgc::{DiagnosticKind, OutputKind};
use rgc_emu::CodeObject;
use rgc_testsuite::build::{Build, Compiler, FAMILIES};
use rgc_testsuite::{second_opinion, tools};

use case::Case;

const SAMPLE_GPUS: &str = "gfx1100 gfx900";
const SAMPLE_ONE_IN: u64 = 24;
/// How many functions go to LLVM's tools at once.
const BATCH: usize = 48;
/// Calls that llc 22 cannot select, and what it gets instead. 36865 names the low 19 bits of the mode register.
const STAND_INS: [(&str, &str); 3] = [
    ("@llvm.amdgcn.fdot2c.f32.bf16(", "@llvm.amdgcn.fdot2.f32.bf16("),
    ("@llvm.get.fpmode(", "@llvm.amdgcn.s.getreg(i32 36865"),
    ("@llvm.set.fpmode(", "@llvm.amdgcn.s.setreg(i32 36865, "),
];

static CASES: LazyLock<Vec<(String, Vec<Case>)>> = LazyLock::new(|| {
    let intrinsics = table::supported().unwrap();
    intrinsics.par_iter().map(|intrinsic| (intrinsic.name.clone(), case::cases(intrinsic))).collect()
});

/// From least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Reached {
    Refused,
    /// llc has no code for it, or that does not run or cannot be compared.
    Checked,
    Compared,
    Failed,
}

/// How far each case got, with a remark.
type Log<'a> = Mutex<Vec<(&'a Case, Reached, String)>>;

fn module(cases: &[&Case]) -> String {
    let triple = if cases[0].is_kernel() { "amdgcn-amd-amdhsa" } else { "amdgcn-mesa-mesa3d" };
    cases.iter().fold(format!("target triple = \"{triple}\"\n"), |text, case| text + &case.text)
}

/// The inner error is a refusal, or a complaint about input that llc rejects too.
fn compile(case: &Case, build: &Build) -> Result<Result<CodeObject, String>> {
    let error = match build.compile(&module(&[case]), OutputKind::CodeObject) {
        Ok(bytes) => return Ok(Ok(CodeObject::load(&bytes)?)),
        Err(error) => error,
    };
    let llc_fails = || Build { compiler: Compiler::Llc, ..*build }.assembly(&module(&[case])).is_err();
    match error.downcast_ref::<rgc::Error>().map(|error| &error.diagnostic) {
        Some(refusal) if refusal.kind == DiagnosticKind::Unsupported => Ok(Err(refusal.message.clone())),
        Some(refusal) if refusal.kind == DiagnosticKind::Invalid && llc_fails() => Ok(Err(refusal.message.clone())),
        _ => Err(error),
    }
}

/// Applies `work` to the module of all cases, and where that fails to its halves. Gives each case's outcome.
fn bisect<T: Clone>(cases: &[&Case], work: &impl Fn(&str) -> Result<T>) -> Vec<Result<T, String>> {
    match work(&module(cases)) {
        Ok(outcome) => vec![Ok(outcome); cases.len()],
        Err(error) if cases.len() == 1 => vec![Err(format!("{error:#}"))],
        Err(_) => cases.chunks(cases.len().div_ceil(2)).flat_map(|half| bisect(half, work)).collect(),
    }
}

fn has_reference(case: &Case, build: &Build) -> bool {
    let is_narrow = case.text.contains("half") || case.text.contains("bfloat");
    let rounds_otherwise =
        case.hints.has("promoted") && is_narrow && !build.target.supports(rgc_isa::Opcode::V_ADD_F16);
    case.hints.llc_has_it_on(build.target.gpu.name) && !rounds_otherwise && !case.hints.has("unobservable")
}

fn needs_later_reference(case: &Case, build: &Build) -> bool {
    case.hints.has("wrong-on-gfx6") && build.target.gpu.name.starts_with("gfx6")
}

fn judge_batch<'a>(batch: &[(&'a Case, CodeObject)], build: &Build, log: &Log<'a>) {
    let cases: Vec<&Case> = batch.iter().map(|&(case, _)| case).collect();
    let peer = if needs_later_reference(cases[0], build) { "gfx702".parse().unwrap() } else { *build };
    let llc = Build { compiler: Compiler::Llc, ..peer };
    let opinions = bisect(&cases, &|module| second_opinion::ask(module, build));
    let references = bisect(&cases, &|module| {
        if !has_reference(cases[0], build) {
            return Ok(None);
        }
        let module = STAND_INS.iter().fold(module.to_owned(), |text, (call, other)| text.replace(call, other));
        Ok(Some(Arc::new(CodeObject::load(&llc.compile(&module, OutputKind::Relocatable)?)?)))
    });
    for (((case, ours), opinion), reference) in batch.iter().zip(opinions).zip(references) {
        let (reached, remark) = match reference {
            Err(reason) => (Reached::Checked, reason),
            Ok(None) => (Reached::Checked, "no reference".into()),
            Ok(Some(theirs)) => match run::compare(case, &build.target, ours, &theirs) {
                Ok(Ok(())) => (Reached::Compared, String::new()),
                Ok(Err(reason)) => (Reached::Checked, reason),
                Err(difference) => (Reached::Failed, format!("{difference:#}")),
            },
        };
        let objection = opinion.err().filter(|_| reached != Reached::Failed);
        let (reached, remark) = objection.map_or((reached, remark), |objection| (Reached::Failed, objection));
        log.lock().unwrap().push((case, reached, remark));
    }
}

fn sweep<'a>(cases: &[&'a Case], build: &Build) -> Vec<(&'a Case, Reached, String)> {
    let log = Log::default();
    let accept = |&case: &&'a Case| {
        let checked = compile(case, build).and_then(|outcome| {
            outcome.iter().filter(|_| !case.is_wild).try_for_each(|object| build.check(object)).map(|()| outcome)
        });
        let (reached, remark) = match checked {
            Ok(Ok(object)) if !case.is_wild => return Some((case, object)),
            Ok(Ok(_)) => return None,
            Ok(Err(refusal)) => (Reached::Refused, refusal),
            Err(error) => (Reached::Failed, format!("{error:#}")),
        };
        log.lock().unwrap().push((case, reached, remark));
        None
    };
    let mut accepted: Vec<_> = cases.par_iter().filter_map(accept).collect();
    let kind = |(case, _): &(&Case, _)| {
        (case.is_written, case.is_kernel(), has_reference(case, build), needs_later_reference(case, build))
    };
    accepted.sort_by_key(kind);
    let go_together = |a: &_, b: &_| kind(a) == kind(b) && !kind(a).0;
    let batches: Vec<_> = accepted.chunk_by(go_together).flat_map(|run| run.chunks(BATCH)).collect();
    batches.par_iter().for_each(|batch| judge_batch(batch, build, &log));
    log.into_inner().unwrap()
}

#[test]
fn every_intrinsic_has_a_case_that_compiles() {
    let builds: Vec<Build> = FAMILIES.split(' ').map(|name| name.parse().unwrap()).collect();
    let compiles = |case: &Case| !case.is_wild && builds.iter().any(|build| matches!(compile(case, build), Ok(Ok(_))));
    let lacking: Vec<_> =
        CASES.par_iter().filter(|(_, cases)| !cases.iter().any(compiles)).map(|(name, _)| name).collect();
    assert!(lacking.is_empty(), "{lacking:?}");
}

#[test]
fn cases_agree_with_llc() {
    let (pattern, gpus) = (std::env::var("RGC_SWEEP").ok(), std::env::var("RGC_GPUS").ok());
    let is_chosen = |case: &&Case| match &pattern {
        Some(patterns) => patterns.split(',').any(|pattern| hints::matches(pattern, &case.intrinsic)),
        None => rgc_emu::mix(tools::digest(&case.text)).is_multiple_of(SAMPLE_ONE_IN),
    };
    let cases: Vec<&Case> = CASES.iter().flat_map(|(_, cases)| cases).filter(is_chosen).collect();
    let (mut failures, mut best) = (BTreeMap::new(), BTreeMap::new());
    let mut report = String::new();
    for gpu in gpus.as_deref().unwrap_or(if pattern.is_some() { FAMILIES } else { SAMPLE_GPUS }).split([' ', ',']) {
        let mut counts = BTreeMap::<Reached, usize>::new();
        for (case, reached, remark) in sweep(&cases, &gpu.parse().unwrap()) {
            *counts.entry(reached).or_default() += 1;
            report += &format!("{reached:?} {gpu} {}: {}\n", case.function, remark.lines().take(3).collect::<String>());
            let own = best.entry(&case.intrinsic).or_insert((case, reached));
            own.1 = own.1.max(reached);
            if reached == Reached::Failed {
                failures.entry(&case.intrinsic).or_insert_with(|| format!("{gpu}: {remark}\n{}", module(&[case])));
            }
        }
        println!("{gpu}: {counts:?}");
    }
    std::fs::write(tools::cache_folder().unwrap().join("intrinsics.log"), report).unwrap();
    assert!(failures.is_empty(), "{}", failures.into_values().collect::<Vec<_>>().join("\n"));
    assert!(best.values().any(|&(_, reached)| reached == Reached::Compared), "nothing was compared");
    if pattern.is_some() && gpus.is_none() {
        let is_excused = |case: &Case| case.hints.has("unobservable") || case.hints.get("llc") == Some("none");
        best.retain(|_, &mut (case, reached)| reached < Reached::Compared && !is_excused(case));
        assert!(best.is_empty(), "never compared: {:?}", best.keys());
    }
}
