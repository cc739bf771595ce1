//! Results of instructions that compilers use rarely, and of the floating-point modes.

use crate::{kernel, launch, run};

#[track_caller]
fn expect(gpu: &str, body: &str, expected: impl Fn(u32) -> u32) {
    assert_eq!(run(gpu, body).unwrap(), (0..64).map(expected).collect::<Vec<_>>(), "{body}");
}

#[test]
fn reciprocals_are_off_by_less_than_one_ulp() {
    let results = run("gfx1100", "v_add_nc_u32 v1, 1, v0; v_cvt_f32_u32 v1, v1; v_rcp_f32 v1, v1").unwrap();
    let errors: Vec<u32> = (1..=64u8).zip(results).map(|(n, bits)| f32::from(n).recip().to_bits() - bits).collect();
    assert_eq!(errors.iter().max(), Some(&1));
    assert!([1, 2, 4, 64].iter().all(|n| errors[n - 1] == 0));
}

#[test]
fn a_double_reciprocal_is_only_an_estimate() {
    let low_word = run("gfx900", "v_cvt_f64_u32 v[2:3], 3; v_rcp_f64 v[1:2], v[2:3]").unwrap()[0];
    assert!((1 << 20..1 << 29).contains(&low_word.abs_diff((1.0f64 / 3.0).to_bits() as u32)));
}

#[test]
fn denormals_follow_the_mode() {
    let halve = "v_mov_b32 v1, 0x800000; v_mul_f32 v1, 0.5, v1";
    expect("gfx1100", halve, |_| 0);
    expect("gfx1100", &format!("s_denorm_mode 15; {halve}"), |_| 0x40_0000);
    expect("gfx900", &format!("s_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 2), 3; {halve}"), |_| 0x40_0000);
    expect("gfx900", "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 2), 3; v_mad_f32 v1, 1, 1.0, 0", |_| 0);
}

#[test]
fn sums_follow_the_rounding_mode() {
    let sum = "v_mov_b32 v1, 0x800000; v_add_f32 v1, 1.0, v1";
    expect("gfx1100", sum, |_| 0x3f80_0000);
    expect("gfx1100", &format!("s_round_mode 1; {sum}"), |_| 0x3f80_0001);
}

#[test]
fn output_modifiers_need_ieee_mode_off() {
    expect("gfx900", "v_add_f32 v1, 1.0, 1.0 mul:2", |_| 2f32.to_bits());
    expect("gfx900", "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 9, 1), 0; v_add_f32 v1, 1.0, 1.0 mul:2", |_| {
        4f32.to_bits()
    });
}

#[test]
fn a_signalling_nan_wins_a_minimum_only_in_ieee_mode() {
    expect("gfx1100", "v_min_f32 v1, 0x7f800001, 1.0", |_| 0x7fc0_0001);
    expect("gfx1200", "v_min_num_f32 v1, 0x7f800001, 1.0", |_| 0x3f80_0000);
}

#[test]
fn sixteen_bit_results_treat_the_other_half_by_generation() {
    expect("gfx900", "v_mov_b32 v1, -1; v_add_u16 v1, 1, v0", |lane| lane + 1);
    expect("gfx900", "v_mov_b32 v1, -1; v_mad_u16 v1, v0, 2, 0", |lane| 0xffff_0000 | (2 * lane));
    expect("gfx1100", "v_mov_b32 v1, -1; v_add_nc_u16 v1.h, 1, v0.l", |lane| (lane + 1) << 16 | 0xffff);
}

#[test]
fn sdwa_selects_and_extends() {
    let body = "v_mov_b32 v1, -1; v_mov_b32 v2, 0xfe00; v_add_u32_sdwa v1, sext(v2), v0 dst_sel:BYTE_2";
    let selects = "src0_sel:BYTE_1 src1_sel:DWORD";
    let byte = |lane: u32| lane.wrapping_sub(2) & 0xff;
    expect("gfx900", &format!("{body} dst_unused:UNUSED_PRESERVE {selects}"), |lane| 0xff00_ffff | byte(lane) << 16);
    expect("gfx900", &format!("{body} dst_unused:UNUSED_SEXT {selects}"), |lane| lane.wrapping_sub(2) << 16);
}

