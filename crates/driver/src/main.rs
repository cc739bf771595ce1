//! The `rgc` command.

mod cli;
mod commands;

use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: cli::heap::Pools = cli::heap::Pools;

fn main() -> ExitCode {
    cli::crash::install_handlers();
    #[cfg(late_constructors)]
    rgc_reader::before_first_bitcode(cli::constructors::run);
    let outcome = std::panic::catch_unwind(commands::execute);
    let status = match outcome.unwrap_or_else(|_| Err(cli::Failure::unsupported("internal fault: rgc panicked"))) {
        Ok(()) => 0,
        Err(failure) => failure.report(),
    };
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    cli::pages::gather_for_next_run();
    ExitCode::from(status)
}
