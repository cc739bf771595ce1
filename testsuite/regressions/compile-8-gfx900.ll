; Compile: panic: index out of bounds: the len is 82 but the index is 82
; build: -mcpu=gfx900
; grid: 1 x 96

define amdgpu_kernel void @fuzz(ptr addrspace(1) %input, ptr addrspace(4) %constant, ptr addrspace(1) noalias %output, i32 %arg.i32, i8 %arg.i8, i16 %arg.i16, i64 %arg.i64, float %arg.float, half %arg.half) "amdgpu-flat-work-group-size"="1,256" {
b0:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %first = mul i32 %group, 96
  %thread = add i32 %first, %lane
  %records = getelementptr inbounds i8, ptr addrspace(1) %output, i64 64
  %record = getelementptr inbounds [1024 x i8], ptr addrspace(1) %records, i32 %thread
  %t0.28.0 = getelementptr inbounds i8, ptr addrspace(1) %record, i32 3
  %t0.28.1 = atomicrmw uinc_wrap ptr addrspace(1) %t0.28.0, i8 -128 syncscope("workgroup") seq_cst
  %t0.29.0 = getelementptr inbounds i8, ptr addrspace(1) %record, i64 65
  store i8 %t0.28.1, ptr addrspace(1) %t0.29.0, align 1
  ret void
}
