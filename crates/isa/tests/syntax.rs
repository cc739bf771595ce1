//! What the parser takes and refuses. An error points at its cause.

use rgc_isa::parse::{Parser, parse_block, substitute_operands};
use rgc_isa::{DecodeError, Operand, Reg, Target, can_dual, decode};

/// The GPU, the line, the text that is blamed (empty for all of it), and part of the message.
const ILLEGAL: [[&str; 4]; 26] = [
    ["gfx900", "v_add_f32_e64 v0, s0, s1", "", "more than 1 SGPR"],
    ["gfx1100", "v_fma_f32 v0, s0, s1, s2", "", "more than 2 SGPR"],
    ["gfx1100", "v_lshlrev_b64 v[0:1], s0, s[2:3]", "", "more than 1 SGPR"],
    ["gfx900", "v_cndmask_b32 v0, s0, v1, vcc", "", "more than 1 SGPR"],
    ["gfx900", "v_fma_f32 v0, v1, v2, 3.0", "", "literal is not allowed"],
    ["gfx1100", "v_fma_f32 v0, 3.0, v2, 5.0", "5.0", "only one literal"],
    ["gfx1100", "v_add_f64 v[0:1], 0.1, v[2:3]", "0.1", "does not fit"],
    ["gfx1100", "s_mov_b64 s[1:2], 0", "s[1:2]", "multiple of 2"],
    ["gfx1100", "s_load_b128 s[2:5], s[0:1], 0", "s[2:5]", "multiple of 4"],
    ["gfx90a", "v_add_f64 v[1:2], v[2:3], v[2:3]", "v[1:2]", "multiple of 2"],
    ["gfx900", "s_mov_b32 s102, 0", "s102", "no such register"],
    ["gfx900", "s_mov_b32 null, 0", "null", "no such register"],
    ["gfx1100", "v_mov_b32 v[0:1], 0", "v[0:1]", "expected 1 register"],
    ["gfx1100", "v_cmp_eq_u32_e32 s0, v0, v1", "s0", "must be `vcc`"],
    ["gfx1100", "v_add_f16_e32 v128.l, v0.l, v1.l", "v128.l", "only v0 to v127"],
    ["gfx1100", "v_add_f32 v0.h, v0, v1", "v0.h", "cannot be half"],
    ["gfx1100", "v_and_b32 v0, -v1, v2", "", "`neg` is not available"],
    ["gfx1100", "global_load_b32 v0, v[0:1], off offset:4096", "", "-4096..=4095"],
    ["gfx1030", "global_load_dword v0, v[0:1], off offset:2048", "", "-2048..=2047"],
    ["gfx1100", "global_load_b32 v0, v[0:1], s[0:1]", "v[0:1]", "expected 1 register"],
    ["gfx1100", "global_atomic_add_u32 v0, v[0:1], v2, off", "", "needs both"],
    ["gfx1100", "v_dual_mov_b32 v0, v1 :: v_dual_mov_b32 v2, v2", "", "one odd"],
    ["gfx1100", "v_wmma_f32_16x16x16_f16 v[0:7], v[4:11], v[16:23], 0", "v[4:11]", "overlap"],
    ["gfx1100", "s_waitcnt vmcnt(64)", "64", "from 0 to 63"],
    ["gfx803", "v_pk_add_f16 v0, v1, v2", "v_pk_add_f16", "gfx803 does not have"],
    ["gfx1100", "v_addd_f32 v0, v1, v2", "v_addd_f32", "did you mean `v_add_f32`"],
];

#[test]
fn illegal_lines() {
    for [gpu, line, blamed, message] in ILLEGAL {
        let error = Parser::new(line, Target::parse(gpu).unwrap()).instruction().expect_err(line);
        assert!(error.message.contains(message), "{line}: {error}");
        assert_eq!(&line[error.span], if blamed.is_empty() { line } else { blamed });
    }
}

#[test]
fn other_spellings() {
    let target = Target::parse("gfx1100").unwrap();
    let cases = [
        ("v_cmp_eq_u32 v0, v1", "v_cmp_eq_u32_e32 vcc_lo, v0, v1"),
        ("v_cndmask_b32 v0, v1, v2", "v_cndmask_b32_e32 v0, v1, v2, vcc_lo"),
        ("S_LOAD_DWORDX2 [s0, s1], s[2:3], 8 / 2", "s_load_b64 s[0:1], s[2:3], 0x4"),
        ("v_add_u32 v0, v1, s2", "v_add_nc_u32_e64 v0, v1, s2"),
        ("global_atomic_add [v0, v1], v2, off slc offset:4", "global_atomic_add_u32 v[0:1], v2, off offset:4 slc"),
    ];
    for (line, printed) in cases {
        assert_eq!(Parser::new(line, target).instruction().unwrap().inst.display(&target).to_string(), printed);
    }
}

