; Which products -fp-contract lets a sum take in. It never lets a conversion skip its rounding.
; RUN: rgc -mcpu=gfx942 -fp-contract=fast < %s | FileCheck %s --check-prefixes=ALL,FAST,BLESSED
; RUN: rgc -mcpu=gfx942 -fp-contract=on < %s | FileCheck %s --check-prefixes=ALL,APART,BLESSED
; RUN: rgc -mcpu=gfx942 < %s | FileCheck %s --check-prefixes=ALL,APART,BLESSED
; RUN: rgc -mcpu=gfx942 -fp-contract=fast --fp-contract off < %s | FileCheck %s --check-prefixes=ALL,APART,OFF
; RUN: not rgc -fp-contract=yes < %s 2>&1 | FileCheck %s --check-prefix=ERROR
; ERROR: 'fast', 'on' or 'off', not 'yes'

; ALL-LABEL: plain:
; FAST: v_fma_f32 v0, v0, v1, -v2
; APART: v_mul_f32
; APART: v_sub_f32
define float @plain(float %a, float %b, float %c) {
  %product = fmul float %a, %b
  %difference = fsub float %product, %c
  ret float %difference
}

; ALL-LABEL: blessed:
; BLESSED: v_pk_fma_f16
; OFF: v_pk_mul_f16
; OFF: v_pk_add_f16
define <2 x half> @blessed(<2 x half> %a, <2 x half> %b, <2 x half> %c) {
  %sum = call <2 x half> @llvm.fmuladd.v2f16(<2 x half> %a, <2 x half> %b, <2 x half> %c)
  ret <2 x half> %sum
}

; ALL-LABEL: flagged:
; ALL: v_fma{{c?}}_f32
define float @flagged(float %a, float %b, float %c) {
  %sum = call contract float @llvm.fmuladd.f32(float %a, float %b, float %c)
  ret float %sum
}

; ALL-LABEL: narrowed:
; ALL: v_mul_f32
; ALL: v_cvt_f16_f32
define half @narrowed(float %a, float %b) {
  %product = fmul float %a, %b
  %narrow = fptrunc float %product to half
  ret half %narrow
}
