; Atomics at one address, which one lane does for its wave. Lanes whose number is a multiple of 5 stay out.
; Each other lane claims `amount` cells, and marks the first with +1 and the one after the last with -1. In whatever
; order they claim, the marks cancel but for the first and the last.
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @wave_atomics(ptr addrspace(1) %amounts, ptr addrspace(1) %totals, ptr addrspace(1) %marks) #0 {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %amounts, i32 %id
  %amount = load i32, ptr addrspace(1) %own
  %fifth = urem i32 %id, 5
  %takes_part = icmp ne i32 %fifth, 0
  br i1 %takes_part, label %claim, label %exit

claim:
  %start = atomicrmw add ptr addrspace(1) %totals, i32 %amount syncscope("agent") monotonic
  %end = add i32 %start, %amount
  %first = getelementptr i32, ptr addrspace(1) %marks, i32 %start
  %after = getelementptr i32, ptr addrspace(1) %marks, i32 %end
  atomicrmw add ptr addrspace(1) %first, i32 1 syncscope("agent") monotonic
  atomicrmw add ptr addrspace(1) %after, i32 -1 syncscope("agent") monotonic

  %hash = mul i32 %id, -1640531535
  %xor = getelementptr i32, ptr addrspace(1) %totals, i32 1
  %min = getelementptr i32, ptr addrspace(1) %totals, i32 2
  %count = getelementptr i32, ptr addrspace(1) %totals, i32 3
  %tickets = getelementptr i32, ptr addrspace(1) %totals, i32 4
  atomicrmw xor ptr addrspace(1) %xor, i32 %hash syncscope("agent") monotonic
  atomicrmw min ptr addrspace(1) %min, i32 %hash syncscope("agent") monotonic
  %ticket = atomicrmw sub ptr addrspace(1) %count, i32 3 syncscope("agent") monotonic
  atomicrmw add ptr addrspace(1) %tickets, i32 %ticket syncscope("agent") monotonic
  br label %exit

exit:
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="1,128" }
