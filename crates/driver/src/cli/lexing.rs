//! Shortcuts for two functions that LLVM's parser calls far too often. `build.rs` has the linker send the calls here.

use libc::{c_int, c_uint, c_void};

#[repr(C)]
struct LineAndColumn(c_uint, c_uint);

unsafe extern "C" {
    #[link_name = "__real_bcmp"]
    fn real_differs(left: *const u8, right: *const u8, length: usize) -> c_int;
    #[link_name = "__real__ZNK4llvm9SourceMgr16getLineAndColumnENS_5SMLocEj"]
    fn real_locate(sources: *const c_void, place: *const u8, buffer: c_uint) -> LineAndColumn;
}

/// Each word is compared with dozens of keywords, nearly all of which differ in their first or last byte.
#[unsafe(export_name = "__wrap_bcmp")]
unsafe extern "C" fn differs(left: *const u8, right: *const u8, length: usize) -> c_int {
    // SAFETY: both point to `length` bytes.
    unsafe {
        if length != 0 && (*left != *right || *left.add(length - 1) != *right.add(length - 1)) {
            1
        } else {
            real_differs(left, right, length)
        }
    }
}

/// `SourceMgr::getLineAndColumn`. The parser locates every instruction for a record that nobody has asked it to keep,
/// and names no buffer then. An error message does name one.
#[unsafe(export_name = "__wrap__ZNK4llvm9SourceMgr16getLineAndColumnENS_5SMLocEj")]
unsafe extern "C" fn locate(sources: *const c_void, place: *const u8, buffer: c_uint) -> LineAndColumn {
    // SAFETY: the arguments are LLVM's own.
    if buffer == 0 { LineAndColumn(1, 1) } else { unsafe { real_locate(sources, place, buffer) } }
}
