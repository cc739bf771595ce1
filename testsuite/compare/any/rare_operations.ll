; Operations that random programs do not write.
target triple = "amdgcn-amd-amdhsa"

define <2 x i16> @packed_saturating_difference(<2 x i16> %a, <2 x i16> %b) {
  %r = call <2 x i16> @llvm.usub.sat.v2i16(<2 x i16> %a, <2 x i16> %b)
  ret <2 x i16> %r
}

define i1 @negative(i128 %a) {
  %r = icmp slt i128 %a, 0
  ret i1 %r
}

define i1 @boolean_choices(i1 %c, i1 %a, i1 %b) {
  %either = select i1 %c, i1 true, i1 %a
  %r = select i1 %either, i1 false, i1 %b
  ret i1 %r
}

define i64 @widened_constant_address(ptr addrspace(6) %p) "amdgpu-32bit-address-high-bits"="0x7f00" {
  %wide = addrspacecast ptr addrspace(6) %p to ptr addrspace(4)
  %r = ptrtoint ptr addrspace(4) %wide to i64
  ret i64 %r
}

define i32 @narrowed_addresses(ptr addrspace(4) %constant, ptr %flat) {
  %narrow = addrspacecast ptr addrspace(4) %constant to ptr addrspace(6)
  %lds = addrspacecast ptr %flat to ptr addrspace(3)
  %a = ptrtoint ptr addrspace(6) %narrow to i32
  %b = ptrtoint ptr addrspace(3) %lds to i32
  %r = xor i32 %a, %b
  ret i32 %r
}

define float @approximate_exponential(float %a) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %r = call afn float @llvm.exp.f32(float %a)
  ret float %r
}

define float @approximate_logarithm(float %a) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %r = call afn float @llvm.log.f32(float %a)
  ret float %r
}
