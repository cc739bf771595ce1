; More SGPRs are live than the lanes set aside can hold, so the rest go to scratch memory with all lanes on.
; RUN: rgc -mcpu=gfx1100 -verify-machineinstrs -register-budget=8 < %s | FileCheck %s

; CHECK: v_writelane_b32 [[CARRIER:v[0-9]+]], s{{[0-9]+}}, 0
; CHECK: s_mov_b32 exec_lo, -1
; CHECK: scratch_store_b32 off, [[CARRIER]], off
; CHECK: scratch_load_b32 [[CARRIER]], off, off
; CHECK: v_readlane_b32 s{{[0-9]+}}, [[CARRIER]], 0
define amdgpu_kernel void @many_scalars() {
  %a = call <16 x i32> asm sideeffect "; define $0", "=s"()
  %b = call <16 x i32> asm sideeffect "; define $0", "=s"()
  %c = call <16 x i32> asm sideeffect "; define $0", "=s"()
  %d = call <16 x i32> asm sideeffect "; define $0", "=s"()
  %e = call <16 x i32> asm sideeffect "; define $0", "=s"()
  call void asm sideeffect "; use $0", "s"(<16 x i32> %a)
  call void asm sideeffect "; use $0", "s"(<16 x i32> %b)
  call void asm sideeffect "; use $0", "s"(<16 x i32> %c)
  call void asm sideeffect "; use $0", "s"(<16 x i32> %d)
  call void asm sideeffect "; use $0", "s"(<16 x i32> %e)
  ret void
}
