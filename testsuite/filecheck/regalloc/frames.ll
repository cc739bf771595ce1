; Prologues and epilogues on LLVM's calling convention.
; RUN: rgc -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=CHECK,FLAT
; RUN: rgc -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=CHECK,BUFFER

declare hidden i32 @callee(i32)

; CHECK-LABEL: overwrites_free_registers:
; CHECK-NOT: {{_store_|v_writelane}}
; CHECK: s_setpc_b64 s[30:31]
define void @overwrites_free_registers() {
  call void asm sideeffect "; overwrite", "~{v39},~{v48},~{s29},~{s40}"()
  ret void
}

; CHECK-LABEL: overwrites_saved_registers:
; CHECK: s_or_saveexec_b{{32|64}} {{.*}}, -1
; CHECK: {{scratch_store_b32 off,|buffer_store_dword}} [[LANES:v[0-9]+]],
; CHECK: {{scratch_store_b32 off,|buffer_store_dword}} v40, {{.*}}s32 offset:4
; CHECK: v_writelane_b32 [[LANES]], s48, 0
; CHECK: v_readlane_b32 s48, [[LANES]], 0
; CHECK: {{scratch_load_b32|buffer_load_dword}} v40, {{.*}}s32 offset:4
; CHECK: s_setpc_b64 s[30:31]
define void @overwrites_saved_registers() {
  call void asm sideeffect "; overwrite", "~{v40},~{s48}"()
  ret void
}

; CHECK-LABEL: keeps_a_value_across_a_call:
; CHECK: s_mov_b32 s33, s32
; FLAT: s_add_i32 s32, s3{{[23]}}, 16
; BUFFER: s_add{{k?}}_i32 s32, {{.*}}0x400
; CHECK: v_writelane_b32 v41, s30,
; CHECK: v_mov_b32_e32 v40, v0
; CHECK: s_swappc_b64 s[30:31]
; CHECK: v_xor_b32_e32 v0, {{v0, v40|v40, v0}}
; CHECK: v_readlane_b32 s30, v41,
; CHECK: s_mov_b32 s32, s33
; CHECK: s_setpc_b64 s[30:31]
define i32 @keeps_a_value_across_a_call(i32 %x) {
  %y = call i32 @callee(i32 %x)
  %result = xor i32 %y, %x
  ret i32 %result
}

; CHECK-LABEL: realigns:
; FLAT: s_add_i32 s33, s32, 63
; FLAT: s_and_b32 s33, s33, 0xffffffc0
; BUFFER: s_add_i32 s33, s32, 0xfc0
; BUFFER: s_and_b32 s33, s33, 0xfffff000
define void @realigns(i32 %x) {
  %local = alloca i32, align 64, addrspace(5)
  store volatile i32 %x, ptr addrspace(5) %local
  ret void
}

; CHECK-LABEL: starts_the_stack:
; CHECK: s_mov_b32 s32, 0{{$}}
; CHECK: s_swappc_b64
define amdgpu_kernel void @starts_the_stack() {
  call i32 @callee(i32 1)
  ret void
}

; The save area lies beyond the reach of an instruction's offset, and the addition must not change scc.
; CHECK-LABEL: large_frame:
; CHECK: s_addc_u32 [[BASE:s[0-9]+]], s32,
; CHECK: s_bitset0_b32 [[BASE]], 0
; CHECK: {{scratch_store_b32 off,|buffer_store_dword}} v40, {{.*}}[[BASE]]
define void @large_frame(i32 %x) {
  %local = alloca [3000 x i32], addrspace(5)
  store volatile i32 %x, ptr addrspace(5) %local
  call void asm sideeffect "; overwrite", "~{v40}"()
  ret void
}
