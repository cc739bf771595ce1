; A kernel asks for the inputs that its code reads, whatever its attributes claim.
; RUN: rgc -verify-machineinstrs -mcpu=gfx900 < %s | FileCheck %s --check-prefixes=CHECK,LOADED
; RUN: rgc -verify-machineinstrs -mcpu=gfx942 < %s | FileCheck %s --check-prefixes=CHECK,PRELOADED

; CHECK-LABEL: .amdhsa_kernel nothing
; CHECK-DAG: .amdhsa_user_sgpr_kernarg_segment_ptr 0
; CHECK-DAG: .amdhsa_system_sgpr_workgroup_id_x 0
; CHECK-DAG: .amdhsa_system_vgpr_workitem_id 0
; CHECK: .end_amdhsa_kernel
define amdgpu_kernel void @nothing(i32 %unused) {
  ret void
}

; CHECK-LABEL: .amdhsa_kernel contradicts_its_attributes
; CHECK-DAG: .amdhsa_user_sgpr_dispatch_ptr 0
; CHECK-DAG: .amdhsa_system_sgpr_workgroup_id_y 0
; CHECK-DAG: .amdhsa_system_sgpr_workgroup_id_z 1
; CHECK-DAG: .amdhsa_system_vgpr_workitem_id 1
; CHECK: .end_amdhsa_kernel
define amdgpu_kernel void @contradicts_its_attributes(ptr addrspace(1) %p) "amdgpu-no-workitem-id-y" "amdgpu-no-workgroup-id-z" {
  %item = call i32 @llvm.amdgcn.workitem.id.y()
  %group = call i32 @llvm.amdgcn.workgroup.id.z()
  %sum = add i32 %item, %group
  store i32 %sum, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: .amdhsa_kernel through_a_callee
; CHECK-DAG: .amdhsa_user_sgpr_dispatch_ptr 1
; CHECK-DAG: .amdhsa_user_sgpr_queue_ptr 0
; CHECK: .end_amdhsa_kernel
define amdgpu_kernel void @through_a_callee(ptr addrspace(1) %p) {
  %packet = call ptr addrspace(4) @dispatch_packet()
  store ptr addrspace(4) %packet, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: .amdhsa_kernel preloads
; LOADED-NOT: preload_length
; PRELOADED: .amdhsa_user_sgpr_kernarg_preload_length 3
; CHECK: .end_amdhsa_kernel
define amdgpu_kernel void @preloads(ptr addrspace(1) inreg %p, i32 inreg %a, i32 %b) {
  %sum = add i32 %a, %b
  store i32 %sum, ptr addrspace(1) %p
  ret void
}

define internal ptr addrspace(4) @dispatch_packet() noinline {
  %packet = call ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  ret ptr addrspace(4) %packet
}
