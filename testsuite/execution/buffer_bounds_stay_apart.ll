; Neighbouring buffer accesses of which only some are in bounds. Both buffers have 16 bytes, and %minus4 is -4.
; gpus: gfx1100 gfx1201
define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in, ptr addrspace(1) %written, i32 %minus4) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %source = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %in, i16 0, i64 16, i32 822243328)
  %target = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %written, i16 0, i64 16, i32 822243328)
  %x = add i32 %minus4, %id
  %x4 = add nsw i32 %x, 4
  %x8 = add nsw i32 %x, 8
  ; Scalar loads.
  %bits = ptrtoint ptr addrspace(8) %source to i128
  %descriptor = bitcast i128 %bits to <4 x i32>
  %zero = add i32 %minus4, 4
  %s0 = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %descriptor, i32 %minus4, i32 0)
  %s1 = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %descriptor, i32 %zero, i32 0)
  ; Offsets that are made as pointers.
  %base = inttoptr i32 %x to ptr addrspace(3)
  %further = getelementptr i8, ptr addrspace(3) %base, i32 4
  %made = ptrtoint ptr addrspace(3) %further to i32
  %p0 = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %source, i32 %x, i32 0, i32 0)
  %p1 = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %source, i32 %made, i32 0, i32 0)
  ; Typed loads across the end. Format 20 is one unsigned integer.
  %t0 = call i32 @llvm.amdgcn.raw.ptr.tbuffer.load.i32(ptr addrspace(8) %source, i32 12, i32 0, i32 20, i32 0)
  %t1 = call i32 @llvm.amdgcn.raw.ptr.tbuffer.load.i32(ptr addrspace(8) %source, i32 16, i32 0, i32 20, i32 0)
  ; Stores.
  call void @llvm.amdgcn.raw.ptr.buffer.store.i32(i32 1, ptr addrspace(8) %target, i32 %x, i32 0, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.store.i32(i32 2, ptr addrspace(8) %target, i32 %x4, i32 0, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.store.i32(i32 3, ptr addrspace(8) %target, i32 %x8, i32 0, i32 0)
  call void @put(ptr addrspace(1) %out, i32 0, i32 %s0)
  call void @put(ptr addrspace(1) %out, i32 1, i32 %s1)
  call void @put(ptr addrspace(1) %out, i32 2, i32 %p0)
  call void @put(ptr addrspace(1) %out, i32 3, i32 %p1)
  call void @put(ptr addrspace(1) %out, i32 4, i32 %t0)
  call void @put(ptr addrspace(1) %out, i32 5, i32 %t1)
  ret void
}

define internal void @put(ptr addrspace(1) %out, i32 %index, i32 %value) alwaysinline {
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store i32 %value, ptr addrspace(1) %at
  ret void
}
