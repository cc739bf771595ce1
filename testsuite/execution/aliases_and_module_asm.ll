; The module's assembly defines one variable, and an alias names a part of another.
module asm ".section .rodata\0A.p2align 2\0Afrom_assembly: .long 77"
@from_assembly = external hidden addrspace(1) constant i32
@pair = addrspace(1) global [2 x i32] [i32 5, i32 6]
@second = weak alias i32, getelementptr (i32, ptr addrspace(1) @pair, i32 1)
define amdgpu_kernel void @k(ptr addrspace(1) %out) {
  %a = load i32, ptr addrspace(1) @from_assembly
  %b = load i32, ptr addrspace(1) @second
  %r = add i32 %a, %b
  store i32 %r, ptr addrspace(1) %out
  ret void
}
