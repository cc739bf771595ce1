; Check: fuzz+0xc8: partial-forwarding: `v_cndmask_b32_e32 v6, v6, v2, vcc`: needs a wait for va_vdst (after `v_fma_f32 v6, -v7, v1, v6` at +0x94)
; build: -mcpu=gfx1100 -mattr=+wavefrontsize64
; grid: 1 x 40

define amdgpu_kernel void @fuzz(ptr addrspace(1) noalias readonly %input, ptr addrspace(4) %constant, ptr addrspace(1) %output, i32 %arg.i32, i8 %arg.i8, i16 %arg.i16, i64 %arg.i64, float %arg.float, half %arg.half) "amdgpu-flat-work-group-size"="40,40" {
b0:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %first = mul i32 %group, 40
  %thread = add i32 %first, %lane
  %input.middle = getelementptr inbounds i8, ptr addrspace(1) %input, i64 5120
  %records = getelementptr inbounds i8, ptr addrspace(1) %output, i64 64
  %record = getelementptr inbounds [1024 x i8], ptr addrspace(1) %records, i32 %thread
  %t0.25.0 = getelementptr inbounds [4 x i8], ptr addrspace(1) %input.middle, i32 %lane
  %t0.25.1 = getelementptr i8, ptr addrspace(1) %t0.25.0, i64 1264
  %t0.25.2 = load float, ptr addrspace(1) %t0.25.1, align 4
  %t0.26.0 = frem float %t0.25.2, %arg.float
  %t0.27.0 = insertelement <2 x float> <float 0x4066A00000000000, float 0x41E0000000000000>, float %t0.26.0, i32 0
  %t0.65.0 = getelementptr inbounds i8, ptr addrspace(1) %record, i64 768
  store <2 x float> %t0.27.0, ptr addrspace(1) %t0.65.0, align 16
  ret void
}
