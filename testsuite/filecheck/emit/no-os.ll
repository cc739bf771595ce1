; A triple with no operating system gets llc's ABI and container, unless the output is linked.
; RUN: for compiler in rgc llc; do $compiler -mcpu=gfx1030 < %s | FileCheck %s; \
; RUN:   $compiler -mcpu=gfx1030 -filetype=obj %s -o $compiler.o; \
; RUN:   llvm-readelf --file-header --sections --relocs $compiler.o | FileCheck %s --check-prefix=OBJECT; done
; RUN: for gpu in gfx900 gfx1030 gfx1100; do bash %S/Inputs/same-as-llvm-mc.sh amdgcn-- $gpu %s; rgc check -mcpu=$gpu direct.o; done
; RUN: rgc disasm rgc.o -o again.s; rgc again.s -o again.o; llvm-readelf --file-header --sections --relocs again.o | FileCheck %s --check-prefix=OBJECT
; RUN: rgc %s -o linked.hsaco; llvm-readelf --file-header linked.hsaco | grep 'AMDGPU - HSA'

; OBJECT: OS/ABI: UNIX - System V
; OBJECT-DAG: .AMDGPU.config
; OBJECT-DAG: R_AMDGPU_ABS32_LO {{.*}} SCRATCH_RSRC_DWORD0
; OBJECT-DAG: R_AMDGPU_ABS32_LO {{.*}} SCRATCH_RSRC_DWORD1
; OBJECT-DAG: R_AMDGPU_ABS32_LO {{.*}} ring
; OBJECT-DAG: R_AMDGPU_ABS32_LO {{.*}} defined
target triple = "amdgcn--"

; The loader places both, or they would overlap.
@defined = addrspace(3) global i32 poison, align 4
@ring = external addrspace(3) global [0 x i32], align 4

; CHECK: .AMDGPU.config
; CHECK-LABEL: first_argument:
; CHECK: v_mov_b32_e32 v0, s0
define amdgpu_ps float @first_argument(float inreg %a) {
  ret float %a
}

; CHECK-LABEL: scratch:
; CHECK: s_mov_b32 s[[#FIRST:]], SCRATCH_RSRC_DWORD0
; CHECK: s_mov_b32 s[[#FIRST+1]], SCRATCH_RSRC_DWORD1
; CHECK: s_mov_b32 s[[#FIRST+3]], 0x31c16000
; CHECK: buffer_store_dword {{.*}} s{{\[}}[[#FIRST]]:
define amdgpu_cs void @scratch(i32 %i) {
  %a = alloca [300 x i32], addrspace(5)
  %p = getelementptr i32, ptr addrspace(5) %a, i32 %i
  store volatile i32 %i, ptr addrspace(5) %p
  store i32 %i, ptr addrspace(3) @ring
  store i32 %i, ptr addrspace(3) @defined
  ret void
}

; The dispatch and queue pointers come first, and the arguments start at byte 36.
; CHECK-LABEL: kernel:
; CHECK: s_load_dword s{{[0-9]+}}, s[4:5], 0x24
define amdgpu_kernel void @kernel(i32 %x) {
  call void asm sideeffect "", "s"(i32 %x)
  ret void
}

; CHECK-LABEL: lean_kernel:
; CHECK: s_load_dword s{{[0-9]+}}, s[0:1], 0x28
define amdgpu_kernel void @lean_kernel(i32 %x) "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" {
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %first = load i32, ptr addrspace(4) %hidden
  call void asm sideeffect "", "s"(i32 %first)
  ret void
}
