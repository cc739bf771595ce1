//! Links LLVM's reader statically, and no other part of LLVM: each further part adds to the start-up time.

use std::path::{Path, PathBuf};
use std::process::Command;

const PREFIX_VARIABLE: &str = "LLVM_SYS_221_PREFIX";
const COMPONENTS: [&str; 2] = ["irreader", "analysis"];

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
    println!("cargo:rustc-link-search=native={}", ask(&llvm_config, &["--libdir"]));
    let libraries = ask(&llvm_config, &[["--link-static", "--libs"].as_slice(), &COMPONENTS].concat());
    for library in libraries.split_whitespace().chain(["-lstdc++"]) {
        println!("cargo:rustc-link-lib=static:-bundle={}", library.trim_start_matches("-l"));
    }
}
