; Operations across lanes. Some runs leave lanes inactive.

define i32 @readfirst_i32(i32 %a, i32 %b, i32 %n) {
  %u = call i32 @llvm.amdgcn.readfirstlane(i32 %n)
  %k = and i32 %u, 31
  %r = call i32 @llvm.amdgcn.readfirstlane(i32 %a)
  ret i32 %r
}

define i64 @readfirst_i64(i64 %a, i64 %b, i32 %n) {
  %u = call i32 @llvm.amdgcn.readfirstlane(i32 %n)
  %k = and i32 %u, 31
  %r = call i64 @llvm.amdgcn.readfirstlane(i64 %a)
  ret i64 %r
}

define float @readfirst_float(float %a, float %b, i32 %n) {
  %u = call i32 @llvm.amdgcn.readfirstlane(i32 %n)
  %k = and i32 %u, 31
  %r = call float @llvm.amdgcn.readfirstlane(float %a)
  ret float %r
}

define i16 @readfirst_i16(i16 %a, i16 %b, i32 %n) {
  %u = call i32 @llvm.amdgcn.readfirstlane(i32 %n)
  %k = and i32 %u, 31
  %r = call i16 @llvm.amdgcn.readfirstlane(i16 %a)
  ret i16 %r
}

define <2 x half> @readfirst_2xhalf(<2 x half> %a, <2 x half> %b, i32 %n) {
  %u = call i32 @llvm.amdgcn.readfirstlane(i32 %n)
  %k = and i32 %u, 31
  %r = call <2 x half> @llvm.amdgcn.readfirstlane(<2 x half> %a)
  ret <2 x half> %r
}

define double @readfirst_double(double %a, double %b, i32 %n) {
  %u = call i32 @llvm.amdgcn.readfirstlane(i32 %n)
  %k = and i32 %u, 31
  %r = call double @llvm.amdgcn.readfirstlane(double %a)
  ret double %r
}

define i32 @dppop0(i32 %a, i32 %b, i32 %n) {
  %u = call i32 @llvm.amdgcn.readfirstlane(i32 %n)
  %k = and i32 %u, 31
  %x = call i32 @llvm.amdgcn.update.dpp(i32 0, i32 %a, i32 27, i32 15, i32 15, i1 0)
  %r = or i32 %b, %x
  ret i32 %r
}

define i32 @dppop4(i32 %a, i32 %b, i32 %n) {
  %u = call i32 @llvm.amdgcn.readfirstlane(i32 %n)
  %k = and i32 %u, 31
  %x = call i32 @llvm.amdgcn.update.dpp(i32 %b, i32 %a, i32 27, i32 15, i32 15, i1 1)
  %r = mul i32 %b, %x
  ret i32 %r
}

define i32 @dppop8(i32 %a, i32 %b, i32 %n) {
  %u = call i32 @llvm.amdgcn.readfirstlane(i32 %n)
  %k = and i32 %u, 31
  %x = call i32 @llvm.amdgcn.update.dpp(i32 -1, i32 %a, i32 27, i32 5, i32 15, i1 0)
  %r = sub i32 %b, %x
  ret i32 %r
}

define i32 @dppop12(i32 %a, i32 %b, i32 %n) {
  %u = call i32 @llvm.amdgcn.readfirstlane(i32 %n)
  %k = and i32 %u, 31
  %x = call i32 @llvm.amdgcn.update.dpp(i32 0, i32 %a, i32 257, i32 15, i32 15, i1 0)
  %r = and i32 %x, %b
  ret i32 %r
}

define i32 @dppop16(i32 %a, i32 %b, i32 %n) {
  %u = call i32 @llvm.amdgcn.readfirstlane(i32 %n)
  %k = and i32 %u, 31
  %x = call i32 @llvm.amdgcn.update.dpp(i32 %b, i32 %a, i32 257, i32 15, i32 15, i1 1)
  %r = or i32 %x, %b
  ret i32 %r
}

define i32 @dppop20(i32 %a, i32 %b, i32 %n) {
  %u = call i32 @llvm.amdgcn.readfirstlane(i32 %n)
  %k = and i32 %u, 31
  %x = call i32 @llvm.amdgcn.update.dpp(i32 -1, i32 %a, i32 257, i32 5, i32 15, i1 0)
  %r = and i32 %b, %x
  ret i32 %r
}

