; An image instruction with over five separate addresses must not follow a scalar write of `exec` at once.
; RUN: rgc -mcpu=gfx1030 < %s | FileCheck %s

; CHECK: s_mov_b32 exec_lo
; CHECK-NEXT: s_nop 0
; CHECK-NEXT: image_sample_d
; CHECK: s_mov_b32 exec_lo
; CHECK-NEXT: image_sample
define amdgpu_ps void @f() {
  call void asm sideeffect "
    s_mov_b32 exec_lo, s12
    image_sample_d v0, [v2, v4, v6, v8, v10, v12], s[0:7], s[8:11] dmask:0x1 dim:SQ_RSRC_IMG_2D
    s_mov_b32 exec_lo, s12
    image_sample v1, [v2, v4], s[0:7], s[8:11] dmask:0x1 dim:SQ_RSRC_IMG_2D
  ", ""()
  ret void
}
