; The wait states of gfx90a and gfx942. Each function has a hazard, and then a near miss.
; RUN: rgc -mcpu=gfx90a:xnack- -amdgpu-enable-delay-alu=0 < %s | FileCheck %s --check-prefixes=CHECK,GFX90A
; RUN: rgc -mcpu=gfx942:xnack- -amdgpu-enable-delay-alu=0 < %s | FileCheck %s --check-prefixes=CHECK,GFX942

; CHECK-LABEL: transcendental_forwarding:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: v_rcp_f32
; GFX942-NEXT: s_nop 0
; CHECK-NEXT: v_mov_b32
; CHECK-NEXT: v_rcp_f32
; CHECK-NEXT: v_sqrt_f32
define amdgpu_cs void @transcendental_forwarding() {
  call void asm sideeffect "
    v_rcp_f32 v1, v0
    v_mov_b32 v2, v1
    v_rcp_f32 v1, v0
    v_sqrt_f32 v2, v1
  ", ""()
  ret void
}

; CHECK-LABEL: partial_write_forwarding:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: v_mov_b32_sdwa
; GFX942-NEXT: s_nop 0
; CHECK-NEXT: v_mov_b32
; CHECK-NEXT: v_mov_b32_sdwa
; CHECK-NEXT: v_mov_b32
define amdgpu_cs void @partial_write_forwarding() {
  call void asm sideeffect "
    v_mov_b32_sdwa v1, v0 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:DWORD
    v_mov_b32 v2, v1
    v_mov_b32_sdwa v1, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
    v_mov_b32 v2, v1
  ", ""()
  ret void
}

; CHECK-LABEL: sgpr_forwarding:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: v_cmp_eq_u32
; GFX942-NEXT: s_nop 1
; CHECK-NEXT: v_cndmask_b32
; CHECK-NEXT: s_mov_b64
; CHECK-NEXT: v_cndmask_b32
define amdgpu_cs void @sgpr_forwarding() {
  call void asm sideeffect "
    v_cmp_eq_u32 vcc, v0, v1
    v_cndmask_b32 v0, v0, v1, vcc
    s_mov_b64 vcc, 0
    v_cndmask_b32 v0, v0, v1, vcc
  ", ""()
  ret void
}

; CHECK-LABEL: vgpr_to_lane_read:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: v_mov_b32
; GFX942-NEXT: s_nop 0
; CHECK-NEXT: v_readfirstlane_b32
; CHECK-NEXT: v_mov_b32
; CHECK-NEXT: v_readfirstlane_b32
define amdgpu_cs void @vgpr_to_lane_read() {
  call void asm sideeffect "
    v_mov_b32 v1, 0
    v_readfirstlane_b32 s0, v1
    v_mov_b32 v2, 0
    v_readfirstlane_b32 s0, v1
  ", ""()
  ret void
}

; CHECK-LABEL: exec_to_lane_access:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: v_cmpx_eq_u32
; GFX942-NEXT: s_nop 3
; CHECK-NEXT: v_readfirstlane_b32
; CHECK-NEXT: s_mov_b64
; CHECK-NEXT: v_readfirstlane_b32
define amdgpu_cs void @exec_to_lane_access() {
  call void asm sideeffect "
    v_cmpx_eq_u32 vcc, v0, v1
    v_readfirstlane_b32 s0, v1
    s_mov_b64 exec, -1
    v_readfirstlane_b32 s0, v1
  ", ""()
  ret void
}

; CHECK-LABEL: store_data_overwrite:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: buffer_store_dwordx4
; GFX942-NEXT: s_nop 0
; CHECK-NEXT: v_mov_b32
; CHECK-NEXT: buffer_store_dwordx4
; GFX90A-NEXT: s_nop 0
; GFX942-NEXT: s_nop 1
; CHECK-NEXT: v_mov_b32
define amdgpu_cs void @store_data_overwrite() {
  call void asm sideeffect "
    buffer_store_dwordx4 v[0:3], off, s[4:7], s8
    v_mov_b32 v3, 0
    buffer_store_dwordx4 v[0:3], off, s[4:7], 0
    v_mov_b32 v3, 0
  ", ""()
  ret void
}

; CHECK-LABEL: dot_result:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: v_dot2_f32_f16
; CHECK-NEXT: v_dot2_f32_f16
; CHECK-NEXT: s_nop 2
; CHECK-NEXT: v_mov_b32
define amdgpu_cs void @dot_result() {
  call void asm sideeffect "
    v_dot2_f32_f16 v0, v1, v2, v0 op_sel_hi:[0,1,1]
    v_dot2_f32_f16 v0, v1, v2, v0 op_sel_hi:[0,1,1]
    v_mov_b32 v3, v0
  ", ""()
  ret void
}

