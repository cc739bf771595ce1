; Half denormals survive a multiply-add where only float denormals are flushed, though v_mad_mix_f32 flushes both.
; gpus: gfx900 gfx90a
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in_a, ptr addrspace(1) %in_b, ptr addrspace(1) %out) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %l = call i32 @llvm.amdgcn.workitem.id.x()
  %pa = getelementptr half, ptr addrspace(1) %in_a, i32 %l
  %a = load half, ptr addrspace(1) %pa
  %pb = getelementptr float, ptr addrspace(1) %in_b, i32 %l
  %b = load float, ptr addrspace(1) %pb
  %wide = fpext half %a to float
  %r = call float @llvm.fmuladd.f32(float %wide, float 1024.0, float %b)
  %po = getelementptr float, ptr addrspace(1) %out, i32 %l
  store float %r, ptr addrspace(1) %po
  ret void
}
