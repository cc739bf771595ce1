; The hazards of gfx11. Each function has a hazard, and then a near miss.
; RUN: rgc -mcpu=gfx1100 -mattr=+wavefrontsize64 -amdgpu-enable-delay-alu=0 < %s | FileCheck %s --check-prefixes=CHECK,GFX110
; RUN: rgc -mcpu=gfx1150 -mattr=+wavefrontsize64 -amdgpu-enable-delay-alu=0 < %s | FileCheck %s

; CHECK-LABEL: transcendental_use:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: v_rcp_f32
; CHECK-NEXT: v_mov_b32
; GFX110-NEXT: s_waitcnt_depctr depctr_va_vdst(0)
; CHECK-NEXT: v_mov_b32
; CHECK-NEXT: v_rcp_f32
; CHECK-NEXT: v_rcp_f32
; CHECK-NEXT: v_rcp_f32
; CHECK-NEXT: v_mov_b32
define amdgpu_ps void @transcendental_use() {
  call void asm sideeffect "
    v_rcp_f32 v1, v0
    v_mov_b32 v3, v0
    v_mov_b32 v2, v1
    v_rcp_f32 v1, v0
    v_rcp_f32 v4, v0
    v_rcp_f32 v5, v0
    v_mov_b32 v2, v1
  ", ""()
  ret void
}

; CHECK-LABEL: partial_forwarding:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: v_mov_b32
; CHECK-NEXT: s_mov_b64
; CHECK-NEXT: v_mov_b32
; CHECK-NEXT: v_add_f32
; CHECK-NEXT: v_nop
; CHECK-NEXT: v_nop
; CHECK-NEXT: v_nop
; CHECK-NEXT: s_waitcnt_depctr depctr_va_vdst(0)
; CHECK-NEXT: v_add_f32
define amdgpu_ps void @partial_forwarding() {
  call void asm sideeffect "
    v_mov_b32 v0, 0
    s_mov_b64 exec, s[0:1]
    v_mov_b32 v1, 0
    v_add_f32 v2, v0, v3
    v_nop
    v_nop
    v_nop
    v_add_f32 v2, v0, v1
  ", ""()
  ret void
}

; CHECK-LABEL: mask_write:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: v_cndmask_b32
; CHECK-NEXT: s_mov_b32
; CHECK-NEXT: s_waitcnt_depctr depctr_sa_sdst(0)
; CHECK-NEXT: v_cndmask_b32
; CHECK-NEXT: v_cmp_eq_u32
; CHECK-NEXT: s_waitcnt_depctr depctr_va_vcc(0)
; CHECK-NEXT: v_add_f32
; CHECK-NEXT: s_mov_b32
; CHECK-NEXT: s_endpgm
define amdgpu_ps void @mask_write() {
  call void asm sideeffect "
    v_cndmask_b32 v0, v1, v2, s[0:1]
    s_mov_b32 s1, 0
    v_cndmask_b32 v0, v1, v2, vcc
    v_cmp_eq_u32 vcc, v0, v1
    v_add_f32 v0, s2, v1
    s_mov_b32 s2, 0
  ", ""()
  ret void
}

; The first load waits for whatever a prolog has left unfinished.
; CHECK-LABEL: valu_to_lds_direct:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: lds_param_load
; CHECK-SAME: wait_vdst:0
; CHECK-NEXT: v_mov_b32
; CHECK-NEXT: v_nop
; CHECK-NEXT: v_nop
; CHECK-NEXT: lds_param_load
; CHECK-SAME: wait_vdst:2
; CHECK-NEXT: lds_param_load
; CHECK-SAME: wait_vdst:15
define amdgpu_ps void @valu_to_lds_direct() {
  call void asm sideeffect "
    lds_param_load v3, attr0.z
    v_mov_b32 v0, v1
    v_nop
    v_nop
    lds_param_load v1, attr0.x
    lds_param_load v2, attr0.y
  ", ""()
  ret void
}

; CHECK-LABEL: memory_to_lds_direct:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: ds_store_b32
; CHECK-NEXT: lds_param_load
; CHECK-NEXT: s_waitcnt_depctr depctr_vm_vsrc(0)
; CHECK-NEXT: lds_param_load
define amdgpu_ps void @memory_to_lds_direct() {
  call void asm sideeffect "
    ds_store_b32 v0, v1
    lds_param_load v2, attr0.x
    lds_param_load v1, attr0.y
  ", ""()
  ret void
}

; CHECK-LABEL: loads_into_two_halves:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: global_load_d16_b16
; CHECK-NEXT: global_load_d16_hi_b16
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: global_load_d16_b16
define amdgpu_ps void @loads_into_two_halves() {
  call void asm sideeffect "
    global_load_d16_b16 v2, v[0:1], off
    global_load_d16_hi_b16 v2, v[0:1], off
    global_load_d16_b16 v3, v[1:2], off
  ", ""()
  ret void
}

; CHECK-LABEL: load_before_invalidation:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: global_load_b32
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: buffer_gl0_inv
; CHECK-NEXT: buffer_gl1_inv
define amdgpu_ps void @load_before_invalidation() {
  call void asm sideeffect "
    global_load_b32 v2, v[0:1], off
    buffer_gl0_inv
    buffer_gl1_inv
  ", ""()
  ret void
}

; CHECK-LABEL: wmma_to_wmma:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: v_wmma_f32_16x16x16_f16
; CHECK-NEXT: v_wmma_f32_16x16x16_f16
; CHECK-NEXT: v_nop
; CHECK-NEXT: v_wmma_f32_16x16x16_f16
define amdgpu_ps void @wmma_to_wmma() {
  call void asm sideeffect "
    v_wmma_f32_16x16x16_f16 v[16:19], v[0:7], v[8:15], v[16:19]
    v_wmma_f32_16x16x16_f16 v[16:19], v[0:7], v[8:15], v[16:19]
    v_wmma_f32_16x16x16_f16 v[24:27], v[16:23], v[8:15], v[24:27]
  ", ""()
  ret void
}

; CHECK-LABEL: mask_to_epilog:
; CHECK: v_cndmask_b32
; CHECK-NEXT: v_cmp_eq_u32_e64 null, s2, s2
; CHECK-NEXT: .Lfunc_end
define amdgpu_ps float @mask_to_epilog(float %x) {
  call void asm sideeffect "v_cndmask_b32 v1, v2, v3, s[2:3]", ""()
  ret float %x
}

; CHECK-LABEL: wmma_to_return:
; CHECK: v_wmma
; CHECK-NEXT: v_nop
; CHECK-NEXT: s_setpc_b64
define void @wmma_to_return() {
  call void asm sideeffect "v_wmma_f32_16x16x16_f16 v[16:19], v[0:7], v[8:15], v[16:19]", ""()
  ret void
}
