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

; A ray meets a node, with each width of node and direction.
define amdgpu_cs void @written(ptr addrspace(4) inreg %in, ptr addrspace(1) inreg %out) {
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  %at = getelementptr i32, ptr addrspace(4) %in, i32 %lane
  %word = load i32, ptr addrspace(4) %at
  %own = getelementptr [32 x i32], ptr addrspace(1) %out, i32 %lane
  %descriptor = load <4 x i32>, ptr addrspace(4) %in
  %node = zext i32 %word to i64
  %extent = bitcast i32 %lane to float
  %origin = load <3 x float>, ptr addrspace(4) %at, align 4
  %direction = shufflevector <3 x float> %origin, <3 x float> poison, <3 x i32> <i32 2, i32 0, i32 1>
  %six = load <6 x half>, ptr addrspace(4) %at, align 4
  %short = shufflevector <6 x half> %six, <6 x half> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %inverse = shufflevector <6 x half> %six, <6 x half> poison, <3 x i32> <i32 5, i32 3, i32 4>
  %a = call <4 x i32> @llvm.amdgcn.image.bvh.intersect.ray(i32 %word, float %extent, <3 x float> %origin, <3 x float> %direction, <3 x float> %origin, <4 x i32> %descriptor)
  %b = call <4 x i32> @llvm.amdgcn.image.bvh.intersect.ray(i64 %node, float %extent, <3 x float> %origin, <3 x half> %short, <3 x half> %inverse, <4 x i32> %descriptor)
  %both = shufflevector <4 x i32> %a, <4 x i32> %b, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  store <8 x i32> %both, ptr addrspace(1) %own
  ret void
}

; These also give a new origin and direction.
define amdgpu_cs void @written(ptr addrspace(4) inreg %in, ptr addrspace(1) inreg %out) {
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  %at = getelementptr i32, ptr addrspace(4) %in, i32 %lane
  %word = load i32, ptr addrspace(4) %at
  %own = getelementptr [32 x i32], ptr addrspace(1) %out, i32 %lane
  %descriptor = load <4 x i32>, ptr addrspace(4) %in
  %node = zext i32 %word to i64
  %extent = bitcast i32 %lane to float
  %origin = load <3 x float>, ptr addrspace(4) %at, align 4
  %direction = shufflevector <3 x float> %origin, <3 x float> poison, <3 x i32> <i32 2, i32 0, i32 1>
  %a = call { <10 x i32>, <3 x float>, <3 x float> } @llvm.amdgcn.image.bvh8.intersect.ray(i64 %node, float %extent, i8 7, <3 x float> %origin, <3 x float> %direction, i32 %lane, <4 x i32> %descriptor)
  %moved = extractvalue { <10 x i32>, <3 x float>, <3 x float> } %a, 1
  %turned = extractvalue { <10 x i32>, <3 x float>, <3 x float> } %a, 2
  %b = call { <10 x i32>, <3 x float>, <3 x float> } @llvm.amdgcn.image.bvh.dual.intersect.ray(i64 %node, float %extent, i8 -1, <3 x float> %turned, <3 x float> %moved, <2 x i32> <i32 8, i32 16>, <4 x i32> %descriptor)
  store { <10 x i32>, <3 x float>, <3 x float> } %b, ptr addrspace(1) %own
  ret void
}

; Counters in LDS and GDS.
@counter = internal addrspace(3) global i32 poison
define amdgpu_cs void @written(ptr addrspace(4) inreg %in, ptr addrspace(1) inreg %out) {
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  %at = getelementptr i32, ptr addrspace(4) %in, i32 %lane
  %word = load i32, ptr addrspace(4) %at
  %own = getelementptr [32 x i32], ptr addrspace(1) %out, i32 %lane
  store i32 100, ptr addrspace(3) @counter
  %a = call i32 @llvm.amdgcn.ds.append(ptr addrspace(3) @counter, i1 false)
  %b = call i32 @llvm.amdgcn.ds.consume(ptr addrspace(3) @counter, i1 false)
  %c = load i32, ptr addrspace(3) @counter
  %ab = mul i32 %a, %b
  %r = add i32 %ab, %c
  store i32 %r, ptr addrspace(1) %own
  ret void
}

