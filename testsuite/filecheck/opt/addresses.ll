; RUN: rgc -verify-machineinstrs -stop-after=canonicalize < %s | FileCheck %s

; CHECK-LABEL: function @lane_offset_stays_narrow
; CHECK: [[OFFSET:%[0-9]+]]:32 = shl {{.*}}, 2
; CHECK-NEXT: [[WIDE:%[0-9]+]]:64 = zext [[OFFSET]]
; CHECK-NEXT: [[BASE:%[0-9]+]]:64 = ptr_add arg0, [[WIDE]]
; CHECK-NEXT: [[ADDRESS:%[0-9]+]]:64 = ptr_add [[BASE]], 40
; CHECK-NEXT: store(global, align 4) [[ADDRESS]], 1
define amdgpu_kernel void @lane_offset_stays_narrow(ptr %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %index = add i32 %id, 10
  %p = getelementptr i32, ptr %out, i32 %index
  store i32 1, ptr %p
  ret void
}

; CHECK-LABEL: function @constant_leaves_a_sum_that_cannot_wrap
; CHECK: load(global, align 4
; CHECK-SAME: [[BASE:%[0-9]+]]
; CHECK-NEXT: ptr_add [[BASE]], 400
define i32 @constant_leaves_a_sum_that_cannot_wrap(ptr addrspace(1) %in, i32 %i) {
  %j = add nsw i32 %i, 100
  %p = getelementptr i32, ptr addrspace(1) %in, i32 %i
  %q = getelementptr i32, ptr addrspace(1) %in, i32 %j
  %x = load i32, ptr addrspace(1) %p
  %y = load i32, ptr addrspace(1) %q
  %r = add i32 %x, %y
  ret i32 %r
}

; CHECK-LABEL: function @constant_stays_in_a_sum_that_may_wrap
; CHECK: [[SUM:%[0-9]+]]:32 = add arg2, 100
; CHECK-NEXT: sext [[SUM]]
define i32 @constant_stays_in_a_sum_that_may_wrap(ptr addrspace(1) %in, i32 %i) {
  %j = add i32 %i, 100
  %q = getelementptr inbounds i32, ptr addrspace(1) %in, i32 %j
  %r = load i32, ptr addrspace(1) %q
  ret i32 %r
}

; The index is a multiple of 4, so adding the last 1 of 101 carries nothing.
; CHECK-LABEL: function @low_bits_leave_a_sum_that_may_wrap
; CHECK: add {{.*}}, 100
; CHECK: :64 = load(global
define <2 x i32> @low_bits_leave_a_sum_that_may_wrap(ptr addrspace(1) %in, i32 %n) {
  %i = shl i32 %n, 2
  %j = add i32 %i, 100
  %k = add i32 %i, 101
  %p = getelementptr i32, ptr addrspace(1) %in, i32 %j
  %q = getelementptr i32, ptr addrspace(1) %in, i32 %k
  %x = load i32, ptr addrspace(1) %p
  %y = load i32, ptr addrspace(1) %q
  %first = insertelement <2 x i32> poison, i32 %x, i32 0
  %r = insertelement <2 x i32> %first, i32 %y, i32 1
  ret <2 x i32> %r
}

; A falling index is raised until it cannot be negative, and the constant takes that back.
; CHECK-LABEL: function @falling_index
; CHECK: zext
; CHECK-NEXT: [[BASE:%[0-9]+]]:64 = ptr_add arg0,
; CHECK-NEXT: ptr_add [[BASE]], -252
define amdgpu_kernel void @falling_index(ptr addrspace(1) %out) "amdgpu-flat-work-group-size"="1,64" {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %wide = zext i32 %id to i64
  %offset = mul i64 %wide, -4
  %p = getelementptr i8, ptr addrspace(1) %out, i64 %offset
  store i32 1, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: function @flat_pointer_into_lds
; CHECK: store(lds
define void @flat_pointer_into_lds(ptr addrspace(3) %a, ptr addrspace(3) %b, i1 %c) {
  %x = addrspacecast ptr addrspace(3) %a to ptr
  %y = addrspacecast ptr addrspace(3) %b to ptr
  %p = select i1 %c, ptr %x, ptr %y
  store i32 1, ptr %p
  ret void
}

; CHECK-LABEL: function @flat_pointer_into_either_space
; CHECK: store(flat
define void @flat_pointer_into_either_space(ptr addrspace(3) %a, ptr addrspace(1) %b, i1 %c) {
  %x = addrspacecast ptr addrspace(3) %a to ptr
  %y = addrspacecast ptr addrspace(1) %b to ptr
  %p = select i1 %c, ptr %x, ptr %y
  store i32 1, ptr %p
  ret void
}

; With an index of -1 the offset is 0 and in bounds, but -4 plus 4 is not, to the hardware.
; CHECK-LABEL: function @buffer_offset_that_may_wrap
; CHECK: [[SUM:%[0-9]+]]:32 = add arg4, 1
; CHECK-NEXT: shl {{.*}}[[SUM]], 2
define amdgpu_ps float @buffer_offset_that_may_wrap(<4 x i32> inreg %buffer, i32 %i) {
  %j = add i32 %i, 1
  %offset = shl nuw i32 %j, 2
  %r = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %buffer, i32 %offset, i32 0, i32 0)
  ret float %r
}

; CHECK-LABEL: function @buffer_offset_that_cannot_wrap
; CHECK: [[BASE:%[0-9]+]]:32 = shl arg4, 2
; CHECK-NEXT: add nuw [[BASE]], 4
define amdgpu_ps float @buffer_offset_that_cannot_wrap(<4 x i32> inreg %buffer, i32 %i) {
  %j = add nuw i32 %i, 1
  %offset = shl nuw i32 %j, 2
  %r = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %buffer, i32 %offset, i32 0, i32 0)
  ret float %r
}
