define void @leaf(ptr nonnull %p) "amdgpu-dynamic-vgpr-block-size"="0" "amdgpu-no-workitem-id-z" "somebody-elses"="1" cold sspstrong {
  call void @llvm.assume(i1 true) ["align"(ptr %p, i64 16)]
  store i32 1, ptr %p, !somebody.elses !0
  ret void
}

define void @jump(ptr nonnull %p) "target-features"="-promote-alloca,+mai-insts,-mai-insts,+enable-flat-scratch,-valu-trans-use-hazard" {
  musttail call void @leaf(ptr nonnull %p)
  ret void
}

!llvm.module.flags = !{!1}
!0 = !{}
!1 = !{i32 7, !"amdgpu.buffer.oob.mode", i32 1}
