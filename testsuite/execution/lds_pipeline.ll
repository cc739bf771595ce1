; Three buffers take turns: the waves read one while the loads into the other two are in flight.
; gpus: gfx900 gfx90a gfx942 gfx950 gfx1030 gfx1030/64 gfx1100
@ring = internal addrspace(3) global [3 x [128 x i32]] poison, align 16

define internal void @fetch(ptr addrspace(1) %in, i32 %row, i32 %buffer) alwaysinline {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %first = call i32 @llvm.amdgcn.readfirstlane(i32 %id)
  %from = getelementptr inbounds [128 x i32], ptr addrspace(1) %in, i32 %row, i32 %id
  %to = getelementptr [128 x i32], ptr addrspace(3) @ring, i32 %buffer, i32 %first
  call void @llvm.amdgcn.global.load.async.lds(ptr addrspace(1) %from, ptr addrspace(3) %to, i32 4, i32 0, i32 0)
  call void @llvm.amdgcn.asyncmark()
  ret void
}

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %rows) "amdgpu-flat-work-group-size"="128,128" {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %other = xor i32 %id, 64
  call void @fetch(ptr addrspace(1) %in, i32 0, i32 0)
  call void @fetch(ptr addrspace(1) %in, i32 1, i32 1)
  br label %loop

loop:
  %row = phi i32 [0, %entry], [%next, %loop]
  %full = phi i32 [0, %entry], [%filling, %loop]
  %filling = phi i32 [1, %entry], [%free, %loop]
  %free = phi i32 [2, %entry], [%full, %loop]
  %sum = phi i32 [0, %entry], [%total, %loop]
  call void @llvm.amdgcn.wait.asyncmark(i16 1)
  fence syncscope("workgroup") release, !mmra !0
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !0
  %ahead = add i32 %row, 2
  call void @fetch(ptr addrspace(1) %in, i32 %ahead, i32 %free)
  %own.at = getelementptr [128 x i32], ptr addrspace(3) @ring, i32 %full, i32 %id
  %other.at = getelementptr [128 x i32], ptr addrspace(3) @ring, i32 %full, i32 %other
  %own = load i32, ptr addrspace(3) %own.at
  %others = load i32, ptr addrspace(3) %other.at
  %tripled = mul i32 %sum, 3
  %both = add i32 %own, %others
  %total = add i32 %tripled, %both
  %next = add i32 %row, 1
  %more = icmp ult i32 %next, %rows
  br i1 %more, label %loop, label %exit

exit:
  %result = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %total, ptr addrspace(1) %result
  ret void
}

!0 = !{!"amdgpu-synchronize-as", !"local"}