; An ordered counter, before gfx10.
define amdgpu_cs void @written(ptr addrspace(4) inreg %in, ptr addrspace(1) inreg %out) {
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  %at = getelementptr i32, ptr addrspace(4) %in, i32 %lane
  %word = load i32, ptr addrspace(4) %at
  %own = getelementptr [32 x i32], ptr addrspace(1) %out, i32 %lane
  %a = call i32 @llvm.amdgcn.ds.ordered.add(ptr addrspace(2) inttoptr (i32 1048576 to ptr addrspace(2)), i32 %word, i32 0, i32 0, i1 false, i32 1, i1 false, i1 false)
  %b = call i32 @llvm.amdgcn.ds.ordered.swap(ptr addrspace(2) null, i32 %a, i32 0, i32 0, i1 false, i32 1, i1 true, i1 true)
  store i32 %b, ptr addrspace(1) %own
  ret void
}

; An ordered counter, with two dwords.
define amdgpu_cs void @written(ptr addrspace(4) inreg %in, ptr addrspace(1) inreg %out) {
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  %at = getelementptr i32, ptr addrspace(4) %in, i32 %lane
  %word = load i32, ptr addrspace(4) %at
  %own = getelementptr [32 x i32], ptr addrspace(1) %out, i32 %lane
  %a = call i32 @llvm.amdgcn.ds.ordered.add(ptr addrspace(2) inttoptr (i32 1048576 to ptr addrspace(2)), i32 %word, i32 0, i32 0, i1 false, i32 33554433, i1 false, i1 false)
  %b = call i32 @llvm.amdgcn.ds.ordered.swap(ptr addrspace(2) null, i32 %a, i32 0, i32 0, i1 false, i32 33554433, i1 true, i1 true)
  store i32 %b, ptr addrspace(1) %own
  ret void
}

; A lone wave finds every resource of global wave sync ready.
define amdgpu_kernel void @written(ptr addrspace(4) %in, ptr addrspace(1) %out) {
  %word = load i32, ptr addrspace(4) %in
  %low = and i32 %word, 7
  %resource = add i32 %low, 8
  call void @llvm.amdgcn.ds.gws.init(i32 0, i32 %resource)
  call void @llvm.amdgcn.ds.gws.barrier(i32 0, i32 %resource)
  call void @llvm.amdgcn.ds.gws.sema.br(i32 1, i32 %resource)
  call void @llvm.amdgcn.ds.gws.sema.v(i32 %resource)
  call void @llvm.amdgcn.ds.gws.sema.p(i32 %resource)
  call void @llvm.amdgcn.ds.gws.sema.p(i32 %resource)
  call void @llvm.amdgcn.ds.gws.sema.release.all(i32 3)
  store i32 %word, ptr addrspace(1) %out
  ret void
}

; A named barrier counts its members and signals.
@barrier = internal addrspace(3) global target("amdgcn.named.barrier", 0) poison
define amdgpu_kernel void @written(ptr addrspace(4) %in, ptr addrspace(1) %out) {
  call void @llvm.amdgcn.s.barrier.init(ptr addrspace(3) @barrier, i32 2)
  call void @llvm.amdgcn.s.barrier.join(ptr addrspace(3) @barrier)
  call void @llvm.amdgcn.s.barrier.signal.var(ptr addrspace(3) @barrier, i32 2)
  %half = call i32 @llvm.amdgcn.s.get.named.barrier.state(ptr addrspace(3) @barrier)
  call void @llvm.amdgcn.s.barrier.signal.var(ptr addrspace(3) @barrier, i32 2)
  call void @llvm.amdgcn.s.barrier.wait(i16 1)
  call void @llvm.amdgcn.s.barrier.leave(i16 1)
  %left = call i32 @llvm.amdgcn.s.get.barrier.state(i32 1)
  %first = call i1 @llvm.amdgcn.s.barrier.signal.isfirst(i32 -1)
  call void @llvm.amdgcn.s.barrier.wait(i16 -1)
  %both = sub i32 %half, %left
  %r = select i1 %first, i32 %both, i32 0
  store i32 %r, ptr addrspace(1) %out
  ret void
}

