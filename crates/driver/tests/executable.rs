//! What is linked into the command.

use std::process::Command;

fn inspect(tool: &str, option: &str) -> String {
    let output = Command::new(tool).args([option, env!("CARGO_BIN_EXE_rgc")]).output().expect("the tool runs");
    assert!(output.status.success());
    String::from_utf8_lossy(&output.stdout).into_owned()
}

#[test]
fn it_loads_no_library() {
    let headers = inspect("llvm-readelf-22", "--program-headers");
    assert!(headers.contains("LOAD") && !headers.contains("INTERP") && !headers.contains("DYNAMIC"), "{headers}");
}

#[test]
fn its_code_starts_on_a_huge_page() {
    let headers = inspect("llvm-readelf-22", "--program-headers");
    let code = headers.lines().find(|line| line.contains("LOAD") && line.contains(" R E ")).expect("there is code");
    for number in code.split_whitespace().skip(1).take(2) {
        assert_eq!(u64::from_str_radix(&number[2..], 16).unwrap() % (2 << 20), 0, "{code}");
    }
}

#[test]
fn it_has_only_the_bitcode_reader_of_llvm() {
    let symbols = inspect("llvm-nm-22", "--demangle");
    assert_eq!(symbols.contains("llvm::BitstreamCursor::"), cfg!(feature = "bitcode"));
    assert_eq!(symbols.contains("llvm::"), cfg!(feature = "bitcode"));
    for part in [
        "llvm::LLParser::",
        "llvm::ScalarEvolution::",
        "llvm::InstCombiner",
        "llvm::SelectionDAG::",
        "llvm::MCStreamer::",
    ] {
        assert!(!symbols.contains(part), "{part} is linked in");
    }
}
