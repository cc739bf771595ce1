; A product that became an output modifier is not multiplied again by a sum or a conversion that looks through it.
; gpus: gfx1100 gfx803 gfx900 gfx1201
define amdgpu_ps float @sum(float %a, float %b, float %c) #0 {
  %x = fadd fast float %a, %b
  %y = fmul fast float %x, 2.0
  %z = fadd fast float %y, %c
  ret float %z
}
define amdgpu_ps half @narrow(float %a, float %b) #0 {
  %x = fmul fast float %a, %b
  %y = fmul fast float %x, 2.0
  %z = fptrunc float %y to half
  ret half %z
}
define amdgpu_ps float @only_nsz(float %a, float %b, float %c) #0 {
  %x = fadd nsz float %a, %b
  %y = fmul nsz float %x, 0.5
  %z = fadd nsz float %y, %c
  ret float %z
}
define amdgpu_kernel void @k(ptr addrspace(1) %out, float %a, float %b, float %c) #0 "amdgpu-ieee"="false" {
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %f = uitofp i32 %t to float
  %v = fadd float %a, %f
  %x = fadd fast float %v, %b
  %y = fmul fast float %x, 2.0
  %z = fadd fast float %y, %c
  store float %z, ptr addrspace(1) %out
  ret void
}
attributes #0 = { "denormal-fp-math-f32"="preserve-sign,preserve-sign" }
