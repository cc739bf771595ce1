; The hazards of gfx1010, which gfx1030 mostly lacks. Each function has a hazard, and then a near miss.
; RUN: rgc -mcpu=gfx1010:xnack- -amdgpu-enable-delay-alu=0 < %s | FileCheck %s --check-prefixes=CHECK,GFX101
; RUN: rgc -mcpu=gfx1030 -amdgpu-enable-delay-alu=0 < %s | FileCheck %s

; CHECK-LABEL: vmem_to_scalar_write:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: buffer_store_dword
; CHECK-NEXT: s_mov_b32
; GFX101-NEXT: s_waitcnt_depctr 0xff83
; CHECK-NEXT: s_mov_b32
; CHECK-NEXT: buffer_store_dword
; CHECK-NEXT: v_nop
; CHECK-NEXT: s_mov_b32
define amdgpu_ps void @vmem_to_scalar_write() {
  call void asm sideeffect "
    buffer_store_dword v0, off, s[4:7], s8
    s_mov_b32 s9, 0
    s_mov_b32 s8, 0
    buffer_store_dword v0, off, s[4:7], s8
    v_nop
    s_mov_b32 s8, 0
  ", ""()
  ret void
}

; CHECK-LABEL: smem_to_vector_write:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: s_load_dword
; CHECK-NEXT: v_readfirstlane_b32
; GFX101-NEXT: s_mov_b32 null, 0
; CHECK-NEXT: v_readfirstlane_b32
define amdgpu_ps void @smem_to_vector_write() {
  call void asm sideeffect "
    s_load_dword s0, s[2:3], 0
    v_readfirstlane_b32 s4, v0
    v_readfirstlane_b32 s2, v0
  ", ""()
  ret void
}

; CHECK-LABEL: exec_read_to_vector_write:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: s_mov_b32
; GFX101-NEXT: s_waitcnt_depctr 0xff9e
; CHECK-NEXT: v_cmpx_eq_u32
; CHECK-NEXT: v_cmpx_eq_u32
define amdgpu_ps void @exec_read_to_vector_write() {
  call void asm sideeffect "
    s_mov_b32 s0, exec_lo
    v_cmpx_eq_u32 v0, v1
    v_cmpx_eq_u32 v0, v2
  ", ""()
  ret void
}

; CHECK-LABEL: lds_branch_vmem:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: ds_write_b32
; CHECK-NEXT: global_store_dword
; CHECK-NEXT: s_cbranch_scc1
; CHECK-NEXT: v_nop
; CHECK-NEXT: {{^}}.LBB
; GFX101-NEXT: s_waitcnt_vscnt null, 0x0
; CHECK-NEXT: global_store_dword
define amdgpu_kernel void @lds_branch_vmem() {
  call void asm sideeffect "
    ds_write_b32 v0, v1
    global_store_dword v[0:1], v2, off
    s_cbranch_scc1 next
    v_nop
    next:
    global_store_dword v[0:1], v2, off
  ", ""()
  ret void
}

; CHECK-LABEL: cmpx_to_permlane:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: v_cmpx_eq_u32
; GFX101-NEXT: v_mov_b32_e32 v1, v1
; CHECK-NEXT: v_permlane16_b32
; CHECK-NEXT: v_permlane16_b32
define amdgpu_kernel void @cmpx_to_permlane() {
  call void asm sideeffect "
    v_cmpx_eq_u32 v0, v1
    v_permlane16_b32 v0, v1, s0, s1
    v_permlane16_b32 v0, v1, s0, s1
  ", ""()
  ret void
}

; CHECK-LABEL: float_atomic_to_denorm_mode:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: global_atomic_fmin
; CHECK-NEXT: s_nop 2
; CHECK-NEXT: s_denorm_mode
; CHECK-NEXT: global_atomic_add
; CHECK-NEXT: s_denorm_mode
define amdgpu_ps void @float_atomic_to_denorm_mode() {
  call void asm sideeffect "
    global_atomic_fmin v[0:1], v2, off
    s_denorm_mode 0
    global_atomic_add v[0:1], v2, off
    s_denorm_mode 0
  ", ""()
  ret void
}

; CHECK-LABEL: writelane_to_nsa:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: v_writelane_b32
; GFX101-NEXT: s_nop 0
; CHECK-NEXT: image_sample
; CHECK-NEXT: v_writelane_b32
; CHECK-NEXT: image_sample
define amdgpu_ps void @writelane_to_nsa() {
  call void asm sideeffect "
    v_writelane_b32 v2, s0, 1
    image_sample v0, [v1, v3], s[0:7], s[8:11] dmask:0x1 dim:SQ_RSRC_IMG_2D
    v_writelane_b32 v2, s0, 1
    image_sample v4, v[5:6], s[0:7], s[8:11] dmask:0x1 dim:SQ_RSRC_IMG_2D
  ", ""()
  ret void
}

; CHECK-LABEL: lds_branch_flat:
; CHECK: {{^}}.LBB
; GFX101-NEXT: s_waitcnt_vscnt null, 0x0
; CHECK-NEXT: flat_store_dword
define amdgpu_kernel void @lds_branch_flat() {
  call void asm sideeffect "
    ds_write_b32 v0, v1
    s_cbranch_scc1 next
    v_nop
    next:
    flat_store_dword v[0:1], v2
  ", ""()
  ret void
}

; The code before and after a callee may access vector memory.
; CHECK-LABEL: lds_in_callee:
; CHECK: s_waitcnt vmcnt(0)
; GFX101-NEXT: s_waitcnt_vscnt null, 0x0
; CHECK-NEXT: ds_write_b32
; GFX101: s_waitcnt_vscnt null, 0x0
; CHECK: s_setpc_b64
define void @lds_in_callee() {
  call void asm sideeffect "ds_write_b32 v0, v1", ""()
  ret void
}

; CHECK-LABEL: cmpx_to_epilog:
; CHECK: v_cmpx_eq_u32
; GFX101-NEXT: v_cmp_eq_u32_e64 null, 0, 0
; CHECK-NEXT: .Lfunc_end
define amdgpu_ps float @cmpx_to_epilog(float %x) {
  call void asm sideeffect "v_cmpx_eq_u32 v0, v1", ""()
  ret float %x
}
