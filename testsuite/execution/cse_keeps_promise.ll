; A plain sum that wraps learns nothing from its `nsw` twin in a branch that is not taken.
define amdgpu_kernel void @k(ptr addrspace(1) %out, i32 %a, i32 %b, i32 %small) {
  %x = lshr i32 %a, 1
  %y = lshr i32 %b, 1
  %wraps = add i32 %x, %y
  %c = icmp ne i32 %small, 0
  br i1 %c, label %then, label %join
then:
  %exact = add nsw i32 %x, %y
  %p = getelementptr i32, ptr addrspace(1) %out, i64 1
  store i32 %exact, ptr addrspace(1) %p
  br label %join
join:
  %top = lshr i32 %wraps, 31
  store i32 %top, ptr addrspace(1) %out
  ret void
}
