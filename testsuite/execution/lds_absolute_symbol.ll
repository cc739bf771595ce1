; An LDS variable has the address that `!absolute_symbol` gives it, as after LLVM's LTO pipeline.
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @k(ptr addrspace(1) %out) "amdgpu-lds-size"="32" {
  %l = call i32 @llvm.amdgcn.workitem.id.x()
  store volatile i32 1, ptr addrspace(3) @cell
  store i32 ptrtoint (ptr addrspace(3) @cell to i32), ptr addrspace(1) %out
  ret void
}

@cell = addrspace(3) global i32 poison, align 4, !absolute_symbol !0
!0 = !{i32 24, i32 25}
