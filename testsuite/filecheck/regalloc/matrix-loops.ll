; A matrix loop holds no constant of a descriptor, no sum of an invariant address and no copy, and scales its sums in pairs.
; RUN: rgc -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s

; CHECK: .LBB0_1:
; CHECK-NOT: {{s_mov|s_brev|v_mov|v_mul_f32|v_add_u32.*0x4000}}
; CHECK: v_pk_mul_f32
; CHECK-NOT: {{s_mov|s_brev|v_mov|v_mul_f32|v_add_u32.*0x4000}}
; CHECK: s_cbranch
define amdgpu_kernel void @product(ptr addrspace(1) %in, ptr addrspace(3) %tile, i32 %n) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %buffer = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %in, i16 0, i64 33554432, i32 159744)
  %row = getelementptr float, ptr addrspace(3) %tile, i32 %lane
  %first = getelementptr i8, ptr addrspace(3) %row, i32 16388
  %second = getelementptr i8, ptr addrspace(3) %row, i32 16400
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi <4 x float> [ zeroinitializer, %entry ], [ %new, %loop ]
  call void @llvm.amdgcn.s.barrier()
  %scale = call float @llvm.amdgcn.raw.ptr.buffer.load.f32(ptr addrspace(8) %buffer, i32 %lane, i32 %i, i32 0)
  %a = load float, ptr addrspace(3) %first
  %b = load float, ptr addrspace(3) %second
  store float %scale, ptr addrspace(3) %row
  %one = insertelement <4 x float> poison, float %scale, i32 0
  %all = shufflevector <4 x float> %one, <4 x float> poison, <4 x i32> zeroinitializer
  %scaled = fmul <4 x float> %sum, %all
  %new = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %a, float %b, <4 x float> %scaled, i32 0, i32 0, i32 0)
  %next = add i32 %i, 256
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  %out = getelementptr <4 x float>, ptr addrspace(1) %in, i32 %lane
  store <4 x float> %new, ptr addrspace(1) %out
  ret void
}
