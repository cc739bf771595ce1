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
    let execute = commands::execute;
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    let execute = || cli::pages::watching(execute);
    let outcome = std::panic::catch_unwind(execute);
    let status = match outcome.unwrap_or_else(|_| Err(cli::Failure::unsupported("internal fault: rgc panicked"))) {
        Ok(()) => 0,
        Err(failure) => failure.report(),
    };
    ExitCode::from(status)
}
