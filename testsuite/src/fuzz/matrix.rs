//! Random kernels of integer matrix products, float arithmetic between them, scheduling hints and assembly with
//! AGPR operands.
//!
//! The reference is the same kernel without hints, assembly or AGPRs, at `-O0`: there every variable stays in memory.

use std::fmt::Write;

use fastrand::Rng;
use rgc_isa::{Feature, Target};

use super::abi::{Grid, INPUT_SECTION, KERNEL, RECORD_BYTES, SCALAR_ARGUMENTS, SHARED_BYTES, describe_difference};
use super::judge::{self, Failure, Stage};
use crate::build::Build;

/// What follows it on a line stands for the whole line in the reference.
const PLAIN: &str = " ; plain:";

const THREADS: u32 = 64;

/// Each thread's part of LDS, and of its record for each stored accumulator.
const SLOT_BYTES: u32 = 64;
const MAX_ACCUMULATORS: u32 = 10;
const FACTORS: u32 = 4;

/// Limits that leave few VGPRs beside many or few AGPRs.
const LIMITS: [&str; 4] = [
    "",
    r#""amdgpu-waves-per-eu"="4" "amdgpu-agpr-alloc"="64,64""#,
    r#""amdgpu-waves-per-eu"="4" "amdgpu-agpr-alloc"="48""#,
    r#""amdgpu-waves-per-eu"="2" "amdgpu-agpr-alloc"="128""#,
];

#[derive(Clone, Copy)]
struct Shape {
    /// The intrinsic and its arguments, with `A`, `B` and `C` for the typed operands.
    call: &'static str,
    factors: [&'static str; 2],
    width: u32,
}

const SMALLEST: Shape = Shape { call: "mfma.i32.4x4x4i8(A, B, C, i32 0, i32 0, i32 0)", factors: ["i32"; 2], width: 4 };

fn shapes(target: &Target) -> Vec<Shape> {
    if target.has(Feature::Wmma) {
        let factor = match (target.has(Feature::DoubleRateWmma), target.is_wave64()) {
            (false, _) => "<4 x i32>",
            (true, true) => "i32",
            (true, false) => "<2 x i32>",
        };
        let call = "wmma.i32.16x16x16.iu8(i1 0, A, i1 1, B, C, i1 0)";
        return vec![Shape { call, factors: [factor; 2], width: 256 / target.wave_size() }];
    }
    let mut all =
        vec![SMALLEST, Shape { call: "mfma.i32.16x16x4i8(A, B, C, i32 0, i32 0, i32 0)", width: 16, ..SMALLEST }];
    if target.has(Feature::NarrowMfmaUnit) {
        all.push(Shape { call: "mfma.i32.16x16x32.i8(A, B, C, i32 0, i32 0, i32 0)", factors: ["i64"; 2], width: 4 });
        let call = "smfmac.i32.16x16x64.i8(A, B, C, i32 1145324612, i32 0, i32 0)";
        all.push(Shape { call, factors: ["<2 x i32>", "<4 x i32>"], width: 4 });
    }
    all
}

pub fn suits(target: &Target) -> bool {
    target.has(Feature::Agprs) || target.has(Feature::Wmma)
}

/// On gfx908, LLVM waits for a product's result as long as the slowest later product takes.
pub fn llvm_can_judge(target: &Target) -> bool {
    !accumulates_in_agprs_only(target)
}

fn accumulates_in_agprs_only(target: &Target) -> bool {
    target.has(Feature::Agprs) && !target.has(Feature::UnifiedAgprs)
}

pub fn is_kernel(text: &str) -> bool {
    text.contains(PLAIN)
}

pub fn verify(program: &str, build: &Build) -> Result<(), Failure> {
    let plain: String = program.lines().flat_map(|line| [line.rsplit(PLAIN).next().unwrap_or(line), "\n"]).collect();
    let needs_agprs = accumulates_in_agprs_only(&build.target);
    let target = if needs_agprs { Failure::at(Stage::Compile, Target::parse("gfx90a"))? } else { build.target };
    let expected = judge::execute(&plain, &Build { target, optimize: false, budget: None, ..*build })?;
    match judge::execute(program, build)? {
        output if output == expected => Ok(()),
        output => Err(Failure { stage: Stage::Mismatch, message: describe_difference(&expected, &output) }),
    }
}

struct Writer {
    rng: Rng,
    target: Target,
    shapes: Vec<Shape>,
    /// The width of each accumulator variable.
    widths: Vec<u32>,
    variables: String,
    body: String,
    names: u32,
    has_hints: bool,
    has_assembly: bool,
}

pub fn generate(seed: u64, target: &Target) -> String {
    let (mut rng, shapes) = (Rng::with_seed(seed), shapes(target));
    let widths = (0..rng.u32(2..=MAX_ACCUMULATORS)).map(|_| shapes[rng.usize(..shapes.len())].width).collect();
    let (has_hints, has_assembly) = (rng.u32(..3) == 0, rng.u32(..3) == 0 && target.has(Feature::Agprs));
    let limits = if target.has(Feature::UnifiedAgprs) { LIMITS[rng.usize(..LIMITS.len())] } else { "" };
    let (variables, body) = Default::default();
    let mut writer =
        Writer { rng, target: *target, shapes, widths, variables, body, names: 0, has_hints, has_assembly };
    writer.kernel();
    let scalars = SCALAR_ARGUMENTS.map(|(name, ty, _)| format!("{ty} {name}")).join(", ");
    let size = format!(r#""amdgpu-flat-work-group-size"="{THREADS},{THREADS}""#);
    format!(
        r#"{grid}
target triple = "amdgcn-amd-amdhsa"
@lds = internal addrspace(3) global [{lds} x i8] poison, align 16
define amdgpu_kernel void @{KERNEL}(ptr addrspace(1) %input, ptr addrspace(1) %unused, ptr addrspace(1) %output, {scalars}) #0 {{
{variables}  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %window = getelementptr [16 x i8], ptr addrspace(1) %input, i32 %lane
  %own = getelementptr [{SLOT_BYTES} x i8], ptr addrspace(3) @lds, i32 %lane
  %record = getelementptr [{RECORD_BYTES} x i8], ptr addrspace(1) %output, i32 %lane, i32 {SHARED_BYTES}
{body}  ret void
}}
attributes #0 = {{ {size} {limits} }}{PLAIN}attributes #0 = {{ {size} "amdgpu-agpr-alloc"="0" }}
"#,
        grid = Grid { workgroups: 1, workgroup_size: THREADS },
        lds = THREADS * SLOT_BYTES,
        variables = writer.variables,
        body = writer.body,
    )
}

