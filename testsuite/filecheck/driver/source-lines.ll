; Line tables and subprograms, in each kind of output.
; RUN: rgc -mcpu=gfx1100 %s -o linked.hsaco; rgc -mcpu=gfx1100 %s -o object.o; ld.lld -shared object.o -o lld.hsaco
; RUN: rgc -mcpu=gfx1100 %s -S -o - | llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=obj -o assembled.o
; RUN: for file in linked.hsaco object.o lld.hsaco assembled.o; do llvm-dwarfdump --verify $file > /dev/null || exit 1; \
; RUN:   llvm-objdump -d $file | awk '/global_store/ { sub(/.*\/\/ /, ""); sub(/:.*/, ""); print "0x" $0 }' \
; RUN:     | llvm-symbolizer --obj=$file | FileCheck %s || exit 1; \
; RUN:   rgc disasm $file | FileCheck %s --check-prefix=LISTING || exit 1; done
; CHECK: {{^put$}}
; CHECK-NEXT: /src/h "1".h:3:5
; CHECK-NEXT: {{^k}}
; CHECK-NEXT: /src/k.cl:11:7
; CHECK: {{^k}}
; CHECK-NEXT: /src/k.cl:12:9
; LISTING: ; /src/h "1".h:3:5
; LISTING: global_store_b32
; LISTING: ; /src/k.cl:12:9
; LISTING: global_store_b8

; The code is the same as without, and a restart loses nothing.
; RUN: opt -strip-debug -S %s | rgc -mcpu=gfx1100 -o plain.hsaco
; RUN: cmp <(llvm-objdump -d --no-leading-addr linked.hsaco | tail -n +4 | cut -d/ -f1) <(llvm-objdump -d --no-leading-addr plain.hsaco | tail -n +4 | cut -d/ -f1)
; RUN: rgc -mcpu=gfx1100 %s -stop-after=select -o k.rir; rgc k.rir -o again.hsaco; cmp linked.hsaco again.hsaco

; Findings and the report name the line.
; RUN: cp %S/../../../examples/hip/scale.npz .; sed 's/"scale"/"k"/' %S/../../../examples/hip/scale.run.json > k.run.json
; RUN: not rgc run linked.hsaco k.run.json 2>&1 | FileCheck %s --check-prefix=FAULT
; FAULT: k+0x{{.*}} (/src/k.cl:12:9)
; RUN: rgc -mcpu=gfx1100 %s -S -o - | grep -v s_waitcnt | llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=obj -o hasty.o
; RUN: not rgc check hasty.o | FileCheck %s --check-prefix=FINDING
; FINDING: k+0x{{.*}} (/src/h "1".h:3:5): {{.*}}global_store_b32
; RUN: rgc -mcpu=gfx1100 %s -filetype=null --report page.html; grep -q '; k.cl:12' page.html

define amdgpu_kernel void @k(ptr addrspace(1) %out) !dbg !4 {
  store volatile i32 1, ptr addrspace(1) %out, !dbg !6
  %far = getelementptr i8, ptr addrspace(1) %out, i32 1000, !dbg !8
  store volatile i8 2, ptr addrspace(1) %far, !dbg !8
  ret void, !dbg !8
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!3}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "k.cl", directory: "/src")
!2 = !DIFile(filename: "h \221\22.h", directory: "/src")
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = distinct !DISubprogram(name: "k", file: !1, line: 10, type: !9, spFlags: DISPFlagDefinition, unit: !0)
!5 = distinct !DISubprogram(name: "put", file: !2, line: 2, type: !9, spFlags: DISPFlagDefinition, unit: !0)
!6 = !DILocation(line: 3, column: 5, scope: !5, inlinedAt: !7)
!7 = distinct !DILocation(line: 11, column: 7, scope: !4)
!8 = !DILocation(line: 12, column: 9, scope: !4)
!9 = !DISubroutineType(types: !{})
