; A feature that is switched off takes its instructions away, whether by attribute or by option.
; RUN: gone() { rgc -mcpu=$1 < %s | grep -qE "$3"; rgc -mcpu=$1 -mattr=-$2 -verify-machineinstrs < %s | not grep -E "$3"; \
; RUN:   sed "s/\"placeholder\"/\"target-features\"=\"-$2\"/" %s | rgc -mcpu=$1 | not grep -E "$3"; }; \
; RUN: gone gfx950 packed-fp32-ops 'v_pk_[a-z]+_f32'; gone gfx1100 fma-mix-insts v_fma_mix; gone gfx900 mad-mix-insts v_mad_mix; \
; RUN: gone gfx900 mad-mac-f32-insts 'v_ma[cd](ak|mk)?_f32'; gone gfx1030 dl-insts 'v_fmac_f32|v_xnor'; gone gfx1100 vopd v_dual; \
; RUN: gone gfx90a fmacf64-inst v_fmac_f64; gone gfx1030 trap-handler s_trap

; RUN: echo 'define i32 @f(i32 %%a) { %%r = call i32 @llvm.amdgcn.udot4(i32 %%a, i32 %%a, i32 %%a, i1 false) ret i32 %%r }' > dot.ll
; RUN: rgc dot.ll; status=0; rgc dot.ll -mattr=-dot7-insts 2> error || status=$?; test $status = 3; not grep fault error

define void @packed(ptr addrspace(1) %p, ptr addrspace(1) %q) #0 {
  %a = load <2 x float>, ptr addrspace(1) %p
  %b = load <2 x float>, ptr addrspace(1) %q
  %sum = fadd <2 x float> %a, %b
  %r = fmul <2 x float> %sum, %b
  store <2 x float> %r, ptr addrspace(1) %p
  ret void
}

define float @mixed(half %a, float %b, float %c) #0 {
  %wide = fpext half %a to float
  %r = call float @llvm.fmuladd.f32(float %wide, float %b, float %c)
  ret float %r
}

define float @accumulated(float %a, float %b, float %c) #0 {
  %first = call float @llvm.fmuladd.f32(float %b, float %c, float %a)
  %r = call float @llvm.fmuladd.f32(float %first, float 3.25, float %c)
  ret float %r
}

define double @wide(double %a, double %b, double %c) #0 {
  %r = call double @llvm.fma.f64(double %b, double %c, double %a)
  ret double %r
}

define i32 @equivalence(i32 %a, i32 %b) #0 {
  %differ = xor i32 %a, %b
  %r = xor i32 %differ, -1
  ret i32 %r
}

define void @stop() #0 {
  call void @llvm.trap()
  unreachable
}

attributes #0 = { "denormal-fp-math"="preserve-sign,preserve-sign" "placeholder" }
