; Only a kernel can reserve LDS, so a function compiled apart from all kernels has no address for its variable.
; RUN: not rgc %s -o %t.o 2>&1 | FileCheck %s

; CHECK: the LDS variable @tile in a module without a kernel is not supported
@tile = addrspace(3) global i32 poison

define void @fill(i32 %x) {
  store i32 %x, ptr addrspace(3) @tile
  ret void
}
