//! The last resort: LLVM's reader can crash on corrupt input, and the command must still end with a message.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::LocalKey;

thread_local! {
    /// What to say if this thread crashes now.
    static LAST_WORDS: Cell<*const str> = const { Cell::new("error: internal fault: rgc crashed or ran out of memory\n") };
    static CRASH_FLAG: Cell<*const AtomicBool> = const { Cell::new(std::ptr::null()) };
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

/// Runs `work`. If it crashes, the error is `cause`, about the input called `name`.
pub fn blaming<T>(name: &str, cause: &str, work: impl FnOnce() -> T) -> T {
    with_value(&LAST_WORDS, format!("error: {name}: {cause}\n").as_str(), work)
}

/// Runs `work`, and sets `flag` if it crashes.
pub fn flagging<T>(flag: &AtomicBool, work: impl FnOnce() -> T) -> T {
    with_value(&CRASH_FLAG, flag, work)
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
        if let Some(flag) = CRASH_FLAG.get().as_ref() {
            flag.store(true, Ordering::Relaxed);
        }
        libc::_exit(1);
    }
}
