//! Uses the built library as a C program does.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn succeed(command: &mut Command) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert!(status.success(), "{command:?}: {}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

/// Cargo builds no `cdylib` for a test, so ask it for one.
fn library() -> PathBuf {
    let messages = succeed(Command::new(env!("CARGO")).args(["build", "-p", "rgc-capi", "--message-format=json"]));
    let messages = serde_json::Deserializer::from_str(&messages).into_iter::<serde_json::Value>().map(Result::unwrap);
    let built = messages.filter(|message| message["target"]["name"] == "rgc_c").last().unwrap();
    built["filenames"][0].as_str().unwrap().into()
}

#[test]
fn the_header_is_up_to_date() {
    let config = cbindgen::Config::from_file(in_crate("cbindgen.toml")).unwrap();
    let mut header = Vec::new();
    cbindgen::Builder::new()
        .with_config(config)
        .with_src(in_crate("src/lib.rs"))
        .generate()
        .unwrap()
        .write(&mut header);
    if std::env::var_os("RGC_UPDATE_HEADER").is_some() {
        std::fs::write(in_crate("include/rgc.h"), &header).unwrap();
    }
    assert_eq!(std::fs::read_to_string(in_crate("include/rgc.h")).unwrap(), String::from_utf8(header).unwrap());
}

#[test]
fn only_its_own_functions_are_exported() {
    let symbols = succeed(Command::new("nm").args(["--dynamic", "--defined-only", "--just-symbols"]).arg(library()));
    assert_eq!(symbols.lines().collect::<Vec<_>>(), ["rgc_compile", "rgc_result_free", "rgc_version"]);
}

/// Links a C program with the library, and with another LLVM.
fn build(source: &str, folder: &Path) -> PathBuf {
    let program = folder.join("program");
    let llvm = succeed(Command::new("llvm-config-22").args(["--link-shared", "--libfiles"]));
    let mut cc = Command::new("cc");
    cc.args(["-Wall", "-Werror", "-I"]).args([in_crate("include"), in_crate(source)]);
    succeed(cc.args(["-Wl,--no-as-needed", llvm.trim()]).arg(library()).arg("-o").arg(&program));
    program
}

#[test]
fn contraction_is_an_option() {
    let folder = tempfile::tempdir().unwrap();
    let printed = succeed(&mut Command::new(build("tests/contraction.c", folder.path())));
    let outputs: Vec<&str> = printed.split('\x0c').collect();
    assert_eq!([0, 1, 2].map(|mode| outputs[mode].matches("v_fma").count()), [0, 1, 2], "{printed}");
    assert!(outputs[3].contains("no kind of contraction"), "{printed}");
}

#[test]
fn the_example_runs_beside_another_llvm() {
    let folder = tempfile::tempdir().unwrap();
    let program = build("examples/compile.c", folder.path());

    let assembly = succeed(Command::new(&program).arg("gfx900"));
    assert!(assembly.contains("global_store_dword") && assembly.contains(r#""name":"fill""#), "{assembly}");

    let refused = Command::new(&program).arg("gfx9000").output().unwrap();
    assert_eq!(refused.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&refused.stderr).contains("gfx9000"));
}
