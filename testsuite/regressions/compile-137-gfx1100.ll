; Compile: after late: bad generic IR: %62 (Concat) in bb1 makes 16 bits from [15, 1]
; build: -mcpu=gfx1100
; grid: 2 x 35

define amdgpu_kernel void @fuzz(ptr addrspace(1) noalias readonly %input, ptr addrspace(4) %constant, ptr addrspace(1) noalias %output, i32 %arg.i32, i8 %arg.i8, i16 %arg.i16, i64 %arg.i64, float %arg.float, half %arg.half) "amdgpu-flat-work-group-size"="1,1024" {
b0:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %first = mul i32 %group, 35
  %thread = add i32 %first, %lane
  %records = getelementptr inbounds i8, ptr addrspace(1) %output, i64 64
  %record = getelementptr inbounds [1024 x i8], ptr addrspace(1) %records, i32 %thread
  br label %b38
b38:
  %v81.38 = phi i32 [ 0, %b0 ], [ %t43.0.0, %b43 ]
  %v16.38 = phi i15 [ -256, %b0 ], [ %v16.41, %b43 ]
  %t38.6.0 = mul i15 %v16.38, 45
  switch i15 %t38.6.0, label %b41 [ i15 2047, label %b40 ]
b40:
  %t40.1.0 = getelementptr inbounds i8, ptr addrspace(1) %record, i64 72
  store i16 20047, ptr addrspace(1) %t40.1.0, align 8
  br label %b41
b41:
  %v16.41 = phi i15 [ %v16.38, %b38 ], [ 934, %b40 ]
  br label %b43
b43:
  %t43.0.0 = add nuw nsw i32 %v81.38, 4
  %t43.1.0 = and i32 2147483647, 15
  %t43.1.1 = icmp slt i32 %t43.0.0, %t43.1.0
  br i1 %t43.1.1, label %b38, label %b44
b44:
  ret void
}
