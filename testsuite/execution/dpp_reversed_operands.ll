; No DPP move is folded into a reversed subtraction or shift, where the hardware permutes the other source.
; gpus: gfx803 gfx942 gfx1030 gfx1100
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in_a, ptr addrspace(1) %in_b, ptr addrspace(1) %out) {
  %l = call i32 @llvm.amdgcn.workitem.id.x()
  %pa = getelementptr i32, ptr addrspace(1) %in_a, i32 %l
  %a = load i32, ptr addrspace(1) %pa
  %pb = getelementptr i32, ptr addrspace(1) %in_b, i32 %l
  %b = load i32, ptr addrspace(1) %pb
  %left = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %a, i32 177, i32 15, i32 15, i1 true)
  %difference = sub i32 %b, %left
  %amount = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %a, i32 78, i32 15, i32 15, i1 true)
  %shifted = shl i32 %b, %amount
  %half = insertelement <2 x i32> poison, i32 %difference, i32 0
  %r = insertelement <2 x i32> %half, i32 %shifted, i32 1
  %po = getelementptr <2 x i32>, ptr addrspace(1) %out, i32 %l
  store <2 x i32> %r, ptr addrspace(1) %po
  ret void
}
