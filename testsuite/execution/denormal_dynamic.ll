; A division in a function of the dynamic denormal mode is correctly rounded under a kernel that flushes.
; gpus: gfx1100 gfx900
define float @quot(float %a, float %b) noinline "denormal-fp-math"="dynamic,dynamic" {
  %q = fdiv float %a, %b
  ret float %q
}
define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %pa, ptr addrspace(1) %pb) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %g = call i32 @llvm.amdgcn.workgroup.id.x()
  %s = shl i32 %g, 8
  %i = add i32 %s, %t
  %qa = getelementptr float, ptr addrspace(1) %pa, i32 %i
  %qb = getelementptr float, ptr addrspace(1) %pb, i32 %i
  %qo = getelementptr float, ptr addrspace(1) %out, i32 %i
  %a = load float, ptr addrspace(1) %qa
  %b = load float, ptr addrspace(1) %qb
  %q = call float @quot(float %a, float %b)
  store float %q, ptr addrspace(1) %qo
  ret void
}
