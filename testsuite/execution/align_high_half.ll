; A parameter's alignment says nothing about the high dword of the pointer.
define i32 @f(ptr addrspace(1) noundef align 256 %p) noinline {
  %i = ptrtoint ptr addrspace(1) %p to i64
  %h = lshr i64 %i, 32
  %t = trunc i64 %h to i32
  %r = and i32 %t, 255
  ret i32 %r
}
define amdgpu_kernel void @k(ptr addrspace(1) %out, i64 %a) {
  %p = inttoptr i64 %a to ptr addrspace(1)
  %r = call i32 @f(ptr addrspace(1) %p)
  store i32 %r, ptr addrspace(1) %out
  ret void
}
