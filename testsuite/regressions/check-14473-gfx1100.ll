; Check: fuzz+0xd8: partial-forwarding: `v_bfi_b32 v9, v5, 0, v3`: needs a wait for va_vdst (after `v_swap_b32 v2, v5` at +0xa4)
; build: -mcpu=gfx1100 -mattr=+wavefrontsize64
; grid: 1 x 96

define amdgpu_kernel void @fuzz(ptr addrspace(1) %input, ptr addrspace(4) %constant, ptr addrspace(1) %output, i32 %arg.i32, i8 %arg.i8, i16 %arg.i16, i64 %arg.i64, float %arg.float, half %arg.half) "amdgpu-flat-work-group-size"="96,96" {
b0:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %first = mul i32 %group, 96
  %thread = add i32 %first, %lane
  %input.middle = getelementptr inbounds i8, ptr addrspace(1) %input, i64 5120
  %records = getelementptr inbounds i8, ptr addrspace(1) %output, i64 64
  %record = getelementptr inbounds [1024 x i8], ptr addrspace(1) %records, i32 %thread
  %t0.12.0 = getelementptr inbounds [4 x i8], ptr addrspace(1) %input.middle, i32 %lane
  %t0.12.1 = getelementptr i8, ptr addrspace(1) %t0.12.0, i64 -5112
  %t0.12.2 = load i32, ptr addrspace(1) %t0.12.1, align 4
  %t0.44.0 = and i32 %t0.12.2, 7
  %t0.44.1 = icmp slt i32 0, %t0.44.0
  br i1 %t0.44.1, label %b4, label %b14
b4:
  %t4.10.0 = add nuw nsw i32 0, 2
  br label %b14
b14:
  %v52.14 = phi i32 [ 0, %b0 ], [ 511, %b4 ]
  %t14.4.0 = getelementptr inbounds i8, ptr addrspace(1) %record, i64 65
  store i8 -59, ptr addrspace(1) %t14.4.0, align 1
  br label %b24
b24:
  %v74.24 = phi i32 [ 255, %b14 ], [ %v74.29, %b30 ]
  %v52.24 = phi i32 [ %v52.14, %b14 ], [ %v80.24, %b30 ]
  %v84.24 = phi i32 [ 0, %b14 ], [ %t29.17.0, %b30 ]
  %v83.24 = phi i32 [ 2147483647, %b14 ], [ %v83.29, %b30 ]
  %v80.24 = phi i32 [ 3, %b14 ], [ %v52.24, %b30 ]
  %v81.24 = phi i16 [ 0, %b14 ], [ %t30.0.0, %b30 ]
  %v23.24 = phi i1 [ true, %b14 ], [ %t29.16.1, %b30 ]
  br i1 %v23.24, label %b25, label %b27
b25:
  br label %b29
b27:
  %t27.0.0 = getelementptr inbounds [4 x i8], ptr addrspace(4) %constant, i32 %group
  %t27.0.1 = getelementptr inbounds i8, ptr addrspace(4) %t27.0.0, i64 544
  %t27.0.2 = load i32, ptr addrspace(4) %t27.0.1, align 4
  br label %b29
b29:
  %v74.29 = phi i32 [ %v74.24, %b27 ], [ %v74.29, %b29 ], [ 0, %b25 ]
  %v84.29 = phi i32 [ 0, %b27 ], [ %t29.17.0, %b29 ], [ %v84.24, %b25 ]
  %v83.29 = phi i32 [ %t27.0.2, %b27 ], [ %v83.29, %b29 ], [ %v83.24, %b25 ]
  %v81.29 = phi i16 [ %v81.24, %b27 ], [ %v81.29, %b29 ], [ %v81.24, %b25 ]
  %v23.29 = phi i1 [ %v23.24, %b27 ], [ %t29.16.1, %b29 ], [ %v23.24, %b25 ]
  %t29.1.0 = getelementptr inbounds [1 x i8], ptr addrspace(1) %input.middle, i32 %group
  %t29.1.1 = getelementptr inbounds i8, ptr addrspace(1) %t29.1.0, i64 -5118
  %t29.1.2 = load i8, ptr addrspace(1) %t29.1.1, align 1
  %t29.1.3 = trunc i8 %t29.1.2 to i1
  %t29.2.0 = select i1 %v23.29, i1 true, i1 %t29.1.3
  %t29.3.0 = getelementptr inbounds [2 x i8], ptr addrspace(1) %input.middle, i32 %lane
  %t29.3.1 = getelementptr i8, ptr addrspace(1) %t29.3.0, i64 -5106
  %t29.3.2 = load i16, ptr addrspace(1) %t29.3.1, align 2
  %t29.5.0 = select i1 %t29.2.0, i16 1969, i16 %v81.29
  %t29.6.0 = sext i16 3 to i32
  %t29.6.1 = sext i16 %t29.3.2 to i32
  %t29.6.2 = mul i32 %t29.6.0, %t29.6.1
  %t29.6.3 = lshr i32 %t29.6.2, 16
  %t29.6.4 = trunc i32 %t29.6.3 to i16
  %t29.8.0 = xor i16 %t29.6.4, -1
  %t29.8.1 = and i16 -32768, %t29.6.4
  %t29.8.2 = and i16 %t29.8.0, %t29.5.0
  %t29.8.3 = or i16 %t29.8.1, %t29.8.2
  %t29.14.0 = xor i32 %v80.24, -1
  %t29.14.1 = and i32 21, %v80.24
  %t29.14.2 = and i32 %t29.14.0, %v83.29
  %t29.14.3 = or i32 %t29.14.1, %t29.14.2
  %t29.15.0 = or i32 2952, %t29.14.3
  %t29.16.0 = icmp slt i32 %t29.15.0, 4
  %t29.16.1 = add i1 %t29.16.0, %v23.29
  %t29.17.0 = add i32 %v84.29, 1
  %t29.18.0 = and i32 %v83.29, 3
  %t29.18.1 = icmp ult i32 %t29.17.0, %t29.18.0
  br i1 %t29.18.1, label %b29, label %b30
b30:
  %t30.0.0 = add i16 %v81.29, 1
  %t30.1.0 = and i32 %v52.24, 3
  %t30.1.1 = trunc i32 %t30.1.0 to i16
  %t30.1.2 = icmp ule i16 %t30.0.0, %t30.1.1
  br i1 %t30.1.2, label %b24, label %b31
b31:
  %t31.8.0 = getelementptr inbounds i8, ptr addrspace(1) %record, i64 68
  store i16 %t29.8.3, ptr addrspace(1) %t31.8.0, align 4
  %t31.17.0 = getelementptr inbounds i8, ptr addrspace(1) %record, i64 100
  store i32 %v74.29, ptr addrspace(1) %t31.17.0, align 4
  ret void
}
