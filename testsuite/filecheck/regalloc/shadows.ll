; What runs in the shadow of a matrix product, and the hints that override that. Each kind of instruction is matched
; in full, so the checks give the exact order.
; RUN: rgc -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s --implicit-check-not=v_mfma \
; RUN:   --implicit-check-not=ds_read --implicit-check-not=v_exp --implicit-check-not=v_add_f32

; A product of eight passes hides seven other instructions.
; CHECK-LABEL: shadows:
; CHECK: v_mfma
; CHECK-COUNT-7: v_add_f32
; CHECK: v_mfma
; CHECK-COUNT-7: v_add_f32
; CHECK: v_mfma
define void @shadows(ptr addrspace(3) %p, <4 x float> %c, float %x, float %y) {
  %m0 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %x, float %y, <4 x float> %c, i32 0, i32 0, i32 0)
  %m1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %x, float %y, <4 x float> %m0, i32 0, i32 0, i32 0)
  %m2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %x, float %y, <4 x float> %m1, i32 0, i32 0, i32 0)
  %a0 = fadd float %x, %y
  %a1 = fadd float %a0, %y
  %a2 = fadd float %a1, %y
  %a3 = fadd float %a2, %y
  %a4 = fadd float %a3, %y
  %a5 = fadd float %a4, %y
  %a6 = fadd float %a5, %y
  %a7 = fadd float %a6, %y
  %a8 = fadd float %a7, %y
  %a9 = fadd float %a8, %y
  %a10 = fadd float %a9, %y
  %a11 = fadd float %a10, %y
  %a12 = fadd float %a11, %y
  %a13 = fadd float %a12, %y
  call void asm sideeffect "s_nop 0", "v"(float %a13)
  call void asm sideeffect "s_nop 0", "v"(<4 x float> %m2)
  ret void
}

; CHECK-LABEL: groups:
; CHECK: v_mfma
; CHECK: v_mfma
; CHECK: ds_read
; CHECK: v_mfma
; CHECK: ds_read
; CHECK: ds_read
; CHECK: ds_read
; CHECK: v_mfma
define void @groups(ptr addrspace(3) %p, <4 x float> %c, float %x, float %y) {
  %p0 = getelementptr i8, ptr addrspace(3) %p, i32 1024
  %l0 = load <4 x float>, ptr addrspace(3) %p0
  %p1 = getelementptr i8, ptr addrspace(3) %p, i32 2048
  %l1 = load <4 x float>, ptr addrspace(3) %p1
  %p2 = getelementptr i8, ptr addrspace(3) %p, i32 3072
  %l2 = load <4 x float>, ptr addrspace(3) %p2
  %p3 = getelementptr i8, ptr addrspace(3) %p, i32 4096
  %l3 = load <4 x float>, ptr addrspace(3) %p3
  %m0 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %x, float %y, <4 x float> %c, i32 0, i32 0, i32 0)
  %m1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %x, float %y, <4 x float> %m0, i32 0, i32 0, i32 0)
  %m2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %x, float %y, <4 x float> %m1, i32 0, i32 0, i32 0)
  %m3 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %x, float %y, <4 x float> %m2, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.sched.group.barrier(i32 8, i32 2, i32 0)
  call void @llvm.amdgcn.sched.group.barrier(i32 256, i32 1, i32 0)
  call void @llvm.amdgcn.sched.group.barrier(i32 8, i32 1, i32 0)
  call void @llvm.amdgcn.sched.group.barrier(i32 256, i32 3, i32 0)
  call void @llvm.amdgcn.sched.group.barrier(i32 8, i32 1, i32 0)
  call void asm sideeffect "s_nop 0", "v,v,v,v,v"(<4 x float> %l0, <4 x float> %l1, <4 x float> %l2, <4 x float> %l3, <4 x float> %m3)
  ret void
}

; A group takes what its members need along, and no instruction from after its hint.
; CHECK-LABEL: groups_and_dependences:
; CHECK: ds_read
; CHECK: v_mfma
; CHECK: ds_read
; CHECK: ds_read
; CHECK: ds_read
; CHECK: v_mfma
define void @groups_and_dependences(ptr addrspace(3) %p, <4 x float> %c, float %x, float %y) {
  %p0 = getelementptr i8, ptr addrspace(3) %p, i32 1024
  %l0 = load <4 x float>, ptr addrspace(3) %p0
  %p1 = getelementptr i8, ptr addrspace(3) %p, i32 2048
  %l1 = load <4 x float>, ptr addrspace(3) %p1
  %p2 = getelementptr i8, ptr addrspace(3) %p, i32 3072
  %l2 = load <4 x float>, ptr addrspace(3) %p2
  %p3 = getelementptr i8, ptr addrspace(3) %p, i32 4096
  %l3 = load <4 x float>, ptr addrspace(3) %p3
  %f = extractelement <4 x float> %l2, i32 0
  %m0 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %f, float %y, <4 x float> %c, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.sched.group.barrier(i32 8, i32 2, i32 0)
  call void @llvm.amdgcn.sched.group.barrier(i32 256, i32 3, i32 0)
  %m1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %x, float %y, <4 x float> %m0, i32 0, i32 0, i32 0)
  call void asm sideeffect "s_nop 0", "v,v,v,v,v"(<4 x float> %l0, <4 x float> %l1, <4 x float> %l2, <4 x float> %l3, <4 x float> %m1)
  ret void
}

