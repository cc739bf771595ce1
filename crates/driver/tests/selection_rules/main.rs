//! Every selection rule fires on its tree and not on a near miss, and both give the host's results on the emulator.

mod tree;

use rayon::prelude::*;
use rgc::Options;
use rgc_emu::{Argument, CodeObject, Emulator, Launch, mix};
use rgc_isa::{Opcode, Target};

use tree::{Tree, Type};

/// The first has the opcode of every rule.
const GPUS: [&str; 3] = ["gfx1100", "gfx900", "gfx1201"];
const SEEDED_SAMPLES: u64 = 1024;
const LANES: usize = 64;

struct Case {
    rule: &'static str,
    is_scalar: bool,
    ty: Type,
    text: &'static str,
    fires: bool,
}

fn cases() -> Vec<Case> {
    let rows = include_str!("rules.txt").lines().filter(|line| !line.starts_with('#'));
    let of_row = |row: &'static str| {
        let [rule, unit, types, hit, miss] = row.split('|').map(str::trim).collect::<Vec<_>>()[..] else {
            panic!("a row has five columns: {row}")
        };
        types.split(' ').map(Type::parse).flat_map(move |ty| {
            [(hit, true), (miss, false)].map(|(text, fires)| Case {
                rule,
                is_scalar: unit == "scalar",
                ty,
                text,
                fires,
            })
        })
    };
    rows.flat_map(of_row).collect()
}

/// Every triple of edge values, then seeded ones. If asked, also every pair of bytes and every 16-bit value of each
/// input. The bits above the type are seeded too.
fn samples(ty: Type, is_exhaustive: bool) -> Vec<[u64; 3]> {
    let (all, top, infinity) = (ty.mask(), 1 << (ty.bits - 1), ty.infinity());
    let edges = [0, 1, all, top, top - 1, top + 1, infinity, infinity | top, infinity + 1, 0xffff_ff00, 0x7fff_ff00];
    let triples = edges.into_iter().flat_map(|a| edges.into_iter().flat_map(move |b| edges.map(|c| [a, b, c])));
    let seeded = (0..SEEDED_SAMPLES).map(|seed| {
        [0, 1, 2]
            .map(|input| mix(3 * seed + input + 1))
            .map(|bits| if seed % 2 == 0 { bits } else { bits >> (bits % 64) })
    });
    let every = (0..u64::from(is_exhaustive && ty.bits <= 16) << 16).map(|count| match ty.bits {
        8 => [count, count >> 8, mix(count)],
        // Odd factors permute the values.
        _ => [count, count * 40_503 + 1, count * 25_173 + 13_849],
    });
    let with_high_bits = |(inputs, seed): ([u64; 3], u64)| inputs.map(|input| input & all | mix(seed ^ input) & !all);
    let mut samples: Vec<_> = triples.chain(seeded).chain(every).zip(0..).map(with_high_bits).collect();
    samples.resize(samples.len().next_multiple_of(LANES), [0; 3]);
    samples
}

