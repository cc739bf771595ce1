; Arguments that travel in unusual ways: by value on the stack, by reference, as booleans, and among variadic ones.
; gpus: gfx1100 gfx1100/64 gfx900 gfx803 gfx702 gfx908 gfx90a gfx942 gfx950 gfx1010 gfx1030 gfx1030/64 gfx1150 gfx1201 gfx1201/64 gfx1200/halves
target triple = "amdgcn-amd-amdhsa"

%eleven = type [11 x i32]

define internal i32 @changes_its_copy(i32 %index, ptr addrspace(5) byval(%eleven) align 8 %copy) noinline {
  %slot = getelementptr i32, ptr addrspace(5) %copy, i32 %index
  %value = load i32, ptr addrspace(5) %slot
  store volatile i32 -1, ptr addrspace(5) %slot
  ret i32 %value
}

define internal i32 @inlined(i32 %index, ptr addrspace(5) byval(%eleven) %copy) alwaysinline {
  %slot = getelementptr i32, ptr addrspace(5) %copy, i32 %index
  %value = load i32, ptr addrspace(5) %slot
  store volatile i32 -1, ptr addrspace(5) %slot
  ret i32 %value
}

define internal i1 @differ(i1 %varying, i1 inreg %uniform) noinline {
  %r = xor i1 %varying, %uniform
  ret i1 %r
}

define internal i32 @last_of_variadic(i32 %first, ...) noinline {
  %list = alloca ptr, addrspace(5)
  call void @llvm.va_start.p5(ptr addrspace(5) %list)
  %struct = va_arg ptr addrspace(5) %list, %eleven
  %last = extractvalue %eleven %struct, 10
  %sum = add i32 %first, %last
  ret i32 %sum
}

define internal amdgpu_gfx i32 @graphics(i32 inreg %uniform, i32 %varying) noinline {
  %r = sub i32 %uniform, %varying
  ret i32 %r
}

define amdgpu_kernel void @k(ptr addrspace(1) %out, i1 %flag, ptr addrspace(4) byref([16 x i32]) align 16 %table) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  %local = alloca %eleven, align 8, addrspace(5)
  store %eleven [i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20], ptr addrspace(5) %local
  %index = urem i32 %lane, 11
  %a = call i32 @changes_its_copy(i32 %index, ptr addrspace(5) byval(%eleven) align 8 %local)
  %b = call i32 @inlined(i32 %index, ptr addrspace(5) byval(%eleven) %local)
  %slot = getelementptr i32, ptr addrspace(5) %local, i32 %index
  %c = load i32, ptr addrspace(5) %slot
  %odd = trunc i32 %lane to i1
  %differs = call i1 @differ(i1 %odd, i1 inreg %flag)
  %d = zext i1 %differs to i32
  %entry = getelementptr i32, ptr addrspace(4) %table, i32 %index
  %e = load i32, ptr addrspace(4) %entry
  %f = call i32 (i32, ...) @last_of_variadic(i32 %lane, ptr addrspace(5) byval(%eleven) %local)
  %seventh = getelementptr i32, ptr addrspace(4) %table, i32 7
  %uniform = load i32, ptr addrspace(4) %seventh
  %g = call amdgpu_gfx i32 @graphics(i32 inreg %uniform, i32 %lane)
  %p0 = getelementptr [64 x i32], ptr addrspace(1) %own, i32 0
  store i32 %a, ptr addrspace(1) %p0
  %p1 = getelementptr [64 x i32], ptr addrspace(1) %own, i32 1
  store i32 %b, ptr addrspace(1) %p1
  %p2 = getelementptr [64 x i32], ptr addrspace(1) %own, i32 2
  store i32 %c, ptr addrspace(1) %p2
  %p3 = getelementptr [64 x i32], ptr addrspace(1) %own, i32 3
  store i32 %d, ptr addrspace(1) %p3
  %p4 = getelementptr [64 x i32], ptr addrspace(1) %own, i32 4
  store i32 %e, ptr addrspace(1) %p4
  %p5 = getelementptr [64 x i32], ptr addrspace(1) %own, i32 5
  store i32 %f, ptr addrspace(1) %p5
  %p6 = getelementptr [64 x i32], ptr addrspace(1) %own, i32 6
  store i32 %g, ptr addrspace(1) %p6
  ret void
}
