; An unrolled loop steps its pointer twice. One addition does that, and the load into LDS reads the same sum.
; RUN: rgc -verify-machineinstrs -mcpu=gfx950 < %s | FileCheck %s

; CHECK: {{^}}[[LOOP:.LBB0_[0-9]+]]:
; CHECK-NOT: {{[[:space:]]}}v_
; CHECK: v_lshl_add_u64 [[POINTER:v\[[0-9:]+\]]], [[POINTER]], 0, s[
; CHECK-NOT: {{[[:space:]]}}v_
; CHECK: global_load_lds_dword [[POINTER]], off
; CHECK-NOT: {{[[:space:]]}}v_
; CHECK: s_cbranch_scc{{.}} [[LOOP]]
define amdgpu_kernel void @twice(ptr addrspace(1) %in, ptr addrspace(3) %tile, i64 %step, i32 %n) {
entry:
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %first = getelementptr i32, ptr addrspace(1) %in, i32 %t
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %pointer = phi ptr addrspace(1) [ %first, %entry ], [ %moved, %loop ]
  %halfway = getelementptr i8, ptr addrspace(1) %pointer, i64 %step
  %moved = getelementptr i8, ptr addrspace(1) %halfway, i64 %step
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %moved, ptr addrspace(3) %tile, i32 4, i32 0, i32 0)
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  ret void
}
