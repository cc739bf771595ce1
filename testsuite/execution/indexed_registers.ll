; A vector in VGPRs with a uniform index, in a loop that lanes leave at different times. The last index is
; uniform only inside the loop, and the write after it is out of range and unused where the lane's count is 12.
; gpus: gfx803 gfx900 gfx942 gfx1030 gfx1100 gfx1100/64 gfx1201
define amdgpu_kernel void @indexed_registers(ptr addrspace(1) %data) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr [12 x i32], ptr addrspace(1) %data, i32 %id
  %start = load <12 x i32>, ptr addrspace(1) %at, align 4
  %last = urem i32 %id, 12
  br label %loop
loop:
  %vector = phi <12 x i32> [ %start, %entry ], [ %updated, %loop ]
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %mirror = sub i32 11, %i
  %far = extractelement <12 x i32> %vector, i32 %mirror
  %near = extractelement <12 x i32> %vector, i32 %i
  %sum = add i32 %far, %near
  %updated = insertelement <12 x i32> %vector, i32 %sum, i32 %i
  %next = add i32 %i, 1
  %is_done = icmp eq i32 %i, %last
  br i1 %is_done, label %end, label %loop
end:
  %marked = insertelement <12 x i32> %updated, i32 %id, i32 %next
  %is_inside = icmp ult i32 %next, 12
  %result = select i1 %is_inside, <12 x i32> %marked, <12 x i32> %vector
  store <12 x i32> %result, ptr addrspace(1) %at, align 4
  ret void
}
