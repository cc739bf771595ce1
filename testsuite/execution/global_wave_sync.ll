; Each workgroup reads what the next one wrote before a barrier across the grid.
; gpus: gfx701 gfx803 gfx900 gfx90a gfx1030 gfx1100
define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %work) {
  %group = call i32 @llvm.amdgcn.workgroup.id.x()
  %own = getelementptr i32, ptr addrspace(1) %work, i32 %group
  %mark = add i32 %group, 10
  store i32 %mark, ptr addrspace(1) %own
  fence syncscope("agent") release
  call void @llvm.amdgcn.ds.gws.barrier(i32 3, i32 0)
  fence syncscope("agent") acquire
  %after = add i32 %group, 1
  %next = and i32 %after, 3
  %other = getelementptr i32, ptr addrspace(1) %work, i32 %next
  %seen = load i32, ptr addrspace(1) %other
  %result = getelementptr i32, ptr addrspace(1) %out, i32 %group
  store i32 %seen, ptr addrspace(1) %result
  ret void
}