#[test]
fn a_short_descriptor_has_eight_registers_in_text_where_they_exist() {
    let target = Target::parse("gfx1100").unwrap();
    for (written, printed) in [("s[96:103]", "s[96:103]"), ("s[96:99]", "s[96:103]"), ("s[100:103]", "s[100:103]")] {
        let line = |descriptor| format!("image_load v0, v1, {descriptor} dmask:0x1 dim:SQ_RSRC_IMG_1D r128");
        let inst = Parser::new(&line(written), target).instruction().unwrap().inst;
        assert_eq!(inst.display(&target).to_string(), line(printed));
    }
}

#[test]
fn bytes_that_are_no_instruction() {
    let target = Target::parse("gfx1100").unwrap();
    let move_of_a_literal = 0xbe80_00ffu32.to_le_bytes();
    assert_eq!(decode(&move_of_a_literal, &target), Err(DecodeError::Truncated));
    assert_eq!(decode(&[0xff; 8], &target), Err(DecodeError::Unknown(u32::MAX)));
    let three_sgprs = 0x0008_0200_d613_0000u64.to_le_bytes();
    assert!(matches!(decode(&three_sgprs, &target), Err(DecodeError::Illegal(_))));
}

#[test]
fn gfx12_pairs_must_not_overwrite_a_source_of_the_second_half() {
    for (gpu, expected) in [("gfx1100", true), ("gfx1200", false)] {
        let target = Target::parse(gpu).unwrap();
        let [x, y] =
            ["v_mov_b32 v0, v3", "v_mov_b32 v1, v0"].map(|line| Parser::new(line, target).instruction().unwrap().inst);
        assert_eq!(can_dual(&x, &y, &target), expected);
        assert!(can_dual(&y, &x, &target));
    }
}

#[test]
fn more_pairs_can_be_encoded_than_a_compiler_may_make() {
    let cases = [
        ("gfx1100", "v5, v6", true, true),
        ("gfx1100", "v6, v6", true, false),
        ("gfx1100", "v5, v7", true, false),
        ("gfx1100", "v4, v6", false, false),
        ("gfx1201", "v6, v7", true, true),
        ("gfx1201", "v4, v5", true, false),
        ("gfx1201", "v8, v6", false, false),
    ];
    for (gpu, sources, can_be_encoded, may_be_made) in cases {
        let target = Target::parse(gpu).unwrap();
        let [x, y] = ["v_sub_f32 v0, v4, v5", &format!("v_sub_f32 v1, {sources}")]
            .map(|line| Parser::new(line, target).instruction().unwrap().inst);
        let mut bytes = Vec::new();
        let round_trips = rgc_isa::encode_dual(&x, &y, &target, &mut bytes).is_ok() && decode(&bytes, &target).is_ok();
        assert_eq!((round_trips, can_dual(&x, &y, &target)), (can_be_encoded, may_be_made), "{gpu}: {sources}");
    }
}

#[test]
fn inline_assembly_takes_operands_and_local_labels() {
    let target = Target::parse("gfx1100").unwrap();
    let operands = [Operand::reg(Reg::sgpr(4), 2), Operand::Const(-3i64 as u64)];
    let template = "1: s_lshl_b64 $0, ${0}, ${1:n} ; $$\ns_cbranch_scc1 1b\ns_branch end${:uid}\ns_nop 0\nend${:uid}:";
    let block = parse_block(&substitute_operands(template, &operands, &target).unwrap(), &target).unwrap();
    assert_eq!(block[0].inst.display(&target).to_string(), "s_lshl_b64 s[4:5], s[4:5], 3");
    assert_eq!(block.iter().map(|statement| statement.branch_to).collect::<Vec<_>>(), [None, Some(0), Some(4), None]);
    assert_eq!(substitute_operands("s_nop $2", &operands, &target).unwrap_err().span, 6..8);
    assert!(parse_block("s_branch elsewhere", &target).is_err());
}
