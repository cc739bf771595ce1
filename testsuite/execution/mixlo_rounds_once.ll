; Without contract, a sum rounds to float and then to half. v_fma_mixlo_f16 may round once.
; gpus: gfx1100 gfx1030
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in_a, ptr addrspace(1) %in_b, ptr addrspace(1) %out) {
  %l = call i32 @llvm.amdgcn.workitem.id.x()
  %pa = getelementptr half, ptr addrspace(1) %in_a, i32 %l
  %a = load half, ptr addrspace(1) %pa
  %pb = getelementptr float, ptr addrspace(1) %in_b, i32 %l
  %b = load float, ptr addrspace(1) %pb
  %wide = fpext half %a to float
  %sum = fadd float %wide, %b
  %r = fptrunc float %sum to half
  %po = getelementptr half, ptr addrspace(1) %out, i32 %l
  store half %r, ptr addrspace(1) %po
  ret void
}
