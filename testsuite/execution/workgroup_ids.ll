; Each workgroup id arrives, in a kernel and in its callee.
target triple = "amdgcn-amd-amdhsa"

define internal i32 @position() noinline {
  %y = call i32 @llvm.amdgcn.workgroup.id.y()
  %z = call i32 @llvm.amdgcn.workgroup.id.z()
  %row = mul i32 %z, 3
  %r = add i32 %row, %y
  ret i32 %r
}

define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %x = call i32 @llvm.amdgcn.workgroup.id.x()
  %y = call i32 @llvm.amdgcn.workgroup.id.y()
  %z = call i32 @llvm.amdgcn.workgroup.id.z()
  %row = call i32 @position()
  %slot = getelementptr [2 x i32], ptr addrspace(1) %out, i32 %row, i32 %x
  %tens = mul i32 %y, 10
  %hundreds = mul i32 %z, 100
  %both = add i32 %tens, %hundreds
  %digits = add i32 %both, %x
  store i32 %digits, ptr addrspace(1) %slot
  ret void
}
