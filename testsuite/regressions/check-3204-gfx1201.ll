; Check: fuzz+0x68: sgpr-rewritten: `s_swappc_b64 s[30:31], s[34:35]`: reading s30 needs a wait for sa_sdst
; build: -mcpu=gfx1201
; grid: 1 x 40

define i8 @fuzz.f1(ptr addrspace(1) %input, ptr addrspace(4) %constant, i8 %p0) noinline {
b0:
  ret i8 -112
}

define amdgpu_kernel void @fuzz(ptr addrspace(1) noalias readonly %input, ptr addrspace(4) %constant, ptr addrspace(1) %output, i32 %arg.i32, i8 %arg.i8, i16 %arg.i16, i64 %arg.i64, float %arg.float, half %arg.half) "amdgpu-flat-work-group-size"="1,1024" {
b0:
  %t0.36.0 = call i8 @fuzz.f1(ptr addrspace(1) %input, ptr addrspace(4) %constant, i8 28)
  %t0.37.0 = call i8 @fuzz.f1(ptr addrspace(1) %input, ptr addrspace(4) %constant, i8 0)
  ret void
}
