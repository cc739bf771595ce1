; The cheap expansions are taken where they are right, and only there.
; RUN: rgc -mcpu=gfx1100 < %s | FileCheck %s

; CHECK-LABEL: small_dividend:
; CHECK-NOT: v_mul_hi_u32
; CHECK: v_rcp_iflag_f32
; CHECK-NOT: v_mul_hi_u32
define i32 @small_dividend(i32 %a, i32 %b) {
  %small = lshr i32 %a, 11
  %quotient = udiv i32 %small, %b
  ret i32 %quotient
}

; CHECK-LABEL: one_bit_too_large:
; CHECK: v_mul_hi_u32
define i32 @one_bit_too_large(i32 %a, i32 %b) {
  %large = lshr i32 %a, 10
  %quotient = udiv i32 %large, %b
  ret i32 %quotient
}

; CHECK-LABEL: small_by_constant:
; CHECK: v_mul_u32_u24
; CHECK-NEXT: {{s_delay_alu|v_lshrrev_b32}}
define i32 @small_by_constant(i32 %a) {
  %small = and i32 %a, 1023
  %quotient = udiv i32 %small, 7
  ret i32 %quotient
}

; CHECK-LABEL: quotient_and_remainder_share:
; CHECK: v_rcp_iflag_f32
; CHECK-NOT: v_rcp_iflag_f32
define { i64, i64 } @quotient_and_remainder_share(i64 %a, i64 %b) {
  %quotient = udiv i64 %a, %b
  %remainder = urem i64 %a, %b
  %first = insertvalue { i64, i64 } poison, i64 %quotient, 0
  %both = insertvalue { i64, i64 } %first, i64 %remainder, 1
  ret { i64, i64 } %both
}

; CHECK-LABEL: only_the_argument_may_signal:
; CHECK-NOT: v{{(_dual)?}}_max_f32{{(_e32)?}} v{{[0-9]+}}, v0, v0
; CHECK: _max_f32{{(_e32)?}} v{{[0-9]+}}, v1, v1
; CHECK: v_min_f32
define float @only_the_argument_may_signal(float %a, float %b) {
  %sum = fadd float %a, 1.0
  %least = call float @llvm.minnum(float %sum, float %b)
  ret float %least
}

; CHECK-LABEL: reciprocal_root:
; CHECK: v_rsq_f32
; CHECK-NOT: v_rcp_f32
define float @reciprocal_root(float %a) {
  %root = call contract afn float @llvm.sqrt(float %a)
  %inverse = fdiv contract afn float 1.0, %root
  ret float %inverse
}

; CHECK-LABEL: division_while_flushing:
; CHECK: s_denorm_mode 15
; CHECK-COUNT-5: v_fma
; CHECK: s_denorm_mode 12
; CHECK: v_div_fmas_f32
define float @division_while_flushing(float %a, float %b) "denormal-fp-math-f32"="preserve-sign" {
  %quotient = fdiv float %a, %b
  ret float %quotient
}
