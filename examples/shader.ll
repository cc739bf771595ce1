; A pixel shader: tints a colour, fades it with the distance from a light, and exports it.
; `inreg` arguments are the same for every pixel and arrive in scalar registers.

define amdgpu_ps void @shade(float inreg %light.x, float inreg %light.y, float inreg %tint,
                             float %x, float %y, float %red, float %green, float %blue) {
  %dx = fsub float %x, %light.x
  %dy = fsub float %y, %light.y
  %dx2 = fmul float %dx, %dx
  %distance2 = call float @llvm.fma.f32(float %dy, float %dy, float %dx2)
  %falloff = fadd float %distance2, 1.0
  %brightness = fdiv afn float %tint, %falloff
  %r = fmul float %red, %brightness
  %g = fmul float %green, %brightness
  %b = fmul float %blue, %brightness
  call void @llvm.amdgcn.exp.f32(i32 0, i32 15, float %r, float %g, float %b, float 1.0, i1 true, i1 true)
  ret void
}
