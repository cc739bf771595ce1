; On gfx1150 a wave drops its priority after each run of exports.
; RUN: rgc -mcpu=gfx1150 -amdgpu-enable-delay-alu=0 < %s | FileCheck %s --check-prefixes=CHECK,GFX115
; RUN: rgc -mcpu=gfx1100 -amdgpu-enable-delay-alu=0 < %s | FileCheck %s

; CHECK-LABEL: export_priority:
; CHECK-NEXT: %bb.0
; GFX115-NEXT: s_setprio 2
; CHECK-NEXT: exp
; CHECK-NEXT: exp
; GFX115-NEXT: s_setprio 0
; GFX115-NEXT: s_waitcnt_expcnt null, 0x0
; GFX115-NEXT: s_nop 0
; GFX115-NEXT: s_nop 0
; GFX115-NEXT: s_setprio 2
; CHECK-NEXT: v_nop
define amdgpu_vs void @export_priority() {
  call void asm sideeffect "
    exp pos0 v0, v0, v0, v0
    exp pos1 v0, v0, v0, v0 done
    v_nop
  ", ""()
  ret void
}
