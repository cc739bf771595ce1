; Every float atomic, on each type and in global memory, LDS and through a flat pointer. Each lane has cells of its own.
; gpus: gfx1100 gfx1100/64 gfx900 gfx803 gfx702 gfx908 gfx90a gfx942 gfx950 gfx1010 gfx1030 gfx1030/64 gfx1150 gfx1201 gfx1201/64 gfx1200/halves
target triple = "amdgcn-amd-amdhsa"

@cells = internal addrspace(3) global [64 x i64] poison

define amdgpu_kernel void @k(ptr addrspace(1) %out, ptr addrspace(1) %amounts) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i64, ptr addrspace(1) %out, i32 %lane
  %own_amounts = getelementptr i64, ptr addrspace(1) %amounts, i32 %lane
  %cell = getelementptr i64, ptr addrspace(3) @cells, i32 %lane

  %amount_at0 = getelementptr [64 x i64], ptr addrspace(1) %own_amounts, i32 0
  %amount0 = load half, ptr addrspace(1) %amount_at0
  %p0 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 0
  atomicrmw fadd ptr addrspace(1) %p0, half %amount0 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0
  %p1 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 1
  %flat1 = call ptr asm "", "=v,0"(ptr addrspace(1) %p1)
  atomicrmw fadd ptr %flat1, half %amount0 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0, !noalias.addrspace !1
  %p2 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 2
  %old2 = load i64, ptr addrspace(1) %p2
  store i64 %old2, ptr addrspace(3) %cell
  atomicrmw fadd ptr addrspace(3) %cell, half %amount0 syncscope("agent") monotonic
  %new2 = load i64, ptr addrspace(3) %cell
  store i64 %new2, ptr addrspace(1) %p2
  %p3 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 3
  %flat3 = call ptr asm "", "=v,0"(ptr addrspace(1) %p3)
  atomicrmw fsub ptr %flat3, half %amount0 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0, !noalias.addrspace !1
  %p4 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 4
  atomicrmw fmax ptr addrspace(1) %p4, half %amount0 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0
  %p5 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 5
  %flat5 = call ptr asm "", "=v,0"(ptr addrspace(1) %p5)
  atomicrmw fmax ptr %flat5, half %amount0 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0, !noalias.addrspace !1
  %p6 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 6
  %old6 = load i64, ptr addrspace(1) %p6
  store i64 %old6, ptr addrspace(3) %cell
  atomicrmw fmax ptr addrspace(3) %cell, half %amount0 syncscope("agent") monotonic
  %new6 = load i64, ptr addrspace(3) %cell
  store i64 %new6, ptr addrspace(1) %p6
  %p7 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 7
  atomicrmw fmin ptr addrspace(1) %p7, half %amount0 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0
  %p8 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 8
  %flat8 = call ptr asm "", "=v,0"(ptr addrspace(1) %p8)
  atomicrmw fmin ptr %flat8, half %amount0 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0, !noalias.addrspace !1
  %p9 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 9
  %old9 = load i64, ptr addrspace(1) %p9
  store i64 %old9, ptr addrspace(3) %cell
  atomicrmw fmin ptr addrspace(3) %cell, half %amount0 syncscope("agent") monotonic
  %new9 = load i64, ptr addrspace(3) %cell
  store i64 %new9, ptr addrspace(1) %p9
  %p10 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 10
  %flat10 = call ptr asm "", "=v,0"(ptr addrspace(1) %p10)
  atomicrmw fmaximum ptr %flat10, half %amount0 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0, !noalias.addrspace !1
  %p11 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 11
  %old11 = load i64, ptr addrspace(1) %p11
  store i64 %old11, ptr addrspace(3) %cell
  atomicrmw fminimum ptr addrspace(3) %cell, half %amount0 syncscope("agent") monotonic
  %new11 = load i64, ptr addrspace(3) %cell
  store i64 %new11, ptr addrspace(1) %p11

  %amount_at1 = getelementptr [64 x i64], ptr addrspace(1) %own_amounts, i32 1
  %amount1 = load float, ptr addrspace(1) %amount_at1
  %p12 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 12
  atomicrmw fadd ptr addrspace(1) %p12, float %amount1 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0
  %p13 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 13
  %flat13 = call ptr asm "", "=v,0"(ptr addrspace(1) %p13)
  atomicrmw fadd ptr %flat13, float %amount1 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0, !noalias.addrspace !1
  %p14 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 14
  %old14 = load i64, ptr addrspace(1) %p14
  store i64 %old14, ptr addrspace(3) %cell
  atomicrmw fadd ptr addrspace(3) %cell, float %amount1 syncscope("agent") monotonic
  %new14 = load i64, ptr addrspace(3) %cell
  store i64 %new14, ptr addrspace(1) %p14
  %p15 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 15
  %old15 = load i64, ptr addrspace(1) %p15
  store i64 %old15, ptr addrspace(3) %cell
  atomicrmw fsub ptr addrspace(3) %cell, float %amount1 syncscope("agent") monotonic
  %new15 = load i64, ptr addrspace(3) %cell
  store i64 %new15, ptr addrspace(1) %p15
  %p16 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 16
  atomicrmw fmax ptr addrspace(1) %p16, float %amount1 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0
  %p17 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 17
  %flat17 = call ptr asm "", "=v,0"(ptr addrspace(1) %p17)
  atomicrmw fmax ptr %flat17, float %amount1 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0, !noalias.addrspace !1
  %p18 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 18
  %old18 = load i64, ptr addrspace(1) %p18
  store i64 %old18, ptr addrspace(3) %cell
  atomicrmw fmax ptr addrspace(3) %cell, float %amount1 syncscope("agent") monotonic
  %new18 = load i64, ptr addrspace(3) %cell
  store i64 %new18, ptr addrspace(1) %p18
  %p19 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 19
  atomicrmw fmin ptr addrspace(1) %p19, float %amount1 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0
  %p20 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 20
  %flat20 = call ptr asm "", "=v,0"(ptr addrspace(1) %p20)
  atomicrmw fmin ptr %flat20, float %amount1 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0, !noalias.addrspace !1
  %p21 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 21
  %old21 = load i64, ptr addrspace(1) %p21
  store i64 %old21, ptr addrspace(3) %cell
  atomicrmw fmin ptr addrspace(3) %cell, float %amount1 syncscope("agent") monotonic
  %new21 = load i64, ptr addrspace(3) %cell
  store i64 %new21, ptr addrspace(1) %p21
  %p22 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 22
  %old22 = load i64, ptr addrspace(1) %p22
  store i64 %old22, ptr addrspace(3) %cell
  atomicrmw fmaximum ptr addrspace(3) %cell, float %amount1 syncscope("agent") monotonic
  %new22 = load i64, ptr addrspace(3) %cell
  store i64 %new22, ptr addrspace(1) %p22
  %p23 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 23
  atomicrmw fminimum ptr addrspace(1) %p23, float %amount1 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0

  %amount_at2 = getelementptr [64 x i64], ptr addrspace(1) %own_amounts, i32 2
  %amount2 = load double, ptr addrspace(1) %amount_at2
  %p24 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 24
  atomicrmw fadd ptr addrspace(1) %p24, double %amount2 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0
  %p25 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 25
  %flat25 = call ptr asm "", "=v,0"(ptr addrspace(1) %p25)
  atomicrmw fadd ptr %flat25, double %amount2 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0, !noalias.addrspace !1
  %p26 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 26
  %old26 = load i64, ptr addrspace(1) %p26
  store i64 %old26, ptr addrspace(3) %cell
  atomicrmw fadd ptr addrspace(3) %cell, double %amount2 syncscope("agent") monotonic
  %new26 = load i64, ptr addrspace(3) %cell
  store i64 %new26, ptr addrspace(1) %p26
  %p27 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 27
  atomicrmw fsub ptr addrspace(1) %p27, double %amount2 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0
  %p28 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 28
  atomicrmw fmax ptr addrspace(1) %p28, double %amount2 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0
  %p29 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 29
  %flat29 = call ptr asm "", "=v,0"(ptr addrspace(1) %p29)
  atomicrmw fmax ptr %flat29, double %amount2 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0, !noalias.addrspace !1
  %p30 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 30
  %old30 = load i64, ptr addrspace(1) %p30
  store i64 %old30, ptr addrspace(3) %cell
  atomicrmw fmax ptr addrspace(3) %cell, double %amount2 syncscope("agent") monotonic
  %new30 = load i64, ptr addrspace(3) %cell
  store i64 %new30, ptr addrspace(1) %p30
  %p31 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 31
  atomicrmw fmin ptr addrspace(1) %p31, double %amount2 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0
  %p32 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 32
  %flat32 = call ptr asm "", "=v,0"(ptr addrspace(1) %p32)
  atomicrmw fmin ptr %flat32, double %amount2 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0, !noalias.addrspace !1
  %p33 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 33
  %old33 = load i64, ptr addrspace(1) %p33
  store i64 %old33, ptr addrspace(3) %cell
  atomicrmw fmin ptr addrspace(3) %cell, double %amount2 syncscope("agent") monotonic
  %new33 = load i64, ptr addrspace(3) %cell
  store i64 %new33, ptr addrspace(1) %p33
  %p34 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 34
  atomicrmw fmaximum ptr addrspace(1) %p34, double %amount2 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0
  %p35 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 35
  %flat35 = call ptr asm "", "=v,0"(ptr addrspace(1) %p35)
  atomicrmw fminimum ptr %flat35, double %amount2 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0, !noalias.addrspace !1

  %amount_at3 = getelementptr [64 x i64], ptr addrspace(1) %own_amounts, i32 3
  %amount3 = load <2 x half>, ptr addrspace(1) %amount_at3
  %p36 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 36
  atomicrmw fadd ptr addrspace(1) %p36, <2 x half> %amount3 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0
  %p37 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 37
  %flat37 = call ptr asm "", "=v,0"(ptr addrspace(1) %p37)
  atomicrmw fadd ptr %flat37, <2 x half> %amount3 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0, !noalias.addrspace !1
  %p38 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 38
  %old38 = load i64, ptr addrspace(1) %p38
  store i64 %old38, ptr addrspace(3) %cell
  atomicrmw fadd ptr addrspace(3) %cell, <2 x half> %amount3 syncscope("agent") monotonic
  %new38 = load i64, ptr addrspace(3) %cell
  store i64 %new38, ptr addrspace(1) %p38
  %p39 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 39
  %flat39 = call ptr asm "", "=v,0"(ptr addrspace(1) %p39)
  atomicrmw fsub ptr %flat39, <2 x half> %amount3 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0, !noalias.addrspace !1
  %p40 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 40
  %old40 = load i64, ptr addrspace(1) %p40
  store i64 %old40, ptr addrspace(3) %cell
  atomicrmw fmax ptr addrspace(3) %cell, <2 x half> %amount3 syncscope("agent") monotonic
  %new40 = load i64, ptr addrspace(3) %cell
  store i64 %new40, ptr addrspace(1) %p40
  %p41 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 41
  atomicrmw fmin ptr addrspace(1) %p41, <2 x half> %amount3 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0
  %p42 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 42
  %flat42 = call ptr asm "", "=v,0"(ptr addrspace(1) %p42)
  atomicrmw fmaximum ptr %flat42, <2 x half> %amount3 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0, !noalias.addrspace !1
  %p43 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 43
  %old43 = load i64, ptr addrspace(1) %p43
  store i64 %old43, ptr addrspace(3) %cell
  atomicrmw fminimum ptr addrspace(3) %cell, <2 x half> %amount3 syncscope("agent") monotonic
  %new43 = load i64, ptr addrspace(3) %cell
  store i64 %new43, ptr addrspace(1) %p43

  %amount_at4 = getelementptr [64 x i64], ptr addrspace(1) %own_amounts, i32 4
  %amount4 = load <2 x bfloat>, ptr addrspace(1) %amount_at4
  %p44 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 44
  atomicrmw fadd ptr addrspace(1) %p44, <2 x bfloat> %amount4 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0
  %p45 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 45
  %flat45 = call ptr asm "", "=v,0"(ptr addrspace(1) %p45)
  atomicrmw fadd ptr %flat45, <2 x bfloat> %amount4 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0, !noalias.addrspace !1
  %p46 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 46
  %old46 = load i64, ptr addrspace(1) %p46
  store i64 %old46, ptr addrspace(3) %cell
  atomicrmw fadd ptr addrspace(3) %cell, <2 x bfloat> %amount4 syncscope("agent") monotonic
  %new46 = load i64, ptr addrspace(3) %cell
  store i64 %new46, ptr addrspace(1) %p46
  %p47 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 47
  %old47 = load i64, ptr addrspace(1) %p47
  store i64 %old47, ptr addrspace(3) %cell
  atomicrmw fsub ptr addrspace(3) %cell, <2 x bfloat> %amount4 syncscope("agent") monotonic
  %new47 = load i64, ptr addrspace(3) %cell
  store i64 %new47, ptr addrspace(1) %p47
  %p48 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 48
  atomicrmw fmax ptr addrspace(1) %p48, <2 x bfloat> %amount4 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0
  %p49 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 49
  %flat49 = call ptr asm "", "=v,0"(ptr addrspace(1) %p49)
  atomicrmw fmin ptr %flat49, <2 x bfloat> %amount4 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0, !noalias.addrspace !1
  %p50 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 50
  %old50 = load i64, ptr addrspace(1) %p50
  store i64 %old50, ptr addrspace(3) %cell
  atomicrmw fmaximum ptr addrspace(3) %cell, <2 x bfloat> %amount4 syncscope("agent") monotonic
  %new50 = load i64, ptr addrspace(3) %cell
  store i64 %new50, ptr addrspace(1) %p50
  %p51 = getelementptr [64 x i64], ptr addrspace(1) %own, i32 51
  atomicrmw fminimum ptr addrspace(1) %p51, <2 x bfloat> %amount4 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.ignore.denormal.mode !0
  ret void
}

!0 = !{}
!1 = !{i32 5, i32 6}