impl Case {
    /// One workgroup loops over the samples. Empty assembly keeps the bits above a narrow input.
    fn module(&self, tree: &Tree, count: usize) -> String {
        let (ty, bits) = (self.ty, self.ty.total_bits());
        let (start, step, bank) = if self.is_scalar {
            ("add i32 0, 0", 1, 's')
        } else {
            ("call i32 @llvm.amdgcn.workitem.id.x()", LANES, 'v')
        };
        let narrow = if bits == 64 { "bitcast" } else { "trunc" };
        let load = |index| {
            format!(
                r#"%at{index} = getelementptr [3 x i64], ptr addrspace(4) %in, i32 %row, i32 {index}
                   %loaded{index} = load i64, ptr addrspace(4) %at{index}
                   %wide{index} = call i64 asm "", "={bank},0"(i64 %loaded{index})
                   %bits{index} = {narrow} i64 %wide{index} to i{bits}
                   %in{index} = bitcast i{bits} %bits{index} to {ty}
                "#
            )
        };
        let mut code: String = (0..3).map(load).collect();
        let result = tree.write(ty, &mut code);
        format!(
            "define amdgpu_kernel void @test(ptr addrspace(4) %in, ptr addrspace(1) %out) {{
             entry:
               %start = {start}
               br label %loop
             loop:
               %row = phi i32 [ %start, %entry ], [ %next, %loop ]
               {code}
               %to = getelementptr i64, ptr addrspace(1) %out, i32 %row
               store {ty} {result}, ptr addrspace(1) %to, align 8
               %next = add i32 %row, {step}
               %again = icmp ult i32 %next, {count}
               br i1 %again, label %loop, label %done
             done:
               ret void
             }}"
        )
    }

    fn check(&self, gpu: &str, opcode: Opcode) -> Result<(), Box<dyn std::error::Error>> {
        let (tree, samples) = (Tree::parse(self.text, self.ty), samples(self.ty, self.fires && gpu == GPUS[0]));
        let module = self.module(&tree, samples.len());
        let options =
            Options { gpu: Some(gpu.into()), verify: true, with_details: true, threads: 1, ..Options::default() };
        let compiled = rgc::compile(module.as_bytes(), &options)?;
        let details = &compiled.details[0];
        let is_on_tree = |number: u32| {
            module
                .lines()
                .nth(number as usize - 1)
                .is_some_and(|line| line.trim_start().starts_with("%t") && !line.contains("%to"))
        };
        let mut remarks = details.remarks.iter().filter(|remark| remark.text == format!("rule `{}` fired", self.rule));
        let has_fired = remarks.any(|remark| is_on_tree(remark.line.number));
        if has_fired != (self.fires && Target::parse(gpu)?.supports(opcode)) {
            return Err(format!("the rule {}", if has_fired { "fired" } else { "did not fire" }).into());
        }
        let input = samples.iter().flatten().flat_map(|input| input.to_le_bytes()).collect();
        let launch = Launch {
            kernel: "test".into(),
            workgroups: [1; 3],
            workgroup_size: [if self.is_scalar { 1 } else { LANES as u32 }, 1, 1],
            dynamic_lds: 0,
            arguments: vec![Argument::Input(input), Argument::Output(vec![0; 8 * samples.len()])],
        };
        let outcome = Emulator::new(&CodeObject::load(&compiled.bytes)?, Default::default())?.launch(&launch)?;
        for (&inputs, &bytes) in samples.iter().zip(outcome.buffers[1].as_chunks().0) {
            let (actual, expected) = (u64::from_le_bytes(bytes), tree.evaluate(self.ty, inputs));
            if actual != expected && !(tree.gives_float() && self.ty.is_nan(actual) && self.ty.is_nan(expected)) {
                return Err(format!("{inputs:x?} gave {actual:#x}, not {expected:#x}").into());
            }
        }
        Ok(())
    }
}

#[test]
fn every_rule_means_what_its_tree_does() {
    let (cases, rules) = (cases(), rgc_isel::rule_names().collect::<Vec<_>>());
    for &(name, opcode) in &rules {
        assert!(cases.iter().any(|case| case.rule == name), "rules.txt has no row for `{name}`");
        assert!(Target::parse(GPUS[0]).unwrap().supports(opcode), "`{name}` needs another GPU");
    }
    let failures = |case: &Case| {
        let &(_, opcode) = rules.iter().find(|(name, _)| *name == case.rule).expect("a row names a rule");
        let describe = |gpu, error| format!("{} on {gpu}, `{}` at {}: {error}", case.rule, case.text, case.ty);
        GPUS.map(|gpu| case.check(gpu, opcode).err().map(|error| describe(gpu, error)))
    };
    let failures: Vec<_> = cases.par_iter().flat_map_iter(failures).flatten().collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
