; Each of two waves fills its part of LDS with every kind of asynchronous load, and reads the other's after the marks.
; gpus: gfx942 gfx950
@tiles = internal addrspace(3) global [6 x [128 x i32]] poison, align 16

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) "amdgpu-flat-work-group-size"="128,128" {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %wave = call i32 @llvm.amdgcn.readfirstlane(i32 %id)
  %buffer = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1.i32(ptr addrspace(1) %in, i16 0, i32 3072, i32 159744)
  %number = ptrtoint ptr addrspace(8) %buffer to i128
  %words = bitcast i128 %number to <4 x i32>
  %fat = addrspacecast ptr addrspace(8) %buffer to ptr addrspace(7)
  %offset = shl i32 %id, 2
  %global = getelementptr i8, ptr addrspace(1) %in, i32 %offset
  %buffered = getelementptr i8, ptr addrspace(7) %fat, i32 %offset
  %tile = getelementptr i32, ptr addrspace(3) @tiles, i32 %wave
  ; The constant offset counts on both sides.
  call void @llvm.amdgcn.global.load.async.lds(ptr addrspace(1) %global, ptr addrspace(3) %tile, i32 4, i32 0, i32 0)
  call void @llvm.amdgcn.load.async.to.lds.p7(ptr addrspace(7) %buffered, ptr addrspace(3) %tile, i32 4, i32 512, i32 0)
  call void @llvm.amdgcn.asyncmark()
  call void @llvm.amdgcn.raw.ptr.buffer.load.async.lds(ptr addrspace(8) %buffer, ptr addrspace(3) %tile, i32 4, i32 %offset, i32 0, i32 1024, i32 0)
  call void @llvm.amdgcn.raw.buffer.load.async.lds(<4 x i32> %words, ptr addrspace(3) %tile, i32 4, i32 %offset, i32 0, i32 1536, i32 0)
  call void @llvm.amdgcn.load.async.to.lds.p1(ptr addrspace(1) %global, ptr addrspace(3) %tile, i32 4, i32 2048, i32 0)
  %strided = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1.i32(ptr addrspace(1) %in, i16 4, i32 768, i32 159744)
  call void @llvm.amdgcn.struct.ptr.buffer.load.async.lds(ptr addrspace(8) %strided, ptr addrspace(3) %tile, i32 4, i32 %id, i32 0, i32 0, i32 2560, i32 0)
  call void @llvm.amdgcn.asyncmark(i32 0)
  call void @llvm.amdgcn.wait.asyncmark(i16 1)
  call void @llvm.amdgcn.wait.asyncmark(i16 0, i32 0)
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %other = xor i32 %id, 64
  %column = getelementptr i32, ptr addrspace(3) @tiles, i32 %other
  %rows = getelementptr [128 x i32], ptr addrspace(3) %column, <6 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5>
  %values = call <6 x i32> @llvm.masked.gather(<6 x ptr addrspace(3)> align 4 %rows, <6 x i1> splat (i1 true), <6 x i32> poison)
  %second = call i32 @llvm.amdgcn.ptr.s.buffer.load.i32(ptr addrspace(8) %buffer, i32 4, i32 0)
  %seconds = insertelement <6 x i32> zeroinitializer, i32 %second, i32 0
  %results = xor <6 x i32> %values, %seconds
  %to = getelementptr [6 x i32], ptr addrspace(1) %out, i32 %id
  store <6 x i32> %results, ptr addrspace(1) %to, align 4
  ret void
}
