; loses: phi
define i8 @phi_of_one_value(i8 %x, i1 %c) {
entry:
  br i1 %c, label %side, label %join
side:
  %same = add i8 %x, 0
  %again = sub i8 %x, 0
  %both = and i8 %same, %again
  store i8 1, ptr addrspace(3) null
  br label %join
join:
  %r = phi i8 [ %both, %side ], [ %x, %entry ]
  ret i8 %r
}

; keeps: phi
define i8 @phi_of_two_values(i8 %x, i1 %c) {
entry:
  br i1 %c, label %side, label %join
side:
  store i8 1, ptr addrspace(3) null
  br label %join
join:
  %r = phi i8 [ 1, %side ], [ %x, %entry ]
  ret i8 %r
}

; loses: phi
define i8 @undefined_beside_an_earlier_value(i8 %x, i1 %c) {
entry:
  %early = add i8 %x, 1
  br i1 %c, label %side, label %join
side:
  store i8 1, ptr addrspace(3) null
  br label %join
join:
  %maybe = phi i8 [ %early, %side ], [ undef, %entry ]
  %r = select i1 %c, i8 %maybe, i8 0
  ret i8 %r
}

; keeps: phi
define i8 @undefined_beside_a_later_value(i8 %x, i1 %c) {
entry:
  br i1 %c, label %side, label %join
side:
  %late = load i8, ptr addrspace(3) null
  br label %join
join:
  %maybe = phi i8 [ %late, %side ], [ undef, %entry ]
  %r = select i1 %c, i8 %maybe, i8 %x
  ret i8 %r
}

; loses: select
; loses: xor
; loses: 77
define i8 @outcome_of_an_earlier_branch(i8 %x, i1 %c) {
entry:
  %not = xor i1 %c, true
  br i1 %not, label %no, label %yes
yes:
  %r = select i1 %c, i8 %x, i8 5
  store i8 1, ptr addrspace(3) null
  br i1 %c, label %done, label %never
never:
  store i8 77, ptr addrspace(3) null
  ret i8 0
done:
  ret i8 %r
no:
  ret i8 3
}

; keeps: select
define i8 @outcome_after_the_join(i8 %x, i1 %c) {
entry:
  br i1 %c, label %side, label %join
side:
  store i8 1, ptr addrspace(3) null
  br label %join
join:
  %r = select i1 %c, i8 %x, i8 5
  ret i8 %r
}

; loses: nsw
; keeps: lshr
define i8 @twins_in_both_branches(i8 %x, i1 %c) {
entry:
  %half = lshr i8 %x, 1
  br i1 %c, label %exact, label %wrapping
exact:
  %a = add nsw i8 %half, 100
  store i8 1, ptr addrspace(3) null
  ret i8 %a
wrapping:
  %b = add i8 %half, 100
  %sign = lshr i8 %b, 7
  store i8 2, ptr addrspace(3) null
  ret i8 %sign
}

; loses: branch
; gains: select
define i8 @diamond(i8 %x, i1 %c) {
entry:
  br i1 %c, label %left, label %right
left:
  %a = add nuw i8 %x, 200
  br label %join
right:
  %b = xor i8 %x, 9
  br label %join
join:
  %r = phi i8 [ %a, %left ], [ %b, %right ]
  ret i8 %r
}

; keeps: branch
define i8 @guarded_division(i8 %x) {
entry:
  %is_zero = icmp eq i8 %x, 0
  br i1 %is_zero, label %join, label %divide
divide:
  %q = udiv i8 200, %x
  br label %join
join:
  %r = phi i8 [ %q, %divide ], [ 0, %entry ]
  ret i8 %r
}

; The second test is poison where the first fails.
; gains: and
define void @two_tests(i8 %x) {
entry:
  %is_large = icmp sge i8 %x, 100
  br i1 %is_large, label %done, label %second
second:
  %sum = add nsw i8 %x, 28
  %is_small = icmp slt i8 %sum, 50
  br i1 %is_small, label %done, label %act
act:
  store i8 %x, ptr addrspace(3) null
  br label %done
done:
  ret void
}

; loses: switch
; gains: icmp(ult)
; gains: icmp(ule)
define void @ranges_of_cases(i8 %x) {
entry:
  switch i8 %x, label %other [ i8 0, label %a  i8 1, label %a  i8 2, label %b  i8 4, label %b  i8 5, label %other
                               i8 6, label %a  i8 -2, label %b  i8 -1, label %b  i8 100, label %a ]
a:
  store i8 1, ptr addrspace(3) null
  ret void
b:
  store i8 2, ptr addrspace(3) null
  ret void
other:
  store i8 3, ptr addrspace(3) null
  ret void
}

