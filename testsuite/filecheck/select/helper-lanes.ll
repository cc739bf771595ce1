; In a pixel shader that has helper lanes, they take part in every operation between lanes, also after the last derivative.
; RUN: rgc -mcpu=gfx1100 < %s | FileCheck %s

; CHECK-LABEL: with_helpers:
; CHECK: s_wqm_b32 exec_lo, exec_lo
; CHECK-NOT: s_and_b32 exec_lo
; CHECK: v_cmp_lt_f32
; CHECK-NOT: s_and_b32 exec_lo
; CHECK: v_cmp_lt_f32
; CHECK-NOT: s_and_b32 exec_lo
; CHECK: v_readfirstlane_b32
define amdgpu_ps <4 x float> @with_helpers(float %x) {
  %above = fcmp ogt float %x, 1.0
  %before = call i32 @llvm.amdgcn.ballot.i32(i1 %above)
  %neighbour = call float @llvm.amdgcn.update.dpp.f32(float poison, float %x, i32 177, i32 15, i32 15, i1 true)
  %derivative = call float @llvm.amdgcn.wqm.f32(float %neighbour)
  %below = fcmp olt float %derivative, %x
  %after = call i32 @llvm.amdgcn.ballot.i32(i1 %below)
  %first = call float @llvm.amdgcn.readfirstlane.f32(float %derivative)
  %b = bitcast i32 %before to float
  %a = bitcast i32 %after to float
  %r0 = insertelement <4 x float> zeroinitializer, float %b, i32 0
  %r1 = insertelement <4 x float> %r0, float %a, i32 1
  %r = insertelement <4 x float> %r1, float %first, i32 2
  ret <4 x float> %r
}

; Operations between lanes start no helpers.
; CHECK-LABEL: without_helpers:
; CHECK-NOT: s_wqm
define amdgpu_ps float @without_helpers(float %x) {
  %first = call float @llvm.amdgcn.readfirstlane.f32(float %x)
  ret float %first
}
