//! Any text is assembled or refused, and what is assembled can be written and disassembled.
#![no_main]

use rgc_asm::{Settings, assemble, disassemble};
use rgc_isa::parse::{parse_block, substitute_operands};
use rgc_isa::{Gpu, Operand, Target};

/// Larger sections only slow the search down.
const MAX_BYTES: u64 = 1 << 16;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let target = Target::new(&Gpu::all()[text.len() % Gpu::all().len()]);
    if let Ok(block) = substitute_operands(text, &[Operand::vgpr(1), Operand::Const(7)], &target) {
        let _ = parse_block(&block, &target);
    }
    let gpu = (!text.contains("gfx")).then_some(target.gpu.name);
    let Ok(object) = assemble(text, &Settings { gpu, ..Settings::default() }) else { return };
    if object.sections.values().all(|section| section.size() + section.align <= MAX_BYTES) {
        for file in [object.clone().write_relocatable(), object.write_linked()].into_iter().flatten() {
            let _ = disassemble(&file, &Settings::default());
        }
    }
});
