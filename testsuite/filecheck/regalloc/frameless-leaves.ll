; A kernel whose callees have no frame sets no stack up, and SGPRs that a leaf never writes need no saving.
; RUN: rgc -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s

define internal i32 @plain(i32 %x) noinline {
  %y = mul i32 %x, %x
  ret i32 %y
}

define internal i32 @with_frame(i32 %x) noinline {
  %slot = alloca i32, addrspace(5)
  store volatile i32 %x, ptr addrspace(5) %slot
  ret i32 %x
}

; CHECK-LABEL: {{^}}calls_plain:
; CHECK-NOT: s32
; CHECK-NOT: s_add_u32 s0
; CHECK: s_endpgm
define amdgpu_kernel void @calls_plain(ptr addrspace(1) %out) {
  %y = call i32 @plain(i32 3)
  store i32 %y, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: {{^}}calls_both:
; CHECK-DAG: s_add_u32 s0, s0
; CHECK-DAG: s_mov_b32 s32, 0
define amdgpu_kernel void @calls_both(ptr addrspace(1) %out) {
  %y = call i32 @plain(i32 3)
  %z = call i32 @with_frame(i32 %y)
  store i32 %z, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: {{^}}keeps_scalar:
; CHECK-NOT: v_writelane_b32 {{v[0-9]+}}, s34
; CHECK: s_setpc_b64
define i32 @keeps_scalar(i32 inreg %kept, i32 %x) {
  %y = call i32 @plain(i32 %x)
  %z = add i32 %y, %kept
  ret i32 %z
}
