; Constructors run before the kernel, by priority and then in the order of their list.
@digits = internal addrspace(1) global i32 0
@llvm.global_ctors = appending global [3 x { i32, ptr, ptr }] [
  { i32, ptr, ptr } { i32 65535, ptr @three, ptr null },
  { i32, ptr, ptr } { i32 200, ptr @two, ptr null },
  { i32, ptr, ptr } { i32 31, ptr @one, ptr null }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @one, ptr null }]
define internal void @append(i32 %digit) {
  %old = load i32, ptr addrspace(1) @digits
  %shifted = mul i32 %old, 10
  %new = add i32 %shifted, %digit
  store i32 %new, ptr addrspace(1) @digits
  ret void
}
define internal void @one() {
  call void @append(i32 1)
  ret void
}
define internal void @two() {
  call void @append(i32 2)
  ret void
}
define internal void @three() {
  call void @append(i32 3)
  ret void
}
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %all = load i32, ptr addrspace(1) @digits
  store i32 %all, ptr addrspace(1) %out
  ret void
}
