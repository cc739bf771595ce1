; A whole-wave value goes through a uniform branch and a loop, in a third of the lanes, and gathers those of the others.
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %rounds, i32 %doubles) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %rest = urem i32 %lane, 3
  %takes_part = icmp eq i32 %rest, 0
  br i1 %takes_part, label %start, label %done
start:
  %first = call i32 @llvm.amdgcn.set.inactive(i32 %lane, i32 100)
  %is_doubled = icmp ne i32 %doubles, 0
  br i1 %is_doubled, label %double, label %join
double:
  %neighbour = call i32 @llvm.amdgcn.ds.swizzle(i32 %first, i32 1055)
  %pair = add i32 %first, %neighbour
  br label %join
join:
  %second = phi i32 [ %first, %start ], [ %pair, %double ]
  br label %loop
loop:
  %round = phi i32 [ 0, %join ], [ %next_round, %loop ]
  %sum = phi i32 [ %second, %join ], [ %next, %loop ]
  %other = call i32 @llvm.amdgcn.ds.swizzle(i32 %sum, i32 2079)
  %scaled = mul i32 %other, 3
  %mixed = add i32 %sum, %scaled
  %next = add i32 %mixed, %first
  %next_round = add i32 %round, 1
  %goes_on = icmp ult i32 %next_round, %rounds
  br i1 %goes_on, label %loop, label %after
after:
  %far = call i32 @llvm.amdgcn.ds.swizzle(i32 %next, i32 4127)
  %result = call i32 @llvm.amdgcn.strict.wwm(i32 %far)
  %total = add i32 %result, %next
  %own = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %total, ptr addrspace(1) %own
  br label %done
done:
  ret void
}
