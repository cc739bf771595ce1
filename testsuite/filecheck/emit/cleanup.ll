; What is left to do once registers are known.
; RUN: rgc -mcpu=gfx1100 -amdgpu-enable-delay-alu=0 < %s | FileCheck %s
; RUN: rgc -mcpu=gfx1100 -amdgpu-enable-vopd=0 < %s | FileCheck %s --check-prefix=PLAIN --implicit-check-not=v_dual

; No mask is saved or restored just before the end, and one store is not worth a branch.
; CHECK-LABEL: short_region:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: v_cmpx_
; CHECK-NEXT: global_store_b32
; CHECK-NEXT: s_endpgm
define amdgpu_cs void @short_region(ptr addrspace(1) %out, i32 %x) {
  %is = icmp eq i32 %x, 7
  br i1 %is, label %then, label %end
then:
  store i32 %x, ptr addrspace(1) %out
  br label %end
end:
  ret void
}

; A message would be sent even with no lane active.
; CHECK-LABEL: guarded_region:
; CHECK: s_cbranch_execz
; CHECK: s_sendmsg
define amdgpu_cs void @guarded_region(i32 %x) {
  %is = icmp eq i32 %x, 7
  br i1 %is, label %then, label %end
then:
  call void @llvm.amdgcn.s.sendmsg(i32 1, i32 0)
  br label %end
end:
  ret void
}

; CHECK-LABEL: one_compare:
; CHECK: s_cmp_
; CHECK-NEXT: s_cselect_b32
; CHECK-NEXT: s_cselect_b32
define amdgpu_cs { i32, i32 } @one_compare(i32 inreg %a, i32 inreg %b, i32 inreg %c, i32 inreg %d) {
  %is = icmp ult i32 %c, %d
  %first = select i1 %is, i32 %a, i32 1000
  %second = select i1 %is, i32 2000, i32 %b
  %one = insertvalue { i32, i32 } poison, i32 %first, 0
  %both = insertvalue { i32, i32 } %one, i32 %second, 1
  ret { i32, i32 } %both
}

; CHECK-LABEL: widened:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: s_xor_b64 s[0:1], s[0:1], s[2:3]
; CHECK-NEXT: .Lfunc_end
define amdgpu_cs i64 @widened(i64 inreg %a, i64 inreg %b) {
  %both = xor i64 %a, %b
  ret i64 %both
}

; CHECK-LABEL: dual_issue:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: v_dual_add_f32 v0, {{.*}} :: v_dual_add_f32 v1,
; CHECK-NEXT: .Lfunc_end
define amdgpu_cs <2 x float> @dual_issue(<2 x float> %a, <2 x float> %b) {
  %sum = fadd <2 x float> %a, %b
  ret <2 x float> %sum
}

; CHECK-LABEL: dependent:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: v_add_f32
; CHECK-NEXT: v_mul_f32
; PLAIN-LABEL: dependent:
; PLAIN: v_add_f32
; PLAIN-NEXT: s_delay_alu instid0(VALU_DEP_1)
; PLAIN-NEXT: v_mul_f32
define amdgpu_cs float @dependent(float %a, float %b) {
  %sum = fadd float %a, %b
  %product = fmul float %sum, %a
  ret float %product
}

; CHECK-LABEL: clause:
; CHECK: s_clause 0x1
; CHECK-NEXT: global_load_b32
; CHECK-NEXT: global_load_b32
define amdgpu_cs float @clause(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %a = load float, ptr addrspace(1) %p
  %b = load float, ptr addrspace(1) %q
  %sum = fadd float %a, %b
  ret float %sum
}

; Where VGPRs limit the number of waves, they are freed while the last store is in flight.
; CHECK-LABEL: frees_vgprs:
; CHECK: global_store_b32
; CHECK-NEXT: s_nop 0
; CHECK-NEXT: s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
; CHECK-NEXT: s_endpgm
define amdgpu_cs void @frees_vgprs(ptr addrspace(1) %out, i32 %x) {
  call void asm sideeffect "v_mov_b32 v120, 0", "~{v120}"()
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; A callee waits for its arguments, and for its own loads before it returns.
; CHECK-LABEL: callable:
; CHECK-NEXT: %bb.0
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: global_load_b32 v0
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
define i32 @callable(ptr addrspace(1) %p) {
  %value = load i32, ptr addrspace(1) %p
  ret i32 %value
}
