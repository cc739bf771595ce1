; A function sets its float mode only if one with another mode may call it.
; RUN: rgc < %s | FileCheck %s --check-prefix=ALONE
; RUN: sed 's/^;CALL//' %s | rgc | FileCheck %s --check-prefix=CALLED

; ALONE-NOT: HW_REG_MODE
; CALLED: s_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 2)
define float @keeps(float %a) {
  %r = fmul float %a, %a
  ret float %r
}

define amdgpu_kernel void @flushes(ptr %callee) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
;CALL call void %callee()
  ret void
}
