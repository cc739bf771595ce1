; gfx12 has a counter for each kind of access, and its loads may overtake one another.
; RUN: rgc -mcpu=gfx1201 -amdgpu-enable-delay-alu=0 < %s | FileCheck %s

; CHECK-LABEL: split_counters:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: global_load_b32
; CHECK-NEXT: image_sample
; CHECK-NEXT: ds_load_b32
; CHECK-NEXT: s_load_b32
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: v_add_f32
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: v_add_f32
define amdgpu_ps void @split_counters() {
  call void asm sideeffect "
    global_load_b32 v2, v[0:1], off
    image_sample v3, [v0, v1], s[0:7], s[8:11] dmask:0x1 dim:SQ_RSRC_IMG_2D
    ds_load_b32 v4, v0
    s_load_b32 s12, s[2:3], 0
    v_add_f32 v5, v2, v4
    v_add_f32 v5, s12, v3
  ", ""()
  ret void
}

; CHECK-LABEL: load_over_load:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: global_load_b32
; CHECK-NEXT: s_wait_loadcnt 0x0
; CHECK-NEXT: global_load_b32
define amdgpu_ps void @load_over_load() {
  call void asm sideeffect "
    global_load_b32 v2, v[0:1], off
    global_load_b32 v2, v[0:1], off
  ", ""()
  ret void
}

; CHECK-LABEL: parameter_load:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: ds_param_load
; CHECK-NEXT: ds_param_load
; CHECK-NEXT: s_wait_expcnt 0x1
; CHECK-NEXT: v_mov_b32
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: v_mov_b32
define amdgpu_ps void @parameter_load() {
  call void asm sideeffect "
    ds_param_load v1, attr0.x
    ds_param_load v2, attr0.y
    v_mov_b32 v3, v1
    v_mov_b32 v3, v2
  ", ""()
  ret void
}
