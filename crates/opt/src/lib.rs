//! The middle end: what happens to the generic IR between reading it and selecting instructions.

mod cfg;
mod dead_code;
mod freeze;
mod indexing;
mod inline;
mod loops;
mod memory;
mod mobility;
mod motion;
pub mod passes;
mod simplify;
#[cfg(test)]
mod tests;
mod unoptimised;
mod variables;

pub use inline::inline_calls;
