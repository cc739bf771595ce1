declare i32 @elsewhere(i32)

define amdgpu_kernel void @caller(ptr addrspace(1) %out) {
  %value = call i32 @elsewhere(i32 1)
  store i32 %value, ptr addrspace(1) %out
  ret void
}