#[test]
fn dpp_negates_the_zero_of_a_lane_without_a_source() {
    let product =
        "v_mov_b32 v2, 1.0; s_nop 1; v_mul_f32_dpp v1, -v2, v2 row_shr:1 row_mask:15 bank_mask:15 bound_ctrl:0";
    expect("gfx900", product, |lane| if lane % 16 == 0 { -0f32 } else { -1f32 }.to_bits());
}

#[test]
fn dpp_skips_or_zeroes_lanes_without_a_source() {
    let shift = "v_mov_b32 v1, 99; v_mov_b32_dpp v1, v0 row_shr:1 row_mask:7 bank_mask:15";
    expect("gfx900", shift, |lane| if lane % 16 == 0 || lane >= 48 { 99 } else { lane - 1 });
    expect("gfx900", &format!("{shift} bound_ctrl:0"), |lane| match lane {
        48.. => 99,
        _ if lane % 16 == 0 => 0,
        _ => lane - 1,
    });
    expect("gfx1100", "v_mov_b32_dpp v1, v0 dpp8:[7,6,5,4,3,2,1,0]", |lane| lane ^ 7);
}

#[test]
fn dpp_permutes_the_second_source_of_reversed_integer_opcodes() {
    let swap = "quad_perm:[1,0,3,2] row_mask:15 bank_mask:15";
    let difference = |lane: u32| (4 * (lane ^ 1)).wrapping_sub(lane);
    expect("gfx900", &format!("v_subrev_u32 v1, v0, v15 {swap}"), difference);
    expect("gfx1200", &format!("v_subrev_nc_u32 v1, v0, v15 {swap}"), difference);
    expect("gfx900", &format!("v_lshlrev_b32 v1, v0, v15 {swap}"), |lane| (4 * (lane ^ 1)) << (lane % 32));
    expect("gfx1100", &format!("v_lshlrev_b32 v1, v0, v15 {swap}"), |lane| (4 * lane) << ((lane ^ 1) % 32));
    let floats = format!("v_cvt_f32_u32 v2, v0; v_cvt_f32_u32 v3, v15; v_subrev_f32 v1, v2, v3 {swap}");
    expect("gfx900", &floats, |lane| ((4 * lane) as f32 - (lane ^ 1) as f32).to_bits());
}

#[test]
fn a_mixed_fma_rounds_to_half_once_on_rdna() {
    // 1 + 2^-11 + 2^-30 is a tie between two halves only after rounding to `f32`.
    let sum = "v_mov_b32 v1, 0; v_mov_b32 v2, 0x3a000010; v_fma_mixlo_f16 v1, 1.0, 1.0, v2";
    expect("gfx1100", sum, |_| 0x3c01);
    expect("gfx942", sum, |_| 0x3c00);
}

#[test]
fn an_unfused_mix_flushes_half_denormals() {
    let setup = "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 4), 15; v_mov_b32 v2, 1";
    expect("gfx900", &format!("{setup}; v_mad_mix_f32 v1, v2, 1.0, 0 op_sel_hi:[1,0,0]"), |_| 0);
    expect("gfx906", &format!("{setup}; v_fma_mix_f32 v1, v2, 1.0, 0 op_sel_hi:[1,0,0]"), |_| 0x3380_0000);
    expect("gfx900", &format!("{setup}; v_mov_b32 v1, 0x33800000; v_mad_mixhi_f16 v1, v1, 1.0, 0"), |_| 0);
}

#[test]
fn a_clamp_applies_to_both_halves_of_a_packed_conversion() {
    expect("gfx1100", "v_mov_b32 v2, -4.0; v_cvt_pk_rtz_f16_f32 v1, 4.0, v2 clamp", |_| 0x3c00);
    expect("gfx950", "v_mov_b32 v2, 0.5; v_cvt_pk_bf16_f32 v1, 4.0, v2 clamp", |_| 0x3f00_3f80);
}

