//! Runs small kernels that LLVM's assembler builds, so that no part of rgc's compiler is involved.

mod findings;
mod instructions;
mod modifiers;
mod robustness;

use std::io::Write;
use std::process::{Command, Stdio};

use rgc_emu::{Argument, CodeObject, Emulator, Launch, Options, Outcome, RunError};

fn assemble(gpu: &str, text: &str) -> Vec<u8> {
    let mut command = Command::new("llvm-mc-22");
    command.args(["-triple=amdgcn-amd-amdhsa", "-filetype=obj", &format!("-mcpu={gpu}")]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "llvm-mc-22 refuses:\n{text}");
    output.stdout
}

/// A kernel with 16 VGPRs (32 on gfx950), 256 bytes of LDS and, where that needs no set-up, 16 bytes of scratch. `body` starts with
/// the lane's number in v0, four times that in v15, and the address of a buffer of 64 words in s[20:21]. Lines end
/// with `;`.
fn kernel(gpu: &str, body: &str) -> Vec<u8> {
    let (wait, settings) = match gpu {
        "gfx1100" => ("s_waitcnt 0", ".amdhsa_wavefront_size32 1\n.amdhsa_enable_private_segment 1"),
        "gfx1200" => ("s_wait_kmcnt 0", ".amdhsa_wavefront_size32 1\n.amdhsa_enable_private_segment 1"),
        "gfx942" => ("s_waitcnt 0", ".amdhsa_accum_offset 16"),
        "gfx950" => ("s_waitcnt 0", ".amdhsa_accum_offset 32"),
        _ => ("s_waitcnt 0", ""),
    };
    let (body, vgprs) = (body.replace(';', "\n"), if gpu == "gfx950" { 32 } else { 16 });
    assemble(
        gpu,
        &format!(
            ".text\n.globl k\n.protected k\n.p2align 8\n.type k,@function\nk:
        s_load_dwordx2 s[20:21], s[0:1], 0\nv_lshlrev_b32 v15, 2, v0\n{wait}\n{body}\ns_endpgm
        .rodata\n.p2align 6\n.amdhsa_kernel k\n.amdhsa_next_free_vgpr {vgprs}\n.amdhsa_next_free_sgpr 24
        .amdhsa_user_sgpr_kernarg_segment_ptr 1\n.amdhsa_kernarg_size 8\n.amdhsa_group_segment_fixed_size 256
        .amdhsa_private_segment_fixed_size 16\n{settings}\n.end_amdhsa_kernel\n"
        ),
    )
}

/// Runs 64 work-items on a buffer that holds the words 100 to 163.
fn launch(object: &[u8]) -> Result<Outcome, RunError> {
    let object = CodeObject::load(object).map_err(|error| RunError::Launch(error.to_string()))?;
    Emulator::new(&object, Options { step_limit: 1000, ..Options::default() })?.launch(&Launch {
        kernel: "k".into(),
        workgroups: [1, 1, 1],
        workgroup_size: [64, 1, 1],
        dynamic_lds: 0,
        arguments: vec![Argument::Output((100..164u32).flat_map(u32::to_le_bytes).collect())],
    })
}

/// Each work-item's v1 after `body`.
fn run(gpu: &str, body: &str) -> Result<Vec<u32>, RunError> {
    let outcome = launch(&kernel(gpu, &format!("{body}; global_store_dword v15, v1, s[20:21]")))?;
    Ok(outcome.buffers[0].as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect())
}
