; Cases for the intrinsics that one call does not exercise. Blank lines separate modules. `%in` holds seeded words.

; The stack is given back, and variables keep their contents while they live.
define amdgpu_kernel void @written(ptr addrspace(4) %in, ptr addrspace(1) %out) {
  %variable = alloca [4 x i32], addrspace(5)
  %word = load i32, ptr addrspace(4) %in
  %count = and i32 %word, 7
  call void @llvm.lifetime.start(ptr addrspace(5) %variable)
  store volatile i32 %word, ptr addrspace(5) %variable
  %promise = call ptr @llvm.invariant.start(i64 4, ptr addrspace(5) %variable)
  %top = call ptr addrspace(5) @llvm.stacksave()
  %size = add i32 %count, 1
  %first = alloca i32, i32 %size, addrspace(5)
  store volatile i32 1, ptr addrspace(5) %first
  call void @llvm.stackrestore(ptr addrspace(5) %top)
  %second = alloca i32, i32 %size, addrspace(5)
  store volatile i32 2, ptr addrspace(5) %second
  %a = ptrtoint ptr addrspace(5) %first to i32
  %b = ptrtoint ptr addrspace(5) %second to i32
  %distance = sub i32 %a, %b
  %kept = load volatile i32, ptr addrspace(5) %variable
  call void @llvm.invariant.end(ptr %promise, i64 4, ptr addrspace(5) %variable)
  call void @llvm.lifetime.end(ptr addrspace(5) %variable)
  %r = add i32 %kept, %distance
  store i32 %r, ptr addrspace(1) %out
  ret void
}

; A copy of an argument list starts where the list stood.
define internal i32 @second_plus_second(i32 %unused, ...) noinline {
  %list.stack = alloca ptr, addrspace(5)
  %copy.stack = alloca ptr, addrspace(5)
  %list = addrspacecast ptr addrspace(5) %list.stack to ptr
  %copy = addrspacecast ptr addrspace(5) %copy.stack to ptr
  call void @llvm.va_start(ptr %list)
  %first = va_arg ptr %list, i32
  call void @llvm.va_copy(ptr %copy, ptr %list)
  %second = va_arg ptr %list, i32
  %again = va_arg ptr %copy, i32
  call void @llvm.va_end(ptr %copy)
  call void @llvm.va_end(ptr %list)
  %r = add i32 %second, %again
  ret i32 %r
}
define amdgpu_kernel void @written(ptr addrspace(4) %in, ptr addrspace(1) %out) {
  %word = load i32, ptr addrspace(4) %in
  %r = call i32 (i32, ...) @second_plus_second(i32 0, i32 5, i32 %word, i32 9)
  store i32 %r, ptr addrspace(1) %out
  ret void
}

; What the runtime provides: the grid's width, an argument, and a hidden argument.
@lds = internal addrspace(3) global [12 x i32] poison
define amdgpu_kernel void @written(ptr addrspace(4) %in, ptr addrspace(1) %out) {
  store volatile i32 0, ptr addrspace(3) @lds
  %size = call i32 @llvm.amdgcn.groupstaticsize()
  %packet = call ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  %width.at = getelementptr i8, ptr addrspace(4) %packet, i32 12
  %width = load i32, ptr addrspace(4) %width.at
  %arguments = call ptr addrspace(4) @llvm.amdgcn.kernarg.segment.ptr()
  %same.in = load ptr addrspace(4), ptr addrspace(4) %arguments
  %word = load i32, ptr addrspace(4) %same.in
  %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %groups.at = getelementptr i8, ptr addrspace(4) %hidden, i32 4
  %groups = load i32, ptr addrspace(4) %groups.at
  %one = insertelement <4 x i32> poison, i32 %size, i32 0
  %two = insertelement <4 x i32> %one, i32 %width, i32 1
  %three = insertelement <4 x i32> %two, i32 %word, i32 2
  %all = insertelement <4 x i32> %three, i32 %groups, i32 3
  store <4 x i32> %all, ptr addrspace(1) %out
  ret void
}

; The queue says where LDS lies among flat addresses, and a cast goes there and back.
@word = internal addrspace(3) global i32 poison
define amdgpu_kernel void @written(ptr addrspace(4) %in, ptr addrspace(1) %out) {
  %queue = call ptr addrspace(4) @llvm.amdgcn.queue.ptr()
  %aperture.at = getelementptr i8, ptr addrspace(4) %queue, i32 64
  %aperture = load i32, ptr addrspace(4) %aperture.at
  %flat = call ptr @llvm.amdgcn.addrspacecast.nonnull(ptr addrspace(3) @word)
  store volatile i32 %aperture, ptr %flat
  %back = call ptr addrspace(3) @llvm.amdgcn.addrspacecast.nonnull(ptr %flat)
  %r = load volatile i32, ptr addrspace(3) %back
  store i32 %r, ptr addrspace(1) %out
  ret void
}

