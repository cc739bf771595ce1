; An atomic is one instruction exactly where llc makes it one.
; RUN: rgc -mcpu=gfx900 < %s | FileCheck %s --check-prefixes=CHECK,COARSE,NO-FADD
; RUN: llc -mcpu=gfx900 < %s | FileCheck %s --check-prefixes=CHECK,COARSE,NO-FADD
; RUN: rgc -mcpu=gfx1100 < %s | FileCheck %s --check-prefixes=CHECK,COARSE,FADD
; RUN: llc -mcpu=gfx1100 < %s | FileCheck %s --check-prefixes=CHECK,COARSE,FADD
; RUN: rgc -mcpu=gfx942 < %s | FileCheck %s --check-prefixes=CHECK,FINE,FADD
; RUN: llc -mcpu=gfx942 < %s | FileCheck %s --check-prefixes=CHECK,FINE,FADD

target triple = "amdgcn-amd-amdhsa"

; CHECK-LABEL: add_anywhere:
; CHECK: global_atomic_add
define i32 @add_anywhere(ptr addrspace(1) %p, i32 %x) {
  %old = atomicrmw add ptr addrspace(1) %p, i32 %x monotonic
  ret i32 %old
}

; CHECK-LABEL: or_anywhere:
; CHECK: global_atomic_cmpswap
define i32 @or_anywhere(ptr addrspace(1) %p, i32 %x) {
  %old = atomicrmw or ptr addrspace(1) %p, i32 %x monotonic
  ret i32 %old
}

; CHECK-LABEL: or_for_the_agent:
; COARSE: global_atomic_cmpswap
; FINE: global_atomic_or
define i32 @or_for_the_agent(ptr addrspace(1) %p, i32 %x) {
  %old = atomicrmw or ptr addrspace(1) %p, i32 %x syncscope("agent") monotonic
  ret i32 %old
}

; CHECK-LABEL: or_nearby:
; CHECK: global_atomic_or
define i32 @or_nearby(ptr addrspace(1) %p, i32 %x) {
  %old = atomicrmw or ptr addrspace(1) %p, i32 %x monotonic, !amdgpu.no.remote.memory !{}
  ret i32 %old
}

; CHECK-LABEL: fadd_anywhere:
; CHECK: global_atomic_cmpswap
define float @fadd_anywhere(ptr addrspace(1) %p, float %x) {
  %old = atomicrmw fadd ptr addrspace(1) %p, float %x monotonic
  ret float %old
}

; CHECK-LABEL: fadd_coarse:
; NO-FADD: global_atomic_cmpswap
; FADD: global_atomic_add_f32
define float @fadd_coarse(ptr addrspace(1) %p, float %x) {
  %old = atomicrmw fadd ptr addrspace(1) %p, float %x monotonic, !amdgpu.no.fine.grained.memory !{}
  ret float %old
}

; CHECK-LABEL: fadd_in_lds:
; CHECK: ds_add_rtn_f32
define float @fadd_in_lds(ptr addrspace(3) %p, float %x) {
  %old = atomicrmw fadd ptr addrspace(3) %p, float %x monotonic
  ret float %old
}
