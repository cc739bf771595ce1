; RUN: rgc -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: times_nine:
; CHECK: v_lshl_add_u32 v0, v0, 3, v0
define i32 @times_nine(i32 %x) {
  %r = mul i32 %x, 9
  ret i32 %r
}

; CHECK-LABEL: test_of_remainder:
; CHECK-NOT: v_mul_hi
; CHECK: v_alignbit_b32
; CHECK-NOT: v_mul
; CHECK: s_setpc_b64
define i1 @test_of_remainder(i32 %x) {
  %rest = urem i32 %x, 28
  %r = icmp eq i32 %rest, 3
  ret i1 %r
}

; CHECK-LABEL: remainder_needed_too:
; CHECK: v_mul_hi_u32
; CHECK-NOT: v_alignbit_b32
; CHECK: s_setpc_b64
define i32 @remainder_needed_too(i32 %x) {
  %rest = urem i32 %x, 28
  %is_three = icmp eq i32 %rest, 3
  %r = select i1 %is_three, i32 %x, i32 %rest
  ret i32 %r
}

; CHECK-LABEL: product_into_half:
; CHECK: v_fma_mixlo_f16 v0, v0, v1, neg(0)
define half @product_into_half(float %a, float %b) {
  %product = fmul contract float %a, %b
  %r = fptrunc contract float %product to half
  ret half %r
}

; CHECK-LABEL: rounded_twice:
; CHECK: v_mul_f32
; CHECK: v_cvt_f16_f32
define half @rounded_twice(float %a, float %b) {
  %product = fmul float %a, %b
  %r = fptrunc contract float %product to half
  ret half %r
}

; CHECK-LABEL: double_to_half:
; CHECK-NOT: _f64
; CHECK: v_cvt_f32_f64
; CHECK-NOT: _f64
; CHECK: s_setpc_b64
define half @double_to_half(double %x) {
  %r = fptrunc double %x to half
  ret half %r
}

; Only the reciprocal of a uniform division needs the vector unit.
; CHECK-LABEL: uniform_division:
; CHECK: v_readfirstlane_b32
; CHECK-NOT: v_mul
; CHECK: s_mul_hi_u32
; CHECK-NOT: v_mul
; CHECK: s_setpc_b64
define i32 @uniform_division(i32 inreg %a, i32 inreg %b) {
  %r = udiv i32 %a, %b
  ret i32 %r
}

; RUN: rgc -mcpu=gfx942 < %s | FileCheck %s --check-prefix=CDNA
; CDNA-LABEL: signed_index:
; CDNA-NOT: v_ashrrev_i32
; CDNA: v_mad_i64_i32
define ptr addrspace(1) @signed_index(ptr addrspace(1) %base, i32 %index) {
  %r = getelementptr float, ptr addrspace(1) %base, i32 %index
  ret ptr addrspace(1) %r
}
