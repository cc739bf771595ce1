; A value stays in a low VGPR across a call if the callee is internal and known not to write it.
; RUN: rgc -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: calls_internal:
; CHECK-NOT: v4{{[0-9]}}
; CHECK: s_endpgm
define amdgpu_kernel void @calls_internal(ptr addrspace(1) %p) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %r = call i32 @internal(i32 %id)
  %sum = add i32 %r, %id
  store i32 %sum, ptr addrspace(1) %p
  ret void
}

; Another definition may take this callee's place.
; CHECK-LABEL: calls_weak:
; CHECK: v40
; CHECK: s_swappc_b64
define amdgpu_kernel void @calls_weak(ptr addrspace(1) %p) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %r = call i32 @weak(i32 %id)
  %sum = add i32 %r, %id
  store i32 %sum, ptr addrspace(1) %p
  ret void
}

define internal i32 @internal(i32 %x) noinline {
  %square = mul i32 %x, %x
  ret i32 %square
}

define weak i32 @weak(i32 %x) noinline {
  %square = mul i32 %x, %x
  ret i32 %square
}
