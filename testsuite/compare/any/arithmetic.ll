; Operations that are expanded into many instructions.

define float @sqrt_ff(float %a0) {
  %r = call float @llvm.sqrt(float %a0)
  ret float %r
}

define half @sqrt_hh(half %a0) {
  %r = call half @llvm.sqrt(half %a0)
  ret half %r
}

define double @sqrt_dd(double %a0) {
  %r = call double @llvm.sqrt(double %a0)
  ret double %r
}

define <2 x half> @sqrt_HH(<2 x half> %a0) {
  %r = call <2 x half> @llvm.sqrt(<2 x half> %a0)
  ret <2 x half> %r
}

define float @exp_ff(float %a0) {
  %r = call float @llvm.exp(float %a0)
  ret float %r
}

define half @exp_hh(half %a0) {
  %r = call half @llvm.exp(half %a0)
  ret half %r
}

define float @log_ff(float %a0) {
  %r = call float @llvm.log(float %a0)
  ret float %r
}

define half @log_hh(half %a0) {
  %r = call half @llvm.log(half %a0)
  ret half %r
}

define float @ldexp_ffi(float %a0, i32 %a1) {
  %r = call float @llvm.ldexp(float %a0, i32 %a1)
  ret float %r
}

define half @ldexp_hhi(half %a0, i32 %a1) {
  %r = call half @llvm.ldexp(half %a0, i32 %a1)
  ret half %r
}

define double @ldexp_ddi(double %a0, i32 %a1) {
  %r = call double @llvm.ldexp(double %a0, i32 %a1)
  ret double %r
}

define half @ldexp_hhs(half %a0, i16 %a1) {
  %r = call half @llvm.ldexp(half %a0, i16 %a1)
  ret half %r
}

define float @round_ff(float %a0) {
  %r = call float @llvm.round(float %a0)
  ret float %r
}

define half @round_hh(half %a0) {
  %r = call half @llvm.round(half %a0)
  ret half %r
}

define double @round_dd(double %a0) {
  %r = call double @llvm.round(double %a0)
  ret double %r
}

define <2 x half> @round_HH(<2 x half> %a0) {
  %r = call <2 x half> @llvm.round(<2 x half> %a0)
  ret <2 x half> %r
}

define float @minimum_fff(float %a0, float %a1) {
  %r = call float @llvm.minimum(float %a0, float %a1)
  ret float %r
}

define half @minimum_hhh(half %a0, half %a1) {
  %r = call half @llvm.minimum(half %a0, half %a1)
  ret half %r
}

define double @minimum_ddd(double %a0, double %a1) {
  %r = call double @llvm.minimum(double %a0, double %a1)
  ret double %r
}

define <2 x half> @minimum_HHH(<2 x half> %a0, <2 x half> %a1) {
  %r = call <2 x half> @llvm.minimum(<2 x half> %a0, <2 x half> %a1)
  ret <2 x half> %r
}

define i32 @fptosi_sat_if(float %a0) {
  %r = call i32 @llvm.fptosi.sat(float %a0)
  ret i32 %r
}

define i16 @fptosi_sat_sf(float %a0) {
  %r = call i16 @llvm.fptosi.sat(float %a0)
  ret i16 %r
}

define i8 @fptosi_sat_cf(float %a0) {
  %r = call i8 @llvm.fptosi.sat(float %a0)
  ret i8 %r
}

define i64 @fptosi_sat_lf(float %a0) {
  %r = call i64 @llvm.fptosi.sat(float %a0)
  ret i64 %r
}

define i32 @fptosi_sat_id(double %a0) {
  %r = call i32 @llvm.fptosi.sat(double %a0)
  ret i32 %r
}

define i64 @fptosi_sat_ld(double %a0) {
  %r = call i64 @llvm.fptosi.sat(double %a0)
  ret i64 %r
}

define i16 @fptosi_sat_sh(half %a0) {
  %r = call i16 @llvm.fptosi.sat(half %a0)
  ret i16 %r
}

define i32 @fptosi_sat_ih(half %a0) {
  %r = call i32 @llvm.fptosi.sat(half %a0)
  ret i32 %r
}

define float @fdiv_f(float %a, float %b) {
  %r = fdiv float %a, %b
  ret float %r
}

define half @fdiv_h(half %a, half %b) {
  %r = fdiv half %a, %b
  ret half %r
}

define double @fdiv_d(double %a, double %b) {
  %r = fdiv double %a, %b
  ret double %r
}

define <2 x half> @fdiv_H(<2 x half> %a, <2 x half> %b) {
  %r = fdiv <2 x half> %a, %b
  ret <2 x half> %r
}

define float @frem_f(float %a, float %b) {
  %r = frem float %a, %b
  ret float %r
}

define half @frem_h(half %a, half %b) {
  %r = frem half %a, %b
  ret half %r
}

define double @frem_d(double %a, double %b) {
  %r = frem double %a, %b
  ret double %r
}
