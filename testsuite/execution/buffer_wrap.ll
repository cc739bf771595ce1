; The first of two neighbouring buffer loads is at offset -4 and out of bounds. The second wraps round to 0.
; gpus: gfx1100 gfx1100/64 gfx1030 gfx1201
define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %x) {
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %o = add i32 %x, %t
  %r = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %in, i16 0, i64 16, i32 822243328)
  %o4 = add i32 %o, 4
  %a = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %r, i32 %o, i32 0, i32 0)
  %b = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %r, i32 %o4, i32 0, i32 0)
  store i32 %a, ptr addrspace(1) %out
  %p = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %b, ptr addrspace(1) %p
  ret void
}
