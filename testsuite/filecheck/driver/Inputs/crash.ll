; LLVM's reader upgrades this old intrinsic without counting its arguments, and crashes.
declare i32 @llvm.amdgcn.atomic.inc.i32.p1()

define i32 @crash() {
  %old = call i32 @llvm.amdgcn.atomic.inc.i32.p1()
  ret i32 %old
}
