//! Scheduling and register allocation. `docs/register-allocation.md` explains the steps.

mod agprs;
mod allocate;
mod assign;
mod budget;
mod check;
mod demand;
mod edits;
mod file;
mod frame;
mod liveness;
mod plan;
mod regions;
mod schedule;
mod spill;
#[cfg(test)]
mod tests;
mod unshare;
mod view;

pub use allocate::{Outcome, allocate};
pub use budget::Budget;
pub use demand::pressure;
pub use schedule::schedule;
