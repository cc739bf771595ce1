; A library function of the dynamic denormal mode serves kernels of two modes, and leaves each its own.
; RUN: rgc run %s %S/Inputs/denormal_library.run.json --link-bitcode %S/Inputs/denormal_library.ll -mcpu=gfx1100
; RUN: rgc run %s %S/Inputs/denormal_library.run.json --link-bitcode %S/Inputs/denormal_library.ll -mcpu=gfx900
declare float @quot(float, float)
define amdgpu_kernel void @first(ptr addrspace(1) %out, float %a, float %b) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %q = call float @quot(float %a, float %b)
  store float %q, ptr addrspace(1) %out
  ret void
}
define amdgpu_kernel void @k(ptr addrspace(1) %out, float %a, float %b) {
  %q = call float @quot(float %a, float %b)
  %tiny = fmul float %q, 0x3810000000000000
  store float %tiny, ptr addrspace(1) %out
  ret void
}
