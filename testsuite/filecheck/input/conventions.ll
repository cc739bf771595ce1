; Arguments and results travel in the registers that llc uses.
; RUN: rgc -mcpu=gfx900 -mtriple=amdgcn-amd-amdpal < %s | FileCheck %s
; RUN: llc -mcpu=gfx900 -mtriple=amdgcn-amd-amdpal < %s | FileCheck %s

; CHECK-LABEL: halves_share_a_register:
; CHECK: v_mov_b32_e32 v0, v2
define i32 @halves_share_a_register(<3 x half> %a, i32 %b) {
  ret i32 %b
}

; CHECK-LABEL: bytes_and_booleans_do_not:
; CHECK: v_mov_b32_e32 v0, v5
define i32 @bytes_and_booleans_do_not(<3 x i8> %a, <2 x i1> %b, i32 %c) {
  ret i32 %c
}

; CHECK-LABEL: aggregates_are_flattened:
; CHECK: v_mov_b32_e32 v0, v5
define i32 @aggregates_are_flattened({ i8, [2 x i48] } %a, i32 %b) {
  ret i32 %b
}

; CHECK-LABEL: extended_result:
; CHECK: v_bfe_i32 v0, v0, 0, 8
define signext i8 @extended_result(i8 %a) {
  ret i8 %a
}

; CHECK-LABEL: large_result_goes_to_memory:
; CHECK: buffer_store_dword v1, v0, s[0:3], 0 offen offset:12
define [33 x i32] @large_result_goes_to_memory(i32 %a) {
  %result = insertvalue [33 x i32] poison, i32 %a, 3
  ret [33 x i32] %result
}

; CHECK-LABEL: shader_returns_a_double_as_integers:
; CHECK-DAG: v_readfirstlane_b32 s0, v0
; CHECK-DAG: v_readfirstlane_b32 s1, v1
define amdgpu_ps double @shader_returns_a_double_as_integers(double %a) {
  ret double %a
}
