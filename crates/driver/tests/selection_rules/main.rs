//! Every alternative of every selection rule fires on a tree and not on a near miss, and the code gives the host's
//! results on the emulator.

mod host;
mod tree;

use std::collections::BTreeSet;
use std::error::Error;

use rayon::prelude::*;
use rgc::{Compiled, Options};
use rgc_emu::{Argument, CodeObject, Emulator, Launch, mix};

use tree::{Tree, Type};

/// For cases that name no GPU. The rule must fire on the first; the second checks what is selected in its place.
const GPUS: [&str; 2] = ["gfx1100", "gfx900"];
const SEEDED_SAMPLES: u64 = 512;
const LANES: usize = 64;

/// As `--explain` names an alternative of a rule.
type Fired = BTreeSet<String>;

#[derive(Clone, Copy)]
struct Case {
    rules: &'static str,
    settings: &'static str,
    gpu: &'static str,
    is_scalar: bool,
    ty: Type,
    text: &'static str,
    fires: Option<bool>,
}

fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for row in include_str!("rules.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let [rules, settings, types, hit, ref miss @ ..] = row.split('|').map(str::trim).collect::<Vec<_>>()[..] else {
            panic!("a row has four or five columns: {row}")
        };
        let units = settings.split(' ').filter(|word| matches!(*word, "scalar" | "vector"));
        let mut gpus: Vec<_> =
            settings.split(' ').filter(|word| word.starts_with("gfx")).map(|gpu| (gpu, Some(true))).collect();
        if gpus.is_empty() {
            gpus = vec![(GPUS[0], Some(true)), (GPUS[1], None)];
        }
        for (is_scalar, ty) in
            units.flat_map(|unit| types.split(' ').map(move |ty| (unit == "scalar", Type::parse(ty))))
        {
            let case = Case { rules, settings, gpu: gpus[0].0, is_scalar, ty, text: hit, fires: Some(false) };
            cases.extend(gpus.iter().map(|&(gpu, fires)| Case { gpu, fires, ..case }));
            cases.extend(miss.iter().map(|&text| Case { text, ..case }));
        }
    }
    cases
}

/// The rules that fired on the lines that `counts` accepts.
fn compile(module: &str, gpu: &str, optimize: bool, counts: fn(&str) -> bool) -> Result<(Compiled, Fired), rgc::Error> {
    let options =
        Options { gpu: Some(gpu.into()), optimize, verify: true, with_details: true, threads: 1, ..Options::default() };
    let (compiled, lines) = (rgc::compile(module.as_bytes(), &options)?, module.lines().collect::<Vec<_>>());
    let remarks = compiled.details.iter().flat_map(|details| &details.remarks);
    let remarks =
        remarks.filter(|remark| remark.line.number > 0 && counts(lines[remark.line.number as usize - 1].trim()));
    let fired = remarks.map(|remark| remark.text.clone()).filter(|text| text.starts_with("rule ")).collect();
    Ok((compiled, fired))
}

impl Case {
    fn has(&self, setting: &str) -> bool {
        self.settings.split(' ').any(|word| word == setting)
    }

    /// Every triple of edge values, then seeded ones. For a combine of narrow integers, also every pair of bytes and
    /// every 16-bit value of each input. The bits above the type are seeded too.
    fn samples(&self) -> Vec<[u64; 3]> {
        let ty = Type { bits: self.ty.bits.min(64), ..self.ty };
        let (all, top) = (ty.mask() as u64, 1 << (ty.bits - 1));
        let infinity = if ty.bits >= 16 { ty.pattern(f64::INFINITY) as u64 } else { 2 };
        let edges =
            [0, 1, all, top, top - 1, top + 1, infinity, infinity | top, infinity + 1, 0xffff_ff00, 0x7fff_ff00];
        let triples = edges.into_iter().flat_map(|a| edges.into_iter().flat_map(move |b| edges.map(|c| [a, b, c])));
        let seeds = (0..SEEDED_SAMPLES).map(|seed| [0, 1, 2].map(|input| mix(3 * seed + input + 1)));
        if self.has("small") {
            let eighths = |seed: u64| ty.pattern((seed % 33) as f64 / 8.0 - 2.0) as u64;
            let in_all_lanes =
                |seed: u64| (0..ty.lanes).map(|lane| eighths(seed >> (8 * lane)) << (lane * ty.bits)).sum();
            return seeds.map(|seeds| seeds.map(in_all_lanes)).collect();
        }
        let seeded = seeds
            .zip(0..)
            .map(|(seeds, index)| seeds.map(|bits| if index % 2 == 0 { bits } else { bits >> (bits % 64) }));
        let is_exhaustive = self.has("every") && self.fires == Some(true) && ty.bits <= 16;
        let every = (0..u64::from(is_exhaustive) << 16).map(|count| match ty.bits {
            8 => [count, count >> 8, mix(count)],
            // Odd factors permute the values.
            _ => [count, count * 40_503 + 1, count * 25_173 + 13_849],
        });
        let with_high_bits =
            |(inputs, seed): ([u64; 3], u64)| inputs.map(|input| input & all | mix(seed ^ input) & !all);
        let mut samples: Vec<_> = triples.chain(seeded).chain(every).zip(0..).map(with_high_bits).collect();
        samples.resize(samples.len().next_multiple_of(LANES), [0; 3]);
        samples
    }

