//! Assembly text in LLVM's syntax.

mod names;
pub mod parse;
mod print;
mod slots;

pub use print::{InstDisplay, display_dual};
