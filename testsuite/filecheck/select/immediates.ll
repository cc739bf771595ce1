; An immediate that the GPU has no bit for is dropped as in llc, or refused by name.
; RUN: split-file %s %t
; RUN: rgc -verify-machineinstrs -mcpu=gfx1030 < %t/policies.ll | FileCheck %s
; RUN: status=0; rgc -mcpu=gfx900 < %t/export.ll 2> %t/errors || status=$?; test $status = 3
; RUN: FileCheck %s --check-prefix=EXPORT < %t/errors
; RUN: status=0; rgc -mcpu=gfx1030 < %t/samples.ll || status=$?; test $status = 3

;--- policies.ll
; With glc, the atomic would overwrite its data.
; CHECK: buffer_atomic_add {{.*}} offen{{$}}
; CHECK: s_buffer_load_dword {{.*}} 0x0{{$}}
define amdgpu_cs i32 @policies(<4 x i32> inreg %buffer, <4 x i32> inreg %other, i32 %offset) {
  call i32 @llvm.amdgcn.raw.buffer.atomic.add.i32(i32 1, <4 x i32> %buffer, i32 %offset, i32 0, i32 5)
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %r = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %other, i32 0, i32 2)
  ret i32 %r
}

;--- export.ll
; EXPORT: an export to target 20 is not supported on gfx900
define amdgpu_gs void @primitive(float %f) {
  call void @llvm.amdgcn.exp.f32(i32 20, i32 1, float %f, float %f, float %f, float %f, i1 true, i1 false)
  ret void
}

;--- samples.ll
define amdgpu_ps <4 x float> @samples(<8 x i32> inreg %image, i32 %x) {
  %r = call <4 x float> @llvm.amdgcn.image.msaa.load.2dmsaa(i32 1, i32 %x, i32 %x, i32 0, <8 x i32> %image, i32 0, i32 0)
  ret <4 x float> %r
}
