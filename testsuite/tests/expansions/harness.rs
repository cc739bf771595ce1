//! Wraps an operation in a kernel, runs it, and compares.

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use rgc_emu::{Argument, CodeObject, Emulator, Launch};

use crate::number::{Type, mask};

/// The bytes that each input and result takes in its buffer.
const SLOT: usize = 16;
const WORKGROUP: usize = 64;
const DEFAULT_SAMPLES: usize = 256;
const DEFAULT_GPUS: &str = "gfx1100,gfx900";

/// Gives `None` for inputs on which the operation is undefined.
type Reference = Box<dyn Fn(&[u128]) -> Option<u128> + Send + Sync>;

pub struct Case {
    inputs: Vec<Type>,
    result: Type,
    /// Instructions that compute `%r` from `%a`, `%b` and `%c`.
    code: String,
    /// Functions and variables that the code uses.
    definitions: &'static str,
    reference: Reference,
    /// How many floats the result may lie from the reference.
    tolerance: u128,
    pub flushes_denormals: bool,
    /// Values of the first input to try beside the edge values and the seeded ones.
    special: Vec<u128>,
}

pub fn case(
    inputs: &[Type],
    result: Type,
    code: String,
    reference: impl Fn(&[u128]) -> Option<u128> + Send + Sync + 'static,
) -> Case {
    Case {
        inputs: inputs.into(),
        result,
        code,
        definitions: "",
        reference: Box::new(reference),
        tolerance: 0,
        flushes_denormals: false,
        special: Vec::new(),
    }
}

fn gpus() -> Vec<String> {
    std::env::var("RGC_GPUS").as_deref().unwrap_or(DEFAULT_GPUS).split(',').map(Into::into).collect()
}

/// Compiles a module, and runs its kernel `@test`. Gives the last argument's buffer.
pub fn run(module: &str, gpu: &str, groups: usize, group_size: usize, arguments: Vec<Argument>) -> Result<Vec<u8>> {
    let options = rgc::Options { gpu: Some(gpu.into()), verify: true, threads: 1, ..Default::default() };
    let object = CodeObject::load(&rgc::compile(module.as_bytes(), &options)?.bytes)?;
    let (workgroups, workgroup_size) = ([groups as u32, 1, 1], [group_size as u32, 1, 1]);
    let launch = Launch { kernel: "test".into(), workgroups, workgroup_size, dynamic_lds: 0, arguments };
    Emulator::new(&object, Default::default())?.launch(&launch)?.buffers.pop().context("no buffer")
}

/// Fails with every error that the check gives on any GPU.
pub fn check_each<T: Sync>(cases: &[T], check: impl Fn(&T, &str) -> Result<()> + Sync) {
    let on_gpu = |gpu: &String| -> Vec<_> {
        cases.par_iter().filter_map(|case| check(case, gpu).err()).map(|error| format!("{gpu}: {error:#}")).collect()
    };
    let failures: Vec<String> = gpus().iter().flat_map(on_gpu).collect();
    assert!(failures.is_empty(), "{} failures:\n{}", failures.len(), failures.join("\n"));
}

pub fn check(cases: &[Case]) {
    check_each(cases, |case, gpu| {
        let samples = case.samples();
        let mode = if case.flushes_denormals { ", flushing" } else { "" };
        let describe = |kind| format!("`{}` ({kind}{mode})", case.code.replace('\n', "; "));
        case.check(gpu, &samples, WORKGROUP).with_context(|| describe("divergent"))?;
        let few: Vec<_> = samples.iter().step_by(samples.len().div_ceil(WORKGROUP)).cloned().collect();
        case.check(gpu, &few, 1).with_context(|| describe("uniform"))
    });
}

type Sample = (Vec<u128>, u128);

impl Case {
    pub fn with_definitions(self, definitions: &'static str) -> Self {
        Case { definitions, ..self }
    }

    pub fn within(self, tolerance: u128) -> Self {
        Case { tolerance, ..self }
    }

    pub fn also_with(self, first_inputs: &[u128]) -> Self {
        Case { special: first_inputs.into(), ..self }
    }

