; An update that changes nothing is a load, unless it releases or is volatile.
; RUN: rgc -verify-machineinstrs -mcpu=gfx1100 < %s | FileCheck %s

; CHECK-LABEL: or:
; CHECK: global_load_b32 {{.*}} glc
; CHECK-NOT: global_atomic
define i32 @or(ptr addrspace(1) %p) {
  %old = atomicrmw or ptr addrspace(1) %p, i32 0 syncscope("agent") monotonic
  ret i32 %old
}

; CHECK-LABEL: acquiring:
; CHECK: global_load_b32 {{.*}} glc
; CHECK: buffer_gl0_inv
; CHECK-NOT: global_atomic
define i32 @acquiring(ptr addrspace(1) %p) {
  %old = atomicrmw and ptr addrspace(1) %p, i32 -1 syncscope("agent") acquire
  ret i32 %old
}

; CHECK-LABEL: min:
; CHECK: global_load_b32 {{.*}} glc
; CHECK-NOT: global_atomic
define i32 @min(ptr addrspace(1) %p) {
  %old = atomicrmw min ptr addrspace(1) %p, i32 2147483647 syncscope("agent") monotonic
  ret i32 %old
}

; CHECK-LABEL: releasing:
; CHECK: global_atomic_add
; CHECK-NOT: global_atomic
define i32 @releasing(ptr addrspace(1) %p) {
  %old = atomicrmw add ptr addrspace(1) %p, i32 0 syncscope("agent") release
  ret i32 %old
}

; CHECK-LABEL: volatile:
; CHECK: global_atomic_add
; CHECK-NOT: global_atomic
define i32 @volatile(ptr addrspace(1) %p) {
  %old = atomicrmw volatile add ptr addrspace(1) %p, i32 0 syncscope("agent") monotonic
  ret i32 %old
}

; CHECK-LABEL: clearing:
; CHECK: global_atomic_
; CHECK-NOT: global_atomic
define i32 @clearing(ptr addrspace(1) %p) {
  %old = atomicrmw and ptr addrspace(1) %p, i32 0 syncscope("agent") monotonic
  ret i32 %old
}
