; Syntax that the other tests hardly use. LLVM 22 reads all of it too.
source_filename = "whole_language.c"
target datalayout = "e-p:64:64-p1:64:64-p3:32:32-p5:32:32-i64:64-v24:32-a:0:64-n32:64-S32-A5-G1-ni:7:8:9"
module asm ""

/* A comment with ; and " in it. */
%0 = type { i32, %later }
%later = type <{ i8, [2 x <2 x half>] }>
%"quoted \22type\22" = type opaque
%same = type i32

$any = comdat any
$"largest one" = comdat largest

@0 = private unnamed_addr constant [3 x i8] c"a\0A\\", align 1
@5 = internal addrspace("G") global %0 { i32 u0xFF, %later <{ i8 s0x1, [2 x <2 x half>] [<2 x half> splat (half 0xH3C00), <2 x half> <half 1.0, half poison>] }> }
@any = weak_odr dso_local global %same -1, section "s", partition "p", comdat, align 4, no_sanitize_address, !note !0 "a"="b"
@large = linkonce hidden thread_local(localexec) externally_initialized global i200 -123456789012345678901234567890, comdat($"largest one"), code_model "small"
@floats = global { fp128, x86_fp80, ppc_fp128, bfloat, float } { fp128 0xL00000000000000003FFF000000000000, x86_fp80 0xK3FFF8000000000000000, ppc_fp128 0xM3FF00000000000000000000000000000, bfloat 0xR3F80, float 0x7FF4000000000000 }
@outside = external global %"quoted \22type\22"
@address = global i64 add nuw (i64 ptrtoint (ptr getelementptr inbounds nuw inrange(0, 4) (i8, ptr @any, i64 1) to i64), i64 3)
@other = alias i8, getelementptr (i8, ptr @any, i64 2)
@chosen = ifunc void (), ptr @resolver

declare !note !0 extern_weak cc 10 nonnull dereferenceable(4) ptr @varied(ptr byval(%0) align 8, i32 signext range(i32 -1, 5) %n, ...) addrspace(0) gc "shadow-stack"
declare void @targets(target("spirv.Image", void, 1, 2), <vscale x 2 x i8>, ptr captures(address, ret: provenance) initializes((0, 4), (8, 12)), float nofpclass(nan ninf))
declare i32 @personality(...)
declare void @plain() #7
declare ptr @sized(i32, i32) allocsize(0, 1)
declare ptr @resolver.helper() allockind("alloc,zeroed") alignstack(8) uwtable(sync) vscale_range(1, 2) memory(read, argmem : readwrite)

define internal ptr @resolver() prefix i32 1 prologue i8 0 {
  ret ptr @jumps
}

define void @jumps(ptr %to, i32 %1) #0 #1 align 16 !dbg !4 {
  %"3" = alloca inalloca i32, i64 2, align 8, addrspace(5)
  %7 = va_arg ptr %to, i32
    #dbg_value(!DIArgList(i32 %7, i32 %late), !7, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !6)
    #dbg_label(!8, !6)
  %pair = cmpxchg weak volatile ptr %to, i32 %7, i32 %1 syncscope("elsewhere") acq_rel monotonic, !note !{!"inline", !{}}
  %late = extractvalue { i32, i1 } %pair, 0, !dbg !DILocation(line: 2, scope: !4)
  %twice = freeze i32 %7
  call void @llvm.assume(i1 true) [ "align"(ptr %to, i64 8), "nonnull"(ptr %to) ]
  indirectbr ptr %to, [label %-target.1, label %"a b"]
-target.1:
  callbr void asm sideeffect inteldialect "", "!i"() to label %12 [label %"a b"]
12:
  switch i32 %late, label %"a b" [ i32 0, label %"a b"  i32 1, label %12 ]
"a b":
  ret void
  uselistorder i32 %7, { 1, 0 }
}

define void @unwinds() personality ptr @personality {
  invoke void @plain() to label %done unwind label %pad
pad:
  %caught = landingpad { ptr, i32 } cleanup catch ptr @any filter [1 x ptr] [ptr @any]
  resume { ptr, i32 } %caught
done:
  unreachable
}

define void @funclets() personality ptr @personality {
  invoke void @plain() to label %done unwind label %choose
choose:
  %switch = catchswitch within none [label %catch] unwind label %clean
catch:
  %caught = catchpad within %switch [i32 1]
  catchret from %caught to label %done
clean:
  %pad = cleanuppad within none []
  cleanupret from %pad unwind to caller
done:
  ret void
}

@labels = global [3 x ptr] [ptr blockaddress(@jumps, %-target.1), ptr dso_local_equivalent @jumps, ptr no_cfi @jumps]

attributes #0 = { nounwind alignstack=4 "key" }
attributes #1 = { readonly argmemonly }
attributes #0 = { cold "other"="" }

!llvm.dbg.cu = !{! 2}
!llvm.module.flags = !{!1}
!odd\20name = !{!0, !9, !10, !11, !12, !13, !14}
!0 = distinct !{!0, null, i8 1, ptr @any, !"text"}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, emissionKind: FullDebug, nameTableKind: None)
!3 = !DIFile(filename: "a.c", directory: "/d", checksumkind: CSK_MD5, checksum: "000102030405060708090a0b0c0d0e0f")
!4 = distinct !DISubprogram(name: "jumps", file: !3, type: !DISubroutineType(types: !{null}), flags: DIFlagPrototyped | 64, spFlags: DISPFlagDefinition, unit: !2)
!6 = !DILocation(line: 1, column: 2, scope: !4)
!7 = !DILocalVariable(name: "v", scope: !4, type: !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed))
!8 = !DILabel(scope: !4, name: "l", file: !3, line: 1)
!9 = !DICompositeType(tag: DW_TAG_enumeration_type, elements: !{!DIEnumerator(name: "e", value: -1)})
!10 = !DISubrange(count: 4, lowerBound: -1)
!11 = !GenericDINode(tag: 3, header: "h", operands: {!0, null})
!12 = !DIMacroFile(file: !3, nodes: !{!DIMacro(type: DW_MACINFO_define, name: "M", value: "1")})
!13 = !DITemplateValueParameter(name: "n", value: i32 7)
!14 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !2, entity: !DINamespace(name: "n", scope: null))
