//! The command's own code. In small pages, mapping it is a third of a typical compilation's time.

/// A run has about 50 page faults with its code in huge pages, and 150 without.
const MANY_FAULTS: libc::c_long = 100;
const PAGE: usize = 4096;

unsafe extern "C" {
    static __executable_start: u8;
    static etext: u8;
}

/// Asks the kernel to cache this executable in huge pages, which later runs then share. A kernel that cannot says so at once.
pub fn gather_for_next_run() {
    // SAFETY: `usage` is plain data, and the advice changes no contents.
    unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_SELF, &mut usage);
        if usage.ru_minflt >= MANY_FAULTS {
            let (start, end) = (&raw const __executable_start, &raw const etext);
            libc::madvise(
                start.cast_mut().cast(),
                (end.addr() - start.addr()).next_multiple_of(PAGE),
                libc::MADV_COLLAPSE,
            );
        }
    }
}
