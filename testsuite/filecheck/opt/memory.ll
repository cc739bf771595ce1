; RUN: rgc -verify-machineinstrs -stop-after=canonicalize < %s | FileCheck %s

; CHECK-LABEL: function @merged_across_a_store_elsewhere
; CHECK: :64 = load(global, align 4, invariant)
; CHECK-NOT: load
; CHECK: store(global
; CHECK-NOT: store
define amdgpu_kernel void @merged_across_a_store_elsewhere(ptr addrspace(1) noalias %in, ptr addrspace(1) %out) {
  %x = load i32, ptr addrspace(1) %in
  store i32 %x, ptr addrspace(1) %out
  %in1 = getelementptr i32, ptr addrspace(1) %in, i64 1
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  %y = load i32, ptr addrspace(1) %in1
  store i32 %y, ptr addrspace(1) %out1
  ret void
}

; CHECK-LABEL: function @not_merged_across_a_store_that_may_overlap
; CHECK: :32 = load(global, align 4, unclobbered)
; CHECK: store(global
; CHECK: :32 = load(global, align 4) %
; CHECK: store(global
define amdgpu_kernel void @not_merged_across_a_store_that_may_overlap(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %x = load i32, ptr addrspace(1) %in
  store i32 %x, ptr addrspace(1) %out
  %in1 = getelementptr i32, ptr addrspace(1) %in, i64 1
  %out1 = getelementptr i32, ptr addrspace(1) %out, i64 1
  %y = load i32, ptr addrspace(1) %in1
  store i32 %y, ptr addrspace(1) %out1
  ret void
}

; CHECK-LABEL: function @store_is_forwarded
; CHECK-NOT: load
; CHECK: return arg1
define i32 @store_is_forwarded(ptr addrspace(3) %p, i32 %x) {
  store i32 %x, ptr addrspace(3) %p
  %r = load i32, ptr addrspace(3) %p
  ret i32 %r
}

; CHECK-LABEL: function @not_forwarded_across_a_barrier
; CHECK: barrier
; CHECK-NEXT: load(lds
define i32 @not_forwarded_across_a_barrier(ptr addrspace(3) %p, i32 %x) {
  store i32 %x, ptr addrspace(3) %p
  call void @llvm.amdgcn.s.barrier()
  %r = load i32, ptr addrspace(3) %p
  ret i32 %r
}

; CHECK-LABEL: function @volatile_loads_stay_apart
; CHECK-COUNT-2: :32 = load(lds, align {{.*}}, volatile)
define i32 @volatile_loads_stay_apart(ptr addrspace(3) %p) {
  %q = getelementptr i32, ptr addrspace(3) %p, i32 1
  %x = load volatile i32, ptr addrspace(3) %p, align 8
  %y = load volatile i32, ptr addrspace(3) %q
  %r = add i32 %x, %y
  ret i32 %r
}

; The store stands after the load, but reaches it round the loop.
; CHECK-LABEL: function @clobbered_by_an_earlier_iteration
; CHECK: load(global, align 4) arg0
define amdgpu_kernel void @clobbered_by_an_earlier_iteration(ptr addrspace(1) %p, ptr addrspace(1) %q) {
entry:
  br label %loop
loop:
  %x = load i32, ptr addrspace(1) %p
  %y = add i32 %x, 1
  store i32 %y, ptr addrspace(1) %q
  %again = icmp ult i32 %x, 9
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; Another kernel may have written what an acquiring fence makes visible.
; CHECK-LABEL: function @clobbered_by_a_fence
; CHECK: load(global, align 4) arg0
define amdgpu_kernel void @clobbered_by_a_fence(ptr addrspace(1) %p, ptr addrspace(1) noalias %q) {
  fence syncscope("agent") acquire
  %x = load i32, ptr addrspace(1) %p
  store i32 %x, ptr addrspace(1) %q
  ret void
}

@table = addrspace(4) constant [2 x i32] [i32 7, i32 9]

; CHECK-LABEL: function @constant_global
; CHECK: return 9
define i32 @constant_global() {
  %r = load i32, ptr addrspace(4) getelementptr (i32, ptr addrspace(4) @table, i64 1)
  ret i32 %r
}

@counter = addrspace(1) global i32 0

; CHECK-LABEL: function @parameter_may_point_to_a_variable
; CHECK: store(global
; CHECK: load(global, align 4) @counter
define amdgpu_kernel void @parameter_may_point_to_a_variable(ptr addrspace(1) %p, ptr addrspace(1) noalias %out) {
  store i32 1, ptr addrspace(1) %p
  %x = load i32, ptr addrspace(1) @counter
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: function @uniform_half_comes_from_its_dword
; CHECK: [[DWORD:%[0-9]+]]:32 = load(constant
; CHECK-NEXT: extract(16) [[DWORD]]
define amdgpu_kernel void @uniform_half_comes_from_its_dword(ptr addrspace(4) align 4 %in, ptr addrspace(1) %out) {
  %p = getelementptr i8, ptr addrspace(4) %in, i64 6
  %x = load i16, ptr addrspace(4) %p
  store i16 %x, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: function @half_of_unknown_alignment
; CHECK: :16 = load(constant
define amdgpu_kernel void @half_of_unknown_alignment(ptr addrspace(4) %in, ptr addrspace(1) %out) {
  %p = getelementptr i8, ptr addrspace(4) %in, i64 6
  %x = load i16, ptr addrspace(4) %p
  store i16 %x, ptr addrspace(1) %out
  ret void
}

; A typed load is out of bounds as a whole if its last component is, so these stay apart.
; CHECK-LABEL: function @typed_loads
; CHECK-COUNT-3: :32 = buffer
define amdgpu_vs <3 x float> @typed_loads(<4 x i32> inreg %buffer, i32 %index) {
  %x = call float @llvm.amdgcn.struct.tbuffer.load.f32(<4 x i32> %buffer, i32 %index, i32 0, i32 0, i32 22, i32 0)
  %y = call float @llvm.amdgcn.struct.tbuffer.load.f32(<4 x i32> %buffer, i32 %index, i32 4, i32 0, i32 22, i32 0)
  %z = call float @llvm.amdgcn.struct.tbuffer.load.f32(<4 x i32> %buffer, i32 %index, i32 8, i32 0, i32 20, i32 0)
  %first = insertelement <3 x float> poison, float %x, i32 0
  %second = insertelement <3 x float> %first, float %y, i32 1
  %r = insertelement <3 x float> %second, float %z, i32 2
  ret <3 x float> %r
}

; CHECK-LABEL: function @bytes_where_unaligned_access_is_off
; CHECK-COUNT-2: :8 = load
define void @bytes_where_unaligned_access_is_off(ptr addrspace(1) %in, ptr addrspace(3) %out) "target-features"="-unaligned-access-mode" {
  %next = getelementptr i8, ptr addrspace(1) %in, i64 1
  %first = load i8, ptr addrspace(1) %in
  %second = load i8, ptr addrspace(1) %next
  %both = xor i8 %first, %second
  store i8 %both, ptr addrspace(3) %out
  ret void
}

; CHECK-LABEL: function @buffer_offsets_that_cannot_wrap
; CHECK-COUNT-2: :64 = buffer
define amdgpu_vs float @buffer_offsets_that_cannot_wrap(<4 x i32> inreg %buffer, i32 %x, i32 %y) {
  %promised = add nuw i32 %x, 4
  %aligned = shl i32 %y, 3
  %beside = add i32 %aligned, 4
  %a = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %buffer, i32 %x, i32 0, i32 0)
  %b = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %buffer, i32 %promised, i32 0, i32 0)
  %c = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %buffer, i32 %aligned, i32 0, i32 0)
  %d = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %buffer, i32 %beside, i32 0, i32 0)
  %ab = fadd float %a, %b
  %r = call float @llvm.fma.f32(float %ab, float %c, float %d)
  ret float %r
}
