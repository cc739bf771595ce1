; What gfx950's own intrinsics fold in.
; RUN: rgc -mcpu=gfx950 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: transposed:
; CHECK-DAG: ds_read_b64_tr_b16 v[{{.*}}], v0 offset:2048
; CHECK-DAG: ds_read_b96_tr_b6 v[{{.*}}], v0{{$}}
define { <4 x half>, <3 x i32> } @transposed(ptr addrspace(3) %at) {
  %further = getelementptr i8, ptr addrspace(3) %at, i32 2048
  %halves = call <4 x half> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %further)
  %sixes = call <3 x i32> @llvm.amdgcn.ds.read.tr6.b96(ptr addrspace(3) %at)
  %one = insertvalue { <4 x half>, <3 x i32> } poison, <4 x half> %halves, 0
  %both = insertvalue { <4 x half>, <3 x i32> } %one, <3 x i32> %sixes, 1
  ret { <4 x half>, <3 x i32> } %both
}

; CHECK-LABEL: swapped:
; CHECK: v_mov_b32_e32 v1, v0
; CHECK-NEXT: s_nop 1
; CHECK-NEXT: v_permlane32_swap_b32_e32 v0, v1
define { i32, i32 } @swapped(i32 %word) {
  %both = call { i32, i32 } @llvm.amdgcn.permlane32.swap(i32 %word, i32 %word, i1 false, i1 false)
  ret { i32, i32 } %both
}

; Narrow formats take fewer registers, a scale is always in a VGPR, and two constant zeros mean none.
; CHECK-LABEL: scaled:
; CHECK: v_mfma_scale_f32_16x16x128_f8f6f4 {{.*}}, v[0:5], v[8:11], {{.*}}, v{{[0-9]+}}, v{{[0-9]+}} op_sel:[1,0,0] op_sel_hi:[0,1,0] cbsz:2 blgp:4
; CHECK: v_mfma_f32_16x16x128_f8f6f4 {{.*}}, v[0:7], v[8:15], {{.*}} blgp:1
define <4 x float> @scaled(<8 x i32> %a, <8 x i32> %b, <4 x float> %c, i32 inreg %scale) {
  %first = call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4(<8 x i32> %a, <8 x i32> %b, <4 x float> %c, i32 2, i32 4, i32 1, i32 %scale, i32 2, i32 0)
  %second = call <4 x float> @llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4(<8 x i32> %a, <8 x i32> %b, <4 x float> %first, i32 0, i32 1, i32 1, i32 0, i32 2, i32 0)
  ret <4 x float> %second
}

; CHECK-LABEL: fields:
; CHECK: v_cvt_scalef32_pk_bf16_fp4 [[PAIR:v[0-9]+]], v0, v1 op_sel:[0,1,0]
; CHECK-NEXT: v_cvt_scalef32_pk_fp8_bf16 v0, [[PAIR]], v1 op_sel:[0,0,1]
define <2 x i16> @fields(i32 %packed, float %scale) {
  %old = bitcast i32 %packed to <2 x i16>
  %pair = call <2 x bfloat> @llvm.amdgcn.cvt.scalef32.pk.bf16.fp4(i32 %packed, float %scale, i32 2)
  %new = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.fp8.bf16(<2 x i16> %old, <2 x bfloat> %pair, float %scale, i1 true)
  ret <2 x i16> %new
}
