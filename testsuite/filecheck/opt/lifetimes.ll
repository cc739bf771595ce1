; Stack slots share memory if they are never alive together.
; RUN: rgc -verify-machineinstrs -mcpu=gfx1100 < %s | FileCheck %s

; CHECK-LABEL: .amdhsa_kernel k
; CHECK: .amdhsa_private_segment_fixed_size 1024
target triple = "amdgcn-amd-amdhsa"
define internal void @use(ptr addrspace(5) %p, ptr addrspace(1) %o, i32 %i) alwaysinline {
  %q = getelementptr i32, ptr addrspace(5) %p, i32 %i
  store volatile i32 %i, ptr addrspace(5) %q
  %v = load volatile i32, ptr addrspace(5) %q
  store volatile i32 %v, ptr addrspace(1) %o
  ret void
}
define amdgpu_kernel void @k(ptr addrspace(1) %o, i32 %i) {
  %a = alloca [256 x i32], addrspace(5)
  %b = alloca [256 x i32], addrspace(5)
  %c = alloca [256 x i32], addrspace(5)
  %d = alloca [256 x i32], addrspace(5)
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %a)
  call void @use(ptr addrspace(5) %a, ptr addrspace(1) %o, i32 %i)
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %a)
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %b)
  call void @use(ptr addrspace(5) %b, ptr addrspace(1) %o, i32 %i)
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %b)
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %c)
  call void @use(ptr addrspace(5) %c, ptr addrspace(1) %o, i32 %i)
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %c)
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %d)
  call void @use(ptr addrspace(5) %d, ptr addrspace(1) %o, i32 %i)
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %d)
  ret void
}

; %a is still alive from the iteration before when %b starts.
; CHECK-LABEL: .amdhsa_kernel alive_round_a_loop
; CHECK: .amdhsa_private_segment_fixed_size 2048
define amdgpu_kernel void @alive_round_a_loop(ptr addrspace(1) %o, i32 %i) {
entry:
  %a = alloca [256 x i32], addrspace(5)
  %b = alloca [256 x i32], addrspace(5)
  br label %loop
loop:
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %b)
  call void @use(ptr addrspace(5) %b, ptr addrspace(1) %o, i32 %i)
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %b)
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %a)
  call void @use(ptr addrspace(5) %a, ptr addrspace(1) %o, i32 %i)
  %again = load volatile i1, ptr addrspace(1) %o
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: .amdhsa_kernel never_started
; CHECK: .amdhsa_private_segment_fixed_size 2048
define amdgpu_kernel void @never_started(ptr addrspace(1) %o, i32 %i) {
  %a = alloca [256 x i32], addrspace(5)
  %b = alloca [256 x i32], addrspace(5)
  call void @llvm.lifetime.start.p5(ptr addrspace(5) %b)
  call void @use(ptr addrspace(5) %a, ptr addrspace(1) %o, i32 %i)
  call void @use(ptr addrspace(5) %b, ptr addrspace(1) %o, i32 %i)
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %b)
  call void @llvm.lifetime.end.p5(ptr addrspace(5) %a)
  ret void
}