; loses: unreachable
define i8 @default_that_cannot_be(i8 %x) {
entry:
  switch i8 %x, label %never [ i8 3, label %a  i8 9, label %b ]
a:
  ret i8 1
b:
  ret i8 2
never:
  unreachable
}

; keeps: phi
define i8 @two_ways_into_a_cycle(i8 %x, i1 %c) {
entry:
  br i1 %c, label %halve, label %lower
halve:
  %a = phi i8 [ %x, %entry ], [ %less, %lower ]
  %half = lshr i8 %a, 1
  br label %lower
lower:
  %b = phi i8 [ %x, %entry ], [ %half, %halve ]
  %less = sub i8 %b, 3
  %again = icmp ugt i8 %b, 9
  br i1 %again, label %halve, label %done
done:
  ret i8 %less
}

; Promoted, rotated and unrolled.
; loses: load
; loses: branch
define i8 @counted_loop(i8 %x) {
entry:
  %i = alloca i8, addrspace(5)
  %sum = alloca i8, addrspace(5)
  store i8 -6, ptr addrspace(5) %i
  store i8 %x, ptr addrspace(5) %sum
  br label %test
test:
  %count = load i8, ptr addrspace(5) %i
  %old = load i8, ptr addrspace(5) %sum
  %again = icmp slt i8 %count, 7
  br i1 %again, label %body, label %done
body:
  %square = mul i8 %old, %old
  %new = add i8 %square, %count
  %next = add i8 %count, 3
  store i8 %new, ptr addrspace(5) %sum
  store i8 %next, ptr addrspace(5) %i
  br label %test
done:
  ret i8 %old
}

; loses: load
; keeps: branch
define i8 @uncounted_loop(i8 %x) {
entry:
  %i = alloca i8, addrspace(5)
  store i8 1, ptr addrspace(5) %i
  br label %test
test:
  %count = load i8, ptr addrspace(5) %i
  %triple = mul i8 %count, 3
  %again = icmp ult i8 %count, %x
  br i1 %again, label %body, label %done
body:
  %next = add i8 %count, 7
  store i8 %next, ptr addrspace(5) %i
  store i8 %triple, ptr addrspace(3) null
  br label %test
done:
  ret i8 %triple
}

; loses: load
; gains: select
define i16 @indexed_array(i8 %x, i2 %written, i2 %read) {
  %array = alloca [4 x i16], addrspace(5)
  store i64 1234567890123456789, ptr addrspace(5) %array
  %i = zext i2 %written to i32
  %j = zext i2 %read to i32
  %to = getelementptr i16, ptr addrspace(5) %array, i32 %i
  %from = getelementptr i16, ptr addrspace(5) %array, i32 %j
  store i8 %x, ptr addrspace(5) %to
  %r = load i16, ptr addrspace(5) %from
  ret i16 %r
}

; The multiple becomes a counter of its own.
; loses: mul
define void @multiple_of_a_counter(i64 %base, i4 %count) {
entry:
  %bound = zext i4 %count to i64
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %wide = phi i64 [ 0, %entry ], [ %next_wide, %loop ]
  %product = mul nsw i64 %wide, 1000000007
  %sum = add i64 %product, %base
  %at = inttoptr i64 %i to ptr addrspace(3)
  store i64 %sum, ptr addrspace(3) %at
  %next_wide = add i64 %wide, -3
  %next = add i64 %i, 1
  %again = icmp ult i64 %next, %bound
  br i1 %again, label %loop, label %done
done:
  ret void
}

; loses: 64 = phi
define void @counter_that_fits_32_bits(i4 %count) {
entry:
  %bound = zext i4 %count to i64
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  store i64 %i, ptr addrspace(3) null
  %next = add i64 %i, 1
  %again = icmp ult i64 %next, %bound
  br i1 %again, label %loop, label %done
done:
  ret void
}

