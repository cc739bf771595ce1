; RUN: rgc -mcpu=gfx900 -filetype=null --explain %s | FileCheck %s
; What `--explain` says of values in VGPRs comes from the uniformity analysis.

define i32 @parameter(i32 %x) {
; CHECK: ll:[[@LINE+1]]: in a VGPR: it depends on an argument that is not `inreg`
  %sum = add i32 %x, 5
  ret i32 %sum
}

define float @uniform(float inreg %x) {
; CHECK: ll:[[@LINE+1]]: in a VGPR: it is uniform, but `v_mul_f32` runs on the vector unit
  %square = fmul float %x, %x
  ret float %square
}

define i32 @operation(ptr addrspace(1) inreg %counter) {
; CHECK: ll:[[@LINE+1]]: in a VGPR: this operation gives each lane its own result
  %ticket = atomicrmw xchg ptr addrspace(1) %counter, i32 1 monotonic
; CHECK: ll:[[@LINE+1]]: in a VGPR: it depends on a result that differs between lanes{{.*}}[[@LINE-1]]
  %next = add i32 %ticket, 1
  ret i32 %next
}

define i32 @join(i1 %condition, i32 inreg %a, i32 inreg %b, ptr addrspace(3) inreg %mark) {
entry:
  br i1 %condition, label %taken, label %join
taken:
  store volatile i32 0, ptr addrspace(3) %mark
  br label %join
join:
  %either = phi i32 [ %a, %taken ], [ %b, %entry ]
; CHECK: ll:[[@LINE+1]]: in a VGPR: it depends on a phi that lanes reach by different paths{{.*}}[[@LINE-1]]
  %square = mul i32 %either, %either
  ret i32 %square
}

define i32 @exit(i32 %limit) {
entry:
  br label %loop
loop:
  %count = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %count, 3
  %again = icmp ult i32 %next, %limit
  br i1 %again, label %loop, label %done
done:
; CHECK: ll:[[@LINE+1]]: in a VGPR: it depends on a loop that lanes leave at different times{{.*}}[[@LINE-4]]
  %square = mul i32 %next, %next
  ret i32 %square
}
