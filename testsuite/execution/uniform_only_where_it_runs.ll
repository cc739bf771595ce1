; The addresses are the same for the lanes that compute them, but not for all that reach the branches before.
; gpus: gfx1100 gfx900
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %turn = and i32 %id, 3
  %turn64 = zext i32 %turn to i64
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %is_turn = icmp eq i32 %i, %turn
  br i1 %is_turn, label %own, label %latch
own:
  ; Invariant, and so hoisted.
  %hoisted = getelementptr i32, ptr addrspace(4) null, i64 %turn64, !amdgpu.uniform !0
  %offset = ptrtoint ptr addrspace(4) %hoisted to i32
  %is_second = icmp eq i32 %offset, 4
  %mark = select i1 %is_second, i32 5, i32 7
  call void @put(ptr addrspace(1) %out, i32 %id, i32 %mark)
  br label %latch
latch:
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 4
  br i1 %again, label %loop, label %after
after:
  %is_two = icmp eq i32 %turn, 2
  br i1 %is_two, label %choose, label %join
choose:
  ; Cheap, and so flattened.
  %flattened = getelementptr i8, ptr addrspace(3) null, i32 %turn, !amdgpu.uniform !0
  %address = ptrtoint ptr addrspace(3) %flattened to i32
  %is_zero = icmp eq i32 %address, 0
  %other_mark = select i1 %is_zero, i32 5, i32 7
  br label %join
join:
  %chosen = phi i32 [ %other_mark, %choose ], [ 1, %after ]
  %second = add i32 %id, 8
  call void @put(ptr addrspace(1) %out, i32 %second, i32 %chosen)
  ret void
}

!0 = !{}

define internal void @put(ptr addrspace(1) %out, i32 %index, i32 %value) alwaysinline {
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store i32 %value, ptr addrspace(1) %at
  ret void
}
