; A uniform index addresses the VGPRs of a vector directly. A divergent one, or a uniform vector, takes selects.
; RUN: rgc -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,RELATIVE
; RUN: rgc -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,MODE

; ALL-LABEL: read:
; ALL: s_min_u32 {{.*}}, 15
; RELATIVE: v_movrels_b32_e32 v{{[0-9]+}}, v0
; MODE: s_set_gpr_idx_on m0, gpr_idx(SRC0)
; MODE-NEXT: v_mov_b32_e32 v{{[0-9]+}}, v0
; MODE-NEXT: s_set_gpr_idx_off
define i32 @read(<16 x i32> %vector, i32 inreg %index) {
  %r = extractelement <16 x i32> %vector, i32 %index
  ret i32 %r
}

; ALL-LABEL: write:
; ALL: s_min_u32 {{.*}}, 7
; RELATIVE: v_movreld_b32_e32 v0, v8
; MODE: s_set_gpr_idx_on m0, gpr_idx(DST)
; MODE-NEXT: v_mov_b32_e32 v0, v8
; MODE-NEXT: s_set_gpr_idx_off
define <8 x float> @write(<8 x float> %vector, float %element, i32 inreg %index) {
  %r = insertelement <8 x float> %vector, float %element, i32 %index
  ret <8 x float> %r
}

; ALL-LABEL: divergent_index:
; ALL-NOT: m0
; ALL: v_cndmask_b32
define i32 @divergent_index(<16 x i32> %vector, i32 %index) {
  %r = extractelement <16 x i32> %vector, i32 %index
  ret i32 %r
}

; ALL-LABEL: uniform_vector:
; ALL-NOT: m0
; ALL: s_cselect_b32
define i32 @uniform_vector(<8 x i32> inreg %vector, i32 inreg %index) {
  %r = extractelement <8 x i32> %vector, i32 %index
  ret i32 %r
}
