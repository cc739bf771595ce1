//! Each strict finding, beside the nearest code that must pass.

use rgc_emu::RunError;

use crate::{kernel, launch, run};

/// `body` has a `{}`. With `bad` there the run must stop with `message`, and with `good` it must not stop.
#[track_caller]
fn check(gpu: &str, body: &str, [bad, good]: [&str; 2], message: &str) {
    let error = run(gpu, &body.replace("{}", bad)).expect_err("the faulty kernel passes").to_string();
    assert!(error.contains(message), "{error}");
    run(gpu, &body.replace("{}", good)).unwrap();
}

const LOAD_V1: &str = "global_load_dword v1, v15, s[20:21]";
const LOAD_V2: &str = "global_load_dword v2, v15, s[20:21]";

#[test]
fn a_fault_names_the_instruction_the_wave_and_the_lane() {
    let Err(RunError::Fault(fault)) = run("gfx1100", "global_load_b32 v1, v15, s[20:21] offset:12; s_waitcnt 0") else {
        panic!("no fault")
    };
    assert_eq!((fault.location.as_str(), fault.wave, fault.lane), ("k+0x10", 1, Some(29)));
    assert_eq!(fault.instruction, "global_load_b32 v1, v15, s[20:21] offset:12");
}

#[test]
fn vector_loads_complete_in_order() {
    let body = format!("{LOAD_V1}; {LOAD_V2}; {{}}");
    check("gfx900", &body, ["s_waitcnt vmcnt(2)", "s_waitcnt vmcnt(1)"], "v1 is used while the load at k+0x10");
    check("gfx1200", &body, ["s_wait_dscnt 0", "s_wait_loadcnt 1"], "v1 is used");
}

#[test]
fn stores_share_the_load_counter_only_on_gcn() {
    let body = format!("{LOAD_V1}; global_store_dword v15, v0, s[20:21]; s_waitcnt vmcnt({{}})");
    check("gfx900", &body, ["2", "1"], "v1 is used");
    check("gfx1100", &body, ["1", "0"], "v1 is used");
}

#[test]
fn scalar_loads_complete_in_any_order() {
    let body = "s_load_dword s4, s[20:21], 0; s_load_dword s5, s[20:21], 4; s_waitcnt lgkmcnt({}); v_mov_b32 v1, s4";
    check("gfx1100", body, ["1", "0"], "s4 is used");
}

#[test]
fn a_flat_load_needs_both_counters() {
    let body = "v_mov_b32 v2, s20; v_mov_b32 v3, s21; flat_load_dword v1, v[2:3]; s_waitcnt vmcnt(0) {}";
    check("gfx900", body, ["", "lgkmcnt(0)"], "v1 is used");
}

#[test]
fn flat_loads_that_miss_lds_are_in_order_on_gfx8() {
    let load =
        "flat_load_dword v1, v[2:3]; flat_load_dword v4, v[2:3]; s_waitcnt vmcnt(1); v_mov_b32 v5, v1; s_waitcnt 0";
    let outcome = |high: &str| launch(&kernel("gfx803", &format!("v_mov_b32 v2, {high}; {load}")));
    outcome("s20; v_mov_b32 v3, s21").unwrap();
    assert!(outcome("0; v_mov_b32 v3, 0x10000").unwrap_err().to_string().contains("v1 is used"));
}

#[test]
fn only_a_load_of_the_same_kind_may_overwrite_a_pending_one() {
    check("gfx1100", &format!("{LOAD_V1}; {{}}; s_waitcnt 0"), ["v_mov_b32 v1, 0", LOAD_V1], "v1 is used");
    check("gfx1100", &format!("{LOAD_V1}; {{}}; s_waitcnt 0"), ["ds_load_b32 v1, v15", LOAD_V1], "v1 is used");
}

#[test]
fn an_undefined_address_is_reported() {
    let body = "v_and_b32 v3, {}, v7; global_load_b32 v1, v3, s[20:21]; s_waitcnt 0";
    check("gfx1100", body, ["4", "0"], "v3 decides an address; it comes from never-written bits of v7");
}

#[test]
fn an_undefined_branch_is_reported() {
    check("gfx900", "v_mov_b32 v1, 0; s_cmp_eq_u32 {}, 0; s_cbranch_scc1 0", ["s9", "s20"], "scc decides a branch");
    check("gfx1100", "v_mov_b32 v1, 0; v_cmpx_lt_i32 5, {}", ["v7", "v0"], "exec_lo decides which lanes run");
}

#[test]
fn an_undefined_result_is_reported() {
    let message = "stored at byte 0 of the buffer of argument 0; it comes from never-written bits of v7";
    check("gfx1100", "v_mov_b32 v2, v7; v_add_f32 v1, v0, {}", ["v2", "v0"], message);
    check("gfx1100", "v_xor_b32 v1, v7, {}", ["v8", "v7"], message);
}

#[test]
fn halves_and_lanes_are_defined_one_by_one() {
    check(
        "gfx1100",
        "v_add_f16 v2.l, v0.l, v0.l; v_and_b32 v1, {}, v2",
        ["0x1ffff", "0xffff"],
        "undefined value is stored",
    );
    check("gfx1100", "v_mov_b16 v1.l, 1; {}", ["", "v_mov_b16 v1.h, 2"], "undefined value is stored");
    let body = "s_mov_b32 exec_lo, 0xffff; v_mov_b32 v1, 1; s_mov_b32 exec_lo, {}";
    check("gfx1100", body, ["0x1ffff", "0xff"], "lane 16");
}

