define amdgpu_cs void @pressure(ptr addrspace(1) %p) {
  %a = load volatile <8 x i32>, ptr addrspace(1) %p
  %b = load volatile <8 x i32>, ptr addrspace(1) %p
  %c = load volatile <8 x i32>, ptr addrspace(1) %p
  store volatile <8 x i32> %a, ptr addrspace(1) %p
  store volatile <8 x i32> %b, ptr addrspace(1) %p
  store volatile <8 x i32> %c, ptr addrspace(1) %p
  ret void
}
