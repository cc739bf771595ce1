; Flagged twins and speculated instructions whose promises would be broken, in code that does not run.
; With a = b = -2, x and y are 0x7fffffff. %never is false.
; gpus: gfx1100 gfx900
define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %a, i32 %b, i32 %zero) {
entry:
  %x = lshr i32 %a, 1
  %y = lshr i32 %b, 1
  %small = and i32 %a, 255
  %never = icmp ne i32 %zero, 0
  %third = lshr i32 %a, 2
  %three = and i32 %y, 3
  %product = mul i32 %third, %three
  %shifted = shl i32 %x, 1
  %difference = sub i32 %small, %x
  br i1 %never, label %twins, label %after_twins
twins:
  %product2 = mul nsw i32 %third, %three
  %shifted2 = shl nsw i32 %x, 1
  %difference2 = sub nuw i32 %small, %x
  call void @put(ptr addrspace(1) %out, i32 0, i32 %product2)
  call void @put(ptr addrspace(1) %out, i32 1, i32 %shifted2)
  call void @put(ptr addrspace(1) %out, i32 2, i32 %difference2)
  br label %after_twins
after_twins:
  %product_sign = lshr i32 %product, 31
  %shifted_sign = lshr i32 %shifted, 31
  %difference_sign = lshr i32 %difference, 31
  call void @put(ptr addrspace(1) %out, i32 0, i32 %product_sign)
  call void @put(ptr addrspace(1) %out, i32 1, i32 %shifted_sign)
  call void @put(ptr addrspace(1) %out, i32 2, i32 %difference_sign)
  br i1 %never, label %define, label %after_define
define:
  %sum = add nsw i32 %x, %y
  br label %after_define
after_define:
  ; Whatever the undefined value is, the mask clears its sign.
  %maybe = phi i32 [ %sum, %define ], [ undef, %after_twins ]
  %masked = and i32 %maybe, 2147483647
  %mixed = xor i32 %masked, %a
  %mixed_sign = lshr i32 %mixed, 31
  call void @put(ptr addrspace(1) %out, i32 3, i32 %mixed_sign)
  br label %loop
loop:
  ; The last sum overflows, but nothing depends on it except the frozen copy.
  %count = phi i32 [ 0, %after_define ], [ %next_count, %loop ]
  %rising = phi i32 [ %x, %after_define ], [ %next_rising, %loop ]
  %next_rising = add nsw i32 %rising, 1
  %next_count = add i32 %count, 1
  %again = icmp ult i32 %next_count, %three
  br i1 %again, label %loop, label %done
done:
  %frozen = freeze i32 %rising
  %is_negative = icmp slt i32 %frozen, 0
  %said = zext i1 %is_negative to i32
  %seen = call i32 @sign(i32 %frozen)
  %agree = xor i32 %said, %seen
  %one = xor i32 %agree, 1
  call void @put(ptr addrspace(1) %out, i32 4, i32 %one)
  ret void
}

define internal i32 @sign(i32 %value) noinline {
  %sign = lshr i32 %value, 31
  ret i32 %sign
}

define internal void @put(ptr addrspace(1) %out, i32 %index, i32 %value) alwaysinline {
  %at = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store i32 %value, ptr addrspace(1) %at
  ret void
}
