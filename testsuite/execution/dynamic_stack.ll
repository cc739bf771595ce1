; Stack space whose size differs between lanes, or that is more aligned than the stack, overlaps no other.
target triple = "amdgcn-amd-amdhsa"

define internal void @fill(ptr addrspace(5) %start, i32 %count, i32 %value) noinline {
  br label %loop
loop:
  %index = phi i32 [0, %0], [%next, %loop]
  %slot = getelementptr i32, ptr addrspace(5) %start, i32 %index
  store volatile i32 %value, ptr addrspace(5) %slot
  %next = add i32 %index, 1
  %more = icmp ult i32 %next, %count
  br i1 %more, label %loop, label %end
end:
  ret void
}

define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  %count = add i32 %lane, 1
  %first = alloca i32, i32 %count, addrspace(5)
  %second = alloca i32, i32 %count, align 128, addrspace(5)
  call void @fill(ptr addrspace(5) %first, i32 %count, i32 %lane)
  call void @fill(ptr addrspace(5) %second, i32 %count, i32 -1)
  %last = getelementptr i32, ptr addrspace(5) %first, i32 %lane
  %a = load volatile i32, ptr addrspace(5) %last
  %b = load volatile i32, ptr addrspace(5) %second
  %address = ptrtoint ptr addrspace(5) %second to i32
  %opaque = call i32 asm "", "=v,0"(i32 %address)
  %c = and i32 %opaque, 127
  %p0 = getelementptr [64 x i32], ptr addrspace(1) %own, i32 0
  store i32 %a, ptr addrspace(1) %p0
  %p1 = getelementptr [64 x i32], ptr addrspace(1) %own, i32 1
  store i32 %b, ptr addrspace(1) %p1
  %p2 = getelementptr [64 x i32], ptr addrspace(1) %own, i32 2
  store i32 %c, ptr addrspace(1) %p2
  ret void
}
