; A load passes the stores that it cannot overlap, and no others.
; RUN: rgc -verify-machineinstrs -mcpu=gfx1100 < %s | FileCheck %s

@a = internal addrspace(3) global [4096 x i32] poison
@b = internal addrspace(3) global [4096 x i32] poison

; CHECK-LABEL: offsets_apart:
; CHECK: global_load_b64
; CHECK: global_store_b32
define i64 @offsets_apart(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %slow = load i32, ptr addrspace(1) null
  %r = getelementptr i8, ptr addrspace(1) %p, i32 8
  store i32 %slow, ptr addrspace(1) %r
  %x = load i64, ptr addrspace(1) %p
  ret i64 %x
}

; CHECK-LABEL: offsets_meet:
; CHECK: global_store_b32
; CHECK: global_load_b64
define i64 @offsets_meet(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %slow = load i32, ptr addrspace(1) null
  %r = getelementptr i8, ptr addrspace(1) %p, i32 7
  store i32 %slow, ptr addrspace(1) %r, align 1
  %x = load i64, ptr addrspace(1) %p
  ret i64 %x
}

; CHECK-LABEL: unknown_pointers:
; CHECK: global_store_b32
; CHECK: global_load_b64
define i64 @unknown_pointers(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %slow = load i32, ptr addrspace(1) null
  store i32 %slow, ptr addrspace(1) %p
  %x = load i64, ptr addrspace(1) %q
  ret i64 %x
}

; CHECK-LABEL: types_differ:
; CHECK: global_load_b64
; CHECK: global_store_b32
define i64 @types_differ(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %slow = load i32, ptr addrspace(1) null
  store i32 %slow, ptr addrspace(1) %p, !tbaa !10
  %x = load i64, ptr addrspace(1) %q, !tbaa !11
  ret i64 %x
}

; CHECK-LABEL: type_and_its_parent:
; CHECK: global_store_b32
; CHECK: global_load_b64
define i64 @type_and_its_parent(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %slow = load i32, ptr addrspace(1) null
  store i32 %slow, ptr addrspace(1) %p, !tbaa !12
  %x = load i64, ptr addrspace(1) %q, !tbaa !11
  ret i64 %x
}

; CHECK-LABEL: types_of_two_roots:
; CHECK: global_store_b32
; CHECK: global_load_b64
define i64 @types_of_two_roots(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %slow = load i32, ptr addrspace(1) null
  store i32 %slow, ptr addrspace(1) %p, !tbaa !13
  %x = load i64, ptr addrspace(1) %q, !tbaa !11
  ret i64 %x
}

; CHECK-LABEL: one_type_written_twice:
; CHECK: global_store_b32
; CHECK: global_load_b64
define i64 @one_type_written_twice(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %slow = load i32, ptr addrspace(1) null
  store i32 %slow, ptr addrspace(1) %p, !tbaa !14
  %x = load i64, ptr addrspace(1) %q, !tbaa !11
  ret i64 %x
}

; CHECK-LABEL: one_object_as_two_types:
; CHECK: global_store_b32
; CHECK: global_load_b64
define i64 @one_object_as_two_types(ptr addrspace(1) %p, i32 %i) {
  %slow = load i32, ptr addrspace(1) null
  %r = getelementptr i8, ptr addrspace(1) %p, i32 %i
  store i32 %slow, ptr addrspace(1) %r, !tbaa !10
  %x = load i64, ptr addrspace(1) %p, !tbaa !11
  ret i64 %x
}

; CHECK-LABEL: scope_excluded:
; CHECK: global_load_b64
; CHECK: global_store_b32
define i64 @scope_excluded(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %slow = load i32, ptr addrspace(1) null
  store i32 %slow, ptr addrspace(1) %p, !alias.scope !{!21}
  %x = load i64, ptr addrspace(1) %q, !noalias !{!21, !22}
  ret i64 %x
}

