//! LLVM's text, through the parser and the verifier, as an input and as a library, and then through lowering.
#![no_main]

use rgc_frontend::{ReadOptions, Source};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let source = Source { name: "fuzz", bytes };
    // Of a library's functions, only those that this calls are read.
    let caller =
        Source { name: "caller", bytes: b"declare void @f() define void @caller() { call void @f() ret void }" };
    let _ = match bytes.len() % 8 {
        0 => rgc_frontend::read_linked(&[caller], &[source], &ReadOptions::default()),
        _ => rgc_frontend::read_linked(&[source], &[], &ReadOptions::default()),
    };
});
