; "amdgpu-ps-wqm-outputs": results reach their registers before the helper lanes are switched off.
; RUN: for gpu in gfx900 gfx1030; do rgc -mcpu=$gpu -verify-machineinstrs < %s | FileCheck %s; done
target triple = "amdgcn-mesa-mesa3d"

; CHECK-LABEL: prolog:
; CHECK: s_wqm_b{{32|64}} exec
; CHECK-NOT: s_and_b{{32|64}} exec
; CHECK: v_interp_p2_f32
; CHECK: s_and_b{{32|64}} exec
; CHECK-NOT: v_
; CHECK: .Lfunc_end
define amdgpu_ps { i32, float, float, float, float } @prolog(i32 inreg %primitive, float %i, float %j) #0 {
  %a = call float @llvm.amdgcn.interp.p1(float %i, i32 0, i32 0, i32 %primitive)
  %b = call float @llvm.amdgcn.interp.p2(float %a, float %j, i32 0, i32 0, i32 %primitive)
  %r0 = insertvalue { i32, float, float, float, float } { i32 poison, float poison, float poison, float poison, float 1.0 }, float %j, 1
  %r1 = insertvalue { i32, float, float, float, float } %r0, float %b, 2
  %r2 = insertvalue { i32, float, float, float, float } %r1, float %i, 3
  ret { i32, float, float, float, float } %r2
}

; CHECK-LABEL: without:
; CHECK-NOT: s_wqm
define amdgpu_ps float @without(float %i, float %j) {
  ret float %j
}

attributes #0 = { "amdgpu-ps-wqm-outputs" "InitialPSInputAddr"="0xffffff" }
