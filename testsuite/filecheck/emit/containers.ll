; Assembly, assembled by LLVM, gives the sections, symbols and relocations of rgc's own object.
; RUN: for gpu in gfx803 gfx900 gfx90a gfx942 gfx1010 gfx1030 gfx1100 gfx1201; do \
; RUN:   bash %S/Inputs/same-as-llvm-mc.sh amdgcn-amd-amdhsa $gpu %s; done

; RUN: rgc -mcpu=gfx1100 %s -o %t.hsaco
; RUN: llvm-readelf --file-header --relocs --dyn-syms --notes %t.hsaco | FileCheck %s
; CHECK: ABI Version: 4
; CHECK: Type: DYN
; CHECK: Flags: 0x41, gfx1100
; CHECK: '.rela.dyn' {{.*}} contains 2 entries
; CHECK-COUNT-2: R_AMDGPU_RELATIVE64
; CHECK: Symbol table '.dynsym'
; CHECK-DAG: FUNC GLOBAL PROTECTED {{.*}} first{{$}}
; CHECK-DAG: 64 OBJECT GLOBAL DEFAULT {{.*}} first.kd
; CHECK-DAG: 64 OBJECT GLOBAL DEFAULT {{.*}} true; é.kd
; CHECK-DAG: 4000 OBJECT GLOBAL DEFAULT {{.*}} zeros
; CHECK: amdhsa.kernels:
; CHECK: .address_space: global
; CHECK: .value_kind: global_buffer
; CHECK: .value_kind: by_value
; CHECK: .value_kind: dynamic_shared_pointer
; CHECK-NOT: hidden_
; CHECK: .name: first
; CHECK: .offset: 8
; CHECK-NEXT: .size: 4
; CHECK-NEXT: .value_kind: hidden_block_count_x
; CHECK-NOT: hidden_hostcall_buffer
; CHECK: .kernarg_segment_size: 264

; The first descriptor is at the start of .rodata, where tinygrad looks for it.
; RUN: llvm-objdump -D -j .rodata %t.hsaco | FileCheck %s --check-prefix=RODATA
; RODATA: Disassembly of section .rodata:
; RODATA-EMPTY:
; RODATA-NEXT: <first.kd>:

; RUN: rgc -mcpu=gfx90a:xnack- -amdhsa-code-object-version=5 %s -o %t.o
; RUN: ld.lld -shared %t.o -o %t.so
; RUN: llvm-readelf --file-header %t.so | FileCheck %s --check-prefix=V5
; V5: ABI Version: 3
; V5: Flags: 0x63f, gfx90a, xnack-, sramecc

@table = internal addrspace(4) constant [4 x i32] [i32 1, i32 2, i32 3, i32 0]
@zeros = addrspace(1) global [1000 x i32] zeroinitializer
@pointers = protected addrspace(1) global { i32, ptr addrspace(1), ptr } { i32 7, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @zeros, i64 12), ptr @helper }

define hidden i32 @helper(i32 %index) noinline {
  %slot = getelementptr i32, ptr addrspace(4) @table, i32 %index
  %value = load i32, ptr addrspace(4) %slot
  ret i32 %value
}

define amdgpu_kernel void @first(ptr addrspace(1) %out, i32 %true, ptr addrspace(3) %shared) {
  %value = call i32 @helper(i32 %true)
  store i32 %value, ptr addrspace(1) %out
  store i32 %value, ptr addrspace(1) @zeros
  ret void
}

define amdgpu_kernel void @"true; é"(ptr addrspace(1) %"12") "amdgpu-no-hostcall-ptr" {
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %blocks = load i32, ptr addrspace(4) %hidden
  store i32 %blocks, ptr addrspace(1) %"12"
  ret void
}