; Inactive lanes take part with the value that they are given.
define amdgpu_cs void @written(ptr addrspace(4) inreg %in, ptr addrspace(1) inreg %out) {
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  %at = getelementptr i64, ptr addrspace(4) %in, i32 %lane
  %own = load i64, ptr addrspace(4) %at
  %all = call i64 @llvm.amdgcn.set.inactive(i64 %own, i64 77)
  %neighbour = call i64 @llvm.amdgcn.update.dpp(i64 poison, i64 %all, i32 177, i32 15, i32 15, i1 true)
  %r = call i64 @llvm.amdgcn.strict.wwm(i64 %neighbour)
  %to = getelementptr i64, ptr addrspace(1) %out, i32 %lane
  store i64 %r, ptr addrspace(1) %to
  ret void
}

; The count of lanes is a field of an argument.
define amdgpu_gs void @written(ptr addrspace(4) inreg %in, ptr addrspace(1) inreg %out, i32 inreg %counts) {
  call void @llvm.amdgcn.init.exec.from.input(i32 %counts, i32 8)
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %lane, ptr addrspace(1) %to
  ret void
}

; The two halves of a barrier.
define amdgpu_kernel void @written(ptr addrspace(4) %in, ptr addrspace(1) %out) {
  call void @llvm.amdgcn.s.barrier.signal(i32 -1)
  %word = load i32, ptr addrspace(4) %in
  call void @llvm.amdgcn.s.barrier.wait(i16 -1)
  store i32 %word, ptr addrspace(1) %out
  ret void
}

; The active lanes.
define amdgpu_cs void @written(ptr addrspace(4) inreg %in, ptr addrspace(1) inreg %out) {
  %once = call i32 @llvm.read_register(metadata !0)
  %again = call i32 @llvm.read_volatile_register(metadata !0)
  %r = add i32 %once, %again
  store i32 %r, ptr addrspace(1) %out
  ret void
}
!0 = !{!"exec_lo"}

; Hints, which leave the result alone.
define amdgpu_kernel void @written(ptr addrspace(4) %in, ptr addrspace(1) %out) convergent {
entry:
  %start = call token @llvm.experimental.convergence.entry()
  %anchor = call token @llvm.experimental.convergence.anchor()
  call void @llvm.experimental.noalias.scope.decl(metadata !0)
  call void @llvm.pseudoprobe(i64 1, i64 2, i32 0, i64 -1)
  br label %loop
loop:
  %index = phi i32 [ 0, %entry ], [ %next, %loop ]
  %round = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %anchor) ]
  %at = getelementptr i32, ptr addrspace(4) %in, i32 %index
  %word = load i32, ptr addrspace(4) %at
  call void (...) @llvm.fake.use(i32 %word)
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %index
  store i32 %word, ptr addrspace(1) %to
  %next = add i32 %index, 1
  %again = icmp ult i32 %next, 3
  br i1 %again, label %loop, label %done
done:
  ret void
}
!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}

; Debug information.
define amdgpu_kernel void @written(ptr addrspace(4) %in, ptr addrspace(1) %out) !dbg !3 {
  %word = load i32, ptr addrspace(4) %in
  call void @llvm.dbg.value(metadata i32 %word, metadata !5, metadata !DIExpression()), !dbg !7
  call void @llvm.dbg.declare(metadata ptr addrspace(1) %out, metadata !5, metadata !DIExpression()), !dbg !7
  call void @llvm.dbg.label(metadata !8), !dbg !7
  store i32 %word, ptr addrspace(1) %out, !DIAssignID !9
  call void @llvm.dbg.assign(metadata i32 %word, metadata !5, metadata !DIExpression(), metadata !9, metadata ptr addrspace(1) %out, metadata !DIExpression()), !dbg !7
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: NoDebug)
!1 = !DIFile(filename: "written.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "written", file: !1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !{})
!5 = !DILocalVariable(name: "word", scope: !3, type: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !DILocation(line: 1, scope: !3)
!8 = !DILabel(scope: !3, name: "here", file: !1, line: 1)
!9 = distinct !DIAssignID()
