; A stochastic conversion to FP4 needs a wait state before its result is read, whichever byte it writes.
; RUN: rgc -mcpu=gfx950 < %s | FileCheck %s

; CHECK: v_cvt_scalef32_sr_pk_fp4_f16
; CHECK-NEXT: s_nop 0
; CHECK-NEXT: v_add_u32
define i32 @g(<2 x half> %a, i32 %seed, float %s) {
  %x = call i32 @llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f16(i32 0, <2 x half> %a, i32 %seed, float %s, i32 0)
  %y = add i32 %x, 1
  ret i32 %y
}
