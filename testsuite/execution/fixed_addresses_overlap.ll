; Two variables at one fixed address are the same memory, so the first store must not be forwarded.
; gpus: gfx1100 gfx900
@first = addrspace(3) global i32 poison, align 4, !absolute_symbol !0
@second = addrspace(3) global i32 poison, align 4, !absolute_symbol !0

define amdgpu_kernel void @k(ptr addrspace(1) %out) "amdgpu-lds-size"="16" {
  store i32 1, ptr addrspace(3) @first
  store i32 2, ptr addrspace(3) @second
  %seen = load i32, ptr addrspace(3) @first
  store i32 %seen, ptr addrspace(1) %out
  ret void
}

!0 = !{i32 8, i32 9}
