//! One call of an intrinsic, in a function that loads its operands and stores its results.

use std::fmt::Write;
use std::sync::Arc;

use fastrand::Rng;
use rgc_testsuite::tools::digest;

use crate::hints::{Domain, Hints};
use crate::table::{Intrinsic, Pattern};
use crate::types::{BOOLEAN, Element, LDS, Type};

/// Each operand and each result has a row in its buffer, and each lane a slot in that.
pub const SLOT: usize = 128;
pub const ROW: usize = 64 * SLOT;
/// Where the pointers among the operands point: 64 bytes for each lane.
const POINTEES: u128 = 3 << 32;
const POINTEE_BYTES: u128 = 64;
/// Immediates that few intrinsics allow.
const WILD: [i128; 4] = [-1, 5, 70, 0x1234_5678];
const WRITTEN: &str = include_str!("written.ll");

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Divergent,
    Uniform,
    Constant,
}

struct Operand {
    ty: Type,
    source: Source,
    domain: Option<Domain>,
}

pub struct Case {
    pub intrinsic: String,
    pub function: String,
    pub text: String,
    pub hints: Arc<Hints>,
    pub results: Vec<Type>,
    /// An immediate may be illegal. The case must compile or be refused, and no more.
    pub is_wild: bool,
    pub is_written: bool,
    operands: Vec<Operand>,
}

/// None if the intrinsic needs a written case and has none.
pub fn cases(intrinsic: &Intrinsic) -> Vec<Case> {
    let hints = Arc::new(Hints::of(&intrinsic.name));
    let call = format!("@llvm.{}(", intrinsic.name);
    let written = WRITTEN.split("\n\n").filter(|text| text.contains(&call));
    let mut cases: Vec<_> = written.map(|text| Case::written(&intrinsic.name, text, &hints)).collect();
    if hints.has("written") {
        return cases;
    }
    let mut random = Rng::with_seed(digest(&intrinsic.name));
    let kinds = intrinsic.patterns().filter_map(|pattern| match pattern {
        Pattern::Overloaded(kind) => Some(&kind[..]),
        _ => None,
    });
    let mut signatures: Vec<_> = hints.overloads(kinds).iter().filter_map(|types| intrinsic.resolve(types)).collect();
    random.shuffle(&mut signatures);
    let count = intrinsic.parameters.len();
    let immediates = intrinsic.parameters.iter().enumerate().map(|(index, parameter)| {
        let mut values = match (hints.domain(index, count), parameter.range.clone()) {
            _ if !parameter.is_immediate => Vec::new(),
            (Some(Domain::OneOf(values)), _) => values,
            (_, range) => range.unwrap_or(0..2).collect(),
        };
        random.shuffle(&mut values);
        values
    });
    let immediates: Vec<Vec<i128>> = immediates.collect();
    // Each signature meets each source of operands, and each immediate takes each of its values.
    let sources = [Some(Source::Divergent), Some(Source::Uniform), Some(Source::Constant), None];
    let longest = immediates.iter().map(Vec::len).max().unwrap_or(0);
    let usual = match hints.get("cases") {
        _ if signatures.is_empty() => return cases,
        Some(few) => few.parse().expect("a count"),
        None => longest.max(signatures.len() * if count == 0 { 1 } else { sources.len() }),
    };
    let mut wild: Vec<_> =
        (0..count).filter(|&index| !immediates[index].is_empty()).flat_map(|at| WILD.map(|to| (at, to))).collect();
    random.shuffle(&mut wild);
    wild.truncate(if hints.has("cases") { 1 } else { usize::MAX });
    let phase = random.usize(..sources.len());
    for (number, wild) in std::iter::repeat_n(None, usual).chain(wild.into_iter().map(Some)).enumerate() {
        let (results, types) = &signatures[number % signatures.len()];
        let common = sources[(number / signatures.len() + number % signatures.len() + phase) % sources.len()];
        let operand = |(index, &ty): (usize, &Type)| {
            let values = &immediates[index];
            if hints.lists("dmask", index, count) && wild.is_none() {
                let elements = results.first().unwrap_or(&types[0]).count() as u32;
                let masks = (1..16i128).filter(|mask| mask.count_ones() == elements).collect();
                return Operand { ty, source: Source::Constant, domain: Some(Domain::OneOf(masks)) };
            }
            if !values.is_empty() {
                let turn = if number < values.len() { number } else { random.usize(..values.len()) };
                let value = wild.filter(|&(at, _)| at == index).map_or(values[turn], |(_, value)| value);
                return Operand { ty, source: Source::Constant, domain: Some(Domain::OneOf(vec![value])) };
            }
            let (domain, is_pointer) = (hints.domain(index, count), matches!(ty.element, Element::Pointer(_)));
            let source = match common.or(sources[random.usize(..3)]).expect("the first three are sources") {
                _ if ty.element == Element::Metadata => Source::Constant,
                Source::Constant if hints.lists("variable", index, count) => Source::Uniform,
                Source::Constant if !is_pointer && !matches!(domain, Some(Domain::PerLane(_))) => Source::Constant,
                _ if hints.lists("uniform", index, count) => Source::Uniform,
                // Lanes that shared an address would race.
                _ if matches!(domain, Some(Domain::PerLane(_))) || is_pointer && domain.is_none() => Source::Divergent,
                Source::Constant => Source::Uniform,
                source => source,
            };
            Operand { ty, source, domain }
        };
        let mut case = Case {
            intrinsic: intrinsic.name.clone(),
            function: format!("{}_{number}", intrinsic.name.replace('.', "_")),
            text: String::new(),
            hints: hints.clone(),
            results: results.clone(),
            is_wild: wild.is_some(),
            is_written: false,
            operands: types.iter().enumerate().map(operand).collect(),
        };
        case.text = case.write(&mut random);
        cases.push(case);
    }
    cases
}

