; What becomes of promises when they are read and inlined.
; RUN: rgc -verify-machineinstrs -stop-after=inline < %s | FileCheck %s

; CHECK-LABEL: function @fast_caller
; CHECK-DAG: fmul arg
; CHECK-DAG: fadd no_nans
define float @fast_caller(float %x) "no-nans-fp-math"="true" {
  %square = call float @exact_square(float %x)
  %r = fadd float %square, %x
  ret float %r
}

define internal float @exact_square(float %x) {
  %r = fmul float %x, %x
  ret float %r
}

; CHECK-LABEL: function @exact_caller
; CHECK-DAG: fmul no_nans arg
; CHECK-DAG: fadd %
define float @exact_caller(float %x) {
  %square = call float @fast_square(float %x)
  %r = fadd float %square, %x
  ret float %r
}

define internal float @fast_square(float %x) "no-nans-fp-math"="true" {
  %r = fmul float %x, %x
  ret float %r
}

; CHECK-LABEL: function @flushing_caller
; CHECK-DAG: fmul
; CHECK-DAG: call
define float @flushing_caller(float %x) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %square = call float @square_in_any_mode(float %x)
  %r = call float @exact_square(float %square)
  ret float %r
}

define internal float @square_in_any_mode(float %x) "denormal-fp-math"="dynamic,dynamic" {
  %r = fmul float %x, %x
  ret float %r
}

; CHECK-LABEL: function @clobbering_caller
; CHECK: load(global, align 4) %
define i32 @clobbering_caller(ptr addrspace(1) %p) {
  store i32 1, ptr addrspace(1) %p
  %r = call i32 @unclobbered(ptr addrspace(1) %p)
  ret i32 %r
}

define internal i32 @unclobbered(ptr addrspace(1) %p) {
  %r = load i32, ptr addrspace(1) %p, !amdgpu.noclobber !{}
  ret i32 %r
}

; Only `inbounds` says that base and sum lie in one aperture.
; CHECK-LABEL: function @element_addresses
; CHECK: ptr_add %{{[0-9]+}}, 4
; CHECK: ptr_add nsw %{{[0-9]+}}, 8
define ptr @element_addresses(ptr %p) {
  %outside = getelementptr nusw i8, ptr %p, i64 4
  %inside = getelementptr inbounds i8, ptr %outside, i64 8
  ret ptr %inside
}

; A carry out of a lane that breaks the promise must not reach its neighbour.
; CHECK-LABEL: function @disjoint_lanes
; CHECK: :32 = or arg0, arg1
define <2 x i16> @disjoint_lanes(<2 x i16> %a, <2 x i16> %b) {
  %r = or disjoint <2 x i16> %a, %b
  ret <2 x i16> %r
}

; CHECK-LABEL: function @invariant_only_on_plain_loads
; CHECK: store(global, align 4) %
; CHECK: load(global, align 4, volatile) %
; CHECK: load(global, align 4, invariant) %
define i32 @invariant_only_on_plain_loads(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  store i32 1, ptr addrspace(1) %p, !invariant.load !{}
  %a = load volatile i32, ptr addrspace(1) %p, !invariant.load !{}
  %b = load i32, ptr addrspace(1) %q, !invariant.load !{}
  %r = add i32 %a, %b
  ret i32 %r
}
