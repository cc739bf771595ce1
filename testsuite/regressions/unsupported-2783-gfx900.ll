; Unsupported: an instruction needs more SGPRs at once than are available
; build: -mcpu=gfx900 --max-vgprs=22 --max-sgprs=27
; grid: 3 x 1
@fuzz.local = internal addrspace(3) global [1 x [64 x i8]] poison, align 16

define amdgpu_kernel void @fuzz(ptr addrspace(1) noalias readonly %input, ptr addrspace(4) %constant, ptr addrspace(1) %output, i32 %arg.i32, i8 %arg.i8, i16 %arg.i16, i64 %arg.i64, float %arg.float, half %arg.half) "amdgpu-flat-work-group-size"="1,256" {
b0:
  %lane = add i32 0, 0
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %first = mul i32 %group, 1
  %thread = add i32 %first, %lane
  %input.middle = getelementptr inbounds i8, ptr addrspace(1) %input, i64 5120
  %records = getelementptr inbounds i8, ptr addrspace(1) %output, i64 64
  %record = getelementptr inbounds [1024 x i8], ptr addrspace(1) %records, i32 %thread
  %filler.at = getelementptr inbounds i32, ptr addrspace(1) %input, i32 %thread
  %filler = load <16 x i32>, ptr addrspace(1) %filler.at, align 4
  %local = getelementptr inbounds [64 x i8], ptr addrspace(3) @fuzz.local, i32 %lane
  store <16 x i32> %filler, ptr addrspace(3) %local, align 16
  %t0.3.0 = getelementptr inbounds [8 x i8], ptr addrspace(1) %input.middle, i32 %lane
  %t0.3.1 = getelementptr inbounds i8, ptr addrspace(1) %t0.3.0, i64 -5120
  %t0.3.2 = load <4 x i32>, ptr addrspace(1) %t0.3.1, align 8
  %t0.4.0 = getelementptr inbounds [8 x i8], ptr addrspace(1) %input.middle, i32 %lane
  %t0.4.1 = getelementptr inbounds i8, ptr addrspace(1) %t0.4.0, i64 -4256
  %t0.4.2 = load <4 x i32>, ptr addrspace(1) %t0.4.1, align 8
  %t0.5.0 = getelementptr inbounds [8 x i8], ptr addrspace(1) %input.middle, i32 %lane
  %t0.5.1 = getelementptr inbounds i8, ptr addrspace(1) %t0.5.0, i64 -4788
  %t0.5.2 = load <4 x i32>, ptr addrspace(1) %t0.5.1, align 4
  %t0.6.0 = getelementptr inbounds [8 x i8], ptr addrspace(4) %constant, i32 %lane
  %t0.6.1 = getelementptr i8, ptr addrspace(4) %t0.6.0, i64 0
  %t0.6.2 = load <4 x i32>, ptr addrspace(4) %t0.6.1, align 8
  %t0.7.0 = getelementptr inbounds [8 x i8], ptr addrspace(4) %constant, i32 %lane
  %t0.7.1 = getelementptr inbounds i8, ptr addrspace(4) %t0.7.0, i64 124
  %t0.7.2 = load <4 x i32>, ptr addrspace(4) %t0.7.1, align 4
  %t0.8.0 = getelementptr inbounds [8 x i8], ptr addrspace(4) %constant, i32 %lane
  %t0.8.1 = getelementptr inbounds i8, ptr addrspace(4) %t0.8.0, i64 8
  %t0.8.2 = load <4 x i32>, ptr addrspace(4) %t0.8.1, align 8
  %t0.10.0 = getelementptr inbounds [8 x i8], ptr addrspace(4) %constant, i32 %lane
  %t0.10.1 = getelementptr inbounds i8, ptr addrspace(4) %t0.10.0, i64 192
  %t0.10.2 = load <4 x i32>, ptr addrspace(4) %t0.10.1, align 8
  %t0.36.0 = getelementptr inbounds [4 x i8], ptr addrspace(1) %input.middle, i32 %group
  %t0.36.1 = getelementptr i8, ptr addrspace(1) %t0.36.0, i64 -5118
  %t0.36.2 = load i32, ptr addrspace(1) %t0.36.1, align 2
  %t0.39.0 = getelementptr i64, ptr addrspace(1) %output, i32 6
  %t0.39.1 = atomicrmw umin ptr addrspace(1) %t0.39.0, i32 %t0.36.2 syncscope("agent") monotonic
  %t0.43.0 = getelementptr inbounds i8, ptr addrspace(3) %local, i32 12
  %t0.43.1 = atomicrmw udec_wrap ptr addrspace(3) %t0.43.0, i32 434866220 acquire
  %t0.59.0 = xor <4 x i32> %t0.4.2, %t0.3.2
  %t0.60.0 = xor <4 x i32> %t0.5.2, %t0.59.0
  %t0.61.0 = xor <4 x i32> %t0.6.2, %t0.60.0
  %t0.62.0 = xor <4 x i32> %t0.7.2, %t0.61.0
  %t0.63.0 = xor <4 x i32> %t0.8.2, %t0.62.0
  %t0.65.0 = xor <4 x i32> %t0.10.2, %t0.63.0
  %t0.124.0 = getelementptr inbounds i8, ptr addrspace(1) %record, i64 108
  store <4 x i32> %t0.65.0, ptr addrspace(1) %t0.124.0, align 4
  ret void
}