    /// One workgroup loops over the samples. Empty assembly keeps the bits above a narrow input.
    fn module(&self, tree: &Tree, count: usize) -> String {
        let (start, step, bank) = if self.is_scalar {
            ("add i32 0, 0", 1, 's')
        } else {
            ("call i32 @llvm.amdgcn.workitem.id.x()", LANES, 'v')
        };
        let load = |(index, name)| {
            format!(
                r#"%at{index} = getelementptr [3 x i64], ptr addrspace(4) %in, i32 %row, i32 {index}
                   %loaded{index} = load i64, ptr addrspace(4) %at{index}
                   %{name} = call i64 asm "", "={bank},0"(i64 %loaded{index})
                "#
            )
        };
        let mut code: String = ['a', 'b', 'c'].into_iter().enumerate().map(load).collect();
        let flags = ["nnan", "nsz", "contract"].into_iter().filter(|flag| self.has(flag)).collect::<Vec<_>>().join(" ");
        let (result, ty) = (tree.write(&flags, &mut code), tree.ty);
        let modes = [
            ("flush", r#""denormal-fp-math"="preserve-sign""#),
            ("no-ieee", r#""amdgpu-ieee"="false""#),
            ("no-dx10", r#""amdgpu-dx10-clamp"="false""#),
        ];
        let modes: Vec<_> =
            modes.into_iter().filter(|(setting, _)| self.has(setting)).map(|(_, attribute)| attribute).collect();
        let modes = modes.join(" ");
        format!(
            "@lds = internal addrspace(3) global [1024 x i8] poison, align 16
             define amdgpu_kernel void @test(ptr addrspace(4) %in, ptr addrspace(1) %out,
                                             ptr addrspace(1) %spare) {modes} {{
             entry:
               %stack = alloca [1024 x i8], align 16, addrspace(5)
               %flat = addrspacecast ptr addrspace(1) %spare to ptr
               %start = {start}
               %place = shl i32 %start, 4
               br label %loop
             loop:
               %row = phi i32 [ %start, %entry ], [ %next, %loop ]
               {code}
               %where = getelementptr i128, ptr addrspace(1) %out, i32 %row
               store {ty} {result}, ptr addrspace(1) %where, align 16
               %next = add i32 %row, {step}
               %again = icmp ult i32 %next, {count}
               br i1 %again, label %loop, label %done
             done:
               ret void
             }}"
        )
    }

    fn agrees(&self, ty: Type, actual: u128, expected: u128) -> bool {
        let (actual_number, number) = (ty.number(actual), ty.number(expected));
        let is_near = self.has("near") && (actual_number - number).abs() <= 1e-6 * number.abs();
        let is_open = number.is_nan() && actual_number.is_nan() || self.has("nsz") && actual_number == number;
        actual == expected || ty.is_float && (is_near || is_open)
    }

    fn check(&self) -> Result<Fired, Box<dyn Error>> {
        let (tree, samples) = (Tree::parse(self.text, self.ty), self.samples());
        let is_on_tree = |line: &str| line.starts_with("%t") || line.ends_with("%t");
        let (compiled, fired) = compile(&self.module(&tree, samples.len()), self.gpu, !self.has("O0"), is_on_tree)?;
        for rule in self.rules.split(' ') {
            let has_fired = fired.iter().any(|remark| remark.contains(&format!("`{rule}`")));
            if self.fires.is_some_and(|fires| fires != has_fired) {
                return Err(format!("the rules that fired are {fired:?}").into());
            }
        }
        let input = samples.iter().flatten().flat_map(|input| input.to_le_bytes()).collect();
        let outputs = [16 * samples.len(), 16 * LANES].map(|size| Argument::Output(vec![0; size]));
        let launch = Launch {
            kernel: "test".into(),
            workgroups: [1; 3],
            workgroup_size: [if self.is_scalar { 1 } else { LANES as u32 }, 1, 1],
            dynamic_lds: 0,
            arguments: [Argument::Input(input)].into_iter().chain(outputs).collect(),
        };
        let outcome = Emulator::new(&CodeObject::load(&compiled.bytes)?, Default::default())?.launch(&launch)?;
        for (&inputs, &bytes) in samples.iter().zip(outcome.buffers[1].as_chunks().0) {
            for lane in 0..tree.ty.lanes {
                let actual = u128::from_le_bytes(bytes) >> (lane * tree.ty.bits) & tree.ty.mask();
                let expected = tree.evaluate(inputs, lane);
                if !self.agrees(tree.ty, actual, expected) {
                    return Err(format!("{inputs:x?} gave {actual:#x}, not {expected:#x}").into());
                }
            }
        }
        Ok(if self.fires == Some(true) { fired } else { Fired::new() })
    }
}

#[test]
fn every_rule_means_what_its_tree_does() {
    let check = |case: &Case| {
        case.check().map_err(|error| format!("{} on {}, `{}` at {}: {error}", case.rules, case.gpu, case.text, case.ty))
    };
    let (mut fired, mut failures) = (Fired::new(), Vec::new());
    for outcome in cases().par_iter().map(check).collect::<Vec<_>>() {
        outcome.map_or_else(|failure| failures.push(failure), |rules| fired.extend(rules));
    }
    for part in include_str!("intrinsics.ll").split("; gpus: ").skip(1) {
        let (gpus, module) = part.split_once('\n').expect("a module follows");
        gpus.split(' ').for_each(|gpu| fired.extend(compile(module, gpu, true, |_| true).unwrap().1));
    }
    let all: Fired = rgc_isel::rule_remarks().collect();
    failures.extend(all.difference(&fired).map(|remark| format!("no case has: {remark}")));
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
