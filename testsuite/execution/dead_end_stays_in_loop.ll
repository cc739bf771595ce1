; The callee ends the wave, so after inlining its ballot has no path back to the loop's header. The lanes whose turn is
; first must still get there alone, and the others never.
; gpus: gfx1100 gfx900
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %turn = and i32 %id, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %is_turn = icmp eq i32 %i, %turn
  call void @end_if(ptr addrspace(1) %out, i1 %is_turn)
  %next = add i32 %i, 1
  br label %loop
}

define internal void @end_if(ptr addrspace(1) %out, i1 %ends) alwaysinline {
  br i1 %ends, label %end, label %go_on
end:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %lanes = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  %low = trunc i64 %lanes to i32
  call void @put(ptr addrspace(1) %out, i32 %id, i32 %low)
  call void @llvm.amdgcn.endpgm()
  unreachable
go_on:
  ret void
}

define internal void @put(ptr addrspace(1) %out, i32 %index, i32 %value) alwaysinline {
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store i32 %value, ptr addrspace(1) %at
  ret void
}
