; Tests of remainders at the ends of their ranges, doubles beside the ties between halves, and the signs of zero products.
; gpus: gfx1100 gfx900 gfx942
define amdgpu_kernel void @near_misses(ptr addrspace(1) %numbers, ptr addrspace(1) %doubles, ptr addrspace(1) %tests, ptr addrspace(1) %halves, ptr addrspace(1) %products) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %number_at = getelementptr i32, ptr addrspace(1) %numbers, i32 %id
  %x = load i32, ptr addrspace(1) %number_at
  %rest0 = urem i32 %x, 3
  %test0 = icmp eq i32 %rest0, 0
  %bit0 = select i1 %test0, i32 1, i32 0
  %bits0 = or i32 0, %bit0
  %rest1 = urem i32 %x, 7
  %test1 = icmp ne i32 %rest1, 2
  %bit1 = select i1 %test1, i32 2, i32 0
  %bits1 = or i32 %bits0, %bit1
  %rest2 = urem i32 %x, 28
  %test2 = icmp eq i32 %rest2, 3
  %bit2 = select i1 %test2, i32 4, i32 0
  %bits2 = or i32 %bits1, %bit2
  %rest3 = urem i32 %x, 1000
  %test3 = icmp ne i32 %rest3, 999
  %bit3 = select i1 %test3, i32 8, i32 0
  %bits3 = or i32 %bits2, %bit3
  %rest4 = urem i32 %x, 61
  %test4 = icmp eq i32 %rest4, 60
  %bit4 = select i1 %test4, i32 16, i32 0
  %bits4 = or i32 %bits3, %bit4
  %rest5 = urem i32 %x, 2147483649
  %test5 = icmp ne i32 %rest5, 5
  %bit5 = select i1 %test5, i32 32, i32 0
  %bits5 = or i32 %bits4, %bit5
  %rest6 = urem i32 %x, 4294967294
  %test6 = icmp eq i32 %rest6, 4294967293
  %bit6 = select i1 %test6, i32 64, i32 0
  %bits6 = or i32 %bits5, %bit6
  %rest7 = urem i32 %x, 6
  %test7 = icmp ne i32 %rest7, 5
  %bit7 = select i1 %test7, i32 128, i32 0
  %bits7 = or i32 %bits6, %bit7
  %test_at = getelementptr i32, ptr addrspace(1) %tests, i32 %id
  store i32 %bits7, ptr addrspace(1) %test_at
  %double_at = getelementptr double, ptr addrspace(1) %doubles, i32 %id
  %double = load double, ptr addrspace(1) %double_at
  %half = fptrunc double %double to half
  %half_at = getelementptr half, ptr addrspace(1) %halves, i32 %id
  store half %half, ptr addrspace(1) %half_at
  %digit = ashr i32 %x, 29
  %factor = sitofp i32 %digit to float
  %product = fmul contract float %factor, -2.0
  %short = fptrunc float %product to half
  %product_at = getelementptr half, ptr addrspace(1) %products, i32 %id
  store half %short, ptr addrspace(1) %product_at
  ret void
}
