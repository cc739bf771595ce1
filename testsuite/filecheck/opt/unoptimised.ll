; RUN: rgc -verify-machineinstrs -stop-after=canonicalize < %s | FileCheck %s --implicit-check-not='function @square'
; RUN: rgc -O0 -verify-machineinstrs -stop-after=canonicalize < %s | FileCheck %s --check-prefix=O0

target datalayout = "A5"

; O0: function @square
define internal i32 @square(i32 %x) {
  %r = mul i32 %x, %x
  ret i32 %r
}

; CHECK-LABEL: function @kept_out_of_line
define internal i32 @kept_out_of_line(i32 %x) noinline {
  ret i32 %x
}

; CHECK-LABEL: function @calls
; CHECK: mul arg0, arg0
; CHECK: call{{.*}} @kept_out_of_line
define i32 @calls(i32 %a) {
  %x = call i32 @square(i32 %a)
  %r = call i32 @kept_out_of_line(i32 %x)
  ret i32 %r
}

; The variables leave the stack, and the test moves to the end of the loop, with a copy before it.
; CHECK-LABEL: function @while_loop
; CHECK-NOT: private
; CHECK: icmp(sgt) arg0, 0
; CHECK: phi
; CHECK: icmp(slt) %{{.*}}, arg0
; CHECK-NOT: private
; O0-LABEL: function @while_loop
; O0: store(private
define i32 @while_loop(i32 %n) {
entry:
  %i = alloca i32, addrspace(5)
  %sum = alloca i32, addrspace(5)
  store i32 0, ptr addrspace(5) %i
  store i32 0, ptr addrspace(5) %sum
  br label %test
test:
  %now = load i32, ptr addrspace(5) %i
  %again = icmp slt i32 %now, %n
  br i1 %again, label %body, label %exit
body:
  %old = load i32, ptr addrspace(5) %sum
  %new = add i32 %old, %now
  store i32 %new, ptr addrspace(5) %sum
  %next = add i32 %now, 1
  store i32 %next, ptr addrspace(5) %i
  br label %test
exit:
  %r = load i32, ptr addrspace(5) %sum
  ret i32 %r
}

; Unrolling makes the indices constant, and then the array leaves the stack.
; CHECK-LABEL: function @array_in_a_counted_loop
; CHECK-NOT: private
; CHECK: return 30
define i32 @array_in_a_counted_loop() {
entry:
  %array = alloca [32 x i32], addrspace(5)
  %counter = alloca i32, addrspace(5)
  store i32 0, ptr addrspace(5) %counter
  br label %test
test:
  %i = load i32, ptr addrspace(5) %counter
  %again = icmp slt i32 %i, 32
  br i1 %again, label %body, label %exit
body:
  %p = getelementptr i32, ptr addrspace(5) %array, i32 %i
  store i32 %i, ptr addrspace(5) %p
  %next = add i32 %i, 1
  store i32 %next, ptr addrspace(5) %counter
  br label %test
exit:
  %q = getelementptr i32, ptr addrspace(5) %array, i32 30
  %r = load i32, ptr addrspace(5) %q
  ret i32 %r
}

; CHECK-LABEL: function @small_array_with_a_variable_index
; CHECK-NOT: private
; CHECK-COUNT-3: select
; CHECK-NOT: private
define i32 @small_array_with_a_variable_index(<4 x i32> %values, i32 %i) {
  %array = alloca [4 x i32], align 16, addrspace(5)
  store <4 x i32> %values, ptr addrspace(5) %array
  %p = getelementptr i32, ptr addrspace(5) %array, i32 %i
  %r = load i32, ptr addrspace(5) %p
  ret i32 %r
}

; CHECK-LABEL: function @escaping_slot
; CHECK: store(private
; CHECK: load(private
define i32 @escaping_slot(ptr %callee) {
  %slot = alloca i32, addrspace(5)
  store i32 1, ptr addrspace(5) %slot
  call void %callee(ptr addrspace(5) %slot)
  %r = load i32, ptr addrspace(5) %slot
  ret i32 %r
}
