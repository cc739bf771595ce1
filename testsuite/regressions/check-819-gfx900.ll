; Check: fuzz+0xa8: sgpr-to-vmem: `global_load_dwordx2 v[3:4], v[5:6], off offset:64`: has 4 of the 5 wait states that it needs (after `v_cmpx_lt_i16_e32 vcc, s16, v9` at +0xbc)
; build: -mcpu=gfx900
; grid: 1 x 64

define amdgpu_kernel void @fuzz(ptr addrspace(1) noalias readonly %input, ptr addrspace(4) %constant, ptr addrspace(1) %output, i32 %arg.i32, i8 %arg.i8, i16 %arg.i16, i64 %arg.i64, float %arg.float, half %arg.half) "amdgpu-flat-work-group-size"="64,64" {
b0:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %first = mul i32 %group, 64
  %thread = add i32 %first, %lane
  %input.middle = getelementptr inbounds i8, ptr addrspace(1) %input, i64 5120
  %records = getelementptr inbounds i8, ptr addrspace(1) %output, i64 64
  %record = getelementptr inbounds [1024 x i8], ptr addrspace(1) %records, i32 %thread
  %t0.3.0 = getelementptr i8, ptr addrspace(1) %record, i64 22
  %t0.3.1 = load volatile i64, ptr addrspace(1) %t0.3.0, align 2
  br label %b1
b1:
  %v25.1 = phi half [ 0xH306A, %b0 ], [ %v25.6, %b9 ]
  %v22.1 = phi i64 [ 9223372036854775807, %b0 ], [ %t3.5.1, %b9 ]
  %v15.1 = phi i32 [ 0, %b0 ], [ %t6.1.0, %b9 ]
  %t1.0.0 = and i32 61530, 3
  %t1.0.1 = icmp ult i32 %v15.1, %t1.0.0
  br i1 %t1.0.1, label %b2, label %b10
b2:
  %t2.0.0 = getelementptr inbounds [4 x i8], ptr addrspace(1) %input.middle, i32 %lane
  %t2.0.1 = getelementptr inbounds i8, ptr addrspace(1) %t2.0.0, i64 -5112
  %t2.0.2 = load i32, ptr addrspace(1) %t2.0.1, align 4
  br label %b3
b3:
  %v25.3 = phi half [ %v25.1, %b2 ], [ %v25.3, %b5 ]
  %v15.3 = phi i32 [ %v15.1, %b2 ], [ %v15.3, %b5 ]
  %v18.3 = phi i16 [ 0, %b2 ], [ %t5.0.0, %b5 ]
  %t3.0.0 = getelementptr inbounds [1 x i8], ptr addrspace(1) %input.middle, i32 %group
  %t3.0.1 = getelementptr i8, ptr addrspace(1) %t3.0.0, i64 -5117
  %t3.0.2 = load i8, ptr addrspace(1) %t3.0.1, align 1
  %t3.0.3 = trunc i8 %t3.0.2 to i1
  %t3.5.0 = getelementptr inbounds i8, ptr addrspace(1) %record, i64 0
  %t3.5.1 = load i64, ptr addrspace(1) %t3.5.0, align 4
  br i1 %t3.0.3, label %b5, label %b4
b4:
  %t4.1.0 = add nuw nsw i16 %v18.3, 1
  br label %b6
b5:
  %t5.0.0 = add i16 %v18.3, 1
  %t5.1.0 = and i32 %t2.0.2, 3
  %t5.1.1 = trunc i32 %t5.1.0 to i16
  %t5.1.2 = icmp slt i16 %t5.0.0, %t5.1.1
  br i1 %t5.1.2, label %b3, label %b6
b6:
  %v25.6 = phi half [ %arg.half, %b4 ], [ %v25.3, %b5 ]
  %t6.1.0 = add i32 %v15.3, 1
  br label %b9
b9:
  br label %b1
b10:
  %t10.2.0 = getelementptr inbounds i8, ptr addrspace(1) %record, i64 64
  store i64 %t0.3.1, ptr addrspace(1) %t10.2.0, align 16
  %t10.3.0 = getelementptr inbounds i8, ptr addrspace(1) %record, i64 72
  store i64 %v22.1, ptr addrspace(1) %t10.3.0, align 8
  %t10.4.0 = getelementptr inbounds i8, ptr addrspace(1) %record, i64 640
  store half %v25.1, ptr addrspace(1) %t10.4.0, align 16
  ret void
}
