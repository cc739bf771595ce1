//! The process's dealings with files, signals and the terminal.

pub mod batch;
#[cfg(late_constructors)]
pub mod constructors;
pub mod crash;
pub mod files;
pub mod finished_statistics;
pub mod heap;
pub mod overwriting;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub mod pages;
pub mod report;
pub mod tables;

use std::io::IsTerminal;

use rgc::DiagnosticKind;

pub type Outcome = Result<(), Failure>;

/// Why a command did not succeed.
pub enum Failure {
    Compile(Box<rgc::Error>),
    Message {
        status: u8,
        text: String,
    },
    /// The command has printed its findings already.
    Reported {
        status: u8,
    },
}

impl Failure {
    pub const INVALID: u8 = 1;
    pub const USAGE: u8 = 2;
    pub const UNSUPPORTED: u8 = 3;

    /// Invalid input or a failed check.
    pub fn invalid(text: impl ToString) -> Self {
        Failure::Message { status: Self::INVALID, text: text.to_string() }
    }

    pub fn usage(text: impl ToString) -> Self {
        Failure::Message { status: Self::USAGE, text: text.to_string() }
    }

    pub fn unsupported(text: impl ToString) -> Self {
        Failure::Message { status: Self::UNSUPPORTED, text: text.to_string() }
    }

    /// Prints each in order, and returns the exit status if there is any. Invalid input outranks unsupported input.
    pub fn report_all(failures: impl Iterator<Item = Failure>) -> Option<u8> {
        failures.map(|failure| failure.report()).min()
    }

    /// Prints the failure, and returns its exit status.
    pub fn report(&self) -> u8 {
        match self {
            Failure::Compile(error) => {
                files::note(&(error.render(uses_color()) + "\n"));
                // After a fault of rgc's own, llc may succeed too.
                if error.kind == DiagnosticKind::Invalid { Self::INVALID } else { Self::UNSUPPORTED }
            }
            Failure::Message { status, text } => {
                files::note(&format!("error: {text}\n"));
                *status
            }
            Failure::Reported { status } => *status,
        }
    }
}

pub fn uses_color() -> bool {
    std::io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none()
}

impl From<rgc::Error> for Failure {
    fn from(error: rgc::Error) -> Self {
        Failure::Compile(Box::new(error))
    }
}
