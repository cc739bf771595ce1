; Nothing unwinds, so an `invoke` calls and goes on. Assembly may name s33 in a kernel, and a call keeps it.
target triple = "amdgcn-amd-amdhsa"

declare i32 @personality(...)

define hidden i32 @triple(i32 %x) noinline {
  %y = mul i32 %x, 3
  ret i32 %y
}

define amdgpu_kernel void @k(ptr addrspace(1) %out) personality ptr @personality {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %kept = call i32 asm sideeffect "s_mov_b32 $0, 5", "={s33}"()
  %result = invoke i32 @triple(i32 %lane) to label %join unwind label %caught
caught:
  %exception = landingpad { ptr, i32 } cleanup
  br label %join
join:
  %value = phi i32 [ %result, %entry ], [ -1, %caught ]
  %sum = call i32 asm "v_xor_b32 $0, $1, $2", "=v,{s33},v"(i32 %kept, i32 %value)
  %own = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %sum, ptr addrspace(1) %own
  ret void
}
