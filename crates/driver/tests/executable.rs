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
