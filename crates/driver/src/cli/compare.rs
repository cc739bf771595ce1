//! LLVM's lexer compares each word with dozens of keywords, nearly all of which differ in their first byte.

use libc::c_int;

unsafe extern "C" {
    fn __real_bcmp(left: *const u8, right: *const u8, length: usize) -> c_int;
}

/// `build.rs` has the linker send calls of `bcmp` here.
#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_bcmp(left: *const u8, right: *const u8, length: usize) -> c_int {
    // SAFETY: both point to `length` bytes.
    unsafe { if length != 0 && *left != *right { 1 } else { __real_bcmp(left, right, length) } }
}
