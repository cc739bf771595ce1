; Sampling, gathers, loads, stores and atomics, with 16-bit addresses and data.

define amdgpu_ps <2 x float> @sample(<8 x i32> inreg %i, <4 x i32> inreg %s, half %a0, half %a1) {
  %r = call <2 x float> @llvm.amdgcn.image.sample.2d(i32 3, half %a0, half %a1, <8 x i32> %i, <4 x i32> %s, i1 0, i32 0, i32 0)
  ret <2 x float> %r
}

define amdgpu_ps float @sample_l_o(<8 x i32> inreg %i, <4 x i32> inreg %s, i32 %a0, half %a1, half %a2, half %a3) {
  %r = call float @llvm.amdgcn.image.sample.l.o.2d(i32 4, i32 %a0, half %a1, half %a2, half %a3, <8 x i32> %i, <4 x i32> %s, i1 0, i32 0, i32 0)
  ret float %r
}

define amdgpu_ps <3 x float> @sample_b_o(<8 x i32> inreg %i, <4 x i32> inreg %s, i32 %a0, half %a1, half %a2, half %a3) {
  %r = call <3 x float> @llvm.amdgcn.image.sample.b.o.2d(i32 14, i32 %a0, half %a1, half %a2, half %a3, <8 x i32> %i, <4 x i32> %s, i1 0, i32 0, i32 0)
  ret <3 x float> %r
}

define amdgpu_ps <3 x half> @sample_d(<8 x i32> inreg %i, <4 x i32> inreg %s, half %a0, half %a1, half %a2, half %a3, half %a4, half %a5) {
  %r = call <3 x half> @llvm.amdgcn.image.sample.d.2d(i32 13, half %a0, half %a1, half %a2, half %a3, half %a4, half %a5, <8 x i32> %i, <4 x i32> %s, i1 0, i32 0, i32 0)
  ret <3 x half> %r
}

define amdgpu_ps half @sample_d_cl(<8 x i32> inreg %i, <4 x i32> inreg %s, half %a0, half %a1, half %a2, half %a3, half %a4, half %a5, half %a6) {
  %r = call half @llvm.amdgcn.image.sample.d.cl.2d(i32 1, half %a0, half %a1, half %a2, half %a3, half %a4, half %a5, half %a6, <8 x i32> %i, <4 x i32> %s, i1 0, i32 0, i32 0)
  ret half %r
}

define amdgpu_ps float @sample_c_cl_o(<8 x i32> inreg %i, <4 x i32> inreg %s, i32 %a0, float %a1, half %a2, half %a3, half %a4) {
  %r = call float @llvm.amdgcn.image.sample.c.cl.o.2d(i32 1, i32 %a0, float %a1, half %a2, half %a3, half %a4, <8 x i32> %i, <4 x i32> %s, i1 0, i32 0, i32 0)
  ret float %r
}

define amdgpu_ps float @sample_c_d_o(<8 x i32> inreg %i, <4 x i32> inreg %s, i32 %a0, float %a1, half %a2, half %a3, half %a4, half %a5, half %a6, half %a7) {
  %r = call float @llvm.amdgcn.image.sample.c.d.o.2d(i32 4, i32 %a0, float %a1, half %a2, half %a3, half %a4, half %a5, half %a6, half %a7, <8 x i32> %i, <4 x i32> %s, i1 0, i32 0, i32 0)
  ret float %r
}

define amdgpu_ps <3 x half> @sample_c_d_cl_o(<8 x i32> inreg %i, <4 x i32> inreg %s, i32 %a0, float %a1, half %a2, half %a3, half %a4, half %a5, half %a6, half %a7, half %a8) {
  %r = call <3 x half> @llvm.amdgcn.image.sample.c.d.cl.o.2d(i32 11, i32 %a0, float %a1, half %a2, half %a3, half %a4, half %a5, half %a6, half %a7, half %a8, <8 x i32> %i, <4 x i32> %s, i1 0, i32 0, i32 0)
  ret <3 x half> %r
}

define amdgpu_ps <4 x float> @gather4_c_cl(<8 x i32> inreg %i, <4 x i32> inreg %s, float %a0, half %a1, half %a2, half %a3) {
  %r = call <4 x float> @llvm.amdgcn.image.gather4.c.cl.2d(i32 8, float %a0, half %a1, half %a2, half %a3, <8 x i32> %i, <4 x i32> %s, i1 0, i32 0, i32 0)
  ret <4 x float> %r
}

define amdgpu_ps <4 x float> @gather4_c_b(<8 x i32> inreg %i, <4 x i32> inreg %s, half %a0, float %a1, half %a2, half %a3) {
  %r = call <4 x float> @llvm.amdgcn.image.gather4.c.b.2d(i32 4, half %a0, float %a1, half %a2, half %a3, <8 x i32> %i, <4 x i32> %s, i1 0, i32 0, i32 0)
  ret <4 x float> %r
}

