//! Links LLVM's bitcode reader statically, and no other part of LLVM: each further part adds to the start-up time.

use std::path::{Path, PathBuf};
use std::process::Command;

const PREFIX_VARIABLE: &str = "LLVM_SYS_221_PREFIX";

fn ask(tool: &Path, args: &[&str]) -> String {
    let output = Command::new(tool).args(args).output().unwrap_or_else(|error| {
        let remedies =
            format!("install llvm-22-dev and g++, set {PREFIX_VARIABLE}, or build with --no-default-features");
        panic!("cannot run {}: {error}; {remedies}", tool.display())
    });
    assert!(output.status.success(), "{} failed: {}", tool.display(), String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).trim().to_owned()
}

fn main() {
    println!("cargo:rerun-if-env-changed={PREFIX_VARIABLE}");
    if std::env::var_os("CARGO_FEATURE_BITCODE").is_none() {
        return;
    }
    let llvm_config = match std::env::var_os(PREFIX_VARIABLE) {
        Some(prefix) => Path::new(&prefix).join("bin/llvm-config"),
        None => PathBuf::from("llvm-config-22"),
    };
    println!("cargo:rustc-link-search=native={}", ask(&llvm_config, &["--libdir"]));
    for library in ask(&llvm_config, &["--link-static", "--libs", "bitreader"]).split_whitespace().chain(["-lstdc++"]) {
        println!("cargo:rustc-link-lib=static:-bundle={}", library.trim_start_matches("-l"));
    }
}
