; A kernel's registers and stack cover everything that it may call.
; RUN: rgc -mcpu=gfx1100 < %s | FileCheck %s

define internal void @leaf() noinline {
  %room = alloca [100 x i32], addrspace(5)
  store volatile i32 0, ptr addrspace(5) %room
  call void asm sideeffect "v_mov_b32 v70, 0", "~{v70}"()
  ret void
}

define internal void @middle() noinline {
  call void @leaf()
  call void @leaf()
  ret void
}

define void @largest() noinline {
  call void asm sideeffect "v_mov_b32 v100, 0", "~{v100}"()
  ret void
}

define internal void @recursive(i1 %again) noinline {
  br i1 %again, label %deeper, label %done
deeper:
  call void @recursive(i1 false)
  call void @leaf()
  br label %done
done:
  ret void
}

; CHECK-LABEL: .amdhsa_kernel direct
; CHECK: .amdhsa_private_segment_fixed_size 4{{[0-9][0-9]$}}
; CHECK: .amdhsa_uses_dynamic_stack 0
; CHECK: .amdhsa_next_free_vgpr 71
define amdgpu_kernel void @direct() {
  call void @middle()
  ret void
}

; CHECK-LABEL: .amdhsa_kernel indirect
; CHECK: .amdhsa_uses_dynamic_stack 1
; CHECK: .amdhsa_next_free_vgpr 101
define amdgpu_kernel void @indirect(ptr %callee) {
  call void %callee()
  ret void
}

; CHECK-LABEL: .amdhsa_kernel recursion
; CHECK: .amdhsa_uses_dynamic_stack 1
; CHECK: .amdhsa_enable_private_segment 1
define amdgpu_kernel void @recursion(i1 %again) {
  call void @recursive(i1 %again)
  ret void
}

; CHECK-LABEL: .amdhsa_kernel alone
; CHECK: .amdhsa_private_segment_fixed_size 0
; CHECK: .amdhsa_next_free_vgpr 1{{$}}
define amdgpu_kernel void @alone() {
  ret void
}
