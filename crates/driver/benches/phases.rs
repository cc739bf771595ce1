//! Times each phase, and the readers of text and of bitcode, on the files in `RGC_BENCH_INPUTS` (a folder of `.ll` files), or else on the examples.

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use clap::ValueEnum;
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use rgc::{Options, Pass};

fn sources() -> impl Iterator<Item = PathBuf> {
    let examples = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../examples");
    let folder = std::env::var_os("RGC_BENCH_INPUTS").map_or_else(examples, PathBuf::from);
    let paths = std::fs::read_dir(folder)
        .expect("the folder can be read")
        .map(|entry| entry.expect("the folder can be read").path());
    paths.filter(|path| path.extension().is_some_and(|ending| ending == "ll"))
}

fn inputs() -> Vec<Vec<u8>> {
    sources().map(|path| std::fs::read(path).expect("the file can be read")).collect()
}

/// Each parses and verifies.
fn readers(criterion: &mut Criterion) {
    let assemble = |path| Command::new("llvm-as-22").arg(path).arg("-o=-").output().expect("llvm-as-22 runs");
    let bitcode: Vec<_> =
        sources().map(assemble).filter(|output| output.status.success()).map(|output| output.stdout).collect();
    let texts = inputs();
    // Bitcode is timed only if every file has some.
    let forms = [("text", &texts), ("bitcode", &bitcode)].into_iter().take(1 + usize::from(cfg!(feature = "bitcode")));
    let mut group = criterion.benchmark_group("reader");
    for (name, files) in forms.filter(|(_, files)| files.len() == texts.len()) {
        let read = |bytes| rgc_reader::read(&[rgc::Source { name, bytes }], &[]).map(drop).expect("the file is valid");
        group.bench_function(name, |bencher| bencher.iter(|| files.iter().map(Vec::as_slice).for_each(read)));
    }
    group.finish();
}

fn phases(criterion: &mut Criterion) {
    let inputs = inputs();
    let options =
        Options { gpu: std::env::var("RGC_BENCH_GPU").ok(), time_passes: true, threads: 1, ..Options::default() };
    let compile_all = || inputs.iter().map(|input| rgc::compile(input, &options).expect("the file compiles"));
    let instructions =
        compile_all().flat_map(|compiled| compiled.functions).map(|function| u64::from(function.instructions)).sum();

    let mut group = criterion.benchmark_group("phase");
    // A phase is a small part of the run that it is timed in, so each sample takes much longer than it reports.
    group.sample_size(10).warm_up_time(Duration::from_millis(10)).measurement_time(Duration::from_millis(200));
    group.throughput(Throughput::Elements(instructions));
    for &pass in Pass::value_variants() {
        group.bench_function(pass.name(), |bencher| {
            bencher.iter_custom(|rounds| {
                (0..rounds).flat_map(|_| compile_all()).map(|compiled| compiled.timings.of(pass)).sum()
            });
        });
    }
    group.bench_function("all", |bencher| bencher.iter(|| compile_all().count()));
    group.finish();
}

criterion_group!(benches, readers, phases);
criterion_main!(benches);
