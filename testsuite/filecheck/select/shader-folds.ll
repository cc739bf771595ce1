; Small folds that shaders need.
; RUN: rgc -verify-machineinstrs -mcpu=gfx1100 -mattr=+wavefrontsize64 < %s | FileCheck %s
target triple = "amdgcn-mesa-mesa3d"

; CHECK-LABEL: sparse_mask:
; CHECK: image_sample v[{{.*}} dmask:0x1 {{.*}} tfe
define amdgpu_ps { float, float } @sparse_mask(<8 x i32> inreg %t, <4 x i32> inreg %s, float %u, float %v) {
  %r = call { <4 x float>, i32 } @llvm.amdgcn.image.sample.2d.sl_v4f32i32s.f32(i32 15, float %u, float %v, <8 x i32> %t, <4 x i32> %s, i1 false, i32 1, i32 0)
  %c = extractvalue { <4 x float>, i32 } %r, 0
  %k = extractvalue { <4 x float>, i32 } %r, 1
  %x = extractelement <4 x float> %c, i32 0
  %f = bitcast i32 %k to float
  %a = insertvalue { float, float } poison, float %x, 0
  %b = insertvalue { float, float } %a, float %f, 1
  ret { float, float } %b
}

; CHECK-LABEL: signed_byte:
; CHECK: buffer_load_i8
; CHECK-NOT: v_bfe
define amdgpu_cs float @signed_byte(<4 x i32> inreg %b, i32 %o) {
  %x = call i8 @llvm.amdgcn.raw.buffer.load.i8(<4 x i32> %b, i32 %o, i32 0, i32 0)
  %w = sext i8 %x to i32
  %m = mul i32 %w, %o
  %f = bitcast i32 %m to float
  ret float %f
}

; CHECK-LABEL: known_bits:
; CHECK-NOT: 0xff,
define amdgpu_cs float @known_bits(<4 x i32> inreg %b, i32 %o) {
  %x = call i8 @llvm.amdgcn.raw.buffer.load.i8(<4 x i32> %b, i32 %o, i32 0, i32 0)
  %y = call i8 @llvm.amdgcn.raw.buffer.load.i8(<4 x i32> %b, i32 %o, i32 64, i32 0)
  %l = and i8 %x, 15
  %s = shl i8 %y, 4
  %h = and i8 %s, 48
  %z = or i8 %l, %h
  %w = zext i8 %z to i32
  %m = add i32 %w, -32
  %f = bitcast i32 %m to float
  ret float %f
}

; CHECK-LABEL: offsets:
; CHECK-DAG: buffer_load_u8 {{.*}} offset:4
; CHECK-DAG: buffer_load_u8 {{.*}} offset:6
define amdgpu_cs float @offsets(<4 x i32> inreg %b, i32 %base, i32 %i) {
  %k = and i32 %i, 8
  %p = add i32 %base, 2
  %k2 = or i32 %k, 2
  %k4 = or i32 %k, 4
  %o2 = add i32 %p, %k2
  %o4 = add i32 %p, %k4
  %x = call i8 @llvm.amdgcn.raw.buffer.load.i8(<4 x i32> %b, i32 %o2, i32 0, i32 0)
  %y = call i8 @llvm.amdgcn.raw.buffer.load.i8(<4 x i32> %b, i32 %o4, i32 0, i32 0)
  %z = xor i8 %x, %y
  %f = uitofp i8 %z to float
  ret float %f
}

; CHECK-LABEL: constant_rcp:
; CHECK: v_mov_b32_e32 v0, 0x3eaaaaab
define amdgpu_ps float @constant_rcp() {
  %r = call float @llvm.amdgcn.rcp.f32(float 3.0)
  ret float %r
}

; CHECK-LABEL: ballot_true:
; CHECK-NOT: s_cmp
; CHECK: s_mov_b64 s[0:1], exec
define amdgpu_cs i64 @ballot_true() {
  %one = call i32 asm sideeffect "; 1", "=v,0"(i32 1)
  %m = call i64 @llvm.amdgcn.icmp.i64.i32(i32 %one, i32 0, i32 33)
  ret i64 %m
}
