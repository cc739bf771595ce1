; Compile: cannot encode v_fma_f64 [Reg { reg: Reg(257), dwords: 2 }], [Reg { reg: Reg(6), dwords: 2 }, Reg { reg: Reg(8), dwords: 2 }, Reg { reg: Reg(10), dwords: 2 }]: v_fma_f64: reads more than 2 SGPR(s) and literal(s)
; build: -mcpu=gfx1100
; grid: 1 x 64

define amdgpu_kernel void @fuzz(ptr addrspace(1) noalias readonly %input, ptr addrspace(4) %constant, ptr addrspace(1) %output, i32 %arg.i32, i8 %arg.i8, i16 %arg.i16, i64 %arg.i64, float %arg.float, half %arg.half) "amdgpu-flat-work-group-size"="1,256" {
b0:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %first = mul i32 %group, 64
  %thread = add i32 %first, %lane
  %input.middle = getelementptr inbounds i8, ptr addrspace(1) %input, i64 5120
  %records = getelementptr inbounds i8, ptr addrspace(1) %output, i64 64
  %record = getelementptr inbounds [1024 x i8], ptr addrspace(1) %records, i32 %thread
  %t0.46.0 = icmp slt i32 0, 2
  br i1 %t0.46.0, label %b2, label %b3
b2:
  %t2.2.0 = getelementptr inbounds [8 x i8], ptr addrspace(1) %input.middle, i32 %group
  %t2.2.1 = getelementptr inbounds i8, ptr addrspace(1) %t2.2.0, i64 3076
  %t2.2.2 = load double, ptr addrspace(1) %t2.2.1, align 4
  %t2.3.0 = call double @llvm.fma(double %t2.2.2, double %t2.2.2, double %t2.2.2)
  %t2.4.0 = call double @llvm.fabs(double %t2.3.0)
  %t2.4.1 = fcmp olt double %t2.4.0, 0x41E0000000000000
  %t2.4.2 = select i1 %t2.4.1, double %t2.3.0, double 0x3FF0000000000000
  %t2.4.3 = fptosi double %t2.4.2 to i32
  %t2.7.0 = getelementptr inbounds [8 x i8], ptr addrspace(1) %input.middle, i32 %group
  %t2.7.1 = getelementptr i8, ptr addrspace(1) %t2.7.0, i64 3072
  %t2.7.2 = load <2 x double>, ptr addrspace(1) %t2.7.1, align 8
  %t2.19.0 = fptrunc <2 x double> %t2.7.2 to <2 x half>
  %t2.35.0 = add i32 0, 1
  br label %b3
b3:
  %v62.3 = phi <2 x half> [ <half 0xH4400, half 0xH8008>, %b0 ], [ %t2.19.0, %b2 ]
  %v55.3 = phi i32 [ -256, %b0 ], [ %t2.4.3, %b2 ]
  %t3.90.0 = getelementptr inbounds i8, ptr addrspace(1) %record, i64 64
  store i32 %v55.3, ptr addrspace(1) %t3.90.0, align 16
  %t3.91.0 = getelementptr inbounds i8, ptr addrspace(1) %record, i64 640
  store <2 x half> %v62.3, ptr addrspace(1) %t3.91.0, align 16
  ret void
}
