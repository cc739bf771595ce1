; With no operating system, a shader may be pasted after a part whose VALU has read any SGPR.
; RUN: rgc -mtriple=amdgcn-- -mcpu=gfx1200 < %s | FileCheck %s --check-prefix=PART
; RUN: rgc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1200 < %s | FileCheck %s --check-prefix=WHOLE

; PART: s_mul_i32
; PART: s_wait_alu
; PART: v_add_nc_u32
; WHOLE-NOT: s_wait_alu
define amdgpu_ps float @epilog(i32 inreg %a, i32 inreg %b, i32 %x) {
  %product = mul i32 %a, %b
  %sum = add i32 %product, %x
  %result = bitcast i32 %sum to float
  ret float %result
}
