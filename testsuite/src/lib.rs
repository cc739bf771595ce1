//! The runners behind `cargo test` and the project's long-running checks. See `docs/testing.md`.

pub mod filecheck;
pub mod tools;
