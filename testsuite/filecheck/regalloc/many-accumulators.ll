; Sixteen accumulators of sixteen registers outgrow the VGPRs. Some live in AGPRs and are stored from there, without a copy.
; RUN: rgc -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s --implicit-check-not=scratch_ --implicit-check-not=v_accvgpr_read
; RUN: rgc check -mcpu=gfx908 -verify-machineinstrs %s

; CHECK: .LBB0_1:
; CHECK-NOT: {{v_accvgpr|v_mov}}
; CHECK: v_mfma_f32_32x32x8_f16 a[
; CHECK-NOT: {{v_accvgpr|v_mov}}
; CHECK: s_cbranch
; CHECK: global_store_dwordx4 v{{.*}}, a[
target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @k(ptr addrspace(3) %l, ptr addrspace(1) %out, i32 %n) "amdgpu-flat-work-group-size"="1,256" "amdgpu-waves-per-eu"="1,1" {
entry:
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c0 = phi <16 x float> [ zeroinitializer, %entry ], [ %d0, %loop ]
  %c1 = phi <16 x float> [ zeroinitializer, %entry ], [ %d1, %loop ]
  %c2 = phi <16 x float> [ zeroinitializer, %entry ], [ %d2, %loop ]
  %c3 = phi <16 x float> [ zeroinitializer, %entry ], [ %d3, %loop ]
  %c4 = phi <16 x float> [ zeroinitializer, %entry ], [ %d4, %loop ]
  %c5 = phi <16 x float> [ zeroinitializer, %entry ], [ %d5, %loop ]
  %c6 = phi <16 x float> [ zeroinitializer, %entry ], [ %d6, %loop ]
  %c7 = phi <16 x float> [ zeroinitializer, %entry ], [ %d7, %loop ]
  %c8 = phi <16 x float> [ zeroinitializer, %entry ], [ %d8, %loop ]
  %c9 = phi <16 x float> [ zeroinitializer, %entry ], [ %d9, %loop ]
  %c10 = phi <16 x float> [ zeroinitializer, %entry ], [ %d10, %loop ]
  %c11 = phi <16 x float> [ zeroinitializer, %entry ], [ %d11, %loop ]
  %c12 = phi <16 x float> [ zeroinitializer, %entry ], [ %d12, %loop ]
  %c13 = phi <16 x float> [ zeroinitializer, %entry ], [ %d13, %loop ]
  %c14 = phi <16 x float> [ zeroinitializer, %entry ], [ %d14, %loop ]
  %c15 = phi <16 x float> [ zeroinitializer, %entry ], [ %d15, %loop ]
  %j = add i32 %i, %t
  %p = getelementptr <4 x half>, ptr addrspace(3) %l, i32 %j
  %p0 = getelementptr i8, ptr addrspace(3) %p, i32 0
  %x0 = load <4 x half>, ptr addrspace(3) %p0
  %p1 = getelementptr i8, ptr addrspace(3) %p, i32 512
  %x1 = load <4 x half>, ptr addrspace(3) %p1
  %p2 = getelementptr i8, ptr addrspace(3) %p, i32 1024
  %x2 = load <4 x half>, ptr addrspace(3) %p2
  %p3 = getelementptr i8, ptr addrspace(3) %p, i32 1536
  %x3 = load <4 x half>, ptr addrspace(3) %p3
  %p4 = getelementptr i8, ptr addrspace(3) %p, i32 2048
  %x4 = load <4 x half>, ptr addrspace(3) %p4
  %p5 = getelementptr i8, ptr addrspace(3) %p, i32 2560
  %x5 = load <4 x half>, ptr addrspace(3) %p5
  %p6 = getelementptr i8, ptr addrspace(3) %p, i32 3072
  %x6 = load <4 x half>, ptr addrspace(3) %p6
  %p7 = getelementptr i8, ptr addrspace(3) %p, i32 3584
  %x7 = load <4 x half>, ptr addrspace(3) %p7
  %p8 = getelementptr i8, ptr addrspace(3) %p, i32 4096
  %x8 = load <4 x half>, ptr addrspace(3) %p8
  %d0 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x0, <4 x half> %x4, <16 x float> %c0, i32 0, i32 0, i32 0)
  %d1 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x0, <4 x half> %x5, <16 x float> %c1, i32 0, i32 0, i32 0)
  %d2 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x0, <4 x half> %x6, <16 x float> %c2, i32 0, i32 0, i32 0)
  %d3 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x0, <4 x half> %x7, <16 x float> %c3, i32 0, i32 0, i32 0)
  %d4 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x0, <4 x half> %x8, <16 x float> %c4, i32 0, i32 0, i32 0)
  %d5 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x1, <4 x half> %x4, <16 x float> %c5, i32 0, i32 0, i32 0)
  %d6 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x1, <4 x half> %x5, <16 x float> %c6, i32 0, i32 0, i32 0)
  %d7 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x1, <4 x half> %x6, <16 x float> %c7, i32 0, i32 0, i32 0)
  %d8 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x1, <4 x half> %x7, <16 x float> %c8, i32 0, i32 0, i32 0)
  %d9 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x1, <4 x half> %x8, <16 x float> %c9, i32 0, i32 0, i32 0)
  %d10 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x2, <4 x half> %x4, <16 x float> %c10, i32 0, i32 0, i32 0)
  %d11 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x2, <4 x half> %x5, <16 x float> %c11, i32 0, i32 0, i32 0)
  %d12 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x2, <4 x half> %x6, <16 x float> %c12, i32 0, i32 0, i32 0)
  %d13 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x2, <4 x half> %x7, <16 x float> %c13, i32 0, i32 0, i32 0)
  %d14 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x2, <4 x half> %x8, <16 x float> %c14, i32 0, i32 0, i32 0)
  %d15 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x3, <4 x half> %x4, <16 x float> %c15, i32 0, i32 0, i32 0)
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  %o = getelementptr <16 x float>, ptr addrspace(1) %out, i32 %t
  %o0 = getelementptr i8, ptr addrspace(1) %o, i32 0
  store <16 x float> %d0, ptr addrspace(1) %o0
  %o1 = getelementptr i8, ptr addrspace(1) %o, i32 16384
  store <16 x float> %d1, ptr addrspace(1) %o1
  %o2 = getelementptr i8, ptr addrspace(1) %o, i32 32768
  store <16 x float> %d2, ptr addrspace(1) %o2
  %o3 = getelementptr i8, ptr addrspace(1) %o, i32 49152
  store <16 x float> %d3, ptr addrspace(1) %o3
  %o4 = getelementptr i8, ptr addrspace(1) %o, i32 65536
  store <16 x float> %d4, ptr addrspace(1) %o4
  %o5 = getelementptr i8, ptr addrspace(1) %o, i32 81920
  store <16 x float> %d5, ptr addrspace(1) %o5
  %o6 = getelementptr i8, ptr addrspace(1) %o, i32 98304
  store <16 x float> %d6, ptr addrspace(1) %o6
  %o7 = getelementptr i8, ptr addrspace(1) %o, i32 114688
  store <16 x float> %d7, ptr addrspace(1) %o7
  %o8 = getelementptr i8, ptr addrspace(1) %o, i32 131072
  store <16 x float> %d8, ptr addrspace(1) %o8
  %o9 = getelementptr i8, ptr addrspace(1) %o, i32 147456
  store <16 x float> %d9, ptr addrspace(1) %o9
  %o10 = getelementptr i8, ptr addrspace(1) %o, i32 163840
  store <16 x float> %d10, ptr addrspace(1) %o10
  %o11 = getelementptr i8, ptr addrspace(1) %o, i32 180224
  store <16 x float> %d11, ptr addrspace(1) %o11
  %o12 = getelementptr i8, ptr addrspace(1) %o, i32 196608
  store <16 x float> %d12, ptr addrspace(1) %o12
  %o13 = getelementptr i8, ptr addrspace(1) %o, i32 212992
  store <16 x float> %d13, ptr addrspace(1) %o13
  %o14 = getelementptr i8, ptr addrspace(1) %o, i32 229376
  store <16 x float> %d14, ptr addrspace(1) %o14
  %o15 = getelementptr i8, ptr addrspace(1) %o, i32 245760
  store <16 x float> %d15, ptr addrspace(1) %o15
  ret void
}
