; One lane does an atomic for its wave only where the uniformity analysis shows that all have the same address.
; The first is such a one. The other two addresses are made of uniform values alone, yet differ between lanes.
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @uniform_atomics(ptr addrspace(1) %bins, ptr addrspace(1) %totals) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %rounds = and i32 %id, 3
  br label %loop

loop:
  %round = phi i32 [ 0, %entry ], [ %next, %loop ]
  %bin.address = getelementptr i32, ptr addrspace(1) %bins, i32 %round
  %bin = load i32, ptr addrspace(1) %bin.address
  %in.loop = getelementptr i32, ptr addrspace(1) %totals, i32 %bin
  atomicrmw add ptr addrspace(1) %in.loop, i32 %bin syncscope("agent") monotonic
  %next = add i32 %round, 1
  %again = icmp ult i32 %round, %rounds
  br i1 %again, label %loop, label %after

after:
  atomicrmw add ptr addrspace(1) %in.loop, i32 1000 syncscope("agent") monotonic
  %is.low = icmp ult i32 %id, 7
  br i1 %is.low, label %low, label %join

low:
  store i32 9, ptr addrspace(1) %totals
  br label %join

join:
  %index = phi i32 [ 1, %low ], [ 2, %after ]
  %joined = getelementptr i32, ptr addrspace(1) %totals, i32 %index
  atomicrmw add ptr addrspace(1) %joined, i32 1 syncscope("agent") monotonic
  ret void
}
