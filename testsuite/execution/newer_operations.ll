; Operations that came after LLVM 22: bytes and their fields, high products, and the maxima that ignore NaNs.
; gpus: gfx900 gfx1100 gfx1201
define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %from = getelementptr [2 x i64], ptr addrspace(1) %in, i32 %lane
  %both = load <2 x i64>, ptr addrspace(1) %from
  %x = extractelement <2 x i64> %both, i32 0
  %y = extractelement <2 x i64> %both, i32 1
  %bytes = load b64, ptr addrspace(1) %from
  %offset = and i32 %lane, 31
  %field = bitextract half, b64 %bytes, i32 %offset
  %changed = bitinsert b64 %bytes, half %field, i32 45
  %flagged = bitinsert b64 %changed, i1 true, i32 %offset
  %r0 = bitcast b64 %flagged to i64
  %r1 = call i64 @llvm.umulh(i64 %x, i64 %y)
  %r2 = call i64 @llvm.smulh(i64 %x, i64 %y)
  %xs = bitcast i64 %x to <8 x i8>
  %ys = bitcast i64 %y to <8 x i8>
  %highs = call <8 x i8> @llvm.smulh(<8 x i8> %xs, <8 x i8> %ys)
  %r3 = bitcast <8 x i8> %highs to i64
  %small = sitofp <8 x i8> %xs to <8 x float>
  %floats = insertelement <8 x float> %small, float +qnan, i32 3
  %most = call float @llvm.vector.reduce.fmaximumnum(<8 x float> %floats)
  %least = call float @llvm.vector.reduce.fminimumnum(<8 x float> %floats)
  %to = getelementptr [6 x i64], ptr addrspace(1) %out, i32 %lane
  %a0 = insertvalue { [4 x i64], [4 x float] } { [4 x i64] poison, [4 x float] [float poison, float poison, float -qnan, float +inf] }, i64 %r0, 0, 0
  %a1 = insertvalue { [4 x i64], [4 x float] } %a0, i64 %r1, 0, 1
  %a2 = insertvalue { [4 x i64], [4 x float] } %a1, i64 %r2, 0, 2
  %a3 = insertvalue { [4 x i64], [4 x float] } %a2, i64 %r3, 0, 3
  %a4 = insertvalue { [4 x i64], [4 x float] } %a3, float %most, 1, 0
  %a5 = insertvalue { [4 x i64], [4 x float] } %a4, float %least, 1, 1
  store { [4 x i64], [4 x float] } %a5, ptr addrspace(1) %to
  %third = getelementptr i8, ptr addrspace(1) %to, i32 40
  %fourth = getelementptr i8, ptr addrspace(1) %to, i32 44
  atomicrmw fmaximumnum ptr addrspace(1) %third, float %least monotonic
  atomicrmw fminimumnum ptr addrspace(1) %fourth, float %most monotonic
  ret void
}
