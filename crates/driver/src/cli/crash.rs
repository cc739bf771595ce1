//! The last resort: LLVM's reader can crash on corrupt input, and the command must still end with a message.

use std::cell::Cell;

thread_local! {
    /// What to say if this thread crashes now.
    static LAST_WORDS: Cell<*const str> = const { Cell::new("error: internal fault: rgc crashed or ran out of memory\n") };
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

/// Runs `read`, and blames the input called `name` if it crashes.
pub fn while_reading<T>(name: &str, read: impl FnOnce() -> T) -> T {
    struct Restore(*const str);
    impl Drop for Restore {
        fn drop(&mut self) {
            LAST_WORDS.set(self.0);
        }
    }
    let words = format!("error: {name}: LLVM's reader crashed: the input is corrupt, too deeply nested or too large\n");
    let _restore = Restore(LAST_WORDS.replace(words.as_str()));
    read()
}

extern "C" fn report_crash(_signal: libc::c_int) {
    // SAFETY: `while_reading` restores the pointer before it frees the text.
    unsafe {
        let words = &*LAST_WORDS.get();
        libc::write(libc::STDERR_FILENO, words.as_ptr().cast(), words.len());
        libc::_exit(1);
    }
}