define i32 @dppop24(i32 %a, i32 %b, i32 %n) {
  %u = call i32 @llvm.amdgcn.readfirstlane(i32 %n)
  %k = and i32 %u, 31
  %x = call i32 @llvm.amdgcn.update.dpp(i32 0, i32 %a, i32 291, i32 15, i32 15, i1 0)
  %r = and i32 %b, %x
  ret i32 %r
}

define i32 @dppop28(i32 %a, i32 %b, i32 %n) {
  %u = call i32 @llvm.amdgcn.readfirstlane(i32 %n)
  %k = and i32 %u, 31
  %x = call i32 @llvm.amdgcn.update.dpp(i32 %b, i32 %a, i32 291, i32 15, i32 15, i1 1)
  %r = or i32 %x, %b
  ret i32 %r
}

define i32 @dppop32(i32 %a, i32 %b, i32 %n) {
  %u = call i32 @llvm.amdgcn.readfirstlane(i32 %n)
  %k = and i32 %u, 31
  %x = call i32 @llvm.amdgcn.update.dpp(i32 -1, i32 %a, i32 291, i32 5, i32 15, i1 0)
  %r = xor i32 %b, %x
  ret i32 %r
}

define i32 @dppop36(i32 %a, i32 %b, i32 %n) {
  %u = call i32 @llvm.amdgcn.readfirstlane(i32 %n)
  %k = and i32 %u, 31
  %x = call i32 @llvm.amdgcn.update.dpp(i32 0, i32 %a, i32 320, i32 15, i32 15, i1 0)
  %r = xor i32 %b, %x
  ret i32 %r
}

define i32 @dppop40(i32 %a, i32 %b, i32 %n) {
  %u = call i32 @llvm.amdgcn.readfirstlane(i32 %n)
  %k = and i32 %u, 31
  %x = call i32 @llvm.amdgcn.update.dpp(i32 %b, i32 %a, i32 320, i32 15, i32 15, i1 1)
  %r = sub i32 %x, %b
  ret i32 %r
}

define i32 @dppop44(i32 %a, i32 %b, i32 %n) {
  %u = call i32 @llvm.amdgcn.readfirstlane(i32 %n)
  %k = and i32 %u, 31
  %x = call i32 @llvm.amdgcn.update.dpp(i32 -1, i32 %a, i32 320, i32 5, i32 15, i1 0)
  %r = xor i32 %x, %b
  ret i32 %r
}

define i32 @reduce_min(i32 %a, i32 %b, i32 %n) {
  %u = call i32 @llvm.amdgcn.readfirstlane(i32 %n)
  %k = and i32 %u, 31
  %r = call i32 @llvm.amdgcn.wave.reduce.min(i32 %a, i32 0)
  ret i32 %r
}

define i32 @bperm(i32 %a, i32 %b, i32 %n) {
  %u = call i32 @llvm.amdgcn.readfirstlane(i32 %n)
  %k = and i32 %u, 31
  %r = call i32 @llvm.amdgcn.ds.bpermute(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @perm(i32 %a, i32 %b, i32 %n) {
  %u = call i32 @llvm.amdgcn.readfirstlane(i32 %n)
  %k = and i32 %u, 31
  %r = call i32 @llvm.amdgcn.ds.permute(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @swz(i32 %a, i32 %b, i32 %n) {
  %u = call i32 @llvm.amdgcn.readfirstlane(i32 %n)
  %k = and i32 %u, 31
  %r = call i32 @llvm.amdgcn.ds.swizzle(i32 %a, i32 1055)
  ret i32 %r
}

define i64 @ballot(i64 %a, i64 %b, i32 %n) {
  %u = call i32 @llvm.amdgcn.readfirstlane(i32 %n)
  %k = and i32 %u, 31
  %c = icmp slt i64 %a, %b
  %r = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  ret i64 %r
}

define i32 @wwm(i32 %a, i32 %b, i32 %n) {
  %u = call i32 @llvm.amdgcn.readfirstlane(i32 %n)
  %k = and i32 %u, 31
  %x = call i32 @llvm.amdgcn.set.inactive(i32 %a, i32 0)
  %y = call i32 @llvm.amdgcn.update.dpp(i32 0, i32 %x, i32 273, i32 15, i32 15, i1 0)
  %s = add i32 %x, %y
  %z = call i32 @llvm.amdgcn.update.dpp(i32 0, i32 %s, i32 274, i32 15, i32 15, i1 0)
  %t = add i32 %s, %z
  %w = call i32 @llvm.amdgcn.strict.wwm(i32 %t)
  %r = add i32 %w, %b
  ret i32 %r
}
