; What else changes place or form so that the matrix unit stays busy.
; RUN: rgc -mcpu=gfx950 -verify-machineinstrs < %s | FileCheck %s

@this = internal addrspace(3) global [1024 x float] poison
@next = internal addrspace(3) global [1024 x float] poison

; A packed instruction would wait for the matrix unit, and its halves do not.
; CHECK-LABEL: halves:
; CHECK: v_mfma
; CHECK-NEXT: v_mul_f32
; CHECK-NEXT: v_mul_f32
; CHECK-NOT: v_pk_mul_f32
; CHECK: v_mfma
define void @halves(ptr addrspace(3) %p, <4 x float> %c, float %x, float %y) {
  %pair = load <2 x float>, ptr addrspace(3) %p
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %first = extractelement <2 x float> %pair, i32 0
  %m0 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %first, float %y, <4 x float> %c, i32 0, i32 0, i32 0)
  %m1 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %x, float %y, <4 x float> %m0, i32 0, i32 0, i32 0)
  %squares = fmul <2 x float> %pair, %pair
  call void asm sideeffect "s_nop 0", "v,v"(<2 x float> %squares, <4 x float> %m1)
  ret void
}

; CHECK-LABEL: other_object:
; CHECK: global_load_lds_dword
; CHECK: ds_read
define amdgpu_kernel void @other_object(ptr addrspace(1) %from) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %source = getelementptr float, ptr addrspace(1) %from, i32 %lane
  call void asm sideeffect "s_nop 0", "s"(ptr addrspace(1) %from)
  %index = load i32, ptr addrspace(1) %source
  %own = getelementptr float, ptr addrspace(3) @this, i32 %index
  %x = load float, ptr addrspace(3) %own
  %m = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %x, float %x, <4 x float> zeroinitializer, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.global.load.async.lds(ptr addrspace(1) %source, ptr addrspace(3) @next, i32 4, i32 0, i32 0)
  call void asm sideeffect "s_nop 0", "v"(<4 x float> %m)
  ret void
}

; CHECK-LABEL: same_object:
; CHECK: ds_read
; CHECK: global_load_lds_dword
define amdgpu_kernel void @same_object(ptr addrspace(1) %from) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %source = getelementptr float, ptr addrspace(1) %from, i32 %lane
  call void asm sideeffect "s_nop 0", "s"(ptr addrspace(1) %from)
  %index = load i32, ptr addrspace(1) %source
  %own = getelementptr float, ptr addrspace(3) @this, i32 %index
  %x = load float, ptr addrspace(3) %own
  %m = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x4f32(float %x, float %x, <4 x float> zeroinitializer, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.global.load.async.lds(ptr addrspace(1) %source, ptr addrspace(3) @this, i32 4, i32 0, i32 0)
  call void asm sideeffect "s_nop 0", "v"(<4 x float> %m)
  ret void
}

; No result of a clause overwrites one of its addresses, so no nop breaks it.
; CHECK-LABEL: clause:
; CHECK: global_load_dwordx4
; CHECK-NEXT: global_load_dwordx4
; CHECK-NEXT: global_load_dwordx4
define amdgpu_kernel void @clause(ptr addrspace(1) %from, i32 %n) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop
loop:
  %sum = phi <4 x i32> [ zeroinitializer, %entry ], [ %abc, %loop ]
  %i = phi i32 [ 0, %entry ], [ %more, %loop ]
  %indices = add <4 x i32> %sum, <i32 0, i32 1, i32 2, i32 3>
  %first = extractelement <4 x i32> %indices, i32 0
  %own = add i32 %first, %lane
  %second = extractelement <4 x i32> %indices, i32 1
  %third = extractelement <4 x i32> %indices, i32 2
  %p = getelementptr <4 x i32>, ptr addrspace(1) %from, i32 %own
  %q = getelementptr <4 x i32>, ptr addrspace(1) %from, i32 %second
  %r = getelementptr <4 x i32>, ptr addrspace(1) %from, i32 %third
  %a = load <4 x i32>, ptr addrspace(1) %p
  %b = load <4 x i32>, ptr addrspace(1) %q
  %c = load <4 x i32>, ptr addrspace(1) %r
  %ab = xor <4 x i32> %a, %b
  %abc = xor <4 x i32> %ab, %c
  %more = add i32 %i, 1
  %again = icmp ult i32 %more, %n
  br i1 %again, label %loop, label %done
done:
  store <4 x i32> %abc, ptr addrspace(1) %from
  ret void
}
