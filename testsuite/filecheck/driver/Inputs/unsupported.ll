define fp128 @square(fp128 %x) {
  %y = fmul fp128 %x, %x
  ret fp128 %y
}
