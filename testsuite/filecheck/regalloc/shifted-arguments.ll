; The loads need even registers, and their values go to odd ones. They wait in the arguments' own registers.
; RUN: rgc -verify-machineinstrs -mcpu=gfx942 -filetype=asm < %s | FileCheck %s

; CHECK-NOT: global_load_dwordx4 v[{{3[2-9]|[4-9][0-9]}}:
; CHECK: s_swappc_b64
declare void @take(i32, <12 x i32>, <12 x i32>)

define amdgpu_kernel void @give(ptr addrspace(1) %in) {
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr <32 x i32>, ptr addrspace(1) %in, i32 %t
  %q = getelementptr i32, ptr addrspace(1) %p, i32 12
  %a = load <12 x i32>, ptr addrspace(1) %p, align 16
  %b = load <12 x i32>, ptr addrspace(1) %q, align 16
  call void @take(i32 0, <12 x i32> %a, <12 x i32> %b)
  ret void
}
