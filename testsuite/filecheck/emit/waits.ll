; Each wait is as late and as weak as every path allows.
; RUN: rgc -mcpu=gfx900:xnack- -amdgpu-enable-delay-alu=0 < %s | FileCheck %s --check-prefixes=CHECK,GFX9
; RUN: rgc -mcpu=gfx1030 -amdgpu-enable-delay-alu=0 < %s | FileCheck %s --check-prefixes=CHECK,GFX10

; CHECK-LABEL: in_order:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: global_load_dword
; CHECK-NEXT: global_load_dword
; CHECK-NEXT: global_store_dword
; CHECK-NEXT: v_mov_b32
; GFX9-NEXT: s_waitcnt vmcnt(2)
; GFX10-NEXT: s_waitcnt vmcnt(1)
; CHECK-NEXT: v_mov_b32
; CHECK-NEXT: v_mov_b32
; GFX9-NEXT: s_waitcnt vmcnt(1)
; GFX10-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_mov_b32
define amdgpu_ps void @in_order() {
  call void asm sideeffect "
    global_load_dword v2, v[0:1], off
    global_load_dword v3, v[0:1], off
    global_store_dword v[0:1], v4, off
    v_mov_b32 v4, 0
    v_mov_b32 v4, v2
    v_mov_b32 v5, v2
    v_mov_b32 v3, 0
  ", ""()
  ret void
}

; CHECK-LABEL: load_over_load:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: global_load_dword
; CHECK-NEXT: global_load_dword
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: ds_read_b32
define amdgpu_ps void @load_over_load() {
  call void asm sideeffect "
    global_load_dword v2, v[0:1], off
    global_load_dword v2, v[0:1], off
    ds_read_b32 v2, v0
  ", ""()
  ret void
}

; CHECK-LABEL: scalar_loads_disorder_lds:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: ds_read_b32
; CHECK-NEXT: ds_read_b32
; CHECK-NEXT: s_waitcnt lgkmcnt(1)
; CHECK-NEXT: v_mov_b32
; CHECK-NEXT: ds_read_b32
; CHECK-NEXT: s_load_dword
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_mov_b32
define amdgpu_ps void @scalar_loads_disorder_lds() {
  call void asm sideeffect "
    ds_read_b32 v1, v0
    ds_read_b32 v2, v0
    v_mov_b32 v3, v1
    ds_read_b32 v1, v0
    s_load_dword s0, s[2:3], 0
    v_mov_b32 v3, v2
  ", ""()
  ret void
}

; CHECK-LABEL: flat:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: flat_load_dword
; CHECK-NEXT: flat_load_dword
; GFX9-NEXT: s_waitcnt vmcnt(0) lgkmcnt(0)
; GFX10-NEXT: s_waitcnt vmcnt(1) lgkmcnt(1)
; CHECK-NEXT: v_mov_b32
define amdgpu_ps void @flat() {
  call void asm sideeffect "
    flat_load_dword v2, v[0:1]
    flat_load_dword v3, v[0:1]
    v_mov_b32 v4, v2
  ", ""()
  ret void
}

; CHECK-LABEL: export_sources:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: exp
; CHECK-NEXT: v_mov_b32
; CHECK-NEXT: s_waitcnt expcnt(0)
; CHECK-NEXT: v_mov_b32
define amdgpu_ps void @export_sources() {
  call void asm sideeffect "
    exp mrt0 v0, v1, v2, v3
    v_mov_b32 v4, v0
    v_mov_b32 v0, 0
  ", ""()
  ret void
}

; CHECK-LABEL: exec_after_export:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: exp
; CHECK-NEXT: s_mov_b32
; CHECK-NEXT: s_waitcnt expcnt(0)
; CHECK-NEXT: s_mov_b32
define amdgpu_ps void @exec_after_export() {
  call void asm sideeffect "
    exp mrt0 v0, v1, v2, v3
    s_mov_b32 s0, exec_lo
    s_mov_b32 exec_lo, s1
  ", ""()
  ret void
}

; CHECK-LABEL: round_a_loop:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: v_nop
; CHECK-NEXT: {{^}}.LBB
; CHECK-NEXT: s_waitcnt vmcnt(1)
; CHECK-NEXT: v_mov_b32
; CHECK-NEXT: global_load_dword
; CHECK-NEXT: global_load_dword
; CHECK-NEXT: s_cbranch_scc1
define amdgpu_ps void @round_a_loop() {
  call void asm sideeffect "
    v_nop
    again:
    v_mov_b32 v4, v2
    global_load_dword v2, v[0:1], off
    global_load_dword v3, v[0:1], off
    s_cbranch_scc1 again
  ", ""()
  ret void
}

; CHECK-LABEL: where_paths_meet:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: global_load_dword
; CHECK-NEXT: s_cbranch_scc1
; CHECK-NEXT: global_load_dword
; CHECK-NEXT: {{^}}.LBB
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_mov_b32
define amdgpu_ps void @where_paths_meet() {
  call void asm sideeffect "
    global_load_dword v2, v[0:1], off
    s_cbranch_scc1 skip
    global_load_dword v3, v[0:1], off
    skip:
    v_mov_b32 v4, v2
  ", ""()
  ret void
}

; CHECK-LABEL: written_waits_count:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: global_load_dword
; CHECK-NEXT: s_waitcnt
; CHECK-NEXT: v_mov_b32
define amdgpu_ps void @written_waits_count() {
  call void asm sideeffect "
    global_load_dword v2, v[0:1], off
    s_waitcnt vmcnt(0)
    v_mov_b32 v4, v2
  ", ""()
  ret void
}

; CHECK-LABEL: barrier:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: global_store_dword
; GFX9-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_barrier
define amdgpu_ps void @barrier() {
  call void asm sideeffect "
    global_store_dword v[0:1], v2, off
    s_barrier
  ", ""()
  ret void
}
