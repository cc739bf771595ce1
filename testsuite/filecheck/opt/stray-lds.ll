; LDS in a function that no kernel reaches has no address, so an access traps.
; RUN: rgc -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s
; RUN: sed 's/call void @called/call void %%pointer/' %s | rgc -mcpu=gfx1100 | FileCheck %s --check-prefix=INDIRECT

@used = internal addrspace(3) global [64 x i32] poison
@unused = internal addrspace(3) global [64 x i32] poison

; CHECK-LABEL: stray:
; CHECK: global_store_b32
; CHECK-NOT: ds_store
; CHECK: s_trap 2
; CHECK-NOT: ds_store
; INDIRECT-LABEL: stray:
; INDIRECT: ds_store_b32
define void @stray(i32 %index, ptr addrspace(1) %p) {
  %element = getelementptr i32, ptr addrspace(3) @unused, i32 %index
  store i32 1, ptr addrspace(1) %p
  %skips = icmp eq i32 %index, 7
  br i1 %skips, label %end, label %access
access:
  store i32 1, ptr addrspace(3) %element
  br label %end
end:
  ret void
}

; CHECK-LABEL: called:
; CHECK: ds_store_b32
define void @called(i32 %index) noinline {
  %element = getelementptr i32, ptr addrspace(3) @used, i32 %index
  store i32 1, ptr addrspace(3) %element
  ret void
}

define amdgpu_kernel void @kernel(i32 %index, ptr %pointer) {
  call void @called(i32 %index)
  ret void
}
