; The wait states of gfx8 and gfx9. Each function has a hazard, and then a near miss.
; RUN: rgc -mcpu=gfx900:xnack- -amdgpu-enable-delay-alu=0 < %s | FileCheck %s

; CHECK-LABEL: sgpr_to_vmem:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: v_readfirstlane_b32
; CHECK-NEXT: s_mov_b32
; CHECK-NEXT: s_nop 3
; CHECK-NEXT: buffer_store_dword
; CHECK-NEXT: v_readfirstlane_b32
; CHECK-NEXT: buffer_store_dword
define amdgpu_ps void @sgpr_to_vmem() {
  call void asm sideeffect "
    v_readfirstlane_b32 s8, v3
    s_mov_b32 s0, 0
    buffer_store_dword v0, off, s[4:7], s8
    v_readfirstlane_b32 s8, v3
    buffer_store_dword v1, off, s[4:7], s9
  ", ""()
  ret void
}

; CHECK-LABEL: sgpr_to_vmem_past_a_call:
; CHECK: v_readfirstlane_b32 s40
; CHECK-NEXT: s_swappc_b64
; CHECK-NEXT: s_nop 3
; CHECK-NEXT: buffer_store_dword
define void @sgpr_to_vmem_past_a_call(ptr inreg %callee) {
  call void asm sideeffect "v_readfirstlane_b32 s40, v3", ""()
  call void %callee()
  call void asm sideeffect "buffer_store_dword v0, off, s[0:3], s40", ""()
  ret void
}

; CHECK-LABEL: sgpr_to_vmem_by_the_shorter_path:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: v_readfirstlane_b32
; CHECK-NEXT: s_cbranch_scc1
; CHECK-NEXT: s_nop
; CHECK-NEXT: {{^}}.LBB
; CHECK-NEXT: s_nop 3
; CHECK-NEXT: buffer_store_dword
define amdgpu_ps void @sgpr_to_vmem_by_the_shorter_path() {
  call void asm sideeffect "
    v_readfirstlane_b32 s8, v3
    s_cbranch_scc1 skip
    s_nop 7
    skip:
    buffer_store_dword v0, off, s[4:7], s8
  ", ""()
  ret void
}

; CHECK-LABEL: sgpr_to_vmem_round_a_loop:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: s_mov_b32
; CHECK-NEXT: {{^}}.LBB
; CHECK-NEXT: s_nop 3
; CHECK-NEXT: buffer_store_dword
; CHECK-NEXT: v_readfirstlane_b32
; CHECK-NEXT: s_cbranch_scc1
define amdgpu_ps void @sgpr_to_vmem_round_a_loop() {
  call void asm sideeffect "
    s_mov_b32 s8, 0
    again:
    buffer_store_dword v0, off, s[4:7], s8
    v_readfirstlane_b32 s8, v3
    s_cbranch_scc1 again
  ", ""()
  ret void
}

; CHECK-LABEL: sgpr_to_vmem_past_two_branches:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: s_mov_b32
; CHECK-NEXT: {{^}}.LBB
; CHECK-NEXT: s_nop 3
; CHECK-NEXT: buffer_store_dword
; CHECK-NEXT: s_cbranch_scc1
; CHECK-NEXT: v_readfirstlane_b32
; CHECK-NEXT: s_cbranch_execnz
; CHECK-NEXT: s_branch
; CHECK-NEXT: {{^}}.LBB
; CHECK-NEXT: v_nop
; CHECK-NEXT: {{^}}.LBB
define amdgpu_ps void @sgpr_to_vmem_past_two_branches() {
  call void asm sideeffect "
    s_mov_b32 s8, 0
    again:
    buffer_store_dword v0, off, s[4:7], s8
    s_cbranch_scc1 last
    v_readfirstlane_b32 s8, v3
    s_cbranch_execnz again
    s_branch end
    last:
    v_nop
    end:
  ", ""()
  ret void
}

; CHECK-LABEL: sgpr_to_lane_select:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: v_readfirstlane_b32
; CHECK-NEXT: s_nop 3
; CHECK-NEXT: v_readlane_b32
; CHECK-NEXT: v_writelane_b32
define amdgpu_ps void @sgpr_to_lane_select() {
  call void asm sideeffect "
    v_readfirstlane_b32 s8, v3
    v_readlane_b32 s0, v1, s8
    v_writelane_b32 v1, s0, 3
  ", ""()
  ret void
}

