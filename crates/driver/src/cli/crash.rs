//! The last resort: LLVM's reader can crash on corrupt bitcode, and the command must still end with a message.

use std::cell::Cell;
use std::sync::atomic::{AtomicU8, Ordering};
use std::thread::LocalKey;

use super::Failure;

thread_local! {
    /// What to say if this thread crashes now.
    static LAST_WORDS: Cell<*const str> = const { Cell::new("error: internal fault: rgc crashed or ran out of memory\n") };
    static STATUS: Cell<*const u8> = const { Cell::new(&Failure::UNSUPPORTED) };
    static RECORD: Cell<*const AtomicU8> = const { Cell::new(std::ptr::null()) };
}

pub fn install_handlers() {
    if std::env::var_os("RUST_BACKTRACE").is_none() {
        // A panic is reported as an error instead.
        std::panic::set_hook(Box::new(|_| {}));
    }
    // SAFETY: the action is fully initialised, and the handler makes only async-signal-safe calls.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        action.sa_sigaction = report_crash as *const () as usize;
        // Rust gives each thread an alternate stack, on which an overflow can be handled too.
        action.sa_flags = libc::SA_ONSTACK;
        for signal in [libc::SIGSEGV, libc::SIGBUS, libc::SIGABRT, libc::SIGILL, libc::SIGFPE, libc::SIGTRAP] {
            libc::sigaction(signal, &action, std::ptr::null_mut());
        }
        // A file size limit then shows as an error from `write`.
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
    }
}

/// Runs `work`. If it crashes, the error is `cause`, about the input called `name`, with this exit status.
pub fn blaming<T>(name: &str, cause: &str, status: u8, work: impl FnOnce() -> T) -> T {
    with_value(&LAST_WORDS, format!("error: {name}: {cause}\n").as_str(), || with_value(&STATUS, &status, work))
}

/// Runs `work`, and leaves the exit status in `record` if it crashes.
pub fn recording<T>(record: &AtomicU8, work: impl FnOnce() -> T) -> T {
    with_value(&RECORD, record, work)
}

fn with_value<V: ?Sized, T>(slot: &'static LocalKey<Cell<*const V>>, value: &V, work: impl FnOnce() -> T) -> T {
    struct Restore<V: ?Sized + 'static>(&'static LocalKey<Cell<*const V>>, *const V);
    impl<V: ?Sized> Drop for Restore<V> {
        fn drop(&mut self) {
            self.0.set(self.1);
        }
    }
    let _restore = Restore(slot, slot.replace(value));
    work()
}

extern "C" fn report_crash(_signal: libc::c_int) {
    // SAFETY: `with_value` restores each pointer while its target lives.
    unsafe {
        let words = &*LAST_WORDS.get();
        libc::write(libc::STDERR_FILENO, words.as_ptr().cast(), words.len());
        let status = *STATUS.get();
        if let Some(record) = RECORD.get().as_ref() {
            record.store(status, Ordering::Relaxed);
        }
        libc::_exit(status.into());
    }
}
