; `align` speaks of the low bits of each address alone, and without `noundef` it may be false.
; The argument is 0x7f5a12345600.
; gpus: gfx1100 gfx900
define internal i32 @second_high_half(<2 x ptr addrspace(1)> noundef align 256 %pointers) noinline {
  %words = ptrtoint <2 x ptr addrspace(1)> %pointers to <2 x i64>
  %dwords = bitcast <2 x i64> %words to <4 x i32>
  %high = extractelement <4 x i32> %dwords, i32 3
  %byte = and i32 %high, 255
  ret i32 %byte
}

define internal i32 @descriptor_bytes(ptr addrspace(8) noundef align 256 %descriptor) noinline {
  %whole = ptrtoint ptr addrspace(8) %descriptor to i128
  %dwords = bitcast i128 %whole to <4 x i32>
  %size = extractelement <4 x i32> %dwords, i32 2
  %byte = and i32 %size, 255
  ret i32 %byte
}

define internal i32 @frozen_agrees(ptr addrspace(3) align 256 %pointer) noinline {
  %frozen = freeze ptr addrspace(3) %pointer
  %address = ptrtoint ptr addrspace(3) %frozen to i32
  %own = and i32 %address, 255
  %seen = call i32 @low_byte(i32 %address)
  %agree = icmp eq i32 %own, %seen
  %result = zext i1 %agree to i32
  ret i32 %result
}

define internal i32 @low_byte(i32 %value) noinline {
  %byte = and i32 %value, 255
  ret i32 %byte
}

define amdgpu_kernel void @k(ptr addrspace(1) %out, i64 %address) {
  %pointer = inttoptr i64 %address to ptr addrspace(1)
  %first = insertelement <2 x ptr addrspace(1)> poison, ptr addrspace(1) %pointer, i32 0
  %pointers = insertelement <2 x ptr addrspace(1)> %first, ptr addrspace(1) %pointer, i32 1
  %high = call i32 @second_high_half(<2 x ptr addrspace(1)> %pointers)
  call void @put(ptr addrspace(1) %out, i32 0, i32 %high)
  %descriptor = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %pointer, i16 0, i64 12, i32 0)
  %size = call i32 @descriptor_bytes(ptr addrspace(8) %descriptor)
  call void @put(ptr addrspace(1) %out, i32 1, i32 %size)
  %agrees = call i32 @frozen_agrees(ptr addrspace(3) inttoptr (i32 7 to ptr addrspace(3)))
  call void @put(ptr addrspace(1) %out, i32 2, i32 %agrees)
  ret void
}

define internal void @put(ptr addrspace(1) %out, i32 %index, i32 %value) alwaysinline {
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store i32 %value, ptr addrspace(1) %at
  ret void
}
