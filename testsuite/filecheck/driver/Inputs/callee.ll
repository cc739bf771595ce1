define i32 @elsewhere(i32 %x) {
  %y = mul i32 %x, 1234
  ret i32 %y
}
