; The faults of gfx950, which gfx9-4-generic includes.
; RUN: rgc -mcpu=gfx950 < %s | FileCheck %s --check-prefixes=CHECK,GFX950
; RUN: rgc -mcpu=gfx9-4-generic < %s | FileCheck %s --check-prefixes=CHECK,GFX950
; RUN: rgc -mcpu=gfx942 < %s | FileCheck %s --check-prefixes=CHECK,GFX942

; CHECK-LABEL: packed_op_sel:
; GFX950: v_pk_fma_f32 {{.*}} op_sel:[1,0,0]
; GFX942: v_pk_fma_f32 {{.*}} op_sel:[0,1,0]
define void @packed_op_sel(ptr addrspace(1) %p, ptr addrspace(1) %q) {
  %a = load <2 x float>, ptr addrspace(1) %p
  %b = load <2 x float>, ptr addrspace(1) %q
  %h = shufflevector <2 x float> %b, <2 x float> poison, <2 x i32> <i32 1, i32 1>
  %r = call <2 x float> @llvm.fma.v2f32(<2 x float> %a, <2 x float> %h, <2 x float> %b)
  store <2 x float> %r, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: double_result:
; CHECK: v_mfma_f64_16x16x4_f64
; GFX950-NEXT: s_nop 15
; GFX950-NEXT: s_nop 2
; GFX942-NEXT: s_nop 10
; CHECK-NEXT: v_add_f64
define void @double_result(<4 x double> %c, double %a, ptr addrspace(1) %o) {
  %x = call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %a, double %a, <4 x double> %c, i32 0, i32 0, i32 0)
  %e = extractelement <4 x double> %x, i32 3
  %y = fadd double %e, %a
  store double %y, ptr addrspace(1) %o
  ret void
}
