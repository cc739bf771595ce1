; RUN: rgc -mcpu=gfx1100 -filetype=null --explain %s | FileCheck %s
; The sum comes from a row. The exchange between lanes is selected by hand, and counts against the rows.

; CHECK: 1 of 2 selected ALU instructions
define amdgpu_ps i32 @share(float %a, float %b) {
  %sum = fadd float %a, %b
  %first = call float @llvm.amdgcn.readfirstlane(float %sum)
  %bits = bitcast float %first to i32
  ret i32 %bits
}
