; Compile: cannot encode v_mad_u64_u32 [Reg { reg: Reg(257), dwords: 2 }, Reg { reg: Reg(0), dwords: 2 }], [Reg { reg: Reg(2), dwords: 1 }, Reg { reg: Reg(258), dwords: 1 }, Reg { reg: Reg(2), dwords: 2 }]: v_mad_u64_u32: reads more than 1 SGPR(s) and literal(s)
; build: -mcpu=gfx900
; grid: 2 x 35

define amdgpu_kernel void @fuzz(ptr addrspace(1) noalias readonly %input, ptr addrspace(4) %constant, ptr addrspace(1) %output, i32 %arg.i32, i8 %arg.i8, i16 %arg.i16, i64 %arg.i64, float %arg.float, half %arg.half) "amdgpu-flat-work-group-size"="35,35" {
b0:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %first = mul i32 %group, 35
  %thread = add i32 %first, %lane
  %records = getelementptr inbounds i8, ptr addrspace(1) %output, i64 64
  %record = getelementptr inbounds [1024 x i8], ptr addrspace(1) %records, i32 %thread
  %t0.7.0 = getelementptr inbounds [4 x i8], ptr addrspace(4) %constant, i32 %lane
  %t0.7.1 = getelementptr i8, ptr addrspace(4) %t0.7.0, i64 496
  %t0.7.2 = load <3 x i8>, ptr addrspace(4) %t0.7.1, align 4
  %t0.7.3 = trunc <3 x i8> %t0.7.2 to <3 x i1>
  %t0.8.0 = extractelement <3 x i1> %t0.7.3, i32 0
  br i1 %t0.8.0, label %b7, label %b6
b6:
  %t6.1.0 = getelementptr inbounds [4 x i8], ptr addrspace(4) %constant, i32 %group
  %t6.1.1 = getelementptr inbounds i8, ptr addrspace(4) %t6.1.0, i64 0
  %t6.1.2 = load i32, ptr addrspace(4) %t6.1.1, align 4
  br label %b8
b7:
  br label %b8
b8:
  %v29.8 = phi i32 [ %t6.1.2, %b6 ], [ -1924405211, %b7 ]
  %t8.0.0 = mul i32 %group, %v29.8
  %t8.1.0 = add i32 %t8.0.0, %group
  %t8.15.0 = and i32 %t8.1.0, 7
  %t8.15.1 = getelementptr inbounds nuw [4 x i8], ptr addrspace(1) %record, i32 %t8.15.0
  %t8.15.2 = addrspacecast ptr addrspace(1) %t8.15.1 to ptr
  %t8.17.0 = getelementptr i8, ptr %t8.15.2, i64 8
  store <1 x i32> splat (i32 4194303), ptr %t8.17.0, align 4
  ret void
}
