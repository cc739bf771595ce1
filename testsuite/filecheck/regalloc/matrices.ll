; An accumulator stays in its registers all round a loop.
; RUN: rgc -mcpu=gfx1100 -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: accumulate:
; CHECK: global_load_b128
; CHECK-NOT: mov_b32 v
; CHECK: v_wmma_f32_16x16x16_f16 [[SUM:v\[[0-9:]+\]]], v[{{[0-9:]+}}], v[{{[0-9:]+}}], [[SUM]]
; CHECK-NOT: mov_b32 v
; CHECK: global_store_b128
define amdgpu_cs void @accumulate(i32 inreg %count, ptr addrspace(1) %in, ptr addrspace(1) %out) {
entry:
  br label %loop
loop:
  %index = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi <8 x float> [ zeroinitializer, %entry ], [ %new, %loop ]
  %tile = load volatile <16 x half>, ptr addrspace(1) %in
  %new = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.f16(<16 x half> %tile, <16 x half> %tile, <8 x float> %sum)
  %next = add i32 %index, 1
  %again = icmp ne i32 %next, %count
  br i1 %again, label %loop, label %done
done:
  store <8 x float> %new, ptr addrspace(1) %out
  ret void
}
