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
