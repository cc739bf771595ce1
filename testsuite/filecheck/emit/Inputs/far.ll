define amdgpu_kernel void @far(i32 %rounds) {
entry:
  %none = icmp eq i32 %rounds, 0
  br i1 %none, label %done, label %loop
loop:
  %round = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void asm sideeffect "
BODY
  ", "~{v9}"()
  %next = add i32 %round, 1
  %again = icmp ult i32 %next, %rounds
  br i1 %again, label %loop, label %done
done:
  ret void
}
