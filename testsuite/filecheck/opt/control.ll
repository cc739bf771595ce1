; RUN: rgc -verify-machineinstrs -stop-after=canonicalize < %s | FileCheck %s

; CHECK-LABEL: function @small_branch_becomes_a_select
; CHECK-NOT: branch
; CHECK: select
define i32 @small_branch_becomes_a_select(i32 %a, i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  %x = add i32 %a, 1
  br label %join
join:
  %r = phi i32 [ %x, %then ], [ %a, %entry ]
  ret i32 %r
}

; CHECK-LABEL: function @guarded_load_keeps_its_branch
; CHECK: branch
; CHECK: load
define i32 @guarded_load_keeps_its_branch(ptr addrspace(1) %p, i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  %x = load i32, ptr addrspace(1) %p
  br label %join
join:
  %r = phi i32 [ %x, %then ], [ 0, %entry ]
  ret i32 %r
}

; CHECK-LABEL: function @two_tests_become_one
; CHECK: [[BOTH:%[0-9]+]]:1 = and
; CHECK-NEXT: branch [[BOTH]]
; CHECK-NOT: branch
define void @two_tests_become_one(ptr addrspace(3) %p, i32 %a, i32 %b) {
entry:
  %first = icmp ult i32 %a, 10
  br i1 %first, label %more, label %exit
more:
  %second = icmp ult i32 %b, 20
  br i1 %second, label %then, label %exit
then:
  store i32 1, ptr addrspace(3) %p
  br label %exit
exit:
  ret void
}

; CHECK-LABEL: function @invariant_is_hoisted
; CHECK: mul arg1, arg2
; CHECK: phi
define void @invariant_is_hoisted(ptr addrspace(3) %p, i32 %a, i32 %b) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %product = mul i32 %a, %b
  store volatile i32 %product, ptr addrspace(3) %p
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %a
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: function @work_sinks_into_its_branch
; CHECK: branch
; CHECK: mul arg1, arg1
define void @work_sinks_into_its_branch(ptr addrspace(3) %p, i32 %a, i1 %c) {
entry:
  %square = mul i32 %a, %a
  br i1 %c, label %then, label %exit
then:
  store i32 %square, ptr addrspace(3) %p
  br label %exit
exit:
  ret void
}

; Lane 3 may skip the branch, and must still have computed its value.
; CHECK-LABEL: function @what_other_lanes_read_does_not_sink
; CHECK: mul arg1, arg1
; CHECK: branch
define void @what_other_lanes_read_does_not_sink(ptr addrspace(3) %p, i32 %a, i1 %c) {
entry:
  %square = mul i32 %a, %a
  br i1 %c, label %then, label %exit
then:
  %other = call i32 @llvm.amdgcn.readlane.i32(i32 %square, i32 3)
  store i32 %other, ptr addrspace(3) %p
  br label %exit
exit:
  ret void
}

; CHECK-LABEL: function @ballots_in_different_blocks_stay_apart
; CHECK: ballot
; CHECK: branch
; CHECK: ballot
define void @ballots_in_different_blocks_stay_apart(ptr addrspace(3) %p, i1 %c, i1 %d) {
entry:
  %all = call i32 @llvm.amdgcn.ballot.i32(i1 %d)
  br i1 %c, label %then, label %exit
then:
  %some = call i32 @llvm.amdgcn.ballot.i32(i1 %d)
  %others = sub i32 %all, %some
  store i32 %others, ptr addrspace(3) %p
  br label %exit
exit:
  ret void
}

; The verifier checks that the cycle now has one header.
; CHECK-LABEL: function @cycle_with_two_entries
; CHECK-COUNT-2: store
define void @cycle_with_two_entries(ptr addrspace(3) %p, i32 %n, i1 %c) {
entry:
  br i1 %c, label %left, label %right
left:
  %i = phi i32 [ 0, %entry ], [ %l, %right ]
  store volatile i32 %i, ptr addrspace(3) %p
  %k = add i32 %i, 1
  br label %right
right:
  %j = phi i32 [ 5, %entry ], [ %k, %left ]
  store volatile i32 %j, ptr addrspace(3) %p
  %l = add i32 %j, 2
  %again = icmp ult i32 %l, %n
  br i1 %again, label %left, label %exit
exit:
  ret void
}

; CHECK-LABEL: function @cases_in_a_row_are_one_test
; CHECK: [[OFFSET:%[0-9]+]]:32 = add arg1, -4
; CHECK-NEXT: icmp(ule) [[OFFSET]], 2
; CHECK-NOT: icmp
define void @cases_in_a_row_are_one_test(ptr addrspace(3) %p, i32 %n) {
entry:
  switch i32 %n, label %exit [ i32 4, label %then
                               i32 6, label %then
                               i32 5, label %then ]
then:
  store i32 1, ptr addrspace(3) %p
  br label %exit
exit:
  ret void
}

; CHECK-LABEL: function @product_becomes_a_counter
; CHECK: phi
; CHECK-NOT: mul
; CHECK: add %{{.*}}, arg1
; CHECK-NOT: mul
define void @product_becomes_a_counter(ptr addrspace(3) %p, i32 %stride, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %product = mul i32 %i, %stride
  store volatile i32 %product, ptr addrspace(3) %p
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %n
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: function @bounded_counter_is_narrow
; CHECK-NOT: :64
; CHECK: return
define void @bounded_counter_is_narrow(ptr addrspace(3) %p) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %low = trunc i64 %i to i32
  store volatile i32 %low, ptr addrspace(3) %p
  %next = add i64 %i, 1
  %done = icmp eq i64 %next, 1000
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; The index into a ring of one buffer is always zero.
; CHECK-LABEL: function @steady_index
; CHECK: = phi
; CHECK-NOT: phi
; CHECK-NOT: select
; CHECK: return
define void @steady_index(ptr addrspace(3) %ring, i32 inreg %trips) {
entry:
  br label %loop
loop:
  %count = phi i32 [ 0, %entry ], [ %more, %loop ]
  %slot = phi i32 [ 0, %entry ], [ %wrapped, %loop ]
  %at = getelementptr i32, ptr addrspace(3) %ring, i32 %slot
  store volatile i32 %count, ptr addrspace(3) %at
  %next = add i32 %slot, 1
  %fits = icmp slt i32 %next, 1
  %wrapped = select i1 %fits, i32 %next, i32 0
  %more = add i32 %count, 1
  %again = icmp ult i32 %more, %trips
  br i1 %again, label %loop, label %done
done:
  ret void
}