; A kernel hands its number on.
define internal i32 @number() noinline {
  %id = call i32 @llvm.amdgcn.lds.kernel.id()
  ret i32 %id
}
define amdgpu_kernel void @written(ptr addrspace(4) %in, ptr addrspace(1) %out) !llvm.amdgcn.lds.kernel.id !0 {
  %id = call i32 @number()
  store i32 %id, ptr addrspace(1) %out
  ret void
}
!0 = !{i32 42}

; Every rounding mode reads back, and steers what follows it.
define amdgpu_cs void @written(ptr addrspace(4) inreg %in, ptr addrspace(1) inreg %out) strictfp {
entry:
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  %at = getelementptr i32, ptr addrspace(4) %in, i32 %lane
  %word = load i32, ptr addrspace(4) %at
  %own = getelementptr [32 x i32], ptr addrspace(1) %out, i32 %lane
  %y = uitofp i32 %word to float
  %saved = call i64 @llvm.get.fpenv()
  br label %each
each:
  %i = phi i32 [ 0, %entry ], [ %next, %each ]
  %is_mixed = icmp uge i32 %i, 4
  %skipped = select i1 %is_mixed, i32 4, i32 0
  %mode = add i32 %i, %skipped
  call void @llvm.set.rounding(i32 %mode)
  %read = call i32 @llvm.get.rounding()
  %a = call float @llvm.experimental.constrained.fmul(float %y, float 0x3FD5555560000000, metadata !"round.dynamic", metadata !"fpexcept.strict")
  %first = getelementptr [2 x i32], ptr addrspace(1) %own, i32 %i
  %second = getelementptr i32, ptr addrspace(1) %first, i32 1
  store float %a, ptr addrspace(1) %first
  store i32 %read, ptr addrspace(1) %second
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 16
  br i1 %again, label %each, label %end
end:
  call void @llvm.set.fpenv(i64 %saved)
  %after = call i32 @llvm.get.rounding()
  store i32 %after, ptr addrspace(1) %own
  ret void
}

; The modes alone.
define amdgpu_cs void @written(ptr addrspace(4) inreg %in, ptr addrspace(1) inreg %out) strictfp {
  %modes = call i32 @llvm.get.fpmode()
  %upward = or i32 %modes, 5
  call void @llvm.set.fpmode(i32 %upward)
  %r = call i32 @llvm.get.rounding()
  store i32 %r, ptr addrspace(1) %out
  ret void
}

; What is written to `m0` can be read.
define amdgpu_cs void @written(ptr addrspace(4) inreg %in, ptr addrspace(1) inreg %out) {
  %word = load i32, ptr addrspace(4) %in
  call void @llvm.write_register(metadata !0, i32 %word)
  %r = call i32 asm sideeffect "s_add_u32 m0, m0, 3", "={m0},~{scc}"()
  store i32 %r, ptr addrspace(1) %out
  ret void
}
!0 = !{!"m0"}

; These are only compiled and checked.
define internal ptr @caller() noinline {
  %address = call ptr @llvm.returnaddress(i32 0)
  ret ptr %address
}
define amdgpu_cs void @written(ptr addrspace(4) inreg %in, ptr addrspace(1) inreg %out) {
  %address = call ptr @caller()
  %frame = call ptr addrspace(5) @llvm.frameaddress(i32 0)
  %constant = call i32 @llvm.amdgcn.reloc.constant(metadata !0)
  store volatile ptr %address, ptr addrspace(1) %out
  store volatile ptr addrspace(5) %frame, ptr addrspace(1) %out
  store volatile i32 %constant, ptr addrspace(1) %out
  ret void
}
!0 = !{!"from_the_driver"}

