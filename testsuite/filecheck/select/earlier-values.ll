; Patterns that reach back to an earlier value find it unchanged, and only where it exists.
; RUN: rgc -verify-machineinstrs -mcpu=gfx900 < %s | FileCheck %s
; RUN: rgc -verify-machineinstrs -mcpu=gfx1100 < %s -filetype=null
; RUN: rgc -verify-machineinstrs -O0 -mcpu=gfx1100 < %s -filetype=null

; CHECK-LABEL: {{^}}scaled_then_added:
; CHECK-NOT: mul:2
; CHECK: v_ma{{[cd]}}_f32{{.*}} 2.0
define amdgpu_ps float @scaled_then_added(float %a, float %b, float %c) #0 {
  %x = fadd fast float %a, %b
  %y = fmul fast float %x, 2.0
  %z = fadd fast float %y, %c
  ret float %z
}

; CHECK-LABEL: {{^}}scaled_then_clamped:
; CHECK: v_add_f32_e64 v0, v0, v1 clamp mul:2
; CHECK-NOT: v_
; CHECK: .Lfunc_end
define amdgpu_ps float @scaled_then_clamped(float %a, float %b) #0 {
  %x = fadd fast float %a, %b
  %y = fmul fast float %x, 2.0
  %z = call float @llvm.amdgcn.fmed3(float %y, float 0.0, float 1.0)
  ret float %z
}

; The sum must not move to the other side of the switch.
; CHECK-LABEL: {{^}}clamped_in_another_mode:
; CHECK: v_add_f32_e32
; CHECK: s_setreg
; CHECK: v_max_f32_e64 {{.*}} clamp
define amdgpu_ps float @clamped_in_another_mode(float %a, float %b) {
  %x = fadd float %a, %b
  call void @llvm.amdgcn.s.setreg(i32 2049, i32 3)
  %y = call float @llvm.amdgcn.fmed3(float %x, float 0.0, float 1.0)
  ret float %y
}

; CHECK-LABEL: {{^}}half_and_status:
; CHECK: image_sample [[BOTH:v\[[0-9:]+\]]], {{.*}} dmask:0x2 tfe d16
; CHECK: s_waitcnt vmcnt(0)
; CHECK: global_store_dword
define amdgpu_ps half @half_and_status(<8 x i32> inreg %image, <4 x i32> inreg %sampler, ptr addrspace(1) inreg %flag, float %u, float %v) {
  %both = call { half, i32 } @llvm.amdgcn.image.sample.2d.sl_f16i32s.f32.v8i32.v4i32(i32 2, float %u, float %v, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 1, i32 0)
  %status = extractvalue { half, i32 } %both, 1
  store i32 %status, ptr addrspace(1) %flag
  %green = extractvalue { half, i32 } %both, 0
  ret half %green
}

; Each arm looks through the mask to a `not` that the first block never needed on its own.
; CHECK-LABEL: {{^}}not_from_two_arms:
define amdgpu_ps void @not_from_two_arms(i32 %a, i32 %b, i32 inreg %c, ptr addrspace(3) %p) {
  %not = xor i32 %a, -1
  %byte = and i32 %not, 255
  %test = icmp eq i32 %c, 0
  br i1 %test, label %left, label %right
left:
  %l = uitofp i32 %byte to float
  store volatile float %l, ptr addrspace(3) %p
  ret void
right:
  %r = sitofp i32 %byte to float
  %twice = fmul float %r, 3.0
  store volatile float %twice, ptr addrspace(3) %p
  store volatile i32 %byte, ptr addrspace(3) %p
  ret void
}

; The load for the high half must not be repeated after the store.
; CHECK-LABEL: {{^}}high_half_before_store:
; CHECK: ds_read_u16
; CHECK: ds_write_b16
; CHECK-NOT: ds_read
; CHECK: s_endpgm
define amdgpu_ps void @high_half_before_store(ptr addrspace(3) %p, ptr addrspace(3) %q, i16 %low, ptr addrspace(1) %out) {
  %high = load i16, ptr addrspace(3) %p
  store i16 %low, ptr addrspace(3) %q
  %one = insertelement <2 x i16> poison, i16 %low, i32 0
  %both = insertelement <2 x i16> %one, i16 %high, i32 1
  store <2 x i16> %both, ptr addrspace(1) %out
  ret void
}

attributes #0 = { "denormal-fp-math-f32"="preserve-sign,preserve-sign" }
