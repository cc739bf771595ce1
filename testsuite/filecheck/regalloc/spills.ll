; Where VGPRs go when the budget is too small for them.
; RUN: rgc -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s --check-prefix=ROOMY
; RUN: rgc -mcpu=gfx1100 -verify-machineinstrs -register-budget=24 < %s | FileCheck %s --check-prefixes=CHECK,FLAT
; RUN: rgc -mcpu=gfx900 -verify-machineinstrs -register-budget=24 < %s | FileCheck %s --check-prefixes=CHECK,BUFFER
; RUN: rgc -mcpu=gfx942 -verify-machineinstrs -register-budget=24 < %s | FileCheck %s --check-prefixes=CHECK,AGPR

; ROOMY-NOT: scratch_store

; CHECK-LABEL: vectors:
; FLAT: scratch_store_b128 off, v[{{[0-9:]+}}], off
; FLAT: scratch_load_b128
; BUFFER: buffer_store_dword v{{[0-9]+}}, off, [[DESCRIPTOR:s\[[0-9:]+\]]], 0
; BUFFER: buffer_load_dword v{{[0-9]+}}, off, [[DESCRIPTOR]], 0
; AGPR-NOT: scratch_store
; AGPR: v_accvgpr_write_b32 a0,
; AGPR: v_accvgpr_read_b32
; CHECK: s_endpgm
define amdgpu_kernel void @vectors(ptr addrspace(1) %data) "amdgpu-flat-work-group-size"="1,64" {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr <32 x i32>, ptr addrspace(1) %data, i32 %id
  %values = load volatile <32 x i32>, ptr addrspace(1) %own
  store volatile <32 x i32> %values, ptr addrspace(1) %own
  ret void
}
