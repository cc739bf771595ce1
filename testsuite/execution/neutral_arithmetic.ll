; A product is canonical, also if its factor later turns out to be 1. The inputs are a signalling NaN and a denormal.
; The fence keeps a product from being fused with a sum: (1 + 2^-12)^2 - (1 + 2^-11) is 0 when rounded twice.
; gpus: gfx1100 gfx900
define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %signalling_bits, i32 %denormal_bits, float %near_one) "denormal-fp-math-f32"="preserve-sign" {
  %signalling = bitcast i32 %signalling_bits to float
  %denormal = bitcast i32 %denormal_bits to float
  store float 1.0, ptr addrspace(1) %out
  %one = load float, ptr addrspace(1) %out
  %tiny = fmul float %denormal, %one
  %flushed = call float @llvm.canonicalize(float %tiny)
  %nan = fmul float %signalling, 1.0
  %least = call float @llvm.minimumnum(float %nan, float 2.0)
  %square = fmul contract float %near_one, %near_one
  %fenced = call float @llvm.arithmetic.fence(float %square)
  %error = fsub contract float %fenced, 0x3FF0020000000000
  %flushed_bits = bitcast float %flushed to i32
  %least_bits = bitcast float %least to i32
  %error_bits = bitcast float %error to i32
  call void @put(ptr addrspace(1) %out, i32 1, i32 %flushed_bits)
  call void @put(ptr addrspace(1) %out, i32 2, i32 %least_bits)
  call void @put(ptr addrspace(1) %out, i32 3, i32 %error_bits)
  ret void
}

define internal void @put(ptr addrspace(1) %out, i32 %index, i32 %value) alwaysinline {
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store i32 %value, ptr addrspace(1) %at
  ret void
}
