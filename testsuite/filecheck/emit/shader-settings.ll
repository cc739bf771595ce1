; Each container tells the driver how to program the stage. Those that llc has equal llc's, register counts aside.
; RUN: for triple in amdgcn-amd-amdhsa amdgcn-mesa-mesa3d amdgcn-amd-amdpal; do for gpu in gfx900 gfx1100; do \
; RUN:   bash %S/Inputs/same-as-llvm-mc.sh $triple $gpu %s; done; done

; RUN: for tool in rgc llc; do for gpu in gfx900 gfx1030 gfx1100 gfx1201; do \
; RUN:   $tool -mtriple=amdgcn-mesa-mesa3d -mcpu=$gpu < %s | grep -F .long; \
; RUN:   $tool -mtriple=amdgcn-amd-amdpal -mcpu=$gpu -filetype=obj < %s -o %t.o; \
; RUN:   llvm-readelf --notes %t.o | grep -E '^ +[0-9]+:|entry_point'; \
; RUN: done > $tool.txt; done; diff rgc.txt llc.txt

; RUN: rgc -mcpu=gfx1100 < %s | FileCheck %s
; CHECK: rgc.shaders:
; CHECK: .input_sgpr_count: 1
; CHECK: .name: pixel
; CHECK: SPI_PS_INPUT_ADDR: 3
; CHECK-NEXT: SPI_PS_INPUT_ENA: 2
; CHECK: .stage: ps
; CHECK: SPI_SHADER_PGM_RSRC1_VS:
; CHECK: .stage: vs
; CHECK: COMPUTE_PGM_RSRC2:
; CHECK: .stage: cs

define amdgpu_ps float @pixel(i32 inreg %unused, <2 x float> %sample, <2 x float> %center) "InitialPSInputAddr"="1" {
  %i = extractelement <2 x float> %center, i32 0
  ret float %i
}

define amdgpu_vs float @vertex(float %x) "denormal-fp-math-f32"="preserve-sign" {
  ret float %x
}

define amdgpu_gs float @geometry(float %x) {
  ret float %x
}

define amdgpu_hs float @hull(float %x) {
  ret float %x
}

define amdgpu_cs void @compute() {
  ret void
}
