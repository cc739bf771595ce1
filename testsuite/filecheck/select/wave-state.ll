; The cycle counter, the program counter, traps and flat accesses, where GPUs differ.
; RUN: rgc -verify-machineinstrs -mcpu=gfx803 < %s | FileCheck %s --check-prefixes=CHECK,GFX8
; RUN: rgc -verify-machineinstrs -mcpu=gfx900 < %s | FileCheck %s --check-prefixes=CHECK,GFX9
; RUN: rgc -verify-machineinstrs -mcpu=gfx1200 < %s | FileCheck %s --check-prefixes=CHECK,GFX12
target triple = "amdgcn-amd-amdhsa"

; CHECK-LABEL: {{^}}cycles:
; GFX12: s_getreg_b32 [[BEFORE:s[0-9]+]], hwreg(HW_REG_SHADER_CYCLES_HI)
; GFX12: s_getreg_b32 [[LOW:s[0-9]+]], hwreg(HW_REG_SHADER_CYCLES_LO)
; GFX12: s_getreg_b32 [[HIGH:s[0-9]+]], hwreg(HW_REG_SHADER_CYCLES_HI)
; GFX12: s_cmp_eq_u32 [[BEFORE]], [[HIGH]]
; GFX12: s_cselect_b32 {{s[0-9]+}}, [[LOW]], 0
define i64 @cycles() {
  %now = call i64 @llvm.readcyclecounter()
  ret i64 %now
}

; CHECK-LABEL: {{^}}program_counter:
; CHECK: s_getpc_b64 s[{{[0-9]+}}:[[HIGH:[0-9]+]]]
; GFX12: s_sext_i32_i16 {{s[0-9]+}}, s[[HIGH]]
; GFX9-NOT: s_sext
define i64 @program_counter() {
  %here = call i64 @llvm.amdgcn.s.getpc()
  ret i64 %here
}

; CHECK-LABEL: {{^}}may_reach_the_stack:
; GFX8-COUNT-4: flat_load_dword v
; GFX8-COUNT-4: flat_store_dword v
; GFX9: flat_load_dwordx4
define void @may_reach_the_stack(ptr %p, ptr %q) {
  %v = load <4 x i32>, ptr %p, align 16
  store <4 x i32> %v, ptr %q, align 16
  ret void
}

; CHECK-LABEL: {{^}}has_no_stack:
; GFX8: flat_store_dwordx4
define amdgpu_kernel void @has_no_stack(ptr %p, ptr %q) {
  %v = load <4 x i32>, ptr %p, align 16
  store <4 x i32> %v, ptr %q, align 16
  ret void
}

; CHECK-LABEL: {{^}}stays_atomic:
; GFX8: flat_load_dwordx2
define i64 @stays_atomic(ptr %p) {
  %v = load atomic i64, ptr %p monotonic, align 8
  ret i64 %v
}

; CHECK-LABEL: {{^}}trap_in_callee:
; GFX8: s_mov_b64 s[0:1], s[6:7]
; GFX8-NEXT: s_trap 2
; GFX9-NOT: s[0:1]
; GFX9: s_trap 2
define void @trap_in_callee() noinline {
  call void @llvm.trap()
  unreachable
}

; CHECK-LABEL: {{^}}calls_what_traps:
; GFX8: s_mov_b64 s[6:7], s[4:5]
define amdgpu_kernel void @calls_what_traps() {
  call void @trap_in_callee()
  ret void
}

; CHECK-LABEL: {{^}}trap_in_kernel:
; GFX8: s_mov_b64 s[0:1], s[0:1]
; GFX8-NEXT: s_trap 2
define amdgpu_kernel void @trap_in_kernel() {
  call void @llvm.trap()
  unreachable
}

; CHECK-LABEL: {{^}}without_handler:
; CHECK-NOT: s_trap
; CHECK: s_endpgm
define amdgpu_kernel void @without_handler() "target-features"="-trap-handler" {
  call void @llvm.debugtrap()
  call void @llvm.trap()
  unreachable
}

; GFX8-LABEL: .amdhsa_kernel calls_what_traps
; GFX8: .amdhsa_user_sgpr_queue_ptr 1
; GFX8-LABEL: .amdhsa_kernel trap_in_kernel
; GFX8: .amdhsa_user_sgpr_queue_ptr 1
