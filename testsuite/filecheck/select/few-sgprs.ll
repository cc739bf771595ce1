; Scalar loads come in pieces that fit a small budget.
; RUN: rgc -verify-machineinstrs -mcpu=gfx900 < %s | FileCheck %s
; CHECK-NOT: s_load_dwordx{{8|16}}
; CHECK: s_endpgm
define amdgpu_kernel void @copy(ptr addrspace(4) %from, ptr addrspace(1) %to) "amdgpu-num-sgpr"="20" {
  %words = load <16 x i32>, ptr addrspace(4) %from
  store <16 x i32> %words, ptr addrspace(1) %to
  ret void
}
