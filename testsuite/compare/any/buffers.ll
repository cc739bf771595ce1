; Structured and typed buffers, some through a divergent descriptor.

define amdgpu_vs float @f1_buffer_load(<4 x i32> inreg %r0, i32 inreg %s0, i32 %x0, i32 %v0) {
  %l = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %l2 = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %l)
  %m = shl i32 %l2, 4
  %o = add nuw i32 %m, 0
  %x = and i32 %x0, 48
  %so = and i32 %s0, 240
  %w = and i32 %v0, 0
  %r1 = insertelement <4 x i32> %r0, i32 %w, i32 2
  %b = bitcast <4 x i32> %r1 to i128
  %d = inttoptr i128 %b to ptr addrspace(8)
  %r = call i8 @llvm.amdgcn.struct.ptr.buffer.load(ptr addrspace(8) %d, i32 %x, i32 0, i32 64, i32 0)
  %c = sitofp i8 %r to float
  ret float %c
}

define amdgpu_vs void @f8_buffer_store(<4 x i32> inreg %r0, i32 inreg %s0, i32 %x0, i32 %v0, float %a0) {
  %l = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %l2 = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %l)
  %m = shl i32 %l2, 4
  %o = add nuw i32 %m, 70000
  %x = and i32 %x0, 48
  %so = and i32 %s0, 240
  %w = and i32 %v0, 0
  %r1 = insertelement <4 x i32> %r0, i32 %w, i32 2
  %b = bitcast <4 x i32> %r1 to i128
  %d = inttoptr i128 %b to ptr addrspace(8)
  call void @llvm.amdgcn.struct.ptr.buffer.store(float %a0, ptr addrspace(8) %d, i32 %x, i32 %o, i32 64, i32 0)
  ret void
}

define amdgpu_vs <2 x float> @f15_buffer_load(<4 x i32> inreg %r0, i32 inreg %s0, i32 %x0, i32 %v0) {
  %l = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %l2 = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %l)
  %m = shl i32 %l2, 4
  %o = add nuw i32 %m, 70000
  %x = and i32 %x0, 48
  %so = and i32 %s0, 240
  %w = and i32 %v0, 3
  %r1 = insertelement <4 x i32> %r0, i32 %w, i32 2
  %b = bitcast <4 x i32> %r1 to i128
  %d = inttoptr i128 %b to ptr addrspace(8)
  %r = call <2 x float> @llvm.amdgcn.struct.ptr.buffer.load(ptr addrspace(8) %d, i32 %x, i32 %o, i32 64, i32 0)
  ret <2 x float> %r
}

define amdgpu_vs void @f22_buffer_store_format(<4 x i32> inreg %r0, i32 inreg %s0, i32 %x0, i32 %v0, half %a0) {
  %l = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %l2 = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %l)
  %m = shl i32 %l2, 4
  %o = add nuw i32 %m, 4092
  %x = and i32 %x0, 48
  %so = and i32 %s0, 240
  %w = and i32 %v0, 0
  %r1 = insertelement <4 x i32> %r0, i32 %w, i32 2
  %b = bitcast <4 x i32> %r1 to i128
  %d = inttoptr i128 %b to ptr addrspace(8)
  call void @llvm.amdgcn.struct.ptr.buffer.store.format(half %a0, ptr addrspace(8) %d, i32 %x, i32 %o, i32 64, i32 0)
  ret void
}

define amdgpu_vs <2 x half> @f29_buffer_load_format(<4 x i32> inreg %r0, i32 inreg %s0, i32 %x0, i32 %v0) {
  %l = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %l2 = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %l)
  %m = shl i32 %l2, 4
  %o = add nuw i32 %m, 4100
  %x = and i32 %x0, 48
  %so = and i32 %s0, 240
  %w = and i32 %v0, 0
  %r1 = insertelement <4 x i32> %r0, i32 %w, i32 2
  %b = bitcast <4 x i32> %r1 to i128
  %d = inttoptr i128 %b to ptr addrspace(8)
  %r = call <2 x half> @llvm.amdgcn.struct.ptr.buffer.load.format(ptr addrspace(8) %d, i32 %x, i32 %o, i32 64, i32 0)
  ret <2 x half> %r
}