; A whole-wave function sees its caller's lanes, and leaves the values of the others alone.
define internal amdgpu_gfx_whole_wave i32 @neighbours(i1 %active, i32 %x) {
  %all = select i1 %active, i32 %x, i32 1000
  %other = call i32 @llvm.amdgcn.ds.swizzle(i32 %all, i32 1055)
  %sum = add i32 %all, %other
  ret i32 %sum
}
define amdgpu_cs void @written(ptr addrspace(4) inreg %in, ptr addrspace(1) inreg %out) {
entry:
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  %at = getelementptr i32, ptr addrspace(4) %in, i32 %lane
  %word = load i32, ptr addrspace(4) %at
  %own = getelementptr [32 x i32], ptr addrspace(1) %out, i32 %lane
  %bit = and i32 %word, 1
  %is_odd = icmp ne i32 %bit, 0
  br i1 %is_odd, label %odd, label %join
odd:
  %sum = call i32 (ptr, ...) @llvm.amdgcn.call.whole.wave(ptr @neighbours, i32 %word)
  br label %join
join:
  %r = phi i32 [ %sum, %odd ], [ %word, %entry ]
  store i32 %r, ptr addrspace(1) %own
  ret void
}

; A chain of two jumps in a wave of 32. The first target turns all lanes on, and the second keeps its caller's VGPRs.
define hidden amdgpu_cs_chain_preserve void @last(ptr addrspace(1) inreg %out, i32 %x) {
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  %own = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %x, ptr addrspace(1) %own
  ret void
}
define hidden amdgpu_cs_chain void @middle(ptr addrspace(1) inreg %out, i32 %x) {
entry:
  %was_on = call i1 @llvm.amdgcn.init.whole.wave()
  br i1 %was_on, label %shader, label %tail
shader:
  %triple = mul i32 %x, 3
  br label %tail
tail:
  %y = phi i32 [ %triple, %shader ], [ 7, %entry ]
  call void (ptr, i32, ptr addrspace(1), i32, i32, ...) @llvm.amdgcn.cs.chain(ptr @last, i32 65535, ptr addrspace(1) inreg %out, i32 %y, i32 0)
  unreachable
}
define amdgpu_cs void @written(ptr addrspace(4) inreg %in, ptr addrspace(1) inreg %out) {
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  %at = getelementptr i32, ptr addrspace(4) %in, i32 %lane
  %word = load i32, ptr addrspace(4) %at
  %own = getelementptr [32 x i32], ptr addrspace(1) %out, i32 %lane
  %on = call i32 @llvm.amdgcn.ballot(i1 true)
  %some = and i32 %on, 4086
  call void (ptr, i32, ptr addrspace(1), i32, i32, ...) @llvm.amdgcn.cs.chain(ptr @middle, i32 %some, ptr addrspace(1) inreg %out, i32 %word, i32 0)
  unreachable
}

; Inactive lanes take what the jump before left in an argument's register.
define hidden amdgpu_cs_chain void @last(ptr addrspace(1) inreg %out, i32 %x, i32 %kept) {
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  %all = call i32 @llvm.amdgcn.set.inactive.chain.arg(i32 %x, i32 %kept)
  %next = call i32 @llvm.amdgcn.update.dpp(i32 0, i32 %all, i32 177, i32 15, i32 15, i1 true)
  %result = call i32 @llvm.amdgcn.strict.wwm(i32 %next)
  %own = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %result, ptr addrspace(1) %own
  ret void
}
define hidden amdgpu_cs_chain void @middle(ptr addrspace(1) inreg %out) {
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %kept = mul i32 %low, 7
  %pair = insertvalue { i32, i32 } poison, i32 %low, 0
  %both = insertvalue { i32, i32 } %pair, i32 %kept, 1
  call void (ptr, i32, ptr addrspace(1), { i32, i32 }, i32, ...) @llvm.amdgcn.cs.chain(ptr @last, i32 3499, ptr addrspace(1) inreg %out, { i32, i32 } %both, i32 0)
  unreachable
}
define amdgpu_cs void @written(ptr addrspace(4) inreg %in, ptr addrspace(1) inreg %out) {
  call void (ptr, i32, ptr addrspace(1), {}, i32, ...) @llvm.amdgcn.cs.chain(ptr @middle, i32 -1, ptr addrspace(1) inreg %out, {} poison, i32 0)
  unreachable
}
