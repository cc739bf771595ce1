//! Every opcode, in every form, with seeded operands and modifiers, against `llvm-mc-22` in both directions.
//! `RGC_ROUNDS` sets how many instructions of each opcode and form are tried.

mod llvm;
mod random;

use std::collections::BTreeMap;

use random::{FORMS, Generator};
use rgc_isa::parse::{ParsedInst, Parser};
use rgc_isa::{Feature, Form, Gpu, Opcode, Target, decode, display_dual, encoded_size, shortest_form};

struct Sample {
    parsed: ParsedInst,
    text: String,
    bytes: Vec<u8>,
}

impl Sample {
    fn new(parsed: ParsedInst, target: &Target) -> Self {
        let mut bytes = Vec::new();
        parsed.encode(target, &mut bytes).unwrap();
        let text = match &parsed.dual {
            Some(second) => display_dual(&parsed.inst, second, target).to_string(),
            None => parsed.inst.display(target).to_string(),
        };
        Self { parsed, text, bytes }
    }
}

/// The first example of each kind of failure.
#[derive(Default)]
struct Failures(BTreeMap<(&'static str, Opcode), String>);

impl Failures {
    fn add(&mut self, kind: &'static str, opcode: Opcode, detail: String) {
        self.0.entry((kind, opcode)).or_insert(detail);
    }

    fn expect_bytes(&mut self, kind: &'static str, sample: &Sample, text: &str, got: Result<Vec<u8>, String>) {
        if got.as_ref() != Ok(&sample.bytes) {
            self.add(kind, sample.parsed.inst.opcode, format!("{text} => {got:02x?}, not {:02x?}", sample.bytes));
        }
    }
}

fn assemble(text: &str, target: &Target) -> Result<Vec<u8>, String> {
    let parsed = Parser::new(text, *target).instruction().map_err(|error| error.message)?;
    Ok(Sample::new(parsed, target).bytes)
}

fn samples(target: &Target, rounds: usize, failures: &mut Failures) -> Vec<Sample> {
    let mut generator = Generator::new(*target);
    let mut samples = Vec::new();
    for &opcode in Opcode::all() {
        for form in FORMS.into_iter().filter(|&form| opcode.has_form(form, target)) {
            let before = samples.len();
            samples.extend(
                (0..rounds).filter_map(|_| generator.legal(opcode, form)).map(|parsed| Sample::new(parsed, target)),
            );
            let is_possible = !matches!(form, Form::DualX | Form::DualY) || !target.is_wave64();
            if samples.len() == before && is_possible {
                failures.add("nothing legal", opcode, format!("{opcode} {form:?}"));
            }
        }
    }
    samples
}

fn check_own_round_trips(sample: &Sample, target: &Target, failures: &mut Failures) {
    failures.expect_bytes("parse", sample, &sample.text, assemble(&sample.text, target));
    let decoded = decode(&sample.bytes, target).map_err(|error| error.to_string()).and_then(|decoded| {
        let again = Sample::new(ParsedInst { dual: decoded.dual, ..decoded.inst.into() }, target);
        let is_same = decoded.size == sample.bytes.len() && again.text == sample.text;
        if is_same { Ok(again.bytes) } else { Err(again.text) }
    });
    failures.expect_bytes("decode", sample, &sample.text, decoded);
    let must_grow = target.has(Feature::CvtFp8Vop1Bug) && sample.parsed.inst.opcode.name().starts_with("v_cvt_f32_");
    if sample.parsed.dual.is_none() && !must_grow {
        let mut inst = sample.parsed.inst.clone().with_form(Form::E64);
        shortest_form(&mut inst, target);
        if !encoded_size(&inst, target).is_ok_and(|size| size <= sample.bytes.len()) {
            failures.add("shortest form", inst.opcode, format!("{} => {}", sample.text, inst.display(target)));
        }
    }
}

fn round_trip(gpu: &str, features: &str) {
    let target = Target::parse(gpu).unwrap().with_features(features).unwrap();
    let rounds = std::env::var("RGC_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    let mut failures = Failures::default();
    let samples = samples(&target, rounds, &mut failures);
    assert!(samples.len() > 1000);
    let assembled = llvm::assemble(gpu, features, samples.iter().map(|sample| sample.text.as_str()));
    let disassembled = llvm::disassemble(gpu, features, samples.iter().map(|sample| sample.bytes.as_slice()));
    let reassembled = llvm::assemble(gpu, features, disassembled.iter().map(|text| text.as_deref().unwrap_or("?")));
    for (((sample, theirs), text), again) in samples.iter().zip(assembled).zip(&disassembled).zip(reassembled) {
        check_own_round_trips(sample, &target, &mut failures);
        failures.expect_bytes("llvm-mc", sample, &sample.text, theirs);
        match text {
            // LLVM's own text does not always keep every bit.
            Ok(text) if again.as_ref() == Ok(&sample.bytes) => {
                failures.expect_bytes("their text", sample, text, assemble(text, &target))
            }
            Ok(_) => {}
            Err(error) => {
                failures.add("their decoder", sample.parsed.inst.opcode, format!("{} => {error}", sample.text))
            }
        }
    }
    let report: Vec<_> = failures.0.iter().map(|((kind, _), detail)| format!("{gpu} {kind}: {detail}")).collect();
    assert!(report.is_empty(), "\n{}", report.join("\n"));
}

/// Each line must give LLVM's bytes. Returns the bytes.
fn same_bytes_as_llvm<'a>(gpu: &str, features: &str, lines: impl Iterator<Item = &'a str> + Clone) -> Vec<Vec<u8>> {
    let target = Target::parse(gpu).unwrap();
    let both = lines.clone().zip(llvm::assemble(gpu, features, lines));
    both.map(|(line, theirs)| {
        assert_eq!(assemble(line, &target), theirs, "{line}");
        theirs.unwrap()
    })
    .collect()
}

/// The compiler's gfx12 lacks these, but the plain target must read and write them.
#[test]
fn register_halves_on_gfx12() {
    let target = Target::parse("gfx1201").unwrap();
    let mut samples = samples(&target.with_register_halves().unwrap(), 6, &mut Failures::default());
    samples.retain(|sample| sample.text.contains(".h"));
    assert!(samples.len() > 100);
    for bytes in same_bytes_as_llvm("gfx1201", "+real-true16", samples.iter().map(|sample| sample.text.as_str())) {
        let text = rgc_isa::decode(&bytes, &target).unwrap().inst.display(&target).to_string();
        assert_eq!(assemble(&text, &target), Ok(bytes), "{text}");
    }
}

#[test]
fn scaled_mfma() {
    let lines = [
        "v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], v[4:11], v[12:19], 0, v20, v21 op_sel_hi:[0,0,0]",
        "v_mfma_scale_f32_32x32x64_f8f6f4 v[0:15], v[16:19], v[20:25], v[0:15], v30, v31 op_sel:[1,0,0] op_sel_hi:[0,1,0] cbsz:4 blgp:2",
    ];
    keep_their_text("gfx950", &lines);
}

#[test]
fn global_loads_into_lds() {
    let lines = ["global_load_dword v[2:3], off lds", "global_load_ubyte v1, s[4:5] offset:16 glc lds"];
    ["gfx900", "gfx90a", "gfx1030"].into_iter().for_each(|gpu| keep_their_text(gpu, &lines));
    for gpu in ["gfx942", "gfx1100"] {
        assert!(assemble(lines[0], &Target::parse(gpu).unwrap()).is_err(), "{gpu}");
    }
    assert!(assemble("global_load_dwordx2 v[2:3], off lds", &Target::parse("gfx900").unwrap()).is_err());
}

fn keep_their_text(gpu: &str, lines: &[&str]) {
    let target = Target::parse(gpu).unwrap();
    for (bytes, line) in same_bytes_as_llvm(gpu, "", lines.iter().copied()).into_iter().zip(lines) {
        let decoded = rgc_isa::decode(&bytes, &target).unwrap();
        assert_eq!((&*decoded.inst.display(&target).to_string(), decoded.size), (*line, bytes.len()));
    }
}

macro_rules! families {
    ($($test:ident $gpu:literal $features:literal)*) => {
        $(#[test]
        fn $test() {
            round_trip($gpu, $features);
        })*
    };
}

families! {
    gfx803 "gfx803" ""
    gfx900 "gfx900" ""
    gfx908 "gfx908" ""
    gfx90a "gfx90a" ""
    gfx942 "gfx942" ""
    gfx950 "gfx950" ""
    gfx1010 "gfx1010" ""
    gfx1030 "gfx1030" "+wavefrontsize64"
    gfx1100 "gfx1100" ""
    gfx1100_wave64 "gfx1100" "+wavefrontsize64"
    gfx1150 "gfx1150" ""
    gfx1200 "gfx1200" ""
    gfx1200_wave64 "gfx1200" "+wavefrontsize64"
}

/// The generator sweeps one GPU for each set of instructions. This shows that every row names the right set.
#[test]
#[ignore = "takes a minute"]
fn every_gpu() {
    for gpu in Gpu::all() {
        round_trip(gpu.name, "");
    }
}
