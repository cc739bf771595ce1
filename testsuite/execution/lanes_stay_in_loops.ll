; Each ballot is in a loop as written, but on a path that cannot lead back to the header once constants are folded.
; Lane i gets there in iteration i % 4, and must meet only the lanes of that iteration.
; gpus: gfx1100 gfx1100/64 gfx900
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %turn = and i32 %id, 3
  br label %single

single:
  %i = phi i32 [ 0, %entry ], [ %next_i, %single_latch ]
  %is_turn = icmp eq i32 %i, %turn
  br i1 %is_turn, label %single_vote, label %single_latch
single_vote:
  call void @vote(ptr addrspace(1) %out, i32 0)
  br i1 true, label %outer, label %single_latch
single_latch:
  %next_i = add i32 %i, 1
  br label %single

  ; The whole inner loop would leave the outer one, and the ballot both.
outer:
  %j = phi i32 [ 0, %single_vote ], [ %next_j, %outer_latch ]
  %outer_turn = lshr i32 %turn, 1
  %enters = icmp eq i32 %j, %outer_turn
  br i1 %enters, label %inner, label %outer_latch
inner:
  %k = phi i32 [ 0, %outer ], [ %next_k, %inner_latch ]
  %inner_turn = and i32 %turn, 1
  %votes = icmp eq i32 %k, %inner_turn
  br i1 %votes, label %inner_vote, label %inner_latch
inner_vote:
  call void @vote(ptr addrspace(1) %out, i32 16)
  switch i32 %turn, label %stay [ i32 0, label %done  i32 1, label %done  i32 2, label %done  i32 3, label %done ]
stay:
  %is_odd = trunc i32 %id to i1
  br i1 %is_odd, label %inner_latch, label %outer_latch
inner_latch:
  %next_k = add i32 %k, 1
  br label %inner
outer_latch:
  %next_j = add i32 %j, 1
  br label %outer

done:
  ret void
}

define internal void @vote(ptr addrspace(1) %out, i32 %row) alwaysinline {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %index = add i32 %row, %id
  %lanes = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  %low = trunc i64 %lanes to i32
  call void @put(ptr addrspace(1) %out, i32 %index, i32 %low)
  ret void
}

define internal void @put(ptr addrspace(1) %out, i32 %index, i32 %value) alwaysinline {
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store i32 %value, ptr addrspace(1) %at
  ret void
}
