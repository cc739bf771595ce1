; Run: v3 is used while the load at fuzz+0x50 has not been waited for
;   at fuzz+0x7c: v_lshrrev_b32_e32 v2, v4, v3
;   in workgroup (0, 0, 0), wave 0, lane 0
; build: -mcpu=gfx942
; grid: 1 x 40

define amdgpu_kernel void @fuzz(ptr addrspace(1) %input, ptr addrspace(4) %constant, ptr addrspace(1) %output, i32 %arg.i32, i8 %arg.i8, i16 %arg.i16, i64 %arg.i64, float %arg.float, half %arg.half) "amdgpu-flat-work-group-size"="40,40" {
b0:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %first = mul i32 %group, 40
  %thread = add i32 %first, %lane
  %records = getelementptr inbounds i8, ptr addrspace(1) %output, i64 64
  %record = getelementptr inbounds [1024 x i8], ptr addrspace(1) %records, i32 %thread
  %t0.68.0 = getelementptr inbounds i8, ptr addrspace(1) %record, i32 0
  %t0.68.1 = atomicrmw nand ptr addrspace(1) %t0.68.0, i16 766 syncscope("agent") seq_cst
  ret void
}
