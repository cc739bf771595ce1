//! The two SSA forms of rgc: [`generic`] before instruction selection and [`machine`] after it.

pub mod cfg;
mod diagnostic;
pub mod generic;
pub mod machine;
pub mod text;
pub mod threads;

pub use cfg::Block;
pub use diagnostic::{Diagnostic, DiagnosticKind, Origin, Position, Report, Result};
