; On gfx1150 a wave drops its priority after each run of exports.
; RUN: rgc -mcpu=gfx1150 -amdgpu-enable-delay-alu=0 < %s | FileCheck %s --check-prefixes=CHECK,GFX115
; RUN: rgc -mcpu=gfx1100 -amdgpu-enable-delay-alu=0 < %s | FileCheck %s

; The message that frees the VGPRs comes after the wait for the export.
; CHECK-LABEL: export_then_dealloc:
; CHECK: exp mrt0
; GFX115-NEXT: s_setprio 0
; GFX115-NEXT: s_waitcnt_expcnt null, 0x0
; CHECK: s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
define amdgpu_ps void @export_then_dealloc(ptr addrspace(1) inreg %p, float %b) {
  call void asm sideeffect "", "~{v120}"()
  store float %b, ptr addrspace(1) %p
  call void @llvm.amdgcn.sched.barrier(i32 0)
  call void @llvm.amdgcn.exp.f32(i32 0, i32 15, float %b, float %b, float %b, float %b, i1 true, i1 true)
  ret void
}

; LLVM assumes that a compute shader has no exports.
; CHECK-LABEL: export_from_compute:
; GFX115: s_setprio 2
; CHECK: exp pos0
; GFX115-NEXT: s_setprio 0
define amdgpu_cs void @export_from_compute(float %b, i32 inreg %row) {
  call void @llvm.amdgcn.exp.row.f32(i32 12, i32 15, float %b, float %b, float %b, float %b, i1 true, i32 %row)
  ret void
}