#[test]
fn scaled_conversions_divide_to_narrow_and_multiply_to_widen() {
    // 12 and -1, over 4, are the codes 5 and 8 + 0: a quarter is a tie between 0 and 0.5.
    let narrow =
        "v_mov_b32 v1, -1; v_mov_b32 v2, 0x41400000; v_cvt_scalef32_pk_fp4_f32 v1, v2, -1.0, 4.0 op_sel:[0,0,1,0]";
    expect("gfx950", narrow, |_| 0xffff_85ff);
    expect("gfx950", &format!("{narrow}; v_cvt_scalef32_pk_f16_fp4 v1, v1, 2.0 op_sel:[1,0,0]"), |_| 0x8000_4600);
    // 6-bit codes straddle registers: the sixth lies in bits 30 to 35.
    let sixth = "v_mov_b32 v8, 0; v_mov_b32 v9, 3; .irp r, 10, 11, 12, 13; v_mov_b32 v\\r, 0; .endr";
    let widen = "v_cvt_scalef32_pk32_f16_fp6 v[16:31], v[8:13], 2.0; v_cvt_scalef32_pk32_fp6_f16 v[0:5], v[16:31], 1.0";
    expect("gfx950", &format!("{sixth}; {widen}; v_add_u32 v1, v1, v18"), |_| 0x4200_0005);
}

#[test]
fn an_8_bit_overflow_saturates_only_by_the_mode() {
    let narrow = "v_mov_b32 v1, 0; v_mov_b32 v2, 0x44000000; v_cvt_scalef32_pk_fp8_f32 v1, v2, 1.0, 1.0";
    expect("gfx950", narrow, |_| 0x387f);
    expect("gfx950", &format!("s_setreg_imm32_b32 hwreg(HW_REG_MODE, 23, 1), 1; {narrow}"), |_| 0x387e);
}

#[test]
fn stochastic_rounding_goes_up_as_often_as_the_lost_part_says() {
    // 1.03125 lies a quarter of the way from 1 to 1.125.
    let body = "v_mov_b32 v1, 0; v_mov_b32 v2, 0x3f840000; v_lshlrev_b32 v3, 26, v0; v_cvt_scalef32_sr_fp8_f32 v1, v2, v3, 1.0";
    expect("gfx950", body, |lane| 0x38 + u32::from(lane >= 48));
}

#[test]
fn a_scaled_mfma_scales_each_block() {
    // Every FP4 value is 1. Lanes 0 to 15 have the first block of A, which counts twice.
    let ones = ".irp r, 4, 5, 6, 7; v_mov_b32 v\\r, 0x22222222; .endr";
    let scales =
        "v_cmp_gt_u32 vcc, 16, v0; v_mov_b32 v3, 127; v_addc_co_u32 v2, vcc, 0, v3, vcc; v_lshlrev_b32 v2, 8, v2";
    let product = "v_mfma_scale_f32_16x16x128_f8f6f4 v[8:11], v[4:7], v[4:7], 0, v2, v3 op_sel:[1,0,0] op_sel_hi:[0,0,0] cbsz:4 blgp:4";
    expect("gfx950", &format!("{ones}; {scales}; {product}; v_cvt_u32_f32 v1, v9"), |_| 160);
}

#[test]
fn a_sparse_factor_has_its_values_where_the_indices_say() {
    // A is all ones. The second set of indices picks the bytes 2 and 8 from each word of B, and the first 1 and 4.
    let factors =
        ".irp r, 2, 3; v_mov_b32 v\\r, 0x01010101; .endr; .irp r, 4, 5, 6, 7; v_mov_b32 v\\r, 0x08040201; .endr";
    let setup =
        format!("{factors}; v_mov_b32 v1, 0xdddd8888; .irp r, 8, 9, 10, 11, 12, 13, 14, 15; v_mov_b32 v\\r, 1; .endr");
    let result = "v_mov_b32 v1, v9; v_lshlrev_b32 v15, 2, v0";
    for (set, sum) in [(0, 5), (1, 10)] {
        let product = format!("v_smfmac_i32_16x16x64_i8 v[8:11], v[2:3], v[4:7], v1 abid:{set}");
        expect("gfx942", &format!("{setup}; {product}; {result}"), |_| 1 + 16 * sum);
        let product = format!("v_swmmac_i32_16x16x32_iu8 v[8:15], v[2:3], v[4:7], v1 index_key:{set}");
        expect("gfx1200", &format!("{setup}; {product}; {result}"), |_| 1 + 8 * sum);
    }
}

