; A short form that is switched off is not chosen.
; RUN: rgc -mcpu=gfx90a < %s | FileCheck %s --check-prefix=ON
; RUN: rgc -mcpu=gfx90a -mattr=-dl-insts,-fmacf64-inst < %s | FileCheck %s --check-prefix=OFF --implicit-check-not=v_fmac

; ON: v_fmac_f32
; OFF: v_fma_f32
define float @single(float %sum, float %a, float %b) {
  %result = call float @llvm.fma.f32(float %a, float %b, float %sum)
  ret float %result
}

; ON: v_fmac_f64
; OFF: v_fma_f64
define double @wide(double %sum, double %a, double %b) {
  %result = call double @llvm.fma.f64(double %a, double %b, double %sum)
  ret double %result
}
