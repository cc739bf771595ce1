; A descriptor at a divergent address: the loop goes by the index, and the scalar unit loads inside it.
; RUN: rgc -verify-machineinstrs -mcpu=gfx1100 < %s | FileCheck %s --implicit-check-not=global_load --implicit-check-not=v_readfirstlane

; CHECK: [[LOOP:.LBB.*]]:
; CHECK: v_readfirstlane_b32
; CHECK: s_load_b256 [[DESCRIPTOR:s\[[0-9:]+\]]]
; CHECK: image_sample {{.*}}, [[DESCRIPTOR]]
; CHECK: s_cbranch_execnz [[LOOP]]
target triple = "amdgcn-mesa-mesa3d"
define amdgpu_ps <4 x float> @main(ptr addrspace(4) inreg %set, <4 x i32> inreg %sampler, i32 %index, float %u, float %v) {
  %p = getelementptr <8 x i32>, ptr addrspace(4) %set, i32 %index, !amdgpu.uniform !0
  %t = load <8 x i32>, ptr addrspace(4) %p, align 32, !invariant.load !0
  %r = call <4 x float> @llvm.amdgcn.image.sample.2d.v4f32.f32(i32 15, float %u, float %v, <8 x i32> %t, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  ret <4 x float> %r
}
!0 = !{}