; CHECK-LABEL: one_of_two_scopes_excluded:
; CHECK: global_store_b32
; CHECK: global_load_b64
define i64 @one_of_two_scopes_excluded(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %slow = load i32, ptr addrspace(1) null
  store i32 %slow, ptr addrspace(1) %p, !alias.scope !{!21, !22}
  %x = load i64, ptr addrspace(1) %q, !noalias !{!21}
  ret i64 %x
}

; CHECK-LABEL: one_of_two_domains_excluded:
; CHECK: global_load_b64
; CHECK: global_store_b32
define i64 @one_of_two_domains_excluded(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %slow = load i32, ptr addrspace(1) null
  store i32 %slow, ptr addrspace(1) %p, !alias.scope !{!21, !24}
  %x = load i64, ptr addrspace(1) %q, !noalias !{!21}
  ret i64 %x
}

; CHECK-LABEL: two_variables:
; CHECK: ds_load_b64
; CHECK: ds_store_b32
define amdgpu_kernel void @two_variables(i32 %i, i32 %j) {
  %slow = load i32, ptr addrspace(1) null
  %r = getelementptr i8, ptr addrspace(3) @a, i32 %i
  %s = getelementptr i8, ptr addrspace(3) @b, i32 %j
  store i32 %slow, ptr addrspace(3) %r
  %x = load i64, ptr addrspace(3) %s
  store i64 %x, ptr addrspace(1) null
  ret void
}

; CHECK-LABEL: halves_of_a_variable:
; CHECK: ds_load_b64
; CHECK: ds_store_b32
define amdgpu_kernel void @halves_of_a_variable(i32 %i, i32 %j) {
  %slow = load i32, ptr addrspace(1) null
  %m = and i32 %i, 1020
  %n = and i32 %j, 1016
  %r = getelementptr i8, ptr addrspace(3) @a, i32 %m
  %h = getelementptr i8, ptr addrspace(3) @a, i32 1024
  %s = getelementptr i8, ptr addrspace(3) %h, i32 %n
  store i32 %slow, ptr addrspace(3) %r
  %x = load i64, ptr addrspace(3) %s
  store i64 %x, ptr addrspace(1) null
  ret void
}

; CHECK-LABEL: halves_that_meet:
; CHECK: ds_store_b32
; CHECK: ds_load_
define amdgpu_kernel void @halves_that_meet(i32 %i, i32 %j) {
  %slow = load i32, ptr addrspace(1) null
  %m = and i32 %i, 1020
  %n = and i32 %j, 1016
  %r = getelementptr i8, ptr addrspace(3) @a, i32 %m
  %h = getelementptr i8, ptr addrspace(3) @a, i32 1020
  %s = getelementptr i8, ptr addrspace(3) %h, i32 %n
  store i32 %slow, ptr addrspace(3) %r
  %x = load i64, ptr addrspace(3) %s
  store i64 %x, ptr addrspace(1) null
  ret void
}

; The scopes of one call say nothing of another, so the second load stays behind the first store.
; CHECK-LABEL: inlined_twice:
; CHECK: global_load_b32
; CHECK: global_store_b32
; CHECK: global_load_b32
define void @inlined_twice(ptr addrspace(1) %p, ptr addrspace(1) %q, ptr addrspace(1) %r, ptr addrspace(1) %s) {
  call void @copy(ptr addrspace(1) %p, ptr addrspace(1) %q)
  call void @copy(ptr addrspace(1) %r, ptr addrspace(1) %s)
  ret void
}

define internal void @copy(ptr addrspace(1) %to, ptr addrspace(1) %from) alwaysinline {
  %x = load i32, ptr addrspace(1) %from, !noalias !{!21}
  store i32 %x, ptr addrspace(1) %to, !alias.scope !{!21}
  ret void
}

