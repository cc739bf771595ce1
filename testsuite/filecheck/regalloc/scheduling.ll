; Loads go early, but not past a store that they may depend on, and not at -O0.
; RUN: rgc -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s
; RUN: rgc -mcpu=gfx1100 -O0 < %s | FileCheck %s --check-prefix=UNSCHEDULED

; CHECK-LABEL: loads_first:
; CHECK: s_clause 0x2
; CHECK-COUNT-3: global_load_b32
; CHECK: v_sqrt_f32
; UNSCHEDULED-LABEL: loads_first:
; UNSCHEDULED: global_load_b32
; UNSCHEDULED: v_sqrt_f32
; UNSCHEDULED: global_load_b32
; UNSCHEDULED: s_setpc_b64
define float @loads_first(ptr addrspace(1) %p, ptr addrspace(1) %q, ptr addrspace(1) %r) {
  %a = load float, ptr addrspace(1) %p
  %root = call float @llvm.amdgcn.sqrt.f32(float %a)
  %b = load float, ptr addrspace(1) %q
  %sum = fadd float %root, %b
  %c = load float, ptr addrspace(1) %r
  %product = fmul float %sum, %c
  ret float %product
}

; CHECK-LABEL: not_past_a_store:
; CHECK: ds_load_b32
; CHECK: global_store_b32
; CHECK: global_load_b32
define float @not_past_a_store(ptr addrspace(1) %p, ptr addrspace(1) %q, ptr addrspace(3) %shared, float %x) {
  %root = call float @llvm.amdgcn.sqrt.f32(float %x)
  store float %root, ptr addrspace(1) %p
  %a = load float, ptr addrspace(1) %q
  %b = load float, ptr addrspace(3) %shared
  %sum = fadd float %a, %b
  ret float %sum
}

; Loaded all at once, the 128 dwords would not fit in the 64 VGPRs that a full workgroup has on gfx900.
; RUN: rgc -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s --check-prefix=FRUGAL
; FRUGAL-LABEL: loads_near_their_users:
; FRUGAL-NOT: buffer_store
; FRUGAL: s_setpc_b64
define i32 @loads_near_their_users(ptr addrspace(1) %p) {
  %values = load <128 x i32>, ptr addrspace(1) %p
  %sum = call i32 @llvm.vector.reduce.xor(<128 x i32> %values)
  ret i32 %sum
}

; Arithmetic fills the wait before a barrier. The accesses keep their sides of it.
; CHECK-LABEL: across_a_barrier:
; CHECK: ds_store_b32
; CHECK: v_sqrt_f32
; CHECK: s_waitcnt lgkmcnt(0)
; CHECK: s_barrier
; CHECK: ds_load_b32
define float @across_a_barrier(ptr addrspace(3) %mine, ptr addrspace(3) %other, float %x) {
  store float %x, ptr addrspace(3) %mine
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %theirs = load float, ptr addrspace(3) %other
  %root = call float @llvm.amdgcn.sqrt.f32(float %x)
  %sum = fadd float %theirs, %root
  ret float %sum
}

; A load from an earlier block is still under way, so other work goes before its reader.
; CHECK-LABEL: still_under_way:
; CHECK: global_load_b32
; CHECK: s_cbranch
; CHECK-NOT: s_waitcnt
; CHECK: v_sqrt_f32
; CHECK: s_waitcnt vmcnt(0)
define void @still_under_way(ptr addrspace(1) %p, ptr addrspace(3) %out, i32 inreg %flag, float %x) {
  %b = load float, ptr addrspace(1) %p
  %skips = icmp eq i32 %flag, 0
  br i1 %skips, label %end, label %then
then:
  %root = call float @llvm.amdgcn.sqrt.f32(float %b)
  %other = call float @llvm.amdgcn.sqrt.f32(float %x)
  %sum = fadd float %root, %other
  store float %sum, ptr addrspace(3) %out
  br label %end
end:
  ret void
}
