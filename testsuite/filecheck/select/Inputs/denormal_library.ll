; The library of ../library-mode.ll.
define float @quot(float %a, float %b) noinline "denormal-fp-math"="dynamic,dynamic" {
  %q = fdiv float %a, %b
  ret float %q
}
