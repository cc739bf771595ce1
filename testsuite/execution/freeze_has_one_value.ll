; Each word is 1 if a frozen value is the same in the kernel's own arithmetic and as an argument of a call.
; With a = b = -2, the sum of their halves overflows.
; gpus: gfx1100 gfx900
define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %a, i32 %b, i32 %zero) {
entry:
  %slot = alloca [4 x i32], addrspace(5)
  %x = lshr i32 %a, 1
  %y = lshr i32 %b, 1
  %poison = add nsw i32 %x, %y
  %never = icmp ne i32 %zero, 0
  ; Through a stack slot that is promoted late.
  %first = getelementptr i32, ptr addrspace(5) %slot, i32 0
  %indexed = getelementptr i32, ptr addrspace(5) %slot, i32 %zero
  store i32 %poison, ptr addrspace(5) %indexed
  %loaded = load i32, ptr addrspace(5) %first
  %from_slot = freeze i32 %loaded
  call void @check(ptr addrspace(1) %out, i32 0, i32 %from_slot)
  ; A part of it that was never written.
  %last = getelementptr i32, ptr addrspace(5) %slot, i32 3
  %unwritten = load i32, ptr addrspace(5) %last
  %from_unwritten = freeze i32 %unwritten
  call void @check(ptr addrspace(1) %out, i32 1, i32 %from_unwritten)
  ; Half of a vector.
  %half = trunc i32 %a to i16
  %pair = insertelement <2 x i16> poison, i16 %half, i32 0
  %frozen_pair = freeze <2 x i16> %pair
  %from_pair = bitcast <2 x i16> %frozen_pair to i32
  call void @check(ptr addrspace(1) %out, i32 2, i32 %from_pair)
  ; More than 64 bits.
  %wide = freeze i128 undef
  %wide_top = lshr i128 %wide, 96
  %from_wide = trunc i128 %wide_top to i32
  call void @check(ptr addrspace(1) %out, i32 3, i32 %from_wide)
  br i1 %never, label %define, label %join
define:
  %defined = load volatile i32, ptr addrspace(1) %out
  br label %join
join:
  ; Arithmetic on a phi that is undefined on the edge taken.
  %maybe = phi i32 [ %defined, %define ], [ undef, %entry ]
  %scaled = mul i32 %maybe, %b
  %from_phi = freeze i32 %scaled
  call void @check(ptr addrspace(1) %out, i32 4, i32 %from_phi)
  ret void
}

define internal void @check(ptr addrspace(1) %out, i32 %index, i32 %value) alwaysinline {
  %own = lshr i32 %value, 31
  %seen = call i32 @sign(i32 %value)
  %is_negative = icmp ne i32 %own, 0
  br i1 %is_negative, label %negative, label %positive
negative:
  call void @put(ptr addrspace(1) %out, i32 %index, i32 %seen)
  ret void
positive:
  %opposite = xor i32 %seen, 1
  call void @put(ptr addrspace(1) %out, i32 %index, i32 %opposite)
  ret void
}

define internal i32 @sign(i32 %value) noinline {
  %sign = lshr i32 %value, 31
  ret i32 %sign
}

define internal void @put(ptr addrspace(1) %out, i32 %index, i32 %value) alwaysinline {
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store i32 %value, ptr addrspace(1) %at
  ret void
}