define amdgpu_vs void @f36_tbuffer_store(<4 x i32> inreg %r0, i32 inreg %s0, i32 %x0, i32 %v0, <3 x half> %a0) {
  %l = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %l2 = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %l)
  %m = shl i32 %l2, 4
  %o = add nuw i32 %m, 4
  %x = and i32 %x0, 48
  %so = and i32 %s0, 240
  %w = and i32 %v0, 3
  %r1 = insertelement <4 x i32> %r0, i32 %w, i32 2
  %b = bitcast <4 x i32> %r1 to i128
  %d = inttoptr i128 %b to ptr addrspace(8)
  call void @llvm.amdgcn.struct.ptr.tbuffer.store(<3 x half> %a0, ptr addrspace(8) %d, i32 %x, i32 %o, i32 64, i32 62, i32 0)
  ret void
}

define amdgpu_vs <2 x float> @f43_tbuffer_load(<4 x i32> inreg %r0, i32 inreg %s0, i32 %x0, i32 %v0) {
  %l = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %l2 = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %l)
  %m = shl i32 %l2, 4
  %o = add nuw i32 %m, 4092
  %x = and i32 %x0, 48
  %so = and i32 %s0, 240
  %w = and i32 %v0, 0
  %r1 = insertelement <4 x i32> %r0, i32 %w, i32 2
  %b = bitcast <4 x i32> %r1 to i128
  %d = inttoptr i128 %b to ptr addrspace(8)
  %r = call <2 x float> @llvm.amdgcn.struct.ptr.tbuffer.load(ptr addrspace(8) %d, i32 %x, i32 %o, i32 %so, i32 62, i32 0)
  ret <2 x float> %r
}

define amdgpu_vs void @f50_buffer_store_format(<4 x i32> inreg %r0, i32 inreg %s0, i32 %x0, i32 %v0, <4 x float> %a0) {
  %l = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %l2 = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %l)
  %m = shl i32 %l2, 4
  %o = add nuw i32 %m, 4100
  %x = and i32 %x0, 48
  %so = and i32 %s0, 240
  %w = and i32 %v0, 0
  %r1 = insertelement <4 x i32> %r0, i32 %w, i32 2
  %b = bitcast <4 x i32> %r1 to i128
  %d = inttoptr i128 %b to ptr addrspace(8)
  call void @llvm.amdgcn.struct.ptr.buffer.store.format(<4 x float> %a0, ptr addrspace(8) %d, i32 %x, i32 %o, i32 0, i32 0)
  ret void
}

define amdgpu_vs <2 x float> @f57_buffer_atomic_umin(<4 x i32> inreg %r0, i32 inreg %s0, i32 %x0, i32 %v0, i64 %a0) {
  %l = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %l2 = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %l)
  %m = shl i32 %l2, 4
  %o = add nuw i32 %m, 4100
  %x = and i32 %x0, 48
  %so = and i32 %s0, 240
  %w = and i32 %v0, 0
  %r1 = insertelement <4 x i32> %r0, i32 %w, i32 2
  %b = bitcast <4 x i32> %r1 to i128
  %d = inttoptr i128 %b to ptr addrspace(8)
  %r = call i64 @llvm.amdgcn.struct.ptr.buffer.atomic.umin(i64 %a0, ptr addrspace(8) %d, i32 %x, i32 %o, i32 64, i32 0)
  %c = bitcast i64 %r to <2 x float>
  ret <2 x float> %c
}

define amdgpu_vs <2 x float> @f64_buffer_atomic_dec(<4 x i32> inreg %r0, i32 inreg %s0, i32 %x0, i32 %v0, i64 %a0) {
  %l = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %l2 = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %l)
  %m = shl i32 %l2, 4
  %o = add nuw i32 %m, 4
  %x = and i32 %x0, 48
  %so = and i32 %s0, 240
  %w = and i32 %v0, 0
  %r1 = insertelement <4 x i32> %r0, i32 %w, i32 2
  %b = bitcast <4 x i32> %r1 to i128
  %d = inttoptr i128 %b to ptr addrspace(8)
  %r = call i64 @llvm.amdgcn.struct.ptr.buffer.atomic.dec(i64 %a0, ptr addrspace(8) %d, i32 %x, i32 %o, i32 0, i32 0)
  %c = bitcast i64 %r to <2 x float>
  ret <2 x float> %c
}