fn vector(width: u32) -> String {
    format!("<{width} x i32>")
}

impl Writer {
    fn line(&mut self, text: impl std::fmt::Display) {
        writeln!(self.body, "  {text}").expect("strings grow");
    }

    fn name(&mut self) -> String {
        self.names += 1;
        format!("n{}", self.names)
    }

    fn value(&mut self, text: impl std::fmt::Display) -> String {
        let name = self.name();
        self.line(format_args!("%{name} = {text}"));
        format!("%{name}")
    }

    fn declare(&mut self, variable: &str, ty: &str, initial: &str) {
        writeln!(self.variables, "  %{variable} = alloca {ty}, addrspace(5)").expect("strings grow");
        self.set(variable, ty, initial);
    }

    fn get(&mut self, variable: &str, ty: &str) -> String {
        self.value(format_args!("load {ty}, ptr addrspace(5) %{variable}"))
    }

    fn set(&mut self, variable: &str, ty: &str, value: &str) {
        self.line(format_args!("store {ty} {value}, ptr addrspace(5) %{variable}"));
    }

    fn kernel(&mut self) {
        let tile = self.load_input(16);
        self.line(format_args!("store <16 x i32> {tile}, ptr addrspace(3) %own, align 16"));
        for number in 0..FACTORS {
            let initial = self.load_input(4);
            self.declare(&format!("factor{number}"), &vector(4), &initial);
        }
        for (number, width) in self.widths.clone().into_iter().enumerate() {
            let initial = self.fresh(width);
            self.declare(&format!("sum{number}"), &vector(width), &initial);
        }
        self.statements(2, true);
        self.repeat(1);
        self.statements(1, true);
        (0..self.widths.len()).for_each(|number| self.record(number, number as u32));
    }

    fn load_input(&mut self, width: u32) -> String {
        let offset = 16 * self.rng.u32(..(INPUT_SECTION - 16 * THREADS - SLOT_BYTES) / 16);
        let address = self.value(format_args!("getelementptr i8, ptr addrspace(1) %window, i32 {offset}"));
        self.value(format_args!("load {}, ptr addrspace(1) {address}, align 16", vector(width)))
    }

    fn lds_address(&mut self, width: u32) -> String {
        let offset = 4 * width * self.rng.u32(..SLOT_BYTES / 4 / width);
        self.value(format_args!("getelementptr i8, ptr addrspace(3) %own, i32 {offset}"))
    }

