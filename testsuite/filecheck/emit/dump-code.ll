; Under +DumpCode an object holds its assembly, in the form that Mesa splits into instructions.
; RUN: for compiler in rgc llc; do $compiler -mcpu=gfx1100 -filetype=obj %s -o out.o; \
; RUN:   llvm-objcopy --dump-section .AMDGPU.disasm=- out.o /dev/null | FileCheck %s --implicit-check-not=quiet; done
; CHECK: main:
; CHECK: v_mov_b32_e32 v0, 0x12345678 ; 7E0002FF 12345678{{$}}
target triple = "amdgcn-mesa-mesa3d"

define amdgpu_ps float @main() "target-features"="+DumpCode" {
  ret float bitcast (i32 305419896 to float)
}

define amdgpu_cs void @quiet() {
  ret void
}
