; A caller keeps values in the VGPRs that a leaf only reads or never names, wherever the run starts.
; RUN: rgc -mcpu=gfx1100 %s -stop-after=allocate -o %t.rir && FileCheck %s < %t.rir
; RUN: rgc -mcpu=gfx1100 %s -stop-after=select -o %t.early.rir
; RUN: rgc %t.early.rir -stop-after=allocate -o %t.again.rir && cmp %t.rir %t.again.rir

; The leaf reads its work-item id from v31.
; CHECK: call {{.*}}written_vgprs={{[1-4]( |$)}}
define internal i32 @leaf(i32 %x) noinline {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %sum = add i32 %x, %id
  ret i32 %sum
}

define amdgpu_kernel void @caller(ptr addrspace(1) %out, i32 %x) {
  %y = call i32 @leaf(i32 %x)
  store i32 %y, ptr addrspace(1) %out
  ret void
}
