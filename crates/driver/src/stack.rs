//! A stack for LLVM's parser and verifier, which recurse as deep as the input nests.

use memmap2::MmapOptions;
use rgc_ir::{Diagnostic, Result};

use crate::error::contain_panic;

const STACK_BYTES: usize = 256 << 20;
const GUARD_BYTES: usize = 1 << 20;

/// Runs `work` on this thread. That starts faster than another thread would, and keeps its allocator's arena.
pub fn on_large_stack<T>(work: impl FnOnce() -> T) -> Result<T> {
    let failed = |error| Diagnostic::internal(format!("cannot make a stack: {error}"));
    let mut stack = MmapOptions::new().len(STACK_BYTES).stack().map_anon().map_err(failed)?;
    // SAFETY: the mapping is page-aligned, belongs to this call alone and outlives it. Nothing unwinds out of it.
    unsafe {
        if libc::mprotect(stack.as_mut_ptr().cast(), GUARD_BYTES, libc::PROT_NONE) != 0 {
            return Err(failed(std::io::Error::last_os_error()));
        }
        psm::on_stack(stack.as_mut_ptr(), STACK_BYTES, || contain_panic(work))
    }
}
