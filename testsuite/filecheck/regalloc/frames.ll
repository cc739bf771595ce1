; Prologues and epilogues on LLVM's calling convention.
; RUN: rgc -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=CHECK,FLAT
; RUN: rgc -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=CHECK,BUFFER

declare hidden i32 @callee(i32)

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
