; Where the operands of inline assembly go.
; RUN: split-file %s %t
; RUN: rgc -verify-machineinstrs -mcpu=gfx900 < %t/good.ll | FileCheck %s
; RUN: for name in %t/bad-*.ll; do status=0; rgc -mcpu=gfx900 $name -filetype=null || status=$?; test $status = 3; done

;--- good.ll
; CHECK-LABEL: {{^}}either:
; CHECK: v_xor_b32{{(_e32)?}} v0, s16, v0
define i32 @either(i32 inreg %uniform, i32 %divergent) {
  %r = call i32 asm "v_xor_b32 $0, $1, $2", "=v,r,r"(i32 %uniform, i32 %divergent)
  ret i32 %r
}

; CHECK-LABEL: {{^}}either_tied:
; CHECK-NOT: v_readfirstlane
; CHECK: s_setpc
define i32 @either_tied(i32 %divergent) {
  %r = call i32 asm "", "=r,0"(i32 %divergent)
  ret i32 %r
}

; Each distinct value gets a round of its own.
; CHECK-LABEL: {{^}}scalar_but_divergent:
; CHECK: [[LOOP:.LBB[0-9_]+]]:
; CHECK: v_readfirstlane_b32 [[FIRST:s[0-9]+]], v0
; CHECK: v_cmp_eq_u32{{.*}} [[FIRST]]
; CHECK: s_add_u32 {{s[0-9]+}}, [[FIRST]], 1
; CHECK: [[LOOP]]
define i32 @scalar_but_divergent(i32 %divergent) {
  %r = call i32 asm "s_add_u32 $0, $1, 1", "=s,s,~{scc}"(i32 %divergent)
  ret i32 %r
}

; A scalar output beside a vector one is still uniform.
; CHECK-LABEL: {{^}}carry:
; CHECK: v_add_co_u32{{(_e64)?}} {{v[0-9]+}}, [[CARRY:s\[[0-9:]+\]]]
; CHECK-NOT: v_readfirstlane
; CHECK: v_addc_co_u32{{.*}}, [[CARRY]]{{$}}
define i32 @carry(i32 %a, i32 %b) {
  %both = call { i32, i64 } asm "v_add_co_u32 $0, $1, $2, $3", "=v,=s,v,v"(i32 %a, i32 %b)
  %sum = extractvalue { i32, i64 } %both, 0
  %carry = extractvalue { i32, i64 } %both, 1
  %r = call i32 asm "v_addc_co_u32 $0, vcc, $1, 0, $2", "=v,v,s,~{vcc}"(i32 %sum, i64 %carry)
  ret i32 %r
}

; CHECK-LABEL: {{^}}in_m0:
; CHECK: s_mov_b32 m0, s16
; CHECK: v_mov_b32{{(_e32)?}} v0, m0
define i32 @in_m0(i32 inreg %a) {
  %r = call i32 asm "v_mov_b32 $0, $1", "=v,{m0}"(i32 %a)
  ret i32 %r
}

;--- bad-alignment.ll
define void @f(i64 inreg %a) {
  call void asm sideeffect "", "{s[9:10]}"(i64 %a)
  ret void
}
;--- bad-width.ll
define void @f(i32 %a) {
  call void asm sideeffect "", "{v[0:3]}"(i32 %a)
  ret void
}
;--- bad-end-of-file.ll
define void @f(i64 %a) {
  call void asm sideeffect "", "{v255}"(i64 %a)
  ret void
}
;--- bad-twice.ll
define void @f(i32 %a, i32 %b) {
  call void asm sideeffect "", "{v1},{v1}"(i32 %a, i32 %b)
  ret void
}
;--- bad-stack-pointer.ll
define void @f(i32 inreg %a) {
  call void asm sideeffect "", "{s32}"(i32 %a)
  ret void
}
;--- bad-tie.ll
define i64 @f(i32 %a) {
  %r = call i64 asm "", "=&v,0"(i32 %a)
  ret i64 %r
}
