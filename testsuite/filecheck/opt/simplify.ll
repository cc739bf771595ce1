; RUN: rgc -verify-machineinstrs -stop-after=canonicalize < %s | FileCheck %s

; CHECK-LABEL: function @commuted_sums_are_one_value
; CHECK: [[SUM:%[0-9]+]]:32 = add arg0, arg1
; CHECK-NEXT: mul [[SUM]], [[SUM]]
define i32 @commuted_sums_are_one_value(i32 %a, i32 %b) {
  %x = add nsw i32 %a, %b
  %y = add i32 %b, %a
  %r = mul i32 %x, %y
  ret i32 %r
}

; CHECK-LABEL: function @constants_gather_on_the_right
; CHECK: [[SUM:%[0-9]+]]:32 = add arg0, 2
; CHECK-NEXT: shl [[SUM]], 3
define i32 @constants_gather_on_the_right(i32 %a) {
  %x = add i32 5, %a
  %y = sub i32 %x, 3
  %r = mul i32 8, %y
  ret i32 %r
}

; The second sum may wrap, so the sum of the constants must not promise otherwise.
; CHECK-LABEL: function @promise_is_dropped
; CHECK: = add arg0, 3
define i32 @promise_is_dropped(i32 %a) {
  %x = add nsw nuw i32 %a, 1
  %r = add i32 %x, 2
  ret i32 %r
}

; CHECK-LABEL: function @mask_of_known_bits
; CHECK: lshr arg0, 24
; CHECK-NEXT: return
define i32 @mask_of_known_bits(i32 %a) {
  %x = lshr i32 %a, 24
  %r = and i32 %x, 255
  ret i32 %r
}

; CHECK-LABEL: function @mask_that_is_needed
; CHECK: lshr arg0, 23
; CHECK-NEXT: and {{.*}}, 255
define i32 @mask_that_is_needed(i32 %a) {
  %x = lshr i32 %a, 23
  %r = and i32 %x, 255
  ret i32 %r
}

; CHECK-LABEL: function @mask_of_unread_bits
; CHECK-NOT: and
; CHECK: shl arg0, 24
define i32 @mask_of_unread_bits(i32 %a) {
  %x = and i32 %a, 255
  %r = shl i32 %x, 24
  ret i32 %r
}

; A broken promise gives poison, but freezing it gives a number whose sign is unknown.
; CHECK-LABEL: function @freeze_hides_a_promise
; CHECK: freeze
; CHECK-NEXT: lshr {{.*}}, 31
define i32 @freeze_hides_a_promise(i32 %a) {
  %half = lshr i32 %a, 1
  %x = add nsw i32 %half, 1
  %frozen = freeze i32 %x
  %r = lshr i32 %frozen, 31
  ret i32 %r
}

; CHECK-LABEL: function @unread_high_half
; CHECK-NOT: :64
; CHECK: :32 = mul arg0, arg2
define i32 @unread_high_half(i64 %a, i64 %b) {
  %x = mul i64 %a, %b
  %r = trunc i64 %x to i32
  ret i32 %r
}

; CHECK-LABEL: function @shift_by_more_than_a_half
; CHECK: [[HIGH:%[0-9]+]]:32 = lshr arg1, 8
; CHECK-NEXT: return [[HIGH]], 0
define i64 @shift_by_more_than_a_half(i64 %a) {
  %r = lshr i64 %a, 40
  ret i64 %r
}

; CHECK-LABEL: function @extended_values_compare_narrow
; CHECK: icmp(ult) arg0, arg1
define i1 @extended_values_compare_narrow(i32 %a, i32 %b) {
  %x = zext i32 %a to i64
  %y = zext i32 %b to i64
  %r = icmp slt i64 %x, %y
  ret i1 %r
}

; CHECK-LABEL: function @mixed_extensions_compare_wide
; CHECK: sext arg1
; CHECK: icmp(slt)
define i1 @mixed_extensions_compare_wide(i32 %a, i32 %b) {
  %x = zext i32 %a to i64
  %y = sext i32 %b to i64
  %r = icmp slt i64 %x, %y
  ret i1 %r
}

; CHECK-LABEL: function @at_least_one
; CHECK: umax
define i32 @at_least_one(i32 %a) {
  %zero = icmp eq i32 %a, 0
  %r = select i1 %zero, i32 1, i32 %a
  ret i32 %r
}

; CHECK-LABEL: function @negative_zero_is_neutral
; CHECK: return arg0
define float @negative_zero_is_neutral(float %a) {
  %r = fadd float %a, -0.0
  ret float %r
}

; CHECK-LABEL: function @positive_zero_is_not
; CHECK: fadd arg0, 0
define float @positive_zero_is_not(float %a) {
  %r = fadd float %a, 0.0
  ret float %r
}

; CHECK-LABEL: function @denormal_is_folded
; CHECK: return 0x400000
define float @denormal_is_folded() {
  %r = fmul float 0x3810000000000000, 0.5
  ret float %r
}

; CHECK-LABEL: function @flushed_denormal_is_not
; CHECK: fmul
define float @flushed_denormal_is_not() "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %r = fmul float 0x3810000000000000, 0.5
  ret float %r
}

; CHECK-LABEL: function @exact_product_is_fused
; CHECK: fmul_add arg0, 0x3f000000, 0x3f000000
define float @exact_product_is_fused(float %a) {
  %half = fmul float %a, 0.5
  %r = fadd float %half, 0.5
  ret float %r
}

; CHECK-LABEL: function @rounded_product_is_not
; CHECK: fmul arg0
; CHECK-NEXT: fadd
define float @rounded_product_is_not(float %a) {
  %triple = fmul float %a, 3.0
  %r = fadd float %triple, 0.5
  ret float %r
}

; CHECK-LABEL: function @rotation_written_as_a_sum
; CHECK: funnel_shr arg0, arg0, 19
define i32 @rotation_written_as_a_sum(i32 %a) {
  %up = mul i32 %a, 8192
  %down = lshr i32 %a, 19
  %r = add i32 %down, %up
  ret i32 %r
}

; CHECK-LABEL: function @shifts_that_overlap
; CHECK-NOT: funnel_shr
; CHECK: return
define i32 @shifts_that_overlap(i32 %a) {
  %up = shl i32 %a, 13
  %down = lshr i32 %a, 18
  %r = add i32 %down, %up
  ret i32 %r
}

; CHECK-LABEL: function @relu
; CHECK: [[SUM:%[0-9]+]]:32 = fadd
; CHECK-NEXT: max_num [[SUM]], 0
define float @relu(float %a, float %b) {
  %sum = fadd float %a, %b
  %is_positive = fcmp ogt float %sum, 0.0
  %r = select i1 %is_positive, float %sum, float 0.0
  ret float %r
}

; CHECK-LABEL: function @relu_that_keeps_negative_zero
; CHECK: select
define float @relu_that_keeps_negative_zero(float %a) {
  %is_positive = fcmp oge float %a, 0.0
  %r = select i1 %is_positive, float %a, float 0.0
  ret float %r
}

; CHECK-LABEL: function @relu_that_keeps_nan
; CHECK: select
define float @relu_that_keeps_nan(float %a) {
  %is_negative = fcmp olt float %a, 0.0
  %r = select i1 %is_negative, float 0.0, float %a
  ret float %r
}
