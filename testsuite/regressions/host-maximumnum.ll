; 1 words differ from the host's
; thread 9, %record + 72: expected 0xa5a5a501, got 0xa5a5a500
; build: -mcpu=gfx950
; grid: 1 x 64

define amdgpu_kernel void @fuzz(ptr addrspace(1) noalias readonly %input, ptr addrspace(4) %constant, ptr addrspace(1) noalias %output, i32 %arg.i32, i8 %arg.i8, i16 %arg.i16, i64 %arg.i64, float %arg.float, half %arg.half) "amdgpu-flat-work-group-size"="1,1024" {
b0:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %first = mul i32 %group, 64
  %thread = add i32 %first, %lane
  %input.middle = getelementptr inbounds i8, ptr addrspace(1) %input, i64 5120
  %records = getelementptr inbounds i8, ptr addrspace(1) %output, i64 64
  %record = getelementptr inbounds [1024 x i8], ptr addrspace(1) %records, i32 %thread
  %t0.12.0 = uitofp i64 %arg.i64 to float
  %t0.13.0 = getelementptr inbounds [4 x i8], ptr addrspace(1) %input.middle, i32 %lane
  %t0.13.1 = getelementptr i8, ptr addrspace(1) %t0.13.0, i64 1504
  %t0.13.2 = load float, ptr addrspace(1) %t0.13.1, align 4
  %t0.15.0 = call float @llvm.maximumnum(float %t0.12.0, float %t0.13.2)
  %t0.16.0 = fcmp uge float 0xC1E0000000000000, %t0.15.0
  %t0.35.0 = zext i1 %t0.16.0 to i8
  %t0.35.1 = getelementptr inbounds i8, ptr addrspace(1) %record, i64 72
  store i8 %t0.35.0, ptr addrspace(1) %t0.35.1, align 8
  ret void
}
