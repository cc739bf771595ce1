; Conversions to `i1` and to pairs of `i16`. Those out of range give what llc's code does on these GPUs.
; The inputs are 1.5, -1.5, 3.0 and 70000.0.
; gpus: gfx1100 gfx1201
define amdgpu_kernel void @k(ptr addrspace(1) %out, float %above_one, float %below_minus_one, float %three, float %large) {
  %unsigned = fptoui float %above_one to i1
  %signed = fptosi float %below_minus_one to i1
  %beyond = fptoui float %three to i1
  %unsigned_word = zext i1 %unsigned to i32
  %signed_word = zext i1 %signed to i32
  %beyond_word = zext i1 %beyond to i32
  call void @put(ptr addrspace(1) %out, i32 0, i32 %unsigned_word)
  call void @put(ptr addrspace(1) %out, i32 1, i32 %signed_word)
  call void @put(ptr addrspace(1) %out, i32 2, i32 %beyond_word)
  %first = insertelement <2 x float> poison, float %below_minus_one, i32 0
  %floats = insertelement <2 x float> %first, float %large, i32 1
  %bfloats = fptrunc <2 x float> %floats to <2 x bfloat>
  %unsigned_pair = fptoui <2 x float> %floats to <2 x i16>
  %signed_pair = fptosi <2 x bfloat> %bfloats to <2 x i16>
  %unsigned_both = bitcast <2 x i16> %unsigned_pair to i32
  %signed_both = bitcast <2 x i16> %signed_pair to i32
  call void @put(ptr addrspace(1) %out, i32 3, i32 %unsigned_both)
  call void @put(ptr addrspace(1) %out, i32 4, i32 %signed_both)
  ret void
}

define internal void @put(ptr addrspace(1) %out, i32 %index, i32 %value) alwaysinline {
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store i32 %value, ptr addrspace(1) %at
  ret void
}