; The address becomes a counter that steps by 24.
; gains: 24
define void @scaled_index(ptr addrspace(1) %base, i4 %count, i4 %first) {
entry:
  %bound = zext i4 %count to i64
  %start = sext i4 %first to i64
  br label %loop
loop:
  %i = phi i64 [ %start, %entry ], [ %next, %loop ]
  %at = getelementptr i64, ptr addrspace(1) %base, i64 %i
  store i8 1, ptr addrspace(1) %at
  %next = add i64 %i, 3
  %again = icmp slt i64 %next, %bound
  br i1 %again, label %loop, label %done
done:
  ret void
}

; Too long to unroll completely.
; keeps: branch
; gains: 16
define i8 @long_counted_loop(i4 %x) {
entry:
  %i = alloca i8, addrspace(5)
  %sum = alloca i8, addrspace(5)
  %start = zext i4 %x to i8
  store i8 0, ptr addrspace(5) %i
  store i8 %start, ptr addrspace(5) %sum
  br label %test
test:
  %count = load i8, ptr addrspace(5) %i
  %old = load i8, ptr addrspace(5) %sum
  %again = icmp ult i8 %count, 240
  br i1 %again, label %body, label %done
body:
  %triple = mul i8 %old, 3
  %new = xor i8 %triple, %count
  %next = add i8 %count, 1
  store i8 %new, ptr addrspace(5) %sum
  store i8 %next, ptr addrspace(5) %i
  br label %test
done:
  ret i8 %old
}

; The test reads memory that the body writes, and a value of the test's block leaves by two exits.
; loses: load(private
define i8 @rotated_with_two_exits(i8 %x) {
entry:
  %i = alloca i8, addrspace(5)
  store i8 %x, ptr addrspace(5) %i
  br label %test
test:
  %count = load i8, ptr addrspace(5) %i
  %seen = load i8, ptr addrspace(3) null
  %again = icmp ne i8 %seen, 8
  br i1 %again, label %body, label %done
body:
  %next = add i8 %count, 4
  store i8 %next, ptr addrspace(5) %i
  store i8 %count, ptr addrspace(3) null
  %breaks = icmp ugt i8 %next, 200
  br i1 %breaks, label %done, label %latch
latch:
  store i8 %seen, ptr addrspace(3) inttoptr (i32 1 to ptr addrspace(3))
  br label %test
done:
  %r = phi i8 [ %count, %test ], [ %seen, %body ]
  ret i8 %r
}

@table = addrspace(4) constant [6 x i8] [i8 1, i8 2, i8 3, i8 4, i8 5, i8 0]
@replaceable = weak addrspace(4) constant i32 7

; loses: load
define i32 @constant_global() {
  %r = load i32, ptr addrspace(4) getelementptr (i8, ptr addrspace(4) @table, i64 2), align 1
  ret i32 %r
}

; keeps: load
define i32 @weak_constant_global() {
  %r = load i32, ptr addrspace(4) @replaceable
  ret i32 %r
}

; loses: load
define i8 @forwarded_part(i32 %x, ptr addrspace(3) %p) {
  %inner = getelementptr i8, ptr addrspace(3) %p, i32 2
  store i32 %x, ptr addrspace(3) %p
  %r = load i8, ptr addrspace(3) %inner
  ret i8 %r
}

; keeps: load
define i32 @store_of_a_part(i8 %x, ptr addrspace(3) %p) {
  %inner = getelementptr i8, ptr addrspace(3) %p, i32 2
  store i32 7, ptr addrspace(3) %p
  store i8 %x, ptr addrspace(3) %inner
  %r = load i32, ptr addrspace(3) %p
  ret i32 %r
}

; keeps: load
define i32 @store_that_may_overlap(ptr addrspace(3) %p, ptr addrspace(3) %q) {
  store i32 7, ptr addrspace(3) %p
  store i32 9, ptr addrspace(3) %q
  %r = load i32, ptr addrspace(3) %p
  ret i32 %r
}

; gains: concat
define void @merged_stores(ptr addrspace(3) %p, i32 %x, i32 %y) {
  %next = getelementptr i8, ptr addrspace(3) %p, i32 4
  store i32 %y, ptr addrspace(3) %next
  store i32 %x, ptr addrspace(3) %p
  ret void
}

; keeps: store
define i32 @stores_around_a_load(ptr addrspace(3) %p, ptr addrspace(3) %q) {
  %next = getelementptr i8, ptr addrspace(3) %p, i32 4
  store i32 7, ptr addrspace(3) %p
  %r = load i32, ptr addrspace(3) %q
  store i32 9, ptr addrspace(3) %next
  ret i32 %r
}
