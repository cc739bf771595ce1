//! A program's settings, variables and functions, and how they are spread over modules.

use fastrand::Rng;
use rgc_isa::Generation;

use super::{Generator, Style, Theme, Topic};
use crate::build::Build;
use crate::fuzz::model::input::ARGUMENTS;
use crate::fuzz::model::promise::Promises;
use crate::fuzz::model::tree::{
    Denormals, Flushing, Function, LIBRARY, Linkage, Object, ObjectKind, Op, Operand, Program, Stage, Symbol, WORK,
    pointer_to,
};
use crate::fuzz::types::{I32, Region, Type};

/// The program before it has functions.
pub fn outline(theme: Theme, style: &Style, build: &Build, rng: &mut Rng) -> Program {
    let wave_size = build.target.wave_size();
    let (stage, threads) = if theme == Theme::Pixels {
        let coverage = [u64::MAX, rng.u64(..), rng.u64(..) | rng.u64(..)][rng.usize(..3)] >> (64 - wave_size) | 2;
        (Stage::Pixel { coverage, has_helpers: rng.u32(..4) != 0 }, wave_size)
    } else {
        let counts = [wave_size, wave_size, 64, 40, 21, 13, if style.has(Topic::Lanes) { 64 } else { 1 }];
        (Stage::Compute, counts[rng.usize(..counts.len())])
    };
    let has_reals = style.has(Topic::Reals);
    Program {
        stage,
        threads,
        wave_size,
        buffer_format: buffer_format(build),
        ieee: !style.is_relaxed && (!has_reals || rng.bool()),
        dx10_clamp: !has_reals || rng.u32(..4) != 0,
        ignores_zero_signs: has_reals && rng.u32(..10) == 0,
        convention: ["", "", "fastcc "][rng.usize(..3)],
        extension: ["", "zeroext ", "signext "][rng.usize(..3)],
        is_unoptimised: style.has(Topic::Unoptimised),
        has_access_types: rng.bool(),
        objects: [ObjectKind::Input, ObjectKind::Work]
            .map(|kind| Object { kind, align: 256, symbol: Symbol::default() })
            .into(),
        functions: Vec::new(),
    }
}

impl Generator {
    pub(super) fn functions(&mut self) {
        let entries = if self.style.has(Topic::Variables) { self.rng.usize(1..4) } else { 1 };
        let callees = if self.style.has(Topic::Calls) { self.rng.usize(1..5) } else { 0 };
        let mut modes = vec![self.denormals(); entries];
        if self.rng.bool() {
            modes.fill_with(|| self.denormals());
        }
        self.variables();
        for _ in 0..callees {
            let is_shared = modes.iter().all(|&mode| mode == modes[0]) && !self.sometimes(Topic::Reals, 50);
            self.callee(is_shared.then_some(modes[0]));
        }
        let callees_record = self.record_used;
        for mode in modes {
            self.record_used = callees_record;
            self.entry(mode, entries);
        }
    }

    fn denormals(&mut self) -> Denormals {
        let single = self.flushing(if self.style.is_relaxed { 100 } else { 50 });
        Denormals { single, others: self.flushing(if single.inputs { 35 } else { 8 }) }
    }

    fn flushing(&mut self, percent: u32) -> Flushing {
        let flushes = self.sometimes(Topic::Reals, percent);
        // llc's division and square root are wrong where only one of the two is flushed.
        let [inputs, results] = [(); 2].map(|()| flushes != (self.sometimes(Topic::Reals, 6) && !self.is_for_llc()));
        Flushing { inputs, results }
    }

    fn symbol(&mut self, linkages: &[Linkage]) -> Symbol {
        let linkage = self.pick(linkages);
        let module = if self.style.has(Topic::Modules) { self.rng.usize(..LIBRARY) } else { 0 };
        Symbol { module, linkage }
    }

    fn variables(&mut self) {
        use Linkage::*;
        let mut kinds = vec![ObjectKind::Stack];
        if self.style.has(Topic::Variables) {
            for _ in 0..self.rng.u32(1..5) {
                kinds.push(ObjectKind::Lds { spare: self.pick(&[0, 0, 1, 6, 100, 6000]) });
            }
            kinds.extend(self.chance(40).then_some(ObjectKind::DynamicLds));
            kinds.extend((0..self.rng.u32(..3)).map(|_| ObjectKind::Data([self.rng.u32(..), self.rng.u32(..)])));
        }
        for mut kind in kinds {
            let mut symbol = match kind {
                ObjectKind::Data(_) => self.symbol(&[
                    External, Internal, Private, Weak, LinkOnce, WeakOdr, OverWeak, Copied, Common, Appending,
                ]),
                _ => self.symbol(&[External, Internal, Internal, LinkOnce]),
            };
            match symbol.linkage {
                Common | Appending if self.is_for_llc() => symbol.linkage = External,
                Common => kind = ObjectKind::Data([0; 2]),
                // The halves are joined in the order of the modules.
                Appending if symbol.module + 1 == LIBRARY => symbol.linkage = External,
                _ => {}
            }
            let align = self.pick(&[4, 8, 16, 16, 64]);
            self.program.objects.push(Object { kind, align, symbol });
        }
    }

