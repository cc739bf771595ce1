//! Many jobs in parallel, of which a bad one does not stop the others, even if it crashes LLVM's reader.

use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};

use indicatif::{ProgressBar, ProgressStyle};

use super::crash;
use super::{Failure, Outcome};

/// What became of a job, in memory that outlives the process that ran it.
struct Record {
    has_succeeded: AtomicBool,
    /// The exit status of its crash, or 0.
    crash: AtomicU8,
}

/// Works in a child process, and after a crash starts another.
pub fn perform_each<T: Sync>(
    jobs: &[T],
    threads: usize,
    shows_progress: bool,
    perform: impl Fn(&T) -> Outcome + Sync,
) -> Outcome {
    let cannot_start = |error| Failure::invalid(format!("cannot start a process: {error}"));
    let records = shared_records(jobs.len()).map_err(cannot_start)?;
    let crashes = || records.iter().map(|record| record.crash.load(Relaxed)).filter(|&status| status != 0);
    loop {
        let earlier_crashes = crashes().count();
        let ended = in_child(|| attempt(jobs, records, threads, shows_progress, &perform)).map_err(cannot_start)?;
        if crashes().count() > earlier_crashes {
            continue;
        }
        let own = ended.code().ok_or_else(|| Failure::invalid(format!("the compiling process was ended ({ended})")))?;
        let worst = crashes().chain((own != 0).then_some(own as u8)).min();
        return worst.map_or(Ok(()), |status| Err(Failure::Reported { status }));
    }
}

/// Gives the exit status. Failures are reported at the end, in order, so after a crash their jobs simply run again.
fn attempt<T: Sync>(
    jobs: &[T],
    records: &[Record],
    threads: usize,
    shows_progress: bool,
    perform: impl Fn(&T) -> Outcome + Sync,
) -> u8 {
    let is_open = |record: &Record| !record.has_succeeded.load(Relaxed) && record.crash.load(Relaxed) == 0;
    let open: Vec<_> = jobs.iter().zip(records).filter(|(_, record)| is_open(record)).collect();
    let progress = if shows_progress { ProgressBar::new(open.len() as u64) } else { ProgressBar::hidden() };
    progress.set_style(ProgressStyle::default_bar().progress_chars("=> "));
    let outcomes = rgc_ir::threads::Threads::new(threads).map(open, |(job, record)| {
        let outcome = crash::recording(&record.crash, || perform(job));
        record.has_succeeded.store(outcome.is_ok(), Relaxed);
        progress.inc(1);
        outcome
    });
    progress.finish_and_clear();
    let outcomes = outcomes.unwrap_or_else(|error| vec![Err(Failure::invalid(error))]);
    Failure::report_all(outcomes.into_iter().filter_map(Result::err)).unwrap_or(0)
}

fn shared_records(count: usize) -> io::Result<&'static [Record]> {
    let (access, sharing) = (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_SHARED | libc::MAP_ANONYMOUS);
    // SAFETY: a new mapping is aligned and zeroed, zeros are valid records, and it is never unmapped.
    unsafe {
        match libc::mmap(std::ptr::null_mut(), count * size_of::<Record>(), access, sharing, -1, 0) {
            libc::MAP_FAILED => Err(io::Error::last_os_error()),
            start => Ok(std::slice::from_raw_parts(start.cast(), count)),
        }
    }
}

fn in_child(work: impl FnOnce() -> u8) -> io::Result<ExitStatus> {
    let mut status = 0;
    // SAFETY: this process has one thread, so the child may do anything.
    unsafe {
        // If it is inherited as ignored, there is no child to wait for.
        libc::signal(libc::SIGCHLD, libc::SIG_DFL);
        match libc::fork() {
            0 => {
                #[cfg(target_os = "linux")]
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
                libc::_exit(work().into())
            }
            child if child > 0 && libc::waitpid(child, &mut status, 0) == child => Ok(ExitStatus::from_raw(status)),
            _ => Err(io::Error::last_os_error()),
        }
    }
}
