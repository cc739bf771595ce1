//! The `rgc` command.

mod cli;
mod commands;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::crash::install_handlers();
    let outcome = std::panic::catch_unwind(|| cli::parse().execute());
    match outcome.unwrap_or_else(|_| Err(commands::Failure::invalid("internal fault: rgc panicked"))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => ExitCode::from(failure.report()),
    }
}
