//! `shortest_form`: each rewrite, and a near miss beside it.

use rgc_isa::parse::Parser;
use rgc_isa::{Form, Inst, Opcode, Operand, Target, encoded_size, shortest_form};

fn shortened(mut inst: Inst, target: &Target) -> String {
    shortest_form(&mut inst, target);
    encoded_size(&inst, target).unwrap();
    inst.display(target).to_string()
}

/// Each line is `before => after`, or one instruction that stays as it is.
fn check(gpu: &str, cases: &str) {
    let target = Target::parse(gpu).unwrap();
    for case in cases.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let (before, after) = case.split_once(" => ").unwrap_or((case, case));
        let inst = Parser::new(before, target).instruction().unwrap().inst.with_form(Form::E64);
        assert_eq!(shortened(inst, &target), after);
    }
}

#[test]
fn short_forms_need_a_vgpr_second_and_vcc() {
    check(
        "gfx1100",
        "v_add_f32_e64 v0, v1, v2 => v_add_f32_e32 v0, v1, v2
         v_add_f32_e64 v0, v1, s2 => v_add_f32_e32 v0, s2, v1
         v_add_f32_e64 v0, s1, s2
         v_add_f32_e64 v0, -v1, v2
         v_sub_f32_e64 v0, v1, 2.0 => v_subrev_f32_e32 v0, 2.0, v1
         v_lshlrev_b32_e64 v0, v1, s2
         v_cmp_lt_f32_e64 vcc_lo, v1, s2 => v_cmp_gt_f32_e32 vcc_lo, s2, v1
         v_cmp_nge_f32_e64 vcc_lo, v1, 0 => v_cmp_nle_f32_e32 vcc_lo, 0, v1
         v_cmp_lt_f32_e64 s0, v1, v2
         v_cndmask_b32_e64 v0, 0, v2, vcc_lo => v_cndmask_b32_e32 v0, 0, v2, vcc_lo
         v_cndmask_b32_e64 v0, v2, 0, vcc_lo
         v_sub_co_ci_u32_e64 v0, vcc_lo, v1, 0, vcc_lo => v_subrev_co_ci_u32_e32 v0, vcc_lo, 0, v1, vcc_lo",
    );
}

#[test]
fn halves_follow_their_operands() {
    check(
        "gfx1100",
        "v_add_f16_e64 v0.h, v1.h, s2 => v_add_f16_e32 v0.h, s2, v1.h
         v_add_f16_e64 v128.l, v1.l, v2.l
         v_fma_f16 v0.h, v1.l, v2.l, v0.h => v_fmac_f16_e32 v0.h, v1.l, v2.l
         v_fma_f16 v0.h, v1.l, v2.l, v0.l
         v_fma_f16 v0.l, v1.h, 0x4200, v2.h => v_fmamk_f16 v0.l, v1.h, 0x4200, v2.h",
    );
}

#[test]
fn multiply_adds_accumulate_or_take_their_literal() {
    check(
        "gfx1100",
        "v_fma_f32 v0, v1, s2, v0 => v_fmac_f32_e32 v0, s2, v1
         v_fma_f32 v0, v1, v2, v3
         v_fma_f32 v0, v1, v2, -v0
         v_fma_f32 v0, v1, v2, 3.0 => v_fmaak_f32 v0, v1, v2, 0x40400000
         v_fma_f32 v0, v1, v2, 4.0
         v_fma_f32 v0, 3.0, v1, v2 => v_fmamk_f32 v0, v1, 0x40400000, v2
         v_fma_f32 v0, 0x40400000, v1, s2
         v_dot2_f32_f16 v0, v1, v2, v0 => v_dot2acc_f32_f16 v0, v1, v2
         v_dot2_f32_f16 v0, v1, v2, v0 neg_hi:[1,0,0]",
    );
}

#[test]
fn a_literal_finds_the_only_form_that_takes_it() {
    let (target, three) = (Target::parse("gfx900").unwrap(), Operand::Const(0x4040_0000));
    let [v0, v1, v2] = [0, 1, 2].map(Operand::vgpr);
    assert_eq!(
        shortened(Inst::new(Opcode::V_MUL_F32, &[v0], &[v1, three]), &target),
        "v_mul_f32_e32 v0, 0x40400000, v1"
    );
    assert_eq!(
        shortened(Inst::new(Opcode::V_MAD_F32, &[v0], &[v1, v2, three]), &target),
        "v_madak_f32 v0, v1, v2, 0x40400000"
    );
}

#[test]
fn constants_lose_their_literal() {
    check(
        "gfx900",
        "s_mov_b32 s0, 0xffff8000 => s_movk_i32 s0, 0x8000
         s_mov_b32 s0, 0x8001
         s_mov_b32 s0, 0x80000000 => s_brev_b32 s0, 1
         s_mov_b32 s0, 0xff00 => s_bfm_b32 s0, 8, 8
         s_mov_b32 s0, lit(0x1)
         v_mov_b32_e32 v0, 0x7fffffff => v_bfrev_b32_e32 v0, -2
         v_mov_b32_e32 v0, 0xffffffc0 => v_not_b32_e32 v0, 63
         s_add_i32 s0, 0x100, s0 => s_addk_i32 s0, 0x100
         s_add_i32 s0, s1, 0x100
         s_add_u32 s0, s0, 0x100
         s_cmp_lt_i32 0x100, s0 => s_cmpk_gt_i32 s0, 0x100
         s_cmp_eq_u32 s0, 0xffff => s_cmpk_eq_u32 s0, 0xffff
         s_cmp_eq_u32 s0, 0xffffff00 => s_cmpk_eq_i32 s0, 0xff00
         s_cmp_lt_u32 s0, 0xffffff00
         s_cmp_lt_i32 s0, 0x8000",
    );
    check("gfx1200", "s_cmp_eq_u32 s0, 0x100");
}

#[test]
fn gfx942_converts_small_floats_only_as_sdwa() {
    check("gfx942", "v_cvt_f32_fp8_e32 v0, v1 => v_cvt_f32_fp8_sdwa v0, v1 src0_sel:BYTE_0");
    check("gfx950", "v_cvt_f32_fp8_e32 v0, v1");
}

#[test]
fn addresses_in_a_row_become_one() {
    check(
        "gfx1100",
        "image_load v0, [v2, v3], s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_2D => image_load v0, v[2:3], s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_2D
         image_load v0, [v3, v2], s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_2D",
    );
}

#[test]
fn only_symmetric_operations_commute() {
    use Opcode::*;
    for opcode in [
        S_AND_NOT1_B32,
        S_OR_NOT1_B64,
        S_SUB_U32,
        S_MIN_I32,
        V_CNDMASK_B32,
        V_FMAMK_F32,
        V_DOT4_I32_IU8,
        V_CMP_CLASS_F32,
    ] {
        assert_eq!(opcode.commuted(), None, "{opcode}");
    }
    for &opcode in Opcode::all() {
        assert!(opcode.commuted().is_none_or(|mirror| mirror.commuted() == Some(opcode)), "{opcode}");
    }
}
