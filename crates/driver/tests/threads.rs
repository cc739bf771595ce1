//! A large module is read as the same IR, or with the same error, on any number of threads.

use std::fmt::Write;

use rgc::{Options, Pass};

const FUNCTIONS: usize = 900;

/// Now and then a function is the first to name a symbol or a type. `last_line` goes at the end of each.
fn module(last_line: impl Fn(usize) -> &'static str) -> String {
    let mut text = String::from("target triple = \"amdgcn-amd-amdhsa\"\n!0 = !{!\"root\"}\n");
    for group in 0..FUNCTIONS / 10 {
        writeln!(text, "@outside{group} = external addrspace(1) global i32").unwrap();
        writeln!(text, "!1{group:02} = !{{!\"type{group}\", !0}}").unwrap();
        writeln!(text, "!2{group:02} = !{{!1{group:02}, !1{group:02}, i64 0}}").unwrap();
    }
    for index in 0..FUNCTIONS {
        let (symbol, stored, loaded) = (index / 50, index / 10, index / 20);
        writeln!(text, "define i32 @f{index}(ptr addrspace(1) %p, ptr addrspace(1) %q) {{").unwrap();
        writeln!(text, "  %x0 = load i32, ptr addrspace(1) @outside{symbol}").unwrap();
        (0..24).for_each(|step| writeln!(text, "  %x{} = mul i32 %x{step}, %x0", step + 1).unwrap());
        writeln!(text, "  store i32 %x24, ptr addrspace(1) %p, !tbaa !2{stored:02}").unwrap();
        writeln!(text, "  %y = load i32, ptr addrspace(1) %q, !tbaa !2{loaded:02}").unwrap();
        writeln!(text, "  {}\n  ret i32 %y\n}}", last_line(index)).unwrap();
    }
    text
}

fn compile(text: &str, threads: usize) -> Result<Vec<u8>, String> {
    let options = Options { threads, stop_after: Some(Pass::Read), ..Options::default() };
    rgc::compile(text.as_bytes(), &options).map(|compiled| compiled.bytes).map_err(|error| error.render(false))
}

#[test]
fn symbols_and_types_are_numbered_alike() {
    let text = module(|_| "");
    assert!(compile(&text, 1).unwrap() == compile(&text, 3).unwrap());
}

#[test]
fn the_first_error_counts() {
    let text = module(|index| if index >= 700 { "%z = fadd fp128 undef, undef" } else { "" });
    let error = compile(&text, 3).unwrap_err();
    assert!(error.contains("@f700"), "{error}");
    assert_eq!(compile(&text, 1), Err(error));
}
