//! Bad assembly gets a message with its line and column.

use rgc_asm::{Settings, assemble};
use rgc_ir::{Diagnostic, DiagnosticKind};

fn refusal(source: &str, settings: &Settings) -> Diagnostic {
    assemble(source, settings).expect_err(source)
}

const KERNEL_HEAD: &str = ".amdhsa_kernel k\n.amdhsa_next_free_sgpr 1\n";

#[test]
fn errors_have_a_place() {
    let cases = [
        ("s_nop 0\n  v_mov_b32 v0, v[1:2]".to_owned(), (2, 17), "expected 1 register"),
        ("s_branch nowhere".to_owned(), (1, 10), "`nowhere` is not defined"),
        ("s_branch far\n.zero 0x20000\nfar:".to_owned(), (1, 10), "cannot go"),
        ("a:\r\na:".to_owned(), (2, 1), "defined twice"),
        (".set a, b\n.set b, a\n.long a".to_owned(), (1, 9), "defined by itself"),
        (".byte 256".to_owned(), (1, 7), "does not fit in 8 bits"),
        (".byte 1\ns_nop 0".to_owned(), (2, 1), "multiple of 4"),
        (".bss\n.long 1".to_owned(), (2, 1), "only zeros"),
        (".zero 1 << 40".to_owned(), (1, 1), "exceed"),
        (format!(".long {}1", "(".repeat(100_000)), (1, 208), "nested too deeply"),
        (".frobnicate".to_owned(), (1, 1), "unknown directive"),
        (format!("{KERNEL_HEAD}.end_amdhsa_kernel"), (1, 1), "needs `.amdhsa_next_free_vgpr`"),
        (format!("{KERNEL_HEAD}.amdhsa_next_free_vgpr 257\n.end_amdhsa_kernel"), (3, 1), "out of range"),
        (".amdgpu_metadata\na: 1\nb: [\n.end_amdgpu_metadata".to_owned(), (4, 1), "in the metadata"),
        ("f:\nv_cmp_eq_u32 vcc, v0, v1\nv_cmp_eq_u32 vcc_lo, v0, v1".to_owned(), (3, 14), "expected 2 register"),
    ];
    for (source, place, message) in cases {
        let error = refusal(&source, &Settings::default());
        assert!(error.message.contains(message), "{message}: {error}");
        assert_eq!(error.position.map(|position| (position.line, position.column)), Some(place), "{error}");
        assert_eq!(error.kind, DiagnosticKind::Invalid);
    }
}

#[test]
fn macros_are_valid_but_unsupported() {
    assert_eq!(refusal(".macro m\n.endm", &Settings::default()).kind, DiagnosticKind::Unsupported);
}

#[test]
fn the_settings_must_agree_with_the_text() {
    let for_gfx900 = ".amdgcn_target \"amdgcn-amd-amdhsa--gfx900:xnack-\"";
    assert_eq!(assemble(for_gfx900, &Settings { gpu: Some("gfx900"), ..Settings::default() }).unwrap().flags, 0x22c);
    assert!(
        refusal(for_gfx900, &Settings { gpu: Some("gfx906"), ..Settings::default() }).message.contains("-mcpu says")
    );

    let both_sizes = "f:\nv_cmp_eq_u32 vcc, v0, v1\ng:\nv_cmp_eq_u32 vcc_lo, v0, v1";
    assert!(assemble(both_sizes, &Settings::default()).is_ok());
    assert_eq!(
        refusal(both_sizes, &Settings { features: "+wavefrontsize64", ..Settings::default() }).position.unwrap().line,
        4
    );
}

#[test]
fn gfx1010_cannot_branch_over_63_dwords() {
    let source = "s_branch over\n.fill 63, 4, 0xbf800000\nover:";
    assert!(refusal(source, &Settings { gpu: Some("gfx1010"), ..Settings::default() }).message.contains("63 dwords"));
    assert!(assemble(source, &Settings { gpu: Some("gfx1030"), ..Settings::default() }).is_ok());
}
