//! Links LLVM's reader statically, and no other part of LLVM: each further part adds to the start-up time.

use std::path::{Path, PathBuf};
use std::process::Command;

const PREFIX_VARIABLE: &str = "LLVM_SYS_221_PREFIX";
/// The member of `libLLVMAnalysis.a` that has the verifier's C functions. Given the whole archive, the linker would
/// take every analysis that this member names, and keep their static constructors.
const VERIFIER_OBJECT: &str = "Analysis.cpp.o";

fn ask(tool: &Path, args: &[&str]) -> String {
    let output = Command::new(tool).args(args).output().unwrap_or_else(|error| {
        panic!("cannot run {}: {error}; install llvm-22-dev and g++, or set {PREFIX_VARIABLE}", tool.display())
    });
    assert!(output.status.success(), "{} failed: {}", tool.display(), String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).trim().to_owned()
}

fn main() {
    println!("cargo:rerun-if-env-changed={PREFIX_VARIABLE}");
    let llvm_config = match std::env::var_os(PREFIX_VARIABLE) {
        Some(prefix) => Path::new(&prefix).join("bin/llvm-config"),
        None => PathBuf::from("llvm-config-22"),
    };
    let (llvm_folder, out) = (ask(&llvm_config, &["--libdir"]), std::env::var("OUT_DIR").expect("cargo sets OUT_DIR"));
    ask(Path::new("ar"), &["x", "--output", &out, &format!("{llvm_folder}/libLLVMAnalysis.a"), VERIFIER_OBJECT]);
    ask(Path::new("ar"), &["rcs", &format!("{out}/libverifier.a"), &format!("{out}/{VERIFIER_OBJECT}")]);
    for folder in [llvm_folder, out] {
        println!("cargo:rustc-link-search=native={folder}");
    }
    let libraries = ask(&llvm_config, &["--link-static", "--libs", "irreader"]);
    for library in ["-lverifier"].into_iter().chain(libraries.split_whitespace()).chain(["-lstdc++"]) {
        println!("cargo:rustc-link-lib=static:-bundle={}", library.trim_start_matches("-l"));
    }
}
