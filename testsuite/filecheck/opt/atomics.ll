; RUN: rgc -verify-machineinstrs -stop-after=canonicalize < %s | FileCheck %s

; CHECK-LABEL: function @one_lane_adds_for_all
; CHECK: [[ACTIVE:%[0-9]+]]:32 = ballot true
; CHECK: [[RANK:%[0-9]+]]:32 = masked_bit_count_low [[ACTIVE]], 0
; CHECK: branch
; CHECK: [[COUNT:%[0-9]+]]:32 = pop_count [[ACTIVE]]
; CHECK: atomic(add, {{.*}}) arg0, [[COUNT]]
; CHECK: [[BEFORE:%[0-9]+]]:32 = read_first_lane
; CHECK: add [[BEFORE]], [[RANK]]
define amdgpu_kernel void @one_lane_adds_for_all(ptr addrspace(1) %counter, ptr addrspace(1) %out) {
  %slot = atomicrmw add ptr addrspace(1) %counter, i32 1 syncscope("agent") monotonic
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %slot
  store i32 1, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: function @address_differs_between_lanes
; CHECK-NOT: ballot
; CHECK: return
define amdgpu_kernel void @address_differs_between_lanes(ptr addrspace(1) %counters) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %counters, i32 %id
  atomicrmw add ptr addrspace(1) %p, i32 1 syncscope("agent") monotonic
  ret void
}

; CHECK-LABEL: function @helper_lanes_must_not_count
; CHECK-NOT: ballot
; CHECK: return
define amdgpu_ps void @helper_lanes_must_not_count(ptr addrspace(1) inreg %counter) {
  atomicrmw add ptr addrspace(1) %counter, i32 1 syncscope("agent") monotonic
  ret void
}

; CHECK-LABEL: function @address_comes_from_a_uniform_load
; CHECK: ballot
define amdgpu_kernel void @address_comes_from_a_uniform_load(ptr addrspace(1) %pointers) {
  %counter = load ptr addrspace(1), ptr addrspace(1) %pointers
  atomicrmw add ptr addrspace(1) %counter, i32 1 syncscope("agent") monotonic
  ret void
}

; CHECK-LABEL: function @one_lane_was_elected_further_up
; CHECK-NOT: ballot
; CHECK: return
define amdgpu_kernel void @one_lane_was_elected_further_up(ptr addrspace(1) %counter, i32 %count) {
entry:
  %lane = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %is_first = icmp eq i32 %lane, 0
  br i1 %is_first, label %elected, label %exit
elected:
  store volatile i32 0, ptr addrspace(1) %counter
  %has_any = icmp ugt i32 %count, 0
  br i1 %has_any, label %add, label %exit
add:
  atomicrmw add ptr addrspace(1) %counter, i32 %count syncscope("agent") monotonic
  br label %exit
exit:
  ret void
}
