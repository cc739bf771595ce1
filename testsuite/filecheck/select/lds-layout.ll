; A kernel reserves only the LDS that it can reach. Three kernels that share two of three variables each need a table.
; RUN: rgc %s -filetype=null --stats | awk '$2 == "kernel" { print $1, $10 }' | FileCheck %s --match-full-lines
; CHECK: ab 40960
; CHECK-NEXT: bc 40960
; CHECK-NEXT: ca 40960
; CHECK-NEXT: none 0
; CHECK-NEXT: by_pointer 20480
; CHECK-NEXT: with_dynamic 20496

; RUN: for options in -mcpu=gfx803 -mcpu=gfx900 -mcpu=gfx942 -mcpu=gfx1100 '-mcpu=gfx1201 -O0'; do \
; RUN:   rgc $options -verify-machineinstrs %s -o out.hsaco; rgc check out.hsaco; \
; RUN:   for kernel in ab bc ca none by_pointer with_dynamic; do \
; RUN:     sed "s/KERNEL/$kernel/; s|DATA|%S/Inputs/lds-layout.npz|" %S/Inputs/lds-layout.json > case.json; \
; RUN:     rgc run out.hsaco case.json; done; done

; With one kernel less, each variable has one address and there is no table.
; RUN: rgc < %s | grep -q rgc.lds.table
; RUN: llvm-extract --recursive --func=ab --rglob='^[abc]$' -S %s | rgc | not grep rgc.lds.table
target triple = "amdgcn-amd-amdhsa"

@a = internal addrspace(3) global [5120 x i32] poison, align 4
@b = internal addrspace(3) global [5120 x i32] poison, align 4
@c = internal addrspace(3) global [5120 x i32] poison, align 4
@own = internal addrspace(3) global i32 poison, align 4
@dynamic = external addrspace(3) global [0 x i32], align 16
@pointer = internal addrspace(1) global ptr @swap_c

define internal i32 @swap_a(i32 %new) noinline {
  %old = load i32, ptr addrspace(3) @a
  store i32 %new, ptr addrspace(3) @a
  ret i32 %old
}

define internal i32 @swap_b(i32 %new) noinline {
  %old = load i32, ptr addrspace(3) @b
  store i32 %new, ptr addrspace(3) @b
  ret i32 %old
}

define internal i32 @swap_c(i32 %new) noinline {
  %old = load i32, ptr addrspace(3) @c
  store i32 %new, ptr addrspace(3) @c
  ret i32 %old
}

define internal i32 @swap_dynamic(i32 %new) noinline {
  %old = load i32, ptr addrspace(3) @dynamic
  store i32 %new, ptr addrspace(3) @dynamic
  ret i32 %old
}

define internal i32 @through(i32 %new) noinline {
  %old = call i32 @swap_b(i32 %new)
  ret i32 %old
}

define internal i32 @static_size() noinline {
  %size = call i32 @llvm.amdgcn.groupstaticsize()
  ret i32 %size
}

define amdgpu_kernel void @ab(ptr addrspace(1) %out) {
  store i32 10, ptr addrspace(3) @a
  call i32 @through(i32 32)
  %first = call i32 @swap_a(i32 1)
  %second = call i32 @through(i32 2)
  %sum = add i32 %first, %second
  store i32 %sum, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @bc(ptr addrspace(1) %out) {
  store i32 10, ptr addrspace(3) @b
  call i32 @swap_c(i32 32)
  %first = call i32 @through(i32 1)
  %second = call i32 @swap_c(i32 2)
  %sum = add i32 %first, %second
  store i32 %sum, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @ca(ptr addrspace(1) %out) {
  store i32 10, ptr addrspace(3) @c
  call i32 @swap_a(i32 32)
  %first = call i32 @swap_c(i32 1)
  %second = call i32 @swap_a(i32 2)
  %sum = add i32 %first, %second
  store i32 %sum, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @none(ptr addrspace(1) %out) {
  %size = call i32 @static_size()
  %sum = add i32 %size, 42
  store i32 %sum, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @by_pointer(ptr addrspace(1) %out) {
  %swap = load volatile ptr, ptr addrspace(1) @pointer
  call i32 %swap(i32 42)
  %old = call i32 %swap(i32 0)
  store i32 %old, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @with_dynamic(ptr addrspace(1) %out) {
  store i32 10, ptr addrspace(3) @dynamic
  store volatile i32 32, ptr addrspace(3) @own
  call i32 @swap_a(i32 7)
  %first = call i32 @swap_dynamic(i32 0)
  %second = load volatile i32, ptr addrspace(3) @own
  %size = call i32 @static_size()
  %zero = sub i32 %size, ptrtoint (ptr addrspace(3) @dynamic to i32)
  %both = add i32 %first, %second
  %sum = add i32 %both, %zero
  store i32 %sum, ptr addrspace(1) %out
  ret void
}
