; A frozen load keeps one value for all its uses when the poison that was stored is forwarded to it.
define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %a, i32 %b) {
  %x = lshr i32 %a, 1
  %y = lshr i32 %b, 1
  %p = add nsw i32 %x, %y
  %o1 = getelementptr i32, ptr addrspace(1) %out, i64 4
  store i32 %p, ptr addrspace(1) %o1
  %v = load i32, ptr addrspace(1) %o1
  %f = freeze i32 %v
  store i32 %f, ptr addrspace(1) %out
  %top = lshr i32 %f, 31
  %o2 = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %top, ptr addrspace(1) %o2
  ret void
}