    /// Each combination of edge values for the first two inputs, then seeded inputs.
    fn samples(&self) -> Vec<Sample> {
        let count = std::env::var("RGC_SAMPLES").map_or(DEFAULT_SAMPLES, |count| count.parse().expect("a number"));
        let mut random = fastrand::Rng::with_seed(1);
        let mut edges: Vec<_> = self.inputs.iter().take(2).map(|ty| ty.edges()).collect();
        edges[0].extend(&self.special);
        let combinations: usize = edges.iter().map(Vec::len).product();
        let sample = |number: usize| {
            let mut inputs: Vec<u128> = self.inputs.iter().map(|ty| ty.sample(&mut random)).collect();
            let mut rest = number;
            for (input, edges) in inputs.iter_mut().zip(&edges).filter(|_| number < combinations) {
                *input = edges[rest % edges.len()];
                rest /= edges.len();
            }
            let expected = (self.reference)(&inputs)? & mask(self.result.bits());
            let has_denormal = inputs.iter().zip(&self.inputs).any(|(&input, ty)| ty.is_denormal(input))
                || self.result.is_denormal(expected);
            (!(self.flushes_denormals && has_denormal)).then_some((inputs, expected))
        };
        (0..combinations + count).filter_map(sample).collect()
    }

    /// With one lane per workgroup, every value is uniform.
    fn module(&self, group_size: usize) -> String {
        let lane = if group_size == 1 { "add i32 0, 0" } else { "call i32 @llvm.amdgcn.workitem.id.x()" };
        let load = |(position, (ty, name)): (usize, (&Type, char))| {
            let row = self.inputs.len();
            format!(
                "%{name}.at = getelementptr [{row} x i128], ptr addrspace(4) %in, i32 %index, i32 {position}
                 %{name} = load {ty}, ptr addrspace(4) %{name}.at, align {SLOT}\n"
            )
        };
        let loads: String = self.inputs.iter().zip('a'..).enumerate().map(load).collect();
        let Case { code, result, definitions, .. } = self;
        let mode = if self.flushes_denormals { "preserve-sign" } else { "ieee" };
        format!(
            r#"{definitions}
               define amdgpu_kernel void @test(ptr addrspace(4) %in, ptr addrspace(1) %out) "denormal-fp-math"="{mode}" {{
                 %group = call i32 @llvm.amdgcn.workgroup.id.x()
                 %lane = {lane}
                 %first = mul i32 %group, {group_size}
                 %index = add i32 %first, %lane
                 {loads}
                 {code}
                 %r.at = getelementptr i128, ptr addrspace(1) %out, i32 %index
                 store {result} %r, ptr addrspace(1) %r.at, align {SLOT}
                 ret void
               }}"#
        )
    }

    fn check(&self, gpu: &str, samples: &[Sample], group_size: usize) -> Result<()> {
        ensure!(!samples.is_empty(), "no input is defined");
        let groups = samples.len().div_ceil(group_size);
        let padded = samples.iter().cycle().take(groups * group_size);
        let input = padded.flat_map(|(inputs, _)| inputs).flat_map(|value| value.to_le_bytes()).collect();
        let arguments = vec![Argument::Input(input), Argument::Output(vec![0; groups * group_size * SLOT])];
        let output = run(&self.module(group_size), gpu, groups, group_size, arguments)?;
        for ((inputs, expected), bytes) in samples.iter().zip(output.as_chunks::<SLOT>().0) {
            let actual = u128::from_le_bytes(*bytes) & mask(self.result.bits());
            ensure!(self.agrees(actual, *expected), "{inputs:x?} gave {actual:#x}, not {expected:#x}");
        }
        Ok(())
    }

    fn agrees(&self, actual: u128, expected: u128) -> bool {
        let is_nan = |pattern| self.result.is_float() && self.result.decode(pattern).is_nan();
        is_nan(actual) == is_nan(expected) && (is_nan(actual) || actual.abs_diff(expected) <= self.tolerance)
    }
}
