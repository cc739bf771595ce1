; llvm-mc takes no 32-bit literal as the amount of v_alignbit_b32 on gfx11.
; build: -mcpu=gfx1100
; grid: 1 x 64

define amdgpu_kernel void @fuzz(ptr addrspace(1) %input, ptr addrspace(4) %constant, ptr addrspace(1) %output, i32 %arg.i32, i8 %arg.i8, i16 %arg.i16, i64 %arg.i64, float %arg.float, half %arg.half) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %shifted = call i32 @llvm.fshr(i32 %arg.i32, i32 %lane, i32 -1533144979)
  %place = getelementptr i32, ptr addrspace(1) %output, i32 %lane
  store i32 %shifted, ptr addrspace(1) %place
  ret void
}
