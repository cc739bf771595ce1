; Loads into LDS stay in flight until something needs them.
; RUN: rgc -mcpu=gfx950 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=CHECK,GFX950
; RUN: rgc -mcpu=gfx1030 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=CHECK,GFX10
@first = internal addrspace(3) global [64 x i32] poison
@second = internal addrspace(3) global [64 x i32] poison

; Without the wide instruction, the data goes through registers.
; CHECK-LABEL: together:
; GFX950-NOT: vmcnt
; GFX950: buffer_load_dwordx4 v0, {{.*}} offen lds
; GFX950-NOT: vmcnt
; GFX950: s_add_i32 m0, s{{[0-9]+}}, 0x400
; GFX950-NOT: vmcnt
; GFX950: buffer_load_dwordx4 v0, {{.*}} offen offset:16 nt lds
; GFX950-NEXT: s_endpgm
; GFX10: buffer_load_dwordx4 v[
; GFX10: ds_write
define amdgpu_kernel void @together(ptr addrspace(8) %buffer, ptr addrspace(3) %to) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %offset = shl i32 %id, 4
  %further = getelementptr i8, ptr addrspace(3) %to, i32 1024
  call void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) %buffer, ptr addrspace(3) %to, i32 16, i32 %offset, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) %buffer, ptr addrspace(3) %further, i32 16, i32 %offset, i32 8192, i32 16, i32 2)
  ret void
}

; CHECK-LABEL: variables:
; CHECK: s_waitcnt vmcnt(1)
; CHECK-NEXT: ds_read_b32
; CHECK-NOT: vmcnt
; CHECK: s_endpgm
define amdgpu_kernel void @variables(ptr addrspace(1) %from) {
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %from, ptr addrspace(3) @first, i32 4, i32 0, i32 0)
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %from, ptr addrspace(3) @second, i32 4, i32 0, i32 0)
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %word = load i32, ptr addrspace(3) @first
  store i32 %word, ptr addrspace(1) %from
  ret void
}

; CHECK-LABEL: scopes:
; CHECK-NOT: vmcnt
; CHECK: ds_read_b32
; CHECK: s_waitcnt vmcnt(0)
; CHECK-NEXT: ds_write_b32
define amdgpu_kernel void @scopes(ptr addrspace(1) %from, ptr addrspace(3) %to, ptr addrspace(3) %other) {
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %from, ptr addrspace(3) %to, i32 4, i32 0, i32 0), !alias.scope !2
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %word = load i32, ptr addrspace(3) %other, !noalias !2
  store i32 %word, ptr addrspace(3) %other
  ret void
}

; A fence waits for a synchronous load, and for no asynchronous one. Only the mask of this stage counts.
; CHECK-LABEL: fences:
; CHECK: s_waitcnt vmcnt(2)
; CHECK-NEXT: s_barrier
; CHECK-NOT: _inv
; CHECK-NOT: s_waitcnt
; CHECK: s_nop 5
; CHECK-NEXT: s_waitcnt vmcnt(1)
; CHECK-NEXT: s_nop 6
define amdgpu_kernel void @fences(ptr addrspace(1) %from, ptr addrspace(3) %to) {
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %from, ptr addrspace(3) %to, i32 4, i32 0, i32 0)
  call void @llvm.amdgcn.global.load.async.lds(ptr addrspace(1) %from, ptr addrspace(3) %to, i32 4, i32 256, i32 0)
  call void @llvm.amdgcn.asyncmark(i32 32)
  call void @llvm.amdgcn.global.load.async.lds(ptr addrspace(1) %from, ptr addrspace(3) %to, i32 4, i32 512, i32 0)
  call void @llvm.amdgcn.asyncmark(i32 1)
  fence syncscope("workgroup") release, !mmra !3
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !3
  call void @llvm.amdgcn.wait.asyncmark(i16 0, i32 1)
  call void @llvm.amdgcn.s.nop(i16 5)
  call void @llvm.amdgcn.wait.asyncmark(i16 0, i32 33)
  call void @llvm.amdgcn.s.nop(i16 6)
  ret void
}

; CHECK-LABEL: one_address_space:
; CHECK: s_waitcnt vmcnt(0)
; CHECK: s_barrier
define amdgpu_kernel void @one_address_space(ptr addrspace(1) %from, ptr addrspace(3) %to) {
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %from, ptr addrspace(3) %to, i32 4, i32 0, i32 0)
  fence syncscope("workgroup-one-as") release
  call void @llvm.amdgcn.s.barrier()
  ret void
}

!0 = distinct !{!0}
!1 = distinct !{!1, !0}
!2 = !{!1}
!3 = !{!"amdgpu-synchronize-as", !"local"}
