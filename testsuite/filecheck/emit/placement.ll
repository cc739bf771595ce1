; Sections, alignment, prefix data, kept symbols and a kernel's hints come out as from llc.
; RUN: rgc %s -o own.o; llc -mcpu=gfx1100 -filetype=obj %s -o llc.o
; RUN: for object in own.o llc.o; do llvm-readelf --sections $object | FileCheck %s --check-prefix=SECTIONS; \
; RUN:   llvm-objdump --syms $object | FileCheck %s --check-prefix=SYMBOLS; llvm-readelf --notes $object | FileCheck %s; \
; RUN:   llvm-objdump --full-contents --section=prefixed $object | grep -q '0000 78563412'; done
; RUN: OTHER_SECTIONS='.text.hot prefixed my_table mixed' bash %S/Inputs/same-as-llvm-mc.sh amdgcn-amd-amdhsa gfx1100 %s
; RUN: rgc check %s

; SECTIONS-DAG: .text.hot PROGBITS {{.*}} AX 0 0 4096
; SECTIONS-DAG: my_table PROGBITS {{.*}} WA
; SECTIONS-DAG: .amdgpu.kernel.runtime.handle PROGBITS {{.*}} 000010 00 A
; SECTIONS-DAG: .AMDGPU.comment.source PROGBITS {{.*}} 000002 00 0 0

; SYMBOLS-DAG: l F .text {{.*}} kept
; SYMBOLS-DAG: l O .data {{.*}} unread
; SYMBOLS-DAG: 0000000000000004 g F prefixed {{.*}} prefixed_function
; SYMBOLS-DAG: g O .amdgpu.kernel.runtime.handle {{.*}} handle
; SYMBOLS-DAG: g O .rodata {{.*}} .protected block.kd

; CHECK: .kind: init
; CHECK: .name: init
; CHECK: .kind: fini
; CHECK: .device_enqueue_symbol: handle
; CHECK: .max_num_workgroups_x: 8
; CHECK-NEXT: .max_num_workgroups_y: 2
; CHECK-NEXT: .name: hinted
; CHECK: .vec_type_hint: ushort4
; CHECK: .workgroup_size_hint:
; CHECK-NEXT: - 8
; CHECK: .kernarg_segment_size: 56
; CHECK-NEXT: .max_flat_workgroup_size
; CHECK-NEXT: .name: few_hidden

; In a linked file, the bounds of a section have names.
; RUN: rgc %s -o linked.hsaco; llvm-nm linked.hsaco > symbols
; RUN: address() { awk -v name=$1 '$3 == name { print "0x" $1 }' symbols; }; \
; RUN:   test $(address __start_my_table) = $(address entry); test $(($(address __stop_my_table) - $(address entry))) = 4
target triple = "amdgcn-amd-amdhsa"

@handle = internal addrspace(1) externally_initialized constant {ptr addrspace(1), i32, i32} zeroinitializer, section ".amdgpu.kernel.runtime.handle"
@entry = addrspace(1) global i32 0, section "my_table"
@writable = addrspace(1) global i32 2, section "mixed"
@fixed = addrspace(1) constant i32 1, section "mixed"
@source = addrspace(1) global [2 x i8] c"ir", section ".AMDGPU.comment.source"
@unread = internal addrspace(1) global i32 9
@__start_my_table = external addrspace(1) global i32
@__stop_my_table = extern_weak addrspace(1) global i32
@llvm.used = appending global [2 x ptr] [ptr addrspacecast (ptr addrspace(1) @unread to ptr), ptr @kept], section "llvm.metadata"

define internal void @kept() { ret void }
define void @aligned() align 4096 section ".text.hot" { ret void }
define void @prefixed_function() section "prefixed" prefix i32 305419896 { ret void }
define amdgpu_kernel void @init() "device-init" { ret void }
define amdgpu_kernel void @fini() "device-fini" { ret void }
define internal amdgpu_kernel void @block() !associated !2 { ret void }

define amdgpu_kernel void @hinted(ptr addrspace(1) %out) "amdgpu-max-num-workgroups"="8,2,4294967295" !work_group_size_hint !0 !vec_type_hint !1 {
  store volatile ptr addrspace(1) @__start_my_table, ptr addrspace(1) %out
  store volatile ptr addrspace(1) @__stop_my_table, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @few_hidden(i32 %x) "amdgpu-implicitarg-num-bytes"="48" {
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %first = load volatile i32, ptr addrspace(4) %hidden
  ret void
}

!0 = !{i32 8, i32 1, i32 1}
!1 = !{<4 x i16> poison, i32 0}
!2 = !{ptr addrspace(1) @handle}
