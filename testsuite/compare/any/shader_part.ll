; Shader parts as radeonsi writes them: the results are structs, of which some members stay undefined.

%pair = type { [2 x float], <2 x float> }

define amdgpu_ps <{ i32, i32, float, float }> @packed(i32 inreg %a, i32 inreg %b, float %x, float %y) {
  %product = fmul float %x, %y
  %lives = fcmp one float %product, 3.0
  %in_quads = call float @llvm.amdgcn.wqm.f32(float %product)
  call void @llvm.amdgcn.kill(i1 %lives)
  %r0 = insertvalue <{ i32, i32, float, float }> undef, i32 %b, 1
  %r1 = insertvalue <{ i32, i32, float, float }> %r0, float %in_quads, 2
  %r2 = insertvalue <{ i32, i32, float, float }> %r1, float %x, 3
  ret <{ i32, i32, float, float }> %r2
}

define amdgpu_vs %pair @nested(float %x, float %y, float %z) {
  %sum = fadd float %x, %z
  %r0 = insertvalue %pair poison, float %sum, 0, 1
  ret %pair %r0
}