    fn fresh(&mut self, width: u32) -> String {
        match self.rng.u8(..6) {
            0 => "zeroinitializer".into(),
            1 => format!("splat (i32 {})", [1, 1000][self.rng.usize(..2)]),
            2 | 3 => self.load_input(width),
            _ => {
                let (address, align) = (self.lds_address(width), 4 * width.min(self.rng.u32(1..=2) * 2));
                self.value(format_args!("load {}, ptr addrspace(3) {address}, align {align}", vector(width)))
            }
        }
    }

    /// Any few dwords of a variable.
    fn part(&mut self, width: u32) -> String {
        let number = self.rng.usize(..self.widths.len());
        let (variable, whole) = match self.rng.u8(..3) {
            0 => (format!("sum{number}"), self.widths[number]),
            _ => (format!("factor{}", self.rng.u32(..FACTORS)), 4),
        };
        let (source, first, ty) = (self.get(&variable, &vector(whole)), self.rng.u32(..whole), vector(whole));
        let first = if self.rng.u8(..4) == 0 { first } else { first / width * width };
        let mask: Vec<_> = (first..first + width).map(|index| format!("i32 {}", index % whole)).collect();
        self.value(format_args!("shufflevector {ty} {source}, {ty} poison, {} <{}>", vector(width), mask.join(", ")))
    }

    fn factor(&mut self, ty: &str) -> String {
        let width = match ty {
            "i32" => 1,
            "<4 x i32>" => 4,
            _ => 2,
        };
        let dwords = if self.rng.bool() { self.fresh(width) } else { self.part(width) };
        format!("{ty} {}", self.value(format_args!("bitcast {} {dwords} to {ty}", vector(width))))
    }

    fn record(&mut self, number: usize, slot: u32) {
        let ty = vector(self.widths[number]);
        let sum = self.get(&format!("sum{number}"), &ty);
        let address = self.value(format_args!("getelementptr i8, ptr addrspace(1) %record, i32 {}", slot * SLOT_BYTES));
        self.line(format_args!("store {ty} {sum}, ptr addrspace(1) {address}, align 16"));
    }

    /// Products need all lanes.
    fn statements(&mut self, depth: u32, has_all_lanes: bool) {
        for _ in 0..self.rng.u32(1..6 + 6 * u32::from(has_all_lanes)) {
            let number = self.rng.usize(..self.widths.len());
            let (variable, width) = (format!("sum{number}"), self.widths[number]);
            let ty = vector(width);
            match self.rng.u8(..24) {
                0 if depth > 0 && has_all_lanes => self.repeat(depth - 1),
                1 if depth > 0 => self.branch(depth - 1, has_all_lanes),
                2 => {
                    let (sum, scale) = (self.get(&variable, &ty), self.rng.u32(1..99) | 1);
                    let scaled = self.value(format_args!("mul {ty} {sum}, splat (i32 {scale})"));
                    self.set(&variable, &ty, &scaled);
                }
                3 | 4 => {
                    let (value, factor) = (self.fresh(4), self.rng.u32(..FACTORS));
                    self.set(&format!("factor{factor}"), &vector(4), &value);
                }
                5 | 6 => {
                    let width = [1, 2, 4][self.rng.usize(..3)];
                    let (value, address) = (self.part(width), self.lds_address(width));
                    self.line(format_args!("store {} {value}, ptr addrspace(3) {address}, align 4", vector(width)));
                }
                7 => {
                    let slot = self.rng.u32(MAX_ACCUMULATORS..RECORD_BYTES / SLOT_BYTES);
                    self.record(number, slot);
                }
                8..=13 if self.has_hints => self.hint(),
                14..=16 => self.float_arithmetic(),
                _ if has_all_lanes => self.product(&variable, width),
                _ => {}
            }
        }
    }

