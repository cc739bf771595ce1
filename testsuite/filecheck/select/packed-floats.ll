; %left pairs %x with %y. %right broadcasts %x, and must not name %y, which only %left defines.
; RUN: rgc -verify-machineinstrs -mcpu=gfx942 < %s | FileCheck %s
; CHECK-DAG: v_pk_add_f32
; CHECK-DAG: v_pk_mul_f32
target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @k(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  %pi = getelementptr <2 x float>, ptr addrspace(1) %p, i32 %i
  %qi = getelementptr <2 x float>, ptr addrspace(1) %q, i32 %i
  %v = load <2 x float>, ptr addrspace(1) %pi
  %a = extractelement <2 x float> %v, i64 0
  %b = extractelement <2 x float> %v, i64 1
  %x = call float @llvm.floor.f32(float %a)
  %c = fcmp olt float %a, %b
  br i1 %c, label %left, label %right
left:
  %y = call float @llvm.ceil.f32(float %b)
  %l0 = fadd float %x, %a
  %l1 = fadd float %y, %b
  %lv = insertelement <2 x float> poison, float %l0, i64 0
  %l = insertelement <2 x float> %lv, float %l1, i64 1
  store volatile <2 x float> %l, ptr addrspace(1) %qi
  ret void
right:
  %r0 = fmul float %x, %a
  %r1 = fmul float %x, %b
  %rv = insertelement <2 x float> poison, float %r0, i64 0
  %r = insertelement <2 x float> %rv, float %r1, i64 1
  store volatile <2 x float> %r, ptr addrspace(1) %pi
  ret void
}
