; RUN: rgc -verify-machineinstrs -mcpu=gfx1100 < %s | FileCheck %s

; The load after the branch runs for the same lanes as the code before it, so it starts there.
; CHECK-LABEL: load_before_branch:
; CHECK: global_load_b64
; CHECK: s_and_saveexec
; CHECK: global_load_b32
define amdgpu_kernel void @load_before_branch(ptr addrspace(1) noalias %o, ptr addrspace(1) noalias %in) {
entry:
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i64, ptr addrspace(1) %in, i32 %t
  %low = icmp ult i32 %t, 7
  br i1 %low, label %then, label %join
then:
  %q = getelementptr i8, ptr addrspace(1) %p, i32 800
  %x = load i32, ptr addrspace(1) %q
  store i32 %x, ptr addrspace(1) %o
  br label %join
join:
  %y = load i64, ptr addrspace(1) %p
  store i64 %y, ptr addrspace(1) %o
  ret void
}

; Lanes that leave early must not load.
; CHECK-LABEL: load_after_exit:
; CHECK: global_load_b32
; CHECK: global_load_b64
define amdgpu_kernel void @load_after_exit(ptr addrspace(1) noalias %o, ptr addrspace(1) noalias %in) {
entry:
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i64, ptr addrspace(1) %in, i32 %t
  %low = icmp ult i32 %t, 7
  br i1 %low, label %then, label %join
then:
  %q = getelementptr i8, ptr addrspace(1) %p, i32 800
  %x = load i32, ptr addrspace(1) %q
  %leaves = icmp eq i32 %x, 0
  br i1 %leaves, label %exit, label %join
join:
  %y = load i64, ptr addrspace(1) %p
  store i64 %y, ptr addrspace(1) %o
  br label %exit
exit:
  ret void
}

; The test reads the new counter, so the old one need not be kept.
; CHECK-LABEL: tests_old_counter:
; CHECK: [[LOOP:.LBB.*]]:
; CHECK: s_add_i32 [[I:s[0-9]+]], [[I]], 1
; CHECK-NOT: s_mov
; CHECK: s_cbranch_scc{{.}} [[LOOP]]
define amdgpu_kernel void @tests_old_counter(ptr addrspace(1) %o, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  store volatile i32 %i, ptr addrspace(1) %o
  %next = add i32 %i, 1
  store volatile i32 %next, ptr addrspace(1) %o
  %done = icmp eq i32 %i, %n
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; One sum, grouped in two ways, is one base.
; CHECK-LABEL: one_base:
; CHECK: ds_load_2addr_b32 {{.*}} offset1:16
define amdgpu_kernel void @one_base(ptr addrspace(1) %o, ptr addrspace(3) %p, i32 %y) {
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  %a = getelementptr i32, ptr addrspace(3) %p, i32 %x
  %b = getelementptr i32, ptr addrspace(3) %a, i32 %y
  %further = add i32 %x, 16
  %c = getelementptr i32, ptr addrspace(3) %p, i32 %further
  %d = getelementptr i32, ptr addrspace(3) %c, i32 %y
  %u = load i32, ptr addrspace(3) %b
  %v = load i32, ptr addrspace(3) %d
  %sum = add i32 %u, %v
  store i32 %sum, ptr addrspace(1) %o
  ret void
}

; CHECK-LABEL: joined_tests:
; CHECK: s_cmp
; CHECK-NEXT: s_cselect_b32
; CHECK-NOT: s_and
; CHECK: s_cmp
; CHECK-NEXT: s_cbranch_scc
; CHECK: s_and_b32 {{.*}}, 12
; CHECK-NEXT: s_cbranch_scc
define amdgpu_kernel void @joined_tests(ptr addrspace(1) %o, i32 %a, i32 %b, i32 %c) {
entry:
  %first = icmp eq i32 %a, 3
  %second = icmp ult i32 %b, 9
  %both = and i1 %first, %second
  br i1 %both, label %then, label %exit
then:
  store volatile i32 1, ptr addrspace(1) %o
  %bits = and i32 %c, 12
  %none = icmp eq i32 %bits, 0
  br i1 %none, label %inner, label %exit
inner:
  store volatile i32 2, ptr addrspace(1) %o
  br label %exit
exit:
  ret void
}
