//! The GPU rows against what `llc-22` does on each GPU.

use std::io::Write;
use std::process::{Command, Stdio};

use rgc_isa::{Feature, Gpu, Target, TargetError};

fn llc(target: &Target, file_type: &str, module: &str) -> Vec<u8> {
    let options = [format!("-mcpu={target}"), format!("-mattr=+wavefrontsize{}", target.wave_size())];
    let mut llc = Command::new("llc-22")
        .args(["-mtriple=amdgcn-amd-amdhsa", "-O0", file_type, "-o", "-"])
        .args(options)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("llc-22 must be installed");
    llc.stdin.take().unwrap().write_all(module.as_bytes()).unwrap();
    let output = llc.wait_with_output().unwrap();
    assert!(output.status.success());
    output.stdout
}

fn figures(assembly: &str, label: &str) -> Vec<u32> {
    assembly.lines().filter_map(|line| line.strip_prefix(label)?.trim().parse().ok()).collect()
}

#[test]
fn occupancy_is_llcs() {
    let kernel = |(vgpr, sgpr): (u32, u32)| {
        format!(
            r#"define amdgpu_kernel void @k{vgpr}() "amdgpu-flat-work-group-size"="1,256" {{
                 call void asm sideeffect "", "~{{v{vgpr}}},~{{s{sgpr}}}"()
                 ret void
               }}"#
        )
    };
    let registers = [(3, 76), (4, 85), (5, 99), (40, 9), (64, 9), (96, 9), (128, 9), (200, 9)];
    let wave64 =
        ["gfx1010", "gfx1030", "gfx1100", "gfx1102"].map(|gpu| Target::parse(gpu).unwrap().with_wave_size(64).unwrap());
    for target in Gpu::all().iter().map(Target::new).chain(wave64) {
        let module = registers.map(|(vgpr, sgpr)| kernel((vgpr, sgpr.min(target.usable_sgprs() - 1)))).join("\n");
        let assembly = String::from_utf8(llc(&target, "-filetype=asm", &module)).unwrap();
        let [vgprs, sgprs, waves] = ["; NumVGPRsForWavesPerEU:", "; NumSGPRsForWavesPerEU:", "; Occupancy:"]
            .map(|label| figures(&assembly, label));
        let ours = vgprs
            .iter()
            .zip(sgprs)
            .map(|(&vgprs, sgprs)| target.waves_for_vgprs(vgprs).min(target.waves_for_sgprs(sgprs)));
        assert_eq!((waves.len(), ours.collect()), (8, waves), "{target:?}");
    }
}

#[test]
fn elf_flags_are_llcs() {
    for target in Gpu::all().iter().map(Target::new) {
        let flags = u32::from_le_bytes(*llc(&target, "-filetype=obj", "")[48..].first_chunk().unwrap());
        assert_eq!(target.elf_flags(), flags, "{target}");
        assert_eq!(Target::from_elf_flags(flags), Some(target));
    }
}

#[test]
fn register_budgets_reach_their_occupancy() {
    for target in Gpu::all().iter().map(Target::new) {
        for waves in 1..=target.max_waves() {
            let (vgprs, sgprs) = (target.vgprs_for_waves(waves), target.sgprs_for_waves(waves));
            assert!(target.waves_for_vgprs(vgprs) >= waves, "{target}");
            assert!(vgprs == target.addressable_vgprs() || target.waves_for_vgprs(vgprs + 1) < waves, "{target}");
            let reachable = waves.min(target.waves_for_sgprs(0));
            assert!(target.waves_for_sgprs(sgprs + target.reserved_sgprs(true, true)) >= reachable, "{target}");
        }
    }
}

#[test]
fn target_ids() {
    let target = Target::parse("gfx90a:xnack-:sramecc+").unwrap();
    assert_eq!((target.to_string().as_str(), target.elf_flags()), ("gfx90a:sramecc+:xnack-", 0xe3f));
    assert!(target.has(Feature::UnifiedAgprs));
    assert_eq!(Target::parse("gfx1100").unwrap().with_features("+cumode,-wavefrontsize32").unwrap().wave_size(), 64);
    assert!(matches!(Target::parse("gfx1100:xnack+"), Err(TargetError::MissingFeature { .. })));
    assert!(matches!(target.with_wave_size(32), Err(TargetError::MissingFeature { .. })));
    for (name, expected) in [("gfx1l00", "gfx1100"), ("GFX942", "gfx942"), ("steam deck", "gfx1033")] {
        assert!(
            matches!(Target::parse(name), Err(TargetError::UnknownGpu { suggestion, .. }) if suggestion == expected)
        );
    }
}