; CHECK-LABEL: small_gemm:
; CHECK: ds_read
; CHECK: ds_read
; CHECK: v_mfma
; CHECK: ds_read
; CHECK: ds_read
; CHECK: v_mfma
; CHECK: v_mfma
; CHECK: v_mfma
define void @small_gemm(ptr addrspace(3) %p, <4 x float> %c, float %x, float %y) {
  call void @llvm.amdgcn.iglp.opt(i32 0)
  %p0 = getelementptr i8, ptr addrspace(3) %p, i32 1024
  %l0 = load <4 x float>, ptr addrspace(3) %p0
  %p1 = getelementptr i8, ptr addrspace(3) %p, i32 2048
  %l1 = load <4 x float>, ptr addrspace(3) %p1
  %p2 = getelementptr i8, ptr addrspace(3) %p, i32 3072
  %l2 = load <4 x float>, ptr addrspace(3) %p2
  %p3 = getelementptr i8, ptr addrspace(3) %p, i32 4096
  %l3 = load <4 x float>, ptr addrspace(3) %p3
  %m0 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %x, float %y, <4 x float> %c, i32 0, i32 0, i32 0)
  %m1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %x, float %y, <4 x float> %m0, i32 0, i32 0, i32 0)
  %m2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %x, float %y, <4 x float> %m1, i32 0, i32 0, i32 0)
  %m3 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %x, float %y, <4 x float> %m2, i32 0, i32 0, i32 0)
  call void asm sideeffect "s_nop 0", "v,v,v,v,v"(<4 x float> %l0, <4 x float> %l1, <4 x float> %l2, <4 x float> %l3, <4 x float> %m3)
  ret void
}

; CHECK-LABEL: exponentials:
; CHECK: v_exp
; CHECK: v_mfma
; CHECK: v_exp
; CHECK: v_mfma
; CHECK: v_exp
; CHECK: v_mfma
define void @exponentials(ptr addrspace(3) %p, <4 x float> %c, float %x, float %y) {
  call void @llvm.amdgcn.iglp.opt(i32 3)
  %m0 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %x, float %y, <4 x float> %c, i32 0, i32 0, i32 0)
  %m1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %x, float %y, <4 x float> %m0, i32 0, i32 0, i32 0)
  %m2 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %x, float %y, <4 x float> %m1, i32 0, i32 0, i32 0)
  %e0 = call float @llvm.amdgcn.exp2.f32(float %x)
  %e1 = call float @llvm.amdgcn.exp2.f32(float %y)
  %e2 = call float @llvm.amdgcn.exp2.f32(float %e0)
  call void asm sideeffect "s_nop 0", "v,v"(float %e1, float %e2)
  call void asm sideeffect "s_nop 0", "v"(<4 x float> %m2)
  ret void
}

; CHECK-LABEL: nothing_passes:
; CHECK: v_mfma
; CHECK: v_mfma
; CHECK: ds_read
; CHECK: v_add_f32
define void @nothing_passes(ptr addrspace(3) %p, <4 x float> %c, float %x, float %y) {
  %m0 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %x, float %y, <4 x float> %c, i32 0, i32 0, i32 0)
  %m1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %x, float %y, <4 x float> %m0, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %p0 = getelementptr i8, ptr addrspace(3) %p, i32 1024
  %l0 = load <4 x float>, ptr addrspace(3) %p0
  %a0 = fadd float %x, %y
  call void asm sideeffect "s_nop 0", "v"(float %a0)
  call void asm sideeffect "s_nop 0", "v,v"(<4 x float> %l0, <4 x float> %m1)
  ret void
}

; CHECK-LABEL: lds_passes:
; CHECK: v_mfma
; CHECK: ds_read
; CHECK: v_mfma
; CHECK: v_add_f32
define void @lds_passes(ptr addrspace(3) %p, <4 x float> %c, float %x, float %y) {
  %m0 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %x, float %y, <4 x float> %c, i32 0, i32 0, i32 0)
  %m1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %x, float %y, <4 x float> %m0, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.sched.barrier(i32 128)
  %p0 = getelementptr i8, ptr addrspace(3) %p, i32 1024
  %l0 = load <4 x float>, ptr addrspace(3) %p0
  %a0 = fadd float %x, %y
  call void asm sideeffect "s_nop 0", "v"(float %a0)
  call void asm sideeffect "s_nop 0", "v,v"(<4 x float> %l0, <4 x float> %m1)
  ret void
}

; CHECK-LABEL: valu_passes:
; CHECK: v_mfma
; CHECK: v_add_f32
; CHECK: v_mfma
; CHECK: ds_read
define void @valu_passes(ptr addrspace(3) %p, <4 x float> %c, float %x, float %y) {
  %m0 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %x, float %y, <4 x float> %c, i32 0, i32 0, i32 0)
  %m1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %x, float %y, <4 x float> %m0, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.sched.barrier(i32 2)
  %p0 = getelementptr i8, ptr addrspace(3) %p, i32 1024
  %l0 = load <4 x float>, ptr addrspace(3) %p0
  %a0 = fadd float %x, %y
  call void asm sideeffect "s_nop 0", "v"(float %a0)
  call void asm sideeffect "s_nop 0", "v,v"(<4 x float> %l0, <4 x float> %m1)
  ret void
}
