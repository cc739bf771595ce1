; gpus: gfx803 gfx900 gfx942 gfx1010 gfx1030/64 gfx1100 gfx1201
; Buffer pointers round a loop, overlapping copies between address spaces, and addresses in initialisers.
target triple = "amdgcn-amd-amdhsa"

@numbers = internal addrspace(1) global [4 x i32] [i32 5, i32 6, i32 7, i32 8]
@stored = internal addrspace(1) global { i64, ptr, ptr addrspace(3), i64 } {
  i64 add (i64 ptrtoint (ptr addrspace(1) @numbers to i64), i64 8),
  ptr inttoptr (i32 77 to ptr),
  ptr addrspace(3) addrspacecast (ptr null to ptr addrspace(3)),
  i64 0 }

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %flags) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  %resource = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %in, i16 0, i64 1024, i32 %flags)
  %buffer = addrspacecast ptr addrspace(8) %resource to ptr addrspace(7)
  %first = getelementptr i32, ptr addrspace(7) %buffer, i32 %lane
  br label %loop
loop:
  %round = phi i32 [0, %0], [%next_round, %loop]
  %at = phi ptr addrspace(7) [%first, %0], [%next, %loop]
  %sum = phi i32 [0, %0], [%a, %loop]
  %value = load i32, ptr addrspace(7) %at
  %a = add i32 %sum, %value
  %next = getelementptr i32, ptr addrspace(7) %at, i32 64
  %next_round = add i32 %round, 1
  %more = icmp ult i32 %next_round, 4
  br i1 %more, label %loop, label %end
end:
  %number = load volatile ptr addrspace(1), ptr addrspace(1) @stored
  %b = load i32, ptr addrspace(1) %number
  %c = load volatile i32, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @stored, i32 8)
  %d = load volatile i32, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @stored, i32 16)

  %local = alloca [8 x i32], addrspace(5)
  %opaque_size = call i32 asm "", "=s,0"(i32 28)
  %source = getelementptr i32, ptr addrspace(1) %in, i32 %lane
  call void @llvm.memmove.p5.p1.i32(ptr addrspace(5) align 4 %local, ptr addrspace(1) align 4 %source, i32 %opaque_size, i1 false)
  %second = getelementptr i32, ptr addrspace(5) %local, i32 1
  %cast = addrspacecast ptr addrspace(5) %second to ptr
  %flat = call ptr asm "", "=v,0"(ptr %cast)
  call void @llvm.memmove.p0.p5.i32(ptr align 4 %flat, ptr addrspace(5) align 4 %local, i32 %opaque_size, i1 false)
  %last = getelementptr i32, ptr addrspace(5) %local, i32 7
  %e = load i32, ptr addrspace(5) %last
  %p0 = getelementptr [64 x i32], ptr addrspace(1) %own, i32 0
  store i32 %a, ptr addrspace(1) %p0
  %p1 = getelementptr [64 x i32], ptr addrspace(1) %own, i32 1
  store i32 %b, ptr addrspace(1) %p1
  %p2 = getelementptr [64 x i32], ptr addrspace(1) %own, i32 2
  store i32 %c, ptr addrspace(1) %p2
  %p3 = getelementptr [64 x i32], ptr addrspace(1) %own, i32 3
  store i32 %d, ptr addrspace(1) %p3
  %p4 = getelementptr [64 x i32], ptr addrspace(1) %own, i32 4
  store i32 %e, ptr addrspace(1) %p4
  ret void
}
