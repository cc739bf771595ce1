//! Whatever decodes prints as text that parses, and that text is a fixed point.
#![no_main]

use rgc_isa::parse::Parser;
use rgc_isa::{Gpu, Target, decode, display_dual};

fn text_of(bytes: &[u8], target: &Target) -> Option<String> {
    let decoded = decode(bytes, target).ok()?;
    Some(match &decoded.dual {
        Some(second) => display_dual(&decoded.inst, second, target).to_string(),
        None => decoded.inst.display(target).to_string(),
    })
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [choice, code @ ..] = input else { return };
    let target = Target::new(&Gpu::all()[usize::from(choice / 2) % Gpu::all().len()]);
    let target = target.with_wave_size(32 << (choice % 2)).unwrap_or(target);
    let Some(text) = text_of(code, &target) else { return };
    let parsed = Parser::new(&text, target).instruction().unwrap_or_else(|error| panic!("{target:?}: {text}: {error}"));
    let mut bytes = Vec::new();
    parsed.encode(&target, &mut bytes).unwrap();
    assert_eq!(text_of(&bytes, &target), Some(text), "{target:?}");
});
