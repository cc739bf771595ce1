; Forms that save instructions or registers. The execution tests and the random programs check their values.
; RUN: rgc -mcpu=gfx1100 -verify-machineinstrs -amdgpu-enable-delay-alu=0 < %s | FileCheck %s --check-prefixes=CHECK,GFX11
; RUN: rgc -mcpu=gfx1201 -mattr=+real-true16 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=CHECK,GFX11
; RUN: rgc -mcpu=gfx950 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=CHECK,GFX950

; CHECK-LABEL: two_vec3:
; CHECK: s_buffer_load_{{b256|dwordx8}}
; CHECK-NOT: s_buffer_load
define float @two_vec3(<4 x i32> inreg %buffer, float %x) {
  %a = call <2 x float> @llvm.amdgcn.s.buffer.load.v2f32(<4 x i32> %buffer, i32 0, i32 0)
  %b = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %buffer, i32 8, i32 0)
  %c = call <2 x float> @llvm.amdgcn.s.buffer.load.v2f32(<4 x i32> %buffer, i32 16, i32 0)
  %d = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %buffer, i32 24, i32 0)
  %sum = fadd <2 x float> %a, %c
  %first = call float @llvm.vector.reduce.fadd(float %x, <2 x float> %sum)
  %result = call float @llvm.fma.f32(float %first, float %b, float %d)
  ret float %result
}

; CHECK-LABEL: butterfly:
; CHECK-NOT: ds_bpermute
; CHECK: quad_perm:[2,3,0,1]
define i32 @butterfly(i32 %x) {
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  %partner = xor i32 %lane, 2
  %address = shl i32 %partner, 2
  %theirs = call i32 @llvm.amdgcn.ds.bpermute(i32 %address, i32 %x)
  ret i32 %theirs
}

; CHECK-LABEL: converted_pair:
; GFX11: v_cvt_f16_f32_e32 {{v[0-9]+}}.h
; GFX950: v_cvt_pk_f16_f32 v0, v0, v1
define <2 x half> @converted_pair(float %x, float %y) {
  %low = fptrunc float %x to half
  %high = fptrunc float %y to half
  %half = insertelement <2 x half> poison, half %low, i32 0
  %pair = insertelement <2 x half> %half, half %high, i32 1
  ret <2 x half> %pair
}

; CHECK-LABEL: carried_halves:
; CHECK-COUNT-2: v_pk_mul_f16
; CHECK-NOT: v_mul_f16
; CHECK: s_cbranch
define <4 x half> @carried_halves(<4 x half> %start, half %factor, i32 inreg %count) {
entry:
  %a0 = extractelement <4 x half> %start, i32 0
  %b0 = extractelement <4 x half> %start, i32 1
  %c0 = extractelement <4 x half> %start, i32 2
  %d0 = extractelement <4 x half> %start, i32 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %a = phi half [ %a0, %entry ], [ %a1, %loop ]
  %b = phi half [ %b0, %entry ], [ %b1, %loop ]
  %c = phi half [ %c0, %entry ], [ %c1, %loop ]
  %d = phi half [ %d0, %entry ], [ %d1, %loop ]
  %a1 = fmul half %a, %factor
  %b1 = fmul half %b, %factor
  %c1 = fmul half %c, %factor
  %d1 = fmul half %d, %factor
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %count
  br i1 %again, label %loop, label %exit
exit:
  %one = insertelement <4 x half> poison, half %a1, i32 0
  %two = insertelement <4 x half> %one, half %b1, i32 1
  %three = insertelement <4 x half> %two, half %c1, i32 2
  %four = insertelement <4 x half> %three, half %d1, i32 3
  ret <4 x half> %four
}
