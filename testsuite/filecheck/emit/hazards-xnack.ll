; A run of memory instructions must be able to start again, unless XNACK is off.
; RUN: rgc -mcpu=gfx900 -amdgpu-enable-delay-alu=0 < %s | FileCheck %s --check-prefixes=CHECK,XNACK
; RUN: rgc -mcpu=gfx900:xnack- -amdgpu-enable-delay-alu=0 < %s | FileCheck %s

; CHECK-LABEL: soft_clause:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: global_load_dword
; CHECK-NEXT: global_load_dword
; XNACK-NEXT: s_nop 0
; CHECK-NEXT: global_load_dword
; XNACK-NEXT: s_nop 0
; CHECK-NEXT: global_store_dword
; CHECK-NEXT: global_store_dword
define amdgpu_ps void @soft_clause() {
  call void asm sideeffect "
    global_load_dword v2, v[0:1], off
    global_load_dword v3, v[0:1], off
    global_load_dword v0, v[4:5], off
    global_store_dword v[4:5], v6, off
    global_store_dword v[4:5], v7, off
  ", ""()
  ret void
}
