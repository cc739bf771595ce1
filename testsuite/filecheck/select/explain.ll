; RUN: rgc -mcpu=gfx1100 -filetype=null --explain %s | FileCheck %s
; The sum comes from a row. The copy of the constant to a VGPR counts against the rows.

; CHECK: 1 of 2 selected ALU instructions
define amdgpu_ps { float, float } @share(float %a, float %b) {
  %sum = fadd float %a, %b
  %pair = insertvalue { float, float } { float poison, float 1.0 }, float %sum, 0
  ret { float, float } %pair
}
