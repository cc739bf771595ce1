; The "a" constraint, and sums that stay in AGPRs all round a loop.
; RUN: rgc -mcpu=gfx90a -verify-machineinstrs < %s | FileCheck %s --check-prefixes=CHECK,SHARED
; RUN: rgc -mcpu=gfx908 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=CHECK,OWN
; RUN: not rgc -mcpu=gfx900 < %s 2>&1 | FileCheck %s --check-prefix=NONE

; NONE: an AGPR operand on a GPU without AGPRs

; CHECK-LABEL: output:
; CHECK: v_accvgpr_write_b32 a0, v0
; CHECK: v_accvgpr_read_b32 v0, a0
define float @output(float %x) {
  %a = call float asm "v_accvgpr_write_b32 $0, $1", "=a,v"(float %x)
  ret float %a
}

; CHECK-LABEL: named:
; CHECK: v_accvgpr_write_b32 a7, v0
; CHECK: v_accvgpr_read_b32 v0, a7
define float @named(float %x) {
  %v = call float asm "v_accvgpr_read_b32 $0, $1", "=v,{a7},~{a0}"(float %x)
  ret float %v
}

; CHECK-LABEL: assembly_in_a_loop:
; CHECK: .LBB2_1:
; CHECK-NOT: v_accvgpr
; CHECK: v_mfma_f32_4x4x1f32 a[0:3], v{{[0-9]}}, v{{[0-9]}}, a[0:3]
; CHECK-NOT: v_accvgpr
; CHECK: s_cbranch
; SHARED-NOT: v_accvgpr
; SHARED: global_store_dwordx4 v[0:1], a[0:3]
; OWN-COUNT-4: v_accvgpr_read_b32
define void @assembly_in_a_loop(ptr addrspace(1) %out, float %a, i32 inreg %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi <4 x float> [ zeroinitializer, %entry ], [ %new, %loop ]
  %new = call <4 x float> asm "v_mfma_f32_4x4x1f32 $0, $1, $1, $0", "=a,v,0"(float %a, <4 x float> %sum)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  store <4 x float> %new, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: intrinsic_in_a_loop:
; CHECK: .LBB3_1:
; CHECK-NOT: v_accvgpr
; SHARED: v_mfma_f32_4x4x1f32 v[
; OWN: v_mfma_f32_4x4x1f32 a[0:3], v{{[0-9]}}, v{{[0-9]}}, a[0:3]
; CHECK-NOT: v_accvgpr
; CHECK: s_cbranch
define void @intrinsic_in_a_loop(ptr addrspace(1) %out, float %a, i32 inreg %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi <4 x float> [ zeroinitializer, %entry ], [ %new, %loop ]
  %new = call <4 x float> @llvm.amdgcn.mfma.f32.4x4x1f32(float %a, float %a, <4 x float> %sum, i32 0, i32 0, i32 0)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  store <4 x float> %new, ptr addrspace(1) %out
  ret void
}