#[test]
fn three_xors_swap_a_defined_and_an_undefined_register() {
    let swap = "v_mov_b32 v2, v0; v_xor_b32 v1, v1, v2; v_xor_b32 v2, v1, v2; v_xor_b32 v1, v1, v2";
    assert_eq!(run("gfx900", swap).unwrap(), Vec::from_iter(0..64));
    check("gfx900", &format!("{swap}; {{}}"), ["v_mov_b32 v1, v2", ""], "undefined value is stored");
}

#[test]
fn a_lane_mask_may_be_undefined_in_inactive_lanes() {
    let body = "s_mov_b32 exec_lo, 0xff; s_or_b32 s9, s9, {}; v_cndmask_b32 v1, 1, 2, s9";
    check("gfx1100", body, ["0x7f", "exec_lo"], "lane 7");
}

#[test]
fn undefined_bits_survive_in_scratch_and_lds() {
    let body = "scratch_store_b32 off, {}, off; scratch_load_b32 v1, off, off; s_waitcnt 0";
    check("gfx1100", body, ["v7", "v0"], "undefined value is stored");
    check(
        "gfx900",
        "{}; ds_read_b32 v1, v15; s_waitcnt 0",
        ["", "ds_write_b32 v15, v0"],
        "memory that was never written",
    );
}

#[test]
fn a_missing_barrier_shows() {
    let body = "ds_store_b32 v15, v0; s_waitcnt 0; {}; v_xor_b32 v2, 128, v15; ds_load_b32 v1, v2; s_waitcnt 0";
    check("gfx1100", body, ["", "s_barrier"], "memory that was never written");
}

#[test]
fn accesses_stay_in_range() {
    let body = "global_load_dword v1, v15, s[20:21] offset:{}; s_waitcnt 0";
    check("gfx900", body, ["-4", "0"], "4 bytes at offset -4 of the buffer of argument 0, which has 256 bytes");
    check("gfx900", "v_mov_b32 v1, 0; ds_write_b32 v15, v1 offset:{}", ["1", "0"], "offset 253 of LDS");
    check("gfx1100", "v_mov_b32 v1, 0; scratch_store_b32 off, v1, off offset:{}", ["16", "12"], "offset 16 of scratch");
    check("gfx900", "v_mov_b32 v1, 0; global_store_dword v1, v1, {}", ["s[0:1]", "s[20:21]"], "read-only");
    check("gfx900", "v_mov_b32 v1, 0; s_and_b32 s21, s21, {}", ["0xff", "-1"], "is in no buffer");
}

#[test]
fn registers_stay_within_those_declared() {
    check("gfx1100", "v_mov_b32 v1, 0; v_mov_b32 {}, 0", ["v16", "v14"], "v16 is beyond the 16 declared");
    check("gfx900", "v_mov_b32 v1, 0; s_mov_b32 {}, 0", ["s40", "s23"], "s40 is beyond");
    check("gfx1100", "v_mov_b32 v1, 0; s_mov_b32 m0, {}; v_movreld_b32 v2, 0", ["14", "12"], "v16 is beyond");
}

#[test]
fn flat_scratch_must_be_set_up() {
    let body = "v_mov_b32 v1, 0; s_mov_b64 s[4:5], {}; v_mov_b32 v3, s5; v_mov_b32 v2, 0; flat_store_dword v[2:3], v1";
    check("gfx900", body, ["src_private_base", "src_shared_base"], "has not been set up");
}

#[test]
fn a_wave_must_end_properly() {
    check("gfx900", "v_mov_b32 v1, 0; s_branch {}", ["-1", "0"], "has not ended after 1000 instructions");
    check("gfx900", "v_mov_b32 v1, 0; s_trap {}", ["2", "3"], "traps");
    check(
        "gfx900",
        "v_mov_b32 v1, 0; s_getpc_b64 s[4:5]; s_add_u32 s4, s4, {}; s_setpc_b64 s[4:5]",
        ["10", "8"],
        "no code",
    );
}

#[test]
fn two_scratch_bases_must_not_carry_on_gfx11() {
    let body = "v_mov_b32 v1, 3; s_mov_b32 s2, {}; scratch_store_b8 v1, v0, s2";
    check("gfx1100", body, ["1", "4"], "carry out of their low two bits");
    run("gfx1200", &body.replace("{}", "1")).unwrap();
}

#[test]
fn a_trap_on_gfx8_needs_the_queue() {
    let message = |gpu| launch(&kernel(gpu, "s_trap 2")).unwrap_err().to_string();
    assert!(message("gfx803").contains("without the queue's address"));
    assert!(message("gfx900").contains("the kernel traps (s_trap 2)"));
}

#[test]
fn a_flat_access_to_the_stack_on_gfx8_is_one_dword() {
    let message = |load| {
        launch(&kernel("gfx803", &format!("v_mov_b32 v2, 0; v_mov_b32 v3, 0x20000; {load}, v[2:3]")))
            .unwrap_err()
            .to_string()
    };
    assert!(message("flat_load_dwordx2 v[4:5]").contains("several dwords"));
    assert!(message("flat_load_dword v4").contains("has not been set up"));
}
