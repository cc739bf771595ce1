//! The `rgc` command.

mod cli;
mod commands;

use std::io::Write;

#[global_allocator]
static ALLOCATOR: cli::heap::Pools = cli::heap::Pools;

fn main() {
    cli::crash::install_handlers();
    #[cfg(late_constructors)]
    rgc_reader::before_first_bitcode(cli::constructors::run);
    let outcome = std::panic::catch_unwind(commands::execute);
    let status = match outcome.unwrap_or_else(|_| Err(cli::Failure::unsupported("internal fault: rgc panicked"))) {
        Ok(()) => 0,
        Err(failure) => failure.report(),
    };
    std::io::stdout().flush().ok();
    // SAFETY: all output is written. This skips LLVM's static destructors, which only free memory.
    unsafe { libc::_exit(status.into()) }
}