define amdgpu_ps <3 x float> @load_float(<8 x i32> inreg %i, <4 x i32> inreg %s, i16 %a0, i16 %a1) {
  %r = call <3 x float> @llvm.amdgcn.image.load.2d(i32 7, i16 %a0, i16 %a1, <8 x i32> %i, i32 0, i32 0)
  ret <3 x float> %r
}

define amdgpu_vs void @store_float(<8 x i32> inreg %i, <4 x i32> inreg %s, i16 %a0, i16 %a1, <3 x float> %a2) {
  call void @llvm.amdgcn.image.store.2d(<3 x float> %a2, i32 7, i16 %a0, i16 %a1, <8 x i32> %i, i32 0, i32 0)
  ret void
}

define amdgpu_ps <4 x half> @load_half(<8 x i32> inreg %i, <4 x i32> inreg %s, i16 %a0, i16 %a1) {
  %r = call <4 x half> @llvm.amdgcn.image.load.2d(i32 15, i16 %a0, i16 %a1, <8 x i32> %i, i32 0, i32 0)
  ret <4 x half> %r
}

define amdgpu_vs void @store_half(<8 x i32> inreg %i, <4 x i32> inreg %s, i16 %a0, i16 %a1, <4 x half> %a2) {
  call void @llvm.amdgcn.image.store.2d(<4 x half> %a2, i32 15, i16 %a0, i16 %a1, <8 x i32> %i, i32 0, i32 0)
  ret void
}

define amdgpu_ps <2 x float> @load_mip_float(<8 x i32> inreg %i, <4 x i32> inreg %s, i16 %a0, i16 %a1, i16 %a2) {
  %r = call <2 x float> @llvm.amdgcn.image.load.mip.2d(i32 10, i16 %a0, i16 %a1, i16 %a2, <8 x i32> %i, i32 0, i32 0)
  ret <2 x float> %r
}

define amdgpu_vs void @store_mip_float(<8 x i32> inreg %i, <4 x i32> inreg %s, i16 %a0, i16 %a1, i16 %a2, <2 x float> %a3) {
  call void @llvm.amdgcn.image.store.mip.2d(<2 x float> %a3, i32 10, i16 %a0, i16 %a1, i16 %a2, <8 x i32> %i, i32 0, i32 0)
  ret void
}

define amdgpu_ps half @load_mip_half(<8 x i32> inreg %i, <4 x i32> inreg %s, i16 %a0, i16 %a1, i16 %a2) {
  %r = call half @llvm.amdgcn.image.load.mip.2d(i32 8, i16 %a0, i16 %a1, i16 %a2, <8 x i32> %i, i32 0, i32 0)
  ret half %r
}

define amdgpu_vs void @store_mip_half(<8 x i32> inreg %i, <4 x i32> inreg %s, i16 %a0, i16 %a1, i16 %a2, half %a3) {
  call void @llvm.amdgcn.image.store.mip.2d(half %a3, i32 8, i16 %a0, i16 %a1, i16 %a2, <8 x i32> %i, i32 0, i32 0)
  ret void
}

define amdgpu_ps <2 x float> @atomic_add(<8 x i32> inreg %i, <4 x i32> inreg %s, i64 %a0, i16 %a1, i16 %a2) {
  %r = call i64 @llvm.amdgcn.image.atomic.add.2d(i64 %a0, i16 %a1, i16 %a2, <8 x i32> %i, i32 0, i32 0)
  %c = bitcast i64 %r to <2 x float>
  ret <2 x float> %c
}

define amdgpu_ps float @atomic_sub(<8 x i32> inreg %i, <4 x i32> inreg %s, i32 %a0, i16 %a1, i16 %a2) {
  %r = call i32 @llvm.amdgcn.image.atomic.sub.2d(i32 %a0, i16 %a1, i16 %a2, <8 x i32> %i, i32 0, i32 0)
  %c = bitcast i32 %r to float
  ret float %c
}

define amdgpu_ps <2 x float> @atomic_cmpswap(<8 x i32> inreg %i, <4 x i32> inreg %s, i64 %a0, i64 %a1, i16 %a2, i16 %a3) {
  %r = call i64 @llvm.amdgcn.image.atomic.cmpswap.2d(i64 %a0, i64 %a1, i16 %a2, i16 %a3, <8 x i32> %i, i32 0, i32 0)
  %c = bitcast i64 %r to <2 x float>
  ret <2 x float> %c
}

define amdgpu_ps <4 x float> @resinfo(<8 x i32> inreg %i, <4 x i32> inreg %s, i16 %a0) {
  %r = call <4 x float> @llvm.amdgcn.image.getresinfo.2d(i32 15, i16 %a0, <8 x i32> %i, i32 0, i32 0)
  ret <4 x float> %r
}