; Nor do those of one iteration. The array makes rgc unroll the loop.
; CHECK-LABEL: unrolled:
; CHECK: global_load_b32
; CHECK: global_store_b32
; CHECK: global_load_b32
; CHECK-NOT: s_cbranch
; CHECK: s_setpc
define i32 @unrolled(ptr addrspace(1) %p, ptr addrspace(1) %q) {
entry:
  %array = alloca [2 x i32], addrspace(5)
  %variable = alloca i32, addrspace(5)
  store i32 0, ptr addrspace(5) %variable
  %start = load i32, ptr addrspace(5) %variable
  br label %loop
loop:
  %i = phi i32 [ %start, %entry ], [ %next, %loop ]
  call void @llvm.experimental.noalias.scope.decl(metadata !{!21})
  %from = getelementptr i32, ptr addrspace(1) %q, i32 %i
  %to = getelementptr i32, ptr addrspace(1) %p, i32 %i
  %x = load i32, ptr addrspace(1) %from, !noalias !{!21}
  store i32 %x, ptr addrspace(1) %to, !alias.scope !{!21}
  %element = getelementptr i32, ptr addrspace(5) %array, i32 %i
  store i32 %x, ptr addrspace(5) %element
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 2
  br i1 %again, label %loop, label %exit
exit:
  %first = load i32, ptr addrspace(5) %array
  ret i32 %first
}

; A merged load has only the type that its parts have in common.
; CHECK-LABEL: merged_types:
; CHECK: global_store_b32
; CHECK: global_load_b64
define i32 @merged_types(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %slow = load i32, ptr addrspace(1) null
  store i32 %slow, ptr addrspace(1) %p, !tbaa !10
  %r = getelementptr i32, ptr addrspace(1) %q, i32 1
  %x = load i32, ptr addrspace(1) %q, !tbaa !11
  %y = load i32, ptr addrspace(1) %r, !tbaa !10
  %z = add i32 %x, %y
  ret i32 %z
}

; The offsets are too far apart for one base.
; CHECK-LABEL: in_place:
; CHECK-COUNT-3: global_load_b32
; CHECK-COUNT-3: global_store_b32
define amdgpu_kernel void @in_place(ptr addrspace(1) %o) {
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr float, ptr addrspace(1) %o, i32 %t
  %p0 = getelementptr float, ptr addrspace(1) %p, i32 0
  %x0 = load float, ptr addrspace(1) %p0
  %y0 = fmul float %x0, 2.0
  store float %y0, ptr addrspace(1) %p0
  %p1 = getelementptr float, ptr addrspace(1) %p, i32 4096
  %x1 = load float, ptr addrspace(1) %p1
  %y1 = fmul float %x1, 2.0
  store float %y1, ptr addrspace(1) %p1
  %p2 = getelementptr float, ptr addrspace(1) %p, i32 8192
  %x2 = load float, ptr addrspace(1) %p2
  %y2 = fmul float %x2, 2.0
  store float %y2, ptr addrspace(1) %p2
  ret void
}

; No store of this type comes first, so the scalar cache may serve the load.
; CHECK-LABEL: scalar_by_type:
; CHECK: s_load_b32 {{.*}}, 0x40
define amdgpu_kernel void @scalar_by_type(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  store i32 1, ptr addrspace(1) %p, !tbaa !10
  %r = getelementptr i32, ptr addrspace(1) %q, i32 16
  %x = load i32, ptr addrspace(1) %r, !tbaa !11
  store volatile i32 %x, ptr addrspace(1) %p
  ret void
}

!0 = !{!"root"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!"long", !1, i64 0}
!4 = !{!"another root"}
!5 = !{!"int", !4, i64 0}
!6 = !{!"long", !1, i64 0}
!10 = !{!2, !2, i64 0}
!11 = !{!3, !3, i64 0}
!12 = !{!1, !1, i64 0}
!13 = !{!5, !5, i64 0}
!14 = !{!6, !6, i64 0}
!20 = distinct !{!20}
!21 = distinct !{!21, !20}
!22 = distinct !{!22, !20}
!23 = distinct !{!23}
!24 = distinct !{!24, !23}