#[test]
fn masked_differences_slide_into_four_words() {
    let setup = "v_mov_b32 v2, 0x04030201; v_mov_b32 v3, 0x08070605; .irp r, 4, 5, 6, 7; v_mov_b32 v\\r, v0; .endr";
    let body = format!("{setup}; v_mqsad_u32_u8 v[8:11], v[2:3], 1, v[4:7]; v_mov_b32 v1, v11");
    expect("gfx900", &body, |lane| lane + 3);
}

#[test]
fn a_direct_load_broadcasts_the_type_that_m0_names() {
    let store = "v_mov_b32 v2, 4; v_mov_b32 v3, 0x1280; ds_store_b32 v2, v3; s_waitcnt 0";
    for (m0, value) in [(0x0_0004, 0x80), (0x2_0004, 0x1280), (0x4_0004, 0xffff_ff80)] {
        expect("gfx1100", &format!("{store}; s_mov_b32 m0, {m0}; lds_direct_load v1; s_waitcnt 0"), |_| value);
    }
}

#[test]
fn a_transposing_load_gives_each_lane_a_column() {
    let fill = "v_lshlrev_b32 v2, 1, v0; ds_write_b16 v2, v0; v_and_b32 v2, 15, v0; v_lshlrev_b32 v2, 3, v2";
    let body = format!("{fill}; ds_read_b64_tr_b16 v[4:5], v2; s_waitcnt 0; v_mov_b32 v1, v5");
    expect("gfx950", &body, |lane| (48 + lane % 16) << 16 | (32 + lane % 16));
}

#[test]
fn a_swizzled_buffer_interleaves_the_elements_of_its_records() {
    // Records of 16 bytes, elements of 4, and 8 records side by side.
    let setup = "s_mov_b32 s16, s20; s_or_b32 s17, s21, 0x40100000; s_mov_b32 s18, 16; s_mov_b32 s19, 0x01027000";
    let body =
        format!("{setup}; v_and_b32 v2, 15, v0; buffer_load_b64 v[0:1], v2, s[16:19], 0 idxen offset:4; s_waitcnt 0");
    // The first wave has stored its results by the time that the second loads.
    let expected: Vec<_> = (0..32).map(|lane| 100 + lane % 16 / 8 * 32 + 2 * 8 + lane % 8).collect();
    assert_eq!(run("gfx1100", &body).unwrap()[..32], expected);
}

#[test]
fn two_addresses_are_exchanged_at_once() {
    let fill =
        "v_lshlrev_b32 v2, 3, v0; v_and_b32 v2, 0xff, v2; v_mov_b32 v3, 7; ds_store_2addr_b32 v2, v0, v3 offset1:1";
    let swap = "ds_storexchg_2addr_rtn_b32 v[2:3], v2, v3, v2 offset1:1; s_waitcnt 0; v_lshl_or_b32 v1, v3, 8, v2";
    expect("gfx1100", &format!("{fill}; {swap}"), |lane| 7 << 8 | lane);
}

#[test]
fn a_permutation_of_64_lanes_does_nothing_in_wave32() {
    expect("gfx1100", "v_mov_b32 v1, 7; v_permlane64_b32 v1, v0", |_| 7);
}

#[test]
fn a_division_is_flagged_for_zero_and_for_a_quotient_that_may_be_denormal() {
    let flag = |numerator| {
        format!("v_mov_b32 v2, {numerator}; v_div_scale_f32 v3, vcc_lo, v2, 1.0, v2; v_cndmask_b32 v1, 0, 1, vcc_lo")
    };
    for (numerator, set) in [("0", 1), ("0x800000", 1), ("0x1000000", 0)] {
        expect("gfx1100", &flag(numerator), |_| set);
    }
}