; CHECK-LABEL: vcc_to_div_fmas:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: v_cmp_eq_u32
; CHECK-NEXT: s_nop 3
; CHECK-NEXT: v_div_fmas_f32
; CHECK-NEXT: s_mov_b64
; CHECK-NEXT: v_div_fmas_f32
define amdgpu_ps void @vcc_to_div_fmas() {
  call void asm sideeffect "
    v_cmp_eq_u32 vcc, v0, v1
    v_div_fmas_f32 v0, v1, v2, v3
    s_mov_b64 vcc, 0
    v_div_fmas_f32 v0, v1, v2, v3
  ", ""()
  ret void
}

; CHECK-LABEL: vgpr_to_dpp:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: v_mov_b32
; CHECK-NEXT: s_nop 1
; CHECK-NEXT: v_mov_b32_dpp
; CHECK-NEXT: v_mov_b32_dpp
define amdgpu_ps void @vgpr_to_dpp() {
  call void asm sideeffect "
    v_mov_b32 v1, 0
    v_mov_b32_dpp v0, v1 row_shr:1
    v_mov_b32_dpp v2, v1 row_shr:1
  ", ""()
  ret void
}

; CHECK-LABEL: exec_to_dpp:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: v_cmpx_eq_u32
; CHECK-NEXT: s_nop 4
; CHECK-NEXT: v_mov_b32_dpp
; CHECK-NEXT: s_mov_b64
; CHECK-NEXT: v_mov_b32_dpp
define amdgpu_ps void @exec_to_dpp() {
  call void asm sideeffect "
    v_cmpx_eq_u32 vcc, v0, v1
    v_mov_b32_dpp v0, v1 row_shr:1
    s_mov_b64 exec, -1
    v_mov_b32_dpp v2, v1 row_shr:1
  ", ""()
  ret void
}

; CHECK-LABEL: setreg_to_hwreg:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: s_setreg_b32
; CHECK-NEXT: s_nop 1
; CHECK-NEXT: s_getreg_b32
; CHECK-NEXT: s_setreg_b32
; CHECK-NEXT: s_getreg_b32
define amdgpu_ps void @setreg_to_hwreg() {
  call void asm sideeffect "
    s_setreg_b32 hwreg(HW_REG_MODE), s0
    s_getreg_b32 s1, hwreg(HW_REG_MODE)
    s_setreg_b32 hwreg(HW_REG_MODE), s0
    s_getreg_b32 s1, hwreg(HW_REG_STATUS)
  ", ""()
  ret void
}

; CHECK-LABEL: m0_to_message:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: s_mov_b32
; CHECK-NEXT: s_nop 0
; CHECK-NEXT: s_sendmsg
; CHECK-NEXT: s_mov_b32
; CHECK-NEXT: s_sendmsg
define amdgpu_ps void @m0_to_message() {
  call void asm sideeffect "
    s_mov_b32 m0, s0
    s_sendmsg sendmsg(MSG_INTERRUPT)
    s_mov_b32 s1, s0
    s_sendmsg sendmsg(MSG_INTERRUPT)
  ", ""()
  ret void
}

; CHECK-LABEL: m0_to_implicit_read:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: s_mov_b32
; CHECK-NEXT: s_nop 0
; CHECK-NEXT: v_interp_p1_f32
; CHECK-NEXT: s_mov_b32
; CHECK-NEXT: v_mov_b32
define amdgpu_ps void @m0_to_implicit_read() {
  call void asm sideeffect "
    s_mov_b32 m0, s0
    v_interp_p1_f32 v1, v0, attr0.x
    s_mov_b32 m0, s0
    v_mov_b32 v1, m0
  ", ""()
  ret void
}

; CHECK-LABEL: store_data_overwrite:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: global_store_dwordx3
; CHECK-NEXT: s_nop 0
; CHECK-NEXT: v_mov_b32
; CHECK-NEXT: global_store_dwordx2
; CHECK-NEXT: v_mov_b32
define amdgpu_ps void @store_data_overwrite() {
  call void asm sideeffect "
    global_store_dwordx3 v[0:1], v[2:4], off
    v_mov_b32 v3, 0
    global_store_dwordx2 v[0:1], v[2:3], off
    v_mov_b32 v3, 0
  ", ""()
  ret void
}

; CHECK-LABEL: vskip_to_vector:
; CHECK: s_setreg_b32
; CHECK-NEXT: v_nop
; CHECK: s_setreg_b32
; CHECK-NEXT: s_nop 1
; CHECK-NEXT: v_nop
define amdgpu_ps void @vskip_to_vector() {
  call void asm sideeffect "
    s_setreg_b32 hwreg(HW_REG_MODE, 0, 28), s0
    v_nop
    s_setreg_b32 hwreg(HW_REG_MODE, 0, 29), s0
    v_nop
  ", ""()
  ret void
}
