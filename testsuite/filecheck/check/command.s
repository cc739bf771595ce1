// `rgc check` reads any compiler's object, names each finding and sets the exit status.

// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1100 -mattr=+wavefrontsize64 -filetype=obj %s -o %t.bad.o
// RUN: llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1100 -mattr=+wavefrontsize64 -filetype=obj %s -o %t.good.o -defsym=WAIT=1
// RUN: { rgc check %t.good.o %t.bad.o || echo "status $?"; } | FileCheck %s
// CHECK: good.o: functions: 1, findings: 0
// CHECK-NEXT: bad.o: shader+0x8: read-before-wait: `v_cndmask_b32_e32 v1, v0, v1, vcc`: reading v0 needs a wait for vmcnt (after `global_load_b32 v0, v[2:3], off` at +0x0)
// CHECK-NEXT: bad.o: shader+0x10: mask-rewritten: `s_mov_b64 exec, vcc`: reading vcc needs a wait for sa_sdst
// CHECK-NEXT: bad.o: functions: 1, findings: 2
// CHECK-NEXT: status 1

// RUN: rgc check %S/../../../examples/shader.ll | FileCheck %s --check-prefix=EXAMPLE
// EXAMPLE: shader.ll: functions: 1, findings: 0

// RUN: head -c 100 %t.good.o > %t.cut.o
// RUN: not rgc check %t.cut.o 2>&1 | FileCheck %s --check-prefix=CUT
// CUT: error: {{.*}}cut.o: not a valid ELF file

// The object does not record its wave size. The write of both halves of exec shows it.
.type shader,@function
shader:
  global_load_b32 v0, v[2:3], off
.ifdef WAIT
  s_waitcnt vmcnt(0)
.endif
  v_cndmask_b32 v1, v0, v1, vcc
  s_mov_b64 vcc, 1
.ifdef WAIT
  s_waitcnt_depctr depctr_sa_sdst(0)
.endif
  s_mov_b64 exec, vcc
  s_endpgm
