//! The runners behind `cargo test` and the project's long-running checks. See `docs/testing.md`.

pub mod build;
pub mod checker;
pub mod deletion;
pub mod execution;
pub mod filecheck;
pub mod fuzz;
pub mod restarts;
pub mod second_opinion;
pub mod tools;
