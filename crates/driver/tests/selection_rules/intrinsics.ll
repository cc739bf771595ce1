; Rules whose results depend on other lanes or on a pixel's attributes. Here they must fire; the intrinsic sweep
; compares what they compute with llc's code.

; gpus: gfx900
define amdgpu_ps <4 x float> @interpolate(i32 inreg %m0, float %i, float %j) {
  %p1 = call float @llvm.amdgcn.interp.p1(float %i, i32 1, i32 2, i32 %m0)
  %p2 = call float @llvm.amdgcn.interp.p2(float %p1, float %j, i32 1, i32 2, i32 %m0)
  %h1 = call float @llvm.amdgcn.interp.p1.f16(float %i, i32 0, i32 3, i1 true, i32 %m0)
  %h2 = call half @llvm.amdgcn.interp.p2.f16(float %h1, float %j, i32 0, i32 3, i1 true, i32 %m0)
  %wide = fpext half %h2 to float
  %flat = call float @llvm.amdgcn.interp.mov(i32 2, i32 0, i32 1, i32 %m0)
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  %bits = bitcast i32 %lane to float
  %x = insertelement <4 x float> poison, float %p2, i32 0
  %y = insertelement <4 x float> %x, float %wide, i32 1
  %z = insertelement <4 x float> %y, float %flat, i32 2
  %w = insertelement <4 x float> %z, float %bits, i32 3
  ret <4 x float> %w
}

; gpus: gfx1100
define <8 x float> @multiply(<16 x half> %a, <16 x half> %b, <8 x float> %c) {
  %d = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.f16(<16 x half> %a, <16 x half> %b, <8 x float> %c)
  ret <8 x float> %d
}

define float @dot(<2 x half> %a, <2 x half> %b, float %c) {
  %d = call float @llvm.amdgcn.fdot2(<2 x half> %a, <2 x half> %b, float %c, i1 false)
  ret float %d
}

; gpus: gfx810
define amdgpu_ps float @sixteen_banks(i32 inreg %m0, float %i) {
  %p1 = call float @llvm.amdgcn.interp.p1.f16(float %i, i32 0, i32 3, i1 true, i32 %m0)
  ret float %p1
}
