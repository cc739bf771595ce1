//! Assembly text in LLVM's syntax.

mod names;
pub mod parse;
mod print;
mod slots;

pub(crate) use names::{export_target_exists, temporal_hint_exists};
pub use print::{InstDisplay, display_dual};
