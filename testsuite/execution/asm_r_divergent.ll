; An "r" operand of inline assembly that differs between lanes is a VGPR.
; gpus: gfx1100 gfx900
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %in_a, ptr addrspace(1) %out) {
  %l = call i32 @llvm.amdgcn.workitem.id.x()
  %pa = getelementptr i32, ptr addrspace(1) %in_a, i32 %l
  %a = load i32, ptr addrspace(1) %pa
  %r = call i32 asm "v_xor_b32 $0, $1, $2", "=v,r,v"(i32 %a, i32 1)
  %po = getelementptr i32, ptr addrspace(1) %out, i32 %l
  store i32 %r, ptr addrspace(1) %po
  ret void
}
