; gfx908 accumulates only in AGPRs. Later GPUs accumulate in VGPRs too.
; RUN: rgc -mcpu=gfx908 -verify-machineinstrs < %s | FileCheck %s --check-prefix=GFX908
; RUN: rgc -mcpu=gfx90a -verify-machineinstrs < %s | FileCheck %s --check-prefix=GFX90A

; GFX908-COUNT-4: v_accvgpr_write_b32
; GFX908: v_mfma_f32_16x16x4f32 a[0:3], v4, v5, a[0:3]
; GFX908-COUNT-4: v_accvgpr_read_b32
; GFX90A-NOT: v_accvgpr
; GFX90A: v_mfma_f32_16x16x4f32 v[0:3], v4, v5, v[0:3]
define <4 x float> @multiply(<4 x float> %sum, float %a, float %b) {
  %new = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %a, float %b, <4 x float> %sum, i32 0, i32 0, i32 0)
  ret <4 x float> %new
}
