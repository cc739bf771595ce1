//! LLVM's static constructors, which `layout.ld` keeps from running at the start: text input has no use for them.

type Constructor = unsafe extern "C" fn();

unsafe extern "C" {
    static llvm_constructors_start: [Constructor; 0];
    static llvm_constructors_end: [Constructor; 0];
}

pub fn run() {
    // SAFETY: the linker has put the constructors between these symbols, and the reader calls this once.
    unsafe {
        let (start, end) = (&raw const llvm_constructors_start, &raw const llvm_constructors_end);
        let count = (end.addr() - start.addr()) / size_of::<Constructor>();
        let first = std::ptr::with_exposed_provenance::<Constructor>(start.addr());
        std::slice::from_raw_parts(first, count).iter().for_each(|constructor| constructor());
    }
}
