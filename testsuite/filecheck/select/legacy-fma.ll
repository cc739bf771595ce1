; The addend is in the result's register, and the instruction keeps its long form, which tinygrad's emulator can run.
; RUN: rgc -mcpu=gfx1100 < %s | FileCheck %s

; CHECK: v_fma_dx9_zero_f32 v0, v1, v2, v0
define float @in_place(float %sum, float %a, float %b) {
  %r = call float @llvm.amdgcn.fma.legacy(float %a, float %b, float %sum)
  ret float %r
}
