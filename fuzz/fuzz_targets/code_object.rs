//! Any bytes are loaded and disassembled, or refused.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = rgc_emu::CodeObject::load(bytes);
    let _ = rgc_asm::disassemble(bytes, &rgc_asm::Settings::default());
});
