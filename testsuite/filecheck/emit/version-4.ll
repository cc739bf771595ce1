; Code object version 4 has llc's header and metadata, register counts aside.
; RUN: for compiler in rgc llc; do $compiler -mcpu=gfx1030 -filetype=obj %s -o out.o; \
; RUN:   llvm-readelf --file-header --notes out.o | grep -E '^ *(- )?[.a]|ABI Version|^  - [0-9]' | grep -v 'gpr_count' > $compiler.note; done
; RUN: grep -q hidden_none rgc.note; diff rgc.note llc.note
; RUN: bash %S/Inputs/same-as-llvm-mc.sh amdgcn-amd-amdhsa gfx1030 %s

; The hidden arguments of the two layouts cannot be mixed.
; RUN: not rgc -amdhsa-code-object-version=5 < %s 2>&1 | grep 'hidden arguments of another code object version'
; RUN: not rgc -mcpu=gfx803 < %s 2>&1 | grep 'in code object version 4'
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @offset(ptr addrspace(1) %out, i8 %last) "amdgpu-no-default-queue" "uniform-work-group-size"="true" {
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %x = load i64, ptr addrspace(4) %hidden
  store i64 %x, ptr addrspace(1) %out
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 400}
