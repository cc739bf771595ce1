; With 16 banks of LDS, one instruction cannot read both parameters of a half.
; RUN: rgc -mcpu=gfx810 < %s | FileCheck %s --check-prefix=SIXTEEN
; RUN: rgc -mcpu=gfx803 < %s | FileCheck %s --check-prefix=MORE
; SIXTEEN: v_interp_mov_f32{{.*}} [[VERTEX:v[0-9]+]], p0, attr3.x
; SIXTEEN: v_interp_p1lv_f16 v0, v0, attr3.x, [[VERTEX]] high
; MORE: v_interp_p1ll_f16 v0, v0, attr3.x high
define amdgpu_ps float @half(i32 inreg %m0, float %i) {
  %p1 = call float @llvm.amdgcn.interp.p1.f16(float %i, i32 0, i32 3, i1 true, i32 %m0)
  ret float %p1
}

; Nor may the result of the first step take its source's register.
; SIXTEEN-LABEL: single:
; SIXTEEN-NOT: v_interp_p1_f32{{(_e32)?}} [[SAME:v[0-9]+]], [[SAME]],
; SIXTEEN: v_interp_p2_f32
define amdgpu_ps float @single(i32 inreg %m0, float %i, float %j) {
  %p1 = call float @llvm.amdgcn.interp.p1(float %i, i32 1, i32 1, i32 %m0)
  %p2 = call float @llvm.amdgcn.interp.p2(float %p1, float %j, i32 1, i32 1, i32 %m0)
  ret float %p2
}
