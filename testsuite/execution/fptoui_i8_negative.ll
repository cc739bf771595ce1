; A negative float wraps on its way to an unsigned byte, as in llc. MXFP4 quantisers rely on that.
; gpus: gfx950 gfx1100
target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @k(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr float, ptr addrspace(1) %in, i32 %i
  %x = load float, ptr addrspace(1) %p
  %e = fptoui float %x to i8
  %b = add i8 %e, 127
  %q = getelementptr i8, ptr addrspace(1) %out, i32 %i
  store i8 %b, ptr addrspace(1) %q
  ret void
}
