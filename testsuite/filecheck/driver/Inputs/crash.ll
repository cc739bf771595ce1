; LLVM's bitcode reader upgrades this old intrinsic without looking at its types, and crashes.
declare void @llvm.x86.sse2.psll.dq(i32, i32)

define void @crash() {
  call void @llvm.x86.sse2.psll.dq(i32 0, i32 0)
  ret void
}