impl Case {
    /// Its function is `@written`, reads a row of seeded words, and writes one.
    fn written(intrinsic: &str, text: &str, hints: &Arc<Hints>) -> Case {
        let words = Type { element: Element::Int(32), length: Some(SLOT / 4) };
        Case {
            intrinsic: intrinsic.into(),
            function: "written".into(),
            text: text.into(),
            hints: hints.clone(),
            results: vec![words],
            is_wild: false,
            is_written: true,
            operands: vec![Operand { ty: words, source: Source::Divergent, domain: None }],
        }
    }

    pub fn is_kernel(&self) -> bool {
        self.text.contains("amdgpu_kernel")
    }

    fn elements(&self, index: usize, lane: u128, random: &mut Rng) -> Vec<u128> {
        let Operand { ty, domain, .. } = &self.operands[index];
        let region = |element: u128| (index as u128 * 64 + lane) * POINTEE_BYTES + element * 16;
        let element = |at| match (domain, ty.element, self.hints.get("floats")) {
            (Some(Domain::OneOf(values)), ..) => values[random.usize(..values.len())] as u128,
            (Some(Domain::PerLane(step)), ..) => lane * step,
            (_, LDS, _) => region(at),
            (_, Element::Pointer(_), _) => POINTEES + region(at),
            (_, Element::Float(..), Some("moderate")) => ty.element.moderate(random),
            (_, Element::Float(..), Some("positive")) => ty.element.moderate(random) & ty.element.mask() >> 1,
            (_, Element::Float(_, fraction), Some("fraction")) => ty.element.one() - random.u128(1..2 << fraction),
            _ => ty.element.any(random),
        };
        (0..ty.count() as u128).map(element).map(|bits| bits & ty.element.mask()).collect()
    }

    /// The buffer of operands.
    pub fn input(&self, seed: u64) -> Vec<u8> {
        let mut bytes = vec![0; self.operands.len().max(1) * ROW];
        for (index, operand) in self.operands.iter().enumerate() {
            let lanes = match operand.source {
                Source::Divergent => 64,
                Source::Uniform => 1,
                Source::Constant => 0,
            };
            for lane in 0..lanes {
                let twin = if self.hints.has("repeats") { lane % 16 } else { lane };
                let mut random = Rng::with_seed(rgc_emu::mix(digest((&self.function, seed, index, twin))));
                let elements = self.elements(index, lane as u128, &mut random).into_iter();
                let own = elements.flat_map(|bits| bits.to_le_bytes().into_iter().take(operand.ty.element.bytes()));
                bytes[index * ROW + lane * SLOT..].iter_mut().zip(own).for_each(|(byte, value)| *byte = value);
            }
        }
        bytes
    }

