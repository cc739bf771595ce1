; %t19 is always true. With that folded, %b135 has no path back to the inner loop, but its swizzle must still see only
; the lanes of its own iteration.
; gpus: gfx900 gfx803 gfx942 gfx1030/64 gfx1100/64 gfx1201/64
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) noalias %out, ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %at, i32 %u) #0 {
  %tid = call i32 @llvm.amdgcn.workitem.id.x()
  %t2 = getelementptr i32, ptr addrspace(1) %in, i32 %tid
  %t3 = load i32, ptr addrspace(1) %t2, align 4
  %t12 = load i32, ptr addrspace(1) %in, align 4
  %t17 = and i32 3, %t12
  %t18 = and i32 %t17, 6
  %t19 = icmp ult i32 %t18, 6
  %t31 = and i32 %t3, 1
  br label %b32

b32:                                              ; preds = %b130, %0
  %v4.0 = phi i32 [ 0, %0 ], [ 1, %b130 ]
  %nb29.0 = phi i32 [ 0, %0 ], [ 1, %b130 ]
  %t35 = call i64 @llvm.amdgcn.icmp.i64.i32(i32 0, i32 1, i32 36)
  %t36 = trunc i64 1 to i32
  %t40 = call i32 @llvm.amdgcn.ds.swizzle(i32 1, i32 27679)
  br label %b128

b128:                                             ; preds = %b129, %b32
  %nb126.0 = phi i32 [ 0, %b32 ], [ 1, %b129 ]
  %t132 = call i32 @llvm.amdgcn.ds.swizzle(i32 %t40, i32 1055)
  %t133 = and i32 %t132, 1
  %t134 = icmp eq i32 %t133, 1
  br i1 %t134, label %b129, label %b135

b135:                                             ; preds = %b128
  %t138 = call i32 @llvm.amdgcn.ds.swizzle(i32 1, i32 1)
  %t139 = sub i32 0, %t138
  br i1 %t19, label %b130, label %b129

b129:                                             ; preds = %b135, %b128
  %t148 = add nuw nsw i32 1, 1
  %t149 = icmp ult i32 %nb126.0, 1
  br i1 %t149, label %b128, label %b130

b130:                                             ; preds = %b129, %b135
  %v2.4 = phi i32 [ 0, %b129 ], [ %t139, %b135 ]
  %nb126.1 = phi i32 [ 1, %b129 ], [ 0, %b135 ]
  %t161 = call i32 @llvm.amdgcn.ds.swizzle(i32 1, i32 0)
  %t163 = call i64 @llvm.amdgcn.icmp.i64.i32(i32 %v2.4, i32 1, i32 36)
  %t164 = trunc i64 %t163 to i32
  %t168 = add i32 1, %t164
  %t170 = add nuw nsw i32 1, 1
  %t171 = icmp ult i32 %nb29.0, %t31
  br i1 %t171, label %b32, label %b34

b34:                                              ; preds = %b130
  %t176 = and i32 1, 1
  %t177 = icmp ugt i32 1, 0
  %t184 = select i1 true, i32 %t168, i32 0
  %t196 = add i32 %tid, 0
  %t197 = getelementptr i32, ptr addrspace(1) %out, i32 %t196
  store i32 %t184, ptr addrspace(1) %t197, align 4
  ret void
}

declare i64 @llvm.amdgcn.ballot.i64(i1) #1

declare i32 @llvm.amdgcn.ds.swizzle(i32, i32 immarg) #2

declare i64 @llvm.amdgcn.icmp.i64.i32(i32, i32, i32 immarg) #2

declare i1 @llvm.amdgcn.inverse.ballot.i64(i64) #1

declare i32 @llvm.amdgcn.readfirstlane.i32(i32) #1

declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #3

declare i64 @llvm.ctpop.i64(i64) #4


attributes #0 = { convergent }
attributes #1 = { convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) }
attributes #2 = { convergent nocallback nofree nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
