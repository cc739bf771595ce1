; Stack arguments pin the frame, so a variable that is more aligned than the stack is placed inside padding.
; RUN: rgc -verify-machineinstrs -mcpu=gfx1100 < %s | FileCheck %s

; CHECK-LABEL: with_stack_arguments:
; CHECK-DAG: scratch_load_b32 v{{[0-9]+}}, off, s32{{$}}
; CHECK-DAG: s_and_b32 [[ALIGNED:s[0-9]+]], s{{[0-9]+}}, 0xffffff80
; CHECK: scratch_store_b32 off, v{{[0-9]+}}, [[ALIGNED]]
define void @with_stack_arguments(<31 x i32> %in_registers, i32 %on_stack) {
  %slot = alloca i32, align 128, addrspace(5)
  store volatile i32 %on_stack, ptr addrspace(5) %slot
  ret void
}