    fn product(&mut self, variable: &str, width: u32) {
        let fitting: Vec<_> = self.shapes.iter().copied().filter(|shape| shape.width == width).collect();
        let (shape, ty) = (fitting[self.rng.usize(..fitting.len())], vector(width));
        let [a, b] = shape.factors.map(|ty| self.factor(ty));
        let addend = match self.rng.u8(..16) {
            0 => self.fresh(width),
            1 => self.part(width),
            _ => self.get(variable, &ty),
        };
        let call = shape.call.replace('A', &a).replace('B', &b).replace('C', &format!("{ty} {addend}"));
        let (name, intrinsic) = (self.name(), format!("call {ty} @llvm.amdgcn.{call}"));
        match self.has_assembly && shape.call == SMALLEST.call && self.rng.bool() {
            true => {
                let is_renamed = self.target.has(Feature::NarrowMfmaUnit);
                let text = format!("v_mfma_i32_4x4x4{}i8 $0, $1, $2, $3", if is_renamed { "_16b_" } else { "" });
                let constraints = ["=a,v,v,0", "=&a,a,v,a", "={a[8:11]},v,{a3},0"][self.rng.usize(..3)];
                let assembly =
                    format!(r#"call {ty} asm "{text}", "{constraints}"({a}, {b}, {ty} {addend}) convergent"#);
                self.line(format_args!("%{name} = {assembly}{PLAIN}%{name} = {intrinsic}"));
            }
            false => self.line(format_args!("%{name} = {intrinsic}")),
        }
        self.set(variable, &ty, &format!("%{name}"));
    }

    /// In the shapes that become packed instructions. The bits of a NaN go no further.
    fn float_arithmetic(&mut self) {
        let (ty, dwords) = ("<4 x float>", vector(4));
        let [a, b, c] = [true, false, false].map(|must_vary| {
            let bits = match self.rng.u8(..if must_vary { 2 } else { 4 }) {
                0 => self.part(4),
                1 => self.fresh(4),
                2 => return "splat (float 2.0)".to_string(),
                _ => {
                    let pair = self.value("bitcast i64 %arg.i64 to <2 x i32>");
                    let mask = [0; 2].map(|_| format!("i32 {}", self.rng.u8(..2))).join(", ");
                    self.value(format_args!(
                        "shufflevector <2 x i32> {pair}, <2 x i32> poison, {dwords} <{mask}, {mask}>"
                    ))
                }
            };
            let value = self.value(format_args!("bitcast {dwords} {bits} to {ty}"));
            if self.rng.u8(..4) == 0 { self.value(format_args!("fneg {ty} {value}")) } else { value }
        });
        let result = match ["fadd", "fsub", "fmul"].get(self.rng.usize(..5)) {
            Some(operation) => self.value(format_args!("{operation} {ty} {a}, {b}")),
            None => self.value(format_args!("call {ty} @llvm.fma({ty} {a}, {ty} {b}, {ty} {c})")),
        };
        let is_number = self.value(format_args!("fcmp ord {ty} {result}, zeroinitializer"));
        let bits = self.value(format_args!("bitcast {ty} {result} to {dwords}"));
        let kept = self.value(format_args!("select <4 x i1> {is_number}, {dwords} {bits}, {dwords} splat (i32 7)"));
        let factor = self.rng.u32(..FACTORS);
        self.set(&format!("factor{factor}"), &dwords, &kept);
    }

    fn hint(&mut self) {
        let kinds = 1 << self.rng.u32(..11) | if self.rng.bool() { 0 } else { self.rng.u32(..2048) };
        let call = match self.rng.u8(..8) {
            0 => format!("iglp.opt(i32 {})", self.rng.u32(..4)),
            1..=3 => format!("sched.barrier(i32 {kinds})"),
            _ => format!("sched.group.barrier(i32 {kinds}, i32 {}, i32 {})", self.rng.u32(..4), self.rng.u32(..2)),
        };
        self.line(format_args!("call void @llvm.amdgcn.{call}{PLAIN}"));
    }

    fn repeat(&mut self, depth: u32) {
        let name = self.name();
        self.declare(&format!("{name}.count"), "i32", "0");
        self.line(format_args!("br label %{name}\n{name}:"));
        self.statements(depth, true);
        self.statements(0, true);
        let count = self.get(&format!("{name}.count"), "i32");
        let next = self.value(format_args!("add i32 {count}, 1"));
        self.set(&format!("{name}.count"), "i32", &next);
        // The compiler cannot know how often it runs.
        let shift = self.rng.u32(30..32);
        let trips = self.value(format_args!("lshr i32 %arg.i32, {shift}"));
        let more = self.value(format_args!("icmp ule i32 {next}, {trips}"));
        self.line(format_args!("br i1 {more}, label %{name}, label %{name}.end\n{name}.end:"));
    }

    fn branch(&mut self, depth: u32, has_all_lanes: bool) {
        let (name, is_uniform, bit) = (self.name(), self.rng.bool(), 1 << self.rng.u32(..6));
        let tested = self.value(format_args!("and i32 {}, {bit}", if is_uniform { "%arg.i32" } else { "%lane" }));
        let is_set = self.value(format_args!("icmp ne i32 {tested}, 0"));
        self.line(format_args!("br i1 {is_set}, label %{name}, label %{name}.end\n{name}:"));
        self.statements(depth, has_all_lanes && is_uniform);
        self.line(format_args!("br label %{name}.end\n{name}.end:"));
    }
}
