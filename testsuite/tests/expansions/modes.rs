//! Every denormal mode of a function under every mode of its kernel.

use anyhow::{Context, ensure};
use rgc_emu::Argument;

use crate::harness::{check_each, run};
use crate::number::Type;

/// A spelling, and whether it flushes results and inputs.
type Mode = (&'static str, bool, bool);

const FIXED: [Mode; 5] = [
    ("ieee,ieee", false, false),
    ("preserve-sign,preserve-sign", true, true),
    ("preserve-sign,ieee", true, false),
    ("ieee,preserve-sign", false, true),
    ("positive-zero,positive-zero", false, false),
];
const DYNAMIC: &str = "dynamic,dynamic";
const LANES: usize = 64;

/// Code that computes `%r` from `%a` and `%b`, and its meaning. It may call `flush` on what it rounds on the way.
type Operation = (&'static str, fn(f32, f32, &dyn Fn(f32) -> f32) -> f32);

const OPERATIONS: [Operation; 5] = [
    ("%r = fdiv float %a, %b", |a, b, _| a / b),
    ("%r = call float @llvm.sqrt(float %a)", |a, _, _| a.sqrt()),
    ("%r = call float @llvm.canonicalize(float %a)", |a, _, _| a),
    ("%p = fmul float %a, %b\n%r = fadd float %p, %a", |a, b, flush| flush(a * b) + a),
    ("%p = fmul float %a, %b\n%r = fmul nsz float %p, 2.0", |a, b, flush| flush(a * b) * 2.0),
];

fn flushed(x: f32, flushes: bool) -> f32 {
    if flushes && x.is_subnormal() { 0f32.copysign(x) } else { x }
}

/// After the calls, the kernel reads the mode that they left.
fn module(kernel: &str, callee: &str) -> String {
    let (mut functions, mut calls) = (String::new(), String::new());
    for (index, (code, _)) in OPERATIONS.iter().enumerate() {
        functions += &format!(
            r#"define float @f{index}(float %a, float %b) noinline "denormal-fp-math"="{callee}" "amdgpu-ieee"="false" {{
                 {code}
                 ret float %r
               }}"#
        );
        calls += &format!(
            "%r{index} = call float @f{index}(float %a, float %b)
             %at{index} = getelementptr [8 x float], ptr addrspace(1) %out, i32 %id, i32 {index}
             store float %r{index}, ptr addrspace(1) %at{index}\n"
        );
    }
    format!(
        r#"{functions}
           define amdgpu_kernel void @test(ptr addrspace(1) %in, ptr addrspace(1) %out) "denormal-fp-math"="{kernel}" {{
             %lane = call i32 @llvm.amdgcn.workitem.id.x()
             %group = call i32 @llvm.amdgcn.workgroup.id.x()
             %first = mul i32 %group, {LANES}
             %id = add i32 %first, %lane
             %in.at = getelementptr <2 x float>, ptr addrspace(1) %in, i32 %id
             %both = load <2 x float>, ptr addrspace(1) %in.at
             %a = extractelement <2 x float> %both, i32 0
             %b = extractelement <2 x float> %both, i32 1
             {calls}
             %mode = call i32 @llvm.amdgcn.s.getreg(i32 {MODE_FIELDS})
             %mode.at = getelementptr [8 x i32], ptr addrspace(1) %out, i32 %id, i32 7
             store i32 %mode, ptr addrspace(1) %mode.at
             ret void
           }}"#
    )
}

/// `hwreg(HW_REG_MODE, 4, 4)`
const MODE_FIELDS: u32 = 1 | 4 << 6 | 3 << 11;

fn samples() -> Vec<[f32; 2]> {
    let mut random = fastrand::Rng::with_seed(1);
    let edges = [1e-40, -3e-39, f32::MIN_POSITIVE, 3.0201654e-31, 7.3511147e-25, 0.3, 1.0, 5e30];
    let mut samples: Vec<_> = edges.iter().flat_map(|&a| edges.map(|b| [a, b])).collect();
    samples.resize_with(3 * LANES, || [(); 2].map(|()| f32::from_bits(Type::Float.sample(&mut random) as u32)));
    samples
}

#[test]
fn a_callee_runs_in_its_mode_and_leaves_the_callers() {
    let callees = FIXED.map(Some).into_iter().chain([None]);
    let pairs: Vec<_> = callees.flat_map(|callee| FIXED[..4].iter().map(move |&kernel| (kernel, callee))).collect();
    let samples = samples();
    let input: Vec<u8> = samples.iter().flatten().flat_map(|x| x.to_le_bytes()).collect();
    check_each(&pairs, |&(kernel, callee), gpu| {
        let spelling = callee.map_or(DYNAMIC, |callee| callee.0);
        let place = format!("{spelling} under {}", kernel.0);
        let arguments = vec![Argument::Input(input.clone()), Argument::Output(vec![0; 32 * samples.len()])];
        let output = run(&module(kernel.0, spelling), gpu, samples.len() / LANES, LANES, arguments);
        let (_, flushes_results, flushes_inputs) = callee.unwrap_or(kernel);
        for (&[a, b], row) in samples.iter().zip(output.with_context(|| place.clone())?.as_chunks::<32>().0) {
            let words: Vec<u32> = row.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes)).collect();
            let field = u32::from(!kernel.1) << 1 | u32::from(!kernel.2);
            ensure!(words[7] == field << 2 | field, "{place} leaves the mode {:#b}", words[7]);
            for ((code, meaning), &word) in OPERATIONS.iter().zip(&words) {
                let [x, y] = [a, b].map(|input| flushed(input, flushes_inputs));
                let exact = meaning(x, y, &|between| flushed(between, flushes_results || flushes_inputs));
                let (actual, expected) = (f32::from_bits(word), flushed(exact, flushes_results));
                // An output modifier scales before it flushes, and `v_div_fixup` reads the quotient as an input.
                let other = match code.contains("fdiv") {
                    true => flushed(expected, flushes_inputs),
                    false if flushes_results && flushes_inputs => flushed(meaning(x, y, &|between| between), true),
                    false => expected,
                };
                let agrees = [expected, other].contains(&actual) || actual.is_nan() && expected.is_nan();
                ensure!(agrees, "{place}: `{code}` of {a:e} and {b:e} gave {actual:e}, not {expected:e}");
            }
        }
        Ok(())
    });
}
