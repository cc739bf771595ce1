//! The command's own code. In small pages, mapping it is a third of a typical compilation's time.

/// A small compilation has about 20 page faults with its code in huge pages, and 130 without.
const MANY_FAULTS: libc::c_long = 40;
const PAGE: usize = 4096;

unsafe extern "C" {
    static __executable_start: u8;
    static etext: u8;
}

fn faults() -> libc::c_long {
    // SAFETY: `usage` is plain data.
    unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_SELF, &mut usage);
        usage.ru_minflt
    }
}

/// If `work` takes many faults, asks the kernel to cache this executable in huge pages, which later runs then share.
pub fn watching<T>(work: impl FnOnce() -> T) -> T {
    let before = faults();
    let result = work();
    if faults() - before >= MANY_FAULTS {
        let (start, end) = (&raw const __executable_start, &raw const etext);
        // SAFETY: the advice changes no contents. It passes over gaps, and a kernel without it says so at once.
        unsafe {
            libc::madvise(
                start.cast_mut().cast(),
                (end.addr() - start.addr()).next_multiple_of(PAGE),
                libc::MADV_COLLAPSE,
            )
        };
    }
    result
}