; CHECK-LABEL: mfma_to_other:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: v_mfma_f32_16x16x16
; CHECK-NEXT: v_accvgpr_read_b32
; GFX90A-NEXT: s_nop 7
; GFX90A-NEXT: s_nop 1
; GFX942-NEXT: s_nop 5
; CHECK-NEXT: v_accvgpr_read_b32
define amdgpu_cs void @mfma_to_other() {
  call void asm sideeffect "
    v_mfma_f32_16x16x16f16 a[0:3], v[0:1], v[2:3], a[0:3]
    v_accvgpr_read_b32 v4, a4
    v_accvgpr_read_b32 v4, a3
  ", ""()
  ret void
}

; CHECK-LABEL: mfma_to_mfma:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: v_mfma_f32_16x16x16
; CHECK-NEXT: v_mfma_f32_16x16x16
; GFX90A-NEXT: s_nop 7
; GFX942-NEXT: s_nop 4
; CHECK-NEXT: v_mfma_f32_16x16x16
define amdgpu_cs void @mfma_to_mfma() {
  call void asm sideeffect "
    v_mfma_f32_16x16x16f16 a[0:3], v[0:1], v[2:3], a[0:3]
    v_mfma_f32_16x16x16f16 a[0:3], v[0:1], v[2:3], a[0:3]
    v_mfma_f32_16x16x16f16 a[8:11], v[0:1], v[2:3], a[2:5]
  ", ""()
  ret void
}

; CHECK-LABEL: mfma_addend_overwrite:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: v_mfma_f32_16x16x16
; CHECK-NEXT: v_mov_b32
; GFX90A-NEXT: s_nop 5
; GFX942-NEXT: s_nop 1
; CHECK-NEXT: v_mov_b32
define amdgpu_cs void @mfma_addend_overwrite() {
  call void asm sideeffect "
    v_mfma_f32_16x16x16f16 v[8:11], v[0:1], v[2:3], v[4:7]
    v_mov_b32 v0, 0
    v_mov_b32 v4, 0
  ", ""()
  ret void
}

; CHECK-LABEL: valu_to_mfma:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: v_mov_b32
; CHECK-NEXT: s_nop 1
; CHECK-NEXT: v_mfma_f32_16x16x16
; CHECK-NEXT: v_mov_b32
; CHECK-NEXT: v_mfma_f32_16x16x16
define amdgpu_cs void @valu_to_mfma() {
  call void asm sideeffect "
    v_mov_b32 v0, 0
    v_mfma_f32_16x16x16f16 a[0:3], v[0:1], v[2:3], a[0:3]
    v_mov_b32 v4, 0
    v_mfma_f32_16x16x16f16 a[0:3], v[0:1], v[2:3], a[0:3]
  ", ""()
  ret void
}

; CHECK-LABEL: double_mfma_to_fma:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: v_mfma_f64_4x4x4
; CHECK-NEXT: v_add_f64
; CHECK-NEXT: s_nop 0
; CHECK-NEXT: v_fma_f64
define amdgpu_cs void @double_mfma_to_fma() {
  call void asm sideeffect "
    v_mfma_f64_4x4x4f64 a[0:1], v[0:1], v[2:3], a[0:1]
    v_add_f64 v[4:5], v[4:5], v[4:5]
    v_fma_f64 v[4:5], v[4:5], v[4:5], v[4:5]
  ", ""()
  ret void
}

; CHECK-LABEL: write_back_is_unordered:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: global_load_dword
; CHECK-NEXT: buffer_wbl2
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_mov_b32
define amdgpu_cs void @write_back_is_unordered() {
  call void asm sideeffect "
    global_load_dword v2, v[0:1], off
    buffer_wbl2
    v_mov_b32 v3, v2
  ", ""()
  ret void
}

; CHECK-LABEL: high_shift_amount:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: v_lshlrev_b64
; CHECK-NEXT: v_swap_b32 v6, v0
; CHECK-NEXT: v_swap_b32 v7, v1
; CHECK-NEXT: v_lshlrev_b64
; CHECK-NEXT: v_swap_b32 v6, v0
; CHECK-NEXT: v_swap_b32 v7, v1
; CHECK-NEXT: v_mov_b32_e32 v4, v7
; CHECK-NEXT: v_lshlrev_b64 v[4:5], v4, v[2:3]
; CHECK-NEXT: s_endpgm
define amdgpu_cs void @high_shift_amount() {
  call void asm sideeffect "
    v_lshlrev_b64 v[2:3], v6, v[2:3]
    v_lshlrev_b64 v[2:3], v7, v[2:3]
    v_lshlrev_b64 v[4:5], v7, v[2:3]
  ", ""()
  ret void
}