    fn begin(&mut self, function: Function, budget: usize) {
        let (is_entry, parameters) = (function.is_entry, function.parameters.clone());
        self.program.functions.push(function);
        (self.scope, self.history, self.pointers) = Default::default();
        self.is_uniform = is_entry;
        for (position, ty) in parameters.into_iter().enumerate() {
            let possible = parameter_promises(ty) | Promises::NOUNDEF;
            let parameter = self.compute(ty, Op::Parameter(position), possible, vec![]);
            self.use_parameter(parameter);
        }
        // Stack objects after the first are temporaries of other functions.
        let is_nameable =
            |&id: &usize| is_entry && id <= WORK + 1 || id > WORK && self.program.objects[id].kind != ObjectKind::Stack;
        self.objects = (WORK..self.program.objects.len()).filter(is_nameable).collect();
        self.rng.shuffle(&mut self.objects);
        let count = if self.style.has(Topic::Memory) { self.rng.usize(usize::from(is_entry)..4) } else { 0 };
        self.objects.truncate(count);
        self.initialize_objects(if is_entry { 95 } else { 70 });
        self.budget = budget;
    }

    fn blank(is_entry: bool, denormals: Option<Denormals>, parameters: Vec<Type>) -> Function {
        Function {
            is_entry,
            symbol: Symbol::default(),
            denormals,
            attributes: String::new(),
            buffer_attributes: [""; 3],
            parameters,
            result: None,
            variables: Vec::new(),
            body: Vec::new(),
        }
    }

    fn entry(&mut self, denormals: Denormals, entries: usize) {
        let function = Function {
            symbol: self.symbol(&[Linkage::External]),
            attributes: self.size_attribute(),
            buffer_attributes: [
                self.pick(&["", "noalias readonly ", "noalias readonly align 256 dereferenceable(1024) "]),
                self.pick(&["", "noalias ", "align 256 "]),
                self.pick(&["", "noalias ", "noalias writeonly "]),
            ],
            ..Self::blank(true, Some(denormals), vec![I32; ARGUMENTS.len()])
        };
        let budget = self.pick(&[30, 60, 100, 150]) / entries;
        self.begin(function, budget);
        self.whole_body();
        self.inspect_objects();
        if self.sometimes(Topic::Reals, 50) {
            self.show_mode();
        }
    }

    fn size_attribute(&mut self) -> String {
        let threads = self.program.threads;
        let (least, most) = self.pick(&[(1, 1024), (1, 64), (1, threads), (threads, threads)]);
        if most == 1024 { String::new() } else { format!(r#""amdgpu-flat-work-group-size"="{least},{most}""#) }
    }

    fn callee(&mut self, denormals: Option<Denormals>) {
        use Linkage::*;
        let (parameters, result) = self.signature();
        let mut symbol =
            self.symbol(&[External, Internal, Internal, Private, Aliased, Weak, LinkOnce, WeakOdr, OverWeak, Copied]);
        if self.sometimes(Topic::Modules, 30) {
            symbol = Symbol { module: LIBRARY, linkage: External };
        }
        let attributes =
            self.pick(&["convergent", "convergent noinline", "convergent noinline", "convergent alwaysinline"]);
        let budget = self.pick(&[0, 5, 15]);
        self.begin(
            Function { symbol, attributes: attributes.into(), ..Self::blank(false, denormals, parameters) },
            budget,
        );
        let variable = self.variable(result);
        self.function().result = Some(variable);
        if denormals.is_none() {
            self.show_mode();
        }
        self.whole_body();
        let value = self.root(result);
        self.assign(variable, value);
    }

    /// Often the previous callee's, so that a call can choose between the two.
    fn signature(&mut self) -> (Vec<Type>, Type) {
        let previous = self.program.functions.last().filter(|_| self.rng.bool());
        if let Some((previous, result)) = previous.and_then(|previous| Some((previous, previous.result?))) {
            return (previous.parameters.clone(), previous.variables[result].ty);
        }
        let mut parameters: Vec<_> = (0..self.rng.u32(1..4)).map(|_| self.any_type()).collect();
        if self.sometimes(Topic::Memory, 60) {
            let region = self.pick(&[Region::Work, Region::Work, self.widest_region(), Region::Local, Region::Stack]);
            parameters.extend(vec![pointer_to(region); self.rng.usize(1..3)]);
        }
        parameters.extend(self.style.has(Topic::Addresses).then_some(pointer_to(Region::Constant)));
        (parameters, self.any_type())
    }

    fn use_parameter(&mut self, parameter: Operand) {
        if self.type_of(&parameter) == pointer_to(Region::Constant) {
            let number = self.apply("ptrtoint", Type::int(64), vec![parameter]);
            let part = self.probe(number);
            self.observe(part);
        } else if self.type_of(&parameter).is_pointer() {
            self.pointers.push(parameter);
        }
    }
}

fn parameter_promises(ty: Type) -> Promises {
    let about_memory = Promises::ALIGN | Promises::DEREFERENCEABLE | Promises::NOALIAS | Promises::READONLY;
    match ty {
        _ if ty.is_int() => Promises::BOUNDED,
        _ if !ty.is_pointer() => Promises::FINITE,
        _ if ty == pointer_to(Region::Constant) => Promises::ALIGN | Promises::NONNULL,
        _ => about_memory | Promises::NONNULL.when(ty.bits() == 64),
    }
}

/// The last word of a raw buffer's descriptor.
pub fn buffer_format(build: &Build) -> u32 {
    if build.target.generation() < Generation::Gfx10 { 0x0002_7000 } else { 0x3101_6000 }
}