#[test]
fn lanes_are_permuted() {
    expect("gfx1100", "v_mov_b32 v1, 0; v_permlanex16_b32 v1, v0, 0, -1", |lane| {
        (lane ^ 16) & !15 | ((lane & 8) / 8 * 15)
    });
    expect("gfx900", "ds_swizzle_b32 v1, v0 offset:swizzle(SWAP,4); s_waitcnt 0", |lane| lane ^ 4);
    expect("gfx900", "ds_bpermute_b32 v1, v15, v0 offset:8; s_waitcnt 0", |lane| (lane + 2) % 64);
    expect("gfx900", "ds_permute_b32 v1, v15, v0 offset:8; s_waitcnt 0", |lane| (lane + 62) % 64);
}

#[test]
fn both_halves_of_a_pair_read_before_either_writes() {
    expect("gfx1100", "v_mov_b32 v1, 7; v_mov_b32 v2, v0; v_dual_mov_b32 v2, v1 :: v_dual_mov_b32 v1, v2", |lane| lane);
    expect("gfx1100", "v_mov_b32 v1, v0; v_pk_add_u16 v1, v1, 0 op_sel:[1,0] op_sel_hi:[0,0]", |lane| lane << 16);
}

#[test]
fn clamped_integers_saturate() {
    expect("gfx1100", "v_sub_nc_u32 v1, 5, v0 clamp", |lane| 5u32.saturating_sub(lane));
    expect("gfx1100", "v_add_nc_i32 v1, 0x7ffffff0, v0 clamp", |lane| (0x7fff_fff0 + lane).min(0x7fff_ffff));
}

#[test]
fn a_buffer_reads_zero_beyond_its_records() {
    let body = "s_mov_b32 s22, 40; s_mov_b32 s23, 0x31027000; buffer_load_b32 v1, v15, s[20:23], 0 offen; s_waitcnt 0";
    expect("gfx1100", body, |lane| if lane < 10 { 100 + lane } else { 0 });
}

#[test]
fn a_typed_buffer_converts() {
    let format = "format:[BUF_FMT_8_8_USCALED]";
    let body = format!(
        "s_mov_b32 s22, -1; s_mov_b32 s23, 0x31027000; tbuffer_load_format_x v1, v15, s[20:23], 0 {format} offen"
    );
    expect("gfx1100", &format!("{body}; s_waitcnt 0"), |lane| ((100 + lane) as f32).to_bits());
}

#[test]
fn atomics_go_lane_by_lane() {
    let body = "v_mov_b32 v2, 0; v_mov_b32 v3, 9; ds_write_b32 v2, v2; ds_inc_rtn_u32 v1, v2, v3; s_waitcnt 0";
    expect("gfx900", body, |lane| lane % 10);
}

#[test]
fn an_mfma_has_a_block_in_each_quad() {
    let body = "v_cvt_f32_u32 v2, v0; v_mfma_f32_4x4x1_16b_f32 v[4:7], v2, v2, 1.0; v_cvt_u32_f32 v1, v6";
    expect("gfx942", body, |lane| (lane / 4 * 4 + 2) * lane + 1);
}

#[test]
fn independent_work_hides_a_load() {
    let (load, work) = ("global_load_b32 v1, v15, s[20:21]", "v_mov_b32 v2, 0;".repeat(50));
    let statistics = |body: String| launch(&kernel("gfx1100", &body)).unwrap().statistics;
    let (hidden, exposed) =
        (statistics(format!("{load}; {work} s_waitcnt 0")), statistics(format!("{load}; s_waitcnt 0; {work}")));
    assert_eq!((hidden.waves, hidden.instructions(), exposed.instructions()), (2, 2 * 53, 2 * 53));
    assert_eq!(exposed.latency_cycles - hidden.latency_cycles, 2 * 50);
}
