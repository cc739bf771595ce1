; Halves are interpolated under rounding towards zero, and nothing else is.
; RUN: rgc -mcpu=gfx803 < %s | FileCheck %s
; RUN: rgc -mcpu=gfx900 < %s | FileCheck %s
; RUN: rgc -mcpu=gfx1030 -O0 < %s | FileCheck %s
; RUN: rgc check -mcpu=gfx900 %s

; CHECK-LABEL: arithmetic_between:
; CHECK: s_setreg_imm32_b32 hwreg(HW_REG_MODE, 2, 2), 0x3
; CHECK-NOT: s_setreg
; CHECK: v_interp_p1ll_f16
; CHECK-NOT: s_setreg
; CHECK: v_interp_p2_f16
; CHECK-NEXT: s_setreg_imm32_b32 hwreg(HW_REG_MODE, 2, 2), 0x0
; CHECK: v_add_f16
; CHECK: s_setreg_imm32_b32 hwreg(HW_REG_MODE, 2, 2), 0x3
; CHECK: v_interp_p1ll_f16
; CHECK: s_setreg_imm32_b32 hwreg(HW_REG_MODE, 2, 2), 0x0
define amdgpu_ps float @arithmetic_between(i32 inreg %primitive, float %i, float %j) {
  %partial = call float @llvm.amdgcn.interp.p1.f16(float %i, i32 1, i32 2, i1 false, i32 %primitive)
  %value = call half @llvm.amdgcn.interp.p2.f16(float %partial, float %j, i32 1, i32 2, i1 false, i32 %primitive)
  %sum = fadd half %value, 0xH2E66
  %weight = fpext half %sum to float
  %next = call float @llvm.amdgcn.interp.p1.f16(float %weight, i32 0, i32 0, i1 true, i32 %primitive)
  ret float %next
}

; CHECK-LABEL: floats:
; CHECK-NOT: s_setreg
; CHECK: v_interp_p1_f32
; CHECK-NOT: s_setreg
define amdgpu_ps float @floats(i32 inreg %primitive, float %i) {
  %partial = call float @llvm.amdgcn.interp.p1(float %i, i32 1, i32 2, i32 %primitive)
  ret float %partial
}
