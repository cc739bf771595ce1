//! Links the command statically and at a fixed address: loading and relocating is otherwise a third of its start-up.
//!
//! `-C target-feature=+crt-static` would do it, but a package cannot ask for that, and the libraries must not have it.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

/// The libraries that rustc names, and the archives that stand in for each.
const STAND_INS: [(&str, &[&str]); 7] = [
    ("gcc_s", &["libgcc_eh.a", "libgcc.a"]),
    ("util", &["libutil.a"]),
    ("rt", &["librt.a"]),
    ("pthread", &["libpthread.a"]),
    ("m", &["libm.a"]),
    ("dl", &["libdl.a"]),
    ("c", &["libc.a", "libgcc_eh.a", "libgcc.a"]),
];

fn locate(archive: &str) -> String {
    let output = Command::new("cc").arg(format!("-print-file-name={archive}")).output().expect("cc runs");
    format!("\"{}\"", String::from_utf8_lossy(&output.stdout).trim())
}

fn main() {
    println!("cargo:rerun-if-changed=build.rs");
    println!("cargo:rerun-if-changed=layout.ld");
    println!("cargo:rustc-check-cfg=cfg(late_constructors)");
    if !env::var("TARGET").is_ok_and(|target| target.ends_with("-linux-gnu")) {
        return;
    }
    // The linker searches this folder before the system's, and reads a text file as a script.
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    for (library, archives) in STAND_INS {
        let paths: Vec<String> = archives.iter().copied().map(locate).collect();
        fs::write(folder.join(format!("lib{library}.a")), format!("GROUP({})\n", paths.join(" ")))
            .expect("OUT_DIR can be written");
    }
    // Code that starts on a huge page, in the file and in memory, can be mapped in such pages: see src/cli/pages.rs.
    for argument in
        [&format!("-L{}", folder.display()), "-static", "-no-pie", "-Wl,-z,max-page-size=0x200000,-z,separate-code"]
    {
        println!("cargo:rustc-link-arg-bins={argument}");
    }
    // A linker of the user's choice, such as mold, may not know the script's commands.
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    let is_usual_linker = env::var_os("RUSTC_LINKER").is_none() && !flags.contains("link");
    if is_usual_linker && env::var_os("CARGO_FEATURE_BITCODE").is_some() {
        println!("cargo:rustc-link-arg-bins=-T{}/layout.ld", env!("CARGO_MANIFEST_DIR"));
        println!("cargo:rustc-cfg=late_constructors");
    }
}