    fn write(&self, random: &mut Rng) -> String {
        let (convention, inreg) = match self.hints.get("stage").unwrap_or("cs") {
            "kernel" => ("kernel", ""),
            stage => (stage, "inreg"),
        };
        let mut code = format!(
            "define amdgpu_{convention} void @{}(ptr addrspace(4) {inreg} %in, ptr addrspace(1) {inreg} %out) {{
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)\n",
            self.function
        );
        let arguments: Vec<_> = (0..self.operands.len()).map(|index| self.argument(index, random, &mut code)).collect();
        let in_lds = || (0..self.operands.len()).filter(|&index| self.operands[index].ty.element == LDS);
        for index in in_lds() {
            let (start, place) = (index as u128 * 64 * POINTEE_BYTES, format!("ptr addrspace(3) %lds{index}"));
            let base = format!("ptr addrspace(3) inttoptr (i32 {start} to ptr addrspace(3))");
            _ = writeln!(code, "  %lds{index} = getelementptr <16 x i32>, {base}, i32 %lane");
            _ = writeln!(code, "  %own{index} = insertelement <16 x i32> <{}>, i32 %lane, i32 0", words(index));
            _ = writeln!(code, "  store volatile <16 x i32> %own{index}, {place}");
        }
        let fields: Vec<_> = self.results.iter().map(Type::to_string).collect();
        let (name, result) = match &fields[..] {
            [] => ("", "void".to_owned()),
            [only] => ("%r0 = ", only.clone()),
            _ => ("%all = ", format!("{{ {} }}", fields.join(", "))),
        };
        _ = writeln!(code, "  {name}call {result} @llvm.{}({})", self.intrinsic, arguments.join(", "));
        for (row, &ty) in self.results.iter().enumerate() {
            if fields.len() > 1 {
                _ = writeln!(code, "  %r{row} = extractvalue {result} %all, {row}");
            }
            let cast = if ty.element == BOOLEAN { "zext" } else { "bitcast" };
            _ = writeln!(code, "  %stored{row} = {cast} {ty} %r{row} to {}", ty.in_memory());
            store(&mut code, row, &format!("{} %stored{row}", ty.in_memory()));
        }
        for (index, row) in in_lds().zip(fields.len()..) {
            _ = writeln!(code, "  %after{index} = load volatile <16 x i32>, ptr addrspace(3) %lds{index}");
            store(&mut code, row, &format!("<16 x i32> %after{index}"));
        }
        if self.results.is_empty() && in_lds().next().is_none() {
            store(&mut code, 0, "i32 %lane");
        }
        code + "  ret void\n}\n"
    }

    fn argument(&self, index: usize, random: &mut Rng, code: &mut String) -> String {
        let Operand { ty, source, domain } = &self.operands[index];
        let lane = match (source, domain) {
            (_, Some(Domain::Metadata(texts))) => return format!("{ty} {}", texts[random.usize(..texts.len())]),
            (Source::Constant, _) => return format!("{ty} {}", ty.constant(&self.elements(index, 0, random))),
            (Source::Uniform, _) => "0",
            (Source::Divergent, _) => "%lane",
        };
        let (stored, cast) = (ty.in_memory(), if ty.element == BOOLEAN { "trunc" } else { "bitcast" });
        _ = writeln!(
            code,
            "  %at{index} = getelementptr {}, ptr addrspace(4) %in, i32 {index}, i32 {lane}",
            row_type()
        );
        _ = writeln!(code, "  %loaded{index} = load {stored}, ptr addrspace(4) %at{index}, align {SLOT}");
        _ = writeln!(code, "  %a{index} = {cast} {stored} %loaded{index} to {ty}");
        format!("{ty} %a{index}")
    }
}

fn row_type() -> String {
    format!("[64 x [{SLOT} x i8]]")
}

fn words(seed: usize) -> String {
    (0..16).map(|word| format!("i32 {}", digest((seed, word)) as i32)).collect::<Vec<_>>().join(", ")
}

fn store(code: &mut String, row: usize, value: &str) {
    _ = writeln!(code, "  %to{row} = getelementptr {}, ptr addrspace(1) %out, i32 {row}, i32 %lane", row_type());
    _ = writeln!(code, "  store {value}, ptr addrspace(1) %to{row}, align {SLOT}");
}
