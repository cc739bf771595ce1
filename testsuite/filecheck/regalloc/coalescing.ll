; Values that tuples, phis and the calling convention want in the same registers need no copies.
; RUN: rgc -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s
; RUN: rgc -mcpu=gfx900 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: result_in_place:
; CHECK-NOT: v_mov
; CHECK: v_mul_f32_e32 v0, v{{[0-9]+}}, v{{[0-9]+}}
; CHECK-NOT: v_mov
; CHECK: s_setpc_b64 s[30:31]
define float @result_in_place(float %a, float %b, float %c) {
  %sum = fadd float %b, %c
  %product = fmul float %sum, %a
  ret float %product
}

; CHECK-LABEL: exchanged:
; CHECK: v_swap_b32 v{{[01]}}, v{{[01]}}
; CHECK-NEXT: s_setpc_b64
define <2 x i32> @exchanged(<2 x i32> %pair) {
  %exchanged = shufflevector <2 x i32> %pair, <2 x i32> poison, <2 x i32> <i32 1, i32 0>
  ret <2 x i32> %exchanged
}

; CHECK-LABEL: one_element_replaced:
; CHECK: global_load_{{b128|dwordx4}} [[DATA:v\[[0-9:]+\]]], v[0:1]
; CHECK-NOT: v_mov
; CHECK: global_store_{{b128|dwordx4}} v[2:3], [[DATA]]
define void @one_element_replaced(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %data = load <4 x float>, ptr addrspace(1) %in
  %old = extractelement <4 x float> %data, i32 2
  %new = fadd float %old, 1.0
  %changed = insertelement <4 x float> %data, float %new, i32 2
  store <4 x float> %changed, ptr addrspace(1) %out
  ret void
}

; The old value is not live on the path that replaces it, so both share v0.
; CHECK-LABEL: conditional_update:
; CHECK-NOT: v_mov
; CHECK: v_xor_b32_e32 v0,
; CHECK-NOT: v_mov
; CHECK: s_setpc_b64
define i32 @conditional_update(i32 %x, i32 %flag, ptr addrspace(1) %in) {
entry:
  %wanted = icmp eq i32 %flag, 0
  br i1 %wanted, label %update, label %done
update:
  %loaded = load volatile i32, ptr addrspace(1) %in
  %updated = xor i32 %loaded, %x
  br label %done
done:
  %result = phi i32 [ %x, %entry ], [ %updated, %update ]
  ret i32 %result
}

; CHECK-LABEL: short_mask:
; CHECK: v_cmp_{{[a-z]+}}_u32_e32 vcc
; CHECK: v_cndmask_b32_e32 v0,
define i32 @short_mask(i32 %a, i32 %b, i32 %c, i32 %d) {
  %less = icmp ult i32 %a, %b
  %chosen = select i1 %less, i32 %c, i32 %d
  ret i32 %chosen
}

; Each descriptor is put together once, not once for each load.
; CHECK-LABEL: shared_descriptor_parts:
; CHECK-COUNT-4: buffer_load_
; CHECK-NOT: s_mov
; CHECK: buffer_load_
; CHECK-NOT: s_mov
; CHECK: buffer_load_
define amdgpu_cs void @shared_descriptor_parts(<4 x i32> inreg %first, i32 inreg %base, i32 %offset) {
  %second = insertelement <4 x i32> %first, i32 %base, i32 0
  %a = call i32 @llvm.amdgcn.raw.buffer.load.i32(<4 x i32> %first, i32 %offset, i32 0, i32 0)
  %b = call i32 @llvm.amdgcn.raw.buffer.load.i32(<4 x i32> %second, i32 %a, i32 0, i32 0)
  %c = call i32 @llvm.amdgcn.raw.buffer.load.i32(<4 x i32> %first, i32 %b, i32 0, i32 0)
  %d = call i32 @llvm.amdgcn.raw.buffer.load.i32(<4 x i32> %second, i32 %c, i32 0, i32 0)
  %e = call i32 @llvm.amdgcn.raw.buffer.load.i32(<4 x i32> %first, i32 %d, i32 0, i32 0)
  %f = call i32 @llvm.amdgcn.raw.buffer.load.i32(<4 x i32> %second, i32 %e, i32 0, i32 0)
  call void @llvm.amdgcn.raw.buffer.store.i32(i32 %f, <4 x i32> %first, i32 %offset, i32 0, i32 0)
  ret void
}

; The misaligned pair is copied once: three copies would exceed the constant bus.
; CHECK-LABEL: same_pair_thrice:
; CHECK: v_fma_f64 v[{{[0-9:]+}}], [[PAIR:s\[[0-9:]+\]]], [[PAIR]], [[PAIR]]
define amdgpu_cs void @same_pair_thrice(i32 inreg %padding, double inreg %x, ptr addrspace(1) %out) {
  %result = call double @llvm.fma.f64(double %x, double %x, double %x)
  store double %result, ptr addrspace(1) %out
  ret void
}
