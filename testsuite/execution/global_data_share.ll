; GDS outlives a workgroup, and is not LDS.
; gpus: gfx600 gfx803 gfx900 gfx1030 gfx1100
@tickets = internal addrspace(2) global i32 poison
@local = internal addrspace(3) global i32 poison
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  store volatile i32 100, ptr addrspace(3) @local
  %ticket = atomicrmw add ptr addrspace(2) @tickets, i32 1 monotonic
  %count = atomicrmw nand ptr addrspace(2) @tickets, i32 -1 monotonic
  store i32 %count, ptr addrspace(2) @tickets
  %kept = load volatile i32, ptr addrspace(3) @local
  %own = getelementptr i32, ptr addrspace(1) %out, i32 %ticket
  store i32 %kept, ptr addrspace(1) %own
  ret void
}
