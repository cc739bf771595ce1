; Each container tells a shader in its own way where scratch memory is. The set-up is llc's.
; RUN: for compiler in rgc llc; do \
; RUN:   $compiler -mtriple=amdgcn-mesa-mesa3d -mcpu=gfx803 < %s | FileCheck %s --check-prefix=MESA; \
; RUN:   $compiler -mtriple=amdgcn--amdpal -mcpu=gfx803 < %s | FileCheck %s --check-prefix=PAL; done
; RUN: not rgc -mcpu=gfx803 < %s 2>&1 | grep 'scratch memory in a shader for amdhsa'

; The registers of the local and the export stage.
; RUN: for compiler in rgc llc; do $compiler -mtriple=amdgcn-- -mcpu=gfx803 < %s | FileCheck %s --check-prefix=STAGES; done
; STAGES: .long 46376
; STAGES: .long 45864

; With no operating system a kernel builds the descriptor too, where callees expect it.
; RUN: echo 'declare void @f(ptr addrspace(4))' > kernel.ll; \
; RUN: echo 'define amdgpu_kernel void @k() { %%p = call ptr addrspace(4) @llvm.amdgcn.dispatch.ptr() call void @f(ptr addrspace(4) %%p) ret void }' >> kernel.ll
; RUN: rgc -mtriple=amdgcn-- -mcpu=gfx900 -verify-machineinstrs -O0 < kernel.ll | FileCheck %s --check-prefix=KERNEL
; KERNEL: s_mov_b32 s[[#DISPATCH:]], s0
; KERNEL: s_mov_b32 s0, SCRATCH_RSRC_DWORD0
; KERNEL: s_add_u32 s0, s0, s11
; KERNEL: v_mov_b32_e32 v{{[0-9]+}}, s[[#DISPATCH]]

; MESA-LABEL: compute:
; MESA-DAG: s_mov_b64 s[{{.*}}], s[0:1]
; MESA-DAG: {{0xe80000|29, 19}}
; PAL-LABEL: compute:
; PAL: s_getpc_b64
; PAL: s_load_dwordx4 {{.*}}, 0x10
define amdgpu_cs void @compute(i32 inreg %table, i32 %i) {
  %a = alloca [300 x i32], addrspace(5)
  %p = getelementptr i32, ptr addrspace(5) %a, i32 %i
  store volatile i32 %i, ptr addrspace(5) %p
  ret void
}

; MESA-LABEL: local:
; MESA: s_load_dwordx2 s[{{.*}}], s[0:1], 0x0
; PAL-LABEL: local:
; PAL: s_load_dwordx4 {{.*}}, 0x0
define amdgpu_ls void @local(i32 inreg %table, i32 %i) {
  %a = alloca [300 x i32], addrspace(5)
  %p = getelementptr i32, ptr addrspace(5) %a, i32 %i
  store volatile i32 %i, ptr addrspace(5) %p
  ret void
}

define amdgpu_es void @export() {
  ret void
}
