; Once the VALU has read a pair of SGPRs, writes to it must land before they are read.
; RUN: rgc -mcpu=gfx1201 -amdgpu-enable-delay-alu=0 < %s | FileCheck %s

; CHECK-LABEL: salu_write:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: s_mov_b32
; CHECK-NEXT: v_mov_b32
; CHECK-NEXT: s_mov_b32
; CHECK-NEXT: s_mov_b32
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_mov_b32
define amdgpu_ps void @salu_write() {
  call void asm sideeffect "
    s_mov_b32 s1, 0
    v_mov_b32 v0, s1
    s_mov_b32 s0, 0
    s_mov_b32 s2, s3
    s_mov_b32 s2, s0
  ", ""()
  ret void
}

; CHECK-LABEL: valu_write:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: v_mov_b32
; CHECK-NEXT: v_readfirstlane_b32
; CHECK-NEXT: s_mov_b32
; CHECK-NEXT: s_wait_alu depctr_va_sdst(0)
; CHECK-NEXT: v_mov_b32
define amdgpu_ps void @valu_write() {
  call void asm sideeffect "
    v_mov_b32 v0, s1
    v_readfirstlane_b32 s1, v1
    s_mov_b32 s2, s1
    v_mov_b32 v0, s1
  ", ""()
  ret void
}
