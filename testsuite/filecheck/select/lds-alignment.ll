; RUN: rgc -verify-machineinstrs -mcpu=gfx942 < %s | FileCheck %s

; Vectors that have only their element's alignment are still read whole.
; CHECK-LABEL: k:
; CHECK-NOT: {{v_add|_b32 v.*offset}}
; CHECK: ds_read{{.*}}_b64
target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @k(ptr addrspace(3) %p, ptr addrspace(1) %o) {
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %q = getelementptr <4 x half>, ptr addrspace(3) %p, i32 %t
  %p0 = getelementptr inbounds i8, ptr addrspace(3) %q, i32 0
  %x0 = load <4 x half>, ptr addrspace(3) %p0, align 2
  %p1 = getelementptr inbounds i8, ptr addrspace(3) %q, i32 2048
  %x1 = load <4 x half>, ptr addrspace(3) %p1, align 2
  %p2 = getelementptr inbounds i8, ptr addrspace(3) %q, i32 4096
  %x2 = load <4 x half>, ptr addrspace(3) %p2, align 2
  %p3 = getelementptr inbounds i8, ptr addrspace(3) %q, i32 6144
  %x3 = load <4 x half>, ptr addrspace(3) %p3, align 2
  store volatile <4 x half> %x0, ptr addrspace(1) %o
  store volatile <4 x half> %x1, ptr addrspace(1) %o
  store volatile <4 x half> %x2, ptr addrspace(1) %o
  store volatile <4 x half> %x3, ptr addrspace(1) %o
  ret void
}

@floats = internal addrspace(3) global [32 x float] poison, align 4

; rgc places the array, so it can align it.
; CHECK-LABEL: raised:
; CHECK: ds_read_b128 {{.*}} offset:16
define amdgpu_kernel void @raised(ptr addrspace(1) %o, i32 %i) {
  %row = getelementptr [8 x float], ptr addrspace(3) @floats, i32 %i, i32 4
  %x = load <4 x float>, ptr addrspace(3) %row, align 4
  store <4 x float> %x, ptr addrspace(1) %o
  ret void
}

@first = internal addrspace(3) global [32772 x i8] poison, align 4
@second = internal addrspace(3) global [32764 x i8] poison, align 4

; There is no room for padding.
; CHECK-LABEL: .amdhsa_kernel full
; CHECK: .amdhsa_group_segment_fixed_size 65536
define amdgpu_kernel void @full() {
  store volatile i32 1, ptr addrspace(3) @first
  store volatile i32 2, ptr addrspace(3) @second
  ret void
}
