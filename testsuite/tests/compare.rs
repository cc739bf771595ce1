//! A short run of the comparison with llc, and proof that it can fail.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use rgc_testsuite::tools;

/// Whether the comparison passes, and what it prints.
fn compare(arguments: &[&str], compiler: &Path) -> Result<(bool, String)> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_compare"));
    let output = command.args(arguments).arg("--rgc").arg(compiler).current_dir(tools::root()).output()?;
    Ok((output.status.success(), String::from_utf8([output.stdout, output.stderr].concat())?))
}

#[test]
fn functions_and_shaders_agree_with_llc() -> Result<()> {
    for (folder, gpu) in [("compare", "gfx1100"), ("compare/any", "gfx900")] {
        let (passes, text) = compare(&["functions", folder, "--gpu", gpu, "--seeds", "3"], tools::rgc()?)?;
        assert!(passes && text.contains("\n0 could not be compared"), "{text}");
    }
    Ok(())
}

#[test]
fn both_compilers_pass_the_run_cases() -> Result<()> {
    let (passes, text) = compare(&["kernels", "execution/divmod_i64.ll", "execution/rsqrt_f64.ll"], tools::rgc()?)?;
    assert!(passes && text.contains("over the 2 where"), "{text}");
    Ok(())
}

#[test]
fn a_compiler_that_changes_the_program_is_caught() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let faults = [
        ("compare/any/arithmetic.ll", "s/= fdiv float/= fdiv afn float/", "fdiv_f: seed"),
        ("compare/gfx1100/foliage_demote.frag.ll", "s/= fadd/= fsub/", "export 0"),
        ("compare/any/buffers.ll", "s/shl i32 %l2, 4/shl i32 %l2, 5/", "the store to"),
        ("compare/any/shader_part.ll", "s/float %x, 3/float %y, 3/", "element 3 of the result"),
        ("compare/any/shader_part.ll", "s/fadd float %x, %z/call float asm \"\", \"=v\"()/", "nested: seed"),
    ];
    for (index, (file, edit, expected)) in faults.into_iter().enumerate() {
        let compiler = folder.path().join(index.to_string());
        fs::write(&compiler, format!("#!/bin/sh\nsed '{edit}' | llc-22 \"$@\"\n"))?;
        fs::set_permissions(&compiler, fs::Permissions::from_mode(0o755))?;
        let (passes, text) = compare(&["functions", file, "--seeds", "3"], &compiler)?;
        assert!(!passes && text.contains(expected), "{edit}: {text}");
    }
    Ok(())
}
