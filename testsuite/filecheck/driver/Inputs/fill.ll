define amdgpu_kernel void @fill(ptr addrspace(1) %out, i32 %value) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  %sum = add i32 %value, %lane
  store i32 %sum, ptr addrspace(1) %slot
  ret void
}
